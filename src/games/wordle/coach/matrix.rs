//! The marks of every guess against every candidate, and the guesses that divide the candidates best.
//!
//! This is where the coach's time goes. Guesses are handled a block at a time, in simple loops over arrays of a fixed
//! size, which the compiler turns into vector instructions.

use std::collections::BTreeMap;

use super::vocabulary::{Vocabulary, Word};

/// The number of guesses in a block.
const LANES: usize = 128;
/// Up to this many candidates, comparing all pairs a block at a time is faster than counting groups guess by guess.
const MAX_PAIRWISE: usize = 80;

/// The marks of one guess as a number in base 3. It wraps beyond ten marks, and a rare clash makes a guess look worse.
pub type Pattern = u16;
/// One number for each guess of a block.
type Block = [u16; LANES];

/// A matrix of patterns, with a row for each candidate and a column for each guess.
pub struct MarkMatrix {
    blocks: Vec<Block>,
    columns: usize,
    /// The pattern of a guess that wins.
    solved: Pattern,
    /// Room to count each pattern in. It is all zeros between uses.
    counts: Vec<u16>,
}

/// How well one guess divides some candidates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Split {
    pub column: usize,
    /// The number of candidates minus the number of groups. It is 0 if the guess tells them all apart.
    pub surplus: u16,
    /// Whether the guess is one of the candidates.
    pub may_win: bool,
    /// How promising the guess is. Lower is better.
    score: u32,
}

/// The counts from which [`Split`]s are made, for each guess of a block.
struct Tally {
    surplus: Block,
    wins: Block,
    /// The pairs of candidates that the guess does not tell apart.
    pairs: [u32; LANES],
}

/// The places that one symbol has in an answer.
///
/// They decide the marks of that symbol in any guess, whatever else the answer holds. So a pattern is a sum of one
/// term for each of the answer's symbols, and many answers share each term.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SymbolPlaces {
    /// The index in a word at which the symbol's part begins.
    first: usize,
    symbol: u16,
    /// A bit for each place of the part.
    places: u16,
}

/// The symbols that a block of guesses have in one place.
struct Place {
    symbols: Block,
    /// The power of 3 by which a mark in this place is multiplied in a pattern.
    weight: u16,
}

impl SymbolPlaces {
    fn all_in(vocabulary: &Vocabulary, answer: Word) -> impl Iterator<Item = Self> {
        let (symbols, length) = (vocabulary.symbols(answer), vocabulary.length);
        (0..symbols.len()).filter_map(move |at| {
            let (first, symbol) = (at - at % length, symbols[at] as u16);
            let places = (0..length).filter(|place| symbols[first + place] as u16 == symbol);
            let places = places.fold(0_u16, |bits, place| bits | 1 << place);
            (first + places.trailing_zeros() as usize == at).then_some(Self { first, symbol, places })
        })
    }

    /// Returns this symbol's term of the pattern for each guess of a block. It agrees with
    /// [`Marks::of`](crate::games::wordle::marks::Marks::of).
    fn term(self, part: &[Place]) -> Block {
        let is_in_answer = |place: usize| self.places >> place & 1 == 1;
        // `unmatched` counts the answer's copies of the symbol that no tile of the guess has claimed yet.
        let [mut term, mut unmatched] = [[0_u16; LANES]; 2];
        for (_, place) in part.iter().enumerate().filter(|&(index, _)| is_in_answer(index)) {
            for lane in 0..LANES {
                let green = u16::from(place.symbols[lane] == self.symbol);
                unmatched[lane] += 1 - green;
                term[lane] = term[lane].wrapping_add((2 * green).wrapping_mul(place.weight));
            }
        }
        for (_, place) in part.iter().enumerate().filter(|&(index, _)| !is_in_answer(index)) {
            for lane in 0..LANES {
                let yellow = u16::from(place.symbols[lane] == self.symbol) & u16::from(unmatched[lane] > 0);
                unmatched[lane] -= yellow;
                term[lane] = term[lane].wrapping_add(yellow * place.weight);
            }
        }
        term
    }
}

impl MarkMatrix {
    pub fn new(vocabulary: &Vocabulary, candidates: &[Word], guesses: &[Word]) -> Self {
        let (length, width) = (vocabulary.length, vocabulary.width());
        let place = |power| Place { symbols: [0; LANES], weight: 3_u16.wrapping_pow(power) };
        let mut places: Vec<Place> = (0..width as u32).rev().map(place).collect();
        let mut term_indexes = BTreeMap::new();
        let mut index_of = |symbol_places| {
            let next = term_indexes.len();
            *term_indexes.entry(symbol_places).or_insert(next)
        };
        let terms_of_rows: Vec<Vec<usize>> = candidates
            .iter()
            .map(|&word| SymbolPlaces::all_in(vocabulary, word).map(&mut index_of).collect())
            .collect();
        let stride = guesses.len().div_ceil(LANES);
        let mut blocks = vec![[0_u16; LANES]; candidates.len() * stride];
        let mut terms = vec![[0; LANES]; term_indexes.len()];
        for (block_index, words) in guesses.chunks(LANES).enumerate() {
            load_guesses(vocabulary, words, &mut places);
            for (symbol_places, &index) in &term_indexes {
                terms[index] = symbol_places.term(&places[symbol_places.first..][..length]);
            }
            for (row, indexes) in terms_of_rows.iter().enumerate() {
                let block = &mut blocks[row * stride + block_index];
                for term in indexes.iter().map(|&index| &terms[index]) {
                    for lane in 0..LANES {
                        block[lane] = block[lane].wrapping_add(term[lane]);
                    }
                }
            }
        }
        let solved = 3_u16.wrapping_pow(width as u32).wrapping_sub(1);
        let patterns = 3_usize.saturating_pow(width as u32).min(usize::from(Pattern::MAX) + 1);
        Self { blocks, columns: guesses.len(), solved, counts: vec![0; patterns] }
    }

    /// Returns the number of blocks in a row.
    fn stride(&self) -> usize {
        self.columns.div_ceil(LANES)
    }

    pub fn pattern(&self, row: usize, column: usize) -> Pattern {
        self.blocks[row * self.stride() + column / LANES][column % LANES]
    }

    /// Collects a row's patterns for as many of `columns` as fill a block.
    fn gather(&self, row: usize, columns: &[usize]) -> Block {
        let (patterns, mut block) = (self.blocks[row * self.stride()..].as_flattened(), [0; LANES]);
        block.iter_mut().zip(columns).for_each(|(pattern, &column)| *pattern = patterns[column]);
        block
    }

    /// Returns the `most` most promising guesses for these rows, the best first. They are chosen from `columns`, or
    /// from all the columns if that is `None`.
    pub fn rank(&mut self, rows: &[usize], columns: Option<&[usize]>, most: usize) -> Vec<Split> {
        let count = columns.map_or(self.columns, <[usize]>::len);
        let (mut best, mut blocks) = (Vec::<Split>::new(), Vec::with_capacity(rows.len()));
        let to_beat = |best: &[Split]| best.get(most - 1).map_or(u32::MAX, |worst| worst.score);
        for first in (0..count).step_by(LANES) {
            blocks.clear();
            blocks.extend(rows.iter().map(|&row| match columns {
                None => self.blocks[row * self.stride() + first / LANES],
                Some(columns) => self.gather(row, &columns[first..]),
            }));
            let tally =
                if rows.len() <= MAX_PAIRWISE { self.tally_by_pairs(&blocks) } else { self.tally_by_counting(&blocks) };
            // A score adds the fewest guesses that could finish to the size of the group that the answer is likely in.
            let scores: [u32; LANES] = std::array::from_fn(|lane| {
                u32::from((tally.surplus[lane] + 1).saturating_sub(tally.wins[lane])) * rows.len() as u32
                    + 2 * tally.pairs[lane]
            });
            let mut limit = to_beat(&best);
            // Few blocks have any guess that is good enough, and counting them is much quicker than the loop below.
            if scores.iter().map(|&score| u32::from(score < limit)).sum::<u32>() == 0 {
                continue;
            }
            for (lane, &score) in scores.iter().enumerate().take(count - first) {
                if score < limit {
                    let column = columns.map_or(first + lane, |columns| columns[first + lane]);
                    let split = Split { column, surplus: tally.surplus[lane], may_win: tally.wins[lane] > 0, score };
                    best.insert(best.partition_point(|other| other.score <= score), split);
                    best.truncate(most);
                    limit = to_beat(&best);
                }
            }
        }
        best
    }

    /// Returns the work that [`MarkMatrix::new`] does for each column, in units of about a nanosecond.
    pub fn making_work(rows: usize, width: usize) -> usize {
        width * (4 + rows.min(40) / 2 + rows / 5)
    }

    /// Returns the work that [`MarkMatrix::rank`] does for each column, in the same units.
    pub fn ranking_work(rows: usize) -> usize {
        2 + if rows <= MAX_PAIRWISE { rows * (rows + 8) / 44 } else { 2 * rows }
    }

    fn wins(&self, blocks: &[Block]) -> Block {
        let mut wins = [0; LANES];
        for block in blocks {
            for lane in 0..LANES {
                wins[lane] += u16::from(block[lane] == self.solved);
            }
        }
        wins
    }

    fn tally_by_pairs(&self, blocks: &[Block]) -> Tally {
        let [mut surplus, mut pairs] = [[0_u16; LANES]; 2];
        for (index, block) in blocks.iter().enumerate() {
            let mut alike = [0_u16; LANES];
            // Four rows are compared in each pass, so that the counts are loaded and stored less often.
            let (fours, rest) = blocks[..index].as_chunks::<4>();
            for four in fours {
                for lane in 0..LANES {
                    alike[lane] += four.iter().map(|earlier| u16::from(earlier[lane] == block[lane])).sum::<u16>();
                }
            }
            for earlier in rest {
                for lane in 0..LANES {
                    alike[lane] += u16::from(earlier[lane] == block[lane]);
                }
            }
            for lane in 0..LANES {
                surplus[lane] += u16::from(alike[lane] > 0);
                pairs[lane] += alike[lane];
            }
        }
        Tally { surplus, wins: self.wins(blocks), pairs: pairs.map(u32::from) }
    }

    fn tally_by_counting(&mut self, blocks: &[Block]) -> Tally {
        let mut tally = Tally { surplus: [0; LANES], wins: self.wins(blocks), pairs: [0; LANES] };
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

/// Writes one word into each lane of `places`.
fn load_guesses(vocabulary: &Vocabulary, words: &[Word], places: &mut [Place]) {
    for (lane, &word) in words.iter().enumerate() {
        for (place, &symbol) in vocabulary.symbols(word).iter().enumerate() {
            places[place].symbols[lane] = symbol as u16;
        }
    }
}
