//! Whole games in each language, and which language a message takes.

use fanorona_bot::rules::Variant;
use fastrand::Rng;

use crate::{
    discord::club::{Club, Reads, greediest, phrase},
    standin::{SERVER, User},
};

/// Plays from the challenge to the replay, Ann by the pad and Bo by suggestions, and then looks at
/// the other commands.
async fn whole_game_in(club: &Club, language: &str, [ann, bo]: [&User; 2]) {
    let mut dice = Rng::with_seed(5);
    let label = |key| phrase(language, key);
    let mut table = club
        .seat_by(
            club.ask(ann, "challenge"),
            [ann, bo],
            Variant::Standard.start(),
        )
        .await;
    club.refuses(club.ask(bo, "move"), &label("not-your-turn"))
        .await;
    club.refuses(table.typing("?"), &label("turn-garbled"))
        .await;

    while table.game.outcome().is_none() {
        let turn = greediest(table.game.position(), &mut dice);
        if table.mover() == ann {
            club.play_by_pad(&mut table, turn, language).await;
        } else {
            let choices = table.typing(&turn.to_string()).suggestions().await;
            let choice = choices
                .iter()
                .find(|choice| table.turn(&choice.value) == turn)
                .unwrap();
            table.typing(&choice.label).await;
            table.sees(turn).await;
        }
    }

    assert_eq!(
        table.board.says("1662").labels(),
        [
            "button-rematch",
            "button-vela",
            "button-replay",
            "button-analyze",
            "button-share"
        ]
        .map(label)
    );
    club.tap(
        ann,
        &table.board,
        &[
            &label("button-replay"),
            &label("button-step-through"),
            &label("button-last"),
        ],
    )
    .await;
    club.public(club.ask(ann, "leaderboard"))
        .await
        .pictures("1338");

    for command in [
        "play",
        "help",
        "learn",
        "puzzle",
        "profile",
        "games",
        "board",
        "export",
        "settings",
        "forget-me",
    ] {
        club.private(club.ask(ann, command)).await;
    }

    for message in club.all_messages() {
        // Fluent leaves these in place of a missing argument or message.
        message.omits("{").omits("No localization");
        if language != "en" {
            for english in [" played ", "your ", " the ", "White", "Black"] {
                message.omits(english);
            }
        }
    }
}

async fn whole_game_in_locale(locale: &'static str) {
    let club = Club::open().await;
    club.set_server_locale(SERVER, locale);
    let ann = User::new("Ann").speaking(locale);
    let bo = User::new("Bo").speaking(locale);
    whole_game_in(&club, &locale[..2], [&ann, &bo]).await;
}

#[tokio::test]
async fn a_whole_game_in_english() {
    whole_game_in_locale("en-GB").await;
}

#[tokio::test]
async fn a_whole_game_in_french() {
    whole_game_in_locale("fr").await;
}

#[tokio::test]
async fn a_whole_game_in_spanish() {
    whole_game_in_locale("es-419").await;
}

/// Discord has no Malagasy locale.
#[tokio::test]
async fn a_whole_game_in_malagasy() {
    let club = Club::open().await;
    let ann = User::moderator("Ann");
    for user in [&ann, &club.bo] {
        club.ask(user, "settings").with("language", "mg").await;
    }
    club.ask(&ann, "server").with("language", "mg").await;
    whole_game_in(&club, "mg", [&ann, &club.bo]).await;
}

#[tokio::test]
async fn private_messages_follow_the_player_and_public_ones_the_server() {
    let club = Club::open().await;
    let owner = User::moderator("Mo");
    let french = User::new("Fy").speaking("fr");
    let japanese = User::new("Jun").speaking("ja");
    let refusal_is_in = async |user, language| {
        club.refuses(club.ask(user, "move"), &phrase(language, "no-match"))
            .await
    };
    refusal_is_in(&french, "fr").await;
    refusal_is_in(&japanese, "en").await;
    for (setting, language) in [("es", "es"), ("auto", "fr")] {
        club.ask(&french, "settings")
            .with("language", setting)
            .await;
        refusal_is_in(&french, language).await;
    }

    club.set_server_locale(SERVER, "es-ES");
    let mut table = club.seat(&french, &japanese, club.place).await;
    assert_eq!(table.board.labels()[0], phrase("fr", "button-move"));
    club.ask(&owner, "server").with("language", "mg").await;
    table.play_all(&["e2-e3A"]).await;
    assert_eq!(table.board.labels()[0], phrase("mg", "button-move"));
    let alone = club
        .public(
            club.slash(&french, club.dm(&french), "computer")
                .with("color", "white"),
        )
        .await;
    assert_eq!(alone.labels()[0], phrase("fr", "button-move"));
}

#[tokio::test]
async fn commands_are_described_in_discords_locales() {
    for command in Club::open().await.commands() {
        if command["type"] == 2 {
            assert!(command["name_localizations"]["fr"].is_string());
            continue;
        }
        let key = format!("command-{}", command["name"].as_str().unwrap());
        for (locale, language) in [("fr", "fr"), ("es-ES", "es"), ("es-419", "es")] {
            assert_eq!(
                command["description_localizations"][locale],
                phrase(language, &key)
            );
        }
    }
}
