//! What is stored about a person, and `/forget-me`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        controls::SettingsButton,
        effects::Draft,
        words::markup,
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

/// Says what is stored and how to erase it, with the operator's policy and contact.
pub fn explain(cx: &Context) -> Response {
    let words = cx.words;
    let mut lines = vec![say!(words, "privacy-stored"), say!(words, "privacy-erase")];
    if let Some(app) = cx.front_end.app_info() {
        if let Some(link) = &app.privacy_policy {
            lines.push(say!(words, "privacy-policy", link = link.as_str()));
        }
        if let Some(account) = &app.contact {
            lines.push(say!(
                words,
                "privacy-contact",
                account = markup::name(account)
            ));
        }
    }
    Response::reply(Draft::from_lines(lines))
}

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
