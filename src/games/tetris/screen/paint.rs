//! Drawing the well, with the hold on its left and the previews on its right.

use crate::engine::ScreenState;
use crate::games::tetris::field::{Block, RowSet};
use crate::games::tetris::piece::{COLUMNS, Cell, Kind, Piece, VISIBLE_ROWS};
use crate::games::tetris::rules::Tetris;
use crate::games::tetris::view::View;
use crate::i18n::tr;
use crate::ui::{Area, Hue, Rect, Size, Style};

/// With the row above the field, so that a new piece is seen whole.
const SHOWN_ROWS: i32 = VISIBLE_ROWS + 1;
/// The most rows of the screen to a row of the field.
const LARGEST_SCALE: i32 = 2;
/// Without margins, the floor or the row above the field.
pub const LEAST: Size = Size::new(40, VISIBLE_ROWS);

pub fn size(scale: i32) -> Size {
    Size::new(2 * scale * COLUMNS + 2 + 2 * side_width(scale), scale * SHOWN_ROWS + 1)
}

pub fn most() -> Size {
    size(LARGEST_SCALE)
}

fn side_width(scale: i32) -> i32 {
    8 * scale + 4
}

/// One frame of a line clear.
#[derive(Clone, Copy)]
pub struct Flash {
    pub rows: RowSet,
    pub frame: u32,
}

impl Flash {
    pub const FRAMES: u32 = 3;
}

/// Where the coach would put the piece.
#[derive(Clone, Copy)]
pub struct Target {
    pub piece: Piece,
    pub needs_hold: bool,
}

impl Target {
    /// It stands only if the hold was part of the advice.
    pub fn after_hold(self) -> Option<Self> {
        self.needs_hold.then_some(Self { needs_hold: false, ..self })
    }
}

fn hue(kind: Kind) -> Hue {
    match kind {
        Kind::I => Hue::Cyan,
        Kind::O => Hue::Yellow,
        Kind::T => Hue::Purple,
        Kind::S => Hue::Green,
        Kind::Z => Hue::Red,
        Kind::J => Hue::Blue,
        Kind::L => Hue::Orange,
    }
}

/// Square cells, counted from the bottom left of an area.
struct Grid<'a> {
    area: Area<'a>,
    scale: i32,
}

impl Grid<'_> {
    fn rect(&self, (x, y): Cell) -> Rect {
        Rect::new(2 * self.scale * x, self.area.height() - self.scale * (y + 1), 2 * self.scale, self.scale)
    }

    fn fill(&mut self, cells: impl IntoIterator<Item = Cell>, character: char, style: Style) {
        for cell in cells {
            self.area.fill(self.rect(cell), character, style);
        }
    }

    /// Cells with an edge, which tells them from plain blocks without colour.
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

pub fn board(area: &mut Area, scene: &ScreenState<Tetris>, flash: Option<Flash>, target: Option<Target>) {
    let scale = (1..=LARGEST_SCALE).rfind(|&scale| size(scale).fits_in(area.size())).unwrap_or(1);
    let mut area = area.centred(size(scale));
    let (width, height) = (2 * scale * COLUMNS, scale * SHOWN_ROWS);
    // In a short window the floor is left out first, and then the row above the field.
    let well = Rect::new((area.width() - width) / 2, (area.height() - height).min(0), width, height);
    draw_walls(&mut area, well, scale);
    let mut grid = Grid { area: area.part(well), scale };
    draw_field(&mut grid, scene.view, flash);
    if scene.outcome.is_none() {
        draw_falling(&mut grid, scene.view, flash.is_some(), target);
    }
    let side = Rect::new(0, well.y + scale, well.x - 1, height);
    draw_hold(&mut area.part(side), scene.view, scale, target.is_some_and(|target| target.needs_hold));
    draw_previews(&mut area.part(side.shifted(well.right() + 1, 0)), scene.view, scale);
}

/// They end where the field does, so that the row above it looks it.
fn draw_walls(area: &mut Area, well: Rect, scale: i32) {
    let (walls, above_top) = (Rect::new(0, -1, well.width + 2, well.height - scale + 2), well.y + scale);
    area.part(Rect { height: walls.height - 1, ..walls.shifted(well.x - 1, above_top + 1) })
        .outline(walls, Style::BORDER);
}

fn draw_field(grid: &mut Grid, view: &View, flash: Option<Flash>) {
    let mut stack_row = 0;
    for y in 0..SHOWN_ROWS {
        // A cleared row keeps its place for a moment, and is wiped from the middle outwards.
        if let Some(flash) = flash.filter(|flash| flash.rows >> y & 1 == 1) {
            let left = (0..COLUMNS).filter(|x| (2 * x + 1 - COLUMNS).unsigned_abs() > 4 * flash.frame);
            grid.fill(left.map(|x| (x, y)), '▓', Style::PLAIN);
            continue;
        }
        for (x, block) in (0..).zip(view.field.row(stack_row)) {
            match block {
                Block::Of(kind) => grid.fill([(x, y)], ' ', Style::fill(hue(kind))),
                Block::Rubble => grid.fill([(x, y)], ' ', Style::fill(Hue::Grey)),
                // Redrawing a dot takes two changes of colour, which at the standard size would
                // add half again to the bytes of a move.
                Block::Empty if y < VISIBLE_ROWS && grid.scale > 1 => {
                    let rect = grid.rect((x, y));
                    grid.area.text(rect.x + rect.width / 2, rect.y + rect.height / 2, "·", Style::BORDER);
                }
                Block::Empty => {}
            }
        }
        stack_row += 1;
    }
}

fn draw_falling(grid: &mut Grid, view: &View, is_flashing: bool, target: Option<Target>) {
    let (piece, ghost) = (view.falling.piece, view.ghost());
    let is_met = target.is_some_and(|target| target.piece.sorted_cells() == ghost.sorted_cells());
    // During a clear the stack is not yet drawn where it is.
    if !is_flashing {
        let hue = hue(piece.kind);
        grid.outline(ghost.cells(), if is_met { Style::soft(hue).bold() } else { Style::text(hue) });
    }
    if let Some(target) = target.filter(|_| !is_met) {
        grid.fill(target.piece.cells(), '▒', Style::text(hue(target.piece.kind)));
    }
    if grid.area.appearance().colours == 0 {
        grid.outline(piece.cells(), Style::fill(hue(piece.kind)));
    } else {
        grid.fill(piece.cells(), ' ', Style::fill(hue(piece.kind)));
    }
}

/// A piece as it will appear, centred in two rows of cells that begin at `y`.
fn draw_sample(area: &mut Area, y: i32, scale: i32, kind: Kind, (character, style): (char, Style)) {
    let piece = Piece::new(kind);
    let (left, right) = piece.span();
    let size = Size::new(2 * scale * (right + 1 - left), 2 * scale);
    let rect = Rect::new(0, y, area.width(), size.height).centre(size);
    Grid { area: area.part(rect), scale }.fill(piece.shifted(-left, -piece.bottom()).cells(), character, style);
}

fn draw_hold(area: &mut Area, view: &View, scale: i32, is_advised: bool) {
    if is_advised {
        area.text_centred(0, &format!("▸{}◂", tr!("Hold")), Style::text(Hue::Cyan).bold());
    } else {
        area.text_centred(0, &tr!("Hold"), Style::DIM);
    }
    if let Some(kind) = view.hold {
        let look = if view.can_hold { (' ', Style::fill(hue(kind))) } else { ('▒', Style::DIM) };
        draw_sample(area, 2, scale, kind, look);
    }
    let combo = view.totals.clears_in_a_row.saturating_sub(1);
    let runs = [
        view.totals.back_to_back.then(|| if area.width() < 14 { tr!("B2B") } else { tr!("Back-to-back") }),
        (combo > 0).then(|| tr!("Combo {count}", count = combo)),
    ];
    for (y, run) in (4 + 3 * scale..).zip(runs) {
        if let Some(run) = run {
            area.text_centred(y, &run, Style::text(Hue::Cyan).bold());
        }
    }
}

fn draw_previews(area: &mut Area, view: &View, scale: i32) {
    area.text_centred(0, &tr!("Next"), Style::DIM);
    for (index, &kind) in (0..).zip(&view.next.0) {
        draw_sample(area, 2 + 3 * scale * index, scale, kind, (' ', Style::fill(hue(kind))));
    }
}
