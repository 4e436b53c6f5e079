//! The ways to open an analysis board.

use super::{
    board, set_up,
    study::{Study, examine},
};
use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, Opt, Rejection, Response, VARIANT},
            lobby,
            records::{GAME, Subject, left_out, read_one},
        },
        controls::{Arrangement, ExplorerSpot, GameRef},
        effects::Draft,
        words::markup,
    },
    engine::Puzzle,
    model::{Cursor, Exploration, Match, PuzzleId},
    rules::{
        Color, Game, Position,
        record::{TitledRecord, TurnNumber},
    },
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
    run: |cx| Box::pin(command(cx)),
};

async fn command(cx: &Context<'_>) -> Answer {
    let draft = match GAME.get(cx) {
        Some(number) => open_numbered_game(cx, &number).await?,
        None => open_typed_game(cx).await?,
    };
    Ok(Response::reply(draft))
}

fn options_give_start(cx: &Context) -> bool {
    POSITION.get(cx).is_some() || VARIANT.get(cx).is_some()
}

/// Opens a board at the end of the game that `position`, `variant` and `turns` describe.
async fn open_typed_game(cx: &Context<'_>) -> Answer<Draft> {
    let start = lobby::terms(cx)?.start;
    let Some(text) = TURNS.get(cx) else {
        return open(cx, &Game::new(start), 0, None, false).await;
    };
    let pasted = if options_give_start(cx) {
        read_game_from(cx, start, &text)?
    } else {
        read_one(cx, &text)?
    };
    let game = &pasted.record.game;
    let mut draft = open(cx, game, game.turns().len(), None, false).await?;
    if let Some(warning) = left_out(&pasted.title, cx.words) {
        draft.text = format!("{warning}\n{}", draft.text);
    }
    Ok(draft)
}

/// Opens a board on a stored game. Here the `turns` option says at which turn.
async fn open_numbered_game(cx: &Context<'_>, number: &str) -> Answer<Draft> {
    if options_give_start(cx) {
        let cause = say!(cx.words, "explore-game-or-position");
        return Err(Rejection::Because(cause));
    }
    let subject = Subject::numbered(cx, number).await?;

    let game = &subject.record.game;
    let is_live = subject.stored.as_ref().is_some_and(Match::is_live);
    let turns = match TURNS.get(cx) {
        Some(text) => turns_up_to(cx, game, &text)?,
        None if is_live => game.turns().len(),
        None => 0,
    };
    open_subject(cx, &subject, turns).await
}

/// A slow game between people that is still being played gets a silent board.
async fn open_subject(cx: &Context<'_>, subject: &Subject, turns: usize) -> Answer<Draft> {
    let stored = subject.stored.as_ref();
    let is_silent = stored.is_some_and(|state| {
        state.is_live() && state.clock.is_slow() && state.computer().is_none()
    });
    if !is_silent {
        subject.check_open_to_study(cx).await?;
    }
    open(
        cx,
        &subject.record.game,
        turns,
        subject.color_of_caller(cx),
        is_silent,
    )
    .await
}

/// Opens a board in a new message, so that the pressed one stays.
pub async fn from_game(cx: &Context<'_>, game: GameRef, turns: usize) -> Answer {
    let subject = Subject::find(cx, Some(game)).await?;
    let turns = turns.min(subject.record.game.turns().len());
    Ok(Response::reply(open_subject(cx, &subject, turns).await?))
}

/// Opens a board whose main line is a puzzle's solution, for someone who has tried that puzzle.
pub async fn from_puzzle(cx: &Context<'_>, id: PuzzleId) -> Answer {
    if !cx.host.explorer().has_tried(&cx.caller, id).await? {
        return Err(cx.unknown_button());
    }
    let puzzle = Puzzle::find(id).ok_or_else(|| cx.unknown_button())?;

    let mut game = Game::new(puzzle.position);
    for &turn in &puzzle.line.turns {
        game.try_play(turn).map_err(|_| cx.unknown_button())?;
    }
    let coach = cx.host.coach();
    coach.check_open_to_study(&cx.caller, &game, None).await?;

    let solver = puzzle.position.side_to_move();
    let draft = open(cx, &game, 0, Some(solver), false).await?;
    Ok(Response::reply(draft))
}

pub async fn from_stones(cx: &Context<'_>, stones: Arrangement) -> Answer {
    let position = set_up::position(stones, cx.words).map_err(Rejection::Because)?;
    let draft = open(cx, &Game::new(position), 0, None, false).await?;
    Ok(cx.show(draft))
}

/// Stores a new board with `game` as its main line, and shows it after this many turns to someone
/// who played `color`.
async fn open(
    cx: &Context<'_>,
    game: &Game,
    turns: usize,
    color: Option<Color>,
    is_silent: bool,
) -> Answer<Draft> {
    let explorer = cx.host.explorer();
    let mut so_far = game.clone();
    so_far.truncate(turns);
    let report = examine(cx, &so_far, is_silent).await?;

    let tree = Exploration::new(game);
    let board = explorer.keep(&cx.caller, &tree).await?;
    let spot = ExplorerSpot {
        board,
        cursor: Cursor::on_main_line(turns),
        flipped: cx.audience(color).flipped,
        is_silent,
    };
    let study = Study::new(cx, spot, tree)?;
    Ok(board::draft(&study, &report))
}

/// Reads turns that are played from `start`. A paste with tags names its own start, which must not
/// contradict the options.
fn read_game_from(cx: &Context, start: Position, text: &str) -> Answer<TitledRecord> {
    let has_tags = text.contains('[');
    if !has_tags {
        let variant = start.variant();
        let turns = text.trim().trim_matches('`');
        let record = format!("[Variant \"{variant}\"]\n[Position \"{start}\"]\n\n{turns}");
        return read_one(cx, &record);
    }

    let pasted = read_one(cx, text)?;
    let game = &pasted.record.game;
    let fits_options = if POSITION.get(cx).is_some() {
        game.start() == start
    } else {
        game.start().variant() == start.variant()
    };
    if !fits_options {
        return Err(Rejection::Because(say!(cx.words, "explore-two-starts")));
    }
    Ok(pasted)
}

/// Counts the turns up to the one with this number: `4` or `4.` is White's, and `4...` is Black's.
fn turns_up_to(cx: &Context, game: &Game, text: &str) -> Answer<usize> {
    let typed: String = text.replace('…', "...").split_whitespace().collect();
    let number = typed.trim_end_matches('.');
    let dots = if typed.ends_with("..") { "..." } else { "." };
    let wanted = format!("{number}{dots}");

    let numbers: Vec<_> = (0..game.turns().len())
        .map(|index| TurnNumber::of(game, index).to_string())
        .collect();
    if let Some(index) = numbers.iter().position(|own| *own == wanted) {
        return Ok(index + 1);
    }
    if number == "0" {
        return Ok(0);
    }

    let cause = match numbers.first().zip(numbers.last()) {
        Some((first, last)) => say!(
            cx.words,
            "explore-no-such-turn",
            first = markup::code(first),
            last = markup::code(last)
        ),
        None => say!(cx.words, "analysis-no-turns"),
    };
    Err(Rejection::Because(cause))
}
