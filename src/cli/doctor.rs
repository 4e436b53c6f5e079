use anyhow::{Result, ensure};

use super::settings::{Settings, cannot_open, check_exists};
use crate::{
    engine::Tables,
    store::{self, Schema, Store},
};

/// What a check that does not fail has to say.
enum Finding {
    Fine(String),
    /// The bot will run, but the operator should know.
    Warning(String),
}

/// Runs every check, whatever the others find.
pub async fn examine(settings: &Settings) -> Result<()> {
    let findings = [
        (
            "data folder",
            settings
                .prepare_data()
                .map(|()| Finding::Fine(settings.data.display().to_string())),
        ),
        (
            "settings",
            settings
                .shards()
                .and(settings.listen())
                .map(|_| Finding::Fine("readable".to_owned())),
        ),
        ("database", database(settings).await),
        ("tables", Ok(tables(settings))),
        ("Discord", discord(settings).await),
    ];
    for (name, finding) in &findings {
        match finding {
            Ok(Finding::Fine(detail)) => println!("ok      {name}: {detail}"),
            Ok(Finding::Warning(detail)) => println!("warning {name}: {detail}"),
            Err(error) => println!("FAILED  {name}: {error:#}"),
        }
    }
    let failed = findings
        .iter()
        .filter(|(_, finding)| finding.is_err())
        .count();
    ensure!(failed == 0, "{failed} of {} checks failed", findings.len());
    Ok(())
}

async fn database(settings: &Settings) -> Result<Finding> {
    let location = settings.database()?;
    if location.is_yet_to_be_made() {
        return Ok(Finding::Fine(format!(
            "{location} does not exist yet; the bot will create it when it starts"
        )));
    }
    check_exists(&location)?;
    match store::examine(&location)
        .await
        .and_then(Schema::usable)
        .map_err(|error| cannot_open(&location, &error))?
    {
        Schema::Absent => Ok(Finding::Fine(format!(
            "{location} is empty; the bot will fill it when it starts"
        ))),
        Schema::Older(format) => {
            let care = if location.is_postgres() {
                "run pg_dump first"
            } else {
                "it keeps a copy of the file"
            };
            Ok(Finding::Warning(format!(
                "{location} has format {format}; the bot will upgrade it when it starts; {care}"
            )))
        }
        Schema::Current | Schema::Newer(_) => {
            let store = Store::open_as_it_is(&location)?;
            let (live, unsent) = {
                let mut tx = store.write().await?;
                (tx.count_live_matches().await?, tx.count_messages().await?)
            };
            store.close().await;
            Ok(Finding::Fine(format!(
                "{location}; live matches: {live}; messages to send: {unsent}"
            )))
        }
    }
}

/// Missing or damaged tables are no failure, as the bot plays without them and builds them again.
fn tables(settings: &Settings) -> Finding {
    let found = Tables::inspect(&settings.tables_folder());
    let mut parts = vec![if found.complete_up_to < 2 {
        "none yet".to_owned()
    } else {
        format!("complete up to {} stones", found.complete_up_to)
    }];
    if found.has_all_of_dimy {
        parts.push("all of Dimy's".to_owned());
    }
    let damaged = found.damaged.iter().map(|path| path.display());
    parts.extend(damaged.map(|path| {
        format!("{path} is damaged, and ignored until `fanorona tablebase build`, with its variant and size, mends it")
    }));
    if found.complete_up_to < settings.tablebase_stones {
        parts.push(format!(
            "the bot will build up to {} stones when it starts",
            settings.tablebase_stones
        ));
    }
    if found.damaged.is_empty() {
        Finding::Fine(parts.join("; "))
    } else {
        Finding::Warning(parts.join("; "))
    }
}

async fn discord(settings: &Settings) -> Result<Finding> {
    let api = settings.api()?;
    let (application, (shards, identifies)) = (api.application().await?, api.allowance().await?);
    let faults: Vec<_> = application.faults().collect();
    ensure!(faults.is_empty(), "{}", faults.join(". And "));
    let install = application
        .install_link()
        .unwrap_or_else(|| "none; tick User Install on the Installation page".into());
    let detail = format!(
        "the token is good; shards advised: {shards}; IDENTIFYs left today: {identifies}\n\
         Invite link: {}\nLink for a person's own account: {install}",
        application.invite_link()
    );
    Ok(match application.installs_bot {
        Some(false) => Finding::Warning(format!(
            "Add App brings only the commands, so the bot cannot post there; \
             add the bot scope under Guild Install on the developer portal's Installation page. Otherwise {detail}"
        )),
        _ => Finding::Fine(detail),
    })
}
