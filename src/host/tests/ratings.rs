//! Who stands where on a leaderboard, and what it costs to rate a game.

use super::*;
use crate::{model::Month, store::testing::Meter};

impl World {
    /// Each listed player's rank and name.
    async fn board(&self, global: bool) -> Vec<String> {
        let rows = self.leaderboard(global).await.into_iter();
        rows.map(|row| format!("{}. {}", row.rank.unwrap(), row.name))
            .collect()
    }

    async fn has_line(&self) -> bool {
        let caller = self.caller(WHITE).await;
        let standings = self.host.standings();
        let board = standings.leaderboard(&caller, false, Variant::Standard, 0);
        board.await.unwrap().has_line
    }
}

#[tokio::test]
async fn two_friends_stand_in_the_order_of_their_ratings_with_no_line() {
    let world = World::new().await;
    for game in 0..11 {
        world
            .beat(if game < 6 {
                [WHITE, BLACK]
            } else {
                [BLACK, WHITE]
            })
            .await;
    }
    assert_eq!(world.board(false).await, ["1. Player 2", "2. Player 1"]);
    assert!(!world.has_line().await);
    assert_eq!(world.board(true).await, [""; 0]);
}

#[tokio::test]
async fn five_games_against_three_people_come_first_and_equals_share_a_rank() {
    let world = World::new().await;
    world.beat([UserId(5), UserId(6)]).await;
    world.beat([UserId(7), UserId(8)]).await;
    for winner in [2, 2, 2, 3, 3] {
        world.beat([UserId(winner), WHITE]).await;
    }
    assert!(!world.has_line().await);
    assert_eq!(
        world.board(false).await[1..3],
        ["2. Player 5", "2. Player 7"]
    );

    world.beat([UserId(4), WHITE]).await;
    assert!(world.has_line().await);
    assert_eq!(
        world.board(false).await[..2],
        ["1. Player 1", "2. Player 2"]
    );
}

#[tokio::test]
async fn the_eighth_opponent_lists_a_player_globally_in_every_month_and_they_are_told_once() {
    let world = World::new().await;
    let first_month = Month::of(world.host.now());
    let mut games = Vec::new();
    for opponent in 2..9 {
        games.push(world.beat([WHITE, UserId(opponent)]).await);
    }
    assert_eq!(world.work().await, []);
    assert_eq!(world.board(true).await, [""; 0]);
    assert_eq!(world.current_season(true).await, []);

    world.pass(DAY * 31).await;
    world.beat([WHITE, UserId(9)]).await;
    assert_eq!(world.work().await, [Notice::Listed(Color::White)]);
    assert_eq!(world.board(true).await, ["1. Player 1"]);
    assert_eq!(world.season(true, first_month).await.len(), 1);
    world.beat([WHITE, UserId(9)]).await;
    assert_eq!(world.work().await, []);

    for (hidden, listed) in [(true, 0), (false, 1)] {
        assert!(world.host.people().set_hidden(WHITE, hidden).await.unwrap());
        assert_eq!(world.board(true).await.len(), listed);
        assert_eq!(world.season(true, first_month).await.len(), listed);
        assert_eq!(world.board(false).await.len(), 9);
    }

    world
        .host
        .moderation()
        .void_globally(games[0])
        .await
        .unwrap();
    assert_eq!(world.board(true).await, [""; 0]);
    assert_eq!(world.current_season(true).await, []);
}

#[tokio::test]
async fn a_rated_game_ends_in_few_statements_whomever_it_ranks() {
    let world = World::new().await;
    let mut random = fastrand::Rng::with_seed(1);
    let mut counts = Vec::new();
    for game in 0..16 {
        // Player 1 reaches the threshold, and the others stay below it.
        let pair = match game % 3 {
            0 => random_pair(&mut random, 6),
            _ => [WHITE, UserId(random.i64(2..9))],
        };
        world.pass(seconds(60)).await;
        let id = world.start(pair, "3d").await;
        world.turns(id, 2).await;
        let state = world.state(id).await;
        let loser = world.seated(&state, Color::Black).await;

        Meter::take();
        let matches = world.host.matches();
        let acted = matches.resign(&loser, &state, state.version).await;
        counts.push(Meter::take().statements);
        world.deliver(acted.unwrap().deliveries).await;
    }
    // PostgreSQL takes two more, for its locks.
    assert!(counts[0] <= 16, "{counts:?}");
    assert!(counts.iter().all(|&count| count <= 19), "{counts:?}");
}
