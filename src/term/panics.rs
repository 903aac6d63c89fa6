//! Keeps a panic's message readable, by printing it only once the terminal is restored.

use std::sync::{Arc, OnceLock, Weak};
use std::{io::Write, panic, thread};

use super::{Waker, platform};

/// Handles panics while the terminal is in full-screen use. Only the thread that started curses can restore the
/// terminal, so another thread's message is held until this is dropped, and the program is asked to save and quit.
pub struct PanicGuard {
    held: Arc<OnceLock<String>>,
}

impl PanicGuard {
    pub fn start(waker: Waker) -> Self {
        let held = Arc::new(OnceLock::new());
        let (owner, watched, print) = (thread::current().id(), Arc::downgrade(&held), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            log::error!("{panic}");
            match Weak::upgrade(&watched) {
                Some(held) if thread::current().id() != owner => {
                    held.get_or_init(|| panic.to_string());
                    waker.wake();
                }
                Some(_) => {
                    platform::restore();
                    print(panic);
                }
                None => print(panic),
            }
        }));
        Self { held }
    }

    pub fn has_caught_panic(&self) -> bool {
        self.held.get().is_some()
    }
}

impl Drop for PanicGuard {
    fn drop(&mut self) {
        if let Some(message) = self.held.get() {
            let _ = writeln!(std::io::stderr(), "{message}");
        }
    }
}
