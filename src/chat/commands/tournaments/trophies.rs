//! The lines of a profile that list a player's medals from tournaments.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        views::tournament::parts::{medal, title},
    },
    model::UserId,
};

const MOST_NAMED: usize = 3;

/// Names the latest trophies, and counts the earlier ones by medal.
pub async fn trophy_lines(cx: &Context<'_>, user: UserId) -> Answer<Vec<String>> {
    let trophies = cx.host.tournaments().trophies(&cx.caller, user).await?;
    let (latest, earlier) = trophies.split_at(trophies.len().min(MOST_NAMED));

    let mut lines = Vec::new();
    for trophy in latest {
        lines.push(say!(
            cx.words,
            "trophy",
            medal = medal(trophy.place),
            place = trophy.place,
            name = title(&trophy.tournament)
        ));
    }

    if !earlier.is_empty() {
        let mut counts = Vec::new();
        for place in 1..=3 {
            let count = earlier.iter().filter(|won| won.place == place).count();
            if count > 0 {
                counts.push(format!("{} {count}", medal(place)));
            }
        }
        let counts = counts.join(" · ");
        lines.push(say!(cx.words, "trophies-earlier", counts = counts));
    }
    Ok(lines)
}
