//! Playing a turn, by typing or on the pad, and looking at the board.

use super::inbox;
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response},
        controls::Path,
        effects::{Draft, Suggestion},
        views::{
            board::{MatchView, move_button},
            pad::{PadStage, TurnProgress},
            private,
        },
        words::markup,
    },
    host::{Acted, PlayResult, Refusal},
    model::{Action, ActionError, Match, Version},
    rules::{Position, Reading, Turn},
};

const TURN: Opt<String> = Opt::new("turn").suggested_by(|cx, text| Box::pin(suggest(cx, text)));

pub const MOVE: Command = Command {
    name: "move",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[TURN.parameter],
    run: |cx| Box::pin(move_command(cx)),
};

pub const BOARD: Command = Command {
    name: "board",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(board_command(cx)),
};

async fn board_command(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().latest(&cx.caller).await?;
    if let Some(brought) = cx.host.matches().bring_here(&cx.caller, &state).await? {
        return Ok(Response::default().announcing(brought));
    }
    Ok(Response::reply(private_board(cx, &state)))
}

fn private_board(cx: &Context, state: &Match) -> Draft {
    let summary = private::board(&cx.caller, state).summary();
    private::message(&cx.caller, state, summary)
}

/// Plays the typed turn. If there is none, or only a part of one, the pad asks for the rest.
async fn move_command(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().to_move_in(&cx.caller).await?;
    check_on_move(cx, &state)?;

    let position = state.game.position();
    let typed = TURN.get(cx);
    let progress = match &typed {
        Some(text) => TurnProgress::typed(position, text),
        None => Ok(TurnProgress::Asking(PadStage::Start)),
    };
    match progress {
        Ok(TurnProgress::Whole(turn)) => play(cx, &state, turn).await,
        Ok(TurnProgress::Asking(next_stage)) => {
            let mut pad = private::pad(private::board(&cx.caller, &state));
            if typed.is_none() {
                return Ok(cx.show_pad(&state, pad.draft(&next_stage)));
            }
            pad.audience = pad.audience.typing_if(true);
            Ok(Response::reply(pad.draft(&next_stage)))
        }
        Err(error) => {
            let refusal = Draft::new(cx.words.turn_refusal(&error, position))
                .with_buttons([move_button(&state, cx.words)]);
            Ok(Response::reply(refusal))
        }
    }
}

async fn suggest(cx: &Context<'_>, text: &str) -> Answer<Vec<Suggestion>> {
    let state = cx.host.lookup().to_move_in(&cx.caller).await?;
    check_on_move(cx, &state)?;

    let position = state.game.position();
    let mut suggestions = Vec::new();
    for turn in position
        .completions(text)
        .into_iter()
        .take(Suggestion::MOST)
    {
        let remark = cx.words.remark(position, turn);
        suggestions.push(Suggestion::new(exact_text(position, turn), &remark));
    }
    Ok(suggestions)
}

/// The text that plays exactly this turn. It ends in a full stop if the chain could go on.
fn exact_text(position: Position, turn: Turn) -> String {
    let text = turn.to_string();
    if matches!(position.read(&text), Reading::Play(_)) {
        text
    } else {
        text + "."
    }
}

pub fn open_pad(cx: &Context, state: &Match) -> Answer {
    if state.is_private() {
        return Ok(cx.show(private_board(cx, state)));
    }
    if let Some(response) = cx.show_open_pad(state, String::new()) {
        return Ok(response);
    }
    check_on_move(cx, state)?;
    open(cx, state)
}

/// Shows one of the caller's games, wherever they are and whoever is to move.
pub fn open(cx: &Context, state: &Match) -> Answer {
    let color = cx.color_in(state)?;
    if state.is_private() || !state.is_live() || state.is_damaged {
        return Ok(cx.show(private_board(cx, state)));
    }
    let pad = private::at_pad(private::board(&cx.caller, state), color, String::new());
    Ok(cx.show_pad(state, pad))
}

pub async fn tap(cx: &Context<'_>, state: &Match, version: Version, path: &Path) -> Answer {
    if version != state.version && state.color_of(cx.caller.user()).is_some() {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }
    check_on_move(cx, state)?;
    let progress =
        TurnProgress::along(state.game.position(), path).map_err(|_| cx.unknown_button())?;
    match progress {
        TurnProgress::Asking(next_stage) => {
            let pad = private::pad(private::board(&cx.caller, state));
            Ok(cx.show_pad(state, pad.draft(&next_stage)))
        }
        TurnProgress::Whole(turn) => play(cx, state, turn).await,
    }
}

async fn play(cx: &Context<'_>, state: &Match, turn: Turn) -> Answer {
    let here = state.shown_in(cx.caller.place.channel);
    // Drawing takes about as long as the commit, so the two run at the same time.
    if state.computer().is_none()
        && !cx.caller.surface.is_page()
        && let Some(showing) = here
        && let Some(by) = state.color_of(cx.caller.user())
        && let Ok(change) = state.apply(
            &Action::Play {
                by,
                version: state.version,
                turn,
            },
            cx.caller.arrived,
        )
    {
        cx.painter
            .draw_ahead(MatchView::public(&change.next, showing).picture());
    }

    let matches = cx.host.matches();
    let done = if cx.audience_of_turn(state.side_to_move()).uses_notation() {
        say!(cx.words, "pad-played", turn = markup::code(turn))
    } else {
        say!(cx.words, "pad-played-by-eye")
    };
    let acted = match matches.play(&cx.caller, state, turn).await? {
        PlayResult::Played(acted) => acted,
        PlayResult::PlayedAfterAll => return Ok(cx.show(Draft::new(done))),
    };

    // An error here is ignored: the turn is stored, and will be shown wherever the game is.
    if let Ok(Some(brought)) = matches.bring_here(&cx.caller, &acted.state).await {
        return Ok(cx.acknowledge(done, brought).announcing(acted));
    }
    if cx.is_on_private_message() && !state.is_private() {
        return Ok(after_tapped_turn(cx, done, acted).await);
    }
    Ok(cx.acknowledge(done, acted))
}

/// A fast game's pad stays open. Any other leads on, or else makes way for the new board.
async fn after_tapped_turn(cx: &Context<'_>, done: String, acted: Acted) -> Response {
    let state = &acted.state;
    if let Some(response) = cx.show_open_pad(state, String::new()) {
        return response.announcing(acted);
    }

    let mut waiting = 0;
    if state.clock.is_slow() && state.computer().is_none() {
        // The turn is stored, so an error here may cost no more than a button.
        waiting = inbox::people_waiting(cx)
            .await
            .map_or(0, |games| games.len());
    }
    if waiting > 0 || state.shown_in(cx.caller.place.channel).is_none() {
        return cx.show(inbox::way_on(cx, done, waiting)).announcing(acted);
    }
    Response {
        dismisses: true,
        ..cx.acknowledge(done, acted)
    }
}

/// Refuses early, so that nobody taps out a whole turn that the host would then refuse.
fn check_on_move(cx: &Context, state: &Match) -> Result<(), Refusal> {
    let color = cx.color_in(state)?;
    if !state.is_live() {
        Err(Refusal::by(state, ActionError::Stale))
    } else if state.is_damaged {
        Err(Refusal::by(state, ActionError::Damaged))
    } else if color != state.side_to_move() {
        Err(Refusal::by(state, ActionError::NotYourTurn))
    } else {
        Ok(())
    }
}
