//! Answering one `go`.

use std::{
    cmp::Reverse,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{go::Go, signal::Signal};
use crate::{
    engine::{
        eval::{TABLE_WIN, WIN},
        levels::CONTEMPT,
        search::{Engine, Limits, Report, Root},
        tables::Tables,
    },
    model::Rung,
    rules::{Board, Game, Turn},
};

/// A `go`, with the game that it is for.
pub struct SearchRequest {
    pub game: Game,
    pub go: Go,
    pub signal: Arc<Signal>,
    /// Whether `bestmove` names the reply to ponder on.
    pub names_reply: bool,
    /// How many of the best turns to tell of.
    pub lines: usize,
    /// The opponent to play as, instead of searching as `go` says.
    pub rung: Option<Rung>,
}

impl SearchRequest {
    pub fn answer(&self, engine: &mut Engine, say: fn(&str)) {
        let line = self.search(engine, say).unwrap_or_default();
        self.signal.wait_to_answer();
        let answer = match line[..] {
            [] => "bestmove (none)".to_owned(),
            [turn, reply, ..] if self.names_reply => format!("bestmove {turn} ponder {reply}"),
            [turn, ..] => format!("bestmove {turn}"),
        };
        say(&answer);
    }

    fn search(&self, engine: &mut Engine, say: fn(&str)) -> Option<Vec<Turn>> {
        if self.game.outcome().is_some() {
            return None;
        }
        if let Some(rung) = self.rung
            && self.go.turns.is_empty()
        {
            let choice = engine.choose(&self.game, rung, fastrand::u64(..))?;
            return Some(vec![choice.turn]);
        }

        let started = Instant::now();
        let mut limits = self.limits(started);
        let mut root = Root::latest(&self.game);
        root.contempt = CONTEMPT;
        if !self.go.turns.is_empty() {
            root.branches
                .retain(|branch| self.named_turn(branch.board).is_some());
        } else if self.go.time.is_some() && self.lines == 1 {
            root.keep_to_the_book();
            if root.branches.len() == 1 {
                limits.depth = 1;
            }
        }

        if self.lines > 1 {
            return self.search_several(engine, &root, &limits, say);
        }

        let tables = engine.tables.clone();
        let mut told = None;
        let mut tell = |report: &Report| {
            // A search that is cut short may have changed its mind since the last depth.
            let opinion = Some((report.depth, report.best));
            if told != opinion {
                told = opinion;
                let line = self.line(report, &tables);
                say(&describe(report, None, &line, started.elapsed()));
            }
        };
        let report = engine.search_and_tell(&root, &limits, &mut tell)?;
        tell(&report);
        Some(self.line(&report, &tables))
    }

    /// Tells of the best few turns at each depth. A depth that is cut short counts only if it is the
    /// first.
    fn search_several(
        &self,
        engine: &mut Engine,
        root: &Root,
        limits: &Limits,
        say: fn(&str),
    ) -> Option<Vec<Turn>> {
        let started = Instant::now();
        let mut best = None;
        let mut nodes = 0;
        for depth in 1..=limits.depth.clamp(1, Limits::DEEPEST) {
            let mut rest = root.clone();
            let mut reports = Vec::new();
            while reports.len() < self.lines && (depth == 1 || !limits.are_reached(nodes)) {
                let share = Limits {
                    depth,
                    nodes: limits.nodes.saturating_sub(nodes),
                    ..limits.clone()
                };
                let Some(report) = engine.search(&rest, &share) else {
                    break;
                };
                nodes += report.nodes;
                rest.branches.retain(|branch| branch.board != report.best);
                reports.push(report);
            }
            if depth > 1 && limits.are_reached(nodes) {
                break;
            }

            reports.sort_by_key(|report| Reverse(report.score));
            best = Some(self.line(reports.first()?, &engine.tables));
            for (report, place) in reports.into_iter().zip(1..) {
                let line = self.line(&report, &engine.tables);
                let report = Report {
                    depth,
                    nodes,
                    ..report
                };
                say(&describe(&report, Some(place), &line, started.elapsed()));
            }
        }
        best
    }

    fn limits(&self, started: Instant) -> Limits {
        let time = self.go.time;
        let mut limits = self.go.limits.clone();
        // The time of a search that ponders runs from the ponder hit, which its signal knows.
        if !self.go.is_pondering {
            limits.deadline = time.and_then(|time| started.checked_add(time));
        }
        let signal = Arc::clone(&self.signal);
        limits.stop = Some(Arc::new(move || signal.is_over(time)));
        limits
    }

    /// The turn of `searchmoves` that leads to `result`.
    fn named_turn(&self, result: Board) -> Option<Turn> {
        self.go
            .turns
            .iter()
            .copied()
            .find(|&turn| Board::from(self.game.position().play_unchecked(turn)) == result)
    }

    fn line(&self, report: &Report, tables: &Tables) -> Vec<Turn> {
        let mut line = report.line(&self.game, tables);
        if let Some(first) = line.first_mut()
            && let Some(named) = self.named_turn(report.best)
        {
            *first = named;
        }
        line
    }
}

/// The `info` line for a report, which has a `place` if it is one of several.
fn describe(report: &Report, place: Option<usize>, line: &[Turn], elapsed: Duration) -> String {
    let Report {
        score,
        depth,
        nodes,
        ..
    } = *report;
    let score = if score.abs() > TABLE_WIN {
        format!("mate {}", score.signum() * (WIN - score.abs() + 1) / 2)
    } else {
        format!("cp {score}")
    };
    let time = elapsed.as_millis();
    let speed = (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64;
    let line = line
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    let place = place
        .map(|place| format!(" multipv {place}"))
        .unwrap_or_default();
    format!(
        "info depth {depth}{place} score {score} nodes {nodes} nps {speed} time {time} pv {line}"
    )
}
