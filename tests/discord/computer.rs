use fanorona_bot::rules::{Game, Variant};
use fastrand::Rng;

use crate::{
    discord::club::{Club, Reads, Table, greediest, position},
    standin::{Failure, Mark, User},
};

/// Waits for the computer's board, and follows the turn that it names.
async fn sees_reply(club: &Club, table: &mut Table) {
    let board = club.board_after(table.board.place, table.board.mark()).await;
    table.sees(table.turn(board.says("**Computer ").content.split('`').nth(1).unwrap())).await;
}

#[tokio::test]
async fn a_whole_game_in_a_dm_is_unrated_and_shows_in_the_profile() {
    let (club, mut dice) = (Club::open().await, Rng::with_seed(3));
    let dm = club.dm(&club.ann);
    let computer = || club.slash(&club.ann, dm, "computer").with("level", 1).with("variant", "dimy");
    let board = club.public(computer().with("color", "black")).await;
    board.says("⚪ **Computer 1** against ⚫ **Ann**").says("unrated");
    let mut table = club.follow(board, [&User::the_bot(), &club.ann], Variant::Dimy.start());
    while table.game.outcome().is_none() {
        if table.mover().is_bot {
            sees_reply(&club, &mut table).await;
        } else {
            table.play(greediest(table.game.position(), &mut dice)).await;
        }
    }
    assert_eq!(club.records().await[0].game, table.game);
    let tally = match table.game.outcome().unwrap().winner {
        Some(winner) if table.players[winner].is_bot => "0W 0D 1L",
        Some(_) => "1W 0D 0L",
        None => "0W 1D 0L",
    };
    club.slash(&club.ann, dm, "profile").await.says("No rated games").says(&format!("level 1: {tally}"));
    club.public(club.press(&club.ann, &table.board, "Rematch")).await.says("⚪ **Ann** against ⚫ **Computer 1**");
    club.refuses(computer(), "already have a game here").await;
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_with_free_takebacks() {
    let (club, bot) = (Club::open().await, User::the_bot());
    let board = club.public(club.ask(&club.ann, "challenge").with("opponent", &bot).with("color", "white")).await;
    board.says("⚪ **Ann** against ⚫ **Computer 2**").says("unrated");
    let mut table = club.follow(board, [&club.ann, &bot], Variant::Standard.start());
    club.refuses(club.ask(&club.ann, "takeback"), "no turn to take back").await;
    club.refuses(club.ask(&club.ann, "draw"), "would like to play on").await;
    table.play_all(&["e2-e3A"]).await;
    assert!(table.board.says("is thinking").pings.is_empty());
    sees_reply(&club, &mut table).await;
    assert!(table.board.pings_only(&club.ann));
    club.public(club.ask(&club.ann, "takeback")).await.says("taken back").shows(table.game.start());
}

#[tokio::test]
async fn a_double_tap_on_rematch_starts_one_game() {
    let club = Club::open().await;
    let computer = club.ask(&club.ann, "computer").with("color", "black");
    let first = club.public(computer.with("position", "5/5/1BW2/5/5 w")).await;
    let last = club.board_after(club.place, first.says("Dimy").mark()).await;
    club.public(club.press(&club.ann, last.says("White wins"), "Rematch")).await.says("⚪ **Ann**");
    club.refuses(club.press(&club.ann, &last, "Rematch"), "already have a game here").await;
    assert_eq!(club.threads(club.place), []);
}

#[tokio::test]
async fn the_computer_takes_a_draw_when_behind_and_offers_one_in_a_dead_position() {
    let club = Club::open().await;
    let computer = |color, start| club.ask(&club.ann, "computer").with("color", color).with("position", start);
    club.public(computer("white", "8B/9/9/WWWW5/WWWW5 w")).await;
    club.public(club.ask(&club.ann, "draw")).await.says("Draw by agreement");

    let first = club.public(computer("black", "8B/9/9/9/W8 w").with("level", 5)).await;
    let offer = club.message_after(club.place, first.mark(), |message| message.content.contains("offers a draw")).await;
    assert!(offer.says("**Computer 5**").pings_only(&club.ann));
    club.public(club.press(&club.ann, &offer, "Accept")).await.says("Draw by agreement");
}

#[tokio::test]
async fn the_computer_takes_a_win_from_a_set_position() {
    let (club, start) = (Club::open().await, position("9/9/2BW5/9/4B4 w"));
    let computer = club.ask(&club.ann, "computer").with("level", 4).with("color", "black");
    let first = club.public(computer.with("position", start.to_string())).await;
    club.board_after(club.place, first.shows(start).mark()).await.says("`d3-e3W-e2A`").says("White wins");
}

#[tokio::test]
async fn an_owed_reply_survives_a_restart() {
    let mut club = Club::open().await;
    // The bot thinks only once it has heard that its first board arrived.
    club.fail_after_effect("POST", Failure::Hang, usize::MAX);
    club.ask(&club.ann, "computer").with("color", "black").send();
    club.board_after(club.place, Mark::START).await;
    club.bot.kill().await;
    assert_eq!(club.records().await[0].game, Game::new(Variant::Standard.start()), "it has yet to move");
    club.recover();
    club.bot.restart().await;
    let reply = club.message_after(club.place, Mark::START, |message| message.content.contains("played")).await;
    let game = club.records().await.remove(0).game;
    assert_eq!(game.turns().len(), 1);
    assert!(reply.shows(game.position()).pings_only(&club.ann));
}
