//! What version 1.0 stored and issued keeps working. Later versions must pass this unchanged.
//!
//! The files in `v1` were made by that version. Ann beat Bo in channel 1. They have a live game in channel 2, with
//! Bo to move and a draw on offer. Cy has challenged Ann in channel 3, and plays the computer in channel 5.

mod second;
mod upgrade;

use std::time::{SystemTime, UNIX_EPOCH};

use crate::standin::{
    Bot, ChannelId, Discord, Message, Place, Postgres, SERVER, Setup, User, UserId,
};
use sqlx::{Connection, SqliteConnection};

const BUTTONS: &str = include_str!("v1/buttons.tsv");

struct Restored {
    discord: Discord,
    bot: Bot,
    _postgres: Option<Postgres>,
}

fn person(name: &str, number: u64) -> User {
    User {
        id: UserId(1_400_000_000_000_000_000 + number),
        ..User::moderator(name)
    }
}

fn people() -> [User; 3] {
    [person("Ann", 1), person("Bo", 2), person("Cy", 3)]
}

fn channel(discord: &Discord, number: u64) -> Place {
    discord.open(Place {
        server: Some(SERVER),
        channel: ChannelId(1_300_000_000_000_000_000 + number),
    })
}

fn buttons() -> impl Iterator<Item = [&'static str; 3]> {
    BUTTONS
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

impl Restored {
    /// With `FANORONA_TEST_POSTGRES`, the file is copied into PostgreSQL and served from there.
    async fn start() -> Self {
        let discord = Discord::start().await;
        let mut setup = Setup::sqlite(&discord);
        std::fs::write(
            setup.folder().join("fanorona.db"),
            include_bytes!("v1/fanorona.db"),
        )
        .unwrap();
        renew_what_expires(&setup.database_url()).await;
        let postgres = Postgres::from_env().await;
        if let Some(postgres) = &postgres {
            assert!(
                setup
                    .run(&["copy-to", &postgres.url])
                    .await
                    .status
                    .success()
            );
            setup = setup.with_env("DATABASE_URL", &postgres.url);
        }
        Self {
            bot: setup.launch().await,
            discord,
            _postgres: postgres,
        }
    }

    fn channel(&self, number: u64) -> Place {
        channel(&self.discord, number)
    }

    async fn say(&self, user: &User, channel: u64, command: &str) -> String {
        self.discord
            .slash(user, self.channel(channel), command)
            .await
            .text()
    }

    /// The old message is gone with the old stand-in, so a new one carries its button.
    async fn press_id(&self, user: &User, channel: u64, id: &str) -> Message {
        let carrier = self
            .discord
            .slash(user, self.channel(channel), "help")
            .await;
        self.discord.press_id(user, &carrier, id).await
    }

    /// Returns the board that the button brings about.
    async fn board_from(&self, user: &User, channel: u64, button: [&str; 2]) -> Message {
        let [.., id] = buttons().find(|row| row[..2] == button).unwrap();
        let since = self.discord.mark();
        self.press_id(user, channel, id).await;
        self.discord.board_after(self.channel(channel), since).await
    }
}

/// Challenges and pastes last a day. This touches the file before any migration does, so its schema is fixed.
async fn renew_what_expires(url: &str) {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis() as i64;
    let mut file = SqliteConnection::connect(url).await.unwrap();
    for statement in [
        "UPDATE challenges SET created_at = $1",
        "UPDATE pastes SET created_at = $1",
    ] {
        sqlx::query(statement)
            .bind(now)
            .execute(&mut file)
            .await
            .unwrap();
    }
    file.close().await.unwrap();
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    assert!(
        parts.iter().all(|part| text.contains(part)),
        "{parts:?} in {text:?}"
    );
}

#[test]
fn the_released_migrations_are_unedited() {
    let sqlite = include_bytes!("../../migrations/sqlite/0001_schema.sql");
    let postgres = include_bytes!("../../migrations/postgres/0001_schema.sql");
    assert_eq!(
        [crc32fast::hash(sqlite), crc32fast::hash(postgres)],
        [0xbe2f_2be6, 0xb835_8c10]
    );
}

#[tokio::test]
async fn games_ratings_and_settings_are_whole() {
    let (old, [ann, _, cy]) = (Restored::start().await, people());
    let exported = String::from_utf8(old.bot.setup().run(&["export"]).await.stdout).unwrap();
    let read = |text| fanorona_bot::rules::record::read_str(text).unwrap();
    let essentials = |text| {
        read(text).into_iter().map(|record| {
            (
                record.players,
                record.date,
                record.time_control,
                record.game,
                record.outcome,
            )
        })
    };
    assert!(
        essentials(&exported).eq(essentials(include_str!("v1/games.txt"))),
        "{exported}"
    );
    assert_has(
        &old.say(&ann, 1, "leaderboard").await,
        &["Ann", "1662", "Bo", "1338"],
    );
    assert_has(&old.say(&ann, 1, "settings").await, &["Dark"]);
    assert_has(&old.say(&cy, 1, "settings").await, &["Français"]);
    assert_has(
        &old.say(&ann, 1, "server").await,
        &["12 hours", "High contrast"],
    );
}

#[tokio::test]
async fn the_live_game_goes_on_from_its_open_pad_to_a_rated_end() {
    let (old, [ann, bo, _]) = (Restored::start().await, people());
    let board = old.board_from(&bo, 2, ["pad", "End turn"]).await;
    assert_has(&board.text(), &["f4-e5W"]);
    assert!(board.pings_only(&ann));
    let question = old.discord.slash(&bo, old.channel(2), "resign").await;
    old.discord.press(&bo, &question, "Confirm").await;
    let end = old
        .discord
        .message_after(old.channel(2), question.mark(), |message| {
            message.button("Rematch").is_some()
        })
        .await;
    assert_has(&end.text(), &["White wins"]);
    assert_has(&old.say(&ann, 1, "leaderboard").await, &["2W 0D 0L"]);
}

#[tokio::test]
async fn the_challenge_and_the_draw_can_be_accepted() {
    let (old, [ann, bo, _]) = (Restored::start().await, people());
    let first = old.board_from(&ann, 3, ["challenge", "Accept"]).await;
    assert_has(&first.text(), &["Dimy", "10 minutes"]);
    assert!(first.pings_only(&ann));
    assert_has(
        &old.board_from(&bo, 2, ["draw offer", "Accept"])
            .await
            .text(),
        &["Draw"],
    );
}

#[tokio::test]
async fn every_button_is_understood() {
    let (old, [ann, bo, cy]) = (Restored::start().await, people());
    let mut nonsense = Vec::new();
    for user in [&ann, &cy] {
        nonsense.push(old.press_id(user, 1, "no such button").await.text());
    }
    for [message, label, id] in buttons() {
        let (user, channel) = match message {
            "live board" | "pad" | "draw offer" | "resignation" => (&bo, 2),
            "abort" => (&cy, 2),
            "challenge" => (&ann, 3),
            "computer board" | "forget" => (&cy, 5),
            _ => (&ann, 1),
        };
        let answer = old.press_id(user, channel, id).await.text();
        assert!(
            !nonsense.contains(&answer),
            "{label} under the {message}: {answer}"
        );
    }
}
