//! The places where a match is shown.

use crate::{
    model::{ChannelId, MatchId, ServerId, Showing, Venue},
    rules::ByColor,
    store::{
        db::{Result, Row, Session, StoreError, prefixed_columns, scalar},
        places::{read_server, select_server},
    },
};

const SHOWING_COLUMNS: &[&str] = &[
    "number",
    "channel_id",
    "shard_key",
    "venue",
    "parent_id",
    "presence",
    "locale",
    "seats_white",
    "seats_black",
];

/// The columns of a showing with the alias `p`, and of its server with the alias `s`.
pub fn select_showing() -> String {
    let showing = prefixed_columns("p", SHOWING_COLUMNS);
    let server = select_server("s");
    format!("{showing}, {server}")
}

pub fn read_showing(joined: Row) -> Result<Showing> {
    let row = joined.of("p");
    Ok(Showing {
        number: row.get("number")?,
        server: read_server(joined.of("s"))?,
        channel: row.get("channel_id")?,
        shard: row.get("shard_key")?,
        venue: read_venue(row)?,
        presence: row.get("presence")?,
        locale: row.get("locale")?,
        seats: ByColor {
            white: row.stored("seats_white")?,
            black: row.stored("seats_black")?,
        },
    })
}

pub const fn venue_name(venue: Venue) -> &'static str {
    match venue {
        Venue::Channel => "channel",
        Venue::Thread { .. } => "thread",
        Venue::Threadless => "threadless",
        Venue::Direct => "direct",
        Venue::AnswersOnly => "answers only",
    }
}

/// Reads the columns `venue` and `parent_id`.
pub fn read_venue(row: Row) -> Result<Venue> {
    let name: String = row.get("venue")?;
    let parent = row.get("parent_id")?;
    let venues = [
        Venue::Channel,
        Venue::Thread { parent },
        Venue::Threadless,
        Venue::Direct,
        Venue::AnswersOnly,
    ];
    venues
        .into_iter()
        .find(|&venue| venue_name(venue) == name)
        .ok_or_else(|| StoreError::Corrupt(format!("the venue {name:?}")))
}

impl Session {
    /// Whether a match keeps others out of the channel.
    pub async fn is_occupied(&mut self, channel: ChannelId) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM showings WHERE channel_id = $1 AND occupies = 1",
            channel
        );
        self.exists(query).await
    }

    /// The threads under the channel in which matches are being played.
    pub async fn threads_in_use(&mut self, parent: ChannelId) -> Result<Vec<ChannelId>> {
        let query = sql!(
            "SELECT channel_id FROM showings WHERE parent_id = $1 AND occupies = 1",
            parent
        );
        self.list(query, scalar).await
    }

    /// The live matches that are shown on the server without being its own, with their channels.
    pub async fn guest_matches_on(
        &mut self,
        server: ServerId,
    ) -> Result<Vec<(MatchId, ChannelId)>> {
        let query = sql!(
            "SELECT match_id, channel_id FROM showings p JOIN matches m ON m.id = match_id
             WHERE p.server_id = $1 AND m.server_id IS NULL AND m.ended_at IS NULL
               AND presence IN ('public', 'awaiting thread')",
            server,
        );
        self.list(query, |row| {
            Ok((row.get("match_id")?, row.get("channel_id")?))
        })
        .await
    }

    /// The matches that are being played in the channel, or wait for a thread under it.
    pub async fn matches_that_need(&mut self, channel: ChannelId) -> Result<Vec<MatchId>> {
        let query = sql!(
            "SELECT match_id FROM showings
             WHERE channel_id = $1
               AND (presence = 'awaiting thread' OR presence = 'public' AND
                    (SELECT ended_at FROM matches WHERE id = match_id) IS NULL)",
            channel,
        );
        self.list(query, scalar).await
    }
}
