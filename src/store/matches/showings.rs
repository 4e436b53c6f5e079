use crate::{
    model::{ChannelId, MatchId, Showing, Venue},
    rules::ByColor,
    store::{
        Result, Session, StoreError,
        db::{Row, only, select},
        places::{read_server, select_server},
    },
};

/// The columns of a showing with the alias `p`, and of its server with the alias `s`.
pub fn select_showing() -> String {
    let columns = [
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
    format!("{}, {}", select("p", &columns), select_server("s"))
}

pub fn read_showing(row: Row) -> Result<Showing> {
    let (server, row) = (read_server(row.of("s"))?, row.of("p"));
    Ok(Showing {
        number: row.get("number")?,
        server,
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

/// From the columns `venue` and `parent_id`.
pub fn read_venue(row: Row) -> Result<Venue> {
    let (name, thread) = (
        row.get::<String>("venue")?,
        Venue::Thread {
            parent: row.get("parent_id")?,
        },
    );
    let all = [
        Venue::Channel,
        thread,
        Venue::Threadless,
        Venue::Direct,
        Venue::AnswersOnly,
    ];
    all.into_iter()
        .find(|&venue| venue_name(venue) == name)
        .ok_or(StoreError::Corrupt(format!("the venue {name:?}")))
}

impl Session {
    pub async fn is_occupied(&mut self, channel: ChannelId) -> Result<bool> {
        Ok(!self
            .all(sql!(
                "SELECT 1 FROM showings WHERE channel_id = $1 AND occupies = 1",
                channel
            ))
            .await?
            .is_empty())
    }

    /// The matches that are being played in the channel, or wait for a thread under it.
    pub async fn matches_that_need(&mut self, channel: ChannelId) -> Result<Vec<MatchId>> {
        let text = "SELECT match_id FROM showings
                    WHERE channel_id = $1 AND (presence = 'public' AND occupies = 1 OR presence = 'awaiting thread')";
        self.list(sql!(text, channel), only).await
    }
}
