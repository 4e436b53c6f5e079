//! Playing a turn, by typing or on the pad, and looking at the board.

use crate::{
    chat::{
        Access, Command, Input, Parameter, ParameterKind, Suggestion,
        board::{self, Audience},
        context::{Context, Halt, Outcome, Response},
        control::Control,
        markup,
        pad::{Pad, Path, Progress, Stage, Target},
        painter::Draft,
    },
    host::{Failure, Refusal},
    model::{Match, MatchId, Version},
    rules::{Position, Reading, Turn},
    store::StoreError,
};

pub const MOVE: Command = Command {
    name: "move",
    access: Access::Anywhere,
    parameters: &[Parameter::new("turn", ParameterKind::SuggestedText(|cx, text| Box::pin(suggest(cx, text))))],
    run: |cx| Box::pin(typed(cx)),
};

pub const BOARD: Command =
    Command { name: "board", access: Access::Anywhere, parameters: &[], run: |cx| Box::pin(look(cx)) };

/// Whether this is a part of making a turn in a match.
pub fn is_move(input: &Input) -> bool {
    match input {
        Input::Command { name, .. } | Input::Typing { command: name, .. } => name == MOVE.name,
        Input::Press { id, .. } => {
            matches!(Control::parse(id), Some(Control::Move(_) | Control::Pad(Target::Match(..), _)))
        }
    }
}

async fn look(cx: &Context<'_>) -> Outcome {
    let state = cx.host.latest_here(&cx.caller).await?;
    let news = [board::heading(&state, cx.words), board::last_turn(&state, cx.words)].join("\n");
    Ok(Response::reply(board::private_message(cx, &state, news.trim_end().into())))
}

async fn typed(cx: &Context<'_>) -> Outcome {
    let state = cx.host.match_here(&cx.caller).await?;
    let (pad, position) = (pad(cx, &state, None)?, state.game.position());
    match cx.text("turn").map_or(Ok(Progress::Asking(Stage::Stone)), |text| Progress::typed(position, text)) {
        Ok(Progress::Whole(turn)) => play(cx, &state, turn, Response::default()).await,
        Ok(Progress::Asking(question)) => Ok(Response::reply(pad.draft(question))),
        Err(error) => Ok(Response::reply(
            Draft::new(cx.words.turn_refusal(&error, position)).with_buttons([board::move_button(&state, cx.words)]),
        )),
    }
}

async fn suggest(cx: &Context<'_>, text: &str) -> Outcome<Vec<Suggestion>> {
    let state = cx.host.match_here(&cx.caller).await?;
    check_on_move(cx, &state, None)?;
    let position = state.game.position();
    let turns = position.completions(text).into_iter().take(Suggestion::MOST);
    Ok(turns.map(|turn| Suggestion::new(exact_text(position, turn), &cx.words.takes(turn.taken()))).collect())
}

/// The text that plays just this turn: with a full stop where the chain could go on.
fn exact_text(position: Position, turn: Turn) -> String {
    let text = turn.to_string();
    if matches!(position.read(&text), Reading::Play(_)) { text } else { text + "." }
}

pub async fn open_pad(cx: &Context<'_>, id: MatchId) -> Outcome {
    let state = cx.host.visible_match(&cx.caller, id).await?;
    Ok(cx.show(pad(cx, &state, None)?.draft(Stage::Stone)))
}

pub async fn tap(cx: &Context<'_>, id: MatchId, version: Version, path: &Path) -> Outcome {
    let state = cx.host.visible_match(&cx.caller, id).await?;
    let pad = pad(cx, &state, Some(version))?;
    match Progress::along(pad.position, path).map_err(|_| cx.unknown_button())? {
        Progress::Asking(question) => Ok(cx.show(pad.draft(question))),
        Progress::Whole(turn) => {
            let closed_pad = cx.show(Draft::new(say!(cx.words, "pad-played", turn = markup::code(turn))));
            play(cx, &state, turn, closed_pad).await
        }
    }
}

async fn play(cx: &Context<'_>, state: &Match, turn: Turn, then: Response) -> Outcome {
    // Drawing takes about as long as the commit, so the two go side by side.
    if let Some(scene) = board::picture_after(state, turn) {
        cx.painter.draw_ahead(scene);
    }
    match cx.host.play(cx.caller.user(), state, turn).await {
        Ok(events) => Ok(then.announcing(events)),
        Err(Failure::Fault(fault @ StoreError::InDoubt(_))) => {
            match cx.host.has_moved_on(state.id, state.version).await {
                // The board is owed, so the worker posts it.
                Some(true) => Ok(cx.show(Draft::new(say!(cx.words, "pad-played", turn = markup::code(turn))))),
                Some(false) => Err(Halt::Told(say!(cx.words, "fault"))),
                None => Err(Failure::Fault(fault).into()),
            }
        }
        Err(failure) => Err(failure.into()),
    }
}

fn pad(cx: &Context, state: &Match, version: Option<Version>) -> Outcome<Pad> {
    check_on_move(cx, state, version)?;
    let audience = Audience::private(cx, Some(state.side_to_move()));
    let pad = Pad::new(Target::Match(state.id, state.version), state.game.position(), audience);
    Ok(Pad { players: cx.words.nameplates(&state.seats), ..pad })
}

/// Spares a player the taps of a turn that the host would refuse.
fn check_on_move(cx: &Context, state: &Match, version: Option<Version>) -> Result<(), Refusal> {
    let color = state.color_of(cx.caller.user()).ok_or(Refusal::NotYourMatch)?;
    if !state.is_live() || version.is_some_and(|version| version != state.version) {
        Err(Refusal::Stale(Box::new(state.clone())))
    } else if color == state.side_to_move() {
        Ok(())
    } else {
        Err(Refusal::NotYourTurn)
    }
}
