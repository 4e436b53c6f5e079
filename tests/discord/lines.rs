//! Assertions about the lines of play that hints, analyses and puzzles give.

use fanorona_bot::rules::{Color, Game, Position, Turn};

use super::reading::list_points;
use crate::standin::Message;

/// Returns the line that the animation's alt text gives. It must be legal from `start`, begin with
/// the turns in `first`, be what the animation plays, and agree with any line in the message.
#[track_caller]
pub fn checked_line(message: &Message, start: Position, first: &[Turn]) -> Vec<Turn> {
    let content = &message.content;
    let Some(animation) = message.gif() else {
        panic!("no animation comes with {content:?}")
    };
    let alt = animation.alt.as_deref().unwrap();
    let line = first_line(alt, start);
    assert!(
        !line.is_empty() && line.starts_with(first),
        "{first:?} in {alt:?}"
    );
    let written = first_line(content, start);
    assert!(written.is_empty() || written == line, "{content:?}");

    let decoder = gif::Decoder::new(&animation.bytes[..]).unwrap();
    let frames = decoder.into_iter().map(Result::unwrap).count();
    let steps: usize = line.iter().map(|turn| turn.steps().len()).sum();
    assert_eq!(frames, 1 + steps);
    line
}

/// Reads numbered turns until a number comes again, which is where a second line begins.
#[track_caller]
fn first_line(content: &str, start: Position) -> Vec<Turn> {
    let words: Vec<_> = content.split_whitespace().collect();
    let mut game = Game::new(start);
    let mut numbers = Vec::new();
    for (&number, &notation) in words.iter().zip(&words[1..]) {
        if !is_turn_number(number) || notation.trim_start_matches('`').get(2..3) != Some("-") {
            continue;
        }
        if numbers.contains(&number) {
            break;
        }
        numbers.push(number);

        let position = game.position();
        let is_blacks = position.side_to_move() == Color::Black;
        assert_eq!(number.ends_with("..."), is_blacks, "{content:?}");
        let turn = position.parse_turn(notation.trim_matches('`')).unwrap();
        game.try_play(turn).unwrap();
    }
    game.turns().to_vec()
}

/// Whether `word` is like `3.` or `3...`.
fn is_turn_number(word: &str) -> bool {
    word.ends_with('.') && word.trim_end_matches('.').parse::<u32>().is_ok()
}

/// Asserts that `message` names each turn, followed by the points of the stones that it takes.
#[track_caller]
pub fn assert_names_captures(message: &Message, turns: &[Turn]) {
    for turn in turns {
        let taken = list_points(turn.taken());
        let is_told = |row: &str| {
            row.split_once(&format!("`{turn}`"))
                .is_some_and(|(_, rest)| rest.contains(&taken))
        };
        assert!(
            message.content.lines().any(is_told),
            "{turn} takes {taken} in {:?}",
            message.content
        );
    }
}
