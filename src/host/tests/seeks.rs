//! Finding a stranger to play.

use super::*;
use crate::{
    host::SeekOutcome,
    model::{Rating, RatingPool},
    store::PoolRating,
};

impl World {
    /// From their own DM.
    async fn try_seek(&self, user: UserId, time: &str) -> Result<SeekOutcome> {
        let caller = self
            .caller_at(user, Spot::new(None, 1000 + user.0, Venue::Direct))
            .await;
        self.host
            .seeks()
            .open(
                &caller,
                Terms {
                    color: None,
                    ..terms(time)
                },
                false,
            )
            .await
    }

    /// The game, if one began.
    async fn seek(&self, user: UserId, time: &str) -> Option<Match> {
        let SeekOutcome::Begun(acted) = self.try_seek(user, time).await.unwrap() else {
            return None;
        };
        self.deliver(acted.deliveries).await;
        Some(self.state(acted.state.id).await)
    }

    async fn rate(&self, user: UserId, value: f64) {
        let mut tx = self.database.store.write().await.unwrap();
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
        tx.save_rating(
            PoolRating {
                player,
                pool,
                rating,
                listed: true,
            },
            crate::model::RankKey::plain(rating),
        )
        .await
        .unwrap();
        tx.commit().await.unwrap();
    }

    async fn holds_a_seek_or_a_job(&self) -> bool {
        self.database
            .tables_holding("")
            .await
            .iter()
            .any(|table| table == "seeks" || table == "jobs")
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
    assert!(
        world
            .seek(WHITE, "1d")
            .await
            .unwrap()
            .color_of(UserId(4))
            .is_some()
    );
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
    assert_eq!(world.host.outbox().backlog().await.unwrap(), (1, 0));
}

#[tokio::test]
async fn of_those_who_come_at_once_each_gets_one_game() {
    let world = World::new().await;
    futures_util::future::join_all((1..=6).map(|user| world.seek(UserId(user), "1d"))).await;
    world.pass(seconds(3)).await;
    world.work().await;
    let games = world
        .database
        .store
        .read()
        .await
        .unwrap()
        .matches_after(None)
        .await
        .unwrap();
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
    world.host.people().forget(WHITE).await.unwrap();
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
    world.host.places().clear_up().await.unwrap();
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
    let of_strangers = async || {
        let tables = world.database.tables_holding("").await;
        tables
            .iter()
            .filter(|table| ["abandonments", "blocks"].contains(&table.as_str()))
            .count()
    };
    assert_eq!(of_strangers().await, 2);
    world.host.people().forget(BLACK).await.unwrap();
    assert_eq!(of_strangers().await, 0);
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
