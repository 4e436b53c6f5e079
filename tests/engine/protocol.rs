//! `fanorona engine`, as a GUI or a script speaks to it.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout},
};

use fanorona_bot::rules::{Color, Game, Position, Variant};

use super::sandbox::{Sandbox, best_turns};

/// What `fanorona engine` says to `input`.
fn talk(input: &[u8]) -> String {
    Sandbox::new()
        .run(&["engine"], input)
        .expect("the engine ends well")
}

/// The engine with its input held open, as a GUI has it.
struct Dialogue {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    _sandbox: Sandbox,
}

impl Dialogue {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        let mut child = sandbox
            .binary(&["engine"])
            .spawn()
            .expect("the binary runs");
        let lines = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        Self {
            child,
            lines,
            _sandbox: sandbox,
        }
    }

    /// Sends `lines`, and gives the first line that starts with `answer`. No `bestmove` may come
    /// before it.
    fn ask(&mut self, lines: &str, answer: &str) -> String {
        writeln!(self.child.stdin.as_mut().expect("a pipe"), "{lines}").expect("it reads");
        let is_final = |line: &String| line.starts_with(answer) || line.starts_with("bestmove");
        let line = self
            .lines
            .by_ref()
            .map_while(Result::ok)
            .find(is_final)
            .unwrap_or_default();
        assert!(line.starts_with(answer), "{lines:?} got {line:?}");
        line
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            _ = self.child.wait();
        }
    }
}

#[test]
fn every_kind_of_limit_gives_a_legal_turn() {
    let output = talk(
        b"uci\nisready\nucinewgame\nposition startpos moves e2-e3A\n\
          go depth 3\ngo nodes 500\ngo movetime 20\ngo wtime 900 btime 500\n\
          go infinite\nstop\ngo\nquit\n",
    );
    assert!(
        output.contains("uciok\nreadyok\n") && output.contains("info depth 3 score cp"),
        "{output}"
    );
    let start = Variant::Standard.start();
    let position = start.try_play(start.parse_turn("e2-e3A").unwrap()).unwrap();
    assert_eq!(best_turns(&output).len(), 6, "{output}");
    assert!(
        best_turns(&output)
            .iter()
            .all(|turn| position.parse_turn(turn).is_ok()),
        "{output}"
    );
}

#[test]
fn multipv_ranks_different_turns_and_hash_takes_only_sizes_in_its_range() {
    let output = talk(
        b"uci\nsetoption name Hash value 0\nsetoption name Hash value 3\n\
          setoption name MultiPV value 3\ngo depth 4\ngo nodes 1\ngo movetime 30\n\
          position fen 9/9/1BW6/9/9 w\ngo depth 20\n",
    );
    assert!(output.contains("option name MultiPV type spin default 1 min 1 max 64"));
    assert_eq!(
        output
            .matches("error: Hash is a number from 1 to 1024")
            .count(),
        1
    );
    assert_eq!(best_turns(&output).len(), 4, "{output}");
    assert_eq!(best_turns(&output)[3], "c3-d3W");

    let word_after = |line: &str, key: &str| {
        let rest = line.split(key).nth(1).unwrap();
        rest.split(' ').next().unwrap().to_owned()
    };
    let lines = [1, 2, 3].map(|place| {
        let start = format!("info depth 4 multipv {place} ");
        output
            .lines()
            .find(|line| line.starts_with(&start))
            .unwrap()
    });
    let [first, second, third] = lines.map(|line| word_after(line, " pv "));
    assert!(
        first != second && second != third && first != third,
        "{output}"
    );
    assert_eq!(best_turns(&output)[0], first);
    let scores = lines.map(|line| word_after(line, " cp ").parse::<i32>().unwrap());
    assert!(scores.is_sorted_by(|one, next| one >= next), "{output}");
}

#[test]
fn it_sees_a_win_and_knows_when_the_game_is_over() {
    let output = talk(
        b"position fen B8/9/9/9/4W4 w\ngo depth 20\nposition fen 9/9/BB7/BBB6/WBB6 w\ngo depth 1\n",
    );
    assert_eq!(best_turns(&output), ["e1-d2", "(none)"]);
    assert!(output.contains("score mate"), "{output}");
}

#[test]
fn the_variant_is_an_option() {
    let output =
        talk(b"setoption name Variant value dimy\nposition fen 5/5/1BW2/5/5 w\ngo depth 2\n");
    assert_eq!(best_turns(&output), ["c3-d3W"]);
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let bad: [&[u8]; 6] = [
        b"dance",
        b"\xff\xfe",
        b"position",
        b"position fen 9/9 w",
        b"position startpos moves e2-e3A a1-a5",
        b"setoption name Variant value chess",
    ];
    let input = [
        b"position fen 9/9/1BW2B3/9/9 w\n",
        &bad.join(&b'\n')[..],
        b"\ngo depth 1\n",
    ];
    let output = talk(&input.concat());
    let errors = output
        .lines()
        .filter(|line| line.starts_with("info string error: "));
    assert_eq!(errors.count(), bad.len(), "{output}");
    assert_eq!(best_turns(&output), ["c3-d3W"]);
}

#[test]
fn every_go_gets_its_bestmove() {
    let mut engine = Dialogue::new();
    for limits in [
        "wtime 400 btime -250",
        "wtime -250 btime 4000",
        "wtime 0 btime 0 movestogo 0",
        "movetime -1",
        "nodes -1",
        "depth 0",
        "depth",
        "btime 100",
        "mate 1",
        "sideways 3 depth 2",
        "searchmoves a1-a5 depth 1",
    ] {
        let answer = engine.ask(&format!("go {limits}"), "bestmove");
        assert!(
            Variant::Standard
                .start()
                .parse_turn(best_turns(&answer)[0])
                .is_ok(),
            "{limits}: {answer}"
        );
    }
    engine.ask("debug on\njoho go depth 1", "bestmove");
}

#[test]
fn searchmoves_limits_the_choice_even_against_the_book() {
    let output = talk(
        b"go searchmoves d3-e3W depth 2\ngo movetime 5 searchmoves d2-e3A\ngo searchmoves f2-e3A\n",
    );
    assert_eq!(best_turns(&output), ["d3-e3W", "d2-e3A", "f2-e3A"]);
}

#[test]
fn no_line_makes_a_search_deaf_to_stop() {
    for line in [
        "ucinewgame",
        "setoption name Variant value dimy",
        "position startpos",
        "uci",
        "dance",
        "quit",
    ] {
        let mut engine = Dialogue::new();
        engine.ask("go depth 60", "info depth 1");
        engine.ask(&format!("{line}\nstop"), "bestmove");
    }
    let mut engine = Dialogue::new();
    engine.ask("go depth 60\nucinewgame\ngo depth 60\nisready", "readyok");
    engine.ask("stop", "bestmove");
    engine.ask("", "bestmove");
}

#[test]
fn pondering_waits_for_the_hit_or_the_stop() {
    let mut engine = Dialogue::new();
    engine.ask(
        "position fen B1B2B3/1B5B1/9/W1W3W2/3W3W1 w\ngo ponder movetime 0",
        "info depth 8",
    );
    assert!(!engine.ask("ponderhit", "bestmove").contains("ponder"));
    engine.ask(
        "setoption name Ponder value true\ngo ponder depth 3",
        "info depth 3",
    );
    engine.ask("isready", "readyok");
    assert!(engine.ask("stop", "bestmove").contains(" ponder "));
}

#[test]
fn the_pv_of_a_win_ends_in_that_win() {
    let output = talk(b"position fen B8/9/9/9/4W4 w\ngo mate 9\n");
    let info = output
        .lines()
        .rfind(|line| line.contains("score mate"))
        .unwrap();
    let mut game = Game::new(Position::parse("B8/9/9/9/4W4 w", Variant::Standard).unwrap());
    for turn in info.split_once(" pv ").unwrap().1.split(' ') {
        game.try_play(game.position().parse_turn(turn).unwrap())
            .unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
    assert!(
        info.contains(&format!("mate {} ", game.turns().len().div_ceil(2))),
        "{info}"
    );
}

#[test]
fn a_strength_plays_as_that_rung_of_the_ladder() {
    let go = "go depth 3\n".repeat(30);
    let lines =
        format!("uci\nsetoption name Strength value 16\nsetoption name Strength value 1\n{go}");
    let output = talk(lines.as_bytes());
    assert!(output.contains("option name Strength type spin default 0 min 0 max 15"));
    assert!(output.contains("error: Strength is a number from 0 to 15"));
    let turns = best_turns(&output);
    assert!(
        turns.len() == 30 && turns.iter().any(|turn| *turn != turns[0]),
        "{output}"
    );
    assert!(!output.contains("info depth"));

    let again =
        talk(b"setoption name Strength value 1\nsetoption name Strength value 0\ngo depth 3\n");
    assert!(again.contains("info depth 3"));
}
