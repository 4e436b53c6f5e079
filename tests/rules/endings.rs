//! Each way in which a game ends, on the board and in its record.

use fanorona_bot::rules::{
    Color, Game, Outcome, Termination, Variant,
    record::{self, Score},
};

use super::{play, position};

const THERE_AND_BACK: &str = "a1a2 i5i4 a2a1 i4i5 ";

/// The last turn ends the game in this way, and the record says so.
fn assert_ends(game: &Game, winner: Option<Color>, termination: Termination) {
    let outcome = Some(Outcome {
        winner,
        termination,
    });
    assert_eq!(game.outcome(), outcome);

    let written = record::Record::new(game.clone()).to_string();
    assert_eq!(record::read_str(&written).unwrap()[0].outcome, outcome);

    if let Some(&turn) = game.position().turns().first() {
        assert!(
            game.clone().try_play(turn).is_err(),
            "a finished game takes no turn"
        );
    }

    let mut earlier = game.clone();
    earlier.truncate(game.turns().len() - 1);
    assert_eq!(earlier.outcome(), None);
}

/// Adds paikas that allow no capture and repeat no position.
fn wander(game: &mut Game, turns: usize) {
    for _ in 0..turns {
        let now = game.position();
        let harmless = now.turns().into_iter().find(|&turn| {
            let next = now.try_play(turn).unwrap();
            let avoids_the_middle = turn.destination().file().abs_diff(4) >= 2;
            avoids_the_middle && next.capturers().is_empty() && !game.positions().contains(&next)
        });
        game.try_play(harmless.unwrap()).unwrap();
    }
}

#[test]
fn taking_the_last_stone_wins() {
    assert_ends(
        &play(position("9/9/1BW6/9/9 w"), "c3d3"),
        Some(Color::White),
        Termination::AllCaptured,
    );
    assert_ends(
        &play(position("9/9/W1B6/9/9 b"), "c3b3"),
        Some(Color::Black),
        Termination::AllCaptured,
    );
}

#[test]
fn a_side_without_a_turn_loses() {
    assert_ends(
        &play(position("6B1W/9/BB7/BBB6/WBB6 b"), "g5h5"),
        Some(Color::Black),
        Termination::Blocked,
    );
}

#[test]
fn the_third_occurrence_draws() {
    assert_ends(
        &play(position("8B/9/9/9/W8 w"), &THERE_AND_BACK.repeat(2)),
        None,
        Termination::Repetition,
    );
}

#[test]
fn an_occurrence_with_the_other_side_to_move_does_not_count() {
    let game = play(
        position("8B/9/9/9/W8 w"),
        &format!("{THERE_AND_BACK} a1a2 i5i4 a2b2 i4i5 b2a1"),
    );
    assert_eq!(game.position(), position("8B/9/9/9/W8 b"));
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_hundred_turns_without_a_capture_draw() {
    let mut game = Game::new(position("7BB/8B/9/W8/WW7 w"));
    wander(&mut game, 100);
    assert_ends(&game, None, Termination::NoCaptures);
}

#[test]
fn a_capture_starts_the_count_again() {
    let mut game = play(position("7BB/8B/9/W8/WW1B5 w"), "b1c1");
    wander(&mut game, 99);
    assert_eq!(game.quiet_turns(), 99);
    assert_eq!(game.outcome(), None);
    wander(&mut game, 1);
    assert_ends(&game, None, Termination::NoCaptures);
}

#[test]
fn endings_off_the_board_are_recorded() {
    let cases = [
        (
            Termination::Resignation,
            Some(Color::Black),
            "0-1",
            Score::Win(Color::Black),
        ),
        (
            Termination::Timeout,
            Some(Color::White),
            "1-0",
            Score::Win(Color::White),
        ),
        (Termination::Agreement, None, "1/2-1/2", Score::Draw),
        (Termination::Aborted, None, "*", Score::Open),
    ];
    for (termination, winner, result, score) in cases {
        let mut written = record::Record::new(play(Variant::Standard.start(), "e2e3"));
        written.outcome = Some(Outcome {
            winner,
            termination,
        });
        let text = written.to_string();
        let name = termination.name();
        let ending = format!("[Termination \"{name}\"]\n\n1. e2-e3A {result}\n");
        assert!(text.ends_with(&ending), "{text}");
        assert_eq!(written.score(), score);
        assert_eq!(record::read_str(&text), Ok(vec![written]));
    }
}

#[test]
fn a_turn_from_another_position_is_refused() {
    let opening = Variant::Standard.start().parse_turn("e2e3").unwrap();
    let mut game = Game::new(position("9/4B4/9/4W4/9 w"));
    assert!(
        game.try_play(opening).is_err(),
        "it takes a stone on e5, which is not there"
    );
    assert_eq!(game.turns(), []);
}
