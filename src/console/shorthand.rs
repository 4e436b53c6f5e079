//! What text without a slash means, given the buttons that were shown last.

use super::line::{self, Line};
use crate::{
    chat::{Button, ConsoleText, PadKind, command_named},
    rules::Point,
};

/// A button's label, a command's name, or a turn for whatever the pad on the screen belongs to.
pub fn expand(text: &str, buttons: &[Button]) -> Result<Vec<Line>, ConsoleText> {
    let tap = |point: &Point| Line::Tap(point.to_string());
    let first_word = text.split_whitespace().next().unwrap_or_default().to_lowercase();
    if buttons.iter().any(|button| answers_to(button, text)) {
        return Ok(vec![Line::Tap(text.into())]);
    }
    if command_named(&first_word).is_some() || line::CONSOLE_COMMANDS.contains(&first_word.as_str()) {
        return Ok(vec![Line::parse(&format!("/{text}"))?]);
    }
    Ok(match (buttons.iter().find_map(Button::pad_kind), &points(text)[..]) {
        // The next step of a chain, which is no turn by itself.
        (_, &[from, to]) if buttons.iter().any(|button| button.steps(from, to) && button.continues_a_chain()) => {
            vec![tap(&to)]
        }
        (Some(PadKind::Lesson), []) => vec![Line::Tap(text.into())],
        (Some(PadKind::Lesson), points) => {
            // A lesson with a single stone has picked it up already.
            let in_hand = matches!(*points, [from, to, ..] if buttons.iter().any(|button| button.steps(from, to)));
            points.iter().skip(in_hand.into()).map(tap).collect()
        }
        (Some(PadKind::Puzzle), _) => vec![line::command("puzzle", &format!("answer:{text}"))?],
        _ => vec![line::command("move", text)?],
    })
}

/// By its whole label or its first words, in any letter case.
pub fn answers_to(button: &Button, label: &str) -> bool {
    let (wanted, own) = (label.trim_matches(['[', ']']).to_lowercase(), button.label.to_lowercase());
    own.strip_prefix(&wanted).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn points(text: &str) -> Vec<Point> {
    (0..text.len()).filter_map(|start| Point::parse(text.get(start..start + 2)?)).collect()
}
