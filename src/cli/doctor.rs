//! The `doctor` command, which checks that the bot could run.

use anyhow::{Context, Result, anyhow, ensure};

use super::{
    database::{cannot_open, check_exists},
    settings::Settings,
};
use crate::{
    discord::ServerInstall,
    engine::Tables,
    store::{self, Location, Schema, Store},
};

/// The smallest table has one stone for each side.
const FEWEST_STONES: u8 = 2;

/// What a check that does not fail has to say.
enum Diagnosis {
    Fine(String),
    /// The bot will run, but the operator should know.
    Warning(String),
}

/// Runs every check, whatever the others find. With `fix`, it mends the install settings first.
pub async fn examine(settings: &Settings, fix: bool) -> Result<()> {
    let results = [
        ("data folder", data_folder(settings)),
        ("settings", other_settings(settings)),
        ("database", database(settings).await),
        ("tables", Ok(tables(settings))),
        ("Discord", discord(settings, fix).await),
    ];
    for (name, result) in &results {
        match result {
            Ok(Diagnosis::Fine(detail)) => println!("ok      {name}: {detail}"),
            Ok(Diagnosis::Warning(detail)) => println!("warning {name}: {detail}"),
            Err(error) => println!("FAILED  {name}: {error:#}"),
        }
    }

    let failed = results.iter().filter(|(_, result)| result.is_err()).count();
    ensure!(failed == 0, "{failed} of {} checks failed", results.len());
    Ok(())
}

fn data_folder(settings: &Settings) -> Result<Diagnosis> {
    settings.prepare_data()?;
    Ok(Diagnosis::Fine(settings.data.display().to_string()))
}

/// Reads the settings that no other check needs.
fn other_settings(settings: &Settings) -> Result<Diagnosis> {
    settings.shards()?;
    settings.listen()?;
    Ok(Diagnosis::Fine("readable".to_owned()))
}

async fn database(settings: &Settings) -> Result<Diagnosis> {
    let location = settings.database()?;
    if location.can_be_created() {
        check_writable(&location).await?;
        return Ok(Diagnosis::Fine(format!(
            "{location} does not exist yet; the bot will create it when it starts"
        )));
    }
    check_exists(&location)?;

    let schema = store::examine(&location)
        .await
        .and_then(Schema::usable)
        .map_err(|error| cannot_open(&location, &error))?;
    check_writable(&location).await?;
    match schema {
        Schema::Absent => Ok(Diagnosis::Fine(format!(
            "{location} is empty; the bot will fill it when it starts"
        ))),
        Schema::Older(format) => {
            let advice = if location.is_postgres() {
                "run pg_dump first"
            } else {
                "it keeps a copy of the file"
            };
            Ok(Diagnosis::Warning(format!(
                "{location} has format {format}; the bot will upgrade it when it starts; {advice}"
            )))
        }
        Schema::Current | Schema::Newer(_) => database_contents(&location).await,
    }
}

async fn check_writable(location: &Location) -> Result<()> {
    let remedy = if location.is_postgres() {
        "connect to the primary server, as the database's owner"
    } else {
        "the bot's user must be able to write the file, those beside it and their folder"
    };
    let checked = location.check_writable().await;
    checked.map_err(|error| anyhow!("cannot write to {location}: {error}; {remedy}"))
}

async fn database_contents(location: &Location) -> Result<Diagnosis> {
    let store = Store::open_without_upgrade(location)?;
    let mut db = store.read().await?;
    let live = db.count_live_matches().await?;
    let unsent = db.count_messages().await?;
    // Closing the store waits for its connections.
    drop(db);
    store.close().await;

    Ok(Diagnosis::Fine(format!(
        "{location}; live matches: {live}; messages to send: {unsent}"
    )))
}

/// Missing or damaged tables are no failure, as the bot plays without them and builds them again.
fn tables(settings: &Settings) -> Diagnosis {
    let found = Tables::inspect(&settings.tables_folder());
    let mut parts = Vec::new();
    if found.complete_up_to < FEWEST_STONES {
        parts.push("none yet".to_owned());
    } else {
        parts.push(format!("complete up to {} stones", found.complete_up_to));
    }
    if found.has_all_of_dimy {
        parts.push("all of Dimy's".to_owned());
    }
    for path in &found.damaged {
        parts.push(format!(
            "{} is damaged, and ignored until `fanorona tablebase build`, \
             with its variant and size, mends it",
            path.display()
        ));
    }
    if found.complete_up_to < settings.tablebase_stones {
        parts.push(format!(
            "the bot will build up to {} stones when it starts",
            settings.tablebase_stones
        ));
    }

    let detail = parts.join("; ");
    if found.damaged.is_empty() {
        Diagnosis::Fine(detail)
    } else {
        Diagnosis::Warning(detail)
    }
}

async fn discord(settings: &Settings, fix: bool) -> Result<Diagnosis> {
    let api = settings.api()?;
    let mut application = api.application().await?;
    if fix && application.server_install != ServerInstall::Complete {
        let completed = api.complete_server_install(&application).await;
        completed.context("cannot set the install settings")?;
        println!("fixed   Discord: Add App now asks for the bot and its permissions");
        application = api.application().await?;
    }
    let (shards, identifies) = api.allowance().await?;
    let faults: Vec<_> = application.faults().collect();
    ensure!(faults.is_empty(), "{}", faults.join(". And "));

    let install = application
        .install_link()
        .unwrap_or_else(|| "none; tick User Install on the Installation page".into());
    let policy = match &application.privacy_policy {
        Some(url) => url.as_str(),
        None => "none; Discord's terms ask for one, on the General Information page",
    };
    let contact = application.owner.as_deref().unwrap_or("none");
    let detail = format!(
        "the token is good; shards advised: {shards}; IDENTIFYs left today: {identifies}\n\
         Invite link: {}\nLink for a person's own account: {install}\n\
         Privacy policy in /help: {policy}\nContact in /help: {contact}",
        application.invite_link()
    );
    let shortfall = match application.server_install {
        ServerInstall::CommandsOnly => "brings only the commands, so the bot cannot post there",
        ServerInstall::TooFewPermissions => {
            "does not ask for all the permissions that the bot uses"
        }
        ServerInstall::Unset | ServerInstall::Complete => return Ok(Diagnosis::Fine(detail)),
    };
    Ok(Diagnosis::Warning(format!(
        "Add App {shortfall}; run `fanorona doctor --fix`. Otherwise {detail}"
    )))
}
