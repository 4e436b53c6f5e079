//! `/profile`.

use super::ranking;
use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, PLAYER, Response},
            puzzles::progress_line,
            tournaments::trophy_lines,
        },
        controls::{Scope, ShareButton},
        effects::{Content, Draft, Figure},
        views::{Audience, board::games_button, ranks::rating},
        words::{Words, markup, stone_emoji},
    },
    host::Caller,
    model::{Identity, RatingPool, Standing, Statistics, Tally},
    render::{Nameplate, RatingChart},
    rules::{ByColor, Color},
};

pub const PROFILE: Command = Command {
    name: "profile",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[PLAYER.parameter],
    run: |cx| Box::pin(profile(cx)),
};

async fn profile(cx: &Context<'_>) -> Answer {
    let person = match PLAYER.get(cx) {
        Some(person) => person.identity,
        None => cx.caller.identity.clone(),
    };
    let mut buttons = vec![games_button(person.user, cx.words)];
    if person.user == cx.caller.user() {
        buttons.extend(cx.share_button(&ShareButton::Profile));
    }
    let draft = profile_draft(cx, &cx.caller, &person, cx.audience(None)).await?;
    Ok(Response::reply(draft.with_buttons(buttons)))
}

/// What the `viewer` may see of the person.
pub async fn profile_draft(
    cx: &Context<'_>,
    viewer: &Caller,
    person: &Identity,
    audience: Audience,
) -> Answer<Draft> {
    let words = audience.words;
    let profile = cx.host.standings().profile(viewer, person.user).await?;
    let trophies = cx.host.tournaments().trophies(viewer, person.user).await?;

    let name = markup::name(person.shown_name());
    let mut lines = vec![say!(words, "profile-title", player = name)];
    for (pool, standing) in &profile.standings {
        lines.push(rating_line(words, *pool, standing, profile.is_hidden));
    }
    if profile.standings.is_empty() {
        lines.push(say!(words, "profile-unrated"));
    }
    lines.extend(trophy_lines(&trophies, &profile.months_won, words));
    lines.extend(statistics_lines(words, &profile.statistics));
    if person.user != viewer.user() {
        let tally = words.tally(profile.statistics.against_asker);
        lines.push(say!(words, "profile-visible"));
        lines.push(say!(words, "profile-against-you", tally = tally));
    }
    lines.push(progress_line(words, profile.puzzles, None));

    let mut draft = Draft::from_lines(lines);
    if let Some(&(pool, _)) = profile.standings.first() {
        draft.file = rating_chart(audience, person, pool, profile.history);
    }
    Ok(draft)
}

/// The graph of a person's ratings in one pool. It needs at least two of them.
fn rating_chart(
    audience: Audience,
    person: &Identity,
    pool: RatingPool,
    ratings: Vec<f64>,
) -> Option<Figure> {
    let [first, .., last] = ratings[..] else {
        return None;
    };
    let alt = say!(
        audience.words,
        "alt-ratings",
        first = first.round(),
        last = last.round(),
        games = ratings.len() - 1
    );
    let chart = RatingChart {
        title: Nameplate {
            name: markup::plain_name(person.shown_name()),
            fallback: person.account.clone(),
            portrait: None,
        },
        caption: pool_name(audience.words, pool),
        ratings,
        theme: audience.theme,
    };
    Some(Figure {
        content: Content::Ratings(chart),
        alt,
    })
}

fn pool_name(words: Words, pool: RatingPool) -> String {
    let scope = if pool.server.is_some() {
        Scope::Server
    } else {
        Scope::Global
    };
    ranking::pool_name(scope, pool.variant, words)
}

fn rating_line(words: Words, pool: RatingPool, standing: &Standing, is_hidden: bool) -> String {
    let rank = match standing.rank {
        Some(rank) => say!(words, "profile-rank", rank = rank),
        None if is_hidden || pool.admits(standing.rating) => say!(words, "profile-unlisted"),
        None => say!(
            words,
            "profile-way-to-go",
            met = standing.rating.opponents,
            needed = pool.threshold().opponents
        ),
    };
    say!(
        words,
        "profile-rating",
        pool = pool_name(words, pool),
        rating = rating(standing.rating),
        rank = rank,
        tally = words.tally(standing.rating.tally)
    )
}

/// The results by colour, the winning streaks, and the results by opening and against the computer.
fn statistics_lines(words: Words, statistics: &Statistics) -> Vec<String> {
    let mut lines = Vec::new();
    for color in Color::ALL {
        lines.push(say!(
            words,
            "profile-color",
            ball = stone_emoji(color),
            side = words.color(color),
            tally = words.tally(statistics.by_color[color])
        ));
    }
    lines.push(say!(
        words,
        "profile-streak",
        streak = statistics.win_streak,
        best = statistics.best_win_streak
    ));

    if !statistics.by_opening.is_empty() {
        lines.push(say!(words, "profile-openings"));
    }
    for (opening, tallies) in &statistics.by_opening {
        lines.push(format!("- {opening} {}", tallies_by_side(tallies)));
    }

    if statistics.against_computer.games() > 0 {
        let tally = words.tally(statistics.against_computer);
        // Others cannot see wins in private games, so nothing says that there are none.
        let beaten = if statistics.rungs_beaten.is_empty() {
            String::new()
        } else {
            words.rungs_beaten(&statistics.rungs_beaten)
        };
        lines.push(say!(
            words,
            "profile-computer",
            tally = tally,
            beaten = beaten
        ));
    }
    lines
}

/// Such as "⚪ 3–0–1 · ⚫ 0–1–2". A side without games is left out.
fn tallies_by_side(tallies: &ByColor<Tally>) -> String {
    let mut sides = Vec::new();
    for color in Color::ALL {
        if tallies[color].games() > 0 {
            let Tally {
                wins,
                draws,
                losses,
            } = tallies[color];
            sides.push(format!("{} {wins}–{draws}–{losses}", stone_emoji(color)));
        }
    }
    sides.join(" · ")
}
