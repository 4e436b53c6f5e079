use std::collections::HashSet;

use super::{
    eval::advantage,
    puzzle::{Difficulty, Puzzle},
    review::TurningPoint,
    search::{Engine, Limits, Root},
    tables::{Tables, Verdict, tests::FOUR_STONES},
};
use crate::{
    model::Level,
    rules::{Board, Color, Game, Position, Variant},
};

fn game(position: &str, turns: &str) -> Game {
    let mut game = Game::new(Position::parse(position, Variant::Standard).unwrap());
    for text in turns.split_whitespace() {
        game.try_play(game.position().parse_turn(text).unwrap()).unwrap();
    }
    game
}

fn bare() -> Engine {
    Engine::new(Tables::default())
}

fn level(number: i64) -> Level {
    Level::new(number).unwrap()
}

fn play_out(engine: &mut Engine, mut game: Game, white: Level, black: Level, seed: u64) -> Game {
    loop {
        let level = if game.position().side_to_move() == Color::White { white } else { black };
        let Some(choice) = engine.choose(&game, level, seed << 16 | game.turns().len() as u64) else { return game };
        game.try_play(choice.turn).unwrap();
    }
}

/// Any change to the search or the networks changes these. Such a change must first win a match.
#[test]
fn node_counts_fingerprint_the_search() {
    let ending = Position::parse("B1B2B3/1B5B1/9/W1W3W2/3W3W1 w", Variant::Standard).unwrap();
    let positions = [Variant::Standard.start(), Variant::Dimy.start(), Variant::Simple.start(), ending];
    let limits = Limits { depth: 7, ..Limits::nodes(1_000_000) };
    let nodes = positions.map(|position| bare().search(&Root::latest(&Game::new(position)), &limits).unwrap().nodes);
    assert_eq!(nodes, [154_440, 18_440, 100_695, 16_416]);
}

#[test]
fn a_search_keeps_to_its_nodes_in_a_position_with_many_turns() {
    let game = game("BB1BB1WBB/BBBWB2BB/BW1W4W/W1W1W2WW/1WWWWWWWW b", "");
    for nodes in [0, 100, 10_000] {
        assert_eq!(bare().search(&Root::latest(&game), &Limits::nodes(nodes)).unwrap().nodes, nodes);
    }
}

#[test]
fn a_higher_level_wins_in_every_variant() {
    for &variant in Variant::ALL {
        let winner = |seed| {
            let game = play_out(&mut bare(), Game::new(variant.start()), level(1), level(4), seed);
            game.outcome().unwrap().winner
        };
        assert!((0..4).filter(|&seed| winner(seed) == Some(Color::Black)).count() >= 3, "{variant}");
    }
}

#[test]
fn the_seed_decides_the_game() {
    let turns =
        |seed| play_out(&mut bare(), Game::new(Variant::Standard.start()), level(2), level(3), seed).turns().to_vec();
    assert_eq!(turns(1), turns(1));
    assert_eq!((0..5).map(turns).collect::<HashSet<_>>().len(), 5);
}

#[test]
fn the_top_level_and_the_hint_keep_to_the_book() {
    let game = game(&Variant::Standard.start().to_string(), "d3-e3A");
    let answer = game.position().parse_turn("c3-d3W").ok();
    assert!((0..20).all(|seed| bare().choose(&game, level(6), seed).map(|choice| choice.turn) == answer));
    assert_eq!(bare().hint(&game), answer);
}

#[test]
fn there_is_nothing_to_choose_in_a_finished_game() {
    let game = game("9/9/BB7/BBB6/WBB6 w", "");
    assert_eq!(bare().choose(&game, level(3), 1), None);
    assert_eq!(bare().hint(&game), None);
    assert_eq!(bare().review(&game).advantage, [-1.0]);
}

#[test]
fn won_endings_get_won_against_the_best_defence() {
    let game = game("8B/9/9/9/WW7 w", "");
    assert!(matches!(FOUR_STONES.probe(game.position()), Some(Verdict::Win(10..))));
    let finished = play_out(&mut Engine::new(FOUR_STONES.clone()), game, level(6), level(6), 1);
    assert_eq!(finished.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn the_side_that_is_losing_repeats_the_position() {
    let game = game("BBB5B/9/9/9/W8 b", "i5-h5 a1-b1 h5-i5 b1-a1 i5-h5 a1-b1 h5-i5");
    let report = bare().search(&Root::latest(&game), &Limits::nodes(20_000)).unwrap();
    assert_eq!((report.best, report.score), (Board::from(game.start()), 0));
}

#[test]
fn a_lead_is_worth_nothing_on_the_hundredth_quiet_turn() {
    let board = Board::from(game("BBB5B/9/9/9/W8 b", "").position());
    let score = |quiet| {
        let root = Root::new(Variant::Standard, board, vec![Board { ours: 0, theirs: 0 }; quiet]);
        bare().search(&root, &Limits::nodes(20_000)).unwrap().score
    };
    assert!(score(0) > 300);
    assert_eq!(score(99), 0);
}

#[test]
fn a_draw_is_offered_only_in_a_dead_position() {
    for tables in [Tables::default(), FOUR_STONES.clone()] {
        let offers = |game: &Game| Engine::new(tables.clone()).choose(game, level(4), 1).unwrap().offers_draw;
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
fn a_review_finds_the_turn_that_threw_the_game_away() {
    let (game, mut engine) = (game("9/9/1W3B3/9/9 w", "b3-b4 f3-e3 b4-c3 e3-d3"), Engine::new(FOUR_STONES.clone()));
    let review = engine.review(&game);
    assert_eq!(review.advantage, [0.0, 0.0, 0.0, -1.0, -1.0]);
    let [TurningPoint { index, better, before, after }] = review.turning_points[..] else { panic!("{review:?}") };
    assert_eq!((index, [before, after]), (2, [0.0, -1.0]));
    assert_eq!(FOUR_STONES.probe(game.positions()[2].try_play(better).unwrap()), Some(Verdict::Draw));
}

#[test]
fn puzzles_are_many_distinct_and_not_the_largest_capture() {
    let all = Puzzle::all();
    assert_eq!(all.len() + 1, include_str!("../../assets/puzzles.tsv").lines().count(), "every row is read");
    assert!(all.len() >= 500 && all.is_sorted_by(|one, next| one.id < next.id));
    assert_eq!(all.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), all.len());
    for difficulty in Difficulty::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.difficulty == difficulty).count() >= 100);
    }
    for puzzle in all {
        assert_eq!(Puzzle::find(puzzle.id), Some(puzzle));
        let (turns, taken) = (puzzle.position.turns(), puzzle.solution.taken());
        assert!(taken.is_empty() || turns.iter().any(|turn| turn.taken().len() > taken.len()), "{puzzle}");
        for turn in turns {
            let has_same_result = puzzle.position.try_play(turn) == puzzle.position.try_play(puzzle.solution);
            assert_eq!(puzzle.is_solved_by(turn), has_same_result, "{puzzle}");
        }
    }
}

#[test]
fn a_search_agrees_with_the_puzzles() {
    for puzzle in Puzzle::all().iter().step_by(25) {
        let root = Root::latest(&Game::new(puzzle.position));
        let report = bare().search(&root, &Limits::nodes(40_000)).unwrap();
        assert_eq!(report.best, puzzle.position.try_play(puzzle.solution).unwrap().into(), "{puzzle}");
        assert!(advantage(report.score) > 0.3, "{puzzle}");
    }
}
