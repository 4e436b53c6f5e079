//! Starts a match between two people who each play from a place of their own.

use crate::{
    host::{
        matches::begin_match,
        runtime::{Acted, Result, Runtime},
    },
    model::{Presence, Seat, ServerId, Showing, Terms, UserId, Venue},
    rules::{ByColor, Color},
    store::{Lock, Session},
};

/// A person, and where they want to play.
pub struct Stranger<'a> {
    pub user: UserId,
    pub place: &'a Showing,
    pub may_open_thread: bool,
}

pub fn locks(strangers: &ByColor<Stranger>) -> [Lock; 4] {
    [
        Lock::Person(strangers.white.user),
        Lock::Person(strangers.black.user),
        Lock::Channel(strangers.white.place.channel),
        Lock::Channel(strangers.black.place.channel),
    ]
}

/// `tx` must hold their [`locks`]. Returns none if either has been erased, or has a busy place that
/// can have no thread.
pub async fn begin(
    runtime: &Runtime,
    tx: &mut Session,
    strangers: &ByColor<Stranger<'_>>,
    terms: Terms,
) -> Result<Option<Acted>> {
    let server = common_server(strangers.white.place, strangers.black.place);
    let Some(white) = tx.player(strangers.white.user, server).await? else {
        return Ok(None);
    };
    let Some(black) = tx.player(strangers.black.user, server).await? else {
        return Ok(None);
    };
    let Some(showings) = showings(tx, strangers).await? else {
        return Ok(None);
    };
    let seats = ByColor {
        white: Seat::Human(white),
        black: Seat::Human(black),
    };
    Ok(Some(
        begin_match(runtime, tx, seats, terms, showings).await?,
    ))
}

fn common_server(one: &Showing, other: &Showing) -> Option<ServerId> {
    if one.place().guild != other.place().guild {
        return None;
    }
    one.server.as_ref().map(|server| server.id)
}

/// Two people in one channel share a showing. Otherwise each has their own.
async fn showings(
    tx: &mut Session,
    strangers: &ByColor<Stranger<'_>>,
) -> Result<Option<Vec<Showing>>> {
    let Some(mut whites) = room_for(tx, &strangers.white).await? else {
        return Ok(None);
    };
    if strangers.white.place.channel == strangers.black.place.channel {
        whites.seats = ByColor {
            white: true,
            black: true,
        };
        return Ok(Some(vec![whites]));
    }
    let Some(mut blacks) = room_for(tx, &strangers.black).await? else {
        return Ok(None);
    };
    whites.seats = ByColor::from_fn(|side| side == Color::White);
    blacks.seats = ByColor::from_fn(|side| side == Color::Black);
    Ok(Some(vec![whites, blacks]))
}

/// The stranger's own place, or a thread to be opened beside it. There is none if the place is busy
/// and no thread may be opened.
async fn room_for(tx: &mut Session, stranger: &Stranger<'_>) -> Result<Option<Showing>> {
    let place = stranger.place;
    let is_busy = tx.is_occupied(place.channel).await?;
    let server = place.server.as_ref();
    let wants_thread = place.venue == Venue::Channel
        && server.is_some_and(|server| server.settings.always_threads);

    if stranger.may_open_thread && (is_busy || wants_thread) {
        Ok(Some(Showing {
            channel: place.venue.parent().unwrap_or(place.channel),
            venue: Venue::Channel,
            presence: Presence::AwaitingThread,
            ..place.clone()
        }))
    } else if is_busy {
        Ok(None)
    } else {
        Ok(Some(place.clone()))
    }
}
