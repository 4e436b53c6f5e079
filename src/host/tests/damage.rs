//! A stored turn that cannot be read spoils its own game, and nothing else.

use super::*;
use crate::model::AbortCause;

const ABORTED: Option<Outcome> = Some(Outcome {
    winner: None,
    termination: Termination::Aborted,
});

async fn damaged_game() -> (World, MatchId) {
    let (world, id) = game_after(4, "5m").await;
    world.database.damage_turn(id, 3).await;
    (world, id)
}

#[tokio::test]
async fn its_players_keep_their_lists_and_their_other_games() {
    let (world, damaged) = damaged_game().await;
    let sound = world.start_at(ELSEWHERE, [WHITE, BLACK], "3d").await;
    world.turns(sound, 2).await;
    let white = world.caller(WHITE).await;
    let listed = world
        .host
        .standings()
        .games_of(&white, WHITE, 0, 10)
        .await
        .unwrap()
        .rows;
    let exported = world.all_matches().await;
    let summary = |state: &Match| (state.id, state.is_damaged, state.game.turns().len());
    assert_eq!(
        listed.iter().map(summary).collect::<Vec<_>>(),
        [(sound, false, 2), (damaged, true, 2)]
    );
    assert_eq!(
        exported.iter().map(summary).collect::<Vec<_>>(),
        [(damaged, true, 2), (sound, false, 2)]
    );
    world.host.standings().profile(&white, WHITE).await.unwrap();
    let in_dm = world.caller_at(WHITE, DM).await;
    let start = world.try_computer_game(&in_dm, None).await;
    world.begun(start).await;
}

#[tokio::test]
async fn it_takes_no_turn() {
    let (world, id) = damaged_game().await;
    assert_eq!(
        action_error(world.try_turn(&world.state(id).await).await),
        ActionError::Damaged
    );
}

#[tokio::test]
async fn a_moderator_ends_it_and_frees_the_channel() {
    let (world, id) = damaged_game().await;
    let moderation = world.host.moderation();
    let mut moderator = world.caller(UserId(9)).await;
    let state = world.host.lookup().live(&moderator).await.unwrap();
    assert_eq!(
        refusal(moderation.abort(&moderator, &state).await),
        Refusal::ModeratorsOnly
    );
    moderator.rights.manages_messages = true;
    moderation.abort(&moderator, &state).await.unwrap();
    assert_eq!(world.state(id).await.outcome, ABORTED);
    assert_eq!(
        world.database.tables_holding("z9?").await,
        ["turns"],
        "what is left of it is kept"
    );
    world.start([WHITE, BLACK], "3d").await;
}

#[tokio::test]
async fn nobody_loses_it_on_time() {
    let (world, id) = damaged_game().await;
    world.pass(seconds(300)).await;
    assert_eq!(world.work().await, [Notice::Aborted(AbortCause::Damage)]);
    assert_eq!(world.state(id).await.outcome, ABORTED);
    assert_eq!(world.database.ledger().await.len(), 0);
}

#[tokio::test]
async fn its_player_can_be_erased() {
    let (world, id) = damaged_game().await;
    world.forget(WHITE).await;
    let state = world.state(id).await;
    assert_eq!(state.outcome, ABORTED);
    assert_eq!(state.seats.white.user(), None);
    assert_eq!(state.rating_changes, None);
}
