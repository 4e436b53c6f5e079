//! `/tournament edit`, which also moves a tournament whose channel was deleted.

use super::{
    plan::{BREAK, FORMAT, GAMES, NAME, REPEAT, ROUNDS, VARIANT, room, with_options},
    starts::STARTS,
    subject::{TOURNAMENT, chosen_tournament},
};
use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, Rejection, Response},
            lobby::{RATED, TIME},
        },
        effects::Draft,
        views::tournament::parts::{title, too_many_rounds},
    },
    model::Tournament,
};

pub const EDIT: Command = Command {
    name: "tournament edit",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[
        TOURNAMENT.parameter,
        NAME.parameter,
        FORMAT.parameter,
        ROUNDS.parameter,
        GAMES.parameter,
        TIME.parameter,
        VARIANT.parameter,
        RATED.parameter,
        STARTS.parameter,
        REPEAT.parameter,
        BREAK.parameter,
    ],
    run: |cx| Box::pin(edit(cx)),
};

async fn edit(cx: &Context<'_>) -> Answer {
    let words = cx.words;
    cx.caller.check_organiser()?;
    let seen = tournament_to_edit(cx).await?;
    seen.check_not_over()?;

    let plan = with_options(cx, seen.plan.clone())?;
    let new_plan = (plan != seen.plan).then_some(plan);
    let new_room = if seen.awaits_channel() {
        Some(room(cx)?)
    } else {
        None
    };
    if new_plan.is_none() && new_room.is_none() {
        return Err(Rejection::Because(say!(
            words,
            "tournament-nothing-to-edit"
        )));
    }

    let tournaments = cx.host.tournaments();
    let edited = tournaments
        .edit(&cx.caller, &seen, new_plan, new_room)
        .await?;
    let name = title(&edited.plan.name);
    let done = match new_room {
        Some(_) => say!(words, "tournament-moved", name = name),
        None => say!(words, "tournament-edit-done", name = name),
    };
    Ok(Response::reply(Draft::from_lines([
        done,
        too_many_rounds(&edited, words),
    ])))
}

/// Where none is named and this channel has none under way, it is one that needs a channel.
async fn tournament_to_edit(cx: &Context<'_>) -> Answer<Tournament> {
    let chosen = chosen_tournament(cx).await;
    let is_under_way = chosen
        .as_ref()
        .is_ok_and(|tournament| !tournament.is_over());
    if is_under_way || TOURNAMENT.get(cx).is_some() {
        return chosen;
    }
    match cx.host.tournaments().without_channel(&cx.caller).await? {
        Some(tournament) => Ok(tournament),
        None => chosen,
    }
}
