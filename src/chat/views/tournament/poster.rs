//! The announcement on which people join a tournament.

use super::parts::{
    ROOM_FOR_NAMES, buttons, listed, name, present_players, title, too_many_rounds,
};
use crate::{
    chat::{
        effects::Draft,
        words::{Words, markup},
    },
    model::{Format, Legs, Phase, Repeat, Tournament},
};

pub fn draft(tournament: &Tournament, words: Words) -> Draft {
    let plan = &tournament.plan;
    let heading = say!(
        words,
        "tournament-poster",
        name = title(&plan.name),
        id = tournament.id.0
    );

    let names: Vec<_> = present_players(tournament)
        .map(|player| name(tournament, player, words))
        .collect();
    let field = say!(
        words,
        "tournament-field",
        count = names.len(),
        fewest = Format::FEWEST_PLAYERS,
        most = plan.format.most_players()
    );

    Draft::from_lines([
        heading,
        terms(tournament, words),
        phase_line(tournament, words),
        field,
        too_many_rounds(tournament, words),
        listed(&names, ", ", ROOM_FOR_NAMES, words),
        if tournament.check_in.is_some() && tournament.phase == Phase::Open {
            say!(words, "tournament-how-ready")
        } else {
            say!(words, "tournament-how")
        },
    ])
    .with_buttons(buttons(tournament, true, words))
}

/// A line for the format, and one for the games.
pub(super) fn terms(tournament: &Tournament, words: Words) -> String {
    let plan = &tournament.plan;
    let mut format = vec![words.choice(plan.format.name())];
    if let Some(rounds) = tournament.rounds.or(plan.rounds) {
        format.push(say!(words, "tournament-rounds", count = rounds.0));
    }
    if plan.legs == Legs::Two {
        format.push(say!(words, "tournament-two-games"));
    }
    let break_length = plan.break_between_rounds();
    if !break_length.is_zero() {
        format.push(say!(
            words,
            "tournament-breaks",
            length = words.span(break_length)
        ));
    }
    if plan.repeat != Repeat::Never {
        format.push(words.choice(plan.repeat.name()));
    }
    let games = words.terms(plan.variant.start(), plan.rated, plan.time_control);
    format!("{}\n{games}", format.join(" · "))
}

/// When the tournament starts, or how far it has come.
pub(super) fn phase_line(tournament: &Tournament, words: Words) -> String {
    match tournament.phase {
        _ if tournament.awaits_channel() => say!(words, "tournament-no-channel"),
        Phase::Open => match tournament.plan.starts_at {
            Some(_) => say!(
                words,
                "tournament-starts",
                date = markup::date_and_time(tournament.closes_at()),
                when = markup::countdown(tournament.closes_at())
            ),
            None => say!(words, "tournament-starts-on-command"),
        },
        Phase::Running if tournament.takes_newcomers() => say!(words, "tournament-late-entries"),
        Phase::Running => say!(words, "tournament-under-way"),
        Phase::Finished(_) | Phase::Cancelled(_) => say!(words, "tournament-is-over"),
    }
}
