//! `/hint`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        views::{
            board::move_button,
            line::{LineView, payoff},
            proof,
        },
        words::markup,
    },
    engine::Advice,
    model::Match,
};

pub const HINT: Command = Command {
    name: "hint",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(command(cx)),
};

async fn command(cx: &Context<'_>) -> Answer {
    let state = cx.host.lookup().live(&cx.caller).await?;
    hint(cx, &state).await
}

/// Always answers in a new message, as the pressed one may be a private game's only board.
pub async fn hint(cx: &Context<'_>, state: &Match) -> Answer {
    let words = cx.words;
    let Advice {
        turn,
        line,
        alternative,
        proved,
    } = cx.host.coach().hint(&cx.caller, state).await?;
    let branch = LineView {
        line: &line,
        game: &state.game,
        after: state.game.turns().len(),
        audience: cx.audience(Some(line.side)),
    };

    let advice = say!(
        words,
        "hint",
        turn = markup::code(turn),
        takes = words.takes(turn.taken()),
        payoff = payoff(&line, words)
    );
    let mut lines = vec![advice, branch.notation()];
    if let Some(proved) = proved {
        lines.push(proof::after_the_turn(proved, words));
    }
    if let Some(other) = alternative {
        lines.push(say!(
            words,
            "hint-next-best",
            turn = markup::code(other.turns[0]),
            payoff = payoff(&other, words)
        ));
    }

    let draft = branch
        .draft(words.nameplates(state), lines)
        .with_buttons([move_button(state, words)]);
    Ok(Response::reply(draft))
}
