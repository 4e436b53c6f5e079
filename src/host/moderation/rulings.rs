//! Rulings on a game: a forfeit, a void or an abort.

use super::{
    log::{Moderation, moderated_server, write_to_log},
    stakes::check_no_stake,
    voids::{schedule_void_all, void_all, void_games},
};
use crate::{
    host::{
        matches::{act_within, player_locks},
        ratings,
        runtime::{Acted, Caller, Refusal, Result, Runtime},
    },
    model::{
        AbortCause, Action, ActionError, LEASE, Match, MatchId, Notice, Player, Ruling, RulingId,
        Sanction, ServerId, Stamped, UserId,
    },
    store::{Lock, Session},
};

/// What came of a ruling that was confirmed.
pub enum RulingOutcome {
    /// It ended a live game.
    Ended(Sanction, Acted),
    /// It struck a finished game out. A job may still be rating later games again.
    Voided(MatchId),
    /// The same for all of a player's games.
    AllVoided,
}

impl Moderation<'_> {
    /// Stores a ruling for [`Self::confirm`]: that `loser` forfeits the game, or with none, that
    /// the game is void.
    pub async fn propose(
        &self,
        caller: &Caller,
        game: MatchId,
        loser: Option<UserId>,
        reason: Option<String>,
    ) -> Result<(Ruling, Match)> {
        let server = moderated_server(caller)?.ok_or(Refusal::NoSuchGame)?;
        let state = self.game_to_rule_on(caller, server, game).await?;
        let mut tx = self.runtime.begin(locks(caller, &state)).await?;
        let mut ruling = self
            .draft_ruling(&mut tx, caller, Sanction::Void, reason)
            .await?;
        ruling.game = Some(game);

        if let Some(loser) = loser {
            let color = state.color_of(loser).ok_or(Refusal::NotInThatGame)?;
            if !state.is_live() {
                return Err(Refusal::TooLateToForfeit.into());
            }
            ruling.sanction = Sanction::Forfeit;
            ruling.player = state.seats[color].player().cloned();
        } else if !state.is_live() && !state.has_result() {
            return Err(Refusal::NothingToVoid.into());
        }

        let is_confirmed = false;
        ruling.id = tx.insert_ruling(server, &ruling, is_confirmed).await?;
        tx.commit().await?;
        Ok((ruling, state))
    }

    pub async fn confirm(
        &self,
        caller: &Caller,
        reference: Stamped<RulingId>,
    ) -> Result<RulingOutcome> {
        let runtime = self.runtime;
        // Only a moderator can have made the proposal, and it lapses soon. Their permissions would
        // not show a right that the server has given them for the command alone.
        let server = caller.server_id().ok_or(Refusal::RulingLapsed)?;
        let mut db = runtime.read().await?;
        let seen = self.pending(&mut db, caller, server, reference).await?;
        drop(db);
        let Some(game) = seen.game else {
            return self.confirm_void_all(caller, server, reference).await;
        };
        let state = self.game_to_rule_on(caller, server, game).await?;

        // Both are read again under the players' locks, without which the game cannot end.
        let mut tx = runtime.begin(locks(caller, &state)).await?;
        let mut ruling = self.pending(&mut tx, caller, server, reference).await?;
        let state = tx.find_match(game).await?.ok_or(Refusal::NoSuchGame)?;

        tx.delete_ruling(ruling.id).await?;
        ruling.at = runtime.now();
        write_to_log(&mut tx, server, &ruling).await?;

        let outcome = if state.is_live() {
            let acted = act_within(runtime, &mut tx, &state, &ending(&ruling, &state)?).await?;
            RulingOutcome::Ended(ruling.sanction, acted)
        } else if ruling.sanction == Sanction::Forfeit {
            return Err(Refusal::TooLateToForfeit.into());
        } else if state.has_result() {
            void_games(
                &mut tx,
                &[game],
                Some(server),
                Some(Notice::Voided),
                runtime.now(),
            )
            .await?;
            RulingOutcome::Voided(game)
        } else {
            return Err(Refusal::NothingToVoid.into());
        };
        tx.commit().await?;

        if matches!(outcome, RulingOutcome::Voided(_)) {
            self.follow_void().await;
        }
        Ok(outcome)
    }

    async fn confirm_void_all(
        &self,
        caller: &Caller,
        server: ServerId,
        reference: Stamped<RulingId>,
    ) -> Result<RulingOutcome> {
        let runtime = self.runtime;
        let mut tx = runtime.begin([Lock::Person(caller.user())]).await?;
        let mut ruling = self.pending(&mut tx, caller, server, reference).await?;
        tx.delete_ruling(ruling.id).await?;
        ruling.at = runtime.now();
        let id = write_to_log(&mut tx, server, &ruling).await?;
        schedule_void_all(&mut tx, server, id, ruling.at + LEASE).await?;
        tx.commit().await?;

        if let Err(fault) = void_all(runtime, server, id).await {
            tracing::error!(%fault, "a player's games are left to the worker to void");
        }
        self.follow_void().await;
        Ok(RulingOutcome::AllVoided)
    }

    /// One run is enough for most servers, whose ratings are then right before the answer.
    async fn follow_void(&self) {
        self.runtime.wake_worker();
        if let Err(fault) = ratings::rate_again(self.runtime).await {
            tracing::error!(%fault, "the games after a void are left to the worker");
        }
    }

    /// A moderator's `/abort`, for a game in their channel.
    pub async fn abort(&self, caller: &Caller, seen: &Match) -> Result<Acted> {
        caller.check_may_rule_on(seen)?;
        if !seen.is_live() {
            return Err(Refusal::by(seen, ActionError::Stale).into());
        }
        let server = caller.server_id().ok_or(Refusal::NeedsServer)?;

        let mut tx = self.runtime.begin(locks(caller, seen)).await?;
        check_no_stake(&mut tx, caller, seen).await?;
        let mut ruling = self
            .draft_ruling(&mut tx, caller, Sanction::Abort, None)
            .await?;
        ruling.game = Some(seen.id);
        write_to_log(&mut tx, server, &ruling).await?;
        let action = Action::Abort(AbortCause::Moderator);
        let acted = act_within(self.runtime, &mut tx, seen, &action).await?;
        tx.commit().await?;
        Ok(acted)
    }

    /// A game that was never shown on this server is refused just as one that does not exist.
    async fn game_to_rule_on(
        &self,
        caller: &Caller,
        server: ServerId,
        game: MatchId,
    ) -> Result<Match> {
        let state = self.runtime.load(game).await?;
        if state.server != Some(server) {
            let is_shown_here = state
                .showings
                .iter()
                .any(|showing| showing.place().guild == caller.place.guild);
            let refusal = if is_shown_here {
                Refusal::NotThisServersGame
            } else {
                Refusal::NoSuchGame
            };
            return Err(refusal.into());
        }
        if caller.plays_in(&state) {
            return Err(Refusal::RulingOnOneself.into());
        }
        check_no_stake(&mut self.runtime.read().await?, caller, &state).await?;
        Ok(state)
    }

    /// The caller's own proposal, if it has not lapsed.
    async fn pending(
        &self,
        db: &mut Session,
        caller: &Caller,
        server: ServerId,
        reference: Stamped<RulingId>,
    ) -> Result<Ruling> {
        let found = db.pending_ruling(server, reference.id).await?;
        let ruling = found.ok_or(Refusal::RulingLapsed)?;
        let stands = ruling.reference() == reference
            && ruling.moderator.user() == Some(caller.user())
            && self.runtime.now() < ruling.at + Ruling::CONFIRM_WITHIN;
        if !stands {
            return Err(Refusal::RulingLapsed.into());
        }
        Ok(ruling)
    }
}

/// Deletes proposals that were not confirmed in time.
pub async fn expire(runtime: &Runtime) -> Result<()> {
    let cutoff = runtime.now() - Ruling::CONFIRM_WITHIN;
    Ok(runtime.store.delete_pending_rulings_before(cutoff).await?)
}

/// The action by which the ruling ends a live game.
fn ending(ruling: &Ruling, state: &Match) -> Result<Action, Refusal> {
    if ruling.sanction != Sanction::Forfeit {
        return Ok(Action::Abort(AbortCause::Moderator));
    }
    let loser = ruling.player.as_ref().and_then(Player::user);
    let color = loser.and_then(|user| state.color_of(user));
    Ok(Action::Forfeit(color.ok_or(Refusal::NotInThatGame)?))
}

fn locks(caller: &Caller, state: &Match) -> Vec<Lock> {
    let mut locks = player_locks(state);
    locks.push(Lock::Person(caller.user()));
    locks
}
