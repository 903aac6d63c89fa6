//! Draws the field: its walls, its grid, the food and the coach's marks.

use super::camera::{Camera, Scale, size_of};
use super::{BLANK, CRASH, FOOD, Mark, WALL, body, halves};
use crate::games::snake::field::Cell;
use crate::games::snake::view::View;
use crate::ui::{Area, Ink, Rect, Style};

pub fn field(area: &mut Area, camera: Camera, view: &View, marks: &[(Cell, Mark)]) {
    let mut area = area.centred(camera.scale.room_for(camera.shown.size()));
    draw_edges(&mut area, camera, view);
    let mut interior = area.part(area.rect().inset(1, 1));
    make_rows_differ(&mut interior, camera);
    if camera.scale == Scale::HALF {
        halves::draw(&mut area, camera, view, marks);
    } else {
        draw_contents(&mut interior, camera, view);
        body::draw(&mut interior, camera, view);
        draw_marks(&mut interior, camera, view, marks);
        draw_crash(&mut area, camera, view);
    }
}

/// Puts an invisible character in a different column of each row. Where rows are alike, curses moves a snake up or
/// down by scrolling them, and must then draw the panes beside them again, which takes ten times the bytes of a step.
fn make_rows_differ(area: &mut Area, camera: Camera) {
    for y in 0..area.height() {
        let x = ((y + 1) * camera.scale.0 - 1) % area.width().max(1);
        area.fill(Rect::new(x, y, 1, 1), BLANK, Style::PLAIN);
    }
}

/// Whether walls are drawn as solid blocks. Without colour, those would look like the snake.
fn has_solid_walls(area: &Area) -> bool {
    area.appearance().colours > 0 && area.appearance().unicode()
}

/// Draws each edge solid for a wall, broken where the snake passes through, and dotted where the field goes on.
fn draw_edges(area: &mut Area, camera: Camera, view: &View) {
    let (frame, field, shown) = (area.rect(), size_of(view.field), camera.shown);
    let (row, column) = (Rect { height: 1, ..frame }, Rect { width: 1, ..frame }.inset(0, 1));
    let is_solid = has_solid_walls(area);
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
        let style = if is_the_end && is_solid && !view.field.wrap { Style::of(Ink::Edge(WALL)) } else { Style::BORDER };
        area.fill(edge, if is_the_end { glyph } else { '·' }, style);
    }
    // Food that is out of the picture shows on the edge that leads to it.
    for tile in view.foods.iter().filter(|&&food| camera.position(food).is_none()).map(|&food| camera.tile(food)) {
        let (x, y) = ((tile.x + 1).min(frame.width - 1).max(0), (tile.y + 1).min(frame.height - 1).max(0));
        area.text(x, y, "◆", Style::text(FOOD).bold());
    }
}

/// Returns the character in the middle of a cell.
fn middle(tile: Rect) -> Rect {
    Rect::new(tile.x + (tile.width - 1) / 2, tile.y + (tile.height - 1) / 2, 1, 1)
}

fn draw_contents(area: &mut Area, camera: Camera, view: &View) {
    for cell in view.field.cells().filter(|cell| (cell.row() + cell.column()) % 2 == 0) {
        area.fill(middle(camera.tile(cell)), '·', Style::BORDER);
    }
    let (glyph, style) = if has_solid_walls(area) { (BLANK, Style::fill(WALL)) } else { ('#', Style::BORDER) };
    for &wall in view.maze.walls.iter() {
        area.fill(camera.tile(wall), glyph, style);
    }
    let (rows, style): (&[&str], _) = match camera.scale {
        Scale::USUAL if area.appearance().marks() || !area.appearance().unicode() => {
            (&["()"], Style::fill(FOOD).bold())
        }
        Scale::USUAL => (&["\u{a0}\u{a0}"], Style::fill(FOOD)),
        _ if !area.appearance().unicode() => (&["/  \\", "\\__/"], Style::fill(FOOD)),
        Scale::LARGEST => (&[" ▄██▄ ", "██████", " ▀██▀ "], Style::text(FOOD)),
        _ => (&["▄██▄", "▀██▀"], Style::text(FOOD)),
    };
    for &food in &view.foods {
        for (y, row) in (0..).zip(rows) {
            area.part(camera.tile(food)).text_centred(y, row, style);
        }
    }
}

/// Draws marks on the free cells. Of the others, only one that the hint is about gets a mark.
fn draw_marks(area: &mut Area, camera: Camera, view: &View, marks: &[(Cell, Mark)]) {
    let is_taken = view.field.mask(view.body.iter().chain(&view.foods).chain(view.maze.walls.iter()));
    for &(cell, mark) in marks {
        let style = match is_taken[view.field.index(cell)] {
            false => Style::text(mark.hue()).bold(),
            true if mark == Mark::Focus && cell != view.head() => Style::fill(mark.hue()),
            true => continue,
        };
        area.fill(middle(camera.tile(cell)), mark.glyph(), style);
    }
}

/// Marks what the snake ran into. `area` includes the outer walls, since it may be one of them.
fn draw_crash(area: &mut Area, camera: Camera, view: &View) {
    let (head, (right, down)) = (camera.tile(view.head()), view.heading.step());
    let beyond_edge = head.shifted(right * head.width, down * head.height);
    let hit = view.field.step(view.head(), view.heading).map_or(beyond_edge, |cell| camera.tile(cell));
    if view.crash.is_some() {
        area.fill(hit.shifted(1, 1), '×', Style::fill(CRASH).bold());
    }
}
