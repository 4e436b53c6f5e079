use super::{
    Result, Session,
    row::{Row, only},
};
use crate::model::{PlayerId, PuzzleId, PuzzleProgress};

impl Session {
    /// Notes which puzzle a typed answer belongs to.
    pub async fn set_open_puzzle(&mut self, player: PlayerId, puzzle: PuzzleId) -> Result<()> {
        let query = sql!(
            "INSERT INTO puzzlers (player_id, open_puzzle) VALUES ($1, $2)
             ON CONFLICT (player_id) DO UPDATE SET open_puzzle = $2",
            player,
            puzzle,
        );
        self.run(query).await.map(drop)
    }

    pub async fn open_puzzle(&mut self, player: PlayerId) -> Result<Option<PuzzleId>> {
        self.optional(sql!("SELECT open_puzzle FROM puzzlers WHERE player_id = $1", player), only).await
    }

    pub async fn tried_puzzles(&mut self, player: PlayerId) -> Result<Vec<PuzzleId>> {
        self.list(sql!("SELECT puzzle_id FROM puzzle_tries WHERE player_id = $1", player), only).await
    }

    /// Keeps a first try and ignores later ones. Returns whether it was the first.
    pub async fn insert_puzzle_try(&mut self, player: PlayerId, puzzle: PuzzleId, solved: bool) -> Result<bool> {
        let query = sql!(
            "INSERT INTO puzzle_tries (player_id, puzzle_id, solved) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            player,
            puzzle,
            i64::from(solved),
        );
        Ok(self.run(query).await? == 1)
    }

    pub async fn set_puzzle_streak(&mut self, player: PlayerId, progress: PuzzleProgress) -> Result<()> {
        let query = sql!(
            "UPDATE puzzlers SET streak = $2, best_streak = $3 WHERE player_id = $1",
            player,
            progress.streak,
            progress.best_streak
        );
        self.run(query).await.map(drop)
    }

    pub async fn puzzle_progress(&mut self, player: PlayerId) -> Result<PuzzleProgress> {
        let query = sql!(
            "SELECT (SELECT COUNT(*) FROM puzzle_tries WHERE player_id = $1 AND solved = 1) AS solved, streak, best_streak
             FROM puzzlers WHERE player_id = $1",
            player,
        );
        let read = |row: Row| {
            Ok(PuzzleProgress {
                solved: row.get("solved")?,
                streak: row.get("streak")?,
                best_streak: row.get("best_streak")?,
            })
        };
        Ok(self.optional(query, read).await?.unwrap_or_default())
    }
}
