//! Monthly leaderboards, and the news of their champions.

use super::*;
use crate::{
    host::Story,
    model::{Announcement, Month},
};

impl World {
    /// What the news channel is told now: a puzzle, or the name of the champion.
    async fn news(&self) -> Vec<String> {
        self.run_jobs(self.due_jobs().await).await;

        let mut told = Vec::new();
        while let Some(delivery) = self.claim(Shard::ONLY).await.pop() {
            let Announcement::News { server, news } = delivery.announcement() else {
                panic!("{delivery:?}")
            };
            let bulletin = self.host.newsroom().bulletin(server, news).await.unwrap();
            if let Some(bulletin) = bulletin {
                told.push(match bulletin.story {
                    Story::Puzzles(_, [0, 0]) => "puzzle".into(),
                    Story::Puzzles(_, solvers) => format!("{solvers:?}"),
                    Story::Champions(_, podiums) => podiums[0].standings[0].name.clone(),
                });
            }
            self.deliver(vec![delivery]).await;
        }
        told
    }

    async fn half_points_in(&self, month: Month) -> Vec<u32> {
        let rows = self.season(false, month).await;
        rows.iter().map(|row| row.score.points.halves()).collect()
    }

    async fn months_won(&self, viewer: &Caller, user: UserId) -> Vec<Month> {
        let profile = self.host.standings().profile(viewer, user).await.unwrap();
        profile.months_won.iter().map(|&(month, _)| month).collect()
    }
}

#[tokio::test]
async fn a_new_month_starts_from_nothing_and_its_champions_are_told_once() {
    let mut world = World::new().await;
    world.hear(PlaceNews::Joined(GUILD)).await;
    world
        .host
        .newsroom()
        .set_channel(&world.moderator().await, Some(ChannelId(99)))
        .await
        .unwrap();
    assert_eq!(world.news().await, ["puzzle"]);
    world.beat([BLACK, WHITE]).await;
    assert_eq!(world.news().await, [""; 0]);

    let first = Month::of(world.host.now());
    world
        .pass(first.next().start().since(world.host.now()) + HOUR)
        .await;
    assert_eq!(world.news().await, ["Player 2", "puzzle"]);
    world.restart_after(DAY);
    assert_eq!(world.news().await, ["puzzle"]);
    assert_eq!(world.half_points_in(first).await, [2, 0]);
    assert_eq!(world.half_points_in(first.next()).await, [0; 0]);
    let game = world.beat([BLACK, WHITE]).await;
    assert!(
        world.state(game).await.rating_changes.unwrap().white.before > 1600.0,
        "a month resets no rating"
    );
}

#[tokio::test]
async fn a_month_counts_ten_points_from_one_opponent_and_its_champion_keeps_the_trophy() {
    let world = World::new().await;
    let month = Month::of(world.host.now());
    for _ in 0..11 {
        world.beat([WHITE, BLACK]).await;
    }
    let last = world.beat([WHITE, UserId(3)]).await;
    assert_eq!(world.half_points_in(month).await, [22, 0, 0]);
    let here = world.caller(BLACK).await;
    assert_eq!(
        world.months_won(&here, WHITE).await,
        [],
        "the month is not over"
    );

    world.pass(DAY * 200).await;
    world.clear_up().await;
    assert_eq!(world.months_won(&here, WHITE).await, [month]);
    assert_eq!(world.months_won(&here, BLACK).await, []);
    let elsewhere = world.caller_at(BLACK, ELSEWHERE).await;
    assert_eq!(world.months_won(&elsewhere, WHITE).await, []);
    let standings = world.host.standings();
    let champions = standings
        .champions(&here, false, Variant::Standard, 0)
        .await
        .unwrap()
        .rows;
    assert_eq!(
        (champions[0].month, &*champions[0].standings[0].name),
        (month, "Player 1")
    );

    let moderation = world.host.moderation();
    let moderator = world.moderator().await;
    let (ruling, _) = moderation
        .propose(&moderator, last, None, None)
        .await
        .unwrap();
    moderation
        .confirm(&moderator, ruling.reference())
        .await
        .unwrap();
    assert_eq!(world.half_points_in(month).await, [20, 0]);
}
