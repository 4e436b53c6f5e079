//! The gateway's packets, as JSON in both directions.

use std::{num::NonZeroU32, time::Duration};

use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use crate::model::Shard;

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

/// Brings the events for servers, channels and threads. Interactions need no intent.
const GUILDS_INTENT: u64 = 1;

/// A packet from Discord.
pub(super) enum Packet<'a> {
    Hello { heartbeat_interval: Duration },
    Dispatch(Dispatch<'a>),
    HeartbeatRequest,
    HeartbeatAck,
    Reconnect,
    InvalidSession { is_resumable: bool },
}

/// An event. Its data stays JSON until someone wants it.
#[derive(Clone, Copy)]
pub(super) struct Dispatch<'a> {
    pub sequence: u64,
    pub name: &'a str,
    pub data: &'a str,
}

/// The part of READY that a resume needs.
#[derive(Deserialize)]
pub(super) struct ReadySession {
    pub session_id: String,
    pub resume_gateway_url: Option<String>,
}

#[derive(Deserialize)]
struct PacketFields<'a> {
    #[serde(rename = "op")]
    opcode: u8,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    name: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct HelloData {
    /// In milliseconds.
    heartbeat_interval: NonZeroU32,
}

impl<'a> Packet<'a> {
    /// Gives `None` for a packet that is malformed or has an unknown opcode.
    pub fn parse(text: &'a str) -> Option<Self> {
        let fields: PacketFields = serde_json::from_str(text).ok()?;
        let data = fields.data.map_or("null", RawValue::get);

        let packet = match fields.opcode {
            HELLO => {
                let hello: HelloData = serde_json::from_str(data).ok()?;
                Self::Hello {
                    heartbeat_interval: Duration::from_millis(
                        hello.heartbeat_interval.get().into(),
                    ),
                }
            }
            DISPATCH => Self::Dispatch(Dispatch {
                sequence: fields.sequence?,
                name: fields.name?,
                data,
            }),
            HEARTBEAT => Self::HeartbeatRequest,
            HEARTBEAT_ACK => Self::HeartbeatAck,
            RECONNECT => Self::Reconnect,
            INVALID_SESSION => Self::InvalidSession {
                is_resumable: data == "true",
            },
            _ => return None,
        };
        Some(packet)
    }
}

pub(super) fn heartbeat(last_sequence: Option<u64>) -> Value {
    json!({ "op": HEARTBEAT, "d": last_sequence })
}

pub(super) fn identify(token: &str, shard: Shard) -> Value {
    json!({
        "op": IDENTIFY,
        "d": {
            "token": token,
            "intents": GUILDS_INTENT,
            "shard": [shard.index, shard.count],
            "properties": {
                "os": std::env::consts::OS,
                "browser": env!("CARGO_PKG_NAME"),
                "device": env!("CARGO_PKG_NAME"),
            },
        },
    })
}

pub(super) fn resume(token: &str, session_id: &str, last_sequence: u64) -> Value {
    json!({
        "op": RESUME,
        "d": { "token": token, "session_id": session_id, "seq": last_sequence },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hello_needs_an_interval_that_a_timer_can_keep() {
        let hello = |interval| format!(r#"{{"op":10,"d":{{"heartbeat_interval":{interval}}}}}"#);
        assert!(Packet::parse(&hello("41250")).is_some());
        for interval in ["0", "-1", "null", "18446744073709551615"] {
            assert!(Packet::parse(&hello(interval)).is_none(), "{interval}");
        }
    }
}
