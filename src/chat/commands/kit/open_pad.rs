//! The pad of a fast game, which stays open and is redrawn when the opponent moves.

use crate::{
    chat::views::Audience,
    host::Caller,
    model::{ChannelId, Match, MatchId, Version},
    rules::Color,
};

/// Whose pad a response is, and what it shows.
#[derive(Clone, Copy)]
pub struct OpenPad {
    pub game: MatchId,
    pub channel: ChannelId,
    pub color: Color,
    pub audience: Audience,
    pub version: Version,
    /// Whether it asks for a turn, rather than waiting for the opponent's.
    pub is_asking: bool,
}

impl OpenPad {
    /// The caller's pad for this match, if it is one that stays open.
    pub fn of(caller: &Caller, state: &Match) -> Option<Self> {
        let color = state.color_of(caller.user())?;
        let home = state.home(color)?;
        let audience = Audience::private(caller, Some(color));

        let is_playable = state.is_live() && !state.is_damaged;
        let is_at_home = caller.is_in(home.channel) && !caller.is_bot_absent;
        // A screen reader tells of a new message, but not of one that has changed.
        let stays_open =
            is_playable && is_at_home && state.keeps_pads_in(home) && !audience.uses_notation();
        stays_open.then_some(Self {
            game: state.id,
            channel: home.channel,
            color,
            audience,
            version: state.version,
            is_asking: color == state.side_to_move(),
        })
    }
}
