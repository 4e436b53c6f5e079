//! Saying why: the turns that follow as an animation and in notation, and what they come to.

use super::audience::Audience;
use crate::{
    chat::{
        effects::{Content, Draft, Figure},
        words::{Words, ball, markup, side},
    },
    engine::{Line, Payoff},
    render::{self, Nameplate},
    rules::{ByColor, Game, Turn, record::TurnNumber},
};

/// A line that branches off a game, whose numbers it takes.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    pub line: &'a Line,
    pub game: &'a Game,
    /// How many of the game's turns come before it.
    pub after: usize,
    pub audience: Audience,
}

impl Branch<'_> {
    /// The animation under `lines`.
    pub fn draft(
        self,
        players: ByColor<Nameplate>,
        lines: impl IntoIterator<Item = String>,
    ) -> Draft {
        let (
            Audience {
                words,
                theme,
                flipped,
                ..
            },
            start,
        ) = (self.audience, self.line.start);
        let caption = |(number, turn): (TurnNumber, Turn)| {
            let count = turn.taken().len();
            (
                turn,
                say!(
                    words,
                    "line-caption",
                    number = number.to_string(),
                    turn = turn.to_string(),
                    count = count
                ),
            )
        };
        let animation = render::LineReplay {
            start,
            caption: payoff(self.line, words),
            opens_with_mistake: is_refutation(self.line),
            turns: self.turns().map(caption).collect(),
            players: players.clone(),
            theme,
            flipped,
        };
        // The words that describe a board describe where the animation starts.
        let mut draft = self.audience.draft(
            self.audience
                .scene(start, players, words.footer(start, None)),
            lines,
        );
        draft.file = draft.file.map(|board| Figure {
            alt: format!(
                "{} {}",
                say!(words, "alt-line", payoff = animation.caption.as_str()),
                board.alt
            ),
            content: Content::Line(Box::new(animation)),
        });
        draft
    }

    /// One paragraph, or for someone who does not see the animation a row for each turn, with the stones that it takes.
    pub fn notation(self) -> String {
        let Audience {
            words, text_board, ..
        } = self.audience;
        let turns = self
            .turns()
            .zip(self.line.positions())
            .map(|((number, turn), position)| {
                let (mover, notation) = (position.side_to_move(), markup::code(turn));
                if text_board {
                    format!(
                        "{} {number} {notation} ({})",
                        words.color(mover),
                        words.takes(turn.taken())
                    )
                } else {
                    format!("{}\u{a0}{number}\u{a0}{notation}", ball(mover))
                }
            });
        turns
            .collect::<Vec<_>>()
            .join(if text_board { "\n" } else { " " })
    }

    fn turns(self) -> impl Iterator<Item = (TurnNumber, Turn)> {
        (self.after..)
            .map(move |index| TurnNumber::of(self.game, index))
            .zip(self.line.turns.iter().copied())
    }
}

fn is_refutation(line: &Line) -> bool {
    line.side != line.start.side_to_move()
}

/// A sentence in plain text. Where a refutation wins nothing, it says what the bad turn has missed.
pub fn payoff(line: &Line, words: Words) -> String {
    let [winner, mover] = [line.side, line.start.side_to_move()]
        .map(|color| say!(words, "line-side", side = side(color)));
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
