//! `/computer`.

use super::{
    permissions,
    terms::{self, COLOR, POSITION, TIME},
    threads,
};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Rejection, Response, VARIANT},
        effects::{Draft, Effect},
        words::markup,
    },
    model::{Level, Match, Rung, Sequel, Series, Terms},
    rules::{Color, Variant},
};

const OPPONENT: Opt<Rung> = Opt::new("opponent").about("computer-opponent");
const LEVEL: Opt<Level> = Opt::new("level");
const PRIVATE: Opt<bool> = Opt::new("private");

pub const COMPUTER: Command = Command {
    name: "computer",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[
        LEVEL.parameter,
        OPPONENT.parameter,
        COLOR.parameter,
        VARIANT.parameter,
        POSITION.parameter,
        PRIVATE.parameter,
        TIME.parameter,
    ],
    run: |cx| Box::pin(command(cx)),
};

pub async fn command(cx: &Context<'_>) -> Answer {
    let mut terms = terms::terms(cx)?;
    let rung = match (OPPONENT.get(cx), LEVEL.get(cx).map(Rung::of)) {
        (Some(named), Some(of_level)) if named != of_level => {
            return Err(Rejection::Because(say!(cx.words, "opponent-or-level")));
        }
        (Some(rung), _) | (_, Some(rung)) => Some(rung),
        (None, None) => cx.host.computer().present_opponent(&cx.caller).await?,
    };

    if COLOR.get(cx).is_none() {
        if POSITION.get(cx).is_some() {
            terms.color = Some(terms.start.side_to_move());
        } else if rung.is_none() {
            // A newcomer who names nobody plays White, against the first rung.
            terms.color = Some(Color::White);
        }
    }

    let private = PRIVATE.get(cx).unwrap_or(false);
    play(cx, rung.unwrap_or_default(), terms, private).await
}

pub async fn play_in_private(cx: &Context<'_>, rung: Rung, variant: Variant) -> Answer {
    let mut terms = terms::terms(cx)?;
    terms.start = variant.start();
    terms.color = Some(Color::White);
    play(cx, rung, terms, true).await
}

/// Starts the game that follows a finished one. The score carries over only against the same opponent.
pub async fn again(cx: &Context<'_>, state: &Match, sequel: Sequel, rung: Rung) -> Answer {
    let rematches = cx.host.rematches();
    let (mut terms, opponent) = rematches.terms(&cx.caller, state, sequel).await?;
    if opponent.rung() != Some(rung) {
        terms.series = Series::default();
    }
    play(cx, rung, terms, state.is_private()).await
}

pub async fn play(cx: &Context<'_>, rung: Rung, terms: Terms, private: bool) -> Answer {
    let lobby = cx.host.lobby();
    if private || permissions::answers_are_private(cx) {
        let acted = lobby
            .play_computer_in_private(&cx.caller, rung, terms)
            .await?;
        return Ok(Response::default().announcing(acted));
    }

    let attempt = |thread| lobby.play_computer(&cx.caller, rung, terms, thread);
    let (acted, thread) = threads::start_match(cx, false, attempt).await?;

    let mut response = Response::default().announcing(acted);
    if let Some(thread) = thread {
        let link = markup::channels(&[thread]);
        let text = say!(cx.words, "game-in-thread", thread = link);
        response.effects.push(Effect::Reply(Draft::new(text)));
    }
    response.effects.extend(permissions::permission_warning(cx));
    Ok(response)
}
