use sqlx::AssertSqlSafe;

use crate::{
    model::{ChannelId, Job, Presence, Seek, SeekId, Showing, ShowingNumber, Terms, Timestamp},
    rules::{ByColor, Variant},
    store::{
        Result, Session, StoreError,
        db::{Query, Row, Stored, only},
        matches::{read_venue, venue_name},
        people::{read_player, select_player},
        places::{read_server, select_server},
    },
};

/// The seeks `k` that player `$1` could take up at the time `$2`.
const WITHIN_REACH: &str = "k.player_id <> $1 AND k.expires_at > $2
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = $1 AND blocked_id = k.player_id)
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = k.player_id AND blocked_id = $1)
    AND NOT EXISTS (SELECT 1 FROM servers WHERE id = k.server_id AND (strangers = 0 OR removed_at IS NOT NULL))
    AND (k.may_open_thread = 1 OR NOT EXISTS (SELECT 1 FROM showings WHERE channel_id = k.channel_id AND occupies = 1))";

fn seeks_where(rest: &str) -> Query {
    sql!(AssertSqlSafe(format!(
        "SELECT k.*, {}, {} FROM seeks k JOIN players p ON p.id = k.player_id LEFT JOIN servers s ON s.id = k.server_id
         WHERE {rest}",
        select_player("p", "k.server_id"),
        select_server("s"),
    )))
}

/// It walks an index up and down from `rating`, and so reads few however many are open.
fn nearest_seeks(condition: &str, rating: &str, limit: &str) -> Query {
    let walk = |side: &str, order: &str| {
        format!(
            "SELECT id FROM (SELECT id FROM seeks k WHERE rating {side} {rating} AND {condition}
                             ORDER BY rating {order}, id LIMIT {limit}) walked"
        )
    };
    let (up, down) = (walk(">=", "ASC"), walk("<", "DESC"));
    seeks_where(&format!(
        "k.id IN ({up} UNION ALL {down}) ORDER BY ABS(k.rating - {rating}), k.id LIMIT {limit}"
    ))
}

fn read_seek(row: Row) -> Result<Seek> {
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
        player: read_player(row.of("p"))?
            .ok_or_else(|| StoreError::Corrupt("a seek from nobody".into()))?,
        place,
        may_open_thread: row.stored("may_open_thread")?,
        terms: Terms::new(start, row.get("time_control")?, row.stored("rated")?),
        rating: row.get("rating")?,
        created_at: row.get("created_at")?,
    })
}

impl Session {
    pub async fn seek(&mut self, id: SeekId) -> Result<Option<Seek>> {
        self.optional(seeks_where("k.id = $1").bind(id), read_seek)
            .await
    }

    /// The same, if the player of `own` could take it up.
    pub async fn seek_within_reach(
        &mut self,
        own: &Seek,
        id: SeekId,
        now: Timestamp,
    ) -> Result<Option<Seek>> {
        let query = seeks_where(&format!("k.id = $3 AND {WITHIN_REACH}"));
        self.optional(query.bind(own.player.id).bind(now).bind(id), read_seek)
            .await
    }

    /// The seek on the same terms that is nearest in rating, of those that are near enough by now.
    pub async fn best_match_for(&mut self, own: &Seek, now: Timestamp) -> Result<Option<Seek>> {
        let fitting = "variant = $3 AND time_control = $4 AND rated = $5
            AND ABS(rating - $6) <= $8 + $9 * ($2 - CASE WHEN created_at < $7 THEN created_at ELSE $7 END) / 1000";
        let query = nearest_seeks(&format!("{fitting} AND {WITHIN_REACH}"), "$6", "1");
        let query = query
            .bind(own.player.id)
            .bind(now)
            .bind(Stored(own.terms.start.variant()));
        let query = query
            .bind(own.terms.time_control)
            .bind(Stored(own.terms.rated))
            .bind(own.rating);
        self.optional(
            query
                .bind(own.created_at)
                .bind(Seek::FIRST_GAP)
                .bind(Seek::WIDENING),
            read_seek,
        )
        .await
    }

    /// On any terms, the nearest in rating first.
    pub async fn other_seeks(
        &mut self,
        own: &Seek,
        now: Timestamp,
        limit: i64,
    ) -> Result<Vec<Seek>> {
        let query = nearest_seeks(WITHIN_REACH, "$3", "$4");
        self.list(
            query
                .bind(own.player.id)
                .bind(now)
                .bind(own.rating)
                .bind(limit),
            read_seek,
        )
        .await
    }

    /// It takes the place of the player's seek on the same terms.
    pub async fn insert_seek(&mut self, seek: &Seek) -> Result<SeekId> {
        let (place, terms, variant) = (&seek.place, seek.terms, seek.terms.start.variant());
        let text = "SELECT id FROM seeks WHERE player_id = $1 AND variant = $2 AND time_control = $3 AND rated = $4";
        let same = sql!(
            text,
            seek.player.id,
            Stored(variant),
            terms.time_control,
            Stored(terms.rated)
        );
        if let Some(earlier) = self.optional(same, only).await? {
            self.delete_seek(earlier).await?;
        }
        let query = sql!(
            "INSERT INTO seeks (stamp, player_id, server_id, channel_id, shard_key, venue, parent_id, may_open_thread,
                                locale, variant, time_control, rated, rating, created_at, expires_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) RETURNING id",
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
        self.one(query, only).await
    }

    /// With its job. Returns whether it was there.
    pub async fn delete_seek(&mut self, id: SeekId) -> Result<bool> {
        self.cancel_job(Job::Seek(id)).await?;
        Ok(self
            .run(sql!("DELETE FROM seeks WHERE id = $1", id))
            .await?
            == 1)
    }

    /// Their jobs find them gone, and go too.
    pub async fn delete_seeks_in(&mut self, channel: ChannelId) -> Result<()> {
        self.run(sql!(
            "DELETE FROM seeks WHERE channel_id = $1 OR parent_id = $1",
            channel
        ))
        .await
        .map(drop)
    }

    /// For those whose jobs wait on a server that removed the bot.
    pub async fn delete_seeks_before(&mut self, cutoff: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM seeks WHERE expires_at <= $1", cutoff))
            .await
            .map(drop)
    }
}
