//! The `serve` and `play` commands, which put the bot together behind Discord or the console.

use std::{collections::HashSet, fs, sync::Arc};

use anyhow::{Context, Result};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{
    database::{cannot_open, open_store},
    health::{self, Health},
    logging::{self, LogLevel},
    settings::Settings,
};
use crate::{
    chat::Chat,
    console,
    discord::Gateway,
    engine::{Searchers, Tables},
    host::{Host, system_time},
    model::Language,
    render,
    store::{self, Location, Schema, Store},
};

/// Each search thread has a hash table of its own, so this also bounds memory.
const MOST_SEARCH_THREADS: usize = 4;

pub async fn serve(settings: &Settings) -> Result<()> {
    let api = Arc::new(settings.api()?);
    let shards = settings.shards()?;
    let listen = settings.listen()?;
    logging::start(settings.log, settings.log_format)?;
    let stop = stop_on_signal()?;

    settings.prepare_data()?;
    let location = settings.database()?;
    // The token is checked first, so that a start that fails on it leaves no empty database behind.
    let application = api.application().await?;
    let store = open_and_tell_if_new(&location).await?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %location, "starting");

    let chat = assemble(settings, store.clone())?;
    let (connected, connected_shards) = watch::channel(HashSet::new());
    if let Some(address) = listen {
        let health = Health {
            chat: chat.clone(),
            store: store.clone(),
            connected: connected_shards,
            shards,
        };
        health::listen(address, health).await?;
    }

    let gateway = Gateway {
        api,
        application,
        chat,
        shards,
        connected,
    };
    let served = gateway.run(stop).await;
    store.close().await;
    served?;
    tracing::info!("stopped");
    Ok(())
}

/// A wrong folder or URL, or a volume that is not mounted, would else look as if all games were
/// lost.
async fn open_and_tell_if_new(location: &Location) -> Result<Store> {
    let missing_file = location.missing_file();
    let is_new = if location.is_postgres() {
        let schema = store::examine(location).await;
        schema.map_err(|error| cannot_open(location, &error))? == Schema::Absent
    } else {
        missing_file.is_some()
    };

    let store = open_store(location).await?;
    if is_new {
        let database = match missing_file {
            Some(file) => file.display().to_string(),
            None => location.to_string(),
        };
        tracing::warn!(
            database,
            "created a new, empty database; \
             if the bot has run before, stop it and check FANORONA_DATA and DATABASE_URL"
        );
    }
    Ok(store)
}

pub async fn play(settings: &Settings) -> Result<()> {
    logging::start(LogLevel::Error, settings.log_format)?;
    settings.prepare_data()?;
    let folder = settings.data.join("console");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let store = open_store(&settings.console_database()?).await?;

    let chat = assemble(settings, store.clone())?;
    let language = system_language().unwrap_or_default();
    let played = console::run(chat, &folder, language).await;
    store.close().await;
    played
}

/// The language of the first locale variable that is set, if the bot speaks it.
fn system_language() -> Option<Language> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.is_empty())?;
    Language::from_locale(&locale)
}

fn assemble(settings: &Settings, store: Store) -> Result<Arc<Chat>> {
    let tables =
        Tables::load_or_build_in_background(&settings.tables_folder(), settings.tablebase_stones);
    tokio::task::spawn_blocking(render::warm_up);

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let search_threads = (cores - 1).clamp(1, MOST_SEARCH_THREADS);
    let searchers = Searchers::new(search_threads, tables);
    Chat::new(Host::new(store, searchers, system_time()))
}

/// Returns a token that Ctrl-C or SIGTERM cancels.
fn stop_on_signal() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    let asked = {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        let mut interrupt = signal(SignalKind::interrupt())?;
        async move {
            tokio::select! {
                _ = terminate.recv() => {}
                _ = interrupt.recv() => {}
            }
        }
    };
    #[cfg(not(unix))]
    let asked = async { drop(tokio::signal::ctrl_c().await) };

    let on_signal = stop.clone();
    tokio::spawn(async move {
        asked.await;
        tracing::info!("finishing the work in hand");
        on_signal.cancel();
    });
    Ok(stop)
}
