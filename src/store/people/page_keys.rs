//! The links and the sessions that open the page. Each is known only by the hash of its secret.

use crate::{
    model::{Identity, Place, Timestamp, UserId, Visitor},
    store::db::{Result, Row, Session, Store},
};

fn read_session(row: Row) -> Result<(Visitor, Timestamp)> {
    let visitor = Visitor {
        identity: Identity {
            user: row.get("user_id")?,
            name: row.get("name")?,
            account: row.get("account")?,
            nickname: None,
        },
        place: Place {
            guild: row.get("guild_id")?,
            channel: row.get("channel_id")?,
        },
        locale: row.get("locale")?,
    };
    Ok((visitor, row.get("expires_at")?))
}

impl Session {
    /// Adds a link, and leaves the person only their `most` latest links and as many sessions.
    pub async fn insert_page_link(
        &mut self,
        hash: &str,
        visitor: &Visitor,
        expires_at: Timestamp,
        most: i64,
    ) -> Result<()> {
        let Visitor {
            identity,
            place,
            locale,
        } = visitor;
        let insert = sql!(
            "INSERT INTO page_keys
               (hash, is_session, user_id, name, account, guild_id, channel_id, locale, expires_at)
             VALUES ($1, 0, $2, $3, $4, $5, $6, $7, $8)",
            hash.to_owned(),
            identity.user,
            identity.name.replace('\0', ""),
            identity.account.replace('\0', ""),
            place.guild,
            place.channel,
            *locale,
            expires_at,
        );
        self.run(insert).await?;

        let trim = sql!(
            "DELETE FROM page_keys WHERE hash IN
               (SELECT hash FROM
                  (SELECT hash,
                          ROW_NUMBER() OVER (PARTITION BY is_session ORDER BY expires_at DESC) AS age
                   FROM page_keys WHERE user_id = $1) own
                WHERE age > $2)",
            identity.user,
            most,
        );
        self.run(trim).await
    }

    /// Turns a link that is still good into a session. Returns whether there was one.
    pub async fn redeem_page_link(
        &mut self,
        link: &str,
        session: &str,
        now: Timestamp,
        expires_at: Timestamp,
    ) -> Result<bool> {
        let query = sql!(
            "UPDATE page_keys SET hash = $2, is_session = 1, expires_at = $4
             WHERE hash = $1 AND is_session = 0 AND expires_at > $3",
            link.to_owned(),
            session.to_owned(),
            now,
            expires_at,
        );
        Ok(self.run_counting(query).await? > 0)
    }

    pub async fn has_page_link(&mut self, hash: &str) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM page_keys WHERE hash = $1 AND is_session = 0",
            hash.to_owned()
        );
        self.exists(query).await
    }

    /// The session's visitor, and when it expires.
    pub async fn page_session(
        &mut self,
        hash: &str,
        now: Timestamp,
    ) -> Result<Option<(Visitor, Timestamp)>> {
        let query = sql!(
            "SELECT * FROM page_keys WHERE hash = $1 AND is_session = 1 AND expires_at > $2",
            hash.to_owned(),
            now,
        );
        self.optional(query, read_session).await
    }

    pub async fn prolong_page_session(&mut self, hash: &str, expires_at: Timestamp) -> Result<()> {
        let query = sql!(
            "UPDATE page_keys SET expires_at = $2 WHERE hash = $1",
            hash.to_owned(),
            expires_at
        );
        self.run(query).await
    }

    /// Deletes the person's links and sessions, and what is noted of their open pages.
    pub async fn sign_out(&mut self, user: UserId) -> Result<()> {
        self.run(sql!("DELETE FROM page_keys WHERE user_id = $1", user))
            .await?;
        self.run(sql!("DELETE FROM page_visits WHERE user_id = $1", user))
            .await
    }
}

impl Store {
    pub async fn delete_expired_page_keys(&self, Timestamp(now): Timestamp) -> Result<()> {
        let has_expired = format!("expires_at <= {now}");
        self.sweep("page_keys", "user_id", &has_expired).await?;
        self.sweep("page_visits", "match_id", &has_expired).await
    }
}
