//! What every command that runs the bot needs, whatever its front end.

use std::{net::SocketAddr, sync::Arc};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::settings::Settings;
use crate::{
    chat::Chat,
    engine::{Searchers, Tables},
    host::{Host, system_time},
    render,
    store::Store,
};

/// Each search thread has a hash table of its own, so this also bounds memory.
const MOST_SEARCH_THREADS: usize = 4;

pub async fn bind_page(address: SocketAddr) -> Result<TcpListener> {
    let listener = TcpListener::bind(address).await;
    listener.with_context(|| format!("cannot listen on {address} (FANORONA_WEB_LISTEN)"))
}

pub fn assemble(settings: &Settings, store: Store, page_url: Option<Url>) -> Result<Arc<Chat>> {
    let tables =
        Tables::load_or_build_in_background(&settings.tables_folder(), settings.tablebase_stones);
    tokio::task::spawn_blocking(render::warm_up);

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let search_threads = (cores - 1).clamp(1, MOST_SEARCH_THREADS);
    let searchers = Searchers::new(search_threads, tables);
    Chat::new(Host::new(store, searchers, system_time()), page_url)
}

/// Returns a token that Ctrl-C or SIGTERM cancels.
pub fn stop_on_signal() -> Result<CancellationToken> {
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
