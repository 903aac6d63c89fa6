//! Defines the colour pairs of curses as they are first needed.

use std::collections::BTreeMap;

use super::platform;
use crate::ui::ColourDepth;

/// A text colour and a background colour by ANSI number; `None` is the terminal's own.
pub type Colours = (Option<u8>, Option<u8>);

/// Turns on colour in curses, and returns how many colours can be used.
pub fn start_colour() -> ColourDepth {
    if !pancurses::has_colors() || pancurses::start_color() == pancurses::ERR {
        return ColourDepth::None;
    }
    super::ffi::set_plain_colours(platform::own_colours());
    depth(pancurses::COLORS())
}

fn depth(colours: i32) -> ColourDepth {
    match colours {
        ..8 => ColourDepth::None,
        16..256 => ColourDepth::Sixteen,
        256 => ColourDepth::Full,
        // Beyond 256 the numbers from 8 up are red, green and blue, not places in the palette.
        _ => ColourDepth::Eight,
    }
}

/// The colour pairs that have been defined so far.
#[derive(Default)]
pub struct ColourPairs {
    numbers: BTreeMap<Colours, i16>,
    ran_out: bool,
}

impl ColourPairs {
    /// Returns the number of the pair with these colours, or `None` when the terminal has no pair left.
    ///
    /// Even the terminal's own colours get a pair, since curses resets every attribute whenever it returns to pair 0.
    pub fn number(&mut self, colours: Colours) -> Option<i16> {
        if pancurses::COLOR_PAIRS() <= 0 {
            return Some(0);
        }
        if let Some(&number) = self.numbers.get(&colours) {
            return Some(number);
        }
        let own = platform::own_colours();
        let (text, background) = (colours.0.map_or(own.0, i16::from), colours.1.map_or(own.1, i16::from));
        let number = i16::try_from(self.numbers.len() + 1).ok().filter(|&number| {
            i32::from(number) < pancurses::COLOR_PAIRS()
                && pancurses::init_pair(number, text, background) != pancurses::ERR
        });
        self.numbers.extend(number.map(|number| (colours, number)));
        self.ran_out |= number.is_none();
        number
    }

    pub fn ran_out(&self) -> bool {
        self.ran_out
    }
}
