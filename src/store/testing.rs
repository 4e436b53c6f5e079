//! A fresh database for each test: PostgreSQL if `FANORONA_TEST_POSTGRES` names a server, and
//! otherwise SQLite.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

pub use crate::store::db::Meter;
use crate::store::{Location, Store};

pub struct TestStore {
    pub store: Store,
    _folder: TempDir,
    _postgres: Option<TempPostgres>,
}

impl TestStore {
    pub async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let postgres = match std::env::var("FANORONA_TEST_POSTGRES") {
            Ok(server) if !server.is_empty() => Some(TempPostgres::create(server).await),
            _ => None,
        };
        let location = match &postgres {
            Some(postgres) => postgres.location(),
            None => Location::sqlite_file(&folder.path().join("test.db")).unwrap(),
        };
        Self {
            store: Store::open(&location).await.unwrap(),
            _folder: folder,
            _postgres: postgres,
        }
    }
}

/// A PostgreSQL database that is dropped with this value.
struct TempPostgres {
    server: String,
    name: String,
}

impl TempPostgres {
    async fn create(server: String) -> Self {
        let name = format!("fanorona_test_{:016x}", fastrand::u64(..));
        execute(&server, format!("CREATE DATABASE {name}"))
            .await
            .unwrap();
        Self { server, name }
    }

    fn location(&self) -> Location {
        let mut location: Location = self.server.parse().unwrap();
        location.url.set_path(&self.name);
        location
    }
}

impl Drop for TempPostgres {
    fn drop(&mut self) {
        let statement = format!("DROP DATABASE IF EXISTS {} WITH (FORCE)", self.name);
        // The test's own runtime cannot be blocked on from inside, so this runs on another thread.
        let drop_database = || {
            tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?
                .block_on(execute(&self.server, statement))
        };
        if let Ok(Err(error)) = std::thread::scope(|scope| scope.spawn(drop_database).join()) {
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
