//! Reads the arguments of `go`. What cannot be understood is left out, as every `go` must get its
//! `bestmove`.

use std::time::Duration;

use crate::{
    engine::search::Limits,
    rules::{Color, Position, Turn},
};

const KEYWORDS: [&str; 12] = [
    "searchmoves",
    "ponder",
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "depth",
    "nodes",
    "mate",
    "movetime",
    "infinite",
];
/// Unless `movestogo` says otherwise, the time on the clock is shared among this many turns.
const TURNS_TO_PLAN_FOR: u64 = 25;
/// The time for a search that was meant to have a limit, and has none that can be used.
const MILLISECONDS_BY_DEFAULT: u64 = 250;
/// Late turns are searched less deeply, so a win may show only this much beyond its length.
const MATE_DEPTH_MARGIN: u64 = 3;

/// What a `go` asks for.
pub struct Go {
    pub limits: Limits,
    pub time: Option<Duration>,
    /// The turns to choose from, unless it is empty.
    pub turns: Vec<Turn>,
    pub is_endless: bool,
    pub is_pondering: bool,
}

impl Go {
    pub fn read(arguments: &[&str], position: Position, mut complain: impl FnMut(String)) -> Self {
        let mut reader = GoReader::new(position);
        // Each group but perhaps the first is a keyword and the words up to the next.
        for group in arguments.chunk_by(|_, next| !KEYWORDS.contains(next)) {
            let unused = reader.read_group(group, &mut complain);
            if !unused.is_empty() {
                let unused = unused.join(" ");
                complain(format!(
                    "ignoring {unused:?}; `go` takes {}",
                    KEYWORDS.join(", ")
                ));
            }
        }
        reader.finish(complain)
    }
}

/// The arguments that have been read so far. Times are in milliseconds, for the side to move.
struct GoReader {
    position: Position,
    go: Go,
    fixed_time: Option<u64>,
    clock: Option<u64>,
    increment: u64,
    turns_left: u64,
    /// Whether the depth or the nodes are limited.
    has_bound: bool,
    /// Whether there has been nothing but `searchmoves`, which means `infinite`.
    is_bare: bool,
}

impl GoReader {
    fn new(position: Position) -> Self {
        let go = Go {
            limits: Limits::NONE,
            time: None,
            turns: Vec::new(),
            is_endless: false,
            is_pondering: false,
        };
        Self {
            position,
            go,
            fixed_time: None,
            clock: None,
            increment: 0,
            turns_left: TURNS_TO_PLAN_FOR,
            has_bound: false,
            is_bare: true,
        }
    }

    /// Returns the words that it had no use for, and has not complained of.
    fn read_group<'a>(
        &mut self,
        group: &'a [&'a str],
        complain: &mut impl FnMut(String),
    ) -> &'a [&'a str] {
        let &[name, ref values @ ..] = group else {
            return group;
        };
        self.is_bare &= name == "searchmoves";
        match name {
            "infinite" => {
                self.go.is_endless = true;
                values
            }
            "ponder" => {
                self.go.is_pondering = true;
                values
            }
            "searchmoves" => {
                for text in values {
                    match self.position.parse_turn(text) {
                        Ok(turn) => self.go.turns.push(turn),
                        Err(error) => complain(format!("ignoring the turn {text:?}: {error}")),
                    }
                }
                &[]
            }
            _ if KEYWORDS.contains(&name) => {
                let Some(number) = values.first().and_then(|word| read_number(word)) else {
                    complain(format!("ignoring {name}, which needs a number"));
                    return &[];
                };
                self.set(name, number);
                &values[1..]
            }
            _ => group,
        }
    }

    fn set(&mut self, name: &str, number: u64) {
        self.has_bound |= matches!(name, "depth" | "nodes" | "mate");
        match (name, self.position.side_to_move()) {
            ("depth", _) => self.limit_depth(number),
            ("mate", _) => {
                let turns_of_both_sides = number.saturating_mul(2);
                self.limit_depth(turns_of_both_sides.saturating_add(MATE_DEPTH_MARGIN));
            }
            ("nodes", _) => self.go.limits.nodes = number,
            ("movetime", _) => self.fixed_time = Some(number),
            ("movestogo", _) if number > 0 => self.turns_left = number,
            ("wtime", Color::White) | ("btime", Color::Black) => self.clock = Some(number),
            ("winc", Color::White) | ("binc", Color::Black) => self.increment = number,
            _ => {}
        }
    }

    fn limit_depth(&mut self, depth: u64) {
        let limits = &mut self.go.limits;
        limits.depth = limits.depth.min(depth.try_into().unwrap_or(i32::MAX));
    }

    /// A turn gets its share of the clock and the increment, but never more than half the clock.
    fn time_by_the_clock(&self) -> Option<u64> {
        let left = self.clock?;
        let share = (left / self.turns_left).saturating_add(self.increment);
        Some(share.min(left / 2))
    }

    fn finish(self, mut complain: impl FnMut(String)) -> Go {
        let is_endless = self.go.is_endless || self.is_bare;
        let mut time = self.fixed_time.or(self.time_by_the_clock());
        if time.is_none() && !self.has_bound && !is_endless {
            time = Some(MILLISECONDS_BY_DEFAULT);
            if !self.go.is_pondering {
                complain(format!(
                    "there is no limit for the side to move, \
                    so it gets {MILLISECONDS_BY_DEFAULT} ms"
                ));
            }
        }
        Go {
            time: time.map(Duration::from_millis),
            is_endless,
            ..self.go
        }
    }
}

/// A clock that has run out is negative, and counts as 0.
fn read_number(word: &str) -> Option<u64> {
    word.parse::<f64>()
        .ok()
        .filter(|number| number.is_finite())
        .map(|number| number as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn the_time_comes_from_the_clock_of_the_side_to_move() {
        let cases = [
            ("wtime 4000 btime -250", 160, 0),
            ("wtime -250 btime 4000 winc 500", 0, 0),
            ("wtime 0 btime 0", 0, 0),
            ("wtime 4000 winc 100 binc 900 movestogo 4", 1100, 0),
            ("wtime 4000 winc -5 movestogo 0", 160, 0),
            ("wtime 100 winc 9000", 50, 0),
            ("movetime 12.5", 12, 0),
            ("movetime 99999999999999999999999", u64::MAX, 0),
            ("sideways 3 movetime 7 now", 7, 2),
            ("depth movetime 7", 7, 1),
            ("btime 100", MILLISECONDS_BY_DEFAULT, 1),
            ("ponder", MILLISECONDS_BY_DEFAULT, 0),
        ];
        for (text, time, errors) in cases {
            let words: Vec<_> = text.split(' ').collect();
            let mut complaints = 0;
            let go = Go::read(&words, Variant::Standard.start(), |_| complaints += 1);
            assert_eq!(
                (go.time, complaints),
                (Some(Duration::from_millis(time)), errors),
                "{text}"
            );
        }
    }
}
