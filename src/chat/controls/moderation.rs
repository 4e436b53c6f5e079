//! The buttons of moderators' rulings and lists.

use super::field::plain_fields;
use crate::model::{RulingId, Stamped};

plain_fields!(RulingId);

buttons!(ModerationButton {
    Confirm(ruling: Stamped<RulingId>) = "rule",
    Games(page: i64) = "moderate:games",
    /// Lists the bans after the first so many.
    Bans(skipped: usize) = "moderate:bans",
    Log(newest: RulingId) = "moderate:log",
});
