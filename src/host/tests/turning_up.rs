//! Nobody scores in a tournament without turning up, or wins a trophy while banned.

use super::{tournaments::live_games, *};
use crate::model::{Attendance, FixtureResult, Format, Legs, Points, Tournament, TournamentNews};

impl World {
    async fn after(&self, span: Duration, event: &Tournament) -> Tournament {
        self.pass(span).await;
        self.work_and_open_threads().await;
        self.tournament(event.id).await
    }
}

#[tokio::test]
async fn where_nobody_comes_nobody_scores_or_gets_a_trophy() {
    for format in Format::ALL {
        let (world, id) = World::running_tournament(format, Legs::One, 3).await;
        let mut event = world.tournament(id).await;
        for _ in 0..4 {
            event = world.after(seconds(120), &event).await;
        }
        assert!(event.is_over(), "{event:#?}");
        for placing in event.standings() {
            assert_eq!(
                (placing.points, placing.entrant.trophy),
                (Points::ZERO, None)
            );
        }
    }
}

#[tokio::test]
async fn the_second_player_gets_the_point_by_having_looked_or_by_ready() {
    let (world, id) = World::running_tournament(Format::Swiss, Legs::One, 6).await;
    let event = world.tournament(id).await;
    let mut blacks = Vec::new();
    for game in live_games(&event) {
        let state = world.state(game).await;
        blacks.push((world.seated(&state, Color::Black).await, state));
    }
    let tournaments = world.host.tournaments();
    let results = |event: &Tournament| [0, 1, 2].map(|board| event.fixtures[board].result);
    let won = Some(FixtureResult::WonByForfeit(Color::Black));

    world.pass(seconds(5)).await;
    tournaments
        .note_visit(&blacks[0].0, &blacks[0].1)
        .await
        .unwrap();
    world.after(seconds(115), &event).await;
    assert_eq!(
        results(&world.after(seconds(100), &event).await),
        [won, None, None]
    );

    tournaments.get_ready(&blacks[1].0, &event).await.unwrap();
    let event = world.after(seconds(20), &event).await;
    assert_eq!(results(&event), [won, won, Some(FixtureResult::Neither)]);
    let absent = event.entrant_of(blacks[2].0.user()).unwrap();
    assert_eq!(absent.attendance, Attendance::Away);
    assert_eq!((event.round.0, live_games(&event).len()), (2, 1));
}

#[tokio::test]
async fn the_time_to_claim_a_point_waits_through_an_outage() {
    let (mut world, id) = World::running_tournament(Format::Swiss, Legs::One, 4).await;
    let event = world.tournament(id).await;
    world.after(seconds(120), &event).await;

    world.restart_after(HOUR);
    assert_eq!(
        world.after(seconds(0), &event).await.fixtures[0].result,
        None
    );
    assert_eq!(
        world.after(seconds(119), &event).await.fixtures[0].result,
        None
    );
    let result = world.after(seconds(1), &event).await.fixtures[0].result;
    assert_eq!(result, Some(FixtureResult::Neither));
}

#[tokio::test]
async fn a_leader_who_is_banned_in_the_last_round_gets_no_trophy() {
    let (world, id) = World::running_tournament(Format::RoundRobin, Legs::One, 4).await;
    for round in 1..=3 {
        if round == 3 {
            let leader = world.arriving(WHITE, HERE).identity;
            let moderator = world.moderator().await;
            world
                .host
                .moderation()
                .set_banned(&moderator, &leader, true, None)
                .await
                .unwrap();
        }
        for game in live_games(&world.tournament(id).await) {
            let seats = world.state(game).await.seats;
            let loser = Color::ALL
                .into_iter()
                .max_by_key(|&color| seats[color].user());
            world.resign(game, loser.unwrap()).await;
        }
        world.work_and_open_threads().await;
    }
    let entrants = world.tournament(id).await.entrants;
    let trophies: Vec<_> = entrants.iter().map(|entrant| entrant.trophy).collect();
    assert_eq!(trophies, [None, Some(1), Some(2), Some(3)]);
}

#[tokio::test]
async fn a_ban_gives_the_opponent_the_point_and_is_told_in_the_channel() {
    let (world, id) = World::running_tournament(Format::Swiss, Legs::One, 4).await;
    let event = world.tournament(id).await;
    let state = world.state(live_games(&event)[0]).await;
    let cheat = world.seated(&state, Color::White).await.identity;
    let (moderation, moderator) = (world.host.moderation(), world.moderator().await);
    let going_on = moderation.set_banned(&moderator, &cheat, true, None).await;
    assert_eq!(going_on.unwrap(), []);

    let news = world.work_and_open_threads().await.news;
    assert_eq!(
        news,
        [TournamentNews::Disqualified(
            event.fixtures[0].players.white
        )]
    );
    let fixture = world.tournament(id).await.fixtures[0];
    assert_eq!(
        (fixture.is_live, fixture.result),
        (false, Some(FixtureResult::WonByForfeit(Color::Black)))
    );
}

#[tokio::test]
async fn the_time_to_claim_a_point_counts_from_the_message_that_tells_of_it() {
    let (world, id) = World::running_tournament(Format::Swiss, Legs::One, 4).await;
    let event = world.tournament(id).await;
    let mut late = Vec::new();
    for span in [120, 0, 55, 55] {
        world.pass(seconds(span)).await;
        late.extend(world.run_jobs(world.due_jobs().await).await);
    }
    world.deliver(late).await;

    assert_eq!(
        world.after(seconds(119), &event).await.fixtures[0].result,
        None
    );
    let result = world.after(seconds(1), &event).await.fixtures[0].result;
    assert_eq!(result, Some(FixtureResult::Neither));
}
