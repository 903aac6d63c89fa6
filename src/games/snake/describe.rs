//! The position in words that read well aloud, for line mode.

use super::field::Cell;
use super::view::View;
use crate::i18n::{list, thousands, tr};
use crate::rules::Direction;

pub fn describe(view: &View) -> Vec<String> {
    let Cell(tail_row, tail_column) = view.body[view.body.len() - 1];
    let (width, height, length) = (view.field.width, view.field.height, thousands(view.body.len()));
    let food = |food: &Cell| tr!("Food at row {row}, column {column}.", row = food.row(), column = food.column());
    let mut lines = vec![head(view)];
    lines.extend(waiting_turns(view));
    lines.extend(view.foods.iter().map(food));
    lines.push(room(view));
    lines.push(tr!(
        "Length {length}, with the tail at row {tail_row}, column {tail_column}.",
        length,
        tail_row,
        tail_column
    ));
    lines.push(tr!(
        "The field has {height} rows and {width} columns. Score {score}.",
        height,
        width,
        score = thousands(view.score)
    ));
    lines.extend(view.maze.walls.chunk_by(|a, b| a.0 == b.0).map(walls_in_row));
    lines
}

pub fn describe_change(before: &View, after: &View) -> Vec<String> {
    if after.crash.is_some() {
        vec![head(after)]
    } else if after.steps == before.steps {
        waiting_turns(after).into_iter().collect()
    } else {
        let next_moves = [Some(room(after)), nearest_food(after)].into_iter().flatten();
        vec![next_moves.collect::<Vec<_>>().join(" "), head(after)]
    }
}

/// Names each cell, row by row.
pub fn grid(view: &View) -> Vec<Vec<String>> {
    let field = view.field;
    let mut words = vec![tr!("snake" => "empty"); field.area()];
    for (cells, word) in [
        (&view.maze.walls[..], tr!("snake" => "wall")),
        (&view.foods, tr!("snake" => "food")),
        (&view.body, tr!("snake" => "body")),
        (&view.body[..1], tr!("snake" => "head")),
        (&view.body[view.body.len() - 1..], tr!("snake" => "tail")),
    ] {
        for &cell in cells {
            words[field.index(cell)].clone_from(&word);
        }
    }
    words.chunks(field.width.into()).map(<[String]>::to_vec).collect()
}

fn head(view: &View) -> String {
    let Cell(row, column) = view.head();
    tr!("Head at row {row}, column {column}, heading {way}.", row, column, way = view.heading.label())
}

fn waiting_turns(view: &View) -> Option<String> {
    let turns = list(view.turns.iter().map(|way| way.label()));
    (!view.turns.is_empty()).then(|| tr!("Turns waiting: {turns}.", turns))
}

/// Says how far the head can go in each direction, beginning with straight on.
fn room(view: &View) -> String {
    let ways = std::iter::once(view.heading).chain(view.ways().filter(|&way| way != view.heading));
    tr!("Free cells in a line: {room}.", room = list(ways.map(|way| format!("{} {}", way.label(), view.room(way)))))
}

fn nearest_food(view: &View) -> Option<String> {
    let head = view.head();
    let food = view.foods.iter().min_by_key(|&&food| view.field.distance(head, food))?;
    let leg = |gap: i32, back: Direction| {
        (gap != 0).then(|| format!("{} {}", if gap < 0 { back } else { back.opposite() }.label(), gap.abs()))
    };
    let legs = [leg(food.row() - head.row(), Direction::Up), leg(food.column() - head.column(), Direction::Left)];
    Some(tr!("Nearest food: {legs}.", legs = list(legs.into_iter().flatten())))
}

fn walls_in_row(walls: &[Cell]) -> String {
    let run = |run: &[Cell]| match run {
        [first, .., last] => tr!("snake" => "{first} to {last}", first = first.1, last = last.1),
        _ => run[0].1.to_string(),
    };
    let (row, columns) = (walls[0].0, list(walls.chunk_by(|a, b| a.1 + 1 == b.1).map(run)));
    tr!("Row {row} has walls in columns {columns}.", row, columns)
}
