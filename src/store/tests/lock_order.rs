//! Debug builds check the order of locks, even on SQLite, where nothing could deadlock.

use super::NOW;
use crate::{
    model::{Month, TournamentId, UserId},
    store::{Lock, testing::TestStore},
};

#[tokio::test]
#[should_panic(expected = "Tournaments are locked after Some(Ratings)")]
async fn a_tournament_is_never_locked_after_the_ratings() {
    let test = TestStore::new().await;
    let mut tx = test.store.write().await.unwrap();
    tx.lock_ratings().await.unwrap();
    tx.hold_tournament(TournamentId(1)).await.unwrap();
}

#[tokio::test]
#[should_panic(expected = "OpeningSums are locked after Some(Ratings)")]
async fn opening_sums_are_never_locked_after_the_ratings() {
    let test = TestStore::new().await;
    let mut tx = test.store.write().await.unwrap();
    tx.lock_ratings().await.unwrap();
    tx.uncount_openings(&[]).await.unwrap();
}

#[tokio::test]
#[should_panic(expected = "named locks come first, at once")]
async fn people_are_locked_in_one_call() {
    let test = TestStore::new().await;
    let mut tx = test.store.write().await.unwrap();
    tx.lock([Lock::Person(UserId(2))]).await.unwrap();
    tx.lock([Lock::Person(UserId(1))]).await.unwrap();
}

#[tokio::test]
#[should_panic(expected = "ratings are written without their lock")]
async fn a_season_is_written_only_under_the_lock() {
    let test = TestStore::new().await;
    let mut tx = test.store.write().await.unwrap();
    tx.save_season_scores(&[], Some(Month::of(NOW)), &[])
        .await
        .unwrap();
}
