//! How one cell looks. Each kind has a symbol of its own, so that none depends on colour.

use std::borrow::Cow;

use super::super::board::Tile;
use super::super::coach::{CERTAIN, chance_text};
use super::super::grid::Cell;
use super::super::view::View;
use super::viewport::middle;
use crate::ui::{Area, Hue, Ink, Rect, Style};

const DIGITS: &str = "012345678";
const NUMBER_HUES: [Hue; 8] =
    [Hue::Blue, Hue::Green, Hue::Red, Hue::Purple, Hue::Orange, Hue::Cyan, Hue::Pink, Hue::Grey];
/// The shades for the chance of a mine: the highest chance of each, its tint, and its bar where no figure fits.
const SHADES: [(f64, Hue, &str); 6] = [
    (0.1, Hue::Cyan, "▁"),
    (0.2, Hue::Blue, "▂"),
    (0.35, Hue::Yellow, "▃"),
    (0.55, Hue::Orange, "▄"),
    (0.8, Hue::Pink, "▆"),
    (1.0, Hue::Red, "▇"),
];

/// The symbol and the style that one cell is drawn with.
pub struct CellLook {
    symbol: Cow<'static, str>,
    style: Style,
}

impl CellLook {
    pub fn new(symbol: impl Into<Cow<'static, str>>, style: Style) -> Self {
        Self { symbol: symbol.into(), style }
    }

    /// Returns the look of a tile in play. A cell that `is_large` shows by its background that it is covered.
    pub fn of_tile(tile: Tile, is_large: bool) -> Self {
        match tile {
            Tile::Hidden if is_large => Self::new(" ", Style::fill(Hue::Grey)),
            Tile::Hidden => Self::new("■", Style::DIM),
            Tile::Flag if is_large => Self::new("⚑", Style::fill(Hue::Orange)),
            Tile::Flag => Self::new("⚑", Style::text(Hue::Orange).bold()),
            Tile::Mark if is_large => Self::new("?", Style::fill(Hue::Grey).bold()),
            Tile::Mark => Self::new("?", Style::text(Hue::Yellow).bold()),
            Tile::Open(0) => Self::new("·", Style::BORDER),
            Tile::Open(number) => {
                let number = usize::from(number);
                Self::new(&DIGITS[number..=number], Style::text(NUMBER_HUES[number - 1]).bold())
            }
            Tile::Exploded => Self::new("✱", Style::fill(Hue::Red).bold()),
        }
    }

    /// Returns the look of a cell, with what the end of the game reveals. A win flags the mines that were left.
    pub fn of(view: &View, cell: Cell, is_large: bool) -> Self {
        match view.board[cell] {
            _ if view.is_wrong_flag(cell) => Self::wrong_flag(),
            _ if view.shows_mine(cell) && view.to_open() == 0 && !view.board.has_exploded() => {
                Self::new("⚑", if is_large { Style::fill(Hue::Green) } else { Style::text(Hue::Green).bold() })
            }
            Tile::Hidden | Tile::Mark if view.shows_mine(cell) => Self::known_mine(is_large),
            tile => Self::of_tile(tile, is_large),
        }
    }

    /// Returns the look of a chance of a mine. Cells that touch no number are all alike, and stay grey so that the
    /// others stand out.
    pub fn of_chance(chance: f64, touches_number: bool, is_large: bool) -> Self {
        let (_, hue, bar) = SHADES.into_iter().find(|shade| chance <= shade.0).unwrap_or(SHADES[SHADES.len() - 1]);
        let hue = if touches_number { hue } else { Hue::Grey };
        match chance {
            0.0 => Self::new("○", Style::fill(Hue::Green)),
            CERTAIN.. => Self::known_mine(is_large),
            _ if is_large => Self::new(chance_text(chance), Style::soft(hue)),
            _ => Self::new(bar, Style::text(hue)),
        }
    }

    pub fn known_mine(is_large: bool) -> Self {
        Self::new("✱", if is_large { Style::soft(Hue::Red) } else { Style::text(Hue::Red).bold() })
    }

    /// Returns the look of a covered cell that a mouse button is holding down.
    pub fn pressed() -> Self {
        Self::new("□", Style::text(Hue::Cyan).bold())
    }

    /// Returns the look of the cell that the player should open.
    pub fn recommended() -> Self {
        Self::new("●", Style::fill(Hue::Green))
    }

    pub fn wrong_flag() -> Self {
        Self::new("×", Style::fill(Hue::Yellow).bold())
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { style: Style { ink, ..self.style }, ..self }
    }

    pub fn underlined(self) -> Self {
        Self { style: self.style.underline(), ..self }
    }

    pub fn draw(&self, area: &mut Area, rect: Rect) {
        let at = middle(rect);
        // A small cell's other column is the gap before it.
        if rect.width % 2 == 1 {
            area.fill(rect, ' ', Style { underline: false, ..self.style });
        }
        area.text(at.x - self.symbol.chars().count() as i32 / 2, at.y, &self.symbol, self.style);
    }
}
