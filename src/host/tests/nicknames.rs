//! A nickname is shown only on its own server, and only while it is current.

use super::*;

impl World {
    async fn nicknamed(&self, user: UserId, origin: Origin, nickname: &str) -> Caller {
        let mut caller = self.arriving(user, origin);
        caller.identity.nickname = Some(nickname.into());
        self.recognized(caller).await
    }

    async fn start_as_zoky(&self) -> MatchId {
        let white = self.nicknamed(WHITE, HERE, "Zoky").await;
        let black = self.caller(BLACK).await;
        self.start_between(&white, &black, terms("3d")).await
    }
}

fn whites_name(state: &Match) -> &str {
    let player = state.seats.white.player().unwrap();
    player.identity.as_ref().unwrap().shown_name()
}

#[tokio::test]
async fn a_nickname_stays_on_its_server() {
    let world = World::new().await;
    let id = world.start_as_zoky().await;
    world
        .start_at(ELSEWHERE, [UserId(3), UserId(4)], "3d")
        .await;
    world.nicknamed(WHITE, ELSEWHERE, "Zandry").await;

    let lookup = world.host.lookup();
    let game = world.state(id).await.reference();
    for (origin, name) in [(HERE, "Zoky"), (ELSEWHERE, "Player 1"), (DM, "Player 1")] {
        let black = world.caller_at(BLACK, origin).await;
        assert_eq!(
            whites_name(&lookup.by_number(&black, id).await.unwrap()),
            name
        );
        let games = world.host.standings().games_of(&black, BLACK, 0, 10).await;
        assert_eq!(whites_name(&games.unwrap().rows[0]), name);
        assert_eq!(
            whites_name(&lookup.by_button(&black, game).await.unwrap()),
            name
        );
    }
}

#[tokio::test]
async fn only_a_servers_own_leaderboard_has_its_nicknames() {
    let world = World::new().await;
    let id = world.start_as_zoky().await;
    world.turns(id, 2).await;
    world.resign(id, Color::Black).await;
    world.meet_eight(WHITE).await;
    let white = world.nicknamed(WHITE, HERE, "Zoky").await;
    for (global, name) in [(false, "Zoky"), (true, "Player 1")] {
        let board = world
            .host
            .standings()
            .leaderboard(&white, global, Variant::Standard, 0)
            .await
            .unwrap();
        assert_eq!(board.page.rows[0].name, name);
        assert_eq!(board.own.unwrap().name, name);
    }
}

#[tokio::test]
async fn a_nickname_that_is_changed_or_dropped_is_not_kept() {
    let world = World::new().await;
    let id = world.start_as_zoky().await;
    world.nicknamed(WHITE, HERE, "Zandry").await;
    assert_eq!(whites_name(&world.state(id).await), "Zandry");
    world.caller_at(WHITE, DM).await;
    assert_eq!(whites_name(&world.state(id).await), "Zandry");
    assert!(world.has_rows_in("nicknames").await);

    world.caller(WHITE).await;
    assert_eq!(whites_name(&world.state(id).await), "Player 1");
    assert!(!world.has_rows_in("nicknames").await);
}
