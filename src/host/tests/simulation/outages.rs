//! Restarts, lost shards, failed answers, deleted channels, and servers that remove the bot or have
//! an outage.

use std::time::Duration;

use super::{
    sites::{SHARDS, shard_of},
    state::Simulation,
};
use crate::{
    host::{
        PlaceNews,
        tests::{DM, HOUR},
    },
    model::{GuildId, Presence, Shard},
};

impl Simulation {
    /// A crash, in which waiting requests go unanswered and whatever was in hand is dropped.
    pub async fn restart(&mut self) {
        self.count("restarts");
        self.requests.clear();
        self.slow_posts.clear();
        let downtime = self.random.choice([1, 3000, 90_000, 5_000_000]).unwrap();
        self.world.restart_after(Duration::from_millis(downtime));
        for shard in SHARDS {
            if self.sites.lost_shards.contains(&shard) {
                self.lose_shard(shard);
            } else {
                self.begin_session(shard).await;
            }
        }
        self.audit_all().await;
    }

    fn lose_shard(&self, shard: Shard) {
        let host = &self.world.host;
        host.clocks().note_outage(shard, host.now());
    }

    /// Discord lists the shard's servers, and then those of them that have an outage.
    async fn begin_session(&self, shard: Shard) {
        let members = self.sites.members(shard);
        self.world
            .hear(PlaceNews::Members(shard, members.clone()))
            .await;
        for &guild in &self.sites.unavailable {
            if members.contains(&guild) {
                self.world.hear(PlaceNews::Unavailable(guild)).await;
            }
        }
    }

    /// The side to move taps, and Discord loses the answer.
    pub async fn fail_an_answer(&mut self) {
        let Some(id) = self.any_live() else { return };
        let state = self.world.state(id).await;
        let now = self.world.host.now();
        let Some(user) = state.seats[state.side_to_move()].user() else {
            return;
        };

        let mut hindered = Vec::new();
        for id in self.live() {
            let oracle = &self.oracles[&id];
            if oracle.first.color_of(user) != Some(oracle.mover()) {
                continue;
            }
            if !self.sites.meets(oracle.need()) {
                return;
            }
            let left = self.world.time_left(id).await;
            if !left.is_zero() && left <= HOUR {
                hindered.push(id);
            }
        }

        self.count("failed answers");
        let clocks = self.world.host.clocks();
        clocks.note_unanswered(&self.world.arriving(user, DM));
        clocks.stop_for_unanswered().await.unwrap();
        for id in hindered {
            self.oracle(id).hide_turn(now);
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
                self.evict_strangers_from(guild).await;
                self.world.hear(PlaceNews::Removed(guild)).await;
                self.audit_all().await;
            }
            Some(Some(guild)) if self.random.bool() => {
                self.count("outages of servers");
                self.sites.unavailable.push(guild);
                self.world.hear(PlaceNews::Unavailable(guild)).await;
            }
            Some(site) => {
                self.count("lost shards");
                self.sites.lost_shards.push(shard_of(site));
                self.lose_shard(shard_of(site));
            }
            None => {}
        }
        self.pass_a_moment().await;
    }

    /// A game with another site loses its place on a server that removes the bot.
    async fn evict_strangers_from(&mut self, guild: GuildId) {
        let now = self.world.host.now();
        for id in self.live() {
            let sites = self.oracles[&id].sites;
            for showing in self.world.state(id).await.showings {
                let is_there = showing.takes_messages() && showing.place().guild == Some(guild);
                if is_there && sites.white != sites.black {
                    self.count("evictions");
                    self.deleted.insert(showing.channel);
                    self.oracle(id).enter_move_of(showing.seats, true, now);
                }
            }
        }
    }

    /// Brings back a server or a shard. If a server returns while its shard is lost, the host
    /// learns of it from the shard's list of servers.
    pub async fn get_something_back(&mut self) {
        self.handle_requests().await;
        let shard = self.random.choice(SHARDS).unwrap();
        let sites = &mut self.sites;
        if self.random.bool()
            && let Some(guild) = sites.removed.pop().or_else(|| sites.unavailable.pop())
        {
            if self.sites.reaches(Some(guild)) {
                self.world.hear(PlaceNews::Joined(guild)).await;
            }
        } else if self.sites.lost_shards.contains(&shard) {
            self.sites.lost_shards.retain(|&lost| lost != shard);
            self.begin_session(shard).await;
        } else {
            return;
        }
        self.audit_all().await;
    }

    pub async fn delete_a_channel(&mut self) {
        let Some(id) = self.any_live() else { return };
        let state = self.world.state(id).await;
        let showing = self.random.choice(&state.showings).unwrap();
        let is_heard_of = showing.server.is_some() && self.sites.reaches(showing.place().guild);
        if !is_heard_of || showing.presence != Presence::Public {
            return;
        }
        self.count("deleted channels");

        // The channel takes its threads with it, and those that were still to be opened in it.
        let gone = showing.channel;
        let mut homeless = Vec::new();
        for id in self.live() {
            for other in self.world.state(id).await.showings {
                let was_there = other.channel == gone || other.venue.parent() == Some(gone);
                if was_there && other.takes_messages() {
                    self.deleted.insert(other.channel);
                    homeless.push((id, other));
                }
            }
        }
        self.world
            .hear(PlaceNews::ChannelDeleted(showing.place()))
            .await;

        let now = self.world.host.now();
        for (id, showing) in homeless {
            let after = self.world.state(id).await;
            let is_lost = after.showing(showing.number).unwrap().presence == Presence::Lost;
            self.oracle(id).enter_move_of(showing.seats, is_lost, now);
        }
        self.audit_all().await;
    }
}
