//! Binds the functions that both ncurses and PDCurses have, and pancurses lacks. All of them are in ncurses 5, which
//! macOS links.
//!
//! Call these only once curses is started, on the thread that started it.

use std::ffi::{c_int, c_void};

use crate::ui::Point;

unsafe extern "C" {
    static mut stdscr: *mut c_void;
    static mut curscr: *mut c_void;
    fn assume_default_colors(text: c_int, background: c_int) -> c_int;
    fn clearok(window: *mut c_void, clear: bool) -> c_int;
    fn leaveok(window: *mut c_void, leave: bool) -> c_int;
    fn wmove(window: *mut c_void, y: c_int, x: c_int) -> c_int;
    fn wnoutrefresh(window: *mut c_void) -> c_int;
}

/// Defines colour pair 0, which plain text uses.
pub fn set_plain_colours((text, background): (i16, i16)) {
    // SAFETY: takes only numbers, which it checks.
    unsafe { assume_default_colors(text.into(), background.into()) };
}

/// Makes the next update start from a cleared screen.
pub fn clear_at_next_update() {
    // SAFETY: `curscr` is a window or null, and null is refused.
    unsafe { clearok(curscr, true) };
}

/// Sets where the next update leaves the cursor. The window staged last decides that, and `stdscr` has no other use.
/// A hidden cursor is left wherever drawing ends, which saves moving it.
pub fn stage_caret(caret: Option<Point>) {
    // SAFETY: `stdscr` is a window or null, and null is refused.
    unsafe {
        leaveok(stdscr, caret.is_none());
        if let Some(caret) = caret {
            wmove(stdscr, caret.y, caret.x);
        }
        wnoutrefresh(stdscr);
    }
}
