//! `/hint`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        views::{
            board::move_button,
            line::{Branch, payoff},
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
    run: |cx| Box::pin(async { hint(cx, cx.host.lookup().live(&cx.caller).await?).await }),
};

/// Always a new message, as the one that was pressed may be all that there is of a private game.
pub async fn hint(cx: &Context<'_>, state: Match) -> Answer {
    let Advice {
        turn,
        line,
        alternative,
        proved,
    } = cx.host.coach().hint(&cx.caller, &state).await?;
    let (words, game) = (cx.words, &state.game);
    let branch = Branch {
        line: &line,
        game,
        after: game.turns().len(),
        audience: cx.audience(Some(line.side)),
    };
    let next_best = alternative.map(|other| {
        say!(
            words,
            "hint-next-best",
            turn = markup::code(other.turns[0]),
            payoff = payoff(&other, words)
        )
    });
    let lines = [
        say!(
            words,
            "hint",
            turn = markup::code(turn),
            takes = words.takes(turn.taken()),
            payoff = payoff(&line, words)
        ),
        branch.notation(),
        proved
            .map(|proved| proof::after_the_turn(proved, words))
            .unwrap_or_default(),
        next_best.unwrap_or_default(),
    ];
    Ok(Response::reply(
        branch
            .draft(words.nameplates(&state), lines)
            .with_buttons([move_button(&state, words)]),
    ))
}
