//! `/moderate games` and `log`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context},
        controls::ModerationButton,
        effects::{Button, Draft, Style},
        views::dialogs::paged,
        words::{Words, markup},
    },
    model::{Match, Player, Ruling, RulingId, Seat},
};

pub const GAMES: Command = Command {
    name: "moderate games",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(games(cx, 0)),
};

pub const LOG: Command = Command {
    name: "moderate log",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(log(cx, None)),
};

/// What the title leaves of a message, in characters. The longest entry fits.
const ROOM_FOR_ENTRIES: usize = 1800;
const MOST_ENTRIES: usize = 10;

pub async fn games(cx: &Context<'_>, number: i64) -> Answer {
    let (words, page) = (
        cx.words,
        cx.host.moderation().live_games(&cx.caller, number).await?,
    );
    let title = if page.rows.is_empty() {
        say!(words, "live-games-none")
    } else {
        say!(words, "live-games-title")
    };
    let lines = [title]
        .into_iter()
        .chain(page.rows.iter().map(|state| game_line(cx, state)))
        .collect();
    Ok(cx.show(paged(words, lines, &page, ModerationButton::Games)))
}

fn game_line(cx: &Context, state: &Match) -> String {
    let (white, black) = (
        cx.words.bold_name(&state.seats.white),
        cx.words.bold_name(&state.seats.black),
    );
    let here = state
        .showings
        .iter()
        .filter(|at| at.takes_messages() && at.place().guild == cx.caller.place.guild);
    let channels: Vec<_> = here.map(|showing| showing.channel).collect();
    format!(
        "{} ⚪ {white} ⚫ {black} {}",
        markup::code(state.id),
        markup::channels(&channels)
    )
}

pub async fn log(cx: &Context<'_>, newest: Option<RulingId>) -> Answer {
    let (words, rulings) = (
        cx.words,
        cx.host.moderation().log(&cx.caller, newest).await?,
    );
    let mut length = 0;
    let entries = rulings
        .iter()
        .take(MOST_ENTRIES)
        .map(|ruling| entry(ruling, words))
        .take_while(|entry| {
            length += entry.chars().count() + 1;
            length <= ROOM_FOR_ENTRIES
        });
    let entries: Vec<_> = entries.collect();
    let older = rulings.get(entries.len()).map(|next| {
        Button::new(
            Style::Plain,
            say!(words, "button-next"),
            &ModerationButton::Log(next.id),
        )
    });
    let title = if entries.is_empty() {
        say!(words, "log-empty")
    } else {
        say!(words, "log-title")
    };
    Ok(cx.show(Draft::from_lines([title].into_iter().chain(entries)).with_buttons(older)))
}

fn entry(ruling: &Ruling, words: Words) -> String {
    let name = |player: &Player| words.bold_name(&Seat::Human(player.clone()));
    let act = say!(
        words,
        "log-entry",
        act = ruling.sanction.name(),
        moderator = name(&ruling.moderator),
        id = ruling.game.map_or(0, |game| game.0),
        player = ruling.player.as_ref().map(name).unwrap_or_default(),
    );
    let reason = ruling
        .reason
        .as_ref()
        .map(|reason| format!("\n> {}", markup::escape(reason)));
    format!(
        "{} {act}{}",
        markup::date(ruling.at),
        reason.unwrap_or_default()
    )
}
