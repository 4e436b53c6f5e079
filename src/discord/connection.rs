//! Keeps one shard connected.
//!
//! Twilight speaks the protocol. Left alone it would reconnect at once and to any address that it is given,
//! so each of its shards serves for one socket, and hands its session to the next.

use std::{
    future::poll_fn,
    sync::Arc,
    task::Poll,
    time::{Duration, Instant},
};

use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::StreamExt;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use twilight_gateway::{CloseFrame, Config, ConfigBuilder, Message, Session, ShardId, ShardState};

use super::{api::Api, error::DiscordError, events::Events, identify::IdentifyQueue};
use crate::model::Shard;

/// The least time from one connection's start to the next one's.
const RECONNECT_GAP: Duration = Duration::from_secs(1);
/// The gaps while no connection gets a session.
const RECONNECTS: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(RECONNECT_GAP)
    .with_max_delay(Duration::from_secs(16))
    .without_max_times();
/// Heartbeats watch a connection only from its HELLO on.
const HELLO_TIMEOUT: Duration = Duration::from_secs(15);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
const ALLOWANCE_TIMEOUT: Duration = Duration::from_secs(5);
/// With fewer IDENTIFYs left, a running bot stops rather than spend one.
const LAST_IDENTIFIES: u64 = 10;
/// Not authenticated, an invalid sequence and a session that timed out.
const SESSION_ENDING_CLOSES: [u16; 3] = [4003, 4007, 4009];

type Socket = twilight_gateway::Shard<IdentifyQueue>;

pub(super) struct Connection {
    pub shard: Shard,
    pub config: Config<IdentifyQueue>,
    pub api: Arc<Api>,
    pub events: Arc<Events>,
}

struct Resumption {
    session: Session,
    url: Option<String>,
}

impl Connection {
    /// Returns after `stop`, or when the bot cannot go on.
    pub async fn keep(self, stop: CancellationToken) -> Result<(), DiscordError> {
        let (mut resumption, mut gaps) = (None, RECONNECTS.build());
        loop {
            let (mut socket, began) = (self.socket(resumption), Instant::now());
            let Some(close_code) = stop.run_until_cancelled(self.listen(&mut socket)).await else {
                self.close(socket).await;
                return Ok(());
            };
            if self.events.shard_lost(self.shard, close_code) {
                gaps = RECONNECTS.build();
            }
            close_code.and_then(fatal_close).map_or(Ok(()), Err)?;
            resumption = self.resumption(&socket, close_code);
            drop(socket);
            let pause = async {
                sleep(
                    gaps.next()
                        .unwrap_or(RECONNECT_GAP)
                        .saturating_sub(began.elapsed()),
                )
                .await;
                if resumption.is_none() {
                    self.check_identifies().await
                } else {
                    Ok(())
                }
            };
            let Some(may_go_on) = stop.run_until_cancelled(pause).await else {
                return Ok(());
            };
            may_go_on?;
        }
    }

    fn socket(&self, resumption: Option<Resumption>) -> Socket {
        let mut config = ConfigBuilder::from(self.config.clone());
        if let Some(Resumption { session, url }) = resumption {
            config = url
                .into_iter()
                .fold(config.session(session), ConfigBuilder::resume_url);
        }
        Socket::with_config(
            ShardId::new(self.shard.index, self.shard.count),
            config.build(),
        )
    }

    /// Passes events on until the socket is of no more use, and gives the code that it was closed with.
    async fn listen(&self, socket: &mut Socket) -> Option<u16> {
        let mut message = timeout(HELLO_TIMEOUT, next_message(socket)).await.ok()??;
        let mut has_session = false;
        loop {
            match message {
                Message::Close(frame) => return frame.map(|frame| frame.code),
                Message::Text(packet) => self.events.receive(self.shard, &packet),
            }
            if !is_open(socket) {
                return None;
            }
            if !has_session && socket.state() == ShardState::Active {
                // Twilight cannot be made to forget the address, so the session moves to a socket that never knew it.
                if let Some(Err(cause)) = socket
                    .resume_url()
                    .map(|url| self.api.endpoint.check_gateway(url))
                {
                    tracing::warn!(cause, "the address for resuming is not used");
                    return None;
                }
                has_session = true;
                self.events.shard_connected(self.shard);
            }
            message = next_message(socket).await?;
        }
    }

    fn resumption(&self, socket: &Socket, close_code: Option<u16>) -> Option<Resumption> {
        if close_code.is_some_and(|code| SESSION_ENDING_CLOSES.contains(&code)) {
            return None;
        }
        let url = socket
            .resume_url()
            .filter(|url| self.api.endpoint.check_gateway(url).is_ok());
        Some(Resumption {
            session: socket.session()?.clone(),
            url: url.map(|url| url.trim_end_matches('/').into()),
        })
    }

    /// Ends the session, so that the bot shows as offline at once. What is on its way is still answered.
    async fn close(&self, mut socket: Socket) {
        if !is_open(&socket) {
            return;
        }
        socket.close(CloseFrame::NORMAL);
        let last_events = async {
            while let Some(Ok(Message::Text(packet))) = socket.next().await {
                self.events.receive(self.shard, &packet);
            }
        };
        timeout(CLOSE_TIMEOUT, last_events).await.ok();
    }

    /// Discord resets the token of a bot that identifies more often than it may.
    async fn check_identifies(&self) -> Result<(), DiscordError> {
        match timeout(ALLOWANCE_TIMEOUT, self.api.allowance()).await {
            Ok(Ok((_, remaining))) if remaining < LAST_IDENTIFIES => {
                Err(DiscordError::Fatal(format!(
                    "only {remaining} IDENTIFYs are left today; stopping so that Discord does not reset the token"
                )))
            }
            _ => Ok(()),
        }
    }
}

fn is_open(socket: &Socket) -> bool {
    !matches!(
        socket.state(),
        ShardState::Disconnected { .. } | ShardState::FatallyClosed
    )
}

/// None if the socket cannot be opened or has ended. An end without a close frame shows only in its state.
async fn next_message(socket: &mut Socket) -> Option<Message> {
    let next = poll_fn(|context| {
        let was_open = is_open(socket);
        match socket.poll_next_unpin(context) {
            Poll::Pending if was_open && !is_open(socket) => Poll::Ready(None),
            polled => polled,
        }
    });
    let failure = match next.await? {
        Ok(message) => return Some(message),
        Err(failure) => failure,
    };
    // The failure's own message would quote a whole event.
    let cause = std::error::Error::source(&failure).map(tracing::field::display);
    tracing::warn!(cause, "the gateway failed");
    None
}

fn fatal_close(code: u16) -> Option<DiscordError> {
    let cause = match code {
        4004 => return Some(DiscordError::TokenRejected),
        4010 => "the shards are invalid; check FANORONA_SHARDS",
        4011 => "the bot needs more shards; raise or unset FANORONA_SHARDS",
        4012 => "this API version is no longer served; upgrade the bot",
        4013 => "the intents are invalid; upgrade the bot",
        4014 => "the intents are not allowed; upgrade the bot",
        _ => return None,
    };
    Some(DiscordError::Fatal(format!(
        "Discord closed the gateway with {code}: {cause}"
    )))
}
