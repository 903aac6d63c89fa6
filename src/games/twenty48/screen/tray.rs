//! Draws the tiles and the tray, which is the background that they slide in, at the largest size that fits.

use super::super::rules::{Cell, cells_of_square};
use crate::ui::{Area, Hue, Ink, Rect, Size, Style, digits};

/// A tile at least this high has its number in big digits, if they fit across it.
const BIG_DIGITS_FROM: i32 = 7;

/// One size at which the board can be drawn.
#[derive(Clone, Copy)]
pub struct Scale {
    tile: Size,
    /// The space between tiles.
    gap: Size,
}

/// The scales from the smallest up. Most heights are odd, so that a number sits in the middle of its tile.
pub const SCALES: [Scale; 7] = [
    Scale { tile: Size::new(4, 1), gap: Size::new(1, 0) },
    Scale { tile: Size::new(5, 1), gap: Size::new(1, 1) },
    Scale { tile: Size::new(6, 2), gap: Size::new(1, 1) },
    Scale { tile: Size::new(8, 3), gap: Size::new(2, 1) },
    Scale { tile: Size::new(12, 5), gap: Size::new(2, 1) },
    Scale { tile: Size::new(17, 7), gap: Size::new(2, 1) },
    Scale { tile: Size::new(21, 9), gap: Size::new(2, 1) },
];

impl Scale {
    pub fn largest_in(room: Size, side: usize) -> Self {
        SCALES.into_iter().rfind(|scale| scale.tray(side).fits_in(room)).unwrap_or(SCALES[0])
    }

    /// Returns the distance from one tile to the next.
    pub fn pitch(self) -> Size {
        self.tile.plus(self.gap.width, self.gap.height)
    }

    /// Whether there is a row of the tray between and around the rows of tiles.
    pub fn has_row_gaps(self) -> bool {
        self.gap.height > 0
    }

    /// Returns the size of the tray for a board with `side` tiles along each side.
    pub fn tray(self, side: usize) -> Size {
        self.gap.plus(self.pitch().width * side as i32, self.pitch().height * side as i32)
    }

    /// Returns where a cell lies in the tray.
    pub fn place(self, (row, column): Cell) -> Rect {
        let corner = self.gap.plus(column as i32 * self.pitch().width, row as i32 * self.pitch().height);
        Rect::of(self.tile).shifted(corner.width, corner.height)
    }

    /// Draws the tray with every cell empty. It takes up the whole area.
    pub fn draw_tray(self, area: &mut Area, side: usize) {
        let cells = cells_of_square(side).map(|cell| self.place(cell));
        if !self.has_row_gaps() {
            cells.for_each(|rect| area.part(rect).text_centred(0, "·", Style::DIM));
        } else if area.appearance().colours < 256 {
            // With few colours the only grey is that of the 2, so lines take the place of a filled tray.
            let lines = Rect { width: self.pitch().width * side as i32 + 1, ..area.rect() };
            area.grid_lines(lines, self.pitch(), Style::BORDER);
        } else {
            area.fill(area.rect(), ' ', Style::fill(Hue::Grey));
            // Empty cells show the terminal's own background, because a light theme's soft grey is that of the 2.
            cells.for_each(|rect| area.fill(rect, ' ', Style::PLAIN));
        }
    }

    /// Draws a tile that `place` or a slide has put in `rect`.
    pub fn draw_tile(self, area: &mut Area, rect: Rect, tile: u64) {
        let rect = self.widened_to_lines(area, rect);
        let style = Style::of(Ink::Ramp(tile.trailing_zeros() as u8 - 1));
        area.fill(rect, ' ', style);
        let text = tile_text(tile, self.tile.width);
        let is_big = rect.height >= BIG_DIGITS_FROM && digits::PITCH * text.len() as i32 <= self.tile.width;
        if is_big && area.appearance().unicode() {
            digits::draw(&mut area.part(rect.inset(0, (rect.height - digits::HEIGHT) / 2)), &text, style);
        } else {
            area.part(rect).text_centred(rect.height / 2, &text, style);
        }
    }

    /// Marks a cell that the coach is talking about, with a bar on each side of it.
    pub fn draw_focus(self, area: &mut Area, cell: Cell, hue: Hue) {
        let rect = self.widened_to_lines(area, self.place(cell));
        let (bar, style) = if area.appearance().colours == 0 { ('┃', Style::BOLD) } else { (' ', Style::fill(hue)) };
        for x in [rect.x - 1, rect.right()] {
            area.fill(Rect { x, width: 1, ..rect }, bar, style);
        }
    }

    /// Widens a tile to meet the lines of a tray that is drawn in lines, which are narrower than the gaps.
    fn widened_to_lines(self, area: &Area, rect: Rect) -> Rect {
        let spare = if area.appearance().colours < 256 { self.gap.width - 1 } else { 0 };
        Rect { x: rect.x - spare, width: rect.width + spare, ..rect }
    }
}

/// Writes a tile's number in at most `columns`: whole if it fits, or else with `k` or `M`, or as a power of two.
pub fn tile_text(tile: u64, columns: i32) -> String {
    let fits = |&(shift, unit): &(u32, &str)| (tile >> shift).max(1).ilog10() as i32 + (unit.len() as i32) < columns;
    match [(0, ""), (10, "k"), (20, "M")].into_iter().find(fits) {
        Some((shift, unit)) => format!("{}{unit}", tile >> shift),
        None => format!("2^{}", tile.trailing_zeros()),
    }
}
