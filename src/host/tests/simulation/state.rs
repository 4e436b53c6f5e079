//! The state of one run of the simulation.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    time::Duration,
};

use super::{
    oracle::{Intent, Oracle},
    sites::{Site, Sites, shard_of},
};
use crate::{
    host::{
        Arrival, Caller, Delivery, PlaceNews,
        tests::{Origin, World},
    },
    model::{ChannelId, Match, MatchId, UserId, Venue, Version},
    rules::Color,
};

pub const PEOPLE: i64 = 12;

pub struct Simulation {
    pub world: World,
    pub random: fastrand::Rng,
    pub sites: Sites,
    pub oracles: BTreeMap<MatchId, Oracle>,
    /// The requests that have arrived and wait to be handled, oldest first.
    pub requests: Vec<PendingRequest>,
    /// The posts that Discord has yet to answer.
    pub slow_posts: Vec<Delivery>,
    /// The latest board of each match in each channel, and whether it showed the end.
    pub shown: HashMap<(MatchId, ChannelId), (Version, bool)>,
    pub deleted: HashSet<ChannelId>,
    /// Seeks that were opened, and that no game has used up.
    pub seekers: Vec<(UserId, Site)>,
    /// Once this is set, no more deliveries go wrong.
    pub is_calm: bool,
    /// How often each kind of thing happened.
    pub tally: BTreeMap<&'static str, usize>,
    last_channel: i64,
}

pub struct PendingRequest {
    pub caller: Caller,
    pub by: Color,
    pub intent: Intent,
    pub seen: Match,
    pub arrival: Arrival,
}

impl Simulation {
    pub async fn new(seed: u64) -> Self {
        // The host draws lots, and the computer chooses, by this thread's generator.
        fastrand::seed(seed);
        let world = World::new().await;
        let sites = Sites::default();
        for shard in sites.connected() {
            world
                .hear(PlaceNews::Members(shard, sites.members(shard)))
                .await;
        }
        for user in 1..=PEOPLE {
            world
                .choose(UserId(user), |settings| {
                    settings.forced_turns = user % 2 == 0;
                    settings.dm = user % 3 == 0;
                })
                .await;
        }
        Self {
            world,
            random: fastrand::Rng::with_seed(seed),
            sites,
            oracles: BTreeMap::new(),
            requests: Vec::new(),
            slow_posts: Vec::new(),
            shown: HashMap::new(),
            deleted: HashSet::new(),
            seekers: Vec::new(),
            is_calm: false,
            tally: BTreeMap::new(),
            last_channel: 1000,
        }
    }

    pub fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    pub fn oracle(&mut self, id: MatchId) -> &mut Oracle {
        self.oracles.get_mut(&id).unwrap()
    }

    pub fn live(&self) -> Vec<MatchId> {
        self.oracles
            .iter()
            .filter(|(_, oracle)| oracle.outcome.is_none())
            .map(|(&id, _)| id)
            .collect()
    }

    pub fn any_live(&mut self) -> Option<MatchId> {
        let live = self.live();
        self.random.choice(live)
    }

    pub const fn new_channel(&mut self) -> ChannelId {
        self.last_channel += 1;
        ChannelId(self.last_channel)
    }

    pub fn new_origin(&mut self, site: Site) -> Origin {
        let venue = match site {
            None => Venue::Direct,
            Some(_) if self.random.bool() => Venue::Channel,
            Some(_) => Venue::Thread {
                parent: Some(self.new_channel()),
            },
        };
        Origin::new(site, self.new_channel().0, venue)
    }

    pub async fn pass(&mut self, span: Duration) {
        let from = self.world.host.now();
        self.world.pass_on(&self.sites.connected(), span).await;
        self.sites.note(from, from + span);
    }

    pub async fn pass_a_moment(&mut self) {
        let most_millis = if self.random.u8(..8) == 0 {
            20_000
        } else {
            2500
        };
        let span = Duration::from_millis(self.random.u64(1..most_millis));
        self.pass(span).await;
    }
}

pub async fn recognized(world: &World, mut caller: Caller) -> Caller {
    let shard = shard_of(caller.place.guild);
    world
        .host
        .people()
        .recognize(&mut caller, Some(shard), true)
        .await
        .unwrap();
    caller
}
