//! The gateway's side of the protocol: HELLO, heartbeats, IDENTIFY, dispatch and RESUME.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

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
    APPLICATION, ServerId, Shared, TOKEN, User,
    ids::{TIMESTAMP_SHIFT, snowflake},
    refusal::text,
    world::World,
};

pub(super) mod opcode {
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const PRESENCE_UPDATE: u64 = 3;
    pub const RESUME: u64 = 6;
    pub const RECONNECT: u64 = 7;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

const GUILDS_INTENT: u64 = 1;
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

/// How many events a session can have missed and still resume.
const BACKLOG: usize = 1000;

/// Fails with the code with which the socket is closed.
type Handled = Result<(), u16>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    /// DMs, which have no server, go to shard 0.
    pub fn serves(self, server: Option<ServerId>) -> bool {
        server.map_or(0, |server| server.0 >> TIMESTAMP_SHIFT) % self.count == self.index
    }
}

pub(super) enum Outgoing {
    Text(ws::Utf8Bytes),
    Close(u16),
    /// Ends the connection without a close frame, as a broken network does.
    Cut,
}

/// The way to one open socket.
pub(super) type Link = mpsc::UnboundedSender<Outgoing>;

pub(super) fn send(link: &Link, packet: &Value) {
    let _ = link.send(Outgoing::Text(packet.to_string().into()));
}

pub(super) struct Session {
    id: String,
    pub shard: Shard,
    has_guilds_intent: bool,
    pub sequence: u64,
    backlog: VecDeque<ws::Utf8Bytes>,
    /// `None` while the session waits for a resume.
    pub link: Option<Link>,
}

impl Session {
    fn dispatch(&mut self, event: &str, data: &Value) {
        let needs_guilds_intent = ["GUILD_", "CHANNEL_", "THREAD_"]
            .iter()
            .any(|prefix| event.starts_with(prefix));
        if needs_guilds_intent && !self.has_guilds_intent {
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
        if self.backlog.len() > BACKLOG {
            self.backlog.pop_front();
        }
    }

    /// Where the events after `sequence` begin in the backlog, if it still holds them all.
    fn first_missed(&self, sequence: u64) -> Option<usize> {
        let missed = self.sequence.checked_sub(sequence)?;
        self.backlog.len().checked_sub(missed as usize)
    }

    fn uses(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }
}

/// A heartbeat that the bot sent.
#[derive(Clone, Copy, Debug)]
pub struct Heartbeat {
    pub at: Instant,
    pub sequence: Option<u64>,
    /// Whether its socket had a session.
    pub in_session: bool,
}

pub(super) struct Gateway {
    pub url: String,
    pub resume_url: String,
    pub max_concurrency: u64,
    pub session_starts_left: u64,
    pub session_starts_reset_after: Duration,
    pub heartbeat_interval: Duration,
    /// How many of the next connections get no HELLO.
    pub hellos_to_withhold: usize,
    /// How many of the next heartbeats get no ACK.
    pub acks_to_withhold: usize,
    /// The close code that meets every IDENTIFY and RESUME.
    pub rejection: Option<u16>,

    /// Each shard's newest session, the newest of them last.
    pub sessions: Vec<Session>,
    pub open_sockets: usize,
    /// The sockets that stay open and carry nothing more.
    pub silenced: Vec<Link>,

    /// The path of every connection so far.
    pub connections: Vec<String>,
    pub identifies: Vec<(Instant, Shard)>,
    pub heartbeats: Vec<Heartbeat>,
    /// The code of every close frame that the bot sent.
    pub close_codes: Vec<u16>,
    pub resumes: usize,
    pub rejections: usize,
}

impl Gateway {
    pub fn new(host: &str) -> Self {
        Self {
            url: format!("{host}/gateway"),
            resume_url: format!("{host}/resume"),
            max_concurrency: 1,
            session_starts_left: 1000,
            session_starts_reset_after: Duration::from_hours(24),
            heartbeat_interval: Duration::from_millis(41_250),
            hellos_to_withhold: 0,
            acks_to_withhold: 0,
            rejection: None,
            sessions: Vec::new(),
            open_sockets: 0,
            silenced: Vec::new(),
            connections: Vec::new(),
            identifies: Vec::new(),
            heartbeats: Vec::new(),
            close_codes: Vec::new(),
            resumes: 0,
            rejections: 0,
        }
    }

    /// The answer to `GET /gateway/bot`.
    pub fn advice(&self, shards: u64) -> Value {
        let limit = json!({
            "total": 1000,
            "remaining": self.session_starts_left,
            "reset_after": self.session_starts_reset_after.as_millis() as u64,
            "max_concurrency": self.max_concurrency,
        });
        json!({"url": self.url, "shards": shards, "session_start_limit": limit})
    }

    /// Sends an event to its server's shard, and says whether that is connected. If it is not, a
    /// resume brings the event.
    pub fn dispatch(&mut self, server: Option<ServerId>, event: &str, data: &Value) -> bool {
        let mut sessions = self.sessions.iter_mut();
        let Some(session) = sessions.rfind(|session| session.shard.serves(server)) else {
            return false;
        };
        session.dispatch(event, data);
        session.link.is_some()
    }

    fn say_hello(&mut self, link: &Link) {
        if self.hellos_to_withhold > 0 {
            self.hellos_to_withhold -= 1;
            return;
        }
        let interval = self.heartbeat_interval.as_millis() as u64;
        send(
            link,
            &json!({"op": opcode::HELLO, "d": {"heartbeat_interval": interval}}),
        );
    }

    fn take_heartbeat(&mut self, link: &Link, sequence: &Value) {
        self.heartbeats.push(Heartbeat {
            at: Instant::now(),
            sequence: sequence.as_u64(),
            in_session: self.sessions.iter().any(|session| session.uses(link)),
        });
        if self.silenced.iter().any(|silent| silent.same_channel(link)) {
            return;
        }
        if self.acks_to_withhold > 0 {
            self.acks_to_withhold -= 1;
        } else {
            send(link, &json!({"op": opcode::HEARTBEAT_ACK}));
        }
    }
}

pub(super) async fn connect(
    State(shared): State<Shared>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(async move |socket| {
        let (link, outgoing) = mpsc::unbounded_channel();
        shared.change(|world| world.open_socket(&uri, &link));
        converse(&shared, socket, &link, outgoing).await;
        shared.change(|world| {
            world.gateway.open_sockets -= 1;
            world.disconnect(|session| session.uses(&link));
        });
    })
}

/// Carries messages both ways until the socket ends.
async fn converse(
    shared: &Shared,
    mut socket: WebSocket,
    link: &Link,
    mut outgoing: mpsc::UnboundedReceiver<Outgoing>,
) {
    loop {
        tokio::select! {
            incoming = socket.recv() => {
                let Some(Ok(message)) = incoming else { return };
                shared.change(|world| world.receive(link, message));
            }
            next = outgoing.recv() => {
                let Some(message) = next.and_then(into_message) else { return };
                if socket.send(message).await.is_err() {
                    return;
                }
            }
        }
    }
}

fn into_message(outgoing: Outgoing) -> Option<ws::Message> {
    match outgoing {
        Outgoing::Text(packet) => Some(ws::Message::Text(packet)),
        Outgoing::Close(code) => Some(ws::Message::Close(Some(CloseFrame {
            code,
            reason: "".into(),
        }))),
        Outgoing::Cut => None,
    }
}

impl World {
    /// Takes the sockets from the chosen sessions, whose interactions are then in doubt.
    pub(super) fn disconnect(&mut self, is_chosen: impl Fn(&Session) -> bool) -> Vec<Link> {
        let mut links = Vec::new();
        for session in &mut self.gateway.sessions {
            if !is_chosen(session) {
                continue;
            }
            for interaction in self.interactions.values_mut() {
                interaction.in_doubt |= session.shard.serves(interaction.place.server);
            }
            links.extend(session.link.take());
        }
        links
    }

    fn open_socket(&mut self, uri: &Uri, link: &Link) {
        if uri.query() != Some("v=10&encoding=json") {
            self.faults.push(format!("gateway: a wrong query in {uri}"));
        }
        let path = uri.path().trim_matches('/');
        self.gateway.connections.push(path.to_owned());
        self.gateway.open_sockets += 1;
        self.gateway.say_hello(link);
    }

    fn receive(&mut self, link: &Link, message: ws::Message) {
        match message {
            ws::Message::Text(packet) => {
                if let Err(code) = self.receive_packet(link, &packet) {
                    let _ = link.send(Outgoing::Close(code));
                }
            }
            ws::Message::Close(Some(frame)) => self.gateway.close_codes.push(frame.code),
            _ => {}
        }
    }

    fn receive_packet(&mut self, link: &Link, packet: &str) -> Handled {
        let packet: Value = serde_json::from_str(packet).unwrap_or_default();
        match packet["op"].as_u64() {
            Some(opcode::HEARTBEAT) => {
                self.gateway.take_heartbeat(link, &packet["d"]);
                Ok(())
            }
            Some(opcode::IDENTIFY) => self.identify(link, &packet["d"]),
            Some(opcode::PRESENCE_UPDATE) => Ok(()),
            Some(opcode::RESUME) => self.resume(link, &packet["d"]),
            _ => self.close_for_fault(4001, "an unknown opcode"),
        }
    }

    fn close_for_fault(&mut self, code: u16, fault: &str) -> Handled {
        self.faults.push(format!("gateway: {fault} ({code})"));
        Err(code)
    }

    fn authenticate(&mut self, data: &Value) -> Handled {
        if text(&data["token"]).trim_start_matches("Bot ") != TOKEN {
            return self.close_for_fault(4004, "a wrong token");
        }
        if let Some(code) = self.gateway.rejection {
            self.gateway.rejections += 1;
            return Err(code);
        }
        Ok(())
    }

    fn identify(&mut self, link: &Link, data: &Value) -> Handled {
        let shard = Shard {
            index: data["shard"][0].as_u64().unwrap_or(0),
            count: data["shard"][1].as_u64().unwrap_or(1),
        };
        let intents = data["intents"].as_u64().unwrap_or(0);
        self.gateway.identifies.push((Instant::now(), shard));

        if self.gateway.session_starts_left == 0 {
            return self.close_for_fault(4004, "an IDENTIFY over the day's limit");
        }
        self.gateway.session_starts_left -= 1;
        self.authenticate(data)?;
        if !data["properties"].is_object() {
            return self.close_for_fault(4002, "an IDENTIFY without properties");
        }
        if shard.index >= shard.count {
            return self.close_for_fault(4010, "an invalid shard");
        }
        if intents & PRIVILEGED_INTENTS != 0 {
            return self.close_for_fault(4014, "a privileged intent");
        }

        let mut session = Session {
            id: snowflake().to_string(),
            shard,
            has_guilds_intent: intents & GUILDS_INTENT != 0,
            sequence: 0,
            backlog: VecDeque::new(),
            link: Some(link.clone()),
        };
        self.send_ready(&mut session);
        self.gateway.sessions.retain(|old| old.shard != shard);
        self.gateway.sessions.push(session);
        Ok(())
    }

    /// Sends READY, and then each server that it lists.
    fn send_ready(&self, session: &mut Session) {
        let shard = session.shard;
        let servers: Vec<ServerId> = self
            .servers
            .iter()
            .filter(|&(&id, server)| server.has_bot && shard.serves(Some(id)))
            .map(|(&id, _)| id)
            .collect();
        let guilds: Value = servers
            .iter()
            .map(|id| json!({"id": id.to_string(), "unavailable": true}))
            .collect();
        let ready = json!({
            "v": 10,
            "user": User::the_bot().payload(),
            "application": {"id": APPLICATION.to_string(), "flags": 0},
            "guilds": guilds,
            "shard": [shard.index, shard.count],
            "session_id": session.id,
            "resume_gateway_url": self.gateway.resume_url,
        });

        session.dispatch("READY", &ready);
        for id in servers {
            session.dispatch("GUILD_CREATE", &self.server_payload(id));
        }
    }

    fn resume(&mut self, link: &Link, data: &Value) -> Handled {
        self.authenticate(data)?;
        let mut sessions = self.gateway.sessions.iter_mut();
        if let Some(session) = sessions.find(|session| data["session_id"] == session.id.as_str())
            && let Some(sequence) = data["seq"].as_u64()
            && let Some(first_missed) = session.first_missed(sequence)
        {
            for packet in session.backlog.range(first_missed..) {
                let _ = link.send(Outgoing::Text(packet.clone()));
            }
            session.link = Some(link.clone());
            session.dispatch("RESUMED", &json!({}));
            self.gateway.resumes += 1;
        } else {
            send(link, &json!({"op": opcode::INVALID_SESSION, "d": false}));
        }
        Ok(())
    }
}
