//! Works out what a typed line means, given the buttons that were shown last.

use super::typed::{self, CONSOLE_COMMANDS, TypedLine, split_first_word};
use crate::chat::{Button, ConsoleText, PadKind, Words};

const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn interpret(text: &str, buttons: &[Button], words: Words) -> Result<TypedLine, ConsoleText> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    if text.is_empty() {
        return Ok(TypedLine::Blank);
    }
    match text.strip_prefix('/') {
        Some(command) => read_command(command, buttons, words),
        None => read_shorthand(text, buttons, words),
    }
}

/// Reads a command of the console's or of the bot's, without its slash.
fn read_command(text: &str, buttons: &[Button], words: Words) -> Result<TypedLine, ConsoleText> {
    let (name, rest) = split_first_word(text);
    let rest = rest.trim();
    match name.to_lowercase().as_str() {
        "quit" | "exit" => Ok(TypedLine::Quit),
        "help" => Ok(TypedLine::Help),
        "undo" => undo(buttons, words),
        "as" | "press" if rest.is_empty() => Err(ConsoleText::Welcome),
        "as" => Ok(TypedLine::As(rest.into())),
        "press" => Ok(TypedLine::PressLabel(rest.into())),
        name => typed::bot_command(name, rest),
    }
}

/// Text without a slash is a button's label, a command, or a turn for the pad on the screen.
fn read_shorthand(text: &str, buttons: &[Button], words: Words) -> Result<TypedLine, ConsoleText> {
    if let Some(button) = buttons.iter().find(|button| answers_to(button, text)) {
        return Ok(TypedLine::PressId(button.id.clone()));
    }

    let (first_word, _) = split_first_word(text);
    let first_word = first_word.to_lowercase();
    if first_word == "resign" && is_exercise(buttons) {
        return Ok(TypedLine::LeaveExercise);
    }
    if typed::is_command(&first_word) || CONSOLE_COMMANDS.contains(&first_word.as_str()) {
        return read_command(text, buttons, words);
    }
    read_turn(text, buttons)
}

fn read_turn(text: &str, buttons: &[Button]) -> Result<TypedLine, ConsoleText> {
    if let Some(id) = buttons
        .iter()
        .find_map(|button| button.id_for_going_on(text))
    {
        return Ok(TypedLine::PressId(id));
    }

    let pad_key = buttons
        .iter()
        .find_map(|button| Some((button, button.pad_kind()?)));
    match pad_key {
        Some((key, PadKind::Lesson | PadKind::Explore | PadKind::Other)) => {
            let id = key.id_for_turn(text).ok_or(ConsoleText::NotSteps)?;
            Ok(TypedLine::PressId(id))
        }
        Some((_, PadKind::Puzzle)) => typed::command("puzzle", &format!("answer:{text}")),
        Some((_, PadKind::Match)) | None => typed::command("move", text),
    }
}

/// Takes back the last step on the pad, or else asks to take back the last turn of the game.
fn undo(buttons: &[Button], words: Words) -> Result<TypedLine, ConsoleText> {
    let back = ConsoleText::Back.say(words);
    match buttons.iter().find(|button| button.label == back) {
        Some(button) => Ok(TypedLine::PressId(button.id.clone())),
        None if is_exercise(buttons) => Err(ConsoleText::NothingToUndo),
        None => typed::command("takeback", ""),
    }
}

/// Whether `typed` is the button's whole label or its first words, in any letter case. A hyphen
/// does not end a word, so a stone's name does not press a turn that starts with it.
pub fn answers_to(button: &Button, typed: &str) -> bool {
    let wanted = typed.trim_matches(['[', ']']).to_lowercase();
    let label = button.label.to_lowercase();
    let Some(rest) = label.strip_prefix(&wanted) else {
        return false;
    };
    !rest.starts_with(|next: char| next.is_alphanumeric() || next == '-')
}

/// Whether these are the buttons of a lesson, a puzzle or an analysis board.
pub fn is_exercise(buttons: &[Button]) -> bool {
    matches!(
        buttons.iter().find_map(Button::pad_kind),
        Some(PadKind::Lesson | PadKind::Puzzle | PadKind::Explore)
    )
}
