//! Turns a row into a match.
//!
//! A value that cannot be read is replaced, and the match is marked as damaged. So damage stays in
//! its own game, and that game can still be ended.

use std::time::Duration;

#[cfg(test)]
use crate::store::db::Meter;
use crate::{
    model::{Clock, Match, MatchId, Premoves, RatingChange, Rung, Seat, Series, TimeControl},
    rules::{ByColor, Game, Outcome, Position, Termination, Turn, Variant},
    store::{
        db::{Result, Row, StoreError},
        people::read_player,
    },
};

/// Notes whether anything in a match could not be read.
#[derive(Default)]
struct DamageReport {
    first_error: Option<StoreError>,
}

impl DamageReport {
    fn note(&mut self, error: StoreError) {
        self.first_error.get_or_insert(error);
    }

    fn read_or<T>(&mut self, read: Result<T>, fallback: T) -> T {
        read.unwrap_or_else(|error| {
            self.note(error);
            fallback
        })
    }
}

/// Reads all of a match but its showings.
pub fn read_match(joined: Row) -> Result<Match> {
    #[cfg(test)]
    Meter::note(|meter| meter.matches_replayed += 1);
    let row = joined.of("m");
    let id: MatchId = row.get("id")?;
    let mut damage = DamageReport::default();

    let rung: Option<Rung> = damage.read_or(row.get("rung"), None);
    let is_first_win: bool = row.stored("is_first_win")?;
    let seats = read_seats(joined, rung.unwrap_or_default())?;
    let (game, allowances) = read_game(row, &mut damage)?;
    let clock = read_clock(row, &mut damage)?;
    let outcome = read_outcome(row, &mut damage);
    let offers = damage.read_or(row.stored("offers"), Vec::new());
    let premoves = parse_premoves(game.position(), &row.get::<String>("premoves")?);
    let premoves = damage.read_or(premoves, Premoves::default());
    let rematch = damage.read_or(row.get("rematch"), None);
    let series: Option<Series> = damage.read_or(row.get("series"), None);
    let event = damage.read_or(row.get("event"), None);
    if let Some(error) = &damage.first_error {
        tracing::warn!(%error, game = %id, "a stored game is damaged");
    }

    Ok(Match {
        id,
        stamp: row.get("stamp")?,
        server: row.get("server_id")?,
        showings: Vec::new(),
        seats,
        game,
        set_turns: row.get::<i64>("set_turns")?.try_into().unwrap_or_default(),
        series: series.unwrap_or_default(),
        event,
        allowances,
        is_damaged: damage.first_error.is_some(),
        is_void: row.stored("is_void")?,
        first_win: rung.filter(|_| is_first_win),
        version: row.get("version")?,
        revision: row.get("revision")?,
        rated: row.stored("rated")?,
        clock,
        offers,
        premoves,
        outcome,
        rematch,
        rating_changes: read_rating_changes(joined)?,
        started_at: row.get("started_at")?,
    })
}

/// A seat without a player is the computer's.
fn read_seats(joined: Row, rung: Rung) -> Result<ByColor<Seat>> {
    let white = read_player(joined.of("w"))?;
    let black = read_player(joined.of("b"))?;
    Ok(ByColor {
        white: white.map_or(Seat::Computer(rung), Seat::Human),
        black: black.map_or(Seat::Computer(rung), Seat::Human),
    })
}

/// Replays the game for as long as its turns can be played. Returns it with each turn's allowance.
fn read_game(row: Row, damage: &mut DamageReport) -> Result<(Game, Vec<Duration>)> {
    let start = damage.read_or(row.start_position(), Variant::Standard.start());
    let bytes = row.get::<Option<Vec<u8>>>("turns")?.unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);

    let mut game = Game::new(start);
    let mut allowances = Vec::new();
    // Each turn's notation is followed by its allowance.
    let mut words = text.split_terminator(' ');
    while let Some(notation) = words.next() {
        let Some(allowance) = replay_turn(&mut game, notation, words.next()) else {
            damage.note(StoreError::Corrupt(format!(
                "the turn {notation:?} cannot be played"
            )));
            break;
        };
        allowances.push(allowance);
    }
    Ok((game, allowances))
}

/// Returns the turn's allowance. If anything is wrong, it plays nothing and returns `None`.
fn replay_turn(game: &mut Game, notation: &str, millis: Option<&str>) -> Option<Duration> {
    let turn = game.position().parse_turn(notation).ok()?;
    let millis = millis?.parse().ok()?;
    game.try_play(turn).ok()?;
    Some(Duration::from_millis(millis))
}

fn read_clock(row: Row, damage: &mut DamageReport) -> Result<Clock> {
    Ok(Clock {
        control: damage.read_or(row.get("time_control"), TimeControl::default()),
        allowance: ByColor {
            white: damage.read_or(row.stored("white_ms"), Duration::ZERO),
            black: damage.read_or(row.stored("black_ms"), Duration::ZERO),
        },
        deadline: row.get("deadline")?,
        remind_at: row.get("remind_at")?,
        running_since: row.get("running_since")?,
        stands_until: row.get("stands_until")?,
    })
}

fn read_outcome(row: Row, damage: &mut DamageReport) -> Option<Outcome> {
    let winner = damage.read_or(row.stored_or_none("winner"), None);
    let termination = row.stored_or_none("termination");
    let termination = damage.read_or(termination, Some(Termination::Aborted))?;
    Some(Outcome {
        winner,
        termination,
    })
}

fn read_rating_changes(joined: Row) -> Result<Option<ByColor<RatingChange>>> {
    let white = read_rating_change(joined.of("lw"))?;
    let black = read_rating_change(joined.of("lb"))?;
    Ok(white
        .zip(black)
        .map(|(white, black)| ByColor { white, black }))
}

fn read_rating_change(row: Row) -> Result<Option<RatingChange>> {
    let before: Option<f64> = row.get("rating_before")?;
    let after: Option<f64> = row.get("rating")?;
    Ok(before
        .zip(after)
        .map(|(before, after)| RatingChange { before, after }))
}

/// Each line of the text is a line of turns from `position`.
fn parse_premoves(position: Position, text: &str) -> Result<Premoves> {
    let corrupt = || StoreError::Corrupt("a premove cannot be played".into());
    let mut premoves = Premoves::default();
    for line in text.lines() {
        let turns = parse_line(position, line).ok_or_else(corrupt)?;
        premoves.add(position, turns).map_err(|_| corrupt())?;
    }
    Ok(premoves)
}

fn parse_line(mut position: Position, line: &str) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    for notation in line.split(' ') {
        let turn = position.parse_turn(notation).ok()?;
        position = position.play_unchecked(turn);
        turns.push(turn);
    }
    Some(turns)
}
