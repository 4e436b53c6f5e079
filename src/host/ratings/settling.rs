//! What a result does to ratings.

use super::ranking;
use crate::{
    host::Result,
    model::{GameResult, Match, Month, Player, Rating, RatingChange, RatingPool, Timestamp},
    rules::{ByColor, Color, Termination},
    store::{LedgerEntry, PoolRating, Session},
};

pub fn counts(state: &Match) -> bool {
    state.rated
        && state.both_have_moved()
        && state
            .outcome
            .is_some_and(|end| end.termination != Termination::Aborted)
}

/// Rates a finished game in the global pool, and in its server's if it has one. Returns the changes in the last.
pub async fn settle(
    tx: &mut Session,
    state: &Match,
    now: Timestamp,
) -> Result<Option<ByColor<RatingChange>>> {
    let (Some(outcome), Some(white), Some(black)) = (
        state.outcome,
        side(tx, state, Color::White, now).await?,
        side(tx, state, Color::Black, now).await?,
    ) else {
        return Ok(None);
    };
    let (sides, variant, mut changes) = ([white, black], state.game.start().variant(), None);
    tx.lock_ratings().await?;
    for server in [None].into_iter().chain(state.server.map(Some)) {
        let (pool, mut before) = (RatingPool { server, variant }, [Rating::newcomer(now); 2]);
        for (side, before) in std::iter::zip(&sides, &mut before) {
            *before = tx
                .pool_rating(side.player.id, pool)
                .await?
                .map_or(*before, |own| own.rating);
        }
        let entries = [0, 1].map(|index| {
            let (
                Side {
                    player,
                    color,
                    is_withheld,
                    ..
                },
                own,
            ) = (&sides[index], before[index]);
            let result = GameResult::of(*color, outcome.winner);
            let after = own
                .after_game(before[1 - index], result, now)
                .unless_gained_on(own, *is_withheld);
            LedgerEntry {
                player: player.id,
                result,
                is_withheld: *is_withheld,
                before: own.value,
                after,
            }
        });
        tx.append_to_ledger(state.id, pool, entries).await?;
        for (
            index,
            Side {
                player, is_banned, ..
            },
        ) in sides.iter().enumerate()
        {
            let listed = if server.is_some() {
                !is_banned
            } else {
                player.is_listed_globally()
            };
            let own = PoolRating {
                player: player.id,
                pool,
                rating: entries[index].after,
                listed,
            };
            ranking::after_game(tx, own, entries[1 - index].player, Month::of(now)).await?;
        }
        let [white, black] = entries.map(|entry| RatingChange {
            before: entry.before,
            after: entry.after.value,
        });
        changes = Some(ByColor { white, black });
    }
    Ok(changes)
}

struct Side {
    player: Player,
    color: Color,
    /// From the game's server, while it went on.
    is_banned: bool,
    /// The opponent is a newcomer only by having erased themselves, so nothing can be gained from them.
    is_withheld: bool,
}

/// Read under the player's lock, as they may just have left a leaderboard.
async fn side(
    tx: &mut Session,
    state: &Match,
    color: Color,
    now: Timestamp,
) -> Result<Option<Side>> {
    let (Some(user), Some(opponent)) = (state.seats[color].user(), state.seats[!color].user())
    else {
        return Ok(None);
    };
    let Some(player) = tx.player(user, None).await? else {
        return Ok(None);
    };
    let is_banned = match state.server {
        Some(server) => tx.is_banned(server, user).await?,
        None => false,
    };
    let is_withheld = tx.met_before_erasure(opponent, player.id, now).await?;
    Ok(Some(Side {
        player,
        color,
        is_banned,
        is_withheld,
    }))
}
