//! `/profile`.

use super::ranking;
use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, PLAYER, Response},
            puzzles::progress_line,
            tournaments::trophy_lines,
        },
        controls::{Scope, ShareButton, StandingsButton},
        effects::{Button, Content, Draft, Figure, Style},
        views::{Audience, board::games_button, ranks::rating},
        words::{Words, markup, stone_emoji},
    },
    host::{Caller, Profile},
    model::{Identity, RatingPool, Standing, Statistics, Tally, UserId},
    render::{Nameplate, RatingChart},
    rules::{ByColor, Color},
};

// What a phone shows at once, with a row of buttons.
const LINES_ON_A_SCREEN: usize = 26;
const LINES_ABOVE_A_CHART: usize = 17;
const CHARACTERS_IN_A_LINE: usize = 35;
const RATINGS_ALWAYS_SHOWN: usize = 2;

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
    let card = profile_card(cx, &cx.caller, &person, cx.audience(None)).await?;
    if card.lacks_details {
        let label = say!(cx.words, "button-details");
        buttons.push(Button::new(
            Style::Plain,
            label,
            &StandingsButton::Details(person.user),
        ));
    }
    Ok(Response::reply(card.draft.with_buttons(buttons)))
}

/// As much of a profile as fits on a phone's screen.
pub struct ProfileCard {
    pub draft: Draft,
    lacks_details: bool,
}

/// What the `viewer` may see of the person.
pub async fn profile_card(
    cx: &Context<'_>,
    viewer: &Caller,
    person: &Identity,
    audience: Audience,
) -> Answer<ProfileCard> {
    let words = audience.words;
    let profile = cx.host.standings().profile(viewer, person.user).await?;
    let trophies = cx.host.tournaments().trophies(viewer, person.user).await?;

    let title = say!(
        words,
        "profile-title",
        player = markup::name(person.shown_name())
    );
    let ratings = rating_lines(words, &profile);
    let mut feats = trophy_lines(&trophies, &profile.months_won, words);
    feats.extend(computer_line(words, &profile.statistics));
    feats.push(progress_line(words, profile.puzzles, None));
    if person.user != viewer.user() {
        let tally = words.tally(profile.statistics.against_asker);
        feats.push(say!(words, "profile-against-you", tally = tally));
        feats.push(say!(words, "profile-visible"));
    }
    let statistics = statistics_lines(words, &profile.statistics);

    let pool = profile.standings.first().map(|&(pool, _)| pool);
    let mut chart = pool.and_then(|pool| rating_chart(audience, person, pool, profile.history));
    let room = if chart.is_some() {
        LINES_ABOVE_A_CHART
    } else {
        LINES_ON_A_SCREEN
    };
    let mut lines = [&[title.clone()][..], &ratings, &feats, &statistics].concat();
    let lacks_details = !audience.uses_notation() && lines_on_a_phone(&lines) > room;
    if lacks_details {
        let first_ratings = &ratings[..ratings.len().min(RATINGS_ALWAYS_SHOWN)];
        lines = [&[title][..], first_ratings, &feats].concat();
        chart.take_if(|_| lines_on_a_phone(&lines) > room);
    }
    let mut draft = Draft::from_lines(lines);
    draft.file = chart;
    Ok(ProfileCard {
        draft,
        lacks_details,
    })
}

/// All the ratings and results, which a long profile leaves out.
pub async fn details(cx: &Context<'_>, user: UserId) -> Answer {
    let profile = cx.host.standings().profile(&cx.caller, user).await?;
    let mut lines = rating_lines(cx.words, &profile);
    lines.extend(statistics_lines(cx.words, &profile.statistics));
    Ok(Response::reply(Draft::from_lines(lines)))
}

fn lines_on_a_phone(lines: &[String]) -> usize {
    let wrapped = |line: &String| line.chars().count().div_ceil(CHARACTERS_IN_A_LINE);
    lines.iter().map(wrapped).sum()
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

fn rating_lines(words: Words, profile: &Profile) -> Vec<String> {
    if profile.standings.is_empty() {
        return vec![say!(words, "profile-unrated")];
    }
    let line =
        |(pool, standing): &(_, Standing)| rating_line(words, *pool, standing, profile.is_hidden);
    profile.standings.iter().map(line).collect()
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

/// The results by colour, the winning streaks, and the results by opening. That list must come last,
/// as Markdown would take a further line into it.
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
    lines
}

fn computer_line(words: Words, statistics: &Statistics) -> Option<String> {
    if statistics.against_computer.games() == 0 {
        return None;
    }
    let tally = words.tally(statistics.against_computer);
    // Others cannot see wins in private games, so nothing says that there are none.
    let beaten = if statistics.rungs_beaten.is_empty() {
        String::new()
    } else {
        words.rungs_beaten(&statistics.rungs_beaten)
    };
    Some(say!(
        words,
        "profile-computer",
        tally = tally,
        beaten = beaten
    ))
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
