use anyhow::{Result, ensure};

use super::settings::{Settings, open_existing_store};
use crate::{discord::invite_link, engine::Tables};

/// Runs every check, whatever the others find.
pub async fn examine(settings: &Settings) -> Result<()> {
    let findings = [
        ("data folder", settings.prepare_data().map(|()| settings.data.display().to_string())),
        ("settings", settings.shards().and(settings.listen()).map(|_| "readable".to_owned())),
        ("database", database(settings).await),
        ("tables", Ok(tables(settings))),
        ("Discord", discord(settings).await),
    ];
    for (name, finding) in &findings {
        match finding {
            Ok(detail) => println!("ok      {name}: {detail}"),
            Err(error) => println!("FAILED  {name}: {error:#}"),
        }
    }
    let failed = findings.iter().filter(|(_, finding)| finding.is_err()).count();
    ensure!(failed == 0, "{failed} of {} checks failed", findings.len());
    Ok(())
}

async fn database(settings: &Settings) -> Result<String> {
    let location = settings.database()?;
    if location.is_yet_to_be_made() {
        return Ok(format!("{location} does not exist yet; the bot will create it when it starts"));
    }
    let store = open_existing_store(&location).await?;
    let (live, owed) = {
        let mut tx = store.write().await?;
        (tx.count_live_matches().await?, tx.count_owed().await?)
    };
    store.close().await;
    Ok(format!("{location}; live matches: {live}; messages owed: {owed}"))
}

/// Missing or damaged tables are no failure, as the bot plays without them and builds them again.
fn tables(settings: &Settings) -> String {
    let found = Tables::inspect(&settings.tables_folder());
    let mut parts = vec![if found.complete_up_to < 2 {
        "none yet".to_owned()
    } else {
        format!("complete up to {} stones", found.complete_up_to)
    }];
    let damaged = found.damaged.iter().map(|path| path.display());
    parts.extend(
        damaged.map(|path| format!("{path} is damaged, and ignored until `fanorona tablebase build` mends it")),
    );
    if found.complete_up_to < settings.tablebase_stones {
        parts.push(format!("the bot will build up to {} stones when it starts", settings.tablebase_stones));
    }
    parts.join("; ")
}

async fn discord(settings: &Settings) -> Result<String> {
    let api = settings.api()?;
    let (link, (shards, identifies)) = (invite_link(api.application().await?), api.allowance().await?);
    Ok(format!("the token is good; shards advised: {shards}; IDENTIFYs left today: {identifies}\nInvite link: {link}"))
}
