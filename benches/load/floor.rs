//! The least that a turn could take: one bare durable commit, and one bare upload of a board.

use std::time::{Duration, Instant};

use anyhow::Result;
use fanorona_bot::{
    internals::render::{Footer, Scene},
    rules::{ByColor, Variant},
};
use sqlx::{AnyConnection, Connection, Executor};

use crate::standin::{Discord, Place, SERVER, Setup, TOKEN};

/// As durable as the bot. The filler gives the log its working size, as a file that grows is slower to sync.
const SQLITE_SETUP: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
     CREATE TABLE filler AS SELECT zeroblob(8000000); PRAGMA wal_checkpoint(RESTART)";
const BOUNDARY: &str = "the-part-ends-here";

pub struct Floor {
    database: AnyConnection,
    discord: Discord,
    place: Place,
    client: reqwest::Client,
    form: Vec<u8>,
}

impl Floor {
    /// On the bot's PostgreSQL server, or beside its SQLite file.
    pub async fn new(discord: &Discord, setup: &Setup) -> Result<Self> {
        let beside = format!(
            "sqlite:{}?mode=rwc",
            setup.folder().join("floor.db").display()
        );
        let mut database = AnyConnection::connect(&if setup.is_postgres() {
            setup.database_url()
        } else {
            beside
        })
        .await?;
        if !setup.is_postgres() {
            database.execute(SQLITE_SETUP).await?;
        }
        database
            .execute("CREATE TABLE counter AS SELECT 0 AS commits")
            .await?;
        let client = reqwest::Client::builder().no_proxy().build()?;
        Ok(Self {
            database,
            discord: discord.clone(),
            place: discord.channel(SERVER),
            client,
            form: form()?,
        })
    }

    pub async fn commit(&mut self) -> Result<Duration> {
        let began = Instant::now();
        sqlx::query("UPDATE counter SET commits = commits + 1")
            .execute(&mut self.database)
            .await?;
        Ok(began.elapsed())
    }

    /// Timed as a turn is: until the stand-in has all of the message.
    pub async fn upload(&self) -> Result<Duration> {
        let request = self
            .client
            .post(format!(
                "{}/api/v10/channels/{}/messages",
                self.discord.url(),
                self.place.channel
            ))
            .header("authorization", format!("Bot {TOKEN}"))
            .header(
                "content-type",
                format!("multipart/form-data; boundary={BOUNDARY}"),
            )
            .body(self.form.clone());
        let (since, began) = (self.discord.mark(), Instant::now());
        request.send().await?.error_for_status()?.bytes().await?;
        Ok(self.discord.board_after(self.place, since).await.changed - began)
    }
}

fn form() -> Result<Vec<u8>> {
    let board = Scene::new(
        Variant::Standard.start(),
        ByColor::default(),
        Footer::default(),
    )
    .png()?;
    let part = format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=");
    let head = format!(
        "{part}\"payload_json\"\r\n\r\n{{\"attachments\":[{{\"id\":0}}]}}\r\n\
         {part}\"files[0]\"; filename=\"board.png\"\r\n\r\n"
    );
    Ok([
        head.as_bytes(),
        &board,
        format!("\r\n--{BOUNDARY}--\r\n").as_bytes(),
    ]
    .concat())
}
