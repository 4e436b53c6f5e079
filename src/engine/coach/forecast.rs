//! Cuts all that a search foresees down to the few turns that make its point.

use std::ops::RangeInclusive;

use super::line::{Line, Payoff, gains};
use crate::{
    engine::{
        prospect::Prospect,
        tables::{Tables, Verdict},
    },
    rules::{Board, Color, Game, Position, Turn},
};

const MOST_TURNS: usize = 6;
/// A line that has a set beginning may run this far past it, even beyond [`MOST_TURNS`].
const TURNS_PAST_THE_LEAST: usize = 3;
/// A gain that is gone again within this many turns was only part of an exchange.
const TURNS_OF_AN_EXCHANGE: usize = 2;
/// How much is shown of a line that gains stones and has a proven result.
const TURNS_WITH_A_RESULT: usize = 3;
/// How much is shown of a line that gains no stones.
const TURNS_WITHOUT_A_GAIN: usize = 4;

/// A turn, all that is expected to follow, and what it is worth.
#[derive(Clone)]
pub struct Forecast {
    start: Position,
    /// There is at least one.
    pub turns: Vec<Turn>,
    pub prospect: Prospect,
    /// Whether the tables or the prover settle it. A search leaves turns out, and so proves
    /// nothing.
    pub is_proved: bool,
    /// Who has won after the last turn.
    winner: Option<Color>,
    /// Whether the game is known to be drawn after the last turn.
    is_drawn: bool,
}

/// The first turns of a forecast, as one side sees them.
struct Excerpt {
    turns: usize,
    /// The stones gained. It is `None` if the turns end amid an exchange.
    gain: Option<i32>,
    /// The result, if it is proven.
    result: Option<Payoff>,
}

impl Forecast {
    /// Returns `None` unless there are `turns`, and they can be played in `game`.
    pub(super) fn new(
        game: &Game,
        turns: Vec<Turn>,
        prospect: Prospect,
        tables: &Tables,
    ) -> Option<Self> {
        if turns.is_empty() {
            return None;
        }
        let mut end = game.clone();
        for &turn in &turns {
            end.try_play(turn).ok()?;
        }

        let winner = end.outcome().and_then(|outcome| outcome.winner);
        let is_drawn = match end.outcome() {
            Some(_) => winner.is_none(),
            None => tables.probe_game(&end) == Some(Verdict::Draw),
        };
        Some(Self {
            start: game.position(),
            turns,
            prospect,
            is_proved: false,
            winner,
            is_drawn,
        })
    }

    /// The position after the first turn.
    pub fn result(&self) -> Board {
        self.start.play_unchecked(self.turns[0]).into()
    }

    /// By how many points of percent this is better than `other`.
    pub fn lead_over(&self, other: &Self) -> u8 {
        self.prospect
            .percent()
            .saturating_sub(other.prospect.percent())
    }

    /// The line that shows what the first turn achieves, compared with `alternative`.
    pub fn recommendation(&self, alternative: Option<&Self>) -> Line {
        let side = self.start.side_to_move();
        let avoided = alternative.map(|other| other.excerpt(!side, 2));
        self.line(side, 1, avoided.as_ref())
    }

    /// The line that shows what the opponent makes of the first turn, compared with `better`.
    pub fn refutation(&self, better: &Self) -> Line {
        let side = self.start.side_to_move();
        self.line(!side, 2, Some(&better.excerpt(side, 1)))
    }

    /// The line from the start of `game`, which has led to this forecast's position and has the
    /// same side to move.
    pub fn recommendation_after(&self, game: &Game) -> Line {
        let whole = Self {
            start: game.start(),
            turns: [game.turns(), &self.turns].concat(),
            ..*self
        };
        whole.line(self.start.side_to_move(), game.turns().len() + 1, None)
    }

    /// The line for `side`. `avoided` is what the other side would get from the alternative.
    fn line(&self, side: Color, least_turns: usize, avoided: Option<&Excerpt>) -> Line {
        let excerpt = self.excerpt(side, least_turns);
        Line {
            start: self.start,
            turns: self.turns[..excerpt.turns].to_vec(),
            side,
            payoff: excerpt.payoff(avoided),
        }
    }

    /// Chooses how many turns to show `side`, which is at least `least` if there are so many.
    fn excerpt(&self, side: Color, least: usize) -> Excerpt {
        let gains = gains(self.start, &self.turns, side);
        let all = self.turns.len();
        let most = MOST_TURNS.max(least + TURNS_PAST_THE_LEAST).min(all);
        let least = least.min(all);

        let whole = |result| Excerpt {
            turns: all,
            gain: Some(gains[all]),
            result: Some(result),
        };
        if self.winner == Some(side) && all <= most + 1 {
            return whole(Payoff::WinsGame);
        }
        let is_level = self.prospect.percent() == Prospect::Draw.percent();
        if self.is_drawn && is_level && all <= most {
            return whole(Payoff::HoldsDraw);
        }

        let result = self.proven_result(side);
        let mut ends = ends_with_a_lasting_gain(&gains, least..=most);
        let gain = ends.iter().map(|&turns| gains[turns]).max();
        ends.retain(|&turns| Some(gains[turns]) == gain);
        let enough = match (gain, result) {
            (Some(1..), None) => least,
            (Some(1..), Some(_)) => TURNS_WITH_A_RESULT,
            _ => TURNS_WITHOUT_A_GAIN,
        };
        let end = ends.iter().find(|&&turns| turns >= enough).or(ends.last());
        Excerpt {
            turns: end.copied().unwrap_or(most),
            gain,
            result,
        }
    }

    fn proven_result(&self, side: Color) -> Option<Payoff> {
        let mover = self.start.side_to_move();
        let winner = match self.prospect {
            Prospect::Win(_) => mover,
            Prospect::Loss(_) => !mover,
            Prospect::Draw | Prospect::Chances(_) => return None,
        };
        if winner == side {
            Some(Payoff::ForcesWin)
        } else {
            Some(Payoff::DelaysDefeat)
        }
    }
}

impl Excerpt {
    /// `avoided` is what the other side would get from the alternative.
    fn payoff(&self, avoided: Option<&Self>) -> Payoff {
        if let Some(result) = self.result {
            return result;
        }
        let their_gain = avoided.and_then(|avoided| avoided.gain);
        let their_result = avoided.and_then(|avoided| avoided.result);

        if let Some(gain) = self.gain
            && gain > 0
            && their_gain.is_none_or(|theirs| gain + theirs > 0)
        {
            return Payoff::WinsStones(gain as u8);
        }
        if matches!(their_result, Some(Payoff::WinsGame | Payoff::ForcesWin)) {
            return Payoff::AvoidsDefeat;
        }
        if let Some(gain) = self.gain
            && let Some(theirs) = their_gain
            && gain + theirs > 0
        {
            return Payoff::SavesStones((gain + theirs) as u8);
        }
        Payoff::Improves
    }
}

/// Those of `lengths` at which a line may be cut, where `gains` has the gain after each length.
///
/// The gain there must not be taken back at once, and must still be there at the end of the whole
/// line. If no gain lasts so well, it is enough that the whole line gains something.
fn ends_with_a_lasting_gain(gains: &[i32], lengths: RangeInclusive<usize>) -> Vec<usize> {
    let outlasts_the_exchange = |&turns: &usize| {
        let mut next = gains[turns + 1..].iter().take(TURNS_OF_AN_EXCHANGE);
        next.all(|&later| later >= gains[turns])
    };
    let mut ends: Vec<_> = lengths.filter(outlasts_the_exchange).collect();

    let final_gain = gains[gains.len() - 1];
    let lasts = |&turns: &usize| gains[turns] <= final_gain;
    if ends.iter().any(lasts) {
        ends.retain(lasts);
    } else if final_gain <= 0 {
        ends.clear();
    }
    ends
}
