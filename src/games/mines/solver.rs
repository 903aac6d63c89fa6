//! Works out what follows from one number, or from two that share cells, as a player does.
//!
//! The boards that seeds give depend on what this finds and in what order, so neither may change.

use super::board::{Board, Tile};
use super::grid::{Cell, Grid, Neighbours, Place};

/// What the solver knows about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Mine,
    Open,
}

/// A cell that is safe because a number beside it can have no more mines. Its mines are known already, or they must lie
/// among the cells that it shares with a second number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    pub safe: Cell,
    /// Whether it took two numbers to show, and not just one.
    pub by_pair: bool,
}

/// The numbers that have to be looked at again, each listed once.
struct WorkList {
    cells: Vec<Cell>,
    listed: Vec<bool>,
}

impl WorkList {
    fn new(grid: Grid) -> Self {
        Self { cells: Vec::new(), listed: vec![false; grid.area()] }
    }

    fn add(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.listed[cell], true) {
            self.cells.push(cell);
        }
    }

    fn take(&mut self) -> Option<Cell> {
        self.cells.pop().inspect(|&cell| self.listed[cell] = false)
    }
}

/// A solver that finds safe cells and mines from one number or two at a time.
pub struct Solver {
    grid: Grid,
    facts: Vec<Fact>,
    /// For each cell, its neighbours that are neither open nor known mines.
    unknown: Vec<Neighbours>,
    /// For each number, how many of those are mines.
    wanted: Vec<u8>,
    /// The numbers to check on their own.
    singles: WorkList,
    /// The numbers to check against each number near them.
    pairs: WorkList,
}

impl Solver {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            facts: vec![Fact::Unknown; grid.area()],
            unknown: grid.cells().map(|cell| grid.neighbours(cell)).collect(),
            wanted: vec![0; grid.area()],
            singles: WorkList::new(grid),
            pairs: WorkList::new(grid),
        }
    }

    /// Starts from the numbers of a board alone, since its flags may be wrong.
    pub fn of(board: &Board) -> Self {
        let grid = board.grid();
        let mut solver = Self::new(grid);
        for cell in grid.cells() {
            if let Tile::Open(number) = board[cell] {
                (solver.facts[cell], solver.wanted[cell]) = (Fact::Open, number);
                for (side, near) in grid.directions(cell, grid.neighbours(cell)) {
                    solver.unknown[near].remove_opposite(side);
                }
            }
        }
        for cell in grid.cells() {
            solver.queue_for_checking(cell);
        }
        solver
    }

    /// Reads only the numbers up to `radius` cells from `centre`, and numbers the cells as a small board of their own.
    /// Returns what the centre is on that board as well. Whatever follows from it holds on the whole board too.
    pub fn near(board: &Board, centre: Cell, radius: usize) -> (Self, Cell) {
        let (whole, Place(row, column)) = (board.grid(), board.grid().place(centre));
        // One more cell on each side holds the neighbours of the outermost numbers.
        let reach = |at: usize, side: usize| at.saturating_sub(radius + 2)..side.min(at + radius + 1);
        let (rows, columns) = (reach(row, whole.height), reach(column, whole.width));
        let mut part = Board::new(Grid::new(columns.len(), rows.len()));
        let cells = rows.clone().flat_map(|row| columns.clone().map(move |column| row * whole.width + column));
        for (index, cell) in cells.enumerate() {
            part.set(index, board[cell]);
        }
        let centre = (row - 1 - rows.start) * columns.len() + column - 1 - columns.start;
        let mut solver = Self::of(&part);
        for cell in part.grid().cells().filter(|&cell| part.grid().distance(centre, cell) > radius) {
            solver.ignore_number(cell);
        }
        (solver, centre)
    }

    /// Records that a cell is safe, although its number has not been seen.
    pub fn know_safe(&mut self, cell: Cell) {
        self.set_fact(cell, Fact::Open);
        self.ignore_number(cell);
    }

    fn ignore_number(&mut self, cell: Cell) {
        self.unknown[cell] = Neighbours::NONE;
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn fact(&self, cell: Cell) -> Fact {
        self.facts[cell]
    }

    pub fn all(&self, fact: Fact) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(move |&cell| self.facts[cell] == fact)
    }

    pub fn around(&self, cell: Cell, fact: Fact) -> impl Iterator<Item = Cell> {
        self.grid.around(cell).filter(move |&near| self.facts[near] == fact)
    }

    pub fn unknown_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.grid.within(cell, self.unknown[cell])
    }

    /// Returns how many mines a number still needs, if it touches any unknown cell.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        (self.facts[cell] == Fact::Open && !self.unknown[cell].is_empty()).then(|| self.wanted[cell])
    }

    pub fn open(&mut self, cell: Cell, number: u8) {
        self.wanted[cell] = number - self.around(cell, Fact::Mine).count() as u8;
        self.set_fact(cell, Fact::Open);
        self.queue_for_checking(cell);
    }

    pub fn know_mine(&mut self, cell: Cell) {
        self.set_fact(cell, Fact::Mine);
        self.recount(cell, -1);
    }

    /// Makes the numbers around `cell` need one mine more, or one fewer.
    pub fn recount(&mut self, cell: Cell, change: i8) {
        for near in self.grid.around(cell) {
            if self.facts[near] == Fact::Open {
                self.wanted[near] = self.wanted[near].saturating_add_signed(change);
                self.queue_for_checking(near);
            }
        }
    }

    /// Records what a cell is, and queues the numbers around it to be checked again.
    fn set_fact(&mut self, cell: Cell, fact: Fact) {
        self.facts[cell] = fact;
        for (side, near) in self.grid.directions(cell, self.grid.neighbours(cell)) {
            self.unknown[near].remove_opposite(side);
            self.queue_for_checking(near);
        }
    }

    fn queue_for_checking(&mut self, cell: Cell) {
        if self.clue(cell).is_some() {
            self.singles.add(cell);
            self.pairs.add(cell);
        }
    }

    /// Records the mines that it can find, and proves cells safe: by single numbers if possible, or else by pairs. No
    /// proof rests on another, and a cell may have several.
    pub fn find_safe(&mut self) -> Vec<Proof> {
        let mut proofs = Vec::new();
        loop {
            while let Some(number) = self.singles.take() {
                self.try_single(number, &mut proofs);
            }
            if !proofs.is_empty() || self.pairs.cells.is_empty() {
                return proofs;
            }
            while let Some(number) = self.pairs.take() {
                self.try_pairs(number, &mut proofs);
            }
        }
    }

    fn try_single(&mut self, number: Cell, proofs: &mut Vec<Proof>) {
        match usize::from(self.wanted[number]) {
            0 => proofs.extend(self.unknown_around(number).map(|safe| Proof { safe, by_pair: false })),
            all if all == self.unknown[number].len() => self.unknown_around(number).for_each(|it| self.know_mine(it)),
            _ => {}
        }
    }

    fn try_pairs(&mut self, number: Cell, proofs: &mut Vec<Proof>) {
        if self.clue(number).is_none() {
            return;
        }
        for (other, (down, right)) in self.grid.nearby(number) {
            if other != number && self.clue(other).is_some() {
                self.try_pair(number, other, (down, right), proofs);
                self.try_pair(other, number, (-down, -right), proofs);
            }
        }
    }

    /// If `larger` can be met only by filling the cells that it alone touches and sharing every mine of `full`, then
    /// those cells are mines, and the cells that only `full` touches are safe.
    fn try_pair(&mut self, larger: Cell, full: Cell, (down, right): (isize, isize), proofs: &mut Vec<Proof>) {
        let own = self.unknown[larger].without(self.unknown[full], (down, right));
        let shares = own != self.unknown[larger];
        if shares && usize::from(self.wanted[larger]) == own.len() + usize::from(self.wanted[full]) {
            let spare = self.unknown[full].without(self.unknown[larger], (-down, -right));
            proofs.extend(self.grid.within(full, spare).map(|safe| Proof { safe, by_pair: true }));
            self.grid.within(larger, own).for_each(|mine| self.know_mine(mine));
        }
    }
}
