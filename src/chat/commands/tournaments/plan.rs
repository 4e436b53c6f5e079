//! The options that `create` and `edit` share.

use std::time::Duration;

use super::starts::start_moment;
use crate::{
    chat::{
        commands::{
            kit::{Answer, Context, Opt, OptionValue, ParameterKind, Rejection, choices},
            lobby::{RATED, missing_permissions, time_control},
        },
        effects::{Argument, Permission},
        words::markup,
    },
    model::{Format, Legs, Plan, Repeat, Room, Round, Venue, read_span},
    rules::Variant,
};

pub const NAME: Opt<String> = Opt::new("name").about("tournament-name");
pub const FORMAT: Opt<Format> = Opt::new("format");
pub const ROUNDS: Opt<Round> = Opt::new("rounds");
pub const GAMES: Opt<Legs> = Opt::new("games").about("tournament-games");
pub const VARIANT: Opt<EvenVariant> = Opt::new("variant");
pub const REPEAT: Opt<Repeat> = Opt::new("repeat");
pub const BREAK: Opt<String> = Opt::new("break");

/// A variant in which both sides have the same task, which rules out the vela.
#[derive(Clone, Copy)]
pub struct EvenVariant {
    variant: Variant,
}

choices!(
    EvenVariant,
    [Variant::Standard, Variant::Dimy, Variant::Simple].map(|variant| EvenVariant { variant }),
    |choice: EvenVariant| choice.variant.name()
);
choices!(Format, Format::ALL, Format::name);
choices!(Repeat, Repeat::ALL, Repeat::name);

impl OptionValue for Round {
    const KIND: ParameterKind = ParameterKind::Number(1..=Self::MOST.0 as i64);

    fn from_argument(argument: &Argument) -> Option<Self> {
        if let Argument::Number(number) = *argument {
            number.try_into().ok().map(Self)
        } else {
            None
        }
    }
}

impl OptionValue for Legs {
    const KIND: ParameterKind = ParameterKind::Number(Self::One as i64..=Self::Two as i64);

    fn from_argument(argument: &Argument) -> Option<Self> {
        if let Argument::Number(number) = *argument {
            Self::new(number)
        } else {
            None
        }
    }
}

/// The plan, with whatever the command's options change in it.
pub fn with_options(cx: &Context, mut plan: Plan) -> Answer<Plan> {
    let words = cx.words;
    if let Some(name) = NAME.get(cx) {
        plan.name = markup::one_line(&name);
    }
    if plan.name.is_empty() || plan.name.chars().count() > Plan::LONGEST_NAME {
        let cause = say!(words, "tournament-bad-name", most = Plan::LONGEST_NAME);
        return Err(Rejection::Because(cause));
    }

    plan.format = FORMAT.get(cx).unwrap_or(plan.format);
    plan.rounds = match (plan.format, ROUNDS.get(cx)) {
        (Format::Swiss, rounds) => rounds.or(plan.rounds),
        (Format::RoundRobin, None) => None,
        (Format::RoundRobin, Some(_)) => {
            return Err(Rejection::Because(say!(words, "tournament-rounds-follow")));
        }
    };
    plan.legs = GAMES.get(cx).unwrap_or(plan.legs);
    plan.variant = VARIANT
        .get(cx)
        .map_or(plan.variant, |choice| choice.variant);
    plan.time_control = time_control(cx)?.unwrap_or(plan.time_control);
    plan.rated = RATED.get(cx).unwrap_or(plan.rated);
    plan.break_length = break_length(cx)?.or(plan.break_length);

    if let Some(moment) = start_moment(cx)? {
        plan.starts_at = Some(moment.time);
        plan.zone = moment.zone;
    }
    plan.repeat = REPEAT.get(cx).unwrap_or(plan.repeat);
    if plan.repeat != Repeat::Never && plan.starts_at.is_none() {
        return Err(Rejection::Because(say!(
            words,
            "tournament-repeat-needs-start"
        )));
    }
    Ok(plan)
}

/// A bare number other than zero could be seconds or minutes, and is refused.
fn break_length(cx: &Context) -> Answer<Option<Duration>> {
    let Some(text) = BREAK.get(cx) else {
        return Ok(None);
    };
    let length = match text.trim().parse::<u64>() {
        Ok(number) => (number == 0).then_some(Duration::ZERO),
        Err(_) => read_span(&text.trim().to_lowercase()),
    };
    match length {
        Some(length) if length <= Plan::LONGEST_BREAK => Ok(Some(length)),
        _ => Err(Rejection::Because(say!(
            cx.words,
            "tournament-bad-break",
            typed = markup::quote(&text),
            most = cx.words.span(Plan::LONGEST_BREAK)
        ))),
    }
}

/// Finds where the games can be played. A tournament runs unattended, so the bot must have every
/// permission that it will need from the start.
pub fn room(cx: &Context) -> Answer<Room> {
    let needed = [
        Permission::SendMessages,
        Permission::CreatePublicThreads,
        Permission::SendMessagesInThreads,
    ];
    let cause = match (cx.front_end.room(), cx.request.venue) {
        (Some(Room::OneTable), _) => return Ok(Room::OneTable),
        (Some(Room::Threads), Venue::Channel) => {
            let Some(permissions) = missing_permissions(cx, &needed) else {
                return Ok(Room::Threads);
            };
            say!(cx.words, "tournament-forbidden", permissions = permissions)
        }
        (_, Venue::Thread { .. }) => say!(cx.words, "tournament-in-thread"),
        _ => say!(cx.words, "tournament-threadless"),
    };
    Err(Rejection::Because(cause))
}
