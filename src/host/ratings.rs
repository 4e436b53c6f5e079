//! What a result does to ratings.

use super::Result;
use crate::{
    model::{GameResult, Match, Player, Rating, RatingChange, RatingPool, Timestamp},
    rules::{ByColor, Color, Termination},
    store::{LedgerEntry, PoolRating, Session},
};

pub(super) fn counts(state: &Match) -> bool {
    state.rated && state.both_have_moved() && state.outcome.is_some_and(|end| end.termination != Termination::Aborted)
}

/// Rates a finished game in the global pool, and in its server's if it has one. Returns the changes in the last.
pub(super) async fn settle(tx: &mut Session, state: &Match, now: Timestamp) -> Result<Option<ByColor<RatingChange>>> {
    // Read under their locks, as either may just have left the global leaderboard.
    let mut rated = Vec::new();
    for user in state.humans().filter_map(Player::user) {
        let Some(player) = tx.player(user, None).await? else { continue };
        rated.push((tx.ratings_of(player.id).await?, player));
    }
    let (Some(outcome), [white, black]) = (state.outcome, &rated[..]) else { return Ok(None) };
    let (rated, variant) = (ByColor { white, black }, state.game.start().variant());
    let (mut ratings, mut changes) = (Vec::new(), None);
    for server in [None].into_iter().chain(state.server.map(Some)) {
        let pool = RatingPool { server, variant };
        let before = ByColor::from_fn(|color| {
            rated[color].0.iter().find(|(own, _)| *own == pool).map_or(Rating::newcomer(now), |&(_, rating)| rating)
        });
        let result = |color| GameResult::of(color, outcome.winner);
        let after = ByColor::from_fn(|color| before[color].after_game(before[!color], result(color), now));
        for color in Color::ALL {
            let (player, opponent) = (&rated[color].1, rated[!color].1.id);
            let listed = server.is_some() || player.is_listed_globally();
            let mut own = PoolRating { player: player.id, pool, rating: after[color], listed };
            let entry = LedgerEntry {
                game: state.id,
                opponent,
                result: result(color),
                before: before[color].value,
                after: own,
            };
            tx.append_to_ledger(entry).await?;
            if !own.rating.established && own.rating.tally.games() >= RatingPool::GAMES_TO_ESTABLISH {
                own.rating.established = tx.count_opponents(player.id, pool).await? >= pool.opponents_to_establish();
            }
            ratings.push(own);
        }
        changes =
            Some(ByColor::from_fn(|color| RatingChange { before: before[color].value, after: after[color].value }));
    }
    tx.save_ratings(&ratings).await?;
    Ok(changes)
}
