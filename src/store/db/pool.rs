//! The pools of connections, and how each connection is set up and checked.

use std::time::Duration;

use sqlx::{
    AnyConnection, AnyPool, Connection, Executor,
    any::{AnyConnectOptions, AnyPoolOptions},
};

use super::{Dialect, location::POSTGRES_GUARANTEES, timeouts::with_timeout};

/// How long a request waits for a connection before it is told that the database is away.
pub const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
const PING_TIMEOUT: Duration = Duration::from_secs(1);
/// A connection that answered this recently is not checked again before use.
const TRUSTED_IDLE: Duration = Duration::from_secs(1);

const SQLITE_SETUP: &str = "
    PRAGMA busy_timeout = 5000;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16777216";

/// Plans are generic because planning a whole match's join takes longer than running it, and no
/// plan of ours depends on the values.
const POSTGRES_SETUP: &str = "
    SET lock_timeout = '5s';
    SET idle_in_transaction_session_timeout = '20s';
    SET plan_cache_mode = force_generic_plan";

pub fn for_readers(options: AnyConnectOptions, dialect: Dialect) -> AnyPool {
    let connections = match dialect {
        Dialect::Sqlite => 3,
        Dialect::Postgres => 4,
    };
    lazy_pool(options, dialect, connections)
}

pub fn for_writers(options: AnyConnectOptions, dialect: Dialect) -> AnyPool {
    let connections = match dialect {
        // With only one, writers queue in order and never poll for the file's lock.
        Dialect::Sqlite => 1,
        Dialect::Postgres => 8,
    };
    lazy_pool(options, dialect, connections)
}

fn lazy_pool(options: AnyConnectOptions, dialect: Dialect, connections: u32) -> AnyPool {
    let setup: &[&str] = match dialect {
        Dialect::Sqlite => &[SQLITE_SETUP],
        Dialect::Postgres => &[POSTGRES_GUARANTEES, POSTGRES_SETUP],
    };
    let is_remote = dialect == Dialect::Postgres;

    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(move |connection, age| {
            let may_be_lost = is_remote && age.idle_for > TRUSTED_IDLE;
            Box::pin(check(connection, may_be_lost))
        })
        .after_release(move |connection, _| Box::pin(check(connection, is_remote)))
        .after_connect(move |connection, _| {
            Box::pin(async move {
                for &statements in setup {
                    connection.execute(statements).await?;
                }
                Ok(())
            })
        })
        .connect_lazy_with(options)
}

/// An error here makes the pool close the connection. The pool's own checks would wait for ever on
/// a silent one.
async fn check(connection: &mut AnyConnection, may_be_lost: bool) -> sqlx::Result<bool> {
    if may_be_lost {
        with_timeout(PING_TIMEOUT, connection.ping()).await?;
    }
    Ok(true)
}
