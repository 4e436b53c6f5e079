//! Estimates how tall a message is on a phone that is 390 px wide.

use super::{Message, refusal::list};

/// What such a phone shows at once.
pub(super) const SCREEN: usize = 700;
/// The room for a message, beside the bot's avatar.
const WIDTH: usize = 302;
const HEADER: usize = 38;
const PRIVATE_NOTE: usize = 22;
const LINE: usize = 22;
const CHARACTERS_A_LINE: usize = 38;
const SMALL_CHARACTERS_A_LINE: usize = 48;
const BUTTON_ROW: usize = 40;
const ATTACHED_FILE: usize = 40;

pub(super) fn height(message: &Message) -> usize {
    let note = if message.is_private() {
        PRIVATE_NOTE
    } else {
        0
    };
    let text: usize = message.content.lines().map(wrapped_lines).sum();
    let files: usize = message
        .files
        .iter()
        .map(|file| file_height(&file.bytes))
        .sum();
    let rows: usize = list(&message.components)
        .iter()
        .map(|row| wrapped_rows(list(&row["components"])))
        .sum();
    HEADER + note + LINE * text + files + BUTTON_ROW * rows
}

fn wrapped_lines(line: &str) -> usize {
    let (line, room) = match line.strip_prefix("-# ") {
        Some(small) => (small, SMALL_CHARACTERS_A_LINE),
        None => (line, CHARACTERS_A_LINE),
    };
    lines_needed(line.split(' ').map(shown_length), 1, room)
}

/// Mentions and times are shown as a word or two, and markup not at all.
fn shown_length(word: &str) -> usize {
    let word = word.split("](<").next().unwrap_or(word);
    if word.starts_with(['<']) {
        return 10;
    }
    word.chars()
        .filter(|character| !"*`\\".contains(*character))
        .count()
}

fn wrapped_rows(controls: &[serde_json::Value]) -> usize {
    let widths = controls.iter().map(|control| {
        let label = control["label"].as_str().unwrap_or_default();
        let emoji = if control["emoji"].is_object() { 22 } else { 0 };
        (28 + emoji + 7 * label.chars().count()).clamp(52, WIDTH)
    });
    lines_needed(widths, 8, WIDTH)
}

fn lines_needed(pieces: impl Iterator<Item = usize>, gap: usize, room: usize) -> usize {
    let mut lines = 1;
    let mut used = 0;
    for piece in pieces {
        if used > 0 && used + piece > room {
            lines += 1;
            used = 0;
        }
        lines += piece.saturating_sub(1) / room;
        used += piece % (room + 1) + gap;
    }
    lines
}

fn file_height(bytes: &[u8]) -> usize {
    let number = |high: usize, low: usize| usize::from(bytes[high]) * 256 + usize::from(bytes[low]);
    let (width, height) = match bytes {
        [0x89, b'P', b'N', b'G', ..] if bytes.len() > 24 => (number(18, 19), number(22, 23)),
        [b'G', b'I', b'F', ..] if bytes.len() > 10 => (number(7, 6), number(9, 8)),
        _ => return ATTACHED_FILE,
    };
    height * WIDTH / width.max(WIDTH)
}
