//! Heartbeats keep a connection open, and show when it has gone silent.

use std::time::Duration;

use serde_json::json;

use super::{ready_rig, wait_for_identifies, wait_for_resumes};
use crate::{
    faults::support::{eventually, options},
    standin::{Discord, Options, Setup},
};

/// Long enough for an ACK to arrive on a busy machine.
const INTERVAL: Duration = Duration::from_secs(2);
/// So long that, in effect, no heartbeat comes unasked during a test.
const ENDLESS_INTERVAL: Duration = Duration::from_hours(1000);

async fn wait_for_heartbeats(discord: &Discord, count: usize) {
    eventually("a heartbeat", async || discord.heartbeats().len() >= count).await;
}

#[tokio::test]
async fn heartbeats_keep_the_interval_and_carry_the_last_sequence_number() {
    let rig = ready_rig(|discord| discord.set_heartbeat_interval(INTERVAL)).await;
    let discord = &rig.discord;
    discord.dispatch(None, "AN_EVENT_YET_TO_COME", &json!(null));
    let earlier = discord.heartbeats().len();
    wait_for_heartbeats(discord, earlier + 4).await;

    let beats = &discord.heartbeats()[earlier..];
    assert_eq!(beats[3].sequence, discord.last_sequence());
    let three_intervals = beats[3].at - beats[0].at;
    assert!((INTERVAL * 2..INTERVAL * 5).contains(&three_intervals));
    assert_eq!(discord.connections(), ["gateway"]);
}

#[tokio::test]
async fn a_heartbeat_is_sent_at_once_on_request() {
    let rig = ready_rig(|discord| discord.set_heartbeat_interval(ENDLESS_INTERVAL)).await;
    rig.discord.ask_for_heartbeat();
    wait_for_heartbeats(&rig.discord, 1).await;
    let beat = rig.discord.heartbeats()[0];
    assert_eq!(beat.sequence, rig.discord.last_sequence());
}

#[tokio::test]
async fn a_missed_ack_ends_the_connection_and_the_session_is_resumed() {
    let rig = ready_rig(|discord| discord.set_heartbeat_interval(INTERVAL)).await;
    rig.discord.withhold_acks(1);
    wait_for_resumes(&rig.discord, 1).await;

    assert!(rig.bot.log().contains("a heartbeat was not acknowledged"));
    assert_eq!(rig.discord.close_codes(), [4000]);
    assert_eq!(rig.discord.connections(), ["gateway", "resume"]);
    rig.table().await;
}

/// The third shard waits ten seconds for its turn, and so for several heartbeats.
#[tokio::test]
async fn heartbeats_go_on_while_an_identify_waits_for_its_turn() {
    let discord = Discord::start_with(Options {
        shards: 3,
        ..options()
    })
    .await;
    discord.set_heartbeat_interval(INTERVAL);
    let _bot = Setup::sqlite(&discord).spawn();
    wait_for_identifies(&discord, 3).await;

    let mut while_waiting = discord.heartbeats();
    while_waiting.retain(|beat| !beat.in_session);
    assert!(while_waiting.len() >= 4, "{while_waiting:?}");
    assert!(while_waiting.iter().all(|beat| beat.sequence.is_none()));
    assert_eq!(discord.connections().len(), 3);
}
