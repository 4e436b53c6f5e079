//! `/profile`.

use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, PLAYER, Response},
            puzzles::progress_line,
            tournaments::trophy_lines,
        },
        controls::StandingsButton,
        effects::{Button, Content, Draft, Figure, Style},
        views::ranks::rating,
        words::{Words, ball, markup},
    },
    model::{RatingPool, Standing, Statistics, Tally},
    render::{Nameplate, RatingChart},
    rules::Color,
};

pub const PROFILE: Command = Command {
    name: "profile",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[PLAYER.parameter],
    run: |cx| Box::pin(profile(cx)),
};

async fn profile(cx: &Context<'_>) -> Answer {
    let (words, who) = (
        cx.words,
        PLAYER
            .get(cx)
            .map_or_else(|| cx.caller.identity.clone(), |person| person.identity),
    );
    let profile = cx.host.standings().profile(&cx.caller, who.user).await?;
    let mut lines = vec![say!(
        words,
        "profile-title",
        player = markup::name(who.shown_name())
    )];
    lines.extend(
        profile
            .standings
            .iter()
            .map(|(pool, standing)| rating_line(words, *pool, standing)),
    );
    if profile.standings.is_empty() {
        lines.push(say!(words, "profile-unrated"));
    }
    lines.extend(trophy_lines(cx, who.user).await?);
    lines.extend(results(words, &profile.statistics));
    if who.user != cx.caller.user() {
        lines.push(say!(words, "profile-visible"));
        lines.push(say!(
            words,
            "profile-against-you",
            tally = words.tally(profile.statistics.against_asker)
        ));
    }
    lines.push(progress_line(words, profile.puzzles, None));
    let games = Button::new(
        Style::Plain,
        say!(words, "button-games"),
        &StandingsButton::Games(who.user, 0),
    );
    let mut draft = Draft::from_lines(lines).with_buttons([games]);
    if let (Some((pool, _)), [first, .., last]) = (profile.standings.first(), &profile.history[..])
    {
        let (pool, games) = (pool_name(words, *pool), profile.history.len() - 1);
        let alt = say!(
            words,
            "alt-ratings",
            first = first.round(),
            last = last.round(),
            games = games
        );
        let title = Nameplate {
            name: markup::plain_name(who.shown_name()),
            fallback: who.account.clone(),
        };
        let chart = RatingChart {
            title,
            caption: pool,
            ratings: profile.history,
            theme: cx.audience(None).theme,
        };
        draft = draft.with_file(Figure {
            content: Content::Ratings(chart),
            alt,
        });
    }
    Ok(Response::reply(draft))
}

fn pool_name(words: Words, pool: RatingPool) -> String {
    let scope = if pool.server.is_some() {
        "server"
    } else {
        "global"
    };
    say!(
        words,
        "pool",
        scope = scope,
        variant = words.variant(pool.variant)
    )
}

fn rating_line(words: Words, pool: RatingPool, standing: &Standing) -> String {
    let rank = standing.rank.map_or_else(
        || say!(words, "profile-unlisted"),
        |rank| say!(words, "profile-rank", rank = rank),
    );
    let (pool, tally) = (pool_name(words, pool), words.tally(standing.rating.tally));
    say!(
        words,
        "profile-rating",
        pool = pool,
        rating = rating(standing.rating),
        rank = rank,
        tally = tally
    )
}

fn results(words: Words, statistics: &Statistics) -> Vec<String> {
    let by_color = Color::ALL.map(|color| {
        let tally = words.tally(statistics.by_color[color]);
        say!(
            words,
            "profile-color",
            ball = ball(color),
            side = words.color(color),
            tally = tally
        )
    });
    let streaks = say!(
        words,
        "profile-streak",
        streak = statistics.win_streak,
        best = statistics.best_win_streak
    );
    let by_level = statistics.by_level.iter().map(|(level, &tally)| {
        say!(
            words,
            "profile-level",
            level = level.number(),
            tally = words.tally(tally)
        )
    });
    let by_opening = statistics.by_opening.iter().map(|(opening, tallies)| {
        let played = Color::ALL
            .into_iter()
            .filter(|&color| tallies[color].games() > 0);
        let sides = played.map(|color| {
            let Tally {
                wins,
                draws,
                losses,
            } = tallies[color];
            format!("{} {wins}–{draws}–{losses}", ball(color))
        });
        format!("- {opening} {}", sides.collect::<Vec<_>>().join(" · "))
    });
    let openings = (by_opening.len() > 0)
        .then(|| say!(words, "profile-openings"))
        .into_iter()
        .chain(by_opening);
    by_color
        .into_iter()
        .chain([streaks])
        .chain(openings)
        .chain(by_level)
        .collect()
}
