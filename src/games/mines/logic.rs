//! What follows from one number, or from two that share cells: the reasoning that a player does.
//!
//! The boards that seeds give depend on what this finds, and in what order.

use super::board::{Board, Tile};
use super::grid::{Cell, Grid, Ring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Mine,
    Open,
}

/// A cell is safe because the number `full` can have no more mines: they are known already, or
/// they must lie among the cells that it shares with the number `with`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    pub safe: Cell,
    pub full: Cell,
    pub with: Option<Cell>,
}

/// Numbers to look at again, each listed once.
struct Agenda {
    cells: Vec<Cell>,
    listed: Vec<bool>,
}

impl Agenda {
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

pub struct Logic {
    grid: Grid,
    facts: Vec<Fact>,
    /// For each cell, its neighbours that are neither open nor known mines.
    unknown: Vec<Ring>,
    /// For each number, how many of those are mines.
    wanted: Vec<u8>,
    singles: Agenda,
    pairs: Agenda,
}

impl Logic {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            facts: vec![Fact::Unknown; grid.area()],
            unknown: grid.cells().map(|cell| grid.ring(cell)).collect(),
            wanted: vec![0; grid.area()],
            singles: Agenda::new(grid),
            pairs: Agenda::new(grid),
        }
    }

    /// From the numbers alone, since flags may be wrong.
    pub fn of(board: &Board) -> Self {
        let grid = board.grid();
        let mut logic = Self::new(grid);
        for cell in grid.cells() {
            if let Tile::Open(number) = board[cell] {
                (logic.facts[cell], logic.wanted[cell]) = (Fact::Open, number);
                for (side, near) in grid.sides(cell, grid.ring(cell)) {
                    logic.unknown[near].remove_opposite(side);
                }
            }
        }
        for cell in grid.cells() {
            logic.reconsider(cell);
        }
        logic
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

    /// For a number that still touches unknown cells: how many of them are mines.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        (self.facts[cell] == Fact::Open && !self.unknown[cell].is_empty()).then(|| self.wanted[cell])
    }

    pub fn open(&mut self, cell: Cell, number: u8) {
        self.wanted[cell] = number - self.around(cell, Fact::Mine).count() as u8;
        self.settle(cell, Fact::Open);
        self.reconsider(cell);
    }

    pub fn know_mine(&mut self, cell: Cell) {
        self.settle(cell, Fact::Mine);
        self.recount(cell, -1);
    }

    /// The numbers round `cell` want one mine more, or one fewer.
    pub fn recount(&mut self, cell: Cell, change: i8) {
        for near in self.grid.around(cell) {
            if self.facts[near] == Fact::Open {
                self.wanted[near] = self.wanted[near].saturating_add_signed(change);
                self.reconsider(near);
            }
        }
    }

    fn settle(&mut self, cell: Cell, fact: Fact) {
        self.facts[cell] = fact;
        for (side, near) in self.grid.sides(cell, self.grid.ring(cell)) {
            self.unknown[near].remove_opposite(side);
            self.reconsider(near);
        }
    }

    fn reconsider(&mut self, cell: Cell) {
        if self.clue(cell).is_some() {
            self.singles.add(cell);
            self.pairs.add(cell);
        }
    }

    /// Notes the mines that it can, and proves cells safe: by single numbers if that is possible,
    /// else by pairs. No proof rests on another, and a cell may have several.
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
            0 => proofs.extend(self.unknown_around(number).map(|safe| Proof { safe, full: number, with: None })),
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

    /// If `needy` can be met only by filling its own cells and taking all that `full` has, then
    /// its own cells are mines and those of `full` are safe.
    fn try_pair(&mut self, needy: Cell, full: Cell, (down, right): (isize, isize), proofs: &mut Vec<Proof>) {
        let own = self.unknown[needy].without(self.unknown[full], (down, right));
        let shares = own != self.unknown[needy];
        if shares && usize::from(self.wanted[needy]) == own.len() + usize::from(self.wanted[full]) {
            let spare = self.unknown[full].without(self.unknown[needy], (-down, -right));
            proofs.extend(self.grid.within(full, spare).map(|safe| Proof { safe, full, with: Some(needy) }));
            self.grid.within(needy, own).for_each(|mine| self.know_mine(mine));
        }
    }
}
