//! `/premove`: answers to turns that the opponent has yet to make.

mod tapped;
mod typed;

use super::kit::{Access, Answer, Command, Context, Opt};
use crate::{
    chat::{
        controls::{Choices, MatchButton, Path, PremoveButton},
        effects::{Button, Draft, Style},
        words::markup,
    },
    host::Refusal,
    model::{ActionError, Match, Premoves, Version},
    rules::Turn,
};

/// A listed line is cut to this many characters, so that ten lines fit in one message.
const LONGEST_LINE: usize = 150;
/// The same for one screen, unless the reader goes by notation.
const LONGEST_LINE_BY_EYE: usize = 34;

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
        Some(text) => {
            let line = typed::read_line(cx.words, &state.game, &text)?;
            save(cx, &state, line).await
        }
        None => Ok(cx.show(list(cx, &state, None))),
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
        PremoveButton::List(_) => Ok(cx.show(list(cx, &state, None))),
        PremoveButton::Clear(_) => {
            let cleared = cx.host.matches().clear_premoves(&cx.caller, &state).await?;
            Ok(cx.show(list(cx, &cleared.state, None)))
        }
        PremoveButton::Tap(.., earlier, path) => tapped::tap(cx, &state, earlier, &path),
        PremoveButton::Save(.., choices) => {
            let line = tapped::chosen_turns(cx, &state, &choices)?;
            save(cx, &state, line).await
        }
    }
}

/// The lines belong to the side that is not to move, and nobody else may see them.
fn check_waiting(cx: &Context, state: &Match, seen: Version) -> Result<(), Refusal> {
    let color = cx.color_in(state)?;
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
    let news = say!(cx.words, "premove-saved");
    Ok(cx.show(list(cx, &saved.state, Some(news))))
}

/// The saved lines, under `news` of what has just changed.
fn list(cx: &Context, state: &Match, news: Option<String>) -> Draft {
    let words = cx.words;
    let saved = state.premoves.lines();

    let mut lines = Vec::from_iter(news);
    lines.push(say!(
        words,
        "premoves-title",
        id = state.id.0,
        count = saved.len(),
        most = Premoves::MOST_LINES
    ));
    let longest = if cx.audience(None).uses_notation() {
        LONGEST_LINE
    } else {
        LONGEST_LINE_BY_EYE
    };
    for line in saved {
        lines.push(markup::code(tapped::notation(line, longest)));
    }
    lines.push(say!(words, "premoves-how"));

    let game = state.reference();
    let add = PremoveButton::Tap(game, state.version, Choices::default(), Path::default());
    let clear = PremoveButton::Clear(game);
    Draft::from_lines(lines).with_buttons([
        Button::new(Style::Primary, say!(words, "button-add-line"), &add),
        Button::new(Style::Plain, say!(words, "button-clear-lines"), &clear)
            .enabled_if(!saved.is_empty()),
        Button::new(
            Style::Plain,
            say!(words, "button-back"),
            &MatchButton::Open(game),
        ),
    ])
}
