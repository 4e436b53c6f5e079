//! The message that ends a tournament.

use super::{
    parts::{ROOM_FOR_NAMES, address, buttons, listed, medal, title, users_to_ping, why_cut},
    picture::leaders,
    standings::PAGE_LENGTH,
};
use crate::{
    chat::{effects::Draft, words::Words},
    model::{Cancellation, Format, Phase, Placing, Repeat, Tournament},
};

/// The podium, or why the tournament was called off.
pub fn draft(tournament: &Tournament, words: Words) -> Draft {
    let name = title(&tournament.plan.name);
    if let Phase::Cancelled(cause) = tournament.phase {
        return Draft::from_lines([
            cancellation(cause, name, words),
            last_of_its_kind(tournament, words),
        ]);
    }

    let podium = tournament.podium();
    let podium_lines: Vec<_> = podium
        .iter()
        .map(|placing| podium_line(tournament, placing, words))
        .collect();
    let winners = podium
        .iter()
        .take(PAGE_LENGTH)
        .map(|placing| placing.entrant.player.id);

    Draft::from_lines([
        say!(words, "tournament-finished", name = name),
        why_cut(tournament, words),
        listed(&podium_lines, "\n", 2 * ROOM_FOR_NAMES, words),
        last_of_its_kind(tournament, words),
    ])
    .pinging(users_to_ping(tournament, winners))
    .with_file(leaders(tournament, words))
    .with_buttons(buttons(tournament, false, words))
}

fn cancellation(cause: Cancellation, name: String, words: Words) -> String {
    match cause {
        Cancellation::Organiser => say!(words, "tournament-cancelled", name = name),
        Cancellation::TooFewJoined => say!(
            words,
            "tournament-too-few-joined",
            name = name,
            fewest = Format::FEWEST_PLAYERS
        ),
        Cancellation::TooFewReady => say!(words, "tournament-too-few-came", name = name),
        Cancellation::NeverStarted => say!(words, "tournament-never-started", name = name),
        Cancellation::ChannelDeleted => say!(words, "tournament-channel-deleted", name = name),
    }
}

fn podium_line(tournament: &Tournament, placing: &Placing, words: Words) -> String {
    let medal = medal(placing.rank);
    let player = address(tournament, placing.entrant.player.id, words);
    let points = say!(
        words,
        "tournament-points",
        points = placing.points.to_string()
    );
    format!("{medal} {player} · {points}")
}

/// Says that a tournament which repeats has stopped doing so. The text is empty otherwise.
fn last_of_its_kind(tournament: &Tournament, words: Words) -> String {
    let count = Tournament::MOST_UNATTENDED;
    if tournament.plan.repeat == Repeat::Never || tournament.unattended_in_a_row() < count {
        return String::new();
    }
    say!(words, "tournament-stops-repeating", count = count)
}
