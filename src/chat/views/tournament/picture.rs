//! Fills in the crosstable that is drawn for a tournament's standings.

use std::{cmp::Ordering, ops::Range};

use super::parts::{plain_name, progress};
use crate::{
    chat::{
        effects::{Content, Figure},
        words::Words,
    },
    model::{Attendance, Encounter, Format, Phase, Placing, Points, Theme, Tournament},
    render::{Crosstable, CrosstableCell, CrosstableRow, Nameplate, Tone},
};

/// How many rows of the standings come with a round's news, and with the podium.
const LEADERS_SHOWN: usize = 6;

/// A picture of the top of the standings.
pub(super) fn leaders(tournament: &Tournament, words: Words) -> Figure {
    let theme = tournament.server.settings.theme.unwrap_or_default();
    let table = tournament.standings();
    picture(tournament, &table, 0..LEADERS_SHOWN, words, theme)
}

/// A picture of these `rows` of the `table`. The range may reach past the table's end.
pub(super) fn picture(
    tournament: &Tournament,
    table: &[Placing],
    rows: Range<usize>,
    words: Words,
    theme: Theme,
) -> Figure {
    let mut drawn_rows = Vec::new();
    let mut alt_rows = Vec::new();
    for (index, placing) in table.iter().enumerate().take(rows.end).skip(rows.start) {
        let row = row(tournament, table, index, words);
        alt_rows.push(format!(
            "{}. {} {}",
            placing.rank, row.name.name, placing.points
        ));
        drawn_rows.push(row);
    }

    let has_podium = matches!(tournament.phase, Phase::Finished(_)) && rows.start == 0;
    let podium = if has_podium {
        podium(tournament, words)
    } else {
        Default::default()
    };
    // A Swiss has a column for each round, and a round robin one for each opponent.
    let columns = match tournament.plan.format {
        Format::Swiss => tournament.round.0,
        Format::RoundRobin => table.len(),
    };
    let format = words.choice(tournament.plan.format.name());
    let progress = progress(tournament, words);

    let crosstable = Crosstable {
        title: Nameplate {
            name: tournament.plan.name.clone(),
            fallback: say!(words, "tournament-numbered", id = tournament.id.0),
            portrait: None,
        },
        caption: format!("{format} · {progress}"),
        podium,
        columns: (1..=columns).map(|number| number.to_string()).collect(),
        totals: total_headings(tournament.plan.format, words),
        rows: drawn_rows,
        divider: None,
        theme,
    };
    Figure {
        content: Content::Crosstable(Box::new(crosstable)),
        alt: say!(
            words,
            "alt-crosstable",
            progress = progress,
            rows = alt_rows.join("; ")
        ),
    }
}

fn nameplate(tournament: &Tournament, placing: &Placing, words: Words) -> Nameplate {
    let player = &placing.entrant.player;
    let account = player
        .identity
        .as_ref()
        .map(|identity| identity.account.clone());
    Nameplate {
        name: plain_name(tournament, player.id, words),
        fallback: account.unwrap_or_default(),
        portrait: None,
    }
}

/// The players in first, second and third place.
fn podium(tournament: &Tournament, words: Words) -> [Vec<Nameplate>; 3] {
    let placings = tournament.podium();
    [1, 2, 3].map(|rank| {
        placings
            .iter()
            .filter(|placing| placing.rank == rank)
            .map(|placing| nameplate(tournament, placing, words))
            .collect()
    })
}

/// The headings of the points and the tie-breaks, in the order of `totals`.
fn total_headings(format: Format, words: Words) -> Vec<String> {
    let points = say!(words, "tournament-points-column");
    match format {
        Format::Swiss => vec![points, "BH".into(), "SB".into()],
        Format::RoundRobin => vec![points, "SB".into()],
    }
}

fn totals(format: Format, placing: &Placing) -> Vec<String> {
    let totals = match format {
        Format::Swiss => vec![placing.points, placing.buchholz, placing.sonneborn_berger],
        Format::RoundRobin => vec![placing.points, placing.sonneborn_berger],
    };
    totals.iter().map(Points::to_string).collect()
}

fn row(tournament: &Tournament, table: &[Placing], index: usize, words: Words) -> CrosstableRow {
    let placing = &table[index];
    let with_this_rank = table.iter().filter(|other| other.rank == placing.rank);
    let tie_mark = if with_this_rank.count() > 1 { "=" } else { "" };
    let cells = match tournament.plan.format {
        Format::Swiss => by_round(tournament, table, placing),
        Format::RoundRobin => by_opponent(tournament, table, placing),
    };

    CrosstableRow {
        number: format!("{}{tie_mark}", index + 1),
        name: nameplate(tournament, placing, words),
        is_out: placing.entrant.attendance != Attendance::Present,
        cells,
        totals: totals(tournament.plan.format, placing),
    }
}

fn by_round(tournament: &Tournament, table: &[Placing], placing: &Placing) -> Vec<CrosstableCell> {
    let row_of = |opponent| {
        table
            .iter()
            .position(|other| other.entrant.player.id == opponent)
            .map(|index| index + 1)
    };
    placing
        .rounds
        .iter()
        .map(|&round| CrosstableCell {
            opponent: round.opponent().and_then(row_of),
            ..cell(tournament, round)
        })
        .collect()
}

fn by_opponent(
    tournament: &Tournament,
    table: &[Placing],
    placing: &Placing,
) -> Vec<CrosstableCell> {
    let mut cells = Vec::new();
    for other in table {
        let opponent = Some(other.entrant.player.id);
        let meeting = placing
            .rounds
            .iter()
            .find(|round| round.opponent() == opponent);
        cells.push(match meeting {
            Some(&round) => cell(tournament, round),
            None if other.entrant == placing.entrant => CrosstableCell {
                score: "×".into(),
                ..CrosstableCell::default()
            },
            None => CrosstableCell::default(),
        });
    }
    cells
}

/// As is usual in crosstables, a round that was decided without play is a plus or a minus.
fn cell(tournament: &Tournament, round: Encounter) -> CrosstableCell {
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
    CrosstableCell {
        score,
        tone,
        opponent: None,
    }
}
