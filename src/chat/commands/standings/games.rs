//! `/games`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, PLAYER},
        controls::{MatchButton, StandingsButton},
        effects::{Button, Style},
        views::dialogs::paged,
        words::{ball, markup},
    },
    model::{GameResult, Match, Presence, UserId},
    rules::{Color, Termination},
};

pub const GAMES: Command = Command {
    name: "games",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[PLAYER.parameter],
    run: |cx| {
        Box::pin(list(
            cx,
            PLAYER
                .get(cx)
                .map_or(cx.caller.user(), |person| person.identity.user),
            0,
        ))
    },
};

pub async fn list(cx: &Context<'_>, of: UserId, number: i64) -> Answer {
    let (words, page) = (
        cx.words,
        cx.host.standings().games_of(&cx.caller, of, number).await?,
    );
    let mut lines = vec![say!(words, "games-title", player = markup::mention(of))];
    lines.extend(
        page.rows
            .iter()
            .filter_map(|state| Some(line(cx, state, state.color_of(of)?))),
    );
    lines.push(if page.rows.is_empty() {
        say!(words, "games-none")
    } else {
        say!(words, "games-footer")
    });
    let resume = page
        .rows
        .iter()
        .filter(|state| state.is_live() && state.is_private())
        .map(|state| {
            Button::new(
                Style::Primary,
                say!(words, "button-resume", id = state.id.0),
                &MatchButton::Move(state.reference()),
            )
        });
    Ok(cx.show(
        paged(words, lines, &page, |page| StandingsButton::Games(of, page)).with_buttons(resume),
    ))
}

fn line(cx: &Context, state: &Match, color: Color) -> String {
    let (words, mover) = (cx.words, state.side_to_move());
    let whose_turn = match state.color_of(cx.caller.user()) {
        Some(own) if own == mover => say!(words, "games-your-turn"),
        Some(_) => say!(words, "games-their-turn"),
        None => words.to_move(mover),
    };
    let status = match state.outcome {
        _ if state.is_damaged => say!(words, "games-damaged"),
        None => format!("**{whose_turn}** · {}", whereabouts(cx, state)),
        Some(outcome) => {
            let result = match GameResult::of(color, outcome.winner) {
                _ if outcome.termination == Termination::Aborted => say!(words, "games-aborted"),
                GameResult::Win => say!(words, "games-won"),
                GameResult::Draw => say!(words, "games-drawn"),
                GameResult::Loss => say!(words, "games-lost"),
            };
            format!("{result} · {}", markup::date(state.started_at))
        }
    };
    let opponent = words.bold_name(&state.seats[!color]);
    say!(
        words,
        "games-line",
        id = markup::code(state.id),
        ball = ball(color),
        opponent = opponent,
        status = status
    )
}

/// Where a stranger plays from is not told.
fn whereabouts(cx: &Context, state: &Match) -> String {
    let home = state
        .color_of(cx.caller.user())
        .and_then(|own| state.home(own));
    match home.or_else(|| {
        state
            .showings
            .iter()
            .find(|showing| showing.place().guild == cx.caller.place.guild)
    }) {
        Some(showing) if showing.takes_messages() => markup::channels(&[showing.channel]),
        Some(showing) if showing.presence == Presence::Private => say!(cx.words, "games-private"),
        _ => say!(cx.words, "games-placeless"),
    }
}
