//! The coach's one opinion of a turn, on which hints, reviews, puzzles and the analysis board all
//! stand. It depends on nothing but the game so far and the tables.

use super::forecast::Forecast;
use crate::{
    engine::{
        prospect::Prospect,
        search::{Engine, Limits, Report, Root, turn_to},
        tables::Verdict,
    },
    rules::{Board, Game, Turn},
};

const NODES_TO_ASSESS: u64 = 200_000;
const VISITS_TO_PROVE: u64 = 8_000;
/// The best turns are picked by a search of this many nodes each, and then assessed.
const NODES_TO_NOMINATE: [u64; CANDIDATES] = [NODES_TO_ASSESS, 75_000, 75_000];
const CANDIDATES: usize = 3;

/// Turns within this many points of percent are about as good.
pub const AS_GOOD: u8 = 5;

impl Engine {
    /// What `turn` is worth in `game`, and why, if it is legal.
    pub(in crate::engine) fn assess(&mut self, game: &Game, turn: Turn) -> Option<Forecast> {
        if let Some(known) = self.by_the_tables(game, turn) {
            return Some(known);
        }
        let mut after = game.clone();
        after.try_play(turn).ok()?;
        let mut forecast = self.by_search(game, turn)?;
        if let Prospect::Chances(percent) = &mut forecast.prospect
            && let Some(ceiling) = self.ceiling_outside_the_book(game, after.position().into())
        {
            *percent = ceiling.min(*percent);
        }
        if let Some(proved) = self.quick_prover(None).result(&after, VISITS_TO_PROVE) {
            let mover = game.position().side_to_move();
            forecast.prospect = forecast.prospect.settled(proved, mover);
            forecast.is_proved = true;
        }
        Some(forecast)
    }

    /// The best few turns, in order. No two lead to the same position, and there are none once the
    /// game is over.
    pub(in crate::engine) fn best_turns(&mut self, game: &Game) -> Vec<Forecast> {
        if game.outcome().is_some() {
            return Vec::new();
        }
        let mut best: Vec<_> = self
            .nominees(game)
            .into_iter()
            .filter_map(|result| self.assess(game, turn_to(game.position(), result)?))
            .collect();
        for known in self.known_turns(game) {
            if best.iter().all(|other| other.result() != known.result()) {
                best.push(known);
            }
        }
        best.sort_by_key(|forecast| forecast.prospect.order());
        best.truncate(CANDIDATES);
        best
    }

    /// Every turn whose result the tables know, the best first.
    pub(in crate::engine) fn known_turns(&self, game: &Game) -> Vec<Forecast> {
        let turns = game.position().turns().into_iter();
        let mut known: Vec<_> = turns
            .filter_map(|turn| self.by_the_tables(game, turn))
            .collect();
        known.sort_by_key(|known| (known.prospect.order(), known.turns[0].steps().len()));
        known
    }

    /// The positions after the turns that are worth a close look: the book's, then the best of the
    /// rest, and so on.
    fn nominees(&mut self, game: &Game) -> Vec<Board> {
        let mut rest = Root::latest(game);
        let mut nominees = rest.book_results();
        nominees.truncate(CANDIDATES);
        self.reset(NODES_TO_ASSESS);
        for &nodes in &NODES_TO_NOMINATE[nominees.len()..] {
            rest.branches
                .retain(|branch| !nominees.contains(&branch.board));
            nominees.extend(match rest.branches[..] {
                [only] => Some(only.board),
                _ => self
                    .search(&rest, &Limits::nodes(nodes))
                    .map(|report| report.best),
            });
        }
        nominees
    }

    /// If the book has turns for `game` and none leads to `result`, then its deeper searches have
    /// found that no better than they are. They are all about as good, so the first stands for them.
    fn ceiling_outside_the_book(&mut self, game: &Game, result: Board) -> Option<u8> {
        let book = Root::latest(game).book_results();
        if book.contains(&result) {
            return None;
        }
        let first = turn_to(game.position(), *book.first()?)?;
        Some(self.by_search(game, first)?.prospect.percent().max(1))
    }

    /// The book comes from far deeper searches than this one, which therefore begins where the book
    /// and the forced turns end.
    fn by_search(&mut self, game: &Game, turn: Turn) -> Option<Forecast> {
        let mut end = game.clone();
        end.try_play(turn).ok()?;
        while let Some(turn) = evident_turn(&end)
            && end.try_play(turn).is_ok()
        {}
        let mut turns = end.turns()[game.turns().len()..].to_vec();

        let played = turns.len();
        let mut prospect = match end.outcome().map(|outcome| outcome.winner) {
            Some(None) => Prospect::Draw,
            Some(Some(_)) => Prospect::Loss(Some(0)),
            None => {
                self.reset(NODES_TO_ASSESS);
                let report = self.search(&Root::latest(&end), &Limits::nodes(NODES_TO_ASSESS))?;
                turns.extend(report.line(&end, &self.tables));
                Prospect::of(report.score)
            }
        };
        for _ in 0..played {
            prospect = prospect.a_turn_earlier();
        }
        Forecast::new(game, turns, prospect, &self.tables)
    }

    /// The tables count turns only up to the next capture, so a length comes from playing their
    /// line to its end.
    fn by_the_tables(&self, game: &Game, turn: Turn) -> Option<Forecast> {
        let mut after = game.clone();
        after.try_play(turn).ok()?;
        let reply = match after.outcome() {
            Some(outcome) if outcome.winner.is_some() => Verdict::Loss(0),
            Some(_) => Verdict::Draw,
            None => self.tables.probe_game(&after)?,
        };

        // The tables know nothing of repetition, so the line of a win must not end in one.
        let afresh = Game::new(game.position());
        let game = if reply == Verdict::Draw {
            game
        } else {
            &afresh
        };
        let mut turns = Report::unsearched(after.position().into()).line(game, &self.tables);
        *turns.first_mut()? = turn;
        let prospect = match reply {
            Verdict::Loss(_) => Prospect::Win(Some(turns.len())),
            Verdict::Draw => Prospect::Draw,
            Verdict::Win(_) => Prospect::Loss(Some(turns.len())),
        };
        let mut forecast = Forecast::new(game, turns, prospect, &self.tables)?;
        forecast.is_proved = true;
        Some(forecast)
    }
}

/// The book's first turn, or the only one that there is.
fn evident_turn(game: &Game) -> Option<Turn> {
    let root = Root::latest(game);
    let result = match root.branches[..] {
        [only] => only.board,
        _ => *root.book_results().first()?,
    };
    turn_to(game.position(), result)
}
