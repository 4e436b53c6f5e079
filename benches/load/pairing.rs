//! Times the pairing of each round of the largest and longest Swiss tournament.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use fanorona_bot::{
    internals::model::{FixtureResult, Format, Legs, Round, Timestamp, Tournament},
    rules::Color,
};

use crate::figures::{Report, Times};

const SLOWEST: Duration = Duration::from_secs(1);
const RESULTS: [FixtureResult; 3] = [
    FixtureResult::Won(Color::White),
    FixtureResult::Won(Color::Black),
    FixtureResult::Drawn,
];

pub fn run(report: &mut Report) -> Result<()> {
    let players = Format::Swiss.most_players();
    let mut lot = fastrand::Rng::with_seed(1);
    let mut times = Times::default();
    let mut event = Tournament::example(Format::Swiss, Legs::One, players);
    event.plan.rounds = Some(Round::MOST);
    event.start().map_err(|error| anyhow!("{error:?}"))?;
    for round in Round::MOST.so_far() {
        let began = Instant::now();
        event.advance(Timestamp(0), &mut lot);
        times.push(began.elapsed());
        ensure!(
            event.fixtures_of(round).count() == players / 2,
            "round {round} was not paired"
        );
        for fixture in &mut event.fixtures {
            fixture.result = fixture.result.or(lot.choice(RESULTS));
        }
    }
    let median = times.median();
    let slowest = times.slowest();
    let figure = format!(
        "{players} players, {} rounds: median {median:.1?}, slowest {slowest:.1?}",
        Round::MOST
    );
    report.check(&figure, &format!("under {SLOWEST:?}"), slowest < SLOWEST);
    Ok(())
}
