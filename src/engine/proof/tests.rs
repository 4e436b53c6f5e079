use std::{collections::HashSet, sync::LazyLock};

use fastrand::Rng;

use super::{
    Certificate, Proved, Prover, WorkSlice,
    certificate::{Goal, Strategy},
    checker::Flaw,
    question::successors,
};
use crate::{
    engine::{
        search::{Engine, turn_to},
        tables::{
            Tables, Verdict,
            tests::{DIMY, FOUR_STONES, dimy},
        },
        tests::{game, level, play_out},
    },
    rules::{ByColor, Color, Game, PointSet, Position, Variant},
};

static START: LazyLock<Certificate> = LazyLock::new(|| prove(&dimy_game(), &DIMY, 1_000_000));

fn dimy_game() -> Game {
    Game::new(Variant::Dimy.start())
}

fn alone(visits: u64) -> WorkSlice<'static> {
    WorkSlice::Alone {
        visits,
        must_stop: &|| false,
    }
}

fn prove(game: &Game, tables: &Tables, visits: u64) -> Certificate {
    let mut certificate = Certificate::new(game.position());
    Prover::new(tables.clone()).extend(&mut certificate, game, alone(visits));
    certificate
}

#[test]
fn dimy_is_a_draw_and_its_certificate_survives_being_written() {
    let read: Certificate = START.to_string().parse().unwrap();
    assert_eq!((&read, read.claim()), (&*START, Some(Proved::Draw)));
    for strategy in &read.strategies {
        assert!(strategy.check(&dimy_game(), &DIMY).unwrap() > strategy.turns.len());
    }
}

#[test]
fn with_small_tables_it_finds_what_the_large_ones_say() {
    let small = dimy(3);
    let mut random = Rng::with_seed(1);
    let mut found = Vec::new();
    let mut points: Vec<_> = Variant::Dimy.points().iter().collect();
    for stones in [4, 5, 6].repeat(40) {
        random.shuffle(&mut points);
        let (white, black) = points[..stones].split_at(stones / 2);
        let sides = ByColor {
            white: white.iter().copied().collect::<PointSet>(),
            black: black.iter().copied().collect::<PointSet>(),
        };
        let position = Position::new_unchecked(Variant::Dimy, sides, Color::White);
        let expected = match DIMY.probe(position).unwrap() {
            Verdict::Win(_) => Proved::WinFor(Color::White),
            Verdict::Draw => Proved::Draw,
            Verdict::Loss(_) => Proved::WinFor(Color::Black),
        };
        let claim = prove(&Game::new(position), &small, 20_000).claim();
        assert!(claim.is_none_or(|claim| claim == expected), "{position}");
        found.extend(claim);
    }
    assert!(
        found.len() >= 110 && found.contains(&Proved::Draw),
        "{found:?}"
    );
}

#[test]
fn the_checker_rejects_a_tampered_strategy() {
    let game = dimy_game();
    let sound = START
        .strategies
        .iter()
        .find(|strategy| strategy.side == Color::White)
        .unwrap();
    let flaw = |tamper: &dyn Fn(&mut Strategy)| {
        let mut strategy = sound.clone();
        tamper(&mut strategy);
        strategy.check(&game, &DIMY).unwrap_err()
    };
    let mut positions: Vec<_> = sound.turns.keys().copied().collect();
    positions.sort_by_key(ToString::to_string);
    for &position in positions.iter().step_by(50) {
        assert_eq!(
            flaw(&|strategy| _ = strategy.turns.remove(&position)),
            Flaw::Gap(position)
        );
    }

    let is_lost = |position| matches!(DIMY.probe(position), Some(Verdict::Win(_)));
    let mut choices = positions
        .iter()
        .flat_map(|&from| from.turns().into_iter().map(move |turn| (from, turn)));
    let (from, blunder) = choices
        .find(|&(from, turn)| is_lost(from.play_unchecked(turn)))
        .unwrap();
    let after = from.play_unchecked(blunder);
    assert_eq!(
        flaw(&|strategy| _ = strategy.turns.insert(from, blunder)),
        Flaw::Refuted(after)
    );
    assert_eq!(
        flaw(&|strategy| _ = strategy.turns.insert(game.start(), blunder)),
        Flaw::Illegal(game.start())
    );
    assert!(matches!(
        flaw(&|strategy| strategy.goal = Goal::Win),
        Flaw::Refuted(_) | Flaw::TooSlow(_)
    ));
    assert!(matches!(
        flaw(&|strategy| strategy.side = Color::Black),
        Flaw::Gap(_)
    ));
    assert!(matches!(
        sound.check(&game, &Tables::default()),
        Err(Flaw::Gap(_))
    ));
}

#[test]
fn a_win_must_not_repeat_or_outlast_the_limit() {
    let start = "8B/9/9/9/WW7 w";
    let no_tables = Tables::default();
    let win = prove(&game(start, ""), &no_tables, 1_000_000)
        .strategies
        .pop()
        .unwrap();
    assert_eq!((win.side, win.goal), (Color::White, Goal::Win));
    let repeated = game(start, "a1-a2 i5-h5 a2-a1 h5-i5");
    assert!(matches!(
        win.check(&repeated, &no_tables),
        Err(Flaw::TooSlow(_))
    ));

    let mut random = Rng::with_seed(1);
    let mut late = game(start, "");
    while late.quiet_turns() < Game::QUIET_LIMIT - 2 {
        let position = late.position();
        let is_fresh =
            |next: &Position| !late.positions().contains(next) && next.capturers().is_empty();
        let fresh: Vec<_> = successors(position).into_iter().filter(is_fresh).collect();
        match random.choice(fresh) {
            Some(next) => late
                .try_play(turn_to(position, next.into()).unwrap())
                .unwrap(),
            None => late.truncate(0),
        }
    }
    for tables in [&no_tables, &FOUR_STONES] {
        assert_eq!(
            prove(&Game::new(late.position()), tables, 1_000_000).claim(),
            Some(Proved::WinFor(Color::White))
        );
        assert_ne!(
            prove(&late, tables, 20_000).claim(),
            Some(Proved::WinFor(Color::White))
        );
    }
}

#[test]
fn a_strategy_that_runs_in_circles_holds_but_does_not_win() {
    let game = game("9/7B1/9/1W7/9 w", "");
    let no_tables = Tables::default();
    for mut strategy in prove(&game, &no_tables, 1_000_000).strategies {
        assert_eq!(strategy.goal, Goal::Hold);
        strategy.goal = Goal::Win;
        assert!(matches!(
            strategy.check(&game, &no_tables),
            Err(Flaw::TooSlow(_))
        ));
    }
}

#[test]
fn saved_work_and_a_small_memory_lose_no_proof() {
    let game = dimy_game();
    let mut saved = Vec::new();
    let mut certificate = Certificate::new(game.position());
    for _ in 0..100 {
        let mut prover = Prover::new(DIMY.clone());
        if !saved.is_empty() {
            prover.resume(&mut &saved[..]).unwrap();
        }
        prover.extend(
            &mut certificate,
            &game,
            WorkSlice::Together {
                visits: 5_000,
                must_stop: &|| false,
            },
        );
        assert!(prover.keep_within(4 << 20, 0));
        saved.clear();
        prover.save(&mut saved).unwrap();
    }
    assert_eq!(certificate.claim(), Some(Proved::Draw));
    assert!(
        Prover::new(DIMY.clone())
            .resume(&mut &saved[..saved.len() - 1])
            .is_err()
    );
}

#[test]
fn a_memory_that_is_full_of_solved_positions_keeps_its_open_work() {
    let game = dimy_game();
    let mut prover = Prover::new(DIMY.clone());
    prover.extend(&mut Certificate::new(game.position()), &game, alone(2_000));
    let open = || prover.estimate(game.position(), Color::Black, 0).open;
    let before = open();
    assert!(before > 1 && !prover.keep_within(1 << 10, 0));
    assert_eq!(open(), before);
}

/// Each turn has a new engine, as after a restart, and wants a random turn, as a far worse search
/// would.
#[test]
fn the_computer_holds_dimy_whatever_it_prefers_and_whatever_is_taken_back() {
    let mut random = Rng::with_seed(1);
    let mut overruled = 0;
    let mut endings = HashSet::new();
    for side in Color::ALL.repeat(20) {
        let mut game = dimy_game();
        while game.outcome().is_none() && DIMY.probe(game.position()).is_none() {
            let position = game.position();
            let preferred = random.choice(successors(position)).unwrap().into();
            let mut next = preferred;
            if position.side_to_move() == side {
                next = Engine::new(DIMY.clone()).keep_safe(&game, preferred);
                if next != preferred {
                    overruled += 1;
                }
            }
            game.try_play(turn_to(position, next).unwrap()).unwrap();
            if random.u8(..8) == 0 {
                game.truncate(game.turns().len().saturating_sub(2));
            }
        }
        assert_ne!(
            prove(&game, &DIMY, 10).claim(),
            Some(Proved::WinFor(!side)),
            "{:?}",
            game.turns()
        );
        endings.insert(game.position());
    }
    assert!(
        overruled >= 10 && endings.len() >= 30,
        "{overruled} {}",
        endings.len()
    );
}

#[test]
fn level_six_punishes_mistakes_at_dimy() {
    let game = play_out(
        &mut Engine::new(DIMY.clone()),
        dimy_game(),
        level(1),
        level(6),
        1,
    );
    assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
    let trace = Engine::new(DIMY.clone())
        .quick_prover(None)
        .trace(&game, 1_000_000);
    let lost_draw = trace.lost_draw.unwrap();
    assert_eq!(trace.result, Some(Proved::WinFor(Color::Black)));
    assert_eq!(trace.since, lost_draw + 1);
    assert_eq!(game.positions()[lost_draw].side_to_move(), Color::White);
}
