//! Throws random requests, delays, failed deliveries and outages at many matches in simulated time,
//! and compares all that the host stores with an oracle: the test's own model of each match.
//!
//! `FANORONA_SIMULATION=100` runs so many seeds, and `FANORONA_SIMULATION=40..41` runs that range.
//! A seed fixes every choice, but not how tasks interleave.

mod audit;
mod lobby;
mod oracle;
mod outages;
mod post;
mod requests;
mod sites;
mod state;
mod stopwatch;
mod worker;

use std::{ops::Range, time::Duration};

use state::Simulation;

const STEPS: usize = 500;
const LIVE_MATCHES: usize = 6;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("FANORONA_SIMULATION") else {
        return 0..3;
    };
    let (first, end) = text.split_once("..").unwrap_or(("0", &text));
    first.parse().unwrap()..end.parse().unwrap()
}

impl Simulation {
    async fn step(&mut self) {
        if self.live().len() < LIVE_MATCHES {
            return self.ask_for_a_game().await;
        }
        match self.random.u8(..100) {
            0..48 => self.send_a_request().await,
            48..52 => self.handle_requests().await,
            52..66 => self.pass_a_moment().await,
            66..68 => self.straddle_a_deadline().await,
            68..84 => self.work().await,
            84..89 => self.land_a_slow_post().await,
            89..90 => self.fail_an_answer().await,
            90..92 => self.delete_a_channel().await,
            92..93 => self.restart().await,
            93..95 => self.lose_something().await,
            _ => self.get_something_back().await,
        }
    }

    /// The players stop and Discord works, so every game must end and every message be sent.
    async fn wind_down(&mut self) {
        self.is_calm = true;
        while self.sites.is_anything_away() {
            self.get_something_back().await;
        }
        self.handle_requests().await;
        while !self.slow_posts.is_empty() {
            self.land_a_slow_post().await;
        }
        for _ in 0..50 {
            self.pass(Duration::from_hours(24)).await;
            self.work().await;
            if self.is_idle().await {
                return;
            }
        }
        panic!("the outbox and the jobs do not drain");
    }
}

#[tokio::test]
async fn nothing_is_lost_and_the_clocks_add_up_whatever_happens() {
    let mut turns = 0;
    for seed in seeds() {
        println!("seed {seed}");
        let mut simulation = Simulation::new(seed).await;
        for _ in 0..STEPS {
            Box::pin(simulation.step()).await;
        }
        Box::pin(simulation.wind_down()).await;
        simulation.audit_the_end().await;
        println!("{:?}", simulation.tally);
        turns += simulation.tally["turns"];
    }
    assert!(
        turns >= seeds().count() * STEPS / 10,
        "too little was played to show anything"
    );
}
