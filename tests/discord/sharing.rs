//! **Share**, and the puzzles of the day.

use crate::{
    discord::{
        club::{Club, OPENING, Reads},
        puzzle_list::Puzzle,
    },
    standin::{Mark, Message, Permissions, SERVER, User},
};

/// Types the solution of the puzzle that `pad` asks, and returns the verdict.
async fn solve(club: &Club, solver: &User, pad: &Message) -> Message {
    let puzzle =
        Puzzle::such_that(|puzzle| pad.content.contains(&format!("Puzzle {} (", puzzle.id)));
    let mut verdict = pad.clone();
    for turn in (0..puzzle.steps).map(|step| puzzle.solution(step)) {
        verdict = club
            .ask(solver, "puzzle")
            .with("answer", format!("{turn}."))
            .await;
    }
    verdict
}

#[tokio::test]
async fn a_daily_puzzle_is_counted_on_play_and_in_the_news_and_is_shared_without_its_answer() {
    let club = Club::open().await;
    let news = club.channel(SERVER);
    club.ask(&User::moderator("Owner"), "server")
        .with("news-channel", news)
        .await;
    let post = club
        .message_after(news, Mark::START, |message| message.png().is_some())
        .await;
    club.tap(&club.bo, &post, &["Today's hard one"])
        .await
        .says("(Hard)");
    club.ask(&club.ann, "play").await.omits("streak");

    let pad = club.ask(&club.ann, "puzzle").await;
    let solved = solve(&club, &club.ann, pad.says("(Easy)")).await;
    solved.says("streak: **1** day");
    club.ask(&club.ann, "play").await.says("streak: **1** day");
    club.edited(&post)
        .await
        .says("**1** of this one, **0** of the hard one");

    let shared = club.public(club.press(&club.ann, &solved, "Share")).await;
    shared
        .says("**Ann** solved this at the first try")
        .omits("`");
    assert_eq!(shared.png().unwrap().bytes, post.png().unwrap().bytes);
    assert_eq!(
        club.tap(&club.bo, &shared, &["Solve it"]).await.labels(),
        pad.labels()
    );
    club.tap(&club.ann, &solved, &["Today's hard one"])
        .await
        .says("(Hard)");
}

#[tokio::test]
async fn a_shared_profile_shows_only_what_the_server_may_see_and_leads_to_a_challenge() {
    let club = Club::open().await;
    club.beat(&club.ann, &club.bo, club.channel(club.server()))
        .await;
    club.ask(&club.ann, "settings")
        .with("global-leaderboard", false)
        .await;
    let own = club.ask(&club.ann, "profile").await;
    own.says("1662").says("As White: 1W");

    let shared = club.public(club.press(&club.ann, &own, "Share")).await;
    shared
        .says("Profile of **Ann**")
        .omits("1662")
        .says("As White: 0W");
    let challenge = club
        .public(club.press(&club.cy, &shared, "Challenge"))
        .await;
    assert!(challenge.pings_only(&club.ann));

    let in_dm = club.slash(&club.ann, club.dm(&club.ann), "profile").await;
    assert_eq!(in_dm.labels(), ["Games"]);
    let from_elsewhere = club.ask(&club.ann, "replay").with("game", "1").await;
    assert_eq!(from_elsewhere.labels(), ["Step through", "Explore"]);
}

#[tokio::test]
async fn a_result_is_shared_as_its_replay_and_a_private_game_stays_closed() {
    let club = Club::open().await;
    club.table().await.play_all(&OPENING).await;
    let end = club.resign(&club.bo, club.place).await;
    let shared = club.public(club.press(&club.ann, &end, "Share")).await;
    shared.says("**Ann** shares a game").says("**Bo**");
    assert_eq!(shared.labels(), ["Challenge", "Step through", "Explore"]);

    club.ask(&club.cy, "computer")
        .with("private", true)
        .with("color", "black")
        .await;
    let question = club.ask(&club.cy, "resign").await;
    let end = club.tap(&club.cy, &question, &["Confirm"]).await;
    let shared = club.public(club.press(&club.cy, &end, "Share")).await;
    assert_eq!(shared.labels(), ["Challenge"]);
}

#[tokio::test]
async fn someone_who_may_only_read_the_channel_or_is_banned_shares_nothing() {
    let club = Club::open().await;
    club.beat(&club.ann, &club.bo, club.place).await;
    let own = club.ask(&club.ann, "profile").await;
    let reader = User {
        permissions: Permissions::USUAL - Permissions::SEND_MESSAGES,
        ..club.ann.clone()
    };
    club.tap(&reader, &own, &["Share"])
        .await
        .says("can only read");

    club.ask(&User::moderator("Owner"), "moderate ban")
        .with("player", &club.ann)
        .await;
    club.tap(&club.ann, &own, &["Share"]).await.says("banned");
}
