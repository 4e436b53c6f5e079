//! Speaks the gateway's protocol over one socket, from HELLO until it ends.

use std::{convert::Infallible, sync::Arc, time::Duration};

use futures_util::future::OptionFuture;
use tokio::time::timeout;
use tokio_websockets::Connector;

use super::{
    disconnect::Disconnect,
    events::EventHandler,
    heartbeat::HeartbeatTimer,
    identify::IdentifyQueue,
    packet::{self, Dispatch, Packet, ReadySession},
    silence::{SilenceAlarm, SilenceWatch},
    socket::{END_SESSION, GatewaySocket, KEEP_SESSION},
};
use crate::{discord::api::Api, model::Shard};

/// Covers connecting too, as heartbeats watch a connection only from its HELLO on.
const HELLO_TIMEOUT: Duration = Duration::from_secs(15);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// What the connections of all shards share.
pub(super) struct GatewayClient {
    pub url: String,
    pub tls: Connector,
    pub identify_queue: IdentifyQueue,
    pub api: Arc<Api>,
    pub events: Arc<EventHandler>,
}

/// What a later connection needs in order to resume, and so to get the events that were missed.
pub(super) struct GatewaySession {
    id: String,
    last_sequence: u64,
    /// Without one, the session is resumed at the gateway's usual address.
    resume_url: Option<String>,
}

pub(super) struct GatewayConnection<'a> {
    client: &'a GatewayClient,
    shard: Shard,
    /// It is borrowed because it outlives the connection.
    session: &'a mut Option<GatewaySession>,
    socket: GatewaySocket,
    heartbeats: HeartbeatTimer,
    /// Whether events are flowing: READY or RESUMED has come.
    is_ready: bool,
}

impl<'a> GatewayConnection<'a> {
    /// Connects, and waits for HELLO.
    pub async fn open(
        client: &'a GatewayClient,
        shard: Shard,
        session: &'a mut Option<GatewaySession>,
    ) -> Result<Self, Disconnect> {
        // The session gets its address back only if that works, so a dead one is tried only once.
        let resume_url = session
            .as_mut()
            .and_then(|session| session.resume_url.take());
        let url = resume_url.as_deref().unwrap_or(&client.url);
        let (socket, heartbeats) = timeout(HELLO_TIMEOUT, connect(url, &client.tls))
            .await
            .map_err(|_| Disconnect::NoHello)??;
        if let Some(session) = session {
            session.resume_url = resume_url;
        }

        Ok(Self {
            client,
            shard,
            session,
            socket,
            heartbeats,
            is_ready: false,
        })
    }

    /// Resumes the session or starts one, and passes events on until the connection ends.
    pub async fn listen(&mut self) -> Result<Infallible, Disconnect> {
        let token = self.client.api.token();
        let mut identify_turn = None;
        if let Some(session) = self.session.as_ref() {
            let resume = packet::resume(token, &session.id, session.last_sequence);
            self.socket.send(&resume).await?;
        } else {
            identify_turn = Some(self.client.identify_queue.enqueue(self.shard.index));
        }

        let events = &self.client.events;
        let hearing = events.hearing(self.shard);
        let mut silence = SilenceWatch::start(&hearing);
        loop {
            tokio::select! {
                text = self.socket.receive() => {
                    let text = text?;
                    if silence.is_silent() {
                        // The whole silence must be known before a request that it held up.
                        events.shard_silent(self.shard, silence.quiet_for());
                        events.shard_connected(self.shard);
                    }
                    self.handle(&text).await?;
                    silence.note_packet();
                }
                alarm = silence.next_alarm(), if self.is_ready => match alarm {
                    SilenceAlarm::Probe => self.send_heartbeat().await?,
                    SilenceAlarm::Silent => events.shard_silent(self.shard, silence.quiet_for()),
                    SilenceAlarm::Dead => return Err(Disconnect::MissedAck),
                },
                due = self.heartbeats.next_beat() => {
                    due?;
                    self.send_heartbeat().await?;
                }
                Some(_) = OptionFuture::from(identify_turn.as_mut()) => {
                    identify_turn = None;
                    self.socket.send(&packet::identify(token, self.shard)).await?;
                }
            }
        }
    }

    /// Closes the socket in a way that lets the next connection resume.
    pub async fn close_keeping_session(mut self) {
        self.socket.close(KEEP_SESSION).await;
    }

    /// Closes the socket for good. Events that are already on their way are still passed on.
    pub async fn close_ending_session(mut self) {
        let closing = async {
            self.socket.close(END_SESSION).await;
            while let Ok(text) = self.socket.receive().await {
                if let Some(Packet::Dispatch(event)) = Packet::parse(&text) {
                    self.client.events.receive(self.shard, event);
                }
            }
        };
        timeout(CLOSE_TIMEOUT, closing).await.ok();
    }

    async fn handle(&mut self, text: &str) -> Result<(), Disconnect> {
        let Some(packet) = Packet::parse(text) else {
            tracing::warn!("the gateway sent a packet of an unknown form, which is ignored");
            return Ok(());
        };
        match packet {
            Packet::Dispatch(event) => self.handle_event(event),
            Packet::HeartbeatRequest => self.send_heartbeat().await,
            Packet::HeartbeatAck => {
                self.heartbeats.acknowledge();
                Ok(())
            }
            Packet::Reconnect => Err(Disconnect::ReconnectRequested),
            Packet::InvalidSession { is_resumable } => {
                Err(Disconnect::InvalidSession { is_resumable })
            }
            Packet::Hello { .. } => Ok(()),
        }
    }

    fn handle_event(&mut self, event: Dispatch) -> Result<(), Disconnect> {
        if event.name == "READY" {
            *self.session = Some(self.new_session(event)?);
        } else if let Some(session) = self.session.as_mut() {
            session.last_sequence = event.sequence;
        }

        self.client.events.receive(self.shard, event);
        if matches!(event.name, "READY" | "RESUMED") {
            self.is_ready = true;
            self.client.events.shard_connected(self.shard);
        }
        Ok(())
    }

    fn new_session(&self, ready: Dispatch) -> Result<GatewaySession, Disconnect> {
        let ReadySession {
            session_id,
            mut resume_gateway_url,
        } = serde_json::from_str(ready.data).map_err(|_| Disconnect::UnreadableReady)?;

        if let Some(url) = &resume_gateway_url
            && let Err(cause) = self.client.api.endpoint.check_gateway(url)
        {
            tracing::warn!(cause, "the address for resuming is not used");
            resume_gateway_url = None;
        }
        Ok(GatewaySession {
            id: session_id,
            last_sequence: ready.sequence,
            resume_url: resume_gateway_url,
        })
    }

    async fn send_heartbeat(&mut self) -> Result<(), Disconnect> {
        let last_sequence = self.session.as_ref().map(|session| session.last_sequence);
        self.socket.send(&packet::heartbeat(last_sequence)).await
    }
}

/// Opens a socket, and starts the heartbeats that its HELLO asks for.
async fn connect(
    url: &str,
    tls: &Connector,
) -> Result<(GatewaySocket, HeartbeatTimer), Disconnect> {
    let mut socket = GatewaySocket::open(url, tls).await?;
    let first = socket.receive().await?;
    match Packet::parse(&first) {
        Some(Packet::Hello { heartbeat_interval }) => {
            Ok((socket, HeartbeatTimer::start(heartbeat_interval)))
        }
        Some(Packet::Reconnect) => Err(Disconnect::ReconnectRequested),
        _ => Err(Disconnect::NoHello),
    }
}
