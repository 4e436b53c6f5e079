use std::time::Duration;

use super::{
    Caller, Host, Refusal, Result,
    coach::is_being_decided,
    sitting::{LEASE, Sitting},
};
use crate::{
    model::{AbortCause, Event, Match, MatchId, Notice, Timestamp, UserId, Version},
    rules::{Termination, Turn},
};

impl Host {
    /// Plays `turn` if the match is still at the version that was `seen`.
    pub async fn play(&self, user: UserId, seen: &Match, turn: Turn) -> Result<Vec<Event>> {
        let asked_at = self.now();
        if let Some(event) = self.play_unlocked(user, seen, turn, asked_at).await? {
            return Ok(vec![event]);
        }
        let (mut sitting, color) = self.sit_as_of(asked_at, user, seen.id, Some(seen.version)).await?;
        if color != sitting.state.side_to_move() {
            return Err(Refusal::NotYourTurn.into());
        }
        sitting.play(turn).await?;
        // The computer's answer to a position relayed from a game between people would be a hint.
        if let Some(player) = sitting.state.seats[color].player().filter(|_| sitting.state.awaits_computer())
            && is_being_decided(&sitting.tx.live_matches_of(player.id).await?, sitting.state.game.position())
        {
            return Err(Refusal::TurnIntoLiveGame.into());
        }
        sitting.commit().await
    }

    /// The short way for an ordinary turn between people. It leaves every refusal, ending and race to a sitting.
    async fn play_unlocked(&self, user: UserId, seen: &Match, turn: Turn, at: Timestamp) -> Result<Option<Event>> {
        let may_move =
            seen.is_live() && seen.color_of(user) == Some(seen.side_to_move()) && !seen.clock.has_run_out(at);
        let mut state = seen.clone();
        let played = state.play(turn, at).ok().filter(|_| may_move && state.is_live() && !state.awaits_computer());
        let Some(played) = played else { return Ok(None) };
        let mut tx = self.store.write_once(state.id).await?;
        let Some(owed) = tx.store_whole_turn(&state, played, self.now() + LEASE).await? else { return Ok(None) };
        tx.commit().await?;
        Ok(Some(Event { owed, notice: Notice::Played, at, state }))
    }

    /// After a commit that was not confirmed, waits a little for the database to say whether it happened.
    pub async fn has_moved_on(&self, id: MatchId, from: Version) -> Option<bool> {
        for _ in 0..4 {
            // Taking the lock waits for a commit that is under way, and the new revision stops one that comes late.
            if let Ok(Sitting { tx, state, .. }) = self.sit(id).await
                && tx.commit().await.is_ok()
            {
                return Some(state.version != from);
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        None
    }

    pub async fn resign(&self, user: UserId, id: MatchId, version: Version) -> Result<Vec<Event>> {
        let (mut sitting, color) = self.sit_as(user, id, Some(version)).await?;
        sitting.end(Some(!color), Termination::Resignation).await?;
        sitting.commit().await
    }

    /// A player may call a game off until both have moved.
    pub async fn abort(&self, user: UserId, id: MatchId) -> Result<Vec<Event>> {
        let (mut sitting, color) = self.sit_as(user, id, None).await?;
        if sitting.state.both_have_moved() {
            return Err(Refusal::TooLateToAbort.into());
        }
        sitting.abort(AbortCause::Player(color)).await?;
        sitting.commit().await
    }

    /// Ends other people's match in the moderator's channel. In their own they are a player like any other.
    pub async fn abort_as_moderator(&self, moderator: &Caller, id: MatchId) -> Result<Vec<Event>> {
        let sitting = self.sit(id).await?;
        if sitting.state.place() != moderator.place {
            return Err(Refusal::NoSuchGame.into());
        }
        if sitting.state.color_of(moderator.user()).is_some() {
            return Err(Refusal::TooLateToAbort.into());
        }
        let mut sitting = sitting.at_version(None)?;
        sitting.abort(AbortCause::Moderator).await?;
        sitting.commit().await
    }
}
