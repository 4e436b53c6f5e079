//! What the ledger tells of one player: whom they have played, and how their rating has moved.

use std::collections::HashMap;

use super::{
    columns::{pool_id, read_tally},
    lists::PoolMember,
};
use crate::{
    model::{Month, PlayerId, RatingPool, RatingStep, Rival},
    store::db::{Result, Row, Session, Stored},
};

/// The members' rows `l` of the ledger. `CROSS JOIN` makes SQLite begin with the members.
const MEMBERS_ROWS: &str = "
    members m CROSS JOIN ledger l
    WHERE l.player_id = m.player_id AND l.pool = m.pool AND l.variant = m.variant";

/// The tallies of each member against each opponent: of all time, and of the month. `someone_else`
/// is any other person whom that opponent has played in the pool, and who is not erased.
fn select_rivals(month: Month) -> String {
    let start = month.start().0;
    let end = month.next().start().0;
    let in_month = format!("played_at >= {start} AND played_at < {end}");
    format!(
        "SELECT r.*,
                (SELECT COUNT(*) FROM players WHERE id = r.opponent_id AND user_id IS NULL)
                  AS erased,
                (SELECT o.opponent_id FROM ledger o
                 WHERE o.player_id = r.opponent_id AND o.pool = r.pool AND o.variant = r.variant
                   AND o.opponent_id <> r.player_id
                   AND (SELECT user_id FROM players WHERE id = o.opponent_id) IS NOT NULL
                 ORDER BY o.player_id, o.pool, o.variant, o.id LIMIT 1) AS someone_else
         FROM (SELECT l.player_id, l.pool, l.variant, opponent_id, withheld,
                      COUNT(*) FILTER (WHERE half_points = 2) AS wins,
                      COUNT(*) FILTER (WHERE half_points = 1) AS draws,
                      COUNT(*) FILTER (WHERE half_points = 0) AS losses,
                      COUNT(*) FILTER (WHERE half_points = 2 AND {in_month}) AS month_wins,
                      COUNT(*) FILTER (WHERE half_points = 1 AND {in_month}) AS month_draws,
                      COUNT(*) FILTER (WHERE half_points = 0 AND {in_month}) AS month_losses
               FROM {MEMBERS_ROWS}
               GROUP BY l.player_id, l.pool, l.variant, opponent_id, withheld) r"
    )
}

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
    /// All the opponents of each member who has played.
    pub async fn rivals(
        &mut self,
        members: &[PoolMember],
        month: Month,
    ) -> Result<HashMap<PoolMember, Vec<Rival>>> {
        self.lists_by_member(members, &select_rivals(month), read_rival)
            .await
    }

    /// What each of a member's games did to their rating, oldest first.
    pub async fn rating_steps(
        &mut self,
        members: &[PoolMember],
    ) -> Result<HashMap<PoolMember, Vec<RatingStep>>> {
        let select = format!(
            "SELECT l.player_id, l.pool, l.variant, opponent_id, rating - rating_before AS gain,
                    deviation, volatility
             FROM {MEMBERS_ROWS} ORDER BY l.id + 0"
        );
        self.lists_by_member(members, &select, read_step).await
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
