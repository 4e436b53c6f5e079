//! The commands, a feature to a file, and which of them each button goes to.

mod challenge;
mod coach;
mod ending;
mod games;
mod help;
mod leaderboard;
mod learn;
mod moves;
mod offers;
mod privacy;
mod profile;
mod puzzle;
mod replay;
mod settings;
mod start;
mod subject;
mod terms;

pub(super) use moves::is_move;

use super::{
    Button, Command, Style, Words,
    context::{Context, Outcome},
    control::Control,
    pad::Target,
    painter::Draft,
};
use crate::host::{Page, PuzzleRequest};

/// In the order in which `/help` lists them.
pub const COMMANDS: &[Command] = &[
    learn::LEARN,
    challenge::CHALLENGE,
    start::COMPUTER,
    moves::MOVE,
    moves::BOARD,
    offers::DRAW,
    offers::TAKEBACK,
    ending::RESIGN,
    ending::ABORT,
    coach::HINT,
    coach::ANALYZE,
    puzzle::PUZZLE,
    leaderboard::LEADERBOARD,
    profile::PROFILE,
    games::GAMES,
    replay::REPLAY,
    replay::EXPORT,
    settings::SETTINGS,
    settings::SERVER,
    privacy::FORGET_ME,
    help::HELP,
];

pub(super) async fn press(cx: &Context<'_>, control: Control) -> Outcome {
    match control {
        Control::Accept(id) => challenge::accept(cx, id).await,
        Control::Decline(id) => challenge::decline(cx, id).await,
        Control::Rematch(id) => challenge::rematch(cx, id).await,
        Control::Computer(level) => start::against_computer(cx, level, terms::terms(cx)?).await,
        Control::Move(id) => moves::open_pad(cx, id).await,
        Control::Pad(Target::Match(id, version), path) => moves::tap(cx, id, version, &path).await,
        Control::Pad(Target::Lesson(index), path) => learn::tap(cx, index, &path),
        Control::Pad(Target::Puzzle(id), path) => puzzle::tap(cx, id, &path).await,
        Control::Resign(id, version) => ending::confirm_resignation(cx, id, version).await,
        Control::Abort(id) => ending::confirm_abort(cx, id).await,
        Control::Answer { of, offer, accept } => offers::answer(cx, of, offer, accept).await,
        Control::Hint(id) => coach::hint_in(cx, id).await,
        Control::Analyze(game) => coach::analyze(cx, Some(game)).await,
        Control::Leaderboard { global, variant, page } => leaderboard::turn_page(cx, global, variant, page).await,
        Control::Games { of, page } => games::list(cx, of, page).await,
        Control::Replay(game) => replay::replay(cx, Some(game)).await,
        Control::Step(game, turns) => replay::step(cx, game, turns).await,
        Control::Lesson(index) => learn::open(cx, index),
        Control::Puzzle(difficulty) => puzzle::open(cx, PuzzleRequest::Fresh(difficulty)).await,
        Control::Solution(id) => puzzle::give_up(cx, id).await,
        Control::Forget(user) => privacy::confirm(cx, user).await,
        Control::Cancel => Ok(cx.show(Draft::new(say!(cx.words, "cancelled")))),
    }
}

/// Asks before what cannot be undone.
fn confirmation(words: Words, question: String, confirmed: &Control) -> Draft {
    Draft::new(question).with_buttons([
        Button::new(Style::Danger, say!(words, "button-confirm"), confirmed),
        Button::new(Style::Plain, say!(words, "button-cancel"), &Control::Cancel),
    ])
}

/// The lines, with the page's number and buttons if there is more than one page.
fn paged<T>(words: Words, mut lines: Vec<String>, page: &Page<T>, control: impl Fn(i64) -> Control) -> Draft {
    if page.pages == 1 {
        return Draft::from_lines(lines);
    }
    lines.push(say!(words, "page", number = page.number + 1, pages = page.pages));
    Draft::from_lines(lines).with_buttons([
        Button::new(Style::Plain, say!(words, "button-previous"), &control(page.number - 1))
            .enabled_if(page.number > 0),
        Button::new(Style::Plain, say!(words, "button-next"), &control(page.number + 1))
            .enabled_if(page.number + 1 < page.pages),
    ])
}
