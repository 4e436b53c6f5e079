//! The buttons of `/play`.

use crate::{model::Rung, rules::Variant};

buttons!(HomeButton {
    Card = "play",
    Friend = "play:friend",
    /// Challenges the person who was picked, or without one anybody in the channel.
    Challenge = "play:challenge",
    /// Starts a private game against the caller's present opponent.
    Computer = "play:computer",
    Anyone = "play:anyone",
    /// Offers the variants, on the page, which has no commands to name them in.
    Choose(variant: Variant) = "play:choose",
    /// Shows the ladder, to pick an opponent from.
    Opponents(variant: Variant) = "play:opponents",
    Opponent(variant: Variant, rung: Rung) = "play:opponent",
    SameDevice(variant: Variant) = "play:same-device",
});
