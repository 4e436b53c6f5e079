//! What several of a tournament's messages share.

use crate::{
    chat::{
        controls::TournamentButton,
        effects::{Button, Style},
        words::{Words, markup},
    },
    model::{EarlyEnd, Phase, PlayerId, Seat, Stamped, Tournament, TournamentId},
};

/// Discord's limit on a message, in characters.
const LONGEST_MESSAGE: usize = 2000;

pub fn title(name: &str) -> String {
    format!("**{}**", markup::escape(name))
}

/// Plain text.
pub(super) fn plain_name(tournament: &Tournament, player: PlayerId, words: Words) -> String {
    let seat = tournament
        .entrant(player)
        .map(|entrant| Seat::Human(entrant.player.clone()));
    seat.map_or_else(|| say!(words, "former-player"), |seat| words.name(&seat))
}

pub(super) fn name(tournament: &Tournament, player: PlayerId, words: Words) -> String {
    markup::name(&plain_name(tournament, player, words))
}

/// How far it has come, as plain text.
pub(super) fn progress(tournament: &Tournament, words: Words) -> String {
    let (round, rounds) = (tournament.round.0, tournament.last_round().0);
    match tournament.phase {
        Phase::Open | Phase::Running => {
            say!(words, "tournament-round-of", round = round, rounds = rounds)
        }
        Phase::Finished(_) => say!(words, "tournament-final", round = round),
        Phase::Cancelled(_) => say!(words, "tournament-stopped", round = round),
    }
}

/// Why it had fewer rounds than planned, if it had.
pub(super) fn why_cut(tournament: &Tournament, words: Words) -> String {
    let (round, rounds) = (tournament.round.0, tournament.last_round().0);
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

/// As many of the items as take up `room` characters, and then how many more there are.
pub(super) fn listed(items: &[String], separator: &str, room: usize, words: Words) -> String {
    let lengths = items.iter().scan(0, |length, item| {
        *length += item.chars().count() + separator.len();
        Some(*length)
    });
    let (shown, rest) = items.split_at(lengths.take_while(|&length| length <= room).count());
    let more = (!rest.is_empty()).then(|| say!(words, "tournament-more", count = rest.len()));
    shown
        .iter()
        .cloned()
        .chain(more)
        .collect::<Vec<_>>()
        .join(separator)
}

pub(super) fn fits(text: &str) -> bool {
    text.chars().count() <= LONGEST_MESSAGE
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

/// Join and Withdraw until the end, and Standings from the first round on.
pub(super) fn buttons(tournament: &Tournament, on_poster: bool, words: Words) -> Vec<Button> {
    let (event, mut buttons) = (tournament.reference(), Vec::new());
    if !tournament.is_over() {
        let withdraw = TournamentButton::Withdraw(event, on_poster);
        buttons.push(join_button(event, on_poster, words));
        buttons.push(Button::new(
            Style::Plain,
            say!(words, "button-leave-tournament"),
            &withdraw,
        ));
    }
    buttons.extend((!tournament.fixtures.is_empty()).then(|| standings_button(event, words)));
    buttons
}

pub const fn medal(place: usize) -> &'static str {
    match place {
        1 => "🏆",
        2 => "🥈",
        _ => "🥉",
    }
}
