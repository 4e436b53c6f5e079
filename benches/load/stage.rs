//! A stand-in for Discord and an empty database, for one bot to run on.

use crate::standin::{Discord, LATENCY, Options, RouteLimits, Setup};

const BASELINE_VARIABLE: &str = "FANORONA_BENCH_BASELINE";

pub struct Stage {
    pub discord: Discord,
    pub setup: Setup,
}

impl Stage {
    /// The stand-in keeps little, and has no global limit on requests.
    pub async fn new() -> Self {
        Self::with_options(Options {
            lean: true,
            requests_per_second: usize::MAX,
            ..Options::default()
        })
        .await
    }

    /// The stand-in has Discord's limits and latency, and keeps every message.
    pub async fn with_limits() -> Self {
        Self::with_options(Options {
            route_limits: RouteLimits::GUESSED,
            latency: LATENCY,
            ..Options::default()
        })
        .await
    }

    async fn with_options(options: Options) -> Self {
        let discord = Discord::start_with(options).await;
        let setup = Setup::new(&discord).await;
        Self { discord, setup }
    }

    /// A stage for the build to compare with, if one is named.
    pub async fn for_baseline() -> Option<Self> {
        let Some(program) = std::env::var_os(BASELINE_VARIABLE) else {
            println!("  set {BASELINE_VARIABLE} to compare with another build");
            return None;
        };
        let Self { discord, setup } = Self::new().await;
        let setup = setup.with_program(program);
        Some(Self { discord, setup })
    }
}
