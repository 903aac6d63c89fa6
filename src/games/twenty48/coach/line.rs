//! Slides and values one row or column. It is given as ranks: 1 for a 2, 2 for a 4, and 0 for an empty cell.
//!
//! A board is worth the sum of its lines. The terms and their weights are those of
//! nneonneo/2048-ai, in whole numbers so that every platform agrees.

const PER_EMPTY_CELL: i64 = 270;
const PER_TILE_THAT_CAN_MERGE: i64 = 700;
const DISORDER_WEIGHT: i64 = 47;
const TILE_PENALTY_WEIGHT: u64 = 11;

/// What a tile of each rank takes from a line's value: the rank to the power 3.5, weighted. Two tiles cost more than
/// the one that they make, which rewards merging.
const TILE_PENALTY: [i64; 256] = {
    let (mut penalties, mut rank) = ([0; 256], 0);
    while rank < penalties.len() {
        penalties[rank] = (TILE_PENALTY_WEIGHT.pow(2) as u128 * (rank as u128).pow(7)).isqrt() as i64;
        rank += 1;
    }
    penalties
};

/// Slides the tiles towards the start of the line.
pub fn slide(line: &mut [u8]) {
    let (mut filled, mut unmerged) = (0, 0);
    for index in 0..line.len() {
        match std::mem::take(&mut line[index]) {
            0 => {}
            rank if rank == unmerged => (line[filled - 1], unmerged) = (rank + 1, 0),
            rank => (line[filled], unmerged, filled) = (rank, rank, filled + 1),
        }
    }
}

/// Values a line. It is worth more for few tiles, for equal neighbours, and for ranks that only rise or only fall.
pub fn static_value(line: &[u8]) -> i64 {
    let (mut static_value, mut last_tile, mut run) = (0, 0, 0);
    let (mut rises, mut falls, mut last_height) = (0, 0, i64::from(line[0]).pow(4));
    for &rank in line {
        let height = i64::from(rank).pow(4);
        rises += (height - last_height).max(0);
        falls += (last_height - height).max(0);
        last_height = height;
        if rank == 0 {
            static_value += PER_EMPTY_CELL;
            continue;
        }
        run = if rank == last_tile { run + 1 } else { 1 };
        last_tile = rank;
        // The second tile of a run counts double, since it shows that the first can merge too.
        let can_merge = i64::from(run >= 2) + i64::from(run == 2);
        static_value += PER_TILE_THAT_CAN_MERGE * can_merge - TILE_PENALTY[usize::from(rank)];
    }
    static_value - DISORDER_WEIGHT * rises.min(falls)
}
