//! Draws the snake on a field whose cells are at least two columns wide.

use super::camera::{Camera, Scale};
use super::{BLANK, BODY, CRASH, HEAD};
use crate::games::snake::view::View;
use crate::rules::Direction;
use crate::ui::{Area, Hue, Ink, Rect, Style};

pub fn draw(area: &mut Area, camera: Camera, view: &View) {
    let has_gaps = camera.scale != Scale::USUAL && area.appearance().unicode();
    for (index, &cell) in view.body.iter().enumerate().skip(1) {
        let neighbours = [view.body.get(index - 1), view.body.get(index + 1)];
        let ways = neighbours.map(|other| view.field.way(cell, *other?));
        let joins = |way| ways.contains(&Some(way));
        if has_gaps {
            draw_with_gaps(area, camera.tile(cell), joins);
        } else {
            draw_with_spine(area, camera.tile(cell), joins);
        }
    }
    draw_head(area, camera.tile(view.head()), view);
}

/// Draws a cell of the body a little smaller than its tile, so that coils which touch have a gap between them.
fn draw_with_gaps(area: &mut Area, tile: Rect, joins: impl Fn(Direction) -> bool) {
    let last = tile.width - 1;
    area.dots(tile, Style::of(Ink::Edge(BODY)), |x, y| match (x == last, y == last) {
        (false, false) => true,
        (true, false) => joins(Direction::Right),
        (false, true) => joins(Direction::Down),
        (true, true) => false,
    });
}

/// Draws a cell of the body with a line along its back, where there is no room for a gap.
fn draw_with_spine(area: &mut Area, tile: Rect, joins: impl Fn(Direction) -> bool) {
    let (style, x, y) = (Style::fill(BODY), tile.x + (tile.width - 1) / 2, tile.y + (tile.height - 1) / 2);
    area.fill(tile, BLANK, style);
    for (way, arm, glyph) in [
        (Direction::Left, Rect::new(tile.x, y, x - tile.x, 1), '─'),
        (Direction::Right, Rect::new(x + 1, y, tile.right() - x - 1, 1), '─'),
        (Direction::Up, Rect::new(x, tile.y, 1, y - tile.y), '│'),
        (Direction::Down, Rect::new(x, y + 1, 1, tile.bottom() - y - 1), '│'),
    ] {
        if joins(way) {
            area.fill(arm, glyph, style);
        }
    }
    let joint = match [Direction::Left, Direction::Right, Direction::Up, Direction::Down].map(joins) {
        [true, true, _, _] => "─",
        [_, _, true, true] => "│",
        [true, _, true, _] => "┘",
        [true, _, _, true] => "┐",
        [_, true, true, _] => "└",
        [_, true, _, true] => "┌",
        _ => "•",
    };
    area.text(x, y, joint, style);
}

/// Draws the head pointing the way of the next step, so that a key shows at once. It lights up as it eats.
fn draw_head(area: &mut Area, tile: Rect, view: &View) {
    let has_just_eaten = view.steps > 0 && view.steps_unfed == 0;
    let style = Style::fill(match view.crash {
        Some(_) => CRASH,
        None if has_just_eaten => Hue::Orange,
        None => HEAD,
    });
    let (middle, right, bottom) = (tile.width / 2 - 1, tile.width - 2, tile.height - 1);
    let (x, y, face) = match view.facing() {
        Direction::Left => (0, bottom / 2, "◀◀"),
        Direction::Right => (right, bottom / 2, "▶▶"),
        Direction::Up => (middle, 0, "▲▲"),
        Direction::Down => (middle, bottom, "▼▼"),
    };
    area.fill(tile, BLANK, style);
    area.text(tile.x + x, tile.y + y, face, style);
}
