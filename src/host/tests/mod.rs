//! The host on a real database, with a clock that only the test moves.

mod abuse;
mod admission;
mod clocks;
mod daily;
mod damage;
mod dms;
mod erasure;
mod evenings;
mod expiry;
mod moderation;
mod neighbours;
mod nicknames;
mod outbox;
mod places;
mod playing;
mod premoves;
mod queries;
mod ratings;
mod seasons;
mod seeks;
mod series;
mod servers;
mod simulation;
mod stamps;
mod stoppages;
mod tournaments;
mod traces;
mod turning_up;
mod turns;
mod waits;
mod world;

use std::time::Duration;

use self::world::{Origin, World};
use super::{
    Acted, Caller, Delivery, Failure, PlaceNews, PlainSight, Refusal, Result, StartOutcome,
};
use crate::{
    model::{
        ActionError, ChannelId, GuildId, Match, MatchId, Notice, Shard, Terms, TimeControl, UserId,
        Venue,
    },
    rules::{Color, Outcome, Termination, Variant},
};

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

const WHITE: UserId = UserId(1);
const BLACK: UserId = UserId(2);
const MODERATOR: UserId = UserId(999);
const GUILD: GuildId = GuildId(1 << 30);
const OTHER_GUILD: GuildId = GuildId(1 << 31);
const HERE: Origin = Origin::new(Some(GUILD), 7, Venue::Channel);
const THREAD: Origin = Origin::new(
    Some(GUILD),
    8,
    Venue::Thread {
        parent: Some(HERE.place.channel),
    },
);
const ELSEWHERE: Origin = Origin::new(Some(OTHER_GUILD), 555_000_111, Venue::Channel);
const DM: Origin = Origin::new(None, 555_000_222, Venue::Direct);

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A rated standard game, in which whoever asks for it has White.
fn terms(time: &str) -> Terms {
    let time_control = TimeControl::parse(time).unwrap();
    Terms {
        color: Some(Color::White),
        ..Terms::new(Variant::Standard.start(), time_control, true)
    }
}

/// Two different people among the users from 1 to `people`.
fn random_pair(random: &mut fastrand::Rng, people: i64) -> [UserId; 2] {
    let one = random.i64(0..people);
    let other = (one + random.i64(1..people)) % people;
    [UserId(one + 1), UserId(other + 1)]
}

/// A new world, with a game between [`WHITE`] and [`BLACK`] that is so many turns old.
async fn game_after(turns: usize, time: &str) -> (World, MatchId) {
    let world = World::new().await;
    let id = world.start([WHITE, BLACK], time).await;
    world.turns(id, turns).await;
    (world, id)
}

#[track_caller]
fn refusal<T>(result: Result<T>) -> Refusal {
    match result {
        Err(Failure::Refused(refusal)) => refusal,
        Err(fault) => panic!("{fault}"),
        Ok(_) => panic!("it was not refused"),
    }
}

#[track_caller]
fn action_error<T>(result: Result<T>) -> ActionError {
    match refusal(result) {
        Refusal::Action(error, _) => error,
        other => panic!("{other:?}"),
    }
}
