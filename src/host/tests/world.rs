//! A host, its database and its time, with the steps that a front end and a worker would take.

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

use super::*;
use crate::{
    engine::{Searchers, Tables},
    host::{ChallengeOutcome, Host, OfferResult, PlayResult, Rights, matches::begin_match},
    model::{
        ChallengeId, Identity, Language, MessageId, OfferId, OfferKind, Place, PlayerSettings,
        Seat, Showing, Stamped, Timestamp,
    },
    rules::{ByColor, Turn},
    store::testing::TestStore,
};

pub struct World {
    pub host: Host,
    pub database: TestStore,
    time: Arc<AtomicI64>,
}

/// Where a request comes from.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub place: Place,
    pub venue: Venue,
}

impl Spot {
    pub const fn new(guild: Option<GuildId>, channel: i64, venue: Venue) -> Self {
        Self {
            place: Place {
                guild,
                channel: ChannelId(channel),
            },
            venue,
        }
    }

    pub fn of(showing: &Showing) -> Self {
        Self {
            place: showing.place(),
            venue: showing.venue,
        }
    }
}

impl World {
    pub async fn new() -> Self {
        let (database, time) = (
            TestStore::new().await,
            Arc::new(AtomicI64::new(1_800_000_000_000)),
        );
        Self {
            host: Self::process(&database, &time),
            time,
            database,
        }
    }

    fn process(database: &TestStore, time: &Arc<AtomicI64>) -> Host {
        let time = time.clone();
        let time = Arc::new(move || Timestamp(time.load(Ordering::Relaxed)));
        Host::new(
            database.store.clone(),
            Searchers::new(1, Tables::default()),
            time,
        )
    }

    /// Time passes with no heartbeat.
    pub fn stall(&self, span: Duration) {
        self.time
            .fetch_add(span.as_millis() as i64, Ordering::Relaxed);
    }

    pub fn restart_after(&mut self, span: Duration) {
        self.stall(span);
        self.host = Self::process(&self.database, &self.time);
    }

    /// Time passes with the bot up, but its worker has yet to look at the clocks.
    pub async fn pass(&self, span: Duration) {
        self.pass_on(&[Shard::ONLY], span).await;
    }

    pub async fn pass_on(&self, connected: &[Shard], span: Duration) {
        self.stall(span);
        let mut tx = self.database.store.write().await.unwrap();
        for &shard in connected {
            tx.save_beat(shard, self.host.now()).await.unwrap();
        }
        tx.commit().await.unwrap();
    }

    pub async fn hear(&self, news: PlaceNews) {
        self.host.places().hear(&news).await.unwrap();
    }

    /// One round of the worker. Returns what it would have posted.
    pub async fn work(&self) -> Vec<Notice> {
        let mut deliveries = Vec::new();
        for job in self.host.jobs().due(Shard::ONLY, 100).await.unwrap() {
            deliveries.extend(
                self.host
                    .jobs()
                    .run(job)
                    .await
                    .unwrap()
                    .into_iter()
                    .flat_map(|acted| acted.deliveries),
            );
        }
        deliveries.extend(self.claim(Shard::ONLY).await);
        let notices = deliveries
            .iter()
            .filter_map(|delivery| Some(delivery.announcement().about()?.1))
            .collect();
        self.deliver(deliveries).await;
        notices
    }

    pub async fn claim(&self, shard: Shard) -> Vec<Delivery> {
        let mut deliveries = Vec::new();
        for message in self.host.outbox().due(shard, 100).await.unwrap() {
            deliveries.extend(self.host.outbox().claim(message).await.unwrap());
        }
        deliveries
    }

    pub async fn deliver(&self, deliveries: Vec<Delivery>) {
        for delivery in deliveries {
            let is_in_a_place = matches!(
                delivery.announcement(),
                crate::model::Announcement::Match { .. }
            );
            let board = is_in_a_place.then(|| (delivery.queue(), MessageId(delivery.entry.id.0)));
            self.host.outbox().delivered(delivery, board).await.unwrap();
        }
        self.host.outbox().store_receipts().await.unwrap();
    }

    /// Someone whose request arrives now, and of whom nothing has been looked up.
    pub fn arriving(&self, user: UserId, spot: Spot) -> Caller {
        let identity = Identity {
            user,
            name: format!("Player {user}"),
            account: format!("player{user}"),
            nickname: None,
        };
        Caller::new(
            identity,
            Rights::default(),
            (spot.place, spot.venue),
            Language::English,
            self.host.now(),
        )
    }

    pub async fn recognized(&self, mut caller: Caller) -> Caller {
        self.host
            .people()
            .recognize(&mut caller, Shard::ONLY, false)
            .await
            .unwrap();
        caller
    }

    pub async fn caller_at(&self, user: UserId, spot: Spot) -> Caller {
        self.recognized(self.arriving(user, spot)).await
    }

    pub async fn caller(&self, user: UserId) -> Caller {
        self.caller_at(user, HERE).await
    }

    /// Someone with every right on the server.
    pub async fn moderator(&self) -> Caller {
        let rights = Rights {
            manages_events: true,
            manages_messages: true,
            manages_server: true,
        };
        Caller {
            rights,
            ..self.caller(MODERATOR).await
        }
    }

    pub async fn choose(&self, user: UserId, change: impl FnOnce(&mut PlayerSettings)) {
        self.host
            .people()
            .change_settings(&self.arriving(user, DM), change)
            .await
            .unwrap();
    }

    pub async fn challenge(&self, caller: &Caller, terms: Terms) -> Stamped<ChallengeId> {
        match self
            .host
            .lobby()
            .challenge(caller, None, terms)
            .await
            .unwrap()
        {
            ChallengeOutcome::Made(challenge) => challenge.reference(),
            ChallengeOutcome::Meets(_) => panic!("another challenge is open"),
        }
    }

    pub async fn begun(&self, start: Result<StartOutcome>) -> MatchId {
        let StartOutcome::Begun(acted) = start.unwrap() else {
            panic!("the channel is busy")
        };
        self.deliver(acted.deliveries).await;
        acted.state.id
    }

    pub async fn start_between(&self, white: &Caller, black: &Caller, terms: Terms) -> MatchId {
        let challenge = self.challenge(white, terms).await;
        self.begun(self.host.lobby().accept(black, challenge, None, None).await)
            .await
    }

    pub async fn start_at(&self, spot: Spot, [white, black]: [UserId; 2], time: &str) -> MatchId {
        self.start_between(
            &self.caller_at(white, spot).await,
            &self.caller_at(black, spot).await,
            terms(time),
        )
        .await
    }

    pub async fn start(&self, players: [UserId; 2], time: &str) -> MatchId {
        self.start_at(HERE, players, time).await
    }

    /// A match that each side plays from a place of its own. Nothing is delivered.
    pub async fn begin_across(&self, callers: ByColor<Caller>, terms: Terms) -> Acted {
        let (shared, mut seats, mut showings) = (&self.host.0, Vec::new(), Vec::new());
        let mut tx = shared.begin([]).await.unwrap();
        for color in Color::ALL {
            let caller = &callers[color];
            let server = shared
                .enroll_server(&mut tx, caller.place.guild)
                .await
                .unwrap();
            seats.push(Seat::Human(
                tx.enroll(&caller.identity, None).await.unwrap(),
            ));
            showings.push(Showing {
                seats: ByColor::from_fn(|side| side == color),
                ..caller.showing(server, None)
            });
        }
        let [white, black]: [Seat; 2] = seats.try_into().unwrap();
        let acted = begin_match(shared, &mut tx, ByColor { white, black }, terms, showings)
            .await
            .unwrap();
        tx.commit().await.unwrap();
        acted
    }

    /// White plays here, and Black at `spot`.
    pub async fn start_across(&self, spot: Spot, time: &str) -> MatchId {
        let callers = ByColor {
            white: self.caller(WHITE).await,
            black: self.caller_at(BLACK, spot).await,
        };
        let acted = self.begin_across(callers, terms(time)).await;
        self.deliver(acted.deliveries).await;
        acted.state.id
    }

    pub async fn find(&self, id: MatchId) -> Option<Match> {
        self.database
            .store
            .read()
            .await
            .unwrap()
            .find_match(id)
            .await
            .unwrap()
    }

    pub async fn state(&self, id: MatchId) -> Match {
        self.find(id).await.unwrap()
    }

    pub async fn time_left(&self, id: MatchId) -> Duration {
        self.state(id)
            .await
            .clock
            .deadline
            .unwrap()
            .since(self.host.now())
    }

    /// That side's player, asking from their own place.
    pub async fn seated(&self, state: &Match, color: Color) -> Caller {
        self.caller_at(
            state.seats[color].user().unwrap(),
            Spot::of(state.home(color).unwrap()),
        )
        .await
    }

    /// Nothing is delivered.
    pub async fn play(&self, caller: &Caller, state: &Match, turn: Turn) -> Result<Acted> {
        match self.host.matches().play(caller, state, turn).await? {
            PlayResult::Played(acted) => Ok(acted),
            PlayResult::PlayedAfterAll => panic!("the commit was in doubt"),
        }
    }

    /// The side to move plays its first legal turn, and nothing is delivered.
    pub async fn try_turn(&self, state: &Match) -> Result<Acted> {
        self.play(
            &self.seated(state, state.side_to_move()).await,
            state,
            state.game.position().turns()[0],
        )
        .await
    }

    pub async fn turns(&self, id: MatchId, count: usize) {
        for _ in 0..count {
            self.deliver(
                self.try_turn(&self.state(id).await)
                    .await
                    .unwrap()
                    .deliveries,
            )
            .await;
        }
    }

    pub async fn offer(&self, id: MatchId, user: UserId, kind: OfferKind) -> OfferId {
        let made = self
            .host
            .matches()
            .offer(&self.caller(user).await, &self.state(id).await, kind)
            .await
            .unwrap();
        let OfferResult::Made(acted) = made else {
            panic!("the computer declined")
        };
        let [Notice::Offered(offer)] = acted.notices[..] else {
            panic!("{:?}", acted.notices)
        };
        self.deliver(acted.deliveries).await;
        offer
    }

    pub async fn resign(&self, id: MatchId, color: Color) {
        let state = self.state(id).await;
        let acted = self
            .host
            .matches()
            .resign(&self.seated(&state, color).await, &state, state.version)
            .await;
        self.deliver(acted.unwrap().deliveries).await;
    }

    /// A rated game that the second player resigns.
    pub async fn beat(&self, [winner, loser]: [UserId; 2]) -> MatchId {
        self.pass(seconds(60)).await;
        let id = self.start([winner, loser], "3d").await;
        self.turns(id, 2).await;
        self.resign(id, Color::Black).await;
        id
    }
}
