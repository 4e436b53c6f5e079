//! An organiser or a moderator may play too, and then has a stake in what happens to the others.

use super::{Fixture, Phase, Placing, Tournament, TournamentError};
use crate::model::{MatchId, PlayerId, Points, UserId};

impl Tournament {
    /// Whether `judge` plays in the running tournament, and `player` can still reach their score.
    pub(super) fn is_rival_of(&self, judge: UserId, player: PlayerId) -> bool {
        if self.phase != Phase::Running {
            return false;
        }
        let mut table = self.scores();
        table.retain(|placing| !placing.entrant.is_expelled());
        let own = table
            .iter()
            .find(|placing| placing.entrant.player.user() == Some(judge));
        let other = table
            .iter()
            .find(|placing| placing.entrant.player.id == player);
        own.zip(other).is_some_and(|(own, other)| {
            own.entrant.player.id != player && self.best_score(other) >= own.points
        })
    }

    /// Refuses a moderator's ruling on a game in which a rival of theirs can still score.
    pub fn check_no_rival_in(&self, game: MatchId, judge: UserId) -> Result<(), TournamentError> {
        let has_rival = |fixture: &Fixture| {
            self.is_rival_of(judge, fixture.players.white)
                || self.is_rival_of(judge, fixture.players.black)
        };
        let mut undecided = self.undecided_fixtures();
        if undecided.any(|fixture| fixture.game == Some(game) && has_rival(fixture)) {
            return Err(TournamentError::RaisesOwnPlace);
        }
        Ok(())
    }

    /// The player's score if they win every game that is left.
    fn best_score(&self, placing: &Placing) -> Points {
        let player = placing.entrant.player.id;
        let in_this_round = self
            .undecided_fixtures()
            .filter(|fixture| fixture.color_of(player).is_some())
            .count();
        let later_rounds = self.last_round().0.saturating_sub(self.round.0);
        placing.points + Points::WIN.times(in_this_round + later_rounds * self.plan.legs.count())
    }

    fn undecided_fixtures(&self) -> impl Iterator<Item = &Fixture> {
        self.fixtures
            .iter()
            .filter(|fixture| fixture.result.is_none())
    }
}
