//! A page of the standings. It is a picture, and has lines only for what that cannot tell.

use super::{
    parts::{heading, plain_name, why_cut},
    pause,
    picture::picture,
};
use crate::{
    chat::{
        controls::TournamentButton,
        effects::{Button, Draft, Style},
        views::{Audience, dialogs::paged},
        words::{Words, markup},
    },
    host::Page,
    model::{Attendance, ChannelId, Format, Placing, TieBreakRules, Tournament, UserId},
};

/// A page has room for a whole round robin.
pub(super) const PAGE_LENGTH: usize = Format::RoundRobin.most_players();
/// Discord's limit on a message, in characters.
const LONGEST_MESSAGE: usize = 2000;
const FULL_NAME_LENGTH: usize = 32;
/// Names are cut to each of these lengths in turn, until the page fits in a message.
const SHORTER_NAME_LENGTHS: [usize; 3] = [16, 8, 2];

/// The page nearest to `number`, and the `reader`'s own line if that is on another. It leads to
/// `own_thread`, where their game is, as no ping may have done so.
pub fn page(
    tournament: &Tournament,
    number: i64,
    reader: UserId,
    own_thread: Option<ChannelId>,
    audience: Audience,
) -> Draft {
    let words = audience.words;
    let table = tournament.standings();
    let page = Page::of(vec![(); table.len()], number, PAGE_LENGTH as i64);
    let first_row = page.skipped as usize;
    let rows = first_row..first_row + PAGE_LENGTH;

    let draft_with_names_of = |name_length: usize| {
        let mut lines = vec![heading(tournament, words), why_cut(tournament, words)];
        if tournament.awaits_channel() {
            lines.push(say!(words, "tournament-no-channel"));
        }
        if let Some(pause) = &tournament.pause {
            lines.push(pause::reason(pause.cause, words));
        }
        if let Some(thread) = own_thread {
            let player = markup::mention(reader);
            let thread = markup::channels(&[thread]);
            lines.push(say!(
                words,
                "tournament-own-game",
                player = player,
                thread = thread
            ));
        }
        for (index, placing) in table.iter().enumerate() {
            let is_readers = placing.entrant.player.user() == Some(reader);
            let is_told = if rows.contains(&index) {
                audience.uses_notation()
            } else {
                is_readers
            };
            if is_told {
                lines.push(line(tournament, placing, name_length, words));
            }
        }
        paged(words, lines, &page, |number| {
            TournamentButton::Standings(tournament.reference(), number)
        })
    };

    let mut draft = draft_with_names_of(FULL_NAME_LENGTH);
    for name_length in SHORTER_NAME_LENGTHS {
        if draft.text.chars().count() <= LONGEST_MESSAGE {
            break;
        }
        draft = draft_with_names_of(name_length);
    }
    let explain = TournamentButton::TieBreaks(tournament.reference());
    let explain = Button::new(Style::Plain, say!(words, "button-tie-breaks"), &explain);
    let turning = std::mem::take(&mut draft.rows).concat();
    draft
        .with_file(picture(tournament, &table, rows, words, audience.theme))
        .with_buttons(turning.into_iter().chain([explain]))
}

fn line(tournament: &Tournament, placing: &Placing, name_length: usize, words: Words) -> String {
    let entrant = &placing.entrant;
    let full_name = plain_name(tournament, entrant.player.id, words);
    let name: String = full_name.chars().take(name_length).collect();

    let mut parts = vec![
        format!("{} {}", markup::rank(placing.rank), markup::name(&name)),
        format!("**{}**", placing.points),
        tie_breaks(tournament, placing),
    ];
    if entrant.attendance == Attendance::Removed {
        parts.push(say!(words, "tournament-mark-removed"));
    } else if entrant.attendance == Attendance::Disqualified {
        parts.push(say!(words, "tournament-mark-disqualified"));
    } else if !entrant.is_present() && !tournament.is_over() {
        parts.push(say!(words, "tournament-mark-away"));
    }
    parts.join(" · ")
}

/// A player's Buchholz and Sonneborn-Berger scores, as far as the format uses them.
fn tie_breaks(tournament: &Tournament, placing: &Placing) -> String {
    match tournament.plan.format {
        Format::Swiss => format!("BH {} · SB {}", placing.buchholz, placing.sonneborn_berger),
        Format::RoundRobin => format!("SB {}", placing.sonneborn_berger),
    }
}

/// The line that explains the abbreviations in `tie_breaks`.
pub fn tie_break_key(tournament: &Tournament, words: Words) -> String {
    let format = tournament.plan.format.name();
    let scores = say!(words, "tournament-tie-breaks", format = format);
    match tournament.tie_breaks {
        TieBreakRules::Fide2024 => scores,
        TieBreakRules::Fide2026 => format!(
            "{scores}\n{}",
            say!(words, "tournament-direct-encounter", format = format)
        ),
    }
}
