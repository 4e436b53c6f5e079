//! Finding a stranger to play.

use super::*;
use crate::{
    host::SeekOutcome,
    model::{Announcement, Rating, RatingPool, SeekNews},
    store::PoolRating,
};

fn dm_of(user: UserId) -> Origin {
    Origin::new(None, 1000 + user.0, Venue::Direct)
}

impl World {
    /// Seeks a game from the person's own DM.
    async fn try_seek(&self, user: UserId, time: &str) -> Result<SeekOutcome> {
        let caller = self.caller_at(user, dm_of(user)).await;
        let terms = Terms {
            color: None,
            ..terms(time)
        };
        self.host.seeks().open(&caller, terms, false).await
    }

    /// Returns the game, if one began.
    async fn seek(&self, user: UserId, time: &str) -> Option<Match> {
        let SeekOutcome::Begun(acted) = self.try_seek(user, time).await.unwrap() else {
            return None;
        };
        self.deliver(acted.deliveries).await;
        Some(self.state(acted.state.id).await)
    }

    async fn rate(&self, user: UserId, value: f64) {
        let mut tx = self.write().await;
        let player = tx
            .enroll(&self.arriving(user, DM).identity, None)
            .await
            .unwrap()
            .id;
        let pool = RatingPool {
            server: None,
            variant: Variant::Standard,
        };
        let rating = Rating {
            value,
            ..Rating::newcomer(self.host.now())
        };
        tx.lock_ratings().await.unwrap();
        tx.save_ratings(&[PoolRating {
            player,
            pool,
            rating,
            listed: true,
        }])
        .await
        .unwrap();
        tx.commit().await.unwrap();
    }

    /// Runs the worker after `span`, and returns what it told of seeks. Each goes to its owner's DM.
    async fn seek_news_after(&self, span: Duration) -> Vec<(UserId, SeekNews)> {
        self.pass(span).await;
        let mut deliveries = self.run_jobs(self.due_jobs().await).await;
        deliveries.extend(self.claim(Shard::ONLY).await);
        let mut told = Vec::new();
        for delivery in &deliveries {
            if let Announcement::Seek(notice) = delivery.announcement() {
                assert_eq!(delivery.queue(), dm_of(notice.owner).place.channel);
                told.push((notice.owner, notice.news));
            }
        }
        self.deliver(deliveries).await;
        told
    }

    async fn pair_strangers(&self, time: &str) -> Match {
        self.seek(WHITE, time).await;
        self.seek(BLACK, time).await.unwrap()
    }

    /// The player of `color` calls the game off.
    async fn call_off(&self, id: MatchId, color: Color) {
        let state = self.state(id).await;
        let caller = self.seated(&state, color).await;
        let acted = self.host.matches().abort(&caller, &state).await;
        self.deliver(acted.unwrap().deliveries).await;
    }

    /// The sides of the game against which any abandonment stands.
    async fn deserters(&self, state: &Match) -> Vec<Color> {
        let mut db = self.read().await;
        let mut sides = Vec::new();
        for color in Color::ALL {
            let player = state.seats[color].player().unwrap().id;
            let abandoned = db.abandonments(player, state.started_at - DAY).await;
            if !abandoned.unwrap().is_empty() {
                sides.push(color);
            }
        }
        sides
    }

    async fn holds_a_seek_or_a_job(&self) -> bool {
        self.has_rows_in("seeks").await || self.has_rows_in("jobs").await
    }
}

#[tokio::test]
async fn the_nearest_in_rating_is_met_first() {
    let world = World::new().await;
    for (user, rating) in [(3, 1200.0), (4, 1700.0), (5, 2100.0)] {
        world.rate(UserId(user), rating).await;
        assert_eq!(world.seek(UserId(user), "1d").await, None);
    }
    assert_eq!(
        world.seek(BLACK, "3d").await,
        None,
        "nobody asks for these terms"
    );
    let game = world.seek(WHITE, "1d").await.unwrap();
    assert!(game.color_of(UserId(4)).is_some());
}

#[tokio::test]
async fn two_alone_meet_in_the_end_however_far_apart_they_are() {
    let world = World::new().await;
    for (user, rating) in [(WHITE, 500.0), (BLACK, 2900.0)] {
        world.rate(user, rating).await;
        assert_eq!(world.seek(user, "5+3").await, None);
    }
    for (wait, boards) in [(18, 0), (3, 2)] {
        world.pass(seconds(wait)).await;
        assert_eq!(world.work().await, vec![Notice::Started; boards]);
    }
    assert_eq!(world.backlog().await, (1, 0));
}

#[tokio::test]
async fn of_those_who_come_at_once_each_gets_one_game() {
    let world = World::new().await;
    futures_util::future::join_all((1..=6).map(|user| world.seek(UserId(user), "1d"))).await;
    world.pass(seconds(3)).await;
    world.work().await;
    let games = world.all_matches().await;
    let mut seated: Vec<_> = games
        .iter()
        .flat_map(Match::humans)
        .map(|player| player.user().unwrap().0)
        .collect();
    seated.sort_unstable();
    assert_eq!(seated, [1, 2, 3, 4, 5, 6]);
}

#[tokio::test]
async fn a_seek_lapses_after_fifteen_minutes_or_three_days() {
    for (time, lifetime) in [("15+10", seconds(900)), ("1d", DAY * 3)] {
        let world = World::new().await;
        world.seek(WHITE, time).await;
        for (wait, stands) in [
            (lifetime.saturating_sub(seconds(1)), true),
            (seconds(1), false),
        ] {
            let told = world.seek_news_after(wait).await;
            assert_eq!(world.holds_a_seek_or_a_job().await, stands);
            assert_eq!(told == [(WHITE, SeekNews::Lapsed)], !stands);
        }
        assert_eq!(world.seek(BLACK, time).await, None);
    }
}

#[tokio::test]
async fn a_seek_goes_with_its_player_and_with_its_server() {
    let world = World::new().await;
    world.seek(WHITE, "1d").await;
    world.forget(WHITE).await;
    world.hear(PlaceNews::Joined(GUILD)).await;
    world
        .host
        .seeks()
        .open(&world.caller(BLACK).await, terms("1d"), true)
        .await
        .unwrap();
    world.hear(PlaceNews::Removed(GUILD)).await;
    assert_eq!(world.seek(UserId(3), "1d").await, None);
    world.pass(DAY * 30).await;
    world.clear_up().await;
    assert_eq!(world.work().await, []);
    assert!(!world.holds_a_seek_or_a_job().await);
}

#[tokio::test]
async fn the_blocked_are_never_met_and_erasure_leaves_no_block_or_mark() {
    let world = World::new().await;
    world.seek(WHITE, "1d").await;
    let state = world.seek(BLACK, "1d").await.unwrap();
    let black = world.seated(&state, state.color_of(BLACK).unwrap()).await;
    world
        .host
        .blocks()
        .block_opponent(&black, &state)
        .await
        .unwrap();
    world.host.matches().abort(&black, &state).await.unwrap();
    for user in [WHITE, BLACK] {
        assert_eq!(world.seek(user, "1d").await, None);
    }

    let tables = ["abandonments", "blocks"];
    for table in tables {
        assert!(world.has_rows_in(table).await, "{table}");
    }
    world.forget(BLACK).await;
    for table in tables {
        assert!(!world.has_rows_in(table).await, "{table}");
    }
}

#[tokio::test]
async fn the_third_abandoned_game_bars_its_deserter_for_an_hour() {
    let world = World::new().await;
    for _ in 0..3 {
        world.seek(WHITE, "1d").await;
        let state = world.seek(BLACK, "1d").await.unwrap();
        let black = world.seated(&state, state.color_of(BLACK).unwrap()).await;
        world.host.matches().abort(&black, &state).await.unwrap();
    }
    assert_eq!(
        refusal(world.try_seek(BLACK, "1d").await),
        Refusal::AbandonedGames(world.host.now() + HOUR)
    );
    assert_eq!(world.seek(WHITE, "1d").await, None);
    world.pass(HOUR).await;
    assert!(world.seek(BLACK, "1d").await.is_some());
}

#[tokio::test]
async fn a_lapse_is_told_once_even_if_the_sweep_finds_it_first_and_goes_with_its_owner() {
    let world = World::new().await;
    world.seek(WHITE, "5+3").await;
    world.seek(BLACK, "15+10").await;
    world.pass(HOUR).await;
    world.clear_up().await;
    world.forget(BLACK).await;
    let told = world.seek_news_after(HOUR).await;
    assert_eq!(told, [(WHITE, SeekNews::Lapsed)]);
    assert_eq!(world.backlog().await, (0, 0));
}

#[tokio::test]
async fn a_seek_says_once_that_it_waits_for_a_game_and_then_goes_on() {
    let in_the_way = [
        (dm_of(WHITE), SeekNews::PlaceBusy),
        (HERE, SeekNews::OwnerBusy),
    ];
    for (origin, news) in in_the_way {
        let world = World::new().await;
        world.seek(WHITE, "5+3").await;
        let id = if news == SeekNews::PlaceBusy {
            let caller = world.caller_at(WHITE, origin).await;
            world
                .begun(world.try_computer_game(&caller, None).await)
                .await
        } else {
            world.start([WHITE, UserId(3)], "15+10").await
        };
        assert_eq!(world.seek_news_after(Duration::ZERO).await, [(WHITE, news)]);
        assert_eq!(world.seek(BLACK, "5+3").await, None);
        assert_eq!(world.seek_news_after(seconds(60)).await, []);

        world.resign(id, Color::White).await;
        assert_eq!(world.seek_news_after(seconds(30)).await, []);
        let game = world.all_matches().await.pop().unwrap();
        assert!(game.color_of(WHITE).is_some() && game.color_of(BLACK).is_some());
    }
}

#[tokio::test]
async fn seeks_that_must_wait_hide_no_other() {
    let world = World::new().await;
    for user in (10..16).map(UserId) {
        world.seek(user, "1d").await;
        let caller = world.caller_at(user, dm_of(user)).await;
        world
            .begun(world.try_computer_game(&caller, None).await)
            .await;
    }
    world.rate(WHITE, 1800.0).await;
    let SeekOutcome::Waiting(_, listed) = world.try_seek(WHITE, "1d").await.unwrap() else {
        panic!("a seek in a busy DM was paired")
    };
    assert_eq!(listed, []);
    let game = world.seek(BLACK, "1d").await.unwrap();
    assert!(game.color_of(WHITE).is_some());
}

#[tokio::test]
async fn a_seek_is_closed_with_a_word_when_its_owner_is_barred() {
    let world = World::new().await;
    world.seek(BLACK, "3d").await;
    for _ in 0..3 {
        let state = world.pair_strangers("1d").await;
        world
            .call_off(state.id, state.color_of(BLACK).unwrap())
            .await;
    }
    let told = world.seek_news_after(Duration::from_mins(5)).await;
    assert_eq!(told, [(BLACK, SeekNews::Closed)]);
    assert!(!world.holds_a_seek_or_a_job().await);
}

#[tokio::test]
async fn calling_off_counts_against_whoever_stayed_away() {
    use Color::{Black, White};
    // The time control, the turns played, the wait, who calls it off, and who is to blame.
    let cases = [
        ("5+3", 1, seconds(60), White, Some(Black)),
        ("5+3", 0, seconds(60), Black, Some(White)),
        ("5+3", 1, seconds(59), White, None),
        ("5+3", 0, seconds(59), Black, Some(Black)),
        ("5+3", 0, seconds(90), White, Some(White)),
        ("5+3", 1, seconds(0), Black, Some(Black)),
        ("3d", 0, HOUR * 11, Black, None),
        ("3d", 0, HOUR * 12, Black, Some(White)),
    ];
    for (time, turns, wait, by, blamed) in cases {
        let world = World::new().await;
        let state = world.pair_strangers(time).await;
        world.turns(state.id, turns).await;
        world.pass(wait).await;
        world.call_off(state.id, by).await;
        assert_eq!(
            world.deserters(&state).await,
            Vec::from_iter(blamed),
            "{time}, {turns} turns, {wait:?}, by {by:?}"
        );
    }
}

#[tokio::test]
async fn a_strangers_first_turn_must_come_soon_and_costs_no_time() {
    for (time, limit, whole) in [("15+10", seconds(180), seconds(900)), ("3d", DAY, DAY * 3)] {
        let world = World::new().await;
        let id = world.pair_strangers(time).await.id;
        for _ in Color::ALL {
            assert_eq!(world.time_left(id).await, limit);
            world.pass(limit / 2).await;
            world.turns(id, 1).await;
        }
        assert_eq!(world.time_left(id).await, whole);
        world.resign(id, Color::White).await;

        let state = world.pair_strangers(time).await;
        world.turns(state.id, 1).await;
        world.pass(limit).await;
        world.work().await;
        assert_eq!(world.deserters(&state).await, [Color::Black]);
    }
}
