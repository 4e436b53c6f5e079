use super::paged;
use crate::{
    chat::{
        Access, Command,
        command::PLAYER,
        context::{Context, Outcome},
        control::Control,
        markup,
        phrases::ball,
    },
    model::{Match, Score, UserId},
    rules::{Color, Termination},
};

pub const GAMES: Command = Command {
    name: "games",
    access: Access::Anywhere,
    parameters: &[PLAYER],
    run: |cx| Box::pin(list(cx, cx.person("player").map_or(cx.caller.user(), |person| person.identity.user), 0)),
};

pub async fn list(cx: &Context<'_>, of: UserId, number: i64) -> Outcome {
    let (words, page) = (cx.words, cx.host.games_of(&cx.caller, of, number).await?);
    let mut lines = vec![say!(words, "games-title", player = markup::mention(of))];
    lines.extend(page.rows.iter().filter_map(|state| Some(line(cx, state, state.color_of(of)?))));
    lines.push(if page.rows.is_empty() { say!(words, "games-none") } else { say!(words, "games-footer") });
    Ok(cx.show(paged(words, lines, &page, |page| Control::Games { of, page })))
}

fn line(cx: &Context, state: &Match, color: Color) -> String {
    let (words, mover) = (cx.words, state.side_to_move());
    let whose_turn = match state.color_of(cx.caller.user()) {
        Some(own) if own == mover => say!(words, "games-your-turn"),
        Some(_) => say!(words, "games-their-turn"),
        None => words.to_move(mover),
    };
    let status = match state.outcome {
        None => format!("**{whose_turn}** · {}", markup::channels(&[state.channel])),
        Some(outcome) => {
            let result = match Score::of(color, outcome.winner) {
                _ if outcome.termination == Termination::Aborted => say!(words, "games-aborted"),
                Score::Win => say!(words, "games-won"),
                Score::Draw => say!(words, "games-drawn"),
                Score::Loss => say!(words, "games-lost"),
            };
            format!("{result} · {}", markup::date(state.started_at))
        }
    };
    let opponent = words.bold_name(&state.seats[!color]);
    say!(words, "games-line", id = markup::code(state.id), ball = ball(color), opponent = opponent, status = status)
}
