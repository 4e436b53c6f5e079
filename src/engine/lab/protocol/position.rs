//! Reads the arguments of `position`.

use anyhow::{Context, bail, ensure};

use crate::rules::{Game, Position, Variant};

/// The game that the arguments of `position` describe.
pub fn read_game(arguments: &[&str], variant: Variant) -> anyhow::Result<Game> {
    let start_length = arguments
        .iter()
        .take_while(|&&word| word != "moves")
        .count();
    let (start, turns) = arguments.split_at(start_length);
    let start = match start {
        ["startpos", ..] => variant.start(),
        ["fen", position @ ..] => Position::parse(&position.join(" "), variant)?,
        _ => bail!(
            "expected `position startpos` or `position fen POSITION`, and then perhaps `moves …`"
        ),
    };

    let mut game = Game::new(start);
    for text in turns.iter().skip(1) {
        ensure!(game.outcome().is_none(), "the game is over before {text:?}");
        let turn = game
            .position()
            .parse_turn(text)
            .with_context(|| format!("cannot play {text:?}"))?;
        game.try_play(turn)?;
    }
    Ok(game)
}
