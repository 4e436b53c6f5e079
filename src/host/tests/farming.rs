//! Someone who farms wins from spare accounts must not outrank honest players.

use super::*;
use crate::model::Standing;

const FARMER: UserId = UserId(50);

impl World {
    async fn leader_of_the_month(&self, global: bool) -> String {
        self.current_season(global).await.remove(0).name
    }

    /// The farmer wins so many `games` in all, against each of the `spares` in turn.
    async fn farm(&self, spares: std::ops::Range<i64>, games: usize) {
        for spare in spares.cycle().take(games) {
            self.beat([FARMER, UserId(spare)]).await;
        }
    }
}

#[tokio::test]
async fn a_spare_account_does_not_lift_anyone_above_the_better_of_two_friends() {
    let world = World::new().await;
    for game in 0..6 {
        let players = if game == 3 {
            [BLACK, WHITE]
        } else {
            [WHITE, BLACK]
        };
        world.beat(players).await;
    }
    world.farm(60..61, 6).await;
    let board = world.leaderboard(false).await;
    let names: Vec<_> = board.iter().map(|row| row.name.as_str()).collect();
    assert_eq!(names, ["Player 1", "Player 50", "Player 2", "Player 60"]);
    assert!(board[1].rating.value > board[0].rating.value);
    assert!(board[1].is_held_back);
    assert_eq!(world.leader_of_the_month(false).await, "Player 1");
}

#[tokio::test]
async fn a_farmer_stands_below_every_established_winner_and_the_honest_stand_by_rating() {
    for seed in 0..2 {
        let world = World::new().await;
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..40 {
            let mut pair = random_pair(&mut random, 8);
            // The lower number is the stronger player, and wins three games of four.
            pair.sort();
            if random.u8(..4) == 0 {
                pair.reverse();
            }
            world.beat(pair).await;
        }
        let spares = if seed == 0 { 60..63 } else { 60..72 };
        world.farm(spares, 24).await;

        for global in [false, true] {
            let board = world.leaderboard(global).await;
            let farmer = board
                .iter()
                .position(|row| row.name == "Player 50")
                .unwrap();
            let is_a_winner = |row: &Standing| {
                row.rating.established && row.rating.tally.wins > row.rating.tally.losses
            };
            assert!(board[..farmer].iter().any(is_a_winner), "{board:#?}");
            assert!(!board[farmer + 1..].iter().any(is_a_winner), "{board:#?}");
            assert!(
                board[..farmer].is_sorted_by_key(|row| (row.is_held_back, -row.rating.value)),
                "{board:#?}"
            );
            assert_ne!(world.leader_of_the_month(global).await, "Player 50");
        }
    }
}

#[tokio::test]
async fn one_honest_win_does_not_launder_a_farmed_rating() {
    let world = World::new().await;
    for loser in [2, 3, 2, 3, 2, 3] {
        world.beat([WHITE, UserId(loser)]).await;
    }
    world.beat([BLACK, UserId(3)]).await;
    world.farm(60..70, 20).await;
    world.beat([FARMER, UserId(3)]).await;
    assert_eq!(world.leaderboard(false).await[0].name, "Player 1");
    assert_eq!(world.leader_of_the_month(false).await, "Player 1");
}
