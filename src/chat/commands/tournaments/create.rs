//! `/tournament create`.

use super::starts::{STARTS, starts_at};
use crate::{
    chat::{
        commands::{
            kit::{
                Access, Answer, Command, Context, Opt, OptionValue, ParameterKind, Rejection,
                Response, choices,
            },
            lobby::{RATED, TIME, missing_permissions, time_control},
        },
        effects::{Argument, Permission},
        words::markup,
    },
    model::{Format, Legs, Plan, Room, Round, Venue},
    rules::Variant,
};

const NAME: Opt<String> = Opt::new("name").about("tournament-name").required();
const FORMAT: Opt<Format> = Opt::new("format");
const ROUNDS: Opt<Round> = Opt::new("rounds");
const GAMES: Opt<Legs> = Opt::new("games").about("tournament-games");
const VARIANT: Opt<EvenVariant> = Opt::new("variant");

/// A variant in which both sides have the same task, which rules out the vela.
#[derive(Clone, Copy)]
struct EvenVariant {
    variant: Variant,
}

choices!(
    EvenVariant,
    [Variant::Standard, Variant::Dimy, Variant::Simple].map(|variant| EvenVariant { variant }),
    |choice: EvenVariant| choice.variant.name()
);
choices!(Format, Format::ALL, Format::name);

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

pub const CREATE: Command = Command {
    name: "tournament create",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[
        NAME.parameter,
        FORMAT.parameter,
        ROUNDS.parameter,
        GAMES.parameter,
        TIME.parameter,
        VARIANT.parameter,
        RATED.parameter,
        STARTS.parameter,
    ],
    run: |cx| Box::pin(create(cx)),
};

async fn create(cx: &Context<'_>) -> Answer {
    cx.caller.check_organiser()?;
    let room = room(cx)?;
    let plan = Plan {
        name: name(cx)?,
        format: FORMAT.get(cx).unwrap_or_default(),
        rounds: ROUNDS.get(cx),
        legs: GAMES.get(cx).unwrap_or_default(),
        variant: VARIANT
            .get(cx)
            .map(|choice| choice.variant)
            .unwrap_or_default(),
        time_control: time_control(cx)?
            .or(cx.caller.server_settings().time_control)
            .unwrap_or_default(),
        rated: RATED.get(cx).unwrap_or(true),
        starts_at: starts_at(cx)?,
    };
    if plan.format == Format::RoundRobin && plan.rounds.is_some() {
        let cause = say!(cx.words, "tournament-rounds-follow");
        return Err(Rejection::Because(cause));
    }
    let poster = cx.host.tournaments().create(&cx.caller, plan, room).await?;
    Ok(Response {
        deliveries: vec![poster],
        ..Response::default()
    })
}

/// Finds where the games can be played. A tournament runs unattended, so the bot must have every
/// permission that it will need from the start.
fn room(cx: &Context) -> Answer<Room> {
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

fn name(cx: &Context) -> Answer<String> {
    let name = markup::one_line(&NAME.get(cx).unwrap_or_default());
    if name.is_empty() || name.chars().count() > Plan::LONGEST_NAME {
        let cause = say!(cx.words, "tournament-bad-name", most = Plan::LONGEST_NAME);
        return Err(Rejection::Because(cause));
    }
    Ok(name)
}
