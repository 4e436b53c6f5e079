use std::collections::HashSet;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Pad, Progress, Stage};
use crate::{
    chat::{
        Button, Style, Words,
        controls::{Control, MatchButton, Path},
        views::Audience,
    },
    model::{Language, MatchId, Stamp, Stamped, Theme, Version},
    rules::{ByColor, Color, Point, PointSet, Position, Turn, Variant},
};

const BUSIEST: &str = "BB1BB1WBB/BBBWB2BB/BW1W4W/W1W1W2WW/1WWWWWWWW b";

fn pad(position: Position, language: Language, flipped: bool) -> Pad {
    let audience = Audience {
        words: Words::new(language),
        theme: Theme::Light,
        flipped,
        text_board: flipped,
    };
    let game = Stamped {
        id: MatchId(i64::MAX),
        stamp: Stamp(1_000_000_000),
    };
    Pad::new(
        |path| MatchButton::Tap(game, Version(9_999_999_999_999), path),
        position,
        audience,
    )
}

/// A key plays the turn just if it is green. Then the text names what it takes, and a row holds three at most.
fn check_against_slips(pad: &Pad, rows: &[Vec<Button>], text: &str) {
    for row in rows {
        assert!(
            row.iter()
                .filter(|button| button.style == Style::Success)
                .count()
                <= 3
        );
        for button in row.iter().filter(|button| button.enabled) {
            let Some(MatchButton::Tap(.., path)) = MatchButton::parse(&button.id) else {
                continue;
            };
            let progress = Progress::along(pad.position, &path).unwrap();
            assert_eq!(
                button.style == Style::Success,
                matches!(progress, Progress::Whole(_)),
                "{button:?}"
            );
            if let Progress::Whole(turn) = progress {
                assert!(
                    turn.taken()
                        .iter()
                        .all(|point| text.contains(&point.to_string())),
                    "{turn} in {text}"
                );
            }
        }
    }
}

/// The label and path of each live button, after checking the message against Discord's limits.
fn taps(pad: &Pad, stage: Stage) -> Vec<(String, Path)> {
    let draft = pad.draft(stage);
    let buttons = draft.rows.concat();
    assert!(draft.text.chars().count() <= 2000);
    assert!(draft.rows.len() <= 5 && draft.rows.iter().all(|row| (1..=5).contains(&row.len())));
    assert!(
        buttons
            .iter()
            .all(|button| button.id.len() <= 100 && button.label.chars().count() <= 80)
    );
    assert_eq!(
        buttons
            .iter()
            .map(|button| &button.id)
            .collect::<HashSet<_>>()
            .len(),
        buttons.len()
    );
    check_against_slips(pad, &draft.rows, &draft.text);
    let tap = |button: Button| match MatchButton::parse(&button.id) {
        Some(MatchButton::Tap(.., path)) if button.id.starts_with(&pad.id) => (button.label, path),
        other => panic!("{other:?}"),
    };
    buttons
        .into_iter()
        .filter(|button| button.enabled && !pad.extra_buttons.contains(button))
        .map(tap)
        .collect()
}

/// Taps every button of every screen, Back included.
fn reachable(pad: &Pad) -> HashSet<Turn> {
    let (mut turns, mut tapped, mut screens) = (HashSet::new(), HashSet::new(), vec![Stage::Stone]);
    while let Some(stage) = screens.pop() {
        for (_, path) in taps(pad, stage)
            .into_iter()
            .filter(|(_, path)| tapped.insert(path.to_string()))
        {
            match Progress::along(pad.position, &path).unwrap() {
                Progress::Asking(next) => screens.push(next),
                Progress::Whole(turn) => drop(turns.insert(turn)),
            }
        }
    }
    turns
}

fn labels(pad: &Pad, stage: Stage) -> Vec<String> {
    taps(pad, stage)
        .into_iter()
        .map(|(label, _)| label)
        .collect()
}

fn standard(position: &str) -> Pad {
    pad(
        Position::parse(position, Variant::Standard).unwrap(),
        Language::English,
        false,
    )
}

fn any_position() -> impl Strategy<Value = Position> {
    let parts = (prop::sample::select(Variant::ALL), 3..12_u8, any::<u64>());
    parts.prop_filter_map("it must have a turn", |(variant, sparseness, seed)| {
        let (mut random, mut stones) = (
            fastrand::Rng::with_seed(seed),
            ByColor::<PointSet>::default(),
        );
        for point in variant.points().iter() {
            if let Some(&color) = Color::ALL.get(usize::from(random.u8(..sparseness))) {
                stones[color] = stones[color] | point.into();
            }
        }
        Position::new(variant, stones, Color::White)
            .ok()
            .filter(|position| !position.movable().is_empty())
    })
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn reaches_exactly_the_legal_turns(position in any_position(), flipped: bool, extras in 0..=2_usize) {
        let extra = |number| Button { id: format!("extra:{number}"), ..Button::new(Style::Plain, "Extra", &MatchButton::Cancel) };
        let pad = Pad { extra_buttons: (0..extras).map(extra).collect(), ..pad(position, Language::English, flipped) };
        prop_assert_eq!(reachable(&pad), position.turns().into_iter().collect());
    }
}

#[test]
fn reaches_all_171_turns_in_every_language() {
    let position = Position::parse(BUSIEST, Variant::Standard).unwrap();
    for language in Language::ALL {
        assert_eq!(reachable(&pad(position, language, false)).len(), 171);
    }
}

#[test]
fn a_forced_turn_takes_one_tap_and_has_no_way_back() {
    assert_eq!(
        labels(&standard("9/9/1BW2B3/9/9 w"), Stage::Stone),
        ["c3-d3W · takes 1"]
    );
}

#[test]
fn a_chain_can_stop_after_each_step() {
    assert_eq!(
        labels(&standard("9/9/2BW5/9/4B4 w"), Stage::Stone),
        ["d3-e3W · takes 1", "d3-e3W-e2A · takes 2"]
    );
}

#[test]
fn a_stone_in_hand_can_be_put_back() {
    let pad = pad(Variant::Standard.start(), Language::English, false);
    let Ok(Progress::Asking(stage)) =
        Progress::along(pad.position, &Path::new(Point::parse("d3").unwrap(), []))
    else {
        panic!()
    };
    let buttons = taps(&pad, stage);
    assert_eq!(buttons.len(), 3, "approach, withdrawal and back");
    assert_eq!(buttons[2], ("Back".into(), Path::default()));
}

#[test]
fn a_flipped_pad_points_as_the_picture_does() {
    let position = Position::parse("9/9/1WB2W3/9/9 b", Variant::Standard).unwrap();
    let rows = pad(position, Language::English, true)
        .draft(Stage::Stone)
        .rows;
    assert_eq!(
        (rows[0][0].label.as_str(), rows[0][0].emoji),
        ("c3-d3W · takes 1", Some("⬅️"))
    );
}

#[test]
fn answering_a_typed_question_keeps_the_later_steps() {
    let pad = standard(BUSIEST);
    let mut questions = 0;
    for turn in pad.position.turns() {
        let Ok(Progress::Asking(stage @ Stage::Capture(..))) =
            Progress::typed(pad.position, &turn.to_string().replace(['A', 'W'], ""))
        else {
            continue;
        };
        let whole = Path::new(turn.origin(), turn.steps());
        let leads_there = |path: &Path| {
            *path == whole
                || path
                    .steps
                    .split_last()
                    .is_some_and(|(open, rest)| open.1.is_none() && whole.steps.starts_with(rest))
        };
        assert!(
            taps(&pad, stage).iter().any(|(_, path)| leads_there(path)),
            "{turn}"
        );
        questions += 1;
    }
    assert!(questions > 0);
}
