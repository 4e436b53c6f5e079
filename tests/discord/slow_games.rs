//! Direct messages about slow games.

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Failure, Mark, Message, SERVER},
    timing::eventually,
};

const OPENING_A_DM: &str = "POST /users/@me/channels";

#[tokio::test]
async fn a_turn_and_the_result_come_by_dm_with_a_link_and_no_flood() {
    let club = Club::open().await;
    let dm = club.dm(&club.bo);
    club.ask(&club.bo, "settings").with("dm", true).await;

    // A fast game brings no DM.
    let fast = club
        .slash(&club.ann, club.channel(SERVER), "challenge")
        .with("time", "5+3");
    club.seat_by(fast, [&club.ann, &club.bo], Variant::Standard.start())
        .await
        .play_all(&OPENING)
        .await;

    let mut table = club.table().await;
    table.play_all(&OPENING[..1]).await;
    let told = club.message_after(dm, Mark::START, |_| true).await;
    told.says("your turn in game 2").says(&format!(
        "https://discord.com/channels/{SERVER}/{}",
        club.place.channel
    ));

    for _ in 0..5 {
        table.play(table.game.position().turns()[0]).await;
    }
    club.resign(&club.ann, club.place).await;
    club.message_after(dm, told.mark(), |_| true)
        .await
        .says("**Ann** resigned");
    assert_eq!(club.posted(dm).len(), 2);
    assert!(club.posted(club.dm(&club.ann)).is_empty());
}

#[tokio::test]
async fn a_refusal_that_is_no_closed_dm_leaves_the_setting_on_and_the_dm_comes_later() {
    let club = Club::open().await;
    let dm = club.dm(&club.bo);
    club.table().await.play_all(&OPENING).await;
    club.ask(&club.bo, "settings").with("dm", true).await;
    let posts = format!("POST /channels/{}/messages", dm.channel);
    club.fail(OPENING_A_DM, Failure::FORBIDDEN, 1);
    club.fail(&posts, Failure::MISSING_ACCESS, 1);

    club.resign(&club.ann, club.place).await;
    club.message_after(dm, Mark::START, |_| true)
        .await
        .says("**Ann** resigned");
    for route in [OPENING_A_DM, &posts] {
        assert_eq!(club.requests(route)[0].status, Some(403));
    }
    let settings = club.ask(&club.bo, "settings").await;
    assert!(settings.button("Slow games by DM: on").is_some());
}

#[tokio::test]
async fn a_closed_dm_switches_the_setting_off_and_the_player_is_told_once() {
    let club = Club::open().await;
    club.close_dms(&club.bo);
    bos_dms_are_switched_off(&club).await;
}

#[tokio::test]
async fn sharing_no_server_closes_a_dm_too() {
    let club = Club::open().await;
    club.fail(OPENING_A_DM, Failure::NO_SHARED_SERVER, 1);
    bos_dms_are_switched_off(&club).await;
}

async fn bos_dms_are_switched_off(club: &Club) {
    club.ask(&club.bo, "settings")
        .with("dm", true)
        .await
        .says("by DM: **on**");
    club.table().await.play_all(&OPENING[..1]).await;
    eventually("the setting to be switched off", async || {
        let settings = club.ask(&club.bo, "settings").await;
        settings.button("Slow games by DM: off").is_some()
    })
    .await;

    let is_notice = |message: &Message| message.content.contains("could not send you a DM");
    let notice = club.message_after(club.place, Mark::START, is_notice).await;
    assert!(notice.is_private());
}
