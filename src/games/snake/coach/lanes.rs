//! One-way lanes, on which a snake can never shut itself in.
//!
//! Rows run left and right by turns, and columns down and up, so a cell has two exits. Cut the field into 2×2 blocks,
//! and again into blocks offset by one cell each way, where all those that touch the border, or the same wall of a
//! maze, count as one. These are the zones. Each exit enters one zone. A round trip of every cell is then the outline
//! of a tree of blocks, and a body is part of such a trip if each of its steps was either forced or entered a zone
//! that the body was not yet in. So that is all that a step must check.
//!
//! An odd last row or column is covered by detours along the wall. Where both are odd no round trip exists, so their
//! corner and its diagonal neighbour count as one lane cell, and a trip takes either. The lanes do not use a field's
//! wrapping.

use super::super::field::{Cell, Field};
use super::super::maze::Maze;

/// The direction in which the lanes run round the border. Each set of lanes is the other one backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rotation {
    Clockwise,
    Anticlockwise,
}

/// A step that the lanes allow from a cell.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub to: Cell,
    /// The zone that the step enters.
    pub zone: usize,
    /// Where the cell's other exit leads. If the body has come there, or there is none, this exit is forced.
    pub other: Option<Cell>,
}

#[derive(Clone, Debug)]
pub struct Lanes {
    field: Field,
    rotation: Rotation,
    /// The bottom right cell of the part of the field whose sides are even.
    last: Cell,
    is_wall: Vec<bool>,
    /// The two zones of each cell: its block, and its offset block.
    zones: Vec<[usize; 2]>,
}

impl Lanes {
    /// Lays lanes over a field. Returns `None` for a maze that is not made of whole 2×2 blocks, or whose parts are
    /// joined only across the edges.
    pub fn new(field: Field, maze: &Maze) -> Option<Self> {
        let (last, is_wall) = (Cell(field.height & !1, field.width & !1), field.mask(maze.walls.iter()));
        let first_of_block = |Cell(row, column): Cell| Cell((row - 1) | 1, (column - 1) | 1);
        let is_in_blocks =
            || field.cells().all(|it| is_wall[field.index(it)] == is_wall[field.index(first_of_block(it))]);
        let is_connected = || maze.parts(Field { wrap: false, ..field }).len() == 1;
        let has_lanes =
            maze.is_open_field() || (last == Cell(field.height, field.width) && is_in_blocks() && is_connected());
        has_lanes.then(|| Self {
            field,
            rotation: Rotation::Clockwise,
            last,
            is_wall,
            zones: zones_of(field, last, maze),
        })
    }

    /// Turns the lanes the way that more of the body lies on, and returns how many cells of it from the head do.
    pub fn align_with(&mut self, body: &[Cell]) -> usize {
        // From the head to the tail is a path on the opposite lanes.
        let [clockwise, anticlockwise] = [Rotation::Anticlockwise, Rotation::Clockwise].map(|rotation| {
            self.rotation = rotation;
            self.length_on_lanes(body)
        });
        self.rotation = if clockwise > anticlockwise { Rotation::Clockwise } else { Rotation::Anticlockwise };
        clockwise.max(anticlockwise)
    }

    /// Counts the cells of a path, from its start, that are part of a round trip.
    fn length_on_lanes(&self, path: &[Cell]) -> usize {
        let (mut entered, mut touched) = (vec![false; self.field.area()], vec![false; self.zone_count()]);
        for (index, pair) in path.windows(2).enumerate() {
            let (from, to) = (self.lane_cell(pair[0]), self.lane_cell(pair[1]));
            for zone in self.zones(from) {
                touched[zone] = true;
            }
            let is_forced = |exit: &Exit| exit.other.is_none_or(|other| entered[self.field.index(other)]);
            let is_allowed = self.exits(from).any(|exit| exit.to == to && (is_forced(&exit) || !touched[exit.zone]));
            if !is_allowed || std::mem::replace(&mut entered[self.field.index(to)], true) {
                return index + 1;
            }
        }
        path.len()
    }

    /// Returns the cell that stands for this one on the lanes, which is itself unless it is the odd corner.
    pub fn lane_cell(&self, cell: Cell) -> Cell {
        if cell.0 > self.last.0 && cell.1 > self.last.1 { self.last } else { cell }
    }

    pub fn zone_count(&self) -> usize {
        2 * (usize::from(self.last.0 / 2) + 1) * (usize::from(self.last.1 / 2) + 1)
    }

    pub fn zones(&self, cell: Cell) -> [usize; 2] {
        self.zones[self.field.index(cell)]
    }

    pub fn exits(&self, from: Cell) -> impl Iterator<Item = Exit> {
        let [block, _] = self.zones(from);
        let exit = move |to: Option<Cell>, other| {
            let (to, [next_block, next_offset]) = (to?, self.zones(to?));
            Some(Exit { to, zone: if next_block == block { next_offset } else { next_block }, other })
        };
        let [across, along] = self.ways_on(from);
        [exit(across, along), exit(along, across)].into_iter().flatten()
    }

    /// Returns the next cell along the lane in the row, and along the one in the column.
    fn ways_on(&self, Cell(row, column): Cell) -> [Option<Cell>; 2] {
        let Cell(last_row, last_column) = self.last;
        let clockwise = self.rotation == Rotation::Clockwise;
        let goes_right = (row.min(last_row) % 2 == 1) == clockwise;
        let goes_down = (column.min(last_column) % 2 == 1) != clockwise;
        let next = |place: u8, forwards: bool| if forwards { place + 1 } else { place - 1 };
        let (across, along) = (Cell(row, next(column, goes_right)), Cell(next(row, goes_down), column));
        let is_detour = |cell: Cell| cell.0 > last_row || cell.1 > last_column;
        let is_open = |&cell: &Cell| self.field.contains(cell) && !self.is_wall[self.field.index(cell)];
        let [across, along] = [across, along].map(|cell| Some(cell).filter(is_open));
        match (row > last_row, column > last_column) {
            (true, _) if goes_down => [across, None],
            (true, _) => [None, along],
            (_, true) if goes_right => [None, along],
            (_, true) => [across, None],
            _ if across.is_some_and(is_detour) => [across, None],
            _ if along.is_some_and(is_detour) => [None, along],
            _ => [across, along],
        }
    }
}

/// Numbers each cell's block and offset block. A detour belongs with the cells that it is beside.
fn zones_of(field: Field, last: Cell, maze: &Maze) -> Vec<[usize; 2]> {
    let across = usize::from(last.1 / 2) + 1;
    let count = (usize::from(last.0 / 2) + 1) * across;
    let block = |row: u8, column: u8| usize::from(row / 2) * across + usize::from(column / 2);
    // Each offset block leads to another of the same zone, and in the end to the one that stands for them all.
    let mut leads_to: Vec<usize> = (0..count).collect();
    let end = |leads_to: &[usize], mut zone: usize| {
        while leads_to[zone] != zone {
            zone = leads_to[zone];
        }
        zone
    };
    let on_border = |&Cell(row, column): &Cell| row == 1 || column == 1 || row == last.0 || column == last.1;
    let border = field.cells().filter(|cell| cell.0 <= last.0 && cell.1 <= last.1).filter(on_border);
    let walls = maze.walls.iter().map(|&Cell(row, column)| (block(row, column), block(row - 1, column - 1)));
    for (one, other) in border.map(|Cell(row, column)| (block(row, column), 0)).chain(walls) {
        let (one, other) = (end(&leads_to, one), end(&leads_to, other));
        leads_to[one.max(other)] = one.min(other);
    }
    let zones = |cell: Cell| {
        let (row, column) = (cell.0.min(last.0), cell.1.min(last.1));
        [count + block(row - 1, column - 1), end(&leads_to, block(row, column))]
    };
    field.cells().map(zones).collect()
}
