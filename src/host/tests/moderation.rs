use super::*;
use crate::model::{Month, SeasonStanding, Standing};

impl World {
    async fn boards(&self, global: bool) -> (Vec<Standing>, Vec<SeasonStanding>) {
        let (caller, month) = (self.caller(WHITE).await, Month::of(self.host.now()));
        let ratings = self
            .host
            .standings()
            .leaderboard(&caller, global, Variant::Standard, 0)
            .await
            .unwrap();
        let season = self
            .host
            .standings()
            .season(&caller, global, Variant::Standard, month, 0)
            .await
            .unwrap();
        let mut boards = (ratings.page.rows, season.unwrap().page.rows);
        // Equals stand in the order of their numbers, which a game that was never played changes.
        boards
            .0
            .sort_by_key(|row| (-row.rating.value as i64, row.name.clone()));
        boards.1.sort_by_key(|row| (row.rank, row.name.clone()));
        boards
    }
}

#[tokio::test]
async fn a_void_leaves_a_pool_as_if_the_game_had_never_been_played() {
    for seed in 0..4 {
        let (world, without, mut lot) = (
            World::new().await,
            World::new().await,
            fastrand::Rng::with_seed(seed),
        );
        let (number_of_void, mut void) = (lot.usize(..16), None);
        for number in 0..16 {
            let (one, step) = (lot.i64(0..5), lot.i64(1..5));
            let pair = [one, (one + step) % 5].map(|number| UserId(number + 1));
            let game = world.beat(pair).await;
            if number == number_of_void {
                void = Some(game);
                without.pass(seconds(60)).await;
            } else {
                without.beat(pair).await;
            }
        }
        let (moderator, global) = (world.moderator().await, world.boards(true).await);
        let (ruling, _) = world
            .host
            .moderation()
            .propose(&moderator, void.unwrap(), None, None)
            .await
            .unwrap();
        world
            .host
            .moderation()
            .confirm(&moderator, ruling.reference())
            .await
            .unwrap();
        assert_eq!(
            world.boards(false).await,
            without.boards(false).await,
            "seed {seed}"
        );
        assert_eq!(
            world.boards(true).await,
            global,
            "a server changes no other pool"
        );
        world
            .host
            .moderation()
            .void_globally(void.unwrap())
            .await
            .unwrap();
        assert_eq!(
            world.boards(true).await,
            without.boards(true).await,
            "seed {seed}"
        );
    }
}
