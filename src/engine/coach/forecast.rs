//! From all that a search foresees to the few turns that make its point.

use super::line::{Line, Payoff, gains};
use crate::{
    engine::{
        eval::{self, Eval},
        search::{Engine, Limits, Report, Root},
        tables::{Tables, Verdict},
    },
    rules::{Board, Color, Game, Position, Turn},
};

const MOST_TURNS: usize = 6;
/// How much is shown of a line that gains no stones.
const TURNS_WITHOUT_A_GAIN: usize = 4;

/// A turn, all that is expected to follow, and what it is worth.
#[derive(Clone)]
pub struct Forecast {
    start: Position,
    /// At least one.
    pub turns: Vec<Turn>,
    /// For the side to move.
    pub score: Eval,
    /// Who has won after the last turn.
    winner: Option<Color>,
    /// Whether the game is known to be drawn after the last turn.
    is_drawn: bool,
}

/// The first turns of a forecast, as one side sees them.
struct Excerpt {
    turns: usize,
    /// None if the turns end amid an exchange.
    gain: Option<i32>,
    /// The result, if it is proven.
    result: Option<Payoff>,
}

impl Engine {
    /// Searches those of the turns in `game` whose results are `wanted`, unless there are none.
    pub(in crate::engine) fn forecast(
        &mut self,
        game: &Game,
        nodes: u64,
        wanted: impl Fn(Board) -> bool,
    ) -> Option<Forecast> {
        let mut root = Root::latest(game);
        root.branches.retain(|branch| wanted(branch.board));
        let report = self.search(&root, &Limits::nodes(nodes))?;
        Forecast::new(game, &report, &self.tables)
    }
}

impl Forecast {
    /// None if `game` is over.
    pub fn new(game: &Game, report: &Report, tables: &Tables) -> Option<Self> {
        let (turns, mut end) = (report.line(game, tables), game.clone());
        turns.iter().try_for_each(|&turn| end.try_play(turn)).ok()?;
        let verdict = tables
            .probe(end.position())
            .map(|verdict| verdict.after_quiet_turns(end.quiet_turns()));
        let winner = end.outcome().and_then(|outcome| outcome.winner);
        let is_drawn =
            winner.is_none() && (end.outcome().is_some() || verdict == Some(Verdict::Draw));
        (!turns.is_empty()).then(|| Self {
            start: game.position(),
            turns,
            score: report.score,
            winner,
            is_drawn,
        })
    }

    /// The position after the first turn.
    pub fn result(&self) -> Board {
        self.start.play_unchecked(self.turns[0]).into()
    }

    /// Names the first turn by `turn`, another path to the same position.
    pub fn by_way_of(mut self, turn: Turn) -> Self {
        self.turns[0] = turn;
        self
    }

    /// The line that shows what the first turn achieves, compared with `alternative`.
    pub fn recommendation(&self, alternative: Option<&Self>) -> Line {
        let side = self.start.side_to_move();
        self.line(side, 1, alternative.map(|other| other.excerpt(!side, 2)))
    }

    /// The line that shows what the opponent makes of the first turn, compared with `better`.
    pub fn refutation(&self, better: &Self) -> Line {
        let side = self.start.side_to_move();
        self.line(!side, 2, Some(better.excerpt(side, 1)))
    }

    /// The line from the start of `game`, which has led to this forecast's position and has the same side to move.
    pub fn recommendation_after(&self, game: &Game) -> Line {
        let whole = Self {
            start: game.start(),
            turns: [game.turns(), &self.turns].concat(),
            ..*self
        };
        whole.line(self.start.side_to_move(), game.turns().len() + 1, None)
    }

    /// `avoided` is what the other side would get from the alternative.
    fn line(&self, side: Color, least_turns: usize, avoided: Option<Excerpt>) -> Line {
        let Excerpt {
            turns,
            gain,
            result,
        } = self.excerpt(side, least_turns);
        let (their_gain, their_result) =
            avoided.map_or((None, None), |avoided| (avoided.gain, avoided.result));
        let payoff = result.unwrap_or(match (gain, their_gain) {
            (Some(gain @ 1..), _) if their_gain.is_none_or(|theirs| gain + theirs > 0) => {
                Payoff::WinsStones(gain as u8)
            }
            _ if matches!(their_result, Some(Payoff::WinsGame | Payoff::ForcesWin)) => {
                Payoff::AvoidsDefeat
            }
            (Some(gain), Some(theirs)) if gain + theirs > 0 => {
                Payoff::SavesStones((gain + theirs) as u8)
            }
            _ => Payoff::Improves,
        });
        Line {
            start: self.start,
            turns: self.turns[..turns].to_vec(),
            side,
            payoff,
        }
    }

    fn excerpt(&self, side: Color, least: usize) -> Excerpt {
        let (all, gains) = (self.turns.len(), gains(self.start, &self.turns, side));
        let (least, most) = (least.min(all), MOST_TURNS.max(least + 3).min(all));
        let whole = |result| Excerpt {
            turns: all,
            gain: Some(gains[all]),
            result: Some(result),
        };
        if self.winner == Some(side) && all <= most + 1 {
            return whole(Payoff::WinsGame);
        }
        if self.is_drawn && self.score == 0 && all <= most {
            return whole(Payoff::HoldsDraw);
        }

        let score = if side == self.start.side_to_move() {
            self.score
        } else {
            -self.score
        };
        let result = eval::is_proven(score).then_some(if score > 0 {
            Payoff::ForcesWin
        } else {
            Payoff::DelaysDefeat
        });
        // A gain counts if it is not taken back at once, and is still there at the end. Failing that, some of it is.
        let mut ends: Vec<_> = (least..=most).collect();
        ends.retain(|&turns| {
            gains[turns..]
                .iter()
                .take(3)
                .all(|&later| later >= gains[turns])
        });
        let any_lasts = ends.iter().any(|&turns| gains[turns] <= gains[all]);
        ends.retain(|&turns| {
            if any_lasts {
                gains[turns] <= gains[all]
            } else {
                gains[all] > 0
            }
        });
        let gain = ends.iter().map(|&turns| gains[turns]).max();
        ends.retain(|&turns| Some(gains[turns]) == gain);
        let enough = match (gain, result) {
            (Some(1..), None) => least,
            (Some(1..), Some(_)) => 3,
            _ => TURNS_WITHOUT_A_GAIN,
        };
        let turns = ends.iter().find(|&&turns| turns >= enough).or(ends.last());
        Excerpt {
            turns: turns.copied().unwrap_or(most),
            gain,
            result,
        }
    }
}
