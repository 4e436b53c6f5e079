//! The buttons of moderators' rulings and lists.

use super::field::plain_fields;
use crate::model::{RulingId, Stamped};

plain_fields!(RulingId);

buttons!(ModerationButton {
    Confirm(ruling: Stamped<RulingId>) = "rule",
    Games(page: i64) = "moderate:games",
    Log(newest: RulingId) = "moderate:log",
});
