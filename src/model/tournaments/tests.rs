//! Plays whole tournaments.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::{
    model::{Player, PlayerId, Points, Round, Timestamp, UserId, tournaments::*},
    rules::Color,
};

const NOW: Timestamp = Timestamp(0);
const RESULTS: [FixtureResult; 3] = [
    FixtureResult::Won(Color::White),
    FixtureResult::Won(Color::Black),
    FixtureResult::Drawn,
];

/// Plays a tournament to its end with random results, calling `between` before each round.
fn play_out(
    mut event: Tournament,
    random: &mut Rng,
    mut between: impl FnMut(&mut Tournament, &mut Rng),
) -> Tournament {
    event.start().unwrap();
    for _ in 0..=Round::MOST.0 {
        between(&mut event, random);
        event.advance(NOW, random);
        for fixture in &mut event.fixtures {
            fixture.result = fixture.result.or(random.choice(RESULTS));
        }
    }
    assert!(matches!(event.phase, Phase::Finished(_)), "{event:?}");
    event
}

fn pairs(event: &Tournament) -> Vec<BTreeSet<PlayerId>> {
    let first_legs = event.fixtures.iter().filter(|fixture| fixture.leg == 1);
    first_legs
        .map(|fixture| [fixture.players.white, fixture.players.black].into())
        .collect()
}

/// The most games that anyone has had with one colour more than with the other.
fn color_imbalance(event: &Tournament) -> i32 {
    let mut balance = BTreeMap::<_, i32>::new();
    for fixture in &event.fixtures {
        *balance.entry(fixture.players.white).or_default() += 1;
        *balance.entry(fixture.players.black).or_default() -= 1;
    }
    balance.into_values().map(i32::abs).max().unwrap()
}

#[test]
fn a_swiss_repeats_no_pair_and_shares_out_byes_and_colours() {
    for seed in 0..120 {
        let mut random = Rng::with_seed(seed);
        let players = 3 + seed as usize % 40;
        let event = Tournament::example(Format::Swiss, Legs::One, players);
        let event = play_out(event, &mut random, |_, _| {});
        assert_eq!(event.phase, Phase::Finished(None), "seed {seed}");

        let rounds = event.round.0;
        let distinct_pairs = BTreeSet::from_iter(pairs(&event));
        assert_eq!(distinct_pairs.len(), rounds * (players / 2), "seed {seed}");
        let had_a_bye: BTreeSet<_> = event.byes.iter().map(|bye| bye.player).collect();
        assert_eq!(had_a_bye.len(), rounds * (players % 2), "seed {seed}");
        assert!(players < 8 || color_imbalance(&event) <= 2, "seed {seed}");
    }
}

#[test]
fn winners_meet_winners() {
    let mut event = Tournament::example(Format::Swiss, Legs::One, 32);
    event.start().unwrap();
    for _ in 0..5 {
        event.advance(NOW, &mut Rng::with_seed(1));
        let scores: BTreeMap<_, _> = event
            .standings()
            .iter()
            .map(|placing| (placing.entrant.player.id, placing.points))
            .collect();
        for fixture in event
            .fixtures
            .iter_mut()
            .filter(|fixture| fixture.result.is_none())
        {
            assert_eq!(
                scores[&fixture.players.white],
                scores[&fixture.players.black]
            );
            let winner = if fixture.players.white < fixture.players.black {
                Color::White
            } else {
                Color::Black
            };
            fixture.result = Some(FixtureResult::Won(winner));
        }
    }
    assert_eq!(event.standings()[0].points, Points::WIN.times(5));
}

#[test]
fn rounds_are_cut_only_when_no_pairing_is_left() {
    let mut event = Tournament::example(Format::Swiss, Legs::One, 4);
    event.plan.rounds = Some(Round(9));
    let event = play_out(event, &mut Rng::with_seed(1), |_, _| {});
    assert_eq!(event.phase, Phase::Finished(Some(EarlyEnd::NoPairing)));
    assert_eq!(event.round, Round(3));
}

#[test]
fn coming_and_going_wedges_nothing_and_earns_nothing() {
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let legs = if seed % 2 == 0 { Legs::One } else { Legs::Two };
        let mut event = Tournament::example(Format::Swiss, legs, random.usize(3..12));
        event.plan.rounds = Some(Round(random.usize(1..9)));

        let mut absences = Vec::new();
        let event = play_out(event, &mut random, |event, random| {
            event.join(Player::example(random.i64(1..16)), NOW).ok();
            event.withdraw(UserId(random.i64(1..16))).ok();
            let away = (1..16)
                .map(PlayerId)
                .filter(|&id| !event.entrant(id).is_some_and(Entrant::is_present));
            absences.extend(away.map(|player| (player, event.round.0)));
        });
        assert_eq!(
            BTreeSet::from_iter(pairs(&event)).len(),
            pairs(&event).len(),
            "seed {seed}"
        );

        let standings = event.standings();
        for (player, index) in absences {
            let placing = standings
                .iter()
                .find(|placing| placing.entrant.player.id == player);
            let round = placing.and_then(|placing| placing.rounds.get(index));
            assert!(
                round.is_none_or(|&round| round == Encounter::Unpaired),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn in_a_round_robin_everyone_meets_everyone_once() {
    for players in 3..=16 {
        let event = Tournament::example(Format::RoundRobin, Legs::One, players);
        let event = play_out(event, &mut Rng::with_seed(1), |_, _| {});
        assert_eq!(pairs(&event).len(), players * (players - 1) / 2);
        assert_eq!(
            BTreeSet::from_iter(pairs(&event)).len(),
            pairs(&event).len()
        );
        assert!(color_imbalance(&event) <= 1, "{players} players");
    }
}

#[test]
fn two_games_are_both_colours_from_one_opening() {
    let event = play_out(
        Tournament::example(Format::Swiss, Legs::Two, 8),
        &mut Rng::with_seed(1),
        |_, _| {},
    );
    for [first, second] in event.fixtures.as_chunks().0 {
        assert_eq!(first.players.white, second.players.black);
        assert_eq!(first.opening, second.opening);
    }

    let openings: BTreeSet<_> = event
        .fixtures
        .iter()
        .map(|fixture| fixture.opening.unwrap().to_string())
        .collect();
    assert!(openings.len() > 1);
}

#[test]
fn a_field_that_stays_gets_every_round_that_it_could_have() {
    for (players, rounds, seeds) in [
        (5, 5, 40),
        (6, 5, 100),
        (7, 7, 20),
        (8, 7, 20),
        (10, 9, 5),
        (16, 15, 1),
    ] {
        for seed in 0..seeds {
            let mut event = Tournament::example(Format::Swiss, Legs::One, players);
            event.plan.rounds = Some(Round(rounds));
            let event = play_out(event, &mut Rng::with_seed(seed), |_, _| {});
            assert_eq!(
                event.phase,
                Phase::Finished(None),
                "{players} players, seed {seed}"
            );
        }
    }
}
