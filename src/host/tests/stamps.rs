//! A restored database gives out numbers again, as a fresh one does. A button from before the
//! restore must find nothing.

use super::*;
use crate::{
    model::OfferKind,
    rules::{Game, record::Record},
};

async fn before_and_after_a_restore() -> (World, World) {
    let lost = World::new().await;
    let restored = World::new().await;
    restored.pass(HOUR).await;
    (lost, restored)
}

#[tokio::test]
async fn an_old_accept_starts_nobody_elses_game() {
    let (lost, world) = before_and_after_a_restore().await;
    let old = lost.challenge(&lost.caller(WHITE).await, terms("3d")).await;
    let new = world
        .challenge(&world.caller(UserId(3)).await, terms("3d"))
        .await;
    assert_eq!(old.id, new.id);

    let lobby = world.host.lobby();
    let black = world.caller(BLACK).await;
    assert_eq!(
        refusal(lobby.accept(&black, old, None, None).await),
        Refusal::ChallengeExpired
    );
    assert_eq!(
        refusal(lobby.close(&world.caller(UserId(3)).await, old).await),
        Refusal::ChallengeExpired
    );
    world
        .begun(lobby.accept(&black, new, None, None).await)
        .await;
}

#[tokio::test]
async fn an_old_button_finds_no_other_game_position_or_offer() {
    let (lost, world) = before_and_after_a_restore().await;
    let mut buttons = Vec::new();
    for world in [&lost, &world] {
        let id = world.start([WHITE, BLACK], "3d").await;
        world.turns(id, 2).await;
        buttons.push((
            world.offer(id, WHITE, OfferKind::Draw).await,
            world.state(id).await,
        ));
    }
    let [(old_offer, old), (_, new)] = &buttons[..] else {
        unreachable!()
    };
    assert_eq!(old.id, new.id);

    let lookup = world.host.lookup();
    let matches = world.host.matches();
    let black = world.caller(BLACK).await;
    assert_eq!(
        refusal(lookup.by_button(&black, old.reference()).await),
        Refusal::NoSuchGame
    );
    assert_eq!(
        lookup.by_button(&black, new.reference()).await.unwrap(),
        *new
    );

    // A game that began before the backup keeps its stamp, so its versions and offers must differ.
    assert_eq!(
        action_error(matches.resign(&black, new, old.version).await),
        ActionError::Stale
    );
    assert_eq!(
        action_error(matches.answer(&black, new, *old_offer, true).await),
        ActionError::OfferLapsed
    );
}

#[tokio::test]
async fn an_old_button_finds_no_other_paste() {
    let (lost, world) = before_and_after_a_restore().await;
    let record = Record::new(Game::new(Variant::Dimy.start()));
    let white = lost.caller(WHITE).await;
    let old = lost.host.pastes().keep(&white, &record).await.unwrap();
    let white = world.caller(WHITE).await;
    let new = world.host.pastes().keep(&white, &record).await.unwrap();
    assert_eq!(old.id, new.id);

    let found = world
        .host
        .pastes()
        .find(&world.caller(WHITE).await, old)
        .await;
    assert_eq!(refusal(found), Refusal::PasteExpired);
}
