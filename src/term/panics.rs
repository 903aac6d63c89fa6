//! Keeps a panic's message readable, by printing it only once the terminal is restored.

use std::sync::{Arc, OnceLock, Weak};
use std::{io::Write, panic, thread};

use super::{Waker, platform};

/// Curses belongs to one thread. A panic on another is held here, and the program is asked to
/// quit, so that it can still save.
pub struct Watch {
    held: Arc<OnceLock<String>>,
}

impl Watch {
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

    pub fn has_seen_one(&self) -> bool {
        self.held.get().is_some()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(message) = self.held.get() {
            let _ = writeln!(std::io::stderr(), "{message}");
        }
    }
}
