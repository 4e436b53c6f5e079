//! The call before a fast tournament, its breaks, `edit`, and a move to another channel.

use super::Event;
use crate::{
    discord::club::{Club, Reads},
    standin::{Mark, SERVER, User},
    timing::eventually,
};

fn players() -> Vec<User> {
    ["Ann", "Bo", "Cy"].map(User::new).into()
}

#[tokio::test]
async fn entrants_are_called_and_the_unready_are_left_out_until_they_come() {
    let club = Club::open().await;
    let event = Event::open(&club, players(), |create| {
        create
            .with("time", "5+3")
            .with("starts", "in 1h")
            .with("repeat", "weekly")
            .with("rounds", 4)
    })
    .await;
    event
        .poster
        .says("breaks of 1 minute · Weekly")
        .says("4 rounds need 5 players");
    club.refuses(event.ask("edit").with("break", "30"), "with its unit")
        .await;
    club.refuses(event.ask("edit"), "changes nothing").await;

    event
        .ask("edit")
        .with("starts", "in 10s")
        .with("break", "2s")
        .await
        .says("is changed");
    event
        .told("**Org** has changed")
        .await
        .says("breaks of 2 seconds");
    let call = event.told("Press **Ready**").await;
    assert_eq!(call.pings.len(), 3);
    for player in &event.players[..2] {
        club.press(player, &call, "Ready")
            .await
            .says("You are ready");
    }

    let first = event.table(0).await;
    event.told("Round 1 of").await.omits("Cy").omits("bye");
    club.press(&event.players[2], &call, "Ready")
        .await
        .says("Rounds that you missed");
    club.resign(&first.players.white, first.board.place).await;
    event.told("Round 2 begins").await.pictures("Cy 0");
    event.table(1).await.board.says("**Cy**");
}

#[tokio::test]
async fn the_second_player_is_asked_to_turn_up_for_the_point() {
    let club = Club::open().await;
    let event = Event::start_among(&club, players(), |create| {
        create.with("time", "10s").with("break", "0")
    })
    .await;
    let table = event.table(0).await;
    let end = club
        .board_after(table.board.place, table.board.mark())
        .await;
    end.says("did not turn up")
        .says("the point is yours if you are here")
        .omits("wins");

    club.press(&table.players.black, &end, "Ready")
        .await
        .says("the point is yours");
    event
        .told("Round 2 of")
        .await
        .pictures(&format!("{} 1", table.players.black.name));
}

#[tokio::test]
async fn edit_in_another_channel_moves_a_tournament_whose_own_was_deleted() {
    let club = Club::open().await;
    let event = Event::start_among(&club, players(), |create| create).await;
    let table = event.table(0).await;
    club.delete_channel(club.place);

    let place = club.channel(SERVER);
    let ask = |command| club.slash(&event.organiser, place, command);
    eventually("the deletion to be heard", async || {
        let standings = ask("tournament standings").with("tournament", "Cup").await;
        standings.content.contains("Its channel was deleted")
    })
    .await;
    ask("tournament edit").await.says("goes on in this channel");

    club.message_after(place, Mark::START, |message| {
        message.content.contains("It is under way")
    })
    .await;
    let thread = club
        .until("a new thread", || club.threads(place).pop())
        .await;
    club.board_after(thread.place, Mark::START)
        .await
        .says("Game 1");
    club.resign(&table.players.white, thread.place).await;
    club.message_after(place, Mark::START, |message| {
        message.content.contains("Round 2 of")
    })
    .await;
}
