//! The buttons of `/play`.

use crate::{model::Level, rules::Variant};

buttons!(HomeButton {
    Card = "play",
    Friend = "play:friend",
    /// Challenges the person who was picked, or without one anybody in the channel.
    Challenge = "play:challenge",
    /// Starts a private game against the level that the caller has reached.
    Computer = "play:computer",
    Anyone = "play:anyone",
    /// Offers the variants and the levels, on the page, which has no commands to name them in.
    Choose(variant: Variant) = "play:choose",
    Level(variant: Variant, level: Level) = "play:level",
    SameDevice(variant: Variant) = "play:same-device",
});
