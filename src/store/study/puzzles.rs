//! Solvers, their tries and the puzzles' ratings. A writer holds the solver's
//! [`Lock`](crate::store::Lock).

use std::collections::HashMap;

use crate::{
    model::{PlayerId, PuzzleId, PuzzleProgress, PuzzleRating, PuzzleTheme, PuzzleTry},
    store::db::{Result, Row, Session, Stored, scalar},
};

fn read_rating(row: Row) -> Result<PuzzleRating> {
    Ok(PuzzleRating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    })
}

fn read_try(row: Row) -> Result<PuzzleTry> {
    let is_settled: bool = row.stored("settled")?;
    let is_solved: bool = row.stored("solved")?;
    Ok(PuzzleTry {
        furthest_step: row.get::<i64>("furthest_step")? as usize,
        solved: is_settled.then_some(is_solved),
    })
}

fn read_progress(row: Row) -> Result<PuzzleProgress> {
    let is_rated = row.get::<Option<f64>>("rating")?.is_some();
    Ok(PuzzleProgress {
        solved: row.get("solved")?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        rating: if is_rated {
            Some(read_rating(row)?)
        } else {
            None
        },
    })
}

impl Session {
    /// Notes which step of which puzzle a typed answer belongs to.
    pub async fn set_open_puzzle(
        &mut self,
        player: PlayerId,
        puzzle: PuzzleId,
        step: usize,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO puzzlers (player_id, open_puzzle, open_step) VALUES ($1, $2, $3)
             ON CONFLICT (player_id) DO UPDATE SET open_puzzle = $2, open_step = $3",
            player,
            puzzle,
            step as i64,
        );
        self.run(query).await
    }

    pub async fn open_puzzle(&mut self, player: PlayerId) -> Result<Option<(PuzzleId, usize)>> {
        let query = sql!(
            "SELECT open_puzzle, open_step FROM puzzlers WHERE player_id = $1",
            player
        );
        self.optional(query, |row| {
            let step: i64 = row.get("open_step")?;
            Ok((row.get("open_puzzle")?, step as usize))
        })
        .await
    }

    /// Notes the theme that the solver's next puzzles have. They must have a puzzle open.
    pub async fn set_puzzle_theme(
        &mut self,
        player: PlayerId,
        theme: Option<PuzzleTheme>,
    ) -> Result<()> {
        let query = sql!(
            "UPDATE puzzlers SET theme = $2 WHERE player_id = $1",
            player,
            theme
        );
        self.run(query).await
    }

    pub async fn puzzle_theme(&mut self, player: PlayerId) -> Result<Option<PuzzleTheme>> {
        let query = sql!(
            "SELECT theme FROM puzzlers WHERE player_id = $1 AND theme IS NOT NULL",
            player
        );
        self.optional(query, scalar).await
    }

    pub async fn tried_puzzles(&mut self, player: PlayerId) -> Result<Vec<PuzzleId>> {
        let query = sql!(
            "SELECT puzzle_id FROM puzzle_tries WHERE player_id = $1",
            player
        );
        self.list(query, scalar).await
    }

    pub async fn puzzle_try(&mut self, player: PlayerId, puzzle: PuzzleId) -> Result<PuzzleTry> {
        let query = sql!(
            "SELECT * FROM puzzle_tries WHERE player_id = $1 AND puzzle_id = $2",
            player,
            puzzle
        );
        Ok(self.optional(query, read_try).await?.unwrap_or_default())
    }

    pub async fn save_puzzle_try(
        &mut self,
        player: PlayerId,
        puzzle: PuzzleId,
        attempt: PuzzleTry,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO puzzle_tries (player_id, puzzle_id, furthest_step, settled, solved)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player_id, puzzle_id) DO UPDATE
             SET furthest_step = $3, settled = $4, solved = $5",
            player,
            puzzle,
            attempt.furthest_step as i64,
            Stored(attempt.solved.is_some()),
            Stored(attempt.solved == Some(true)),
        );
        self.run(query).await
    }

    pub async fn puzzle_progress(&mut self, player: PlayerId) -> Result<PuzzleProgress> {
        let query = sql!(
            "SELECT (SELECT COUNT(*) FROM puzzle_tries
                     WHERE player_id = $1 AND solved = 1) AS solved,
                    streak, best_streak, rating, deviation, volatility
             FROM puzzlers WHERE player_id = $1",
            player,
        );
        let progress = self.optional(query, read_progress).await?;
        Ok(progress.unwrap_or_default())
    }

    /// Saves the progress of a solver who has just had a try counted, and so has a row already.
    pub async fn save_puzzle_progress(
        &mut self,
        player: PlayerId,
        progress: PuzzleProgress,
    ) -> Result<()> {
        let rating = progress.level();
        let query = sql!(
            "UPDATE puzzlers
             SET streak = $2, best_streak = $3, rating = $4, deviation = $5, volatility = $6
             WHERE player_id = $1",
            player,
            progress.streak,
            progress.best_streak,
            rating.value,
            rating.deviation,
            rating.volatility,
        );
        self.run(query).await
    }

    /// The ratings of the puzzles that anyone has tried.
    pub async fn puzzle_ratings(&mut self) -> Result<HashMap<PuzzleId, f64>> {
        let query = sql!("SELECT puzzle_id, rating FROM puzzle_ratings");
        let ratings = self
            .list(query, |row| Ok((row.get("puzzle_id")?, row.get("rating")?)))
            .await?;
        Ok(ratings.into_iter().collect())
    }

    /// Locks and returns the puzzle's rating, which is `initial` before anyone has tried it.
    ///
    /// Other solvers wait here until the transaction ends, so that no change is lost. Call it for
    /// one puzzle only, and write nothing afterwards that another solver could hold.
    pub async fn hold_puzzle_rating(
        &mut self,
        puzzle: PuzzleId,
        initial: PuzzleRating,
    ) -> Result<PuzzleRating> {
        // The update changes nothing, but locks the row.
        let hold = sql!(
            "INSERT INTO puzzle_ratings (puzzle_id, rating, deviation, volatility)
             VALUES ($1, $2, $3, $4)
             ON CONFLICT (puzzle_id) DO UPDATE SET rating = puzzle_ratings.rating",
            puzzle,
            initial.value,
            initial.deviation,
            initial.volatility,
        );
        self.run(hold).await?;

        let query = sql!("SELECT * FROM puzzle_ratings WHERE puzzle_id = $1", puzzle);
        self.one(query, read_rating).await
    }

    pub async fn save_puzzle_rating(
        &mut self,
        puzzle: PuzzleId,
        rating: PuzzleRating,
    ) -> Result<()> {
        let query = sql!(
            "UPDATE puzzle_ratings SET rating = $2, deviation = $3, volatility = $4
             WHERE puzzle_id = $1",
            puzzle,
            rating.value,
            rating.deviation,
            rating.volatility,
        );
        self.run(query).await
    }
}
