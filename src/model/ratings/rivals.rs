//! Whom a player has met, and how far that vouches for their results.

use super::{RatingPool, Tally};
use crate::model::PlayerId;

/// A player's games against one opponent in one pool.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    pub id: PlayerId,
    pub is_erased: bool,
    /// Whether the opponent has played nobody else in the pool. Erased players do not count as
    /// somebody else, because one person could be many of them.
    pub is_lone: bool,
    /// Whether these games were not allowed to raise the player's rating. Any other games against
    /// the same opponent make a second `Rival`.
    pub is_withheld: bool,
    pub ever: Tally,
    pub in_month: Tally,
}

impl Rival {
    /// Whether these games are evidence of the player's strength.
    pub const fn vouches(&self) -> bool {
        !self.is_lone && !self.is_withheld
    }

    /// The opponent for whom the player starts or stops being lone, after a game against `other`
    /// has been added or removed.
    pub fn affected_by_game_against(rivals: &[Self], other: PlayerId) -> Option<PlayerId> {
        let games_against_other: i64 = rivals
            .iter()
            .filter(|rival| rival.id == other)
            .map(|rival| rival.ever.games())
            .sum();
        if games_against_other > 1 {
            return None;
        }

        let mut rest = rivals
            .iter()
            .filter(|rival| rival.id != other && !rival.is_erased)
            .map(|rival| rival.id);
        let first = rest.next()?;
        rest.all(|id| id == first).then_some(first)
    }
}

/// How far a player's results can be trusted, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Credibility {
    /// The results could all have come from spare accounts.
    Unproven,
    /// Nobody vouches for them, but it is a winning record with a loss in it, as the better of two
    /// friends has.
    Contested,
    /// An opponent who also plays others vouches for them.
    Proven,
}

impl Credibility {
    /// `period` picks which games count: all of them, or the month's.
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
        // A spare account's one opponent may vouch for it. It must not stand above the account that
        // it loses to.
        let has_one_opponent = rivals.windows(2).all(|pair| pair[0].id == pair[1].id);
        let may_be_a_spare = !is_winning && has_one_opponent;

        if is_vouched_for && !may_be_a_spare {
            Self::Proven
        } else if is_winning && all.losses > 0 && all.games() >= RatingPool::GAMES_TO_ESTABLISH {
            Self::Contested
        } else {
            Self::Unproven
        }
    }
}
