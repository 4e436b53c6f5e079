//! What a tournament adds to the messages of one of its games.

use super::parts::{join_button, standings_button, title};
use crate::{
    chat::{
        effects::Button,
        words::{Words, markup},
    },
    model::{AbortCause, EventLabel, Match, Notice},
    rules::{Color, Termination},
};

/// What two names leave of the 100 characters of a thread's name.
const ROOM_IN_THREAD_NAME: usize = 22;

pub fn thread_name(state: &Match, words: Words) -> Option<String> {
    let event = state.event.as_ref()?;
    let name: String = event.name.chars().take(ROOM_IN_THREAD_NAME).collect();
    let round = event.leg.map_or_else(
        || event.round.to_string(),
        |leg| format!("{}.{leg}", event.round),
    );
    Some(format!(
        "{} {round}: {} – {}",
        name.trim_end(),
        words.name(&state.seats.white),
        words.name(&state.seats.black)
    ))
}

/// What stands above the board's own `news`, or in its place.
pub fn news(state: &Match, notice: Notice, news: String, words: Words) -> String {
    let Some(event) = &state.event else {
        return news;
    };
    match notice {
        Notice::Started if !state.both_have_moved() => {
            let players = Color::ALL
                .into_iter()
                .filter_map(|color| state.seats[color].user())
                .map(markup::mention);
            let limit = words.span(EventLabel::time_to_appear(state.clock.control));
            let rule = say!(words, "tournament-first-turn", limit = limit);
            format!(
                "{} · {}\n{news}\n{rule}",
                heading(event, words),
                players.collect::<Vec<_>>().join(" ")
            )
        }
        Notice::Aborted(AbortCause::Time) => {
            let player = words.bold_name(&state.seats[state.side_to_move()]);
            say!(
                words,
                "tournament-no-show",
                player = player,
                button = say!(words, "button-join")
            )
        }
        Notice::Aborted(AbortCause::Player(color)) if !state.is_damaged => {
            say!(
                words,
                "tournament-called-off",
                player = words.bold_name(&state.seats[color])
            )
        }
        _ => news,
    }
}

fn heading(event: &EventLabel, words: Words) -> String {
    let (name, round) = (title(&event.name), event.round.0);
    match event.leg {
        Some(leg) => say!(
            words,
            "tournament-leg",
            name = name,
            round = round,
            leg = leg
        ),
        None => say!(words, "tournament-game", name = name, round = round),
    }
}

/// Under the last board. One that never got going has the way back in.
pub fn buttons(state: &Match, words: Words) -> Vec<Button> {
    let Some(event) = state.event.as_ref().map(EventLabel::reference) else {
        return Vec::new();
    };
    let was_aborted = state
        .outcome
        .is_some_and(|outcome| outcome.termination == Termination::Aborted);
    let join = (was_aborted && !state.both_have_moved()).then(|| join_button(event, false, words));
    join.into_iter()
        .chain([standings_button(event, words)])
        .collect()
}
