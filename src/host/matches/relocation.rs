//! Finds another place for a match whose own is gone, or whose thread Discord refuses.

use super::{
    Matches,
    admission::check_not_banned,
    transitions::{act_within, player_locks},
};
use crate::{
    host::runtime::{Acted, Caller, Delivery, Refusal, Result, hand_over},
    model::{Action, Match, Presence, Showing, Venue},
    rules::ByColor,
    store::Lock,
};

impl Matches<'_> {
    /// Moves the match to the caller's channel, if its own place is lost and this one can hold it.
    pub async fn bring_here(&self, caller: &Caller, seen: &Match) -> Result<Option<Acted>> {
        let runtime = self.runtime;
        let Some(color) = seen.color_of(caller.user()) else {
            return Ok(None);
        };
        let Some(lost) = seen.home(color) else {
            return Ok(None);
        };
        if lost.presence != Presence::Lost || !seen.is_live() || !is_welcome(caller, seen) {
            return Ok(None);
        }

        let mut tx = runtime.begin([Lock::Channel(caller.place.channel)]).await?;
        if !seen.can_share(caller.venue) && tx.is_occupied(caller.place.channel).await? {
            return Ok(None);
        }
        let seats = if is_on_its_server(caller, seen) {
            lost.seats
        } else {
            check_not_banned(&mut tx, caller.server_id(), caller.user()).await?;
            ByColor::from_fn(|side| side == color)
        };
        let server = runtime
            .enroll_server_if_any(&mut tx, caller.place.guild)
            .await?;

        let showing = Showing {
            seats,
            locale: lost.locale,
            ..caller.showing(server, None)
        };
        let acted =
            act_within(runtime, &mut tx, seen, &Action::Relocate(Box::new(showing))).await?;
        tx.commit().await?;
        Ok(Some(acted))
    }

    /// The match goes on in the channel that the thread was to be under, if that is free, and is
    /// else called off. `delivery` is the message that waited for the thread.
    pub async fn do_without_thread(
        &self,
        delivery: &mut Delivery,
        showing: &Showing,
    ) -> Result<()> {
        let runtime = self.runtime;
        let seen = delivery.state.as_ref().ok_or(Refusal::NoSuchGame)?;
        let channel = delivery.queue();
        let mut locks = player_locks(seen);
        locks.push(Lock::Channel(channel));
        let mut tx = runtime.begin(locks).await?;

        let server = showing.server.as_ref();
        let is_allowed = server.is_none_or(|server| server.settings.allows(channel, None));
        let action = Action::DoWithoutThread {
            showing: showing.number,
            is_channel_free: is_allowed && !tx.is_occupied(channel).await?,
        };
        let acted = act_within(runtime, &mut tx, seen, &action).await?;
        tx.commit().await?;

        // A turn or an ending has a message of its own.
        let is_outdated =
            acted.state.version != seen.version || acted.state.is_live() != seen.is_live();
        delivery.state = if is_outdated { None } else { Some(acted.state) };
        hand_over(runtime, acted.deliveries).await
    }
}

fn is_on_its_server(caller: &Caller, state: &Match) -> bool {
    state.server.is_some() && state.server == caller.server_id()
}

/// A server's game stays on that server, or goes to its player's DMs. A game of no server may also
/// go to any server that lets strangers play.
fn is_welcome(caller: &Caller, state: &Match) -> bool {
    let takes_strangers = caller.place.guild.is_some() && caller.server_settings().strangers;
    let may_come = is_on_its_server(caller, state)
        || caller.venue == Venue::Direct
        || (state.server.is_none() && takes_strangers);
    may_come && caller.is_in_allowed_channel() && !caller.surface.is_page()
}
