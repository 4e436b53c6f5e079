//! Starts a match between two people who each play from a place of their own.

use crate::{
    host::{
        matches::{Occasion, store_new_match},
        runtime::{Acted, Refusal, Result, Runtime},
    },
    model::{Match, Presence, Seat, Seek, ServerId, Showing, Terms, TimeControl, UserId, Venue},
    rules::{ByColor, Color},
    store::{Lock, Session},
};

/// A person, and where they want to play.
pub struct Stranger<'a> {
    pub user: UserId,
    pub place: &'a Showing,
    pub may_open_thread: bool,
}

impl<'a> Stranger<'a> {
    pub fn seeking(seek: &'a Seek) -> Result<Self, Refusal> {
        Ok(Self {
            user: seek.player.user().ok_or(Refusal::OpponentGone)?,
            place: &seek.place,
            may_open_thread: seek.may_open_thread,
        })
    }
}

pub fn locks(strangers: &ByColor<Stranger>) -> [Lock; 4] {
    [
        Lock::Person(strangers.white.user),
        Lock::Person(strangers.black.user),
        Lock::Channel(strangers.white.place.channel),
        Lock::Channel(strangers.black.place.channel),
    ]
}

/// `tx` must hold their [`locks`]. A refusal may be about either, so it is not for the other to see.
pub async fn begin(
    runtime: &Runtime,
    tx: &mut Session,
    strangers: &ByColor<Stranger<'_>>,
    terms: Terms,
) -> Result<Acted> {
    let server = common_server(strangers.white.place, strangers.black.place);
    let white = tx.player(strangers.white.user, server).await?;
    let black = tx.player(strangers.black.user, server).await?;
    let seats = ByColor {
        white: Seat::Human(white.ok_or(Refusal::OpponentGone)?),
        black: Seat::Human(black.ok_or(Refusal::OpponentGone)?),
    };
    let showings = showings(tx, strangers, terms.time_control).await?;
    let state = Match::new(seats, terms, showings, runtime.now());
    store_new_match(runtime, tx, state, Occasion::Strangers).await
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
    control: TimeControl,
) -> Result<Vec<Showing>> {
    let mut whites = room_for(tx, &strangers.white, control).await?;
    if strangers.white.place.channel == strangers.black.place.channel {
        whites.seats = ByColor {
            white: true,
            black: true,
        };
        return Ok(vec![whites]);
    }
    let mut blacks = room_for(tx, &strangers.black, control).await?;
    whites.seats = ByColor::from_fn(|side| side == Color::White);
    blacks.seats = ByColor::from_fn(|side| side == Color::Black);
    Ok(vec![whites, blacks])
}

/// The stranger's own place, or a thread to be opened beside it. It refuses if the place is busy
/// and no thread may be opened.
pub async fn room_for(
    db: &mut Session,
    stranger: &Stranger<'_>,
    control: TimeControl,
) -> Result<Showing> {
    let place = stranger.place;
    let is_busy = !place.venue.holds_several(control) && db.is_occupied(place.channel).await?;
    let server = place.server.as_ref();
    let wants_thread = place.venue == Venue::Channel
        && server.is_some_and(|server| server.settings.always_threads);

    if stranger.may_open_thread && (is_busy || wants_thread) {
        Ok(Showing {
            channel: place.venue.parent().unwrap_or(place.channel),
            venue: Venue::Channel,
            presence: Presence::AwaitingThread,
            ..place.clone()
        })
    } else if is_busy {
        Err(Refusal::NoRoomForGame.into())
    } else {
        Ok(place.clone())
    }
}
