//! Shows a line that the engine found: as an animation, in notation, and as what it gains.

use super::audience::Audience;
use crate::{
    chat::{
        effects::{Content, Draft},
        words::{Words, markup, side, stone_emoji},
    },
    engine::{Line, Payoff},
    render::{LineReplay, Nameplate},
    rules::{ByColor, Game, Turn, record::TurnNumber},
};

/// A line that branches off a game, and goes on with the game's turn numbers.
#[derive(Clone, Copy)]
pub struct LineView<'a> {
    pub line: &'a Line,
    pub game: &'a Game,
    /// How many of the game's turns come before it.
    pub after: usize,
    pub audience: Audience,
}

impl LineView<'_> {
    /// A message of these lines, with the animation as its picture.
    pub fn draft(
        self,
        players: ByColor<Nameplate>,
        lines: impl IntoIterator<Item = String>,
    ) -> Draft {
        let audience = self.audience;
        let words = audience.words;
        let start = self.line.start;
        let animation = self.animation(players.clone());

        // The alt text and the board in words describe the position where the animation starts.
        let scene = audience.scene(start, players, words.footer(start, None));
        let mut draft = audience.draft(scene, lines);
        if let Some(figure) = &mut draft.file {
            let summary = say!(words, "alt-line", payoff = animation.caption.as_str());
            let turns: Vec<_> = self
                .turns()
                .map(|(number, turn)| format!("{number} {turn}"))
                .collect();
            figure.alt = format!("{summary} {} {}", figure.alt, turns.join(" "));
            figure.content = Content::Line(Box::new(animation));
        }
        draft
    }

    fn animation(self, players: ByColor<Nameplate>) -> LineReplay {
        let words = self.audience.words;
        let mut turns = Vec::new();
        for (number, turn) in self.turns() {
            let caption = say!(
                words,
                "line-caption",
                number = number.to_string(),
                count = turn.taken().len()
            );
            turns.push((turn, caption));
        }

        LineReplay {
            start: self.line.start,
            caption: payoff(self.line, words),
            opens_with_mistake: is_refutation(self.line),
            turns,
            players,
            theme: self.audience.theme,
            flipped: self.audience.flipped,
        }
    }

    /// The turns as one paragraph, or nothing for those who play by eye. Someone who cannot see the
    /// animation gets a row for each turn instead, with the stones that it takes.
    pub fn notation(self) -> String {
        if !self.audience.uses_notation() {
            return String::new();
        }
        let words = self.audience.words;
        let text_board = self.audience.text_board;

        let mut turns = Vec::new();
        for ((number, turn), position) in self.turns().zip(self.line.positions()) {
            let mover = position.side_to_move();
            let notation = markup::code(turn);
            if text_board {
                let takes = words.takes(turn.taken());
                turns.push(format!(
                    "{} {number} {notation} ({takes})",
                    words.color(mover)
                ));
            } else {
                // No-break spaces keep each turn on one row.
                turns.push(format!(
                    "{}\u{a0}{number}\u{a0}{notation}",
                    stone_emoji(mover)
                ));
            }
        }
        turns.join(if text_board { "\n" } else { " " })
    }

    fn turns(self) -> impl Iterator<Item = (TurnNumber, Turn)> {
        (self.after..)
            .map(move |index| TurnNumber::of(self.game, index))
            .zip(self.line.turns.iter().copied())
    }
}

/// Whether the line opens with a bad turn, and shows how that is punished.
fn is_refutation(line: &Line) -> bool {
    line.side != line.start.side_to_move()
}

/// What the line gains, as a sentence in plain text. Where a refutation wins nothing, it says what
/// the bad turn has missed.
pub fn payoff(line: &Line, words: Words) -> String {
    let winner = say!(words, "line-side", side = side(line.side));
    let mover = say!(words, "line-side", side = side(line.start.side_to_move()));
    match (line.payoff, is_refutation(line)) {
        (Payoff::WinsGame, _) => say!(words, "payoff-wins-game", player = winner),
        (Payoff::ForcesWin, _) => say!(words, "payoff-forces-win", player = winner),
        (Payoff::WinsStones(count), _) => {
            say!(words, "payoff-wins-stones", player = winner, count = count)
        }
        (Payoff::HoldsDraw, _) => say!(words, "payoff-holds-draw", player = winner),
        (Payoff::AvoidsDefeat, false) => say!(words, "payoff-avoids-defeat", player = mover),
        (Payoff::AvoidsDefeat, true) => say!(words, "payoff-misses-win", player = mover),
        (Payoff::SavesStones(count), false) => {
            say!(words, "payoff-saves-stones", player = mover, count = count)
        }
        (Payoff::SavesStones(count), true) => {
            say!(words, "payoff-misses-stones", player = mover, count = count)
        }
        (Payoff::Improves, false) => say!(words, "payoff-improves", player = mover),
        (Payoff::Improves, true) => say!(words, "payoff-worsens", player = mover),
        (Payoff::DelaysDefeat, false) => say!(words, "payoff-delays-defeat", player = mover),
        (Payoff::DelaysDefeat, true) => say!(words, "payoff-delays-win", player = mover),
    }
}
