//! Reads `.env`, the token and other variables, without ever repeating a secret in an error.

use std::{fmt::Display, fs, io, path::Path, str::FromStr};

use anyhow::{Context, Result, anyhow, bail, ensure};
use secrecy::SecretString;

pub const NO_TOKEN: &str = "DISCORD_TOKEN is not set. To run the bot, create an application at \
    https://discord.com/developers/applications, copy its token from the Bot page, and put \
    DISCORD_TOKEN=… in a file named .env here.";

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Loads `.env` from the working folder only, so that a stray file in a parent folder supplies no
/// token.
pub fn load_env_file() -> Result<()> {
    let file = Path::new(".env");
    // Python's virtual environments often have this name, and Docker makes a folder of a mount that
    // is missing.
    if file.is_dir() {
        return Ok(());
    }

    match dotenvy::from_path(file) {
        Ok(()) => Ok(()),
        Err(error) if error.not_found() => Ok(()),
        // The library's message would quote the line, which may hold the token.
        Err(dotenvy::Error::LineParse(..)) => bail!(
            "a line of .env is not NAME=value, such as DISCORD_TOKEN=…; \
             a value with spaces needs quotes"
        ),
        Err(dotenvy::Error::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            bail!("cannot read .env; save it as UTF-8")
        }
        Err(error) => bail!("cannot read .env: {error}"),
    }
}

/// The bot's token, if one is set. It has no flag, which other users of the machine could see.
pub fn token() -> Result<Option<SecretString>> {
    let text = if let Some(token) = variable("DISCORD_TOKEN") {
        token
    } else if let Some(path) = variable("DISCORD_TOKEN_FILE") {
        check_literal("DISCORD_TOKEN_FILE", &path)?;
        // The error leaves out the path, in case that is the token, set in the wrong variable.
        fs::read_to_string(path).context("cannot read the file that DISCORD_TOKEN_FILE names")?
    } else {
        return Ok(None);
    };

    let token = text.trim_start_matches(BYTE_ORDER_MARK).trim();
    // Docker's --env-file keeps the quotes that a .env file may have.
    let token = token.trim_matches(['"', '\'']);
    let token = token.strip_prefix("Bot ").unwrap_or(token);
    ensure!(
        !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()),
        "the Discord token is empty or has characters that no token has; copy it again"
    );
    Ok(Some(SecretString::new(token.into())))
}

/// The variable's value, unless it is unset or blank.
fn variable(name: &str) -> Option<String> {
    std::env::var(name)
        .ok()
        .filter(|value| !value.trim().is_empty())
}

/// Parses the value of the setting `name`. A blank value counts as unset.
pub fn parse<T: FromStr<Err: Display>>(name: &str, value: Option<&str>) -> Result<Option<T>> {
    let value = value.unwrap_or_default().trim();
    if value.is_empty() {
        return Ok(None);
    }

    check_literal(name, value)?;
    let parsed = value
        .parse()
        .map_err(|error| anyhow!("{name} cannot be read: {error}"))?;
    Ok(Some(parsed))
}

/// Refuses a value that only a shell would have understood. The error never repeats the value,
/// which may be a secret.
pub fn check_literal(name: &str, value: &str) -> Result<()> {
    let value = value.trim();
    ensure!(
        !value.starts_with(['"', '\'', '“', '‘']),
        "{name} has quotes left on, as `docker run --env-file` leaves them; \
         write the value without quotes"
    );
    ensure!(
        !value.starts_with('~'),
        "{name} starts with ~, which only a shell expands; write the full path"
    );
    Ok(())
}
