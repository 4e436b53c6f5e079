//! A round of the worker, whose jobs race the requests that are waiting.

use super::{
    requests::{handle_in_order, with_head_start},
    state::Simulation,
};

impl Simulation {
    pub async fn work(&mut self) {
        let (world, mut due) = (&self.world, Vec::new());
        for shard in self.sites.connected() {
            due.extend(world.host.jobs().due(shard, 100).await.unwrap());
        }
        let racing = if due.is_empty() {
            Vec::new()
        } else {
            std::mem::take(&mut self.requests)
        };
        let jobs = async {
            let mut done = Vec::new();
            for job in due {
                done.extend(world.host.jobs().run(job).await.unwrap());
            }
            done
        };
        let (done, handled) = Box::pin(with_head_start(jobs, handle_in_order(world, racing))).await;
        let (now, raced) = (
            world.host.now(),
            handled.iter().map(|request| request.id).collect::<Vec<_>>(),
        );
        self.enter_all(handled, done).await;
        for account in self
            .accounts
            .values()
            .filter(|account| !raced.contains(&account.first.id))
        {
            let is_running =
                account.awaits_a_person() && self.sites.reaches(account.sites[account.mover()]);
            assert!(
                !is_running || !account.has_run_out(&self.sites, now),
                "a flag did not fall: {account:?}"
            );
        }
        for shard in self.sites.connected() {
            for delivery in self.world.claim(shard).await {
                self.post(delivery).await;
            }
        }
    }

    pub async fn is_idle(&self) -> bool {
        let tables = self.world.database.tables_holding("").await;
        !tables
            .iter()
            .any(|table| ["jobs", "outbox", "seeks"].contains(&table.as_str()))
    }
}
