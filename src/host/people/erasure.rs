//! Erases a person who asks for it.

use super::People;
use crate::{
    host::{
        matches::{act, unless_moot},
        runtime::{Failure, Result, Runtime, hand_over},
    },
    model::{Action, SPAM_WINDOW, UserId},
    store::Lock,
};

/// A game may begin while the others are being resigned, but not over and over.
const MOST_ROUNDS_OF_RESIGNING: usize = 5;

impl People<'_> {
    /// Resigns the person's live games and erases them. The worker tells their opponents once the
    /// name is gone.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let runtime = self.runtime;
        // Newer games must stay until they have left their traces.
        let cutoff = runtime.now() - SPAM_WINDOW;
        runtime.store.erase_from_old_matches(user, cutoff).await?;

        let mut unsent = Vec::new();
        for _ in 0..MOST_ROUNDS_OF_RESIGNING {
            let mut tx = runtime.begin([Lock::Person(user)]).await?;
            let Some(player) = tx.player(user, None).await? else {
                // An onlooker is stored only with their keys to the page.
                tx.sign_out(user).await?;
                tx.commit().await?;
                runtime.store.empty_log().await;
                return Ok(());
            };
            let live = tx.live_matches_of(player.id).await?;
            if live.is_empty() {
                tx.leave_traces(&player, runtime.now()).await?;
                tx.erase_player(player.id).await?;
                tx.commit().await?;
                runtime.store.empty_log().await;
                return hand_over(runtime, unsent).await;
            }
            drop(tx);

            for state in live {
                let Some(color) = state.color_of(user) else {
                    continue;
                };
                let left = act(runtime, &state, &Action::Leave(color), runtime.now()).await;
                if let Some(acted) = unless_moot(left)? {
                    unsent.extend(acted.deliveries);
                }
            }
        }
        Err(Failure::Contended)
    }
}

/// Deletes the traces of erased people whose time is up, and likewise keys to the page.
pub async fn expire(runtime: &Runtime) -> Result<()> {
    runtime
        .store
        .delete_expired_page_keys(runtime.now())
        .await?;
    Ok(runtime.store.delete_expired_traces(runtime.now()).await?)
}
