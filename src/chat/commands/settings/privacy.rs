//! `/forget-me`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        controls::{MatchButton, SettingsButton},
        effects::Draft,
        views::dialogs::confirmation,
    },
    model::UserId,
};

pub const FORGET_ME: Command = Command {
    name: "forget-me",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| {
        Box::pin(async {
            Ok(Response::reply(confirmation(
                cx.words,
                say!(cx.words, "forget-question"),
                &SettingsButton::Forget(cx.caller.user()),
                &MatchButton::Cancel,
            )))
        })
    },
};

pub async fn confirm(cx: &Context<'_>, asked: UserId) -> Answer {
    if asked != cx.caller.user() {
        return Err(cx.unknown_button());
    }
    cx.host.people().forget(asked).await?;
    Ok(cx.show(Draft::new(say!(cx.words, "forgotten"))))
}
