use super::*;

impl World {
    /// Each listed player's name, and whether they are established.
    async fn board(&self, global: bool) -> Vec<(String, bool)> {
        let board = self
            .host
            .standings()
            .leaderboard(&self.caller(WHITE).await, global, Variant::Standard, 0)
            .await
            .unwrap();
        board
            .page
            .rows
            .into_iter()
            .map(|standing| (standing.name, standing.rating.established))
            .collect()
    }
}

#[tokio::test]
async fn five_games_rank_above_a_higher_provisional_rating() {
    let world = World::new().await;
    for game in 0..5 {
        world
            .beat(if game % 2 == 0 {
                [WHITE, BLACK]
            } else {
                [BLACK, WHITE]
            })
            .await;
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
    assert_eq!(
        (
            world.board(true).await.len(),
            world.board(false).await.len()
        ),
        (1, 2)
    );
    world.host.people().set_hidden(WHITE, false).await.unwrap();
    assert_eq!(world.board(true).await[0].0, "Player 1");
}
