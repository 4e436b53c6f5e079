//! What several of a tournament's messages share.

use crate::{
    chat::{
        controls::TournamentButton,
        effects::{Button, Style},
        words::{Words, markup},
    },
    model::{EarlyEnd, Phase, PlayerId, Seat, Stamped, Tournament, TournamentId},
};

/// A tournament's name in bold.
pub fn title(name: &str) -> String {
    format!("**{}**", markup::escape(name))
}

/// A player's name as plain text.
pub(super) fn plain_name(tournament: &Tournament, player: PlayerId, words: Words) -> String {
    match tournament.entrant(player) {
        Some(entrant) => words.name(&Seat::Human(entrant.player.clone())),
        None => say!(words, "former-player"),
    }
}

pub(super) fn name(tournament: &Tournament, player: PlayerId, words: Words) -> String {
    markup::name(&plain_name(tournament, player, words))
}

/// The tournament's name, and how far it has come.
pub(super) fn heading(tournament: &Tournament, words: Words) -> String {
    say!(
        words,
        "tournament-heading",
        name = title(&tournament.plan.name),
        progress = progress(tournament, words)
    )
}

/// How far the tournament has come, as plain text.
pub(super) fn progress(tournament: &Tournament, words: Words) -> String {
    let round = tournament.round.0;
    let rounds = tournament.last_round().0;
    match tournament.phase {
        Phase::Open | Phase::Running => {
            say!(words, "tournament-round-of", round = round, rounds = rounds)
        }
        Phase::Finished(_) => say!(words, "tournament-final", round = round),
        Phase::Cancelled(_) => say!(words, "tournament-stopped", round = round),
    }
}

/// Why the tournament had fewer rounds than planned. The text is empty if it had them all.
pub(super) fn why_cut(tournament: &Tournament, words: Words) -> String {
    let round = tournament.round.0;
    let rounds = tournament.last_round().0;
    match tournament.phase {
        Phase::Finished(Some(EarlyEnd::NoPairing)) => say!(
            words,
            "tournament-cut-pairing",
            round = round,
            rounds = rounds
        ),
        Phase::Finished(Some(EarlyEnd::TooFewLeft)) => say!(
            words,
            "tournament-cut-players",
            round = round,
            rounds = rounds
        ),
        _ => String::new(),
    }
}

/// As many of the items as fit in `room` characters, and then how many more there are.
pub(super) fn listed(items: &[String], separator: &str, room: usize, words: Words) -> String {
    let mut shown = Vec::new();
    let mut length = 0;
    for item in items {
        length += item.chars().count() + separator.len();
        if length > room {
            break;
        }
        shown.push(item.clone());
    }

    let left_out = items.len() - shown.len();
    if left_out > 0 {
        shown.push(say!(words, "tournament-more", count = left_out));
    }
    shown.join(separator)
}

pub(super) fn join_button(event: Stamped<TournamentId>, on_poster: bool, words: Words) -> Button {
    Button::new(
        Style::Success,
        say!(words, "button-join"),
        &TournamentButton::Join(event, on_poster),
    )
}

pub(super) fn standings_button(event: Stamped<TournamentId>, words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-standings"),
        &TournamentButton::Standings(event, 0),
    )
}

/// Offers **Join** and **Withdraw** until the end, and **Standings** from the first round on.
pub(super) fn buttons(tournament: &Tournament, on_poster: bool, words: Words) -> Vec<Button> {
    let event = tournament.reference();
    let mut buttons = Vec::new();
    if !tournament.is_over() {
        let label = say!(words, "button-leave-tournament");
        let withdraw = TournamentButton::Withdraw(event, on_poster);
        buttons.push(join_button(event, on_poster, words));
        buttons.push(Button::new(Style::Plain, label, &withdraw));
    }
    if !tournament.fixtures.is_empty() {
        buttons.push(standings_button(event, words));
    }
    buttons
}

pub const fn medal(place: usize) -> &'static str {
    match place {
        1 => "🏆",
        2 => "🥈",
        _ => "🥉",
    }
}
