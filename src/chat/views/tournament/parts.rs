//! What several of a tournament's messages share.

use crate::{
    chat::{
        controls::TournamentButton,
        effects::{Button, Style},
        words::{Words, markup},
    },
    model::{EarlyEnd, Format, Phase, PlayerId, Seat, Stamped, Tournament, TournamentId, UserId},
};

/// The most characters in a list of names, which keeps a phone's screen from filling up.
pub(super) const ROOM_FOR_NAMES: usize = 240;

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

/// Warns of a Swiss that has more rounds than its players can have. It is empty otherwise.
pub fn too_many_rounds(tournament: &Tournament, words: Words) -> String {
    let Some(rounds) = tournament.plan.rounds else {
        return String::new();
    };
    let players = present_players(tournament)
        .count()
        .max(Format::FEWEST_PLAYERS);
    if tournament.is_over() || players >= rounds.players_needed() {
        return String::new();
    }
    say!(
        words,
        "tournament-too-many-rounds",
        rounds = rounds.0,
        needed = rounds.players_needed()
    )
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

pub(super) fn ready_button(event: Stamped<TournamentId>, words: Words) -> Button {
    Button::new(
        Style::Primary,
        say!(words, "button-ready"),
        &TournamentButton::Ready(event),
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
    if tournament.is_checking_in() {
        buttons.push(ready_button(event, words));
    }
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

pub(super) fn present_players(tournament: &Tournament) -> impl Iterator<Item = PlayerId> {
    let present = tournament
        .entrants
        .iter()
        .filter(|entrant| entrant.is_present());
    present.map(|entrant| entrant.player.id)
}

/// A mention of the player, or their name if they have no account to mention.
pub(super) fn address(tournament: &Tournament, player: PlayerId, words: Words) -> String {
    let entrant = tournament.entrant(player);
    match entrant.and_then(|entrant| entrant.player.user()) {
        Some(user) => markup::mention(user),
        None => name(tournament, player, words),
    }
}

/// The accounts of those of the players who have pings on.
pub(super) fn users_to_ping(
    tournament: &Tournament,
    players: impl IntoIterator<Item = PlayerId>,
) -> Vec<UserId> {
    let mut users = Vec::new();
    for player in players {
        if let Some(entrant) = tournament.entrant(player)
            && entrant.player.settings.pings
        {
            users.extend(entrant.player.user());
        }
    }
    users
}
