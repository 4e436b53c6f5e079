//! Settings from flags, the environment and `.env`.

use std::{fs, net::SocketAddr, path::PathBuf};

use anyhow::{Context, Result, ensure};
use url::Url;

use super::{
    environment::{NO_TOKEN, check_literal, parse, token},
    logging::{LogFormat, LogLevel},
};
use crate::{
    discord::{Api, Endpoint},
    engine::tables::{MOST_STONES, USUAL_STONES},
    model::ShardRange,
    store::Location,
    web::PageAddress,
};

const BOT_DATABASE: &str = "fanorona.db";
const CONSOLE_DATABASE: &str = "console.db";

/// The settings that all commands share. Some are parsed only when used, as clap would echo a
/// password, or stop a command that has no use for them.
#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// Folder for the SQLite file, the endgame tables and the console's files
    #[arg(
        long,
        global = true,
        env = "FANORONA_DATA",
        default_value = "data",
        value_name = "FOLDER"
    )]
    pub data: PathBuf,
    /// sqlite:… or postgres://… [default: fanorona.db in the data folder]
    #[arg(
        long,
        global = true,
        env = "DATABASE_URL",
        hide_env_values = true,
        value_name = "URL"
    )]
    database_url: Option<String>,
    /// A proxy or stand-in to use instead of Discord
    #[arg(
        long,
        global = true,
        env = "DISCORD_API_URL",
        hide_env_values = true,
        value_name = "URL"
    )]
    discord_api_url: Option<String>,
    /// This process's shards, such as 0-3/8 or 1/2 [default: all]
    #[arg(long, global = true, env = "FANORONA_SHARDS", value_name = "RANGE")]
    shards: Option<String>,
    /// Build missing endgame tables up to this many stones, in the background; 0 builds none
    #[arg(
        long,
        global = true,
        env = "FANORONA_TABLEBASE_STONES",
        default_value_t = USUAL_STONES,
        value_name = "N",
        value_parser = clap::value_parser!(u8).range(0..=i64::from(MOST_STONES))
    )]
    pub tablebase_stones: u8,
    /// Serve /healthz, /readyz and /metrics here, such as 127.0.0.1:9090
    #[arg(long, global = true, env = "FANORONA_LISTEN", value_name = "ADDRESS")]
    listen: Option<String>,
    /// Serve the page here, such as 127.0.0.1:8080 [default: off, and for `web` a free port]
    #[arg(
        long,
        global = true,
        env = "FANORONA_WEB_LISTEN",
        value_name = "ADDRESS"
    )]
    web_listen: Option<String>,

    /// The address at which players reach the bot's page, such as https://play.example.org
    #[arg(long, global = true, env = "FANORONA_WEB_URL", value_name = "URL")]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    web_url: Option<String>,

    /// How much to log
    #[arg(
        long,
        global = true,
        env = "FANORONA_LOG",
        default_value = "info",
        value_name = "LEVEL",
        ignore_case = true
    )]
    pub log: LogLevel,
    /// How to write the log
    #[arg(
        long,
        global = true,
        env = "FANORONA_LOG_FORMAT",
        default_value = "text",
        value_name = "FORMAT",
        ignore_case = true
    )]
    pub log_format: LogFormat,
}

impl Settings {
    pub fn check_data(&self) -> Result<()> {
        check_literal("FANORONA_DATA (--data)", &self.data.to_string_lossy())
    }

    pub fn tables_folder(&self) -> PathBuf {
        self.data.join("tables")
    }

    pub fn shards(&self) -> Result<Option<ShardRange>> {
        parse("FANORONA_SHARDS", self.shards.as_deref())
    }

    pub fn listen(&self) -> Result<Option<SocketAddr>> {
        parse("FANORONA_LISTEN", self.listen.as_deref())
    }

    pub fn web_listen(&self) -> Result<Option<SocketAddr>> {
        parse("FANORONA_WEB_LISTEN", self.web_listen.as_deref())
    }

    /// Where the bot's page listens, and where players reach it. A process that has only the second
    /// links to a page that another serves.
    pub fn page(&self) -> Result<(Option<SocketAddr>, Option<PageAddress>)> {
        let listen = self.web_listen()?;
        let address = parse("FANORONA_WEB_URL", self.web_url.as_deref())?;
        ensure!(
            listen.is_none() || address.is_some(),
            "FANORONA_WEB_LISTEN needs FANORONA_WEB_URL, the address at which players reach the page"
        );
        Ok((listen, address))
    }

    pub fn database(&self) -> Result<Location> {
        let url = self.database_url.as_deref();
        if let Some(path) = url.and_then(|url| url.trim().strip_prefix("sqlite:")) {
            check_literal("the path in DATABASE_URL", path.trim_start_matches("//"))?;
        }
        match parse("DATABASE_URL", url)? {
            Some(location) => Ok(location),
            None => self.file_in_data(BOT_DATABASE),
        }
    }

    /// The console ignores `DATABASE_URL`, as its made-up players must not reach the bot's
    /// leaderboards.
    pub fn console_database(&self) -> Result<Location> {
        self.file_in_data(CONSOLE_DATABASE)
    }

    pub fn has_only_the_console_played(&self) -> bool {
        self.database_url.is_none()
            && !self.data.join(BOT_DATABASE).exists()
            && self.data.join(CONSOLE_DATABASE).exists()
    }

    fn file_in_data(&self, name: &str) -> Result<Location> {
        Ok(Location::sqlite_file(&self.data.join(name))?)
    }

    /// Creates the data folder if need be, and proves that it can be written to.
    pub fn prepare_data(&self) -> Result<()> {
        let failure = || {
            let folder = self.data.display();
            format!("cannot write to the data folder {folder} (FANORONA_DATA)")
        };
        fs::create_dir_all(&self.data).with_context(failure)?;
        tempfile::tempfile_in(&self.data).with_context(failure)?;
        Ok(())
    }

    pub fn api(&self) -> Result<Api> {
        let token = token()?.context(NO_TOKEN)?;
        Ok(Api::new(token, self.endpoint()?)?)
    }

    fn endpoint(&self) -> Result<Endpoint> {
        let Some(url) = parse::<Url>("DISCORD_API_URL", self.discord_api_url.as_deref())? else {
            return Ok(Endpoint::Discord);
        };
        ensure!(
            matches!(url.scheme(), "http" | "https"),
            "DISCORD_API_URL must start with http:// or https://"
        );
        #[cfg(feature = "internals")]
        if let Some(ca) = std::env::var_os("FANORONA_TEST_CA") {
            return Ok(Endpoint::Impostor {
                address: url.authority().parse()?,
                ca_pem: fs::read(ca)?,
            });
        }
        Ok(Endpoint::Proxy(url))
    }
}
