//! Shortcuts for reading what the host has stored.

use super::*;
use crate::{
    model::{Month, SeasonStanding, Standing},
    store::Session,
};

impl World {
    pub async fn read(&self) -> Session {
        self.database.store.read().await.unwrap()
    }

    pub async fn write(&self) -> Session {
        self.database.store.write().await.unwrap()
    }

    /// The names of the tables that are not empty.
    pub async fn tables_in_use(&self) -> Vec<String> {
        self.database.tables_holding("").await
    }

    pub async fn has_rows_in(&self, table: &str) -> bool {
        self.tables_in_use().await.iter().any(|name| name == table)
    }

    /// How many jobs and how many messages are waiting.
    pub async fn backlog(&self) -> (i64, i64) {
        self.host.outbox().backlog().await.unwrap()
    }

    pub async fn all_matches(&self) -> Vec<Match> {
        self.read().await.matches_after(None).await.unwrap()
    }

    pub async fn find(&self, id: MatchId) -> Option<Match> {
        self.read().await.find_match(id).await.unwrap()
    }

    pub async fn state(&self, id: MatchId) -> Match {
        self.find(id).await.unwrap()
    }

    pub async fn time_left(&self, id: MatchId) -> Duration {
        let now = self.host.now();
        let state = self.state(id).await.timed_at(now);
        state.clock.deadline.unwrap().since(now)
    }

    /// Every page of the global leaderboard, or of that of [`GUILD`].
    pub async fn leaderboard(&self, global: bool) -> Vec<Standing> {
        let caller = self.caller(WHITE).await;
        let standings = self.host.standings();
        let mut rows = Vec::new();
        for number in 0.. {
            let board = standings.leaderboard(&caller, global, Variant::Standard, number);
            let page = board.await.unwrap().page;
            rows.extend(page.rows);
            if number + 1 >= page.pages {
                break;
            }
        }
        rows
    }

    /// A player's own line of the global leaderboard.
    pub async fn global_standing(&self, user: UserId) -> Standing {
        let caller = self.caller(user).await;
        let standings = self.host.standings();
        let board = standings.leaderboard(&caller, true, Variant::Standard, 0);
        board.await.unwrap().own.unwrap()
    }

    /// The first page of a month's leaderboard.
    pub async fn season(&self, global: bool, month: Month) -> Vec<SeasonStanding> {
        let caller = self.caller(WHITE).await;
        let standings = self.host.standings();
        let board = standings.season(&caller, global, Variant::Standard, month, 0);
        board.await.unwrap().page.rows
    }

    pub async fn current_season(&self, global: bool) -> Vec<SeasonStanding> {
        let month = Month::of(self.host.now());
        self.season(global, month).await
    }
}
