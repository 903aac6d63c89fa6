//! Puts the coach's reasoning into words. Cells are written as `(row,column)`.

use super::super::board::Board;
use super::super::grid::Cell;
use super::constraints::CERTAIN;
use super::idea::Idea;
use super::steps::{Reasoning, Rule, Step};
use crate::i18n::{join_sentences, list, percent, tr, trn};

/// The most numbers that one sentence names.
const MOST_NUMBERS_NAMED: usize = 8;

/// Writes a chance as `12%`, without ever rounding it into a certainty.
pub fn chance_text(chance: f64) -> String {
    percent(if chance == 0.0 || chance > CERTAIN { chance } else { chance.clamp(0.01, 0.99) })
}

/// Returns the idea of the hardest step.
pub fn idea_of(board: &Board, reasoning: &Reasoning) -> Idea {
    let idea = |step: &Step| match step.rule {
        Rule::AllMines | Rule::FullNumber => Idea::FullNumber,
        Rule::Pair { .. } if !step.needs.is_empty() => Idea::Reduction,
        Rule::Pair { .. } if step.mines.is_empty() => Idea::Subset,
        Rule::Pair { shared: 1 } if board[step.numbers[0]].number() == Some(2) => Idea::OneTwo,
        Rule::Pair { .. } => Idea::Overlap,
        Rule::OneTwoOne => Idea::OneTwoOne,
        Rule::OneTwoTwoOne => Idea::OneTwoTwoOne,
        Rule::Contradiction => Idea::Contradiction,
        Rule::MineCount { .. } => Idea::MineCount,
    };
    reasoning.steps().map(idea).max().unwrap_or(Idea::FullNumber)
}

/// Tells every step in order. The mines that single numbers show are told together, first.
pub fn explain_reasoning(board: &Board, reasoning: &Reasoning) -> String {
    let (cell_names, safe) = (CellNames(board), CellNames(board).cell(reasoning.safe));
    let (plain, harder): (Vec<&Step>, Vec<&Step>) = reasoning.steps().partition(|step| step.rule == Rule::AllMines);
    let plain = (!plain.is_empty()).then(|| cell_names.all_mines(&plain));
    let tell_step = |step: &Step| match step.rule {
        Rule::FullNumber if !reasoning.earlier.is_empty() => {
            tr!("That fills {number}, so {safe} is safe.", number = cell_names.number(step.numbers[0]), safe)
        }
        _ => cell_names.step(step, &safe),
    };
    join_sentences(plain.into_iter().chain(harder.into_iter().map(tell_step)))
}

/// Names the cells and numbers of one board.
#[derive(Clone, Copy)]
pub struct CellNames<'a>(pub &'a Board);

impl CellNames<'_> {
    pub fn cell(self, cell: Cell) -> String {
        let place = self.0.grid().place(cell);
        format!("({},{})", place.0, place.1)
    }

    pub fn number(self, cell: Cell) -> String {
        tr!("the {number} at {cell}", number = self.0[cell].symbol(), cell = self.cell(cell))
    }

    fn cells(self, cells: &[Cell]) -> String {
        joined(cells.iter().map(|&cell| self.cell(cell)).collect())
    }

    fn numbers(self, cells: &[Cell]) -> String {
        if cells.len() > MOST_NUMBERS_NAMED {
            return tr!("{count} numbers, starting with {first}", count = cells.len(), first = self.number(cells[0]));
        }
        joined(cells.iter().map(|&cell| self.number(cell)).collect())
    }

    fn all_mines(self, steps: &[&Step]) -> String {
        let numbers: Vec<Cell> = steps.iter().map(|step| step.numbers[0]).collect();
        if let [step] = steps {
            trn!(
                step.mines.len(),
                "The {count} at {cell} touches only {count} covered cell: a mine.",
                "The {count} at {cell} touches only {count} covered cells: all mines.",
                cell = self.cell(numbers[0])
            )
        } else {
            tr!("Just enough covered cells touch {numbers}: all mines.", numbers = self.numbers(&numbers))
        }
    }

    /// Tells one step. `safe` names the cell that the whole reasoning is for.
    fn step(self, step: &Step, safe: &str) -> String {
        match step.rule {
            Rule::AllMines => self.all_mines(&[step]),
            Rule::FullNumber => self.full_number(step.numbers[0], safe),
            Rule::Pair { shared } => self.pair(step, shared, safe),
            Rule::OneTwoOne | Rule::OneTwoTwoOne => self.pattern(step, safe),
            Rule::Contradiction => tr!(
                "Suppose that {safe} is a mine. Then no placing of mines suits {numbers} together, so it is safe.",
                safe,
                numbers = self.numbers(&step.numbers)
            ),
            Rule::MineCount { left: 0 } => tr!("Count the mines: every one is known, so {safe} is safe.", safe),
            Rule::MineCount { left } if step.numbers.is_empty() => trn!(
                left,
                "Count the mines: {count} is left, and no way of meeting the numbers with it puts it on {safe}.",
                "Count the mines: {count} are left, and no way of meeting the numbers with them puts one on {safe}.",
                safe
            ),
            Rule::MineCount { left } => trn!(
                left,
                "Count the mines: {count} is left, and it is needed by {numbers}, so {safe} is safe.",
                "Count the mines: {count} are left, and all are needed by {numbers}, so {safe} is safe.",
                numbers = self.numbers(&step.numbers),
                safe
            ),
        }
    }

    fn full_number(self, number: Cell, safe: &str) -> String {
        let cell = self.cell(number);
        match self.0[number].number() {
            Some(0) | None => tr!("The blank at {cell} touches no mine, so {safe} is safe.", cell, safe),
            Some(mines) => trn!(
                mines,
                "The {count} at {cell} already touches its mine, so {safe} is safe.",
                "The {count} at {cell} already touches all its mines, so {safe} is safe.",
                cell,
                safe
            ),
        }
    }

    fn pair(self, step: &Step, shared: u8, safe: &str) -> String {
        let (first, second) = (self.number(step.numbers[0]), self.number(step.numbers[1]));
        let reduction = (!step.needs.is_empty()).then(|| {
            tr!(
                "Less what it has at {mines}, {second} acts as a {shared}.",
                mines = self.cells(&step.needs),
                second,
                shared
            )
        });
        let pattern = match (shared, step.mines.len()) {
            (1, 0) => tr!("1-1 pattern"),
            (_, 0) => tr!("Subset"),
            (1, 1) => tr!("1-2 pattern"),
            _ => tr!("Overlap"),
        };
        let finding = if step.mines.is_empty() {
            tr!("{pattern}: every covered cell of {first} also touches {second}.", pattern, first, second)
        } else {
            let mines = self.cells(&step.mines);
            let verdict =
                if step.mines.len() == 1 { tr!("{mines} is a mine", mines) } else { tr!("{mines} are mines", mines) };
            tr!(
                "{pattern}: {first} gets at most {shared} from the cells that it shares with {second}, so {verdict}.",
                pattern,
                first,
                shared,
                second,
                verdict
            )
        };
        let conclusion =
            (!step.safe.is_empty()).then(|| tr!("The shared cells fill {second}, so {safe} is safe.", second, safe));
        join_sentences(reduction.into_iter().chain([finding]).chain(conclusion))
    }

    fn pattern(self, step: &Step, safe: &str) -> String {
        let (from, to) = (self.cell(step.numbers[0]), self.cell(step.numbers[step.numbers.len() - 1]));
        let finding = if step.rule == Rule::OneTwoOne {
            tr!("1-2-1 pattern from {from} to {to}: the mines face the two 1s, so {safe} is safe.", from, to, safe)
        } else {
            tr!("1-2-2-1 pattern from {from} to {to}: the mines face the two 2s, so {safe} is safe.", from, to, safe)
        };
        if step.needs.is_empty() {
            return finding;
        }
        format!("{} {finding}", tr!("Take the mines at {mines} off the numbers.", mines = self.cells(&step.needs)))
    }
}

/// Joins names as `a, b and c`.
fn joined(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { tr!("mines" => "{others} and {last}", others = list(names), last) }
}
