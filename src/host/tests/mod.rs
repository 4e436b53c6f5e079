//! The host on a real database, with a clock that only the test moves.

mod abuse;
mod clocks;
mod expiry;
mod ratings;
mod turns;

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use super::{Caller, Failure, Host, Refusal, Result, Start};
use crate::{
    engine::{Pool, Tables},
    model::{
        ChannelId, Event, GuildId, Identity, Language, Match, MatchId, Notice, Place, Shard, Terms, TimeControl,
        Timestamp, UserId, Venue,
    },
    rules::{Color, Variant},
    store::testing::TestStore,
};

const GUILD: GuildId = GuildId(1 << 30);
const WHITE: UserId = UserId(1);
const BLACK: UserId = UserId(2);

struct World {
    host: Host,
    time: Arc<AtomicI64>,
    database: TestStore,
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn terms(time: &str) -> Terms {
    let time_control = TimeControl::parse(time).unwrap();
    Terms { start: Variant::Standard.start(), time_control, rated: true, color: Some(Color::White) }
}

#[track_caller]
fn refusal<T>(result: Result<T>) -> Refusal {
    match result {
        Err(Failure::Refused(refusal)) => refusal,
        Err(fault) => panic!("{fault}"),
        Ok(_) => panic!("it was not refused"),
    }
}

impl World {
    async fn new() -> Self {
        let (database, time) = (TestStore::new().await, Arc::new(AtomicI64::new(1_800_000_000_000)));
        Self { host: Self::process(&database, &time), time, database }
    }

    fn process(database: &TestStore, time: &Arc<AtomicI64>) -> Host {
        let time = time.clone();
        let time = Arc::new(move || Timestamp(time.load(Ordering::Relaxed)));
        Host::new(database.store.clone(), Pool::new(1, Tables::default()), time)
    }

    /// Time passes with no heartbeat.
    fn stall(&self, span: Duration) {
        self.time.fetch_add(span.as_millis() as i64, Ordering::Relaxed);
    }

    fn restart_after(&mut self, span: Duration) {
        self.stall(span);
        self.host = Self::process(&self.database, &self.time);
    }

    /// Time passes with the bot up, but its worker has yet to look at the clocks.
    async fn pass(&self, span: Duration) {
        self.stall(span);
        let mut tx = self.database.store.write().await.unwrap();
        tx.save_beat(Shard::ONLY, self.host.now()).await.unwrap();
        tx.commit().await.unwrap();
    }

    /// One round of the worker. Returns what it would have posted.
    async fn work(&self) -> Vec<Notice> {
        self.host.keep_time(Shard::ONLY).await.unwrap();
        let mut events = Vec::new();
        for (id, owed) in self.host.unclaimed(Shard::ONLY, 100).await.unwrap() {
            events.extend(self.host.claim(id, owed).await.unwrap());
        }
        self.deliver(&events).await;
        events.iter().map(|event| event.notice).collect()
    }

    async fn deliver(&self, events: &[Event]) {
        for event in events {
            self.host.delivered(event).await.unwrap();
        }
    }

    async fn caller(&self, user: UserId) -> Caller {
        let identity = Identity { user, name: format!("Player {user}"), account: format!("player{user}") };
        let place = Place { guild: Some(GUILD), channel: ChannelId(7) };
        let mut caller = Caller::new(identity, place, Venue::Channel, Language::English);
        self.host.recognize(&mut caller, Shard::ONLY, false).await.unwrap();
        caller
    }

    async fn start(&self, [white, black]: [UserId; 2], time: &str) -> MatchId {
        let challenge = self.host.challenge(&self.caller(white).await, None, terms(time)).await.unwrap();
        let Start::Begun(events) = self.host.accept(&self.caller(black).await, challenge.id, None).await.unwrap()
        else {
            panic!("the channel is busy");
        };
        self.deliver(&events).await;
        events[0].state.id
    }

    async fn find(&self, id: MatchId) -> Option<Match> {
        self.database.store.read().await.unwrap().find_match(id).await.unwrap()
    }

    async fn state(&self, id: MatchId) -> Match {
        self.find(id).await.unwrap()
    }

    async fn time_left(&self, id: MatchId) -> Duration {
        self.state(id).await.clock.deadline.unwrap().since(self.host.now())
    }

    /// The side to move plays its first legal turn, and nothing is delivered.
    async fn try_turn(&self, state: &Match) -> Result<Vec<Event>> {
        let mover = self.caller(state.seats[state.side_to_move()].user().unwrap()).await;
        self.host.play(mover.user(), state, state.game.position().turns()[0]).await
    }

    async fn turns(&self, id: MatchId, count: usize) {
        for _ in 0..count {
            self.deliver(&self.try_turn(&self.state(id).await).await.unwrap()).await;
        }
    }

    /// A rated game that the second player resigns.
    async fn beat(&self, [winner, loser]: [UserId; 2]) -> MatchId {
        self.pass(seconds(60)).await;
        let id = self.start([winner, loser], "3d").await;
        self.turns(id, 2).await;
        self.deliver(&self.host.resign(loser, id, self.state(id).await.version).await.unwrap()).await;
        id
    }
}
