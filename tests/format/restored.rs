//! Serving a sample's database with today's bot.

use std::{collections::BTreeMap, fs, path::Path};

use fanorona_bot::rules::record;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, migrate::Migrator};

use crate::{
    standin::{
        Bot, ChannelId, Discord, Mark, Message, Place, Postgres, SERVER, Setup, User, UserId,
    },
    timing::{analysis_options, now},
};

/// In the samples, the ids of people and of channels count up from these.
const PEOPLE_FROM: u64 = 1_400_000_000_000_000_000;
const CHANNELS_FROM: u64 = 1_300_000_000_000_000_000;

/// A sample's database in a data folder of its own, before any bot serves it.
pub struct Sample {
    pub discord: Discord,
    pub setup: Setup,
    postgres: Option<Postgres>,
}

impl Sample {
    /// Writes out the SQLite file, and runs `renewals` on it with the present time as `$1`, so that
    /// nothing in it has expired. No migration has touched it yet, so its schema is fixed.
    pub async fn unpack(file: &[u8], renewals: &[&'static str]) -> Self {
        // Some of the old buttons ask for an analysis.
        let discord = Discord::start_with(analysis_options()).await;
        let setup = Setup::sqlite(&discord);
        fs::write(setup.folder().join("fanorona.db"), file).unwrap();

        let mut database = connect(&setup.database_url()).await;
        for &statement in renewals {
            sqlx::query(statement)
                .bind(now())
                .execute(&mut database)
                .await
                .unwrap();
        }
        database.close().await.unwrap();
        Self {
            discord,
            setup,
            postgres: None,
        }
    }

    /// With `FANORONA_TEST_POSTGRES`, has `copy-to` move the data into PostgreSQL.
    pub async fn copy_to_postgres_if_set(&mut self) {
        if let Some(postgres) = Postgres::from_env().await {
            let copy = self.setup.run(&["copy-to", &postgres.url]).await;
            assert!(copy.status.success(), "{copy:?}");
            self.switch_to(postgres);
        }
    }

    /// Opens it with today's binary, which must export just the `games`. Returns the number of rows
    /// in each of the `tables` before and after. None may be empty.
    pub async fn open<'a>(&mut self, games: &str, tables: &'a str) -> [BTreeMap<&'a str, i64>; 2] {
        let before = row_counts(&self.setup.database_url(), tables.split_whitespace()).await;
        assert!(before.values().all(|&rows| rows > 0), "{before:?}");

        self.copy_to_postgres_if_set().await;
        let export = self.setup.run(&["export"]).await;
        assert_eq!(
            record::read_bytes(&export.stdout).unwrap(),
            record::read_str(games).unwrap()
        );
        let after = row_counts(&self.setup.database_url(), tables.split_whitespace()).await;
        [before, after]
    }

    /// Opens the thread of the tournament's live game.
    pub async fn open_tournament_thread(&self) -> Place {
        let mut file = connect(&self.setup.database_url()).await;
        let query =
            sqlx::query_scalar("SELECT channel_id FROM showings JOIN fixtures USING (match_id)");
        let thread: i64 = query.fetch_one(&mut file).await.unwrap();
        file.close().await.unwrap();
        self.discord.open(Place {
            server: Some(SERVER),
            channel: ChannelId(thread as u64),
        })
    }

    /// Makes `postgres` the database of every later command.
    pub fn switch_to(&mut self, postgres: Postgres) {
        self.setup = self.setup.with_env("DATABASE_URL", &postgres.url);
        self.postgres = Some(postgres);
    }

    pub fn is_on_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    /// Starts the bot. The channels are opened first, as it may have messages for them at once.
    pub async fn launch(self, channels: impl IntoIterator<Item = u64>) -> Restored {
        for number in channels {
            open_channel(&self.discord, number);
        }
        Restored {
            bot: self.setup.launch().await,
            discord: self.discord,
            _postgres: self.postgres,
        }
    }
}

/// A bot that serves a sample. Channels are named by their numbers in the sample.
pub struct Restored {
    pub discord: Discord,
    pub bot: Bot,
    _postgres: Option<Postgres>,
}

impl Restored {
    pub fn channel(&self, number: u64) -> Place {
        open_channel(&self.discord, number)
    }

    /// The text of the answer to a command.
    pub async fn ask(&self, user: &User, channel: u64, command: &str) -> String {
        let place = self.channel(channel);
        let answer = self.discord.slash(user, place, command).await;
        // On a busy machine a public answer follows a deferral, which is filled in with a tick.
        if answer.content == "✓" {
            let public = self
                .discord
                .message_after(place, answer.mark(), |message| !message.is_private());
            return public.await.text();
        }
        let labels = answer.buttons().into_iter().map(|button| button.label);
        format!(
            "{}\n{}",
            answer.text(),
            labels.collect::<Vec<_>>().join("\n")
        )
    }

    /// Asks with the text board on, so that the answer tells all that its picture shows.
    pub async fn ask_in_words(&self, user: &User, channel: u64, command: &str) -> String {
        let set_text_board = |is_on: bool| {
            let settings = self.discord.slash(user, self.channel(channel), "settings");
            settings.with("text-board", is_on)
        };
        set_text_board(true).await;
        let answer = self.ask(user, channel, command).await;
        set_text_board(false).await;
        answer
    }

    /// Presses an old button. Its own message is not in the sample, so a new one carries it.
    pub async fn press_id(&self, user: &User, channel: u64, id: &str) -> Message {
        let carrier = self
            .discord
            .slash(user, self.channel(channel), "help")
            .await;
        self.discord.press_id(user, &carrier, id).await
    }

    /// Presses every button in `list`, whose rows give a person, a channel, a label and an id.
    pub async fn assert_understands(&self, list: &str) {
        let [ann, bo, cy] = people();
        let people = [ann, bo, cy, person("Di", 4)];
        let nonsense = self.press_id(&people[0], 1, "no such button").await.text();
        for row in list.lines().skip(1) {
            let [name, channel, label, id] =
                row.split('\t').collect::<Vec<_>>().try_into().unwrap();
            let user = people.iter().find(|user| user.name == name).unwrap();
            let answer = self.press_id(user, channel.parse().unwrap(), id).await;
            assert_ne!(answer.text(), nonsense, "{label}: {id}");
        }
    }

    /// Waits for the first message in the channel that says `text`.
    pub async fn arrival(&self, channel: u64, text: &str) -> Message {
        let says_it = |message: &Message| message.content.contains(text);
        self.discord
            .message_after(self.channel(channel), Mark::START, says_it)
            .await
    }
}

fn open_channel(discord: &Discord, number: u64) -> Place {
    discord.open(Place {
        server: Some(SERVER),
        channel: ChannelId(CHANNELS_FROM + number),
    })
}

pub fn person(name: &str, number: u64) -> User {
    User {
        id: UserId(PEOPLE_FROM + number),
        ..User::moderator(name)
    }
}

/// Ann, Bo and Cy, who are in every sample.
pub fn people() -> [User; 3] {
    [person("Ann", 1), person("Bo", 2), person("Cy", 3)]
}

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// The number of rows in each of the tables.
pub async fn row_counts<'a>(
    url: &str,
    tables: impl IntoIterator<Item = &'a str>,
) -> BTreeMap<&'a str, i64> {
    let mut database = connect(url).await;
    let mut counts = BTreeMap::new();
    for table in tables {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        counts.insert(table, count.fetch_one(&mut database).await.unwrap());
    }
    database.close().await.unwrap();
    counts
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in {text:?}");
    }
}

/// The migrations for one kind of database, as sqlx reads them from their folder.
pub async fn migrations(dialect: &str) -> Migrator {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    Migrator::new(root.join(dialect)).await.unwrap()
}

/// A checksum of the first `count` migrations, for SQLite and for PostgreSQL.
pub async fn checksums_of_migrations(count: usize) -> [u32; 2] {
    [migrations("sqlite").await, migrations("postgres").await].map(|migrator| {
        let released = migrator.iter().take(count);
        let bytes: Vec<_> = released
            .flat_map(|migration| migration.checksum.to_vec())
            .collect();
        crc32fast::hash(&bytes)
    })
}
