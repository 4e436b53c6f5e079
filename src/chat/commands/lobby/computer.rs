//! `/computer`.

use super::{
    start,
    terms::{self, COLOR, POSITION, TIME},
};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response, VARIANT},
        effects::{Draft, Effect},
        words::markup,
    },
    model::{Level, Match, Sequel, Series, Terms},
    rules::Color,
};

const LEVEL: Opt<Level> = Opt::new("level");
const PRIVATE: Opt<bool> = Opt::new("private");

pub const COMPUTER: Command = Command {
    name: "computer",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[
        LEVEL.parameter,
        COLOR.parameter,
        VARIANT.parameter,
        POSITION.parameter,
        PRIVATE.parameter,
        TIME.parameter,
    ],
    run: |cx| Box::pin(command(cx)),
};

/// Someone new who names no level starts at the first, as White.
pub async fn command(cx: &Context<'_>) -> Answer {
    let terms = terms::terms(cx)?;
    let level = match LEVEL.get(cx) {
        None => cx.host.computer().level_for(&cx.caller).await?,
        named => named,
    };
    let natural = POSITION
        .get(cx)
        .map(|_| terms.start.side_to_move())
        .or(level.is_none().then_some(Color::White));
    let terms = Terms {
        color: COLOR.get(cx).map_or(natural, |wish| wish.0),
        ..terms
    };
    play(
        cx,
        level.unwrap_or_default(),
        terms,
        PRIVATE.get(cx).unwrap_or_default(),
    )
    .await
}

pub async fn first_private_game(cx: &Context<'_>, level: Level) -> Answer {
    play(
        cx,
        level,
        Terms {
            color: Some(Color::White),
            ..terms::terms(cx)?
        },
        true,
    )
    .await
}

/// The score runs on only against the same level.
pub async fn again(cx: &Context<'_>, state: &Match, sequel: Sequel, level: Level) -> Answer {
    let (mut terms, opponent) = cx
        .host
        .lobby()
        .sequel_terms(&cx.caller, state, sequel)
        .await?;
    if opponent.level() != Some(level) {
        terms.series = Series::default();
    }
    play(cx, level, terms, state.is_private()).await
}

pub async fn play(cx: &Context<'_>, level: Level, terms: Terms, private: bool) -> Answer {
    let lobby = cx.host.lobby();
    if private || start::answers_are_private(cx) {
        return Ok(Response::default().announcing(
            lobby
                .play_computer_in_private(&cx.caller, level, terms)
                .await?,
        ));
    }
    let (acted, thread) = start::start(cx, false, |thread| {
        lobby.play_computer(&cx.caller, level, terms, thread)
    })
    .await?;
    let link = thread.map(|thread| {
        Draft::new(say!(
            cx.words,
            "game-in-thread",
            thread = markup::channels(&[thread])
        ))
    });
    let effects = link
        .map(Effect::Reply)
        .into_iter()
        .chain(start::permission_warning(cx))
        .collect();
    Ok(Response {
        effects,
        ..Response::default()
    }
    .announcing(acted))
}
