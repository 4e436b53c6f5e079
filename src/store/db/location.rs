//! Where a database is, and how to connect to it.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use sqlx::{
    AnyConnection, ConnectOptions, Connection, Executor, any::AnyConnectOptions,
    sqlite::SqliteConnectOptions,
};
use url::Url;

use super::{Result, StoreError, private::create_private, tls};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// What we rely on, whatever the server's defaults: a statement that has waited for a lock sees what
/// its holder wrote, and a commit that is confirmed is on the disk.
pub const POSTGRES_GUARANTEES: &str = "
    SET default_transaction_isolation = 'read committed';
    SET synchronous_commit = on";

/// What a connection may do to a SQLite file.
#[derive(Clone, Copy)]
pub enum OpenMode {
    Read,
    Write,
    /// Also makes the file, if it is missing.
    Create,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

/// Where a database is. It prints without credentials.
#[derive(Clone)]
pub struct Location {
    pub(in crate::store) url: Url,
    pub(in crate::store) dialect: Dialect,
}

impl Location {
    pub fn sqlite_file(path: &Path) -> Result<Self, StoreError> {
        let Some(path) = path.to_str() else {
            return Err(StoreError::Unsuitable(
                "the database's path is not valid Unicode",
            ));
        };
        // The driver percent-decodes the path, so none of it can be taken for a part of the URL.
        let encoded: String = url::form_urlencoded::byte_serialize(path.as_bytes()).collect();
        format!("sqlite:{}", encoded.replace('+', "%20")).parse()
    }

    pub fn is_postgres(&self) -> bool {
        self.dialect == Dialect::Postgres
    }

    /// Whether it is a SQLite file that is not there, in a folder that is.
    pub fn can_be_created(&self) -> bool {
        self.missing_file()
            .is_some_and(|path| path.parent().is_some_and(Path::is_dir))
    }

    /// The full path of a SQLite file that is not there.
    pub fn missing_file(&self) -> Option<PathBuf> {
        self.sqlite_path()
            .filter(|path| matches!(path.try_exists(), Ok(false)))
    }

    /// The full path of the file, or `None` for PostgreSQL. Links are followed, because SQLite
    /// keeps its log beside the real file.
    pub(in crate::store) fn sqlite_path(&self) -> Option<PathBuf> {
        if self.is_postgres() {
            return None;
        }
        let options: SqliteConnectOptions = self.url.as_str().parse().ok()?;
        let path = options.get_filename();
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    }

    pub(super) fn connect_options(&self, mode: OpenMode) -> Result<AnyConnectOptions> {
        let mut url = self.url.clone();
        if self.dialect == Dialect::Sqlite {
            let has_own_mode = url.query_pairs().any(|(key, _)| key == "mode");
            match mode {
                OpenMode::Read => {
                    url.query_pairs_mut().clear().append_pair("mode", "ro");
                }
                OpenMode::Create if !has_own_mode => {
                    url.query_pairs_mut().append_pair("mode", "rwc");
                }
                OpenMode::Create | OpenMode::Write => {}
            }
        }
        if self.needs_verifying()? {
            url.query_pairs_mut().append_pair("sslmode", "verify-full");
        }
        sqlx::any::install_default_drivers();
        Ok(AnyConnectOptions::from_url(&url)?.disable_statement_logging())
    }

    fn needs_verifying(&self) -> Result<bool> {
        Ok(self.is_postgres() && tls::needs_verifying(&self.url)?)
    }

    async fn connect(&self, mode: OpenMode) -> Result<AnyConnection> {
        let options = self.connect_options(mode)?;
        let mut settings = options.database_url.query_pairs();
        if settings.any(|(key, value)| key == "mode" && value == "rwc")
            && let Some(file) = self.missing_file()
        {
            // SQLite would let everyone read the file. If it cannot be made, SQLite says so.
            create_private(&file).ok();
        }

        let mut connection = match options.connect().await {
            Ok(connection) => connection,
            Err(error) if tls::is_failed_handshake(&error) && self.needs_verifying()? => {
                return Err(StoreError::Unverified(error));
            }
            Err(error) => return Err(error.into()),
        };
        if self.is_postgres() {
            connection.execute(POSTGRES_GUARANTEES).await?;
        }
        Ok(connection)
    }

    /// Runs `work` on a connection of its own, which is closed on return. A pool would retry until
    /// it timed out, and so hide the cause of a failure.
    pub(in crate::store) async fn with_connection<T>(
        &self,
        mode: OpenMode,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T> {
        let connected = tokio::time::timeout(CONNECT_TIMEOUT, self.connect(mode)).await;
        let mut connection = connected.map_err(std::io::Error::from)??;

        let worked = work(&mut connection).await;
        let closed = connection.close().await;
        let value = worked?;
        closed?;
        Ok(value)
    }
}

/// Adds to the end of a file's name, which is how the files beside a SQLite database are named.
pub fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

impl FromStr for Location {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self, StoreError> {
        let url = Url::parse(text.trim()).map_err(|_| StoreError::BadUrl)?;
        let dialect = match url.scheme() {
            "sqlite" => Dialect::Sqlite,
            "postgres" | "postgresql" => Dialect::Postgres,
            _ => return Err(StoreError::BadUrl),
        };
        match dialect {
            Dialect::Sqlite => check_sqlite_url(&url)?,
            Dialect::Postgres => check_postgres_url(&url)?,
        }
        Ok(Self { url, dialect })
    }
}

fn check_sqlite_url(url: &Url) -> Result<()> {
    if url.path().contains(":memory:") || url.as_str().contains("mode=memory") {
        return Err(StoreError::Unsuitable(
            "a database in memory would lose every game; name a file",
        ));
    }
    url.as_str().parse::<SqliteConnectOptions>()?;
    Ok(())
}

/// An `@` after the host is the end of a password that holds a bare `/`, `?` or `#`. Part of that
/// password would be taken for the address, and printed.
fn check_postgres_url(url: &Url) -> Result<()> {
    if url[url::Position::BeforePath..].contains('@') {
        return Err(StoreError::BadUrl);
    }
    Ok(())
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.url[url::Position::BeforeHost..url::Position::AfterPath];
        match self.dialect {
            Dialect::Sqlite => {
                let path = place.replace("%2F", "/").replace("%20", " ");
                write!(f, "sqlite:{path}")
            }
            Dialect::Postgres => write!(f, "postgres://{place}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_no_password() {
        for url in [
            "postgres://bot:hunter2@db:5432/games",
            "postgresql://db:5432/games?password=hunter2",
        ] {
            assert_eq!(
                url.parse::<Location>().unwrap().to_string(),
                "postgres://db:5432/games"
            );
        }
        assert!(
            "postgres://bot:12/hunter2@db/games"
                .parse::<Location>()
                .is_err()
        );
    }
}
