//! One game of a round, and what it counts as.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    model::{
        AbortCause, MatchId, Notice, PlayerId, Points, Presence, Round, Transition,
        common::ColorName,
    },
    rules::{ByColor, Color, Termination, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub round: Round,
    /// The pair's number in the round, from 1. Both of its games have the same.
    pub board: usize,
    /// Which of the pair's games this is, from 1.
    pub leg: usize,
    pub players: ByColor<PlayerId>,
    /// White's first turn, if it was drawn by lot.
    pub opening: Option<Turn>,
    /// This is `None` until the game begins, and stays so if it is forfeited before that.
    pub game: Option<MatchId>,
    /// Whether that match is still being played.
    pub is_live: bool,
    pub result: Option<FixtureResult>,
}

impl Fixture {
    /// How long a game waits for a player who is in another fast game.
    pub const WAIT_FOR_BUSY_PLAYER: Duration = Duration::from_mins(5);

    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        self.players.find(|&seated| seated == player)
    }
}

/// It is stored as JSON, so a released name must keep its meaning.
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
        if let Some(loser) = ending.no_show().or_else(|| ending.aborted_by_player()) {
            return Self::WonByForfeit(!loser);
        }

        match ending.next.outcome {
            Some(outcome) if outcome.termination != Termination::Aborted => {
                outcome.winner.map_or(Self::Drawn, Self::Won)
            }
            _ => Self::Neither,
        }
    }
}

impl Transition {
    /// The side that let the time for its first turn run out. Nobody is to blame if the thread
    /// never opened.
    pub fn no_show(&self) -> Option<Color> {
        let was_shown = self
            .next
            .showings
            .iter()
            .all(|showing| showing.presence != Presence::AwaitingThread);
        let timed_out = self.notices.contains(&Notice::Aborted(AbortCause::Time));
        (was_shown && timed_out).then(|| self.next.side_to_move())
    }

    /// The side that aborted the game. Aborting a damaged game is nobody's fault.
    fn aborted_by_player(&self) -> Option<Color> {
        if self.next.is_damaged {
            return None;
        }
        self.notices.iter().find_map(|notice| match notice {
            Notice::Aborted(AbortCause::Player(color)) => Some(*color),
            _ => None,
        })
    }
}
