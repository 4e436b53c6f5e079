//! A running bot, with its stand-in for Discord and a way into its database.

use super::{database::Database, table::Table};
use crate::{
    standin::{Bot, Discord, Failure, Options, Place, SERVER, Setup, User},
    timing::{PATIENCE, eventually},
};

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

    /// At Discord's own address and over TLS, as in production.
    pub async fn over_tls() -> Self {
        let over_tls = Options {
            tls: true,
            ..options()
        };
        Self::start_with(over_tls, Setup::clone).await
    }

    pub async fn start_with(options: Options, adjust: impl FnOnce(&Setup) -> Setup) -> Self {
        let discord = Discord::start_with(options).await;
        let setup = Setup::new(&discord).await;
        Self::launch(discord, Database::of(&setup), adjust(&setup)).await
    }

    /// Launches the bot with its health checks on a free port.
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
        let mut table = self.new_game(place, "standard").await;
        table.play().await;
        table.play().await;
        self.db.settled_for(&table).await;
        table
    }

    /// A rated game of two newcomers, at its first board.
    pub async fn new_game(&self, place: Place, variant: &str) -> Table {
        let players = [User::new("Ann"), User::new("Bo")];
        Table::open(&self.discord, place, players, variant).await
    }

    /// The port of the latest process's health checks, which only its log tells.
    fn port(&self) -> String {
        let log = self.bot.log();
        let line = log
            .lines()
            .rfind(|line| line.contains("serving health checks"))
            .unwrap();
        let (_, rest) = line.split_once("127.0.0.1:").unwrap();
        rest.chars().take_while(char::is_ascii_digit).collect()
    }

    /// Asks the bot's own HTTP server for `path`, and returns the answer's status and text.
    pub async fn get(&self, path: &str) -> (u16, String) {
        let port = self.port();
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

    /// Waits until the bot has logged `text`.
    pub async fn logged(&self, text: &str) {
        eventually(&format!("{text:?} in the log"), async || {
            self.bot.log().contains(text)
        })
        .await;
    }
}

/// The stand-in's options for the fault tests.
pub fn options() -> Options {
    Options {
        patience: PATIENCE,
        ..Options::default()
    }
}

/// Sends a turn whose interaction is dead, so that its board must go to the channel.
pub fn send_with_dead_token(rig: &Rig, table: &Table) {
    let pending = table.typing(table.turn()).send();
    // The bot's answer cannot be served first, as this thread also runs the stand-in.
    rig.discord
        .fail(&pending.token(), Failure::UNKNOWN_INTERACTION, usize::MAX);
}
