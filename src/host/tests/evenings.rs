//! A tournament that runs itself: its call, its breaks, its successors and its move.

use super::{tournaments::live_games, *};
use crate::model::{
    Cancellation, Format, Legs, Phase, Plan, Presence, Repeat, Room, Round, Tournament,
    TournamentId, TournamentNews, read_start,
};

impl World {
    /// Posts a blitz tournament, which so many players join at once.
    async fn with_evening(starts: &str, repeat: Repeat, players: i64) -> (Self, Tournament) {
        let world = Self::new().await;
        world.hear(PlaceNews::Joined(GUILD)).await;
        let moment = read_start(starts, world.host.now()).unwrap();
        let plan = Plan {
            starts_at: Some(moment.time),
            zone: moment.zone,
            repeat,
            ..Plan::new("Evening".into(), TimeControl::parse("5+3").unwrap())
        };
        let event = world.post_tournament(&world.moderator().await, plan).await;
        world.join_in(&event, players).await;
        (world, event)
    }

    async fn news_after(&self, span: Duration) -> Vec<TournamentNews> {
        self.pass(span).await;
        self.work_and_open_threads().await.news
    }

    async fn get_ready(&self, users: impl IntoIterator<Item = i64>, event: &Tournament) {
        for user in users {
            let caller = self.caller(UserId(user)).await;
            self.host
                .tournaments()
                .get_ready(&caller, event)
                .await
                .unwrap();
        }
    }
}

#[tokio::test]
async fn those_who_are_not_ready_are_left_out_until_they_come_and_rounds_have_a_break() {
    let (world, event) = World::with_evening("in 1h", Repeat::Never, 6).await;
    world.get_ready([5], &event).await;
    assert_eq!(world.news_after(seconds(49 * 60)).await, []);
    assert_eq!(
        world.news_after(seconds(60)).await,
        [TournamentNews::CheckIn(0)]
    );
    world.get_ready(1..=4, &event).await;
    assert_eq!(
        world.news_after(seconds(600)).await,
        [TournamentNews::Round(Round(1))]
    );

    let games = live_games(&world.tournament(event.id).await);
    assert_eq!(games.len(), 2);
    for game in games {
        world.resign(game, Color::White).await;
    }
    assert_eq!(
        world.news_after(seconds(0)).await,
        [TournamentNews::Break(Round(1))]
    );
    world.get_ready(5..=6, &event).await;
    assert_eq!(world.news_after(seconds(59)).await, []);
    assert_eq!(
        world.news_after(seconds(1)).await,
        [TournamentNews::Round(Round(2))]
    );
    assert_eq!(live_games(&world.tournament(event.id).await).len(), 3);
}

#[tokio::test]
async fn an_outage_before_or_after_the_call_leaves_time_to_answer() {
    for minutes_up in [0, 51] {
        let (mut world, event) = World::with_evening("in 1h", Repeat::Never, 3).await;
        world.news_after(seconds(minutes_up * 60)).await;
        world.restart_after(HOUR * 2);
        world.news_after(seconds(0)).await;
        world.news_after(seconds(100)).await;
        assert_eq!(world.tournament(event.id).await.phase, Phase::Open);
        world.get_ready(1..=3, &event).await;
        assert_eq!(
            world.news_after(seconds(20)).await,
            [TournamentNews::Round(Round(1))]
        );
    }
}

#[tokio::test]
async fn a_repeat_keeps_its_hour_and_its_date_and_stops_after_three_that_nobody_came_to() {
    for (repeat, starts) in [
        (Repeat::Weekly, ["2027-03-20", "2027-03-27", "2027-04-03"]),
        (Repeat::Monthly, ["2027-01-31", "2027-02-28", "2027-03-31"]),
    ] {
        let starts = starts.map(|day| format!("{day} 18:00 Paris"));
        let (world, first) = World::with_evening(&starts[0], repeat, 0).await;
        for (start, id) in starts.iter().zip(first.id.0..) {
            let time = read_start(start, world.host.now()).unwrap().time;
            assert_eq!(
                world.tournament(TournamentId(id)).await.plan.starts_at,
                Some(time)
            );
            let news = world.news_after(time.since(world.host.now())).await;
            assert_eq!(news.contains(&TournamentNews::Poster), *start != starts[2]);
        }
        assert!(!world.has_rows_in("jobs").await);
    }
}

#[tokio::test]
async fn a_new_time_asks_everyone_again() {
    let (world, event) = World::with_evening("in 1h", Repeat::Never, 3).await;
    world.news_after(seconds(55 * 60)).await;
    world.get_ready(1..=3, &event).await;

    let plan = Plan {
        starts_at: Some(world.host.now() + DAY),
        ..event.plan.clone()
    };
    let organiser = world.moderator().await;
    world
        .host
        .tournaments()
        .edit(&organiser, &event, Some(plan), None)
        .await
        .unwrap();
    assert_eq!(world.news_after(HOUR).await, [TournamentNews::Edited]);
    assert_eq!(
        world.news_after(HOUR * 22 + seconds(50 * 60)).await,
        [TournamentNews::CheckIn(0)]
    );
    world.news_after(seconds(600)).await;
    let phase = world.tournament(event.id).await.phase;
    assert_eq!(phase, Phase::Cancelled(Cancellation::TooFewReady));
}

#[tokio::test]
async fn a_tournament_whose_channel_is_deleted_is_moved_with_its_games_or_lapses_in_a_week() {
    for is_moved in [true, false] {
        let (world, id) = World::running_tournament(Format::Swiss, Legs::One, 4).await;
        let games = live_games(&world.tournament(id).await);
        world.turns(games[0], 2).await;
        world.hear(PlaceNews::ChannelDeleted(HERE.place)).await;
        world.news_after(HOUR).await;
        let event = world.tournament(id).await;
        assert!(event.awaits_channel());

        if is_moved {
            let mut organiser = world.moderator().await;
            organiser.place.channel = ChannelId(70);
            let tournaments = world.host.tournaments();
            tournaments
                .edit(&organiser, &event, None, Some(Room::Threads))
                .await
                .unwrap();
            assert_eq!(world.news_after(seconds(0)).await, [TournamentNews::Poster]);
            for game in games {
                let [showing] = world.state(game).await.showings.try_into().unwrap();
                assert_eq!(
                    (showing.presence, showing.venue.parent()),
                    (Presence::Public, Some(ChannelId(70)))
                );
                world.resign(game, Color::White).await;
            }
            assert_eq!(
                world.news_after(seconds(0)).await,
                [TournamentNews::Round(Round(2))]
            );
        } else {
            world.news_after(DAY * 7).await;
            let phase = world.tournament(id).await.phase;
            assert_eq!(phase, Phase::Cancelled(Cancellation::ChannelDeleted));
        }
    }
}
