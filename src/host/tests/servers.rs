//! When a server is purged. One that added only the commands is missing from the list of servers
//! that have the bot, and yet has not removed it.

use super::*;
use crate::model::Server;

impl World {
    async fn hear_of_members(&self, members: &[GuildId]) {
        self.hear(PlaceNews::Members(
            Shard::ONLY,
            members.iter().copied().collect(),
        ))
        .await;
    }

    async fn is_kept_after(&self, days: u32) -> bool {
        self.pass(DAY * days).await;
        self.clear_up().await;
        self.read().await.server(GUILD).await.unwrap().is_some()
    }

    /// Leaves the server as the upgrade does one that format 1 had marked as removed.
    async fn mark_as_format_1_did(&self) {
        let mut tx = self.write().await;
        let now = self.host.now();
        let server = tx.server(GUILD).await.unwrap().unwrap();
        tx.save_server(&Server {
            had_bot: false,
            seen_at: now,
            removed_at: Some(now),
            ..server
        })
        .await
        .unwrap();
        tx.commit().await.unwrap();
    }
}

#[tokio::test]
async fn flags_fall_on_a_server_with_only_the_commands() {
    let (world, _) = game_after(2, "30s").await;
    world.hear_of_members(&[]).await;
    world.pass(seconds(30)).await;
    assert_eq!(world.work().await, [Notice::Ended]);
}

#[tokio::test]
async fn a_server_with_only_the_commands_is_purged_a_year_after_its_last_interaction() {
    let (world, _) = game_after(2, "30s").await;
    world.hear_of_members(&[]).await;
    assert!(world.is_kept_after(364).await);
    world.caller(UserId(9)).await;
    assert!(world.is_kept_after(364).await);
    assert!(!world.is_kept_after(1).await);
}

#[tokio::test]
async fn a_member_is_kept_however_quiet_and_for_thirty_days_once_it_is_missed() {
    for joins_first in [true, false] {
        let mut world = World::new().await;
        world
            .hear_of_members(if joins_first { &[GUILD] } else { &[] })
            .await;
        world.beat([WHITE, BLACK]).await;
        if !joins_first {
            world.hear(PlaceNews::Joined(GUILD)).await;
        }
        assert!(world.is_kept_after(400).await);
        world.restart_after(HOUR);
        world.hear_of_members(&[]).await;
        assert!(world.is_kept_after(29).await);
        assert!(!world.is_kept_after(1).await);
    }
}

#[tokio::test]
async fn a_server_that_removes_the_bot_and_keeps_the_commands_gets_the_year() {
    let (world, id) = game_after(2, "1h").await;
    world.hear(PlaceNews::Removed(GUILD)).await;
    world.pass(DAY).await;
    world.caller(WHITE).await;
    assert_eq!(world.time_left(id).await, HOUR);
    world.hear_of_members(&[]).await;
    assert!(world.is_kept_after(364).await);
    assert!(!world.is_kept_after(1).await);
}

#[tokio::test]
async fn a_server_that_format_1_marked_is_kept_for_a_year() {
    let (world, _) = game_after(2, "1h").await;
    world.mark_as_format_1_did().await;
    world.hear_of_members(&[]).await;
    assert!(world.is_kept_after(364).await);
    assert!(!world.is_kept_after(1).await);
}

#[tokio::test]
async fn a_marked_servers_games_go_on_at_its_next_interaction() {
    let (world, id) = game_after(2, "30s").await;
    world.pass(seconds(10)).await;
    world.mark_as_format_1_did().await;
    assert!(world.is_kept_after(100).await);
    world.caller(BLACK).await;
    assert_eq!(world.time_left(id).await, seconds(20));
    world.pass(seconds(20)).await;
    assert_eq!(world.work().await, [Notice::Ended]);
}
