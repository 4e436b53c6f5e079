//! An ordinary turn takes no lock before it is stored, so it must notice whatever came after its read.

use super::*;
use crate::model::{OfferKind, Revision};

#[tokio::test]
async fn a_turn_stores_the_same_with_and_without_a_lock() {
    let mut stored = Vec::new();
    for revision_is_current in [true, false] {
        let world = World::new().await;
        let id = world.start([WHITE, BLACK], "10+5").await;
        world.host.offer(BLACK, &world.state(id).await, OfferKind::Draw).await.unwrap();
        world.pass(seconds(3)).await;
        let mut seen = world.state(id).await;
        if !revision_is_current {
            seen.revision = Revision::FIRST;
        }
        let [event] = world.try_turn(&seen).await.unwrap().try_into().unwrap();
        let (state, mut db) = (world.state(id).await, world.database.store.read().await.unwrap());
        assert_eq!(Match { revision: state.revision, ..event.state }, state);
        assert_eq!((db.offers(id).await.unwrap(), db.count_owed().await.unwrap()), (Vec::new(), 1));
        let debt = db.debt(event.owed).await.unwrap().unwrap();
        let allowances = db.delete_turns(id, 0).await.unwrap();
        stored.push((state, debt.notice, debt.since, debt.lease_until, allowances));
    }
    assert_eq!(stored[0], stored[1]);
}

#[tokio::test]
async fn an_offer_that_came_after_the_read_lapses_too() {
    let world = World::new().await;
    let seen = world.state(world.start([WHITE, BLACK], "3d").await).await;
    world.host.offer(BLACK, &seen, OfferKind::Draw).await.unwrap();
    world.try_turn(&seen).await.unwrap();
    assert_eq!(world.database.store.read().await.unwrap().offers(seen.id).await.unwrap(), []);
}

#[tokio::test]
async fn a_resignation_that_came_after_the_read_stands() {
    let world = World::new().await;
    let seen = world.state(world.start([WHITE, BLACK], "3d").await).await;
    world.host.resign(BLACK, seen.id, seen.version).await.unwrap();
    assert!(matches!(refusal(world.try_turn(&seen).await), Refusal::Stale(_)));
    assert_eq!(world.state(seen.id).await.game.turns(), []);
    assert_eq!(world.database.store.read().await.unwrap().count_owed().await.unwrap(), 1);
}

#[tokio::test]
async fn time_that_was_given_back_after_the_read_is_kept() {
    let mut world = World::new().await;
    let seen = world.state(world.start([WHITE, BLACK], "10+5").await).await;
    world.restart_after(seconds(100));
    world.try_turn(&seen).await.unwrap();
    assert_eq!(world.state(seen.id).await.clock.allowance.white, seconds(605));
}

#[tokio::test]
async fn a_turn_that_was_reported_as_not_played_cannot_arrive_later() {
    let world = World::new().await;
    let mut state = world.state(world.start([WHITE, BLACK], "3d").await).await;
    assert_eq!(world.host.has_moved_on(state.id, state.version).await, Some(false));
    let played = state.play(state.game.position().turns()[0], world.host.now()).unwrap();
    let mut late = world.database.store.write_once(state.id).await.unwrap();
    assert_eq!(late.store_whole_turn(&state, played, played.at).await.unwrap(), None);
}

#[tokio::test]
async fn a_mover_with_a_new_name_is_shown_by_it() {
    let world = World::new().await;
    world.start([WHITE, BLACK], "3d").await;
    let mut mover = world.caller(WHITE).await;
    mover.identity.name = "Voahangy".into();
    world.host.recognize(&mut mover, Shard::ONLY, true).await.unwrap();
    let state = world.host.match_here(&mover).await.unwrap();
    assert_eq!(state.seats.white.player().unwrap().identity, Some(mover.identity));
}
