//! Describes a position to the value network, as a short list of the facts that are true of it.

use super::board::{Board, Rows, WIDTH};
use super::shape::Shape;
use super::slot::Slot;
use super::state::{State, Upcoming};
use crate::games::tetris::piece::{Facing, Kind};

/// The network has room for this many different facts.
pub const FEATURE_COUNT: usize = 3072;
const MOST_AT_ONCE: usize = 48;

/// The facts that are true of one position. Changing how they are numbered means training the network again.
#[derive(Clone, Copy)]
pub struct Features {
    numbers: [u16; MOST_AT_ONCE],
    count: usize,
    /// The first number that no question has been given yet.
    unused: usize,
    /// A rough value, which the network corrects. It keeps positions unlike any seen in training in a sensible order.
    pub estimate: f32,
}

impl Features {
    pub fn numbers(&self) -> &[u16] {
        &self.numbers[..self.count]
    }

    /// Records the answers to some questions as one fact. Each comes with its number of possible answers, and a
    /// larger answer counts as the last of them.
    #[inline]
    fn add<const N: usize>(&mut self, answers: [(i32, i32); N]) {
        self.add_if(true, answers);
    }

    #[inline]
    fn add_if<const N: usize>(&mut self, is_relevant: bool, answers: [(i32, i32); N]) {
        let (mut number, mut possible) = (0, 1);
        for (answer, of) in answers {
            number = number * of + answer.clamp(0, of - 1);
            possible *= of;
        }
        self.numbers[self.count] = self.unused as u16 + number as u16;
        self.count += usize::from(is_relevant);
        self.unused += possible as usize;
    }

    pub fn of(state: &State, upcoming: Upcoming) -> Self {
        let mut features = Self { numbers: [0; MOST_AT_ONCE], count: 0, unused: 0, estimate: 0.0 };
        let mut board = state.board;
        let heights = board.heights();
        let garbage = i32::from(state.risen + state.incoming);
        let middle = heights[3..7].iter().copied().fold(0, i32::max);
        features.add([(board.top() + garbage, 24)]);
        features.add([(middle + garbage, 22), (state.incoming.into(), 2)]);
        features.add_if(garbage > 0, [(garbage, 12), (state.incoming.into(), 2)]);
        features.add([(state.back_to_back.into(), 2), (state.combo.into(), 8)]);
        features.estimate -= 0.1 * (middle + garbage - 10).max(0).pow(2) as f32;

        let until = |kind, in_queue: usize| if state.spare == kind { 0 } else { in_queue as i32 + 1 };
        let until_t = until(Kind::T, upcoming.until_t);
        features.add([(upcoming.until_t as i32, 8), ((state.spare == Kind::T).into(), 2)]);
        features.add_slots(&mut board, &heights, until_t);

        // A position is worth the same as its mirror image, so the network learns only those with the well on the left.
        let mut shape = Shape::of(&board);
        let is_mirrored = shape.well >= WIDTH / 2;
        if is_mirrored {
            board.0.reverse();
            shape.heights.reverse();
            shape.holes.reverse();
            shape.well = WIDTH - 1 - shape.well;
        }
        let number = |kind| if is_mirrored { mirror_image(kind) } else { kind } as i32;
        features.add([(number(state.spare), 7), (upcoming.next.map_or(7, number), 8)]);
        features.add([(shape.ready_rows, 6), (until(Kind::I, upcoming.until_i), 8)]);
        features.add_surface(&shape);
        features.add_holes(&board, &shape);
        debug_assert!(features.unused <= FEATURE_COUNT);
        features
    }

    /// Describes up to two T-spin slots, and fills those that are worth a T. What matters is the stack that they leave.
    fn add_slots(&mut self, board: &mut Board, heights: &[i32; WIDTH], until_t: i32) {
        let first = Slot::best(board, heights);
        let mut second = None;
        if let Some(slot) = first.filter(|slot| slot.lines >= 2) {
            let cleared = board.lock(slot.piece);
            self.estimate += 1.0 + 0.5 * cleared as f32;
            second = Slot::best(board, &board.heights()).filter(|slot| slot.lines >= 2);
        }
        if let Some(slot) = second {
            board.lock(slot.piece);
        }
        let describe = |slot: Option<Slot>| {
            slot.map_or((0, 0, 0), |Slot { piece, lines, missing }| {
                let kind = lines as i32 + if piece.facing == Facing::Down { -1 } else { 1 };
                (kind, missing as i32, (piece.x + 1).min(WIDTH as i32 - 2 - piece.x))
            })
        };
        let (kind, missing, from_wall) = describe(first);
        self.add_if(first.is_some(), [(kind, 5), (missing, 12)]);
        self.add_if(first.is_some(), [(kind, 5), (from_wall, 5)]);
        self.add_if(first.is_some(), [(kind, 5), ((missing + 3) / 4, 3), (until_t, 8)]);
        let (kind, missing, _) = describe(second);
        self.add_if(second.is_some(), [(kind, 5), ((missing + 1) / 2, 6)]);
    }

    fn add_surface(&mut self, shape: &Shape) {
        let heights = &shape.heights;
        let step = |from: usize, to: usize| (heights[to] - heights[from] + 4, 9);
        self.add([step(0, 1)]);
        for x in 1..WIDTH - 1 {
            self.add([step(x, x - 1), step(x, x + 1)]);
        }
        self.add([step(WIDTH - 1, WIDTH - 2)]);
        let floor = heights[shape.well];
        let above_floor = heights.iter().sum::<i32>() - WIDTH as i32 * floor;
        let parity: i32 = (0..WIDTH).map(|x| (heights[x] & 1) * if x % 2 == 0 { 1 } else { -1 }).sum();
        self.add([(shape.well as i32, 5), (shape.ready_rows, 10)]);
        self.add([(above_floor / 3, 40)]);
        self.add([(shape.bumpiness, 32)]);
        self.add([(floor, 16), (parity.abs(), 4)]);
        self.estimate -= 0.1 * shape.bumpiness as f32;
    }

    fn add_holes(&mut self, board: &Board, shape: &Shape) {
        let (mut gapped, mut gapped_twice, mut roofs): (Rows, Rows, u32) = (0, 0, 0);
        for (column, holes) in board.0.iter().zip(shape.holes) {
            gapped_twice |= gapped & !column;
            gapped |= !column;
            roofs += (holes & column >> 1).count_ones();
        }
        let messy_rows = (gapped_twice & shape.holed_rows).count_ones() as i32;
        self.add([(roofs as i32, 12), (messy_rows, 8)]);
        self.add([(shape.holed_rows.count_ones() as i32, 20)]);
        self.estimate -= 0.5 * roofs as f32 + 0.7 * messy_rows as f32;

        // The three highest holes, each with what lies over it and whether a piece could slide in from the side.
        let mut holes = shape.holes;
        for _ in 0..3 {
            let rows = holes.iter().fold(0, |rows, holes| rows | holes);
            let (mut x, mut cover, mut depth, mut openness, mut is_alone) = (0, 0, 0, 0, false);
            if let Some(row) = rows.checked_ilog2() {
                x = holes.iter().position(|holes| holes >> row & 1 == 1).unwrap_or(0);
                depth = (holes[x] << (Rows::BITS - 1 - row)).leading_ones() as i32;
                holes[x] &= (1 << (row + 1 - depth as u32)) - 1;
                cover = shape.heights[x] - row as i32 - 2;
                is_alone = gapped_twice >> row & 1 == 0;
                let is_low = |x: usize| shape.heights.get(x).is_some_and(|&height| height <= row as i32);
                let open_side = |near, far| i32::from(is_low(near)) * (1 + i32::from(is_low(far)));
                openness = open_side(x.wrapping_sub(1), x.wrapping_sub(2)).max(open_side(x + 1, x + 2));
            }
            let access = if is_alone { 3 } else { openness };
            self.add_if(rows != 0, [(cover, 8), (depth - 1, 5), (access, 4)]);
            self.add_if(rows != 0, [(x as i32, 10), (shape.well as i32, 5), (access, 4)]);
        }
    }
}

fn mirror_image(kind: Kind) -> Kind {
    match kind {
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        symmetric => symmetric,
    }
}
