//! Lets another thread wake the event loop, and catches the console's requests to end.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::sync::{Arc, Mutex, PoisonError};
use std::{io, mem, ptr, thread};

use windows_sys::Win32::Foundation::{HANDLE, TRUE};
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::Threading::{CreateEventW, SetEvent};
use windows_sys::core::BOOL;

static WATCHERS: Mutex<Vec<Box<dyn FnOnce() + Send>>> = Mutex::new(Vec::new());

/// Ends the terminal's `wait` from any thread.
#[derive(Clone, Debug)]
pub struct Waker(Arc<OwnedHandle>);

impl Waker {
    pub(super) fn new() -> io::Result<Self> {
        // SAFETY: neither attributes nor a name are needed.
        let event = unsafe { CreateEventW(ptr::null(), 0, 0, ptr::null()) };
        if event.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        Ok(Self(Arc::new(unsafe { OwnedHandle::from_raw_handle(event) })))
    }

    pub(super) fn event(&self) -> HANDLE {
        self.0.as_raw_handle()
    }

    pub fn wake(&self) {
        // SAFETY: the handle is open for as long as `self` lasts.
        unsafe { SetEvent(self.event()) };
    }
}

/// Runs `on_signal` on another thread when the program is told to end. Ending it is then up to `on_signal`.
pub fn watch_termination(on_signal: impl FnOnce() + Send + 'static) {
    WATCHERS.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(on_signal));
    // SAFETY: the handler is a function, which lasts for ever.
    if unsafe { SetConsoleCtrlHandler(Some(tell_watchers), TRUE) } == 0 {
        log::warn!("the closing of the console cannot be caught: {}", io::Error::last_os_error());
    }
}

extern "system" fn tell_watchers(event: u32) -> BOOL {
    let watchers = mem::take(&mut *WATCHERS.lock().unwrap_or_else(PoisonError::into_inner));
    for watcher in watchers {
        watcher();
    }
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return TRUE;
    }
    // When the console has been closed, returning would kill the process. Not returning gives it five seconds to save
    // and exit.
    loop {
        thread::park();
    }
}
