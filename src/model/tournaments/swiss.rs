//! A Swiss round, as the cheapest way to match everyone.

use std::cmp::Ordering;

use integer_blossom::max_weight_matching;

use crate::{
    model::{PlayerId, Points},
    rules::{ByColor, Color},
};

// Each cost outweighs the most that all those below it can add up to, in a field of 256 after 20 double rounds.
/// What any pair is worth, so that a matching of everyone beats every other.
const PAIR: i64 = 1 << 56;
/// It would be a point for having stayed away.
const BYE_AFTER_ABSENCE: i64 = 1 << 54;
const BYE_AFTER_FORFEIT_WIN: i64 = 1 << 53;
/// One of the two would have a colour three times running, or three times more than the other.
const LOPSIDED_COLORS: i64 = 1 << 45;
/// For each half point between the two, squared.
const SCORE_GAP: i64 = 1 << 24;
const SAME_COLOR_DUE: i64 = 1 << 16;

#[derive(Clone, Debug)]
pub(super) struct Contender {
    pub player: PlayerId,
    pub points: Points,
    pub met: Vec<PlayerId>,
    /// In the games that they played, oldest first.
    pub colors: Vec<Color>,
    pub byes: usize,
    pub has_won_by_forfeit: bool,
    pub has_been_away: bool,
}

pub(super) struct Pairing {
    /// The leaders' first.
    pub pairs: Vec<ByColor<PlayerId>>,
    pub bye: Option<PlayerId>,
}

impl Contender {
    /// Positive if White is due and negative if Black is. From [`Self::URGENT`] on, the other would be lopsided.
    fn wish(&self) -> i64 {
        let sign = |color: &Color| if *color == Color::Black { 1 } else { -1 };
        let (balance, last) = (
            self.colors.iter().map(sign).sum::<i64>(),
            self.colors.last().map_or(0, sign),
        );
        match self.colors[..] {
            _ if balance.abs() >= 2 => 2 * balance,
            [.., before, latest] if before == latest => Self::URGENT * last,
            _ if balance != 0 => 2 * balance,
            _ => last,
        }
    }

    const URGENT: i64 = 3;
}

/// `field` has the leaders first. None if every way has a pair meet again, or gives someone a second bye too soon.
pub(super) fn pair(field: &[Contender]) -> Option<Pairing> {
    // In an odd field, the bye is one more opponent.
    let size = field.len().next_multiple_of(2);
    let wishes: Vec<_> = field.iter().map(Contender::wish).collect();
    let (fewest_byes, lowest) = (
        field.iter().map(|one| one.byes).min()?,
        field.last()?.points,
    );
    let mut weights = vec![0; size * size];
    for (high, one) in field.iter().enumerate() {
        let half_of_group = field
            .iter()
            .filter(|other| other.points == one.points)
            .count()
            / 2;
        for (low, other) in field
            .iter()
            .enumerate()
            .skip(high + 1)
            .filter(|(_, other)| !one.met.contains(&other.player))
        {
            // Within a score, the upper half meets the lower. Between scores, neighbours meet.
            let distance = (low - high).abs_diff(if one.points == other.points {
                half_of_group
            } else {
                1
            });
            let cost = color_cost(wishes[high], wishes[low])
                + gap_cost(one.points, other.points)
                + distance as i64;
            weights[high * size + low] = PAIR - cost;
        }
        if size > field.len() && one.byes == fewest_byes {
            let unearned = i64::from(one.has_been_away) * BYE_AFTER_ABSENCE
                + i64::from(one.has_won_by_forfeit) * BYE_AFTER_FORFEIT_WIN;
            // It goes to the lowest of all who may have it, though that leaves others a little further apart.
            let cost = unearned + 4 * gap_cost(one.points, lowest) + 2 * (size - high) as i64;
            weights[high * size + size - 1] = PAIR - cost;
        }
    }
    let mates = max_weight_matching(&weights, size)
        .into_iter()
        .collect::<Option<Vec<_>>>()?;
    let matched = mates
        .iter()
        .copied()
        .enumerate()
        .filter(|&(high, low)| high < low && low < field.len());
    let pairs = matched.enumerate().map(|(board, (high, low))| {
        let leader_is_white = match wishes[high].cmp(&wishes[low]) {
            Ordering::Equal if wishes[high] == 0 => board.is_multiple_of(2),
            Ordering::Equal => wishes[high] > 0,
            unequal => unequal.is_gt(),
        };
        let (white, black) = if leader_is_white {
            (high, low)
        } else {
            (low, high)
        };
        ByColor {
            white: field[white].player,
            black: field[black].player,
        }
    });
    Some(Pairing {
        pairs: pairs.collect(),
        bye: mates.get(field.len()).map(|&index| field[index].player),
    })
}

fn gap_cost(one: Points, other: Points) -> i64 {
    i64::from(one.halves().abs_diff(other.halves())).pow(2) * SCORE_GAP
}

fn color_cost(one: i64, other: i64) -> i64 {
    match one.abs().min(other.abs()) {
        _ if one * other <= 0 => 0,
        Contender::URGENT.. => LOPSIDED_COLORS,
        _ => SAME_COLOR_DUE,
    }
}
