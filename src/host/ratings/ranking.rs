//! Keeps each player's place on the leaderboards in step with the ledger.

use std::collections::HashSet;

use crate::{
    host::runtime::{Result, Runtime},
    model::{
        Appointment, Job, Month, PlayerId, RankKey, RatingPool, Rival, SeasonScore, ServerId,
        ShardKey, Timestamp,
    },
    store::{PoolRating, Session},
};

/// A batch is small enough that no turn waits long for it.
const PLAYERS_PER_BATCH: i64 = 50;

/// Stores the rating with its rank, and the month's score. Returns the player's rivals.
async fn rank(tx: &mut Session, own: PoolRating, month: Month) -> Result<Vec<Rival>> {
    let rivals = tx.rivals(own.player, own.pool, month).await?;
    rank_by_rating(tx, own, &rivals).await?;
    tx.save_season_score(own, month, SeasonScore::of(&rivals))
        .await?;
    Ok(rivals)
}

/// Stores the rating with its rank. `tx` must hold the ratings' lock.
pub(super) async fn rank_by_rating(
    tx: &mut Session,
    mut own: PoolRating,
    rivals: &[Rival],
) -> Result<()> {
    if has_played_enough(own, rivals) {
        own.rating.established = true;
    }
    let steps = if RankKey::needs_steps(own.rating, rivals) {
        tx.rating_steps(own.player, own.pool).await?
    } else {
        Vec::new()
    };
    tx.save_rating(own, RankKey::of(own.rating, rivals, &steps))
        .await?;
    Ok(())
}

/// Erased opponents do not count, as one person could be many of those.
fn has_played_enough(own: PoolRating, rivals: &[Rival]) -> bool {
    let opponents: HashSet<_> = rivals
        .iter()
        .filter(|rival| !rival.is_erased)
        .map(|rival| rival.id)
        .collect();
    own.rating.tally.games() >= RatingPool::GAMES_TO_ESTABLISH
        && opponents.len() >= own.pool.opponents_to_establish()
}

/// Ranks a player whose game against `opponent` has just entered the ledger or left it, and any
/// third player whose rank that moves. `tx` must hold the ratings' lock.
pub(super) async fn rank_after_game(
    tx: &mut Session,
    own: PoolRating,
    opponent: PlayerId,
    month: Month,
) -> Result<()> {
    let rivals = rank(tx, own, month).await?;
    if let Some(third) = Rival::affected_by_game_against(&rivals, opponent)
        && let Some(theirs) = tx.pool_rating(third, own.pool).await?
    {
        rank(tx, theirs, month).await?;
    }
    Ok(())
}

/// Puts the player on a server's leaderboards, or with no server on the global ones, or takes them
/// off.
pub async fn set_listed(
    tx: &mut Session,
    player: PlayerId,
    server: Option<ServerId>,
    listed: bool,
    now: Timestamp,
) -> Result<()> {
    tx.lock_ratings().await?;
    for own in tx.pool_ratings_of(player).await? {
        if own.pool.server == server && own.listed != listed {
            rank_in_both_seasons(tx, PoolRating { listed, ..own }, now).await?;
        }
    }
    Ok(())
}

async fn rank_in_both_seasons(tx: &mut Session, own: PoolRating, now: Timestamp) -> Result<()> {
    let this_month = Month::of(now);
    let last_month = this_month.previous();
    let rivals = tx.rivals(own.player, own.pool, last_month).await?;
    tx.save_season_score(own, last_month, SeasonScore::of(&rivals))
        .await?;
    rank(tx, own, this_month).await?;
    Ok(())
}

/// The job that an upgrade leaves: it ranks everyone anew, a batch at a time.
pub async fn rank_players_after(runtime: &Runtime, last: PlayerId) -> Result<()> {
    let mut tx = runtime.write().await?;
    let now = runtime.now();
    tx.lock_ratings().await?;
    let batch = tx.ratings_after(last, PLAYERS_PER_BATCH).await?;
    for &own in &batch {
        rank_in_both_seasons(&mut tx, own, now).await?;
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

/// Deletes the seasons before last month's.
pub async fn expire(runtime: &Runtime) -> Result<()> {
    let mut tx = runtime.write().await?;
    tx.lock_ratings().await?;
    tx.delete_seasons_before(Month::of(runtime.now()).previous())
        .await?;
    Ok(tx.commit().await?)
}
