//! What a game's result does to ratings.

use super::ranking::rank_after_game;
use crate::{
    host::runtime::Result,
    model::{GameResult, Match, Month, Player, Rating, RatingChange, RatingPool, Timestamp},
    rules::{ByColor, Color, Termination},
    store::{LedgerEntry, PoolRating, Session},
};

/// One player of a game that is being rated.
struct RatedSide {
    player: Player,
    result: GameResult,
    /// The player was banned from the game's server while the game went on.
    is_banned: bool,
    /// The opponent is a newcomer only by having erased themselves, so nothing can be gained from
    /// them.
    is_withheld: bool,
}

/// Rates a finished game, if it counts: in the global pool, and in its server's if it has one.
/// Notes in `state` the changes to show, which are the server's if there are both.
pub async fn settle(tx: &mut Session, state: &mut Match, now: Timestamp) -> Result<()> {
    let Some(outcome) = state.outcome else {
        return Ok(());
    };
    if !state.rated || !state.both_have_moved() || outcome.termination == Termination::Aborted {
        return Ok(());
    }
    let Some(white) = read_side(tx, state, Color::White, outcome.winner, now).await? else {
        return Ok(());
    };
    let Some(black) = read_side(tx, state, Color::Black, outcome.winner, now).await? else {
        return Ok(());
    };
    let sides = ByColor { white, black };

    tx.lock_ratings().await?;
    let variant = state.game.start().variant();
    let global = RatingPool {
        server: None,
        variant,
    };
    let mut changes = rate_in(tx, global, state, &sides, now).await?;
    if state.server.is_some() {
        let own_server = RatingPool {
            server: state.server,
            variant,
        };
        changes = rate_in(tx, own_server, state, &sides, now).await?;
    }
    state.rating_changes = Some(changes);
    Ok(())
}

async fn rate_in(
    tx: &mut Session,
    pool: RatingPool,
    state: &Match,
    sides: &ByColor<RatedSide>,
    now: Timestamp,
) -> Result<ByColor<RatingChange>> {
    let before = ByColor {
        white: present_rating(tx, &sides.white.player, pool, now).await?,
        black: present_rating(tx, &sides.black.player, pool, now).await?,
    };
    let entries = ByColor::from_fn(|color| {
        let side = &sides[color];
        let own = before[color];
        let after = own.after_game(before[!color], side.result, now);
        LedgerEntry {
            player: side.player.id,
            result: side.result,
            is_withheld: side.is_withheld,
            before: own.value,
            after: after.without_withheld_gain(own, side.is_withheld),
        }
    });
    tx.append_to_ledger(state.id, pool, [entries.white, entries.black])
        .await?;

    for color in Color::ALL {
        let side = &sides[color];
        let listed = match pool.server {
            Some(_) => !side.is_banned,
            None => side.player.is_listed_globally(),
        };
        let own = PoolRating {
            player: side.player.id,
            pool,
            rating: entries[color].after,
            listed,
        };
        rank_after_game(tx, own, sides[!color].player.id, Month::of(now)).await?;
    }
    Ok(ByColor::from_fn(|color| RatingChange {
        before: entries[color].before,
        after: entries[color].after.value,
    }))
}

async fn present_rating(
    tx: &mut Session,
    player: &Player,
    pool: RatingPool,
    now: Timestamp,
) -> Result<Rating> {
    match tx.pool_rating(player.id, pool).await? {
        Some(stored) => Ok(stored.rating),
        None => Ok(Rating::newcomer(now)),
    }
}

/// The player is read again under their lock, as they may just have left a leaderboard. Returns
/// none if either player has been erased.
async fn read_side(
    tx: &mut Session,
    state: &Match,
    color: Color,
    winner: Option<Color>,
    now: Timestamp,
) -> Result<Option<RatedSide>> {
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
    Ok(Some(RatedSide {
        player,
        result: GameResult::of(color, winner),
        is_banned,
        is_withheld,
    }))
}
