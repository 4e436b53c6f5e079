//! `/settings` and `/server`.

use std::collections::HashSet;

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Message, SERVER, User},
};

/// The tests compare these with `assert!`, as `assert_eq!` would print every byte.
fn pixels(message: &Message) -> Vec<u8> {
    message.png().unwrap().bytes.to_vec()
}

/// The picture's colours, which unlike its clock do not change with time.
fn palette(message: &Message) -> Vec<u8> {
    let reader = png::Decoder::new(std::io::Cursor::new(pixels(message)))
        .read_info()
        .unwrap();
    reader.info().palette.as_deref().unwrap().to_vec()
}

#[tokio::test]
async fn a_players_theme_colours_their_own_boards_and_the_servers_the_public_ones() {
    let club = Club::open().await;
    let default = palette(&club.table().await.board);
    let board_for = async |user| palette(&club.ask(user, "board").await);
    let anns_board_in = async |theme: &str| {
        club.private(club.ask(&club.ann, "settings").with("theme", theme))
            .await;
        board_for(&club.ann).await
    };
    let light = anns_board_in("light").await;
    let dark = anns_board_in("dark").await;
    let contrast = anns_board_in("contrast").await;
    assert_eq!(HashSet::from([&light, &dark, &contrast]).len(), 3);
    let settings = club.ask(&club.ann, "settings").await;
    assert!(settings.button("Board colours: High contrast").is_some());
    assert!(default == light);
    assert!(board_for(&club.bo).await == light);

    club.ask(&User::moderator("Mo"), "server")
        .with("theme", "dark")
        .await
        .says("**Dark**");
    let table = club.seat(&club.ann, &club.bo, club.channel(SERVER)).await;
    assert!(palette(&table.board) == dark);
    assert!(board_for(&club.ann).await == contrast);
    assert!(anns_board_in("auto").await == dark);
}

#[tokio::test]
async fn a_turned_pad_turns_its_arrows_too() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING[..1]).await;
    let upright = club.tap(&club.bo, &table.board, &["Move"]).await;
    club.ask(&club.bo, "settings").with("flip", true).await;
    let turned = club.tap(&club.bo, &table.board, &["Move"]).await;
    assert!(pixels(&upright) != pixels(&turned));

    let key = "1";
    assert_eq!(
        [&upright, &turned].map(|pad| pad.button(key).unwrap().emoji.unwrap()),
        ["↖️", "↘️"]
    );
    club.tap(&club.bo, &turned, &[key, key]).await;
    table.sees(table.turn(OPENING[1])).await;
}

#[tokio::test]
async fn a_player_can_have_a_text_board_no_pings_and_no_challenges() {
    let club = Club::open().await;
    club.ask(&club.bo, "settings").with("pings", false).await;
    club.ask(&club.bo, "settings")
        .with("text-board", true)
        .await
        .says("Notifications: **off**");
    let mut table = club.table().await;
    table.play_all(&OPENING[..1]).await;
    table
        .board
        .says("5 B B B B . B B B B")
        .says("Black: 20 stones");
    club.tap(&club.bo, &table.board, &["Move"])
        .await
        .says("4 B B B B . B B B B");
    let pinged: Vec<_> = club
        .posted(club.place)
        .iter()
        .map(|message| message.pings.len())
        .collect();
    assert_eq!(pinged, [0, 1, 0], "the challenge, Ann's turn and Bo's");

    club.ask(&club.cy, "settings")
        .with("challenges", false)
        .await;
    club.refuses(
        club.ask(&club.ann, "challenge").with("opponent", &club.cy),
        "turned challenges off",
    )
    .await;
    club.seat(&club.cy, &club.ann, club.channel(SERVER))
        .await
        .board
        .omits("```");
}

#[tokio::test]
async fn only_a_manager_sets_the_servers_default_time() {
    let club = Club::open().await;
    let owner = User::moderator("Mo");
    let help = club.ask(&club.ann, "help").await;
    club.refuses(
        club.press_id(&club.ann, &help, "stop-news"),
        "**Manage Server**",
    )
    .await;
    club.refuses(
        club.slash(&owner, club.dm(&owner), "server"),
        "only in a server",
    )
    .await;
    club.refuses(
        club.ask(&owner, "server")
            .with("time", "never")
            .with("threads", true),
        "cannot read `never`",
    )
    .await;

    club.private(club.ask(&owner, "server"))
        .await
        .says("**3 days a turn**")
        .says("every game: **off**");
    club.ask(&owner, "server")
        .with("time", "5m")
        .await
        .says("**5 minutes a turn**");
    club.table().await.board.says("5 minutes a turn");
    club.public(club.ask(&club.cy, "challenge").with("time", "1d"))
        .await
        .says("1 day a turn");
    club.public(club.slash(&club.cy, club.channel(club.server()), "challenge"))
        .await
        .says("3 days a turn");
}

#[tokio::test]
async fn games_start_only_in_the_allowed_channels_and_their_threads() {
    let club = Club::open().await;
    let owner = User::moderator("Mo");
    let allowed = club.channel(SERVER);
    let other = club.channel(SERVER);
    let link = format!("<#{}>", allowed.channel);
    let server = || club.ask(&owner, "server");
    let mut running = club.table().await;
    let earlier = club.public(club.slash(&club.cy, other, "challenge")).await;

    server()
        .with("allow-channel", allowed.channel.to_string())
        .await
        .says(&link);
    club.refuses(club.slash(&club.cy, other, "challenge"), &link)
        .await;
    club.refuses(club.slash(&club.cy, other, "computer"), &link)
        .await;
    club.refuses(club.press(&club.bo, &earlier, "Accept"), &link)
        .await;
    running.play_all(&OPENING).await;
    club.seat(&club.ann, &club.bo, allowed).await;
    club.seat(&club.ann, &club.bo, club.thread(allowed)).await;

    server()
        .with("allow-channel", club.place.channel.to_string())
        .await
        .says(&link);
    server()
        .with("remove-channel", allowed.channel.to_string())
        .await
        .omits(&link)
        .omits("every channel");
    server()
        .with("all-channels", true)
        .await
        .says("every channel");
    club.public(club.press(&club.bo, &earlier, "Accept"))
        .await
        .says("**Cy**");
}
