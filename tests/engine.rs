//! The engine's commands, through the real binary.

use std::{
    fs,
    io::{self, Write},
    process::{Command, Stdio},
};

use fanorona_bot::rules::Variant;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_fanorona");

/// An empty folder to work in, which is also the data folder.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    /// Standard output if the command succeeds, and standard error if it fails.
    fn run(&self, arguments: &[&str], input: &[u8]) -> Result<String, String> {
        let run = || -> io::Result<_> {
            let mut command = Command::new(BINARY);
            command.args(arguments).current_dir(&self.0).env("FANORONA_DATA", self.0.path());
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
            child.stdin.take().expect("a pipe").write_all(input)?;
            child.wait_with_output()
        };
        let output = run().expect("the binary runs");
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    fn command(&self, line: &str) -> Result<String, String> {
        self.run(&line.split(' ').collect::<Vec<_>>(), b"")
    }
}

fn talk(input: &[u8]) -> String {
    Sandbox::new().run(&["engine"], input).expect("the engine ends well")
}

fn best_turns(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn every_kind_of_limit_gives_a_legal_turn() {
    let output = talk(
        b"uci\nisready\nucinewgame\nposition startpos moves e2-e3A\n\
          go depth 3\ngo nodes 500\ngo movetime 20\ngo wtime 900 btime 500\ngo infinite\nstop\ngo\nquit\n",
    );
    assert!(output.contains("uciok\nreadyok\n") && output.contains("info depth 3 score cp"), "{output}");
    let start = Variant::Standard.start();
    let position = start.try_play(start.parse_turn("e2-e3A").unwrap()).unwrap();
    assert_eq!(best_turns(&output).len(), 6, "{output}");
    assert!(best_turns(&output).iter().all(|turn| position.parse_turn(turn).is_ok()), "{output}");
}

#[test]
fn it_sees_a_win_and_knows_when_the_game_is_over() {
    let output = talk(b"position fen B8/9/9/9/4W4 w\ngo depth 20\nposition fen 9/9/BB7/BBB6/WBB6 w\ngo depth 1\n");
    assert_eq!(best_turns(&output), ["e1-d2", "(none)"]);
    assert!(output.contains("score mate"), "{output}");
}

#[test]
fn the_variant_is_an_option() {
    let output = talk(b"setoption name Variant value dimy\nposition fen 5/5/1BW2/5/5 w\ngo depth 2\n");
    assert_eq!(best_turns(&output), ["c3-d3W"]);
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let bad: [&[u8]; 10] = [
        b"dance",
        b"\xff\xfe",
        b"position",
        b"position fen 9/9 w",
        b"position startpos moves e2-e3A a1-a5",
        b"go depth",
        b"go nodes -1",
        b"go sideways 3",
        b"go btime 100",
        b"setoption name Variant value chess",
    ];
    let output = talk(&[b"position fen 9/9/1BW2B3/9/9 w\n", &bad.join(&b'\n')[..], b"\ngo depth 1\n"].concat());
    assert_eq!(output.lines().filter(|line| line.starts_with("info string error: ")).count(), bad.len(), "{output}");
    assert_eq!(best_turns(&output), ["c3-d3W"]);
}

#[test]
fn tables_are_built_counted_and_probed() {
    let sandbox = Sandbox::new();
    let probe = |position| sandbox.run(&["tablebase", "probe", position], b"");
    assert!(sandbox.command("tablebase stats").unwrap_err().contains("no tables"));
    assert!(sandbox.command("tablebase build --stones 7").is_err());
    sandbox.command("tablebase build --stones 3").unwrap();

    let expected: Vec<_> = include_str!("data/endgames.tsv").lines().take(4).collect();
    assert_eq!(sandbox.command("tablebase stats").unwrap().lines().collect::<Vec<_>>(), expected);
    assert_eq!(probe("9/9/1BW6/9/9 w").unwrap(), "win distance 1 best c3-d3W\n");
    assert!(probe("9/7B1/9/1W7/9 w").unwrap().starts_with("draw"));
    assert!(probe("8B/9/9/9/WW7 b").unwrap().starts_with("loss"));
    assert!(probe("7BB/9/9/9/WW7 b").unwrap_err().contains("--stones 4"));
}

#[test]
fn a_match_seats_levels_and_programs() {
    let sandbox = Sandbox::new();
    let output = sandbox.command("match greedy level:2 --opening-turns 1").unwrap();
    assert_eq!(output.lines().count(), 2 * 5 + 1);
    assert!(output.lines().last().unwrap().contains("Elo -"), "{output}");
    assert!(sandbox.command("match level:7 greedy").unwrap_err().contains("1 to 6"));
    assert!(sandbox.command("match ./missing greedy").unwrap_err().contains("cannot start"));

    // A player's command is split at spaces, and the binary's path may have some.
    fs::copy(BINARY, sandbox.0.path().join("copy.exe")).unwrap();
    let program = ["match", "./copy.exe engine", "level:1", "--games=2", "--nodes=5000", "--opening-turns=0"];
    assert!(sandbox.run(&program, b"").unwrap().contains("2 wins, 0 draws, 0 losses"));
}

#[test]
fn self_play_trains_a_network_that_the_engine_loads() {
    let sandbox = Sandbox::new();
    sandbox.command("tune play --games 10 --nodes 200 -o games").unwrap();
    sandbox.command("tune fit games --epochs 2 -o network").unwrap();
    let output = sandbox.run(&["engine", "--network", "network"], b"go depth 2\n").unwrap();
    assert_eq!(best_turns(&output).len(), 1);
    assert!(sandbox.command("engine --network games").unwrap_err().contains("not a network"));
    assert!(sandbox.command("tune fit network -o other").unwrap_err().contains("does not hold positions"));
}

#[test]
fn mining_leaves_alone_a_file_that_is_not_puzzles() {
    let sandbox = Sandbox::new();
    let path = sandbox.0.path().join("notes");
    fs::write(&path, "dear diary").unwrap();
    assert!(sandbox.command("mine-puzzles -o notes").unwrap_err().contains("is not a puzzle"));
    assert_eq!(fs::read_to_string(path).unwrap(), "dear diary");
}
