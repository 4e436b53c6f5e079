//! What the ledger tells of one player: whom they have played, and how their rating has moved.

use super::columns::{pool_id, read_tally};
use crate::{
    model::{Month, PlayerId, RatingPool, RatingStep, Rival},
    store::db::{Result, Row, Session, Stored},
};

/// The tallies of player `$1` against each opponent, in pool `$2` and variant `$3`: of all time,
/// and of the month from `$4` to `$5`. `someone_else` is any other person whom that opponent has
/// played there, and who is not erased.
const RIVALS: &str = "
    SELECT r.*,
           (SELECT COUNT(*) FROM players WHERE id = r.opponent_id AND user_id IS NULL) AS erased,
           (SELECT o.opponent_id FROM ledger o
            WHERE o.player_id = r.opponent_id AND o.pool = +$2 AND o.variant = $3 || ''
              AND o.opponent_id <> +$1
              AND (SELECT user_id FROM players WHERE id = o.opponent_id) IS NOT NULL
            ORDER BY o.player_id, o.pool, o.variant, o.id LIMIT 1) AS someone_else
    FROM (SELECT opponent_id, withheld,
                 COUNT(*) FILTER (WHERE half_points = 2) AS wins,
                 COUNT(*) FILTER (WHERE half_points = 1) AS draws,
                 COUNT(*) FILTER (WHERE half_points = 0) AS losses,
                 COUNT(*) FILTER (WHERE half_points = 2
                                    AND played_at >= $4 AND played_at < $5) AS month_wins,
                 COUNT(*) FILTER (WHERE half_points = 1
                                    AND played_at >= $4 AND played_at < $5) AS month_draws,
                 COUNT(*) FILTER (WHERE half_points = 0
                                    AND played_at >= $4 AND played_at < $5) AS month_losses
          FROM ledger WHERE player_id = +$1 AND pool = +$2 AND variant = $3 || ''
          GROUP BY opponent_id, withheld) r";

fn read_rival(row: Row) -> Result<Rival> {
    Ok(Rival {
        id: row.get("opponent_id")?,
        is_erased: row.stored("erased")?,
        is_lone: row.get::<Option<PlayerId>>("someone_else")?.is_none(),
        is_withheld: row.stored("withheld")?,
        ever: read_tally(row)?,
        in_month: read_tally(row.of("month"))?,
    })
}

fn read_step(row: Row) -> Result<RatingStep> {
    Ok(RatingStep {
        opponent: row.get("opponent_id")?,
        gain: row.get("gain")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    })
}

impl Session {
    /// All the player's opponents in the pool.
    pub async fn rivals(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        month: Month,
    ) -> Result<Vec<Rival>> {
        let query = sql!(
            RIVALS,
            player,
            pool_id(pool),
            Stored(pool.variant),
            month.start(),
            month.next().start()
        );
        self.list(query, read_rival).await
    }

    /// What each of the player's games did to their rating, oldest first.
    pub async fn rating_steps(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
    ) -> Result<Vec<RatingStep>> {
        let query = sql!(
            "SELECT opponent_id, rating - rating_before AS gain, deviation, volatility
             FROM ledger
             WHERE player_id = $1 AND pool = $2 AND variant = $3
             ORDER BY id",
            player,
            pool_id(pool),
            Stored(pool.variant),
        );
        self.list(query, read_step).await
    }

    /// The rating before the player's last `games` games, and after each of them.
    pub async fn rating_history(
        &mut self,
        player: PlayerId,
        pool: RatingPool,
        games: i64,
    ) -> Result<Vec<f64>> {
        let query = sql!(
            "SELECT rating_before, rating FROM ledger
             WHERE player_id = $1 AND pool = $2 AND variant = $3
             ORDER BY id DESC LIMIT $4",
            player,
            pool_id(pool),
            Stored(pool.variant),
            games,
        );
        let newest_first = self.rows(query).await?;

        let mut history = Vec::new();
        for row in newest_first.iter().rev().map(Row::new) {
            if history.is_empty() {
                history.push(row.get("rating_before")?);
            }
            history.push(row.get("rating")?);
        }
        Ok(history)
    }
}
