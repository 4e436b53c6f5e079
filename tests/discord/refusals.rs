//! Bad input during a game.

use crate::{
    discord::club::{Club, OPENING, Reads, position},
    standin::SERVER,
};

/// A key on White's first pad.
const KEY: &str = "⬆️";

#[tokio::test]
async fn an_illegal_turn_is_told_the_rule_and_what_can_be_played() {
    let club = Club::open().await;
    let table = club.table().await;
    for (typed, cause) in [
        ("hello", "not a turn"),
        ("@everyone `\u{202e}\0", "not a turn"),
        (&"e".repeat(6000), "not a turn"),
        ("e2-e6", "e6 is off the board"),
        ("e3-e4", "no stone on e3"),
        ("e4-e3", "e4 is your opponent's"),
        ("e1-e2", "e2 is occupied"),
        ("e1-e3", "one point at a time"),
        ("e2-e3W", "nothing by withdrawal"),
    ] {
        let refusal = club.refuses(table.typing(typed), cause).await;
        assert_eq!(refusal.says("`e2-e3A`").labels(), ["Move"]);
    }

    for (start, typed, cause) in [
        ("8B/9/9/9/1W7 w", "b1-c2", "b1 is a weak point"),
        (
            "8B/9/9/9/1W7 w",
            "b1-b2-b3",
            "Only a capture can be continued",
        ),
        ("9/9/1BW2B3/9/9 w", "c3-c4", "compulsory"),
        ("9/9/1BW2B3/9/9 w", "c3-d3W-e3A", "same direction twice"),
        ("9/9/BBW2B3/9/9 w", "c3-d3W-c3", "already stood on c3"),
    ] {
        let challenge = club.slash(&club.ann, club.channel(SERVER), "challenge");
        let table = club
            .seat_by(challenge, [&club.ann, &club.bo], position(start))
            .await;
        club.refuses(table.typing(typed), cause).await;
    }
}

#[tokio::test]
async fn only_the_player_on_move_moves_and_only_players_act() {
    let club = Club::open().await;
    let table = club.table().await;
    for (user, cause) in [
        (&club.bo, "not your turn"),
        (&club.cy, "not playing in this game"),
    ] {
        club.refuses(club.ask(user, "move").with("turn", "e2-e3"), cause)
            .await;
        club.refuses(club.press(user, &table.board, "Move"), cause)
            .await;
    }
    for command in ["resign", "draw", "takeback"] {
        club.refuses(club.ask(&club.cy, command), "not playing in this game")
            .await;
    }
}

#[tokio::test]
async fn a_command_in_the_wrong_channel_links_to_the_askers_games() {
    let club = Club::open().await;
    let elsewhere = club.channel(SERVER);
    club.table().await;
    for command in [
        "move", "board", "resign", "draw", "takeback", "abort", "hint", "replay", "export",
        "analyze",
    ] {
        club.refuses(
            club.slash(&club.bo, elsewhere, command),
            &format!("<#{}>", club.place.channel),
        )
        .await;
    }
    club.refuses(club.slash(&club.cy, elsewhere, "move"), "no game here")
        .await
        .says("/challenge");
}

#[tokio::test]
async fn a_stale_button_shows_the_present_and_does_nothing() {
    let club = Club::open().await;
    let mut table = club.table().await;
    let first_board = table.board.clone();
    let pad = async || club.tap(&club.ann, &first_board, &["Move"]).await;
    let moved_on = pad().await;
    let taken_back = pad().await;
    let question = club.ask(&club.ann, "resign").await;
    table.play_all(&OPENING).await;
    club.refuses(club.press(&club.ann, &moved_on, KEY), "has moved on")
        .await
        .shows(table.game.position());
    club.refuses(club.press(&club.ann, &question, "Confirm"), "has moved on")
        .await;
    club.tap(&club.ann, &first_board, &["Move"])
        .await
        .shows(table.game.position());

    // The position is the same again, and the pad is stale even so.
    let asked = club.public(club.ask(&club.ann, "takeback")).await;
    club.public(club.press(&club.bo, &asked, "Accept"))
        .await
        .shows(table.game.start());
    club.refuses(club.press(&club.ann, &taken_back, KEY), "has moved on")
        .await
        .shows(table.game.start());

    let ended = pad().await;
    club.resign(&club.bo, club.place).await;
    club.table().await;
    club.refuses(club.press(&club.ann, &ended, KEY), "game is over")
        .await
        .says("**Bo** resigned");
    club.refuses(club.press(&club.ann, &first_board, "Move"), "game is over")
        .await;
}

#[tokio::test]
async fn a_forged_button_does_nothing() {
    let club = Club::open().await;
    let table = club.table().await;
    let play = club
        .tap(&club.ann, &table.board, &["Move"])
        .await
        .button_id(KEY);
    let resign = club.ask(&club.ann, "resign").await.button_id("Confirm");
    let forget = club.ask(&club.ann, "forget-me").await.button_id("Confirm");
    let pad = play.rsplit_once(':').unwrap().0;
    let game = table.board.button_id("Move").replace("move:", "");

    for (user, id, cause) in [
        (&club.bo, play.as_str(), "not your turn"),
        (&club.cy, &play, "not playing"),
        (&club.cy, &resign, "not playing"),
        (&club.bo, &forget, "cannot make sense"),
        (&club.cy, &format!("abort:{game}"), "Manage Messages"),
        (&club.bo, &format!("offer:{game}:1:yes"), "no longer stands"),
        (&club.ann, &format!("{pad}:e4e"), "cannot make sense"),
        (&club.ann, &format!("{pad}:e2aaaa"), "cannot make sense"),
        (&club.ann, &format!("rematch:{game}"), "no such game"),
        (&club.ann, "move:1", "no such game"),
        (&club.ann, "move:99", "no such game"),
        (&club.ann, "accept:99", "expired"),
        (&club.ann, "step:paste:99:0", "paste it again"),
        (&club.ann, "move:99999999999999999999", "cannot make sense"),
        (&club.ann, "lesson:99", "cannot make sense"),
        (&club.ann, "solution:999999", "cannot make sense"),
        (&club.ann, "💥'; --", "cannot make sense"),
    ] {
        club.refuses(club.press_id(user, &table.board, id), cause)
            .await;
    }
}
