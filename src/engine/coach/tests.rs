use super::{
    line::{Line, Payoff},
    review::Retry,
};
use crate::{
    engine::{
        puzzles::Puzzle,
        search::Engine,
        tables::{Verdict, tests::FOUR_STONES},
        tests::{bare, game, game_between},
    },
    rules::{Color, Game, Variant},
};

/// Replays `line` by the rules, checks what can be seen of its payoff, and gives the stones that
/// its side gained.
pub fn verify(line: &Line) -> i32 {
    let mut game = Game::new(line.start);
    for &turn in &line.turns {
        game.try_play(turn).unwrap();
    }
    assert!(line.positions().eq(game.positions().iter().copied()));
    let lost = |side| (line.start.stones(side).len() - game.position().stones(side).len()) as i32;
    let gain = lost(!line.side) - lost(line.side);
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    assert_eq!(
        line.payoff == Payoff::WinsGame,
        winner == Some(line.side),
        "{line:?}"
    );
    if let Payoff::WinsStones(stones) = line.payoff {
        assert!(stones > 0 && gain == i32::from(stones), "{line:?}");
    }
    gain
}

/// Checks two lines from one position, each of which may claim to avoid the other.
fn verify_pair(better: &Line, refutation: &Line) {
    let swing = verify(better) + verify(refutation);
    assert_eq!(
        (better.start, better.side),
        (refutation.start, !refutation.side)
    );
    assert_eq!(better.side, better.start.side_to_move());
    for (line, other) in [(better, refutation), (refutation, better)] {
        assert!((1..=7).contains(&line.turns.len()), "{line:?}");
        match line.payoff {
            Payoff::SavesStones(stones) => {
                assert_eq!(swing, i32::from(stones), "{line:?} against {other:?}");
            }
            Payoff::AvoidsDefeat => {
                assert!(matches!(other.payoff, Payoff::WinsGame | Payoff::ForcesWin));
            }
            _ => {}
        }
    }
}

fn with_tables() -> Engine {
    Engine::new(FOUR_STONES.clone())
}

fn text(line: &Line) -> String {
    line.turns
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn advice_names_what_the_turn_achieves() {
    let cases = [
        ("9/9/1BW6/9/9 w", Payoff::WinsGame),
        ("7B1/9/2W6/BW3B3/9 b", Payoff::WinsGame),
        ("8B/9/9/9/WW7 w", Payoff::ForcesWin),
        ("8B/9/9/9/WW7 b", Payoff::DelaysDefeat),
        ("9/7B1/9/1W7/9 w", Payoff::HoldsDraw),
    ];
    for (position, payoff) in cases {
        let advice = with_tables().advise(&game(position, "")).unwrap();
        assert_eq!(
            (advice.line.payoff, advice.line.turns[0]),
            (payoff, advice.turn),
            "{position}"
        );
        verify(&advice.line);
        if let Some(alternative) = &advice.alternative {
            verify_pair(&advice.line, alternative);
        }
    }
}

#[test]
fn in_a_won_ending_each_hint_shortens_the_way_to_the_next_capture() {
    let in_tables = |puzzle: &&Puzzle| FOUR_STONES.probe(puzzle.position).is_some();
    let mut game = Game::new(
        Puzzle::all()
            .iter()
            .filter(in_tables)
            .max_by_key(|puzzle| puzzle.rating)
            .unwrap()
            .position,
    );
    let mut dice = fastrand::Rng::with_seed(1);
    while let Some(advice) = with_tables().advise(&game) {
        let Some(Verdict::Win(distance)) = FOUR_STONES.probe(game.position()) else {
            panic!("the win has slipped in {}", game.position())
        };
        game.try_play(advice.turn).unwrap();
        if advice.turn.taken().is_empty() {
            assert_eq!(
                FOUR_STONES.probe(game.position()),
                Some(Verdict::Loss(distance - 1))
            );
        }
        if let Some(reply) = dice.choice(game.position().turns()) {
            game.try_play(reply).unwrap();
        }
    }
    assert_eq!(
        game.outcome().unwrap().winner,
        Some(game.start().side_to_move())
    );
}

#[test]
fn a_line_is_cut_where_the_stones_are_won() {
    let line = bare()
        .advise(&game("BBB3BBB/9/3BW4/9/WWW3WWW w", ""))
        .unwrap()
        .line;
    assert_eq!(
        (text(&line), line.payoff),
        ("e3-d4A-d5W-c5A".to_owned(), Payoff::WinsStones(4))
    );
}

#[test]
fn a_review_finds_the_turn_that_threw_the_game_away() {
    let game = game("9/9/1W3B3/9/9 w", "b3-b4 f3-e3 b4-c3 e3-d3");
    let review = with_tables().review(&game, 0);
    assert_eq!(review.advantage, [0.0, 0.0, 0.0, -1.0, -1.0]);
    let [point] = &review.turning_points[..] else {
        panic!("{review:?}")
    };
    assert_eq!(
        (point.index, point.side, [point.before, point.after]),
        (2, Color::White, [0.0, -1.0])
    );
    assert_eq!(
        FOUR_STONES.probe(game.positions()[2].try_play(point.better).unwrap()),
        Some(Verdict::Draw)
    );
    assert_eq!(
        (point.line.payoff, point.refutation.payoff),
        (Payoff::HoldsDraw, Payoff::WinsGame)
    );
    assert_eq!(text(&point.refutation), "b4-c3 e3-d3A");
    // White lost nothing with one turn and all with the other: 1 - √(1/2).
    assert_eq!(
        (review.accuracy.white, review.accuracy.black),
        (Some(29), Some(100))
    );
}

#[test]
fn a_turn_in_an_ending_whose_result_it_keeps_is_no_turning_point() {
    let game = game("9/1BB4W1/9/5W3/6W2 w", "f2-f3 b4-c3 f3-f2 c3-d3");
    let points = with_tables().review(&game, 0).turning_points;
    let indexes: Vec<_> = points.iter().map(|point| point.index).collect();
    assert_eq!(indexes, [0]);
}

#[test]
fn nobody_is_blamed_for_a_turn_that_was_made_for_them() {
    let game = game("9/9/1W3B3/9/9 w", "b3-b4 f3-e3 b4-c3 e3-d3");
    let review = with_tables().review(&game, 3);
    assert_eq!(
        (review.turning_points, review.accuracy.white),
        (vec![], None)
    );
}

#[test]
fn a_side_without_a_choice_has_no_accuracy() {
    let accuracy = with_tables()
        .review(&game("9/9/1BW6/9/9 w", "c3-d3W"), 0)
        .accuracy;
    assert_eq!((accuracy.white, accuracy.black), (None, None));
}

#[test]
fn a_retry_is_good_just_if_the_tables_say_so() {
    let game = game("9/9/1W3B3/9/9 w", "b3-b4 f3-e3 b4-c3");
    let position = game.positions()[2];
    for turn in position.turns() {
        let holds = FOUR_STONES.probe(position.try_play(turn).unwrap()) == Some(Verdict::Draw);
        let retry = with_tables().judge_retry(&game, 2, turn).unwrap();
        let (Retry::Good(line) | Retry::Refuted(line)) = &retry;
        assert_eq!(
            (matches!(retry, Retry::Good(_)), line.turns[0]),
            (holds, turn)
        );
        verify(line);
    }
    assert_eq!(with_tables().judge_retry(&game, 2, game.turns()[0]), None);
    assert_eq!(with_tables().judge_retry(&game, 9, game.turns()[0]), None);
}

#[test]
fn a_review_keeps_the_mistakes_of_each_side_and_a_retry_agrees_with_it() {
    let mut game = game_between(Variant::Standard, 1, 1, 1);
    game.truncate(12);
    let points = bare().review(&game, 0).turning_points;
    let count = |side| points.iter().filter(|point| point.side == side).count();
    assert!(
        points.len() > 3 && Color::ALL.into_iter().all(|side| count(side) <= 3),
        "{points:?}"
    );
    for point in &points {
        assert_eq!(
            [point.line.turns[0], point.refutation.turns[0]],
            [point.better, game.turns()[point.index]]
        );
        verify_pair(&point.line, &point.refutation);
    }
    let point = &points[0];
    let mut engine = bare();
    assert_eq!(
        engine.judge_retry(&game, point.index, point.better),
        Some(Retry::Good(point.line.clone()))
    );
    let again = engine.judge_retry(&game, point.index, game.turns()[point.index]);
    assert_eq!(again, Some(Retry::Refuted(point.refutation.clone())));
}

#[test]
fn a_turn_is_worth_the_same_in_the_list_and_once_it_is_made() {
    let start = Variant::Standard.start().to_string();
    for turns in ["", "d3-e3W", "d3-e3A c3-d3W e3-f3W"] {
        let before = game(&start, turns);
        let listed = bare().survey_position(&before).best.pop().unwrap();
        let mut after = before.clone();
        after.try_play(listed.turn).unwrap();
        let standing = bare().survey_position(&after).standing.unwrap();
        assert_eq!(
            standing.percent(),
            100 - listed.prospect.percent(),
            "{turns}"
        );
    }
}

#[test]
fn a_review_a_hint_and_the_analysis_board_say_the_same_of_a_turn() {
    let mut game = game_between(Variant::Standard, 1, 1, 1);
    game.truncate(5);
    let mut engine = bare();
    let point = engine.review(&game, 0).turning_points.pop().unwrap();
    let chances = |advantage: f32| {
        let own = if point.side == Color::White {
            advantage
        } else {
            -advantage
        };
        (50.0 * (1.0 + own)).round() as u8
    };

    game.truncate(point.index + 1);
    let after = engine.survey_position(&game).standing.unwrap();
    assert_eq!(100 - after.percent(), chances(point.after));

    game.truncate(point.index);
    let listed = engine.survey_position(&game).best.remove(0);
    assert_eq!(
        (listed.turn, listed.prospect.percent()),
        (point.better, chances(point.before))
    );
    assert_eq!(engine.advise(&game).unwrap().line.turns, point.line.turns);
}
