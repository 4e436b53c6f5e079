//! The standings as CSV. Programs read its header too, so that is the same in every language.

use unicode_normalization::UnicodeNormalization;

use crate::{
    chat::words::{Words, side},
    model::{Encounter, Entrant, Placing, Seat, Tournament},
};

/// Without it, Excel reads accents as if the file were not UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const COLUMNS: [&str; 6] = [
    "rank",
    "name",
    "points",
    "buchholz",
    "sonneborn_berger",
    "status",
];
const COLUMNS_PER_ROUND: [&str; 3] = ["opponent", "played", "points"];

pub fn spreadsheet(tournament: &Tournament, words: Words) -> csv::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(header(tournament))?;
    for placing in tournament.standings() {
        writer.write_record(row(tournament, &placing, words))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

fn header(tournament: &Tournament) -> Vec<String> {
    let mut header = Vec::from(COLUMNS.map(String::from));
    for round in tournament.round.so_far() {
        header.extend(COLUMNS_PER_ROUND.map(|column| format!("round_{round}_{column}")));
    }
    header
}

fn row(tournament: &Tournament, placing: &Placing, words: Words) -> Vec<String> {
    let name = |entrant: &Entrant| escape(&words.name(&Seat::Human(entrant.player.clone())));
    let mut row = vec![
        placing.rank.to_string(),
        name(placing.entrant),
        placing.points.decimal().to_string(),
        placing.buchholz.decimal().to_string(),
        placing.sonneborn_berger.decimal().to_string(),
        placing.entrant.attendance.name().into(),
    ];
    for &encounter in &placing.rounds {
        let opponent = encounter.opponent().and_then(|id| tournament.entrant(id));
        row.push(opponent.map(name).unwrap_or_default());
        row.push(played_as(encounter).into());
        row.push(encounter.points().decimal().to_string());
    }
    row
}

const fn played_as(encounter: Encounter) -> &'static str {
    match encounter {
        Encounter::Played { color, .. } => side(color),
        Encounter::Pending { .. } => "pending",
        Encounter::Forfeit { .. } => "forfeit",
        Encounter::Bye(_) => "bye",
        Encounter::Unpaired => "unpaired",
    }
}

/// Keeps a spreadsheet from reading a name as a formula, a number or a date. Some programs split
/// cells at semicolons, so each part of the name is escaped.
fn escape(name: &str) -> String {
    let cells: Vec<_> = name.split(';').map(escape_cell).collect();
    cells.join(";")
}

fn escape_cell(cell: &str) -> String {
    let first = cell.trim_start().nfkc().next();
    let is_plain_text = first.is_none_or(|first| first.is_alphabetic() || !first.is_ascii());
    if is_plain_text {
        cell.to_owned()
    } else {
        format!("'{cell}")
    }
}
