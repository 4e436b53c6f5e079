//! Why a text is not a starting time.

use super::moment::StartMoment;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartError {
    Unreadable,
    /// The rest of the text is a time, in which this word has no part.
    Unexplained(String),
    /// The bot cannot know where the asker lives.
    NoZone,
    /// The day does not exist, or the parts of the text disagree.
    NothingFits,
    /// Each of these fits. For example, `3/4/2027` may be in March or in April.
    Ambiguous(Vec<StartMoment>),
    Past,
    TooFar,
}
