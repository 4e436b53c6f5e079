//! The standings, worded for drawing.

use std::{cmp::Ordering, ops::Range};

use super::parts::{plain_name, progress};
use crate::{
    chat::{
        effects::{Content, Figure},
        words::Words,
    },
    model::{Attendance, Encounter, Format, Phase, Placing, Points, Theme, Tournament},
    render::{Cell, Crosstable, CrosstableRow, Nameplate, Tone},
};

/// These `rows` of the `table`, as far as there are any.
pub(super) fn picture(
    tournament: &Tournament,
    table: &[Placing],
    rows: Range<usize>,
    words: Words,
    theme: Theme,
) -> Figure {
    let is_swiss = tournament.plan.format == Format::Swiss;
    let nameplate = |placing: &Placing| {
        let account = placing
            .entrant
            .player
            .identity
            .as_ref()
            .map(|identity| identity.account.clone());
        Nameplate {
            name: plain_name(tournament, placing.entrant.player.id, words),
            fallback: account.unwrap_or_default(),
        }
    };
    let row = |(placing, number): (&Placing, usize)| {
        let is_level = table
            .iter()
            .filter(|other| other.rank == placing.rank)
            .count()
            > 1;
        let totals = [
            Some(placing.points),
            is_swiss.then_some(placing.buchholz),
            Some(placing.sonneborn_berger),
        ];
        CrosstableRow {
            number: format!("{number}{}", if is_level { "=" } else { "" }),
            name: nameplate(placing),
            is_out: placing.entrant.attendance != Attendance::Present,
            cells: if is_swiss {
                by_round(tournament, table, placing)
            } else {
                by_opponent(tournament, table, placing)
            },
            totals: totals.iter().flatten().map(Points::to_string).collect(),
        }
    };
    let shown = || table.iter().zip(1..).take(rows.end).skip(rows.start);
    let has_podium = matches!(tournament.phase, Phase::Finished(_)) && rows.start == 0;
    let podium = if has_podium {
        tournament.podium()
    } else {
        Vec::new()
    };
    let heads = [
        Some(say!(words, "tournament-points-column")),
        is_swiss.then(|| "BH".into()),
        Some("SB".into()),
    ];
    let crosstable = Crosstable {
        title: Nameplate {
            name: tournament.plan.name.clone(),
            fallback: say!(words, "tournament-numbered", id = tournament.id.0),
        },
        caption: format!(
            "{} · {}",
            words.choice(tournament.plan.format.name()),
            progress(tournament, words)
        ),
        podium: [1, 2, 3].map(|rank| {
            podium
                .iter()
                .filter(|placing| placing.rank == rank)
                .map(nameplate)
                .collect()
        }),
        columns: (1..=if is_swiss {
            tournament.round.0
        } else {
            table.len()
        })
            .map(|number| number.to_string())
            .collect(),
        totals: heads.into_iter().flatten().collect(),
        rows: shown().map(row).collect(),
        theme,
    };
    let lines = shown().map(|(placing, _)| {
        format!(
            "{}. {} {}",
            placing.rank,
            nameplate(placing).name,
            placing.points
        )
    });
    let alt = say!(
        words,
        "alt-crosstable",
        progress = progress(tournament, words),
        rows = lines.collect::<Vec<_>>().join("; ")
    );
    Figure {
        content: Content::Crosstable(Box::new(crosstable)),
        alt,
    }
}

fn by_round(tournament: &Tournament, table: &[Placing], placing: &Placing) -> Vec<Cell> {
    let row_of = |opponent| {
        table
            .iter()
            .position(|other| other.entrant.player.id == opponent)
            .map(|index| index + 1)
    };
    placing
        .rounds
        .iter()
        .map(|&round| Cell {
            opponent: round.opponent().and_then(row_of),
            ..cell(tournament, round)
        })
        .collect()
}

fn by_opponent(tournament: &Tournament, table: &[Placing], placing: &Placing) -> Vec<Cell> {
    let against = |other: &Placing| match placing
        .rounds
        .iter()
        .find(|round| round.opponent() == Some(other.entrant.player.id))
    {
        Some(&round) => cell(tournament, round),
        None if other.entrant == placing.entrant => Cell {
            score: "×".into(),
            ..Cell::default()
        },
        None => Cell::default(),
    };
    table.iter().map(against).collect()
}

/// As crosstables have it, a round that was not played is a plus or a minus.
fn cell(tournament: &Tournament, round: Encounter) -> Cell {
    let half = Points::DRAW.times(tournament.plan.legs.count());
    let tone = match round.points().cmp(&half) {
        Ordering::Greater => Tone::Won,
        Ordering::Equal => Tone::Drawn,
        Ordering::Less => Tone::Lost,
    };
    let (score, tone) = match round {
        Encounter::Unpaired => ("·".into(), None),
        Encounter::Pending {
            points: Points::ZERO,
            ..
        } => ("…".into(), None),
        Encounter::Pending { points, .. } => (format!("{points}…"), None),
        Encounter::Forfeit { .. } | Encounter::Bye(_) if tone == Tone::Won => {
            ("+".into(), Some(tone))
        }
        Encounter::Forfeit {
            points: Points::ZERO,
            ..
        } => ("–".into(), Some(tone)),
        _ => (round.points().to_string(), Some(tone)),
    };
    Cell {
        score,
        tone,
        opponent: None,
    }
}
