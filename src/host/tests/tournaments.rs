//! Whole tournaments in simulated time, with all that can befall one.

use fastrand::Rng;

use super::*;
use crate::model::{
    Announcement, Attendance, FixtureResult, Format, Legs, Phase, Plan, Presence, Room, Tournament,
    TournamentId,
};

impl World {
    /// Its games are at 5+3.
    pub async fn hold_tournament(
        &self,
        organiser: &Caller,
        format: Format,
        legs: Legs,
    ) -> Tournament {
        let plan = Plan {
            time_control: TimeControl::parse("5+3").unwrap(),
            ..Plan::example(format, legs)
        };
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

    async fn tournament(&self, id: TournamentId) -> Tournament {
        self.host.tournaments().load(id).await.unwrap().unwrap()
    }

    async fn running_tournament(format: Format, legs: Legs, players: i64) -> (Self, TournamentId) {
        let world = Self::new().await;
        world.hear(PlaceNews::Joined(GUILD)).await;
        let event = world
            .hold_tournament(&world.moderator().await, format, legs)
            .await;
        for user in (1..=players).map(UserId) {
            world
                .host
                .tournaments()
                .join(&world.caller(user).await, &event)
                .await
                .unwrap();
        }
        world
            .host
            .tournaments()
            .start(&world.moderator().await, &event)
            .await
            .unwrap();
        world.work_and_open_threads().await;
        (world, event.id)
    }

    /// Until the worker has nothing more to do just now.
    async fn work_and_open_threads(&self) {
        loop {
            let (jobs, mut deliveries) = (
                self.host.jobs().due(Shard::ONLY, 100).await.unwrap(),
                self.claim(Shard::ONLY).await,
            );
            if jobs.is_empty() && deliveries.is_empty() {
                return;
            }
            for job in jobs {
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
            for delivery in &mut deliveries {
                if let Some(state) = delivery
                    .state
                    .clone()
                    .filter(|it| it.showings[0].presence == Presence::AwaitingThread)
                {
                    self.host
                        .outbox()
                        .thread_opened(delivery, ChannelId(1000 + state.id.0))
                        .await
                        .unwrap();
                }
            }
            self.deliver(deliveries).await;
        }
    }
}

fn live_games(event: &Tournament) -> Vec<MatchId> {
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

    let (event, absent) = (
        world.tournament(id).await,
        world.state(games[0]).await.seats.black,
    );
    let entrant = event.entrant_of(absent.user().unwrap()).unwrap();
    assert_eq!(
        (event.fixtures[0].result, entrant.attendance),
        (
            Some(FixtureResult::WonByForfeit(Color::White)),
            Attendance::Away
        )
    );
    assert!(
        event.round.0 == 2
            && event
                .fixtures_of(event.round)
                .all(|game| game.color_of(entrant.player.id).is_none())
    );

    world
        .host
        .tournaments()
        .join(&world.caller(absent.user().unwrap()).await, &event)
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
async fn nothing_that_happens_wedges_a_tournament() {
    for seed in 0..6 {
        let (mut lot, legs) = (
            Rng::with_seed(seed),
            [Legs::One, Legs::Two][usize::from(seed % 3 == 0)],
        );
        let (mut world, id) =
            World::running_tournament(Format::ALL[seed as usize % 2], legs, lot.i64(5..8)).await;
        for _ in 0..400 {
            let event = world.tournament(id).await;
            if event.is_over() {
                break;
            }
            Box::pin(befall(&mut world, &event, &mut lot)).await;
            if lot.bool() {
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
        let tables = world.database.tables_holding("").await;
        assert!(
            !tables.contains(&"jobs".into()) && !tables.contains(&"outbox".into()),
            "seed {seed}"
        );
    }
}

async fn befall(world: &mut World, event: &Tournament, lot: &mut Rng) {
    let (user, tournaments) = (UserId(lot.i64(1..10)), world.host.tournaments());
    let game = match lot.choice(live_games(event)) {
        Some(id) => Some(world.state(id).await)
            .filter(|state| state.showings[0].presence == Presence::Public),
        None => None,
    };
    match (lot.u8(..40), game) {
        (0, _) => world.host.people().forget(user).await.unwrap(),
        (1, _) => drop(tournaments.withdraw(&world.caller(user).await, event).await),
        (2..8, _) => drop(tournaments.join(&world.caller(user).await, event).await),
        (8..11, _) => {
            // It dies with its jobs and messages in hand.
            drop((
                world.host.jobs().due(Shard::ONLY, 100).await.unwrap(),
                world.claim(Shard::ONLY).await,
            ));
            world.restart_after(seconds(lot.u64(..900)));
        }
        (11..14, Some(state)) if state.showings[0].channel != event.channel => {
            world
                .hear(PlaceNews::ChannelDeleted(state.showings[0].place()))
                .await;
        }
        (14.., Some(state)) if !state.clock.has_run_out(world.host.now()) => {
            world
                .turns(state.id, if state.both_have_moved() { 0 } else { 2 })
                .await;
            world
                .resign(state.id, lot.choice(Color::ALL).unwrap())
                .await;
        }
        _ => world.pass(seconds(60)).await,
    }
}
