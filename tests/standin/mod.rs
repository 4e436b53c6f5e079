//! A strict stand-in for Discord's gateway and REST API on loopback, to drive the real binary.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let _bot = Setup::new(&discord).await.launch().await;
//! let ann = User::new("Ann");
//! let bo = User::new("Bo");
//! let place = discord.channel(SERVER);
//! let offer = discord.slash(&ann, place, "challenge").with("opponent", &bo).await;
//! let since = discord.mark();
//! discord.press(&bo, &offer, "Accept").await;
//! let board = discord.board_after(place, since).await;
//! ```
//!
//! What Discord would refuse is refused, and counts as a fault of the bot unless the test brought
//! it about. Dropping the last [`Discord`] fails the test if a fault was not collected with
//! [`Discord::take_faults`].
#![allow(
    dead_code,
    unused_imports,
    reason = "each binary that includes this uses a part of it"
)]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod action;
mod application;
mod arguments;
mod bot;
mod browser;
mod channels;
mod codes;
mod commands;
mod database;
mod draft;
mod events;
mod gateway;
mod gateway_controls;
mod ids;
mod interactions;
mod limits;
mod message;
mod outage;
mod page;
mod pending;
mod phone;
mod rate_limits;
mod refusal;
mod responses;
mod rest;
mod routes;
mod tls;
mod user;
mod waiting;
mod world;

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::serve::ListenerExt;
use serde_json::Value;
use tokio::net::TcpListener;

pub use action::Action;
pub use application::Application;
pub use arguments::Argument;
pub use bot::{Bot, Setup};
pub use browser::Browser;
pub use database::Postgres;
pub use gateway::{Heartbeat, Shard};
pub use ids::{APPLICATION, ChannelId, Mark, MessageId, Place, SERVER, ServerId, UserId};
pub use interactions::{Choice, FirstResponse, TOKEN_PREFIX};
pub use message::{Button, File, Message, Ping};
pub use outage::{Failure, Request};
pub use page::{PageSession, PageSocket, page_link};
pub use pending::Pending;
pub use rate_limits::{Rate, RouteLimits};
pub use user::{Permissions, User};
use world::World;
pub use world::{ChannelKind, Thread};

/// The only token that the stand-in takes.
pub const TOKEN: &str = "stand-in.secret.token";
/// A round trip to Discord, at its quickest and its slowest.
pub const LATENCY: (Duration, Duration) = (Duration::from_millis(100), Duration::from_millis(300));

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Keeps no pictures, no request log and only each channel's last few messages, for long runs.
    pub lean: bool,
    /// Serves REST over TLS as `discord.com`, so that the bot runs just as in production.
    pub tls: bool,
    /// How many shards `GET /gateway/bot` advises.
    pub shards: u64,
    /// Discord's global limit, from which interactions are exempt.
    pub requests_per_second: usize,
    pub route_limits: RouteLimits,
    /// Each REST round trip takes a random time between the two, such as [`LATENCY`].
    pub latency: (Duration, Duration),
    /// How long a wait lasts before it fails the test.
    pub patience: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            lean: false,
            tls: false,
            shards: 1,
            requests_per_second: 50,
            route_limits: RouteLimits::NONE,
            latency: (Duration::ZERO, Duration::ZERO),
            // An analysis runs at low priority, and can take long on a busy machine.
            patience: Duration::from_secs(90),
        }
    }
}

#[derive(Clone)]
struct Shared {
    world: Arc<Mutex<World>>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world and wakes those who wait on it.
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut world = self.lock();
        let result = change(&mut world);
        world.changed.send_replace(());
        result
    }
}

/// Fails the test, when the last handle is dropped, if the bot was at fault.
struct FaultCheck {
    shared: Shared,
}

impl Drop for FaultCheck {
    fn drop(&mut self) {
        let faults = std::mem::take(&mut self.shared.lock().faults);
        assert!(
            faults.is_empty() || std::thread::panicking(),
            "Discord refused requests: {faults:#?}"
        );
    }
}

/// A handle on the stand-in, cheap to clone. It serves until the runtime ends.
#[derive(Clone)]
pub struct Discord {
    shared: Shared,
    options: Options,
    tls: Option<Arc<tls::Endpoint>>,
    address: SocketAddr,
    _fault_check: Arc<FaultCheck>,
}

impl Discord {
    pub async fn start() -> Self {
        Self::start_with(Options::default()).await
    }

    pub async fn start_with(options: Options) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let world = World::new(options, &format!("ws://{address}"));
        let shared = Shared {
            world: Arc::new(Mutex::new(world)),
        };

        let router = rest::router(shared.clone());
        let tls = if options.tls {
            Some(Arc::new(tls::serve(router.clone()).await))
        } else {
            None
        };
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, router).into_future());

        Self {
            _fault_check: Arc::new(FaultCheck {
                shared: shared.clone(),
            }),
            shared,
            options,
            tls,
            address,
        }
    }

    /// The value for `DISCORD_API_URL`. The gateway is plain `ws://` even with TLS.
    pub fn url(&self) -> String {
        match &self.tls {
            Some(tls) => format!("https://{}", tls.address),
            None => format!("http://{}", self.address),
        }
    }

    /// The throwaway authority's certificate as PEM, with [`Options::tls`].
    pub fn authority(&self) -> Option<&str> {
        self.tls.as_ref().map(|tls| tls.authority.as_str())
    }

    /// Changes the application's settings, as in the developer portal.
    pub fn configure(&self, change: impl FnOnce(&mut Application)) {
        change(&mut self.shared.lock().application);
    }

    pub fn application(&self) -> Application {
        self.shared.lock().application
    }

    /// The refusals so far for which the bot is to blame.
    pub fn take_faults(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.lock().faults)
    }

    /// How many requests so far have counted towards the global limit.
    pub fn counted_requests(&self) -> usize {
        self.shared.lock().counted_requests
    }

    /// The commands as the bot registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }
}
