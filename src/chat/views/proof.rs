//! What the engine has proved, in words.

use crate::{
    chat::words::{Words, markup, side},
    engine::{GameProof, Proved},
    rules::{Game, record::TurnNumber},
};

/// The mark beside everything that is proved, and nothing else.
pub const MARK: &str = "✓";

/// The selector by which Fluent messages tell the results apart.
const fn winner(proved: Proved) -> &'static str {
    match proved {
        Proved::WinFor(color) => side(color),
        Proved::Draw => "nobody",
    }
}

/// The proved result of the position after a recommended turn.
pub fn after_the_turn(proved: Proved, words: Words) -> String {
    let text = say!(words, "proved-after-hint", winner = winner(proved));
    format!("{MARK} {text}")
}

/// Names the turn that made a proved draw a proved loss, if there was one.
pub fn lost_draw(proof: GameProof, game: &Game, words: Words) -> Option<String> {
    let index = proof.lost_draw?;
    let played = game.turns().get(index)?;
    let loser = game.positions()[index].side_to_move();
    let text = say!(
        words,
        "proved-lost-draw",
        turn = TurnNumber::of(game, index).to_string(),
        played = markup::code(played),
        side = side(loser)
    );
    Some(format!("{MARK} {text}"))
}

/// Says since which turn the result has been settled, unless `lost_draw` tells that already.
pub fn settled(proof: GameProof, game: &Game, words: Words) -> Option<String> {
    let proved = proof.result?;
    let is_only_just_settled = proof.since >= game.turns().len();
    let follows_lost_draw = proof
        .lost_draw
        .is_some_and(|index| index + 1 == proof.since);
    if is_only_just_settled || follows_lost_draw {
        return None;
    }

    let turn = TurnNumber::of(game, proof.since).to_string();
    let text = say!(words, "proved-since", turn = turn, winner = winner(proved));
    Some(format!("{MARK} {text}"))
}
