//! The scale of scores, and the count of material.
//!
//! Scores are for the side to move. An estimate is in hundredths of the log-odds of winning, which
//! makes 100 about one stone when each side has six. Proven results lie beyond every estimate.

use crate::rules::Board;

pub type Eval = i32;

pub const INFINITE: Eval = 32_000;
/// A win on the board, less one for each turn until then.
pub const WIN: Eval = 30_000;
/// A win by the endgame tables, less a measure of the work that is left.
pub const TABLE_WIN: Eval = 20_000;
pub const LARGEST_ESTIMATE: Eval = 3_000;
pub const PER_LOG_ODDS: f32 = 100.0;
/// Any score beyond this is a win or a loss.
const LARGEST_UNPROVEN: Eval = 10_000;
/// This makes one stone worth about 100 when each side has six.
const MATERIAL_SCALE: Eval = 1400;

pub const fn is_proven(score: Eval) -> bool {
    score.abs() > LARGEST_UNPROVEN
}

/// Puts `score` on a scale from -1, a sure loss, to 1, a sure win.
pub fn advantage(score: Eval) -> f32 {
    (score as f32 / PER_LOG_ODDS / 2.0).tanh()
}

#[inline]
pub const fn material(board: Board) -> Eval {
    balance(board.ours.count_ones(), board.theirs.count_ones())
}

/// A stone counts for more as the board empties.
#[inline]
pub const fn balance(ours: u32, theirs: u32) -> Eval {
    let (ours, theirs) = (ours as Eval, theirs as Eval);
    MATERIAL_SCALE * (ours - theirs) / (ours + theirs + 2)
}
