//! What a message carries for a front end on which the board is touched.

use std::time::Duration;

use crate::{
    chat::controls::{Control, MatchButton, Path},
    model::{Identity, MatchId, Place, Revision, Stamped, Timestamp, Venue, Version},
    rules::{ByColor, Color, Game, Position, Turn},
};

/// A screen asks for a turn in this position, and leaves it to the front end how.
#[derive(Clone, Debug)]
pub struct TurnRequest {
    pub position: Position,
    /// The start of the ids that answer it.
    pub(in crate::chat) id: String,
}

impl TurnRequest {
    /// The id to press for this turn.
    pub fn id_of(&self, turn: Turn) -> String {
        let path = Path {
            ends: true,
            ..Path::new(turn.origin(), turn.steps())
        };
        format!("{}{path}", self.id)
    }
}

/// The match that a screen shows.
#[derive(Clone, Debug)]
pub struct ShownMatch {
    pub reference: Stamped<MatchId>,
    pub revision: Revision,
    pub version: Version,
    pub game: Game,
    pub is_live: bool,
    pub time_left: ByColor<Option<Duration>>,
    /// The side whose clock is running.
    pub running: Option<Color>,
    /// They are known only when the match has been opened, and not after each act.
    pub ratings: Option<ByColor<Option<String>>>,
    /// Where the reader plays it, if they do. What they ask about it counts as asked from there.
    pub home: Option<(Place, Venue)>,
    /// The person whose act it waits for.
    pub awaited: Option<Identity>,
}

impl ShownMatch {
    /// The id that shows the match as it stands, or else a sequel that has begun since then.
    pub fn refreshing_id(game: Stamped<MatchId>, since: Timestamp) -> String {
        MatchButton::Follow(game, since.0).id()
    }
}
