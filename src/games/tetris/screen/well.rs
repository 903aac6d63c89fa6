//! Draws one well: its walls, garbage meter, stack and falling piece.

use super::effects::{Flash, Target};
use crate::games::tetris::piece::{COLUMNS, Cell, Piece, VISIBLE_ROWS};
use crate::games::tetris::view::View;
use crate::ui::{Appearance, Area, Hue, Rect, Size, Style};

/// The rows that are drawn. They include the one above the field, so that a new piece is seen whole.
const SHOWN_ROWS: i32 = VISIBLE_ROWS + 1;
/// The walls turn red when the stack and the waiting garbage together are higher than this.
const DANGER_HEIGHT: u32 = 16;

/// Returns the size of the inside of a well, where each row of the field takes `scale` rows of the screen.
pub fn inner_size(scale: i32) -> Size {
    Size::new(2 * scale * COLUMNS, scale * SHOWN_ROWS)
}

/// Whether the well has grid lines, solid walls and a tinted shadow. Those need faint colours and block characters, so
/// other terminals get dots, thin walls and a shaded shadow.
fn has_tints(appearance: Appearance) -> bool {
    appearance.colours >= 256 && appearance.unicode() && !appearance.marks()
}

/// An area that is drawn on in square cells, counted from its bottom left.
pub struct Grid<'a> {
    pub area: Area<'a>,
    pub scale: i32,
}

impl Grid<'_> {
    fn rect(&self, (x, y): Cell) -> Rect {
        Rect::new(2 * self.scale * x, self.area.height() - self.scale * (y + 1), 2 * self.scale, self.scale)
    }

    pub fn fill(&mut self, cells: impl IntoIterator<Item = Cell>, character: char, style: Style) {
        for cell in cells {
            self.area.fill(self.rect(cell), character, style);
        }
    }

    /// Fills a cell, and puts one character near its middle.
    fn mark(&mut self, cell: Cell, mark: &str, style: Style) {
        let rect = self.rect(cell);
        self.area.fill(rect, ' ', style);
        self.area.text(rect.x + rect.width / 2, rect.y + rect.height / 2, mark, style);
    }

    /// Draws an empty cell. A character has room for a line at its right or at its bottom but not for both, so the
    /// horizontal lines are underlining.
    fn empty_cell(&mut self, cell: Cell) {
        if !has_tints(self.area.appearance()) {
            return self.mark(cell, "·", Style::BORDER);
        }
        let rect = self.rect(cell);
        for y in rect.y..rect.bottom() {
            let style = Style { underline: y == rect.bottom() - 1, ..Style::BORDER };
            self.area.fill(Rect { y, height: 1, ..rect }, ' ', style);
            self.area.text(rect.right() - 1, y, "▕", style);
        }
    }

    /// Draws cells with an edge, which tells them from plain blocks without colour.
    fn outline(&mut self, cells: [Cell; 4], style: Style) {
        self.fill(cells, ' ', style);
        for rect in cells.map(|cell| self.rect(cell)) {
            if self.scale == 1 {
                self.area.text(rect.x, rect.y, "[]", style);
            } else {
                self.area.outline(rect, style);
            }
        }
    }
}

/// Everything that is drawn of one well.
pub struct WellPicture<'a> {
    pub view: &'a View,
    /// The flash that is showing, and its frame.
    pub flash: Option<(Flash, u32)>,
    pub shows_piece: bool,
    pub shows_shadow: bool,
    /// In a review, where the player dropped the piece.
    pub played: Option<Piece>,
    pub target: Option<Target>,
    /// The cells that a hint is about, each as `y * COLUMNS + x`.
    pub focus: &'a [usize],
}

impl WellPicture<'_> {
    /// Draws the well with its inside at `inner`. The walls go around that, and the meter to their left.
    pub fn draw(&self, area: &mut Area, inner: Rect, scale: i32) {
        self.draw_walls(area, inner, scale);
        self.draw_meter(area, inner, scale);
        let mut grid = Grid { area: area.part(inner), scale };
        self.draw_stack(&mut grid);
        if self.shows_piece {
            self.draw_landings(&mut grid);
            self.draw_focus(&mut grid);
            self.draw_piece(&mut grid);
        }
    }

    /// Draws the floor, and walls that end where the field does.
    fn draw_walls(&self, area: &mut Area, inner: Rect, scale: i32) {
        let is_in_danger = self.view.incoming.saturating_add(self.view.field.stack().height() as u32) > DANGER_HEIGHT;
        let style = if is_in_danger { Style::text(Hue::Red) } else { Style::DIM };
        let walls = Rect::new(inner.x - 1, inner.y + scale, inner.width + 2, inner.height - scale + 1);
        let (mut area, Rect { width, height, .. }) = (area.part(walls), walls);
        if has_tints(area.appearance()) {
            area.fill(Rect::new(0, 0, 1, height), '▐', style);
            area.fill(Rect::new(width - 1, 0, 1, height), '▌', style);
            area.text(0, height - 1, &format!("▝{}▘", "▀".repeat(inner.width as usize)), style);
        } else {
            area.outline(Rect::new(0, -1, width, height + 1), style);
        }
    }

    /// Draws a bar as high as the waiting garbage: solid red for the rows that can rise now, and lighter for the rest.
    fn draw_meter(&self, area: &mut Area, inner: Rect, scale: i32) {
        let bars = [(self.view.incoming, '▒', Hue::Yellow), (self.view.incoming_ready, '█', Hue::Red)];
        for (rows, character, hue) in bars {
            let height = scale * rows.min(VISIBLE_ROWS as u32) as i32;
            area.fill(
                Rect::new(inner.x - 1 - scale, inner.bottom() - height, scale, height),
                character,
                Style::text(hue),
            );
        }
    }

    fn draw_stack(&self, grid: &mut Grid) {
        let mut field_row = 0;
        for y in 0..SHOWN_ROWS {
            // A cleared row keeps its place for a moment, and is wiped from the middle outwards.
            if let Some((Flash::Clear(rows), frame)) = self.flash
                && rows >> y & 1 == 1
            {
                let left = (0..COLUMNS).filter(|x| (2 * x + 1 - COLUMNS).unsigned_abs() > 4 * frame);
                grid.fill(left.map(|x| (x, y)), '▓', Style::PLAIN);
                continue;
            }
            for (x, block) in (0..).zip(self.view.field.row(field_row)) {
                match block.hue() {
                    Some(hue) => grid.fill([(x, y)], ' ', Style::fill(hue)),
                    None if y < VISIBLE_ROWS => grid.empty_cell((x, y)),
                    None => {}
                }
            }
            field_row += 1;
        }
        if let Some((Flash::Lock(piece), _)) = self.flash {
            grid.fill(piece.cells(), '█', Style::PLAIN);
        }
    }

    /// Draws the piece's shadow, and where the coach would put it.
    fn draw_landings(&self, grid: &mut Grid) {
        // During a clear the stack is not yet drawn where it is.
        if matches!(self.flash, Some((Flash::Clear(_), _))) {
            return;
        }
        let shadow = self.played.unwrap_or_else(|| self.view.ghost());
        let hue = shadow.kind.hue();
        let is_on_target = self.target.is_some_and(|target| target.piece.sorted_cells() == shadow.sorted_cells());
        if let Some(target) = self.target {
            grid.fill(target.piece.cells(), '▒', Style::text(target.piece.kind.hue()));
        }
        if is_on_target || self.played.is_some() {
            grid.outline(shadow.cells(), Style::soft(hue).bold());
        } else if self.shows_shadow {
            let beside_target = |cell: &Cell| self.target.is_none_or(|target| !target.piece.cells().contains(cell));
            let (character, style) = match grid.area.appearance() {
                appearance if has_tints(appearance) => (' ', Style::soft(hue)),
                appearance if appearance.unicode() => ('░', Style::text(hue)),
                // In ASCII the light shade would look the same as the coach's place.
                _ => ('+', Style::text(hue)),
            };
            grid.fill(shadow.cells().into_iter().filter(beside_target), character, style);
        }
    }

    fn draw_focus(&self, grid: &mut Grid) {
        let cells = self.focus.iter().map(|&index| (index as i32 % COLUMNS, index as i32 / COLUMNS));
        for (x, y) in cells.filter(|cell| self.target.is_none_or(|target| !target.piece.cells().contains(cell))) {
            let block = self.view.field.row(y)[x as usize];
            grid.mark((x, y), "•", block.hue().map_or(Style::text(Hue::Pink).bold(), Style::fill));
        }
    }

    fn draw_piece(&self, grid: &mut Grid) {
        let piece = self.view.falling.piece;
        let style = Style::fill(piece.kind.hue());
        if grid.area.appearance().marks() {
            grid.outline(piece.cells(), style);
        } else {
            grid.fill(piece.cells(), ' ', style);
        }
    }
}
