//! `/moderate games`, `bans` and `log`.

use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, Response},
            standings::live_games,
        },
        controls::ModerationButton,
        effects::{Button, Draft, Style},
        views::tournament::parts::title,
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

pub const BANS: Command = Command {
    name: "moderate bans",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(bans(cx, 0)),
};

/// Entries of so many characters fit a phone's screen, unless they are more than `MOST_ENTRIES`.
const ROOM_FOR_ENTRIES: usize = 700;
const MOST_ENTRIES: usize = 8;

/// Lists as many rulings as fit, from `newest` back.
pub async fn log(cx: &Context<'_>, newest: Option<RulingId>) -> Answer {
    let words = cx.words;
    let rulings = cx.host.moderation().log(&cx.caller, newest).await?;
    let entries = fitting(rulings.iter().map(|ruling| log_entry(ruling, words)));
    let older = rulings.get(entries.len());
    let title = if entries.is_empty() {
        say!(words, "log-empty")
    } else {
        say!(words, "log-title")
    };
    Ok(list(
        cx,
        title,
        entries,
        older.map(|next| ModerationButton::Log(next.id)),
    ))
}

pub async fn bans(cx: &Context<'_>, skipped: usize) -> Answer {
    let words = cx.words;
    let bans = cx.host.moderation().bans(&cx.caller).await?;
    let entries = fitting(bans.iter().skip(skipped).map(|ban| match ban {
        Some(ruling) => log_entry(ruling, words),
        None => say!(words, "former-player"),
    }));
    let shown = skipped.saturating_add(entries.len());
    let more = (shown < bans.len()).then_some(ModerationButton::Bans(shown));
    Ok(list(
        cx,
        say!(words, "bans-title", count = bans.len()),
        entries,
        more,
    ))
}

/// The first entries that fit one screen, and at least one.
fn fitting(entries: impl Iterator<Item = String>) -> Vec<String> {
    let mut fitting = Vec::new();
    let mut length = 0;
    for entry in entries.take(MOST_ENTRIES) {
        length += entry.chars().count();
        if length > ROOM_FOR_ENTRIES && !fitting.is_empty() {
            break;
        }
        fitting.push(entry);
    }
    fitting
}

fn list(
    cx: &Context,
    title: String,
    entries: Vec<String>,
    next: Option<ModerationButton>,
) -> Response {
    let next = next.map(|next| Button::new(Style::Plain, say!(cx.words, "button-next"), &next));
    cx.show(Draft::from_lines([title].into_iter().chain(entries)).with_buttons(next))
}

fn log_entry(ruling: &Ruling, words: Words) -> String {
    let name = |player: &Player| words.bold_name(&Seat::Human(player.clone()));
    let event = ruling.event.as_ref();
    let score = event.and_then(|event| event.score);
    let act = say!(
        words,
        "log-entry",
        act = ruling.sanction.name(),
        moderator = name(&ruling.moderator),
        id = ruling.game.map_or(0, |game| game.0),
        player = ruling.player.as_ref().map(name).unwrap_or_default(),
        name = event.map(|event| title(&event.name)).unwrap_or_default(),
        score = score
            .map(|[white, black]| format!("{white}–{black}"))
            .unwrap_or_default(),
    );
    let date = markup::date(ruling.at);
    match &ruling.reason {
        Some(reason) => format!("{date} {act}\n> {}", markup::escape(reason)),
        None => format!("{date} {act}"),
    }
}
