//! A server's own choice of who may use `/moderate` and `/server`.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Message, MessageId, SERVER, User},
};

/// An id holds its time, in milliseconds, above 22 bits.
const SIXTEEN_MINUTES: u64 = (16 * 60_000) << 22;

#[tokio::test]
async fn someone_who_is_allowed_moderate_can_rule_and_gets_no_other_right() {
    let club = Club::open().await;
    let cy = &club.cy;
    club.allow_command(SERVER, cy, "moderate");
    club.table().await.play_all(&OPENING).await;
    club.refuses(club.ask(cy, "abort"), "**Manage Messages**")
        .await;
    club.refuses(
        club.ask(cy, "tournament create").with("name", "Cup"),
        "Manage Events",
    )
    .await;

    let forfeit = club
        .ask(cy, "moderate forfeit")
        .with("game", "1")
        .with("player", &club.bo);
    let question = club.private(forfeit).await;
    club.refuses(
        club.press_id(cy, &question, "stop-news"),
        "**Manage Server**",
    )
    .await;
    let confirm = question.button_id("Confirm");
    let help = club.ask(&club.ann, "help").await;
    club.refuses(
        club.press_id(&club.ann, &help, &confirm),
        "already carried out",
    )
    .await;
    club.public(club.press(cy, &question, "Confirm"))
        .await
        .says("**Bo** forfeits");
}

#[tokio::test]
async fn the_buttons_of_an_allowed_command_work_for_a_while() {
    let club = Club::open().await;
    let cy = &club.cy;
    club.allow_command(SERVER, cy, "moderate");
    for command in ["moderate ban", "moderate unban"] {
        club.ask(cy, command)
            .with("player", &club.bo)
            .with("reason", "*".repeat(500))
            .await;
    }
    let log = club.private(club.ask(cy, "moderate log")).await;
    club.tap(cy, &log, &["Next"]).await.says("banned **Bo**");

    let old = Message {
        id: MessageId(log.id.0 - SIXTEEN_MINUTES),
        ..log
    };
    club.refuses(club.press(cy, &old, "Next"), "run it again")
        .await;
}

#[tokio::test]
async fn someone_who_is_allowed_server_can_change_the_settings() {
    let club = Club::open().await;
    club.allow_command(SERVER, &club.cy, "server");
    let news = club.channel(SERVER);
    let change = club
        .ask(&club.cy, "server")
        .with("time", "1h")
        .with("news-channel", news);
    let settings = club.private(change).await;
    club.tap(&club.cy, &settings, &["Stop the news"])
        .await
        .says("puzzle: **off**");
    club.ask(&User::moderator("Mo"), "server")
        .await
        .says("1 hour")
        .says("puzzle: **off**");
}
