//! Reading matches. One statement reads a whole match, so that its turns always belong to its revision.

use std::{sync::LazyLock, time::Duration};

use sqlx::AssertSqlSafe;

use super::showings::{read_showing, select_showing};
use crate::{
    model::{ChannelId, Clock, Match, MatchId, Premoves, RatingChange, Seat},
    rules::{ByColor, Game, Outcome, Termination, Variant},
    store::{
        Result, Session, StoreError,
        db::{Dialect, Query, Row, select},
        people::{read_player, select_player},
    },
};

/// A row for each showing. The `+ 0` keeps PostgreSQL from searching all of a player's ledger.
fn select_matches(dialect: Dialect) -> String {
    let turns = "string_agg(notation || ' ' || allowance_ms, ' ' ORDER BY number)";
    // As bytes, since text that is damaged would fail the whole query.
    let turns = match dialect {
        Dialect::Sqlite => format!("CAST({turns} AS BLOB)"),
        Dialect::Postgres => format!("convert_to({turns}, 'UTF8')"),
    };
    let game = [
        "id",
        "stamp",
        "server_id",
        "level",
        "variant",
        "start_position",
        "version",
        "revision",
        "rated",
    ];
    let clock = [
        "time_control",
        "white_ms",
        "black_ms",
        "deadline",
        "remind_at",
    ];
    let course = [
        "offers",
        "premoves",
        "rematch",
        "winner",
        "termination",
        "started_at",
        "set_turns",
        "series",
        "event",
    ];
    let columns = [
        select("m", &[&game[..], &clock, &course].concat()),
        select_player("w", "m.server_id"),
        select_player("b", "m.server_id"),
        select("lw", &["rating_before", "rating"]),
        select("lb", &["rating_before", "rating"]),
        select_showing(),
    ];
    format!(
        "SELECT {}, (SELECT {turns} FROM turns WHERE match_id = m.id) AS m_turns
         FROM matches m
         JOIN showings p ON p.match_id = m.id
         LEFT JOIN servers s ON s.id = p.server_id
         LEFT JOIN players w ON w.id = m.white_id
         LEFT JOIN players b ON b.id = m.black_id
         LEFT JOIN ledger lw ON lw.match_id = m.id AND lw.pool = COALESCE(m.server_id, 0) AND lw.player_id + 0 = m.white_id
         LEFT JOIN ledger lb ON lb.match_id = m.id AND lb.pool = COALESCE(m.server_id, 0) AND lb.player_id + 0 = m.black_id",
        columns.join(", ")
    )
}

/// Puts stand-ins for what cannot be read, so that damage stays in its own game and that game can be ended.
#[derive(Default)]
struct Salvage(Option<StoreError>);

impl Salvage {
    fn or<T>(&mut self, read: Result<T>, stand_in: T) -> T {
        read.map_err(|error| self.0.get_or_insert(error))
            .unwrap_or(stand_in)
    }
}

fn read_match(whole: Row) -> Result<Match> {
    let (row, mut salvage) = (whole.of("m"), Salvage::default());
    let id = row.get("id")?;
    let computer = Seat::Computer(
        salvage
            .or(row.get::<Option<_>>("level"), None)
            .unwrap_or_default(),
    );
    let seat = |table| {
        Ok::<_, StoreError>(read_player(whole.of(table))?.map_or(computer.clone(), Seat::Human))
    };
    let (mut game, mut allowances) = (
        Game::new(salvage.or(row.start(), Variant::Standard.start())),
        Vec::new(),
    );
    let turns: Option<Vec<u8>> = row.get("turns")?;
    salvage.or(
        replay(
            &mut game,
            &mut allowances,
            &String::from_utf8_lossy(&turns.unwrap_or_default()),
        ),
        (),
    );
    let clock = Clock {
        control: salvage.or(
            row.get("time_control"),
            crate::model::TimeControl::default(),
        ),
        allowance: ByColor {
            white: salvage.or(row.stored("white_ms"), Duration::ZERO),
            black: salvage.or(row.stored("black_ms"), Duration::ZERO),
        },
        deadline: row.get("deadline")?,
        remind_at: row.get("remind_at")?,
    };
    let winner = salvage.or(row.stored_or_none("winner"), None);
    let termination = salvage.or(
        row.stored_or_none("termination"),
        Some(Termination::Aborted),
    );
    let offers = salvage.or(row.stored("offers"), Vec::new());
    let premoves = salvage.or(
        read_premoves(&game, &row.get::<String>("premoves")?),
        Premoves::default(),
    );
    let rematch = salvage.or(row.get("rematch"), None);
    let series = salvage
        .or(row.get::<Option<_>>("series"), None)
        .unwrap_or_default();
    let event = salvage.or(row.get("event"), None);
    if let Some(error) = &salvage.0 {
        tracing::warn!(%error, game = %id, "a stored game is damaged");
    }
    let changes = read_change(whole.of("lw"))?.zip(read_change(whole.of("lb"))?);
    Ok(Match {
        id,
        stamp: row.get("stamp")?,
        server: row.get("server_id")?,
        showings: Vec::new(),
        seats: ByColor {
            white: seat("w")?,
            black: seat("b")?,
        },
        game,
        set_turns: row.get::<i64>("set_turns")?.try_into().unwrap_or_default(),
        series,
        event,
        allowances,
        is_damaged: salvage.0.is_some(),
        version: row.get("version")?,
        revision: row.get("revision")?,
        rated: row.stored("rated")?,
        clock,
        offers,
        premoves,
        outcome: termination.map(|termination| Outcome {
            winner,
            termination,
        }),
        rematch,
        rating_changes: changes.map(|(white, black)| ByColor { white, black }),
        started_at: row.get("started_at")?,
    })
}

fn read_change(row: Row) -> Result<Option<RatingChange>> {
    let before: Option<f64> = row.get("rating_before")?;
    Ok(before
        .zip(row.get("rating")?)
        .map(|(before, after)| RatingChange { before, after }))
}

/// Plays the turns, each of which is followed by its allowance, for as long as they can be read.
fn replay(game: &mut Game, allowances: &mut Vec<Duration>, turns: &str) -> Result<()> {
    let mut words = turns.split_terminator(' ');
    while let Some(text) = words.next() {
        let read = game
            .position()
            .parse_turn(text)
            .ok()
            .zip(words.next().and_then(|millis| millis.parse().ok()));
        let played = read.filter(|&(turn, _)| game.try_play(turn).is_ok());
        let (_, millis) = played
            .ok_or_else(|| StoreError::Corrupt(format!("the turn {text:?} cannot be played")))?;
        allowances.push(Duration::from_millis(millis));
    }
    Ok(())
}

fn read_premoves(game: &Game, text: &str) -> Result<Premoves> {
    let mut premoves = Premoves::default();
    for line in text.lines() {
        let mut position = game.position();
        let turns = line.split(' ').map(|text| {
            let turn = position.parse_turn(text).ok()?;
            position = position.play_unchecked(turn);
            Some(turn)
        });
        let added = turns
            .collect::<Option<_>>()
            .and_then(|turns| premoves.add(game.position(), turns).ok());
        added.ok_or_else(|| StoreError::Corrupt("a premove cannot be played".into()))?;
    }
    Ok(premoves)
}

impl Session {
    /// `rest` says which matches, and keeps the rows of each together.
    pub(in crate::store) fn matches_query(&self, rest: &str) -> Query {
        static SQLITE: LazyLock<String> = LazyLock::new(|| select_matches(Dialect::Sqlite));
        static POSTGRES: LazyLock<String> = LazyLock::new(|| select_matches(Dialect::Postgres));
        let select = if self.dialect == Dialect::Sqlite {
            &*SQLITE
        } else {
            &*POSTGRES
        };
        sql!(AssertSqlSafe(format!("{select} {rest}")))
    }

    pub(in crate::store) async fn matches(&mut self, query: Query) -> Result<Vec<Match>> {
        let mut matches: Vec<Match> = Vec::new();
        for row in self.all(query).await?.iter().map(Row::new) {
            let id = row.of("m").get("id")?;
            let mut state = matches
                .pop_if(|last| last.id == id)
                .map_or_else(|| read_match(row), Ok)?;
            state.showings.push(read_showing(row)?);
            state.showings.sort_by_key(|showing| showing.number);
            matches.push(state);
        }
        Ok(matches)
    }

    pub async fn find_match(&mut self, id: MatchId) -> Result<Option<Match>> {
        Ok(self
            .matches(self.matches_query("WHERE m.id = +$1").bind(id))
            .await?
            .pop())
    }

    /// The public match that is live in the channel, or else the last one there.
    pub async fn latest_match(&mut self, channel: ChannelId) -> Result<Option<Match>> {
        let query = self.matches_query(
            "WHERE m.id = (SELECT match_id FROM showings WHERE channel_id = +$1 AND presence = 'public'
                           ORDER BY occupies DESC, match_id DESC LIMIT 1)",
        );
        Ok(self.matches(query.bind(channel)).await?.pop())
    }
}
