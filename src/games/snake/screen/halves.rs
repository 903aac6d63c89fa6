//! Draws a field at half scale, where each character is two cells, one above the other.

use super::camera::Camera;
use super::{BODY, CRASH, FOOD, HEAD, Mark, ROUTE, WALL};
use crate::games::snake::field::Cell;
use crate::games::snake::view::View;
use crate::rules::Direction;
use crate::ui::{Appearance, Area, Hue, Ink, Point, Rect, Style};

/// The number of cells between the dots, which help with aiming and with following a jump of the picture.
const GRID_DOT_GAP: usize = 4;

/// What is in the upper cell of a character, and in the lower.
type Halves = [Option<Hue>; 2];

/// Draws the inside of the field. `area` includes the outer walls, where the pointer may have to go.
pub fn draw(area: &mut Area, camera: Camera, view: &View, marks: &[(Cell, Mark)]) {
    let inside = area.rect().inset(1, 1);
    let index = |x: i32, y: i32| (y * inside.width + x) as usize;
    let mut characters = vec![Halves::default(); index(0, inside.height)];
    let painted = (marks.iter().filter(|(_, mark)| *mark != Mark::Danger).map(|&(cell, _)| (cell, ROUTE)))
        .chain(view.maze.walls.iter().map(|&cell| (cell, WALL)))
        .chain(view.body.iter().map(|&cell| (cell, BODY)))
        .chain(view.foods.iter().map(|&food| (food, FOOD)))
        .chain([(view.head(), HEAD)]);
    for (Point { x, y }, hue) in painted.filter_map(|(cell, hue)| Some((camera.position(cell)?, hue))) {
        if let Some(halves) = characters.get_mut(index(x, y / 2)) {
            halves[y as usize % 2] = Some(hue);
        }
    }
    let mut interior = area.part(inside);
    draw_grid_dots(&mut interior, camera, view);
    for (at, &halves) in (0..).zip(&characters) {
        if let Some((glyph, style)) = half_block(halves, interior.appearance()) {
            interior.text(at % inside.width, at / inside.width, glyph, style);
        }
    }
    let is_solid = |at: Point| {
        Rect::of(inside.size()).contains(at)
            && characters[index(at.x, at.y)].iter().flatten().any(|&it| it != ROUTE && it != WALL)
    };
    if view.food.is_some() {
        draw_head_mark(area, camera.tile(view.head()), view, is_solid);
    }
}

fn draw_grid_dots(area: &mut Area, camera: Camera, view: &View) {
    let marks = |side: u8| (GRID_DOT_GAP as u8..=side).step_by(GRID_DOT_GAP);
    for row in marks(view.field.height) {
        for column in marks(view.field.width) {
            area.fill(camera.tile(Cell(row, column)), '·', Style::BORDER);
        }
    }
}

/// Draws a pointer ahead of the head, on the first character that hides no part of the snake or food, or a cross after a crash.
/// Half a character has no room for an arrow, and a whole one would hide which row the head is in.
fn draw_head_mark(area: &mut Area, head: Rect, view: &View, is_solid: impl Fn(Point) -> bool) {
    let (inside, mut at) = (area.rect().inset(1, 1), Point { x: head.x, y: head.y });
    if view.crash.is_some() {
        return area.part(inside).fill(head, '×', Style::fill(CRASH).bold());
    }
    let (right, down) = view.facing().step();
    while is_solid(at) {
        at = Point { x: at.x + right, y: at.y + down };
    }
    let pointer = match view.facing() {
        Direction::Left => "◂",
        Direction::Down => "▾",
        Direction::Up => "▴",
        Direction::Right => "▸",
    };
    let at = Point { x: inside.x + at.x, y: inside.y + at.y };
    // On a plain background it would look like a gap in the wall.
    let style = if inside.contains(at) || view.field.wrap { Style::BOLD } else { Style::BORDER.reverse() };
    area.text(at.x, at.y, pointer, style);
}

/// Returns the character for two cells. Without blocks or colour, its shape tells what is there. The route is drawn
/// as dots, and only where it has the character to itself, so that it is not taken for the snake.
fn half_block(halves: Halves, appearance: Appearance) -> Option<(&'static str, Style)> {
    let hue = halves.into_iter().flatten().max_by_key(|&hue| (hue != ROUTE, hue != WALL, hue != BODY))?;
    let halves = halves.map(|half| half.filter(|&it| it != ROUTE || hue == ROUTE));
    let shows_halves = appearance.unicode() && appearance.colours > 0 && hue != ROUTE;
    let [upper, lower, both] = match hue {
        _ if shows_halves || (appearance.unicode() && hue == BODY) => ["▀", "▄", "█"],
        BODY => ["\"", "o", "8"],
        ROUTE => ["'", ".", ":"],
        WALL => ["^", "=", "#"],
        FOOD => ["*", "x", "*"],
        _ => ["@", "a", "@"],
    };
    // A block that shares its character can only have a fill colour, so all blocks have one.
    let style = if shows_halves { Style::of(Ink::Edge(hue)) } else { Style { bold: hue == ROUTE, ..Style::text(hue) } };
    Some(match halves {
        [Some(above), Some(below)] if above == below => (both, style),
        [Some(above), Some(below)] if shows_halves => (upper, Style::of(Ink::Halves(above, below))),
        [above, _] => (if above == Some(hue) { upper } else { lower }, style),
    })
}
