//! Players' names, which can hold anything and must break nothing.

use crate::{
    discord::club::{Club, Reads},
    standin::{Ping, SERVER, User},
};

#[tokio::test]
async fn a_hostile_name_pings_nobody_and_breaks_no_message_or_record() {
    let club = Club::open().await;
    let names = [
        (
            "@everyone **x** `y` ||z||",
            "**@\u{200b}everyone \\*\\*x\\*\\* \\`y\\` \\|\\|z\\|\\|**",
        ),
        (
            "\"]\n[Result \"0-1\"] {\\",
            "**\"\\] \\[Result \"0-1\"\\] {\\\\**",
        ),
        (
            "[a](https://x.invalid) <@&1>",
            "**\\[a\\](https\\:/\u{200b}/\u{200b}x.invalid) \\<@\u{200b}&1\\>**",
        ),
        ("\u{202e}{ $player }'; --", "**{ $player }'; --**"),
        ("山田 🎲 مرحبا", "**山田 🎲 مرحبا**"),
    ];

    let mut allowed = vec![Ping::User(club.bo.id)];
    for (name, written) in names {
        let user = User::new(name);
        allowed.push(Ping::User(user.id));
        let place = club.beat(&user, &club.bo, club.place).await.place;
        club.posted(place)[2].says(&format!("{written} played"));
        for command in ["leaderboard", "replay"] {
            club.public(club.slash(&user, place, command))
                .await
                .says(written);
        }
        club.ask(&club.bo, "profile")
            .with("player", &user)
            .await
            .says(written);
        club.ask(&club.bo, "games").await.says(written);
        assert_eq!(
            club.last_record().await.players.white.as_deref(),
            Some(name)
        );
    }

    assert!(
        club.all_messages()
            .iter()
            .flat_map(|message| &message.pings)
            .all(|ping| allowed.contains(ping))
    );
}

#[tokio::test]
async fn the_longest_names_fit_a_threads_name_and_a_suggestion() {
    let club = Club::open().await;
    let stars = User::new(&"*".repeat(32));
    let bars = User::new(&"|".repeat(32));
    club.table().await;
    let offer = club
        .public(club.ask(&stars, "challenge").with("color", "white"))
        .await;
    club.press(&bars, &offer, "Accept").await;
    assert_eq!(
        club.threads(club.place)[0].name,
        format!("Fanorona: {} – {}", stars.name, bars.name)
    );

    club.beat(&stars, &bars, club.place).await;
    let games = club.suggest(&bars, club.place, "replay", "game", "").await;
    assert_eq!(games.len(), 2);
}

#[tokio::test]
async fn a_name_that_the_font_lacks_is_drawn_as_the_account_name() {
    let club = Club::open().await;
    let picture = async |name: &str| {
        let user = User {
            username: "yamada".into(),
            ..User::new(name)
        };
        let table = club.seat(&user, &club.bo, club.channel(SERVER)).await;
        table.board.png().unwrap().bytes.clone()
    };
    let account = picture("yamada").await;
    assert!(
        picture("山田").await == account,
        "the font lacks these letters"
    );
    assert!(
        picture("Ямада").await != account,
        "the font has these letters"
    );
}

#[tokio::test]
async fn a_new_name_replaces_the_old() {
    let club = Club::open().await;
    club.beat(&club.ann, &club.bo, club.place).await;
    let renamed = User {
        name: "Anna".into(),
        ..club.ann.clone()
    };
    club.public(club.ask(&renamed, "leaderboard"))
        .await
        .pictures("1. Anna · 1662");
}
