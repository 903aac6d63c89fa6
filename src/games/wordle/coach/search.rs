//! The search for the guess that takes the fewest guesses in all. It is a memoised branch and bound, which tries only
//! the few most promising guesses at each node.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::matrix::{MarkMatrix, Split};
use super::vocabulary::{Puzzle, Word};
use crate::games::wordle::marks::Mode;
use crate::rules::Thinking;

/// The guesses needed, summed over all the candidates, plus [`LOSS`] for each that is not found within the tries.
pub type Cost = u64;
pub const LOSS: Cost = 1 << 28;
/// Among more candidates than this, one that tells the others apart is too rare to look for.
const MAX_FOR_SHORTCUT: usize = 14;
/// The work of checking that one word may follow a guess.
const NARROWING_WORK: usize = 20;
/// The work of opening a node, however few its guesses.
const NODE_WORK: usize = 3000;
/// A familiar word is looked for among this many of the most promising, and so many familiar ones are tried.
const FAMILIAR_AMONG: usize = 200;
const FAMILIAR_TRIED: usize = 10;

/// Returns the least that `count` candidates can cost: one is guessed at once, and each of the others on the next try.
pub fn least_possible(count: usize, tries: usize) -> Cost {
    count as Cost + (count as Cost - 1) * miss_cost(tries)
}

/// Returns the least that a wrong guess costs a candidate.
fn miss_cost(tries: usize) -> Cost {
    if tries == 1 { LOSS } else { 1 }
}

/// The work ran out, or the thinking was cancelled.
struct Stopped;

/// A position in the tree.
#[derive(Clone, Copy)]
struct Position<'a> {
    /// The rows of the matrix that are still candidates.
    rows: &'a [usize],
    tries: usize,
    /// The step that led here. It is kept only in hard and strict modes, where it limits what may be guessed.
    step: Option<Step<'a>>,
}

/// A guess that was made in a parent position.
#[derive(Clone, Copy)]
struct Step<'a> {
    /// The parent's key.
    parent: u64,
    /// The guesses that were allowed in the parent.
    columns: &'a [usize],
    guess: usize,
}

/// What is known so far about a position.
struct Node {
    /// The most promising guesses, the best first.
    splits: Vec<Split>,
    /// The guesses that are allowed, unless all are.
    columns: Option<Vec<usize>>,
    /// The least cost found, with the column of its guess.
    best: Option<(Cost, usize)>,
    /// A width, and a cost that a search of that width has shown cannot be beaten.
    proven: (usize, Cost),
}

pub struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    thinking: &'a Thinking,
    /// The word in each column. The candidates come first, so that a row's own column has its number.
    guesses: Vec<Word>,
    matrix: MarkMatrix,
    nodes: HashMap<u64, Node>,
    /// How many guesses are tried at each node in this pass, and in the last one.
    width: usize,
    widest: usize,
    pub work: usize,
    max_work: usize,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, thinking: &'a Thinking) -> Self {
        // Both are sorted, so the candidates turn up in the pool in their own order.
        let (mut guesses, mut awaited) = (puzzle.candidates.clone(), puzzle.candidates.iter().peekable());
        for &word in &puzzle.pool {
            while awaited.next_if(|&&candidate| candidate < word).is_some() {}
            if awaited.peek() != Some(&&word) {
                guesses.push(word);
            }
        }
        let matrix = MarkMatrix::new(puzzle.vocabulary, &puzzle.candidates, &guesses);
        let work = MarkMatrix::making_work(puzzle.candidates.len(), puzzle.vocabulary.width()) * guesses.len();
        Self { puzzle, thinking, guesses, matrix, nodes: HashMap::new(), width: 0, widest: 0, work, max_work: 0 }
    }

    /// Returns the guesses that look best without searching.
    pub fn most_promising(&mut self, count: usize) -> Vec<Word> {
        let rows: Vec<usize> = (0..self.puzzle.candidates.len()).collect();
        self.matrix.rank(&rows, None, count).iter().map(|split| self.guesses[split.column]).collect()
    }

    /// Searches at each width in turn until the work runs out. Returns the best guess so far, and
    /// its cost if any tree was finished.
    pub fn run(&mut self, widths: &[usize], max_work: usize) -> (Word, Option<Cost>) {
        let rows: Vec<usize> = (0..self.puzzle.candidates.len()).collect();
        let root = Position { rows: &rows, tries: self.puzzle.tries, step: None };
        if let Some((cost, column)) = self.shortcut(root) {
            return (self.guesses[column], Some(cost));
        }
        (self.widest, self.max_work) = (widths.last().copied().unwrap_or(1), max_work);
        let (key, node) = (Self::key(root), self.open(root));
        self.nodes.insert(key, node);
        for &width in widths {
            self.width = width;
            if self.cost(root, Cost::MAX).is_err() {
                break;
            }
        }
        let node = &self.nodes[&key];
        let (cost, column) = node.best.unzip();
        (self.guesses[column.unwrap_or(node.splits[0].column)], cost)
    }

    /// Looks for the best familiar guess that costs no more than `most`, with `work` more to spend.
    /// It must follow [`Search::run`].
    pub fn familiar(&mut self, most: Cost, work: usize) -> Option<Word> {
        let (rows, columns): (Vec<usize>, Vec<usize>) =
            ((0..self.puzzle.candidates.len()).collect(), (0..self.guesses.len()).collect());
        let root = Position { rows: &rows, tries: self.puzzle.tries, step: None };
        let mut splits = self.matrix.rank(&rows, None, FAMILIAR_AMONG);
        splits.retain(|split| self.puzzle.vocabulary.is_familiar(self.guesses[split.column]));
        splits.truncate(FAMILIAR_TRIED);
        let columns = (self.puzzle.mode != Mode::Normal).then_some(columns);
        let mut node = Node { splits, columns, best: None, proven: (0, 0) };
        (self.max_work, self.width) = (self.work + work, self.width.min(FAMILIAR_TRIED));
        // If the work runs out, the best so far will do.
        let _ = self.improve(&mut node, FAMILIAR_TRIED, Self::key(root), root, most + 1);
        node.best.map(|(_, column)| self.guesses[column])
    }

    fn key(position: Position) -> u64 {
        let step = position.step.map_or(0, |step| xxh3_64_with_seed(&step.guess.to_le_bytes(), step.parent));
        let rows: Vec<u8> =
            position.rows.iter().chain([&position.tries]).flat_map(|&row| (row as u16).to_le_bytes()).collect();
        xxh3_64_with_seed(&rows, step)
    }

    /// Returns the least cost and its guess, if a look at the candidates alone proves them best.
    fn shortcut(&self, Position { rows, tries, .. }: Position) -> Option<(Cost, usize)> {
        if rows.len() <= 2 || tries == 1 {
            return Some((least_possible(rows.len(), tries), rows[0]));
        } else if rows.len() > MAX_FOR_SHORTCUT {
            return None;
        }
        let surplus = |column: usize| {
            let pattern = |index: usize| self.matrix.pattern(rows[index], column);
            (1..rows.len()).filter(|&index| (0..index).any(|earlier| pattern(earlier) == pattern(index))).count()
        };
        let (surplus, column) = rows.iter().map(|&column| (surplus(column), column)).min()?;
        // A guess that cannot win costs at least one more than the least possible.
        (surplus == 0 || (surplus == 1 && tries > 2))
            .then_some((least_possible(rows.len(), tries) + surplus as Cost, column))
    }

    fn open(&mut self, position: Position) -> Node {
        let (Puzzle { vocabulary, mode, .. }, guesses) = (self.puzzle, &self.guesses);
        let columns: Option<Vec<usize>> = position.step.map(|step| {
            self.work += step.columns.len() * NARROWING_WORK;
            let filter = vocabulary.filter(vocabulary.symbols(guesses[step.guess]), guesses[position.rows[0]], *mode);
            // One candidate is always kept, so that the list is not empty even where patterns clash.
            let allowed = |column: &usize| filter.allows(guesses[*column]) || *column == position.rows[0];
            step.columns.iter().copied().filter(allowed).collect()
        });
        let gathering = columns.as_ref().map_or(0, |_| position.rows.len());
        let count = columns.as_ref().map_or(guesses.len(), Vec::len);
        self.work += NODE_WORK + count * (MarkMatrix::ranking_work(position.rows.len()) + gathering);
        let splits = self.matrix.rank(position.rows, columns.as_deref(), self.widest);
        let columns = columns.or_else(|| (*mode != Mode::Normal).then(|| (0..guesses.len()).collect()));
        Node { splits, columns, best: None, proven: (0, 0) }
    }

    /// Returns the least cost of a position, or any cost of `limit` or more if it cannot be brought under that.
    fn cost(&mut self, position: Position, limit: Cost) -> Result<Cost, Stopped> {
        self.work += 10 * position.rows.len() * position.rows.len().min(MAX_FOR_SHORTCUT);
        if let Some((cost, _)) = self.shortcut(position) {
            return Ok(cost);
        } else if self.work > self.max_work || self.thinking.is_cancelled() {
            return Err(Stopped);
        }
        let key = Self::key(position);
        // The node can be taken out while its children are searched, since with fewer tries none of them is this one.
        let mut node = self.nodes.remove(&key).unwrap_or_else(|| self.open(position));
        let cost = self.improve(&mut node, self.width, key, position, limit);
        self.nodes.insert(key, node);
        cost
    }

    /// Tries the first `count` of the node's guesses.
    fn improve(
        &mut self,
        node: &mut Node,
        count: usize,
        key: u64,
        position: Position,
        limit: Cost,
    ) -> Result<Cost, Stopped> {
        let mut bound = node.best.map_or(limit, |(cost, _)| cost.min(limit));
        if node.proven.0 == self.width && node.proven.1 >= bound {
            return Ok(bound);
        }
        for split in node.splits.iter().take(count) {
            let least = (2 * position.rows.len() - usize::from(split.may_win)) as Cost
                + Cost::from(split.surplus) * miss_cost(position.tries - 1);
            if least < bound {
                let step = node.columns.as_deref().map(|columns| Step { parent: key, columns, guess: split.column });
                let cost = self.cost_of_guess(split.column, Position { step, ..position }, bound)?;
                if cost < bound {
                    (bound, node.best) = (cost, Some((cost, split.column)));
                }
            }
        }
        node.proven = (self.width, bound);
        Ok(bound)
    }

    /// Returns the cost of one guess. The `step` in `position` must be the one that leads from here to the guess's groups.
    fn cost_of_guess(&mut self, column: usize, position: Position, limit: Cost) -> Result<Cost, Stopped> {
        self.work += 30 * position.rows.len();
        let pattern = |&row: &usize| self.matrix.pattern(row, column);
        let mut rest: Vec<usize> = position.rows.iter().copied().filter(|&row| row != column).collect();
        rest.sort_by_key(pattern);
        let mut groups: Vec<&[usize]> = rest.chunk_by(|a, b| pattern(a) == pattern(b)).collect();
        // The small groups are quick to settle, and tighten the limit for the large ones.
        groups.sort_by_key(|group| group.len());
        let tries = position.tries - 1;
        let mut total =
            position.rows.len() as Cost + groups.iter().map(|group| least_possible(group.len(), tries)).sum::<Cost>();
        for rows in groups.into_iter().filter(|group| group.len() > 2) {
            if total >= limit {
                break;
            }
            total -= least_possible(rows.len(), tries);
            total += self.cost(Position { rows, tries, ..position }, limit - total)?;
        }
        Ok(total)
    }
}
