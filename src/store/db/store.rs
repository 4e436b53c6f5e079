//! The handle to the database, which gives out sessions. `admin` opens it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use sqlx::{Any, AnyPool, pool::PoolConnection};

use super::{
    Dialect, Location, OpenMode, Result, Session, UseLock, batch::Batcher, pool,
    session::SessionKind, timeouts::await_answer,
};
use crate::model::MatchId;

/// A little longer than the wait for a connection, so that the first in the queue learns the cause.
const BATCH_TIMEOUT: Duration = pool::ACQUIRE_TIMEOUT.saturating_add(Duration::from_millis(500));
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// A handle to the database, cheap to clone.
#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    writers: AnyPool,
    /// Only SQLite has one, as PostgreSQL groups commits by itself.
    batcher: Option<Batcher>,
    pub(in crate::store) dialect: Dialect,
    /// Only SQLite has one.
    pub(in crate::store) file: Option<Arc<Path>>,
    prepared: Arc<Prepared>,
}

/// What is kept from making a SQLite file ready for use. On PostgreSQL it is empty.
#[derive(Default)]
pub struct Prepared {
    /// Keeps a restore or an upgrade away for as long as any clone of the store lives.
    _use_lock: Option<UseLock>,
    /// Where the file was copied before this process upgraded it.
    pub earlier_copy: Option<PathBuf>,
}

impl Prepared {
    pub const fn new(use_lock: UseLock, earlier_copy: Option<PathBuf>) -> Self {
        Self {
            _use_lock: Some(use_lock),
            earlier_copy,
        }
    }
}

impl Store {
    /// Makes no connection until the first is needed.
    pub(in crate::store) fn connect_lazily(
        location: &Location,
        prepared: Prepared,
    ) -> Result<Self> {
        let options = location.connect_options(OpenMode::Write)?;
        let dialect = location.dialect;
        let readers = pool::for_readers(options.clone(), dialect);
        let writers = pool::for_writers(options, dialect);
        let batcher = match dialect {
            Dialect::Sqlite => Some(Batcher::start(writers.clone())),
            Dialect::Postgres => None,
        };
        Ok(Self {
            readers,
            writers,
            batcher,
            dialect,
            file: location.sqlite_path().map(Arc::from),
            prepared: Arc::new(prepared),
        })
    }

    /// Where the SQLite file was copied, if opening it upgraded it.
    pub fn copy_before_upgrade(&self) -> Option<&Path> {
        self.prepared.earlier_copy.as_deref()
    }

    /// A connection for reading, outside any transaction.
    pub async fn read(&self) -> Result<Session> {
        let connection = self.readers.acquire().await?;
        Ok(self.session(SessionKind::Reading(connection)))
    }

    /// A transaction. Dropping it without a commit rolls it back.
    pub async fn write(&self) -> Result<Session> {
        let transaction = match self.dialect {
            Dialect::Sqlite => self.writers.begin_with("BEGIN IMMEDIATE").await?,
            Dialect::Postgres => await_answer(self.dialect, self.writers.begin()).await?,
        };
        Ok(self.session(SessionKind::Writing(transaction)))
    }

    /// A transaction for work on this match and its ratings alone. It may share its commit with
    /// other matches.
    pub async fn write_match(&self, id: MatchId) -> Result<Session> {
        let Some(batcher) = &self.batcher else {
            return self.write().await;
        };
        let slot = batcher.join(id, BATCH_TIMEOUT).await?;
        Ok(self.session(SessionKind::Batched(slot)))
    }

    /// A session for a single statement on this match. On PostgreSQL that saves the round trips to
    /// begin and to commit.
    pub async fn write_once(&self, id: MatchId) -> Result<Session> {
        match self.dialect {
            Dialect::Sqlite => self.write_match(id).await,
            Dialect::Postgres => {
                let connection = self.writers.acquire().await?;
                Ok(self.session(SessionKind::Autocommit(connection)))
            }
        }
    }

    /// A writing connection that is closed after use, so that its settings may be changed.
    pub(in crate::store) async fn disposable_writer(&self) -> Result<PoolConnection<Any>> {
        let mut connection = self.writers.acquire().await?;
        connection.close_on_drop();
        Ok(connection)
    }

    pub async fn ping(&self) -> Result<()> {
        let mut db = self.read().await?;
        db.rows(sql!("SELECT 1 FROM heartbeats LIMIT 1")).await?;
        Ok(())
    }

    /// Lets SQLite fold its log into the database file. It does not wait long for a connection that
    /// is in use.
    pub async fn close(&self) {
        let closing = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        tokio::time::timeout(CLOSE_TIMEOUT, closing).await.ok();
    }

    const fn session(&self, kind: SessionKind) -> Session {
        Session::new(kind, self.dialect)
    }
}
