//! What counts as abandoning a game, and how long that bars a player from seeking.

use std::time::Duration;

use crate::{
    model::{AbortCause, Notice, Timestamp, Transition},
    rules::{Color, Termination},
};

const GAMES_TO_BE_BARRED: usize = 3;
const FIRST_BAR: Duration = Duration::from_hours(1);
const LONGEST_BAR: Duration = Duration::from_hours(7 * 24);
/// This many doublings pass [`LONGEST_BAR`], and more could overflow.
const MOST_DOUBLINGS: usize = 8;
/// A player who runs out of time with at least this long for the turn has walked away.
const AMPLE_TIME: Duration = Duration::from_mins(1);

/// `abandoned` holds the times at which a player abandoned games. The bar runs from the latest, and
/// doubles with each further game.
pub fn barred_from_seeking_until(abandoned: &[Timestamp]) -> Option<Timestamp> {
    let doublings = abandoned.len().checked_sub(GAMES_TO_BE_BARRED)?;
    let bar = FIRST_BAR * (1 << doublings.min(MOST_DOUBLINGS));
    let latest = *abandoned.iter().max()?;
    Some(latest + bar.min(LONGEST_BAR))
}

impl Transition {
    /// The side that walked away from the game, or never came to it.
    pub fn abandoned_by(&self) -> Option<Color> {
        let state = &self.next;
        let mover = state.side_to_move();
        match self.notices.last()? {
            Notice::Aborted(AbortCause::Player(color)) if !state.is_damaged => {
                self.blame_for_calling_off(*color)
            }
            Notice::Aborted(AbortCause::Time) => Some(mover),
            _ => {
                let timed_out = state.outcome?.termination == Termination::Timeout;
                let had_ample_time = state.clock.allowance[mover] >= AMPLE_TIME;
                (timed_out && had_ample_time).then_some(mover)
            }
        }
    }

    /// A side that has let half its time to appear go by never came. Before that it is not to
    /// blame, or anyone could get their opponents barred. Nor is a side that has moved or waited.
    fn blame_for_calling_off(&self, by: Color) -> Option<Color> {
        let state = &self.next;
        let mover = state.side_to_move();
        let waited = self.at.since(state.clock.running_since);
        let has_moved = state.game.turns().len() > state.set_turns;
        if by == mover || waited >= state.clock.allowance[mover] / 2 {
            Some(mover)
        } else if has_moved || waited >= AMPLE_TIME {
            None
        } else {
            Some(by)
        }
    }
}
