//! The result of applying an action to a match.

use super::{AbortCause, Match, Notice, Premoves, ShowingNumber};
use crate::{
    model::Timestamp,
    rules::{Color, Outcome, Termination},
};

/// The next state of a match, and what the players are to be told of the change.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub next: Match,
    pub notices: Vec<Notice>,
    /// If this is set, the notices are for that showing alone.
    pub only_at: Option<ShowingNumber>,
    /// When the action arrived.
    pub at: Timestamp,
}

impl Transition {
    pub(super) const fn new(next: Match, at: Timestamp) -> Self {
        Self {
            next,
            notices: Vec::new(),
            only_at: None,
            at,
        }
    }

    /// The transition that announces a new match.
    pub fn start(state: Match) -> Self {
        let at = state.started_at;
        let mut start = Self::new(state, at);
        start.tell(Notice::Started);
        start.await_board();
        start
    }

    /// A notice about a match that stays as it is.
    pub fn telling(state: Match, notice: Notice, at: Timestamp) -> Self {
        Self {
            notices: vec![notice],
            ..Self::new(state, at)
        }
    }

    pub(super) fn end(&mut self, winner: Option<Color>, termination: Termination) {
        self.next.outcome = Some(Outcome {
            winner,
            termination,
        });
        self.tell(Notice::Ended);
    }

    pub(super) fn forfeit(&mut self, loser: Color) {
        self.next.outcome = Some(Outcome {
            winner: Some(!loser),
            termination: Termination::Resignation,
        });
        self.tell(Notice::Forfeited(loser));
    }

    pub(super) fn abort(&mut self, cause: AbortCause) {
        self.next.outcome = Some(Outcome {
            winner: None,
            termination: Termination::Aborted,
        });
        self.tell(Notice::Aborted(cause));
    }

    /// Adds a notice for the place in which `color` is pinged.
    pub(super) fn tell_only(&mut self, color: Color, notice: Notice) {
        self.only_at = self.next.home(color).map(|home| home.number);
        self.tell(notice);
    }

    /// Adds a notice. Every ending has one, so this is also where a finished game is tidied up.
    pub(super) fn tell(&mut self, notice: Notice) {
        if !self.next.is_live() {
            self.next.clock.stop();
            self.next.offers.clear();
            self.next.premoves = Premoves::default();
        }
        self.notices.push(notice);
    }
}
