//! Keeps a panic's message readable, by printing it only once the terminal is restored.

use std::sync::{Arc, OnceLock, Weak};
use std::{io::Write, panic, thread};

use super::{Waker, platform};

/// Handles panics while the terminal is in full-screen use. Only the thread that started curses can restore the
/// terminal, so another thread's message is held until this is dropped, and the program is asked to save and quit.
pub struct PanicGuard {
    deferred: Arc<OnceLock<String>>,
}

impl PanicGuard {
    pub fn start(waker: Waker) -> Self {
        let deferred = Arc::new(OnceLock::new());
        let (owner, watched, print) = (thread::current().id(), Arc::downgrade(&deferred), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            log::error!("{panic}");
            match Weak::upgrade(&watched) {
                Some(deferred) if thread::current().id() != owner => {
                    deferred.get_or_init(|| panic.to_string());
                    waker.wake();
                }
                Some(_) => {
                    platform::restore();
                    print(panic);
                }
                None => print(panic),
            }
        }));
        Self { deferred }
    }

    pub fn has_caught_panic(&self) -> bool {
        self.deferred.get().is_some()
    }
}

impl Drop for PanicGuard {
    fn drop(&mut self) {
        if let Some(message) = self.deferred.get() {
            let _ = writeln!(std::io::stderr(), "{message}");
        }
    }
}
