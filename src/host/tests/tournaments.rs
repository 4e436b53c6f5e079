//! Whole tournaments in simulated time, with everything that can go wrong in one.

use fastrand::Rng;

use super::*;
use crate::{
    host::ThreadStep,
    model::{
        Announcement, Attendance, FixtureResult, Format, Legs, OrganiserAct, PauseCause, Phase,
        Plan, Presence, Room, Tournament, TournamentId, TournamentNews,
    },
};

/// A worker that is still busy after this many rounds is going in circles.
const MOST_WORKER_ROUNDS: usize = 1000;

impl World {
    /// Creates a tournament whose games are at 5+3, with no breaks.
    pub async fn hold_tournament(
        &self,
        organiser: &Caller,
        format: Format,
        legs: Legs,
    ) -> Tournament {
        let plan = Plan {
            time_control: TimeControl::parse("5+3").unwrap(),
            break_length: Some(Duration::ZERO),
            ..Plan::example(format, legs)
        };
        self.post_tournament(organiser, plan).await
    }

    pub async fn post_tournament(&self, organiser: &Caller, plan: Plan) -> Tournament {
        let poster = self
            .host
            .tournaments()
            .create(organiser, plan, Room::Threads)
            .await
            .unwrap();
        let Announcement::Tournament { id, .. } = poster.announcement() else {
            panic!("{poster:?}")
        };
        self.deliver(vec![poster]).await;
        self.tournament(id).await
    }

    pub async fn tournament(&self, id: TournamentId) -> Tournament {
        self.host.tournaments().load(id).await.unwrap().unwrap()
    }

    /// Users 1 and up join.
    pub async fn join_in(&self, event: &Tournament, players: i64) {
        for user in (1..=players).map(UserId) {
            let caller = self.caller(user).await;
            self.host.tournaments().join(&caller, event).await.unwrap();
        }
    }

    pub async fn running_tournament(
        format: Format,
        legs: Legs,
        players: i64,
    ) -> (Self, TournamentId) {
        let (world, id) = Self::started_tournament(format, legs, players).await;
        world.work_and_open_threads().await;
        (world, id)
    }

    async fn started_tournament(format: Format, legs: Legs, players: i64) -> (Self, TournamentId) {
        let world = Self::new().await;
        world.hear(PlaceNews::Joined(GUILD)).await;
        let event = world
            .hold_tournament(&world.moderator().await, format, legs)
            .await;
        world.join_in(&event, players).await;
        world
            .host
            .tournaments()
            .start(&world.moderator().await, &event)
            .await
            .unwrap();
        (world, event.id)
    }

    pub async fn work_and_open_threads(&self) -> Worked {
        self.work_with(None).await
    }

    /// Runs the worker until nothing more is due. With a `refusal`, Discord opens no thread.
    async fn work_with(&self, refusal: Option<(PauseCause, Option<Duration>)>) -> Worked {
        let mut worked = Worked::default();
        for _ in 0..MOST_WORKER_ROUNDS {
            let jobs = self.due_jobs().await;
            let mut deliveries = self.claim(Shard::ONLY).await;
            if jobs.is_empty() && deliveries.is_empty() {
                return worked;
            }

            deliveries.extend(self.run_jobs(jobs).await);
            for delivery in &mut deliveries {
                if let Announcement::Tournament { news, .. } = delivery.announcement() {
                    worked.news.push(news);
                }
                worked.threads_asked_for += usize::from(self.seat(delivery, refusal).await);
            }
            self.deliver(deliveries).await;
        }
        panic!("the worker never runs out of work");
    }

    /// Finds the game a thread, if it waits for one. Returns whether that took a new one.
    async fn seat(
        &self,
        delivery: &mut Delivery,
        refusal: Option<(PauseCause, Option<Duration>)>,
    ) -> bool {
        let tournaments = self.host.tournaments();
        let Some(state) = delivery.state.clone() else {
            return false;
        };
        if !state.is_live() || state.showings[0].presence != Presence::AwaitingThread {
            return false;
        }

        let step = tournaments.thread_step(&state).await.unwrap();
        let thread = match (step, refusal) {
            (ThreadStep::Enter(thread) | ThreadStep::Follow(thread), _) => thread,
            (ThreadStep::Open(_), None) => {
                let thread = ChannelId(1000 + state.id.0);
                tournaments.keep_thread(&state, thread).await.unwrap();
                thread
            }
            (ThreadStep::Open(_), Some((cause, wait))) => {
                tournaments
                    .thread_refused(delivery, cause, wait)
                    .await
                    .unwrap();
                delivery.state = None;
                return true;
            }
        };
        assert!(tournaments.enter_thread(delivery, thread).await.unwrap());
        matches!(step, ThreadStep::Open(_))
    }
}

/// What the worker has asked of Discord.
#[derive(Default)]
pub struct Worked {
    threads_asked_for: usize,
    pub news: Vec<TournamentNews>,
}

pub fn live_games(event: &Tournament) -> Vec<MatchId> {
    event
        .fixtures
        .iter()
        .filter(|fixture| fixture.is_live)
        .filter_map(|fixture| fixture.game)
        .collect()
}

#[tokio::test]
async fn a_no_show_forfeits_soon_and_is_left_out_until_they_come_back() {
    let (world, id) = World::running_tournament(Format::Swiss, Legs::One, 6).await;
    let games = live_games(&world.tournament(id).await);
    world.pass(seconds(90)).await;
    world.turns(games[0], 1).await;
    world.turns(games[1], 2).await;
    assert_eq!(
        world.time_left(games[1]).await,
        seconds(300),
        "turning up costs no time"
    );
    world.resign(games[1], Color::White).await;
    world.turns(games[2], 2).await;
    world.resign(games[2], Color::White).await;
    world.pass(seconds(120)).await;
    world.work_and_open_threads().await;

    let event = world.tournament(id).await;
    let absent = world.state(games[0]).await.seats.black.user().unwrap();
    let entrant = event.entrant_of(absent).unwrap();
    assert_eq!(
        event.fixtures[0].result,
        Some(FixtureResult::WonByForfeit(Color::White))
    );
    assert_eq!(entrant.attendance, Attendance::Away);
    assert_eq!(event.round.0, 2);
    assert_eq!(event.fixtures_of(event.round).count(), 2);
    assert!(
        event
            .fixtures_of(event.round)
            .all(|game| game.color_of(entrant.player.id).is_none())
    );

    world
        .host
        .tournaments()
        .join(&world.caller(absent).await, &event)
        .await
        .unwrap();
    for game in live_games(&event) {
        world.resign(game, Color::White).await;
    }
    world.work_and_open_threads().await;
    let event = world.tournament(id).await;
    assert!(
        event
            .fixtures_of(event.round)
            .any(|game| game.color_of(entrant.player.id).is_some())
    );
    assert_eq!(event.standings().last().unwrap().points.halves(), 0);
}

#[tokio::test]
async fn a_pause_of_any_length_costs_one_refusal_a_try_and_nobody_a_game() {
    let (mut world, id) = World::started_tournament(Format::Swiss, Legs::One, 6).await;
    let refusal = Some((PauseCause::MayNotOpen, None));
    let first = world.work_with(refusal).await;
    assert_eq!(first.threads_asked_for, 1);
    let paused = TournamentNews::Paused(PauseCause::MayNotOpen);
    assert_eq!(first.news[1..], [paused]);

    // That is more tries, and more time, than the outbox gives any message.
    for _ in 0..105 {
        world.pass(HOUR * 8).await;
        let worked = world.work_with(refusal).await;
        assert_eq!((worked.threads_asked_for, worked.news.len()), (1, 0));
    }
    world.clear_up().await;
    world.restart_after(seconds(60));
    assert_eq!(world.work_and_open_threads().await.threads_asked_for, 3);

    let event = world.tournament(id).await;
    assert_eq!((event.round.0, &event.pause), (1, &None));
    assert_eq!(live_games(&event).len(), 3);
    for game in live_games(&event) {
        assert_eq!(world.time_left(game).await, seconds(120));
    }
}

#[tokio::test]
async fn discords_wait_is_kept_while_the_boards_that_have_a_thread_play_on() {
    let (world, id) = World::running_tournament(Format::Swiss, Legs::Two, 6).await;
    let games = live_games(&world.tournament(id).await);
    for &game in &games {
        world.resign(game, Color::White).await;
    }
    let first_thread = world.state(games[0]).await.showings[0].place();
    world.hear(PlaceNews::ThreadLocked(first_thread)).await;
    let limit = Some((PauseCause::RateLimit, Some(seconds(100))));
    assert_eq!(world.work_with(limit).await.threads_asked_for, 1);

    let mut presences = Vec::new();
    for game in live_games(&world.tournament(id).await) {
        presences.push(world.state(game).await.showings[0].presence);
    }
    assert_eq!(
        presences,
        [Presence::AwaitingThread, Presence::Public, Presence::Public]
    );
    world.pass(seconds(99)).await;
    assert_eq!(world.work_and_open_threads().await.threads_asked_for, 0);
    world.pass(seconds(1)).await;
    assert_eq!(world.work_and_open_threads().await.threads_asked_for, 1);
}

#[tokio::test]
async fn boards_that_an_earlier_version_gave_up_are_sent_after_all() {
    let (world, _) = World::started_tournament(Format::Swiss, Legs::One, 6).await;
    world.run_jobs(world.due_jobs().await).await;
    let store = &world.host.runtime.store;
    store
        .delete_messages_before(world.host.now())
        .await
        .unwrap();

    world.pass(DAY).await;
    assert_eq!(world.work_and_open_threads().await.threads_asked_for, 3);
}

#[tokio::test]
async fn a_thread_is_archived_only_when_its_last_game_is_well_over() {
    let (world, id) = World::running_tournament(Format::Swiss, Legs::One, 4).await;
    let event = world.tournament(id).await;
    let going_on = live_games(&event)[0];
    world.turns(going_on, 2).await;
    let organiser = world.moderator().await;
    world
        .host
        .tournaments()
        .rule(&organiser, &event, OrganiserAct::Cancel)
        .await
        .unwrap();

    let archived_after = async |span| {
        world.pass(seconds(span)).await;
        let news = world.work_and_open_threads().await.news;
        news.iter()
            .filter(|&&news| news == TournamentNews::ThreadDone)
            .count()
    };
    assert_eq!(archived_after(0).await, 0);
    assert_eq!(archived_after(200).await, 0);
    world.resign(going_on, Color::White).await;
    assert_eq!(archived_after(400).await, 1);
    assert_eq!(archived_after(200).await, 1);
    assert!(!world.has_rows_in("jobs").await);
}

#[tokio::test]
async fn nothing_that_happens_wedges_a_tournament() {
    for seed in 0..6 {
        let mut random = Rng::with_seed(seed);
        let format = Format::ALL[seed as usize % 2];
        let legs = if seed % 3 == 0 { Legs::Two } else { Legs::One };
        let (mut world, id) = World::running_tournament(format, legs, random.i64(5..8)).await;

        for _ in 0..400 {
            let event = world.tournament(id).await;
            if event.is_over() {
                break;
            }
            Box::pin(do_something_random(&mut world, &event, &mut random)).await;
            if random.bool() {
                world.work_and_open_threads().await;
            }
        }

        world.pass(HOUR).await;
        world.work_and_open_threads().await;
        let event = world.tournament(id).await;
        assert!(
            matches!(event.phase, Phase::Finished(_)) && live_games(&event).is_empty(),
            "seed {seed}: {event:#?}"
        );
        for fixture in &event.fixtures {
            let Some(game) = fixture.game else { continue };
            let outcome = world.state(game).await.outcome.unwrap();
            if let Some(winner) = outcome.winner {
                assert_eq!(
                    fixture.result.unwrap().points(winner).halves(),
                    2,
                    "seed {seed}: {fixture:?}"
                );
            }
        }
        assert!(!world.has_rows_in("jobs").await, "seed {seed}");
        assert!(!world.has_rows_in("outbox").await, "seed {seed}");
    }
}

async fn do_something_random(world: &mut World, event: &Tournament, random: &mut Rng) {
    let user = UserId(random.i64(1..10));
    let tournaments = world.host.tournaments();
    let mut game = None;
    if let Some(id) = random.choice(live_games(event)) {
        let state = world.state(id).await;
        if state.showings[0].presence == Presence::Public {
            game = Some(state);
        }
    }

    match (random.u8(..40), game) {
        (0, _) => world.forget(user).await,
        (1, _) => drop(tournaments.withdraw(&world.caller(user).await, event).await),
        (2..8, _) => drop(tournaments.join(&world.caller(user).await, event).await),
        (8..11, _) => {
            // The process dies after it has taken its jobs and messages.
            let jobs = world.due_jobs().await;
            let messages = world.claim(Shard::ONLY).await;
            drop((jobs, messages));
            world.restart_after(seconds(random.u64(..900)));
        }
        (11..14, Some(state)) if state.showings[0].channel != event.channel => {
            world
                .hear(PlaceNews::ChannelDeleted(state.showings[0].place()))
                .await;
        }
        (14.., Some(state)) if !state.clock.has_run_out(world.host.now()) => {
            if !state.both_have_moved() {
                world.turns(state.id, 2).await;
            }
            world
                .resign(state.id, random.choice(Color::ALL).unwrap())
                .await;
        }
        _ => world.pass(seconds(60)).await,
    }
}
