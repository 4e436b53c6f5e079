//! The picture of a board, and the marks on it.

use image::RgbImage;

use super::{decoded, named, patch, players, shows};
use crate::{
    model::Theme,
    render::{
        BoardChoice, Footer, Scene,
        canvas::Pixel,
        ink::Ink,
        layout::{BoardLayout, FOOTER_Y, HEADER_Y},
    },
    rules::{ByColor, Color, Point, Position, Variant},
};

fn scene(position: Position) -> Scene {
    Scene::new(
        position,
        players(),
        Footer {
            stone_color: Some(Color::White),
            text: "White to move".into(),
        },
    )
}

fn start() -> Scene {
    scene(Variant::Standard.start())
}

fn picture(scene: &Scene) -> RgbImage {
    decoded(&scene.png().unwrap())
}

fn center(point: Point) -> Pixel {
    BoardLayout {
        variant: Variant::Standard,
        flipped: false,
    }
    .center(point)
}

fn at(name: &str) -> Pixel {
    center(Point::parse(name).unwrap())
}

/// Judges by lightness alone, from a spot that no line or label covers.
fn stone_seen(image: &RgbImage, (x, y): Pixel, theme: Theme) -> Option<Color> {
    let pixel = image.get_pixel(x as u32 - 9, y as u32 + 21).0;
    if pixel == Ink::Board.rgb(theme) {
        return None;
    }
    let lightness = pixel.iter().map(|&channel| u32::from(channel)).sum::<u32>() / 3;
    match lightness {
        190.. => Some(Color::White),
        ..60 => Some(Color::Black),
        _ => panic!("{pixel:?} is neither wood nor a stone"),
    }
}

fn assert_stones_in_place(position: Position, theme: Theme, flipped: bool) {
    let variant = position.variant();
    let unflipped = BoardLayout {
        variant,
        flipped: false,
    };
    let image = picture(&Scene {
        theme,
        flipped,
        ..scene(position)
    });
    for point in variant.points().iter() {
        let opposite = Point::new(variant.files() - 1 - point.file(), 4 - point.rank()).unwrap();
        let place = unflipped.center(if flipped { opposite } else { point });
        assert_eq!(
            stone_seen(&image, place, theme),
            position.stone_at(point),
            "{point} {theme:?} {flipped}"
        );
    }
}

#[test]
fn every_stone_is_in_its_place_in_each_theme_variant_and_orientation() {
    for (variant, text) in [
        (Variant::Standard, "B3BBBBB/B8/1B4WBW/6WWW/3W3WW w"),
        (Variant::Dimy, "B1B2/4B/1W3/W3W/2WW1 b"),
    ] {
        let position = Position::parse(text, variant).unwrap();
        for theme in Theme::ALL {
            assert_stones_in_place(position, theme, false);
            assert_stones_in_place(position, theme, true);
        }
    }
    assert!(
        at("a1").0 < at("i5").0 && at("a1").1 > at("i5").1,
        "a1 is at the bottom left"
    );
}

#[test]
fn diagonals_join_strong_points_only() {
    let image = picture(&scene(
        Position::parse("8B/9/9/9/8W w", Variant::Standard).unwrap(),
    ));
    let north_east_of = |name| (at(name).0 + 22, at(name).1 - 22);
    assert!(shows(&image, north_east_of("a1"), 3, Ink::Line));
    assert!(!shows(&image, north_east_of("b1"), 3, Ink::Line));
}

#[test]
fn a_long_chain_shows_every_step_and_victim_within_the_size_limit() {
    let position = Position::parse(
        "BB1BB1WBB/BBBWB2BB/BW1W4W/W1W1W2WW/1WWWWWWWW b",
        Variant::Standard,
    )
    .unwrap();
    let turn = position
        .turns()
        .into_iter()
        .find(|turn| turn.steps().len() == 13)
        .unwrap();
    let png = Scene {
        path: Some(turn),
        ..scene(position)
    }
    .png()
    .unwrap();
    assert!(png.len() <= 40_000);

    let image = decoded(&png);
    let mut badges = std::collections::HashSet::new();
    for step in turn.steps() {
        assert!(
            shows(&image, center(step.from), 16, Ink::Path),
            "{}",
            step.from
        );
        assert!(
            badges.insert(patch(&image, center(step.to), 10)),
            "each has its own number"
        );
    }
    for point in turn.taken().iter() {
        let (x, y) = center(point);
        assert!(shows(&image, (x + 23, y - 23), 12, Ink::Taken), "{point}");
    }
    assert_eq!(
        stone_seen(&image, center(turn.destination()), Theme::Light),
        Some(Color::Black)
    );
    assert_eq!(
        stone_seen(&image, center(turn.origin()), Theme::Light),
        None
    );
}

#[test]
fn the_counts_are_those_after_the_path() {
    let position = Variant::Standard.start();
    let turn = position.parse_turn("e2-e3A").unwrap();
    let black_count = |scene: &Scene| patch(&picture(scene), (818, HEADER_Y), 20);
    let counted = black_count(&Scene {
        path: Some(turn),
        ..start()
    });
    assert_eq!(
        counted,
        black_count(&scene(position.try_play(turn).unwrap()))
    );
    assert_ne!(counted, black_count(&start()));
}

#[test]
fn only_movable_stones_are_ringed() {
    let movable = Variant::Standard.start().movable();
    let image = picture(&Scene {
        choices: movable.iter().map(BoardChoice::Stone).collect(),
        ..start()
    });
    for point in Variant::Standard.points().iter() {
        let (x, y) = center(point);
        assert_eq!(
            shows(&image, (x, y + 34), 3, Ink::Choice),
            movable.contains(point),
            "{point}"
        );
    }
}

#[test]
fn a_steps_number_stands_on_each_stone_that_it_takes() {
    let position = Variant::Standard.start();
    let step = |text| {
        let turn = position.parse_turn(text).unwrap();
        BoardChoice::Step(turn.steps().next().unwrap())
    };
    let image = picture(&Scene {
        choices: vec![step("d2-e3A"), step("e2-e3A")],
        ..start()
    });
    for point in Variant::Standard.points().iter() {
        let (x, y) = center(point);
        let is_victim = ["f4", "g5", "e4", "e5"].contains(&point.to_string().as_str());
        assert_eq!(
            shows(&image, (x, y + 34), 3, Ink::Taken),
            is_victim,
            "{point}"
        );
    }

    let number = |name| patch(&image, at(name), 12);
    assert_eq!(number("f4"), number("g5"));
    assert_eq!(number("e4"), number("e5"));
    assert_ne!(number("f4"), number("e4"));
    assert_ne!(number("f4"), number("h4"));
}

#[test]
fn the_turn_before_the_last_is_drawn_apart_from_it() {
    let own = Variant::Standard.start().parse_turn("e2-e3A").unwrap();
    let position = Variant::Standard.start().try_play(own).unwrap();
    let last_only = Scene {
        path: position.parse_turn("f4-e5W").ok(),
        ..scene(position)
    };
    let both = picture(&Scene {
        earlier: Some(own),
        ..last_only.clone()
    });
    let between = (at("e2").0, at("e2").1 - 40);
    assert_ne!(
        patch(&both, between, 12),
        patch(&picture(&last_only), between, 12)
    );
    assert!(!shows(&both, between, 12, Ink::Path));
}

#[test]
fn each_clock_stands_in_its_sides_corner() {
    let corners = |white: Option<&str>, black: Option<&str>| {
        let clocks = ByColor {
            white: white.map(Into::into),
            black: black.map(Into::into),
        };
        let image = picture(&Scene { clocks, ..start() });
        [60, 804].map(|x| patch(&image, (x, FOOTER_Y), 20))
    };
    let [left, right] = corners(None, None);
    let [white, unchanged] = corners(Some("9:58"), None);
    assert!(white != left && unchanged == right);
    let [other_white, black] = corners(Some("1:00"), Some("9:58"));
    assert!(other_white != white && black != right);
}

#[test]
fn a_suggestion_moves_no_stone() {
    let suggestion = Variant::Standard.start().parse_turn("e2-e3A").ok();
    let image = picture(&Scene {
        suggestion,
        ..start()
    });
    assert_eq!(
        stone_seen(&image, at("e2"), Theme::Light),
        Some(Color::White)
    );
    assert!(shows(&image, at("e3"), 14, Ink::Choice));
    for victim in ["e4", "e5"] {
        assert_eq!(
            stone_seen(&image, at(victim), Theme::Light),
            Some(Color::Black)
        );
        assert!(shows(&image, at(victim), 14, Ink::Taken));
    }
}

#[test]
fn strong_points_are_marked_on_request() {
    let image = picture(&Scene {
        strong_points: true,
        ..start()
    });
    for point in Variant::Standard.points().iter() {
        assert_eq!(
            shows(&image, center(point), 6, Ink::Path),
            point.is_strong(),
            "{point}"
        );
    }
}

#[test]
fn a_labelled_stone_shows_whether_its_point_is_strong() {
    let position = Position::parse("8B/9/1W2W4/9/9 w", Variant::Standard).unwrap();
    let unmarked = Scene {
        choices: position.movable().iter().map(BoardChoice::Stone).collect(),
        ..scene(position)
    };
    let image = picture(&Scene {
        strong_points: true,
        ..unmarked.clone()
    });
    for (name, is_strong) in [("e3", true), ("b3", false)] {
        assert_eq!(
            shows(&image, (at(name).0, at(name).1 - 31), 8, Ink::Path),
            is_strong,
            "{name}"
        );
        assert_eq!(
            patch(&image, at(name), 12),
            patch(&picture(&unmarked), at(name), 12),
            "the label is whole"
        );
    }
}

#[test]
fn a_mistake_and_the_better_turn_both_show_even_along_one_line() {
    let turn = |text| Variant::Standard.start().parse_turn(text).ok();
    let image = picture(&Scene {
        suggestion: turn("d3-e3A"),
        mistake: turn("d3-e3W"),
        ..start()
    });
    let (x, y) = at("e3");
    assert!(shows(&image, (x - 28, y), 6, Ink::Choice));
    assert!(shows(&image, (x - 28, y + 24), 6, Ink::Path));
    assert!(shows(&image, at("f3"), 14, Ink::Taken));
    assert!(!shows(&image, at("c3"), 14, Ink::Taken));
    let is_tagged = |name| shows(&image, at(name), 14, Ink::Path);
    assert!(is_tagged("c3") && !is_tagged("f3"));
}

#[test]
fn the_ball_has_the_colour_of_its_side() {
    for color in Color::ALL {
        let image = picture(&Scene {
            footer: Footer {
                stone_color: Some(color),
                text: String::new(),
            },
            ..start()
        });
        let [red, ..] = image
            .get_pixel(image.width() / 2 - 6, FOOTER_Y as u32 + 6)
            .0;
        assert_eq!(red > 128, color == Color::White);
        assert!(!shows(
            &image,
            (image.width() as i32 / 2 - 6, FOOTER_Y),
            8,
            Ink::Page
        ));
    }
}

#[test]
fn wild_text_stays_off_the_board_and_the_two_names_apart() {
    let plain = picture(&start());
    let row_bytes = 3 * plain.width() as usize;
    let board = 80 * row_bytes..566 * row_bytes;
    for text in [
        "W".repeat(100_000),
        "a\u{301}\u{302}\u{303}".repeat(500),
        "\u{FDFA}\0\n\u{202E}x".repeat(99),
    ] {
        let footer = Footer {
            stone_color: Some(Color::Black),
            text: text.clone(),
        };
        let image = picture(&Scene {
            players: ByColor::from_fn(|_| named(&text)),
            footer,
            ..start()
        });
        assert!(image.as_raw()[board.clone()] == plain.as_raw()[board.clone()]);
        let gap = patch(&image, (image.width() as i32 / 2, HEADER_Y), 10);
        assert!(
            gap.iter()
                .all(|&pixel| pixel == Ink::Page.rgb(Theme::Light))
        );
    }
}

#[test]
fn a_name_that_the_font_lacks_gives_way_to_the_account_name() {
    let with = |name| {
        Scene {
            players: ByColor::from_fn(|_| named(name)),
            ..start()
        }
        .png()
        .unwrap()
    };
    assert!(with("田中太郎") == with("account"));
    assert!(with("Дмитрий") != with("account"));
}
