//! Records that are refused, and what the errors say.

use fanorona_bot::rules::{
    PositionError, TurnError,
    record::{Cause, MAX_BYTES, MAX_GAMES, MAX_TAGS, MAX_TURNS, read_bytes, read_str},
};

fn cause(text: &str) -> Cause {
    match read_str(text) {
        Ok(records) => panic!("{text:?} was read as {records:?}"),
        Err(error) => error.cause,
    }
}

#[test]
fn an_error_names_the_game_the_turn_and_the_cause() {
    let cases = [
        (
            "e2e3 * 1. e2-e3A a5-a4",
            "game 2, turn 2, `a5-a4`: a4 is occupied",
        ),
        (
            "1. d3-e3 f4-e5",
            "game 1, turn 1, `d3-e3`: it could be d3-e3A or d3-e3W",
        ),
        (
            "e2-e6\nf4-e5",
            "game 1, turn 1, `e2-e6`: e6 is off the board",
        ),
        (
            "1. e2-e3A hello f4-e5W",
            "game 1, turn 2, `hello`: that is not a turn",
        ),
        (
            "1. e2-e3A f4-e5W e4-d4",
            "game 1, turn 3, `e4-d4`: there is no stone on e4",
        ),
        (
            "[Position \"9/9/1BW6/9/9 w\"] c3d3 b3b4",
            "game 1, turn 2, `b3b4`: the game was already over",
        ),
        ("", "there is no game here: no tags and no turns"),
    ];
    for (text, message) in cases {
        assert_eq!(read_str(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn nothing_that_may_matter_is_skipped() {
    let cases = [
        ("1. e2-e3A { f4-e5W", Cause::Comment),
        ("1. e2-e3A ( f4-e5W", Cause::Comment),
        ("1. e2-e3A ; line breaks were lost f4-e5W", Cause::Comment),
        ("\n1. e2-e3A ; f4-e5W\n*", Cause::Comment),
        ("1. e2-e3A f4-e5W 3. e3-e4", Cause::TurnNumber),
        ("1. e2-e3A * and then I won", Cause::NoGame),
        ("1. oops\n2. e2-e3A", TurnError::NotATurn.into()),
        ("e2-e\nd2-e3A", TurnError::NotATurn.into()),
        (
            "We began e2-e3A\n[White \"A\"] d2-e3A",
            TurnError::NotATurn.into(),
        ),
        ("Variant: simple\ne2-e3A", Cause::Tag),
        ("8B/9/9/4W4/9 w\ne2-e3", Cause::Tag),
    ];
    for (text, expected) in cases {
        assert_eq!(cause(text), expected, "{text:?}");
    }
}

#[test]
fn bad_tags_are_refused() {
    for text in [
        "[White Ann]",
        "[White \"Ann",
        "[White \"Ann] [Black \"Bo\"]",
        "[White \"A\"] [white \"B\"]",
        "[ \"\"]",
    ] {
        assert_eq!(cause(text), Cause::Tag, "{text}");
    }
    assert!(matches!(cause("[Variant \"telo\"]"), Cause::Variant(_)));
    assert_eq!(
        cause("[Position \"9/9 w\"]"),
        PositionError::RankCount(2).into()
    );
}

#[test]
fn a_result_must_fit() {
    let texts = [
        "[Result \"2-0\"] e2e3",
        "[Result \"1-0\"] e2e3 0-1",
        "[Result \"1-0\"] e2e3 *",
        "[Position \"9/9/1BW6/9/9 w\"] [Termination \"rain\"] c3d3 0-1",
        "[Termination \"all captured\"] e2e3 1-0",
        "[Termination \"resignation\"] e2e3 1/2-1/2",
        "[Termination \"agreement\"] e2e3 1-0",
        "[Termination \"aborted\"] e2e3 1-0",
        "[Position \"9/9/1BW6/9/9 w\"] c3d3 0-1",
        "[Position \"9/9/1BW6/9/9 w\"] [Termination \"timeout\"] c3d3 1-0",
    ];
    for text in texts {
        assert_eq!(cause(text), Cause::Result, "{text}");
    }
}

#[test]
fn the_limits_hold() {
    assert_eq!(
        read_bytes(&vec![b' '; MAX_BYTES + 1]).unwrap_err().cause,
        Cause::TooLarge
    );
    assert_eq!(cause(&" ".repeat(MAX_BYTES + 1)), Cause::TooLarge);
    assert_eq!(cause(&"a1-a2 ".repeat(MAX_TURNS + 1)), Cause::TooLarge);
    assert_eq!(cause(&"[A \"\"]* ".repeat(MAX_GAMES + 1)), Cause::TooLarge);
    assert_eq!(
        read_str(&"[A \"\"]* ".repeat(MAX_GAMES)).unwrap().len(),
        MAX_GAMES
    );
    let tags: Vec<_> = (0..=MAX_TAGS)
        .map(|number| format!("[T{number} \"\"]"))
        .collect();
    assert_eq!(cause(&tags.concat()), Cause::TooLarge);
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_text() {
    let long = "é".repeat(10_000);
    for text in [
        format!("1. {long}"),
        format!("[Variant \"{long}\"]"),
        format!("{{{long}"),
    ] {
        assert!(read_str(&text).unwrap_err().to_string().chars().count() < 300);
    }
}
