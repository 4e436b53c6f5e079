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
                    Story::Puzzle(_) => "puzzle".into(),
                    Story::Champions(_, podiums) => podiums[0].standings[0].name.clone(),
                });
            }
            self.deliver(vec![delivery]).await;
        }
        told
    }

    async fn half_points_in(&self, month: Month) -> Option<Vec<i64>> {
        let rows = self.season(false, month).await?;
        Some(rows.iter().map(|row| row.tally.half_points()).collect())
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
    assert_eq!(world.half_points_in(first).await, Some(vec![2, 0]));
    assert_eq!(world.half_points_in(first.next()).await, Some(vec![]));
    let game = world.beat([BLACK, WHITE]).await;
    assert!(
        world.state(game).await.rating_changes.unwrap().white.before > 1600.0,
        "a month resets no rating"
    );
    assert_eq!(world.half_points_in(first.previous()).await, None);
}
