//! Serves `/healthz`, `/readyz` and `/metrics`, and asks a running bot whether it is ready.

use std::{
    io::{self, Read, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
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
const PROBE_TIMEOUT: Duration = Duration::from_secs(4);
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

/// The `health` command, which serves an image that has no HTTP client.
pub fn probe(listen: Option<SocketAddr>) -> Result<()> {
    let mut address = listen.context("FANORONA_LISTEN is not set, so the bot cannot be asked")?;
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }

    let answer = ask_if_ready(address).with_context(|| format!("no bot answers at {address}"))?;
    let (head, body) = answer.split_once("\r\n\r\n").unwrap_or_default();
    let status = head.split(' ').nth(1);
    ensure!(status == Some("200"), "not ready: {}", body.trim());
    println!("ready");
    Ok(())
}

/// With HTTP/1.0 the answer comes in one piece, and ends with the connection.
fn ask_if_ready(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, PROBE_TIMEOUT)?;
    stream.set_read_timeout(Some(PROBE_TIMEOUT))?;
    stream.write_all(b"GET /readyz HTTP/1.0\r\n\r\n")?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;
    Ok(answer)
}
