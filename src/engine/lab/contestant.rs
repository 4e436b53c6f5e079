//! The players that a match can seat.

use anyhow::Context;
use fastrand::Rng;

use super::program::{Program, TurnLimit};
use crate::{
    engine::{search::Engine, tables::Tables},
    model::{Level, Rung},
    rules::{Game, Turn, Variant},
};

pub enum Contestant {
    Rung(Rung, Engine),
    /// Takes the most stones, and otherwise plays at random.
    Greedy,
    Program(Program),
}

impl Contestant {
    pub fn new(name: &str, variant: Variant, tables: &Tables) -> anyhow::Result<Self> {
        if let Some(number) = name.strip_prefix("level:") {
            let level = number
                .parse()
                .ok()
                .and_then(Level::new)
                .context("levels go from 1 to 6")?;
            Ok(Self::Rung(Rung::of(level), Engine::new(tables.clone())))
        } else if let Some(number) = name.strip_prefix("rung:") {
            let rung = number
                .parse()
                .ok()
                .and_then(Rung::new)
                .with_context(|| format!("rungs go from 1 to {}", Rung::ALL.len()))?;
            Ok(Self::Rung(rung, Engine::new(tables.clone())))
        } else if name == "greedy" {
            Ok(Self::Greedy)
        } else {
            let program =
                Program::start(name, variant).with_context(|| format!("cannot start {name:?}"))?;
            Ok(Self::Program(program))
        }
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        if let Self::Program(program) = self {
            program.new_game()?;
        }
        Ok(())
    }

    pub fn choose(
        &mut self,
        game: &Game,
        limit: TurnLimit,
        random: &mut Rng,
    ) -> anyhow::Result<Turn> {
        let turn = match self {
            Self::Rung(rung, engine) => engine
                .choose(game, *rung, random.u64(..))
                .map(|choice| choice.turn),
            Self::Greedy => {
                let mut turns = game.position().turns();
                random.shuffle(&mut turns);
                turns.into_iter().max_by_key(|turn| turn.taken().len())
            }
            Self::Program(program) => Some(program.choose(game, limit)?),
        };
        turn.context("there is no turn to play")
    }
}
