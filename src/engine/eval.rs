//! Scores are for the side to move. An estimate is in hundredths of the log-odds of winning, which makes 100 about
//! one stone when each side has six. Proven results lie beyond every estimate.

use crate::rules::Board;

pub type Eval = i32;

pub const INFINITE: Eval = 32_000;
/// A win on the board, less one for each turn until then.
pub const WIN: Eval = 30_000;
/// A win by the endgame tables, less a measure of the work that is left.
pub const TABLE_WIN: Eval = 20_000;
pub const LARGEST_ESTIMATE: Eval = 3_000;
pub const PER_LOG_ODDS: f32 = 100.0;

pub const fn is_proven(score: Eval) -> bool {
    score.abs() > 10_000
}

/// From -1, a sure loss, to 1, a sure win.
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
    1400 * (ours - theirs) / (ours + theirs + 2)
}
