//! Only the time at which a turn arrived counts, whatever it has waited for since.

use std::pin::pin;

use tokio::time::timeout;

use super::*;
use crate::model::OfferKind;

/// This is long enough for a flag that wrongly does not wait to fall. A flag that does wait passes
/// however slow the machine is.
const HEAD_START: Duration = Duration::from_millis(100);

/// White's turn arrives with 1.5 s left, and nothing is done about it for 2.3 s.
async fn turn_across_the_deadline() -> (World, Match, Caller) {
    let (world, id) = game_after(2, "10+5").await;
    world.pass(Duration::from_millis(603_500)).await;
    let seen = world.state(id).await;
    let white = world.caller(WHITE).await;
    world.stall(Duration::from_millis(2300));
    (world, seen, white)
}

/// Plays a turn, and holds its `arrival` until the turn is stored.
async fn play(world: &World, seen: &Match, caller: &Caller, arrival: impl Sized) {
    let acted = world
        .play(caller, seen, seen.game.position().turns()[0])
        .await
        .unwrap();
    drop(arrival);
    world.deliver(acted.deliveries).await;
}

async fn assert_nobody_paid_for_the_wait(world: &World, id: MatchId) {
    let state = world.state(id).await;
    assert_eq!(state.outcome, None);
    assert_eq!(state.game.turns().len(), 3);
    assert_eq!(state.clock.allowance.white, Duration::from_millis(6500));
    assert_eq!(world.time_left(id).await, seconds(605));
}

#[tokio::test]
async fn the_flag_waits_for_a_turn_that_arrived_in_time() {
    let (world, seen, white) = turn_across_the_deadline().await;
    let arrival = world.host.matches().note_arrival(&white);
    let mut worker = pin!(world.work());
    assert!(timeout(HEAD_START, &mut worker).await.is_err());
    tokio::join!(worker, play(&world, &seen, &white, arrival));
    assert_nobody_paid_for_the_wait(&world, seen.id).await;
}

#[tokio::test]
async fn a_later_request_drops_no_flag_on_a_turn_that_it_overtakes() {
    let (world, seen, white) = turn_across_the_deadline().await;
    let matches = world.host.matches();
    let black = world.caller(BLACK).await;
    let arrival = matches.note_arrival(&white);
    let mut offer = pin!(matches.offer(&black, &seen, OfferKind::Draw));
    assert!(timeout(HEAD_START, &mut offer).await.is_err());
    let (offered, ()) = tokio::join!(offer, play(&world, &seen, &white, arrival));
    assert_eq!(action_error(offered), ActionError::Stale);
    assert_nobody_paid_for_the_wait(&world, seen.id).await;
}

#[tokio::test]
async fn a_turn_behind_a_lock_and_an_offer_is_in_time() {
    let (world, seen, white) = turn_across_the_deadline().await;
    let matches = world.host.matches();
    let black = Caller {
        arrived: white.arrived - seconds(1),
        ..world.caller(BLACK).await
    };
    let mut lock = world.write().await;
    lock.fence_match(seen.id).await.unwrap();

    let black_arrival = matches.note_arrival(&black);
    let white_arrival = matches.note_arrival(&white);
    let offer = async {
        matches.offer(&black, &seen, OfferKind::Draw).await.ok();
        drop(black_arrival);
    };
    let turn = play(&world, &seen, &white, white_arrival);
    let mut all = pin!(async { tokio::join!(world.work(), offer, turn) });
    assert!(timeout(HEAD_START, &mut all).await.is_err());
    let (unlocked, _) = tokio::join!(lock.commit(), all);
    unlocked.unwrap();
    assert_nobody_paid_for_the_wait(&world, seen.id).await;
}

#[tokio::test]
async fn the_flag_falls_once_an_earlier_request_turns_out_to_be_no_turn() {
    let (world, _, white) = turn_across_the_deadline().await;
    let arrival = world.host.matches().note_arrival(&white);
    let mut worker = pin!(world.work());
    assert!(timeout(HEAD_START, &mut worker).await.is_err());
    drop(arrival);
    assert_eq!(worker.await, [Notice::Ended]);
}

#[tokio::test]
async fn a_turn_gains_nothing_by_its_wait() {
    let (world, id) = game_after(2, "10+5").await;
    world.pass(seconds(1)).await;
    let white = world.arriving(WHITE, HERE);
    world.stall(seconds(60));
    let white = world.recognized(white).await;
    let seen = world.state(id).await;
    play(&world, &seen, &white, ()).await;

    // The stall is given back, but only up to the 605 s that White had. The increment adds 5.
    assert_eq!(world.state(id).await.clock.allowance.white, seconds(610));
}
