//! What a tournament adds to the messages of one of its games.

use super::parts::{join_button, ready_button, standings_button, title};
use crate::{
    chat::{
        effects::Button,
        words::{Words, markup},
    },
    model::{AbortCause, EventLabel, Match, Notice},
    rules::{Color, Termination},
};

/// The name suits every round, as Discord allows a thread few changes of name.
pub fn thread_name(event: &EventLabel, board: usize, words: Words) -> String {
    say!(
        words,
        "tournament-thread",
        name = event.name.clone(),
        board = board
    )
}

/// The board's own `news`, with what the tournament adds to it or says instead.
pub fn news(state: &Match, notice: Notice, news: String, words: Words) -> String {
    let Some(event) = &state.event else {
        return news;
    };
    match notice {
        Notice::Started if !state.both_have_moved() => {
            let heading = heading(event, words);
            let players: Vec<_> = Color::ALL
                .into_iter()
                .filter_map(|color| state.seats[color].user())
                .map(markup::mention)
                .collect();
            let limit = words.span(EventLabel::time_to_appear(state.clock.control));
            let rule = say!(words, "tournament-first-turn", limit = limit);
            format!("{heading} · {}\n{news}\n{rule}", players.join(" "))
        }
        Notice::Aborted(AbortCause::Time) => match state.no_show(notice) {
            Some(absent) => no_show(state, absent, words),
            None => news,
        },
        Notice::Aborted(AbortCause::Player(color)) if !state.is_damaged => {
            let player = words.bold_name(&state.seats[color]);
            say!(words, "tournament-called-off", player = player)
        }
        _ => news,
    }
}

/// If the other side has had no turn either, it is asked to turn up for its point.
fn no_show(state: &Match, absent: Color, words: Words) -> String {
    let player = words.bold_name(&state.seats[absent]);
    let button = say!(words, "button-join");
    let news = say!(
        words,
        "tournament-no-show",
        player = player,
        button = button
    );
    let other = match state.seats[!absent].user() {
        Some(user) if !state.has_moved(!absent) => user,
        _ => return news,
    };
    let claim = say!(
        words,
        "tournament-claim",
        player = markup::mention(other),
        button = say!(words, "button-ready"),
        limit = words.span(EventLabel::time_to_appear(state.clock.control))
    );
    format!("{news}\n{claim}")
}

fn heading(event: &EventLabel, words: Words) -> String {
    let name = title(&event.name);
    let round = event.round.0;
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

/// The buttons under a game's last board. A game that never got going offers **Join**, so that an
/// absent player can come back, and **Ready** if neither has moved.
pub fn buttons(state: &Match, words: Words) -> Vec<Button> {
    let Some(event) = state.event.as_ref().map(EventLabel::reference) else {
        return Vec::new();
    };
    let was_aborted = state
        .outcome
        .is_some_and(|outcome| outcome.termination == Termination::Aborted);

    let mut buttons = Vec::new();
    if was_aborted && state.game.turns().len() == state.set_turns {
        buttons.push(ready_button(event, words));
    }
    if was_aborted && !state.both_have_moved() {
        buttons.push(join_button(event, false, words));
    }
    buttons.push(standings_button(event, words));
    buttons
}
