//! `/moderate`, and `fanorona find` and `void`.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Message, User},
};

#[tokio::test]
async fn a_moderator_lists_forfeits_and_voids_and_the_log_tells_why() {
    let club = Club::open().await;
    let moderator = User::moderator("Mod");
    let ask = |command: &str| club.ask(&moderator, &format!("moderate {command}"));
    club.table().await.play_all(&OPENING).await;
    club.private(ask("games"))
        .await
        .says("`1` ⚪ **Ann** ⚫ **Bo**");
    club.refuses(
        ask("forfeit").with("game", "1").with("player", &club.cy),
        "does not play in that game",
    )
    .await;

    let forfeit = ask("forfeit")
        .with("game", "Game 1")
        .with("player", &club.bo)
        .with("reason", "@everyone **stalls**");
    let question = club.private(forfeit).await;
    club.public(club.press(&moderator, &question, "Confirm"))
        .await
        .says("**Bo** forfeits")
        .says("1662");
    club.refuses(
        club.press(&moderator, &question, "Confirm"),
        "already carried out",
    )
    .await;

    let question = club.private(ask("void").with("game", "1")).await;
    club.tap(&moderator, &question, &["Confirm"])
        .await
        .says("Game 1 is void");
    let is_the_news = |message: &Message| message.content.contains("has been ruled void");
    let told = club
        .message_after(club.place, question.mark(), is_the_news)
        .await;
    assert_eq!(told.pings.len(), 2);

    club.refuses(ask("void").with("game", "1"), "void already")
        .await;
    club.public(club.ask(&club.ann, "leaderboard"))
        .await
        .omits("1662");
    club.ask(&club.ann, "games").await.says("**Bo** · void");
    let profile = || club.ask(&club.ann, "profile");
    profile()
        .await
        .says("As White: 0W")
        .says("Global, Standard: **1662?**");
    let tags = club.last_record().await.other_tags().to_vec();
    assert_eq!(tags, [("Void".into(), "yes".into())]);

    let found = club.run(&["find", "ÁNN"]).await;
    assert!(
        found.starts_with(&format!("user {} ", club.ann.id)),
        "{found}"
    );
    assert!(
        found.contains("game 1 ") && found.contains("beat \"Bo\""),
        "{found}"
    );
    club.run(&["void", "1"]).await;
    for arguments in [["void", "1"], ["find", "Zed"]] {
        assert!(!club.bot.setup().run(&arguments).await.status.success());
    }
    profile().await.omits("1662");

    let log = club.private(ask("log")).await;
    log.says("**Mod** voided game 1.")
        .says("**Bo** forfeits game 1.\n> @\u{200b}everyone \\*\\*stalls\\*\\*");
    assert!(log.pings.is_empty());
}

#[tokio::test]
async fn nobody_rules_on_their_own_game_or_on_another_servers() {
    let club = Club::open().await;
    let moderator = User::moderator("Mod");
    club.seat(&moderator, &club.bo, club.place)
        .await
        .play_all(&OPENING)
        .await;
    club.refuses(
        club.ask(&moderator, "moderate void").with("game", "1"),
        "game of your own",
    )
    .await;
    let help = club.ask(&club.cy, "help").await;
    club.refuses(
        club.press_id(&club.cy, &help, "moderate:log:1"),
        "Manage Messages",
    )
    .await;

    let stranger = User::moderator("Far");
    let elsewhere = club.channel(club.server());
    club.slash(&stranger, elsewhere, "moderate ban")
        .with("player", &club.bo)
        .await;
    club.refuses(
        club.slash(&stranger, elsewhere, "moderate void")
            .with("game", "1"),
        "no such game",
    )
    .await;
    club.slash(&stranger, elsewhere, "moderate games")
        .await
        .omits("Bo");
    club.beat(&club.bo, &club.ann, club.place)
        .await
        .says("1662");
}

#[tokio::test]
async fn a_ban_keeps_someone_from_games_and_the_board_until_it_is_lifted() {
    let club = Club::open().await;
    let moderator = User::moderator("Mod");
    club.beat(&club.ann, &club.bo, club.place).await;
    let open = club.public(club.ask(&club.cy, "challenge")).await;
    club.private(
        club.ask(&moderator, "moderate ban")
            .with("player", &club.ann),
    )
    .await;

    for command in ["challenge", "seek", "computer"] {
        club.refuses(club.ask(&club.ann, command), "banned you")
            .await;
    }
    club.refuses(club.press(&club.ann, &open, "Accept"), "banned you")
        .await;
    club.refuses(
        club.ask(&club.bo, "challenge").with("opponent", &club.ann),
        "may not play",
    )
    .await;
    for period in ["all", "month"] {
        club.public(club.ask(&club.bo, "leaderboard").with("period", period))
            .await
            .says("**Bo**")
            .omits("Ann");
    }

    club.private(
        club.ask(&moderator, "moderate unban")
            .with("player", &club.ann),
    )
    .await;
    club.public(club.ask(&club.bo, "leaderboard"))
        .await
        .pictures("1. Ann");
    club.public(club.press(&club.ann, &open, "Accept"))
        .await
        .says("Game 2");
}

#[tokio::test]
async fn a_log_of_the_longest_reasons_comes_in_pages() {
    let club = Club::open().await;
    let moderator = User::moderator("Mod");
    let act = |name, length| {
        club.ask(&moderator, name)
            .with("player", &club.bo)
            .with("reason", "*".repeat(length))
    };
    club.refuses(act("moderate ban", 501), "at most 500").await;
    act("moderate ban", 500).await;
    act("moderate unban", 500).await;
    let newest = club.private(club.ask(&moderator, "moderate log")).await;
    let oldest = club
        .tap(&moderator, newest.says("lifted the ban"), &["Next"])
        .await;
    assert!(oldest.says("banned **Bo**").labels().is_empty());
}

#[tokio::test]
async fn void_all_asks_first_and_a_ban_keeps_its_reason_until_it_is_lifted() {
    let club = Club::open().await;
    let moderator = User::moderator("Mod");
    let ask = |command: &str| club.ask(&moderator, &format!("moderate {command}"));
    let end = club.beat(&club.ann, &club.bo, club.place).await;
    club.refuses(ask("void-all").with("player", &club.cy), "no game")
        .await;
    let question = ask("void-all").with("player", &club.ann).await;
    club.tap(&moderator, question.says("There are 1."), &["Confirm"])
        .await;
    let told = club
        .message_after(end.place, end.mark(), |message| !message.is_private())
        .await;
    told.says(&format!("those against {}", club.bo.mention()));
    ask("log").await.says("**Mod** voided all games of **Ann**");

    ask("bans").await.says("Nobody is banned");
    ask("ban")
        .with("player", &club.ann)
        .with("reason", "spare accounts")
        .await;
    ask("bans")
        .await
        .says("**Mod** banned **Ann**.\n> spare accounts");
    for person in [&club.ann, &moderator] {
        club.tap(person, &club.ask(person, "forget-me").await, &["Confirm"])
            .await;
        ask("bans")
            .await
            .says("banned **Former player**.\n> spare accounts");
    }
    ask("unban").with("player", &club.ann).await;
    ask("bans").await.says("Nobody is banned");
    ask("log").await.omits("spare accounts");
}
