//! A page of the standings, in words and as a picture.

use super::{
    parts::{fits, plain_name, progress, title, why_cut},
    picture::picture,
};
use crate::{
    chat::{
        controls::TournamentButton,
        effects::Draft,
        views::{Audience, dialogs::paged},
        words::markup,
    },
    host::Page,
    model::{Attendance, Format, Placing, Tournament, UserId},
};

/// A whole round robin.
pub(super) const PAGE_LENGTH: usize = Format::RoundRobin.most_players();

/// The page nearest to `number`, and the `reader`'s own line if that is on another.
pub fn page(tournament: &Tournament, number: i64, reader: UserId, audience: Audience) -> Draft {
    let (table, words) = (tournament.standings(), audience.words);
    let pages = table.len().div_ceil(PAGE_LENGTH).max(1) as i64;
    let page = Page::<()> {
        rows: Vec::new(),
        number: number.clamp(0, pages - 1),
        pages,
    };
    let rows = page.number as usize * PAGE_LENGTH..(page.number as usize + 1) * PAGE_LENGTH;
    let is_shown = |(index, placing): &(usize, &Placing)| {
        rows.contains(index) || placing.entrant.player.user() == Some(reader)
    };
    let with_names_of = |length: usize| {
        let line = |(_, placing): (usize, &Placing)| {
            let name: String = plain_name(tournament, placing.entrant.player.id, words)
                .chars()
                .take(length)
                .collect();
            let absence = match placing.entrant.attendance {
                Attendance::Removed => format!(" · {}", say!(words, "tournament-mark-removed")),
                _ if placing.entrant.is_present() || tournament.is_over() => String::new(),
                _ => format!(" · {}", say!(words, "tournament-mark-away")),
            };
            // In code, as Discord would renumber a Markdown list.
            let (rank, name) = (
                markup::code(format!("{:>2}.", placing.rank)),
                markup::name(&name),
            );
            format!(
                "{rank} {name} · **{}** · {}{absence}",
                placing.points,
                tie_breaks(tournament, placing)
            )
        };
        let heading = say!(
            words,
            "tournament-heading",
            name = title(&tournament.plan.name),
            progress = progress(tournament, words)
        );
        let mut lines = vec![heading, why_cut(tournament, words)];
        lines.extend(table.iter().enumerate().filter(is_shown).map(line));
        lines.push(say!(
            words,
            "tournament-tie-breaks",
            format = tournament.plan.format.name()
        ));
        paged(words, lines, &page, |number| {
            TournamentButton::Standings(tournament.reference(), number)
        })
    };
    let draft = [32, 16, 8]
        .into_iter()
        .map(with_names_of)
        .find(|draft| fits(&draft.text));
    draft.unwrap_or_else(|| with_names_of(2)).with_file(picture(
        tournament,
        &table,
        rows.clone(),
        words,
        audience.theme,
    ))
}

pub(super) fn tie_breaks(tournament: &Tournament, placing: &Placing) -> String {
    match tournament.plan.format {
        Format::Swiss => format!("BH {} · SB {}", placing.buchholz, placing.sonneborn_berger),
        Format::RoundRobin => format!("SB {}", placing.sonneborn_berger),
    }
}
