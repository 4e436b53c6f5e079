//! `/forget-me`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        controls::SettingsButton,
        effects::Draft,
    },
    model::UserId,
};

pub const FORGET_ME: Command = Command {
    name: "forget-me",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(async { Ok(ask(cx)) }),
};

fn ask(cx: &Context) -> Response {
    let question = say!(cx.words, "forget-question");
    cx.ask_to_confirm(question, &SettingsButton::Forget(cx.caller.user()))
}

/// Erases the caller, if they are the person who was `asked`.
pub async fn confirm(cx: &Context<'_>, asked: UserId) -> Answer {
    if asked != cx.caller.user() {
        return Err(cx.unknown_button());
    }
    cx.host.people().forget(asked).await?;
    Ok(cx.show(Draft::new(say!(cx.words, "forgotten"))))
}
