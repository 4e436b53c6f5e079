//! Takes a game out of a pool. `replaying.rs` then leaves the ratings as if it had never been
//! played.

use super::{ranking::rank, replaying::schedule_replay};
use crate::{
    host::runtime::Result,
    model::{LEASE, MatchId, Month, Rating, ServerId, Timestamp},
    store::{LedgerGame, PoolRating, Session},
};

/// Voids the game in a server's pool, or with no server in the global one. Returns whether it
/// counted there.
///
/// Tallies and points change at once, and the later games are left to a job. Any number of voids,
/// in one transaction or in many, share that one pass over the ledger.
pub async fn void(
    tx: &mut Session,
    id: MatchId,
    server: Option<ServerId>,
    now: Timestamp,
) -> Result<bool> {
    tx.lock_ratings().await?;
    let mut in_each_pool = tx.ledger_games(id).await?.into_iter();
    let Some(game) = in_each_pool.find(|game| game.pool.server == server) else {
        return Ok(false);
    };
    tx.delete_from_ledger(&game).await?;
    rank_without(tx, &game).await?;
    tx.replay_after(&game).await?;
    schedule_replay(tx, now + LEASE).await?;
    Ok(true)
}

/// Ranks the void game's own players by what is left of the ledger. An erased one has no rating.
async fn rank_without(tx: &mut Session, void: &LedgerGame) -> Result<()> {
    let members = void.entries.map(|entry| (entry.player, void.pool));
    let latest = tx.latest_in_ledger(&members).await?;
    let mut ratings = tx.pool_ratings(&members).await?;
    for own in &mut ratings {
        own.rating = Rating {
            tally: own.rating.tally,
            opponents: own.rating.opponents,
            ..*latest.get(&own.member()).unwrap_or(&own.rating)
        };
    }

    let mut ranked = rank(tx, &ratings, Some(Month::of(void.played_at()))).await?;
    ranked.retain(|own| own.rating.tally.games() == 0);
    let without_games: Vec<_> = ranked.iter().map(PoolRating::member).collect();
    Ok(tx.delete_ratings(&without_games).await?)
}
