//! Keeps the sums of how each opening has fared.

use crate::{
    host::runtime::{Result, Runtime},
    model::{Appointment, Job, Match, MatchId, ShardKey},
    store::Session,
};

/// A batch is small enough that no turn waits long for it.
const GAMES_PER_BATCH: i64 = 100;

/// Adds a game that has just ended to the sums.
pub async fn count_opening(tx: &mut Session, ended: &Match) -> Result<()> {
    Ok(tx.count_openings(std::slice::from_ref(ended)).await?)
}

/// The job that an upgrade leaves, for games that ended before the database kept sums. It counts a
/// batch of games up to `last`, and leaves older ones to its next run.
pub async fn count_earlier_games(runtime: &Runtime, last: MatchId) -> Result<()> {
    let mut tx = runtime.write().await?;
    let batch = tx.hold_finished_matches(last, GAMES_PER_BATCH).await?;
    tx.count_openings(&batch).await?;

    if let Some(oldest) = batch.first() {
        let next_batch = Appointment {
            job: Job::CountOpenings(MatchId(oldest.id.0 - 1)),
            due_at: runtime.now(),
            shard: ShardKey::of(None),
            server: None,
        };
        tx.schedule(next_batch).await?;
    } else {
        tx.cancel_job(Job::CountOpenings(last)).await?;
    }
    Ok(tx.commit().await?)
}
