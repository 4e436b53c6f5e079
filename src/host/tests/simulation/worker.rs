//! A round of the worker, whose jobs race the requests that are waiting.

use super::{
    requests::{handle_in_order, with_head_start},
    state::Simulation,
};
use crate::host::{PlainSight, tests::world::BATCH};

impl Simulation {
    pub async fn work(&mut self) {
        let world = &self.world;
        let mut due = Vec::new();
        for shard in self.sites.connected() {
            due.extend(world.host.jobs().due(shard, BATCH).await.unwrap());
        }
        let racing = if due.is_empty() {
            Vec::new()
        } else {
            std::mem::take(&mut self.requests)
        };
        let jobs = async {
            let mut done = Vec::new();
            for job in due {
                done.extend(world.host.jobs().run(job, &PlainSight).await.unwrap());
            }
            done
        };
        let (done, handled) = Box::pin(with_head_start(jobs, handle_in_order(world, racing))).await;

        let now = world.host.now();
        let raced: Vec<_> = handled.iter().map(|request| request.id).collect();
        self.enter_all(handled, done).await;
        for oracle in self
            .oracles
            .values()
            .filter(|oracle| !raced.contains(&oracle.first.id))
        {
            let is_running = oracle.awaits_a_person() && self.sites.meets(oracle.need());
            assert!(
                !is_running || !oracle.has_run_out(&self.sites, now),
                "a flag did not fall: {oracle:?}"
            );
        }

        for shard in self.sites.connected() {
            for delivery in self.world.claim(shard).await {
                self.post(delivery).await;
            }
        }
    }

    pub async fn is_idle(&self) -> bool {
        let tables = self.world.tables_in_use().await;
        !tables
            .iter()
            .any(|table| ["jobs", "outbox", "seeks"].contains(&table.as_str()))
    }
}
