//! Parts tied players by their games against each other, as in article 6 of FIDE's rules.

use std::cmp::Reverse;

use super::{Encounter, Placing, Tournament};
use crate::model::Points;

/// A player's result against the others in a tie.
struct MutualScore<'a> {
    placing: Placing<'a>,
    points: Points,
    /// What it would be if they beat all those whom they have not met.
    at_best: Points,
}

impl Tournament {
    /// Sorts the players into tiers, the best first. Those whom it cannot part share one.
    pub(super) fn by_direct_encounter<'a>(&self, tied: Vec<Placing<'a>>) -> Vec<Vec<Placing<'a>>> {
        let mut scores: Vec<_> = tied
            .iter()
            .map(|placing| self.mutual_score(placing, &tied))
            .collect();
        scores.sort_by_key(|score| Reverse(score.points));

        let tiers: Vec<&[MutualScore]> = if scores.iter().all(|score| score.at_best == score.points)
        {
            scores
                .chunk_by(|one, other| one.points == other.points)
                .collect()
        } else {
            let (leaders, rest) = scores.split_at(count_out_of_reach(&scores));
            leaders.chunks(1).chain([rest]).collect()
        };
        if tiers.len() == 1 {
            return vec![tied];
        }

        // The rule applies afresh to whoever is still tied.
        let mut parted = Vec::new();
        for tier in tiers {
            let placings = tier.iter().map(|score| score.placing.clone()).collect();
            parted.extend(self.by_direct_encounter(placings));
        }
        parted
    }

    fn mutual_score<'a>(&self, placing: &Placing<'a>, tied: &[Placing]) -> MutualScore<'a> {
        let counts = |round: &&Encounter| {
            // A forfeit counts only where the pairings were fixed beforehand.
            let is_forfeit = matches!(round, Encounter::Forfeit { .. });
            let is_decided = round.was_played() || (is_forfeit && !self.is_swiss());
            is_decided
                && tied
                    .iter()
                    .any(|other| Some(other.entrant.player.id) == round.opponent())
        };
        let games: Vec<_> = placing.rounds.iter().filter(counts).collect();
        let points: Points = games.iter().map(|round| round.points()).sum();
        let not_met = (tied.len() - 1).saturating_sub(games.len());
        MutualScore {
            placing: placing.clone(),
            points,
            at_best: points + Points::WIN.times(not_met * self.plan.legs.count()),
        }
    }
}

/// How many of the leaders, one after the other, would stay ahead however the missing games went.
fn count_out_of_reach(scores: &[MutualScore]) -> usize {
    let is_out_of_reach = |&index: &usize| {
        let mut followers = scores[index + 1..].iter();
        followers.all(|follower| follower.at_best < scores[index].points)
    };
    (0..scores.len() - 1).take_while(is_out_of_reach).count()
}
