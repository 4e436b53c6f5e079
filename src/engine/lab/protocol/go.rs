//! The arguments of `go`. What cannot be understood is left out, as every `go` must get its `bestmove`.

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
/// With a clock, a turn gets this share of the time that is left.
const TURNS_TO_PLAN_FOR: u64 = 25;
/// For a search that was meant to have a limit, and has none that can be used.
const MILLISECONDS_BY_DEFAULT: u64 = 250;
/// Late turns are searched less deeply, so a win may show only this much beyond its length.
const MATE_DEPTH_MARGIN: u64 = 3;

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
        let mut go = Self {
            limits: Limits::NONE,
            time: None,
            turns: Vec::new(),
            is_endless: false,
            is_pondering: false,
        };
        let (mut fixed, mut clock, mut increment, mut turns_left) =
            (None, None, 0, TURNS_TO_PLAN_FOR);
        let (mut has_bound, mut is_bare) = (false, true);
        for group in arguments.chunk_by(|_, next| !KEYWORDS.contains(next)) {
            let (name, mut rest) = (group[0], &group[1..]);
            is_bare &= name == "searchmoves";
            match (name, rest.first().and_then(|word| read_number(word))) {
                ("infinite", _) => go.is_endless = true,
                ("ponder", _) => go.is_pondering = true,
                ("searchmoves", _) => {
                    for text in std::mem::take(&mut rest) {
                        match position.parse_turn(text) {
                            Ok(turn) => go.turns.push(turn),
                            Err(error) => complain(format!("ignoring the turn {text:?}: {error}")),
                        }
                    }
                }
                _ if !KEYWORDS.contains(&name) => rest = group,
                (_, None) => {
                    complain(format!("ignoring {name}, which needs a number"));
                    rest = &[];
                }
                (_, Some(value)) => {
                    rest = &rest[1..];
                    has_bound |= ["depth", "nodes", "mate"].contains(&name);
                    match (name, position.side_to_move()) {
                        ("depth", _) => go.limit_depth(value),
                        ("mate", _) => go
                            .limit_depth(value.saturating_mul(2).saturating_add(MATE_DEPTH_MARGIN)),
                        ("nodes", _) => go.limits.nodes = value,
                        ("movetime", _) => fixed = Some(value),
                        ("movestogo", _) if value > 0 => turns_left = value,
                        ("wtime", Color::White) | ("btime", Color::Black) => clock = Some(value),
                        ("winc", Color::White) | ("binc", Color::Black) => increment = value,
                        _ => {}
                    }
                }
            }
            if !rest.is_empty() {
                complain(format!(
                    "ignoring {:?}; `go` takes {}",
                    rest.join(" "),
                    KEYWORDS.join(", ")
                ));
            }
        }
        go.is_endless |= is_bare;
        let mut time = fixed
            .or(clock.map(|left: u64| (left / turns_left).saturating_add(increment).min(left / 2)));
        if time.is_none() && !has_bound && !go.is_endless {
            time = Some(MILLISECONDS_BY_DEFAULT);
            if !go.is_pondering {
                complain(format!(
                    "there is no limit for the side to move, so it gets {MILLISECONDS_BY_DEFAULT} ms"
                ));
            }
        }
        Self {
            time: time.map(Duration::from_millis),
            ..go
        }
    }

    fn limit_depth(&mut self, depth: u64) {
        self.limits.depth = self.limits.depth.min(depth.try_into().unwrap_or(i32::MAX));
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
            let (words, mut complaints) = (text.split(' ').collect::<Vec<_>>(), 0);
            let go = Go::read(&words, Variant::Standard.start(), |_| complaints += 1);
            assert_eq!(
                (go.time, complaints),
                (Some(Duration::from_millis(time)), errors),
                "{text}"
            );
        }
    }
}
