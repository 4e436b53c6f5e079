//! The limits that stop one person from flooding the bot or cheating with it.

use super::*;
use crate::{
    model::Rung,
    rules::{Game, record::Record},
};

#[tokio::test]
async fn slow_work_is_rationed_by_person_and_in_all() {
    let world = World::new().await;
    let permit = |user| world.host.coach().permit(&world.arriving(user, HERE));
    let mut permits: Vec<_> = (0..3).map(|_| permit(WHITE).unwrap()).collect();
    assert_eq!(permit(WHITE).err(), Some(Refusal::QueueFull));
    permits.extend((100..200).filter_map(|user| permit(UserId(user)).ok()));
    assert_eq!(permits.len(), 32);
    permits.swap_remove(0);
    assert!(permit(WHITE).is_ok());
}

#[tokio::test]
async fn the_computer_cannot_be_led_into_a_live_games_position() {
    let world = World::new().await;
    let id = world.start([WHITE, BLACK], "3d").await;
    world.turns(id, 5).await;
    let live = world.state(id).await.game;
    let cheat = world.caller_at(BLACK, DM).await;
    let relay = Terms {
        start: live.positions()[4],
        rated: false,
        ..terms("3d")
    };
    let lobby = world.host.lobby();
    let start = lobby
        .play_computer(&cheat, Rung::ALL[14], relay, None)
        .await;
    let Ok(StartOutcome::Begun(acted)) = start else {
        panic!("the opening is open to all");
    };

    let relayed_turn = async || world.play(&cheat, &acted.state, live.turns()[4]).await;
    assert_eq!(refusal(relayed_turn().await), Refusal::TurnIntoLiveGame);
    world.turns(id, 1).await;
    assert!(
        relayed_turn().await.is_ok(),
        "a position that is past helps nobody"
    );
}

#[tokio::test]
async fn an_opponent_who_keeps_erasing_themselves_counts_as_one() {
    let world = World::new().await;
    for _ in 0..5 {
        world.forget(BLACK).await;
        world.beat([WHITE, BLACK]).await;
    }
    let rating = world.global_standing(WHITE).await.rating;
    assert_eq!(rating.tally.wins, 5);
    assert_eq!(rating.opponents, 1);
    assert_eq!(
        world.current_season(false).await[0].score.points.halves(),
        2
    );
}

#[tokio::test]
async fn one_person_fills_only_so_many_threads_with_computer_games() {
    let world = World::new().await;
    let caller = world.caller(WHITE).await;
    for thread in 7..17 {
        let started = world
            .try_computer_game(&caller, Some(ChannelId(thread)))
            .await;
        assert!(matches!(started, Ok(StartOutcome::Begun(_))));
    }
    assert_eq!(
        refusal(world.try_computer_game(&caller, None).await),
        Refusal::TooManyComputerGames
    );
}

#[tokio::test]
async fn aborting_computer_games_opens_no_endless_threads() {
    let world = World::new().await;
    world.start([BLACK, UserId(3)], "3d").await;
    let caller = world.caller(WHITE).await;
    let began = world.host.now();
    for thread in 8..18 {
        let started = world
            .try_computer_game(&caller, Some(ChannelId(thread)))
            .await;
        let Ok(StartOutcome::Begun(acted)) = started else {
            panic!("thread {thread} is free")
        };
        world
            .host
            .matches()
            .abort(&caller, &acted.state)
            .await
            .unwrap();
    }
    let another = async || world.try_computer_game(&caller, None).await;
    assert_eq!(
        refusal(another().await),
        Refusal::TooManyChallenges(began + seconds(300))
    );
    world.pass(seconds(300)).await;
    assert!(matches!(
        another().await,
        Ok(StartOutcome::NeedsThread { .. })
    ));
}

#[tokio::test]
async fn only_a_persons_latest_pastes_are_kept() {
    let world = World::new().await;
    let record = Record::new(Game::new(Variant::Dimy.start()));
    let mut ids = Vec::new();
    for _ in 0..21 {
        let caller = world.caller(WHITE).await;
        ids.push(world.host.pastes().keep(&caller, &record).await.unwrap());
    }
    let caller = world.caller(WHITE).await;
    assert_eq!(
        refusal(world.host.pastes().find(&caller, ids[0]).await),
        Refusal::PasteExpired
    );
    assert!(world.host.pastes().find(&caller, ids[1]).await.is_ok());
}
