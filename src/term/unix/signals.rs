//! Signals and other threads, which end a sleep by writing to one socket.

use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Ends the terminal's `wait` from any thread.
#[derive(Clone, Debug)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // A full socket will wake it just as well, and a closed one has nobody to wake.
        let _ = (&*self.0).write(&[0]);
    }
}

pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    waker: Waker,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        survive_a_file_size_limit();
        let (reader, writer) = UnixStream::pair()?;
        writer.set_nonblocking(true)?;
        let waker = Waker(Arc::new(writer.try_clone()?));
        let caught = ENDINGS.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]);
        Ok(Self { delivery: SignalDelivery::with_pipe(reader, writer, SignalOnly, caught)?, waker })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Also empties the socket.
    pub fn pending(&mut self) -> Vec<i32> {
        self.delivery.pending().collect()
    }

    /// Whether a signal to end has come, or comes in this time. Others are dropped.
    pub fn ends_within(&mut self, time: Duration) -> bool {
        let until = Instant::now() + time;
        while !self.pending().iter().any(|signal| ENDINGS.contains(signal)) {
            let left = until.checked_duration_since(Instant::now()).and_then(|left| Timespec::try_from(left).ok());
            let Some(left) = left else { return false };
            let _interrupted = poll(&mut [PollFd::new(self, PollFlags::IN)], Some(&left));
        }
        true
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.delivery.get_read().as_fd()
    }
}

/// Under `ulimit -f`, a save should fail as on a full disk, and not end the game.
fn survive_a_file_size_limit() {
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Stops the whole job, as the terminal does at Ctrl-Z, and returns when it is continued.
///
/// Unlike SIGSTOP, SIGTSTP does nothing where there is no shell to continue the job.
pub fn stop() {
    // SAFETY: a zeroed action is the default one, and the handler is put back as it was.
    unsafe {
        let (default, mut handler) = (mem::zeroed::<libc::sigaction>(), mem::zeroed::<libc::sigaction>());
        libc::sigaction(SIGTSTP, &raw const default, &raw mut handler);
        libc::kill(0, SIGTSTP);
        libc::sigaction(SIGTSTP, &raw const handler, ptr::null_mut());
    }
}

/// For line mode and the headless host, which have no `Terminal`: runs `on_signal` on another
/// thread when the program is told to end. Ending it is then up to `on_signal`.
pub fn watch_termination(on_signal: impl FnOnce() + Send + 'static) {
    survive_a_file_size_limit();
    match signal_hook::iterator::Signals::new(ENDINGS) {
        Ok(mut signals) => drop(thread::spawn(move || signals.forever().next().map(|_| on_signal()))),
        Err(error) => log::warn!("signals cannot be caught: {error}"),
    }
}
