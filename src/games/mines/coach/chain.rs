//! Puts the cells that numbers touch in an order that keeps few numbers half met at a time.

use std::ops::Range;

use super::super::grid::Cell;

/// A tally has four bits for each clue that is half met, so it can follow this many.
pub const MOST_SLOTS: u32 = 16;
pub const SLOT_BITS: u32 = 4;

/// So many mines lie among these cells, which are eight at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cells: Vec<Cell>,
    pub mines: u8,
}

/// A clue that a link counts towards.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub clue: usize,
    /// Where a tally keeps the mines placed for it so far.
    pub shift: u32,
    /// Its cells in later links.
    pub room: u8,
}

/// Cells in exactly the same clues, so that only how many of them are mines matters.
#[derive(Clone, Debug)]
pub struct Link {
    cells: Range<usize>,
    touches: Range<usize>,
}

impl Link {
    pub fn size(&self) -> u8 {
        self.cells.len() as u8
    }
}

/// It depends on the clues' cells and not on their numbers.
#[derive(Debug, Default)]
pub struct Chain {
    pub links: Vec<Link>,
    /// Every cell in a clue, link by link.
    pub cells: Vec<Cell>,
    touches: Vec<Touch>,
    /// Some clues found no slot and are left out. What is safe without them is safe with them.
    pub is_loose: bool,
}

/// A cell and one of its clues.
type Membership = (u32, u32);

impl Chain {
    /// Begins with the first clue, and follows no more than `slots` at once.
    pub fn new(clues: &[&Clue], slots: u32) -> Self {
        let mut memberships: Vec<Membership> = Vec::with_capacity(8 * clues.len());
        for (index, clue) in (0..).zip(clues) {
            memberships.extend(clue.cells.iter().map(|&cell| (cell as u32, index)));
        }
        memberships.sort_unstable();
        let by_cell: Vec<&[Membership]> = memberships.chunk_by(|a, b| a.0 == b.0).collect();
        let mut builder = Builder {
            chain: Self::default(),
            room: clues.iter().map(|clue| clue.cells.len() as u8).collect(),
            slot_of: vec![None; clues.len()],
            free_slots: (0..slots).collect(),
            half_met: Vec::new(),
        };
        let (mut placed, mut waiting) = (vec![false; by_cell.len()], Vec::new());
        let mut unmet = 0..clues.len();
        while let Some(clue) = builder.most_nearly_met().or_else(|| unmet.find(|&clue| builder.room[clue] > 0)) {
            let indexes = clues[clue].cells.iter().map(|&cell| by_cell.partition_point(|it| it[0].0 < cell as u32));
            waiting.extend(indexes.filter(|&it| !std::mem::replace(&mut placed[it], true)).map(|it| by_cell[it]));
            waiting.sort_unstable_by(|a, b| a.len().cmp(&b.len()).then_with(|| clues_of(a).cmp(clues_of(b))));
            for alike in waiting.chunk_by(|a, b| clues_of(a).eq(clues_of(b))) {
                builder.add_link(alike);
            }
            waiting.clear();
        }
        builder.chain
    }

    pub fn cells_of(&self, link: &Link) -> &[Cell] {
        &self.cells[link.cells.clone()]
    }

    pub fn touches_of(&self, link: &Link) -> &[Touch] {
        &self.touches[link.touches.clone()]
    }
}

fn clues_of(cell: &[Membership]) -> impl Iterator<Item = usize> {
    cell.iter().map(|&(_, clue)| clue as usize)
}

struct Builder {
    chain: Chain,
    /// By clue, its cells that are in no link yet.
    room: Vec<u8>,
    slot_of: Vec<Option<u32>>,
    free_slots: Vec<u32>,
    half_met: Vec<usize>,
}

impl Builder {
    fn most_nearly_met(&self) -> Option<usize> {
        self.half_met.iter().rev().copied().min_by_key(|&clue| self.room[clue])
    }

    fn add_link(&mut self, cells: &[&[Membership]]) {
        let chain = &mut self.chain;
        let (first_cell, first_touch) = (chain.cells.len(), chain.touches.len());
        chain.cells.extend(cells.iter().map(|cell| cell[0].0 as Cell));
        for clue in clues_of(cells[0]) {
            if !self.half_met.contains(&clue) {
                self.half_met.push(clue);
                self.slot_of[clue] = self.free_slots.pop();
            }
            self.room[clue] -= cells.len() as u8;
            match self.slot_of[clue] {
                Some(slot) => chain.touches.push(Touch { clue, shift: slot * SLOT_BITS, room: self.room[clue] }),
                None => chain.is_loose = true,
            }
        }
        self.half_met.retain(|&clue| {
            self.free_slots.extend(self.slot_of[clue].filter(|_| self.room[clue] == 0));
            self.room[clue] > 0
        });
        chain.links.push(Link { cells: first_cell..chain.cells.len(), touches: first_touch..chain.touches.len() });
    }
}
