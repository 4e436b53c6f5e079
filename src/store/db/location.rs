use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use sqlx::{
    AnyConnection, ConnectOptions, Connection, any::AnyConnectOptions, sqlite::SqliteConnectOptions,
};
use url::Url;

use super::{Result, StoreError};

const CONNECT_PATIENCE: Duration = Duration::from_secs(10);

/// What a connection may do to a SQLite file.
#[derive(Clone, Copy)]
pub enum Access {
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
        let path = path.to_str().ok_or(StoreError::Unsuitable(
            "the database's path is not valid Unicode",
        ))?;
        // The driver percent-decodes the path, so none of it can be taken for a part of the URL.
        let encoded: String = url::form_urlencoded::byte_serialize(path.as_bytes()).collect();
        format!("sqlite:{}", encoded.replace('+', "%20")).parse()
    }

    pub fn is_postgres(&self) -> bool {
        self.dialect == Dialect::Postgres
    }

    /// Whether it is a SQLite file that is not there, in a folder that is.
    pub fn is_yet_to_be_made(&self) -> bool {
        self.missing_file()
            .is_some_and(|path| path.parent().is_some_and(Path::is_dir))
    }

    /// The full path of a SQLite file that is not there.
    pub fn missing_file(&self) -> Option<PathBuf> {
        self.file()
            .filter(|path| matches!(path.try_exists(), Ok(false)))
    }

    /// The full path of a SQLite file. Links are followed, as SQLite keeps its log beside the real file.
    pub(in crate::store) fn file(&self) -> Option<PathBuf> {
        let options = self
            .url
            .as_str()
            .parse::<SqliteConnectOptions>()
            .ok()
            .filter(|_| !self.is_postgres())?;
        let path = options.get_filename();
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    }

    pub(in crate::store) fn options(&self, access: Access) -> Result<AnyConnectOptions> {
        let mut url = self.url.clone();
        if self.dialect == Dialect::Sqlite {
            match access {
                Access::Read => {
                    url.query_pairs_mut().clear().append_pair("mode", "ro");
                }
                Access::Create if !url.query_pairs().any(|(key, _)| key == "mode") => {
                    url.query_pairs_mut().append_pair("mode", "rwc");
                }
                Access::Create | Access::Write => {}
            }
        }
        sqlx::any::install_default_drivers();
        Ok(AnyConnectOptions::from_url(&url)?.disable_statement_logging())
    }

    /// Works on a connection of its own, which is closed on return. A pool would retry until it timed out, and so
    /// hide the cause of a failure.
    pub(in crate::store) async fn visit<T>(
        &self,
        access: Access,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T> {
        let connected =
            tokio::time::timeout(CONNECT_PATIENCE, self.options(access)?.connect()).await;
        let mut connection = connected.map_err(std::io::Error::from)??;
        let done = work(&mut connection).await;
        let closed = connection.close().await;
        done.and_then(|value| Ok(closed.map(|()| value)?))
    }
}

impl FromStr for Location {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self, StoreError> {
        let url = Url::parse(text.trim()).map_err(|_| StoreError::BadUrl)?;
        let dialect = match url.scheme() {
            "sqlite" => Dialect::Sqlite,
            // An `@` after the host is the end of a password that holds a bare `/`, `?` or `#`.
            "postgres" | "postgresql" if !url[url::Position::BeforePath..].contains('@') => {
                Dialect::Postgres
            }
            _ => return Err(StoreError::BadUrl),
        };
        if dialect == Dialect::Sqlite
            && (url.path().contains(":memory:") || url.as_str().contains("mode=memory"))
        {
            return Err(StoreError::Unsuitable(
                "a database in memory would lose every game; name a file",
            ));
        }
        if dialect == Dialect::Sqlite {
            url.as_str().parse::<SqliteConnectOptions>()?;
        }
        Ok(Self { url, dialect })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.url[url::Position::BeforeHost..url::Position::AfterPath];
        match self.dialect {
            Dialect::Sqlite => write!(
                f,
                "sqlite:{}",
                place.replace("%2F", "/").replace("%20", " ")
            ),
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
