//! The ways to open an analysis board.

use super::{board, set_up, study::Study};
use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, Opt, Rejection, Response, VARIANT},
            lobby,
            records::{GAME, Subject, read_one},
        },
        controls::{Arrangement, GameRef, Spot},
        effects::Draft,
        words::markup,
    },
    engine::Puzzle,
    model::{Cursor, Exploration, Match, PuzzleId},
    rules::{Color, Game, Position, record::TurnNumber},
};

const POSITION: Opt<String> = Opt::new("position").about("explore-position");
const TURNS: Opt<String> = Opt::new("turns").about("explore-turns");

pub const EXPLORE: Command = Command {
    name: "explore",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[
        POSITION.parameter,
        GAME.about("explore-game").parameter,
        TURNS.parameter,
        VARIANT.parameter,
    ],
    run: |cx| Box::pin(async { Ok(Response::reply(command(cx).await?)) }),
};

async fn command(cx: &Context<'_>) -> Answer<Draft> {
    let is_set_up = POSITION.get(cx).is_some() || VARIANT.get(cx).is_some();
    let Some(number) = GAME.get(cx) else {
        let start = lobby::terms(cx)?.start;
        let game = match TURNS.get(cx) {
            Some(text) if is_set_up => pasted_from(cx, start, &text)?,
            Some(text) => read_one(cx, &text)?.game,
            None => Game::new(start),
        };
        return open(cx, &game, game.turns().len(), None).await;
    };
    if is_set_up {
        return Err(Rejection::Because(say!(
            cx.words,
            "explore-game-or-position"
        )));
    }
    let subject = Subject::numbered(cx, &number).await?;
    let (game, is_live) = (
        &subject.record.game,
        subject.stored.as_ref().is_some_and(Match::is_live),
    );
    check_open(cx, &subject).await?;
    let turns = match TURNS.get(cx) {
        Some(text) => turns_up_to(cx, game, &text)?,
        None if is_live => game.turns().len(),
        None => 0,
    };
    open(cx, game, turns, subject.color_of_asker(cx)).await
}

/// In a new message, as is a puzzle's, so that what was pressed stays.
pub async fn from_game(cx: &Context<'_>, game: GameRef, turns: usize) -> Answer {
    let subject = Subject::find(cx, Some(game)).await?;
    check_open(cx, &subject).await?;
    let game = &subject.record.game;
    Ok(Response::reply(
        open(
            cx,
            game,
            turns.min(game.turns().len()),
            subject.color_of_asker(cx),
        )
        .await?,
    ))
}

/// Its solution is the main line.
pub async fn from_puzzle(cx: &Context<'_>, id: PuzzleId) -> Answer {
    let has_tried = cx.host.explorer().has_tried(&cx.caller, id).await?;
    let puzzle = Puzzle::find(id)
        .filter(|_| has_tried)
        .ok_or_else(|| cx.unknown_button())?;
    let mut game = Game::new(puzzle.position);
    puzzle
        .line
        .turns
        .iter()
        .try_for_each(|&turn| game.try_play(turn))
        .map_err(|_| cx.unknown_button())?;
    cx.host
        .coach()
        .check_open_to_study(&cx.caller, &game, None)
        .await?;
    Ok(Response::reply(
        open(cx, &game, 0, Some(puzzle.position.side_to_move())).await?,
    ))
}

pub async fn from_stones(cx: &Context<'_>, stones: Arrangement) -> Answer {
    let position = set_up::position(stones, cx.words).map_err(Rejection::Because)?;
    Ok(cx.show(open(cx, &Game::new(position), 0, None).await?))
}

async fn check_open(cx: &Context<'_>, subject: &Subject) -> Answer<()> {
    Ok(cx
        .host
        .coach()
        .check_open_to_study(&cx.caller, &subject.record.game, subject.stored.as_ref())
        .await?)
}

/// A new board with `game` as its main line, after this many turns, for someone who played `color`.
async fn open(cx: &Context<'_>, game: &Game, turns: usize, color: Option<Color>) -> Answer<Draft> {
    let (explorer, tree, mut so_far) = (cx.host.explorer(), Exploration::new(game), game.clone());
    so_far.truncate(turns);
    let findings = explorer.examine(&cx.caller, &so_far).await?;
    let board = explorer.keep(&cx.caller, &tree).await?;
    let spot = Spot {
        board,
        cursor: Cursor::on_main_line(turns),
        flipped: cx.audience(color).flipped,
    };
    Ok(board::draft(&Study::new(cx, spot, tree)?, &findings))
}

/// A paste with tags names its own start, which must not contradict the options.
fn pasted_from(cx: &Context, start: Position, text: &str) -> Answer<Game> {
    if !text.contains('[') {
        let text = text.trim().trim_matches('`');
        return Ok(read_one(
            cx,
            &format!(
                "[Variant \"{}\"]\n[Position \"{start}\"]\n\n{text}",
                start.variant()
            ),
        )?
        .game);
    }
    let game = read_one(cx, text)?.game;
    let fits = POSITION
        .get(cx)
        .map_or(game.start().variant() == start.variant(), |_| {
            game.start() == start
        });
    if fits {
        Ok(game)
    } else {
        Err(Rejection::Because(say!(cx.words, "explore-two-starts")))
    }
}

/// How many turns there are up to the one with this number: `4` or `4.` for White's, and `4...` for Black's.
fn turns_up_to(cx: &Context, game: &Game, text: &str) -> Answer<usize> {
    let typed: String = text.replace('…', "...").split_whitespace().collect();
    let number = typed.trim_end_matches('.');
    let wanted = format!(
        "{number}{}",
        if typed.ends_with("..") { "..." } else { "." }
    );
    let numbers: Vec<_> = (0..game.turns().len())
        .map(|index| TurnNumber::of(game, index).to_string())
        .collect();
    match (
        numbers.iter().position(|own| *own == wanted),
        numbers.first().zip(numbers.last()),
    ) {
        (Some(index), _) => Ok(index + 1),
        (None, _) if number == "0" => Ok(0),
        (None, Some((first, last))) => Err(Rejection::Because(say!(
            cx.words,
            "explore-no-such-turn",
            first = markup::code(first),
            last = markup::code(last)
        ))),
        (None, None) => Err(Rejection::Because(say!(cx.words, "analysis-no-turns"))),
    }
}
