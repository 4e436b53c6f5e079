//! Who is established, and who is listed, on a leaderboard, and what it costs to rate a game.

use super::*;
use crate::store::testing::Meter;

impl World {
    /// Each listed player's name, and whether they are established.
    async fn board(&self, global: bool) -> Vec<(String, bool)> {
        self.leaderboard(global)
            .await
            .into_iter()
            .map(|standing| (standing.name, standing.rating.established))
            .collect()
    }
}

#[tokio::test]
async fn five_games_rank_above_a_higher_provisional_rating() {
    let world = World::new().await;
    for game in 0..5 {
        let players = if game % 2 == 0 {
            [WHITE, BLACK]
        } else {
            [BLACK, WHITE]
        };
        world.beat(players).await;
    }
    world.beat([UserId(3), UserId(4)]).await;
    let expected = [(1, true), (2, true), (3, false), (4, false)]
        .map(|(number, established)| (format!("Player {number}"), established));
    assert_eq!(world.board(false).await, expected);
    assert_eq!(
        world.board(true).await[0],
        ("Player 3".into(), false),
        "globally, one opponent establishes nobody"
    );
}

#[tokio::test]
async fn three_opponents_establish_a_global_rating() {
    let world = World::new().await;
    for (opponent, established) in [
        (2, false),
        (2, false),
        (2, false),
        (3, false),
        (3, false),
        (4, true),
    ] {
        world.beat([WHITE, UserId(opponent)]).await;
        assert_eq!(world.board(true).await[0], ("Player 1".into(), established));
    }
}

#[tokio::test]
async fn a_hidden_player_stays_off_the_global_board_alone() {
    let world = World::new().await;
    world.beat([WHITE, BLACK]).await;
    assert!(world.host.people().set_hidden(WHITE, true).await.unwrap());
    world.beat([WHITE, BLACK]).await;
    assert_eq!(world.board(true).await.len(), 1);
    assert_eq!(world.board(false).await.len(), 2);
    world.host.people().set_hidden(WHITE, false).await.unwrap();
    assert_eq!(world.board(true).await[0].0, "Player 1");
}

#[tokio::test]
async fn a_rated_game_ends_in_few_statements_whomever_it_ranks() {
    let world = World::new().await;
    let mut random = fastrand::Rng::with_seed(1);
    let mut counts = Vec::new();
    for game in 0..16 {
        // Player 1 gets established, and meets lone opponents whom others then meet too.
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
