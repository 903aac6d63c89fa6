//! Finds the reasoning for a cell that is safe although no single number, pair or pattern shows it.

use std::collections::BTreeSet;

use super::super::grid::Cell;
use super::counting::LayoutGraph;
use super::groups::{Clue, GroupOrder, MOST_SLOTS};
use super::steps::{Knowledge, Reasoning, Rule, Step};

/// The most safe cells whose reasoning is compared.
const CELLS_COMPARED: usize = 6;
/// The most numbers that are tried one by one to see whether a contradiction needs them.
const MOST_NUMBERS_PRUNED: usize = 64;
/// The most sets of numbers that are tried in the search for some that need all the mines left.
const MOST_SETS_TRIED: usize = 20_000;

/// Explains one of the `safe` cells, or returns `None` if there are none. `mines` is the number on the whole board.
pub fn explain(knowledge: &Knowledge, safe: &[Cell], mines: usize, near: Cell) -> Option<Reasoning> {
    let clue = |&number: &Cell| {
        let clue = Clue { cells: knowledge.unknown_around(number).collect(), mines: knowledge.lacking(number)? };
        (!clue.cells.is_empty()).then_some((number, clue))
    };
    let clues: Vec<(Cell, Clue)> = knowledge.numbers.iter().filter_map(clue).collect();
    let touched = safe.iter().filter(|cell| clues.iter().any(|(_, clue)| clue.cells.contains(cell)));
    let by_numbers = touched.take(CELLS_COMPARED).filter_map(|&cell| contradiction(knowledge, &clues, cell));
    let by_count = || knowledge.easiest(mine_count(knowledge, &clues, safe, mines).into_iter(), near);
    knowledge.easiest(by_numbers, near).or_else(by_count)
}

/// Finds numbers that cannot all be met if `cell` is a mine, and of which none can be spared.
fn contradiction(knowledge: &Knowledge, clues: &[(Cell, Clue)], cell: Cell) -> Option<Step> {
    let supposed = Clue { cells: vec![cell], mines: 1 };
    let is_impossible = |some: &[&(Cell, Clue)]| {
        let clues: Vec<&Clue> = [&supposed].into_iter().chain(some.iter().map(|(_, clue)| clue)).collect();
        let wanted: Vec<u8> = clues.iter().map(|clue| clue.mines).collect();
        LayoutGraph::new(&GroupOrder::new(&clues, MOST_SLOTS), &wanted, false).is_some_and(|graph| graph.is_empty())
    };
    let mut used: Vec<&(Cell, Clue)> = clues.iter().collect();
    used.sort_by_key(|(number, _)| knowledge.board.grid().distance(cell, *number));
    let mut counts =
        [MOST_NUMBERS_PRUNED / 4, MOST_NUMBERS_PRUNED, used.len()].into_iter().map(|it| it.min(used.len()));
    used.truncate(counts.find(|&count| is_impossible(&used[..count]))?);
    for index in (0..used.len().min(MOST_NUMBERS_PRUNED)).rev() {
        let spared = used.remove(index);
        if !is_impossible(&used) {
            used.insert(index, spared);
        }
    }
    let numbers: Vec<Cell> = used.iter().map(|(number, _)| *number).collect();
    let needs = numbers.iter().flat_map(|&number| knowledge.mines_around(number)).collect();
    Some(Step { needs, safe: vec![cell], ..Step::new(Rule::Contradiction, numbers) })
}

/// Makes the step that counts the mines left, naming numbers that need them all if there are such.
fn mine_count(knowledge: &Knowledge, clues: &[(Cell, Clue)], safe: &[Cell], mines: usize) -> Option<Step> {
    let (&cell, left) = (safe.first()?, mines.checked_sub(knowledge.mines.len())?);
    let elsewhere: Vec<_> =
        clues.iter().filter(|(_, clue)| !clue.cells.contains(&cell)).take(MOST_NUMBERS_PRUNED).collect();
    let mut tries_left = MOST_SETS_TRIED;
    let numbers = separate_numbers(&elsewhere, left, &BTreeSet::new(), &mut tries_left).unwrap_or_default();
    let needs = knowledge.mines.keys().copied().collect();
    Some(Step { needs, safe: vec![cell], ..Step::new(Rule::MineCount { left }, numbers) })
}

/// Finds numbers that share no cell with each other or with `taken`, and that together need exactly `mines`.
fn separate_numbers(
    clues: &[&(Cell, Clue)],
    mines: usize,
    taken: &BTreeSet<Cell>,
    tries_left: &mut usize,
) -> Option<Vec<Cell>> {
    if mines == 0 {
        return Some(Vec::new());
    }
    clues.iter().enumerate().find_map(|(index, (number, clue))| {
        *tries_left = tries_left.checked_sub(1)?;
        let rest = mines.checked_sub(clue.mines.into()).filter(|_| clue.cells.iter().all(|it| !taken.contains(it)))?;
        let taken = taken.iter().chain(&clue.cells).copied().collect();
        let mut numbers = separate_numbers(&clues[index + 1..], rest, &taken, tries_left)?;
        numbers.insert(0, *number);
        Some(numbers)
    })
}
