//! What a game's result does to ratings.

use super::ranking::rank;
use crate::{
    host::runtime::Result,
    model::{GameResult, Match, Month, Rating, RatingChange, RatingPool, Timestamp},
    rules::{ByColor, Color, Termination},
    store::{LedgerEntry, PoolRating, RatedSide, Session},
};

/// Rates a finished game, if it counts: in the global pool, and in its server's if it has one.
/// Notes in `state` the changes to show, which are the server's if there are both. Returns the
/// sides that the game has put on the global leaderboard.
pub async fn settle(tx: &mut Session, state: &mut Match, now: Timestamp) -> Result<Vec<Color>> {
    let Some(outcome) = state.outcome else {
        return Ok(Vec::new());
    };
    if !state.rated || !state.both_have_moved() || outcome.termination == Termination::Aborted {
        return Ok(Vec::new());
    }
    let Some(sides) = read_sides(tx, state, now).await? else {
        return Ok(Vec::new());
    };
    let players = Color::ALL.map(|color| sides[color].player.id);
    let pools = pools_of(state);
    let members: Vec<_> = pools
        .iter()
        .flat_map(|&pool| players.map(|player| (player, pool)))
        .collect();

    tx.lock_ratings().await?;
    let stored = tx.pool_ratings(&members).await?;
    let mut ledger = Vec::new();
    let mut ratings = Vec::new();
    for pool in pools {
        let before = ByColor::from_fn(|color| {
            let member = (sides[color].player.id, pool);
            let found = stored.iter().find(|own| own.member() == member);
            found.map_or(Rating::newcomer(now), |own| own.rating)
        });
        let entries = rate(&sides, before, outcome.winner, now);
        ledger.push((pool, [entries.white, entries.black]));
        ratings.extend(Color::ALL.map(|color| PoolRating {
            player: entries[color].player,
            pool,
            rating: entries[color].after,
            listed: is_listed(&sides[color], pool),
        }));
        state.rating_changes = Some(ByColor::from_fn(|color| RatingChange {
            before: entries[color].before,
            after: entries[color].after.value,
        }));
    }
    tx.append_to_ledger(state.id, &ledger).await?;
    let ranked = rank(tx, &ratings, Some(Month::of(now))).await?;

    // The first two ratings are White's and Black's in the global pool.
    let mut newly_listed = Vec::new();
    for (color, (before, after)) in Color::ALL.into_iter().zip(ratings.iter().zip(&ranked)) {
        if after.is_shown() && !before.is_shown() {
            newly_listed.push(color);
        }
    }
    Ok(newly_listed)
}

/// The global pool, and then the server's if the game has one.
fn pools_of(state: &Match) -> Vec<RatingPool> {
    let variant = state.game.start().variant();
    let mut pools = vec![RatingPool {
        server: None,
        variant,
    }];
    if state.server.is_some() {
        pools.push(RatingPool {
            server: state.server,
            variant,
        });
    }
    pools
}

fn rate(
    sides: &ByColor<RatedSide>,
    before: ByColor<Rating>,
    winner: Option<Color>,
    now: Timestamp,
) -> ByColor<LedgerEntry> {
    ByColor::from_fn(|color| {
        let side = &sides[color];
        let own = before[color];
        let result = GameResult::of(color, winner);
        let after = own.after_game(before[!color], result, now);
        LedgerEntry {
            player: side.player.id,
            result,
            is_withheld: side.is_withheld,
            before: own.value,
            after: after.without_withheld_gain(own, side.is_withheld),
        }
    })
}

const fn is_listed(side: &RatedSide, pool: RatingPool) -> bool {
    match pool.server {
        Some(_) => !side.is_banned,
        None => side.player.is_listed_globally(),
    }
}

/// The players are read again under their locks, as they may just have left a leaderboard. Returns
/// none if either has been erased.
async fn read_sides(
    tx: &mut Session,
    state: &Match,
    now: Timestamp,
) -> Result<Option<ByColor<RatedSide>>> {
    let (Some(white), Some(black)) = (state.seats.white.user(), state.seats.black.user()) else {
        return Ok(None);
    };
    Ok(tx
        .rated_sides(ByColor { white, black }, state.server, now)
        .await?)
}
