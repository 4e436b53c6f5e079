//! The lines of a profile that list a player's trophies.

use crate::{
    chat::{
        views::{
            ranks::month_name,
            tournament::parts::{medal, title},
        },
        words::Words,
    },
    host::Trophy,
    model::Month,
    rules::Variant,
};

const MOST_NAMED: usize = 3;

/// Names the latest trophies of each kind, and counts the earlier ones by medal.
pub fn trophy_lines(
    trophies: &[Trophy],
    months_won: &[(Month, Variant)],
    words: Words,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(&(month, variant)) = months_won.first() {
        let month = month_name(month, words);
        lines.push(say!(
            words,
            "trophy-of-month",
            month = month,
            variant = words.variant(variant)
        ));
    }
    let (latest, earlier) = trophies.split_at(trophies.len().min(MOST_NAMED - lines.len()));
    for trophy in latest {
        lines.push(say!(
            words,
            "trophy",
            medal = medal(trophy.place),
            place = trophy.place,
            name = title(&trophy.tournament)
        ));
    }

    let mut places: Vec<_> = earlier.iter().map(|trophy| trophy.place).collect();
    places.extend(months_won.iter().skip(1).map(|_| 1));
    places.sort_unstable();
    let counts: Vec<_> = places
        .chunk_by(usize::eq)
        .map(|same| format!("{} {}", medal(same[0]), same.len()))
        .collect();
    if !counts.is_empty() {
        lines.push(say!(words, "trophies-earlier", counts = counts.join(" · ")));
    }
    lines
}
