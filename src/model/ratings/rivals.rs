//! Whom a player has met, and how far that vouches for their results.

use super::{RatingPool, Tally};
use crate::model::PlayerId;

/// A player's games against one opponent in one pool.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    pub id: PlayerId,
    pub is_erased: bool,
    /// They have played nobody else there. The erased do not count, as one person could be many of those.
    pub is_lone: bool,
    /// These games could not raise the player's rating. Any others against the opponent are a rival of their own.
    pub is_withheld: bool,
    pub ever: Tally,
    pub in_month: Tally,
}

impl Rival {
    pub const fn vouches(&self) -> bool {
        !self.is_lone && !self.is_withheld
    }

    /// The opponent to whom the player has ceased to be lone, or become so, now that a game against `other` has
    /// been added or taken away.
    pub fn affected_by_game_against(rivals: &[Self], other: PlayerId) -> Option<PlayerId> {
        let games: i64 = rivals
            .iter()
            .filter(|rival| rival.id == other)
            .map(|rival| rival.ever.games())
            .sum();
        let mut rest = rivals
            .iter()
            .filter(|rival| rival.id != other && !rival.is_erased)
            .map(|rival| rival.id);
        rest.next()
            .filter(|&first| games <= 1 && rest.all(|id| id == first))
    }
}

/// From the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Credit {
    /// Nothing tells these results from a farm's.
    Unproven,
    /// The same, but a winning record with a loss in it, as the better of two friends has.
    Contested,
    Proven,
}

impl Credit {
    pub fn of(rivals: &[Rival], period: fn(&Rival) -> Tally) -> Self {
        let all: Tally = rivals.iter().map(period).sum();
        let vouched: Tally = rivals
            .iter()
            .filter(|rival| rival.vouches())
            .map(period)
            .sum();
        let is_winning = all.wins > all.losses;
        let is_vouched_for = if all.wins > 0 {
            vouched.wins > 0
        } else {
            vouched.games() > 0
        };
        // Or a spare account would stand above the one that it feeds.
        let may_be_a_spare = !is_winning && rivals.windows(2).all(|pair| pair[0].id == pair[1].id);
        if is_vouched_for && !may_be_a_spare {
            Self::Proven
        } else if is_winning && all.losses > 0 && all.games() >= RatingPool::GAMES_TO_ESTABLISH {
            Self::Contested
        } else {
            Self::Unproven
        }
    }
}
