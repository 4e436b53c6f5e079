//! The migrations, which are embedded in the binary. A released migration is never edited.
//!
//! sqlx's `migrate!` would do the same, but its macros compile both database drivers a second time.

use std::sync::LazyLock;

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::Dialect;

struct MigrationFiles {
    name: &'static str,
    sqlite: &'static str,
    postgres: &'static str,
}

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(MigrationFiles {
            name: $name,
            sqlite: include_str!(concat!("../../../migrations/sqlite/", $name, ".sql")),
            postgres: include_str!(concat!("../../../migrations/postgres/", $name, ".sql")),
        }),*]
    };
}

/// The first has version 1, and each of the others the next.
const FILES: &[MigrationFiles] = embed![
    "0001_schema",
    "0002_places",
    "0003_puzzle_ratings",
    "0004_lessons",
    "0005_seeks",
    "0006_series",
    "0007_explore",
    "0008_fair_play",
    "0009_tournaments",
    "0010_clocks",
    "0011_outbox",
    "0012_event_threads",
    "0013_ratings",
    "0014_lobby",
    "0015_inbox",
    "0016_page",
    "0017_standings",
    "0018_events",
    "0019_daily",
    "0020_ladder",
];

pub fn migrations(dialect: Dialect) -> &'static Migrator {
    static SQLITE: LazyLock<Migrator> = LazyLock::new(|| migrator(Dialect::Sqlite));
    static POSTGRES: LazyLock<Migrator> = LazyLock::new(|| migrator(Dialect::Postgres));
    match dialect {
        Dialect::Sqlite => &SQLITE,
        Dialect::Postgres => &POSTGRES,
    }
}

fn migrator(dialect: Dialect) -> Migrator {
    let mut migrations = Vec::new();
    for (version, files) in (1..).zip(FILES) {
        let words: Vec<_> = files.name.split('_').skip(1).collect();
        let sql = match dialect {
            Dialect::Sqlite => files.sqlite,
            Dialect::Postgres => files.postgres,
        };
        let is_outside_transaction = false;
        migrations.push(Migration::new(
            version,
            words.join(" ").into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            is_outside_transaction,
        ));
    }
    Migrator::with_migrations(migrations)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn every_file_is_embedded_just_as_sqlx_reads_it() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        for (dialect, folder) in [(Dialect::Sqlite, "sqlite"), (Dialect::Postgres, "postgres")] {
            let on_disk = Migrator::new(root.join(folder)).await.unwrap();
            assert_eq!(summary(migrations(dialect)), summary(&on_disk));
        }
    }

    fn summary(migrator: &Migrator) -> Vec<(i64, &str, &[u8], bool)> {
        migrator
            .iter()
            .map(|step| {
                (
                    step.version,
                    &*step.description,
                    &*step.checksum,
                    step.no_tx,
                )
            })
            .collect()
    }
}
