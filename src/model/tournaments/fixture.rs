//! One game of a round, and what it counts as.

use serde::{Deserialize, Serialize};

use super::Round;
use crate::{
    model::{
        AbortCause, MatchId, Notice, PlayerId, Points, Presence, Transition, common::ColorName,
    },
    rules::{ByColor, Color, Termination, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub round: Round,
    /// From 1. A pair's two games have the same.
    pub board: usize,
    /// From 1.
    pub leg: usize,
    pub players: ByColor<PlayerId>,
    /// White's first turn, if it was drawn by lot.
    pub opening: Option<Turn>,
    /// None until it begins, and for good if it is forfeited before.
    pub game: Option<MatchId>,
    /// Whether that match is still being played.
    pub is_live: bool,
    pub result: Option<FixtureResult>,
}

impl Fixture {
    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        self.players.find(|&seated| seated == player)
    }
}

/// It is stored as JSON, so a released name keeps its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FixtureResult {
    Won(#[serde(with = "ColorName")] Color),
    Drawn,
    WonByForfeit(#[serde(with = "ColorName")] Color),
    /// Nobody scores.
    Neither,
}

impl FixtureResult {
    pub fn points(self, color: Color) -> Points {
        match self {
            Self::Won(winner) | Self::WonByForfeit(winner) if winner == color => Points::WIN,
            Self::Drawn => Points::DRAW,
            _ => Points::ZERO,
        }
    }

    pub const fn was_played(self) -> bool {
        matches!(self, Self::Won(_) | Self::Drawn)
    }

    /// White's points, then Black's: `1–0`.
    pub fn score(self) -> String {
        format!(
            "{}–{}",
            self.points(Color::White),
            self.points(Color::Black)
        )
    }

    /// What the change that ends a game means for its tournament.
    pub fn of(ending: &Transition) -> Self {
        let called_off = ending.notices.iter().find_map(|notice| match notice {
            Notice::Aborted(AbortCause::Player(color)) if !ending.next.is_damaged => Some(*color),
            _ => None,
        });
        match (ending.no_show().or(called_off), ending.next.outcome) {
            (Some(loser), _) => Self::WonByForfeit(!loser),
            (None, Some(outcome)) if outcome.termination != Termination::Aborted => {
                outcome.winner.map_or(Self::Drawn, Self::Won)
            }
            _ => Self::Neither,
        }
    }
}

impl Transition {
    /// The side that let the time for its first turn run out. Nobody is to blame if the thread never opened.
    pub fn no_show(&self) -> Option<Color> {
        let was_shown = self
            .next
            .showings
            .iter()
            .all(|showing| showing.presence != Presence::AwaitingThread);
        (was_shown && self.notices.contains(&Notice::Aborted(AbortCause::Time)))
            .then(|| self.next.side_to_move())
    }
}
