//! Who may see a game or a rating, and `/forget-me`.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{SERVER, User},
};

#[tokio::test]
async fn a_game_is_seen_only_from_its_server_or_by_its_players() {
    let club = Club::open().await;
    club.beat(&club.ann, &club.bo, club.place).await;
    club.ask(&club.cy, "export")
        .with("game", "1")
        .await
        .says("Here is the record");

    let abroad = club.channel(club.server());
    for place in [abroad, club.dm(&club.cy)] {
        let ask = |command| club.slash(&club.cy, place, command);
        for command in ["replay", "export", "analyze"] {
            club.refuses(ask(command).with("game", "1"), "no such game")
                .await;
        }
        let games = ask("games").with("player", &club.ann).await;
        for id in [
            "replay:match:1",
            "step:match:1:1",
            "analyze:match:1",
            "move:1",
            "hint:1",
            "rematch:1",
        ] {
            club.refuses(
                club.press_id(&club.cy, games.says("none to show"), id),
                "no such game",
            )
            .await;
        }
        ask("profile")
            .with("player", &club.ann)
            .await
            .omits("This server")
            .says("As White: 0W 0D 0L");
    }

    // A player's replay of it is not shown to the other server.
    let replay = club
        .private(club.slash(&club.bo, abroad, "replay").with("game", "1"))
        .await;
    assert!(replay.gif().is_some());
    club.slash(&club.bo, club.dm(&club.bo), "games")
        .await
        .says("**Ann** · lost");
}

#[tokio::test]
async fn a_game_in_a_dm_is_its_players_alone() {
    let club = Club::open().await;
    club.public(
        club.slash(&club.ann, club.dm(&club.ann), "computer")
            .with("color", "white"),
    )
    .await;
    for place in [club.place, club.dm(&club.bo)] {
        club.refuses(
            club.slash(&club.bo, place, "export").with("game", "1"),
            "no such game",
        )
        .await;
        club.slash(&club.bo, place, "games")
            .with("player", &club.ann)
            .await
            .says("none to show");
    }
}

#[tokio::test]
async fn a_player_can_stay_off_the_global_leaderboard() {
    let club = Club::open().await;
    let ranks = async |scope| {
        club.public(club.ask(&club.cy, "leaderboard").with("scope", scope))
            .await
    };
    club.ask(&club.ann, "settings")
        .with("global-leaderboard", false)
        .await;
    club.beat_newcomers(&club.ann, 8).await;
    assert!(ranks("global").await.png().is_none());
    ranks("server").await.pictures("1. Ann");
    club.ask(&club.cy, "profile")
        .with("player", &club.ann)
        .await
        .omits("Global");
    club.ask(&club.ann, "profile")
        .await
        .says("Global, Standard")
        .says("** · not listed");

    club.ask(&club.ann, "settings")
        .with("global-leaderboard", true)
        .await;
    ranks("global").await.pictures("1. Ann");
    club.run(&["hide", &club.ann.id.to_string()]).await;
    assert!(ranks("global").await.omits("Ann").png().is_none());
}

#[tokio::test]
async fn forget_me_erases_the_person_and_leaves_opponents_their_games() {
    let club = Club::open().await;
    let zo = User::new("Zoelina");
    let finished = club.beat(&zo, &club.bo, club.place).await;
    let mut live = club.seat(&zo, &club.ann, club.place).await;
    live.play_all(&OPENING).await;
    club.public(
        club.slash(&zo, club.dm(&zo), "computer")
            .with("color", "white"),
    )
    .await;
    let pending = club
        .public(club.slash(&zo, club.channel(SERVER), "challenge"))
        .await;
    club.ask(&zo, "settings").with("pings", false).await;

    let question = club
        .refuses(club.ask(&zo, "forget-me"), "cannot be undone")
        .await;
    club.tap(&zo, &question, &["Confirm"])
        .await
        .says("no longer know who you are");
    let last = club.board_after(club.place, live.board.mark()).await;
    last.says("**Ann** wins: **Former player** resigned")
        .says("**Former player**")
        .omits(&zo.mention());

    let records = club.records().await;
    let names: Vec<_> = records
        .iter()
        .map(|game| [&game.players.white, &game.players.black].map(Option::as_deref))
        .collect();
    assert_eq!(names, [[None, Some("Bo")], [None, Some("Ann")]]);

    let ranks = club.public(club.ask(&club.bo, "leaderboard")).await;
    assert!(!ranks.alt_text().contains("Zoelina"));
    ranks.pictures("1. Ann").pictures("2. Bo · 1338");
    club.ask(&club.bo, "games")
        .await
        .says("**Former player** · lost");
    club.refuses(
        club.press(&club.bo, &finished, "Rematch"),
        "no longer plays",
    )
    .await;
    club.refuses(club.press(&club.bo, &pending, "Accept"), "expired")
        .await;

    club.ask(&zo, "games").await.says("none to show");
    let settings = club.ask(&zo, "settings").await;
    assert!(settings.button("Notifications: on").is_some());
    club.beat(&zo, &club.cy, club.place)
        .await
        .says("1662 (+162)");
    assert!(!club.bot.log().contains("Zoelina"));
}
