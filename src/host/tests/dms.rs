//! Notices of slow games by DM, which must not flood anyone.

use super::*;
use crate::{host::matches::check_clock, model::Announcement};

impl World {
    /// Delivers messages as the router does, and returns the DMs that went.
    async fn send(&self, deliveries: Vec<Delivery>) -> Vec<(MatchId, Notice)> {
        let mut sent = Vec::new();
        for delivery in deliveries {
            if let Announcement::Direct { id, color, notice } = delivery.announcement() {
                let state = delivery.state.as_ref().unwrap();
                let player = state.seats[color].player().unwrap();
                let may_dm = self.host.outbox().may_dm(&delivery, player, notice).await;
                if !may_dm.unwrap() {
                    continue;
                }
                sent.push((id, notice));
            }
            self.deliver(vec![delivery]).await;
        }
        sent
    }

    async fn dms_of_a_turn(&self, id: MatchId) -> Vec<(MatchId, Notice)> {
        let acted = self.try_turn(&self.state(id).await).await.unwrap();
        self.send(acted.deliveries).await
    }

    async fn dms_after(&self, span: Duration) -> Vec<(MatchId, Notice)> {
        self.pass(span).await;
        self.send(self.claim(Shard::ONLY).await).await
    }
}

/// Starts so many games. Black wants DMs, and has just had one about the first game.
async fn games<const COUNT: usize>(time: &str) -> (World, [MatchId; COUNT]) {
    let world = World::new().await;
    world.choose(BLACK, |settings| settings.dm = true).await;

    let mut ids = Vec::new();
    for channel in 100..100 + COUNT as i64 {
        let origin = Origin::new(Some(GUILD), channel, Venue::Channel);
        ids.push(world.start_at(origin, [WHITE, BLACK], time).await);
    }
    assert_eq!(
        world.dms_of_a_turn(ids[0]).await,
        [(ids[0], Notice::Played(1))]
    );
    (world, ids.try_into().unwrap())
}

#[tokio::test]
async fn turns_within_ten_minutes_share_one_later_dm() {
    let (world, [_, second, third]) = games("3d").await;
    for id in [second, third] {
        assert_eq!(world.dms_of_a_turn(id).await, []);
    }
    assert_eq!(world.dms_after(seconds(599)).await, []);
    assert_eq!(world.dms_after(seconds(1)).await.len(), 1);
    assert_eq!(world.dms_after(HOUR).await, []);
    assert_eq!(world.backlog().await, (3, 0));
}

#[tokio::test]
async fn a_dm_that_was_put_off_lapses_when_its_player_moves() {
    let (world, [_, id]) = games("3d").await;
    for _ in 0..2 {
        assert_eq!(world.dms_of_a_turn(id).await, []);
    }
    assert_eq!(world.dms_after(HOUR).await, []);
}

#[tokio::test]
async fn a_result_and_a_reminder_are_never_put_off() {
    let (world, [reminded, resigned]) = games("4h").await;
    let state = world.state(resigned).await;
    let white = world.seated(&state, Color::White).await;
    let acted = world
        .host
        .matches()
        .resign(&white, &state, state.version)
        .await;
    assert_eq!(
        world.send(acted.unwrap().deliveries).await,
        [(resigned, Notice::Ended)]
    );

    world.pass(HOUR * 3).await;
    let fresh = world.start([WHITE, BLACK], "4h").await;
    assert_eq!(world.dms_of_a_turn(fresh).await.len(), 1);
    let acted = check_clock(
        &world.host.runtime,
        &world.state(reminded).await,
        world.host.now(),
        &PlainSight,
    )
    .await
    .unwrap()
    .unwrap();
    assert_eq!(
        world.send(acted.deliveries).await,
        [(reminded, Notice::Reminder)]
    );
}

#[tokio::test]
async fn none_goes_for_a_fast_game_or_after_one_was_refused() {
    let (world, [_, slow]) = games("3d").await;
    world.pass(HOUR).await;
    let fast = world.start([WHITE, BLACK], "10+5").await;
    assert_eq!(world.dms_of_a_turn(fast).await, []);

    world.host.people().dm_refused(BLACK).await.unwrap();
    assert_eq!(world.dms_of_a_turn(slow).await, []);
    assert!(world.caller(BLACK).await.player.unwrap().dm_closed);
}
