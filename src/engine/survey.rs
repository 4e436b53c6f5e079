//! Surveys a position for the analysis board: its best turns and what is known of them, in under a
//! second.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    proof::GameProof,
    prospect::Prospect,
    search::{Engine, Limits, Report, Root, turn_to},
    tables::Verdict,
};
use crate::rules::{Board, Game, Position, Turn};

const CANDIDATES: usize = 3;
/// All the candidates together must stay within the nodes of a short job.
const NODES_A_CANDIDATE: u64 = 200_000;
/// This cuts a search short only on a slow or busy machine.
const TIME_A_CANDIDATE: Duration = Duration::from_millis(250);
/// The prover's limit for each candidate.
const VISITS_A_CANDIDATE: u64 = 8_000;
/// The prover's limit for the position and those before it, together.
const VISITS_TO_TRACE: u64 = 50_000;
/// No proof goes on for longer than this from the start of the survey.
const TIME_IN_ALL: Duration = Duration::from_millis(850);
const LONGEST_LINE: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The best turns, in order. No two lead to the same position, and there are none once the game
    /// is over.
    pub best: Vec<Candidate>,
    /// Every turn whose result the tables know, the best first.
    pub verdicts: Vec<(Turn, Prospect)>,
    pub book: Vec<Turn>,
    pub trace: GameProof,
    /// Whether time ran out, so that another try may see further.
    pub is_hurried: bool,
}

/// One of the best turns of a position.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub turn: Turn,
    /// The first of the turns that are expected to follow.
    pub sequel: Vec<Turn>,
    pub prospect: Prospect,
    /// Whether the tables or the prover settle it. A search leaves turns out, and so proves
    /// nothing.
    pub is_proved: bool,
}

impl Engine {
    pub fn survey_position(&mut self, game: &Game) -> Survey {
        if game.outcome().is_some() {
            return Survey::default();
        }
        let position = game.position();
        let known = self.known_turns(game);
        let book = book_results(game);

        let began = Instant::now();
        let (mut best, ran_out_of_time) = self.best_turns(game, &known, &book, began);
        let trace = self.prove_all(game, &mut best, began + TIME_IN_ALL);
        let is_hurried = ran_out_of_time || began.elapsed() >= TIME_IN_ALL;
        rank(&mut best, |candidate| {
            book.contains(&candidate.result(position))
        });

        Survey {
            best,
            verdicts: known
                .iter()
                .map(|candidate| (candidate.turn, candidate.prospect))
                .collect(),
            book: book
                .iter()
                .filter_map(|&board| turn_to(position, board))
                .collect(),
            trace,
            is_hurried,
        }
    }

    /// Every turn whose result the tables know, the best first.
    fn known_turns(&self, game: &Game) -> Vec<Candidate> {
        let turns = game.position().turns().into_iter();
        let mut known: Vec<_> = turns
            .filter_map(|turn| self.by_the_tables(game, turn))
            .collect();
        known.sort_by_key(|candidate| (candidate.prospect.order(), candidate.turn.steps().len()));
        known
    }

    /// Finds the best turn, then the best of the rest, and so on, taking those of the `book` first.
    /// It also says whether a search ran out of time.
    fn best_turns(
        &mut self,
        game: &Game,
        known: &[Candidate],
        book: &[Board],
        began: Instant,
    ) -> (Vec<Candidate>, bool) {
        let position = game.position();
        let all_are_known = known.len() == position.turns().len();
        let mut open = Root::latest(game);
        let mut best = Vec::new();
        let mut ran_out_of_time = false;

        self.reset(NODES_A_CANDIDATE * CANDIDATES as u64);
        for place in 1..=CANDIDATES as u32 {
            let is_open = |board| open.branches.iter().any(|branch| branch.board == board);
            let found = if all_are_known {
                known
                    .iter()
                    .find(|exact| is_open(exact.result(position)))
                    .cloned()
            } else {
                let mut root = open.clone();
                if book.iter().copied().any(is_open) {
                    root.branches.retain(|branch| book.contains(&branch.board));
                }
                let deadline = began + TIME_A_CANDIDATE * place;
                let searched = self.best_of(game, &root, deadline);
                ran_out_of_time |= Instant::now() >= deadline;
                searched
            };
            let Some(found) = found else { break };

            let exact = known.iter().find(|exact| exact.turn == found.turn);
            let candidate = exact.cloned().unwrap_or(found);
            let result = candidate.result(position);
            open.branches.retain(|branch| branch.board != result);
            best.push(candidate);
        }
        (best, ran_out_of_time)
    }

    /// Proves what it can of `game` and of `candidates`. The game comes first, as its proof does
    /// much of the candidates' work.
    fn prove_all(&self, game: &Game, candidates: &mut [Candidate], deadline: Instant) -> GameProof {
        let mut prover = self.quick_prover(Some(deadline));
        let trace = prover.trace(game, VISITS_TO_TRACE);
        for candidate in candidates
            .iter_mut()
            .filter(|candidate| !candidate.is_proved)
        {
            let mut after = game.clone();
            if after.try_play(candidate.turn).is_ok()
                && let Some(proved) = prover.result(&after, VISITS_A_CANDIDATE)
            {
                candidate.prospect = candidate
                    .prospect
                    .settled(proved, game.position().side_to_move());
                candidate.is_proved = true;
            }
        }
        trace
    }

    fn best_of(&mut self, game: &Game, root: &Root, deadline: Instant) -> Option<Candidate> {
        let limits = Limits {
            stop: Some(Arc::new(move || Instant::now() >= deadline)),
            ..Limits::nodes(NODES_A_CANDIDATE)
        };
        let report = self.search(root, &limits)?;
        Candidate::new(&report.line(game, &self.tables), Prospect::of(report.score))
    }

    /// The tables count turns only up to the next capture, so a length comes from playing their
    /// line to its end.
    fn by_the_tables(&self, game: &Game, turn: Turn) -> Option<Candidate> {
        let mut after = game.clone();
        after.try_play(turn).ok()?;
        let reply = match after.outcome() {
            Some(outcome) if outcome.winner.is_some() => Verdict::Loss(0),
            Some(_) => Verdict::Draw,
            None => self.tables.probe_game(&after)?,
        };

        let report = Report::unsearched(after.position().into());
        let line = if reply == Verdict::Draw {
            report.line(game, &self.tables)
        } else {
            // The tables know nothing of repetition, so the line of a win must not end in one.
            report.line(&Game::new(game.position()), &self.tables)
        };
        let prospect = match reply {
            Verdict::Loss(_) => Prospect::Win(Some(line.len())),
            Verdict::Draw => Prospect::Draw,
            Verdict::Win(_) => Prospect::Loss(Some(line.len())),
        };
        Some(Candidate {
            turn,
            is_proved: true,
            ..Candidate::new(&line, prospect)?
        })
    }
}

impl Candidate {
    fn new(line: &[Turn], prospect: Prospect) -> Option<Self> {
        let shown = &line[..line.len().min(LONGEST_LINE)];
        let (&turn, sequel) = shown.split_first()?;
        Some(Self {
            turn,
            sequel: sequel.to_vec(),
            prospect,
            is_proved: false,
        })
    }

    /// The position after this turn is played in `position`.
    fn result(&self, position: Position) -> Board {
        position.play_unchecked(self.turn).into()
    }
}

/// The positions that the book's turns lead to. There are none unless the book narrows the choice.
fn book_results(game: &Game) -> Vec<Board> {
    let mut root = Root::latest(game);
    let choices = root.branches.len();
    root.keep_to_the_book();
    if root.branches.len() == choices {
        return Vec::new();
    }
    root.branches.iter().map(|branch| branch.board).collect()
}

/// The book comes from far deeper searches, so its turns come first, and no other is estimated
/// above them.
fn rank(best: &mut [Candidate], is_in_book: impl Fn(&Candidate) -> bool) {
    best.sort_by_key(|candidate| (!is_in_book(candidate), candidate.prospect.order()));
    let mut ceiling = u8::MAX;
    for candidate in best {
        if let Prospect::Chances(percent) = &mut candidate.prospect {
            ceiling = ceiling.min(*percent);
            *percent = ceiling;
        }
    }
}
