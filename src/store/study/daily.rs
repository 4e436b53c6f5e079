//! Who has solved the day's puzzles, and their streaks. A writer holds the solver's
//! [`Lock`](crate::store::Lock).

use crate::{
    model::{DayStreak, PlayerId, PuzzleId, ServerId},
    store::db::{Result, Session, Store, scalar},
};

impl Session {
    pub async fn day_streak(&mut self, player: PlayerId) -> Result<DayStreak> {
        let query = sql!(
            "SELECT day_streak, last_day FROM puzzlers WHERE player_id = $1",
            player
        );
        let streak = self
            .optional(query, |row| {
                Ok(DayStreak {
                    length: row.get("day_streak")?,
                    last_day: row.get("last_day")?,
                })
            })
            .await?;
        Ok(streak.unwrap_or_default())
    }

    /// The solver has opened a puzzle, and so has a row already.
    pub async fn save_day_streak(&mut self, player: PlayerId, streak: DayStreak) -> Result<()> {
        let query = sql!(
            "UPDATE puzzlers SET day_streak = $2, last_day = $3 WHERE player_id = $1",
            player,
            streak.length,
            streak.last_day,
        );
        self.run(query).await
    }

    /// Returns whether that is new.
    pub async fn note_daily_solved(
        &mut self,
        player: PlayerId,
        day: i64,
        puzzle: PuzzleId,
        server: Option<ServerId>,
    ) -> Result<bool> {
        let query = sql!(
            "INSERT INTO daily_solvers (player_id, day, puzzle_id, pool) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
            player,
            day,
            puzzle,
            server.unwrap_or(ServerId(0)),
        );
        Ok(self.run_counting(query).await? == 1)
    }

    pub async fn dailies_solved(&mut self, player: PlayerId, day: i64) -> Result<Vec<PuzzleId>> {
        let query = sql!(
            "SELECT puzzle_id FROM daily_solvers WHERE player_id = $1 AND day = $2",
            player,
            day
        );
        self.list(query, scalar).await
    }

    pub async fn count_solvers(
        &mut self,
        server: ServerId,
        day: i64,
        puzzle: PuzzleId,
    ) -> Result<i64> {
        let query = sql!(
            "SELECT COUNT(*) FROM daily_solvers WHERE pool = $1 AND day = $2 AND puzzle_id = $3",
            server,
            day,
            puzzle,
        );
        self.one(query, scalar).await
    }
}

impl Store {
    pub async fn delete_solvers_before(&self, day: i64) -> Result<()> {
        self.sweep("daily_solvers", "player_id", &format!("day < {day}"))
            .await
    }
}
