//! Finds out what the terminal and the locale can do, and starts ncurses.

use std::env;
use std::ffi::{CStr, CString, c_char, c_int};

use crate::term::OpenError;
use crate::ui::Size;

/// The descriptions to try for a terminal that this machine has no description of, as is common over ssh.
const FALLBACK_TERMINALS: [&str; 3] = ["xterm-256color", "xterm", "vt100"];
const UTF8_LOCALES: [&CStr; 3] = [c"C.UTF-8", c"en_US.UTF-8", c"UTF-8"];
const LARGEST: Size = Size::new(1000, 500);

// All of this is in ncurses 5 too, which macOS links.
unsafe extern "C" {
    fn setupterm(name: *const c_char, descriptor: c_int, status: *mut c_int) -> c_int;
    fn tigetstr(capability: *const c_char) -> *const c_char;
    fn typeahead(descriptor: c_int) -> c_int;
}

/// Sets the character locale, and says whether it is UTF-8.
///
/// Only `LC_CTYPE` is set, so that no other variable naming an uninstalled locale can spoil it.
pub fn choose_locale() -> bool {
    // SAFETY: the names are C strings, and nothing else in the program uses C's locale.
    let set = |name: &CStr| unsafe { !libc::setlocale(libc::LC_CTYPE, name.as_ptr()).is_null() };
    if !set(c"") {
        let mut names = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|variable| env::var(variable).ok());
        let wanted = names.find(|name| !name.is_empty()).unwrap_or_default();
        if wanted.to_lowercase().replace('-', "").contains("utf8") {
            UTF8_LOCALES.into_iter().any(set);
        }
    }
    // SAFETY: `nl_langinfo` always returns a C string, which lasts until the locale changes.
    unsafe { CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8" }
}

/// Asks the kernel for the window's size. `LINES` and `COLUMNS` go stale, so they are used only when it has none,
/// as on a serial line.
pub fn window_size() -> Size {
    let measured = rustix::termios::tcgetwinsize(rustix::stdio::stdout()).map_or((0, 0), |it| (it.ws_col, it.ws_row));
    let side = |measured: u16, variable: &str, usual: u16| {
        let exported = || env::var(variable).ok()?.parse().ok().filter(|&side| side > 0);
        i32::from(Some(measured).filter(|&side| side > 0).or_else(exported).unwrap_or(usual))
    };
    Size::new(side(measured.0, "COLUMNS", 80), side(measured.1, "LINES", 24)).min(LARGEST)
}

/// A description in terminfo that can draw a screen.
pub struct Terminfo {
    name: String,
    /// Whether this is a terminal emulator. Hardware terminals and kernel consoles print the sequences that they do not
    /// know, so they are sent no queries.
    pub is_emulator: bool,
}

impl Terminfo {
    /// Finds the description for `TERM`. This is done before curses starts, since
    /// curses exits on an unknown terminal and starts on a dumb one.
    pub fn find() -> Result<Self, OpenError> {
        let asked = env::var_os("TERM").filter(|name| !name.is_empty()).ok_or(OpenError::TermNotSet)?;
        let asked = asked.to_string_lossy();
        let name = std::iter::once(&*asked).chain(FALLBACK_TERMINALS).find(|name| load_description(name));
        let is_ansi = || capability(c"cup").is_some_and(|movement| movement.starts_with(b"\x1b["));
        let name = name.filter(|_| is_ansi()).ok_or_else(|| OpenError::Unusable(asked.to_string()))?;
        let is_emulator = capability(c"smcup").is_some() && !name.starts_with("linux");
        Ok(Self { name: name.to_owned(), is_emulator })
    }

    /// Starts curses with `newterm`, since `initscr` takes no name, exits on failure and sets the locale again.
    pub fn start_curses(&self) -> Result<(), OpenError> {
        // SAFETY: both descriptors are open terminals, and their streams are never closed.
        let (input, output) = unsafe {
            (libc::fdopen(libc::STDIN_FILENO, c"r".as_ptr()), libc::fdopen(libc::STDOUT_FILENO, c"w".as_ptr()))
        };
        if input.is_null() || output.is_null() {
            return Err(std::io::Error::last_os_error().into());
        }
        if pancurses::newterm(Some(&self.name), output.cast(), input.cast()).is_null() {
            return Err(OpenError::Unusable(self.name.clone()));
        }
        pancurses::raw();
        pancurses::noecho();
        pancurses::nonl();
        // SAFETY: curses is started. Without this it abandons a frame whenever a key is waiting.
        unsafe { typeahead(-1) };
        // Until it has left the screen and come back, ncurses sends a frame in pieces, one for each move of the cursor.
        pancurses::endwin();
        Ok(())
    }
}

fn load_description(name: &str) -> bool {
    let mut status = 0;
    // SAFETY: given somewhere to put a status, `setupterm` returns rather than exits.
    CString::new(name).is_ok_and(|name| unsafe { setupterm(name.as_ptr(), libc::STDOUT_FILENO, &raw mut status) } == 0)
}

fn capability(name: &CStr) -> Option<Vec<u8>> {
    // SAFETY: a description is loaded. The result is null, -1 or a C string.
    unsafe {
        let value = tigetstr(name.as_ptr());
        (!value.is_null() && value as isize != -1).then(|| CStr::from_ptr(value).to_bytes().to_vec())
    }
}
