use std::collections::HashSet;

use super::{
    eval::{Eval, WIN},
    network::Network,
    search::{Engine, Limits, Report, Root},
    tables::{Tables, Verdict, tests::FOUR_STONES},
};
use crate::{
    model::{Level, Rung},
    rules::{Board, Color, Game, Position, Variant},
};

pub fn game(position: &str, turns: &str) -> Game {
    let mut game = Game::new(Position::parse(position, Variant::Standard).unwrap());
    for text in turns.split_whitespace() {
        game.try_play(game.position().parse_turn(text).unwrap())
            .unwrap();
    }
    game
}

/// An engine without endgame tables.
pub fn bare() -> Engine {
    Engine::new(Tables::default())
}

pub fn level(number: i64) -> Rung {
    Rung::of(Level::new(number).unwrap())
}

pub fn play_out(engine: &mut Engine, mut game: Game, white: Rung, black: Rung, seed: u64) -> Game {
    loop {
        let level = if game.position().side_to_move() == Color::White {
            white
        } else {
            black
        };
        let turn_seed = seed << 16 | game.turns().len() as u64;
        let Some(choice) = engine.choose(&game, level, turn_seed) else {
            return game;
        };
        game.try_play(choice.turn).unwrap();
    }
}

/// A whole game from the start of `variant`, between two levels without tables.
pub fn game_between(variant: Variant, white: i64, black: i64, seed: u64) -> Game {
    let start = Game::new(variant.start());
    play_out(&mut bare(), start, level(white), level(black), seed)
}

/// Searches where `game` stands, without tables.
pub fn search(game: &Game, limits: &Limits) -> Report {
    bare().search(&Root::latest(game), limits).unwrap()
}

/// Any change to the search or the networks changes these. Such a change must first win a match.
#[test]
fn node_counts_fingerprint_the_search() {
    let ending = Position::parse("B1B2B3/1B5B1/9/W1W3W2/3W3W1 w", Variant::Standard).unwrap();
    let positions = [
        Variant::Standard.start(),
        Variant::Dimy.start(),
        Variant::Simple.start(),
        ending,
    ];
    let limits = Limits {
        depth: 7,
        ..Limits::nodes(1_000_000)
    };
    let nodes = positions.map(|position| search(&Game::new(position), &limits).nodes);
    assert_eq!(nodes, [154_440, 18_440, 100_695, 16_416]);
}

#[test]
fn a_search_keeps_to_its_nodes_in_a_position_with_many_turns() {
    let game = game("BB1BB1WBB/BBBWB2BB/BW1W4W/W1W1W2WW/1WWWWWWWW b", "");
    for nodes in [0, 100, 10_000] {
        assert_eq!(search(&game, &Limits::nodes(nodes)).nodes, nodes);
    }
}

#[test]
fn a_higher_level_wins_in_every_variant() {
    for &variant in Variant::ALL {
        let black_wins = |&seed: &u64| {
            let game = game_between(variant, 1, 4, seed);
            game.outcome().unwrap().winner == Some(Color::Black)
        };
        assert!((0..4).filter(black_wins).count() >= 3, "{variant}");
    }
}

#[test]
fn a_rung_between_two_levels_beats_the_lower_and_loses_to_the_higher() {
    let between = Rung::ALL[2];
    for (stronger, weaker) in [(between, level(1)), (level(2), between)] {
        let wins = |side| {
            let won = |&seed: &u64| {
                let start = Game::new(Variant::Standard.start());
                let game = play_out(&mut bare(), start, weaker, stronger, seed);
                game.outcome().unwrap().winner == Some(side)
            };
            (0..30).filter(won).count()
        };
        assert!(wins(Color::Black) >= 2 * wins(Color::White), "{stronger}");
    }
}

#[test]
fn the_seed_decides_the_game() {
    let turns = |seed| game_between(Variant::Standard, 2, 3, seed).turns().to_vec();
    assert_eq!(turns(1), turns(1));
    assert_eq!((0..5).map(turns).collect::<HashSet<_>>().len(), 5);
}

#[test]
fn the_top_level_and_the_hint_keep_to_the_book() {
    let game = game(&Variant::Standard.start().to_string(), "d3-e3A");
    let answer = game.position().parse_turn("c3-d3W").ok();
    for seed in 0..20 {
        let choice = bare().choose(&game, level(6), seed);
        assert_eq!(choice.map(|choice| choice.turn), answer);
    }
    assert_eq!(bare().advise(&game).map(|advice| advice.turn), answer);
}

#[test]
fn there_is_nothing_to_choose_in_a_finished_game() {
    let game = game("9/9/BB7/BBB6/WBB6 w", "");
    assert_eq!(bare().choose(&game, level(3), 1), None);
    assert_eq!(bare().advise(&game), None);
    assert_eq!(bare().review(&game, 0).advantage, [-1.0]);
}

#[test]
fn won_endings_get_won_against_the_best_defence() {
    let game = game("8B/9/9/9/WW7 w", "");
    assert!(matches!(
        FOUR_STONES.probe(game.position()),
        Some(Verdict::Win(10..))
    ));
    let finished = play_out(
        &mut Engine::new(FOUR_STONES.clone()),
        game,
        level(6),
        level(6),
        1,
    );
    assert_eq!(finished.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn the_side_that_is_losing_repeats_the_position() {
    let game = game(
        "BBB5B/9/9/9/W8 b",
        "i5-h5 a1-b1 h5-i5 b1-a1 i5-h5 a1-b1 h5-i5",
    );
    let report = search(&game, &Limits::nodes(20_000));
    assert_eq!(report.best, Board::from(game.start()));
    assert_eq!(report.score, 0);
}

#[test]
fn a_lead_is_worth_nothing_on_the_hundredth_quiet_turn() {
    let board = Board::from(game("BBB5B/9/9/9/W8 b", "").position());
    let score = |quiet| {
        let root = Root::new(
            Variant::Standard,
            board,
            vec![Board { ours: 0, theirs: 0 }; quiet],
        );
        bare().search(&root, &Limits::nodes(20_000)).unwrap().score
    };
    assert!(score(0) > 300);
    assert_eq!(score(99), 0);
}

#[test]
fn a_draw_is_offered_only_in_a_dead_position() {
    for tables in [Tables::default(), FOUR_STONES.clone()] {
        let offers = |game: &Game| {
            Engine::new(tables.clone())
                .choose(game, level(4), 1)
                .unwrap()
                .offers_draw
        };
        assert!(offers(&game("9/7B1/9/1W7/9 w", "")));
        assert!(!offers(&game("8B/9/9/9/WW7 w", "")));
        assert!(!offers(&Game::new(Variant::Standard.start())));
    }
}

#[test]
fn a_draw_is_accepted_when_behind_or_dead_whoever_is_to_move() {
    for side in ["w", "b"] {
        let lopsided = game(&format!("BBBB1BBBB/9/9/9/W3W3W {side}"), "");
        assert!(bare().accepts_draw(&lopsided, Color::White));
        assert!(!bare().accepts_draw(&lopsided, Color::Black));
        assert!(bare().accepts_draw(&game(&format!("9/7B1/9/1W7/9 {side}"), ""), Color::White));
    }
    assert!(!bare().accepts_draw(&Game::new(Variant::Standard.start()), Color::White));
}

#[test]
fn the_line_of_a_search_leads_to_the_position_that_its_score_is_for() {
    for &variant in Variant::ALL {
        let played = game_between(variant, 2, 2, 1);
        for &position in played.positions().iter().take(played.turns().len().min(30)) {
            let mut game = Game::new(position);
            let report = search(&game, &Limits::nodes(5_000));
            let line = report.line(&game, &Tables::default());
            assert_eq!(line.len(), 1 + report.sequel.len(), "{position}");
            for &turn in &line {
                game.try_play(turn).unwrap();
            }
            let end = game.position();
            let sign = if line.len().is_multiple_of(2) { 1 } else { -1 };
            let estimate = Network::built_in(variant).evaluate(end.into(), variant);
            let worth = if game.outcome().is_some() {
                line.len() as Eval - WIN
            } else {
                estimate * (200 - game.quiet_turns() as Eval) / 200
            };
            let repeats = game.positions()[..line.len()].contains(&end);
            assert_eq!(
                report.score,
                if repeats { 0 } else { sign * worth },
                "{position}: {line:?}"
            );
        }
    }
}

#[test]
fn a_line_goes_on_through_the_tables_to_the_end_of_the_game() {
    let mut game = game("8B/9/9/9/WW7 w", "");
    let report = Engine::new(FOUR_STONES.clone())
        .search(&Root::latest(&game), &Limits::nodes(1))
        .unwrap();
    for turn in report.line(&game, &FOUR_STONES) {
        game.try_play(turn).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn resignation_is_offered_after_three_hopeless_turns_and_not_again_at_once() {
    let turns = ["a1-b1", "i5-h5", "a2-b2", "h5-i5", "a3-b3", "i5-i4"];
    let offers = |start, count| bare().offers_to_resign(&game(start, &turns[..count].join(" ")));
    let hopeless = "W7B/W8/W8/W8/W8 w";
    assert_eq!(
        [0, 2, 4, 6].map(|count| offers(hopeless, count)),
        [false, false, true, false]
    );
    assert!(!offers("8B/9/W7B/W7B/W7B w", 4));
}
