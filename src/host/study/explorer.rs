//! Analysis boards, and what is known of the positions on them.

use std::time::Duration;

use super::{coach::Coach, surveys::SurveyCache};
use crate::{
    engine::Survey,
    host::{
        matches::check_not_in_play,
        runtime::{Caller, Failure, Refusal, Result, Runtime},
    },
    model::{Cursor, Exploration, ExplorationId, PuzzleId, ResultCounts, Stamped},
    rules::{Game, Position, Turn},
    store::Lock,
};

/// An analysis board is kept this long after its last new turn.
pub const EXPLORATION_LIFETIME: Duration = Duration::from_hours(7 * 24);
const EXPLORATIONS_PER_PERSON: i64 = 20;

pub struct Explorer<'a> {
    pub(in crate::host) runtime: &'a Runtime,
    pub(in crate::host) surveys: &'a SurveyCache,
}

#[derive(Default)]
pub struct PositionReport {
    /// The engine's opinion, unless its queue is full.
    pub survey: Option<Survey>,
    /// The turns played here in finished games that the caller may see, the commonest first.
    pub played: Vec<(Turn, ResultCounts)>,
}

impl Explorer<'_> {
    pub async fn keep(
        &self,
        caller: &Caller,
        tree: &Exploration,
    ) -> Result<Stamped<ExplorationId>> {
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        let id = tx
            .insert_exploration(player.id, tree, self.runtime.now())
            .await?;
        tx.keep_latest_explorations(player.id, EXPLORATIONS_PER_PERSON)
            .await?;
        tx.commit().await?;
        Ok(id)
    }

    pub async fn find(&self, caller: &Caller, id: Stamped<ExplorationId>) -> Result<Exploration> {
        let player = caller.player.as_ref().ok_or(Refusal::ExplorationExpired)?;
        let cutoff = self.runtime.now() - EXPLORATION_LIFETIME;
        let mut db = self.runtime.read().await?;
        let found = db.exploration(id, player.id, cutoff).await?;
        Ok(found.ok_or(Refusal::ExplorationExpired)?)
    }

    /// Stores `turn`, which is legal at the cursor, beside whatever else has been added meanwhile.
    pub async fn add_turn(
        &self,
        caller: &Caller,
        id: Stamped<ExplorationId>,
        cursor: Cursor,
        turn: Turn,
    ) -> Result<(Exploration, Cursor)> {
        let player = caller.player.as_ref().ok_or(Refusal::ExplorationExpired)?;
        let now = self.runtime.now();
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let found = tx
            .exploration(id, player.id, now - EXPLORATION_LIFETIME)
            .await?;
        let mut tree = found.ok_or(Refusal::ExplorationExpired)?;
        let next = tree.play(cursor, turn).ok_or(Refusal::ExplorationFull)?;
        tx.save_exploration(id.id, &tree, now).await?;
        tx.commit().await?;
        Ok((tree, next))
    }

    /// Reports on the position that `game` has reached.
    pub async fn examine(&self, caller: &Caller, game: &Game) -> Result<PositionReport> {
        // Every position on the way is checked, or a few turns would lead past the guard.
        check_not_in_play(self.runtime, caller, game.positions()).await?;
        let position = game.position();
        let survey = match self.survey(caller, game).await {
            Ok(survey) => Some(self.without_live_games(caller, position, survey).await?),
            Err(Failure::Refused(Refusal::QueueFull)) => None,
            Err(failure) => return Err(failure),
        };
        let mut db = self.runtime.read().await?;
        let played = db.turns_played(position, caller.viewer()).await?;
        Ok(PositionReport { survey, played })
    }

    /// Whether the caller's first try is over, so that help can no longer change a rating.
    pub async fn has_tried(&self, caller: &Caller, puzzle: PuzzleId) -> Result<bool> {
        let Some(player) = &caller.player else {
            return Ok(false);
        };
        let mut db = self.runtime.read().await?;
        let first_try = db.puzzle_try(player.id, puzzle).await?;
        Ok(first_try.solved.is_some())
    }

    async fn survey(&self, caller: &Caller, game: &Game) -> Result<Survey> {
        if let Some(survey) = self.surveys.get(game) {
            return Ok(survey);
        }
        let coach = Coach {
            runtime: self.runtime,
        };
        let searched_game = game.clone();
        let search = coach.search(caller, move |engine| engine.survey_position(&searched_game));
        let survey = search.await?;
        self.surveys.keep_if_opening(game, &survey);
        Ok(survey)
    }

    /// Refuses a verdict on a position that is in play. Lines that run into such a position are cut
    /// to their first turns.
    async fn without_live_games(
        &self,
        caller: &Caller,
        position: Position,
        mut survey: Survey,
    ) -> Result<Survey> {
        let judged: Vec<_> = survey
            .verdicts
            .iter()
            .map(|&(turn, _)| position.play_unchecked(turn))
            .collect();

        // One check passes both the verdicts and the lines, unless something is in play.
        let mut shown = judged.clone();
        for candidate in &survey.best {
            let mut reached = position.play_unchecked(candidate.turn);
            for &turn in &candidate.sequel {
                shown.push(reached);
                reached = reached.play_unchecked(turn);
            }
        }
        match check_not_in_play(self.runtime, caller, &shown).await {
            Ok(()) => {}
            Err(Failure::Refused(_)) => {
                check_not_in_play(self.runtime, caller, &judged).await?;
                for candidate in &mut survey.best {
                    candidate.sequel.clear();
                }
            }
            Err(fault) => return Err(fault),
        }
        Ok(survey)
    }
}
