//! Looks up who is asking, at the start of every request.

use super::People;
use crate::{
    host::{
        matches, places,
        runtime::{Caller, Result},
    },
    model::{Player, Server, Shard},
    store::Lock,
};

impl People<'_> {
    /// Fills in what is stored about the caller. Someone who only looks is not stored.
    ///
    /// If the request `is_about_a_match`, the channel's match is read first. For its own players
    /// that one read tells all.
    pub async fn recognize(
        &self,
        caller: &mut Caller,
        shard: Option<Shard>,
        is_about_a_match: bool,
    ) -> Result<()> {
        if let Some(shard) = shard {
            matches::catch_up(self.runtime, shard).await?;
        }

        let mut db = self.runtime.read().await?;
        if is_about_a_match {
            caller.latest = db.latest_match(caller.place.channel).await?;
        }
        (caller.player, caller.server) = match known_from_match(caller) {
            Some((player, server)) => (Some(player), server),
            None => {
                db.player_and_server(caller.user(), caller.place.guild)
                    .await?
            }
        };
        drop(db);

        // The page proves nothing of a server, and knows only the names that it was once given.
        if caller.surface.is_page() {
            let stored = caller
                .player
                .as_ref()
                .and_then(|player| player.identity.clone());
            caller.identity = stored.unwrap_or_else(|| caller.identity.clone());
            return Ok(());
        }

        if let Some(server) = &caller.server
            && let Some(changed) = places::note_seen(self.runtime, server, caller.arrived).await?
        {
            caller.server = Some(changed);
            caller.latest = None;
        }
        self.update_names(caller).await
    }

    /// Stores the caller's name and nickname, if the caller is known and either has changed.
    async fn update_names(&self, caller: &mut Caller) -> Result<()> {
        let Some(player) = &caller.player else {
            return Ok(());
        };
        let mut identity = caller.identity.clone();
        if caller.server.is_none() {
            // A nickname is kept only for a server that is stored.
            identity.nickname = None;
        }
        if player.identity.as_ref() == Some(&identity) {
            return Ok(());
        }
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        caller.player = Some(tx.enroll(&identity, caller.server_id()).await?);
        tx.commit().await?;
        caller.latest = None;
        Ok(())
    }
}

/// The caller and their server as the channel's match has them, if they play in it.
fn known_from_match(caller: &Caller) -> Option<(Player, Option<Server>)> {
    let state = caller.latest.as_ref()?;
    let showing = state.shown_in(caller.place.channel)?;
    // The players' nicknames were read for the match's own server, and are wrong on any other.
    let is_own_server = state.server == showing.server.as_ref().map(|server| server.id);
    if showing.place() != caller.place || !is_own_server {
        return None;
    }
    let color = state.color_of(caller.user())?;
    let player = state.seats[color].player()?;
    Some((player.clone(), showing.server.clone()))
}
