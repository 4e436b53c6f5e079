//! Playing one's slow games from anywhere.

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads, Table},
    standin::{Mark, SERVER, User},
};

/// Ann, as White, against a new person in a new channel.
async fn table(club: &Club, opponent: &str, time: &str) -> Table {
    let challenge = club
        .slash(&club.ann, club.channel(SERVER), "challenge")
        .with("time", time);
    club.seat_by(
        challenge,
        [&club.ann, &User::new(opponent)],
        Variant::Standard.start(),
    )
    .await
}

#[tokio::test]
async fn games_come_by_urgency_and_next_game_leads_through_them() {
    let club = Club::open().await;
    let ann = &club.ann;
    let mut later = table(&club, "Di", "3d").await;
    table(&club, "Ed", "1h").await.play_all(&OPENING[..1]).await;
    let mut sooner = table(&club, "Flo", "1d").await;

    let dm = club.dm(ann);
    let inbox = club.slash(ann, dm, "games").await;
    assert_eq!(
        inbox.says("**your turn** ⏳ <t:").labels()[..3],
        ["Flo (3)", "Di (1)", "Ed (2)"]
    );
    assert_eq!(
        club.tap(ann, &inbox, &["Ed (2)"])
            .await
            .says("is thinking")
            .labels(),
        ["More"]
    );

    let turn = sooner.turn(OPENING[0]);
    let pad = club.tap(ann, &inbox, &["Flo (3)"]).await;
    let (played, _) = club.tap_out(ann, pad, turn, "en").await;
    sooner.sees(turn).await;
    let pad = club
        .tap(ann, played.says("1 more game"), &["Next game"])
        .await;
    let (played, _) = club.tap_out(ann, pad, turn, "en").await;
    later.sees(turn).await;

    assert_eq!(played.says("Nobody else").labels(), ["Games"]);
    assert!(club.posted(dm).is_empty());
}

#[tokio::test]
async fn a_long_inbox_pages_without_losing_a_game() {
    let club = Club::open().await;
    club.beat(&club.ann, &club.bo, club.place).await;
    for days in (1..=6).rev() {
        table(
            &club,
            &format!("Rakotondrazaka Andrianina {days}"),
            &format!("{days}d"),
        )
        .await;
    }
    let first = club.ask(&club.ann, "games").await;
    assert!(first.omits("Andrianina 6").labels()[0].contains("Andrianina 1"));
    let second = club.tap(&club.ann, &first, &["Next"]).await;
    second
        .says("Andrianina 6")
        .says("**Bo** · won")
        .omits("Andrianina 5");
}

#[tokio::test]
async fn a_dm_shows_the_board_and_counts_the_other_games() {
    let club = Club::open().await;
    table(&club, "Di", "3d").await;
    let mut game = table(&club, "Ed", "3d").await;
    club.ask(&club.ann, "settings").with("dm", true).await;
    game.play_all(&OPENING).await;

    let told = club.board_after(club.dm(&club.ann), Mark::START).await;
    told.says("1 more game").shows(game.game.position());
    let pad = club.tap(&club.ann, &told, &["Move"]).await;
    let turn = game.game.position().turns()[0];
    club.tap_out(&club.ann, pad, turn, "en").await;
    game.sees(turn).await;
}

#[tokio::test]
async fn a_dm_holds_several_slow_games_and_a_typed_command_never_guesses() {
    let club = Club::open().await;
    let ann = &club.ann;
    let dm = club.dm(ann);
    for time in ["1d", "3d"] {
        club.slash(ann, dm, "seek")
            .with("time", time)
            .await
            .says("Looking");
    }
    for (user, time) in [(&club.bo, "1d"), (&club.cy, "3d")] {
        let since = club.mark();
        let place = club.dm(user);
        club.slash(user, place, "seek").with("time", time).await;
        let board = club.board_after(dm, since).await;
        if !board.content.contains("your turn") {
            let since = club.mark();
            club.slash(user, place, "move")
                .with("turn", OPENING[0])
                .await;
            club.board_after(dm, since).await;
        }
    }
    for command in ["move", "resign", "draw"] {
        club.refuses(club.slash(ann, dm, command), "several games")
            .await;
    }

    // Once it is her turn in only one of them, a typed turn can mean no other.
    let inbox = club.slash(ann, dm, "games").await;
    let mut pad = club.tap(ann, &inbox, &["Bo (1)"]).await;
    while pad.button("1").is_some() {
        pad = club.tap(ann, &pad, &["1"]).await;
    }
    let pad = club.slash(ann, dm, "move").await;
    assert!(pad.button_id("1").starts_with("pad:match:2~"));
    club.slash(ann, dm, "computer").await.says("Lolo 🤖");
}

#[tokio::test]
async fn a_slow_game_has_a_silent_board_to_think_on() {
    let club = Club::open_for_analysis().await;
    let ann = &club.ann;
    let mut game = table(&club, "Di", "3d").await;
    game.play_all(&OPENING).await;

    let by_menu = club.tap(ann, &game.board, &["More", "Explore"]).await;
    let by_number = club.ask(ann, "explore").with("game", "1").await;
    for board in [by_menu, by_number] {
        board.shows(game.game.position());
        let turn = game.game.position().turns()[0];
        let (next, _) = club.tap_out(ann, board, turn, "en").await;
        let start = club.tap(ann, &next, &["More", "First"]).await;
        for page in [next, start] {
            page.says("no opinion").omits("%").omits("book");
            assert!(!page.alt_text().contains('%') && page.button("Best turn").is_none());
        }
    }
    assert_eq!(club.last_record().await.game, game.game);

    table(&club, "Ed", "5+3").await;
    club.refuses(club.ask(ann, "explore").with("game", "2"), "being played")
        .await;
}

#[tokio::test]
async fn members_see_the_servers_live_games() {
    let club = Club::open().await;
    let game = table(&club, "Di", "3d").await;
    let own = club.ask(&club.cy, "games").await;
    let live = club.tap(&club.cy, &own, &["Live games"]).await;
    live.says("**Di**")
        .says(&format!("<#{}>", game.board.place.channel));

    let elsewhere = club
        .slash(&club.cy, club.channel(club.server()), "games")
        .await;
    club.tap(&club.cy, &elsewhere, &["Live games"])
        .await
        .omits("Di");
}
