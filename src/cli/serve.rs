//! The `serve` command, which puts the bot together behind Discord and the page.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;
use tokio::{net::TcpListener, sync::watch};
use tokio_util::sync::CancellationToken;

use super::{
    assembly::{assemble, bind_page, stop_on_signal},
    database::{cannot_open, open_store},
    health::{self, Health},
    logging,
    settings::Settings,
};
use crate::{
    chat::{Chat, Connected},
    discord::Gateway,
    host::Surface,
    store::{self, Location, Schema, Store},
    web::{self, Site},
};

pub async fn serve(settings: &Settings) -> Result<()> {
    let api = Arc::new(settings.api()?);
    let shards = settings.shards()?;
    let listen = settings.listen()?;
    let (page_listen, page_address) = settings.page()?;
    logging::start(settings.log, settings.log_format)?;
    let stop = stop_on_signal()?;

    settings.prepare_data()?;
    let location = settings.database()?;
    // The token is checked first, so that a start that fails on it leaves no empty database behind.
    let application = api.application().await?;
    let store = open_and_tell_if_new(&location).await?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %location, "starting");

    let page_url = page_address.as_ref().map(|address| address.url().clone());
    let chat = assemble(settings, store.clone(), page_url)?;
    let (connected, connected_shards) = watch::channel(HashSet::new());
    if let Some(address) = listen {
        let health = Health {
            chat: chat.clone(),
            store: store.clone(),
            connected: connected_shards.clone(),
            shards,
        };
        health::listen(address, health).await?;
    }

    let mut page = None;
    if let (Some(listen), Some(address)) = (page_listen, page_address) {
        let listener = bind_page(listen).await?;
        tracing::info!(address = %listener.local_addr()?, url = %address.url(), "serving the page");
        let site = Site::new(
            chat.clone(),
            address,
            Surface::Page,
            api.clone(),
            stop.clone(),
        );
        page = Some(tokio::spawn(serve_page(
            listener,
            site,
            chat.clone(),
            connected_shards,
            stop.clone(),
        )));
    }

    let gateway = Gateway {
        api,
        application,
        chat: chat.clone(),
        shards,
        connected,
    };
    let served = gateway.run(stop.clone()).await;
    stop.cancel();
    if let Some(page) = page {
        page.await?;
        chat.finish().await;
    }
    store.close().await;
    served?;
    tracing::info!("stopped");
    Ok(())
}

/// The page waits for a shard, as no clock is right until the time that the bot was away is out of it.
async fn serve_page(
    listener: TcpListener,
    site: Site,
    chat: Arc<Chat>,
    mut connected: Connected,
    stop: CancellationToken,
) {
    let first_shard = async {
        let shards = connected.wait_for(|shards| !shards.is_empty()).await.ok()?;
        shards.iter().next().copied()
    };
    let Some(Some(shard)) = stop.run_until_cancelled(first_shard).await else {
        return;
    };
    if let Err(fault) = chat.catch_up_with(shard).await {
        tracing::error!(%fault, "the clocks could not be caught up before the page opened");
    }
    web::serve(listener, site).await;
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
