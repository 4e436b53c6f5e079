//! `/help`.

use super::kit::{Answer, Command, Context, Response};
use crate::{
    chat::{
        controls::SettingsButton,
        effects::{Button, Draft, Style},
        views::board::learn_button,
        words::Words,
    },
    model::Match,
};

pub async fn help(cx: &Context<'_>, commands: &[Command]) -> Answer {
    let board_words = board_words(cx).await?;
    let mut lines = help_lines(commands, cx.words, board_words);
    if let Some(app) = cx.front_end.app_info()
        && let Some(link) = &app.install_link
    {
        lines.push(say!(cx.words, "help-install", link = link.as_str()));
    }

    let label = say!(cx.words, "button-privacy");
    let privacy = Button::new(Style::Plain, label, &SettingsButton::Privacy);
    let draft = Draft::from_lines(lines).with_buttons([learn_button(cx.words), privacy]);
    Ok(Response::reply(draft))
}

/// The help names a button of this channel's board, whose language may not be the caller's.
async fn board_words(cx: &Context<'_>) -> Answer<Words> {
    let here = cx.host.lookup().in_channel(&cx.caller).await?;
    if let Some(state) = here.filter(Match::is_live)
        && let Some(showing) = state.shown_in(cx.caller.place.channel)
    {
        return Ok(Words::new(state.language(showing)));
    }
    Ok(cx.public_words())
}

/// An introduction, and then a line for each command. Subcommands share their command's line.
pub fn help_lines(commands: &[Command], words: Words, board_words: Words) -> Vec<String> {
    let mut names: Vec<_> = commands.iter().map(|command| command.path().0).collect();
    names.dedup();

    let move_label = say!(board_words, "button-move");
    let mut lines = vec![say!(words, "help", button = move_label)];
    for name in names {
        lines.push(format!("`/{name}` {}", Command::describe(name, words)));
    }
    lines
}
