//! Counts the openings of the games that ended before the database kept such counts.

use crate::{
    host::{Result, runtime::Shared},
    model::{Appointment, Job, MatchId, ShardKey},
};

/// Few enough that no turn waits long for the transaction.
const GAMES_AT_ONCE: i64 = 100;

/// Counts the latest games up to `last`, and leaves the rest to the job's next run.
pub async fn count_earlier_games(host: &Shared, last: MatchId) -> Result<()> {
    let mut tx = host.store.write().await?;
    let games = tx.hold_finished_matches(last, GAMES_AT_ONCE).await?;
    tx.count_openings(&games).await?;
    match games.first() {
        Some(oldest) => {
            let job = Job::CountOpenings(MatchId(oldest.id.0 - 1));
            tx.schedule(Appointment {
                job,
                due_at: host.now(),
                shard: ShardKey::of(None),
                server: None,
            })
            .await?;
        }
        None => tx.cancel_job(Job::CountOpenings(last)).await?,
    }
    Ok(tx.commit().await?)
}
