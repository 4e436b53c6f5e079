//! Which match a request is about, and whether its sender may see it.

use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{ActionError, ChannelId, Match, MatchId, Player, Presence, Showing, Stamped, Venue},
};

/// One message can list this many channels.
const MOST_CHANNELS: usize = 10;

pub struct Lookup<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Lookup<'_> {
    /// The live match that a typed command goes to.
    pub async fn live(&self, caller: &Caller) -> Result<Match> {
        self.only_live(caller, |_| true).await
    }

    /// The same for a typed turn, which cannot be meant for a game in which it is not their turn.
    pub async fn to_move_in(&self, caller: &Caller) -> Result<Match> {
        self.only_live(caller, |state| state.waits_for(caller.user()))
            .await
    }

    async fn only_live(
        &self,
        caller: &Caller,
        could_be_meant: impl Fn(&Match) -> bool,
    ) -> Result<Match> {
        let state = self.latest(caller).await?;
        if state.is_live() && state.can_share(caller.venue) {
            let mut sharing = self.sharing_dm(caller).await?;
            sharing.retain(could_be_meant);
            if sharing.len() > 1 {
                return Err(Refusal::SeveralGames.into());
            }
        }
        if state.is_live() {
            return Ok(state);
        }
        let elsewhere = self.live_channels(caller).await?;
        // A player with no other game may not have seen this one end.
        if elsewhere.is_empty() && caller.plays_in(&state) {
            return Err(Refusal::by(&state, ActionError::Stale).into());
        }
        Err(Refusal::NoMatchHere(elsewhere).into())
    }

    /// The first of these that exists:
    ///
    /// 1. The caller's live match in this channel. Of those that share a DM, it is the most urgent.
    /// 2. Their latest live match that has no channel.
    /// 3. Other people's live match in this channel.
    /// 4. The later of this channel's last match and the caller's last private one.
    pub async fn latest(&self, caller: &Caller) -> Result<Match> {
        Ok(self
            .latest_as_stored(caller)
            .await?
            .timed_at(caller.arrived))
    }

    async fn latest_as_stored(&self, caller: &Caller) -> Result<Match> {
        let here = match self.in_channel(caller).await? {
            Some(state) if caller.is_absorbed_by(&state) => return Ok(state),
            other => other,
        };
        if let Some(state) = self.sharing_dm(caller).await?.into_iter().next() {
            return Ok(state);
        }

        let mut last_private = None;
        if let Some(player) = &caller.player {
            let mut db = self.runtime.read().await?;
            let live = db.live_matches_of(player.id).await?;
            let has_no_channel = |state: &Match| {
                callers_home(caller, state).is_some_and(|home| !home.takes_messages())
            };
            if let Some(state) = live.into_iter().rfind(has_no_channel) {
                return Ok(state.seen_from(caller.server_id()));
            }
            last_private = db.last_private_match(player.id).await?;
        }

        let candidates = [here, last_private].into_iter().flatten();
        match candidates.max_by_key(|state| (state.is_live(), state.id)) {
            Some(state) => Ok(state),
            None => Err(Refusal::NoMatchHere(self.live_channels(caller).await?).into()),
        }
    }

    /// The live matches that are played in the caller's DM, the most urgent first.
    async fn sharing_dm(&self, caller: &Caller) -> Result<Vec<Match>> {
        let (Venue::Direct, Some(player)) = (caller.venue, &caller.player) else {
            return Ok(Vec::new());
        };
        let mut live = self.runtime.live_matches_of(player.id).await?;
        live.retain(|state| state.shown_in(caller.place.channel).is_some());
        live.sort_by_key(|state| state.urgency_for(caller.user()));
        Ok(live)
    }

    /// The matches in which the caller is to move, the most urgent first.
    pub async fn turns_due(&self, caller: &Caller) -> Result<Vec<Match>> {
        let Some(player) = &caller.player else {
            return Ok(Vec::new());
        };
        let due = self.turns_due_from(player).await?.into_iter();
        Ok(due
            .map(|state| state.seen_from(caller.server_id()))
            .collect())
    }

    pub async fn turns_due_from(&self, player: &Player) -> Result<Vec<Match>> {
        let Some(user) = player.user() else {
            return Ok(Vec::new());
        };
        let live = self.runtime.live_matches_of(player.id).await?;
        let mut due: Vec<_> = live
            .into_iter()
            .filter(|state| state.waits_for(user))
            .map(|state| state.timed_at(self.runtime.now()))
            .collect();
        due.sort_by_key(|state| state.urgency_for(user));
        Ok(due)
    }

    /// The public match that is live in the caller's channel, or else the last one there.
    pub async fn in_channel(&self, caller: &Caller) -> Result<Option<Match>> {
        if let Some(state) = &caller.latest {
            return Ok(Some(state.clone()));
        }
        let mut db = self.runtime.read().await?;
        Ok(db.latest_match(caller.place.channel).await?)
    }

    /// A game that the caller may not see is refused just as one that does not exist.
    pub async fn by_number(&self, caller: &Caller, id: MatchId) -> Result<Match> {
        let state = match &caller.latest {
            Some(state) if state.id == id => state.clone(),
            _ => self.runtime.load(id).await?,
        };
        if !state.is_visible(caller.user(), caller.server_id(), caller.place.channel) {
            return Err(Refusal::NoSuchGame.into());
        }
        Ok(state.seen_from(caller.server_id()).timed_at(caller.arrived))
    }

    /// The match that a button was made for.
    pub async fn by_button(&self, caller: &Caller, game: Stamped<MatchId>) -> Result<Match> {
        let state = self.by_number(caller, game.id).await?;
        if state.stamp != game.stamp {
            return Err(Refusal::NoSuchGame.into());
        }
        Ok(state)
    }

    /// Where the caller is playing in public.
    pub async fn live_channels(&self, caller: &Caller) -> Result<Vec<ChannelId>> {
        let Some(player) = &caller.player else {
            return Ok(Vec::new());
        };
        let live = self.runtime.live_matches_of(player.id).await?;
        Ok(live
            .iter()
            .filter_map(|state| callers_home(caller, state))
            .filter(|home| home.presence == Presence::Public)
            .map(|home| home.channel)
            .take(MOST_CHANNELS)
            .collect())
    }
}

/// The showing in which the caller plays this match.
fn callers_home<'a>(caller: &Caller, state: &'a Match) -> Option<&'a Showing> {
    state.home(state.color_of(caller.user())?)
}
