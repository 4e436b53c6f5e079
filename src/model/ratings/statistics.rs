//! Sums up a player's past games for their profile.

use std::collections::{BTreeMap, BTreeSet};

use super::{GameResult, Tally};
use crate::{
    model::{PlayerId, Rung},
    rules::{ByColor, Color, Opening},
};

/// One finished game, as one of its players saw it.
#[derive(Clone, Copy, Debug)]
pub struct PastResult {
    pub color: Color,
    pub score: GameResult,
    pub opponent: Option<PlayerId>,
    pub computer: Option<Rung>,
    /// Whether it counts as beating that rung.
    pub beats_rung: bool,
    /// Only `standard` games have one, as results under other rules say nothing of an opening.
    pub opening: Option<Opening>,
}

/// What a profile shows. Games against the computer count in `against_computer` and `rungs_beaten`
/// alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub by_color: ByColor<Tally>,
    pub by_opening: BTreeMap<Opening, ByColor<Tally>>,
    pub against_computer: Tally,
    pub rungs_beaten: BTreeSet<Rung>,
    pub against_asker: Tally,
    pub win_streak: i64,
    pub best_win_streak: i64,
}

impl Statistics {
    /// `results` are in the order in which the games ended.
    pub fn new(results: &[PastResult], asker: Option<PlayerId>) -> Self {
        let mut statistics = Self::default();
        for result in results {
            match result.computer {
                Some(rung) => {
                    statistics.against_computer.count(result.score);
                    statistics
                        .rungs_beaten
                        .extend(result.beats_rung.then_some(rung));
                }
                None => statistics.count_against_person(result, asker),
            }
        }
        statistics
    }

    fn count_against_person(&mut self, result: &PastResult, asker: Option<PlayerId>) {
        self.by_color[result.color].count(result.score);
        if let Some(opening) = result.opening {
            self.by_opening.entry(opening).or_default()[result.color].count(result.score);
        }
        if result.opponent == asker {
            self.against_asker.count(result.score);
        }

        if result.score == GameResult::Win {
            self.win_streak += 1;
            self.best_win_streak = self.best_win_streak.max(self.win_streak);
        } else {
            self.win_streak = 0;
        }
    }
}
