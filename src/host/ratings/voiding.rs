//! Takes a game out of a pool. `replaying.rs` then leaves the ratings as if it had never been
//! played.

use super::{
    ranking::{rank_after_game, with_rivals},
    replaying::schedule_replay,
};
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
    let Some(game) = ledger_game(tx, id, server).await? else {
        return Ok(false);
    };
    tx.delete_from_ledger(&game).await?;
    rank_without(tx, &game, now).await?;
    tx.replay_after(&game).await?;
    schedule_replay(tx, now + LEASE).await?;
    Ok(true)
}

/// Whether the game counts in a server's pool, or with no server in the global one.
pub async fn counts_in(tx: &mut Session, id: MatchId, server: Option<ServerId>) -> Result<bool> {
    Ok(ledger_game(tx, id, server).await?.is_some())
}

async fn ledger_game(
    tx: &mut Session,
    id: MatchId,
    server: Option<ServerId>,
) -> Result<Option<LedgerGame>> {
    let in_each_pool = tx.ledger_games(id).await?;
    Ok(in_each_pool
        .into_iter()
        .find(|game| game.pool.server == server))
}

/// Ranks the void game's own players again, in each kept season that the game touched.
async fn rank_without(tx: &mut Session, void: &LedgerGame, now: Timestamp) -> Result<()> {
    let players = void.entries.map(|entry| entry.player);
    let this_month = Month::of(now);
    let last_month = this_month.previous();
    let ratings = ratings_without(tx, void, this_month).await?;
    if Month::of(void.played_at()) == last_month {
        rank_after_game(tx, &ratings, players, last_month).await?;
    }
    rank_after_game(tx, &ratings, players, this_month).await?;

    let without_games: Vec<_> = ratings
        .iter()
        .filter(|own| own.rating.tally.games() == 0)
        .map(PoolRating::member)
        .collect();
    Ok(tx.delete_ratings(&without_games).await?)
}

/// The ratings of the void game's players, by what is left of the ledger. An erased one has none.
async fn ratings_without(
    tx: &mut Session,
    void: &LedgerGame,
    month: Month,
) -> Result<Vec<PoolRating>> {
    let members = void.entries.map(|entry| (entry.player, void.pool));
    let stored = tx.pool_ratings(&members).await?;
    let latest = tx.latest_in_ledger(&members).await?;

    let mut ratings = Vec::new();
    for player in with_rivals(tx, &stored, month).await? {
        let own = player.own;
        let rating = Rating {
            tally: player.rivals.iter().map(|rival| rival.ever).sum(),
            // Ranking finds out whether the player has enough games left.
            established: false,
            ..*latest.get(&own.member()).unwrap_or(&own.rating)
        };
        ratings.push(PoolRating { rating, ..own });
    }
    Ok(ratings)
}
