//! One place on the screen.

use bytemuck::{NoUninit, cast_slice};

use super::Style;
use super::style::PackedStyle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit)]
#[repr(C)]
pub struct Cell {
    /// NUL to the right of a wide one.
    character: char,
    /// Combining marks, or NUL. They are no array only because bytemuck takes none of `char`.
    mark: char,
    second_mark: char,
    style: PackedStyle,
}

impl Cell {
    pub const BLANK: Self = Self::new(' ', Style::PLAIN);

    pub(super) const fn new(character: char, style: Style) -> Self {
        Self { character, mark: '\0', second_mark: '\0', style: PackedStyle::of(style) }
    }

    /// Another character in the same style.
    pub(super) fn with(self, character: char) -> Self {
        Self { character, style: self.style, ..Self::BLANK }
    }

    /// What stands to the right of this cell, if it is wide.
    pub(super) fn right_half(self) -> Self {
        self.with('\0')
    }

    /// A third mark is dropped.
    pub(super) fn add_mark(&mut self, mark: char) {
        if let Some(free) = [&mut self.mark, &mut self.second_mark].into_iter().find(|it| **it == '\0') {
            *free = mark;
        }
    }

    /// As `==`, by bytes, which is ten times as quick.
    pub fn all_same(one: &[Self], other: &[Self]) -> bool {
        cast_slice::<_, u8>(one) == cast_slice::<_, u8>(other)
    }

    pub fn style(&self) -> Style {
        self.style.unpack()
    }

    pub fn has_style_of(&self, other: &Self) -> bool {
        self.style == other.style
    }

    pub fn characters(&self) -> impl Iterator<Item = char> + use<> {
        [self.character, self.mark, self.second_mark].into_iter().take_while(|&character| character != '\0')
    }

    pub fn is_right_half(&self) -> bool {
        self.character == '\0'
    }

    pub fn is_space(&self) -> bool {
        self.character == ' ' && self.mark == '\0'
    }
}
