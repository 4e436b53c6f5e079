use std::{path::Path, sync::Arc, time::Duration};

use sqlx::{AnyConnection, AnyPool, Connection, Executor, any::AnyPoolOptions};

use super::{
    Location, Result, Session,
    batch::Batcher,
    location::{Access, Dialect},
    schema,
    session::{Link, answer, within},
};
use crate::{
    model::MatchId,
    store::admin::{Prepared, upgrade},
};

/// How long a request waits for a connection before it is told that the database is away.
const PATIENCE: Duration = Duration::from_secs(5);
const PING_PATIENCE: Duration = Duration::from_secs(1);
/// A connection that answered this recently is not checked again before use.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
     PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
/// Planning a whole match's join takes longer than running it, and no plan of ours depends on the values.
const POSTGRES_SETUP: &str = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '20s'; \
     SET plan_cache_mode = force_generic_plan";

/// A handle to the database, cheap to clone.
#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// On SQLite this is one connection, so that writers queue in order and never poll for the lock.
    writers: AnyPool,
    /// PostgreSQL groups commits by itself.
    batcher: Option<Batcher>,
    pub(in crate::store) dialect: Dialect,
    /// Keeps a restore or an upgrade away for as long as any clone lives.
    prepared: Arc<Prepared>,
}

impl Store {
    /// Connects, creates a missing SQLite file, and brings the schema up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        Self::migrated(location, Access::Create).await
    }

    /// The same, but a missing SQLite file is an error.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        Self::migrated(location, Access::Write).await
    }

    /// Changes nothing by opening. The caller has seen that the schema is current.
    pub fn open_as_it_is(location: &Location) -> Result<Self> {
        Self::lazy(location, Prepared::default())
    }

    /// Where the SQLite file was copied, if opening it upgraded it.
    pub fn copy_before_upgrade(&self) -> Option<&Path> {
        self.prepared.earlier_copy.as_deref()
    }

    async fn migrated(location: &Location, access: Access) -> Result<Self> {
        Self::lazy(
            location,
            upgrade::prepare(location, access, schema::migrations(location.dialect)).await?,
        )
    }

    fn lazy(location: &Location, prepared: Prepared) -> Result<Self> {
        let (options, dialect) = (location.options(Access::Write)?, location.dialect);
        let pool = |connections, setup: &'static str| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
                .before_acquire(move |connection, age| {
                    Box::pin(check(
                        connection,
                        dialect == Dialect::Postgres && age.idle_for > TRUSTED_IDLE,
                    ))
                })
                .after_release(move |connection, _| {
                    Box::pin(check(connection, dialect == Dialect::Postgres))
                })
                .after_connect(move |connection, _| {
                    Box::pin(async move { connection.execute(setup).await.map(drop) })
                })
                .connect_lazy_with(options.clone())
        };
        let (readers, writers) = match dialect {
            Dialect::Sqlite => (pool(3, SQLITE_SETUP), pool(1, SQLITE_SETUP)),
            Dialect::Postgres => (pool(4, POSTGRES_SETUP), pool(8, POSTGRES_SETUP)),
        };
        let batcher = (dialect == Dialect::Sqlite).then(|| Batcher::start(writers.clone()));
        Ok(Self {
            readers,
            writers,
            batcher,
            dialect,
            prepared: Arc::new(prepared),
        })
    }

    /// A connection for reading, outside any transaction.
    pub async fn read(&self) -> Result<Session> {
        Ok(Session::new(
            Link::Reading(self.readers.acquire().await?),
            self.dialect,
        ))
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
        let Some(batcher) = &self.batcher else {
            return self.write().await;
        };
        // A little longer, so that the first in the queue learns the cause.
        let part = batcher
            .join(id, PATIENCE + Duration::from_millis(500))
            .await?;
        Ok(Session::new(Link::Batched(part), self.dialect))
    }

    /// For a single statement on this match, which on PostgreSQL needs no trips to begin and to commit.
    pub async fn write_once(&self, id: MatchId) -> Result<Session> {
        match self.dialect {
            Dialect::Sqlite => self.write_match(id).await,
            Dialect::Postgres => Ok(Session::new(
                Link::Autocommit(self.writers.acquire().await?),
                self.dialect,
            )),
        }
    }

    pub async fn ping(&self) -> Result<()> {
        self.read()
            .await?
            .all(sql!("SELECT 1 FROM heartbeats LIMIT 1"))
            .await
            .map(drop)
    }

    /// Lets SQLite fold its log into the database file. It does not wait long for a connection in use.
    pub async fn close(&self) {
        let closed = async {
            self.readers.close().await;
            self.writers.close().await;
        };
        tokio::time::timeout(Duration::from_secs(1), closed)
            .await
            .ok();
    }
}

/// An error makes the pool close the connection. The pool's own checks would wait for ever on a silent one.
async fn check(connection: &mut AnyConnection, may_be_lost: bool) -> sqlx::Result<bool> {
    if may_be_lost {
        within(PING_PATIENCE, connection.ping()).await?;
    }
    Ok(true)
}
