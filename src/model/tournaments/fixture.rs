//! One game of a round, and what it counts as.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    model::{
        AbortCause, EventLabel, Match, MatchId, Notice, PlayerId, Points, Presence, Round,
        Timestamp, Transition, common::ColorName,
    },
    rules::{ByColor, Color, Turn},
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
    pub claim: Option<Claim>,
}

/// The first to move did not turn up, and the other side gets the point only if it does. It is stored
/// as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    #[serde(with = "ColorName")]
    pub color: Color,
    /// The player must have been seen after this time, at which the game began.
    pub since: Timestamp,
    pub until: Timestamp,
}

impl Fixture {
    /// How long a game waits for a player who is in another fast game.
    pub const WAIT_FOR_BUSY_PLAYER: Duration = Duration::from_mins(5);

    pub fn open_claim(&self) -> Option<Claim> {
        if self.result.is_none() {
            self.claim
        } else {
            None
        }
    }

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
}

/// What the change that ends a game means for its tournament.
pub struct FixtureEnding {
    /// This is `None` if there is a claim instead.
    pub result: Option<FixtureResult>,
    pub claim: Option<Claim>,
    pub no_show: Option<PlayerId>,
    /// Those who made a turn.
    pub movers: Vec<PlayerId>,
}

impl FixtureEnding {
    pub fn of(ending: &Transition) -> Self {
        let state = &ending.next;
        let player_of = |color: Color| Some(state.seats[color].player()?.id);
        let no_show = ending.no_show();
        let claim = no_show
            .filter(|&absent| !state.has_moved(!absent))
            .map(|absent| Claim {
                color: !absent,
                since: state.started_at,
                until: ending.at + EventLabel::time_to_appear(state.clock.control),
            });

        let result = match (
            no_show.or_else(|| ending.aborted_by_player()),
            state.outcome,
        ) {
            (Some(loser), _) => FixtureResult::WonByForfeit(!loser),
            (None, Some(outcome)) if state.has_result() => outcome
                .winner
                .map_or(FixtureResult::Drawn, FixtureResult::Won),
            (None, _) => FixtureResult::Neither,
        };
        let movers = Color::ALL
            .into_iter()
            .filter(|&color| state.has_moved(color));
        Self {
            result: claim.is_none().then_some(result),
            claim,
            no_show: no_show.and_then(player_of),
            movers: movers.filter_map(player_of).collect(),
        }
    }
}

impl Match {
    /// The side that let the time for its first turn run out, if the notice tells of that. Nobody
    /// is to blame if the game had no place.
    pub fn no_show(&self, notice: Notice) -> Option<Color> {
        let mut showings = self.showings.iter();
        let was_shown = showings.all(|showing| showing.presence == Presence::Public);
        (was_shown && notice == Notice::Aborted(AbortCause::Time)).then(|| self.side_to_move())
    }
}

impl Transition {
    pub fn no_show(&self) -> Option<Color> {
        self.notices
            .iter()
            .find_map(|&notice| self.next.no_show(notice))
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
