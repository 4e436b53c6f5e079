//! A bot to break, games to play on it, and a look at what it has stored.

mod database;
mod relay;
mod table;

use std::{
    io::Write,
    process::Output,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

pub use database::Database;
pub use relay::{Link, Relay};
pub use table::Table;

use crate::standin::{Bot, Discord, Options, Place, SERVER, Setup, User};

pub const PATIENCE: Duration = Duration::from_secs(45);
pub const CALLBACKS: &str = "POST /interactions/*/callback";

pub struct Rig {
    pub bot: Bot,
    pub db: Database,
    pub setup: Setup,
    pub discord: Discord,
}

impl Rig {
    pub async fn start() -> Self {
        Self::start_with(options(), Setup::clone).await
    }

    /// With serenity's rate limiter on, as in production.
    pub async fn with_limiter() -> Self {
        Self::start_with(
            Options {
                tls: true,
                ..options()
            },
            Setup::clone,
        )
        .await
    }

    pub async fn start_with(options: Options, adjust: impl FnOnce(&Setup) -> Setup) -> Self {
        let discord = Discord::start_with(options).await;
        let setup = Setup::new(&discord).await;
        Self::launch(discord, Database::of(&setup), adjust(&setup)).await
    }

    pub async fn launch(discord: Discord, db: Database, setup: Setup) -> Self {
        let setup = setup.with_env("FANORONA_LISTEN", "127.0.0.1:0");
        Self {
            bot: setup.launch().await,
            db,
            setup,
            discord,
        }
    }

    pub async fn table(&self) -> Table {
        self.table_in(self.discord.channel(SERVER)).await
    }

    /// A rated game of two newcomers, who have both moved.
    pub async fn table_in(&self, place: Place) -> Table {
        let mut table = Table::open(
            &self.discord,
            place,
            [User::new("Ann"), User::new("Bo")],
            "standard",
        )
        .await;
        table.play().await;
        table.play().await;
        self.db.settled_for(&table).await;
        table
    }

    /// The status and text of the running process's answer.
    pub async fn get(&self, path: &str) -> (u16, String) {
        let log = self.bot.log();
        let line = log
            .lines()
            .rfind(|line| line.contains("serving health checks"))
            .unwrap();
        let port: String = line
            .split_once("127.0.0.1:")
            .unwrap()
            .1
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
        let client = reqwest::Client::builder()
            .no_proxy()
            .timeout(PATIENCE)
            .build()
            .unwrap();
        let response = client
            .get(format!("http://127.0.0.1:{port}{path}"))
            .send()
            .await
            .unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub async fn readiness_becomes(&self, status: u16) {
        eventually(&format!("/readyz to give {status}"), async || {
            self.get("/readyz").await.0 == status
        })
        .await;
    }

    pub async fn logged(&self, text: &str) {
        eventually(&format!("{text:?} in the log"), async || {
            self.bot.log().contains(text)
        })
        .await;
    }
}

pub fn options() -> Options {
    Options {
        patience: PATIENCE,
        ..Options::default()
    }
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        pause(100).await;
    }
}

pub async fn pause(milliseconds: u64) {
    tokio::time::sleep(Duration::from_millis(milliseconds)).await;
}

/// As the database holds it.
pub fn now() -> i64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis() as i64
}

pub fn posts_to(place: Place) -> String {
    format!("POST /channels/{}/messages", place.channel)
}

/// Both streams of a command that must have ended this way.
#[track_caller]
pub fn said(output: &Output, success: bool) -> String {
    let text = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert_eq!(output.status.success(), success, "{text}");
    text
}

/// Gets past the harness, which hides what a passing test prints.
pub fn note(text: &str) {
    let line = format!(
        "{}: {text}\n",
        std::thread::current().name().unwrap_or("test")
    );
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}
