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
/// This is well within the number of values that either database binds to one statement.
const RATINGS_PER_STATEMENT: usize = 500;

/// A rating, with the opponents that decide its rank.
pub(super) struct RatingWithRivals {
    pub own: PoolRating,
    pub rivals: Vec<Rival>,
}

pub(super) async fn with_rivals(
    tx: &mut Session,
    ratings: &[PoolRating],
    month: Month,
) -> Result<Vec<RatingWithRivals>> {
    let members: Vec<_> = ratings.iter().map(PoolRating::member).collect();
    let mut rivals = tx.rivals(&members, month).await?;
    let join = |&own: &PoolRating| RatingWithRivals {
        own,
        rivals: rivals.remove(&own.member()).unwrap_or_default(),
    };
    Ok(ratings.iter().map(join).collect())
}

/// Stores the ratings with their ranks. `tx` must hold the ratings' lock.
pub(super) async fn rank_by_rating(
    tx: &mut Session,
    players: &mut [RatingWithRivals],
) -> Result<()> {
    let mut in_need_of_steps = Vec::new();
    for RatingWithRivals { own, rivals } in &mut *players {
        if has_played_enough(*own, rivals) {
            own.rating.established = true;
        }
        if RankKey::needs_steps(own.rating, rivals) {
            in_need_of_steps.push(own.member());
        }
    }
    let mut steps = tx.rating_steps(&in_need_of_steps).await?;

    let mut ranked = Vec::new();
    for RatingWithRivals { own, rivals } in &*players {
        let steps = steps.remove(&own.member()).unwrap_or_default();
        ranked.push((*own, RankKey::of(own.rating, rivals, &steps)));
    }
    Ok(tx.save_ratings(&ranked).await?)
}

async fn rank_by_points(
    tx: &mut Session,
    players: &[RatingWithRivals],
    month: Month,
) -> Result<()> {
    let scores: Vec<_> = players
        .iter()
        .map(|player| (player.own, SeasonScore::of(&player.rivals)))
        .collect();
    Ok(tx.save_season_scores(month, &scores).await?)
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

/// Stores and ranks the `ratings` of a pair whose game has just entered the ledger or left it, and
/// ranks any third player whom that moves. `tx` must hold the ratings' lock.
pub(super) async fn rank_after_game(
    tx: &mut Session,
    ratings: &[PoolRating],
    [first, second]: [PlayerId; 2],
    month: Month,
) -> Result<()> {
    let mut players = with_rivals(tx, ratings, month).await?;
    let mut thirds = Vec::new();
    for RatingWithRivals { own, rivals } in &players {
        let opponent = if own.player == first { second } else { first };
        if let Some(third) = Rival::affected_by_game_against(rivals, opponent)
            && !thirds.contains(&(third, own.pool))
        {
            thirds.push((third, own.pool));
        }
    }
    let thirds = tx.pool_ratings(&thirds).await?;
    players.extend(with_rivals(tx, &thirds, month).await?);

    rank_by_rating(tx, &mut players).await?;
    rank_by_points(tx, &players, month).await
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
    let mut ratings = tx.pool_ratings_of(player).await?;
    ratings.retain(|own| own.pool.server == server && own.listed != listed);
    for own in &mut ratings {
        own.listed = listed;
    }
    rank_in_both_seasons(tx, &ratings, now).await
}

async fn rank_in_both_seasons(
    tx: &mut Session,
    ratings: &[PoolRating],
    now: Timestamp,
) -> Result<()> {
    let this_month = Month::of(now);
    let last_month = this_month.previous();
    let players = with_rivals(tx, ratings, last_month).await?;
    rank_by_points(tx, &players, last_month).await?;

    let mut players = with_rivals(tx, ratings, this_month).await?;
    rank_by_rating(tx, &mut players).await?;
    rank_by_points(tx, &players, this_month).await
}

/// The job that an upgrade leaves: it ranks everyone anew, a batch at a time.
pub async fn rank_players_after(runtime: &Runtime, last: PlayerId) -> Result<()> {
    let mut tx = runtime.write().await?;
    let now = runtime.now();
    tx.lock_ratings().await?;
    let batch = tx.ratings_after(last, PLAYERS_PER_BATCH).await?;
    for ratings in batch.chunks(RATINGS_PER_STATEMENT) {
        rank_in_both_seasons(&mut tx, ratings, now).await?;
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
    let last_month = Month::of(runtime.now()).previous();
    Ok(runtime.store.delete_seasons_before(last_month).await?)
}
