//! Gives up a search whose match has moved on, as its answer is of no use to anyone.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::time::sleep;

use super::{Refusal, Result, Runtime};
use crate::model::{ActionError, Match};

/// The pauses between looks at the match. They grow, so that a long queue costs few reads.
const LOOKING: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(25))
    .with_max_delay(Duration::from_millis(500))
    .without_max_times();

impl Runtime {
    /// Waits for a search of the match's position. If the match leaves that position or ends first,
    /// the search is dropped and this is refused as stale.
    pub async fn unless_moved_on<T>(
        &self,
        seen: &Match,
        search: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        tokio::select! {
            biased;
            answer = search => return answer,
            () = self.moves_on(seen) => {}
        }
        let present = self.load(seen.id).await?;
        Err(Refusal::by(&present, ActionError::Stale).into())
    }

    /// It asks the database, as the change may come from any process.
    async fn moves_on(&self, seen: &Match) {
        for pause in LOOKING.build() {
            sleep(pause).await;
            // A fault is no reason to give up the search.
            if let Ok(false) = self.still_stands(seen).await {
                return;
            }
        }
    }

    async fn still_stands(&self, seen: &Match) -> Result<bool> {
        let mut db = self.read().await?;
        Ok(db.is_live_at(seen.id, seen.version).await?)
    }
}
