//! Random positions, games and records.

use fanorona_bot::rules::{
    ByColor, Color, Game, Outcome, Position, Termination, Variant, record::Record,
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};

/// Stones at random and of any density, which also gives positions that no game reaches.
fn scattered_stones() -> impl Strategy<Value = Position> {
    // Each point rolls a number below 100. The lower half may give White a stone, the upper Black.
    let rolls = vec(0..100_u8, 45);
    let percent = || 2..50_u8;
    let parts = (
        select(Variant::ALL),
        select(&Color::ALL[..]),
        rolls,
        percent(),
        percent(),
    );
    parts.prop_filter_map(
        "a legal number of stones",
        |(variant, mover, rolls, white_percent, black_percent)| {
            let stones = ByColor::from_fn(|color| {
                let winning_rolls = match color {
                    Color::White => 0..white_percent,
                    Color::Black => 50..50 + black_percent,
                };
                variant
                    .points()
                    .iter()
                    .zip(&rolls)
                    .filter(|(_, roll)| winning_rolls.contains(roll))
                    .map(|(point, _)| point)
                    .collect()
            });
            Position::new(variant, stones, mover).ok()
        },
    )
}

pub fn game() -> impl Strategy<Value = Game> {
    let usual_start = select(Variant::ALL).prop_map(Variant::start);
    let start = prop_oneof![usual_start, scattered_stones()];
    (start, vec(any::<Index>(), 0..60)).prop_map(|(start, choices)| {
        let mut game = Game::new(start);
        for choice in choices {
            if game.outcome().is_none() {
                game.try_play(*choice.get(&game.position().turns()))
                    .unwrap();
            }
        }
        game
    })
}

pub fn position() -> impl Strategy<Value = Position> {
    prop_oneof![
        scattered_stones(),
        (game(), any::<Index>()).prop_map(|(game, index)| *index.get(game.positions()))
    ]
}

/// Text made of the blank-separated `pieces`, of blanks, and of any other character.
pub fn text_of(pieces: &'static str) -> impl Strategy<Value = String> {
    let pieces: Vec<_> = pieces
        .split(' ')
        .chain([" ", " ", "\n", "\r\n"])
        .map(String::from)
        .collect();
    let piece = prop_oneof![9 => select(pieces), 1 => any::<char>().prop_map(String::from)];
    vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

pub fn record() -> impl Strategy<Value = Record> {
    let value = || {
        option::of(text_of(
            "\" “ ” ’ ] [ \"] [Black \\ \\n \\u0041 { } ; # ``` 1-0 e2-e3 ? \0 \u{202e} Ñ 石",
        ))
    };
    let endings = vec![
        Outcome {
            winner: Some(Color::White),
            termination: Termination::Resignation,
        },
        Outcome {
            winner: Some(Color::Black),
            termination: Termination::Timeout,
        },
        Outcome {
            winner: None,
            termination: Termination::Agreement,
        },
        Outcome {
            winner: None,
            termination: Termination::Aborted,
        },
    ];
    let values = [value(), value(), value(), value()];
    let ending = option::of(select(endings));
    (game(), values, ending).prop_map(|(game, [white, black, date, time_control], ending)| {
        let mut record = Record::new(game);
        record.players = ByColor { white, black };
        record.date = date;
        record.time_control = time_control;
        record.outcome = record.outcome.or(ending);
        record
    })
}
