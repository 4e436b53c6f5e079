//! Games against the computer.

use fanorona_bot::rules::{Game, Variant};
use fastrand::Rng;

use crate::{
    discord::club::{Club, Reads, Table, greediest, position},
    standin::{Mark, Message, User},
};

/// Waits until the computer has answered, and follows the turns that its board names.
pub async fn sees_reply(club: &Club, table: &mut Table, mut board: Message) {
    while board.content.contains("is thinking") {
        board = club.board_after(board.place, board.mark()).await;
    }
    let named: Vec<_> = board.content.split('`').skip(1).step_by(2).collect();
    for text in named {
        table.game.try_play(table.turn(text)).unwrap();
    }
    table.board = board.shows(table.game.position()).clone();
}

#[tokio::test]
async fn a_whole_game_in_a_dm_is_unrated_and_shows_in_the_profile() {
    let club = Club::open().await;
    let mut dice = Rng::with_seed(3);
    let dm = club.dm(&club.ann);
    let computer = || {
        club.slash(&club.ann, dm, "computer")
            .with("level", 1)
            .with("variant", "dimy")
    };
    let board = club.public(computer().with("color", "black")).await;
    board
        .says("⚪ **Lolo 🤖** against ⚫ **Ann**")
        .says("unrated");
    let mut table = club.follow(
        board.clone(),
        [&User::the_bot(), &club.ann],
        Variant::Dimy.start(),
    );
    sees_reply(&club, &mut table, board).await;
    while table.game.outcome().is_none() {
        let turn = greediest(table.game.position(), &mut dice);
        // An offer to resign may come between two boards.
        let since = club.mark();
        table.typing(&format!("{turn}.")).await;
        let board = club.board_after(dm, since).await;
        sees_reply(&club, &mut table, board).await;
    }
    assert_eq!(club.records().await[0].game, table.game);

    let tally = match table.game.outcome().unwrap().winner {
        Some(winner) if table.players[winner].is_bot => "0W 0D 1L",
        Some(_) => "1W 0D 0L",
        None => "0W 1D 0L",
    };
    club.slash(&club.ann, dm, "profile")
        .await
        .says("No rated games")
        .says(&format!("Computer: {tally}"));

    club.public(club.press(&club.ann, &table.board, "Rematch"))
        .await
        .says("⚪ **Ann** against ⚫ **Lolo 🤖**");
    club.refuses(computer(), "already have a game here").await;
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_with_free_takebacks() {
    let club = Club::open().await;
    let bot = User::the_bot();
    let board = club
        .public(
            club.ask(&club.ann, "challenge")
                .with("opponent", &bot)
                .with("color", "white"),
        )
        .await;
    board
        .says("⚪ **Ann** against ⚫ **Lolo 🤖**")
        .says("unrated");
    let mut table = club.follow(board, [&club.ann, &bot], Variant::Standard.start());
    club.refuses(club.ask(&club.ann, "takeback"), "no turn to take back")
        .await;
    club.refuses(club.ask(&club.ann, "draw"), "would like to play on")
        .await;

    let board = club.public(table.typing("e2-e3A")).await;
    sees_reply(&club, &mut table, board).await;
    table
        .board
        .says("**Ann** played `e2-e3A`")
        .says("**Lolo 🤖** played");
    assert!(table.board.pings_only(&club.ann));
    club.public(club.ask(&club.ann, "takeback"))
        .await
        .says("taken back")
        .shows(table.game.start());
}

#[tokio::test]
async fn a_double_tap_on_rematch_starts_one_game() {
    let club = Club::open().await;
    let computer = club.ask(&club.ann, "computer").with("color", "black");
    let since = club.mark();
    computer.with("position", "5/5/1BW2/5/5 w").await;
    let last = club
        .message_after(club.place, since, |message| {
            message.button("Rematch").is_some()
        })
        .await;
    club.public(club.press(
        &club.ann,
        last.says("Dimy").says("**Lolo 🤖** wins"),
        "Rematch",
    ))
    .await
    .says("⚪ **Ann**");
    club.refuses(
        club.press(&club.ann, &last, "Rematch"),
        "already have a game here",
    )
    .await;
    assert_eq!(club.threads(club.place), []);
}

#[tokio::test]
async fn the_computer_takes_a_draw_when_behind_and_offers_one_in_a_dead_position() {
    let club = Club::open().await;
    let computer = |color, start| {
        club.ask(&club.ann, "computer")
            .with("color", color)
            .with("position", start)
    };
    club.public(computer("white", "8B/9/9/WWWW5/WWWW5 w")).await;
    club.public(club.ask(&club.ann, "draw"))
        .await
        .says("Draw by agreement");

    let first = club
        .public(computer("black", "8B/9/9/9/W8 w").with("level", 5))
        .await;
    let offer = club
        .message_after(club.place, first.mark(), |message| {
            message.content.contains("offers a draw")
        })
        .await;
    assert!(offer.says("**Voay 🤖**").pings_only(&club.ann));
    club.public(club.press(&club.ann, &offer, "Accept"))
        .await
        .says("Draw by agreement");
}

#[tokio::test]
async fn the_computer_takes_a_win_from_a_set_position() {
    let club = Club::open().await;
    let start = position("9/9/2BW5/9/4B4 w");
    let computer = club
        .ask(&club.ann, "computer")
        .with("level", 4)
        .with("color", "black");
    computer.with("position", start.to_string()).await;
    club.message_after(club.place, Mark::START, |message| {
        message.content.contains("**Maki 🤖** wins")
    })
    .await
    .says("`d3-e3W-e2A`");
}

#[tokio::test]
async fn a_private_game_stays_in_one_message_and_takes_up_no_channel() {
    let mut club = Club::open().await;
    let mut dice = Rng::with_seed(3);
    let mut public = club.table().await;
    let since = club.mark();
    let cy = club.cy.clone();
    let mut pad = club
        .private(
            club.ask(&cy, "computer")
                .with("private", true)
                .with("variant", "dimy"),
        )
        .await;

    let first = pad.clone();
    let mut game = Game::new(Variant::Dimy.start());
    while game.outcome().is_none() {
        club.tap_out(&cy, pad, greediest(game.position(), &mut dice), "en")
            .await;
        pad = club
            .until("the answer", || {
                club.current(&first)
                    .filter(|pad| !pad.content.contains("thinking"))
            })
            .await;
        game = club.records().await.remove(1).game;
        if game.turns().len() == 2 {
            club.bot.restart().await;
            club.private(club.ask(&cy, "board"))
                .await
                .shows(game.position());
            club.tap(&cy, &club.ask(&cy, "games").await, &["Lolo 🤖 (2)"])
                .await
                .shows(game.position());
        }
    }

    assert!(pad.shows(game.position()).button("Rematch").is_some());
    assert!(
        club.all_messages()
            .iter()
            .all(|message| message.is_private() || !message.is_after(since))
    );
    club.refuses(
        club.ask(&club.ann, "replay").with("game", "2"),
        "no such game",
    )
    .await;

    // A typed command goes to the player's public game in that channel, if there is one, and else
    // to their private game.
    club.private(club.ask(&club.ann, "computer").with("private", true))
        .await;
    public.play_all(&["e2-e3A"]).await;
    let elsewhere = club
        .slash(&club.ann, club.dm(&club.ann), "move")
        .with("turn", "d2-e3A");
    club.private(elsewhere)
        .await
        .says("**Ann** played `d2-e3A`");
}

#[tokio::test]
async fn a_hopeless_computer_offers_to_resign_and_the_player_chooses() {
    for (label, is_won) in [("Take the win", true), ("Play on", false)] {
        let club = Club::open().await;
        // The lone stone cannot come near in two turns.
        let start = position("W7B/W8/W8/W8/W8 w");
        let computer = club
            .ask(&club.ann, "computer")
            .with("position", start.to_string());
        let board = club.public(computer).await;
        let mut table = club.follow(board, [&club.ann, &User::the_bot()], start);
        for turn in ["a1-b1", "a2-b2"] {
            let board = club.public(table.typing(turn)).await;
            sees_reply(&club, &mut table, board).await;
        }
        let offer = club
            .message_after(club.place, Mark::START, |message| {
                message.button(label).is_some()
            })
            .await;
        club.press(&club.ann, offer.says("offers to resign"), label)
            .await;

        if is_won {
            club.board_after(club.place, offer.mark())
                .await
                .says("resigned");
            club.ask(&club.ann, "profile")
                .await
                .says("Computer: 1W 0D 0L")
                .omits("Beaten");
        } else {
            club.edited(&offer).await.says("**Ann** plays on");
            club.public(table.typing("a3-b3")).await.says("`a3-b3`");
        }
    }
}
