//! Playing a turn, by typing or on the pad, and looking at the board.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response},
        controls::Path,
        effects::{Draft, Suggestion},
        views::{
            board::{Board, move_button},
            pad::{Progress, Stage},
            private,
        },
        words::markup,
    },
    host::{PlayResult, Refusal},
    model::{ActionError, Match, Version},
    rules::{Position, Reading, Turn},
};

const TURN: Opt<String> = Opt::new("turn").suggested_by(|cx, text| Box::pin(suggest(cx, text)));

pub const MOVE: Command = Command {
    name: "move",
    access: Access::Anywhere,
    acts_on_match: true,
    parameters: &[TURN.parameter],
    run: |cx| Box::pin(typed(cx)),
};
pub const BOARD: Command = Command {
    name: "board",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(look(cx)),
};

async fn look(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().latest(&cx.caller).await?;
    if let Some(brought) = cx.host.matches().bring_here(&cx.caller, &state).await? {
        return Ok(Response::default().announcing(brought));
    }
    Ok(Response::reply(private::message(
        &cx.caller,
        &state,
        private::board(&cx.caller, &state).summary(),
    )))
}

async fn typed(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    check_on_move(cx, &state)?;
    let position = state.game.position();
    match TURN
        .get(cx)
        .map_or(Ok(Progress::Asking(Stage::Stone)), |text| {
            Progress::typed(position, &text)
        }) {
        Ok(Progress::Whole(turn)) => play(cx, &state, turn).await,
        Ok(Progress::Asking(question)) => Ok(Response::reply(
            private::pad(&cx.caller, &state).draft(question),
        )),
        Err(error) => Ok(Response::reply(
            Draft::new(cx.words.turn_refusal(&error, position))
                .with_buttons([move_button(&state, cx.words)]),
        )),
    }
}

async fn suggest(cx: &Context<'_>, text: &str) -> Answer<Vec<Suggestion>> {
    let state = cx.host.lookup().live(&cx.caller).await?;
    check_on_move(cx, &state)?;
    let position = state.game.position();
    let turns = position
        .completions(text)
        .into_iter()
        .take(Suggestion::MOST);
    Ok(turns
        .map(|turn| Suggestion::new(exact_text(position, turn), &cx.words.remark(position, turn)))
        .collect())
}

/// The text that plays just this turn: with a full stop where the chain could go on.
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
        return Ok(cx.show(private::message(
            &cx.caller,
            state,
            private::board(&cx.caller, state).summary(),
        )));
    }
    check_on_move(cx, state)?;
    Ok(cx.show(private::pad(&cx.caller, state).draft(Stage::Stone)))
}

pub async fn tap(cx: &Context<'_>, state: &Match, version: Version, path: &Path) -> Answer {
    if version != state.version && state.color_of(cx.caller.user()).is_some() {
        return Err(Refusal::by(state, ActionError::Stale).into());
    }
    check_on_move(cx, state)?;
    match Progress::along(state.game.position(), path).map_err(|_| cx.unknown_button())? {
        Progress::Asking(question) => Ok(cx.show(private::pad(&cx.caller, state).draft(question))),
        Progress::Whole(turn) => play(cx, state, turn).await,
    }
}

async fn play(cx: &Context<'_>, state: &Match, turn: Turn) -> Answer {
    let here = state.shown_in(cx.caller.place.channel);
    // Drawing takes about as long as the commit, so the two go side by side.
    let ahead = here
        .filter(|_| state.computer().is_none())
        .and_then(|here| Board::public(state, here).picture_after(turn));
    if let Some(scene) = ahead {
        cx.painter.draw_ahead(scene);
    }
    let done = say!(cx.words, "pad-played", turn = markup::code(turn));
    let acted = match cx.host.matches().play(&cx.caller, state, turn).await? {
        PlayResult::Played(acted) => acted,
        PlayResult::PlayedAfterAll => return Ok(cx.show(Draft::new(done))),
    };
    // The turn is stored, and will be shown wherever the game is, whether or not it can come here.
    Ok(
        match cx
            .host
            .matches()
            .bring_here(&cx.caller, &acted.state)
            .await
            .ok()
            .flatten()
        {
            Some(brought) => cx.confirm(done, brought).announcing(acted),
            None => Response {
                dismisses: here.is_some() && cx.is_on_private_message(),
                ..cx.confirm(done, acted)
            },
        },
    )
}

/// Spares a player the taps of a turn that the host would refuse.
fn check_on_move(cx: &Context, state: &Match) -> Result<(), Refusal> {
    let color = state
        .color_of(cx.caller.user())
        .ok_or(Refusal::NotYourMatch)?;
    let error = match () {
        () if !state.is_live() => ActionError::Stale,
        () if state.is_damaged => ActionError::Damaged,
        () if color != state.side_to_move() => ActionError::NotYourTurn,
        () => return Ok(()),
    };
    Err(Refusal::by(state, error))
}
