//! Remembers the engine's surveys of openings, as everyone asks about the same few.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;

use crate::{
    engine::Survey,
    model::OPENING_LENGTH,
    rules::{Game, Position},
};

/// About 2 MB. When it is full it starts again, which costs only searches.
const MOST_SURVEYS: usize = 1000;

/// By all of a game's positions, since a repetition changes what is best.
#[derive(Default)]
pub struct Surveys(Mutex<HashMap<Vec<Position>, Arc<Survey>>>);

impl Surveys {
    pub fn of(&self, game: &Game) -> Option<Arc<Survey>> {
        self.0.lock().get(game.positions()).cloned()
    }

    pub fn offer(&self, game: &Game, survey: &Arc<Survey>) {
        let is_opening =
            game.start() == game.start().variant().start() && game.turns().len() < OPENING_LENGTH;
        if is_opening && !survey.is_hurried {
            let mut kept = self.0.lock();
            if kept.len() >= MOST_SURVEYS {
                kept.clear();
            }
            kept.insert(game.positions().to_vec(), survey.clone());
        }
    }
}
