//! `/tournament create`.

use super::{
    plan::{BREAK, FORMAT, GAMES, NAME, REPEAT, ROUNDS, VARIANT, room, with_options},
    starts::STARTS,
};
use crate::{
    chat::commands::{
        kit::{Access, Answer, Command, Context, Response},
        lobby::{RATED, TIME},
    },
    model::Plan,
};

pub const CREATE: Command = Command {
    name: "tournament create",
    access: Access::Members,
    acts_on_match: false,
    parameters: &[
        NAME.required().parameter,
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
    run: |cx| Box::pin(create(cx)),
};

async fn create(cx: &Context<'_>) -> Answer {
    cx.caller.check_organiser()?;
    let room = room(cx)?;
    let usual_time = cx.caller.server_settings().time_control.unwrap_or_default();
    let plan = with_options(cx, Plan::new(String::new(), usual_time))?;
    let poster = cx.host.tournaments().create(&cx.caller, plan, room).await?;
    Ok(Response {
        deliveries: vec![poster],
        ..Response::default()
    })
}
