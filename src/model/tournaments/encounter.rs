//! What one round of a tournament was for one player.

use super::{Fixture, FixtureResult};
use crate::{
    model::{PlayerId, Points},
    rules::Color,
};

/// `color` is the player's colour in the round's first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    /// The round is not over. `points` are those of a first game that is.
    Pending {
        opponent: PlayerId,
        color: Color,
        points: Points,
    },
    Played {
        opponent: PlayerId,
        color: Color,
        points: Points,
    },
    /// None of the round's games was played.
    Forfeit {
        opponent: PlayerId,
        points: Points,
    },
    Bye(Points),
    /// The player was away, or it was their turn to rest in a round robin.
    Unpaired,
}

impl Encounter {
    /// `games` are those of one pair in one round, and the player has `color` in the `first`.
    pub(super) fn of(games: &[Fixture], first: &Fixture, color: Color) -> Self {
        let player = first.players[color];
        let opponent = first.players[!color];
        let points = games
            .iter()
            .filter_map(|game| Some(game.result?.points(game.color_of(player)?)))
            .sum();

        let is_pending = games.iter().any(|game| game.result.is_none());
        let was_played = games
            .iter()
            .any(|game| game.result.is_some_and(FixtureResult::was_played));
        if is_pending {
            Self::Pending {
                opponent,
                color,
                points,
            }
        } else if was_played {
            Self::Played {
                opponent,
                color,
                points,
            }
        } else {
            Self::Forfeit { opponent, points }
        }
    }

    pub const fn points(self) -> Points {
        match self {
            Self::Pending { points, .. }
            | Self::Played { points, .. }
            | Self::Forfeit { points, .. }
            | Self::Bye(points) => points,
            Self::Unpaired => Points::ZERO,
        }
    }

    pub const fn opponent(self) -> Option<PlayerId> {
        match self {
            Self::Pending { opponent, .. }
            | Self::Played { opponent, .. }
            | Self::Forfeit { opponent, .. } => Some(opponent),
            Self::Bye(_) | Self::Unpaired => None,
        }
    }

    pub const fn was_played(self) -> bool {
        matches!(self, Self::Played { .. })
    }

    /// The round as it counts for a player who never turned up.
    pub(super) const fn without_free_points(self) -> Self {
        match self {
            Self::Forfeit { opponent, .. } => Self::Forfeit {
                opponent,
                points: Points::ZERO,
            },
            Self::Bye(_) => Self::Unpaired,
            other => other,
        }
    }

    /// Whether the player was absent from the round.
    pub const fn is_missed(self) -> bool {
        matches!(
            self,
            Self::Unpaired
                | Self::Forfeit {
                    points: Points::ZERO,
                    ..
                }
        )
    }
}
