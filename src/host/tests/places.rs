//! Losing a place does not end a match.

use super::*;
use crate::model::{Presence, Showing};

impl World {
    /// Asks for the game from `origin`, and returns whether it moved there.
    async fn bring(&self, id: MatchId, user: UserId, origin: Origin) -> bool {
        let caller = self.caller_at(user, origin).await;
        let state = self.state(id).await;
        let brought = self.host.matches().bring_here(&caller, &state).await;
        let Some(acted) = brought.unwrap() else {
            return false;
        };
        self.deliver(acted.deliveries).await;
        true
    }
}

#[tokio::test]
async fn a_deleted_threads_game_goes_on_in_its_channel_if_that_is_free() {
    for is_free in [true, false] {
        let world = World::new().await;
        let id = world.start_at(THREAD, [WHITE, BLACK], "3d").await;
        if !is_free {
            world.start([UserId(3), UserId(4)], "3d").await;
        }
        world.hear(PlaceNews::ChannelDeleted(THREAD.place)).await;
        assert_eq!(
            world.work().await,
            Vec::from_iter(is_free.then_some(Notice::Started))
        );
        let state = world.state(id).await;
        assert_eq!(state.outcome, None);
        assert_eq!(state.shown_in(HERE.place.channel).is_some(), is_free);
    }
}

#[tokio::test]
async fn a_deleted_channels_game_goes_on_where_its_players_ask_for_it() {
    let (world, id) = game_after(2, "3d").await;
    world.hear(PlaceNews::ChannelDeleted(HERE.place)).await;
    assert_eq!(world.state(id).await.showings[0].presence, Presence::Lost);

    let white = world.caller_at(WHITE, DM).await;
    assert_eq!(world.host.lookup().live(&white).await.unwrap().id, id);
    assert!(
        !world.bring(id, WHITE, ELSEWHERE).await,
        "a server's game goes to no other server"
    );
    assert!(world.bring(id, WHITE, DM).await);
    assert!(world.bring(id, BLACK, THREAD).await);
    world.turns(id, 2).await;
    let state = world.state(id).await;
    let places: Vec<_> = state.showings.iter().map(Showing::place).collect();
    assert_eq!(places, [DM.place, THREAD.place]);
}

#[tokio::test]
async fn only_the_absent_sides_clock_stands_still() {
    let world = World::new().await;
    let id = world.start_across(ELSEWHERE, "10+0").await;
    world.turns(id, 2).await;
    world.hear(PlaceNews::Unavailable(OTHER_GUILD)).await;
    world.pass(seconds(100)).await;
    world.turns(id, 1).await;
    world.pass(HOUR).await;
    assert_eq!(world.work().await, []);
    world.hear(PlaceNews::Joined(OTHER_GUILD)).await;
    assert_eq!(world.state(id).await.clock.allowance.white, seconds(500));
    assert_eq!(world.time_left(id).await, seconds(600));
}

#[tokio::test]
async fn a_board_waits_for_a_server_that_comes_back() {
    let world = World::new().await;
    let id = world.start([WHITE, BLACK], "3d").await;
    let acted = world.try_turn(&world.state(id).await).await.unwrap();
    world.hear(PlaceNews::Removed(GUILD)).await;
    let mut deliveries = acted.deliveries;
    for _ in 0..110 {
        world.host.outbox().hand_over(deliveries).await.unwrap();
        world.stall(HOUR);
        deliveries = world.claim(Shard::ONLY).await;
    }
    world.hear(PlaceNews::Joined(GUILD)).await;
    assert_eq!(world.work().await, [Notice::Played(1)]);
}

#[tokio::test]
async fn a_game_that_leaves_a_removed_server_keeps_its_time() {
    let (world, id) = game_after(2, "1h").await;
    world.hear(PlaceNews::ChannelDeleted(HERE.place)).await;
    world.hear(PlaceNews::Removed(GUILD)).await;
    world.pass(DAY).await;
    assert!(world.bring(id, WHITE, DM).await);
    assert_eq!(world.time_left(id).await, HOUR);
}
