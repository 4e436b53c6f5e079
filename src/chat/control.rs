//! What a button carries. Buttons outlive versions of the bot, so a released id keeps its meaning.

use std::fmt;

use super::pad::{Path, Target};
use crate::{
    engine::Difficulty,
    model::{ChallengeId, Level, MatchId, OfferId, PasteId, PuzzleId, UserId, Version},
    rules::Variant,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Accept(ChallengeId),
    /// From the challenger, this withdraws it.
    Decline(ChallengeId),
    Move(MatchId),
    Pad(Target, Path),
    Resign(MatchId, Version),
    Abort(MatchId),
    Answer {
        of: MatchId,
        offer: OfferId,
        accept: bool,
    },
    Rematch(MatchId),
    Computer(Level),
    Hint(MatchId),
    Leaderboard {
        global: bool,
        variant: Variant,
        page: i64,
    },
    Games {
        of: UserId,
        page: i64,
    },
    Replay(GameRef),
    /// Shows the board after this many turns.
    Step(GameRef, usize),
    Analyze(GameRef),
    Lesson(usize),
    Puzzle(Difficulty),
    Solution(PuzzleId),
    Forget(UserId),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRef {
    Stored(MatchId),
    Pasted(PasteId),
}

impl Control {
    /// Another id with the same meaning.
    pub fn twin(id: &str, number: usize) -> String {
        format!("{id}#{number}")
    }

    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<_> = id.split('#').next()?.split(':').collect();
        Some(match parts[..] {
            ["accept", id] => Self::Accept(number(id)?),
            ["decline", id] => Self::Decline(number(id)?),
            ["move", id] => Self::Move(number(id)?),
            ["pad", "match", id, version, path] => {
                Self::Pad(Target::Match(number(id)?, number(version)?), Path::parse(path)?)
            }
            ["pad", "lesson", index, path] => Self::Pad(Target::Lesson(number(index)?), Path::parse(path)?),
            ["pad", "puzzle", id, path] => Self::Pad(Target::Puzzle(number(id)?), Path::parse(path)?),
            ["resign", id, version] => Self::Resign(number(id)?, number(version)?),
            ["abort", id] => Self::Abort(number(id)?),
            ["offer", id, offer, answer @ ("yes" | "no")] => {
                Self::Answer { of: number(id)?, offer: number(offer)?, accept: answer == "yes" }
            }
            ["rematch", id] => Self::Rematch(number(id)?),
            ["computer", level] => Self::Computer(Level::new(number(level)?)?),
            ["hint", id] => Self::Hint(number(id)?),
            ["ranks", scope @ ("global" | "server"), variant, page] => {
                Self::Leaderboard { global: scope == "global", variant: variant.parse().ok()?, page: number(page)? }
            }
            ["games", user, page] => Self::Games { of: number(user)?, page: number(page)? },
            ["replay", kind, id] => Self::Replay(GameRef::parse(kind, id)?),
            ["step", kind, id, turns] => Self::Step(GameRef::parse(kind, id)?, number(turns)?),
            ["analyze", kind, id] => Self::Analyze(GameRef::parse(kind, id)?),
            ["lesson", index] => Self::Lesson(number(index)?),
            ["puzzle", difficulty] => Self::Puzzle(Difficulty::from_name(difficulty)?),
            ["solution", id] => Self::Solution(number(id)?),
            ["forget", user] => Self::Forget(number(user)?),
            ["cancel"] => Self::Cancel,
            _ => return None,
        })
    }
}

fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accept(id) => write!(f, "accept:{id}"),
            Self::Decline(id) => write!(f, "decline:{id}"),
            Self::Move(id) => write!(f, "move:{id}"),
            Self::Pad(Target::Match(id, version), path) => write!(f, "pad:match:{id}:{version}:{path}"),
            Self::Pad(Target::Lesson(index), path) => write!(f, "pad:lesson:{index}:{path}"),
            Self::Pad(Target::Puzzle(id), path) => write!(f, "pad:puzzle:{id}:{path}"),
            Self::Resign(id, version) => write!(f, "resign:{id}:{version}"),
            Self::Abort(id) => write!(f, "abort:{id}"),
            Self::Answer { of, offer, accept } => {
                write!(f, "offer:{of}:{offer}:{}", if *accept { "yes" } else { "no" })
            }
            Self::Rematch(id) => write!(f, "rematch:{id}"),
            Self::Computer(level) => write!(f, "computer:{level}"),
            Self::Hint(id) => write!(f, "hint:{id}"),
            Self::Leaderboard { global, variant, page } => {
                write!(f, "ranks:{}:{variant}:{page}", if *global { "global" } else { "server" })
            }
            Self::Games { of, page } => write!(f, "games:{of}:{page}"),
            Self::Replay(game) => write!(f, "replay:{game}"),
            Self::Step(game, turns) => write!(f, "step:{game}:{turns}"),
            Self::Analyze(game) => write!(f, "analyze:{game}"),
            Self::Lesson(index) => write!(f, "lesson:{index}"),
            Self::Puzzle(difficulty) => write!(f, "puzzle:{}", difficulty.name()),
            Self::Solution(id) => write!(f, "solution:{id}"),
            Self::Forget(user) => write!(f, "forget:{user}"),
            Self::Cancel => f.write_str("cancel"),
        }
    }
}

impl GameRef {
    fn parse(kind: &str, id: &str) -> Option<Self> {
        match kind {
            "match" => number(id).map(Self::Stored),
            "paste" => number(id).map(Self::Pasted),
            _ => None,
        }
    }
}

impl fmt::Display for GameRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stored(id) => write!(f, "match:{id}"),
            Self::Pasted(id) => write!(f, "paste:{id}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_id_reads_back_as_itself() {
        let ids = "accept:1 decline:2 move:3 pad:match:3:14: pad:match:3:14:f4Xr. pad:lesson:0:e3c pad:puzzle:7:a1 resign:3:14 \
                   abort:3 offer:3:9:yes offer:3:9:no rematch:3 computer:1 hint:3 ranks:global:dimy:2 ranks:server:standard:0 games:77:1 \
                   replay:match:3 step:paste:4:12 analyze:match:3 lesson:8 puzzle:hard solution:7 forget:77 cancel";
        for id in ids.split_whitespace() {
            let control = Control::parse(id).unwrap_or_else(|| panic!("{id}"));
            assert_eq!(control.to_string(), id);
            assert_eq!(Control::parse(&Control::twin(id, 4)), Some(control));
        }
    }

    #[test]
    fn forged_ids_mean_nothing() {
        for id in [
            "",
            ":",
            "move",
            "move:x",
            "move:1:2",
            "pad:match:1:1:z9",
            "pad:match:1:1:e2é",
            "offer:1:1:maybe",
            "lesson:-1",
        ] {
            assert_eq!(Control::parse(id), None, "{id}");
        }
    }
}
