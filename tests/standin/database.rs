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
        let admin_url = std::env::var("FANORONA_TEST_POSTGRES").ok().filter(|url| !url.is_empty())?;
        let name = format!("fanorona_{}_{}", std::process::id(), snowflake());
        execute(&admin_url, format!("CREATE DATABASE {name}")).await.expect("FANORONA_TEST_POSTGRES creates databases");
        let mut url = Url::parse(&admin_url).unwrap();
        url.set_path(&name);
        Some(Self { admin_url, name, url: url.into() })
    }
}

async fn execute(url: &str, statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
    connection.close().await
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let (url, statement) = (self.admin_url.clone(), format!("DROP DATABASE {} WITH (FORCE)", self.name));
        // The test's own runtime cannot be blocked on from inside.
        let cleaner = std::thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(execute(&url, statement))
        });
        if let Ok(Err(error)) = cleaner.join() {
            eprintln!("the database {} is left behind: {error}", self.name);
        }
    }
}
