//! Plays perfectly once few layouts are left, by listing them and trying every way of playing on.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::super::grid::Cell;
use super::super::solver::Fact;
use super::constraints::Constraints;
use crate::rules::Dice;

/// A set of the unknown cells, by their places in [`Endgame::cells`].
type Cells = u64;
/// Stands for a mine among the numbers that a cell may show.
const MINE: u8 = 9;

/// The work allowed has run out.
struct OutOfWork;

/// One way in which the remaining mines could lie.
struct Layout {
    mines: Cells,
    /// What each unknown cell would show, leaving out the mines that are known.
    shows: Vec<u8>,
    /// A random number, so that the sum of these identifies a set of layouts.
    hash: u64,
}

/// A search over every layout that is still possible.
pub struct Endgame {
    cells: Vec<Cell>,
    layouts: Vec<Layout>,
    /// The number of wins for each set of layouts that has been searched, by the set's hash.
    wins_by_set: HashMap<u64, usize>,
    work_left: usize,
}

impl Endgame {
    /// Lists the layouts. Returns `None` if there are too many cells, or if listing takes more than `work`.
    pub fn new(constraints: &Constraints, work: usize) -> Option<Self> {
        if constraints.remaining.cells > Cells::BITS as usize {
            return None;
        }
        let mut cells = constraints.order_with(&[], 0).0.cells;
        let elsewhere: Vec<Cell> = constraints.solver.all(Fact::Unknown).filter(|cell| !cells.contains(cell)).collect();
        cells.extend(elsewhere);
        let set = |some: &[Cell]| (0..).zip(&cells).filter(|it| some.contains(it.1)).map(|it| 1 << it.0).sum::<Cells>();
        let mut clues: Vec<_> =
            constraints.clues.iter().map(|clue| (set(&clue.cells), u32::from(clue.mines))).collect();
        clues.push((set(&cells), constraints.remaining.mines as u32));
        let neighbours: Vec<Cells> =
            cells.iter().map(|&it| set(&constraints.solver.unknown_around(it).collect::<Vec<_>>())).collect();
        let undecided = set(&cells);
        let mut endgame = Self { cells, layouts: Vec::new(), wins_by_set: HashMap::new(), work_left: work };
        let (mut found, mut dice) = (Vec::new(), Dice::new(0));
        endgame.list(&clues, 0, undecided, &mut found).ok()?;
        for mines in found {
            let show = |(at, neighbours): (u32, &Cells)| {
                if mines >> at & 1 == 1 { MINE } else { (mines & neighbours).count_ones() as u8 }
            };
            endgame.layouts.push(Layout {
                mines,
                shows: (0..).zip(&neighbours).map(show).collect(),
                hash: dice.roll(),
            });
        }
        Some(endgame)
    }

    pub fn layouts(&self) -> usize {
        self.layouts.len()
    }

    /// Returns the cell to open and the chance of winning, or `None` if the work runs out.
    pub fn best(&mut self) -> Option<(Cell, f64)> {
        let all: Vec<usize> = (0..self.layouts.len()).collect();
        let (index, wins) = self.choose(&all).ok()?;
        Some((self.cells[index], wins as f64 / all.len() as f64))
    }

    /// Returns the chance of winning by opening this cell and then playing perfectly.
    pub fn chance_after(&mut self, cell: Cell) -> Option<f64> {
        let index = self.cells.iter().position(|&it| it == cell)?;
        let all: Vec<usize> = (0..self.layouts.len()).collect();
        Some(self.wins_after(&all, index, 0).ok()? as f64 / all.len() as f64)
    }

    fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        self.work_left = self.work_left.checked_sub(work).ok_or(OutOfWork)?;
        Ok(())
    }

    /// Adds to `found` every way of deciding the `undecided` cells that meets the clues.
    fn list(
        &mut self,
        clues: &[(Cells, u32)],
        mines: Cells,
        undecided: Cells,
        found: &mut Vec<Cells>,
    ) -> Result<(), OutOfWork> {
        self.spend(clues.len())?;
        let can_be_met = |&(cells, wanted): &(Cells, u32)| {
            ((cells & mines).count_ones()..=(cells & (mines | undecided)).count_ones()).contains(&wanted)
        };
        if !clues.iter().all(can_be_met) {
            return Ok(());
        }
        if undecided == 0 {
            found.push(mines);
            return Ok(());
        }
        let next = 1 << undecided.trailing_zeros();
        self.list(clues, mines, undecided ^ next, found)?;
        self.list(clues, mines | next, undecided ^ next, found)
    }

    /// Returns in how many of these layouts perfect play wins.
    fn wins(&mut self, set: &[usize]) -> Result<usize, OutOfWork> {
        if set.len() == 1 {
            return Ok(1);
        }
        let hash = set.iter().fold(0_u64, |sum, &layout| sum.wrapping_add(self.layouts[layout].hash));
        if let Some(&wins) = self.wins_by_set.get(&hash) {
            return Ok(wins);
        }
        let (_, wins) = self.choose(set)?;
        self.wins_by_set.insert(hash, wins);
        Ok(wins)
    }

    /// Returns the index of the best cell to open, and in how many of the layouts it wins.
    fn choose(&mut self, set: &[usize]) -> Result<(usize, usize), OutOfWork> {
        self.spend((set.len() + 4) * self.cells.len())?;
        let (mut shown, mut mined) = ([0_u16; Cells::BITS as usize], [0_u16; Cells::BITS as usize]);
        for layout in set.iter().map(|&layout| &self.layouts[layout]) {
            for ((shown, mined), &shows) in shown.iter_mut().zip(&mut mined).zip(&layout.shows) {
                *shown |= 1 << shows;
                *mined += u16::from(shows == MINE);
            }
        }
        let survivors = |index: usize| set.len() - usize::from(mined[index]);
        // A cell that can show only one number teaches nothing, now or later.
        let mut informative: Vec<usize> =
            (0..self.cells.len()).filter(|&it| (shown[it] & !(1 << MINE)).count_ones() > 1).collect();
        informative.sort_by_key(|&index| (mined[index], Reverse(shown[index].count_ones())));
        // With nothing to learn, any one layout is as good a bet as another.
        let (any_safe, mut best) = ((!self.layouts[set[0]].mines).trailing_zeros() as usize, None);
        for index in informative {
            let to_beat = best.map_or(0, |(_, wins)| wins);
            if survivors(index) <= to_beat {
                break;
            }
            let wins = self.wins_after(set, index, to_beat)?;
            best = if wins > to_beat { Some((index, wins)) } else { best };
            if mined[index] == 0 {
                break;
            }
        }
        Ok(best.unwrap_or((any_safe, 1)))
    }

    /// Returns in how many layouts opening one cell wins. The count is exact only if it is more than `to_beat`.
    fn wins_after(&mut self, set: &[usize], index: usize, to_beat: usize) -> Result<usize, OutOfWork> {
        self.spend(8 * set.len())?;
        let shows = |layout: usize| (self.layouts[layout].shows[index], layout);
        let mut survivors: Vec<(u8, usize)> = set.iter().map(|&it| shows(it)).filter(|it| it.0 != MINE).collect();
        survivors.sort_unstable_by_key(|it| it.0);
        let (mut at_most, mut part) = (survivors.len(), Vec::with_capacity(survivors.len()));
        for alike in survivors.chunk_by(|a, b| a.0 == b.0) {
            if at_most <= to_beat {
                break;
            }
            part.clear();
            part.extend(alike.iter().map(|it| it.1));
            at_most -= part.len() - self.wins(&part)?;
        }
        Ok(at_most)
    }
}
