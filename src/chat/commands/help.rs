//! `/help`.

use super::kit::{Access, Command, Context, Response};
use crate::{
    chat::{
        controls::{HomeButton, SettingsButton},
        effects::{Button, Draft, Style},
        views::board::learn_button,
    },
    rules::Variant,
};

pub const HELP: Command = Command {
    name: "help",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(async { Ok(help(cx)) }),
};

/// Each group's title is the Fluent message `help-GROUP`. A command with subcommands cannot be tapped
/// by itself, so one of those stands for it.
pub const GROUPS: [(&str, &[&str]); 6] = [
    ("start", &["challenge", "seek", "computer", "games"]),
    (
        "in-game",
        &[
            "move", "board", "premove", "hint", "draw", "takeback", "resign", "abort",
        ],
    ),
    (
        "improve",
        &["learn", "puzzle", "analyze", "explore", "replay", "export"],
    ),
    ("club", &["leaderboard", "profile", "tournament standings"]),
    ("own", &["settings", "forget-me"]),
    ("staff", &["server", "moderate games", "tournament create"]),
];

fn help(cx: &Context) -> Response {
    let words = cx.words;
    let mut lines = vec![say!(words, "help", play = cx.command_link("play"))];
    for (group, names) in GROUPS {
        let commands: Vec<_> = names.iter().map(|name| cx.command_link(name)).collect();
        let title = words.lookup(&format!("help-{group}"));
        lines.push(format!("**{title}** {}", commands.join(" ")));
    }
    if let Some(app) = cx.front_end.app_info()
        && let Some(link) = &app.install_link
    {
        lines.push(say!(words, "help-install", link = link.as_str()));
    }

    Response::reply(Draft::from_lines(lines).with_buttons([
        Button::new(
            Style::Primary,
            say!(words, "button-play"),
            &HomeButton::Card,
        ),
        learn_button(Variant::Standard, words),
        Button::new(
            Style::Plain,
            say!(words, "button-privacy"),
            &SettingsButton::Privacy,
        ),
    ]))
}
