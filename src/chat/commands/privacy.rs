use super::confirmation;
use crate::{
    chat::{
        Access, Command,
        context::{Context, Outcome, Response},
        control::Control,
        painter::Draft,
    },
    model::UserId,
};

pub const FORGET_ME: Command = Command {
    name: "forget-me",
    access: Access::Anywhere,
    parameters: &[],
    run: |cx| {
        Box::pin(async {
            Ok(Response::reply(confirmation(
                cx.words,
                say!(cx.words, "forget-question"),
                &Control::Forget(cx.caller.user()),
            )))
        })
    },
};

pub async fn confirm(cx: &Context<'_>, asked: UserId) -> Outcome {
    if asked != cx.caller.user() {
        return Err(cx.unknown_button());
    }
    cx.host.forget(asked).await?;
    Ok(cx.show(Draft::new(say!(cx.words, "forgotten"))))
}
