//! A fresh database for each test: PostgreSQL if `FANORONA_TEST_POSTGRES` names a server, else SQLite.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use super::{Location, Store};

pub struct TestStore {
    pub store: Store,
    _folder: TempDir,
}

impl TestStore {
    pub async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let location = match std::env::var("FANORONA_TEST_POSTGRES") {
            Ok(server) => new_postgres_database(&server).await,
            Err(_) => Location::sqlite_file(&folder.path().join("test.db")).unwrap(),
        };
        Self { store: Store::open(&location).await.unwrap(), _folder: folder }
    }
}

async fn new_postgres_database(server: &str) -> Location {
    let name = format!("fanorona_test_{:016x}", fastrand::u64(..));
    let mut connection = PgConnection::connect(server).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut connection).await.unwrap();
    let mut location: Location = server.parse().unwrap();
    location.url.set_path(&name);
    location
}
