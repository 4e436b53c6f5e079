//! What text without a slash means, given the buttons that were shown last.

use super::line::{self, Line};
use crate::chat::{Button, ConsoleText, PadKind, Words};

/// A button's label, a command's name, or a turn for whatever the pad on the screen belongs to.
pub fn expand(text: &str, buttons: &[Button]) -> Result<Line, ConsoleText> {
    let first_word = text
        .split_whitespace()
        .next()
        .unwrap_or_default()
        .to_lowercase();
    if let Some(button) = buttons.iter().find(|button| answers_to(button, text)) {
        return Ok(Line::Key(button.id.clone()));
    }
    if first_word == "resign" && is_exercise(buttons) {
        return Ok(Line::Leave);
    }
    if line::is_command(&first_word) || line::CONSOLE_COMMANDS.contains(&first_word.as_str()) {
        return Line::parse(&format!("/{text}"));
    }
    if let Some(id) = buttons
        .iter()
        .find_map(|button| button.id_for_going_on(text))
    {
        return Ok(Line::Key(id));
    }
    match buttons
        .iter()
        .find_map(|button| Some((button, button.pad_kind()?)))
    {
        Some((key, PadKind::Lesson | PadKind::Explore | PadKind::Other)) => key
            .id_for_turn(text)
            .map(Line::Key)
            .ok_or(ConsoleText::NotSteps),
        Some((_, PadKind::Puzzle)) => line::command("puzzle", &format!("answer:{text}")),
        Some((_, PadKind::Match)) | None => line::command("move", text),
    }
}

/// The last step on the pad, or else the last turn of the game.
pub fn undo(buttons: &[Button], words: Words) -> Result<Line, ConsoleText> {
    let back = ConsoleText::Back.say(words);
    match buttons.iter().find(|button| button.label == back) {
        Some(button) => Ok(Line::Key(button.id.clone())),
        None if is_exercise(buttons) => Err(ConsoleText::NothingToUndo),
        None => line::command("takeback", ""),
    }
}

/// By its whole label or its first words, in any letter case. A stone's name is not the first word of its turn.
pub fn answers_to(button: &Button, label: &str) -> bool {
    let (wanted, own) = (
        label.trim_matches(['[', ']']).to_lowercase(),
        button.label.to_lowercase(),
    );
    own.strip_prefix(&wanted)
        .is_some_and(|rest| !rest.starts_with(|next: char| next.is_alphanumeric() || next == '-'))
}

pub fn is_exercise(buttons: &[Button]) -> bool {
    matches!(
        buttons.iter().find_map(Button::pad_kind),
        Some(PadKind::Lesson | PadKind::Puzzle | PadKind::Explore)
    )
}
