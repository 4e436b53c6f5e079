//! `/moderate games` and `log`.

use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context},
            standings::live_games,
        },
        controls::ModerationButton,
        effects::{Button, Draft, Style},
        words::{Words, markup},
    },
    model::{Player, Ruling, RulingId, Seat},
};

pub const GAMES: Command = Command {
    name: "moderate games",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(live_games(cx, 0)),
};

pub const LOG: Command = Command {
    name: "moderate log",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(log(cx, None)),
};

/// How many characters of a message the log's entries may take. The longest entry fits.
const ROOM_FOR_ENTRIES: usize = 1800;
const MOST_ENTRIES: usize = 10;

/// Lists as many rulings as fit in a message, from `newest` back.
pub async fn log(cx: &Context<'_>, newest: Option<RulingId>) -> Answer {
    let words = cx.words;
    let rulings = cx.host.moderation().log(&cx.caller, newest).await?;

    let mut entries = Vec::new();
    let mut length = 0;
    for ruling in rulings.iter().take(MOST_ENTRIES) {
        let entry = log_entry(ruling, words);
        length += entry.chars().count() + "\n".len();
        if length > ROOM_FOR_ENTRIES {
            break;
        }
        entries.push(entry);
    }

    let older = rulings.get(entries.len()).map(|next| {
        let next_page = ModerationButton::Log(next.id);
        Button::new(Style::Plain, say!(words, "button-next"), &next_page)
    });
    let title = if entries.is_empty() {
        say!(words, "log-empty")
    } else {
        say!(words, "log-title")
    };
    let mut lines = vec![title];
    lines.extend(entries);
    Ok(cx.show(Draft::from_lines(lines).with_buttons(older)))
}

fn log_entry(ruling: &Ruling, words: Words) -> String {
    let name = |player: &Player| words.bold_name(&Seat::Human(player.clone()));
    let act = say!(
        words,
        "log-entry",
        act = ruling.sanction.name(),
        moderator = name(&ruling.moderator),
        id = ruling.game.map_or(0, |game| game.0),
        player = ruling.player.as_ref().map(name).unwrap_or_default(),
    );

    let date = markup::date(ruling.at);
    match &ruling.reason {
        Some(reason) => format!("{date} {act}\n> {}", markup::escape(reason)),
        None => format!("{date} {act}"),
    }
}
