//! Honest and farming populations, on the same leaderboards.

use super::*;
use crate::model::{Month, Standing};

const FARMER: UserId = UserId(50);

impl World {
    /// Everyone on the board, from the top.
    async fn ranking(&self, global: bool) -> Vec<Standing> {
        let (caller, mut rows) = (self.caller(WHITE).await, Vec::new());
        for number in 0.. {
            let page = self
                .host
                .standings()
                .leaderboard(&caller, global, Variant::Standard, number)
                .await
                .unwrap()
                .page;
            rows.extend(page.rows);
            if number + 1 == page.pages {
                break;
            }
        }
        rows
    }

    async fn leader_of_the_month(&self, global: bool) -> String {
        let (caller, month) = (self.caller(WHITE).await, Month::of(self.host.now()));
        let season = self
            .host
            .standings()
            .season(&caller, global, Variant::Standard, month, 0)
            .await;
        season.unwrap().unwrap().page.rows.remove(0).name
    }

    async fn farm(&self, spares: std::ops::Range<i64>, games_each: usize) {
        for spare in spares.cycle().take(games_each) {
            self.beat([FARMER, UserId(spare)]).await;
        }
    }
}

#[tokio::test]
async fn a_spare_account_does_not_lift_anyone_above_the_better_of_two_friends() {
    let world = World::new().await;
    for game in 0..6 {
        world
            .beat(if game == 3 {
                [BLACK, WHITE]
            } else {
                [WHITE, BLACK]
            })
            .await;
    }
    world.farm(60..61, 6).await;
    let board = world.ranking(false).await;
    assert_eq!(
        board.iter().map(|row| &row.name[7..]).collect::<Vec<_>>(),
        ["1", "50", "2", "60"]
    );
    assert!(board[1].rating.value > board[0].rating.value && board[1].is_held_back);
    assert_eq!(world.leader_of_the_month(false).await, "Player 1");
}

#[tokio::test]
async fn a_farmer_stands_below_every_established_winner_and_the_honest_stand_by_rating() {
    for seed in 0..2 {
        let (world, mut lot) = (World::new().await, fastrand::Rng::with_seed(seed));
        for _ in 0..40 {
            let (one, step) = (lot.i64(0..8), lot.i64(1..8));
            let mut pair = [one, (one + step) % 8].map(|number| UserId(number + 1));
            // The lower number is the stronger player, and wins three games of four.
            pair.sort();
            pair.rotate_left(usize::from(lot.u8(..4) == 0));
            world.beat(pair).await;
        }
        world.farm(60..63 + 9 * seed as i64, 24).await;
        for global in [false, true] {
            let board = world.ranking(global).await;
            let farmer = board
                .iter()
                .position(|row| row.name == "Player 50")
                .unwrap();
            let is_a_winner = |row: &Standing| {
                row.rating.established && row.rating.tally.wins > row.rating.tally.losses
            };
            assert!(
                board[..farmer].iter().any(is_a_winner)
                    && !board[farmer + 1..].iter().any(is_a_winner),
                "{board:#?}"
            );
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
    assert_eq!(world.ranking(false).await[0].name, "Player 1");
    assert_eq!(world.leader_of_the_month(false).await, "Player 1");
}
