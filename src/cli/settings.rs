//! Settings from flags, the environment and `.env`.

use std::{
    fmt::Display,
    fs,
    net::SocketAddr,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use secrecy::SecretString;
use url::Url;

use super::logging::{LogFormat, LogLevel};
use crate::{
    discord::{Api, Endpoint},
    engine::tables::MOST_STONES,
    model::ShardRange,
    store::{Location, Store, StoreError},
};

const BOT_DATABASE: &str = "fanorona.db";
const CONSOLE_DATABASE: &str = "console.db";

pub const NO_TOKEN: &str = "DISCORD_TOKEN is not set. To run the bot, create an application at \
    https://discord.com/developers/applications, copy its token from the Bot page, and put DISCORD_TOKEN=… in a file \
    named .env here.";

/// Some are parsed when used, as clap would echo a password, or stop a command that has no use for them.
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
        default_value_t = 5,
        value_name = "N"
    )]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=i64::from(MOST_STONES)))]
    pub tablebase_stones: u8,
    /// Serve /healthz, /readyz and /metrics here, such as 127.0.0.1:9090
    #[arg(long, global = true, env = "FANORONA_LISTEN", value_name = "ADDRESS")]
    listen: Option<String>,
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
        value_name = "FORMAT"
    )]
    #[arg(ignore_case = true)]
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

    pub fn database(&self) -> Result<Location> {
        if let Some(path) = self
            .database_url
            .as_deref()
            .and_then(|url| url.trim().strip_prefix("sqlite:"))
        {
            check_literal("the path in DATABASE_URL", path.trim_start_matches("//"))?;
        }
        parse("DATABASE_URL", self.database_url.as_deref())?
            .map_or_else(|| self.file_in_data(BOT_DATABASE), Ok)
    }

    /// Never `DATABASE_URL`: the console's made-up players must not reach the bot's leaderboards.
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
        fs::create_dir_all(&self.data)
            .and_then(|()| tempfile::tempfile_in(&self.data))
            .map(drop)
            .with_context(|| {
                format!(
                    "cannot write to the data folder {} (FANORONA_DATA)",
                    self.data.display()
                )
            })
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

pub async fn open_store(location: &Location) -> Result<Store> {
    opened(location, Store::open(location).await)
}

/// For commands that would only mislead if they made an empty database.
pub async fn open_existing_store(location: &Location) -> Result<Store> {
    check_exists(location)?;
    opened(location, Store::open_existing(location).await)
}

fn opened(location: &Location, store: Result<Store, StoreError>) -> Result<Store> {
    let store = store.map_err(|error| cannot_open(location, &error))?;
    if let Some(copy) = store.copy_before_upgrade() {
        let news = format!(
            "upgraded the database; a copy from before is kept as {}",
            copy.display()
        );
        // Only `serve` keeps a log.
        if tracing::enabled!(tracing::Level::WARN) {
            tracing::warn!("{news}");
        } else {
            eprintln!("fanorona: {news}");
        }
    }
    Ok(store)
}

pub fn check_exists(location: &Location) -> Result<()> {
    let Some(path) = location.missing_file() else {
        return Ok(());
    };
    bail!(
        "cannot open the database: there is no file {}; run this in the bot's folder, or give --data",
        path.display()
    )
}

pub fn cannot_open(location: &Location, error: &StoreError) -> anyhow::Error {
    anyhow!(
        "cannot open the database {location}: {error}{}",
        cure(error)
    )
}

/// The end of a message about the bot's own database.
pub const fn cure(error: &StoreError) -> &'static str {
    match error {
        StoreError::Damaged(_) => {
            "; stop the bot and run `fanorona restore FILE` with the latest backup"
        }
        StoreError::Foreign => {
            "; check FANORONA_DATA and DATABASE_URL, or run `fanorona restore FILE`, or move it away to start afresh"
        }
        _ => "",
    }
}

/// Refuses what only a shell would have understood. It never repeats the value, which may be a secret.
pub fn check_literal(name: &str, value: &str) -> Result<()> {
    let value = value.trim();
    ensure!(
        !value.starts_with(['"', '\'', '“', '‘']),
        "{name} has quotes left on, as `docker run --env-file` leaves them; write the value without quotes"
    );
    ensure!(
        !value.starts_with('~'),
        "{name} starts with ~, which only a shell expands; write the full path"
    );
    Ok(())
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: Option<&str>) -> Result<Option<T>> {
    let Some(value) = value.map(str::trim).filter(|value| !value.is_empty()) else {
        return Ok(None);
    };
    check_literal(name, value)?;
    value
        .parse()
        .map(Some)
        .map_err(|error| anyhow!("{name} cannot be read: {error}"))
}

/// Only from the working folder, so that a stray file in a parent folder supplies no token.
pub fn load_env_file() -> Result<()> {
    let file = Path::new(".env");
    // Python's virtual environments often have this name, and Docker makes a folder of a mount that is missing.
    if file.is_dir() {
        return Ok(());
    }
    match dotenvy::from_path(file) {
        Err(error) if error.not_found() => Ok(()),
        // Its message would quote the line, which may hold the token.
        Err(dotenvy::Error::LineParse(..)) => {
            bail!(
                "a line of .env is not NAME=value, such as DISCORD_TOKEN=…; a value with spaces needs quotes"
            )
        }
        Err(dotenvy::Error::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
            bail!("cannot read .env; save it as UTF-8")
        }
        loaded => loaded.map_err(|error| anyhow!("cannot read .env: {error}")),
    }
}

/// Never a flag, which other users of the machine could see.
pub fn token() -> Result<Option<SecretString>> {
    let variable = |name| {
        std::env::var(name)
            .ok()
            .filter(|value| !value.trim().is_empty())
    };
    let text = match (variable("DISCORD_TOKEN"), variable("DISCORD_TOKEN_FILE")) {
        (Some(token), _) => token,
        // The path is left out, in case it is the token, set in the wrong variable.
        (None, Some(path)) => {
            check_literal("DISCORD_TOKEN_FILE", &path)?;
            fs::read_to_string(path)
                .context("cannot read the file that DISCORD_TOKEN_FILE names")?
        }
        (None, None) => return Ok(None),
    };
    // Docker's --env-file keeps the quotes that a .env file may have.
    let token = text
        .trim_start_matches('\u{feff}')
        .trim()
        .trim_matches(['"', '\'']);
    let token = token.strip_prefix("Bot ").unwrap_or(token);
    ensure!(
        !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()),
        "the Discord token is empty or has characters that no token has; copy it again"
    );
    Ok(Some(SecretString::new(token.into())))
}
