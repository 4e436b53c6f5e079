//! Sessions on the gateway: identify, heartbeat, dispatch and resume.

use std::{collections::VecDeque, time::Instant};

use axum::{
    extract::{
        State,
        ws::{self, CloseFrame, WebSocket, WebSocketUpgrade},
    },
    http::Uri,
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{
    APPLICATION, ServerId, Shared, TOKEN, User, ids::snowflake, refusal::text, world::World,
};

const GUILDS_INTENT: u64 = 1;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// How many events a session can have missed and still resume.
const BACKLOG: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub fn serves(self, server: Option<ServerId>) -> bool {
        server.map_or(0, |server| server.0 >> 22) % self.count == self.index
    }
}

pub(super) enum Outgoing {
    Text(ws::Utf8Bytes),
    Close(u16),
    /// Ends the connection without a word, as a broken network does.
    Cut,
}

type Link = mpsc::UnboundedSender<Outgoing>;

fn send(link: &Link, packet: &Value) {
    let _ = link.send(Outgoing::Text(packet.to_string().into()));
}

pub(super) struct Session {
    id: String,
    pub shard: Shard,
    hears_of_servers: bool,
    sequence: u64,
    backlog: VecDeque<ws::Utf8Bytes>,
    pub link: Option<Link>,
}

impl Session {
    fn dispatch(&mut self, event: &str, data: &Value) {
        if !self.hears_of_servers
            && ["GUILD_", "CHANNEL_", "THREAD_"]
                .iter()
                .any(|kind| event.starts_with(kind))
        {
            return;
        }
        self.sequence += 1;
        let packet = ws::Utf8Bytes::from(format!(
            r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#,
            self.sequence
        ));
        if let Some(link) = &self.link {
            let _ = link.send(Outgoing::Text(packet.clone()));
        }
        self.backlog.push_back(packet);
        self.backlog
            .drain(..self.backlog.len().saturating_sub(BACKLOG));
    }
}

pub(super) struct Gateway {
    pub url: String,
    pub resume_url: String,
    /// The path of every connection so far.
    pub connections: Vec<String>,
    pub open_sockets: usize,
    pub max_concurrency: u64,
    /// The newest for each shard, newest last.
    pub sessions: Vec<Session>,
    pub identifies: Vec<(Instant, Shard)>,
    pub resumes: usize,
    pub rejections: usize,
    pub session_starts_left: u64,
    pub session_starts_reset_after: u128,
    /// The close code that meets every IDENTIFY and RESUME.
    pub rejection: Option<u16>,
}

impl Gateway {
    pub fn new(host: &str) -> Self {
        Self {
            url: format!("{host}/gateway"),
            resume_url: format!("{host}/resume"),
            connections: Vec::new(),
            open_sockets: 0,
            max_concurrency: 1,
            sessions: Vec::new(),
            identifies: Vec::new(),
            resumes: 0,
            rejections: 0,
            session_starts_left: 1000,
            session_starts_reset_after: 86_400_000,
            rejection: None,
        }
    }

    pub fn advice(&self, shards: u64) -> Value {
        let limit = json!({
            "total": 1000, "remaining": self.session_starts_left,
            "reset_after": self.session_starts_reset_after as u64, "max_concurrency": self.max_concurrency,
        });
        json!({"url": self.url, "shards": shards, "session_start_limit": limit})
    }

    /// Sends an event to its server's shard, and says whether that is connected. If not, a resume brings it.
    pub fn dispatch(&mut self, server: Option<ServerId>, event: &str, data: &Value) -> bool {
        self.sessions
            .iter_mut()
            .rev()
            .find(|session| session.shard.serves(server))
            .is_some_and(|session| {
                session.dispatch(event, data);
                session.link.is_some()
            })
    }
}

pub(super) async fn connect(
    State(shared): State<Shared>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(async move |socket| {
        shared.change(|world| {
            world
                .gateway
                .connections
                .push(uri.path().trim_matches('/').to_owned());
            world.gateway.open_sockets += 1;
        });
        let (link, outgoing) = mpsc::unbounded_channel();
        send(
            &link,
            &json!({"op": 10, "d": {"heartbeat_interval": 41250}}),
        );
        converse(&shared, socket, &link, outgoing).await;
        shared.change(|world| {
            world.gateway.open_sockets -= 1;
            world.disconnect(|session| {
                session
                    .link
                    .as_ref()
                    .is_some_and(|own| own.same_channel(&link))
            })
        });
    })
}

async fn converse(
    shared: &Shared,
    mut socket: WebSocket,
    link: &Link,
    mut outgoing: mpsc::UnboundedReceiver<Outgoing>,
) {
    loop {
        let frame = tokio::select! {
            incoming = socket.recv() => {
                match incoming {
                    Some(Ok(ws::Message::Text(packet))) => shared.change(|world| world.hear(link, &packet)),
                    Some(Ok(_)) => {}
                    _ => return,
                }
                continue;
            }
            next = outgoing.recv() => match next {
                Some(Outgoing::Text(packet)) => ws::Message::Text(packet),
                Some(Outgoing::Close(code)) => ws::Message::Close(Some(CloseFrame { code, reason: "".into() })),
                Some(Outgoing::Cut) | None => return,
            },
        };
        if socket.send(frame).await.is_err() {
            return;
        }
    }
}

impl World {
    /// Takes the connections from the chosen sessions, whose interactions are then in doubt.
    pub(super) fn disconnect(&mut self, chosen: impl Fn(&Session) -> bool) -> Vec<Link> {
        let sessions = self
            .gateway
            .sessions
            .iter_mut()
            .filter(|session| chosen(session));
        let links = sessions.filter_map(|session| {
            for interaction in self.interactions.values_mut() {
                interaction.in_doubt |= session.shard.serves(interaction.place.server);
            }
            session.link.take()
        });
        links.collect()
    }

    fn hear(&mut self, link: &Link, packet: &str) {
        let packet: Value = serde_json::from_str(packet).unwrap_or_default();
        let result = match packet["op"].as_u64() {
            Some(1) => {
                send(link, &json!({"op": 11}));
                Ok(())
            }
            Some(2) => self.identify(link, &packet["d"]),
            Some(3) => Ok(()),
            Some(6) => self.resume(link, &packet["d"]),
            _ => Err(self.close_for(4001, "an unknown opcode")),
        };
        if let Err(code) = result {
            let _ = link.send(Outgoing::Close(code));
        }
    }

    fn close_for(&mut self, code: u16, fault: &str) -> u16 {
        self.faults.push(format!("gateway: {fault} ({code})"));
        code
    }

    fn let_in(&mut self, data: &Value) -> Result<(), u16> {
        if text(&data["token"]).trim_start_matches("Bot ") != TOKEN {
            return Err(self.close_for(4004, "a wrong token"));
        }
        self.gateway.rejections += usize::from(self.gateway.rejection.is_some());
        self.gateway.rejection.map_or(Ok(()), Err)
    }

    fn identify(&mut self, link: &Link, data: &Value) -> Result<(), u16> {
        let number = |value: &Value, default| value.as_u64().unwrap_or(default);
        let shard = Shard {
            index: number(&data["shard"][0], 0),
            count: number(&data["shard"][1], 1),
        };
        let intents = number(&data["intents"], 0);
        self.gateway.identifies.push((Instant::now(), shard));
        let left = self.gateway.session_starts_left.checked_sub(1);
        self.gateway.session_starts_left =
            left.ok_or_else(|| self.close_for(4004, "an IDENTIFY over the day's limit"))?;
        self.let_in(data)?;
        if shard.index >= shard.count {
            return Err(self.close_for(4010, "an invalid shard"));
        } else if intents & PRIVILEGED_INTENTS != 0 {
            return Err(self.close_for(4014, "a privileged intent"));
        }
        let mut session = Session {
            id: snowflake().to_string(),
            shard,
            hears_of_servers: intents & GUILDS_INTENT != 0,
            sequence: 0,
            backlog: VecDeque::new(),
            link: Some(link.clone()),
        };
        self.greet(&mut session);
        self.gateway.sessions.retain(|old| old.shard != shard);
        self.gateway.sessions.push(session);
        Ok(())
    }

    fn greet(&self, session: &mut Session) {
        let shard = session.shard;
        let servers = self
            .servers
            .iter()
            .filter(|&(&id, server)| server.has_bot && shard.serves(Some(id)));
        let ready = json!({
            "v": 10, "user": User::the_bot().payload(), "application": {"id": APPLICATION.to_string(), "flags": 0},
            "guilds": servers.clone().map(|(id, _)| json!({"id": id.to_string(), "unavailable": true})).collect::<Value>(),
            "shard": [shard.index, shard.count], "session_id": session.id, "resume_gateway_url": self.gateway.resume_url,
        });
        session.dispatch("READY", &ready);
        for (&id, _) in servers {
            session.dispatch("GUILD_CREATE", &self.server_payload(id));
        }
    }

    fn resume(&mut self, link: &Link, data: &Value) -> Result<(), u16> {
        self.let_in(data)?;
        let session = self
            .gateway
            .sessions
            .iter_mut()
            .find(|session| data["session_id"] == session.id.as_str());
        let resumable = session.and_then(|session| {
            let missed = session.sequence.checked_sub(data["seq"].as_u64()?)?;
            Some((session.backlog.len().checked_sub(missed as usize)?, session))
        });
        let Some((first_missed, session)) = resumable else {
            send(link, &json!({"op": 9, "d": false}));
            return Ok(());
        };
        for packet in session.backlog.range(first_missed..) {
            let _ = link.send(Outgoing::Text(packet.clone()));
        }
        session.link = Some(link.clone());
        session.dispatch("RESUMED", &json!({}));
        self.gateway.resumes += 1;
        Ok(())
    }
}
