//! The charts of advantage and of ratings.

use super::{decoded, named, shows};
use crate::{
    model::Theme,
    render::{AdvantageChart, RatingChart, ink::Ink},
    rules::{ByColor, Color},
};

fn chart(first_to_move: Color, advantage: Vec<f32>, marks: Vec<usize>) -> AdvantageChart {
    AdvantageChart {
        title: "Game".into(),
        sides: ByColor::default(),
        first_to_move,
        advantage,
        marks,
        theme: Theme::Light,
    }
}

fn advantage(advantage: Vec<f32>, marks: Vec<usize>) -> image::RgbImage {
    decoded(&chart(Color::White, advantage, marks).png().unwrap())
}

fn ratings(ratings: Vec<f64>) -> image::RgbImage {
    let chart = RatingChart {
        title: named("Hery"),
        caption: "Rating".into(),
        ratings,
        theme: Theme::Light,
    };
    decoded(&chart.png().unwrap())
}

/// The height of the line in a column.
fn line_at(image: &image::RgbImage, x: u32) -> Option<u32> {
    (0..image.height()).find(|&y| image.get_pixel(x, y).0 == Ink::Path.rgb(Theme::Light))
}

#[test]
fn whites_lead_is_white_and_up_and_blacks_is_black_and_down() {
    let image = advantage(vec![0.9, 0.9, 0.0, -0.9, -0.9], vec![2]);
    assert!(shows(&image, (140, 210), 8, Ink::White));
    assert!(shows(&image, (140, 340), 8, Ink::Board));
    assert!(shows(&image, (720, 340), 8, Ink::Black));
    assert!(shows(&image, (720, 210), 8, Ink::Board));
    assert!(shows(&image, (432, 273), 6, Ink::Taken));
}

#[test]
fn the_axis_has_the_records_numbers() {
    let ticks = |first, positions| {
        chart(first, vec![0.0; positions], Vec::new())
            .ticks()
            .collect::<Vec<_>>()
    };
    assert_eq!(ticks(Color::White, 6), [(0, 1), (2, 2), (4, 3)]);
    assert_eq!(ticks(Color::Black, 6), [(1, 2), (3, 3), (5, 4)]);
    assert_eq!(
        ticks(Color::White, 40),
        [(8, 5), (18, 10), (28, 15), (38, 20)]
    );
}

#[test]
fn a_rising_rating_climbs() {
    let image = ratings(vec![1500.0, 1662.0, 1700.0]);
    assert!(line_at(&image, 200).unwrap() > line_at(&image, 700).unwrap() + 100);
}

#[test]
fn any_numbers_make_a_chart() {
    let long: Vec<_> = (0..5001).map(|index| (index as f32).sin()).collect();
    for values in [
        vec![],
        vec![0.0],
        vec![0.0; 2],
        vec![f32::NAN, f32::INFINITY, -1e30, 1e30],
        long,
    ] {
        let image = advantage(values.clone(), vec![0, 0, 1, usize::MAX]);
        assert_eq!(line_at(&image, 360).is_some(), values.len() > 1);
        let image = ratings(values.iter().map(|&value| value.into()).collect());
        assert_eq!(line_at(&image, 464).is_some(), !values.is_empty());
    }
}
