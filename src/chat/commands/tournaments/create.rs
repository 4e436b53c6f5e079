//! `/tournament create`.

use crate::{
    chat::{
        commands::{
            kit::{
                Access, Answer, Command, Context, Opt, ParameterKind, Rejection, Response, Value,
                choices,
            },
            lobby::{RATED, TIME, lacking, time_control},
        },
        effects::{Argument, Permission},
        words::markup,
    },
    model::{Format, Legs, Plan, Room, Round, StartError, Timestamp, Venue, read_start},
    rules::Variant,
};

const NAME: Opt<String> = Opt::new("name").about("tournament-name").required();
const FORMAT: Opt<Format> = Opt::new("format");
const ROUNDS: Opt<Round> = Opt::new("rounds");
const GAMES: Opt<Legs> = Opt::new("games").about("tournament-games");
const VARIANT: Opt<EvenVariant> = Opt::new("variant");
const STARTS: Opt<String> = Opt::new("starts");

/// One in which both sides have the same task.
#[derive(Clone, Copy)]
struct EvenVariant(Variant);

choices!(
    EvenVariant,
    [Variant::Standard, Variant::Dimy, Variant::Simple].map(EvenVariant),
    |it: EvenVariant| it.0.name()
);
choices!(Format, Format::ALL, Format::name);

impl Value for Round {
    const KIND: ParameterKind = ParameterKind::Number(1..=Self::MOST.0 as i64);

    fn from_argument(argument: &Argument) -> Option<Self> {
        if let Argument::Number(number) = *argument {
            number.try_into().ok().map(Self)
        } else {
            None
        }
    }
}

impl Value for Legs {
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
        variant: VARIANT.get(cx).map(|chosen| chosen.0).unwrap_or_default(),
        time_control: time_control(cx)?
            .or(cx.caller.server_settings().time_control)
            .unwrap_or_default(),
        rated: RATED.get(cx).unwrap_or(true),
        starts_at: STARTS
            .get(cx)
            .map(|text| starts_at(cx, &text))
            .transpose()?,
    };
    if plan.format == Format::RoundRobin && plan.rounds.is_some() {
        return Err(Rejection::Because(say!(
            cx.words,
            "tournament-rounds-follow"
        )));
    }
    let poster = cx.host.tournaments().create(&cx.caller, plan, room).await?;
    Ok(Response {
        deliveries: vec![poster],
        ..Response::default()
    })
}

/// It runs unattended, so all that it will need must be there now.
fn room(cx: &Context) -> Answer<Room> {
    let needed = [
        Permission::SendMessages,
        Permission::CreatePublicThreads,
        Permission::SendMessagesInThreads,
    ];
    let cause = match (cx.front_end.room(), cx.request.venue, lacking(cx, &needed)) {
        (Some(Room::OneTable), ..) => return Ok(Room::OneTable),
        (Some(Room::Threads), Venue::Channel, None) => return Ok(Room::Threads),
        (Some(Room::Threads), Venue::Channel, Some(permissions)) => {
            say!(cx.words, "tournament-forbidden", permissions = permissions)
        }
        (_, Venue::Thread { .. }, _) => say!(cx.words, "tournament-in-thread"),
        _ => say!(cx.words, "tournament-threadless"),
    };
    Err(Rejection::Because(cause))
}

fn name(cx: &Context) -> Answer<String> {
    let name = markup::one_line(&NAME.get(cx).unwrap_or_default());
    if (1..=Plan::LONGEST_NAME).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(Rejection::Because(say!(
            cx.words,
            "tournament-bad-name",
            most = Plan::LONGEST_NAME
        )))
    }
}

fn starts_at(cx: &Context, text: &str) -> Answer<Timestamp> {
    read_start(text, cx.host.now()).map_err(|error| {
        let (words, typed) = (cx.words, markup::quote(text));
        Rejection::Because(match error {
            StartError::Unreadable => say!(words, "starts-unreadable", typed = typed),
            StartError::NoZone => say!(words, "starts-no-zone", typed = typed),
            StartError::AmbiguousDate => say!(words, "starts-ambiguous", typed = typed),
            StartError::Past => say!(words, "starts-past", typed = typed),
            StartError::TooFar => say!(words, "starts-too-far", typed = typed),
        })
    })
}
