//! The notation of positions, as people paste it.

use fanorona_bot::rules::{Position, PositionError, Variant};

#[test]
fn dots_lower_case_and_counters_are_read() {
    let loose = Position::parse(" `bbbbb/BBBBB/bw.bw/wwwww/WWWWW W 0 1` ", Variant::Dimy);
    assert_eq!(loose, Ok(Variant::Dimy.start()));
}

#[test]
fn a_position_is_read_as_it_is_pasted() {
    // The ranks go in place of the `@`.
    let cases: [(_, &[&str]); 2] = [
        (
            "w",
            &[
                "[Position \"@ w\"]",
                "[fen “@ w 0 1”]",
                "```\n@ w\n```",
                "@ white",
                "@, White to move.",
                "@\u{a0}blancs",
            ],
        ),
        ("b", &["Position: @ b", "« @ Noirs »", "@ (black)", "@ ｂ"]),
    ];
    for (side, pastes) in cases {
        let expected = format!("9/9/9/9/W7B {side}");
        for paste in pastes {
            for ranks in ["9/9/9/9/W7B", "9 / 9 / 9 / 9 / W…….B"] {
                let position = super::position(&paste.replace('@', ranks));
                assert_eq!(position.to_string(), expected, "{paste}");
            }
        }
    }
}

#[test]
fn a_bad_position_names_its_fault() {
    let cases = [
        ("", PositionError::RankCount(1)),
        ("9/9/9/W7B w", PositionError::RankCount(4)),
        (
            "9/9/9/W8B/9 w",
            PositionError::RankWidth {
                rank: 2,
                found: 10,
                expected: 9,
            },
        ),
        ("9/9/9/9/W7X w", PositionError::Character('X')),
        ("9/9/9/9/W7B", PositionError::SideToMove),
        ("9/9/9/9/W7B w e2", PositionError::SideToMove),
        ("9/9/9/9/W7B white black", PositionError::SideToMove),
        (
            "B8/9/WWWWW4/WWWWWWWWW/WWWWWWWWW w",
            PositionError::TooManyStones(22),
        ),
        ("9/9/9/9/9 w", PositionError::Empty),
    ];
    for (text, fault) in cases {
        assert_eq!(
            Position::parse(text, Variant::Standard),
            Err(fault),
            "{text}"
        );
    }
}
