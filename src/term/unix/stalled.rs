//! Frees the program from output that nobody reads, once it has been told to end.
//!
//! A write to a full pipe or a stalled terminal blocks for ever, and both ncurses and the standard library retry
//! it after a signal. So the stalled descriptor is pointed at `/dev/null`, where the retry succeeds.

use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use rustix::stdio::{dup2_stderr, dup2_stdout, stderr, stdout};
use signal_hook::consts::SIGURG;

use super::ready::{self, Access};

/// How long output may stay blocked after a signal to end.
const GRACE: Duration = Duration::from_millis(400);
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

static STDOUT_DISCARDED: AtomicBool = AtomicBool::new(false);

/// Whether standard output has been given up on.
pub fn is_stdout_discarded() -> bool {
    STDOUT_DISCARDED.load(Ordering::SeqCst)
}

/// The thread that writes the program's output.
pub struct WritingThread(usize);

impl WritingThread {
    /// Names the calling thread, which must last as long as the process.
    pub fn current() -> Self {
        // SAFETY: `pthread_self` takes nothing and cannot fail.
        Self(unsafe { libc::pthread_self() } as usize)
    }

    /// Discards standard output and standard error as each stalls. It returns only with an error.
    pub fn unblock_until_exit(&self) -> io::Result<()> {
        let null = File::options().write(true).open("/dev/null")?;
        // A signal interrupts a write only if it has a handler. This one has no other use.
        signal_hook::flag::register(SIGURG, std::sync::Arc::default())?;
        loop {
            let until = Some(Instant::now() + GRACE);
            let [is_out_stalled, is_err_stalled] =
                [stdout(), stderr()].map(|output| ready::wait([output], Access::Write, until) == Ok([false]));
            if is_out_stalled {
                dup2_stdout(&null)?;
                STDOUT_DISCARDED.store(true, Ordering::SeqCst);
            }
            if is_err_stalled {
                dup2_stderr(&null)?;
            }
            if is_out_stalled || is_err_stalled {
                // SAFETY: the thread lasts as long as the process.
                unsafe { libc::pthread_kill(self.0 as libc::pthread_t, SIGURG) };
            }
            thread::sleep(CHECK_INTERVAL);
        }
    }
}
