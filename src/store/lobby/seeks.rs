//! Seeks, and the search for those that suit each other.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        ChannelId, Job, PlayerId, Presence, Seek, SeekId, Showing, ShowingNumber, Terms, Timestamp,
    },
    rules::{ByColor, Variant},
    store::{
        db::{Query, Result, Row, Session, StoreError, Stored, scalar},
        matches::{read_venue, venue_name},
        people::{read_player, select_player},
        places::{read_server, select_server},
    },
};

/// The seeks `k` of people other than player `$1` that are open at the time `$2`.
const OTHERS_OPEN: &str = "k.player_id <> $1 AND k.expires_at > $2";

/// `clauses` are a condition on the seeks `k`, and any order and limit.
fn seeks_where(clauses: &str) -> Query {
    let player = select_player("p", "k.server_id");
    let server = select_server("s");
    let text = format!(
        "SELECT k.*, {player}, {server}
         FROM seeks k
         JOIN players p ON p.id = k.player_id
         LEFT JOIN servers s ON s.id = k.server_id
         WHERE {clauses}"
    );
    sql!(AssertSqlSafe(text))
}

/// The seeks that meet the condition, the nearest to `rating` first. The query walks an index up
/// and down from `rating`, and so reads few seeks however many are open.
fn nearest_seeks(condition: &str, rating: &str, limit: &str) -> Query {
    let walk = |comparison: &str, direction: &str| {
        format!(
            "SELECT id FROM (SELECT id FROM seeks k
                             WHERE rating {comparison} {rating} AND {condition}
                             ORDER BY rating {direction}, id LIMIT {limit}) walked"
        )
    };
    let above = walk(">=", "ASC");
    let below = walk("<", "DESC");
    seeks_where(&format!(
        "k.id IN ({above} UNION ALL {below}) ORDER BY ABS(k.rating - {rating}), k.id LIMIT {limit}"
    ))
}

fn read_seek(row: Row) -> Result<Seek> {
    let Some(player) = read_player(row.of("p"))? else {
        return Err(StoreError::Corrupt("a seek from nobody".into()));
    };
    let place = Showing {
        number: ShowingNumber::default(),
        server: read_server(row.of("s"))?,
        channel: row.get("channel_id")?,
        shard: row.get("shard_key")?,
        venue: read_venue(row)?,
        presence: Presence::Public,
        locale: row.get("locale")?,
        seats: ByColor::default(),
    };
    let start = row.stored::<Variant>("variant")?.start();
    Ok(Seek {
        id: row.get("id")?,
        stamp: row.get("stamp")?,
        player,
        place,
        may_open_thread: row.stored("may_open_thread")?,
        terms: Terms::new(start, row.get("time_control")?, row.stored("rated")?),
        rating: row.get("rating")?,
        created_at: row.get("created_at")?,
    })
}

impl Session {
    pub async fn seek(&mut self, id: SeekId) -> Result<Option<Seek>> {
        let query = seeks_where("k.id = $1").bind(id);
        self.optional(query, read_seek).await
    }

    pub async fn seeks_of(&mut self, player: PlayerId) -> Result<Vec<Seek>> {
        let query = seeks_where("k.player_id = +$1").bind(player);
        self.list(query, read_seek).await
    }

    pub async fn lapsed_seeks(&mut self, now: Timestamp) -> Result<Vec<Seek>> {
        let query = seeks_where("k.expires_at <= $1").bind(now);
        self.list(query, read_seek).await
    }

    /// Other people's seeks on the same terms that are near enough in rating, the nearest first.
    /// The gap that is allowed widens with each second that the older of the two has waited.
    pub async fn fitting_seeks(
        &mut self,
        own: &Seek,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<Seek>> {
        let millis_waited = "($2 - CASE WHEN created_at < $7 THEN created_at ELSE $7 END)";
        let condition = format!(
            "variant = $3 AND time_control = $4 AND rated = $5
             AND ABS(rating - $6) <= $8 + $9 * {millis_waited} / 1000
             AND {OTHERS_OPEN}"
        );
        let query = nearest_seeks(&condition, "$6", "$10")
            .bind(own.player.id)
            .bind(now)
            .bind(Stored(own.terms.start.variant()))
            .bind(own.terms.time_control)
            .bind(Stored(own.terms.rated))
            .bind(own.rating)
            .bind(own.created_at)
            .bind(Seek::FIRST_GAP)
            .bind(Seek::WIDENING)
            .bind(limit as i64);
        self.list(query, read_seek).await
    }

    /// Other people's seeks on any terms, the nearest in rating first.
    pub async fn other_seeks(
        &mut self,
        own: &Seek,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<Seek>> {
        let query = nearest_seeks(OTHERS_OPEN, "$3", "$4")
            .bind(own.player.id)
            .bind(now)
            .bind(own.rating)
            .bind(limit as i64);
        self.list(query, read_seek).await
    }

    /// Adds the seek, in place of any that the player has on the same terms.
    pub async fn insert_seek(&mut self, seek: &Seek) -> Result<SeekId> {
        let place = &seek.place;
        let terms = seek.terms;
        let variant = terms.start.variant();

        let on_same_terms = sql!(
            "SELECT id FROM seeks
             WHERE player_id = $1 AND variant = $2 AND time_control = $3 AND rated = $4",
            seek.player.id,
            Stored(variant),
            terms.time_control,
            Stored(terms.rated),
        );
        if let Some(earlier) = self.optional(on_same_terms, scalar).await? {
            self.delete_seek(earlier).await?;
        }

        let query = sql!(
            "INSERT INTO seeks
               (stamp, player_id, server_id, channel_id, shard_key, venue, parent_id,
                may_open_thread, locale, variant, time_control, rated, rating, created_at,
                expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
             RETURNING id",
            seek.stamp,
            seek.player.id,
            place.server.as_ref().map(|server| server.id),
            place.channel,
            place.shard,
            venue_name(place.venue),
            place.venue.parent(),
            Stored(seek.may_open_thread),
            place.locale,
            Stored(variant),
            terms.time_control,
            Stored(terms.rated),
            seek.rating,
            seek.created_at,
            seek.expires_at(),
        );
        self.one(query, scalar).await
    }

    /// Deletes the seek and its job. Returns whether the seek was there.
    pub async fn delete_seek(&mut self, id: SeekId) -> Result<bool> {
        self.cancel_job(Job::Seek(id)).await?;
        let query = sql!("DELETE FROM seeks WHERE id = $1", id);
        Ok(self.run_counting(query).await? == 1)
    }

    /// Deletes the seeks in the channel and its threads. Their jobs then find them gone, and end.
    pub async fn delete_seeks_in(&mut self, channel: ChannelId) -> Result<()> {
        let query = sql!(
            "DELETE FROM seeks WHERE channel_id = $1 OR parent_id = $1",
            channel
        );
        self.run(query).await
    }

    /// Returns whether that changed anything.
    pub async fn set_seek_suspended(&mut self, id: SeekId, suspended: bool) -> Result<bool> {
        let query = sql!(
            "UPDATE seeks SET suspended = $2 WHERE id = $1 AND suspended <> $2",
            id,
            Stored(suspended),
        );
        Ok(self.run_counting(query).await? == 1)
    }
}
