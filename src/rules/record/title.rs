//! Tells a title above a game from the game itself.

use super::word::{self, is_blank};
use crate::rules::{Point, typed::TypedTurn};

/// The prose with which `line` begins, unless the game begins there.
pub(super) fn leading_prose(line: &str) -> Option<&str> {
    let before_tags = line.split('[').next().unwrap_or_default();
    let prose = if word::holds_a_turn(before_tags) {
        before_first_number(before_tags)
    } else {
        before_tags
    };
    if prose.is_empty() || word::holds_a_turn(prose) || begins_like_a_game(prose) {
        return None;
    }
    Some(prose)
}

/// Whether `prose` names a variant or a position. To skip it as a title would change the game.
pub(super) fn sets_up_the_board(prose: &str) -> bool {
    let prose = prose.to_ascii_lowercase();
    let names_a_variant = prose.contains("variant")
        && ["dimy", "simple", "vela"]
            .iter()
            .any(|name| prose.contains(name));
    names_a_variant || prose.split(is_blank).any(looks_like_a_position)
}

fn looks_like_a_position(word: &str) -> bool {
    word.split('/').count() == usize::from(Point::RANKS)
        && word.chars().all(|c| "/.123456789WBwb".contains(c))
}

/// The text before turn 1 on its line, or nothing if the turns have no numbers. The title may hold
/// a `1.` of its own, so the last one before any turn counts.
fn before_first_number(line: &str) -> &str {
    let mut prose = "";
    for (start, later) in word::after_blanks(line) {
        if !later.starts_with("1.") {
            continue;
        }
        if word::holds_a_turn(&line[..start]) {
            break;
        }
        prose = &line[..start];
    }
    prose
}

/// Whether `line` may be a mistyped first turn, which must not pass for a title.
fn begins_like_a_game(line: &str) -> bool {
    let first = word::first(line);
    let is_only_word = first == line.trim();
    let begins_with_a_point = first.get(..2).and_then(Point::parse).is_some();
    first.starts_with("1.")
        || (is_only_word && begins_with_a_point)
        || TypedTurn::parse(line).is_ok_and(|turn| turn.path.len() > 1)
}
