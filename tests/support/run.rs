//! Runs the real binary without a terminal, in a folder of its own.
#![allow(dead_code, reason = "each test program uses a part of this")]
#![allow(clippy::unwrap_used, reason = "only tests use this")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

/// Returns the names of the games, as the program lists them.
pub fn games() -> Vec<String> {
    let statistics: Value = serde_json::from_str(&Home::new().run("stats --json", "").out).unwrap();
    statistics.as_object().unwrap().keys().cloned().collect()
}

/// A temporary folder that holds all the program's files.
pub struct Home(tempfile::TempDir);

/// The exit status and the output of a finished run.
pub struct RunOutput {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl RunOutput {
    /// Checks that the run succeeded, and returns the JSON objects that it printed.
    #[track_caller]
    pub fn replies(&self) -> Vec<Value> {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn last(&self) -> Value {
        self.replies().pop().unwrap()
    }

    /// Checks for a status, and one line that holds `words`.
    #[track_caller]
    pub fn assert_fails(&self, status: i32, words: &str) {
        assert_eq!((self.status, self.err.lines().count()), (status, 1), "{}", self.err);
        assert!(self.err.contains(words), "{}", self.err);
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    /// Prepares a run of the binary. The arguments are split at spaces. Files are relative to this folder.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cursesgames"));
        command.args(arguments.split_whitespace()).current_dir(self.path());
        command.env("CURSESGAMES_DIR", self.path()).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> RunOutput {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || drop(stdin.write_all(input.as_bytes())));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        RunOutput { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Follows the coach for some moves in a slot, and returns the last view.
    pub fn follow_hints(&self, arguments: &str, moves: usize) -> Value {
        let mut reply = self.run(&format!("{arguments} --json --effort fast"), "/hint").last();
        for _ in 0..moves {
            let Some(best) = reply["hint"]["move"].as_str() else { break };
            reply = self.run(&format!("{arguments} --json --effort fast"), &format!("{best}\n/hint")).last();
        }
        reply["view"].take()
    }
}
