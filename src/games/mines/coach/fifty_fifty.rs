//! Finds the 50/50 guesses that no later number can settle. They must be risked at some time, so it is best done at
//! once, while the number that they show is still of use.

use super::super::grid::Cell;
use super::super::solver::Fact;
use super::constraints::Constraints;

/// The longest run of cells that is followed.
const LONGEST_RUN: usize = 16;

/// The cells of a 50/50. Those marked 1 are mines in one of its two outcomes, and those marked -1 in the other.
type Run = Vec<(Cell, i32)>;

impl Constraints {
    /// Returns every cell that is part of such a guess.
    pub fn fifty_fifties(&self) -> impl Iterator<Item = Cell> {
        let with_one = self.clues.iter().filter(|clue| clue.mines == 1);
        let exclusive = with_one.flat_map(|clue| {
            let cells = &clue.cells;
            (1..cells.len()).flat_map(move |later| cells[..later].iter().map(move |&cell| (cell, cells[later])))
        });
        exclusive.filter(|&(one, other)| self.is_fifty_fifty(one, other)).flat_map(<[Cell; 2]>::from)
    }

    /// Whether a mine could change places between two cells that are not both mines, and along the run of cells that
    /// numbers tie to them, without any other number changing.
    fn is_fifty_fifty(&self, one: Cell, other: Cell) -> bool {
        let mut run = vec![(one, 1), (other, -1)];
        while let Some((distinguishing_cell, difference)) = self.distinguishing_cell(&run) {
            // Only a number with one mine in two cells carries the 50/50 on to a further cell.
            let is_link = self.solver.clue(distinguishing_cell) == Some(1)
                && self.solver.unknown_around(distinguishing_cell).count() == 2;
            match self.solver.unknown_around(distinguishing_cell).find(|&cell| run.iter().all(|part| part.0 != cell)) {
                Some(next) if is_link && run.len() < LONGEST_RUN => run.push((next, -difference)),
                _ => return false,
            }
        }
        // Otherwise the count of mines would tell.
        run.iter().map(|part| part.1).sum::<i32>() == 0
    }

    /// Returns a cell whose number would differ between the two outcomes, and by how much. Open cells come first, since
    /// they may lengthen the run until the others show no difference.
    fn distinguishing_cell(&self, run: &Run) -> Option<(Cell, i32)> {
        let grid = self.solver.grid();
        let difference = |cell| run.iter().filter(|part| grid.distance(part.0, cell) == 1).map(|part| part.1).sum();
        let near = |fact| run.iter().flat_map(move |part| self.solver.around(part.0, fact));
        let outside = near(Fact::Unknown).filter(|&cell| run.iter().all(|part| part.0 != cell));
        near(Fact::Open).chain(outside).map(|cell| (cell, difference(cell))).find(|&(_, difference)| difference != 0)
    }
}
