//! Runs the binary in a folder of its own.

use std::{
    env,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_fanorona");

/// An empty folder to work in, which is also the data folder.
pub struct Sandbox {
    folder: TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().expect("a temporary folder"),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The binary, with pipes for its input and output.
    ///
    /// Its folder comes first in the `PATH`, so that a match can seat `fanorona engine`. The full
    /// path would not do, as a player's command is split at spaces.
    pub fn binary(&self, arguments: &[&str]) -> Command {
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
    pub fn run(&self, arguments: &[&str], input: &[u8]) -> Result<String, String> {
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
    pub fn command(&self, line: &str) -> Result<String, String> {
        self.run(&line.split(' ').collect::<Vec<_>>(), b"")
    }

    #[track_caller]
    pub fn assert_prints(&self, line: &str, expected: &str) {
        let output = self.command(line).expect("the command succeeds");
        assert!(output.contains(expected), "{line}: {output}");
    }

    #[track_caller]
    pub fn assert_fails(&self, line: &str, expected: &str) {
        let error = self.command(line).expect_err("the command fails");
        assert!(error.contains(expected), "{line}: {error}");
    }
}

pub fn best_turns(output: &str) -> Vec<&str> {
    output
        .lines()
        .filter_map(|line| line.strip_prefix("bestmove "))
        .collect()
}
