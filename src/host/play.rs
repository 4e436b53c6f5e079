use std::time::Duration;

use super::{Caller, Host, Refusal, Result, coach::check_not_among};
use crate::{
    model::{AbortCause, Event, MatchId, UserId, Version},
    rules::{Termination, Turn},
};

impl Host {
    pub async fn play(&self, user: UserId, id: MatchId, version: Version, turn: Turn) -> Result<Vec<Event>> {
        let (mut sitting, color) = self.sit_as(user, id, Some(version)).await?;
        if color != sitting.state.side_to_move() {
            return Err(Refusal::NotYourTurn.into());
        }
        sitting.play(turn).await?;
        // The computer's answer to a position relayed from a game between people would be a hint.
        if let Some(player) = sitting.state.seats[color].player().filter(|_| sitting.state.awaits_computer()) {
            check_not_among(&sitting.tx.live_matches_of(player.id).await?, &[sitting.state.game.position()])?;
        }
        sitting.commit().await
    }

    /// After a commit that was not confirmed, waits a little for the database to say whether it happened.
    pub async fn has_moved_on(&self, id: MatchId, from: Version) -> Option<bool> {
        for _ in 0..4 {
            // Taking the lock waits for a commit that is still under way.
            if let Ok(sitting) = self.sit(id).await {
                return Some(sitting.state.version != from);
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
