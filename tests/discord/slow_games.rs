//! Word of slow games by DM.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Mark, SERVER},
};

#[tokio::test]
async fn a_turn_and_the_result_come_by_dm_with_a_link_and_no_flood() {
    let club = Club::open().await;
    let dm = club.dm(&club.bo);
    club.ask(&club.bo, "settings").with("dm", true).await;
    let fast = club
        .slash(&club.ann, club.channel(SERVER), "challenge")
        .with("time", "5+3");
    club.seat_by(
        fast,
        [&club.ann, &club.bo],
        fanorona_bot::rules::Variant::Standard.start(),
    )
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
        .says("White resigned");
    assert_eq!(
        (club.posted(dm).len(), club.posted(club.dm(&club.ann)).len()),
        (2, 0)
    );
}

#[tokio::test]
async fn a_closed_dm_switches_the_setting_off_and_the_player_is_told_once() {
    let club = Club::open().await;
    club.close_dms(&club.bo);
    club.ask(&club.bo, "settings")
        .with("dm", true)
        .await
        .says("by DM: **on**");
    club.table().await.play_all(&OPENING[..1]).await;
    while !club
        .ask(&club.bo, "settings")
        .await
        .content
        .contains("by DM: **off**")
    {
        tokio::task::yield_now().await;
    }
    let tells =
        |message: &crate::standin::Message| message.content.contains("could not send you a DM");
    assert!(
        club.message_after(club.place, Mark::START, tells)
            .await
            .is_private()
    );
}
