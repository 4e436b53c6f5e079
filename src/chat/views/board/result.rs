//! Names a game's winner.

use crate::{
    chat::words::Words,
    model::Match,
    rules::{Color, Outcome, Role, Termination},
};

pub fn verdict(state: &Match, outcome: Outcome, forfeiter: Option<Color>, words: Words) -> String {
    let position = state.game.position();
    let Some(winner) = forfeiter.map(|loser| !loser).or(outcome.winner) else {
        return format!("**{}**", words.ending_in(position, outcome));
    };

    let cause = match (outcome.termination, position.role()) {
        _ if forfeiter.is_some() => "forfeit",
        (Termination::Blocked, Some(Role::Giver)) => "nothing-to-give",
        (Termination::Blocked, Some(Role::Taker)) => "nothing-to-take",
        (Termination::Blocked, None) => "blocked",
        (Termination::Resignation, _) => "resignation",
        (Termination::Timeout, _) => "timeout",
        _ => "captured",
    };
    say!(
        words,
        "verdict",
        cause = cause,
        winner = words.bold_name(&state.seats[winner]),
        loser = words.bold_name(&state.seats[!winner])
    )
}
