//! The marks of every guess against every candidate, and which guesses split candidates best.
//!
//! This is where the time goes, so guesses are handled in blocks, as vectors. Those are spelt out
//! because a release is optimised for size, and then the compiler makes none of its own.

use std::array::from_fn;

use wide::u16x32;

use super::vocabulary::{Symbol, Vocabulary, Word};

const LANES: usize = 128;
const VECTORS: usize = LANES / 32;
const ZERO: u16x32 = u16x32::new([0; 32]);
const ONE: u16x32 = u16x32::new([1; 32]);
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

/// One place in a vector of guesses.
#[derive(Clone, Copy, Default)]
struct Place {
    guess: u16x32,
    answer: u16x32,
    /// 1 where the two differ.
    open: u16x32,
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
        let (mut blocks, mut scratch) = (vec![[0; LANES]; candidates.len() * stride], vec![Place::default(); length]);
        for (&candidate, row) in candidates.iter().zip(blocks.chunks_mut(stride)) {
            for (patterns, guesses) in row.iter_mut().zip(spelt.chunks(width)) {
                for (guesses, answer) in guesses.chunks(length).zip(vocabulary.symbols(candidate).chunks(length)) {
                    append_marks(patterns, guesses, answer, &mut scratch);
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
            let to_beat = |best: &[Split]| best.get(most - 1).map_or(u32::MAX, |worst| worst.score);
            let tally = if rows.len() <= PAIRWISE_MOST {
                self.tally_few(&blocks, to_beat(&best))
            } else {
                Some(self.tally_many(&blocks))
            };
            let Some(tally) = tally else { continue };
            for lane in 0..LANES.min(count - first) {
                // The fewest guesses that could finish, plus the size of the group that the answer is likely in.
                let behind = u32::from((tally.surplus[lane] + 1).saturating_sub(tally.wins[lane]));
                let score = behind * rows.len() as u32 + 2 * tally.pairs[lane];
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

    fn wins(&self, blocks: &[Block], at: usize) -> u16x32 {
        let solved = u16x32::splat(self.solved);
        blocks.iter().fold(ZERO, |wins, block| wins + same(vector(block, at), solved))
    }

    /// Compares all pairs. `None` if no guess of the block scores less than `to_beat`.
    fn tally_few(&self, blocks: &[Block], to_beat: u32) -> Option<Tally> {
        let ([mut surplus, mut wins, mut pairs], mut least) = ([[0; LANES]; 3], u16x32::splat(u16::MAX));
        let rows = u16x32::splat(blocks.len() as u16);
        for at in 0..VECTORS {
            let (won, mut spare, mut paired) = (self.wins(blocks, at), ZERO, ZERO);
            for (index, block) in blocks.iter().enumerate() {
                let (pattern, mut alike) = (vector(block, at), ZERO);
                for earlier in &blocks[..index] {
                    // Equal lanes hold all ones, which is -1.
                    alike -= vector(earlier, at).simd_eq(pattern);
                }
                spare += alike.min(ONE);
                paired += alike;
            }
            least = least.min((spare + ONE).saturating_sub(won) * rows + paired + paired);
            store(&mut surplus, at, spare);
            store(&mut wins, at, won);
            store(&mut pairs, at, paired);
        }
        let has_a_better = least.to_array().iter().any(|&score| u32::from(score) < to_beat);
        has_a_better.then(|| Tally { surplus, wins, pairs: pairs.map(u32::from) })
    }

    fn tally_many(&mut self, blocks: &[Block]) -> Tally {
        let mut tally = Tally { surplus: [0; LANES], wins: [0; LANES], pairs: [0; LANES] };
        for at in 0..VECTORS {
            store(&mut tally.wins, at, self.wins(blocks, at));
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

#[inline]
fn vector(block: &Block, at: usize) -> u16x32 {
    u16x32::new(block.as_chunks().0[at])
}

#[inline]
fn store(block: &mut Block, at: usize, vector: u16x32) {
    block.as_chunks_mut().0[at] = vector.to_array();
}

/// 1 in the lanes that are equal, and 0 in the others.
#[inline]
fn same(one: u16x32, other: u16x32) -> u16x32 {
    one.simd_eq(other) & ONE
}

/// [`Marks::of`](crate::games::wordle::marks::Marks::of) for a block of guesses. `scratch` has a place for each symbol.
fn append_marks(patterns: &mut Block, guesses: &[Block], answer: &[Symbol], scratch: &mut [Place]) {
    for at in 0..VECTORS {
        for (index, place) in scratch.iter_mut().enumerate() {
            (place.guess, place.answer) = (vector(&guesses[index], at), u16x32::splat(answer[index] as u16));
            place.open = ONE - same(place.guess, place.answer);
        }
        let mut pattern = vector(patterns, at);
        for (index, place) in scratch.iter().enumerate() {
            // The answer's unmatched copies of the symbol, and those that earlier places have taken.
            let (mut copies, mut taken) = (ZERO, ZERO);
            for other in &*scratch {
                copies += place.guess.simd_eq(other.answer) & other.open;
            }
            for earlier in &scratch[..index] {
                taken += place.guess.simd_eq(earlier.guess) & earlier.open;
            }
            let (green, yellow) = (ONE - place.open, copies.saturating_sub(taken).min(place.open));
            pattern = pattern + pattern + pattern + green + green + yellow;
        }
        store(patterns, at, pattern);
    }
}
