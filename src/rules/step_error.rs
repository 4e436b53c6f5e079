//! The rules that a step can break.

use super::{Capture, Point};

/// The rule that a choice of stone, or a step, breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The variant's board lacks the point.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The origin is empty.
    #[error("there is no stone on {0}")]
    NoStone(Point),
    /// The origin holds an enemy stone.
    #[error("the stone on {0} is the opponent's")]
    OpponentsStone(Point),
    /// The destination holds a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The second point is not a neighbour of the first.
    #[error("a stone moves one point at a time, and {1} is not next to {0}")]
    NotAdjacent(Point, Point),
    /// A diagonal step from this weak point.
    #[error("{0} is a weak point, with no diagonal lines")]
    WeakPoint(Point),
    /// The step to this point does not capture in the way that was named.
    #[error("the step to {1} takes nothing by {way}", way = capture_name(*.0))]
    NothingToTake(Capture, Point),
    /// A paika, where a capture is possible.
    #[error("a capture is compulsory")]
    MustCapture,
    /// The step to this point repeats the direction of the one before.
    #[error("the step to {0} goes in the same direction twice running")]
    SameDirection(Point),
    /// The stone has stood on this point earlier in the turn.
    #[error("{0} was already visited this turn")]
    Revisited(Point),
    /// A step after a paika.
    #[error("only a capture can be continued")]
    AfterPaika,
    /// The step to this point would continue a chain without capturing.
    #[error("a chain goes on only by capturing, and the step to {0} takes nothing")]
    ChainMustCapture(Point),
    /// A second step in a variant without chains.
    #[error("in this variant a turn is one step")]
    OneStepOnly,
    /// A second step while stones are being given in a vela.
    #[error("while stones are being given, a turn is one step")]
    OneStepWhileGiving,
    /// A step that takes nothing, by the taker in a vela.
    #[error("while stones are being given, White must take one each turn")]
    TakerMustCapture,
    /// A capture named by the giver in a vela.
    #[error("while stones are being given, Black takes nothing")]
    GiverTakesNothing,
    /// A step by the giver in a vela, after which the taker would have no capture.
    #[error("while stones are being given, Black must leave White a capture")]
    NothingOffered,
}

const fn capture_name(capture: Capture) -> &'static str {
    match capture {
        Capture::Approach => "approach",
        Capture::Withdrawal => "withdrawal",
    }
}
