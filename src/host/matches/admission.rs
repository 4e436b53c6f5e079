//! Who may start a match, and where. `start.rs` asks this of every match, and whoever refuses a
//! request early calls the same checks.
//!
//! A ban, a block, a bar and the start of a match all take the person's lock, so an answer stays
//! true while the transaction holds it.

use crate::{
    host::runtime::{Failure, Refusal, Result},
    model::{
        ABANDONMENT_MEMORY, Match, Player, ServerId, Showing, TimeControl, Timestamp, UserId,
        barred_from_seeking_until,
    },
    rules::Color,
    store::Session,
};

/// How the players came together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// They chose each other, or one of them chose the computer.
    Invitation,
    /// A seek, or a rematch between two places. Only here do bars and `strangers` count.
    Strangers,
    /// Blocks do not count, as a player could otherwise choose their opponents.
    Tournament,
}

/// Refuses a new match that may not start. Causes that last come before those that pass.
pub async fn check_admission(db: &mut Session, new: &Match, occasion: Occasion) -> Result<()> {
    let now = new.started_at;
    for color in Color::ALL {
        if let Some(player) = new.seats[color].player()
            && let Some(place) = new.home(color)
        {
            check_welcome(db, player, place, occasion, now).await?;
        }
    }
    if occasion != Occasion::Tournament
        && let Some(white) = new.seats.white.player()
        && let Some(black) = new.seats.black.player()
    {
        check_not_blocked(db, white, black).await?;
    }
    for player in new.humans() {
        check_free(db, player, new.clock.control, now).await?;
    }
    Ok(())
}

/// Refuses a player who may not play from `place`, against anybody.
pub async fn check_welcome(
    db: &mut Session,
    player: &Player,
    place: &Showing,
    occasion: Occasion,
    now: Timestamp,
) -> Result<()> {
    let user = player.user().ok_or(Refusal::OpponentGone)?;
    if let Some(server) = &place.server {
        let takes_strangers = server.settings.strangers && server.removed_at.is_none();
        if occasion == Occasion::Strangers && !takes_strangers {
            return Err(Refusal::StrangersOff.into());
        }
        check_channel(place)?;
        check_not_banned(db, Some(server.id), user).await?;
    }
    if occasion == Occasion::Strangers {
        let abandoned = db.abandonments(player.id, now - ABANDONMENT_MEMORY).await?;
        if let Some(until) = barred_from_seeking_until(&abandoned)
            && until > now
        {
            return Err(Refusal::AbandonedGames(until).into());
        }
    }
    Ok(())
}

pub fn check_channel(place: &Showing) -> Result<(), Refusal> {
    if let Some(server) = &place.server
        && !server.settings.allows(place.channel, place.venue.parent())
    {
        return Err(Refusal::ChannelNotAllowed(server.settings.channels.clone()));
    }
    Ok(())
}

pub async fn check_not_banned(
    db: &mut Session,
    server: Option<ServerId>,
    user: UserId,
) -> Result<()> {
    if let Some(server) = server
        && db.is_banned(server, user).await?
    {
        return Err(Refusal::Banned(user).into());
    }
    Ok(())
}

/// A block has no refusal of its own, so that no wording can give it away.
pub async fn check_not_blocked(db: &mut Session, one: &Player, other: &Player) -> Result<()> {
    if db.either_has_blocked(one.id, other.id).await? {
        return Err(Refusal::OpponentGone.into());
    }
    Ok(())
}

/// Refuses a fast game to a player whom another one keeps busy.
pub async fn check_free(
    db: &mut Session,
    player: &Player,
    control: TimeControl,
    now: Timestamp,
) -> Result<()> {
    if control.is_slow() {
        return Ok(());
    }
    let user = player.user().ok_or(Refusal::OpponentGone)?;
    for id in db.fast_matches_of(player.id).await? {
        let other = db.find_match(id).await?;
        if other.is_some_and(|other| !other.is_stalled(now)) {
            return Err(Refusal::InFastGame(user).into());
        }
    }
    Ok(())
}

/// Whether a check was passed, for an asker that has no use for the cause. A fault stays an error.
pub fn passes<T>(check: Result<T>) -> Result<bool> {
    match check {
        Ok(_) => Ok(true),
        Err(Failure::Refused(_)) => Ok(false),
        Err(fault) => Err(fault),
    }
}
