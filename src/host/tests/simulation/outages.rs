//! Restarts, lost shards, servers that remove the bot, and deleted channels.

use std::time::Duration;

use super::{
    sites::{SHARDS, shard_of},
    state::Simulation,
};
use crate::{host::PlaceNews, model::Presence};

impl Simulation {
    /// A crash, in which waiting requests go unanswered and whatever was in hand is dropped.
    pub async fn restart(&mut self) {
        self.count("restarts");
        self.requests.clear();
        self.slow_posts.clear();
        let downtime = self.random.choice([1, 3000, 90_000, 5_000_000]).unwrap();
        self.world.restart_after(Duration::from_millis(downtime));
        for shard in self.sites.connected() {
            self.world
                .hear(PlaceNews::Members(shard, self.sites.members(shard)))
                .await;
        }
        self.audit_all().await;
    }

    pub async fn lose_something(&mut self) {
        self.handle_requests().await;
        let within_reach = self.sites.within_reach();
        match self.random.choice(within_reach) {
            Some(Some(guild)) if self.random.bool() => {
                self.count("removals");
                self.sites.removed.push(guild);
                self.world.hear(PlaceNews::Removed(guild)).await;
            }
            Some(site) => {
                self.count("lost shards");
                self.sites.lost_shards.push(shard_of(site));
                self.world.host.clocks().shard_lost(shard_of(site));
            }
            None => {}
        }
        self.pass_a_moment().await;
    }

    /// Brings back a server or a shard. If a server returns while its shard is lost, the host
    /// learns of it from the shard's list of servers.
    pub async fn get_something_back(&mut self) {
        self.handle_requests().await;
        let shard = self.random.choice(SHARDS).unwrap();
        if !self.sites.removed.is_empty() && self.random.bool() {
            let guild = self.sites.removed.pop().unwrap();
            if self.sites.reaches(Some(guild)) {
                self.world.hear(PlaceNews::Joined(guild)).await;
            }
        } else if self.sites.lost_shards.contains(&shard) {
            self.sites.lost_shards.retain(|&lost| lost != shard);
            self.world
                .hear(PlaceNews::Members(shard, self.sites.members(shard)))
                .await;
        } else {
            return;
        }
        self.audit_all().await;
    }

    pub async fn delete_a_channel(&mut self) {
        let Some(id) = self.any_live() else { return };
        let state = self.world.state(id).await;
        let showing = self.random.choice(&state.showings).unwrap();
        if showing.server.is_some() && showing.presence == Presence::Public {
            self.count("deleted channels");
            self.deleted.insert(showing.channel);
            self.world
                .hear(PlaceNews::ChannelDeleted(showing.place()))
                .await;
            self.oracle(id).stopwatch.board_moved();
            self.audit(id).await;
        }
    }
}
