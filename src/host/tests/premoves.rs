//! Turns that are played for someone: their premoves, and those that are forced.

use super::*;
use crate::{
    model::{OfferKind, PremoveError, Premoves},
    rules::{Game, Position, Turn},
};

/// The first legal turn, so many times over.
fn line(mut position: Position, length: usize) -> Vec<Turn> {
    let mut turns = Vec::new();
    for _ in 0..length {
        let turn = position.turns()[0];
        position = position.try_play(turn).unwrap();
        turns.push(turn);
    }
    turns
}

/// A position, and White's turn from it that leaves Black one legal turn. The game goes on after
/// both.
fn forcing() -> (Position, Turn) {
    let mut random = fastrand::Rng::with_seed(1);
    loop {
        let mut game = Game::new(Variant::Standard.start());
        while game.outcome().is_none() {
            let before = game.position();
            let turn = random.choice(before.turns()).unwrap();
            game.try_play(turn).unwrap();
            if before.side_to_move() == Color::White
                && let [only] = game.position().turns()[..]
                && game.position().try_play(only).unwrap().turns().len() > 1
            {
                return (before, turn);
            }
        }
    }
}

impl World {
    async fn premove(&self, id: MatchId, user: UserId, line: &[Turn]) -> Result<Acted> {
        let caller = self.caller(user).await;
        let state = self.state(id).await;
        self.host
            .matches()
            .premove(&caller, &state, line.to_vec())
            .await
    }

    async fn take_back(&self, id: MatchId, [asker, granter]: [UserId; 2]) {
        let offer = self.offer(id, asker, OfferKind::Takeback).await;
        self.accept_offer(id, granter, offer).await.unwrap();
    }

    async fn start_from(&self, start: Position) -> MatchId {
        let terms = Terms {
            start,
            rated: false,
            ..terms("3d")
        };
        self.start_between(&self.caller(WHITE).await, &self.caller(BLACK).await, terms)
            .await
    }

    async fn white_plays(&self, id: MatchId, turn: Turn) -> Vec<Notice> {
        self.play(&self.caller(WHITE).await, &self.state(id).await, turn)
            .await
            .unwrap()
            .notices
    }
}

#[tokio::test]
async fn a_line_survives_restarts_and_takes_no_time() {
    let (mut world, id) = game_after(0, "10+5").await;
    let line = line(Variant::Standard.start(), 4);
    let stored = world.premove(id, BLACK, &line).await.unwrap();
    assert!(
        stored.deliveries.is_empty(),
        "the opponent must not hear of it"
    );
    for played in [2, 4] {
        world.restart_after(HOUR);
        assert_eq!(
            world.white_plays(id, line[played - 2]).await,
            [Notice::Played(2)]
        );
        assert_eq!(world.state(id).await.game.turns(), &line[..played]);
    }
    let state = world.state(id).await;
    assert_eq!(state.clock.allowance.black, seconds(610));
    assert_eq!(state.premoves, Premoves::default());
}

#[tokio::test]
async fn another_turn_drops_the_lines() {
    let (world, id) = game_after(0, "3d").await;
    let start = Variant::Standard.start();
    world.premove(id, BLACK, &line(start, 4)).await.unwrap();
    assert_eq!(
        world.white_plays(id, start.turns()[1]).await,
        [Notice::Played(1)]
    );
    assert_eq!(world.state(id).await.premoves, Premoves::default());
}

#[tokio::test]
async fn a_premove_that_came_after_the_read_is_played() {
    let (world, id) = game_after(0, "3d").await;
    let seen = world.state(id).await;
    world
        .premove(id, BLACK, &line(seen.game.position(), 2))
        .await
        .unwrap();
    assert_eq!(
        world.try_turn(&seen).await.unwrap().notices,
        [Notice::Played(2)]
    );
}

#[tokio::test]
async fn a_takeback_drops_the_lines() {
    let (world, id) = game_after(0, "3d").await;
    let line = line(Variant::Standard.start(), 4);
    world.premove(id, BLACK, &line).await.unwrap();
    world.turns(id, 1).await;
    world.take_back(id, [WHITE, BLACK]).await;
    let state = world.state(id).await;
    assert_eq!(state.game.turns().len(), 0);
    assert_eq!(state.premoves, Premoves::default());
    assert!(!state.is_damaged);
    assert_eq!(world.white_plays(id, line[0]).await, [Notice::Played(1)]);
}

#[tokio::test]
async fn a_line_is_refused_with_its_cause() {
    let (world, id) = game_after(0, "3d").await;
    let line = line(Variant::Standard.start(), Premoves::MOST_TURNS + 2);
    assert_eq!(
        action_error(world.premove(id, WHITE, &line[..2]).await),
        ActionError::PremoveOnOwnTurn
    );
    assert_eq!(
        refusal(world.premove(id, UserId(9), &line[..2]).await),
        Refusal::NotYourMatch
    );
    let refused = [
        (&line[..3], PremoveError::Unanswered),
        (&line[1..3], PremoveError::Illegal),
        (&line, PremoveError::TooLong),
    ];
    for (line, error) in refused {
        assert_eq!(
            action_error(world.premove(id, BLACK, line).await),
            ActionError::Premove(error)
        );
    }
    world
        .premove(id, BLACK, &line[..Premoves::MOST_TURNS])
        .await
        .unwrap();
}

#[tokio::test]
async fn a_player_keeps_only_so_many_lines() {
    let (world, id) = game_after(0, "3d").await;
    let start = Variant::Standard.start();
    let answered = |position: Position| {
        position.turns().into_iter().filter_map(move |turn| {
            let after = position.try_play(turn).unwrap();
            let answer = *after.turns().first()?;
            Some(([turn, answer], after.try_play(answer).unwrap()))
        })
    };
    let lines = answered(start)
        .flat_map(|(first, next)| answered(next).map(move |(second, _)| [first, second].concat()));
    let mut refusals = Vec::new();
    for line in lines {
        let result = world.premove(id, BLACK, &line).await;
        if result.is_err() {
            refusals.push(action_error(result));
        }
    }
    assert_eq!(
        refusals.first(),
        Some(&ActionError::Premove(PremoveError::TooMany))
    );
    assert_eq!(
        world.state(id).await.premoves.lines().len(),
        Premoves::MOST_LINES
    );
}

#[tokio::test]
async fn a_forced_turn_is_played_only_for_those_who_ask() {
    for (asks, told) in [(false, 1), (true, 2)] {
        let mut world = World::new().await;
        let (start, turn) = forcing();
        let id = world.start_from(start).await;
        world
            .choose(BLACK, |settings| settings.forced_turns = asks)
            .await;
        world.restart_after(HOUR);
        assert_eq!(world.white_plays(id, turn).await, [Notice::Played(told)]);
        assert_eq!(world.state(id).await.game.turns().len(), told);
    }
}

#[tokio::test]
async fn a_forced_turn_that_is_taken_back_is_not_played_again() {
    let world = World::new().await;
    let (start, turn) = forcing();
    world
        .choose(BLACK, |settings| settings.forced_turns = true)
        .await;
    let id = world.start_from(start).await;
    world.white_plays(id, turn).await;
    world.take_back(id, [BLACK, WHITE]).await;
    world.pass(HOUR).await;
    world.work().await;
    assert_eq!(world.state(id).await.game.turns(), [turn]);
}

#[tokio::test]
async fn a_forced_turn_declines_no_draw() {
    let world = World::new().await;
    let (start, turn) = forcing();
    world
        .choose(BLACK, |settings| settings.forced_turns = true)
        .await;
    let id = world.start_from(start).await;
    let offer = world.offer(id, WHITE, OfferKind::Draw).await;
    assert_eq!(world.white_plays(id, turn).await, [Notice::Played(1)]);
    assert!(world.state(id).await.open_offer(offer).is_some());
}

#[tokio::test]
async fn a_premove_declines_no_draw() {
    // The offer comes before the line's first answer, or between its two.
    for played in [0, 2] {
        let (world, id) = game_after(0, "3d").await;
        let line = line(Variant::Standard.start(), 6);
        world.premove(id, BLACK, &line).await.unwrap();
        world.turns(id, played / 2).await;
        let offer = world.offer(id, WHITE, OfferKind::Draw).await;

        assert_eq!(
            world.white_plays(id, line[played]).await,
            [Notice::Played(1)]
        );
        let state = world.state(id).await;
        assert!(!state.is_damaged);
        assert_eq!(state.premoves, Premoves::default());
        world.accept_offer(id, BLACK, offer).await.unwrap();
    }
}
