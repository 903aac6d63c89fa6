//! Runs an outside bot, so that nothing which it does or fails to do can hold up the game.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::messages::{BotMessage, GameMessage, read_line};
use crate::games::tetris::opponent::BotFailure;

/// How long a bot has to exit by itself after `quit`.
const TIME_TO_QUIT: Duration = Duration::from_millis(50);

/// A running bot, with a thread for each of its pipes. Dropping it ends the program.
pub struct BotProcess {
    child: Child,
    outgoing: Sender<GameMessage>,
    /// `None` stands for a line that is no message.
    incoming: Receiver<Option<BotMessage>>,
}

impl BotProcess {
    /// Runs a command. Its words are split as a shell would split them, but no shell is involved.
    pub fn spawn(command: &str) -> Option<Self> {
        let words = shlex::split(command)?;
        let (program, arguments) = words.split_first()?;
        let mut command = Command::new(program);
        // What the bot says on standard error would be written over the game.
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // The reader waits while a few messages are unread, so endless output takes no memory.
        let ((outgoing, to_write), (was_read, incoming)) = (mpsc::channel::<GameMessage>(), mpsc::sync_channel(4));
        let mut process = Self { child: command.spawn().ok()?, outgoing, incoming };
        let (mut stdin, mut stdout) = (process.child.stdin.take()?, BufReader::new(process.child.stdout.take()?));
        let write = move || {
            to_write
                .into_iter()
                .try_for_each(|message| stdin.write_all((serde_json::to_string(&message)? + "\n").as_bytes()))
        };
        let read = move || {
            let mut lines = std::iter::from_fn(|| read_line(&mut stdout).ok()?);
            lines.try_for_each(|line| was_read.send(serde_json::from_slice(&line).ok()).ok())
        };
        thread::Builder::new().spawn(write).ok()?;
        thread::Builder::new().spawn(read).ok()?;
        Some(process)
    }

    /// Queues a message. If the bot has gone, the next [`BotProcess::receive`] says so.
    pub fn send(&self, message: GameMessage) {
        let _has_exited = self.outgoing.send(message);
    }

    /// Returns the bot's next message, or `None` if there is none within `wait`.
    pub fn receive(&self, wait: Duration) -> Result<Option<BotMessage>, BotFailure> {
        match self.incoming.recv_timeout(wait) {
            Ok(Some(message)) => Ok(Some(message)),
            Ok(None) => Err(BotFailure::BadMessage),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(BotFailure::Exited),
        }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.send(GameMessage::Quit);
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < TIME_TO_QUIT {
            thread::sleep(Duration::from_millis(2));
        }
        if let Err(error) = self.child.kill().and_then(|()| self.child.wait()) {
            log::error!("the outside bot could not be ended: {error}");
        }
    }
}
