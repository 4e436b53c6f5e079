//! Keeps each player's place on the leaderboards in step with the ledger.

use crate::{
    host::runtime::{Result, Runtime},
    model::{Appointment, Job, Month, PlayerId, SeasonScore, ServerId, ShardKey},
    store::{MonthScore, PoolRating, Session},
};

/// A batch is small enough that no turn waits long for it.
const PLAYERS_PER_BATCH: i64 = 50;
/// This is well within the number of values that either database binds to one statement.
const RATINGS_PER_STATEMENT: usize = 500;

/// Counts each rating's games anew, and stores it with its score in one month, or with none in
/// every month. Returns the ratings as stored. `tx` must hold the ratings' lock.
pub(super) async fn rank(
    tx: &mut Session,
    ratings: &[PoolRating],
    mut month: Option<Month>,
) -> Result<Vec<PoolRating>> {
    let members: Vec<_> = ratings.iter().map(PoolRating::member).collect();
    let careers = tx.careers(&members).await?;
    let mut counted = ratings.to_vec();
    for own in &mut counted {
        let was_shown = own.is_shown();
        let career = careers.get(&own.member()).copied().unwrap_or_default();
        own.rating.tally = career.tally;
        own.rating.opponents = career.opponents;
        // Whoever crosses the global threshold does so in every month.
        if own.is_shown() != was_shown {
            month = None;
        }
    }
    tx.save_ratings(&counted).await?;

    let mut results = tx.rival_results(&members, month).await?;
    let mut scores = Vec::new();
    for &own in &counted {
        let results = results.remove(&own.member()).unwrap_or_default();
        for (month, score) in SeasonScore::by_month(&results) {
            scores.push(MonthScore { own, month, score });
        }
    }
    tx.save_season_scores(&members, month, &scores).await?;
    Ok(counted)
}

/// Puts the player on a server's leaderboards, or with no server on the global ones, or takes them
/// off.
pub async fn set_listed(
    tx: &mut Session,
    player: PlayerId,
    server: Option<ServerId>,
    listed: bool,
) -> Result<()> {
    tx.lock_ratings().await?;
    let mut ratings = tx.pool_ratings_of(player).await?;
    ratings.retain(|own| own.pool.server == server && own.listed != listed);
    for own in &mut ratings {
        own.listed = listed;
    }
    rank(tx, &ratings, None).await?;
    Ok(())
}

/// The job that an upgrade leaves: it ranks everyone anew, a batch at a time.
pub async fn rank_players_after(runtime: &Runtime, last: PlayerId) -> Result<()> {
    let mut tx = runtime.write().await?;
    let now = runtime.now();
    tx.lock_ratings().await?;
    let batch = tx.ratings_after(last, PLAYERS_PER_BATCH).await?;
    for ratings in batch.chunks(RATINGS_PER_STATEMENT) {
        rank(&mut tx, ratings, None).await?;
    }

    if let Some(last_ranked) = batch.last() {
        let next_batch = Appointment {
            job: Job::RankAfter(last_ranked.player),
            due_at: now,
            shard: ShardKey::of(None),
            server: None,
        };
        tx.schedule(next_batch).await?;
    } else {
        tx.cancel_job(Job::RankAfter(last)).await?;
    }
    Ok(tx.commit().await?)
}
