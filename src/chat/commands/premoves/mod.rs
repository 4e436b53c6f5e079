//! `/premove`: answers to turns that the opponent has yet to make.

mod tapped;
mod typed;

use super::kit::{Access, Answer, Command, Context, Opt};
use crate::{
    chat::{
        controls::{Choices, Path, PremoveButton},
        effects::{Button, Draft, Style},
        words::markup,
    },
    host::Refusal,
    model::{ActionError, Match, Premoves, Version},
    rules::Turn,
};

/// In characters, so that ten share one message.
const LONGEST_LINE: usize = 150;

const TURNS: Opt<String> = Opt::new("turns").about("premove-turns");

pub const PREMOVE: Command = Command {
    name: "premove",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[TURNS.parameter],
    run: |cx| Box::pin(command(cx)),
};

async fn command(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    check_waiting(cx, &state, state.version)?;
    match TURNS.get(cx) {
        Some(text) => save(cx, &state, typed::line(cx.words, &state.game, &text)?).await,
        None => Ok(cx.show(list(cx, &state, String::new()))),
    }
}

pub(super) async fn press(cx: &Context<'_>, button: PremoveButton) -> Answer {
    let (PremoveButton::List(game)
    | PremoveButton::Clear(game)
    | PremoveButton::Tap(game, ..)
    | PremoveButton::Save(game, ..)) = button;
    let state = cx.host.lookup().by_button(&cx.caller, game).await?;
    let seen = match button {
        PremoveButton::Tap(_, version, ..) | PremoveButton::Save(_, version, _) => version,
        _ => state.version,
    };
    check_waiting(cx, &state, seen)?;
    match button {
        PremoveButton::List(_) => Ok(cx.show(list(cx, &state, String::new()))),
        PremoveButton::Clear(_) => {
            let cleared = cx.host.matches().clear_premoves(&cx.caller, &state).await?;
            Ok(cx.show(list(cx, &cleared.state, String::new())))
        }
        PremoveButton::Tap(.., earlier, path) => tapped::tap(cx, &state, earlier, &path),
        PremoveButton::Save(.., line) => save(cx, &state, tapped::turns(cx, &state, &line)?).await,
    }
}

/// The lines belong to the side that is not to move, and nobody else may see them.
fn check_waiting(cx: &Context, state: &Match, seen: Version) -> Result<(), Refusal> {
    let color = state
        .color_of(cx.caller.user())
        .ok_or(Refusal::NotYourMatch)?;
    if !state.is_live() || seen != state.version {
        Err(Refusal::by(state, ActionError::Stale))
    } else if color == state.side_to_move() {
        Err(Refusal::by(state, ActionError::PremoveOnOwnTurn))
    } else {
        Ok(())
    }
}

async fn save(cx: &Context<'_>, state: &Match, line: Vec<Turn>) -> Answer {
    let saved = cx.host.matches().premove(&cx.caller, state, line).await?;
    Ok(cx.show(list(cx, &saved.state, say!(cx.words, "premove-saved"))))
}

fn list(cx: &Context, state: &Match, news: String) -> Draft {
    let (words, game, lines) = (cx.words, state.reference(), state.premoves.lines());
    let title = say!(
        words,
        "premoves-title",
        id = state.id.0,
        count = lines.len(),
        most = Premoves::MOST_LINES
    );
    let written = lines
        .iter()
        .map(|line| markup::code(tapped::written(line, LONGEST_LINE)));
    let add = PremoveButton::Tap(game, state.version, Choices::default(), Path::default());
    Draft::from_lines(
        [news, title]
            .into_iter()
            .chain(written)
            .chain([say!(words, "premoves-how")]),
    )
    .with_buttons([
        Button::new(Style::Primary, say!(words, "button-add-line"), &add),
        Button::new(
            Style::Plain,
            say!(words, "button-clear-lines"),
            &PremoveButton::Clear(game),
        )
        .enabled_if(!lines.is_empty()),
    ])
}
