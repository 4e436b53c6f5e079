//! Remembers the engine's surveys of openings, as everyone asks about the same few.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::{
    engine::Survey,
    model::OPENING_LENGTH,
    rules::{Game, Position},
};

/// This many take about 2 MB. A full cache is emptied, which costs only searches.
const MOST_SURVEYS: usize = 1000;

#[derive(Default)]
pub struct SurveyCache {
    /// The key is all of a game's positions, since a repetition changes what is best.
    by_positions: Mutex<HashMap<Vec<Position>, Survey>>,
}

impl SurveyCache {
    pub fn get(&self, game: &Game) -> Option<Survey> {
        self.by_positions.lock().get(game.positions()).cloned()
    }

    pub fn keep_if_opening(&self, game: &Game, survey: &Survey) {
        let is_from_start = game.start() == game.start().variant().start();
        if !is_from_start || game.turns().len() >= OPENING_LENGTH || survey.is_hurried {
            return;
        }
        let mut kept = self.by_positions.lock();
        if kept.len() >= MOST_SURVEYS {
            kept.clear();
        }
        kept.insert(game.positions().to_vec(), survey.clone());
    }
}
