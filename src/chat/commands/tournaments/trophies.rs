//! The part of a profile that tournaments earn.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        views::tournament::parts::{medal, title},
    },
    model::UserId,
};

const MOST_NAMED: usize = 3;

/// The latest by name, and the rest by their number.
pub async fn trophy_lines(cx: &Context<'_>, user: UserId) -> Answer<Vec<String>> {
    let trophies = cx.host.tournaments().trophies(&cx.caller, user).await?;
    let (latest, earlier) = trophies.split_at(trophies.len().min(MOST_NAMED));
    let named = latest.iter().map(|trophy| {
        say!(
            cx.words,
            "trophy",
            medal = medal(trophy.place),
            place = trophy.place,
            name = title(&trophy.tournament)
        )
    });
    let counts = (1..=3).map(|place| {
        (
            medal(place),
            earlier
                .iter()
                .filter(|trophy| trophy.place == place)
                .count(),
        )
    });
    let counts: Vec<_> = counts
        .filter(|&(_, count)| count > 0)
        .map(|(medal, count)| format!("{medal} {count}"))
        .collect();
    let rest = (!earlier.is_empty())
        .then(|| say!(cx.words, "trophies-earlier", counts = counts.join(" · ")));
    Ok(named.chain(rest).collect())
}
