use super::{Host, Result};
use crate::{
    model::{Identity, Language, Match, Place, Player, PlayerSettings, Server, ServerSettings, Shard, UserId, Venue},
    store::Viewer,
};

/// Who is asking and where, with what is stored about both.
#[derive(Clone, Debug)]
pub struct Caller {
    pub identity: Identity,
    pub place: Place,
    pub venue: Venue,
    /// The server's locale, or in a DM the person's.
    pub locale: Language,
    pub player: Option<Player>,
    pub server: Option<Server>,
    /// The channel's latest match, if it has been read for this request.
    pub(super) latest: Option<Match>,
}

impl Caller {
    /// Someone of whom nothing has been looked up yet.
    pub const fn new(identity: Identity, place: Place, venue: Venue, locale: Language) -> Self {
        Self { identity, place, venue, locale, player: None, server: None, latest: None }
    }

    pub const fn user(&self) -> UserId {
        self.identity.user
    }

    pub fn settings(&self) -> PlayerSettings {
        self.player.as_ref().map(|player| player.settings).unwrap_or_default()
    }

    pub fn server_settings(&self) -> ServerSettings {
        self.server.as_ref().map(|server| server.settings.clone()).unwrap_or_default()
    }

    fn as_seated(&self) -> Option<(Player, Option<Server>)> {
        let state = self.latest.as_ref().filter(|state| state.place() == self.place)?;
        Some((state.seats[state.color_of(self.user())?].player()?.clone(), state.server.clone()))
    }

    pub(super) fn viewer(&self) -> Viewer {
        Viewer {
            player: self.player.as_ref().map(|player| player.id),
            server: self.server.as_ref().map(|server| server.id),
        }
    }
}

impl Host {
    /// Fills in what is stored about the caller. Someone who only looks is not stored.
    ///
    /// For someone who `is_moving` it reads the channel's match first, which holds all of that if they play in it.
    pub async fn recognize(&self, caller: &mut Caller, shard: Shard, is_moving: bool) -> Result<()> {
        self.catch_up(shard).await?;
        let mut db = self.store.read().await?;
        if is_moving {
            caller.latest = db.latest_match(caller.place.channel).await?;
        }
        (caller.player, caller.server) = match caller.as_seated() {
            Some((player, server)) => (Some(player), server),
            None => db.player_and_server(caller.user(), caller.place.guild).await?,
        };
        drop(db);
        if let Some(server) = caller.server.as_ref().filter(|server| server.removed_at.is_some()) {
            self.server_present(server.guild).await?;
            caller.latest = None;
        }
        if caller.player.as_ref().is_some_and(|player| player.identity.as_ref() != Some(&caller.identity)) {
            let mut tx = self.lobby().await?;
            caller.player = Some(tx.enroll(&caller.identity).await?);
            tx.commit().await?;
            caller.latest = None;
        }
        Ok(())
    }
}
