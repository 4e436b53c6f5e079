//! How a game behaves in a channel that other people use too.

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads, phrase},
    standin::{Failure, Message, Permissions, Place, SERVER, User},
    timing::eventually,
};

const CHANNEL_POSTS: &str = "POST /channels/*/messages";

/// The boards that still stand in `place`.
fn boards(club: &Club, place: Place) -> Vec<Message> {
    club.standing(place)
        .into_iter()
        .filter(|message| message.png().is_some())
        .collect()
}

#[tokio::test]
async fn one_board_stands_in_a_channel_and_all_in_a_thread_or_on_request() {
    let club = Club::open().await;
    let keeper = User::moderator("Mo");
    let keeping = club.channel(club.server());
    club.slash(&keeper, keeping, "server")
        .with("keep-boards", true)
        .await;
    let kept = [club.thread(club.place), keeping];
    for place in kept {
        club.seat(&club.ann, &club.bo, place)
            .await
            .play_all(&OPENING)
            .await;
    }

    let mut table = club.table().await;
    table.play_all(&OPENING[..1]).await;
    let turn = table.turn(OPENING[1]);
    club.play_by_pad(&mut table, turn, "en").await;

    let is_tidy = || {
        boards(&club, club.place)
            .iter()
            .map(|board| board.id)
            .eq([table.board.id])
    };
    club.until("one board to stand", || is_tidy().then_some(()))
        .await;
    let is_deleted_pad = |message: &Message| {
        message.is_private() && message.content.contains("Your turn is played") && message.deleted
    };
    club.until("the pad to go", || {
        club.all_messages().into_iter().find(is_deleted_pad)
    })
    .await;
    assert_eq!(kept.map(|place| boards(&club, place).len()), [3, 3]);
}

#[tokio::test]
async fn a_board_from_the_pad_goes_to_the_channel_or_else_follows_up() {
    let club = Club::open().await;
    let mut table = club.table().await;
    for (refusal, is_follow_up) in [
        (None, false),
        (Some(Failure::MISSING_ACCESS), true),
        (None, false),
    ] {
        if let Some(refusal) = refusal {
            club.fail(CHANNEL_POSTS, refusal, 1);
        }
        let turn = table.game.position().turns()[0];
        club.play_by_pad(&mut table, turn, "en").await;
        assert_eq!(table.board.orphaned, is_follow_up);
        assert!(table.board.pings_only(table.mover()));
    }

    club.set_app_permissions(club.place, Permissions(0));
    let turn = table.game.position().turns()[0];
    let tries = club.requests(CHANNEL_POSTS).len();
    club.play_by_pad(&mut table, turn, "en").await;
    assert_eq!(
        club.requests(CHANNEL_POSTS).len(),
        tries,
        "the bot knows that it may not post, and does not try"
    );
}

#[tokio::test]
async fn a_game_speaks_the_language_of_whoever_asked() {
    let club = Club::open().await;
    let french = User::new("Aina").speaking("fr");
    let offer = club
        .public(club.ask(&french, "challenge").with("color", "white"))
        .await;
    let board = club
        .public(club.press(&club.bo, &offer, &phrase("fr", "button-accept")))
        .await;
    let label = phrase("fr", "button-move");
    assert!(board.button(&label).is_some());
}

#[tokio::test]
async fn a_nickname_is_used_on_its_own_server_alone() {
    let club = Club::open().await;
    let chief = club.ann.clone().nicknamed("Chief");
    let elsewhere = club.channel(club.server());
    let mut table = club.seat(&chief, &club.bo, club.place).await;
    table.board.says("⚪ **Chief**");
    table.play_all(&OPENING).await;
    club.resign(&club.bo, club.place).await;

    club.beat_newcomers(&chief, 7).await;
    for (scope, name) in [("server", "1. Chief"), ("global", "1. Ann")] {
        club.public(club.ask(&club.bo, "leaderboard").with("scope", scope))
            .await
            .pictures(name);
    }
    club.slash(&club.bo, elsewhere, "games")
        .await
        .says("**Ann**")
        .omits("Chief");
    club.slash(&club.bo, elsewhere, "replay")
        .with("game", "Game 1")
        .await
        .says("**Ann**")
        .omits("Chief");
}

#[tokio::test]
async fn a_games_thread_holds_both_players_for_a_week() {
    let club = Club::open().await;
    club.table().await;
    let offer = club
        .public(club.ask(&club.cy, "challenge").with("color", "black"))
        .await;
    club.press(&club.bo, &offer, "Accept").await;
    let [thread] = &club.threads(club.place)[..] else {
        panic!("there is not one thread")
    };
    assert!(
        [club.bo.id, club.cy.id]
            .iter()
            .all(|player| thread.members.contains(player))
    );
    assert_eq!(thread.auto_archive_minutes, 7 * 24 * 60);
}

#[tokio::test]
async fn nothing_is_posted_outside_the_list_and_a_deleted_channel_leaves_it() {
    let club = Club::open().await;
    let owner = User::moderator("Mo");
    let listed = club.channel(SERVER);
    let doomed = club.channel(SERVER);
    for place in [listed, doomed] {
        club.ask(&owner, "server")
            .with("allow-channel", place)
            .await;
    }

    club.private(club.ask(&club.ann, "leaderboard")).await;
    club.private(
        club.ask(&club.ann, "replay")
            .with("turns", "[White \"Rude\"] e2-e3A"),
    )
    .await;
    club.private(club.ask(&club.ann, "computer").with("private", true))
        .await
        .shows(Variant::Standard.start());

    club.delete_channel(doomed);
    eventually("the deleted channel to leave the list", async || {
        let settings = club.ask(&owner, "server").await;
        settings.says(&listed.channel.to_string());
        !settings.content.contains(&doomed.channel.to_string())
    })
    .await;
}

#[tokio::test]
async fn a_hidden_player_and_a_visitor_from_another_server_are_told_why() {
    let club = Club::open().await;
    club.beat(&club.ann, &club.bo, club.place).await;
    let profile = club
        .slash(&club.cy, club.channel(club.server()), "profile")
        .with("player", &club.ann)
        .await;
    profile
        .says("1W 0D 0L")
        .says("As White: 0W 0D 0L")
        .says("only the games that you can see");

    club.run(&["hide", &club.ann.id.to_string()]).await;
    club.ask(&club.ann, "settings")
        .await
        .says("operator keeps you off");
}
