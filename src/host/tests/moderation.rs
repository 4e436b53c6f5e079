//! Voiding a game takes it out of the ratings.

use super::*;
use crate::model::{SeasonStanding, Standing};

const GAMES: usize = 16;
const PLAYERS: i64 = 5;

impl World {
    /// Both leaderboards, with equals sorted by name. The host sorts them by their ids, which a
    /// game that was never played changes.
    async fn boards(&self, global: bool) -> (Vec<Standing>, Vec<SeasonStanding>) {
        let mut ratings = self.leaderboard(global).await;
        ratings.sort_by_key(|row| (-row.rating.value as i64, row.name.clone()));
        let mut season = self.current_season(global).await;
        season.sort_by_key(|row| (row.rank, row.name.clone()));
        (ratings, season)
    }
}

#[tokio::test]
async fn a_void_leaves_a_pool_as_if_the_game_had_never_been_played() {
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let world = World::new().await;
        let without = World::new().await;

        let number_of_void = random.usize(..GAMES);
        let mut games = Vec::new();
        for number in 0..GAMES {
            let pair = random_pair(&mut random, PLAYERS);
            games.push(world.beat(pair).await);
            if number == number_of_void {
                without.pass(seconds(60)).await;
            } else {
                without.beat(pair).await;
            }
        }
        let void = games[number_of_void];

        let moderation = world.host.moderation();
        let moderator = world.moderator().await;
        let global = world.boards(true).await;
        let (ruling, _) = moderation
            .propose(&moderator, void, None, None)
            .await
            .unwrap();
        moderation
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

        moderation.void_globally(void).await.unwrap();
        assert_eq!(
            world.boards(true).await,
            without.boards(true).await,
            "seed {seed}"
        );
    }
}
