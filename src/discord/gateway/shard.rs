//! Keeps one shard connected, by opening a new connection whenever one ends.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{
    connection::{GatewayClient, GatewayConnection, GatewaySession},
    disconnect::Disconnect,
};
use crate::{
    discord::{api::Api, error::DiscordError},
    model::Shard,
};

/// The least time from one connection's start to the next one's.
const RECONNECT_GAP: Duration = Duration::from_secs(1);
/// The gaps grow for as long as no connection gets a session.
const RECONNECT_GAPS: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(RECONNECT_GAP)
    .with_max_delay(Duration::from_secs(16))
    .without_max_times();
const ALLOWANCE_TIMEOUT: Duration = Duration::from_secs(5);
/// With fewer IDENTIFYs left, a running bot stops rather than spend one.
const LAST_IDENTIFIES: u64 = 10;

/// Returns after `stop`, or with an error when the bot cannot go on.
pub(super) async fn keep_connected(
    client: Arc<GatewayClient>,
    shard: Shard,
    stop: CancellationToken,
) -> Result<(), DiscordError> {
    let mut session = None;
    let mut gaps = RECONNECT_GAPS.build();
    loop {
        let began = Instant::now();
        let Some(disconnect) = run_connection(&client, shard, &mut session, &stop).await else {
            return Ok(());
        };

        let was_connected = client.events.shard_lost(shard, &disconnect);
        if was_connected {
            gaps = RECONNECT_GAPS.build();
        }
        if let Some(error) = disconnect.fatal_error() {
            return Err(error);
        }
        if !disconnect.allows_resume() {
            session = None;
        }

        let gap = gaps.next().unwrap_or(RECONNECT_GAP);
        let pause = async {
            sleep(gap.saturating_sub(began.elapsed())).await;
            if session.is_none() {
                check_identifies_left(&client.api).await?;
            }
            Ok::<(), DiscordError>(())
        };
        match stop.run_until_cancelled(pause).await {
            Some(checked) => checked?,
            None => return Ok(()),
        }
    }
}

/// Runs one connection, and says why it ended. Gives `None` if `stop` ended it.
async fn run_connection(
    client: &GatewayClient,
    shard: Shard,
    session: &mut Option<GatewaySession>,
    stop: &CancellationToken,
) -> Option<Disconnect> {
    let opening = GatewayConnection::open(client, shard, session);
    let mut connection = match stop.run_until_cancelled(opening).await? {
        Ok(connection) => connection,
        Err(disconnect) => return Some(disconnect),
    };

    let Some(Err(disconnect)) = stop.run_until_cancelled(connection.listen()).await else {
        connection.close_ending_session().await;
        return None;
    };
    // Discord's own close frame is not echoed, as an echo of 1000 or 1001 would end the session.
    if disconnect.close_code().is_none() {
        connection.close_keeping_session().await;
    }
    Some(disconnect)
}

/// Discord resets the token of a bot that identifies more often than it may.
async fn check_identifies_left(api: &Api) -> Result<(), DiscordError> {
    if let Ok(Ok((_shards, remaining))) = timeout(ALLOWANCE_TIMEOUT, api.allowance()).await
        && remaining < LAST_IDENTIFIES
    {
        return Err(DiscordError::Fatal(format!(
            "only {remaining} IDENTIFYs are left today; \
             stopping so that Discord does not reset the token"
        )));
    }
    Ok(())
}
