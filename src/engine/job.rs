//! Slow work on another thread, so that it never holds up a key.

use std::sync::{Arc, mpsc};
use std::thread;

use crate::i18n::Language;
use crate::rules::{Effort, Thinking};

/// Returns the builder of a thread for a coach or a bot. Searches may recurse deeply, and stack that is never touched
/// costs nothing.
pub fn thinking_thread() -> thread::Builder {
    thread::Builder::new().stack_size(32 << 20)
}

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn call(&self) {
        (self.0)();
    }
}

impl Default for Waker {
    fn default() -> Self {
        Self::new(|| ())
    }
}

/// Work that is being done on another thread. Dropping it cancels the work.
pub struct Job<T> {
    thinking: Thinking,
    result: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts the work on a new thread, which calls `wake` when the result is ready.
    pub fn spawn(wake: &Waker, effort: Effort, work: impl FnOnce(&Thinking) -> T + Send + 'static) -> Self {
        Self::spawn_with(wake, Thinking::new(effort), work)
    }

    /// Makes a job whose work has been done already.
    pub fn finished(value: T) -> Self {
        let (sender, result) = mpsc::channel();
        let _the_receiver_is_here = sender.send(value);
        Self { thinking: Thinking::default(), result }
    }

    pub fn spawn_with(wake: &Waker, thinking: Thinking, work: impl FnOnce(&Thinking) -> T + Send + 'static) -> Self {
        let language = Language::current();
        let (sender, result) = mpsc::channel();
        let (wake, shared) = (wake.clone(), thinking.clone());
        let spawned = thinking_thread().spawn(move || {
            if sender.send(language.during(|| work(&shared))).is_ok() {
                wake.call();
            }
        });
        if let Err(error) = spawned {
            log::error!("no thread to think on: {error}");
        }
        Self { thinking, result }
    }

    /// Returns the result if it is ready. It is returned only once.
    pub fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    pub fn progress(&self) -> f64 {
        self.thinking.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.thinking.cancel();
    }
}
