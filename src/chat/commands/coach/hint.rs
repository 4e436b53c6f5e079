//! `/hint`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        effects::Input,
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
    // Someone who types `/hint` may want to type the turn too.
    let is_typed = matches!(cx.request.input, Input::Command { .. });
    let audience = cx.audience(Some(line.side)).typing_if(is_typed);
    let branch = LineView {
        line: &line,
        game: &state.game,
        after: state.game.turns().len(),
        audience,
    };

    let uses_notation = branch.audience.uses_notation();
    let gain = payoff(&line, words);
    let advice = if uses_notation {
        say!(
            words,
            "hint",
            turn = markup::code(turn),
            takes = words.takes(turn.taken()),
            payoff = gain
        )
    } else {
        say!(words, "hint-by-eye", payoff = gain)
    };
    let mut lines = vec![advice, branch.notation()];
    if let Some(proved) = proved {
        lines.push(proof::after_the_turn(proved, words));
    }
    if uses_notation && let Some(other) = alternative {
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
