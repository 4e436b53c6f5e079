//! A stand-in for Discord and an empty database, for one bot to run on.

use crate::standin::{Discord, Options, Setup};

const BASELINE_VARIABLE: &str = "FANORONA_BENCH_BASELINE";

pub struct Stage {
    pub discord: Discord,
    pub setup: Setup,
}

impl Stage {
    /// The stand-in keeps little, and has no global limit on requests.
    pub async fn new() -> Self {
        let options = Options {
            lean: true,
            requests_per_second: usize::MAX,
            ..Options::default()
        };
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
