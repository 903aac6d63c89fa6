//! The marks of every guess against every candidate, and which guesses split candidates best.
//!
//! This is where the time goes, so guesses are handled in blocks, as vectors. Those are spelt out
//! because a release is optimised for size, and then the compiler makes none of its own. For the
//! same reason `splat` is a slow loop, and is kept out of the others.

use std::collections::BTreeMap;

use wide::u16x32;

use super::vocabulary::{Vocabulary, Word};

const LANES: usize = 128;
const VECTORS: usize = LANES / 32;
const ZERO: u16x32 = u16x32::new([0; 32]);
const ONE: u16x32 = u16x32::new([1; 32]);
/// Up to this many candidates, comparing all pairs a block at a time beats counting one by one.
const PAIRWISE_MOST: usize = 80;

/// A row's marks in base 3. Beyond ten marks it wraps, and a rare clash makes a guess look worse.
pub type Pattern = u16;
type Block = [u16; LANES];
type Vectors = [u16x32; VECTORS];

/// A row for each candidate, and a column for each guess.
pub struct Table {
    blocks: Vec<Block>,
    columns: usize,
    solved: u16x32,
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

/// The places that one symbol has in an answer.
///
/// They settle the marks of that symbol in any guess, whatever else the answer holds. So a pattern is
/// a sum over the answer's symbols, and answers share the terms.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Holding {
    /// Where the symbol's part begins in a word.
    first: usize,
    symbol: u16,
    /// A bit for each place of the part.
    places: u16,
}

impl Holding {
    fn all_in(vocabulary: &Vocabulary, answer: Word) -> impl Iterator<Item = Self> {
        let (symbols, length) = (vocabulary.symbols(answer), vocabulary.length);
        (0..symbols.len()).filter_map(move |at| {
            let (first, symbol) = (at - at % length, symbols[at] as u16);
            let places = (0..length).filter(|place| symbols[first + place] as u16 == symbol);
            let places = places.fold(0_u16, |bits, place| bits | 1 << place);
            (first + places.trailing_zeros() as usize == at).then_some(Self { first, symbol, places })
        })
    }

    /// Its term for a block of guesses, as in [`Marks::of`](crate::games::wordle::marks::Marks::of).
    /// `symbol` is its own, in every lane.
    fn term(self, symbol: u16x32, part: &[Place], term: &mut Vectors) {
        let is_held = |place: usize| self.places >> place & 1 == 1;
        for (at, term) in term.iter_mut().enumerate() {
            // `spare` counts the answer's copies that are not yet matched.
            let (mut sum, mut spare) = (ZERO, ZERO);
            for (_, place) in part.iter().enumerate().filter(|&(index, _)| is_held(index)) {
                let green = same(vector(&place.guesses, at), symbol);
                spare += ONE - green;
                sum += (green + green) * place.weight;
            }
            for (_, place) in part.iter().enumerate().filter(|&(index, _)| !is_held(index)) {
                let yellow = lesser(same(vector(&place.guesses, at), symbol), spare);
                spare -= yellow;
                sum += yellow * place.weight;
            }
            *term = sum;
        }
    }
}

/// One place in a block of guesses.
struct Place {
    guesses: Block,
    /// What a mark there counts for in a pattern.
    weight: u16x32,
}

impl Table {
    pub fn new(vocabulary: &Vocabulary, candidates: &[Word], guesses: &[Word]) -> Self {
        let (length, width) = (vocabulary.length, vocabulary.width());
        let place = |power| Place { guesses: [0; LANES], weight: u16x32::splat(3_u16.wrapping_pow(power)) };
        let mut places: Vec<Place> = (0..width as u32).rev().map(place).collect();
        let mut numbers = BTreeMap::new();
        let mut number = |holding| {
            let next = numbers.len();
            *numbers.entry(holding).or_insert(next)
        };
        let held: Vec<Vec<usize>> =
            candidates.iter().map(|&word| Holding::all_in(vocabulary, word).map(&mut number).collect()).collect();
        let stride = guesses.len().div_ceil(LANES);
        let mut blocks = vec![[0; LANES]; candidates.len() * stride];
        let holdings: Vec<_> = numbers.iter().map(|(&it, &number)| (it, u16x32::splat(it.symbol), number)).collect();
        let mut terms = vec![[ZERO; VECTORS]; holdings.len()];
        for (index, words) in guesses.chunks(LANES).enumerate() {
            spell(vocabulary, words, &mut places);
            for &(holding, symbol, number) in &holdings {
                holding.term(symbol, &places[holding.first..][..length], &mut terms[number]);
            }
            for (row, held) in held.iter().enumerate() {
                for at in 0..VECTORS {
                    store(&mut blocks[row * stride + index], at, sum(&terms, held, at));
                }
            }
        }
        let solved = u16x32::splat(3_u16.wrapping_pow(width as u32).wrapping_sub(1));
        let patterns = 3_usize.saturating_pow(width as u32).min(usize::from(Pattern::MAX) + 1);
        Self { blocks, columns: guesses.len(), solved, counts: vec![0; patterns] }
    }

    fn stride(&self) -> usize {
        self.columns.div_ceil(LANES)
    }

    #[inline]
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
        let row_count = u16x32::splat(rows.len() as u16);
        for first in (0..count).step_by(LANES) {
            blocks.clear();
            blocks.extend(rows.iter().map(|&row| match columns {
                None => self.blocks[row * self.stride() + first / LANES],
                Some(columns) => self.gather(row, &columns[first..]),
            }));
            let to_beat = |best: &[Split]| best.get(most - 1).map_or(u32::MAX, |worst| worst.score);
            let tally = if rows.len() <= PAIRWISE_MOST {
                self.tally_few(&blocks, row_count, to_beat(&best))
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

    /// The work of [`Table::new`] for each column, in about a nanosecond's worth.
    pub fn making_work(rows: usize, width: usize) -> usize {
        width * (4 + rows.min(40) / 2 + rows / 5)
    }

    /// The same for [`Table::rank`].
    pub fn ranking_work(rows: usize) -> usize {
        2 + if rows <= PAIRWISE_MOST { rows * (rows + 8) / 44 } else { 2 * rows }
    }

    fn wins(&self, blocks: &[Block], at: usize) -> u16x32 {
        let mut wins = ZERO;
        for block in blocks {
            wins += same(vector(block, at), self.solved);
        }
        wins
    }

    /// Compares all pairs of the `rows`. `None` if no guess of the block scores less than `to_beat`.
    fn tally_few(&self, blocks: &[Block], rows: u16x32, to_beat: u32) -> Option<Tally> {
        let ([mut surplus, mut wins, mut pairs], mut least) = ([[0; LANES]; 3], u16x32::MAX);
        for at in 0..VECTORS {
            let (won, mut spare, mut paired) = (self.wins(blocks, at), ZERO, ZERO);
            for (index, block) in blocks.iter().enumerate() {
                let (pattern, mut alike) = (vector(block, at), ZERO);
                for earlier in &blocks[..index] {
                    // Equal lanes hold all ones, which is -1.
                    alike -= vector(earlier, at).simd_eq(pattern);
                }
                spare += lesser(alike, ONE);
                paired += alike;
            }
            least = lesser(least, (spare + ONE).saturating_sub(won) * rows + paired + paired);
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

/// Plain x86-64 has no instruction for `min`.
#[inline]
fn lesser(one: u16x32, other: u16x32) -> u16x32 {
    one - one.saturating_sub(other)
}

/// 1 in the lanes that are equal, and 0 in the others.
#[inline]
fn same(one: u16x32, other: u16x32) -> u16x32 {
    one.simd_eq(other) & ONE
}

#[inline]
fn sum(terms: &[Vectors], which: &[usize], at: usize) -> u16x32 {
    let mut sum = ZERO;
    for &number in which {
        sum += terms[number][at];
    }
    sum
}

/// Writes a word in each lane.
fn spell(vocabulary: &Vocabulary, words: &[Word], places: &mut [Place]) {
    for (lane, &word) in words.iter().enumerate() {
        for (place, &symbol) in vocabulary.symbols(word).iter().enumerate() {
            places[place].guesses[lane] = symbol as u16;
        }
    }
}
