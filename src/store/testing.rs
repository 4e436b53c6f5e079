//! A fresh database for each test: PostgreSQL if `FANORONA_TEST_POSTGRES` names a server, else SQLite.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use crate::store::{Location, Store};

pub struct TestStore {
    pub store: Store,
    _folder: TempDir,
    _postgres: Option<Postgres>,
}

impl TestStore {
    pub async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (location, postgres) = match std::env::var("FANORONA_TEST_POSTGRES") {
            Ok(server) if !server.is_empty() => {
                let postgres = Postgres {
                    server,
                    name: format!("fanorona_test_{:016x}", fastrand::u64(..)),
                };
                execute(
                    &postgres.server,
                    format!("CREATE DATABASE {}", postgres.name),
                )
                .await
                .unwrap();
                let mut location: Location = postgres.server.parse().unwrap();
                location.url.set_path(&postgres.name);
                (location, Some(postgres))
            }
            _ => (
                Location::sqlite_file(&folder.path().join("test.db")).unwrap(),
                None,
            ),
        };
        Self {
            store: Store::open(&location).await.unwrap(),
            _folder: folder,
            _postgres: postgres,
        }
    }
}

/// A database that is dropped with this value.
struct Postgres {
    server: String,
    name: String,
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let statement = format!("DROP DATABASE IF EXISTS {} WITH (FORCE)", self.name);
        // The test's own runtime cannot be blocked on from inside.
        let drop_it = || {
            tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?
                .block_on(execute(&self.server, statement))
        };
        if let Ok(Err(error)) = std::thread::scope(|scope| scope.spawn(drop_it).join()) {
            eprintln!("the database {} is left behind: {error}", self.name);
        }
    }
}

async fn execute(server: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(server).await?;
    sqlx::raw_sql(AssertSqlSafe(statement))
        .execute(&mut connection)
        .await?;
    connection.close().await
}
