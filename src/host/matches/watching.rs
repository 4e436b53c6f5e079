//! Tells open pages that their match has changed, and every process who is looking at one.

use std::time::Duration;

use tokio::sync::watch;

use crate::{
    host::runtime::{PageVisit, Result, Runtime},
    model::{Match, MatchId, Revision, UserId},
    rules::ByColor,
};

pub struct Watching<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Watching<'_> {
    /// A visit lapses unless it is stored again this often, as its process may have died.
    pub const RENEWAL: Duration = Duration::from_secs(10);

    /// The match's revision as it rises. This process's own acts show at once, and all other changes
    /// by [`Self::look_for_changes`].
    pub fn revisions(&self, game: MatchId, seen: Revision) -> watch::Receiver<Revision> {
        self.runtime.watchers.subscribe(game, seen)
    }

    pub async fn look_for_changes(&self) -> Result<()> {
        let watchers = &self.runtime.watchers;
        let watched = watchers.watched();
        if !watched.is_empty() {
            for (game, revision) in self.runtime.read().await?.revisions_of(&watched).await? {
                watchers.tell(game, revision);
            }
        }
        Ok(())
    }

    pub fn visit(&self, game: MatchId, user: UserId) -> PageVisit {
        self.runtime.watchers.visit(game, user)
    }

    /// Stores who has come and gone, and with `renews` who is still there.
    pub async fn store_visits(&self, renews: bool) -> Result<()> {
        let now = self.runtime.now();
        let mut visits = Vec::new();
        for (game, user, goes_on) in self.runtime.watchers.take_visits(renews) {
            visits.push((
                game,
                user,
                if goes_on {
                    now + 2 * Self::RENEWAL
                } else {
                    now
                },
            ));
        }
        if !visits.is_empty() {
            let mut tx = self.runtime.write().await?;
            tx.save_page_visits(&visits).await?;
            tx.commit().await?;
        }
        Ok(())
    }

    /// Which sides are looking at the match on the page, in any process.
    pub async fn at_page(&self, state: &Match) -> Result<ByColor<bool>> {
        let mut db = self.runtime.read().await?;
        let users = db.page_visitors_of(state.id, self.runtime.now()).await?;
        Ok(ByColor::from_fn(|color| {
            state.seats[color]
                .user()
                .is_some_and(|user| users.contains(&user))
        }))
    }
}
