//! Measures the steps of the ladder.

use rayon::prelude::*;

use super::{match_score::MatchScore, matches::MatchTerms, program::TurnLimit};
use crate::{
    engine::tables::Tables,
    model::{Level, Rung},
    rules::Variant,
};

/// How many games a rung plays against the one below, by how costly its turns are.
#[derive(Clone, Copy)]
pub struct LadderGames {
    pub usual: u32,
    /// This is for the rungs that play some turns at the top level.
    pub top: u32,
}

/// Each rung but the first, with its score against the one below. The matches share all cores.
pub fn measure_ladder(
    games: LadderGames,
    seed: u64,
    tables: &Tables,
    game_done: impl Fn() + Sync,
) -> anyhow::Result<Vec<(Rung, MatchScore)>> {
    let measure = |pair: &[Rung]| {
        let [lower, upper] = [pair[0], pair[1]].map(|rung| format!("rung:{}", rung.number()));
        let terms = MatchTerms {
            players: [&upper, &lower],
            games: Some(games.of(pair[1])),
            opening_turns: 0,
            // Only a program heeds this.
            limit: TurnLimit::Nodes(0),
            adjudicate: true,
            variant: Variant::Standard,
            seed,
        };
        let score = terms.play(tables, |_, _| {
            game_done();
            Ok(())
        })?;
        Ok((pair[1], score))
    };
    Rung::ALL
        .par_windows(2)
        .with_max_len(1)
        .map(measure)
        .collect()
}

impl LadderGames {
    pub fn in_all(self) -> u32 {
        Rung::ALL[1..].iter().map(|&rung| self.of(rung)).sum()
    }

    fn of(self, rung: Rung) -> u32 {
        let [.., below_the_top, _] = Level::ALL;
        if rung > Rung::of(below_the_top) {
            self.top
        } else {
            self.usual
        }
    }
}
