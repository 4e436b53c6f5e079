//! Surveys a position for the analysis board: its best turns, and what is known of them.

use std::time::{Duration, Instant};

use super::{
    coach::Forecast,
    proof::GameProof,
    prospect::Prospect,
    search::{Engine, Root, turn_to},
};
use crate::rules::{Game, Turn};

/// The prover's limit for the position and those before it, together.
const VISITS_TO_TRACE: u64 = 50_000;
const TIME_TO_TRACE: Duration = Duration::from_millis(250);
const LONGEST_LINE: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// How the side to move stands, unless the game is over. It is what the last turn was said to be
    /// worth, or at the start what the best one is.
    pub standing: Option<Prospect>,
    /// The best turns, in order. No two lead to the same position, and there are none once the game
    /// is over.
    pub best: Vec<Candidate>,
    /// Every turn whose result the tables know, the best first.
    pub verdicts: Vec<(Turn, Prospect)>,
    pub book: Vec<Turn>,
    pub trace: GameProof,
    /// Whether time ran out, so that another try may prove more.
    pub is_hurried: bool,
}

/// One of the best turns of a position.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub turn: Turn,
    /// The first of the turns that are expected to follow.
    pub sequel: Vec<Turn>,
    pub prospect: Prospect,
    /// Whether the tables or the prover settle it.
    pub is_proved: bool,
}

impl Engine {
    pub fn survey_position(&mut self, game: &Game) -> Survey {
        if game.outcome().is_some() {
            return Survey::default();
        }
        let best = self.best_turns(game);
        let mut standing = self.standing(game, &best);

        let deadline = Instant::now() + TIME_TO_TRACE;
        let trace = self
            .quick_prover(Some(deadline))
            .trace(game, VISITS_TO_TRACE);
        if let Some(proved) = trace.result {
            let mover = game.position().side_to_move();
            standing = standing.map(|standing| standing.settled(proved, mover));
        }

        Survey {
            standing,
            best: best.iter().map(Candidate::from).collect(),
            verdicts: self
                .known_turns(game)
                .iter()
                .map(|known| (known.turns[0], known.prospect))
                .collect(),
            book: book_turns(game),
            trace,
            is_hurried: Instant::now() >= deadline,
        }
    }

    /// Only a sure result of the `best` turn overrules what was said of the last one.
    fn standing(&mut self, game: &Game, best: &[Forecast]) -> Option<Prospect> {
        let by_the_best = best.first()?.prospect;
        let (Prospect::Chances(_), Some(&last)) = (by_the_best, game.turns().last()) else {
            return Some(by_the_best);
        };
        let mut earlier = game.clone();
        earlier.truncate(game.turns().len() - 1);
        Some(self.assess(&earlier, last)?.prospect.a_turn_later())
    }
}

impl From<&Forecast> for Candidate {
    fn from(forecast: &Forecast) -> Self {
        let shown = forecast.turns.iter().take(LONGEST_LINE);
        Self {
            turn: forecast.turns[0],
            sequel: shown.skip(1).copied().collect(),
            prospect: forecast.prospect,
            is_proved: forecast.is_proved,
        }
    }
}

/// There are none unless the book narrows the choice.
fn book_turns(game: &Game) -> Vec<Turn> {
    let root = Root::latest(game);
    let results = root.book_results();
    if results.len() == root.branches.len() {
        return Vec::new();
    }
    let turn = |result| turn_to(game.position(), result);
    results.into_iter().filter_map(turn).collect()
}
