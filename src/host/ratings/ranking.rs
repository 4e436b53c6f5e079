//! Keeps each player's place on the leaderboards in step with the ledger. Whoever passes `tx` has locked the ratings.

use crate::{
    host::{Result, runtime::Shared},
    model::{
        Appointment, Job, Month, PlayerId, RankKey, RatingPool, Rival, SeasonScore, ServerId,
        ShardKey, Timestamp,
    },
    store::{PoolRating, Session},
};

/// Few enough that no turn waits long for them.
const PLAYERS_PER_BATCH: i64 = 50;

/// Stores the rating with its place, and the month's score. Returns the player's rivals.
pub async fn rank(tx: &mut Session, own: PoolRating, month: Month) -> Result<Vec<Rival>> {
    let rivals = tx.rivals(own.player, own.pool, month).await?;
    rank_by_rating(tx, own, &rivals).await?;
    tx.save_season_score(own, month, SeasonScore::of(&rivals))
        .await?;
    Ok(rivals)
}

pub async fn rank_by_rating(tx: &mut Session, mut own: PoolRating, rivals: &[Rival]) -> Result<()> {
    own.rating.established |= establishes(own.pool, own.rating.tally.games(), rivals);
    let mut steps = Vec::new();
    if RankKey::needs_steps(own.rating, rivals) {
        steps = tx.rating_steps(own.player, own.pool).await?;
    }
    Ok(tx
        .save_rating(own, RankKey::of(own.rating, rivals, &steps))
        .await?)
}

/// The erased are no opponents here, as one person could be many of those.
fn establishes(pool: RatingPool, games: i64, rivals: &[Rival]) -> bool {
    let mut opponents: Vec<_> = rivals
        .iter()
        .filter(|rival| !rival.is_erased)
        .map(|rival| rival.id)
        .collect();
    opponents.sort_unstable();
    opponents.dedup();
    games >= RatingPool::GAMES_TO_ESTABLISH && opponents.len() >= pool.opponents_to_establish()
}

/// For a game against `opponent` that has just entered the ledger, or left it.
pub async fn after_game(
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

/// Puts the player on a server's leaderboards, or on the global ones, or takes them off.
pub async fn list(
    tx: &mut Session,
    player: PlayerId,
    server: Option<ServerId>,
    listed: bool,
    now: Timestamp,
) -> Result<()> {
    for own in tx.pool_ratings_of(player).await? {
        if own.pool.server == server && own.listed != listed {
            rank_in_both_seasons(tx, PoolRating { listed, ..own }, now).await?;
        }
    }
    Ok(())
}

async fn rank_in_both_seasons(tx: &mut Session, own: PoolRating, now: Timestamp) -> Result<()> {
    let last_month = Month::of(now).previous();
    let rivals = tx.rivals(own.player, own.pool, last_month).await?;
    tx.save_season_score(own, last_month, SeasonScore::of(&rivals))
        .await?;
    rank(tx, own, Month::of(now)).await.map(drop)
}

/// The job that an upgrade leaves: it ranks everyone anew, a batch at a time.
pub async fn rank_players_after(host: &Shared, last: PlayerId) -> Result<()> {
    let (mut tx, now) = (host.store.write().await?, host.now());
    tx.lock_ratings().await?;
    let ratings = tx.ratings_after(last, PLAYERS_PER_BATCH).await?;
    for &own in &ratings {
        rank_in_both_seasons(&mut tx, own, now).await?;
    }
    match ratings.last().map(|own| Job::RankAfter(own.player)) {
        Some(job) => {
            tx.schedule(Appointment {
                job,
                due_at: now,
                shard: ShardKey::of(None),
                server: None,
            })
            .await?;
        }
        None => tx.cancel_job(Job::RankAfter(last)).await?,
    }
    Ok(tx.commit().await?)
}
