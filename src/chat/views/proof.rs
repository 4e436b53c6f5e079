//! What is proved, in words.

use crate::{
    chat::words::{Words, markup, side},
    engine::{GameProof, Proved},
    rules::{Game, record::TurnNumber},
};

/// Stands by whatever is proved, and by nothing else.
pub const MARK: &str = "✓";

const fn winner(proved: Proved) -> &'static str {
    match proved {
        Proved::WinFor(color) => side(color),
        Proved::Draw => "nobody",
    }
}

/// Of the position after a recommended turn.
pub fn after_the_turn(proved: Proved, words: Words) -> String {
    format!(
        "{MARK} {}",
        say!(words, "proved-after-hint", winner = winner(proved))
    )
}

pub fn lost_draw(trace: GameProof, game: &Game, words: Words) -> Option<String> {
    let index = trace.lost_draw?;
    let (turn, played) = (
        TurnNumber::of(game, index).to_string(),
        markup::code(game.turns().get(index)?),
    );
    let loser = side(game.positions()[index].side_to_move());
    Some(format!(
        "{MARK} {}",
        say!(
            words,
            "proved-lost-draw",
            turn = turn,
            played = played,
            side = loser
        )
    ))
}

/// For how long the result has been settled, unless the lost draw tells that.
pub fn settled(trace: GameProof, game: &Game, words: Words) -> Option<String> {
    let is_news = trace.since < game.turns().len()
        && trace.lost_draw.is_none_or(|index| index + 1 != trace.since);
    let proved = trace.result.filter(|_| is_news)?;
    let turn = TurnNumber::of(game, trace.since).to_string();
    Some(format!(
        "{MARK} {}",
        say!(words, "proved-since", turn = turn, winner = winner(proved))
    ))
}
