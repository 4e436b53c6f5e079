//! `/games`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, PLAYER},
        controls::{HomeButton, StandingsButton},
        effects::{Button, Style},
        views::{board::open_button, dialogs::paged},
        words::{markup, stone_emoji},
    },
    model::{GameResult, Match, Presence, UserId},
    rules::{Color, Termination},
};

/// This many live games fit one screen, with their buttons.
const PAGE_LENGTH: i64 = 5;

pub const GAMES: Command = Command {
    name: "games",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[PLAYER.parameter],
    run: |cx| Box::pin(command(cx)),
};

async fn command(cx: &Context<'_>) -> Answer {
    let user = match PLAYER.get(cx) {
        Some(person) => person.identity.user,
        None => cx.caller.user(),
    };
    list(cx, user, 0).await
}

/// A page of `user`'s games. The caller's own are an inbox, with a button for each live one.
pub async fn list(cx: &Context<'_>, user: UserId, page_number: i64) -> Answer {
    let is_on_page = cx.caller.surface.is_page();
    if is_on_page && user != cx.caller.user() {
        return Err(cx.unknown_button());
    }
    let words = cx.words;
    let standings = cx.host.standings();
    let page = standings
        .games_of(&cx.caller, user, page_number, PAGE_LENGTH)
        .await?;

    let mut lines = vec![say!(words, "games-title", player = markup::mention(user))];
    let mut open_buttons = Vec::new();
    for state in &page.rows {
        let Some(color) = state.color_of(user) else {
            continue;
        };
        lines.push(game_line(cx, state, color));
        if (state.is_live() || is_on_page) && user == cx.caller.user() {
            open_buttons.push(open_button(state, color, words));
        }
    }
    if page.rows.is_empty() {
        lines.push(say!(words, "games-none"));
    } else if !page.rows.iter().all(Match::is_live) && !is_on_page {
        lines.push(say!(words, "games-footer"));
    }

    let mut last_row = vec![Button::new(
        Style::Plain,
        say!(words, "button-play"),
        &HomeButton::Card,
    )];
    if cx.caller.place.guild.is_some() {
        last_row.push(Button::new(
            Style::Plain,
            say!(words, "button-live-games"),
            &StandingsButton::Live(0),
        ));
    }
    let mut draft = paged(words, lines, &page, |page| {
        StandingsButton::Games(user, page)
    });
    let turning = std::mem::take(&mut draft.rows).concat();
    Ok(cx.show(
        draft
            .with_buttons(open_buttons)
            .with_buttons(turning.into_iter().chain(last_row)),
    ))
}

/// One game, from the side of the listed player, who has `color`.
fn game_line(cx: &Context, state: &Match, color: Color) -> String {
    say!(
        cx.words,
        "games-line",
        id = markup::code(state.id),
        ball = stone_emoji(!color),
        opponent = cx.words.bold_name(&state.seats[!color]),
        status = status(cx, state, color)
    )
}

/// A live game's side to move and channel, or a finished game's result and date.
fn status(cx: &Context, state: &Match, color: Color) -> String {
    let words = cx.words;
    if state.is_damaged {
        return say!(words, "games-damaged");
    }
    let Some(outcome) = state.outcome else {
        if cx.caller.surface.is_page() {
            return whose_turn(cx, state);
        }
        return format!("{} · {}", whose_turn(cx, state), location(cx, state));
    };

    let result = if state.is_void {
        say!(words, "games-void")
    } else if outcome.termination == Termination::Aborted {
        say!(words, "games-aborted")
    } else {
        match GameResult::of(color, outcome.winner) {
            GameResult::Win => say!(words, "games-won"),
            GameResult::Draw => say!(words, "games-drawn"),
            GameResult::Loss => say!(words, "games-lost"),
        }
    };
    format!("{result} · {}", markup::date(state.started_at))
}

fn whose_turn(cx: &Context, state: &Match) -> String {
    let mover = state.side_to_move();
    match state.color_of(cx.caller.user()) {
        Some(own) if own == mover => {
            let deadline = state
                .clock
                .deadline
                .map(markup::countdown)
                .unwrap_or_default();
            format!("**{}** ⏳ {deadline}", say!(cx.words, "games-your-turn"))
        }
        Some(_) => say!(cx.words, "games-their-turn"),
        None => cx.words.to_move(mover),
    }
}

/// Names the caller's own channel for the game, or else one on this server. It never reveals where
/// a stranger plays from.
fn location(cx: &Context, state: &Match) -> String {
    let own_color = state.color_of(cx.caller.user());
    let home = own_color.and_then(|color| state.home(color));
    let mut showings = state.showings.iter();
    let on_this_server = showings.find(|showing| showing.place().guild == cx.caller.place.guild);

    match home.or(on_this_server) {
        Some(showing) if showing.takes_messages() => markup::channels(&[showing.channel]),
        Some(showing) if showing.presence == Presence::Private => say!(cx.words, "games-private"),
        _ => say!(cx.words, "games-placeless"),
    }
}
