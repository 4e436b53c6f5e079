//! Playing a turn.

use crate::{
    model::{ActionError, Match, Notice, OfferKind, Premoves, Transition},
    rules::Turn,
};

impl Transition {
    /// Plays `turn`, and then any premoves and forced turns that follow from it. The notice also
    /// covers so many `earlier_turns`.
    pub(super) fn play(&mut self, turn: Turn, earlier_turns: usize) -> Result<(), ActionError> {
        let first_mover = self.next.side_to_move();
        let mut played = 0;
        let mut next_turn = Some(turn);

        // Every game ends, by repetition or for want of captures, so this loop does too.
        while let Some(turn) = next_turn {
            let before = self.next.game.position();
            self.play_one(turn)?;
            played += 1;
            if !self.next.is_live() {
                break;
            }

            // A turn that is played for someone must not decline an offer that they have not seen.
            if !self.next.offers.is_empty() {
                self.next.premoves = Premoves::default();
                break;
            }

            // The stored premoves belong to the first mover's opponent.
            let premove = if before.side_to_move() == first_mover {
                self.next.premoves.answer(before, turn)
            } else {
                None
            };
            next_turn = premove.or_else(|| forced_turn(&self.next));
        }

        self.next.version = self.next.version.next(self.at);
        self.tell(Notice::Played(earlier_turns + played));
        Ok(())
    }

    pub(super) fn computer_plays(
        &mut self,
        turn: Turn,
        offer: Option<OfferKind>,
    ) -> Result<(), ActionError> {
        if !self.next.awaits_computer() {
            return Err(ActionError::NotYourTurn);
        }

        // Waiting for a search thread is not thinking, so the computer's time does not run.
        let computer = self.next.side_to_move();
        self.next.clock.start_turn(computer, self.at);

        // The board also shows the turn that the computer answers, if there is one.
        let answered_turns = self.next.game.turns().len().min(1);
        self.play(turn, answered_turns)?;

        if let Some(kind) = offer
            && self.next.is_live()
            && self.next.side_to_move() != computer
        {
            self.add_offer(computer, kind);
        }
        Ok(())
    }

    fn play_one(&mut self, turn: Turn) -> Result<(), ActionError> {
        let state = &mut self.next;
        let mover = state.side_to_move();
        let is_appearing = state.time_to_appear().is_some();

        state
            .game
            .try_play(turn)
            .or(Err(ActionError::IllegalTurn))?;
        state.outcome = state.game.outcome();
        state.offers.retain(|offer| offer.outlasts_a_turn_by(mover));

        state.allowances.push(state.clock.allowance[mover]);
        state.clock.press(mover, self.at);
        if is_appearing {
            // This turn ran on the time to appear, so the player's own time is still whole.
            state.clock.allowance[mover] = state.clock.control.initial();
        }
        Ok(())
    }
}

/// The only legal turn, if the side to move wants such turns played for it.
fn forced_turn(state: &Match) -> Option<Turn> {
    let player = state.seats[state.side_to_move()].player()?;
    if !player.settings.forced_turns {
        return None;
    }

    match state.game.position().turns()[..] {
        [only] => Some(only),
        _ => None,
    }
}
