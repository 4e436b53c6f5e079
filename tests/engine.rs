//! The engine's commands, through the real binary.

use std::{
    env, fs,
    io::{BufRead, BufReader, Lines, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
};

use fanorona_bot::rules::{Color, Game, Position, Variant};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_fanorona");

/// An empty folder to work in, which is also the data folder.
struct Sandbox {
    folder: TempDir,
}

impl Sandbox {
    fn new() -> Self {
        Self {
            folder: tempfile::tempdir().expect("a temporary folder"),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The binary, with pipes for its input and output.
    ///
    /// Its folder comes first in the `PATH`, so that a match can seat `fanorona engine`. The full
    /// path would not do, as a player's command is split at spaces.
    fn binary(&self, arguments: &[&str]) -> Command {
        let binary_folder = Path::new(BINARY).parent().expect("a folder");
        let mut search_path = vec![binary_folder.to_owned()];
        search_path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));

        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env("FANORONA_DATA", self.folder.path())
            .env("PATH", env::join_paths(search_path).expect("a valid PATH"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        command
    }

    /// Standard output if the command succeeds, and standard error if it fails.
    fn run(&self, arguments: &[&str], input: &[u8]) -> Result<String, String> {
        let mut child = self
            .binary(arguments)
            .stderr(Stdio::piped())
            .spawn()
            .expect("the binary runs");
        let mut pipe = child.stdin.take().expect("a pipe");
        pipe.write_all(input).expect("it reads");
        drop(pipe);

        let output = child.wait_with_output().expect("it ends");
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            Err(text(&output.stderr))
        }
    }

    /// Runs a command whose arguments have no spaces.
    fn command(&self, line: &str) -> Result<String, String> {
        self.run(&line.split(' ').collect::<Vec<_>>(), b"")
    }

    #[track_caller]
    fn assert_prints(&self, line: &str, expected: &str) {
        let output = self.command(line).expect("the command succeeds");
        assert!(output.contains(expected), "{line}: {output}");
    }

    #[track_caller]
    fn assert_fails(&self, line: &str, expected: &str) {
        let error = self.command(line).expect_err("the command fails");
        assert!(error.contains(expected), "{line}: {error}");
    }
}

/// What `fanorona engine` says to `input`.
fn talk(input: &[u8]) -> String {
    Sandbox::new()
        .run(&["engine"], input)
        .expect("the engine ends well")
}

fn best_turns(output: &str) -> Vec<&str> {
    output
        .lines()
        .filter_map(|line| line.strip_prefix("bestmove "))
        .collect()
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
fn mining_completes_short_rows_once() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("puzzles");
    let row = "7\tmedium\t7B1/9/2W6/BW3B3/9 b\tf2-e2";
    fs::write(
        &path,
        format!("# id\tdifficulty\tposition\tsolution\r\n# mine\r\n{row}"),
    )
    .unwrap();
    sandbox.command("mine-puzzles --each 0 -o puzzles").unwrap();
    let text = fs::read_to_string(&path).unwrap();
    let [_, "# mine", old] = text.lines().collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    assert!(
        old.starts_with(&format!(
            "{row}\tb2-c2W e2-d2A-e1W\tsacrifice exact-ending\t1\t"
        )),
        "{text}"
    );
    assert!(old.ends_with("wins-game"), "{text}");
    sandbox.command("mine-puzzles --each 0 -o puzzles").unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_check_finds_the_other_answers_that_win_and_forgets_none() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("puzzles");
    // White can take the last stone by approach from c3, or by withdrawal from e4.
    let row = "7\teasy\t9/4W4/2W1B4/9/9 w\tc3-d3A\t\t\t1\t800\twins-game";
    fs::write(&path, row).unwrap();
    for _ in 0..2 {
        sandbox
            .command("mine-puzzles --each 0 --check -o puzzles")
            .unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(text.lines().last(), Some(&*format!("{row}\t1:e4-e5W")));
    }
}

#[test]
fn tables_are_built_counted_and_probed() {
    let sandbox = Sandbox::new();
    let probe = |position| sandbox.run(&["tablebase", "probe", position], b"");
    sandbox.assert_fails("tablebase stats", "no tables");
    assert!(sandbox.command("tablebase build --stones 8").is_err());
    sandbox.command("tablebase build --stones 3").unwrap();

    let expected: Vec<_> = include_str!("data/endgames.tsv").lines().take(4).collect();
    assert_eq!(
        sandbox
            .command("tablebase stats")
            .unwrap()
            .lines()
            .collect::<Vec<_>>(),
        expected
    );
    assert_eq!(
        probe("9/9/1BW6/9/9 w").unwrap(),
        "win distance 1 best c3-d3W\n"
    );
    assert!(probe("9/7B1/9/1W7/9 w").unwrap().starts_with("draw"));
    assert!(probe("8B/9/9/9/WW7 b").unwrap().starts_with("loss"));
    assert!(probe("7BB/9/9/9/WW7 b").unwrap_err().contains("--stones 4"));
    sandbox.assert_prints("tablebase verify --samples 100", "up to 3 stones agree");
    sandbox.assert_fails("tablebase stats --variant dimy", "build --variant dimy");
    sandbox.assert_fails("tablebase build --variant simple", "no endgame tables");
}

#[test]
fn a_hunt_finds_losses_and_mends_the_book_until_there_are_none() {
    let sandbox = Sandbox::new();
    let hunt = "tune hunt --games 8 --nodes 100 --mend book --mend-nodes 10000";
    sandbox.assert_fails("tune hunt --games 40 --nodes 100", "the book loses games");
    fs::write(sandbox.path("book"), "").unwrap();
    let first = sandbox.command(hunt).unwrap();
    assert!(
        first.contains(" lost\t") && first.contains("\tmended\t"),
        "{first}"
    );
    assert!(
        sandbox
            .command(hunt)
            .unwrap()
            .starts_with("0 of 8 games are lost")
    );
    fs::write(sandbox.path("book"), "e2-e3A").unwrap();
    sandbox.assert_fails(hunt, "line 1");
}

#[test]
fn the_start_of_dimy_is_proved_a_draw_and_its_certificate_checked() {
    let sandbox = Sandbox::new();
    sandbox.assert_prints("tablebase build --variant dimy", "up to 7 stones");
    let result = |command| {
        let output = sandbox.command(command).unwrap();
        output.lines().last().unwrap().to_owned()
    };
    assert_eq!(result("prove --variant dimy --nodes 100"), "unknown");
    let sampled = sandbox
        .command("prove --variant dimy --nodes 500 --sample 4")
        .unwrap();
    assert!(
        sampled.contains("Black's defence has ") && sampled.contains("Of 4 tried"),
        "{sampled}"
    );
    assert_eq!(
        result("prove --variant dimy --nodes 5000000 --certificate proof --state work"),
        "draw"
    );
    assert_eq!(result("prove --check proof"), "draw");
    assert_eq!(
        result("prove --variant dimy --nodes 20000 --state work"),
        "draw",
        "it goes on from the saved work"
    );

    let path = sandbox.path("proof");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(
        &path,
        format!("\u{feff}{}\r\n", text.replace('\n', " \r\n")),
    )
    .unwrap();
    assert_eq!(
        result("prove --check proof"),
        "draw",
        "as an editor on Windows saves it"
    );
    fs::write(&path, text.replace("Black does not lose", "Black wins")).unwrap();
    sandbox.assert_fails("prove --check proof", "\"Black wins\" is not proved");
    fs::write(&path, text + "5/5/5 w a1-a2").unwrap();
    sandbox.assert_fails("prove --check proof", "line ");
    sandbox.assert_fails("prove --state proof", "not the saved work");
    sandbox.assert_fails("prove --certificate missing/proof", "cannot write");
}

#[test]
fn a_proof_is_for_the_side_to_move_and_needs_no_tables() {
    let prove = |position| {
        Sandbox::new()
            .run(&["prove", "--nodes=5000000", "--position", position], b"")
            .unwrap()
    };
    assert!(prove("9/9/2BW5/9/4B4 w").ends_with("\nwin\n"));
    assert!(prove("8B/9/9/9/WW7 b").ends_with("\nloss\n"));
    assert!(prove("9/7B1/9/1W7/9 w").ends_with("\ndraw\n"));
}

#[test]
fn a_match_seats_levels_and_programs() {
    let sandbox = Sandbox::new();
    let output = sandbox
        .command("match greedy level:2 --opening-turns 1")
        .unwrap();
    assert_eq!(output.lines().count(), 2 * 5 + 1);
    assert!(output.lines().last().unwrap().contains("Elo -"), "{output}");
    sandbox.assert_fails("match level:7 greedy", "1 to 6");
    sandbox.assert_fails("match ./missing greedy", "cannot start");

    let program = [
        "match",
        "fanorona engine",
        "level:1",
        "--games=2",
        "--nodes=5000",
        "--opening-turns=0",
    ];
    assert!(
        sandbox
            .run(&program, b"")
            .unwrap()
            .contains("2 wins, 0 draws, 0 losses")
    );
}

#[test]
fn the_velas_network_beats_material_alone_and_the_quick_levels_play_both_sides() {
    let sandbox = Sandbox::new();

    fs::write(
        sandbox.path("zeros"),
        include_bytes!("../assets/networks/vela.bin").map(|_| 0),
    )
    .unwrap();
    let players = [
        "match",
        "fanorona engine",
        "fanorona engine --network zeros",
    ];
    let terms = [
        "--variant=vela",
        "--games=20",
        "--nodes=2000",
        "--adjudicate",
    ];
    let games = sandbox.run(&[&players[..], &terms].concat(), b"").unwrap();
    assert!(
        games.matches("White\twin").count() >= 8 && games.matches("Black\twin").count() >= 5,
        "{games}"
    );
    for level in 1..=4 {
        let games = sandbox.command(&format!(
            "match level:{level} greedy --variant vela --games 2 --adjudicate"
        ));
        assert_eq!(games.unwrap().lines().count(), 3);
    }
}

#[test]
fn self_play_trains_a_network_that_the_engine_loads() {
    let sandbox = Sandbox::new();
    sandbox
        .command("tune play --games 10 --nodes 200 -o games")
        .unwrap();
    sandbox
        .command("tune fit games --epochs 2 -o network")
        .unwrap();
    let output = sandbox
        .run(&["engine", "--network", "network"], b"go depth 2\n")
        .unwrap();
    assert_eq!(best_turns(&output).len(), 1);
    sandbox.assert_fails("engine --network games", "not a network");
    sandbox.assert_fails("tune fit network -o other", "does not hold positions");
}

#[test]
fn mining_leaves_alone_a_file_that_is_not_puzzles() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("notes");
    fs::write(&path, "dear diary").unwrap();
    sandbox.assert_fails("mine-puzzles -o notes", "is not a puzzle");
    assert_eq!(fs::read_to_string(path).unwrap(), "dear diary");
}
