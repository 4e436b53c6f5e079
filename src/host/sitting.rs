//! A locked match, and the changes that every action on one is made of.

use std::time::Duration;

use super::{Host, Refusal, Result, ratings};
use crate::{
    model::{AbortCause, Event, Match, MatchId, Notice, OwedId, Timestamp, UserId, Version},
    rules::{Color, Outcome, Termination, Turn},
    store::Session,
};

/// How long the handler that causes a message has to send it before a worker may.
pub(super) const LEASE: Duration = Duration::from_secs(4);

pub(super) struct Sitting {
    pub tx: Session,
    pub state: Match,
    pub now: Timestamp,
    lease: Duration,
    owed: Vec<(OwedId, Notice)>,
}

impl Host {
    /// Locks a match, live or not.
    pub(super) async fn sit(&self, id: MatchId) -> Result<Sitting> {
        let mut tx = self.store.write_match(id).await?;
        let state = tx.lock_match(id).await?.ok_or(Refusal::NoSuchGame)?;
        Ok(Sitting::new(tx, state, self.now()))
    }

    /// Locks a live match for one of its players, if it is still at `version` and no flag has fallen.
    pub(super) async fn sit_as(&self, user: UserId, id: MatchId, version: Option<Version>) -> Result<(Sitting, Color)> {
        self.sit_as_of(self.now(), user, id, version).await
    }

    /// The time that counts for the flag is when the request came, not when it got the lock.
    pub(super) async fn sit_as_of(
        &self,
        asked_at: Timestamp,
        user: UserId,
        id: MatchId,
        version: Option<Version>,
    ) -> Result<(Sitting, Color)> {
        let sitting = self.sit(id).await?;
        let color = sitting.state.color_of(user).ok_or(Refusal::NotYourMatch)?;
        let mut sitting = sitting.at_version(version)?;
        if sitting.state.clock.has_run_out(asked_at) && !sitting.state.awaits_computer() {
            sitting = sitting.unattended();
            sitting.drop_flag().await?;
            sitting.commit().await?;
            self.work_waiting.notify_one();
            return Err(Refusal::TimeRanOut.into());
        }
        Ok((sitting, color))
    }
}

impl Sitting {
    pub fn new(tx: Session, state: Match, now: Timestamp) -> Self {
        Self { tx, state, now, lease: LEASE, owed: Vec::new() }
    }

    /// No handler waits to send what this owes, so a worker may at once.
    pub fn unattended(self) -> Self {
        Self { lease: Duration::ZERO, ..self }
    }

    pub fn at_version(self, version: Option<Version>) -> Result<Self> {
        if self.state.is_live() && version.is_none_or(|version| version == self.state.version) {
            Ok(self)
        } else {
            Err(Refusal::Stale(Box::new(self.state)).into())
        }
    }

    pub async fn play(&mut self, turn: Turn) -> Result<()> {
        let played = self.state.play(turn, self.now).map_err(|_| Refusal::IllegalTurn)?;
        self.tx.insert_turn(self.state.id, played).await?;
        self.move_on(Notice::Played).await
    }

    /// Takes back `color`'s last turn. Both clocks return to where they stood before it.
    pub async fn take_back(&mut self, color: Color) -> Result<()> {
        let state = &mut self.state;
        let kept = state.turns_kept_by_takeback(color).ok_or(Refusal::NothingToTakeBack)?;
        for (mover, allowance) in [color, !color].into_iter().zip(self.tx.delete_turns(state.id, kept).await?) {
            state.clock.allowance[mover] = allowance;
        }
        state.game.truncate(kept);
        state.version = state.version.next();
        state.clock.start_turn(color, self.now);
        self.move_on(Notice::TakenBack).await
    }

    pub async fn end(&mut self, winner: Option<Color>, termination: Termination) -> Result<()> {
        self.state.outcome = Some(Outcome { winner, termination });
        self.move_on(Notice::Ended).await
    }

    pub async fn abort(&mut self, cause: AbortCause) -> Result<()> {
        self.state.outcome = Some(Outcome { winner: None, termination: Termination::Aborted });
        self.move_on(Notice::Aborted(cause)).await
    }

    pub async fn drop_flag(&mut self) -> Result<()> {
        if self.state.both_have_moved() {
            self.end(Some(!self.state.side_to_move()), Termination::Timeout).await
        } else {
            self.abort(AbortCause::Time).await
        }
    }

    /// Stores the changed match. Offers lapse, and `notice` replaces whatever was owed.
    async fn move_on(&mut self, notice: Notice) -> Result<()> {
        if let Some(outcome) = self.state.outcome {
            self.state.clock.stop();
            if self.state.rated && self.state.both_have_moved() && outcome.termination != Termination::Aborted {
                self.state.rating_changes =
                    ratings::settle(&mut self.tx, &self.state, outcome.winner, self.now).await?;
            }
        }
        self.tx.save_match(&self.state, self.now).await?;
        self.tx.lapse_offers(self.state.id).await?;
        self.tx.delete_all_owed(self.state.id).await?;
        self.owe_board(notice).await
    }

    pub async fn owe_board(&mut self, notice: Notice) -> Result<()> {
        self.owe(notice).await?;
        if self.state.awaits_computer() {
            self.owe(Notice::ComputerToMove).await?;
        }
        Ok(())
    }

    pub async fn owe(&mut self, notice: Notice) -> Result<()> {
        let id = self.tx.insert_owed(&self.state, notice, self.now, self.now + self.lease).await?;
        self.owed.push((id, notice));
        Ok(())
    }

    pub async fn commit(self) -> Result<Vec<Event>> {
        self.tx.commit().await?;
        let event = |(owed, notice)| Event { owed, notice, at: self.now, state: self.state.clone() };
        Ok(self.owed.into_iter().map(event).collect())
    }
}
