//! Finds the shortest reasoning by which a player could show that some cell is safe, with no step left out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::super::board::{Board, Tile};
use super::super::grid::{Cell, Place};

/// A way of reasoning from the numbers, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// A number has just as many covered neighbours as it needs mines.
    AllMines,
    /// A number already touches all its mines.
    FullNumber,
    /// The second number leaves the first at most `shared` mines in the cells that both touch, and the first can be
    /// met only by taking them all.
    Pair {
        shared: u8,
    },
    OneTwoOne,
    OneTwoTwoOne,
    /// The numbers could not all be met if the safe cell were a mine.
    Contradiction,
    /// The `left` mines that are not yet known are needed elsewhere: by the numbers, if the step has any.
    MineCount {
        left: usize,
    },
}

/// One use of a rule.
#[derive(Clone, Debug)]
pub struct Step {
    pub rule: Rule,
    pub numbers: Vec<Cell>,
    /// The mines that must be known beforehand.
    pub needs: Vec<Cell>,
    /// The cells that it shows to be mines.
    pub mines: Vec<Cell>,
    /// The cells that it shows to be safe.
    pub safe: Vec<Cell>,
}

impl Step {
    pub fn new(rule: Rule, numbers: Vec<Cell>) -> Self {
        Self { rule, numbers, needs: Vec::new(), mines: Vec::new(), safe: Vec::new() }
    }
}

/// The reasoning that shows a cell to be safe.
pub struct Reasoning {
    pub safe: Cell,
    /// The steps that find the mines which `last` needs, each after those that it rests on.
    pub earlier: Vec<Step>,
    pub last: Step,
}

impl Reasoning {
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.earlier.iter().chain([&self.last])
    }

    /// Returns how many cells a chord would open, if the reasoning is just one number whose mines are all flagged.
    pub fn chord_size(&self, board: &Board) -> usize {
        let (last, is_flagged) = (&self.last, |cell: &Cell| board[*cell] == Tile::Flag);
        let has_its_flags = !last.needs.is_empty() && last.needs.iter().all(is_flagged);
        let is_chord = last.rule == Rule::FullNumber && has_its_flags && !last.safe.iter().any(is_flagged);
        if is_chord { last.safe.len() } else { 0 }
    }

    /// Measures how much there is to follow. A step with one number is much easier than any other.
    fn difficulty(&self) -> usize {
        self.steps().map(|step| if step.rule <= Rule::FullNumber { 1 } else { 1 + step.numbers.len() }).sum()
    }
}

/// What a player can know of a board so far, and how.
pub struct Knowledge<'a> {
    pub board: &'a Board,
    /// The open cells that touch a covered one.
    pub numbers: Vec<Cell>,
    /// Each known mine, with the index of the step that found it. A flag that is right needs no step.
    pub mines: BTreeMap<Cell, Option<usize>>,
    steps: Vec<Step>,
}

impl<'a> Knowledge<'a> {
    /// Starts from the flags that `is_certain` confirms, and the mines that single numbers show.
    pub fn new(board: &'a Board, is_certain: impl Fn(Cell) -> bool) -> Self {
        let grid = board.grid();
        let touches_covered = |cell| grid.around(cell).any(|near| board[near].is_covered());
        let numbers = grid.cells().filter(|&cell| !board[cell].is_covered() && touches_covered(cell)).collect();
        let flags = grid.cells().filter(|&cell| board[cell] == Tile::Flag && is_certain(cell));
        let mut knowledge = Self { board, numbers, mines: flags.map(|cell| (cell, None)).collect(), steps: Vec::new() };
        let mut plain: Vec<Step> = knowledge.numbers.iter().filter_map(|&number| knowledge.all_mines(number)).collect();
        // The numbers that show the most mines come first, so that fewer have to be told.
        plain.sort_by_key(|step| Reverse(step.mines.len()));
        for step in plain {
            knowledge.learn(step);
        }
        knowledge
    }

    /// Returns the easiest reasoning from single numbers, pairs and patterns, and of those the nearest to `near`.
    /// If there is none, every mine that such reasoning can find is known afterwards.
    pub fn find_safe(&mut self, near: Cell) -> Option<Reasoning> {
        loop {
            let each_number = || self.numbers.iter().copied();
            let pairs = || each_number().flat_map(|number| self.pairs(number));
            let found = self
                .easiest(each_number().filter_map(|number| self.full_number(number)), near)
                .or_else(|| self.easiest(each_number().flat_map(|number| self.patterns(number)), near))
                .or_else(|| self.easiest(pairs(), near));
            let (steps, known): (Vec<Step>, _) = (pairs().take_while(|_| found.is_none()).collect(), self.mines.len());
            for step in steps {
                self.learn(step);
            }
            if self.mines.len() == known {
                return found;
            }
        }
    }

    /// Completes each step that shows a safe cell with the steps that it rests on, and picks the easiest whole.
    pub fn easiest(&self, steps: impl Iterator<Item = Step>, near: Cell) -> Option<Reasoning> {
        let distance = |cell| self.board.grid().distance(near, cell);
        let complete = |last: Step| {
            let safe = last.safe.iter().copied().min_by_key(|&cell| distance(cell))?;
            let (mut used, mut waiting) = (BTreeSet::new(), last.needs.clone());
            while let Some(mine) = waiting.pop() {
                if let Some(index) = self.mines[&mine].filter(|&index| used.insert(index)) {
                    waiting.extend(&self.steps[index].needs);
                }
            }
            Some(Reasoning { safe, earlier: used.into_iter().map(|index| self.steps[index].clone()).collect(), last })
        };
        steps
            .filter_map(complete)
            .min_by_key(|it| (it.difficulty(), Reverse(it.chord_size(self.board)), distance(it.safe)))
    }

    fn learn(&mut self, step: Step) {
        for &mine in &step.mines {
            self.mines.entry(mine).or_insert(Some(self.steps.len()));
        }
        self.steps.push(step);
    }

    fn covered_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.board.grid().around(cell).filter(|&near| self.board[near].is_covered())
    }

    pub fn mines_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.covered_around(cell).filter(|near| self.mines.contains_key(near))
    }

    pub fn unknown_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.covered_around(cell).filter(|near| !self.mines.contains_key(near))
    }

    /// Returns how many more mines a number needs, or `None` for a covered cell.
    pub fn lacking(&self, cell: Cell) -> Option<u8> {
        self.board[cell].number()?.checked_sub(self.mines_around(cell).count() as u8)
    }

    fn all_mines(&self, number: Cell) -> Option<Step> {
        let mines: Vec<Cell> = self.covered_around(number).collect();
        (mines.len() == usize::from(self.board[number].number()?))
            .then(|| Step { mines, ..Step::new(Rule::AllMines, vec![number]) })
    }

    fn full_number(&self, number: Cell) -> Option<Step> {
        (self.lacking(number)? == 0).then(|| Step {
            needs: self.mines_around(number).collect(),
            safe: self.unknown_around(number).collect(),
            ..Step::new(Rule::FullNumber, vec![number])
        })
    }

    /// Returns what is new from comparing a number with each other number that shares an unknown cell with it.
    fn pairs(&self, first: Cell) -> impl Iterator<Item = Step> {
        let grid = self.board.grid();
        let touches = move |number, cell| grid.distance(number, cell) == 1;
        let compare = move |second: Cell| {
            let (wanted, other) = (self.board[first].number()?, self.board[second].number()?);
            self.unknown_around(first).find(|&cell| touches(second, cell))?;
            let mines: Vec<Cell> = self.covered_around(first).filter(|&cell| !touches(second, cell)).collect();
            let (needs, safe): (Vec<Cell>, Vec<Cell>) = self
                .covered_around(second)
                .filter(|&cell| !touches(first, cell))
                .partition(|cell| self.mines.contains_key(cell));
            let shared = other.checked_sub(needs.len() as u8)?;
            let is_new = !safe.is_empty() || mines.iter().any(|cell| !self.mines.contains_key(cell));
            let step = Step { rule: Rule::Pair { shared }, numbers: vec![first, second], needs, mines, safe };
            (is_new && usize::from(wanted) == usize::from(shared) + step.mines.len()).then_some(step)
        };
        let has_unknown = self.unknown_around(first).next().is_some();
        grid.nearby(first).filter(move |_| has_unknown).filter_map(move |(second, _)| compare(second))
    }

    /// Returns each 1-2-1 and 1-2-2-1 that starts at this number and runs rightwards or downwards.
    fn patterns(&self, start: Cell) -> impl Iterator<Item = Step> {
        let ways = [((0, 1), (-1, 0)), ((0, 1), (1, 0)), ((1, 0), (0, -1)), ((1, 0), (0, 1))];
        let rules = [Rule::OneTwoOne, Rule::OneTwoTwoOne];
        rules
            .into_iter()
            .flat_map(move |rule| ways.map(|(along, side)| self.pattern(rule, start, along, side)))
            .flatten()
    }

    /// Matches a pattern whose numbers run in the direction `along`, with all their unknown cells in one straight
    /// wall on their `side`. Directions are rows down and columns right.
    fn pattern(&self, rule: Rule, start: Cell, along: (isize, isize), side: (isize, isize)) -> Option<Step> {
        let (lacking, mine_indexes): (&[u8], [usize; 2]) =
            if rule == Rule::OneTwoOne { (&[1, 2, 1], [0, 2]) } else { (&[1, 2, 2, 1], [1, 2]) };
        let grid = self.board.grid();
        let shifted = |cell, (down, right): (isize, isize), times: isize| {
            let Place(row, column) = grid.place(cell);
            grid.cell(Place(row.checked_add_signed(down * times)?, column.checked_add_signed(right * times)?))
        };
        let number = |(index, &wanted)| shifted(start, along, index).filter(|&cell| self.lacking(cell) == Some(wanted));
        let numbers: Vec<Cell> = (0..).zip(lacking).map(number).collect::<Option<_>>()?;
        let facing: Vec<Cell> = numbers.iter().map(|&cell| shifted(cell, side, 1)).collect::<Option<_>>()?;
        let wall: Vec<Cell> =
            (-1..=numbers.len() as isize).filter_map(|index| shifted(facing[0], along, index)).collect();
        let unknown: BTreeSet<Cell> = numbers.iter().flat_map(|&cell| self.unknown_around(cell)).collect();
        if !facing.iter().all(|cell| unknown.contains(cell)) || !unknown.iter().all(|cell| wall.contains(cell)) {
            return None;
        }
        let mines = mine_indexes.map(|index| facing[index]).to_vec();
        let needs: BTreeSet<Cell> = numbers.iter().flat_map(|&cell| self.mines_around(cell)).collect();
        let safe = unknown.into_iter().filter(|cell| !mines.contains(cell)).collect();
        Some(Step { rule, numbers, needs: needs.into_iter().collect(), mines, safe })
    }
}
