//! The field as cells on the screen: at what scale, which part of it, and how each thing looks.

use super::field::{Cell, Field};
use super::rules::View;
use crate::play::Direction;
use crate::ui::{Area, Hue, Ink, Looks, Point, Rect, Size, Style};

/// The walls take a column at each side, and a row above and below.
const WALLS: i32 = 2;
/// Cells between the dots at half scale, which help with aiming and with following a jump of the picture.
const LANDMARK_GAP: i32 = 4;
const BODY: Hue = Hue::Green;
const FOOD: Hue = Hue::Red;
const ROUTE: Hue = Hue::Cyan;
/// A blank that is text to curses. Unlike a space it keeps its text colour, so the whole snake is sent in one paint.
const UNSEEN: char = '\u{a0}';

/// The columns that one cell takes. It has half as many rows, and so is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(i32);

impl Scale {
    /// Two cells to a character, one above the other.
    pub const HALF: Self = Self(1);
    pub const USUAL: Self = Self(2);
    pub const LARGEST: Self = Self(6);

    /// The room that so many cells take, with their walls.
    pub fn room_for(self, cells: Size) -> Size {
        Size::new(cells.width * self.0, (cells.height * self.0 + 1) / 2).plus(WALLS, WALLS)
    }

    fn cells_in(self, room: Size) -> Size {
        Size::new((room.width - WALLS) / self.0, (room.height - WALLS) * 2 / self.0)
    }
}

pub fn size_of(field: Field) -> Size {
    Size::new(field.width.into(), field.height.into())
}

pub fn field_that_fills(room: Size) -> Size {
    Scale::USUAL.cells_in(room)
}

/// The part of the field that is shown, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    scale: Scale,
    /// In cells, from 0.
    shown: Rect,
}

impl Camera {
    /// The whole field if it fits. Otherwise the picture stays where it `was` until the head nears
    /// its edge: a picture that moved at each step would be hard to follow and slow to send.
    pub fn following(view: &View, room: Size, was: Option<Self>) -> Self {
        let (field, head) = (size_of(view.field), place(view.head()));
        let fits = |scale: &Scale| scale.room_for(field).fits_in(room);
        let scale = [Scale::LARGEST, Scale(4), Scale::USUAL].into_iter().find(fits).unwrap_or(Scale::HALF);
        let size = scale.cells_in(room).min(field);
        let follow = |was: Option<i32>, head: i32, shown: i32, side: i32| {
            let steady = was.filter(|start| (shown / 4..shown - shown / 4).contains(&(head - start)));
            steady.unwrap_or(head - shown / 2).min(side - shown).max(0)
        };
        let x = follow(was.map(|it| it.shown.x), head.x, size.width, field.width);
        let y = follow(was.map(|it| it.shown.y), head.y, size.height, field.height);
        Self { scale, shown: Rect::new(x, y, size.width, size.height) }
    }

    /// Where a cell is, inside the walls. At half scale it shares the character with another.
    fn tile(self, cell: Cell) -> Rect {
        let (Point { x, y }, Scale(columns)) = (place(cell), self.scale);
        let top = ((y - self.shown.y) * columns).div_euclid(2);
        Rect::new((x - self.shown.x) * columns, top, columns, (columns / 2).max(1))
    }

    /// `route` is the coach's way to the food.
    pub fn draw(self, area: &mut Area, view: &View, route: &[Cell]) {
        let mut area = area.centred(self.scale.room_for(self.shown.size()));
        self.draw_edges(&mut area, view);
        let mut ground = area.part(area.rect().inset(1, 1));
        self.make_rows_differ(&mut ground);
        if self.scale == Scale::HALF {
            self.draw_halves(&mut ground, view, route);
        } else {
            self.draw_ground(&mut ground, view, route);
            self.draw_snake(&mut ground, view);
        }
    }

    /// Where rows are alike, curses moves a snake up or down by scrolling them, and must then draw
    /// the panes beside them again: ten times the bytes of a step.
    fn make_rows_differ(self, area: &mut Area) {
        for y in 0..area.height() {
            let x = ((y + 1) * self.scale.0 - 1) % area.width().max(1);
            area.fill(Rect::new(x, y, 1, 1), UNSEEN, Style::PLAIN);
        }
    }

    /// Solid for a wall, broken where the snake passes through, and dotted where the field goes on.
    fn draw_edges(self, area: &mut Area, view: &View) {
        let (frame, field, shown) = (area.rect(), size_of(view.field), self.shown);
        let (row, column) = (Rect { height: 1, ..frame }, Rect { width: 1, ..frame }.inset(0, 1));
        // Without colour, a solid wall would look like the snake.
        let is_solid = area.looks().colours > 0 && area.looks().unicode();
        let [top, bottom, side] = match (view.field.wrap, is_solid) {
            (true, _) if area.looks().unicode() => ['╌', '╌', '┊'],
            (true, _) => ['~', '~', ':'],
            (false, true) => ['▄', '▀', '█'],
            (false, false) => ['#'; 3],
        };
        let edges = [
            (row, shown.y == 0, top),
            (row.shifted(0, frame.height - 1), shown.bottom() == field.height, bottom),
            (column, shown.x == 0, side),
            (column.shifted(frame.width - 1, 0), shown.right() == field.width, side),
        ];
        for (edge, is_the_end, glyph) in edges {
            area.fill(edge, if is_the_end { glyph } else { '·' }, Style::BORDER);
        }
        // Food that is out of the picture shows on the edge that leads to it.
        if let Some(tile) = view.food.filter(|&food| !shown.contains(place(food))).map(|food| self.tile(food)) {
            let (x, y) = ((tile.x + 1).min(frame.width - 1).max(0), (tile.y + 1).min(frame.height - 1).max(0));
            area.text(x, y, "◆", Style::text(FOOD).bold());
        }
    }

    fn draw_ground(self, area: &mut Area, view: &View, route: &[Cell]) {
        let mut mark = |cell, glyph, style| {
            let tile = self.tile(cell);
            area.text(tile.x + (tile.width - 1) / 2, tile.y + (tile.height - 1) / 2, glyph, style);
        };
        for cell in view.field.cells().filter(|cell| (cell.row() + cell.column()) % 2 == 0) {
            mark(cell, "·", Style::BORDER);
        }
        for &cell in route {
            mark(cell, "○", Style::text(ROUTE).bold());
        }
        let Some(tile) = view.food.map(|food| self.tile(food)) else { return };
        let (rows, style): (&[&str], _) = match tile.height {
            1 => (&["()"], Style::fill(FOOD).bold()),
            _ if !area.looks().unicode() => (&["/  \\", "\\__/"], Style::fill(FOOD)),
            2 => (&["▄██▄", "▀██▀"], Style::text(FOOD)),
            _ => (&[" ▄██▄ ", "██████", " ▀██▀ "], Style::text(FOOD)),
        };
        for (y, row) in (0..).zip(rows) {
            area.part(tile).text_centred(y, row, style);
        }
    }

    fn draw_snake(self, area: &mut Area, view: &View) {
        let (field, style) = (view.field, Style::fill(BODY));
        let mut order = vec![None; field.area()];
        for (index, &cell) in view.body.iter().enumerate() {
            order[field.index(cell)] = Some(index);
        }
        for (index, &cell) in view.body.iter().enumerate().skip(1) {
            let tile = self.tile(cell);
            let neighbour = |way| order[field.index(field.step(cell, way)?)];
            let meets_a_coil = |way| neighbour(way).is_some_and(|other: usize| other.abs_diff(index) > 1);
            area.fill(tile, UNSEEN, style);
            // Thin lines keep the coils apart where they touch.
            if meets_a_coil(Direction::Down) {
                area.fill(Rect { y: tile.bottom() - 1, height: 1, ..tile }, '▁', style);
            }
            if meets_a_coil(Direction::Right) {
                area.fill(Rect { x: tile.right() - 1, width: 1, ..tile }, '▕', style);
            }
        }
        self.draw_head(area, view);
    }

    /// It points the way of the next step, so that a key shows at once.
    fn draw_head(self, area: &mut Area, view: &View) {
        let tile = self.tile(view.head());
        let style = Style::fill(if view.crash.is_some() { FOOD } else { BODY });
        let (middle, right, bottom) = (tile.width / 2 - 1, tile.width - 2, tile.height - 1);
        let (x, y, face) = match view.facing() {
            _ if view.crash.is_some() => (middle, bottom / 2, "××"),
            Direction::Left => (0, bottom / 2, "◀◀"),
            Direction::Right => (right, bottom / 2, "▶▶"),
            Direction::Up => (middle, 0, "▲▲"),
            Direction::Down => (middle, bottom, "▼▼"),
        };
        area.fill(tile, UNSEEN, style);
        area.text(tile.x + x, tile.y + y, face, style);
    }

    fn draw_halves(self, area: &mut Area, view: &View, route: &[Cell]) {
        let is_landmark = |cell: &Cell| cell.row() % LANDMARK_GAP == 0 && cell.column() % LANDMARK_GAP == 0;
        for tile in view.field.cells().filter(is_landmark).map(|cell| self.tile(cell)) {
            area.fill(tile, '·', Style::BORDER);
        }
        let width = self.shown.width as usize;
        let mut characters = vec![[None; 2]; width * area.height().max(0) as usize];
        let head = (view.head(), if view.crash.is_some() { Hue::Orange } else { Hue::Yellow });
        let painted = (route.iter().map(|&cell| (cell, ROUTE)))
            .chain(view.body.iter().map(|&cell| (cell, BODY)))
            .chain(view.food.map(|food| (food, FOOD)))
            .chain([head]);
        for (Point { x, y }, hue) in
            painted.map(|(cell, hue)| (place(cell), hue)).filter(|it| self.shown.contains(it.0))
        {
            let (x, y) = ((x - self.shown.x) as usize, (y - self.shown.y) as usize);
            if let Some(halves) = characters.get_mut(y / 2 * width + x) {
                halves[y % 2] = Some(hue);
            }
        }
        for (index, halves) in characters.into_iter().enumerate() {
            if let Some((glyph, style)) = half_block(halves, area.looks()) {
                area.text((index % width) as i32, (index / width) as i32, glyph, style);
            }
        }
    }
}

fn place(cell: Cell) -> Point {
    Point { x: cell.column() - 1, y: cell.row() - 1 }
}

/// One character for an upper and a lower cell. Without blocks or colour, its shape tells what is there.
fn half_block(halves: [Option<Hue>; 2], looks: Looks) -> Option<(&'static str, Style)> {
    let hue = halves.into_iter().flatten().max_by_key(|&hue| (hue != ROUTE, hue != BODY))?;
    let shows_halves = looks.unicode() && looks.colours > 0;
    let [upper, lower, both] = match hue {
        _ if shows_halves || (looks.unicode() && hue == BODY) => ["▀", "▄", "█"],
        BODY => ["\"", "o", "8"],
        ROUTE => ["'", ".", ":"],
        FOOD => ["*", "x", "*"],
        _ => ["@", "a", "@"],
    };
    Some(match halves {
        [Some(above), Some(below)] if above == below => (both, Style::text(hue)),
        [Some(above), Some(below)] if shows_halves => (upper, Style::of(Ink::Halves(above, below))),
        [above, _] => (if above == Some(hue) { upper } else { lower }, Style::text(hue)),
    })
}
