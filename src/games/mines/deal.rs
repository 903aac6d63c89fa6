//! Lays the mines around the first cell. The board that a seed gives must never change.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Grid};
use super::layout::Layout;
use super::solver::{Fact, Solver};
use crate::i18n::{Msg, msg, tr};
use crate::rules::Dice;

/// The highest density of a board without guessing. Denser ones can be made only by heaping the mines together.
const NO_GUESS_MOST_PERCENT: usize = 40;
/// The limit on the search for a board without guessing, as its passes times the board's area.
const MOST_CELLS_PASSED: usize = 4_000_000;
const MOST_PASSES: usize = 4000;
/// A board that still needs repairs after this many passes has its mines scattered afresh.
const PASSES_PER_SCATTER: usize = 100;
/// This many possible repairs are compared, and the one that moves the fewest mines is made.
const REPAIRS_COMPARED: usize = 4;

/// What the player is promised about the first cell that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Start {
    /// The cell is a blank, and logic alone clears the rest of the board.
    NoGuess,
    /// The cell is a blank, which means that no mine touches it.
    Zero,
    /// The cell is not a mine.
    Safe,
    /// Nothing is promised, because the mines came from a file.
    Layout,
}

impl Start {
    pub fn label(self) -> Msg {
        match self {
            Self::NoGuess => msg!("No guessing"),
            Self::Zero => msg!("Open start"),
            Self::Safe => msg!("Safe start"),
            Self::Layout => msg!("Own layout"),
        }
    }

    /// Returns a sentence for the menu, which does not offer a layout.
    pub fn note(self) -> Option<String> {
        match self {
            Self::NoGuess => Some(tr!("Reasoning alone clears the board, wherever you begin.")),
            Self::Zero => Some(tr!("The first cell is a blank. You may have to guess later.")),
            Self::Safe => Some(tr!("The classic game: the first cell is no mine, and you may have to guess.")),
            Self::Layout => None,
        }
    }

    pub fn most_mines(self, grid: Grid) -> usize {
        match self {
            Self::NoGuess => Self::Zero.most_mines(grid).min(grid.area() * NO_GUESS_MOST_PERCENT / 100),
            Self::Zero => grid.area() - grid.width.min(3) * grid.height.min(3),
            Self::Safe | Self::Layout => grid.area() - 1,
        }
    }

    /// Returns the best cell to open first. A corner is the likeliest blank, but where a blank is promised, one further
    /// in opens more.
    pub fn best_first(self, grid: Grid) -> Cell {
        let inset = match self {
            Self::NoGuess => usize::MAX,
            Self::Zero if grid.width.min(grid.height) < 16 => 2,
            Self::Zero => 3,
            Self::Safe | Self::Layout => 0,
        };
        inset.min((grid.height - 1) / 2) * grid.width + inset.min((grid.width - 1) / 2)
    }

    /// Lays the mines, of which there are at most [`Start::most_mines`]. Returns `None` if no board without guessing
    /// was found.
    pub fn deal(self, grid: Grid, mines: usize, first: Cell, seed: u64) -> Option<Layout> {
        let mut kept_clear = vec![first];
        kept_clear.extend(grid.around(first).filter(|_| matches!(self, Self::NoGuess | Self::Zero)));
        let mut generator = Generator { grid, kept_clear, mines: Vec::new(), spare_mines: 0, dice: Dice::new(seed) };
        for pass in 0..MOST_PASSES.min(MOST_CELLS_PASSED / grid.area()) {
            if pass % PASSES_PER_SCATTER == 0 {
                generator.scatter(mines);
            }
            if self != Self::NoGuess || generator.solve_and_repair(first) {
                return Some(Layout::new(&generator.mines));
            }
        }
        None
    }
}

/// A layout while it is being made.
struct Generator {
    grid: Grid,
    kept_clear: Vec<Cell>,
    mines: Vec<bool>,
    /// The mines that repairs took off the board, less those that they added. Repairs are chosen to keep this near
    /// zero, so that the density stays even and nothing far away has to change.
    spare_mines: isize,
    dice: Dice,
}

/// One attempt to solve the layout by logic.
struct Pass {
    solver: Solver,
    /// The open cells. Those that touch no unknown cell are dropped when they are next picked.
    numbers: Vec<Cell>,
    to_open: usize,
}

impl Generator {
    fn scatter(&mut self, mines: usize) {
        let mut cells: Vec<Cell> = self.grid.cells().collect();
        self.dice.shuffle(&mut cells);
        self.mines = vec![false; self.grid.area()];
        for cell in cells.into_iter().filter(|cell| !self.kept_clear.contains(cell)).take(mines) {
            self.mines[cell] = true;
        }
    }

    /// Plays the board by logic, moving mines wherever that is stuck. A moved mine can spoil
    /// earlier reasoning, so only a pass that moved none succeeds.
    fn solve_and_repair(&mut self, first: Cell) -> bool {
        let to_open = self.mines.iter().filter(|mine| !**mine).count();
        let mut pass = Pass { solver: Solver::new(self.grid), numbers: Vec::new(), to_open };
        let mut is_unchanged = true;
        self.open(&mut pass, first);
        while pass.to_open > 0 {
            let proofs = pass.solver.find_safe();
            for proof in &proofs {
                self.open(&mut pass, proof.safe);
            }
            if proofs.is_empty() {
                is_unchanged = false;
                self.repair(&mut pass);
            }
        }
        self.restore_count();
        is_unchanged
    }

    fn open(&self, pass: &mut Pass, cell: Cell) {
        if pass.solver.fact(cell) != Fact::Open {
            pass.solver.open(cell, self.grid.around(cell).filter(|&near| self.mines[near]).count() as u8);
            pass.numbers.push(cell);
            pass.to_open -= 1;
        }
    }

    fn flip(&mut self, cell: Cell) -> i8 {
        self.mines[cell] ^= true;
        let change = if self.mines[cell] { 1 } else { -1 };
        self.spare_mines -= isize::from(change);
        change
    }

    /// Makes the unknown cells round one number all mines or all safe.
    fn repair(&mut self, pass: &mut Pass) {
        let fill = self.spare_mines > 0;
        let numbers: Vec<Cell> = (0..REPAIRS_COMPARED).map_while(|_| self.pick_number(pass)).collect();
        let changes = |number| pass.solver.unknown_around(number).filter(|&cell| self.mines[cell] != fill).collect();
        let Some(cells) = numbers.into_iter().map(changes).min_by_key(Vec::<Cell>::len) else {
            return self.open_wall(pass);
        };
        for cell in cells {
            let change = self.flip(cell);
            pass.solver.recount(cell, change);
            pass.to_open = pass.to_open.wrapping_add_signed(-isize::from(change));
        }
    }

    fn pick_number(&mut self, pass: &mut Pass) -> Option<Cell> {
        loop {
            let index = self.dice.below(pass.numbers.len());
            let number = *pass.numbers.get(index)?;
            if pass.solver.clue(number).is_some() {
                return Some(number);
            }
            pass.numbers.swap_remove(index);
        }
    }

    /// Removes one mine from a wall of known mines that shuts off the rest of the board.
    fn open_wall(&mut self, pass: &mut Pass) {
        let (area, solver) = (self.grid.area(), &pass.solver);
        let from = self.dice.below(area);
        let mut mines = (from..area).chain(0..from).filter(|&cell| solver.fact(cell) == Fact::Mine);
        let hides_safe = |cell| solver.unknown_around(cell).any(|near| !self.mines[near]);
        let thin = mines.clone().find(|&cell| hides_safe(cell));
        if let Some(wall) = thin.or_else(|| mines.find(|&cell| solver.unknown_around(cell).next().is_some())) {
            self.flip(wall);
            pass.to_open += 1;
            self.open(pass, wall);
        }
    }

    /// Adds or removes mines at random until their number is right again.
    fn restore_count(&mut self) {
        while self.spare_mines != 0 {
            let cell = self.dice.below(self.grid.area());
            if self.mines[cell] == (self.spare_mines < 0) && !self.kept_clear.contains(&cell) {
                self.flip(cell);
            }
        }
    }
}
