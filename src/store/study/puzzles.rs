//! Solvers, their tries and the puzzles' ratings. A writer holds the solver's [`Lock`](super::Lock).

use std::collections::HashMap;

use crate::{
    model::{PlayerId, PuzzleId, PuzzleProgress, PuzzleRating, PuzzleTry},
    store::{
        Result, Session,
        db::{Row, Stored, only},
    },
};

fn read_rating(row: Row) -> Result<PuzzleRating> {
    Ok(PuzzleRating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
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
        self.run(query).await.map(drop)
    }

    pub async fn open_puzzle(&mut self, player: PlayerId) -> Result<Option<(PuzzleId, usize)>> {
        let query = sql!(
            "SELECT open_puzzle, open_step FROM puzzlers WHERE player_id = $1",
            player
        );
        self.optional(query, |row| {
            Ok((
                row.get("open_puzzle")?,
                row.get::<i64>("open_step")? as usize,
            ))
        })
        .await
    }

    pub async fn tried_puzzles(&mut self, player: PlayerId) -> Result<Vec<PuzzleId>> {
        self.list(
            sql!(
                "SELECT puzzle_id FROM puzzle_tries WHERE player_id = $1",
                player
            ),
            only,
        )
        .await
    }

    pub async fn puzzle_try(&mut self, player: PlayerId, puzzle: PuzzleId) -> Result<PuzzleTry> {
        let query = sql!(
            "SELECT * FROM puzzle_tries WHERE player_id = $1 AND puzzle_id = $2",
            player,
            puzzle
        );
        let read = |row: Row| {
            let (settled, solved) = (row.stored::<bool>("settled")?, row.stored("solved")?);
            let furthest_step = row.get::<i64>("furthest_step")? as usize;
            Ok(PuzzleTry {
                furthest_step,
                solved: settled.then_some(solved),
            })
        };
        Ok(self.optional(query, read).await?.unwrap_or_default())
    }

    pub async fn save_puzzle_try(
        &mut self,
        player: PlayerId,
        puzzle: PuzzleId,
        attempt: PuzzleTry,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO puzzle_tries (player_id, puzzle_id, furthest_step, settled, solved) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player_id, puzzle_id) DO UPDATE SET furthest_step = $3, settled = $4, solved = $5",
            player,
            puzzle,
            attempt.furthest_step as i64,
            Stored(attempt.solved.is_some()),
            Stored(attempt.solved == Some(true)),
        );
        self.run(query).await.map(drop)
    }

    pub async fn puzzle_progress(&mut self, player: PlayerId) -> Result<PuzzleProgress> {
        let query = sql!(
            "SELECT (SELECT COUNT(*) FROM puzzle_tries WHERE player_id = $1 AND solved = 1) AS solved,
                    streak, best_streak, rating, deviation, volatility
             FROM puzzlers WHERE player_id = $1",
            player,
        );
        let read = |row: Row| {
            Ok(PuzzleProgress {
                solved: row.get("solved")?,
                streak: row.get("streak")?,
                best_streak: row.get("best_streak")?,
                rating: row
                    .get::<Option<f64>>("rating")?
                    .map(|_| read_rating(row))
                    .transpose()?,
            })
        };
        Ok(self.optional(query, read).await?.unwrap_or_default())
    }

    /// For someone who has just had a try counted.
    pub async fn save_puzzle_progress(
        &mut self,
        player: PlayerId,
        progress: PuzzleProgress,
    ) -> Result<()> {
        let PuzzleRating {
            value,
            deviation,
            volatility,
        } = progress.level();
        let query = sql!(
            "UPDATE puzzlers SET streak = $2, best_streak = $3, rating = $4, deviation = $5, volatility = $6
             WHERE player_id = $1",
            player,
            progress.streak,
            progress.best_streak,
            value,
            deviation,
            volatility,
        );
        self.run(query).await.map(drop)
    }

    /// Of those that anyone has tried.
    pub async fn puzzle_ratings(&mut self) -> Result<HashMap<PuzzleId, f64>> {
        let query = sql!("SELECT puzzle_id, rating FROM puzzle_ratings");
        let ratings = self
            .list(query, |row| Ok((row.get("puzzle_id")?, row.get("rating")?)))
            .await?;
        Ok(ratings.into_iter().collect())
    }

    /// The puzzle's rating, which starts as `mined`. Other solvers wait here until the transaction ends, so that no
    /// change is lost. Call it for one puzzle, and write nothing afterwards that another solver could hold.
    pub async fn hold_puzzle_rating(
        &mut self,
        puzzle: PuzzleId,
        mined: PuzzleRating,
    ) -> Result<PuzzleRating> {
        let hold = sql!(
            "INSERT INTO puzzle_ratings (puzzle_id, rating, deviation, volatility) VALUES ($1, $2, $3, $4)
             ON CONFLICT (puzzle_id) DO UPDATE SET rating = puzzle_ratings.rating",
            puzzle,
            mined.value,
            mined.deviation,
            mined.volatility,
        );
        self.run(hold).await?;
        self.one(
            sql!("SELECT * FROM puzzle_ratings WHERE puzzle_id = $1", puzzle),
            read_rating,
        )
        .await
    }

    pub async fn save_puzzle_rating(
        &mut self,
        puzzle: PuzzleId,
        rating: PuzzleRating,
    ) -> Result<()> {
        let text = "UPDATE puzzle_ratings SET rating = $2, deviation = $3, volatility = $4 WHERE puzzle_id = $1";
        self.run(sql!(
            text,
            puzzle,
            rating.value,
            rating.deviation,
            rating.volatility
        ))
        .await
        .map(drop)
    }
}
