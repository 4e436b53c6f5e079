//! Analysis boards, and what is known of the positions on them.

use std::{sync::Arc, time::Duration};

use super::coach::Coach;
use crate::{
    engine::{Candidate, Survey},
    host::{Caller, Failure, Refusal, Result, matches::check_not_in_play, runtime::Shared},
    model::{Cursor, Exploration, ExplorationId, PuzzleId, ResultCounts, Stamped},
    rules::{Game, Position, Turn},
    store::Lock,
};

/// From its last new turn.
pub const EXPLORATION_LIFETIME: Duration = Duration::from_hours(7 * 24);
const EXPLORATIONS_PER_PERSON: i64 = 20;

pub struct Explorer<'a>(pub(in crate::host) &'a Shared);

pub struct PositionReport {
    /// None while the engine's queue is full.
    pub survey: Option<Survey>,
    /// In the finished games that the caller may see, the commonest first.
    pub played: Vec<(Turn, ResultCounts)>,
}

impl Explorer<'_> {
    pub async fn keep(
        &self,
        caller: &Caller,
        tree: &Exploration,
    ) -> Result<Stamped<ExplorationId>> {
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        let id = tx.insert_exploration(player.id, tree, self.0.now()).await?;
        tx.keep_latest_explorations(player.id, EXPLORATIONS_PER_PERSON)
            .await?;
        tx.commit().await?;
        Ok(id)
    }

    pub async fn find(&self, caller: &Caller, id: Stamped<ExplorationId>) -> Result<Exploration> {
        let player = caller.player.as_ref().ok_or(Refusal::ExplorationExpired)?;
        let found = self
            .0
            .store
            .read()
            .await?
            .exploration(id, player.id, self.0.now() - EXPLORATION_LIFETIME)
            .await?;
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
        let (player, now) = (
            caller.player.as_ref().ok_or(Refusal::ExplorationExpired)?,
            self.0.now(),
        );
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        let mut tree = tx
            .exploration(id, player.id, now - EXPLORATION_LIFETIME)
            .await?
            .ok_or(Refusal::ExplorationExpired)?;
        let next = tree.play(cursor, turn).ok_or(Refusal::ExplorationFull)?;
        tx.save_exploration(id.id, &tree, now).await?;
        tx.commit().await?;
        Ok((tree, next))
    }

    /// Of the position that `game` has reached. All the way there is guarded, or a few turns would lead past the guard.
    pub async fn examine(&self, caller: &Caller, game: &Game) -> Result<PositionReport> {
        check_not_in_play(self.0, caller, game.positions()).await?;
        let survey = match self.survey(caller, game).await {
            Err(Failure::Refused(Refusal::QueueFull)) => None,
            survey => Some(
                self.without_live_games(caller, game.position(), Arc::unwrap_or_clone(survey?))
                    .await?,
            ),
        };
        let played = self
            .0
            .store
            .read()
            .await?
            .turns_played(game.position(), caller.viewer())
            .await?;
        Ok(PositionReport { survey, played })
    }

    /// Whether the caller's first try is over, so that help can no longer change a rating.
    pub async fn has_tried(&self, caller: &Caller, puzzle: PuzzleId) -> Result<bool> {
        let Some(player) = &caller.player else {
            return Ok(false);
        };
        Ok(self
            .0
            .store
            .read()
            .await?
            .puzzle_try(player.id, puzzle)
            .await?
            .solved
            .is_some())
    }

    async fn survey(&self, caller: &Caller, game: &Game) -> Result<Arc<Survey>> {
        if let Some(survey) = self.0.surveys.of(game) {
            return Ok(survey);
        }
        let copy = game.clone();
        let survey = Arc::new(
            Coach(self.0)
                .study(caller, move |engine| engine.survey_position(&copy))
                .await?,
        );
        self.0.surveys.offer(game, &survey);
        Ok(survey)
    }

    /// A verdict on a position in play is refused. Lines that run into one are left out, and their first turns stay.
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
        if !judged.is_empty() {
            check_not_in_play(self.0, caller, &judged).await?;
        }
        let played_from: Vec<_> = survey
            .best
            .iter()
            .flat_map(|candidate| sequel_from(position, candidate))
            .collect();
        match check_not_in_play(self.0, caller, &played_from).await {
            Err(Failure::Refused(_)) => survey
                .best
                .iter_mut()
                .for_each(|candidate| candidate.sequel.clear()),
            checked => checked?,
        }
        Ok(survey)
    }
}

/// The position before each turn of the candidate's sequel.
fn sequel_from(position: Position, candidate: &Candidate) -> impl Iterator<Item = Position> {
    let first = position.play_unchecked(candidate.turn);
    candidate.sequel.iter().scan(first, |before, &turn| {
        Some(std::mem::replace(before, before.play_unchecked(turn)))
    })
}
