//! Pairs a Swiss round. Each possible pair has a cost, and the cheapest full matching
//! that leaves the later rounds possible wins.

use std::cmp::Ordering;

use fastrand::Rng;

use super::look_ahead::PairWeights;
use crate::{
    model::{PlayerId, Points},
    rules::{ByColor, Color},
};

// Each cost outweighs the most that all those below it can add up to, in a field of 256 after 20
// double rounds.

/// What any pair is worth, so that a matching of everyone beats every other.
const PAIR: i64 = 1 << 56;
/// A bye for a player who has missed a round would reward staying away.
const BYE_AFTER_ABSENCE: i64 = 1 << 54;
/// A player who has won by forfeit has had a free point already.
const BYE_AFTER_FORFEIT_WIN: i64 = 1 << 53;
/// One of the two would have a colour three times running, or three times more than the other.
const LOPSIDED_COLORS: i64 = 1 << 45;
/// This is multiplied by the square of the gap between the two scores, in half points.
const SCORE_GAP: i64 = 1 << 24;
/// Both players are due the same colour.
const SAME_COLOR_DUE: i64 = 1 << 16;

/// From this strength of a colour preference on, the other colour would be lopsided.
const URGENT_PREFERENCE: i64 = 3;

/// What pairing needs to know of a player.
#[derive(Clone, Debug)]
pub(super) struct Contender {
    pub player: PlayerId,
    pub points: Points,
    pub met: Vec<PlayerId>,
    /// Their colours in the games that they played, oldest first.
    pub colors: Vec<Color>,
    pub byes: usize,
    pub has_won_by_forfeit: bool,
    pub has_been_away: bool,
}

pub(super) struct Pairing {
    /// The leaders' pair comes first.
    pub pairs: Vec<ByColor<PlayerId>>,
    pub bye: Option<PlayerId>,
}

impl Contender {
    /// This is positive if White is due and negative if Black is. Its size is its strength.
    fn color_preference(&self) -> i64 {
        let pull_after = |color: &Color| match color {
            Color::White => -1,
            Color::Black => 1,
        };
        let balance: i64 = self.colors.iter().map(pull_after).sum();
        let latest = self.colors.last().map_or(0, pull_after);
        let had_same_twice = matches!(self.colors[..], [.., before, last] if before == last);

        if had_same_twice && balance.abs() < 2 {
            URGENT_PREFERENCE * latest
        } else if balance != 0 {
            2 * balance
        } else {
            latest
        }
    }
}

/// `field` has the leaders first. Returns `None` if every pairing would have two players meet
/// again, or give someone a second bye too soon.
pub(super) fn pair(field: &[Contender], rounds_after: usize, random: &mut Rng) -> Option<Pairing> {
    // In an odd field, the bye is one more opponent, who comes last.
    let size = field.len().next_multiple_of(2);
    let preferences: Vec<_> = field.iter().map(Contender::color_preference).collect();
    let weights = weights(field, &preferences, size)?;
    let opponents = PairWeights { weights, size }.best_with_future(rounds_after, random)?;

    let mut pairs = Vec::new();
    for (high, &low) in opponents.iter().enumerate() {
        // Each pair is listed from both sides, and the bye is no pair.
        if low <= high || low >= field.len() {
            continue;
        }

        let color = color_of_higher(preferences[high], preferences[low], pairs.len());
        pairs.push(ByColor::from_fn(|side| {
            let index = if side == color { high } else { low };
            field[index].player
        }));
    }

    let bye = opponents.get(field.len()).map(|&index| field[index].player);
    Some(Pairing { pairs, bye })
}

/// The upper triangle of a `size` by `size` matrix, row by row. A pair that may not meet has 0.
fn weights(field: &[Contender], preferences: &[i64], size: usize) -> Option<Vec<i64>> {
    let has_bye = size > field.len();
    let fewest_byes = field.iter().map(|contender| contender.byes).min()?;
    let lowest_score = field.last()?.points;

    let mut weights = vec![0; size * size];
    for (high, one) in field.iter().enumerate() {
        let same_score = field
            .iter()
            .filter(|other| other.points == one.points)
            .count();

        for (low, other) in field.iter().enumerate().skip(high + 1) {
            if one.met.contains(&other.player) {
                continue;
            }

            // Within a score, the upper half meets the lower. Between scores, neighbours meet.
            let ideal_distance = if one.points == other.points {
                same_score / 2
            } else {
                1
            };
            let cost = color_cost(preferences[high], preferences[low])
                + gap_cost(one.points, other.points)
                + (low - high).abs_diff(ideal_distance) as i64;
            weights[high * size + low] = PAIR - cost;
        }

        if has_bye && one.byes == fewest_byes {
            weights[high * size + size - 1] = PAIR - bye_cost(one, lowest_score, size - high);
        }
    }
    Some(weights)
}

fn bye_cost(contender: &Contender, lowest_score: Points, places_from_end: usize) -> i64 {
    // Score and place weigh more than they do for a pair. So the bye goes to the lowest player who
    // may have it, even if that leaves other pairs a little further apart.
    let mut cost = 4 * gap_cost(contender.points, lowest_score) + 2 * places_from_end as i64;
    if contender.has_been_away {
        cost += BYE_AFTER_ABSENCE;
    }
    if contender.has_won_by_forfeit {
        cost += BYE_AFTER_FORFEIT_WIN;
    }
    cost
}

fn gap_cost(one: Points, other: Points) -> i64 {
    i64::from(one.halves().abs_diff(other.halves())).pow(2) * SCORE_GAP
}

fn color_cost(preference: i64, other_preference: i64) -> i64 {
    let want_same_color = preference * other_preference > 0;
    let weaker = preference.abs().min(other_preference.abs());
    if !want_same_color {
        0
    } else if weaker >= URGENT_PREFERENCE {
        LOPSIDED_COLORS
    } else {
        SAME_COLOR_DUE
    }
}

/// The colour of a pair's higher-placed player, from the two preferences. The stronger one is met,
/// and the higher player's if they are equal. Without any, colours alternate from board to board.
fn color_of_higher(higher: i64, lower: i64, board_index: usize) -> Color {
    let is_white = match higher.cmp(&lower) {
        Ordering::Greater => true,
        Ordering::Less => false,
        Ordering::Equal if higher == 0 => board_index.is_multiple_of(2),
        Ordering::Equal => higher > 0,
    };
    if is_white { Color::White } else { Color::Black }
}
