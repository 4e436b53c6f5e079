//! The one way in which a match changes.

use super::{
    Action, ActionError, Match, Offer, OfferKind, Premoves, Presence, Rematch, Showing,
    ShowingNumber,
};
use crate::{
    model::{AbortCause, Challenge, ChannelId, Notice, OfferId, Timestamp, Venue},
    rules::{Color, Outcome, Termination, Turn},
};

/// The next state of a match, and what is to be told of the change.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    pub next: Match,
    pub notices: Vec<Notice>,
    /// The notices are for this place alone.
    pub only_at: Option<ShowingNumber>,
    /// When the action arrived.
    pub at: Timestamp,
}

type Applied = Result<(), ActionError>;

impl Match {
    /// Only the time at which the action `arrived` counts, however long it has waited since.
    ///
    /// # Errors
    /// If the action is not allowed as the match stands.
    pub fn apply(&self, action: &Action, arrived: Timestamp) -> Result<Transition, ActionError> {
        self.admit(action, arrived)?;
        let mut change = Transition::of(
            Self {
                revision: self.revision.next(),
                ..self.clone()
            },
            arrived,
        );
        match *action {
            Action::Play { by, .. } if by != self.side_to_move() => {
                return Err(ActionError::NotYourTurn);
            }
            Action::Play { turn, .. } => change.play(turn, 0)?,
            Action::ComputerPlays {
                turn, offers_draw, ..
            } => change.computer_plays(turn, offers_draw)?,
            Action::Offer { by, kind, .. } => change.offer(by, kind)?,
            Action::Answer { by, offer, accept } => change.answer(by, offer, accept)?,
            Action::Resign { .. } | Action::Leave(_) | Action::Forfeit(_) if self.is_damaged => {
                change.abort(AbortCause::Damage);
            }
            Action::Resign { by, .. } | Action::Leave(by) => {
                change.end(Some(!by), Termination::Resignation);
            }
            Action::Forfeit(loser) => {
                change.next.outcome = Some(Outcome {
                    winner: Some(!loser),
                    termination: Termination::Resignation,
                });
                change.tell(Notice::Forfeited(loser));
            }
            Action::Abort(AbortCause::Player(_)) if self.both_have_moved() && !self.is_damaged => {
                return Err(ActionError::TooLateToAbort);
            }
            Action::Abort(cause) => change.abort(cause),
            Action::Premove { by, .. } | Action::ClearPremoves(by) if by == self.side_to_move() => {
                return Err(ActionError::PremoveOnOwnTurn);
            }
            Action::Premove { ref line, .. } => {
                change
                    .next
                    .premoves
                    .add(self.game.position(), line.clone())
                    .map_err(ActionError::Premove)?;
            }
            Action::ClearPremoves(_) => change.next.premoves = Premoves::default(),
            Action::AskRematch(by) => change.ask_rematch(by)?,
            Action::CheckClock => change.check_clock(),
            Action::GiveBack { from, to, .. } => {
                change.next.clock.give_back(self.side_to_move(), from, to);
            }
            Action::ThreadOpened { showing, thread } => change.enter_thread(showing, thread),
            Action::LosePlace { channel, to_parent } => change.lose_place(channel, to_parent),
            Action::Relocate(ref showing) => change.relocate(showing)?,
        }
        Ok(change)
    }

    fn admit(&self, action: &Action, arrived: Timestamp) -> Applied {
        let mover = self.side_to_move();
        // A player elsewhere cannot tell whether the mover's clock is standing still.
        let shares_the_clock = |by| by == mover || !self.is_across_places();
        let needs_the_position = matches!(
            action,
            Action::Play { .. }
                | Action::ComputerPlays { .. }
                | Action::Offer { .. }
                | Action::Answer { .. }
                | Action::Premove { .. }
        );
        match action {
            // Its result is still to be told.
            Action::ThreadOpened { .. } | Action::LosePlace { .. } => Ok(()),
            Action::AskRematch(_) if !self.is_live() => Ok(()),
            Action::AskRematch(_) => Err(ActionError::Stale),
            Action::Answer { .. } if !self.is_live() => Err(ActionError::OfferLapsed),
            _ if !self.is_live() || action.version().is_some_and(|seen| seen != self.version) => {
                Err(ActionError::Stale)
            }
            _ if self.is_damaged && needs_the_position => Err(ActionError::Damaged),
            _ if action.sender().is_some_and(shares_the_clock)
                && self.clock.has_run_out(arrived)
                && !self.awaits_computer() =>
            {
                Err(ActionError::TimeRanOut)
            }
            _ => Ok(()),
        }
    }
}

impl Transition {
    const fn of(next: Match, at: Timestamp) -> Self {
        Self {
            next,
            notices: Vec::new(),
            only_at: None,
            at,
        }
    }

    /// What a new match has to tell.
    pub fn start(state: Match) -> Self {
        let at = state.started_at;
        Self {
            notices: vec![Notice::Started],
            ..Self::of(state, at)
        }
    }

    /// Plays `turn`, and then what the players have left to be played for them. The board also tells of so many
    /// `earlier` turns.
    fn play(&mut self, turn: Turn, earlier: usize) -> Applied {
        let state = &mut self.next;
        let (mut next_turn, mut told) = (Some(turn), earlier);
        // Every game ends, by repetition or for want of captures, so this does too.
        while let Some(turn) = next_turn {
            let (position, mover) = (state.game.position(), state.side_to_move());
            let is_appearing = state.event.is_some() && !state.both_have_moved();
            state
                .game
                .try_play(turn)
                .or(Err(ActionError::IllegalTurn))?;
            state.allowances.push(state.clock.allowance[mover]);
            state.clock.press(mover, self.at);
            if is_appearing {
                state.clock.allowance[mover] = state.clock.control.initial();
            }
            state.offers.retain(|offer| offer.outlasts_a_turn_by(mover));
            state.outcome = state.game.outcome();
            told += 1;
            let is_by_the_lines_owner = (told - earlier).is_multiple_of(2);
            let premove = if is_by_the_lines_owner {
                None
            } else {
                state.premoves.answer(position, turn)
            };
            // A forced turn must not decline a draw unseen.
            next_turn = premove.or_else(|| forced_turn(state).filter(|_| state.offers.is_empty()));
            next_turn.take_if(|_| !state.is_live());
        }
        state.version = state.version.next(self.at);
        self.tell(Notice::Played(told));
        Ok(())
    }

    fn computer_plays(&mut self, turn: Turn, offers_draw: bool) -> Applied {
        if !self.next.awaits_computer() {
            return Err(ActionError::NotYourTurn);
        }
        let (color, clock) = (self.next.side_to_move(), &mut self.next.clock);
        // Waiting for a search thread is not thinking, so the computer's time does not run.
        clock.start_turn(color, self.at);
        self.play(turn, self.next.game.turns().len().min(1))?;
        if offers_draw && self.next.is_live() && self.next.side_to_move() != color {
            self.put_offer(color, OfferKind::Draw);
        }
        Ok(())
    }

    fn offer(&mut self, by: Color, kind: OfferKind) -> Applied {
        let state = &self.next;
        let is_on_offer = kind == OfferKind::Draw
            && state
                .open_offers()
                .any(|open| open.kind == kind && open.by != by);
        if is_on_offer || state.computer().is_some() {
            self.grant(by, kind)
        } else if state
            .offers
            .iter()
            .any(|earlier| earlier.kind == kind && earlier.by == by)
        {
            Err(ActionError::AlreadyOffered)
        } else if kind == OfferKind::Takeback && state.turns_kept_by_takeback(by).is_none() {
            Err(ActionError::NothingToTakeBack)
        } else {
            self.put_offer(by, kind);
            Ok(())
        }
    }

    fn put_offer(&mut self, by: Color, kind: OfferKind) {
        let id = OfferId(
            self.next
                .offers
                .iter()
                .map(|offer| offer.id.0 + 1)
                .fold(self.at.0, i64::max),
        );
        self.next.offers.push(Offer {
            id,
            kind,
            by,
            declined: false,
        });
        self.tell(Notice::Offered(id));
    }

    fn answer(&mut self, by: Color, id: OfferId, accept: bool) -> Applied {
        let offer = self
            .next
            .offers
            .iter_mut()
            .find(|offer| offer.id == id && !offer.declined);
        let offer = offer.ok_or(ActionError::OfferLapsed)?;
        if offer.by == by {
            return Err(ActionError::OwnOffer);
        }
        offer.declined = !accept;
        let Offer {
            by: asker, kind, ..
        } = *offer;
        if accept {
            return self.grant(asker, kind);
        }
        if self.next.is_across_places() {
            self.tell_only(asker, Notice::Declined(kind));
        }
        Ok(())
    }

    fn ask_rematch(&mut self, color: Color) -> Applied {
        match self.next.rematch {
            Some(Rematch::Agreed) => return Err(ActionError::OfferLapsed),
            Some(Rematch::Asked { by, at }) if self.at < at + Challenge::LIFETIME => {
                if by == color {
                    return Err(ActionError::RematchPending);
                }
                self.next.rematch = Some(Rematch::Agreed);
            }
            _ => {
                self.next.rematch = Some(Rematch::Asked {
                    by: color,
                    at: self.at,
                });
                self.tell_only(!color, Notice::RematchAsked(color));
            }
        }
        Ok(())
    }

    fn grant(&mut self, asker: Color, kind: OfferKind) -> Applied {
        match kind {
            OfferKind::Draw => self.end(None, Termination::Agreement),
            OfferKind::Takeback => self.take_back(asker)?,
        }
        Ok(())
    }

    /// Both clocks return to where they stood before the turn.
    fn take_back(&mut self, color: Color) -> Applied {
        let state = &mut self.next;
        let kept = state
            .turns_kept_by_takeback(color)
            .ok_or(ActionError::NothingToTakeBack)?;
        for (mover, allowance) in std::iter::zip([color, !color], state.allowances.drain(kept..)) {
            state.clock.allowance[mover] = allowance;
        }
        state.game.truncate(kept);
        state.version = state.version.next(self.at);
        state.clock.start_turn(color, self.at);
        (state.offers, state.premoves) = (Vec::new(), Premoves::default());
        self.tell(Notice::TakenBack);
        Ok(())
    }

    fn check_clock(&mut self) {
        let state = &mut self.next;
        if state.awaits_computer() {
            return;
        }
        if !state.clock.has_run_out(self.at) {
            if state
                .clock
                .remind_at
                .take_if(|due| *due <= self.at)
                .is_some()
            {
                self.tell_only(self.next.side_to_move(), Notice::Reminder);
            }
        } else if state.is_damaged {
            self.abort(AbortCause::Damage);
        } else if state.both_have_moved() {
            let winner = !state.side_to_move();
            self.end(Some(winner), Termination::Timeout);
        } else {
            self.abort(AbortCause::Time);
        }
    }

    fn end(&mut self, winner: Option<Color>, termination: Termination) {
        self.next.outcome = Some(Outcome {
            winner,
            termination,
        });
        self.tell(Notice::Ended);
    }

    fn abort(&mut self, cause: AbortCause) {
        self.next.outcome = Some(Outcome {
            winner: None,
            termination: Termination::Aborted,
        });
        self.tell(Notice::Aborted(cause));
    }

    fn tell_only(&mut self, color: Color, notice: Notice) {
        self.only_at = self.next.home(color).map(|home| home.number);
        self.tell(notice);
    }

    fn tell(&mut self, notice: Notice) {
        if !self.next.is_live() {
            self.next.clock.stop();
            (self.next.offers, self.next.premoves) = (Vec::new(), Premoves::default());
        }
        self.notices.push(notice);
    }

    fn enter_thread(&mut self, number: ShowingNumber, thread: ChannelId) {
        let waiting = |showing: &&mut Showing| {
            showing.number == number && showing.presence == Presence::AwaitingThread
        };
        if let Some(showing) = self.next.showings.iter_mut().find(waiting) {
            showing.venue = Venue::Thread {
                parent: Some(showing.channel),
            };
            (showing.channel, showing.presence) = (thread, Presence::Public);
        }
    }

    fn lose_place(&mut self, channel: ChannelId, to_parent: bool) {
        let is_live = self.next.is_live();
        for showing in self
            .next
            .showings
            .iter_mut()
            .filter(|shown| shown.channel == channel && shown.takes_messages())
        {
            match showing.venue.parent().filter(|_| to_parent && is_live) {
                Some(parent) => {
                    (showing.channel, showing.venue) = (parent, Venue::Channel);
                    (self.only_at, self.notices) = (Some(showing.number), vec![Notice::Started]);
                }
                None => showing.presence = Presence::Lost,
            }
        }
    }

    fn relocate(&mut self, new: &Showing) -> Applied {
        let showings = &mut self.next.showings;
        for color in Color::ALL.into_iter().filter(|&color| new.seats[color]) {
            let lost = showings
                .iter_mut()
                .find(|old| old.seats[color] && old.presence == Presence::Lost);
            lost.ok_or(ActionError::Stale)?.seats[color] = false;
        }
        let number = ShowingNumber(
            showings
                .iter()
                .map(|old| old.number.0 + 1)
                .max()
                .unwrap_or_default(),
        );
        showings.retain(|old| old.presence != Presence::Lost || old.seats.white || old.seats.black);
        showings.push(Showing {
            number,
            ..new.clone()
        });
        self.only_at = Some(number);
        self.tell(Notice::Started);
        Ok(())
    }
}

/// The only legal turn, if the side to move wants such turns played for it.
fn forced_turn(state: &Match) -> Option<Turn> {
    state.seats[state.side_to_move()]
        .player()
        .filter(|player| player.settings.forced_turns)?;
    let [only] = state.game.position().turns()[..] else {
        return None;
    };
    Some(only)
}
