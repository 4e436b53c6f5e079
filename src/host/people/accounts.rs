//! Who is asking, a person's settings, and erasing them.

use crate::{
    host::{
        Caller, Failure, Result,
        matches::{Clocks, act, unless_moot},
        places::Places,
        ratings::ranking,
        runtime::Shared,
        worker::Outbox,
    },
    model::{Action, Identity, Player, PlayerSettings, Server, Shard, Trace, UserId},
    store::Lock,
};

/// A game may begin while the others are being resigned, but not over and over.
const MOST_ROUNDS_OF_RESIGNING: usize = 5;

pub struct People<'a>(pub(in crate::host) &'a Shared);

impl People<'_> {
    /// Fills in what is stored about the caller. Someone who only looks is not stored.
    ///
    /// For someone who `is_playing` it reads the channel's match first, which holds all of that if they play in it.
    pub async fn recognize(
        &self,
        caller: &mut Caller,
        shard: Shard,
        is_playing: bool,
    ) -> Result<()> {
        Clocks(self.0).catch_up(shard).await?;
        let mut db = self.0.store.read().await?;
        if is_playing {
            caller.latest = db.latest_match(caller.place.channel).await?;
        }
        (caller.player, caller.server) = match as_seated(caller) {
            Some((player, server)) => (Some(player), server),
            None => {
                db.player_and_server(caller.user(), caller.place.guild)
                    .await?
            }
        };
        drop(db);
        if let Some(server) = &caller.server
            && let Some(changed) = Places(self.0).seen(server, caller.arrived).await?
        {
            (caller.server, caller.latest) = (Some(changed), None);
        }
        let nickname = caller
            .identity
            .nickname
            .clone()
            .filter(|_| caller.server.is_some());
        let identity = Identity {
            nickname,
            ..caller.identity.clone()
        };
        if caller
            .player
            .as_ref()
            .is_some_and(|player| player.identity.as_ref() != Some(&identity))
        {
            let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
            caller.player = Some(tx.enroll(&identity, caller.server_id()).await?);
            tx.commit().await?;
            caller.latest = None;
        }
        Ok(())
    }

    pub async fn change_settings(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut PlayerSettings),
    ) -> Result<Player> {
        let changed = self
            .change(caller.user(), Some(caller), |player| {
                change(&mut player.settings);
            })
            .await?;
        changed.ok_or(Failure::Contended)
    }

    /// The operator's way to keep someone off the global leaderboard. Returns whether they are known.
    pub async fn set_hidden(&self, user: UserId, hidden: bool) -> Result<bool> {
        if !hidden {
            let mut tx = self.0.begin([Lock::Person(user)]).await?;
            if !tx.take_traces(user, Trace::Hidden).await?.is_empty() {
                return Ok(tx.commit().await.map(|()| true)?);
            }
        }
        Ok(self
            .change(user, None, |player| player.hidden = hidden)
            .await?
            .is_some())
    }

    /// Discord refused a DM to them, so they get no more until they ask again.
    pub async fn dm_refused(&self, user: UserId) -> Result<()> {
        self.change(user, None, |player| {
            (player.settings.dm, player.dm_closed) = (false, true);
        })
        .await
        .map(drop)
    }

    pub async fn told_of_closed_dm(&self, user: UserId) -> Result<()> {
        self.change(user, None, |player| player.dm_closed = false)
            .await
            .map(drop)
    }

    /// Stores the change, and puts the player on the global leaderboards or takes them off. Only a caller is added.
    async fn change(
        &self,
        user: UserId,
        caller: Option<&Caller>,
        change: impl FnOnce(&mut Player),
    ) -> Result<Option<Player>> {
        let mut tx = self.0.begin([Lock::Person(user)]).await?;
        let found = match caller {
            Some(caller) => Some(tx.enroll(&caller.identity, caller.server_id()).await?),
            None => tx.player(user, None).await?,
        };
        let Some(mut player) = found else {
            return Ok(None);
        };
        let was_listed = player.is_listed_globally();
        change(&mut player);
        tx.save_player(&player).await?;
        if player.is_listed_globally() != was_listed {
            tx.lock_ratings().await?;
            ranking::list(&mut tx, player.id, None, !was_listed, self.0.now()).await?;
        }
        tx.commit().await?;
        Ok(Some(player))
    }

    /// Resigns the person's live games and erases them. The worker tells their opponents once the name is gone.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let mut unsent = Vec::new();
        for _ in 0..MOST_ROUNDS_OF_RESIGNING {
            let mut tx = self.0.begin([Lock::Person(user)]).await?;
            let Some(player) = tx.player(user, None).await? else {
                return Ok(());
            };
            let live = tx.live_matches_of(player.id).await?;
            if live.is_empty() {
                tx.leave_traces(&player, self.0.now()).await?;
                tx.erase_player(player.id).await?;
                tx.commit().await?;
                return Outbox(self.0).hand_over(unsent).await;
            }
            drop(tx);
            for state in live {
                let Some(color) = state.color_of(user) else {
                    continue;
                };
                let resigned =
                    unless_moot(act(self.0, &state, &Action::Leave(color), self.0.now()).await)?;
                unsent.extend(resigned.into_iter().flat_map(|acted| acted.deliveries));
            }
        }
        Err(Failure::Contended)
    }

    pub async fn name_of(&self, user: UserId) -> Result<Option<String>> {
        let player = self.0.store.read().await?.player(user, None).await?;
        Ok(player
            .and_then(|player| player.identity)
            .map(|identity| identity.name))
    }
}

/// The match's own server is the one for which its players' nicknames were read.
fn as_seated(caller: &Caller) -> Option<(Player, Option<Server>)> {
    let state = caller.latest.as_ref()?;
    let server = state
        .shown_in(caller.place.channel)
        .filter(|here| here.place() == caller.place)?
        .server
        .clone();
    let player = state.seats[state.color_of(caller.user())?].player()?;
    (state.server == server.as_ref().map(|server| server.id)).then(|| (player.clone(), server))
}
