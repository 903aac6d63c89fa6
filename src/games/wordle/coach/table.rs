//! The marks of every guess against every candidate, and which guesses split candidates best.
//!
//! This is where the time goes, so guesses are handled in blocks that compile to vector code.

use std::array::from_fn;
use std::ops::AddAssign;

use super::vocabulary::{Symbol, Vocabulary, Word};

/// A shorter loop is unrolled before the compiler looks to vectorise it, and runs far slower.
const LANES: usize = 128;
/// Up to this many candidates, comparing all pairs a block at a time beats counting one by one.
const PAIRWISE_MOST: usize = 40;

/// A row's marks in base 3. Beyond ten marks it wraps, and a rare clash makes a guess look worse.
pub type Pattern = u16;
type Block = [u16; LANES];

/// A row for each candidate, and a column for each guess.
pub struct Table {
    blocks: Vec<Block>,
    columns: usize,
    solved: Pattern,
    /// Scratch: a zero for each pattern.
    counts: Vec<u16>,
}

/// How one guess splits some candidates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Split {
    pub column: usize,
    /// The candidates, less the groups that they fall into.
    pub surplus: u16,
    /// The guess is one of the candidates.
    pub may_win: bool,
    /// Lower is more promising.
    score: u32,
}

/// For each guess of a block.
struct Tally {
    surplus: Block,
    wins: Block,
    /// Pairs of candidates that are not told apart.
    pairs: [u32; LANES],
}

impl Table {
    pub fn new(vocabulary: &Vocabulary, candidates: &[Word], guesses: &[Word]) -> Self {
        let (length, width) = (vocabulary.length, vocabulary.width());
        let by_place = |words: &[Word], place: usize| -> Block {
            from_fn(|lane| words.get(lane).map_or(0, |&word| vocabulary.symbols(word)[place] as u16))
        };
        let spelt: Vec<Block> =
            guesses.chunks(LANES).flat_map(|words| (0..width).map(move |place| by_place(words, place))).collect();
        let stride = guesses.len().div_ceil(LANES);
        let (mut blocks, mut open) = (vec![[0; LANES]; candidates.len() * stride], vec![[0; LANES]; length]);
        for (&candidate, row) in candidates.iter().zip(blocks.chunks_mut(stride)) {
            for (patterns, guesses) in row.iter_mut().zip(spelt.chunks(width)) {
                for (guesses, answer) in guesses.chunks(length).zip(vocabulary.symbols(candidate).chunks(length)) {
                    append_marks(patterns, guesses, answer, &mut open);
                }
            }
        }
        let solved = (0..width).fold(0, |pattern: Pattern, _| pattern.wrapping_mul(3).wrapping_add(2));
        let patterns = 3_usize.saturating_pow(width as u32).min(usize::from(Pattern::MAX) + 1);
        Self { blocks, columns: guesses.len(), solved, counts: vec![0; patterns] }
    }

    fn stride(&self) -> usize {
        self.columns.div_ceil(LANES)
    }

    pub fn pattern(&self, row: usize, column: usize) -> Pattern {
        self.blocks[row * self.stride() + column / LANES][column % LANES]
    }

    /// A block of a row's patterns, for the first of these columns.
    fn gather(&self, row: usize, columns: &[usize]) -> Block {
        let (patterns, mut block) = (self.blocks[row * self.stride()..].as_flattened(), [0; LANES]);
        block.iter_mut().zip(columns).for_each(|(pattern, &column)| *pattern = patterns[column]);
        block
    }

    /// The `most` promising guesses for these rows, best first, from some columns or else all.
    pub fn rank(&mut self, rows: &[usize], columns: Option<&[usize]>, most: usize) -> Vec<Split> {
        let count = columns.map_or(self.columns, <[usize]>::len);
        let (mut best, mut blocks) = (Vec::<Split>::new(), Vec::with_capacity(rows.len()));
        for first in (0..count).step_by(LANES) {
            blocks.clear();
            blocks.extend(rows.iter().map(|&row| match columns {
                None => self.blocks[row * self.stride() + first / LANES],
                Some(columns) => self.gather(row, &columns[first..]),
            }));
            let tally = self.tally(&blocks);
            // The fewest guesses that could finish, plus the size of the group that the answer is likely in.
            let scores: [u32; LANES] = from_fn(|lane| {
                let behind = u32::from((tally.surplus[lane] + 1).saturating_sub(tally.wins[lane]));
                behind * rows.len() as u32 + 2 * tally.pairs[lane]
            });
            let to_beat = |best: &[Split]| best.get(most - 1).map_or(u32::MAX, |worst| worst.score);
            if scores.into_iter().min() >= Some(to_beat(&best)) {
                continue;
            }
            for (lane, score) in scores.into_iter().enumerate().take(count - first) {
                if score < to_beat(&best) {
                    let column = columns.map_or(first + lane, |columns| columns[first + lane]);
                    let split = Split { column, surplus: tally.surplus[lane], may_win: tally.wins[lane] > 0, score };
                    best.insert(best.partition_point(|other| other.score <= score), split);
                    best.truncate(most);
                }
            }
        }
        best
    }

    /// The work of [`Table::rank`] for each column, in about a nanosecond's worth.
    pub fn ranking_work(rows: usize) -> usize {
        2 + if rows <= PAIRWISE_MOST { rows * (rows + 4) / 22 } else { 2 * rows }
    }

    fn tally(&mut self, blocks: &[Block]) -> Tally {
        let mut tally = Tally { surplus: [0; LANES], wins: [0; LANES], pairs: [0; LANES] };
        for block in blocks {
            add(&mut tally.wins, |lane| u16::from(block[lane] == self.solved));
        }
        if blocks.len() <= PAIRWISE_MOST {
            for (index, block) in blocks.iter().enumerate().skip(1) {
                let mut alike = [0_u16; LANES];
                for earlier in &blocks[..index] {
                    add(&mut alike, |lane| u16::from(earlier[lane] == block[lane]));
                }
                add(&mut tally.surplus, |lane| u16::from(alike[lane] > 0));
                add(&mut tally.pairs, |lane| u32::from(alike[lane]));
            }
            return tally;
        }
        for lane in 0..LANES {
            let (mut surplus, mut pairs) = (0, 0);
            for block in blocks {
                let alike = &mut self.counts[usize::from(block[lane])];
                surplus += u16::from(*alike > 0);
                pairs += u32::from(*alike);
                *alike += 1;
            }
            for block in blocks {
                self.counts[usize::from(block[lane])] = 0;
            }
            (tally.surplus[lane], tally.pairs[lane]) = (surplus, pairs);
        }
        tally
    }
}

fn add<T: AddAssign>(sums: &mut [T; LANES], term: impl Fn(usize) -> T) {
    for (lane, sum) in sums.iter_mut().enumerate() {
        *sum += term(lane);
    }
}

/// [`Marks::of`](crate::games::wordle::marks::Marks::of) for a block of guesses. `open` is scratch.
fn append_marks(patterns: &mut Block, guesses: &[Block], answer: &[Symbol], open: &mut [Block]) {
    for ((open, guess), &symbol) in open.iter_mut().zip(guesses).zip(answer) {
        open.iter_mut().zip(guess).for_each(|(open, &guessed)| *open = u16::from(guessed != symbol as u16));
    }
    for (place, guess) in guesses.iter().enumerate() {
        // The answer's unmatched copies of the symbol, less those that earlier places have taken.
        let mut spare = [0_i16; LANES];
        for (&symbol, open) in answer.iter().zip(&*open) {
            add(&mut spare, |lane| (u16::from(guess[lane] == symbol as u16) & open[lane]) as i16);
        }
        for (earlier, open) in guesses[..place].iter().zip(&*open) {
            add(&mut spare, |lane| -((u16::from(guess[lane] == earlier[lane]) & open[lane]) as i16));
        }
        for ((pattern, spare), &open) in patterns.iter_mut().zip(spare).zip(&open[place]) {
            *pattern = pattern.wrapping_mul(3).wrapping_add(if open == 0 { 2 } else { u16::from(spare > 0) });
        }
    }
}
