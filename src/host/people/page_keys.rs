//! The secrets that open the page: a link, which is traded once for a session.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::{
    host::runtime::{Failure, Result, Runtime},
    model::{Language, Theme, UserId, Visitor},
    store::Lock,
};

const LINK_LIFETIME: Duration = Duration::from_mins(15);
/// A session's use is stored no more often than this.
const USE_INTERVAL: Duration = Duration::from_mins(5);
const MOST_KEYS: i64 = 20;

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct PageSecret(pub String);

impl PageSecret {
    fn new() -> Result<Self> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|_| Failure::NoRandomness)?;
        Ok(Self(hex::encode(bytes)))
    }

    fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }
}

/// A visitor whose session is good, and how they want the page to look.
#[derive(Clone)]
pub struct SignedIn {
    pub visitor: Visitor,
    pub language: Language,
    pub theme: Theme,
}

pub struct PageKeys<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl PageKeys<'_> {
    /// A session lasts this long from its last use.
    pub const SESSION_LIFETIME: Duration = Duration::from_hours(24);

    pub async fn new_link(&self, visitor: &Visitor) -> Result<PageSecret> {
        let link = PageSecret::new()?;
        let mut tx = self
            .runtime
            .begin([Lock::Person(visitor.identity.user)])
            .await?;
        let expires_at = self.runtime.now() + LINK_LIFETIME;
        tx.insert_page_link(&link.hash(), visitor, expires_at, MOST_KEYS)
            .await?;
        tx.commit().await?;
        Ok(link)
    }

    /// Uses the link up. Returns the new session, unless the link is unknown, used or too old.
    pub async fn sign_in(&self, link: &PageSecret) -> Result<Option<PageSecret>> {
        // Anyone can send a guess, which must not get to hold the writer.
        if !self
            .runtime
            .read()
            .await?
            .has_page_link(&link.hash())
            .await?
        {
            return Ok(None);
        }
        let session = PageSecret::new()?;
        let now = self.runtime.now();
        let mut tx = self.runtime.write().await?;
        let is_redeemed = tx
            .redeem_page_link(
                &link.hash(),
                &session.hash(),
                now,
                now + Self::SESSION_LIFETIME,
            )
            .await?;
        tx.commit().await?;
        Ok(is_redeemed.then_some(session))
    }

    /// Whose the session is, if it is still good. Asking counts as using it.
    pub async fn signed_in(&self, session: &PageSecret) -> Result<Option<SignedIn>> {
        let now = self.runtime.now();
        let mut db = self.runtime.read().await?;
        let Some((visitor, expires_at)) = db.page_session(&session.hash(), now).await? else {
            return Ok(None);
        };
        let (player, server) = db
            .player_and_server(visitor.identity.user, visitor.place.guild)
            .await?;
        drop(db);

        if expires_at + USE_INTERVAL < now + Self::SESSION_LIFETIME {
            let mut tx = self.runtime.write().await?;
            tx.prolong_page_session(&session.hash(), now + Self::SESSION_LIFETIME)
                .await?;
            tx.commit().await?;
        }

        let settings = player.map(|player| player.settings).unwrap_or_default();
        let servers_theme = server.and_then(|server| server.settings.theme);
        Ok(Some(SignedIn {
            language: settings.language.unwrap_or(visitor.locale),
            theme: settings.theme.or(servers_theme).unwrap_or_default(),
            visitor,
        }))
    }

    /// Ends all of the person's sessions, and spoils their links.
    pub async fn sign_out(&self, user: UserId) -> Result<()> {
        let mut tx = self.runtime.begin([Lock::Person(user)]).await?;
        tx.sign_out(user).await?;
        Ok(tx.commit().await?)
    }
}
