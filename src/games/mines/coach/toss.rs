//! Coin tosses that no later number can settle. They must be risked some time, so it is best done
//! at once, while what they show is still of use.

use super::super::grid::Cell;
use super::super::logic::Fact;
use super::puzzle::Puzzle;

/// The longest run of cells that is followed.
const LONGEST_RUN: usize = 16;

/// Cells that are mines on one side of the toss (1) or on the other (-1).
type Sides = Vec<(Cell, i32)>;

impl Puzzle {
    /// Every cell in such a toss.
    pub fn tosses(&self) -> impl Iterator<Item = Cell> {
        let with_one = self.clues.iter().filter(|clue| clue.mines == 1);
        let rivals = with_one.flat_map(|clue| {
            let cells = &clue.cells;
            (1..cells.len()).flat_map(move |later| cells[..later].iter().map(move |&cell| (cell, cells[later])))
        });
        rivals.filter(|&(one, other)| self.is_toss(one, other)).flat_map(<[Cell; 2]>::from)
    }

    /// Of two cells that are not both mines: whether a mine could change places between them,
    /// and along the run that numbers tie to them, with nothing else the wiser.
    fn is_toss(&self, one: Cell, other: Cell) -> bool {
        let mut sides = vec![(one, 1), (other, -1)];
        while let Some((witness, lean)) = self.witness(&sides) {
            // Only a number with one mine in two cells carries the toss on to a further cell.
            let is_tie = self.logic.clue(witness) == Some(1) && self.logic.unknown_around(witness).count() == 2;
            match self.logic.unknown_around(witness).find(|&cell| sides.iter().all(|side| side.0 != cell)) {
                Some(next) if is_tie && sides.len() < LONGEST_RUN => sides.push((next, -lean)),
                _ => return false,
            }
        }
        // Otherwise the count of mines would tell.
        sides.iter().map(|side| side.1).sum::<i32>() == 0
    }

    /// A cell whose number would differ between the two sides, and by how much. Open ones come
    /// first, since they may lengthen the run until the others see no difference.
    fn witness(&self, sides: &Sides) -> Option<(Cell, i32)> {
        let grid = self.logic.grid();
        let lean = |cell| sides.iter().filter(|side| grid.distance(side.0, cell) == 1).map(|side| side.1).sum();
        let near = |fact| sides.iter().flat_map(move |side| self.logic.around(side.0, fact));
        let outside = near(Fact::Unknown).filter(|&cell| sides.iter().all(|side| side.0 != cell));
        near(Fact::Open).chain(outside).map(|cell| (cell, lean(cell))).find(|&(_, lean)| lean != 0)
    }
}
