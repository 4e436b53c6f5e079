//! Increments, flags and reminders, and the time that is given back after an outage.

use super::*;
use crate::{
    host::matches::check_clock,
    model::{AbortCause, LEASE, OfferKind, Rung},
};

const WHITE_FLAGGED: Option<Outcome> = Some(Outcome {
    winner: Some(Color::Black),
    termination: Termination::Timeout,
});

#[tokio::test]
async fn an_increment_is_added_to_what_the_turn_left() {
    let (world, id) = game_after(0, "10+5").await;
    world.pass(seconds(100)).await;
    world.turns(id, 1).await;
    assert_eq!(world.time_left(id).await, seconds(600));
    world.pass(seconds(7)).await;
    world.turns(id, 1).await;
    assert_eq!(world.time_left(id).await, seconds(505));
    assert_eq!(world.state(id).await.clock.allowance.black, seconds(598));
}

#[tokio::test]
async fn a_limit_per_turn_starts_afresh() {
    let (world, id) = game_after(0, "30s").await;
    world.pass(seconds(29)).await;
    world.turns(id, 2).await;
    assert_eq!(world.time_left(id).await, seconds(30));
}

#[tokio::test]
async fn the_flag_falls_unasked_and_is_rated() {
    let (world, id) = game_after(2, "30s").await;
    world.pass(Duration::from_millis(29_999)).await;
    assert_eq!(world.work().await, []);
    world.pass(Duration::from_millis(1)).await;
    assert_eq!(world.work().await, [Notice::Ended]);
    let state = world.state(id).await;
    assert_eq!(state.outcome, WHITE_FLAGGED);
    assert_eq!(
        state
            .rating_changes
            .map(|changes| changes.black.after.round() as i64),
        Some(1662)
    );
}

#[tokio::test]
async fn a_game_in_which_a_side_never_moved_is_aborted() {
    for turns in [0, 1] {
        let (world, id) = game_after(turns, "30s").await;
        world.pass(seconds(30)).await;
        assert_eq!(world.work().await, [Notice::Aborted(AbortCause::Time)]);
        let state = world.state(id).await;
        assert_eq!(
            state.outcome,
            Some(Outcome {
                winner: None,
                termination: Termination::Aborted
            })
        );
        assert_eq!(state.rating_changes, None);
    }
}

#[tokio::test]
async fn a_turn_that_races_the_flag_wins_only_before_the_deadline() {
    for (millis, in_time) in [(29_999, true), (30_000, false)] {
        let (world, id) = game_after(2, "30s").await;
        world.pass(Duration::from_millis(millis)).await;
        let before = world.state(id).await;
        let (played, _) = tokio::join!(world.try_turn(&before), world.work());
        let state = world.state(id).await;
        assert_eq!(played.is_ok(), in_time);
        if in_time {
            assert_eq!(state.game.turns().len(), 3);
            assert_eq!(state.outcome, None);
        } else {
            assert_eq!(state.game.turns().len(), 2);
            assert_eq!(state.outcome, WHITE_FLAGGED);
        }
    }
}

#[tokio::test]
async fn a_late_turn_drops_the_flag_itself() {
    let (world, id) = game_after(2, "30s").await;
    world.pass(seconds(31)).await;
    assert_eq!(
        action_error(world.try_turn(&world.state(id).await).await),
        ActionError::TimeRanOut
    );
    assert_eq!(world.state(id).await.outcome, WHITE_FLAGGED);
    assert_eq!(world.work().await, [Notice::Ended]);
}

#[tokio::test]
async fn a_slow_turn_gets_one_reminder_and_a_fast_one_none() {
    let (world, _) = game_after(2, "4h").await;
    for expected in [&[][..], &[], &[Notice::Reminder]] {
        world.pass(HOUR).await;
        assert_eq!(world.work().await, expected);
    }
    world.pass(HOUR / 2).await;
    assert_eq!(world.work().await, []);

    let (world, _) = game_after(2, "5m").await;
    world.pass(seconds(299)).await;
    assert_eq!(world.work().await, []);
}

#[tokio::test]
async fn a_takeback_restores_both_clocks_and_earns_no_increment() {
    let (world, id) = game_after(2, "10+5").await;
    for thinking in [40, 90] {
        world.pass(seconds(thinking)).await;
        world.turns(id, 1).await;
    }
    let offer = world.offer(id, WHITE, OfferKind::Takeback).await;
    world.pass(seconds(20)).await;
    let before = world.state(id).await;
    world.accept_offer(id, BLACK, offer).await.unwrap();

    let state = world.state(id).await;
    assert_eq!(state.game.turns().len(), 2);
    assert!(state.version > before.version);
    assert_eq!(world.time_left(id).await, seconds(605));
    assert_eq!(state.clock.allowance.black, seconds(605));
}

#[tokio::test]
async fn downtime_is_given_back_once() {
    let (mut world, id) = game_after(2, "30s").await;
    world.pass(seconds(10)).await;
    for away in [HOUR, seconds(1)] {
        world.restart_after(away);
        assert_eq!(world.work().await, []);
        assert_eq!(world.work().await, []);
        assert_eq!(world.time_left(id).await, seconds(20));
    }
}

#[tokio::test]
async fn a_turn_that_comes_before_the_worker_is_back_is_in_time() {
    let (mut world, id) = game_after(2, "30s").await;
    world.restart_after(HOUR);
    world.turns(id, 1).await;
    assert_eq!(world.state(id).await.outcome, None);
}

#[tokio::test]
async fn a_disconnection_and_a_stall_are_given_back() {
    let (world, id) = game_after(2, "30s").await;
    world
        .host
        .clocks()
        .note_outage(Shard::ONLY, world.host.now());
    for away in [seconds(1), seconds(3), HOUR] {
        world.stall(away);
        assert_eq!(world.work().await, []);
        assert_eq!(world.time_left(id).await, seconds(30));
    }
}

#[tokio::test]
async fn a_board_that_waited_out_downtime_is_not_paid_twice() {
    let (mut world, id) = game_after(2, "1h").await;
    world.try_turn(&world.state(id).await).await.unwrap();
    world.restart_after(seconds(300));
    assert_eq!(world.work().await, [Notice::Played(1)]);
    assert_eq!(world.time_left(id).await, HOUR);
}

#[tokio::test]
async fn a_game_against_the_computer_times_out_only_for_the_person() {
    let world = World::new().await;
    let as_black = Terms {
        color: Some(Color::Black),
        ..terms("30s")
    };
    let started = world
        .host
        .lobby()
        .play_computer(&world.caller(BLACK).await, Rung::default(), as_black, None)
        .await;
    let id = world.begun(started).await;
    world.pass(HOUR).await;
    let state = world.state(id).await;
    let checked = check_clock(&world.host.runtime, &state, world.host.now(), &PlainSight).await;
    assert_eq!(checked.unwrap().unwrap().notices, []);

    world.pass(LEASE).await;
    assert_eq!(world.work().await, [Notice::Played(1)]);
    assert_eq!(world.time_left(id).await, seconds(30));
    world.pass(seconds(30)).await;
    assert_eq!(world.work().await, [Notice::Aborted(AbortCause::Time)]);
}

#[tokio::test]
async fn the_reminder_comes_when_an_idle_thread_is_archived() {
    let (world, _) = game_after(2, "14d").await;
    world.pass(7 * 24 * HOUR).await;
    assert_eq!(world.work().await, [Notice::Reminder]);
}
