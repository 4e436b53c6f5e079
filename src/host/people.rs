//! A person's settings, and erasing them.

use super::{Caller, Host, Result, sitting::Sitting};
use crate::{
    model::{Player, PlayerSettings, UserId},
    rules::Termination,
    store::{Lock, Session},
};

impl Host {
    pub async fn change_settings(&self, caller: &Caller, change: impl FnOnce(&mut PlayerSettings)) -> Result<Player> {
        let mut tx = self.lobby().await?;
        let mut player = tx.enroll(&caller.identity).await?;
        change(&mut player.settings);
        save(tx, &player).await?;
        Ok(player)
    }

    /// The operator's way to keep someone off the global leaderboard. Returns whether they are known.
    pub async fn set_hidden(&self, user: UserId, hidden: bool) -> Result<bool> {
        let mut tx = self.lobby().await?;
        let Some(player) = tx.player(user).await? else { return Ok(false) };
        save(tx, &Player { hidden, ..player }).await.map(|()| true)
    }

    /// Resigns the person's live games and erases them. The worker tells their opponents.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let mut tx = self.lobby().await?;
        let Some(player) = tx.player(user).await? else { return Ok(()) };
        // All are locked before any ends, as ending one takes the ratings lock.
        let mut live = Vec::new();
        for state in tx.live_matches_of(player.id).await? {
            live.extend(tx.lock_match(state.id).await?.filter(crate::model::Match::is_live));
        }
        for state in live {
            let winner = state.color_of(user).map(|color| !color);
            let mut sitting = Sitting::new(tx, state, self.now()).unattended();
            sitting.end(winner, Termination::Resignation).await?;
            tx = sitting.tx;
        }
        tx.lock(Lock::Ratings).await?;
        tx.erase_player(player.id).await?;
        tx.commit().await?;
        self.work_waiting.notify_one();
        Ok(())
    }
}

/// Stores the player, and puts them on the global leaderboards or takes them off.
async fn save(mut tx: Session, player: &Player) -> Result<()> {
    tx.lock(Lock::Ratings).await?;
    tx.save_player(player).await?;
    for (pool, rating) in tx.ratings_of(player.id).await? {
        if pool.server.is_none() {
            tx.save_rating(player.id, pool, rating, player.is_listed_globally()).await?;
        }
    }
    Ok(tx.commit().await?)
}
