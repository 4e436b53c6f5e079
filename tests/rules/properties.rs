//! What must hold for every position, game and text, checked on seeded random ones.

use std::collections::BTreeMap;

use fanorona_bot::rules::{Capture, PointSet, Position, Reading, Turn, perft, record};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{games, invariants, plain};

const TURN_PIECES: &str =
    "a1 b2 c3 d2 d3 e2 e3 e4 e5 f4 E3 j9 e 3 - + < > . , A w x to stop · 1. – ｅ３ é İ";
const RECORD_PIECES: &str =
    "[White [Variant [Result \" \"] dimy 1. 2. 1... e2-e3A f4-e5 d3e3 e4 - { } ( ) ; # ``` * 1-0";

/// Writes `d4d3+,c3-`, as Abstract Play does.
fn with_signs(turn: &Turn) -> String {
    let steps: Vec<_> = turn
        .steps()
        .map(|step| match step.capture {
            Some(Capture::Approach) => format!("{}+", step.to),
            Some(Capture::Withdrawal) => format!("{}-", step.to),
            None => step.to.to_string(),
        })
        .collect();
    format!("{}{}", turn.origin(), steps.join(","))
}

/// Writes `d4>d3<c3`, as Eppstein's applet does.
fn with_angles(turn: &Turn) -> String {
    let mut text = turn.origin().to_string();
    for step in turn.steps() {
        text.push(match step.capture {
            Some(Capture::Approach) => '>',
            Some(Capture::Withdrawal) => '<',
            None => '-',
        });
        text += &step.to.to_string();
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn turns_agree_with_a_plain_generator(position in games::position()) {
        let expected = plain::turns(position);
        let turns = position.turns();
        prop_assert_eq!(turns.len(), expected.len());
        prop_assert_eq!(perft(position, 1), expected.len() as u64);

        let mut played = BTreeMap::new();
        for &turn in &turns {
            let after = position.try_play(turn).unwrap();
            played.insert(turn.to_string(), plain::Grid::of(after));
        }
        prop_assert_eq!(played, expected);

        let origins: PointSet = turns.iter().map(Turn::origin).collect();
        prop_assert_eq!(position.movable(), origins);
    }

    #[test]
    fn a_turns_steps_share_out_what_it_takes(position in games::position()) {
        for turn in position.turns() {
            let taken: Vec<_> = turn.steps().flat_map(|step| step.taken.iter()).collect();
            prop_assert_eq!(taken.len(), turn.taken().len());
            prop_assert_eq!(taken.into_iter().collect::<PointSet>(), turn.taken());
        }
    }

    #[test]
    fn positions_survive_their_notation(position in games::position()) {
        prop_assert_eq!(Position::parse(&position.to_string(), position.variant()), Ok(position));
    }

    #[test]
    fn turns_survive_their_notation(position in games::position()) {
        for turn in position.turns() {
            prop_assert_eq!(position.parse_turn(&turn.to_string()), Ok(turn));
            let squeezed = format!("{turn}.").replace('-', "").to_lowercase();
            prop_assert_eq!(position.read(&squeezed), Reading::Play(turn));
        }
    }

    #[test]
    fn records_survive_their_notation(records in prop::collection::vec(games::record(), 1..3)) {
        let text: String = records.iter().map(ToString::to_string).collect();
        prop_assert_eq!(record::read_str(&text.replace('\n', " ")), Ok(records.clone()));
        prop_assert_eq!(record::read_bytes(text.as_bytes()), Ok(records));
    }

    #[test]
    fn spaces_between_steps_never_change_a_game(game in games::game()) {
        let written = record::Record::new(game.clone()).to_string();
        let tags = written.split("\n\n").next().unwrap();
        let turns: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
        let spaced_out = turns.join(" ").replace('-', " ");
        let read = record::read_str(&format!("{tags} {spaced_out}"));
        prop_assert_eq!(read.map(|records| records[0].game.clone()), Ok(game));
    }

    #[test]
    fn other_programs_notations_give_the_same_game(game in games::game()) {
        let written = record::Record::new(game.clone()).to_string();
        let tags = written.split("\n\n").next().unwrap();
        for notation in [with_signs, with_angles] {
            let turns: Vec<_> = game.turns().iter().map(notation).collect();
            let read = record::read_str(&format!("{tags} {}", turns.join(" ")));
            prop_assert_eq!(read.map(|records| records[0].game.clone()), Ok(game.clone()));
        }
    }

    #[test]
    fn every_prefix_of_a_turn_suggests_it(position in games::position(), choice: Index) {
        let turns = position.turns();
        prop_assume!(!turns.is_empty());
        let turn = choice.get(&turns);
        let text = turn.to_string();
        for prefix in (0..=text.len()).map(|length| &text[..length]) {
            let completions = position.completions(prefix);
            prop_assert!(completions.contains(turn), "{prefix:?}");
            prop_assert!(completions.iter().all(|completion| turns.contains(completion)));
            let captures = completions.iter().map(|turn| turn.taken().len());
            prop_assert!(captures.rev().is_sorted());
        }
    }

    #[test]
    fn any_typed_text_is_refused_or_legal(
        position in games::position(),
        text in games::text_of(TURN_PIECES),
    ) {
        invariants::typed_turn(position, &text);
        invariants::typed_turn(position.variant().start(), &text);
    }

    #[test]
    fn any_position_text_is_refused_or_sound(
        position in games::position(),
        at: Index,
        extra in "[WB1-9./ 0é]{0,2}",
    ) {
        let mut text = position.to_string();
        let at = at.index(text.len());
        text.replace_range(at..=at, &extra);
        invariants::position(&text);
    }

    #[test]
    fn any_record_text_is_refused_or_sound(text in games::text_of(RECORD_PIECES), bytes: Vec<u8>) {
        invariants::record(text.as_bytes());
        invariants::record(&bytes);
    }
}
