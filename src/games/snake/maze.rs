//! Walls inside the field: the built-in mazes, the player's own, and where a snake can start and feed in one.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::field::{Cell, Field, SIDES};
use crate::files::drawn_rows;
use crate::i18n::{Msg, msg, tr};
use crate::rules::Direction;
use crate::ui::clean;

/// A built-in maze is drawn on a square of this many blocks a side, and is stretched to the field.
const DRAWN_SIDE: usize = 9;
/// The smallest field for a built-in maze, on which each block is 2×2 cells.
pub const SMALLEST_SIDE: u8 = 2 * DRAWN_SIDE as u8;
/// A start with this many free cells ahead leaves the player time to react.
const ENOUGH_ROOM_AHEAD: usize = 5;

pub struct BuiltInMaze {
    /// The name in options and records. It never changes, and neither does the drawing.
    pub name: &'static str,
    pub label: Msg,
    drawing: &'static str,
}

macro_rules! maze {
    ($name:literal, $label:expr) => {
        BuiltInMaze {
            name: $name,
            label: $label,
            drawing: include_str!(concat!("../../../data/mazes/", $name, ".txt")),
        }
    };
}

/// The built-in mazes, from the most open to the tightest.
pub const BUILT_IN: [BuiltInMaze; 9] = [
    maze!("pillars", msg!("Pillars")),
    maze!("tunnel", msg!("Tunnel")),
    maze!("corners", msg!("maze" => "Corners")),
    maze!("windmill", msg!("Windmill")),
    maze!("cross", msg!("maze" => "Cross")),
    maze!("diamond", msg!("maze" => "Diamond")),
    maze!("zigzag", msg!("Zigzag")),
    maze!("rooms", msg!("maze" => "Rooms")),
    maze!("spiral", msg!("Spiral")),
];

impl BuiltInMaze {
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|maze| maze.name == name)
    }

    /// Stretches the drawing over a field with even sides. The walls are whole 2×2 blocks, so the rest can be filled.
    pub fn on(&self, field: Field) -> Maze {
        let rows: Vec<&[u8]> = self.drawing.lines().map(str::as_bytes).collect();
        let drawn = |place: u8, side: u8| usize::from((place - 1) | 1) * DRAWN_SIDE / usize::from(side);
        let is_wall = |&Cell(row, column): &Cell| rows[drawn(row, field.height)][drawn(column, field.width)] == b'#';
        Maze { name: self.name.into(), walls: field.cells().filter(is_wall).collect() }
    }
}

/// The walls inside a field. An open field has the default, with no name and no walls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    /// The name of a built-in maze, or else a fingerprint of the walls. Records are kept by it.
    #[serde(rename = "maze")]
    pub name: String,
    /// The cells that are walls, in reading order.
    pub walls: Arc<[Cell]>,
}

impl Maze {
    /// Reads rows of `#` and `.`. Parts that are shut off from the largest become walls.
    /// The error is a translated phrase.
    pub fn parse(text: &str, wrap: bool) -> Result<(Field, Self), String> {
        let rows = parse_rows(text)?;
        let field = Field { width: rows[0].len() as u8, height: rows.len() as u8, wrap };
        let drawn = field.cells().zip(rows.concat()).filter(|&(_, is_wall)| is_wall).map(|(cell, _)| cell).collect();
        let drawn = Self { name: String::new(), walls: drawn };
        let allows_food = drawn.food_mask(field);
        let size = |part: &Vec<Cell>| Reverse(part.iter().filter(|&&cell| allows_food[field.index(cell)]).count());
        let is_open = field.mask(&drawn.parts(field).into_iter().min_by_key(size).unwrap_or_default());
        let walls: Arc<[Cell]> = field.cells().filter(|&cell| !is_open[field.index(cell)]).collect();
        let bytes: Vec<u8> = walls.iter().flat_map(|cell| [cell.0, cell.1]).collect();
        let name = if walls.is_empty() { String::new() } else { format!("{:08x}", xxh3_64(&bytes) as u32) };
        Ok((field, Self { name, walls }))
    }

    pub fn is_open_field(&self) -> bool {
        self.walls.is_empty()
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls.binary_search(&cell).is_ok()
    }

    /// Splits the open cells into the parts within which a snake can get everywhere.
    pub fn parts(&self, field: Field) -> Vec<Vec<Cell>> {
        let (mut is_done, mut parts) = (field.mask(self.walls.iter()), Vec::new());
        for first in field.cells() {
            let (mut part, mut waiting) = (Vec::new(), vec![first]);
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut is_done[field.index(cell)], true) {
                    part.push(cell);
                    waiting.extend(field.neighbours(cell));
                }
            }
            parts.extend((!part.is_empty()).then_some(part));
        }
        parts
    }

    /// Returns, for each cell, whether food can land on it. A snake cannot turn round in a dead end that is one cell
    /// wide, so food never lands there.
    pub fn food_mask(&self, field: Field) -> Vec<bool> {
        let mut allows_food: Vec<bool> = field.mask(self.walls.iter()).into_iter().map(|is_wall| !is_wall).collect();
        let mut doubtful: Vec<Cell> = self.walls.iter().flat_map(|&wall| field.neighbours(wall)).collect();
        while let Some(cell) = doubtful.pop() {
            if allows_food[field.index(cell)]
                && field.neighbours(cell).filter(|&it| allows_food[field.index(it)]).count() < 2
            {
                allows_food[field.index(cell)] = false;
                doubtful.extend(field.neighbours(cell));
            }
        }
        allows_food
    }

    /// Returns the head and the heading of a new snake: near the middle, and with room ahead.
    pub fn start(&self, field: Field, length: usize) -> Option<(Cell, Direction)> {
        if self.is_open_field() {
            return Some((field.middle(), Direction::Right));
        }
        let allows_food = self.food_mask(field);
        let room = |head, way| {
            field
                .line_from(head, way)
                .take(ENOUGH_ROOM_AHEAD)
                .take_while(|&cell| allows_food[field.index(cell)])
                .count()
        };
        let fits = |&(head, way): &(Cell, Direction)| {
            allows_food[field.index(head)] && room(head, way) > 0 && room(head, way.opposite()) >= length - 1
        };
        let starts = field.cells().flat_map(|head| Direction::ALL.map(|way| (head, way))).filter(fits);
        starts.max_by_key(|&(head, way)| {
            (room(head, way), Reverse(field.distance(head, field.middle())), way == Direction::Right)
        })
    }
}

/// Returns whether each cell is a wall, row by row. There are enough rows for a field, and all are of one length.
fn parse_rows(text: &str) -> Result<Vec<Vec<bool>>, String> {
    let (least, most) = (*SIDES.start() as usize, *SIDES.end() as usize);
    let wrong_size = || tr!("a maze has from {least} to {most} rows of # and ., and as many columns", least, most);
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for (number, cells) in drawn_rows(text) {
        let read = |cell: char| match cell {
            '#' | '.' => Ok(cell == '#'),
            _ => Err(tr!(
                "line {number} has \"{cell}\", but a wall is # and a free cell is .",
                number,
                cell = clean(&cell.to_string())
            )),
        };
        let row: Vec<bool> = cells.take(most + 1).map(read).collect::<Result<_, _>>()?;
        match rows.first() {
            _ if row.is_empty() => {}
            _ if row.len() > most || rows.len() == most => return Err(wrong_size()),
            Some(first) if first.len() != row.len() => {
                let (length, width) = (row.len(), first.len());
                return Err(tr!(
                    "line {number} has a width of {length}, but the rows above it have {width}",
                    number,
                    length,
                    width
                ));
            }
            _ => rows.push(row),
        }
    }
    if rows.len() < least || rows[0].len() < least { Err(wrong_size()) } else { Ok(rows) }
}
