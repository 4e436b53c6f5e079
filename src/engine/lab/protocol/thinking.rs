//! Answering one `go`.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{go::Go, signal::Signal};
use crate::{
    engine::{
        eval::{TABLE_WIN, WIN},
        levels::CONTEMPT,
        search::{Engine, Report, Root},
        tables::Tables,
    },
    rules::{Board, Game, Turn},
};

pub struct Question {
    pub game: Game,
    pub go: Go,
    pub signal: Arc<Signal>,
    /// Whether `bestmove` names the reply to ponder on.
    pub names_reply: bool,
}

impl Question {
    pub fn answer(&self, engine: &mut Engine, say: fn(&str)) {
        let line = self.search(engine, say).unwrap_or_default();
        self.signal.wait_to_answer();
        say(&match line[..] {
            [] => "bestmove (none)".to_owned(),
            [turn, reply, ..] if self.names_reply => format!("bestmove {turn} ponder {reply}"),
            [turn, ..] => format!("bestmove {turn}"),
        });
    }

    fn search(&self, engine: &mut Engine, say: fn(&str)) -> Option<Vec<Turn>> {
        if self.game.outcome().is_some() {
            return None;
        }
        let (started, time, signal) = (Instant::now(), self.go.time, Arc::clone(&self.signal));
        let (mut root, mut limits) = (
            Root {
                contempt: CONTEMPT,
                ..Root::latest(&self.game)
            },
            self.go.limits.clone(),
        );
        limits.deadline = time
            .filter(|_| !self.go.is_pondering)
            .and_then(|time| started.checked_add(time));
        limits.stop = Some(Arc::new(move || signal.is_over(time)));
        if !self.go.turns.is_empty() {
            root.branches
                .retain(|branch| self.named_turn(branch.board).is_some());
        } else if time.is_some() {
            root.keep_to_the_book();
            if root.branches.len() == 1 {
                limits.depth = 1;
            }
        }
        let (tables, mut told) = (engine.tables.clone(), None);
        let mut tell = |report: &Report| {
            // A search that is cut short may have changed its mind since the last depth.
            let opinion = Some((report.depth, report.best));
            if std::mem::replace(&mut told, opinion) != opinion {
                say(&describe(
                    report,
                    &self.line(report, &tables),
                    started.elapsed(),
                ));
            }
        };
        let report = engine.search_and_tell(&root, &limits, &mut tell)?;
        tell(&report);
        Some(self.line(&report, &tables))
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
        if let Some((first, named)) = line.first_mut().zip(self.named_turn(report.best)) {
            *first = named;
        }
        line
    }
}

fn describe(
    &Report {
        score,
        depth,
        nodes,
        ..
    }: &Report,
    line: &[Turn],
    elapsed: Duration,
) -> String {
    let score = if score.abs() > TABLE_WIN {
        format!("mate {}", score.signum() * (WIN - score.abs() + 1) / 2)
    } else {
        format!("cp {score}")
    };
    let (time, speed) = (
        elapsed.as_millis(),
        (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64,
    );
    let line = line
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {line}")
}
