//! A turn takes no lock before it is stored, so it must notice whatever came after its read.

use super::*;
use crate::store::OutboxEntry;
use crate::{
    host::PlayResult,
    model::{Action, OfferKind, Revision},
    store::StoreError,
};

#[tokio::test]
async fn a_turn_stores_the_same_at_its_first_try_and_at_its_second() {
    let mut stored = Vec::new();
    for revision_is_current in [true, false] {
        let (world, id) = game_after(0, "10+5").await;
        let black = world.caller(BLACK).await;
        let state = world.state(id).await;
        world
            .host
            .matches()
            .offer(&black, &state, OfferKind::Draw)
            .await
            .unwrap();

        world.pass(seconds(3)).await;
        let mut seen = world.state(id).await;
        if !revision_is_current {
            seen.revision = Revision::FIRST;
        }
        let acted = world.try_turn(&seen).await.unwrap();
        let state = world.state(id).await;
        assert_eq!(*acted.state, state);
        assert_eq!(state.offers, []);
        assert_eq!(state.allowances, [seconds(600)]);

        let [delivery] = &acted.deliveries[..] else {
            panic!("{:?}", acted.deliveries)
        };
        assert_eq!(world.host.outbox().backlog().await.unwrap(), (1, 1));
        let mut tx = world.write().await;
        let later = world.host.now() + HOUR;
        let leased = tx.lease_message(delivery.entry.id, later, later).await;
        let first_try = OutboxEntry {
            attempts: 1,
            ..delivery.entry
        };
        assert_eq!(leased.unwrap(), Some(first_try));
        stored.push((state, delivery.announcement(), delivery.entry.created_at));
    }
    assert_eq!(stored[0], stored[1]);
}

#[tokio::test]
async fn an_offer_that_came_after_the_read_lapses_too() {
    let (world, id) = game_after(0, "3d").await;
    let seen = world.state(id).await;
    world.offer(id, BLACK, OfferKind::Draw).await;
    world.try_turn(&seen).await.unwrap();
    assert_eq!(world.state(id).await.offers, []);
}

#[tokio::test]
async fn a_draw_offer_stands_until_the_opponent_answers_or_moves() {
    for turns in [1, 2] {
        let (world, id) = game_after(2, "3d").await;
        let offer = world.offer(id, WHITE, OfferKind::Draw).await;
        world.turns(id, turns).await;
        let answer = world.accept_offer(id, BLACK, offer).await;
        if turns == 1 {
            let outcome = answer.unwrap().state.outcome.unwrap();
            assert_eq!(outcome.termination, Termination::Agreement);
        } else {
            assert_eq!(action_error(answer), ActionError::OfferLapsed);
        }
    }
}

#[tokio::test]
async fn a_resignation_that_came_after_the_read_stands() {
    let (world, id) = game_after(0, "3d").await;
    let seen = world.state(id).await;
    world
        .host
        .matches()
        .resign(&world.caller(BLACK).await, &seen, seen.version)
        .await
        .unwrap();
    assert_eq!(
        action_error(world.try_turn(&seen).await),
        ActionError::Stale
    );
    assert_eq!(world.state(id).await.game.turns(), []);
    assert_eq!(world.backlog().await, (0, 1));
}

#[tokio::test]
async fn time_that_was_given_back_after_the_read_is_kept() {
    let (mut world, id) = game_after(0, "10+5").await;
    let seen = world.state(id).await;
    world.restart_after(seconds(100));
    world.try_turn(&seen).await.unwrap();
    assert_eq!(world.state(id).await.clock.allowance.white, seconds(605));
}

#[tokio::test]
async fn a_turn_that_was_reported_as_not_played_cannot_arrive_later() {
    let (world, id) = game_after(0, "3d").await;
    let state = world.state(id).await;
    let now = world.host.now();
    let turn = state.game.position().turns()[0];
    let mut tx = world.database.store.write_match(id).await.unwrap();
    tx.fence_match(id).await.unwrap();
    assert!(!tx.holds_turn(id, 1, turn, now).await.unwrap());
    tx.commit().await.unwrap();

    let action = Action::Play {
        by: Color::White,
        version: state.version,
        turn,
    };
    let played = state.apply(&action, now).unwrap();
    let mut late = world.database.store.write_once(id).await.unwrap();
    assert_eq!(
        late.store_transition(Some(&state), &played, false, now)
            .await
            .unwrap(),
        None
    );
    late.commit().await.unwrap();
    assert_eq!(world.state(id).await.game.turns(), []);
    assert_eq!(world.backlog().await, (1, 0));
}

/// Only on PostgreSQL can a commit be in doubt.
#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_commit_in_doubt_claims_only_its_own_turn() {
    let (world, id) = game_after(0, "3d").await;
    let seen = world.state(id).await;
    let unlucky = world.caller(WHITE).await;
    let turns = seen.game.position().turns();
    world.pass(seconds(1)).await;
    let lucky = world.caller(WHITE).await;
    world.play(&lucky, &seen, turns[0]).await.unwrap();

    world.database.break_the_connection_at_each_turn().await;
    for (caller, turn) in [
        (&unlucky, turns[0]),
        (&unlucky, turns[1]),
        (&lucky, turns[1]),
    ] {
        let played = world.host.matches().play(caller, &seen, turn).await;
        assert!(matches!(
            played,
            Err(Failure::Fault(StoreError::Database(_)))
        ));
    }
    assert!(matches!(
        world.host.matches().play(&lucky, &seen, turns[0]).await,
        Ok(PlayResult::PlayedAfterAll)
    ));
}

#[tokio::test]
async fn a_mover_with_a_new_name_is_shown_by_it() {
    let (world, _) = game_after(0, "3d").await;
    let mut mover = world.caller(WHITE).await;
    mover.identity.name = "Voahangy".into();
    world
        .host
        .people()
        .recognize(&mut mover, Some(Shard::ONLY), true)
        .await
        .unwrap();
    let state = world.host.lookup().live(&mover).await.unwrap();
    assert_eq!(
        state.seats.white.player().unwrap().identity,
        Some(mover.identity)
    );
}
