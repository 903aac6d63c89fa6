//! Catches signals. Signals and other threads both wake the event loop by writing to one socket.

use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::ready::{self, Access};
use super::stalled::WritingThread;

/// The signals that tell the program to end.
const TERMINATION_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Ends the terminal's `wait` from any thread.
#[derive(Clone, Debug)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // A failed write does no harm: a full socket wakes the loop anyway, and a closed one has nobody to wake.
        let _ = (&*self.0).write(&[0]);
    }
}

/// The signals that the full-screen program catches. Its descriptor is readable when one has arrived.
pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    waker: Waker,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        // The event loop ends the program by itself, as long as no write blocks it.
        watch_termination(|| {});
        let (reader, writer) = UnixStream::pair()?;
        writer.set_nonblocking(true)?;
        let waker = Waker(Arc::new(writer.try_clone()?));
        let caught =
            TERMINATION_SIGNALS.into_iter().chain([SIGTSTP]).filter(|&it| !is_ignored(it)).chain([SIGCONT, SIGWINCH]);
        Ok(Self { delivery: SignalDelivery::with_pipe(reader, writer, SignalOnly, caught)?, waker })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Returns the signals that have arrived, and empties the socket.
    pub fn pending(&mut self) -> Vec<i32> {
        self.delivery.pending().collect()
    }

    /// Whether a signal to end has come, or comes in this time. Others are dropped.
    pub fn is_terminated_within(&mut self, time: Duration) -> bool {
        let until = Instant::now() + time;
        while !self.pending().iter().any(|signal| TERMINATION_SIGNALS.contains(signal)) {
            if Instant::now() >= until {
                return false;
            }
            let _interrupted = ready::wait([self.as_fd()], Access::Read, Some(until));
        }
        true
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.delivery.get_read().as_fd()
    }
}

/// Whether the program was started with this signal ignored, as `nohup` does with SIGHUP. It then stays ignored.
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: with no new action, `sigaction` only fills in the current one.
    unsafe {
        let mut action = mem::zeroed::<libc::sigaction>();
        libc::sigaction(signal, ptr::null(), &raw mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Makes a save that exceeds `ulimit -f` fail as it would on a full disk, instead of killing the program.
fn survive_a_file_size_limit() {
    // SAFETY: ignoring a signal runs no code.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Stops the whole job, as the terminal does at Ctrl-Z, and returns when it is continued. It sends SIGTSTP, which
/// unlike SIGSTOP does nothing where there is no shell to continue the job.
pub fn stop() {
    // SAFETY: a zeroed action is the default one, and the handler is put back as it was.
    unsafe {
        let (default, mut handler) = (mem::zeroed::<libc::sigaction>(), mem::zeroed::<libc::sigaction>());
        libc::sigaction(SIGTSTP, &raw const default, &raw mut handler);
        libc::kill(0, SIGTSTP);
        libc::sigaction(SIGTSTP, &raw const handler, ptr::null_mut());
    }
}

/// Runs `on_signal` on another thread when the program is told to end. Ending it is then up to `on_signal`.
///
/// From that moment, output that stays blocked is discarded, so that it cannot keep the program from saving and
/// exiting. Call this on the main thread, which is the one that is freed from a blocked write.
pub fn watch_termination(on_signal: impl FnOnce() + Send + 'static) {
    survive_a_file_size_limit();
    let writer = WritingThread::current();
    let watch = move |mut signals: signal_hook::iterator::Signals| {
        if signals.forever().next().is_some() {
            thread::spawn(on_signal);
            if let Err(error) = writer.unblock_until_exit() {
                log::warn!("blocked output cannot be discarded: {error}");
            }
        }
    };
    match signal_hook::iterator::Signals::new(TERMINATION_SIGNALS.into_iter().filter(|&signal| !is_ignored(signal))) {
        Ok(signals) => drop(thread::spawn(move || watch(signals))),
        Err(error) => log::warn!("signals cannot be caught: {error}"),
    }
}
