//! Sorts the cells that numbers touch into groups, and puts the groups in an order for counting layouts. The order
//! keeps few numbers unfinished at a time, because the work grows quickly with how many are.

use std::ops::Range;

use super::super::grid::Cell;

/// The most clues that can be unfinished at once. Each has a slot of four bits in a `u64` of counters.
pub const MOST_SLOTS: u32 = 16;
pub const SLOT_BITS: u32 = 4;

/// The fact that so many mines lie among some cells, of which there are at most eight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cells: Vec<Cell>,
    pub mines: u8,
}

/// How one group counts towards one of its clues.
#[derive(Clone, Copy, Debug)]
pub struct ClueSlot {
    pub clue: usize,
    /// The position of the clue's counter, which holds the mines placed for it so far.
    pub shift: u32,
    /// How many of the clue's cells are in later groups.
    pub cells_left: u8,
}

/// Cells that are in exactly the same clues, so that it only matters how many of them are mines.
#[derive(Clone, Debug)]
pub struct Group {
    cells: Range<usize>,
    slots: Range<usize>,
}

impl Group {
    pub fn size(&self) -> u8 {
        self.cells.len() as u8
    }
}

/// The groups in the order in which they are counted. It depends on the clues' cells, and not on their mines.
#[derive(Debug, Default)]
pub struct GroupOrder {
    pub groups: Vec<Group>,
    /// Every cell that is in a clue, group by group.
    pub cells: Vec<Cell>,
    slots: Vec<ClueSlot>,
    /// Whether some clues found no slot and were left out. A cell that is safe without them is safe with them.
    pub is_approximate: bool,
}

/// A cell, and the index of a clue that it is in.
type Membership = (u32, u32);

impl GroupOrder {
    /// Orders the groups, beginning with the first clue and following at most `most_slots` clues at once.
    pub fn new(clues: &[&Clue], most_slots: u32) -> Self {
        let mut memberships: Vec<Membership> = Vec::with_capacity(8 * clues.len());
        for (index, clue) in (0..).zip(clues) {
            memberships.extend(clue.cells.iter().map(|&cell| (cell as u32, index)));
        }
        memberships.sort_unstable();
        let by_cell: Vec<&[Membership]> = memberships.chunk_by(|a, b| a.0 == b.0).collect();
        let mut builder = Builder {
            order: Self::default(),
            cells_left: clues.iter().map(|clue| clue.cells.len() as u8).collect(),
            slot_of: vec![None; clues.len()],
            free_slots: (0..most_slots).collect(),
            unfinished: Vec::new(),
        };
        let (mut placed, mut waiting) = (vec![false; by_cell.len()], Vec::new());
        let mut unstarted = 0..clues.len();
        while let Some(clue) =
            builder.most_nearly_finished().or_else(|| unstarted.find(|&clue| builder.cells_left[clue] > 0))
        {
            let indexes = clues[clue].cells.iter().map(|&cell| by_cell.partition_point(|it| it[0].0 < cell as u32));
            waiting.extend(indexes.filter(|&it| !std::mem::replace(&mut placed[it], true)).map(|it| by_cell[it]));
            waiting.sort_unstable_by(|a, b| a.len().cmp(&b.len()).then_with(|| clues_of(a).cmp(clues_of(b))));
            for alike in waiting.chunk_by(|a, b| clues_of(a).eq(clues_of(b))) {
                builder.add_group(alike);
            }
            waiting.clear();
        }
        builder.order
    }

    pub fn cells_of(&self, group: &Group) -> &[Cell] {
        &self.cells[group.cells.clone()]
    }

    pub fn slots_of(&self, group: &Group) -> &[ClueSlot] {
        &self.slots[group.slots.clone()]
    }
}

fn clues_of(cell: &[Membership]) -> impl Iterator<Item = usize> {
    cell.iter().map(|&(_, clue)| clue as usize)
}

/// A [`GroupOrder`] while it is being made.
struct Builder {
    order: GroupOrder,
    /// For each clue, how many of its cells are in no group yet.
    cells_left: Vec<u8>,
    slot_of: Vec<Option<u32>>,
    free_slots: Vec<u32>,
    unfinished: Vec<usize>,
}

impl Builder {
    fn most_nearly_finished(&self) -> Option<usize> {
        self.unfinished.iter().rev().copied().min_by_key(|&clue| self.cells_left[clue])
    }

    fn add_group(&mut self, cells: &[&[Membership]]) {
        let order = &mut self.order;
        let (first_cell, first_slot) = (order.cells.len(), order.slots.len());
        order.cells.extend(cells.iter().map(|cell| cell[0].0 as Cell));
        for clue in clues_of(cells[0]) {
            if !self.unfinished.contains(&clue) {
                self.unfinished.push(clue);
                self.slot_of[clue] = self.free_slots.pop();
            }
            self.cells_left[clue] -= cells.len() as u8;
            match self.slot_of[clue] {
                Some(slot) => {
                    order.slots.push(ClueSlot { clue, shift: slot * SLOT_BITS, cells_left: self.cells_left[clue] });
                }
                None => order.is_approximate = true,
            }
        }
        self.unfinished.retain(|&clue| {
            self.free_slots.extend(self.slot_of[clue].filter(|_| self.cells_left[clue] == 0));
            self.cells_left[clue] > 0
        });
        order.groups.push(Group { cells: first_cell..order.cells.len(), slots: first_slot..order.slots.len() });
    }
}
