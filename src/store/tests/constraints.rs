use sqlx::error::ErrorKind;

use super::{NOW, insert_first_turn, new_match, stored_match};
use crate::{
    model::{MatchId, PlayerId, Pool, Rating, Score},
    rules::{Outcome, Termination, Variant},
    store::{Result, StoreError, testing::TestStore},
};

#[track_caller]
fn assert_violates(result: Result<()>, kind: &ErrorKind) {
    match result {
        Err(StoreError::Database(sqlx::Error::Database(error))) => assert_eq!(&error.kind(), kind),
        other => panic!("expected {kind:?}, and got {other:?}"),
    }
}

#[tokio::test]
async fn a_channel_holds_a_second_match_only_after_the_first_ends() {
    let test = TestStore::new().await;
    let mut first = stored_match(&test.store, 1).await;
    let second = test.store.write().await.unwrap().insert_match(&mut first.clone()).await;
    assert_violates(second, &ErrorKind::UniqueViolation);

    let mut tx = test.store.write().await.unwrap();
    first.outcome = Some(Outcome { winner: None, termination: Termination::Aborted });
    tx.save_match(&first, NOW).await.unwrap();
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
    assert_violates(insert_first_turn(&mut tx, id).await, &ErrorKind::UniqueViolation);
}

#[tokio::test]
async fn a_live_match_has_a_deadline_and_two_different_players() {
    let test = TestStore::new().await;
    let spoilers: [fn(&mut crate::model::Match); 2] =
        [|state| state.clock.stop(), |state| state.seats.black = state.seats.white.clone()];
    for spoil in spoilers {
        let mut tx = test.store.write().await.unwrap();
        let mut state = new_match(&mut tx, 1).await;
        spoil(&mut state);
        assert_violates(tx.insert_match(&mut state).await, &ErrorKind::CheckViolation);
    }
}

#[tokio::test]
async fn a_game_changes_a_rating_once() {
    let test = TestStore::new().await;
    let mut tx = test.store.write().await.unwrap();
    let (pool, pair) = (Pool { server: None, variant: Variant::Standard }, [PlayerId(1), PlayerId(2)]);
    let ratings = [Rating::newcomer(NOW); 2];
    tx.append_to_ledger(MatchId(1), pool, pair, Score::Draw, ratings).await.unwrap();
    assert_violates(
        tx.append_to_ledger(MatchId(1), pool, pair, Score::Win, ratings).await,
        &ErrorKind::UniqueViolation,
    );
}
