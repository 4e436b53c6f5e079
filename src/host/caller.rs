use super::{Host, Result};
use crate::{
    model::{ChannelId, Identity, Language, Place, Player, PlayerSettings, Server, ServerSettings, Shard, UserId},
    store::Viewer,
};

/// Who is asking and where, with what is stored about both.
#[derive(Clone, Debug)]
pub struct Caller {
    pub identity: Identity,
    pub place: Place,
    /// The channel that holds this thread, if it is one.
    pub parent: Option<ChannelId>,
    /// The server's locale, or in a DM the person's.
    pub locale: Language,
    pub player: Option<Player>,
    pub server: Option<Server>,
}

impl Caller {
    /// Someone of whom nothing has been looked up yet.
    pub const fn new(identity: Identity, place: Place, parent: Option<ChannelId>, locale: Language) -> Self {
        Self { identity, place, parent, locale, player: None, server: None }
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

    pub(super) fn viewer(&self) -> Viewer {
        Viewer {
            player: self.player.as_ref().map(|player| player.id),
            server: self.server.as_ref().map(|server| server.id),
        }
    }
}

impl Host {
    /// Fills in what is stored about the caller. Someone who only looks is not stored.
    pub async fn recognize(&self, caller: &mut Caller, shard: Shard) -> Result<()> {
        self.catch_up(shard).await?;
        (caller.player, caller.server) =
            self.store.read().await?.player_and_server(caller.user(), caller.place.guild).await?;
        if let Some(server) = caller.server.as_ref().filter(|server| server.removed_at.is_some()) {
            self.server_present(server.guild).await?;
        }
        if caller.player.as_ref().is_some_and(|player| player.identity.as_ref() != Some(&caller.identity)) {
            let mut tx = self.lobby().await?;
            caller.player = Some(tx.enroll(&caller.identity).await?);
            tx.commit().await?;
        }
        Ok(())
    }
}
