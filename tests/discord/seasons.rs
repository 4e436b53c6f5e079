//! `/leaderboard period` and the news channel.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Mark, SERVER, User},
};

#[tokio::test]
async fn a_month_ranks_by_points() {
    let club = Club::open().await;
    club.beat(&club.ann, &club.bo, club.place).await;
    club.seat(&club.ann, &club.cy, club.place)
        .await
        .play_all(&OPENING)
        .await;
    club.public(club.ask(&club.ann, "draw")).await;
    club.public(club.ask(&club.cy, "draw")).await;

    let board = |period| club.public(club.ask(&club.cy, "leaderboard").with("period", period));
    board("month")
        .await
        .pictures("1. Ann · 1½ pts")
        .pictures("2. Cy · ½ pt ·")
        .says("your rank is 2");
    club.tap(&club.cy, &board("month").await, &["Champions"])
        .await
        .says("There is none yet");
    board("last-month").await.says("No rated game");
}

#[tokio::test]
async fn a_news_channel_gets_the_puzzle_once_and_each_reader_solves_it_in_private() {
    let mut club = Club::open().await;
    let owner = User::moderator("Owner");
    let news = club.channel(SERVER);
    let settings = club
        .private(club.ask(&owner, "server").with("news-channel", news))
        .await;
    let puzzle = club
        .message_after(news, Mark::START, |message| message.png().is_some())
        .await;
    assert!(puzzle.says("Puzzle of the day").pings.is_empty());

    club.bot.restart().await;
    let pad = club.tap(&club.ann, &puzzle, &["Solve it"]).await;
    let daily = club.ask(&club.bo, "puzzle").await;
    assert_eq!(pad.labels(), daily.labels());

    let stopped = club.tap(&owner, &settings, &["Stop the news"]).await;
    assert!(stopped.says("puzzle: **off**").labels().is_empty());
    assert_eq!(club.posted(news).len(), 1);
}
