//! Transactions that share a commit. `join_all` queues every writer before the first is served, so
//! on SQLite they fall into one batch.

use futures_util::future::join_all;

use super::{insert_first_turn, stored_match};
use crate::{
    model::MatchId,
    store::{Location, Store, testing::TestStore},
};

async fn stored_turns(store: &Store, id: MatchId) -> usize {
    let mut db = store.read().await.unwrap();
    let state = db.find_match(id).await.unwrap().unwrap();
    state.game.turns().len()
}

async fn stored_matches(store: &Store, count: i64) -> Vec<MatchId> {
    let mut ids = Vec::new();
    for channel in 0..count {
        ids.push(stored_match(store, channel).await.id);
    }
    ids
}

#[tokio::test]
async fn a_dropped_transaction_undoes_only_its_own_changes() {
    let test = TestStore::new().await;
    let store = &test.store;
    let ids = stored_matches(store, 50).await;
    let commits = |id: MatchId| id.0 % 3 != 1;
    join_all(ids.iter().map(|&id| async move {
        let mut tx = store.write_match(id).await.unwrap();
        insert_first_turn(&mut tx, id).await.unwrap();
        if commits(id) {
            tx.commit().await.unwrap();
            assert_eq!(
                stored_turns(store, id).await,
                1,
                "told before it was committed"
            );
        }
    }))
    .await;
    for id in ids {
        let expected = usize::from(commits(id));
        assert_eq!(stored_turns(store, id).await, expected);
    }
}

#[tokio::test]
async fn a_writer_sees_its_match_only_as_it_is_committed() {
    let test = TestStore::new().await;
    let store = &test.store;
    let id = stored_match(store, 1).await.id;
    let play_if_first = || async move {
        let mut tx = store.write_match(id).await.unwrap();
        tx.fence_match(id).await.unwrap();
        let turns = tx.find_match(id).await.unwrap().unwrap().game.turns().len();
        assert_eq!(turns, stored_turns(store, id).await);
        if turns == 0 {
            insert_first_turn(&mut tx, id).await.unwrap();
            tx.commit().await.unwrap();
        }
        turns
    };
    let mut turns_seen = join_all([play_if_first(), play_if_first()]).await;
    turns_seen.sort_unstable();
    assert_eq!(turns_seen, [0, 1]);
}

#[tokio::test]
async fn a_failed_batch_fails_all_its_parts_and_not_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::sqlite_file(&folder.path().join("test.db")).unwrap();
    let store = &Store::open(&location).await.unwrap();
    let ids = stored_matches(store, 3).await;
    let play = |id: MatchId, spoils: bool| async move {
        let mut tx = store.write_match(id).await?;
        insert_first_turn(&mut tx, id).await?;
        if spoils {
            // This stores a turn without a match, which only the commit will notice.
            tx.run(sql!("PRAGMA defer_foreign_keys = ON")).await?;
            insert_first_turn(&mut tx, MatchId(0)).await?;
        }
        tx.commit().await
    };

    let outcomes = join_all(ids.iter().map(|&id| play(id, id == ids[1]))).await;
    assert!(outcomes.iter().all(Result::is_err));

    for id in ids {
        assert_eq!(stored_turns(store, id).await, 0);
        play(id, false).await.unwrap();
    }
}
