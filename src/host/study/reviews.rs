//! Reviews of games. The latest are remembered, as each page of an analysis asks for its review again.

use quick_cache::sync::Cache;

use super::coach::Coach;
use crate::{
    engine::Review,
    host::runtime::{Caller, Result},
    model::Match,
    rules::{Game, Position, Turn},
};

/// One that is no longer kept costs only another search.
const MOST_REVIEWS: usize = 256;

pub struct ReviewCache {
    /// By the start, the turns, and how many of those were set.
    by_game: Cache<(Position, Vec<Turn>, usize), Review>,
}

impl Default for ReviewCache {
    fn default() -> Self {
        Self {
            by_game: Cache::new(MOST_REVIEWS),
        }
    }
}

pub struct Reviews<'a> {
    pub(in crate::host) coach: Coach<'a>,
    pub(in crate::host) cache: &'a ReviewCache,
}

impl Reviews<'_> {
    /// `stored` is the match that the game comes from, unless it was pasted.
    pub async fn of(&self, caller: &Caller, game: &Game, stored: Option<&Match>) -> Result<Review> {
        self.coach.check_open_to_study(caller, game, stored).await?;
        let set_turns = stored.map_or(0, |state| state.set_turns);
        let review = self.recall_or_search(caller, game, set_turns).await?;

        let points = review.turning_points.iter();
        let lines: Vec<_> = points
            .flat_map(|point| [&point.line, &point.refutation])
            .collect();
        self.coach.check_lines(caller, &lines).await?;
        Ok(review)
    }

    async fn recall_or_search(
        &self,
        caller: &Caller,
        game: &Game,
        set_turns: usize,
    ) -> Result<Review> {
        let key = (game.start(), game.turns().to_vec(), set_turns);
        if let Some(review) = self.cache.by_game.get(&key) {
            return Ok(review);
        }
        let game = game.clone();
        let review = self
            .coach
            .search(caller, move |engine| engine.review(&game, set_turns))
            .await?;
        self.cache.by_game.insert(key, review.clone());
        Ok(review)
    }
}
