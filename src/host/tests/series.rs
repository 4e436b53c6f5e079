//! A fast series waits for its players.

use super::*;
use crate::{
    host::ReadyOutcome,
    model::{Presence, Series, SeriesLength},
};

/// A world in which the first of four blitz games has just ended.
async fn between_games() -> (World, Match) {
    let world = World::new().await;
    let terms = Terms {
        series: Series::of(SeriesLength::new(4).unwrap()),
        ..terms("5+3")
    };
    let (white, black) = (world.caller(WHITE).await, world.caller(BLACK).await);
    let id = world.start_between(&white, &black, terms).await;
    world.resign(id, Color::Black).await;
    let last = world.state(id).await;
    (world, last)
}

impl World {
    async fn press_ready(&self, user: UserId, last: &Match) -> Result<ReadyOutcome> {
        self.host
            .rematches()
            .get_ready(&self.caller(user).await, last)
            .await
    }
}

#[tokio::test]
async fn no_clock_runs_until_both_are_ready_at_once() {
    let (world, last) = between_games().await;
    world.pass(HOUR).await;
    assert_eq!(world.work().await, []);

    for user in [WHITE, WHITE] {
        assert!(matches!(
            world.press_ready(user, &last).await,
            Ok(ReadyOutcome::Waiting)
        ));
    }
    assert_eq!(world.work().await, [Notice::Ready(Color::White)]);
    world.pass(HOUR).await;
    assert!(matches!(
        world.press_ready(BLACK, &last).await,
        Ok(ReadyOutcome::Waiting)
    ));
    assert_eq!(world.work().await, [Notice::Ready(Color::Black)]);

    world.start([UserId(3), UserId(4)], "3d").await;
    let Ok(ReadyOutcome::Begun(next)) = world.press_ready(WHITE, &last).await else {
        panic!("both are ready");
    };
    assert_eq!(next.state.color_of(BLACK), Some(Color::White));
    assert_eq!(next.state.series.score().black.halves(), 2);
    assert_eq!(
        next.state.showings[0].presence,
        Presence::AwaitingThread,
        "the channel was taken meanwhile"
    );
    assert_eq!(
        refusal(world.press_ready(BLACK, &last).await),
        Refusal::SeriesNotWaiting
    );
}

#[tokio::test]
async fn the_series_ends_after_a_day() {
    let (world, last) = between_games().await;
    world.pass(DAY).await;
    assert_eq!(world.work().await, [Notice::SeriesOver]);
    assert_eq!(
        refusal(world.press_ready(WHITE, &last).await),
        Refusal::SeriesNotWaiting
    );
    assert!(!world.has_rows_in("jobs").await);
}

#[tokio::test]
async fn it_ends_with_a_player_who_is_erased_while_it_waits() {
    let (world, last) = between_games().await;
    world.press_ready(BLACK, &last).await.unwrap();
    world.forget(BLACK).await;
    assert!(matches!(
        world.press_ready(WHITE, &last).await,
        Ok(ReadyOutcome::Ended)
    ));
}

#[tokio::test]
async fn nobody_is_called_by_a_player_whom_they_have_blocked() {
    let (world, last) = between_games().await;
    let black = world.caller(BLACK).await;
    world
        .host
        .blocks()
        .block_opponent(&black, &last)
        .await
        .unwrap();
    assert!(matches!(
        world.press_ready(WHITE, &last).await,
        Ok(ReadyOutcome::Ended)
    ));
    assert_eq!(world.work().await, [Notice::SeriesOver]);
}
