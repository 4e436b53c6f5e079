//! Finding a stranger to play.

use super::*;
use crate::{
    host::SeekOutcome,
    model::{RankKey, Rating, RatingPool},
    store::PoolRating,
};

impl World {
    /// Seeks a game from the person's own DM.
    async fn try_seek(&self, user: UserId, time: &str) -> Result<SeekOutcome> {
        let dm = Origin::new(None, 1000 + user.0, Venue::Direct);
        let caller = self.caller_at(user, dm).await;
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
        tx.save_rating(
            PoolRating {
                player,
                pool,
                rating,
                listed: true,
            },
            RankKey::plain(rating),
        )
        .await
        .unwrap();
        tx.commit().await.unwrap();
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
            world.pass(wait).await;
            world.work().await;
            assert_eq!(world.holds_a_seek_or_a_job().await, stands);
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
