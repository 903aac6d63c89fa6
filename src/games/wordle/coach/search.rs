//! Memoised branch and bound for the fewest guesses in all, over the most promising few at each node.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::table::{Split, Table};
use super::vocabulary::{Puzzle, Word};
use crate::games::wordle::marks::Mode;
use crate::rules::Thinking;

/// Guesses summed over all the candidates, plus [`LOSS`] for each that the tries do not reach.
pub type Cost = u64;
pub const LOSS: Cost = 1 << 28;
/// Among more candidates than this, one that tells the others apart is too rare to look for.
const SHORTCUT_MOST: usize = 14;
/// The work of checking that one word may follow a guess.
const NARROWING_WORK: usize = 20;
/// The work of opening a node, however few its guesses.
const NODE_WORK: usize = 3000;
/// A familiar word is looked for among this many of the most promising, and so many familiar ones are tried.
const FAMILIAR_AMONG: usize = 200;
const FAMILIAR_TRIED: usize = 10;

/// The least that `count` candidates can cost: one is guessed at once, and each other one next.
pub fn floor(count: usize, tries: usize) -> Cost {
    count as Cost + (count as Cost - 1) * step(tries)
}

/// The least that a wrong guess costs a candidate.
fn step(tries: usize) -> Cost {
    if tries == 1 { LOSS } else { 1 }
}

/// The work ran out, or the thinking was cancelled.
struct Stopped;

/// A position in the tree.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The candidates.
    rows: &'a [usize],
    tries: usize,
    /// In hard and strict modes, what may be guessed depends on the way here.
    way: Option<Way<'a>>,
}

#[derive(Clone, Copy)]
struct Way<'a> {
    parent: u64,
    columns: &'a [usize],
    guess: usize,
}

struct Node {
    splits: Vec<Split>,
    /// What may be guessed, if not everything.
    columns: Option<Vec<usize>>,
    best: Option<(Cost, usize)>,
    /// A width, and a cost that nothing within that width is under.
    proven: (usize, Cost),
}

pub struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    thinking: &'a Thinking,
    /// The word in each column. The candidates come first, so that a row's own column has its number.
    guesses: Vec<Word>,
    table: Table,
    nodes: HashMap<u64, Node>,
    width: usize,
    widest: usize,
    pub work: usize,
    work_most: usize,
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
        let table = Table::new(puzzle.vocabulary, &puzzle.candidates, &guesses);
        let work = Table::making_work(puzzle.candidates.len(), puzzle.vocabulary.width()) * guesses.len();
        Self { puzzle, thinking, guesses, table, nodes: HashMap::new(), width: 0, widest: 0, work, work_most: 0 }
    }

    /// The guesses that look best without searching.
    pub fn most_promising(&mut self, count: usize) -> Vec<Word> {
        let rows: Vec<usize> = (0..self.puzzle.candidates.len()).collect();
        self.table.rank(&rows, None, count).iter().map(|split| self.guesses[split.column]).collect()
    }

    /// Searches at each width in turn until the work runs out. Returns the best guess so far, and
    /// its cost if any tree was finished.
    pub fn run(&mut self, widths: &[usize], work_most: usize) -> (Word, Option<Cost>) {
        let rows: Vec<usize> = (0..self.puzzle.candidates.len()).collect();
        let root = Place { rows: &rows, tries: self.puzzle.tries, way: None };
        if let Some((cost, column)) = self.shortcut(root) {
            return (self.guesses[column], Some(cost));
        }
        (self.widest, self.work_most) = (widths.last().copied().unwrap_or(1), work_most);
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

    /// After [`Search::run`]: the best familiar guess that costs no more than `most`, if so much more work finds one.
    pub fn familiar(&mut self, most: Cost, work: usize) -> Option<Word> {
        let (rows, columns): (Vec<usize>, Vec<usize>) =
            ((0..self.puzzle.candidates.len()).collect(), (0..self.guesses.len()).collect());
        let root = Place { rows: &rows, tries: self.puzzle.tries, way: None };
        let mut splits = self.table.rank(&rows, None, FAMILIAR_AMONG);
        splits.retain(|split| self.puzzle.vocabulary.is_familiar(self.guesses[split.column]));
        splits.truncate(FAMILIAR_TRIED);
        let columns = (self.puzzle.mode != Mode::Normal).then_some(columns);
        let mut node = Node { splits, columns, best: None, proven: (0, 0) };
        (self.work_most, self.width) = (self.work + work, self.width.min(FAMILIAR_TRIED));
        // If the work runs out, the best so far will do.
        let _ = self.improve(&mut node, FAMILIAR_TRIED, Self::key(root), root, most + 1);
        node.best.map(|(_, column)| self.guesses[column])
    }

    fn key(place: Place) -> u64 {
        let way = place.way.map_or(0, |way| xxh3_64_with_seed(&way.guess.to_le_bytes(), way.parent));
        let rows: Vec<u8> =
            place.rows.iter().chain([&place.tries]).flat_map(|&row| (row as u16).to_le_bytes()).collect();
        xxh3_64_with_seed(&rows, way)
    }

    /// The best cost and guess, where a look at the candidates alone proves them so.
    fn shortcut(&self, Place { rows, tries, .. }: Place) -> Option<(Cost, usize)> {
        if rows.len() <= 2 || tries == 1 {
            return Some((floor(rows.len(), tries), rows[0]));
        } else if rows.len() > SHORTCUT_MOST {
            return None;
        }
        let surplus = |column: usize| {
            let pattern = |index: usize| self.table.pattern(rows[index], column);
            (1..rows.len()).filter(|&index| (0..index).any(|earlier| pattern(earlier) == pattern(index))).count()
        };
        let (surplus, column) = rows.iter().map(|&column| (surplus(column), column)).min()?;
        // A guess that cannot win costs at least one more than the floor.
        (surplus == 0 || (surplus == 1 && tries > 2)).then_some((floor(rows.len(), tries) + surplus as Cost, column))
    }

    fn open(&mut self, place: Place) -> Node {
        let (Puzzle { vocabulary, mode, .. }, guesses) = (self.puzzle, &self.guesses);
        let columns: Option<Vec<usize>> = place.way.map(|way| {
            self.work += way.columns.len() * NARROWING_WORK;
            let sieve = vocabulary.sieve(vocabulary.symbols(guesses[way.guess]), guesses[place.rows[0]], *mode);
            // Never empty, even where patterns clash.
            let allowed = |column: &usize| sieve.allows(guesses[*column]) || *column == place.rows[0];
            way.columns.iter().copied().filter(allowed).collect()
        });
        let gathering = columns.as_ref().map_or(0, |_| place.rows.len());
        let count = columns.as_ref().map_or(guesses.len(), Vec::len);
        self.work += NODE_WORK + count * (Table::ranking_work(place.rows.len()) + gathering);
        let splits = self.table.rank(place.rows, columns.as_deref(), self.widest);
        let columns = columns.or_else(|| (*mode != Mode::Normal).then(|| (0..guesses.len()).collect()));
        Node { splits, columns, best: None, proven: (0, 0) }
    }

    /// The least cost, or at least `limit` if that is not under it.
    fn cost(&mut self, place: Place, limit: Cost) -> Result<Cost, Stopped> {
        self.work += 10 * place.rows.len() * place.rows.len().min(SHORTCUT_MOST);
        if let Some((cost, _)) = self.shortcut(place) {
            return Ok(cost);
        } else if self.work > self.work_most || self.thinking.is_cancelled() {
            return Err(Stopped);
        }
        let key = Self::key(place);
        // Taken out while its children are searched: with fewer tries, none of them is this node.
        let mut node = self.nodes.remove(&key).unwrap_or_else(|| self.open(place));
        let cost = self.improve(&mut node, self.width, key, place, limit);
        self.nodes.insert(key, node);
        cost
    }

    /// Tries the first `count` of the node's guesses.
    fn improve(&mut self, node: &mut Node, count: usize, key: u64, place: Place, limit: Cost) -> Result<Cost, Stopped> {
        let mut bound = node.best.map_or(limit, |(cost, _)| cost.min(limit));
        if node.proven.0 == self.width && node.proven.1 >= bound {
            return Ok(bound);
        }
        for split in node.splits.iter().take(count) {
            let least = (2 * place.rows.len() - usize::from(split.may_win)) as Cost
                + Cost::from(split.surplus) * step(place.tries - 1);
            if least < bound {
                let way = node.columns.as_deref().map(|columns| Way { parent: key, columns, guess: split.column });
                let cost = self.cost_of_guess(split.column, Place { way, ..place }, bound)?;
                if cost < bound {
                    (bound, node.best) = (cost, Some((cost, split.column)));
                }
            }
        }
        node.proven = (self.width, bound);
        Ok(bound)
    }

    /// `place` has the way that the guess's groups are reached by.
    fn cost_of_guess(&mut self, column: usize, place: Place, limit: Cost) -> Result<Cost, Stopped> {
        self.work += 30 * place.rows.len();
        let pattern = |&row: &usize| self.table.pattern(row, column);
        let mut rest: Vec<usize> = place.rows.iter().copied().filter(|&row| row != column).collect();
        rest.sort_by_key(pattern);
        let mut groups: Vec<&[usize]> = rest.chunk_by(|a, b| pattern(a) == pattern(b)).collect();
        // The small groups are quick to settle, and tighten the limit for the large ones.
        groups.sort_by_key(|group| group.len());
        let tries = place.tries - 1;
        let mut total = place.rows.len() as Cost + groups.iter().map(|group| floor(group.len(), tries)).sum::<Cost>();
        for rows in groups.into_iter().filter(|group| group.len() > 2) {
            if total >= limit {
                break;
            }
            total -= floor(rows.len(), tries);
            total += self.cost(Place { rows, tries, ..place }, limit - total)?;
        }
        Ok(total)
    }
}
