//! The contents of one column of one row of the screen.

use super::Style;

/// A character on the screen, with its combining marks and its style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// `None` in the column covered by the right half of a wide character.
    character: Option<char>,
    marks: [Option<char>; 2],
    style: Style,
}

impl Cell {
    pub const BLANK: Self = Self::new(' ', Style::PLAIN);

    pub(super) const fn new(character: char, style: Style) -> Self {
        Self { character: Some(character), marks: [None; 2], style }
    }

    /// Makes the cell that stands to the right of a wide character.
    pub(super) fn right_half(style: Style) -> Self {
        Self { character: None, marks: [None; 2], style }
    }

    /// Adds a combining mark. A third one is dropped.
    pub(super) fn add_mark(&mut self, mark: char) {
        if let Some(free) = self.marks.iter_mut().find(|it| it.is_none()) {
            *free = Some(mark);
        }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// Returns the character and then its combining marks.
    pub fn characters(&self) -> impl Iterator<Item = char> + use<> {
        self.character.into_iter().chain(self.marks.into_iter().flatten())
    }

    pub fn is_right_half(&self) -> bool {
        self.character.is_none()
    }
}
