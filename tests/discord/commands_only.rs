//! A server that has added the commands, and not the bot.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{APPLICATION, Mark, Message, Permissions, SERVER, User},
};

fn has_invite(message: &Message) -> bool {
    let link = format!("client_id={APPLICATION}&scope=bot+applications.commands");
    message.content.contains(&link)
}

#[tokio::test]
async fn it_gets_the_invite_link_and_its_game_costs_no_refused_request() {
    let club = Club::open().await;
    let place = club.channel(club.server_without_bot());
    let mut table = club.seat(&club.ann, &club.bo, place).await;
    table.board.says("I can only answer");
    let warning = club.message_after(place, Mark::START, has_invite).await;
    assert!(warning.says("only my commands").is_private());
    table.play_all(&OPENING).await;

    let owner = User::moderator("Mo");
    for action in [
        club.slash(&club.cy, place, "computer"),
        club.slash(&club.cy, place, "seek"),
        club.slash(&owner, place, "server")
            .with("news-channel", place),
        club.slash(&owner, place, "tournament create")
            .with("name", "Cup"),
    ] {
        let refusal = club.private(action).await;
        assert!(has_invite(&refusal), "{}", refusal.content);
    }
    club.resign(&club.bo, place).await.says("**Bo** resigned");

    for message in club.all_messages() {
        message.omits("channel's settings").omits("View Channel");
    }
    assert!(club.requests("/channels/").is_empty());
}

#[tokio::test]
async fn no_board_is_deleted_once_the_bot_has_left() {
    let club = Club::open().await;
    let server = club.server();
    let place = club.channel(server);
    let mut left = club.seat(&club.ann, &club.bo, place).await;
    club.leave_server(server);
    left.play_all(&OPENING).await;

    // Boards are deleted in the order of their games' turns, so this one's would come last.
    club.table().await.play_all(&OPENING).await;
    let deletions = format!("DELETE /channels/{}/", club.place.channel);
    club.until("a deletion", || club.requests(&deletions).pop())
        .await;
    assert!(
        club.requests(&format!("/channels/{}/", place.channel))
            .is_empty()
    );
}

#[tokio::test]
async fn a_hidden_channel_of_a_server_that_has_the_bot_needs_no_invite() {
    let club = Club::open().await;
    let place = club.channel(SERVER);
    club.set_app_permissions(place, Permissions(0));
    club.slash(&club.ann, place, "challenge").await;
    let warning = club
        .message_after(place, Mark::START, Message::is_private)
        .await;
    assert!(!has_invite(warning.says("**View Channel**")));
}
