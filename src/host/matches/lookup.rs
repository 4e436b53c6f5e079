//! Which match a request is about, and whether its sender may see it.

use crate::{
    host::{Caller, Refusal, Result, runtime::Shared},
    model::{ActionError, ChannelId, Match, MatchId, Presence, Stamped},
};

/// As many as one message can list.
const MOST_CHANNELS: usize = 10;

pub struct Lookup<'a>(pub(in crate::host) &'a Shared);

impl Lookup<'_> {
    /// The live match that a typed command goes to.
    pub async fn live(&self, caller: &Caller) -> Result<Match> {
        let state = self.latest(caller).await?;
        if state.is_live() {
            return Ok(state);
        }
        let elsewhere = self.live_channels(caller).await?;
        // They may not have seen it end.
        if elsewhere.is_empty() && state.color_of(caller.user()).is_some() {
            return Err(Refusal::by(&state, ActionError::Stale).into());
        }
        Err(Refusal::NoMatchHere(elsewhere).into())
    }

    /// The caller's live match in this channel; else their latest live one that has no channel; else this channel's
    /// live one; else the later of this channel's last and their own last private one.
    pub async fn latest(&self, caller: &Caller) -> Result<Match> {
        let here = self.in_channel(caller).await?;
        let is_playing =
            |state: &&Match| state.is_live() && state.color_of(caller.user()).is_some();
        if let Some(state) = here.as_ref().filter(is_playing) {
            return Ok(state.clone());
        }
        let mut private = None;
        if let Some(player) = &caller.player {
            let mut db = self.0.store.read().await?;
            let live = db.live_matches_of(player.id).await?;
            if let Some(state) = live
                .into_iter()
                .rfind(|state| has_no_channel(state, caller))
            {
                return Ok(state.seen_from(caller.server_id()));
            }
            private = db.last_private_match(player.id).await?;
        }
        match here
            .into_iter()
            .chain(private)
            .max_by_key(|state| (state.is_live(), state.id))
        {
            Some(state) => Ok(state),
            None => Err(Refusal::NoMatchHere(self.live_channels(caller).await?).into()),
        }
    }

    /// The public match that is live in the caller's channel, or else the last one there.
    pub async fn in_channel(&self, caller: &Caller) -> Result<Option<Match>> {
        match &caller.latest {
            Some(state) => Ok(Some(state.clone())),
            None => Ok(self
                .0
                .store
                .read()
                .await?
                .latest_match(caller.place.channel)
                .await?),
        }
    }

    /// A game that the caller may not see is refused just as one that does not exist.
    pub async fn by_number(&self, caller: &Caller, id: MatchId) -> Result<Match> {
        let state = match &caller.latest {
            Some(state) if state.id == id => state.clone(),
            _ => self.0.load(id).await?,
        };
        let is_visible = state.is_visible(caller.user(), caller.server_id(), caller.place.channel);
        if is_visible {
            Ok(state.seen_from(caller.server_id()))
        } else {
            Err(Refusal::NoSuchGame.into())
        }
    }

    /// The match that a button was made for.
    pub async fn by_button(&self, caller: &Caller, game: Stamped<MatchId>) -> Result<Match> {
        let state =
            Some(self.by_number(caller, game.id).await?).filter(|state| state.stamp == game.stamp);
        Ok(state.ok_or(Refusal::NoSuchGame)?)
    }

    /// Where the caller is playing in public.
    pub async fn live_channels(&self, caller: &Caller) -> Result<Vec<ChannelId>> {
        let Some(player) = &caller.player else {
            return Ok(Vec::new());
        };
        let live = self
            .0
            .store
            .read()
            .await?
            .live_matches_of(player.id)
            .await?;
        let homes = live
            .iter()
            .filter_map(|state| state.home(state.color_of(caller.user())?));
        Ok(homes
            .filter(|home| home.presence == Presence::Public)
            .map(|home| home.channel)
            .take(MOST_CHANNELS)
            .collect())
    }
}

fn has_no_channel(state: &Match, caller: &Caller) -> bool {
    state
        .color_of(caller.user())
        .and_then(|color| state.home(color))
        .is_some_and(|home| !home.takes_messages())
}
