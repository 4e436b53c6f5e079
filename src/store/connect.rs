use std::time::Duration;

use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection, Executor, SqlStr,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

use super::{
    Location, Result, Session, StoreError,
    batch::Batcher,
    location::Dialect,
    session::{Link, answer, within},
};
use crate::model::MatchId;

/// Number, name, and the SQL for SQLite and for PostgreSQL. A released one is never edited.
const MIGRATIONS: &[(i64, &str, &str, &str)] = &[(
    1,
    "schema",
    include_str!("../../migrations/sqlite/0001_schema.sql"),
    include_str!("../../migrations/postgres/0001_schema.sql"),
)];

/// How long a request waits for a connection before it is told that the database is away.
const PATIENCE: Duration = Duration::from_secs(5);
const PING_PATIENCE: Duration = Duration::from_secs(1);
/// A connection that answered this recently is not checked again before use.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
     PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
const POSTGRES_SETUP: &str = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '20s'";

/// A handle to the database, cheap to clone.
#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// On SQLite this is one connection, so that writers queue in order and never poll for the lock.
    writers: AnyPool,
    /// PostgreSQL groups commits by itself.
    batcher: Option<Batcher>,
    pub(super) dialect: Dialect,
}

impl Store {
    /// Connects, creates a missing SQLite file, and brings the schema up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::migrated(&location.creating(), location.dialect).await
    }

    /// The same, but a missing SQLite file is an error.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        Self::migrated(&location.url, location.dialect).await
    }

    /// Leaves the schema as it is, older or newer, so only a backup can be taken.
    pub fn for_backup(location: &Location) -> Result<Self> {
        Ok(Self::lazy(&options(&location.url)?, location.dialect))
    }

    async fn migrated(url: &url::Url, dialect: Dialect) -> Result<Self> {
        let options = options(url)?;
        migrate(&options, dialect).await?;
        Ok(Self::lazy(&options, dialect))
    }

    fn lazy(options: &AnyConnectOptions, dialect: Dialect) -> Self {
        let pool = |connections, setup: &'static str| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
                .before_acquire(move |connection, age| {
                    Box::pin(check(connection, dialect == Dialect::Postgres && age.idle_for > TRUSTED_IDLE))
                })
                .after_release(move |connection, _| Box::pin(check(connection, dialect == Dialect::Postgres)))
                .after_connect(move |connection, _| Box::pin(async move { connection.execute(setup).await.map(drop) }))
                .connect_lazy_with(options.clone())
        };
        let (readers, writers) = match dialect {
            Dialect::Sqlite => (pool(3, SQLITE_SETUP), pool(1, SQLITE_SETUP)),
            Dialect::Postgres => (pool(4, POSTGRES_SETUP), pool(8, POSTGRES_SETUP)),
        };
        let batcher = (dialect == Dialect::Sqlite).then(|| Batcher::start(writers.clone()));
        Self { readers, writers, batcher, dialect }
    }

    /// A connection for reading, outside any transaction.
    pub async fn read(&self) -> Result<Session> {
        Ok(Session::new(Link::Reading(self.readers.acquire().await?), self.dialect))
    }

    /// A transaction. Dropping it without a commit rolls it back.
    pub async fn write(&self) -> Result<Session> {
        let transaction = match self.dialect {
            Dialect::Sqlite => self.writers.begin_with("BEGIN IMMEDIATE").await?,
            Dialect::Postgres => answer(self.dialect, self.writers.begin()).await?,
        };
        Ok(Session::new(Link::Writing(transaction), self.dialect))
    }

    /// The same, for work on this match and its ratings alone, which may share its commit with other matches.
    pub async fn write_match(&self, id: MatchId) -> Result<Session> {
        let Some(batcher) = &self.batcher else { return self.write().await };
        // A little longer, so that the first in the queue learns the cause.
        let part = batcher.join(id, PATIENCE + Duration::from_millis(500)).await?;
        Ok(Session::new(Link::Batched(part), self.dialect))
    }

    /// For a single statement on this match, which on PostgreSQL needs no trips to begin and to commit.
    pub async fn write_once(&self, id: MatchId) -> Result<Session> {
        match self.dialect {
            Dialect::Sqlite => self.write_match(id).await,
            Dialect::Postgres => Ok(Session::new(Link::Autocommit(self.writers.acquire().await?), self.dialect)),
        }
    }

    pub async fn ping(&self) -> Result<()> {
        self.read().await?.all(sql!("SELECT 1 FROM heartbeats LIMIT 1")).await.map(drop)
    }

    /// Lets SQLite fold its log into the database file. It does not wait long for a connection in use.
    pub async fn close(&self) {
        let closed = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        tokio::time::timeout(Duration::from_secs(1), closed).await.ok();
    }
}

fn options(url: &url::Url) -> Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    Ok(AnyConnectOptions::from_url(url)?.disable_statement_logging())
}

/// An error makes the pool close the connection. The pool's own checks would wait for ever on a silent one.
async fn check(connection: &mut AnyConnection, may_be_lost: bool) -> sqlx::Result<bool> {
    if may_be_lost {
        within(PING_PATIENCE, connection.ping()).await?;
    }
    Ok(true)
}

/// Uses a connection of its own: a pool would retry until it timed out, and so hide the cause.
async fn migrate(options: &AnyConnectOptions, dialect: Dialect) -> Result<()> {
    let mut connection = within(2 * PATIENCE, options.connect()).await?;
    if dialect == Dialect::Sqlite {
        connection.execute(SQLITE_SETUP).await?;
        connection.execute("PRAGMA journal_mode = WAL").await?;
    }
    let migrations = MIGRATIONS.iter().map(|&(version, name, sqlite, postgres)| {
        let text = SqlStr::from_static(if dialect == Dialect::Sqlite { sqlite } else { postgres });
        Migration::new(version, name.into(), MigrationType::Simple, text, false)
    });
    let migrated = Migrator::with_migrations(migrations.collect()).run_direct(None, &mut connection, false).await;
    connection.close().await?;
    migrated.map_err(|error| match error {
        MigrateError::VersionMissing(version) => StoreError::NewerSchema(version),
        other => StoreError::Migration(other),
    })
}
