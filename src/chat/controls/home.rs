//! The buttons of `/play`.

buttons!(HomeButton {
    Card = "play",
    Friend = "play:friend",
    /// Challenges the person who was picked, or without one anybody in the channel.
    Challenge = "play:challenge",
    /// Starts a private game against the level that the caller has reached.
    Computer = "play:computer",
    Anyone = "play:anyone",
});
