//! Carries erasures over from a SQLite database to the backup that replaces it.

use sqlx::{AnyConnection, Connection};

use crate::{
    model::{PlayerId, Timestamp, UserId},
    store::db::Result,
};

/// What erases player `$1` in format 1. It calls off their live games at the time `$2`, as only the
/// version that wrote this format could rate them in it.
const ERASE_IN_FIRST_FORMAT: &[&str] = &[
    "DELETE FROM matches WHERE level IS NOT NULL AND $1 IN (white_id, black_id)",
    "DELETE FROM owed WHERE match_id IN (SELECT id FROM matches WHERE $1 IN (white_id, black_id))",
    "DELETE FROM offers
     WHERE match_id IN (SELECT id FROM matches WHERE $1 IN (white_id, black_id))",
    "UPDATE matches SET termination = 'aborted', ended_at = $2, deadline = NULL, remind_at = NULL
     WHERE termination IS NULL AND $1 IN (white_id, black_id)",
    "UPDATE standing_bands SET players = players - 1
     WHERE (pool, variant, band) IN
           (SELECT pool, variant, standing / 4000 FROM ratings WHERE player_id = $1)",
    "DELETE FROM ratings WHERE player_id = $1",
    "DELETE FROM challenges WHERE $1 IN (challenger_id, opponent_id)",
    "DELETE FROM pastes WHERE player_id = $1",
    "DELETE FROM puzzlers WHERE player_id = $1",
    "DELETE FROM puzzle_tries WHERE player_id = $1",
    "REPLACE INTO players (id) VALUES ($1)",
];

/// The players whom a database knows to be erased. It knows only their numbers.
pub struct Erasures {
    origin: String,
    players: Vec<PlayerId>,
}

impl Erasures {
    pub async fn read(connection: &mut AnyConnection) -> Result<Self> {
        let origin = origin(connection).await?;
        let query = sqlx::query_scalar("SELECT id FROM players WHERE user_id IS NULL");
        let players = query.fetch_all(connection).await?;
        Ok(Self { origin, players })
    }

    /// Returns those whom the backup still knows, or `None` if it is a backup of another database,
    /// where the same numbers mean other people.
    ///
    /// Those who came after the backup get an empty row in it, which tells of them in turn if a
    /// later backup replaces it.
    pub async fn carry_over(
        &self,
        backup: &mut AnyConnection,
    ) -> Result<Option<Vec<(PlayerId, UserId)>>> {
        if origin(backup).await? != self.origin {
            return Ok(None);
        }
        let mut transaction = backup.begin().await?;
        let mut known = Vec::new();
        for &player in &self.players {
            let insert = sql!("INSERT OR IGNORE INTO players (id) VALUES ($1)", player);
            insert.execute(&mut *transaction).await?;

            let query = sqlx::query_scalar("SELECT user_id FROM players WHERE id = $1");
            let user: Option<UserId> = query.bind(player).fetch_one(&mut *transaction).await?;
            if let Some(user) = user {
                known.push((player, user));
            }
        }
        transaction.commit().await?;
        Ok(Some(known))
    }
}

/// When the database was made, and how many nanoseconds that took. Only its copies share both.
async fn origin(connection: &mut AnyConnection) -> Result<String> {
    let query = sqlx::query_scalar(
        "SELECT installed_on || ' ' || execution_time FROM _sqlx_migrations WHERE version = 1",
    );
    Ok(query.fetch_one(connection).await?)
}

/// Erases players without an upgrade, so that the operator can still go back to version 1.0.
pub async fn erase_in_first_format(
    connection: &mut AnyConnection,
    players: &[PlayerId],
    now: Timestamp,
) -> Result<()> {
    let mut transaction = connection.begin().await?;
    for &player in players {
        for &statement in ERASE_IN_FIRST_FORMAT {
            let query = sql!(statement, player, now);
            query.execute(&mut *transaction).await?;
        }
    }
    Ok(transaction.commit().await?)
}
