//! One-way lanes, on which a snake can never shut itself in.
//!
//! Rows run left and right by turns, and columns down and up, so a cell has two exits. Cut the
//! field into 2×2 blocks, and again into blocks offset by one cell each way, with the whole border
//! as one: call these zones. Each exit enters one zone. A round trip of every cell is then the
//! outline of a tree of blocks, and a body is part of such a trip if each of its steps was either
//! forced or entered a zone that the body was not yet in. So that is all that a step must check.
//!
//! An odd last row or column is covered by detours along the wall. Where both are odd no round
//! trip exists, so their corner is a twin of its diagonal neighbour, and a trip takes one or the
//! other. The lanes do not use a field's wrapping.

use super::super::field::{Cell, Field};

/// The zone of the cells by the walls.
const BORDER: usize = 0;

/// Which way the top row runs. Each is the other backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Clockwise,
    Anticlockwise,
}

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub to: Cell,
    /// The zone that it enters.
    pub zone: usize,
    /// Where the cell's other exit leads. If the body has come there, or there is none, this exit is forced.
    pub other: Option<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lanes {
    field: Field,
    sense: Sense,
    /// The last cell of the part whose sides are even.
    last: Cell,
}

impl Lanes {
    pub fn new(field: Field, sense: Sense) -> Self {
        Self { field, sense, last: Cell(field.height & !1, field.width & !1) }
    }

    /// The lanes that more of the body lies on, and how many cells of it from the head do.
    pub fn under(field: Field, body: &[Cell]) -> (Self, usize) {
        let lanes = |sense| Self::new(field, sense);
        // From the head to the tail is a path on the opposite lanes.
        let clockwise = lanes(Sense::Anticlockwise).sound_length(body);
        let anticlockwise = lanes(Sense::Clockwise).sound_length(body);
        if clockwise > anticlockwise {
            (lanes(Sense::Clockwise), clockwise)
        } else {
            (lanes(Sense::Anticlockwise), anticlockwise)
        }
    }

    /// How many cells of a path, from its start, are part of a round trip.
    fn sound_length(self, path: &[Cell]) -> usize {
        let (mut entered, mut touched) = (vec![false; self.field.area()], vec![false; self.zone_count()]);
        for (index, pair) in path.windows(2).enumerate() {
            let (from, to) = (self.stop(pair[0]), self.stop(pair[1]));
            for zone in self.zones(from) {
                touched[zone] = true;
            }
            let is_forced = |exit: &Exit| exit.other.is_none_or(|other| entered[self.field.index(other)]);
            let is_sound = self.exits(from).any(|exit| exit.to == to && (is_forced(&exit) || !touched[exit.zone]));
            if !is_sound || std::mem::replace(&mut entered[self.field.index(to)], true) {
                return index + 1;
            }
        }
        path.len()
    }

    /// The cell that stands for this one on the lanes: itself, unless it is the odd corner.
    pub fn stop(self, cell: Cell) -> Cell {
        if cell.0 > self.last.0 && cell.1 > self.last.1 { self.last } else { cell }
    }

    pub fn zone_count(self) -> usize {
        1 + 2 * self.blocks_in_a_layer()
    }

    fn blocks_in_a_layer(self) -> usize {
        usize::from(self.last.0 / 2) * usize::from(self.last.1 / 2)
    }

    /// A cell's block, and its offset block. A detour belongs with the cells that it is beside.
    pub fn zones(self, cell: Cell) -> [usize; 2] {
        let Cell(row, column) = Cell(cell.0.min(self.last.0), cell.1.min(self.last.1));
        let block =
            |row: u8, column: u8| 1 + usize::from(row / 2) * usize::from(self.last.1 / 2) + usize::from(column / 2);
        let on_border = row == 1 || column == 1 || row == self.last.0 || column == self.last.1;
        [block(row - 1, column - 1), if on_border { BORDER } else { self.blocks_in_a_layer() + block(row, column) }]
    }

    pub fn exits(self, from: Cell) -> impl Iterator<Item = Exit> {
        let [block, _] = self.zones(from);
        let exit = move |to: Option<Cell>, other| {
            let (to, [next_block, next_offset]) = (to?, self.zones(to?));
            Some(Exit { to, zone: if next_block == block { next_offset } else { next_block }, other })
        };
        let [across, along] = self.ways_on(from);
        [exit(across, along), exit(along, across)].into_iter().flatten()
    }

    /// The next cell in the row, and in the column.
    fn ways_on(self, Cell(row, column): Cell) -> [Option<Cell>; 2] {
        let Cell(last_row, last_column) = self.last;
        let clockwise = self.sense == Sense::Clockwise;
        let goes_right = (row.min(last_row) % 2 == 1) == clockwise;
        let goes_down = (column.min(last_column) % 2 == 1) != clockwise;
        let next = |place: u8, forwards: bool| if forwards { place + 1 } else { place - 1 };
        let (across, along) = (Cell(row, next(column, goes_right)), Cell(next(row, goes_down), column));
        let is_detour = |cell: Cell| cell.0 > last_row || cell.1 > last_column;
        let [across, along] = [across, along].map(|cell| self.field.contains(cell).then_some(cell));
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
