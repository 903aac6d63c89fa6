//! How good a stack is to go on from.

use crate::games::tetris::field::{RowSet, Stack};

const HOLE: i32 = 120;
const ROW_WITH_HOLES: i32 = 300;
const BLOCK_OVER_HOLE: i32 = 25;
const STEP: i32 = 18;
const STEP_SQUARED: i32 = 6;
const WELL_OFF_THE_WALL: i32 = 40;
const READY_ROW: i32 = -30;
const HEIGHT: i32 = 6;
const EXCESS_HEIGHT_SQUARED: i32 = 20;
/// Above this, staying alive begins to matter more than Tetrises.
const SAFE_HEIGHT: i32 = 10;

pub struct Shape {
    /// Empty cells under a block.
    pub holes: i32,
    /// The lowest column, which is kept for an I.
    pub well: usize,
    top: i32,
    pub cost: i32,
}

impl Shape {
    pub fn of(stack: &Stack) -> Self {
        let heights = stack.heights();
        let (mut well, mut top, mut holes, mut holed_rows, mut cost) = (0, 0, 0, 0, 0);
        for (x, (&column, &height)) in stack.0.iter().zip(&heights).enumerate() {
            well = if height <= heights[well] { x } else { well };
            top = top.max(height);
            let gaps = !column & ((1 << height) - 1);
            if gaps != 0 {
                holes += gaps.count_ones() as i32;
                holed_rows |= gaps;
                cost += BLOCK_OVER_HOLE * (column >> gaps.trailing_zeros()).count_ones() as i32;
            }
        }
        let (mut full_but_for_well, mut last_height) = (RowSet::MAX, None);
        for x in (0..heights.len()).filter(|&x| x != well) {
            full_but_for_well &= stack.0[x];
            let step = last_height.replace(heights[x]).map_or(0, |last: i32| (last - heights[x]).abs());
            cost += STEP * step + STEP_SQUARED * step * step;
        }
        cost += HOLE * holes + ROW_WITH_HOLES * holed_rows.count_ones() as i32;
        cost += READY_ROW * (full_but_for_well >> heights[well]).trailing_ones().min(4) as i32;
        cost += WELL_OFF_THE_WALL * i32::from(well != 0 && well != heights.len() - 1);
        cost += HEIGHT * top + EXCESS_HEIGHT_SQUARED * (top - SAFE_HEIGHT).max(0).pow(2);
        Self { holes, well, top, cost }
    }

    pub fn is_high(&self) -> bool {
        self.top > SAFE_HEIGHT
    }
}
