//! Starting a match between two people who each play from a place of their own.

use crate::{
    host::{Acted, Result, matches::begin_match, runtime::Shared},
    model::{Presence, Seat, Showing, Terms, UserId, Venue},
    rules::{ByColor, Color},
    store::{Lock, Session},
};

/// Someone, and where they want to play.
pub struct Stranger<'a> {
    pub user: UserId,
    pub place: &'a Showing,
    pub may_open_thread: bool,
}

pub fn locks(strangers: &ByColor<Stranger>) -> Vec<Lock> {
    let of = |stranger: &Stranger| {
        [
            Lock::Person(stranger.user),
            Lock::Channel(stranger.place.channel),
        ]
    };
    [of(&strangers.white), of(&strangers.black)].concat()
}

/// `tx` holds their [`locks`]. None if either is gone, or has a busy place that can have no thread.
pub async fn meet(
    host: &Shared,
    tx: &mut Session,
    strangers: &ByColor<Stranger<'_>>,
    terms: Terms,
) -> Result<Option<Acted>> {
    let (white, black) = (strangers.white.place, strangers.black.place);
    let shared_server = white
        .server
        .as_ref()
        .map(|server| server.id)
        .filter(|_| white.place().guild == black.place().guild);
    let (Some(white_player), Some(black_player)) = (
        tx.player(strangers.white.user, shared_server).await?,
        tx.player(strangers.black.user, shared_server).await?,
    ) else {
        return Ok(None);
    };
    let (together, mut showings) = (white.channel == black.channel, Vec::new());
    for color in Color::ALL
        .into_iter()
        .filter(|&color| color == Color::White || !together)
    {
        let Some(showing) = room_for(tx, &strangers[color]).await? else {
            return Ok(None);
        };
        showings.push(Showing {
            seats: ByColor::from_fn(|side| together || side == color),
            ..showing
        });
    }
    let seats = ByColor {
        white: Seat::Human(white_player),
        black: Seat::Human(black_player),
    };
    begin_match(host, tx, seats, terms, showings)
        .await
        .map(Some)
}

async fn room_for(tx: &mut Session, stranger: &Stranger<'_>) -> Result<Option<Showing>> {
    let place = stranger.place;
    let is_busy = tx.is_occupied(place.channel).await?;
    let wants_thread = place.venue == Venue::Channel
        && place
            .server
            .as_ref()
            .is_some_and(|server| server.settings.always_threads);
    let in_thread = |channel| Showing {
        channel,
        venue: Venue::Channel,
        presence: Presence::AwaitingThread,
        ..place.clone()
    };
    Ok(if stranger.may_open_thread && (is_busy || wants_thread) {
        Some(in_thread(place.venue.parent().unwrap_or(place.channel)))
    } else {
        (!is_busy).then(|| place.clone())
    })
}
