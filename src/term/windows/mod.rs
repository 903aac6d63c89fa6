//! The Windows console. It draws with PDCurses, and reads the console's own input records, which report key releases,
//! focus, resizing and where the wheel turned.

mod cells;
mod records;
mod signals;

use std::ffi::{c_char, c_int, c_long};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use windows_sys::Win32::Foundation::{HANDLE, WAIT_FAILED, WAIT_OBJECT_0};
use windows_sys::Win32::System::Console::{
    ENABLE_EXTENDED_FLAGS, ENABLE_MOUSE_INPUT, ENABLE_QUICK_EDIT_MODE, ENABLE_WINDOW_INPUT, FlushConsoleInputBuffer,
    GetConsoleMode, GetNumberOfConsoleInputEvents, GetStdHandle, INPUT_RECORD, ReadConsoleInputW, STD_INPUT_HANDLE,
    SetConsoleMode,
};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForMultipleObjects};

use super::{Abilities, OpenError, TerminalEvent};
use crate::ui::{Canvas, ColourDepth, Palette, Size};
use cells::RowFixer;
pub use cells::{drawable, own_colours};
use records::Reader;
pub use signals::{Waker, watch_termination};

/// The most columns that are used, since PDCurses overflows a buffer on a longer row.
const WIDEST: i32 = 512;

unsafe extern "C" {
    static mut COLS: c_int;
    static mut LINES: c_int;
    fn PDC_get_columns() -> c_int;
    fn PDC_get_rows() -> c_int;
    fn PDC_setclipboard_raw(text: *const c_char, length: c_long, is_utf8: bool) -> c_int;
    fn _putenv(setting: *const c_char) -> c_int;
}

static ENTERED: AtomicBool = AtomicBool::new(false);

/// Puts the console back as it was found, if it is in full-screen use.
pub fn restore() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        // SAFETY: takes only a handle, which it checks.
        unsafe { FlushConsoleInputBuffer(input()) };
        pancurses::endwin();
    }
}

fn input() -> HANDLE {
    // SAFETY: takes only a number.
    unsafe { GetStdHandle(STD_INPUT_HANDLE) }
}

fn window_size() -> Size {
    // SAFETY: curses is started.
    unsafe { Size::new(PDC_get_columns(), PDC_get_rows()) }
}

/// The console's input, modes and size.
pub struct Console {
    waker: Waker,
    closed: Arc<AtomicBool>,
    reader: Reader,
    row_fixer: RowFixer,
    abilities: Abilities,
    /// The console's window, and the part of it that curses can draw.
    window: Size,
    size: Size,
    /// The mode that lets the mouse select text, if it was on. It has to give way to clicks.
    quick_edit: u32,
    mouse: Option<bool>,
}

impl Console {
    pub fn open() -> Result<Self, OpenError> {
        let mut mode = 0;
        // SAFETY: the pointer is to a number. MSYS's terminal passes for one, yet is a pipe, on which PDCurses exits.
        if unsafe { GetConsoleMode(input(), &raw mut mode) } == 0 {
            return Err(OpenError::NotATerminal);
        }
        let (waker, closed) = (Waker::new()?, Arc::new(AtomicBool::new(false)));
        for stale in [c"LINES=", c"COLS="] {
            // SAFETY: a C string. PDCurses prefers these to the true size, and exits if they exceed it.
            unsafe { _putenv(stale.as_ptr()) };
        }
        pancurses::initscr();
        ENTERED.store(true, Ordering::SeqCst);
        // This handler is installed after curses starts, so that it runs before the handler of curses, which exits
        // without saving.
        let (told, wake) = (Arc::clone(&closed), waker.clone());
        watch_termination(move || {
            told.store(true, Ordering::SeqCst);
            wake.wake();
        });
        let mut console = Self {
            waker,
            closed,
            reader: Reader::default(),
            row_fixer: RowFixer::default(),
            abilities: Abilities {
                depth: ColourDepth::None,
                unicode: true,
                shade: Some(cells::shade()),
                key_releases: true,
            },
            window: Size::default(),
            size: Size::default(),
            quick_edit: mode & ENABLE_QUICK_EDIT_MODE,
            mouse: None,
        };
        console.set_mouse(false);
        console.follow_resize();
        Ok(console)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn is_active(&self) -> bool {
        ENTERED.load(Ordering::SeqCst) && !self.closed.load(Ordering::SeqCst)
    }

    pub fn wait(&mut self, until: Option<Instant>) -> Vec<TerminalEvent> {
        let mut arrived = Vec::new();
        let mut is_over = false;
        while !is_over && arrived.is_empty() && self.is_active() {
            is_over = !self.sleep(until) || until.is_some_and(|until| until <= Instant::now());
            arrived = self.read();
            if self.is_active() && self.follow_resize() {
                arrived.push(TerminalEvent::Resized);
            }
        }
        if !self.is_active() {
            arrived.push(TerminalEvent::Quit);
        }
        arrived
    }

    pub fn finish_frame(&mut self, frame: &Canvas, palette: &Palette) {
        self.row_fixer.fix(frame, palette, self.size);
    }

    #[expect(clippy::unused_self, reason = "the same calls on every platform")]
    pub fn suspend(&mut self) {}

    pub fn set_mouse(&mut self, on: bool) {
        if self.mouse.replace(on) != Some(on) {
            let mode =
                ENABLE_EXTENDED_FLAGS | ENABLE_WINDOW_INPUT | if on { ENABLE_MOUSE_INPUT } else { self.quick_edit };
            // SAFETY: takes only numbers. `endwin` puts the first mode back.
            unsafe { SetConsoleMode(input(), mode) };
        }
    }

    pub fn set_key_releases(&mut self, on: bool) {
        self.reader.set_reports_releases(on);
    }

    #[expect(clippy::unused_self, reason = "the same calls on every platform")]
    pub fn copy(&mut self, text: &str) {
        // PDCurses' own conversion from UTF-8 garbles emoji, so it is given UTF-16.
        let units: Vec<u16> = text.replace('\n', "\r\n").encode_utf16().chain([0]).collect();
        // SAFETY: it copies `length` units and the NUL after them.
        unsafe { PDC_setclipboard_raw(units.as_ptr().cast(), units.len() as c_long - 1, false) };
    }

    /// Sleeps until there is input, a waker is used or the time comes. Returns true for input.
    fn sleep(&self, until: Option<Instant>) -> bool {
        let milliseconds = until.map_or(INFINITE, |until| {
            let left = until.saturating_duration_since(Instant::now());
            left.as_micros().div_ceil(1000).min(u128::from(INFINITE - 1)) as u32
        });
        let sources = [self.waker.event(), input()];
        // SAFETY: the pointer is to as many handles as it is told.
        let result = unsafe { WaitForMultipleObjects(2, sources.as_ptr(), 0, milliseconds) };
        self.closed.fetch_or(result == WAIT_FAILED, Ordering::SeqCst);
        result == WAIT_OBJECT_0 + 1
    }

    fn read(&mut self) -> Vec<TerminalEvent> {
        let mut records = [INPUT_RECORD::default(); 128];
        let mut count = 0;
        // SAFETY: there is room for as many records as are asked for. Reading none would block.
        let is_open = unsafe {
            GetNumberOfConsoleInputEvents(input(), &raw mut count) != 0
                && (count == 0
                    || ReadConsoleInputW(input(), records.as_mut_ptr(), records.len() as u32, &raw mut count) != 0)
        };
        self.closed.fetch_or(!is_open, Ordering::SeqCst);
        records.iter().take(count as usize).flat_map(|record| self.reader.read(record)).collect()
    }

    /// Resizes curses to the window, and returns whether the size had changed. It compares sizes instead of
    /// trusting resize records, because resizing curses makes the console send another one.
    fn follow_resize(&mut self) -> bool {
        let window = window_size();
        if window == self.window {
            return false;
        }
        pancurses::resize_term(window.height, window.width);
        // SAFETY: only this thread uses curses. `COLS` is how much of a row it repaints.
        let drawable = unsafe {
            COLS = WIDEST.min(COLS);
            Size::new(COLS, LINES)
        };
        self.window = window_size();
        self.size = self.window.min(drawable);
        true
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        restore();
    }
}
