//! The invariants that the database itself holds.

use sqlx::error::ErrorKind;

use super::{NOW, insert_first_turn, new_match, store_new, stored_match};
use crate::{
    model::{AbortCause, Action, GameResult, Match, MatchId, PlayerId, Rating, RatingPool},
    rules::Variant,
    store::{LedgerEntry, StoreError, db::Result, testing::TestStore},
};

#[track_caller]
fn assert_violates<T>(result: Result<T>, kind: &ErrorKind) {
    match result.map(drop) {
        Err(StoreError::Database(sqlx::Error::Database(error))) => assert_eq!(&error.kind(), kind),
        other => panic!("expected {kind:?}, and got {other:?}"),
    }
}

#[tokio::test]
async fn a_channel_holds_a_second_match_only_after_the_first_ends() {
    let test = TestStore::new().await;
    let first = stored_match(&test.store, 1).await;
    let second = store_new(&mut test.store.write().await.unwrap(), first.clone()).await;
    assert_violates(second, &ErrorKind::UniqueViolation);

    let mut tx = test.store.write().await.unwrap();
    let abort = first
        .apply(&Action::Abort(AbortCause::Moderator), NOW)
        .unwrap();
    tx.store_transition(Some(&first), &abort, false, NOW)
        .await
        .unwrap()
        .unwrap();
    tx.commit().await.unwrap();
    assert_ne!(stored_match(&test.store, 1).await.id, first.id);
}

#[tokio::test]
async fn a_turn_needs_its_match_and_a_number_of_its_own() {
    let test = TestStore::new().await;
    let id = stored_match(&test.store, 1).await.id;
    let orphan = insert_first_turn(&mut test.store.write().await.unwrap(), MatchId(id.0 + 1)).await;
    assert_violates(orphan, &ErrorKind::ForeignKeyViolation);

    let mut tx = test.store.write().await.unwrap();
    insert_first_turn(&mut tx, id).await.unwrap();
    assert_violates(
        insert_first_turn(&mut tx, id).await,
        &ErrorKind::UniqueViolation,
    );
}

#[tokio::test]
async fn a_live_match_has_a_deadline_and_two_different_players() {
    let test = TestStore::new().await;
    let spoilers: [fn(&mut Match); 2] = [
        |state| state.clock.stop(),
        |state| state.seats.black = state.seats.white.clone(),
    ];
    for spoil in spoilers {
        let mut tx = test.store.write().await.unwrap();
        let mut state = new_match(&mut tx, 1).await;
        spoil(&mut state);
        assert_violates(tx.insert_match(&state).await, &ErrorKind::CheckViolation);
    }
}

#[tokio::test]
async fn a_game_changes_a_rating_once() {
    let test = TestStore::new().await;
    let mut tx = test.store.write().await.unwrap();
    tx.lock_ratings().await.unwrap();
    let pool = RatingPool {
        server: None,
        variant: Variant::Standard,
    };
    let after = Rating::newcomer(NOW);
    let entries = [1, 2].map(PlayerId).map(|player| LedgerEntry {
        player,
        result: GameResult::Draw,
        is_withheld: false,
        before: 1500.0,
        after,
    });
    tx.append_to_ledger(MatchId(1), &[(pool, entries)])
        .await
        .unwrap();
    assert_violates(
        tx.append_to_ledger(MatchId(1), &[(pool, entries)]).await,
        &ErrorKind::UniqueViolation,
    );
}
