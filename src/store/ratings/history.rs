//! What the ledger tells of one player: whom they have played, and how their rating has moved.

use std::collections::HashMap;

use super::{
    columns::{pool_id, read_pool, read_tally},
    ledger::read_result,
    lists::{PoolMember, read_member},
};
use crate::{
    model::{GameResult, MatchId, Month, PlayerId, RatingPool, RivalResults, Tally, Timestamp},
    rules::Variant,
    store::db::{Result, Row, Session, Stored},
};

/// The members' rows `l` of the ledger. `CROSS JOIN` makes SQLite begin with the members.
const MEMBERS_ROWS: &str = "
    members m CROSS JOIN ledger l
    WHERE l.player_id = m.player_id AND l.pool = m.pool AND l.variant = m.variant";
const TALLY: &str = "
    COUNT(*) FILTER (WHERE half_points = 2) AS wins,
    COUNT(*) FILTER (WHERE half_points = 1) AS draws,
    COUNT(*) FILTER (WHERE half_points = 0) AS losses";

/// All that someone has played in one pool.
#[derive(Clone, Copy, Debug, Default)]
pub struct Career {
    pub tally: Tally,
    /// Someone who has erased themselves and come back counts once.
    pub opponents: i64,
}

/// A game that counts in the global pool, as one of its players saw it.
pub struct GlobalGame {
    pub id: MatchId,
    pub variant: Variant,
    pub played_at: Timestamp,
    pub result: GameResult,
    /// An erased opponent has no name.
    pub opponent: Option<String>,
}

fn read_results(row: Row) -> Result<RivalResults> {
    Ok(RivalResults {
        opponent: row.get("opponent_id")?,
        month: Month::of(row.get("first_played_at")?),
        is_withheld: row.stored("withheld")?,
        tally: read_tally(row)?,
    })
}

impl Session {
    /// The careers of those members who have played.
    pub async fn careers(&mut self, members: &[PoolMember]) -> Result<HashMap<PoolMember, Career>> {
        let select = format!(
            "SELECT l.player_id, l.pool, l.variant, {TALLY},
                    COUNT(DISTINCT opponent_id) FILTER (WHERE withheld = 0) AS opponents
             FROM {MEMBERS_ROWS}
             GROUP BY l.player_id, l.pool, l.variant"
        );
        let read = |row: Row| {
            let career = Career {
                tally: read_tally(row)?,
                opponents: row.get("opponents")?,
            };
            Ok((read_member(row)?, career))
        };
        let careers = self.list_for(members, &select, read).await?;
        Ok(careers.into_iter().collect())
    }

    /// The members' results in one month, or with none in all. They are summed by day, as the two
    /// databases share no way to name a month.
    pub async fn rival_results(
        &mut self,
        members: &[PoolMember],
        month: Option<Month>,
    ) -> Result<HashMap<PoolMember, Vec<RivalResults>>> {
        let start = month.map_or(0, |month| month.start().0);
        let end = month.map_or(i64::MAX, |month| month.next().start().0);
        let select = format!(
            "SELECT l.player_id, l.pool, l.variant, opponent_id, withheld, {TALLY},
                    MIN(played_at) AS first_played_at
             FROM {MEMBERS_ROWS} AND played_at >= {start} AND played_at < {end}
             GROUP BY l.player_id, l.pool, l.variant, opponent_id, withheld, played_at / 86400000"
        );
        self.lists_by_member(members, &select, read_results).await
    }

    /// The newest comes first.
    pub async fn global_games(&mut self, player: PlayerId) -> Result<Vec<GlobalGame>> {
        let query = sql!(
            "SELECT l.*, o.name FROM ledger l JOIN players o ON o.id = l.opponent_id
             WHERE l.player_id = $1 AND l.pool = 0 ORDER BY l.id DESC",
            player,
        );
        self.list(query, |row| {
            Ok(GlobalGame {
                id: row.get("match_id")?,
                variant: read_pool(row)?.variant,
                played_at: row.get("played_at")?,
                result: read_result(row)?,
                opponent: row.get("name")?,
            })
        })
        .await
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
