//! The query for matches. One statement reads a whole match, so that its turns always belong to its
//! revision.

use std::sync::LazyLock;

use sqlx::AssertSqlSafe;

use super::{
    decoding::read_match,
    showings::{read_showing, select_showing},
};
use crate::{
    model::{ChannelId, Match, MatchId},
    store::{
        db::{Dialect, Query, Result, Row, Session, prefixed_columns},
        people::select_player,
    },
};

const MATCH_COLUMNS: &[&str] = &[
    "id",
    "stamp",
    "server_id",
    "rung",
    "variant",
    "start_position",
    "version",
    "revision",
    "rated",
    "time_control",
    "white_ms",
    "black_ms",
    "deadline",
    "remind_at",
    "running_since",
    "stands_until",
    "offers",
    "premoves",
    "rematch",
    "winner",
    "termination",
    "started_at",
    "set_turns",
    "series",
    "event",
    "is_void",
    "is_first_win",
];
const LEDGER_COLUMNS: &[&str] = &["rating_before", "rating"];

static SELECT_ON_SQLITE: LazyLock<String> = LazyLock::new(|| select_matches(Dialect::Sqlite));
static SELECT_ON_POSTGRES: LazyLock<String> = LazyLock::new(|| select_matches(Dialect::Postgres));

/// Gives a row for each showing `p` of each match `m`.
fn select_matches(dialect: Dialect) -> String {
    let columns = [
        prefixed_columns("m", MATCH_COLUMNS),
        select_player("w", "m.server_id"),
        select_player("b", "m.server_id"),
        prefixed_columns("lw", LEDGER_COLUMNS),
        prefixed_columns("lb", LEDGER_COLUMNS),
        select_showing(),
    ]
    .join(", ");

    // The turns come as bytes, because text that is damaged would fail the whole query.
    let turns_as_text = "string_agg(notation || ' ' || allowance_ms, ' ' ORDER BY number)";
    let turns = match dialect {
        Dialect::Sqlite => format!("CAST({turns_as_text} AS BLOB)"),
        Dialect::Postgres => format!("convert_to({turns_as_text}, 'UTF8')"),
    };

    // The `+ 0` keeps PostgreSQL from searching all of a player's ledger.
    format!(
        "SELECT {columns}, (SELECT {turns} FROM turns WHERE match_id = m.id) AS m_turns
         FROM matches m
         JOIN showings p ON p.match_id = m.id
         LEFT JOIN servers s ON s.id = p.server_id
         LEFT JOIN players w ON w.id = m.white_id
         LEFT JOIN players b ON b.id = m.black_id
         LEFT JOIN ledger lw ON lw.match_id = m.id AND lw.pool = COALESCE(m.server_id, 0)
                            AND lw.player_id + 0 = m.white_id
         LEFT JOIN ledger lb ON lb.match_id = m.id AND lb.pool = COALESCE(m.server_id, 0)
                            AND lb.player_id + 0 = m.black_id"
    )
}

impl Session {
    /// A query for [`Session::matches`]. `clauses` pick the matches `m`, and must keep the rows of
    /// each match together.
    pub(in crate::store) fn matches_query(&self, clauses: &str) -> Query {
        let select = match self.dialect {
            Dialect::Sqlite => SELECT_ON_SQLITE.as_str(),
            Dialect::Postgres => SELECT_ON_POSTGRES.as_str(),
        };
        sql!(AssertSqlSafe(format!("{select} {clauses}")))
    }

    pub(in crate::store) async fn matches(&mut self, query: Query) -> Result<Vec<Match>> {
        let rows = self.rows(query).await?;
        let mut matches: Vec<Match> = Vec::new();
        for row in rows.iter().map(Row::new) {
            let id: MatchId = row.of("m").get("id")?;
            let mut state = match matches.pop_if(|last| last.id == id) {
                Some(same_match) => same_match,
                None => read_match(row)?,
            };
            state.showings.push(read_showing(row)?);
            state.showings.sort_by_key(|showing| showing.number);
            matches.push(state);
        }
        Ok(matches)
    }

    pub async fn find_match(&mut self, id: MatchId) -> Result<Option<Match>> {
        let query = self.matches_query("WHERE m.id = +$1").bind(id);
        Ok(self.matches(query).await?.pop())
    }

    /// The match that occupies the channel, or else the last one there.
    pub async fn latest_match(&mut self, channel: ChannelId) -> Result<Option<Match>> {
        let query = self.matches_query(
            "WHERE m.id = (SELECT match_id FROM showings
                           WHERE channel_id = +$1 AND presence = 'public'
                           ORDER BY occupies DESC, match_id DESC LIMIT 1)",
        );
        Ok(self.matches(query.bind(channel)).await?.pop())
    }
}
