//! Checks that tapping reaches exactly the legal turns, within Discord's limits.

use std::collections::HashSet;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{Pad, PadStage, TurnProgress};
use crate::{
    chat::{
        Button, Style, Words,
        controls::{Control, MatchButton, Path, on_pad},
        effects::{Content, Draft},
        views::{Audience, Manner},
    },
    model::{Language, MatchId, Stamp, Stamped, Theme, Version},
    render::BoardChoice,
    rules::{ByColor, Chain, Color, Point, PointSet, Position, Turn, Variant},
};

const BUSIEST: &str = "BB1BB1WBB/BBBWB2BB/BW1W4W/W1W1W2WW/1WWWWWWWW b";

fn pad(position: Position, language: Language, flipped: bool) -> Pad {
    let audience = Audience {
        words: Words::new(language),
        theme: Theme::Light,
        flipped,
        text_board: flipped,
        manner: Manner::Tapping,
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

/// A key is green exactly if it plays the turn. With a text board, the text names what each green key
/// takes.
fn check_green_keys(pad: &Pad, draft: &Draft) {
    for row in &draft.rows {
        for button in row.iter().filter(|button| button.enabled) {
            let Some(MatchButton::Tap(.., path)) = MatchButton::parse(&button.id) else {
                continue;
            };
            let progress = TurnProgress::along(pad.position, &path).unwrap();
            let plays = matches!(progress, TurnProgress::Whole(_));
            assert_eq!(button.style == Style::Success, plays, "{button:?}");

            if pad.audience.text_board
                && let TurnProgress::Whole(turn) = progress
            {
                let text = &draft.text;
                for point in turn.taken().iter() {
                    assert!(text.contains(&point.to_string()), "{turn} in {text}");
                }
            }
        }
    }
}

/// Each of the picture's numbers is on points of its own, and on the key that makes that choice.
fn check_numbers(pad: &Pad, draft: &Draft) {
    let Content::Board(scene) = &draft.file.as_ref().unwrap().content else {
        panic!("the pad has no board");
    };
    let mut marked = PointSet::EMPTY;
    for ((&choice, key), number) in scene.choices.iter().zip(draft.rows.concat()).zip(1..) {
        assert!((marked & choice.marked_points()).is_empty(), "{scene:?}");
        marked = marked | choice.marked_points();

        let (_, path) = on_pad(&key.id).unwrap();
        match choice {
            BoardChoice::Stone(point) => {
                // Picking a stone up may make its only step, but never plays a turn.
                let steps = Chain::new(pad.position, point)
                    .unwrap()
                    .next_steps()
                    .count();
                assert_eq!(path.origin, Some(point));
                assert!(path.steps.is_empty() || (steps, path.steps.len()) == (1, 1));
                let progress = TurnProgress::along(pad.position, &path);
                assert!(matches!(progress, Ok(TurnProgress::Asking(_))));
            }
            BoardChoice::Step(step) => {
                assert!(path.steps.contains(&(step.direction, step.capture)));
            }
        }
        if !pad.audience.text_board && !key.label.contains(':') {
            assert_eq!(key.label, format!("{number}"));
            assert!(!draft.text.contains('`') && draft.text.lines().count() == 1);
        }
    }
}

fn check_discords_limits(draft: &Draft) {
    assert!(draft.text.chars().count() <= 2000);
    assert!(draft.rows.len() <= 5);

    let mut ids = HashSet::new();
    for row in &draft.rows {
        assert!((1..=5).contains(&row.len()));
        for button in row {
            assert!(button.id.len() <= 100, "{button:?}");
            assert!(button.label.chars().count() <= 80, "{button:?}");
            assert!(ids.insert(&button.id), "{button:?} stands twice");
        }
    }
}

/// Checks the stage's message, and returns the label and path of each of the pad's live buttons.
fn taps(pad: &Pad, stage: &PadStage) -> Vec<(String, Path)> {
    let draft = pad.draft(stage);
    check_discords_limits(&draft);
    check_green_keys(pad, &draft);
    check_numbers(pad, &draft);

    let mut taps = Vec::new();
    for button in draft.rows.concat() {
        if !button.enabled || pad.extra_buttons.contains(&button) {
            continue;
        }
        assert!(button.id.starts_with(&pad.id), "{button:?}");
        let Some(MatchButton::Tap(.., path)) = MatchButton::parse(&button.id) else {
            panic!("{button:?} is no tap");
        };
        taps.push((button.label, path));
    }
    taps
}

/// Taps every button of every screen, Back included, and returns the turns that get played.
fn reachable(pad: &Pad) -> HashSet<Turn> {
    let mut turns = HashSet::new();
    let mut tapped = HashSet::new();
    let mut screens = vec![PadStage::Start];
    while let Some(stage) = screens.pop() {
        for (_, path) in taps(pad, &stage) {
            if !tapped.insert(path.to_string()) {
                continue;
            }
            match TurnProgress::along(pad.position, &path).unwrap() {
                TurnProgress::Asking(next) => screens.push(next),
                TurnProgress::Whole(turn) => {
                    turns.insert(turn);
                }
            }
        }
    }
    turns
}

fn labels(pad: &Pad, stage: &PadStage) -> Vec<String> {
    taps(pad, stage)
        .into_iter()
        .map(|(label, _)| label)
        .collect()
}

fn standard(position: &str) -> Pad {
    let position = Position::parse(position, Variant::Standard).unwrap();
    pad(position, Language::English, false)
}

fn any_position() -> impl Strategy<Value = Position> {
    let parts = (prop::sample::select(Variant::ALL), 3..12_u8, any::<u64>());
    parts.prop_filter_map("it must have a turn", |(variant, sparseness, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut stones = ByColor::<PointSet>::default();
        for point in variant.points().iter() {
            // A number past the two colours leaves the point empty.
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
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn reaches_exactly_the_legal_turns(
        position in any_position(),
        flipped: bool,
        extras in 0..=2_usize,
    ) {
        let mut pad = pad(position, Language::English, flipped);
        pad.extra_buttons = (0..extras).map(extra_button).collect();
        prop_assert_eq!(reachable(&pad), position.turns().into_iter().collect());
    }
}

fn extra_button(number: usize) -> Button {
    Button {
        id: format!("extra:{number}"),
        ..Button::new(Style::Plain, "Extra", &MatchButton::Cancel)
    }
}

#[test]
fn reaches_all_171_turns_in_every_language() {
    let position = Position::parse(BUSIEST, Variant::Standard).unwrap();
    for language in Language::ALL {
        assert_eq!(reachable(&pad(position, language, false)).len(), 171);
    }
}

/// The stage that tapping the key with this label leads to.
fn after(pad: &Pad, stage: &PadStage, label: &str) -> PadStage {
    let mut taps = taps(pad, stage).into_iter();
    let (_, path) = taps.find(|(found, _)| found == label).unwrap();
    match TurnProgress::along(pad.position, &path).unwrap() {
        TurnProgress::Asking(next) => next,
        TurnProgress::Whole(turn) => panic!("{label} plays {turn}"),
    }
}

#[test]
fn a_forced_turn_takes_one_tap_and_has_no_way_back() {
    assert_eq!(
        labels(&standard("9/9/1BW2B3/9/9 w"), &PadStage::Start),
        ["1"]
    );
}

#[test]
fn a_chain_is_made_step_by_step_and_back_undoes_one_tap() {
    let pad = standard("9/9/2BW5/9/4B4 w");
    let stepped = after(&pad, &PadStage::Start, "1");
    assert_eq!(labels(&pad, &stepped), ["1", "End turn", "Back"]);
    assert_eq!(after(&pad, &stepped, "Back"), PadStage::Start);
}

#[test]
fn a_stone_is_chosen_first_only_where_steps_are_many_or_share_a_mark() {
    for (position, offers_steps) in [
        (Variant::Standard.start().to_string().as_str(), true),
        ("8B/9/4W4/9/9 w", true),
        ("8B/9/9/9/W7W w", true),
        ("8B/9/9/1W3W3/9 w", false),
        ("8B/9/9/9/W1W6 w", false),
        ("9/9/2W1B1W2/9/9 w", false),
    ] {
        let draft = standard(position).draft(&PadStage::Start);
        assert_eq!(draft.rows[0][0].emoji.is_some(), offers_steps, "{position}");
    }
}

#[test]
fn a_stone_in_hand_can_be_put_back() {
    let pad = pad(Variant::Standard.start(), Language::English, false);
    let picked_up = Path::new(Point::parse("d3").unwrap(), []);
    let Ok(TurnProgress::Asking(stage)) = TurnProgress::along(pad.position, &picked_up) else {
        panic!("picking up d3 leads to no question");
    };
    let buttons = taps(&pad, &stage);
    assert_eq!(buttons.len(), 3, "two ways to capture, and back");
    assert_eq!(buttons[2], ("Back".into(), Path::default()));
}

#[test]
fn a_flipped_pad_points_as_the_picture_does() {
    let position = Position::parse("9/9/1WB2W3/9/9 b", Variant::Standard).unwrap();
    let draft = pad(position, Language::English, true).draft(&PadStage::Start);
    let key = &draft.rows[0][0];
    assert_eq!(key.label, "c3-d3W · takes 1");
    assert_eq!(key.emoji, Some("⬅️"));
}

#[test]
fn answering_a_typed_question_keeps_the_later_steps() {
    let pad = standard(BUSIEST);
    let mut questions = 0;
    for turn in pad.position.turns() {
        let typed = turn.to_string().replace(['A', 'W'], "");
        let progress = TurnProgress::typed(pad.position, &typed);
        let Ok(TurnProgress::Asking(stage @ PadStage::Capture(..))) = progress else {
            continue;
        };
        let whole = Path::new(turn.origin(), turn.steps());
        // An answer plays the turn, or stops at a later step whose way of capturing is open.
        let leads_there = |path: &Path| match path.steps.split_last() {
            Some(((_, None), earlier)) if whole.steps.starts_with(earlier) => true,
            _ => *path == whole,
        };
        assert!(
            taps(&pad, &stage).iter().any(|(_, path)| leads_there(path)),
            "{turn}"
        );
        questions += 1;
    }
    assert!(questions > 0);
}
