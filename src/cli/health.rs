//! Serves `/healthz`, `/readyz` and `/metrics`.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use tokio::{net::TcpListener, time::timeout};

use crate::{
    chat::{Chat, Connected},
    model::ShardRange,
    store::Store,
};

const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone)]
pub struct Health {
    pub chat: Arc<Chat>,
    pub store: Store,
    pub connected: Connected,
    pub shards: Option<ShardRange>,
}

impl Health {
    fn has_all_shards(&self) -> bool {
        let connected = self.connected.borrow();
        let expected = match self.shards {
            Some(range) => Some(range.size()),
            // This process runs every shard, and each knows how many there are.
            None => connected.iter().next().map(|shard| shard.count),
        };
        expected == Some(connected.len() as u32)
    }
}

/// Binds the address before it returns, and then serves in the background.
pub async fn listen(address: SocketAddr, health: Health) -> Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address} (FANORONA_LISTEN)"))?;
    tracing::info!(address = %listener.local_addr()?, "serving health checks and metrics");

    let routes = Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes.with_state(health)).into_future());
    Ok(())
}

async fn ready(State(health): State<Health>) -> (StatusCode, &'static str) {
    if !health.has_all_shards() {
        return (
            StatusCode::SERVICE_UNAVAILABLE,
            "a shard is not connected\n",
        );
    }
    match timeout(DATABASE_TIMEOUT, health.store.ping()).await {
        Ok(Ok(())) => (StatusCode::OK, "ready\n"),
        _ => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database does not answer\n",
        ),
    }
}

async fn metrics(State(health): State<Health>) -> Result<impl IntoResponse, StatusCode> {
    let connected = health.connected.borrow().len();
    let text = health
        .chat
        .metrics(connected)
        .await
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], text))
}
