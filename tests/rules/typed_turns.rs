//! Turns as people type them, and what is suggested for half of one.

use fanorona_bot::rules::{Capture, Point, Position, Reading, StepError, Turn, TurnError, Variant};

use super::position;

fn point(name: &str) -> Point {
    Point::parse(name).unwrap()
}

fn names(turns: &[Turn]) -> Vec<String> {
    turns.iter().map(ToString::to_string).collect()
}

/// The error that the table of examples describes in these words.
fn refusal(cause: &str) -> TurnError {
    match cause.split(';').next().unwrap() {
        "nothing typed" => TurnError::Empty,
        "not a turn" => TurnError::NotATurn,
        "e6 is off the board" => TurnError::NoSuchPoint("e6".into()),
        "j2 is off the board" => TurnError::NoSuchPoint("j2".into()),
        "no stone on e3" => StepError::NoStone(point("e3")).into(),
        "e4 is the opponent's stone" => StepError::OpponentsStone(point("e4")).into(),
        "e2 is occupied" => StepError::Occupied(point("e2")).into(),
        "a stone moves one point" => StepError::NotAdjacent(point("e1"), point("e3")).into(),
        "nothing to take by withdrawal" => {
            StepError::NothingToTake(Capture::Withdrawal, point("e3")).into()
        }
        "b1 is a weak point, no diagonal" => StepError::WeakPoint(point("b1")).into(),
        "a capture is compulsory" => StepError::MustCapture.into(),
        "the same direction twice running" => StepError::SameDirection(point("e3")).into(),
        "f4 was already visited this turn" => StepError::Revisited(point("f4")).into(),
        "only a capture can be continued" => StepError::AfterPaika.into(),
        other => panic!("the table has a new cause: {other}"),
    }
}

#[test]
fn every_example_has_its_outcome() {
    let mut checked = 0;
    for row in super::rows(include_str!("../data/typed-turns.tsv")) {
        let [start, typed, expected, ..] = row[..] else {
            panic!("{row:?} has too few fields");
        };
        match position(start).read(typed) {
            Reading::Play(turn) => assert_eq!(format!("play {turn}"), expected, "{typed:?}"),
            Reading::Continue(chain) => {
                assert_eq!(
                    format!("continue {}", chain.turn().unwrap()),
                    expected,
                    "{typed:?}"
                );
            }
            Reading::Ask(turns) => assert_eq!(
                format!("ask {}", names(&turns).join(" ")),
                expected,
                "{typed:?}"
            ),
            Reading::Refuse(error) => {
                assert_eq!(
                    Some(error),
                    expected.strip_prefix("refuse: ").map(refusal),
                    "{typed:?}"
                );
            }
        }
        checked += 1;
    }
    assert_eq!(checked, 79);
}

#[test]
fn the_other_refusals_name_their_rule() {
    let simple = Position::parse("9/9/1BW2B3/9/9 w", Variant::Simple).unwrap();
    let cases: [(_, _, TurnError); 5] = [
        (
            Variant::Dimy.start(),
            "f2-e3",
            StepError::OffBoard(point("f2")).into(),
        ),
        (simple, "c3-d3-d4", StepError::OneStepOnly.into()),
        (
            position("9/9/1BW2B3/9/9 w"),
            "c3-d3-d4",
            StepError::ChainMustCapture(point("d4")).into(),
        ),
        (
            position("8B/9/9/WW7/WW7 w"),
            "a1",
            TurnError::Blocked(point("a1")),
        ),
        (
            Variant::Standard.start(),
            "a1",
            StepError::MustCapture.into(),
        ),
    ];
    for (position, typed, cause) in cases {
        assert_eq!(position.read(typed), Reading::Refuse(cause), "{typed}");
    }
}

#[test]
fn a_suggestions_remark_is_left_out() {
    let start = Variant::Standard.start();
    assert_eq!(
        start
            .parse_turn("d3-e3W · takes 1 on c3")
            .unwrap()
            .to_string(),
        "d3-e3W"
    );
}

#[test]
fn completions_follow_half_typed_text() {
    let start = Variant::Standard.start();
    assert_eq!(start.completions("").len(), 5);
    assert_eq!(
        names(&start.completions("D")),
        ["d2-e3A", "d3-e3A", "d3-e3W"]
    );
    assert_eq!(names(&start.completions("d3 e")), ["d3-e3A", "d3-e3W"]);
    assert_eq!(names(&start.completions("d3e3w")), ["d3-e3W"]);
    assert_eq!(names(&start.completions("d3<e")), ["d3-e3A", "d3-e3W"]);
    assert_eq!(names(&start.completions("d3<e3")), ["d3-e3W"]);
    assert_eq!(start.completions("a1"), []);
    assert_eq!(start.completions("hello"), []);
}
