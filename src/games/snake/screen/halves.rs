//! A field at half scale, where each character is two cells, one above the other.

use super::camera::Camera;
use super::paint::{BODY, FOOD, ROUTE};
use crate::games::snake::field::Cell;
use crate::games::snake::rules::View;
use crate::rules::Direction;
use crate::ui::{Appearance, Area, Hue, Ink, Point, Rect, Style};

const HEAD: Hue = Hue::Yellow;
/// Cells between the dots, which help with aiming and with following a jump of the picture.
const LANDMARK_GAP: usize = 4;

/// What is in the upper cell of a character, and in the lower.
type Halves = [Option<Hue>; 2];

/// `area` includes the walls, where the pointer may have to go.
pub fn draw(area: &mut Area, camera: Camera, view: &View, route: &[Cell]) {
    let inside = area.rect().inset(1, 1);
    let index = |x: i32, y: i32| (y * inside.width + x) as usize;
    let mut characters = vec![Halves::default(); index(0, inside.height)];
    let painted = (route.iter().map(|&cell| (cell, ROUTE)))
        .chain(view.body.iter().map(|&cell| (cell, BODY)))
        .chain(view.food.map(|food| (food, FOOD)))
        .chain([(view.head(), HEAD)]);
    for (Point { x, y }, hue) in painted.filter_map(|(cell, hue)| Some((camera.position(cell)?, hue))) {
        if let Some(halves) = characters.get_mut(index(x, y / 2)) {
            halves[y as usize % 2] = Some(hue);
        }
    }
    let mut ground = area.part(inside);
    draw_landmarks(&mut ground, camera, view);
    for (at, &halves) in (0..).zip(&characters) {
        if let Some((glyph, style)) = half_block(halves, ground.appearance()) {
            ground.text(at % inside.width, at / inside.width, glyph, style);
        }
    }
    let is_solid = |at: Point| {
        Rect::of(inside.size()).contains(at) && characters[index(at.x, at.y)].iter().flatten().any(|&it| it != ROUTE)
    };
    if view.food.is_some() {
        draw_head_mark(area, camera.tile(view.head()), view, is_solid);
    }
}

fn draw_landmarks(area: &mut Area, camera: Camera, view: &View) {
    let marks = |side: u8| (LANDMARK_GAP as u8..=side).step_by(LANDMARK_GAP);
    for row in marks(view.field.height) {
        for column in marks(view.field.width) {
            area.fill(camera.tile(Cell(row, column)), '·', Style::BORDER);
        }
    }
}

/// Half a character has no room for an arrow, and a whole one would hide which row the head is in.
/// So a pointer goes ahead of it, on the first character that hides nothing. A crash is a cross.
fn draw_head_mark(area: &mut Area, head: Rect, view: &View, is_solid: impl Fn(Point) -> bool) {
    let (inside, mut at) = (area.rect().inset(1, 1), Point { x: head.x, y: head.y });
    if view.crash.is_some() {
        return area.part(inside).fill(head, '×', Style::fill(FOOD).bold());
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
    // On a plain ground it would look like a gap in the wall.
    let style = if inside.contains(at) || view.field.wrap { Style::BOLD } else { Style::BORDER.reverse() };
    area.text(at.x, at.y, pointer, style);
}

/// Without blocks or colour, the character's shape tells what is there. The route is dots, where it
/// has the character to itself, so that it is not taken for the snake.
fn half_block(halves: Halves, looks: Appearance) -> Option<(&'static str, Style)> {
    let hue = halves.into_iter().flatten().max_by_key(|&hue| (hue != ROUTE, hue != BODY))?;
    let halves = halves.map(|half| half.filter(|&it| it != ROUTE || hue == ROUTE));
    let shows_halves = looks.unicode() && looks.colours > 0 && hue != ROUTE;
    let [upper, lower, both] = match hue {
        _ if shows_halves || (looks.unicode() && hue == BODY) => ["▀", "▄", "█"],
        BODY => ["\"", "o", "8"],
        ROUTE => ["'", ".", ":"],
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
