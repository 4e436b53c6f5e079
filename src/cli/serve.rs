//! Puts the bot together behind one front end or the other.

use std::{collections::HashSet, fs, sync::Arc};

use anyhow::{Context, Result};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{
    health::{self, Health},
    logging::{self, LogLevel},
    settings::{Settings, open_store},
};
use crate::{
    chat::Chat,
    console,
    discord::Gateway,
    engine::{Searchers, Tables},
    host::{Host, system_time},
    model::Language,
    render,
    store::Store,
};

/// Each has a hash table of its own, so this also bounds memory.
const MOST_SEARCH_THREADS: usize = 4;

pub async fn serve(settings: &Settings) -> Result<()> {
    let (api, shards, listen) = (
        Arc::new(settings.api()?),
        settings.shards()?,
        settings.listen()?,
    );
    logging::start(settings.log, settings.log_format)?;
    let stop = stop_on_signal()?;
    settings.prepare_data()?;
    let location = settings.database()?;
    let store = open_store(&location).await?;
    let application = api.application().await?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %location, "starting");
    let (chat, (connected, connected_shards)) = (
        assemble(settings, store.clone())?,
        watch::channel(HashSet::new()),
    );
    if let Some(address) = listen {
        health::listen(
            address,
            Health {
                chat: chat.clone(),
                store: store.clone(),
                connected: connected_shards,
                shards,
            },
        )
        .await?;
    }
    let served = Gateway {
        api,
        application,
        chat,
        shards,
        connected,
    }
    .run(stop)
    .await;
    store.close().await;
    served?;
    tracing::info!("stopped");
    Ok(())
}

pub async fn play(settings: &Settings) -> Result<()> {
    logging::start(LogLevel::Error, settings.log_format)?;
    settings.prepare_data()?;
    let folder = settings.data.join("console");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let store = open_store(&settings.console_database()?).await?;
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let language = locale
        .as_deref()
        .and_then(Language::from_locale)
        .unwrap_or_default();
    let played = console::run(assemble(settings, store.clone())?, &folder, language).await;
    store.close().await;
    played
}

fn assemble(settings: &Settings, store: Store) -> Result<Arc<Chat>> {
    let tables =
        Tables::load_or_build_in_background(&settings.tables_folder(), settings.tablebase_stones);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    tokio::task::spawn_blocking(render::warm_up);
    Chat::new(Host::new(
        store,
        Searchers::new((cores - 1).clamp(1, MOST_SEARCH_THREADS), tables),
        system_time(),
    ))
}

/// Cancelled by Ctrl-C or SIGTERM.
fn stop_on_signal() -> Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    let asked = {
        use tokio::signal::unix::{SignalKind, signal};
        let (mut terminate, mut interrupt) = (
            signal(SignalKind::terminate())?,
            signal(SignalKind::interrupt())?,
        );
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
