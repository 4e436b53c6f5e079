//! A PostgreSQL database for one test.

use backon::{ExponentialBuilder, Retryable};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use url::Url;

use super::ids::snowflake;

/// An empty PostgreSQL database, dropped with this value.
pub struct Postgres {
    admin_url: String,
    name: String,
    pub url: String,
}

impl Postgres {
    /// Creates one on the server whose admin URL is in `FANORONA_TEST_POSTGRES`, if that is set.
    pub async fn from_env() -> Option<Self> {
        let admin_url = std::env::var("FANORONA_TEST_POSTGRES")
            .ok()
            .filter(|url| !url.is_empty())?;
        let name = format!("fanorona_{}_{}", std::process::id(), snowflake());
        let mut url = Url::parse(&admin_url).unwrap();
        url.set_path(&name);

        // The value is made first, so that it is dropped even if the test ends while the server is
        // at work.
        let database = Self {
            admin_url,
            name,
            url: url.into(),
        };
        let statement = format!("CREATE DATABASE {}", database.name);
        let created = execute(&database.admin_url, statement).await;
        created.expect("FANORONA_TEST_POSTGRES creates databases");
        Some(database)
    }
}

async fn execute(url: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(statement))
        .execute(&mut connection)
        .await?;
    connection.close().await
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let url = self.admin_url.clone();
        let statement = format!("DROP DATABASE IF EXISTS {} WITH (FORCE)", self.name);
        // The test's own runtime cannot be blocked on from inside.
        let cleaner = std::thread::spawn(move || {
            // The server may be out of connections, or a dying bot may open one more.
            let dropped = (|| execute(&url, statement.clone()))
                .retry(ExponentialBuilder::new().with_max_times(5));
            tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?
                .block_on(dropped)
        });

        let dropped = cleaner.join();
        let is_gone = matches!(dropped, Ok(Ok(())));
        assert!(
            is_gone || std::thread::panicking(),
            "the database {} is left behind: {dropped:?}",
            self.name
        );
    }
}
