//! Plays a program on a real pseudo-terminal, and reads its screen as a terminal would show it.
//!
//! ```ignore
//! let home = tempfile::tempdir().unwrap();
//! let mut game = Launch::game(home.path(), "2048 --seed 1").size(100, 30).start();
//! game.wait_for("Score").press("Left Down q");
//! assert!(game.wait_for_exit().success());
//! ```
#![allow(dead_code, reason = "each test program uses a part of this")]
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "only tests use this")]

use std::ffi::OsStr;
use std::os::fd::BorrowedFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
pub use rustix::process::Signal;
use rustix::process::{Pid, kill_process};

/// How long to wait for something expected. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

const KEYS: [(&str, &str); 16] = [
    ("Up", "\x1b[A"),
    ("Down", "\x1b[B"),
    ("Right", "\x1b[C"),
    ("Left", "\x1b[D"),
    ("Home", "\x1b[H"),
    ("End", "\x1b[F"),
    ("PgUp", "\x1b[5~"),
    ("PgDn", "\x1b[6~"),
    ("Delete", "\x1b[3~"),
    ("F1", "\x1bOP"),
    ("Enter", "\r"),
    ("Space", " "),
    ("Tab", "\t"),
    ("Backspace", "\x7f"),
    // In the kitty protocol's form, which cannot run into the next key.
    ("Esc", "\x1b[27u"),
    ("Blur", "\x1b[O"),
];

/// A program to start, on an 80×24 `xterm-256color` in a UTF-8 locale unless told otherwise.
#[must_use]
pub struct Launch {
    command: CommandBuilder,
    size: (u16, u16),
    answers: Vec<(&'static str, &'static str)>,
    kitty_flags: Option<u32>,
}

impl Launch {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        let mut command = CommandBuilder::new(program);
        command.env_clear();
        command.cwd(std::env::current_dir().unwrap());
        let launch = Self { command, size: (80, 24), answers: vec![("\x1b[c", "\x1b[?62c")], kitty_flags: None };
        launch.env("PATH", std::env::var_os("PATH").unwrap()).env("TERM", "xterm-256color").env("LANG", "C.UTF-8")
    }

    /// Prepares the real binary, keeping all its files in `home`. The arguments are split at spaces.
    pub fn game(home: &Path, arguments: &str) -> Self {
        #[allow(clippy::option_env_unwrap, reason = "unit tests share this file, and have no binary")]
        let program = option_env!("CARGO_BIN_EXE_cursesgames").unwrap();
        Self::new(program).env("HOME", home).env("CURSESGAMES_DIR", home).args(arguments.split_whitespace())
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.command.args(arguments);
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn without_env(mut self, name: &str) -> Self {
        self.command.env_remove(name);
        self
    }

    pub fn size(self, columns: u16, rows: u16) -> Self {
        Self { size: (columns, rows), ..self }
    }

    /// Has the terminal reply to a query.
    pub fn answering(mut self, query: &'static str, answer: &'static str) -> Self {
        self.answers.insert(0, (query, answer));
        self
    }

    /// Has the terminal speak the kitty keyboard protocol, supporting only these flags.
    pub fn with_kitty_flags(self, supported: u32) -> Self {
        Self { kitty_flags: Some(supported), ..self }
    }

    pub fn never_answering(self) -> Self {
        Self { answers: Vec::new(), ..self }
    }

    /// Runs a script for `sh` instead, in which `"$@"` is the program with its arguments.
    pub fn in_shell(mut self, script: &str) -> Self {
        self.command.get_argv_mut().splice(0..0, ["sh", "-c", script, "sh"].map(Into::into));
        self
    }

    pub fn start(self) -> Pty {
        let pair = portable_pty::native_pty_system().openpty(pty_size(self.size.0, self.size.1)).unwrap();
        let first_settings = settings(&*pair.master);
        Pty {
            child: pair.slave.spawn_command(self.command).unwrap(),
            master: Some(pair.master),
            terminal: avt::Terminal::new(self.size.0.into(), self.size.1.into()).unwrap(),
            output: String::new(),
            split_character: Vec::new(),
            answers: self.answers,
            kitty_flags: self.kitty_flags,
            first_settings,
        }
    }
}

/// A running program and its terminal. Dropping it kills the program.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Box<dyn MasterPty + Send>>,
    /// The emulated screen, for checking colours and the cursor.
    pub terminal: avt::Terminal,
    /// All that the program has written. A test may clear it.
    pub output: String,
    split_character: Vec<u8>,
    answers: Vec<(&'static str, &'static str)>,
    kitty_flags: Option<u32>,
    first_settings: String,
}

impl Pty {
    /// Returns the screen's text, with a line for each row.
    pub fn screen(&self) -> String {
        self.terminal.screen().visible_rows().map(|row| row.text().trim_end().to_owned() + "\n").collect()
    }

    /// Sends text or sequences as they are.
    pub fn send(&mut self, text: &str) -> &mut Self {
        let mut bytes = text.as_bytes();
        while let (false, Some(master)) = (bytes.is_empty(), &self.master) {
            bytes = &bytes[rustix::io::write(descriptor(&**master), bytes).unwrap_or(bytes.len())..];
        }
        self
    }

    /// Presses keys by name: `"Left Ctrl-U q"`. Any other word is typed.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            match (KEYS.iter().find(|key| key.0 == name), name.strip_prefix("Ctrl-")) {
                (Some((_, sequence)), _) => self.send(sequence),
                (None, Some(letter)) => self.send(&char::from(letter.as_bytes()[0] & 0x1f).to_string()),
                (None, None) => self.send(name),
            };
        }
        self
    }

    /// Clicks the left button on the first place where this text shows, once it does.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.wait_for(text).screen();
        let (row, (before, _)) =
            (1..).zip(screen.lines()).find_map(|(y, row)| Some((y, row.split_once(text)?))).unwrap();
        let column = unicode_width::UnicodeWidthStr::width(before) + 1;
        self.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.resize(columns.into(), rows.into());
        self.master.as_ref().unwrap().resize(pty_size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.process_id().try_into().unwrap()).unwrap(), signal).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Closes the terminal's window.
    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !condition(self) {
            assert!(start.elapsed() < TIMEOUT, "waited in vain for {what}; the screen shows:\n{}", self.screen());
            if !self.read(POLL_INTERVAL) {
                std::thread::sleep(POLL_INTERVAL);
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |pty| pty.screen().contains(text))
    }

    #[track_caller]
    pub fn wait_for_output(&mut self, sequence: &str) -> &mut Self {
        self.wait_until(&format!("the output {sequence:?}"), |pty| pty.output.contains(sequence))
    }

    /// Reads until nothing has come for this long. On a busy machine that proves little: prefer `wait_for`.
    pub fn settle(&mut self, quiet: Duration) -> &mut Self {
        let start = Instant::now();
        while self.read(quiet) && start.elapsed() < TIMEOUT {}
        self
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the program to exit", |pty| pty.child.try_wait().unwrap().is_some());
        self.settle(Duration::ZERO).child.wait().unwrap()
    }

    #[track_caller]
    pub fn assert_line_settings_restored(&self) {
        assert_eq!(settings(&**self.master.as_ref().unwrap()), self.first_settings);
    }

    /// Checks the line settings, the screen, the cursor, the colours and every mode that was switched on.
    #[track_caller]
    pub fn assert_left_as_found(&self) {
        self.assert_line_settings_restored();
        assert_eq!(self.terminal.active_screen_kind(), avt::ScreenKind::Primary);
        assert!(self.terminal.cursor().visible, "the cursor is hidden");
        for mode in [1000, 1002, 1004, 1006, 2004] {
            let last = |state| self.output.rfind(&format!("\x1b[?{mode}{state}"));
            assert!(last('h') <= last('l'), "mode {mode} is still on");
        }
        assert_eq!(self.output.matches("\x1b[>").count(), self.output.matches("\x1b[<u").count(), "kitty modes");
        let mut next = avt::Terminal::new(1, 1).unwrap();
        next.feed([self.output.as_str(), "\x1b[Hx"]);
        assert!(next.screen().row(0).unwrap().cells()[0].pen().is_default(), "a colour is still on");
    }

    /// Whether the program has switched on the kitty keyboard protocol, and not yet switched it off.
    pub fn is_kitty_on(&self) -> bool {
        self.output.rfind("\x1b[>15u") > self.output.rfind("\x1b[<u")
    }

    /// Stops answering queries, as a slow link does for a while.
    pub fn stop_answering(&mut self) -> &mut Self {
        self.answers.clear();
        self
    }

    /// Suspends the program's output, as a dropped link does once its buffers are full. Every write then blocks.
    pub fn stop_reading(&mut self) -> &mut Self {
        let name = self.master.as_ref().unwrap().tty_name().unwrap();
        let mut options = std::fs::File::options();
        let terminal = options.write(true).custom_flags(libc::O_NOCTTY).open(name).unwrap();
        rustix::termios::tcflow(terminal, rustix::termios::Action::OOff).unwrap();
        self
    }

    /// Returns the terminal's answer if the output so far ends with a query.
    fn answer_to_last_query(&self) -> Option<String> {
        if let Some(supported) = self.kitty_flags.filter(|_| self.output.ends_with("\x1b[?u")) {
            return Some(format!("\x1b[?{}u", if self.is_kitty_on() { supported & 0b1111 } else { 0 }));
        }
        self.answers.iter().find(|(query, _)| self.output.ends_with(query)).map(|&(_, answer)| answer.into())
    }

    /// Reads and answers some output. Returns false if none came in that time.
    fn read(&mut self, time: Duration) -> bool {
        let Some(master) = self.master.as_deref().map(|master| descriptor(master)) else { return false };
        let mut bytes = [0; 16384];
        let ready = poll(&mut [PollFd::new(&master, PollFlags::IN)], Some(&Timespec::try_from(time).unwrap()));
        let count = if ready == Ok(1) { rustix::io::read(master, &mut bytes).unwrap_or(0) } else { 0 };
        self.split_character.extend(&bytes[..count]);
        let whole = match str::from_utf8(&self.split_character) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => self.split_character.len(),
        };
        let text = String::from_utf8_lossy(self.split_character.drain(..whole).as_slice()).into_owned();
        self.terminal.feed(text.as_str());
        let mut answers = String::new();
        for character in text.chars() {
            self.output.push(character);
            answers.extend(self.answer_to_last_query());
        }
        self.send(&answers);
        count > 0
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.signal(Signal::KILL).hang_up().child.wait();
        }
    }
}

fn pty_size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn settings(master: &dyn MasterPty) -> String {
    format!("{:?}", rustix::termios::tcgetattr(descriptor(master)).unwrap())
}

/// Borrows the terminal's descriptor, since portable-pty's reader cannot time out and its writer types an end
/// of file when dropped.
#[allow(unsafe_code, reason = "portable-pty gives only the descriptor's number")]
fn descriptor(master: &dyn MasterPty) -> BorrowedFd<'_> {
    // SAFETY: the descriptor stays open for as long as `master` is borrowed.
    unsafe { BorrowedFd::borrow_raw(master.as_raw_fd().unwrap()) }
}
