//! The messages that call the players, and that begin and end a round.

use super::{
    parts::{
        ROOM_FOR_NAMES, address, buttons, heading, listed, name, present_players, ready_button,
        title, too_many_rounds, users_to_ping,
    },
    picture::leaders,
};
use crate::{
    chat::{
        effects::Draft,
        words::{Words, markup},
    },
    model::{Format, PlayerId, Round, Tournament},
};

/// Asks those in one batch of the entrants who are not ready yet.
pub fn check_in(tournament: &Tournament, batch: usize, words: Words) -> Option<Draft> {
    let entrants = tournament
        .entrants
        .chunks(Tournament::CALLED_PER_MESSAGE)
        .nth(batch)?;
    let unready = entrants.iter().filter(|entrant| entrant.seen_at.is_none());
    let players: Vec<_> = unready.map(|entrant| entrant.player.id).collect();
    if players.is_empty() || !tournament.is_checking_in() {
        return None;
    }

    let call = say!(
        words,
        "tournament-check-in",
        name = title(&tournament.plan.name),
        when = markup::countdown(tournament.closes_at()),
        button = say!(words, "button-ready")
    );
    let mentions: Vec<_> = players
        .iter()
        .map(|&player| address(tournament, player, words))
        .collect();
    let draft =
        Draft::from_lines([call, mentions.join(" ")]).pinging(users_to_ping(tournament, players));
    Some(draft.with_buttons([ready_button(tournament.reference(), words)]))
}

pub fn intermission(tournament: &Tournament, words: Words) -> Option<Draft> {
    let text = say!(
        words,
        "tournament-break",
        name = title(&tournament.plan.name),
        round = tournament.round.next().0,
        when = markup::countdown(tournament.waits_until?)
    );
    let draft = Draft::new(text).with_file(leaders(tournament, words));
    Some(draft.with_buttons(buttons(tournament, false, words)))
}

/// A round's pairings. Only a player without a game is pinged, as the others are pinged in their
/// threads.
pub fn new_round(tournament: &Tournament, words: Words) -> Draft {
    let mut lines = vec![
        heading(tournament, words),
        listed(&pairings(tournament, words), "\n", ROOM_FOR_NAMES, words),
    ];

    let bye = tournament
        .byes
        .iter()
        .find(|bye| bye.round == tournament.round);
    let idle = bye.map(|bye| bye.player).or_else(|| resting(tournament));
    if let Some(idle) = idle {
        let player = address(tournament, idle, words);
        if bye.is_some() {
            lines.push(say!(words, "tournament-bye", player = player));
        } else {
            lines.push(say!(words, "tournament-rest", player = player));
        }
    }

    let mut buttons = buttons(tournament, false, words);
    let rested = bye.and_then(|bye| tournament.entrant(bye.player));
    if rested.is_some_and(|entrant| entrant.seen_at.is_none()) && tournament.round == Round(1) {
        lines.push(say!(
            words,
            "tournament-bye-ready",
            button = say!(words, "button-ready")
        ));
        buttons.insert(0, ready_button(tournament.reference(), words));
    }
    if tournament.round == Round(1) {
        lines.push(too_many_rounds(tournament, words));
    }

    let draft = Draft::from_lines(lines)
        .pinging(users_to_ping(tournament, idle))
        .with_buttons(buttons);
    // A break has just shown the leaders.
    if tournament.round > Round(1) && tournament.plan.break_between_rounds().is_zero() {
        draft.with_file(leaders(tournament, words))
    } else {
        draft
    }
}

/// A line for each pair in this round, with the number that its thread bears, and the score if it
/// was decided without a game.
fn pairings(tournament: &Tournament, words: Words) -> Vec<String> {
    let fixtures = tournament.fixtures_of(tournament.round);
    let mut lines = Vec::new();
    for fixture in fixtures.filter(|fixture| fixture.leg == 1) {
        let white = name(tournament, fixture.players.white, words);
        let black = name(tournament, fixture.players.black, words);
        let pair = format!("{} ⚪ {white} – ⚫ {black}", markup::rank(fixture.board));
        lines.push(match fixture.result {
            Some(result) if fixture.game.is_none() => format!("{pair} · {}", result.score()),
            _ => pair,
        });
    }
    lines
}

/// The player who sits out this round of a round robin.
fn resting(tournament: &Tournament) -> Option<PlayerId> {
    if tournament.plan.format != Format::RoundRobin {
        return None;
    }
    present_players(tournament).find(|&player| {
        let mut fixtures = tournament.fixtures_of(tournament.round);
        fixtures.all(|fixture| fixture.color_of(player).is_none())
    })
}
