use std::time::Duration;

use super::{Result, Session, StoreError, columns::Stored, session::Row};
use crate::{
    model::{AbortCause, Match, MatchId, Notice, OfferId, OwedId, Shard, Timestamp},
    rules::Color,
};

const PLAIN_NOTICES: [Notice; 10] = [
    Notice::Started,
    Notice::Played,
    Notice::TakenBack,
    Notice::Ended,
    Notice::Aborted(AbortCause::Player(Color::White)),
    Notice::Aborted(AbortCause::Player(Color::Black)),
    Notice::Aborted(AbortCause::Moderator),
    Notice::Aborted(AbortCause::Time),
    Notice::Reminder,
    Notice::ComputerToMove,
];

/// An owed row, with what a retry needs.
#[derive(Clone, Copy, Debug)]
pub struct Debt {
    pub id: OwedId,
    pub notice: Notice,
    pub since: Timestamp,
    /// Time that was given back for its lateness.
    pub credited: Duration,
    pub attempts: i64,
    pub lease_until: Timestamp,
}

pub(super) const fn notice_name(notice: Notice) -> &'static str {
    match notice {
        Notice::Started => "started",
        Notice::Played => "played",
        Notice::TakenBack => "taken back",
        Notice::Ended => "ended",
        Notice::Aborted(AbortCause::Player(Color::White)) => "aborted by white",
        Notice::Aborted(AbortCause::Player(Color::Black)) => "aborted by black",
        Notice::Aborted(AbortCause::Moderator) => "aborted by moderator",
        Notice::Aborted(AbortCause::Time) => "aborted on time",
        Notice::Reminder => "reminder",
        Notice::Offered(_) => "offered",
        Notice::ComputerToMove => "computer",
    }
}

impl Session {
    pub async fn insert_owed(
        &mut self,
        state: &Match,
        notice: Notice,
        now: Timestamp,
        lease_until: Timestamp,
    ) -> Result<OwedId> {
        let query = sql!(
            "INSERT INTO owed (match_id, shard_key, notice, offer_id, owed_since, lease_until)
             VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
            state.id,
            Shard::key(state.place().guild),
            notice_name(notice),
            if let Notice::Offered(offer) = notice { Some(offer.id) } else { None },
            now,
            lease_until,
        );
        self.one(query, Row::take).await
    }

    /// Rows whose lease has run out. A message waits for its match's earlier ones; the computer waits for none.
    pub async fn unleased(&mut self, shard: Shard, now: Timestamp, limit: usize) -> Result<Vec<(MatchId, OwedId)>> {
        let query = sql!(
            "SELECT match_id, id FROM owed o
             WHERE lease_until <= $1 AND shard_key % $2 = $3
               AND (notice = 'computer' OR NOT EXISTS
                    (SELECT 1 FROM owed e WHERE e.match_id = o.match_id AND e.id < o.id AND e.notice <> 'computer'))
             ORDER BY lease_until LIMIT $4",
            now,
            i64::from(shard.count),
            i64::from(shard.index),
            limit as i64,
        );
        self.list(query, |row| Ok((row.take()?, row.take()?))).await
    }

    pub async fn debt(&mut self, id: OwedId) -> Result<Option<Debt>> {
        let query = sql!(
            "SELECT match_id, notice, offer_id, owed_since, credited_ms, attempts, lease_until FROM owed WHERE id = $1",
            id
        );
        let Some(mut row) = self.all(query).await?.pop() else { return Ok(None) };
        let (match_id, name, offer): (MatchId, String, Option<OfferId>) = (row.take()?, row.take()?, row.take()?);
        let notice = match offer {
            Some(id) => self.offers(match_id).await?.into_iter().find(|offer| offer.id == id).map(Notice::Offered),
            None => PLAIN_NOTICES.into_iter().find(|&notice| notice_name(notice) == name),
        };
        let notice = notice.ok_or_else(|| StoreError::Corrupt(format!("match {match_id} is owed {name:?}")))?;
        Ok(Some(Debt {
            id,
            notice,
            since: row.take()?,
            credited: row.stored()?,
            attempts: row.take()?,
            lease_until: row.take()?,
        }))
    }

    pub async fn save_debt(&mut self, debt: Debt) -> Result<()> {
        let query = sql!(
            "UPDATE owed SET credited_ms = $2, attempts = $3, lease_until = $4 WHERE id = $1",
            debt.id,
            Stored(debt.credited),
            debt.attempts,
            debt.lease_until,
        );
        self.run(query).await.map(drop)
    }

    pub async fn set_lease(&mut self, id: OwedId, until: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE owed SET lease_until = $2 WHERE id = $1", id, until)).await.map(drop)
    }

    pub async fn delete_owed(&mut self, id: OwedId) -> Result<()> {
        self.run(sql!("DELETE FROM owed WHERE id = $1", id)).await.map(drop)
    }

    /// Whatever a match was owed is out of date once it moves on.
    pub async fn delete_all_owed(&mut self, id: MatchId) -> Result<()> {
        self.run(sql!("DELETE FROM owed WHERE match_id = $1", id)).await.map(drop)
    }

    pub async fn count_owed(&mut self) -> Result<i64> {
        self.one(sql!("SELECT COUNT(*) FROM owed"), Row::take).await
    }
}
