//! How the walls, the ground and the snake look.

use super::camera::{Camera, Scale, size_of};
use super::halves;
use crate::games::snake::field::Cell;
use crate::games::snake::rules::View;
use crate::rules::Direction;
use crate::ui::{Area, Hue, Rect, Style};

pub const BODY: Hue = Hue::Green;
pub const FOOD: Hue = Hue::Red;
pub const ROUTE: Hue = Hue::Cyan;
/// A blank that is text to curses. Unlike a space it keeps its text colour, so the whole snake is sent in one paint.
const UNSEEN: char = '\u{a0}';

/// `route` is the coach's way to the food.
pub fn field(area: &mut Area, camera: Camera, view: &View, route: &[Cell]) {
    let mut area = area.centred(camera.scale.room_for(camera.shown.size()));
    draw_edges(&mut area, camera, view);
    let mut ground = area.part(area.rect().inset(1, 1));
    make_rows_differ(&mut ground, camera);
    if camera.scale == Scale::HALF {
        halves::draw(&mut area, camera, view, route);
    } else {
        draw_ground(&mut ground, camera, view, route);
        draw_snake(&mut ground, camera, view);
    }
}

/// Where rows are alike, curses moves a snake up or down by scrolling them, and must then draw
/// the panes beside them again: ten times the bytes of a step.
fn make_rows_differ(area: &mut Area, camera: Camera) {
    for y in 0..area.height() {
        let x = ((y + 1) * camera.scale.0 - 1) % area.width().max(1);
        area.fill(Rect::new(x, y, 1, 1), UNSEEN, Style::PLAIN);
    }
}

/// Solid for a wall, broken where the snake passes through, and dotted where the field goes on.
fn draw_edges(area: &mut Area, camera: Camera, view: &View) {
    let (frame, field, shown) = (area.rect(), size_of(view.field), camera.shown);
    let (row, column) = (Rect { height: 1, ..frame }, Rect { width: 1, ..frame }.inset(0, 1));
    // Without colour, a solid wall would look like the snake.
    let is_solid = area.appearance().colours > 0 && area.appearance().unicode();
    let [top, bottom, side] = match (view.field.wrap, is_solid) {
        (true, _) if area.appearance().unicode() => ['╌', '╌', '┊'],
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
    if let Some(tile) = view.food.filter(|&food| camera.position(food).is_none()).map(|food| camera.tile(food)) {
        let (x, y) = ((tile.x + 1).min(frame.width - 1).max(0), (tile.y + 1).min(frame.height - 1).max(0));
        area.text(x, y, "◆", Style::text(FOOD).bold());
    }
}

fn draw_ground(area: &mut Area, camera: Camera, view: &View, route: &[Cell]) {
    let mut mark = |cell, glyph, style| {
        let tile = camera.tile(cell);
        area.text(tile.x + (tile.width - 1) / 2, tile.y + (tile.height - 1) / 2, glyph, style);
    };
    for cell in view.field.cells().filter(|cell| (cell.row() + cell.column()) % 2 == 0) {
        mark(cell, "·", Style::BORDER);
    }
    for &cell in route {
        mark(cell, "○", Style::text(ROUTE).bold());
    }
    let Some(tile) = view.food.map(|food| camera.tile(food)) else { return };
    let (rows, style): (&[&str], _) = match tile.height {
        1 => (&["()"], Style::fill(FOOD).bold()),
        _ if !area.appearance().unicode() => (&["/  \\", "\\__/"], Style::fill(FOOD)),
        2 => (&["▄██▄", "▀██▀"], Style::text(FOOD)),
        _ => (&[" ▄██▄ ", "██████", " ▀██▀ "], Style::text(FOOD)),
    };
    for (y, row) in (0..).zip(rows) {
        area.part(tile).text_centred(y, row, style);
    }
}

fn draw_snake(area: &mut Area, camera: Camera, view: &View) {
    let (field, style) = (view.field, Style::fill(BODY));
    // Each cell's place in the body, from 1; 0 where it is free.
    let mut order = vec![0_u16; field.area()];
    for (index, &cell) in (1..).zip(&view.body) {
        order[field.index(cell)] = index;
    }
    for (index, &cell) in (1..).zip(&view.body).skip(1) {
        let tile = camera.tile(cell);
        let neighbour = |way| field.step(cell, way).map(|next| order[field.index(next)]);
        let meets_a_coil = |way| neighbour(way).is_some_and(|other| other != 0 && other.abs_diff(index) > 1);
        area.fill(tile, UNSEEN, style);
        // Thin lines keep the coils apart where they touch.
        if meets_a_coil(Direction::Down) {
            area.fill(Rect { y: tile.bottom() - 1, height: 1, ..tile }, '▁', style);
        }
        if meets_a_coil(Direction::Right) {
            area.fill(Rect { x: tile.right() - 1, width: 1, ..tile }, '▕', style);
        }
    }
    draw_head(area, camera, view);
}

/// It points the way of the next step, so that a key shows at once.
fn draw_head(area: &mut Area, camera: Camera, view: &View) {
    let tile = camera.tile(view.head());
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
