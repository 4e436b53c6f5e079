//! All that the engine can say of one position at short notice.

use std::{
    cmp::Reverse,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    eval::{self, Eval, TABLE_WIN, WIN},
    proof::{GameProof, Proved},
    search::{Engine, Limits, Report, Root, turn_to},
    tables::Verdict,
};
use crate::rules::{Board, Color, Game, Turn};

const CANDIDATES: usize = 3;
/// For each candidate. All of them together are a short job.
const NODES: u64 = 200_000;
/// For each candidate too. It cuts a search short only on a slow or busy machine.
const PATIENCE: Duration = Duration::from_millis(250);
/// For the proof of each candidate, and for those of the position and the ones before it.
const VISITS_A_CANDIDATE: u64 = 8_000;
const VISITS_TO_TRACE: u64 = 50_000;
/// No proof goes on for longer than this from the start of the survey.
const PATIENCE_IN_ALL: Duration = Duration::from_millis(850);
const LONGEST_LINE: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The best first. No two lead to the same position, and there are none once the game is over.
    pub best: Vec<Candidate>,
    /// Every turn whose result the tables know, the best first.
    pub verdicts: Vec<(Turn, Prospect)>,
    pub book: Vec<Turn>,
    pub trace: GameProof,
    /// Whether time ran out, so that another try may see further.
    pub is_hurried: bool,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub turn: Turn,
    /// The first of the turns that are expected to follow.
    pub sequel: Vec<Turn>,
    pub prospect: Prospect,
    /// By the tables or the prover. A search alone leaves turns out, and so proves nothing.
    pub is_proved: bool,
}

/// What a turn is worth to its player. A length counts that turn, and those of both sides until the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Win(Option<usize>),
    Draw,
    Loss(Option<usize>),
    /// An estimate, in percent.
    Chances(u8),
}

impl Prospect {
    fn of(score: Eval) -> Self {
        let length = (score.abs() > TABLE_WIN).then(|| (WIN - score.abs()) as usize);
        match (eval::is_proven(score), score > 0) {
            (true, true) => Self::Win(length),
            (true, false) => Self::Loss(length),
            (false, _) => Self::Chances(
                (50.0 * (1.0 + eval::advantage(score)))
                    .round()
                    .clamp(1.0, 99.0) as u8,
            ),
        }
    }

    /// What `proved` means to `side`. A length is kept if it agrees.
    pub fn settled(self, proved: Proved, side: Color) -> Self {
        let sure = match proved {
            Proved::Draw => return Self::Draw,
            Proved::WinFor(winner) if winner == side => Self::Win(None),
            Proved::WinFor(_) => Self::Loss(None),
        };
        if self.percent() == sure.percent() {
            self
        } else {
            sure
        }
    }

    pub const fn percent(self) -> u8 {
        match self {
            Self::Win(_) => 100,
            Self::Draw => 50,
            Self::Loss(_) => 0,
            Self::Chances(percent) => percent,
        }
    }

    /// Sorts the best first: the quickest of wins, and the slowest of losses.
    pub fn order(self) -> impl Ord {
        let length = match self {
            Self::Win(length) => length.unwrap_or(usize::MAX),
            Self::Loss(length) => usize::MAX - length.unwrap_or(usize::MAX),
            Self::Draw | Self::Chances(_) => 0,
        };
        (Reverse(self.percent()), length)
    }
}

impl Engine {
    pub fn survey_position(&mut self, game: &Game) -> Survey {
        if game.outcome().is_some() {
            return Survey::default();
        }
        let (position, turns) = (game.position(), game.position().turns());
        let mut known: Vec<_> = turns
            .iter()
            .filter_map(|&turn| self.by_the_tables(game, turn))
            .collect();
        known.sort_by_key(|candidate| (candidate.prospect.order(), candidate.turn.steps().len()));
        let verdicts = known
            .iter()
            .map(|candidate| (candidate.turn, candidate.prospect))
            .collect();

        let (mut open, mut in_book) = (Root::latest(game), Root::latest(game));
        in_book.keep_to_the_book();
        let mut book: Vec<Board> = in_book.branches.iter().map(|branch| branch.board).collect();
        book.retain(|_| in_book.branches.len() < open.branches.len());
        let result = |candidate: &Candidate| Board::from(position.play_unchecked(candidate.turn));

        let (began, mut best, mut is_hurried) = (Instant::now(), Vec::new(), false);
        self.reset(NODES * CANDIDATES as u64);
        for place in 1..=CANDIDATES as u32 {
            let is_open = |board| open.branches.iter().any(|branch| branch.board == board);
            let candidate = if known.len() == turns.len() {
                known
                    .iter()
                    .find(|candidate| is_open(result(candidate)))
                    .cloned()
            } else {
                let mut root = open.clone();
                if book.iter().copied().any(is_open) {
                    root.branches.retain(|branch| book.contains(&branch.board));
                }
                let deadline = began + PATIENCE * place;
                let found = self.best_of(game, &root, deadline);
                is_hurried |= Instant::now() >= deadline;
                found.map(|found| {
                    known
                        .iter()
                        .find(|exact| exact.turn == found.turn)
                        .cloned()
                        .unwrap_or(found)
                })
            };
            let Some(candidate) = candidate else { break };
            open.branches
                .retain(|branch| branch.board != result(&candidate));
            best.push(candidate);
        }
        let trace = self.prove_all(game, &mut best, began + PATIENCE_IN_ALL);
        is_hurried |= began.elapsed() >= PATIENCE_IN_ALL;
        rank(&mut best, |candidate| book.contains(&result(candidate)));
        let book = book
            .into_iter()
            .filter_map(|board| turn_to(position, board))
            .collect();
        Survey {
            best,
            verdicts,
            book,
            trace,
            is_hurried,
        }
    }

    /// The position comes first, as its proof does much of the candidates' work.
    fn prove_all(&self, game: &Game, candidates: &mut [Candidate], deadline: Instant) -> GameProof {
        let mut inquiry = self.inquire(Some(deadline));
        let trace = inquiry.trace(game, VISITS_TO_TRACE);
        for candidate in candidates
            .iter_mut()
            .filter(|candidate| !candidate.is_proved)
        {
            let mut after = game.clone();
            if after.try_play(candidate.turn).is_ok()
                && let Some(proved) = inquiry.result(&after, VISITS_A_CANDIDATE)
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
            ..Limits::nodes(NODES)
        };
        let report = self.search(root, &limits)?;
        Candidate::new(&report.line(game, &self.tables), Prospect::of(report.score))
    }

    /// The tables count turns only up to the next capture, so a length comes from playing their line to its end.
    fn by_the_tables(&self, game: &Game, turn: Turn) -> Option<Candidate> {
        let mut after = game.clone();
        after.try_play(turn).ok()?;
        let reply = match after.outcome() {
            Some(outcome) => outcome.winner.map_or(Verdict::Draw, |_| Verdict::Loss(0)),
            None => self
                .tables
                .probe(after.position())?
                .after_quiet_turns(after.quiet_turns()),
        };
        let report = Report {
            best: after.position().into(),
            sequel: Vec::new(),
            score: 0,
            depth: 0,
            nodes: 0,
        };
        // The tables know nothing of repetition, so the line of a win must not end in one.
        let fresh = Game::new(game.position());
        let line = report.line(
            if reply == Verdict::Draw { game } else { &fresh },
            &self.tables,
        );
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
        let (&turn, sequel) = line[..line.len().min(LONGEST_LINE)].split_first()?;
        Some(Self {
            turn,
            sequel: sequel.to_vec(),
            prospect,
            is_proved: false,
        })
    }
}

/// The book comes from far deeper searches, so its turns come first, and no other is estimated above them.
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
