//! The position in sentences, for a screen reader. Rows count from 1 at the top, and columns from 1 at the left.

use super::field::Stack;
use super::piece::{COLUMNS, Facing, Piece, VISIBLE_ROWS};
use super::view::{MatchView, View, rows_and_columns};
use crate::i18n::{clock, list, thousands, tr, trn};

/// Words a rising list of columns with its runs joined: `columns 1 to 4, 7`.
fn columns_text(columns: &[i32]) -> String {
    let runs = columns.chunk_by(|left, right| left + 1 == *right).map(|run| match run {
        [first, .., last] => tr!("tetris" => "{first} to {last}", first, last),
        _ => list(run),
    });
    if columns.len() == 1 {
        tr!("tetris" => "column {column}", column = list(runs))
    } else {
        tr!("tetris" => "columns {columns}", columns = list(runs))
    }
}

/// Words each row of a piece: `row 19 column 5, row 20 columns 4 to 6`.
fn cells_text(piece: Piece) -> String {
    let row = |cells: &[[i32; 2]]| {
        let columns: Vec<i32> = cells.iter().map(|&[_, column]| column).collect();
        tr!("tetris" => "row {row} {columns}", row = cells[0][0], columns = columns_text(&columns))
    };
    list(rows_and_columns(piece).chunk_by(|a, b| a[0] == b[0]).map(row))
}

fn falling_text(view: &View) -> String {
    let piece = view.falling.piece;
    let facing = match piece.facing {
        Facing::Up => tr!("not turned"),
        Facing::Right => tr!("turned right"),
        Facing::Down => tr!("upside down"),
        Facing::Left => tr!("turned left"),
    };
    let (kind, place) = (piece.kind.letter(), cells_text(view.ghost()));
    let mut landed = *view.field.stack();
    let lines = landed.lock(view.ghost()).count_ones();
    let holes = landed.hole_count().saturating_sub(view.field.stack().hole_count());
    let place = match (lines, holes) {
        (0, 0) => place,
        (0, _) => trn!(holes, "{place}, covering {count} empty cell", "{place}, covering {count} empty cells", place),
        _ => trn!(lines, "{place}, clearing {count} line", "{place}, clearing {count} lines", place),
    };
    if view.ghost() == piece {
        tr!("{kind}, {facing}, has landed in {place}.", kind, facing, place)
    } else {
        tr!("{kind}, {facing}, would land in {place}.", kind, facing, place)
    }
}

fn heights_text(stack: &Stack) -> String {
    if stack.is_empty() {
        tr!("The field is empty.")
    } else {
        tr!("Column heights: {heights}.", heights = list(stack.heights()))
    }
}

/// Words a row by whichever are fewer, its blocks or its gaps.
fn row_text(stack: &Stack, y: i32) -> String {
    let (filled, empty): (Vec<i32>, Vec<i32>) = (1..=COLUMNS).partition(|column| stack.is_filled((column - 1, y)));
    let row = VISIBLE_ROWS - y;
    if filled.is_empty() {
        tr!("tetris" => "Row {row}: empty.", row)
    } else if filled.len() < empty.len() {
        tr!("Row {row}: blocks in {columns}.", row, columns = columns_text(&filled))
    } else {
        tr!("Row {row}: full but for {columns}.", row, columns = columns_text(&empty))
    }
}

fn queue_text(view: &View) -> String {
    let hold = view.hold.map_or_else(|| tr!("nothing"), |kind| kind.letter().to_string());
    tr!("Next: {next}. Hold: {hold}.", next = list(view.next.0.iter().map(|kind| kind.letter())), hold)
}

/// Words what the mode adds: the rows left to dig, the garbage that is waiting, and how a match stands.
fn mode_lines(view: &View) -> impl Iterator<Item = String> {
    let to_dig = view.garbage_left.map(|rows| trn!(rows, "{count} row left to dig.", "{count} rows left to dig."));
    let waiting = Some(view.incoming).filter(|&rows| rows > 0);
    let waiting =
        waiting.map(|rows| trn!(rows, "{count} row of garbage is waiting.", "{count} rows of garbage are waiting."));
    let standing =
        view.versus.zip(view.opponent.as_deref()).map(|(MatchView { round, wins: [own, other], .. }, opponent)| {
            let height = opponent.field.stack().height();
            tr!("Round {round}, {own} to {other}. The opponent's stack is {height} high.", round, own, other, height)
        });
    [to_dig, waiting, standing].into_iter().flatten()
}

pub fn position(view: &View) -> Vec<String> {
    let stack = view.field.stack();
    let mut lines = vec![heights_text(stack)];
    lines.extend((0..stack.height()).rev().map(|y| row_text(stack, y)));
    if !view.is_over() {
        let piece = view.falling.piece;
        lines.push(tr!("Falling {kind}: {places}.", kind = piece.kind.letter(), places = cells_text(piece)));
        lines.extend([falling_text(view), queue_text(view)]);
    }
    lines.extend(mode_lines(view));
    let (score, time) = (thousands(view.totals.score), clock(view.totals.time()));
    let (level, cleared) = (view.level, view.totals.lines);
    lines.push(tr!("Score {score}, level {level}, lines {cleared}, time {time}.", score, level, cleared, time));
    lines
}

pub fn change(before: &View, after: &View) -> Vec<String> {
    if after.is_over() {
        return position(after).pop().into_iter().collect();
    }
    let mut lines = vec![falling_text(after)];
    if after.field != before.field {
        lines.push(heights_text(after.field.stack()));
    }
    if (&after.next, after.hold) != (&before.next, before.hold) {
        lines.push(queue_text(after));
    }
    let known: Vec<String> = mode_lines(before).collect();
    lines.extend(mode_lines(after).filter(|line| !known.contains(line)));
    if let Some((old, new)) = before.opponent.as_deref().zip(after.opponent.as_deref())
        && after.is_against_human()
        && old.ghost() != new.ghost()
    {
        lines.push(tr!("Player 2: {piece}", piece = falling_text(new)));
    }
    lines
}

pub fn grid(view: &View) -> Vec<Vec<String>> {
    let falling = view.falling.piece.cells();
    let name = |cell| match (view.field.stack().is_filled(cell), falling.contains(&cell) && !view.is_over()) {
        (true, _) => tr!("tetris" => "block"),
        (false, true) => tr!("falling piece"),
        (false, false) => tr!("tetris" => "empty"),
    };
    (0..VISIBLE_ROWS).rev().map(|y| (0..COLUMNS).map(|x| name((x, y))).collect()).collect()
}
