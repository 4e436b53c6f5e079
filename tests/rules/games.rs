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

/// Stones strewn at any density, so that it also gives what no game reaches.
fn strewn() -> impl Strategy<Value = Position> {
    let parts = (
        select(Variant::ALL),
        select(&Color::ALL[..]),
        vec(0..100_u8, 45),
        2..50_u8,
        2..50_u8,
    );
    parts.prop_filter_map(
        "a legal number of stones",
        |(variant, mover, rolls, white, black)| {
            let stones = ByColor::from_fn(|color| {
                let range = if color == Color::White {
                    0..white
                } else {
                    50..50 + black
                };
                let chosen = variant
                    .points()
                    .iter()
                    .zip(&rolls)
                    .filter(|(_, roll)| range.contains(roll));
                chosen.map(|(point, _)| point).collect()
            });
            Position::new(variant, stones, mover).ok()
        },
    )
}

pub fn game() -> impl Strategy<Value = Game> {
    let start = prop_oneof![select(Variant::ALL).prop_map(Variant::start), strewn()];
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
        strewn(),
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
    vec(
        prop_oneof![9 => select(pieces), 1 => any::<char>().prop_map(String::from)],
        0..12,
    )
    .prop_map(|all| all.concat())
}

pub fn record() -> impl Strategy<Value = Record> {
    let name = || {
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
    (
        game(),
        [name(), name(), name(), name()],
        option::of(select(endings)),
    )
        .prop_map(|(game, texts, ending)| {
            let mut record = Record::new(game);
            [
                record.players.white,
                record.players.black,
                record.date,
                record.time_control,
            ] = texts;
            record.outcome = record.outcome.or(ending);
            record
        })
}
