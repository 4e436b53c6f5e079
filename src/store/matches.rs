use super::{Result, Session, StoreError, columns::Stored, players::read_player, servers::read_server, session::Row};
use crate::{
    model::{ChannelId, Clock, Level, Match, MatchId, Player, RatingChange, Seat, Shard, Timestamp},
    rules::{ByColor, Game, Outcome, Position},
};

/// One statement reads a whole match, so that its turns always belong to its version.
/// The `+ 0` keeps PostgreSQL from searching all of a player's ledger.
macro_rules! select_matches {
    ($($rest:expr),+) => {
        concat!(
            "SELECT m.id, ", server_columns!(), ", m.channel_id, m.level, ", player_columns!("w"), ", ", player_columns!("b"),
            ", m.variant, m.start_position,
               (SELECT string_agg(notation, ' ' ORDER BY number) FROM turns WHERE match_id = m.id),
               m.version, m.revision, m.rated, m.time_control, m.white_ms, m.black_ms, m.deadline, m.remind_at, m.winner,
               m.termination, lw.rating_before, lw.rating, lb.rating_before, lb.rating, m.locale, m.started_at
             FROM matches m
             LEFT JOIN servers s ON s.id = m.server_id
             LEFT JOIN players w ON w.id = m.white_id
             LEFT JOIN players b ON b.id = m.black_id
             LEFT JOIN ledger lw ON lw.match_id = m.id AND lw.pool = m.server_id AND lw.player_id + 0 = m.white_id
             LEFT JOIN ledger lb ON lb.match_id = m.id AND lb.pool = m.server_id AND lb.player_id + 0 = m.black_id ",
            $($rest),+
        )
    };
}
pub(super) use select_matches;

pub(super) fn read_match(row: &mut Row) -> Result<Match> {
    let id = row.take()?;
    let (server, channel, level) = (read_server(row)?, row.take()?, row.take()?);
    Ok(Match {
        id,
        server,
        channel,
        seats: ByColor { white: seat(id, read_player(row)?, level)?, black: seat(id, read_player(row)?, level)? },
        game: replay(id, row.position()?, &row.take::<Option<String>>()?.unwrap_or_default())?,
        version: row.take()?,
        revision: row.take()?,
        rated: row.switch()?,
        clock: Clock {
            control: row.take()?,
            allowance: ByColor { white: row.stored()?, black: row.stored()? },
            deadline: row.take()?,
            remind_at: row.take()?,
        },
        outcome: {
            let winner = row.stored_or_none()?;
            row.stored_or_none()?.map(|termination| Outcome { winner, termination })
        },
        rating_changes: read_change(row)?.zip(read_change(row)?).map(|(white, black)| ByColor { white, black }),
        locale: row.take()?,
        started_at: row.take()?,
    })
}

fn seat(id: MatchId, player: Option<Player>, level: Option<Level>) -> Result<Seat> {
    let seat = player.map(Seat::Human).or(level.map(Seat::Computer));
    seat.ok_or_else(|| StoreError::Corrupt(format!("match {id} has an empty seat")))
}

fn read_change(row: &mut Row) -> Result<Option<RatingChange>> {
    Ok(row.take::<Option<f64>>()?.zip(row.take()?).map(|(before, after)| RatingChange { before, after }))
}

fn replay(id: MatchId, start: Position, turns: &str) -> Result<Game> {
    let mut game = Game::new(start);
    for text in turns.split_whitespace() {
        let played = game.position().parse_turn(text).ok().and_then(|turn| game.try_play(turn).ok());
        played.ok_or_else(|| StoreError::Corrupt(format!("match {id} holds the illegal turn {text:?}")))?;
    }
    Ok(game)
}

impl Session {
    pub async fn find_match(&mut self, id: MatchId) -> Result<Option<Match>> {
        self.optional(sql!(select_matches!("WHERE m.id = +$1"), id), read_match).await
    }

    /// Reads the match, and keeps other writers from it until this transaction ends.
    pub async fn lock_match(&mut self, id: MatchId) -> Result<Option<Match>> {
        self.run(sql!("UPDATE matches SET revision = revision + 1 WHERE id = +$1", id)).await?;
        self.find_match(id).await
    }

    /// The live match, if there is one, as none can start after it.
    pub async fn latest_match(&mut self, channel: ChannelId) -> Result<Option<Match>> {
        let query = sql!(select_matches!("WHERE m.id = (SELECT MAX(id) FROM matches WHERE channel_id = +$1)"), channel);
        self.optional(query, read_match).await
    }

    pub async fn live_match_id(&mut self, channel: ChannelId) -> Result<Option<MatchId>> {
        self.optional(sql!("SELECT id FROM matches WHERE channel_id = $1 AND termination IS NULL", channel), Row::take)
            .await
    }

    /// Stores a match that has no turns yet, and gives it its id.
    pub async fn insert_match(&mut self, state: &mut Match) -> Result<()> {
        let (start, clock) = (state.game.start(), state.clock);
        let query = sql!(
            "INSERT INTO matches (server_id, channel_id, shard_key, white_id, black_id, level, variant, start_position,
                                  rated, locale, version, time_control, white_ms, black_ms, deadline, remind_at, started_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17) RETURNING id",
            state.server.as_ref().map(|server| server.id),
            state.channel,
            Shard::key(state.place().guild),
            state.seats.white.player().map(|player| player.id),
            state.seats.black.player().map(|player| player.id),
            state.computer().map(|(_, level)| level),
            Stored(start.variant()),
            start.to_string(),
            i64::from(state.rated),
            state.locale,
            state.version,
            clock.control,
            Stored(clock.allowance.white),
            Stored(clock.allowance.black),
            clock.deadline,
            clock.remind_at,
            state.started_at,
        );
        state.id = self.one(query, Row::take).await?;
        Ok(())
    }

    /// Writes the version, the clock and the outcome.
    pub async fn save_match(&mut self, state: &Match, now: Timestamp) -> Result<()> {
        let clock = state.clock;
        let query = sql!(
            "UPDATE matches SET version = $2, white_ms = $3, black_ms = $4, deadline = $5, remind_at = $6 WHERE id = $1",
            state.id,
            state.version,
            Stored(clock.allowance.white),
            Stored(clock.allowance.black),
            clock.deadline,
            clock.remind_at,
        );
        let Some(outcome) = state.outcome else { return self.run(query).await.map(drop) };
        let query = sql!(
            "UPDATE matches SET version = $2, deadline = NULL, remind_at = NULL, winner = $3, termination = $4,
                    ended_at = $5
             WHERE id = $1",
            state.id,
            state.version,
            outcome.winner.map(Stored),
            Stored(outcome.termination),
            now,
        );
        self.run(query).await.map(drop)
    }
}
