//! Curses' colour pairs, defined as they are first needed.

use std::collections::BTreeMap;

use crate::ui::Depth;

/// Text and background by ANSI number; `None` is the terminal's own.
pub type Colours = (Option<u8>, Option<u8>);

pub fn start_colour() -> Depth {
    if !pancurses::has_colors() || pancurses::start_color() == pancurses::ERR {
        return Depth::None;
    }
    pancurses::use_default_colors();
    super::platform::depth(pancurses::COLORS())
}

#[derive(Default)]
pub struct Pairs {
    numbers: BTreeMap<Colours, i16>,
    ran_out: bool,
}

impl Pairs {
    /// `None` when the terminal has no pair left.
    pub fn number(&mut self, colours: Colours) -> Option<i16> {
        if colours == (None, None) {
            return Some(0);
        }
        if let Some(&number) = self.numbers.get(&colours) {
            return Some(number);
        }
        let native = |colour: Option<u8>| colour.map_or(-1, super::platform::colour_number);
        let number = i16::try_from(self.numbers.len() + 1).ok().filter(|&number| {
            i32::from(number) < pancurses::COLOR_PAIRS()
                && pancurses::init_pair(number, native(colours.0), native(colours.1)) != pancurses::ERR
        });
        self.numbers.extend(number.map(|number| (colours, number)));
        self.ran_out |= number.is_none();
        number
    }

    pub fn ran_out(&self) -> bool {
        self.ran_out
    }
}
