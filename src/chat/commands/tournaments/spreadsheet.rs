//! The standings as CSV. Its heads are for programs too, and so are the same in every language.

use unicode_normalization::UnicodeNormalization;

use crate::{
    chat::words::{Words, side},
    model::{Encounter, Entrant, Seat, Tournament},
};

/// Without it, Excel reads accents as if the file were not UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn spreadsheet(tournament: &Tournament, words: Words) -> csv::Result<String> {
    let name = |entrant: &Entrant| as_text(&words.name(&Seat::Human(entrant.player.clone())));
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let heads = [
        "rank",
        "name",
        "points",
        "buchholz",
        "sonneborn_berger",
        "status",
    ]
    .map(String::from);
    let rounds = tournament
        .round
        .so_far()
        .flat_map(|round| ["opponent", "played", "points"].map(|it| format!("round_{round}_{it}")));
    writer.write_record(heads.into_iter().chain(rounds))?;
    for placing in tournament.standings() {
        let mut row = vec![placing.rank.to_string(), name(placing.entrant)];
        row.extend(
            [placing.points, placing.buchholz, placing.sonneborn_berger]
                .map(|it| it.decimal().to_string()),
        );
        row.push(placing.entrant.attendance.name().into());
        for round in placing.rounds {
            let opponent = round
                .opponent()
                .and_then(|opponent| tournament.entrant(opponent));
            row.extend([
                opponent.map(name).unwrap_or_default(),
                how(round).into(),
                round.points().decimal().to_string(),
            ]);
        }
        writer.write_record(row)?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

const fn how(round: Encounter) -> &'static str {
    match round {
        Encounter::Played { color, .. } => side(color),
        Encounter::Pending { .. } => "pending",
        Encounter::Forfeit { .. } => "forfeit",
        Encounter::Bye(_) => "bye",
        Encounter::Unpaired => "unpaired",
    }
}

/// An apostrophe keeps a spreadsheet from reading a formula, a number or a date. Where a semicolon parts cells, one
/// may begin inside a name too.
fn as_text(name: &str) -> String {
    let guarded = name.split(';').map(|cell| {
        let is_inert = cell
            .trim_start()
            .nfkc()
            .next()
            .is_none_or(|first| first.is_alphabetic() || !first.is_ascii());
        if is_inert {
            cell.to_owned()
        } else {
            format!("'{cell}")
        }
    });
    guarded.collect::<Vec<_>>().join(";")
}
