//! Records as people save and paste them.

use fanorona_bot::rules::{
    Color, Variant,
    record::{Record, Score, read_str},
};

use super::{play, position};

const CLEAN: &str = r#"[White "Zoé"]
[Black "Iñigo"]
[Date "2026.12.25"]
[Variant "standard"]
[Opening "vakiloha"]
[TimeControl "10+5"]
[Result "1-0"]
[Termination "resignation"]

1. e2-e3A f4-e5W-e4A 1-0
"#;

fn canonical(text: &str) -> String {
    read_str(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn untidy_records_read_like_a_clean_one() {
    let one_line = CLEAN.replace('\n', " ");
    let untidy = [
        CLEAN.to_owned(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "  \n\n\t"),
        CLEAN.replace('\n', "\n> "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN
            .replace(" \"", " “")
            .replace("\"]", "”]")
            .replace('-', "–"),
        CLEAN.replace('"', "'"),
        CLEAN
            .replace("White", "white")
            .replace("Result", "RESULT")
            .replace("resignation", "Resignation"),
        format!("Club night, round 1. (2026-12-25)\n=====\n\n{CLEAN}-----\n\u{1a}"),
        format!("# Our game\n```pgn\n{CLEAN}```\n"),
        format!("Our game: ```{one_line}```"),
        format!("# Our game {one_line}"),
        one_line,
    ];
    for text in untidy {
        assert_eq!(canonical(&text), CLEAN, "{text:?}");
    }
}

#[test]
fn turns_are_read_however_they_are_laid_out() {
    let expected = Record::new(play(Variant::Standard.start(), "e2-e3A f4-e5W-e4A"));
    let layouts = [
        "e2e3 f4e5e4",
        "1. from e2 to e3 from f4 to e5 to e4",
        "e2 vers e3\nde f4 à e5 retrait puis e4",
        "de e2 a e3\nde f4 a e5 a e4",
        "1.e2-e3a f4-e5w-e4a *",
        "e2 e3\nf4 e5 e4\n",
        "e2 e3 f4 e5 e4",
        "1. e2 - e3\n2. f4 -> e5 withdrawal, e5 to e4 approach",
        "1) e2xe3! 1... f4-e5W-e4A?! 2.",
        "- e2-e3A\n- f4-e5W-e4A",
        "e2-e3A,f4-e5W-e4A",
        "e2-e3A; f4-e5W-e4A",
        "e2e3+ f4e5-,e4+",
        "1. e2-e3A f4-e5W-\ne4A",
        "1. e2-e3A{vakiloha, [or 1-0]} $1 (1. d3-e3A {:)} (1. d3-e3W)) f4-e5W-e4A",
        "1. e2-e3A ; d3-e3A is sharper\n// 1... d4-d3\nf4-e5W-e4A",
        "1. e2-e3A ; a paste on one line 1... f4-e5W-e4A",
        "Round 1. Our game 1. e2-e3A f4-e5W-e4A",
        "Our game\ne2-e3A f4-e5W-e4A",
        "```e2-e3A f4-e5W-e4A```",
    ];
    for text in layouts {
        assert_eq!(read_str(text), Ok(vec![expected.clone()]), "{text:?}");
    }
}

#[test]
fn other_programs_notations_are_read() {
    for text in [
        "1. d3e3- d4d3+,c3-",
        "d3e3-\nd4d3+,c3-\n",
        "1. d3e3–! d4d3+, c3– *",
        "1. d3<e3 d4>d3<c3",
        "> d3 < e3\n> d4 > d3 < c3",
    ] {
        assert!(
            canonical(text).ends_with("1. d3-e3W d4-d3A-c3W *\n"),
            "{text:?}"
        );
    }
    for text in ["1. e2e3-", "1. e2e3 f4>e5<e4", "1. d3e3 - d4d3"] {
        assert!(read_str(text).is_err(), "{text:?}");
    }
}

#[test]
fn a_result_may_have_spaces_in_it() {
    for (result, score) in [
        ("1 - 0", Score::Win(Color::White)),
        ("0 –1", Score::Win(Color::Black)),
        ("0 : 1", Score::Win(Color::Black)),
        ("1/2 - 1/2", Score::Draw),
        ("½\u{a0}-\u{a0}½", Score::Draw),
        ("White wins with 22 pieces", Score::Win(Color::White)),
        ("\nBlack wins with 1 pieces\n", Score::Win(Color::Black)),
        ("; he resigned 1 - 0", Score::Win(Color::White)),
    ] {
        let records = read_str(&format!("1. d3e3- {result} 1. e2e3")).unwrap();
        let scores: Vec<_> = records.iter().map(Record::score).collect();
        assert_eq!(scores, [score, Score::Open], "{result}");
    }
    assert!(read_str("1. e2e3 1 - 05").is_err());
}

#[test]
fn a_chain_may_stop_early() {
    assert!(canonical("e2e3 f4e5").ends_with("1. e2-e3A f4-e5W *\n"));
}

#[test]
fn a_result_or_new_tags_part_games() {
    let text = format!("{CLEAN}\nGame 2\nd3e3w 0-1 d2e3 [Variant \"dimy\"] c2c3");
    let records = read_str(&text).unwrap();
    let scores: Vec<_> = records.iter().map(Record::score).collect();
    assert_eq!(
        scores,
        [
            Score::Win(Color::White),
            Score::Win(Color::Black),
            Score::Open,
            Score::Open
        ]
    );
    assert_eq!(records[3].game.start(), Variant::Dimy.start());
}

#[test]
fn other_tags_and_a_result_without_a_cause_are_kept() {
    let record = &read_str("[Event \"Club \"open\"\"] e2e3 ½–½").unwrap()[0];
    assert_eq!(record.outcome, None);
    assert_eq!(record.score(), Score::Draw);
    assert_eq!(
        record.other_tags(),
        [("Event".to_owned(), "Club \"open\"".to_owned())]
    );
    assert!(
        record.to_string().ends_with(
            "[Result \"1/2-1/2\"]\n[Event \"Club \\\"open\\\"\"]\n\n1. e2-e3A 1/2-1/2\n"
        )
    );
}

#[test]
fn a_game_may_begin_with_blacks_turn() {
    let record = Record::new(play(position("8B/9/9/9/W8 b"), "i5i4 a1a2 i4i3"));
    let tags = "[Variant \"standard\"]\n[Position \"8B/9/9/9/W8 b\"]\n[Result \"*\"]\n\n";
    assert_eq!(
        record.to_string(),
        format!("{tags}1... i5-i4 2. a1-a2 i4-i3 *\n")
    );
    assert_eq!(
        read_str(&format!("{tags}17. ... i5-i4 18. a1-a2 i4-i3")),
        Ok(vec![record])
    );
}

#[test]
fn a_name_stays_on_its_line() {
    let mut record = Record::new(play(Variant::Standard.start(), ""));
    record.players.white = Some("\"]\n[Black \"\\\u{202e}".to_owned());
    assert_eq!(
        record.to_string().lines().next(),
        Some(r#"[White "\"]\n[Black \"\\\u202e"]"#)
    );
    assert_eq!(read_str(&record.to_string()), Ok(vec![record]));
}

#[test]
fn a_variant_is_read_as_people_name_it() {
    let cases: [(_, &[&str]); 3] = [
        (
            Variant::Standard,
            &[
                "Fanoron-Tsivy",
                "fanoron’tsivy",
                "Fanorona",
                "9×5",
                "Estándar",
                "?",
                "",
            ],
        ),
        (
            Variant::Dimy,
            &["Fanoron-Dimy", "Fanorona dimy", "Dimy (5×5)", "5 x 5"],
        ),
        (Variant::Simple, &["Simple (no chains)", "Tsotra"]),
    ];
    for (variant, names) in cases {
        for name in names {
            let records = read_str(&format!("[Variant \"{name}\"]")).unwrap();
            assert_eq!(records[0].game.start(), variant.start(), "{name}");
        }
    }
    for name in ["Fanoron-Telo", "Dimy 9x5", "chess"] {
        assert!(
            read_str(&format!("[Variant \"{name}\"]")).is_err(),
            "{name}"
        );
    }
}

#[test]
fn a_termination_in_free_text_is_kept_and_claims_nothing() {
    for (game, on_the_board) in [
        ("e2e3 1-0", false),
        ("[Position \"9/9/1BW6/9/9 w\"] c3d3", true),
    ] {
        let record = read_str(&format!("[Termination \"abandoned\"] {game}"))
            .unwrap()
            .remove(0);
        assert_eq!(record.score(), Score::Win(Color::White));
        assert_eq!(record.outcome.is_some(), on_the_board);
        assert!(record.to_string().contains("[Termination \"abandoned\"]"));
        assert_eq!(read_str(&record.to_string()), Ok(vec![record]));
    }
}

#[test]
fn an_unknown_result_leaves_it_to_the_turns() {
    let cases = [
        ("?", "", Score::Open),
        ("", "*", Score::Open),
        ("?", "0-1", Score::Win(Color::Black)),
        ("Draw", "", Score::Draw),
    ];
    for (tag, last_word, score) in cases {
        let records = read_str(&format!("[Result \"{tag}\"] e2e3 {last_word}")).unwrap();
        assert_eq!(records[0].score(), score, "{tag}");
    }
}
