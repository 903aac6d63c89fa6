//! Finds what makes one move better than another, in terms that a player can use in other positions.
//!
//! Each test compares one feature of the two resulting boards, so what it says is true of the better move and
//! false of the other. Where several apply, the one that concerns the largest tiles is told.

use super::super::rules::{Board, Cell, cells, highest, slide};
use super::super::shape::{
    Lane, NOTABLE_TILE, chain, empty_cells, highest_cells, home_lane, is_cornered, lift_risk, neighbours, pairs,
    tile_at, traps,
};
use super::idea::Idea;
use super::legal_move::LegalMove;
use crate::i18n::{percent, tr, trn};
use crate::rules::Direction;

/// How many new tiles ahead the chance of being stuck is worked out.
const DANGER_HORIZON: usize = 3;
/// The least difference between two chances that is worth telling.
const NOTABLE_RISK: f64 = 0.05;

/// One way in which a move is better than another.
pub struct Contrast {
    pub idea: Idea,
    /// How much the difference matters, measured as the size of the tile at stake.
    weight: u64,
    /// A sentence on what the better move does.
    pub merit: String,
    /// A sentence on what the other move does instead.
    pub fault: String,
    /// The tiles concerned, where they stand before the move.
    pub focus: Vec<Cell>,
}

/// Two moves on one board, of which the search prefers `best`.
pub struct Comparison<'a> {
    pub board: &'a Board,
    pub best: &'a LegalMove,
    pub other: &'a LegalMove,
}

impl Comparison<'_> {
    /// Returns every way in which the best move is the better of the two.
    pub fn contrasts(&self) -> impl Iterator<Item = Contrast> {
        let tests = [
            Self::danger,
            Self::corner,
            Self::way_to_corner,
            Self::lift,
            Self::edge,
            Self::full_row,
            Self::largest_merge,
            Self::inward_merge,
            Self::line_up,
            Self::trap,
            Self::longer_chain,
            Self::order,
            Self::room,
            Self::pair_can_wait,
            Self::more_pairs,
            Self::similar_neighbours,
        ];
        tests.into_iter().filter_map(|test| test(self))
    }

    /// Returns the contrast that matters most, or an admission that the boards show none.
    pub fn main_contrast(&self) -> Contrast {
        let heaviest = self.contrasts().reduce(|held, next| if next.weight > held.weight { next } else { held });
        heaviest.unwrap_or_else(|| Contrast {
            idea: Idea::LookAhead,
            weight: 0,
            merit: tr!("{way} works out better over the next few moves.", way = self.best.label()),
            fault: tr!("{way} looks as good now, but leads to less tidy boards.", way = self.other.label()),
            focus: Vec::new(),
        })
    }

    /// Finds a lower chance of being stuck within the next few moves.
    fn danger(&self) -> Option<Contrast> {
        let (own, risk) = (self.best.risk(DANGER_HORIZON), self.other.risk(DANGER_HORIZON));
        (risk >= own + NOTABLE_RISK).then(|| Contrast {
            idea: Idea::StayAlive,
            weight: u64::MAX,
            merit: tr!(
                "After {way}, the chance of being stuck within three moves is {risk}.",
                way = self.best.label(),
                risk = percent(own)
            ),
            fault: tr!("{way} gets stuck {risk} of the time.", way = self.other.label(), risk = percent(risk)),
            focus: Vec::new(),
        })
    }

    /// Finds that the highest tile ends in a corner.
    fn corner(&self) -> Option<Contrast> {
        let (way, tile) = (self.best.label(), highest(&self.best.board));
        if tile < NOTABLE_TILE || !is_cornered(&self.best.board) || is_cornered(&self.other.board) {
            return None;
        }
        let (idea, merit) = if is_cornered(self.board) && tile == highest(self.board) {
            (Idea::KeepCorner, tr!("{way} keeps {tile} in its corner.", way, tile))
        } else {
            (Idea::RegainCorner, tr!("{way} puts {tile} in a corner, out of the way of the small tiles.", way, tile))
        };
        let (way, outside) = (self.other.label(), highest(&self.other.board));
        let fault = tr!("{way} leaves {tile} out of the corner.", way, tile = outside);
        Some(Contrast { idea, weight: tile, merit, fault, focus: self.best.sources(&highest_cells(&self.best.board)) })
    }

    /// Finds that the highest tile can reach a corner on the next move.
    fn way_to_corner(&self) -> Option<Contrast> {
        let tile = highest(self.board);
        let can_reach = |board: &Board| {
            is_cornered(board)
                || Direction::ALL.into_iter().filter_map(|way| slide(board, way)).any(|it| is_cornered(&it.0))
        };
        let is_cleared = !is_cornered(&self.best.board) && can_reach(&self.best.board);
        (tile >= NOTABLE_TILE && is_cleared && !can_reach(&self.other.board)).then(|| Contrast {
            idea: Idea::RegainCorner,
            weight: tile / 2,
            merit: tr!("{way} clears the way for {tile} to reach a corner next move.", way = self.best.label(), tile),
            fault: tr!("{way} leaves {tile} shut out of the corners.", way = self.other.label(), tile),
            focus: highest_cells(self.board),
        })
    }

    /// Finds that no new tile can force the highest tile out of its corner, which players call a forced lift.
    fn lift(&self) -> Option<Contrast> {
        let tile = highest(&self.other.board);
        if tile < NOTABLE_TILE || !is_cornered(&self.best.board) {
            return None;
        }
        let (own, risk) = (lift_risk(&self.best.board), lift_risk(&self.other.board));
        (own == 0.0 && risk >= NOTABLE_RISK).then(|| Contrast {
            idea: Idea::AvoidLift,
            weight: (tile as f64 * risk) as u64,
            merit: tr!("After {way}, no new tile can force you out of the corner.", way = self.best.label()),
            fault: tr!(
                "{way} risks a forced lift: {risk} of new tiles leave only moves that pull {tile} out.",
                way = self.other.label(),
                risk = percent(risk),
                tile
            ),
            focus: highest_cells(self.board),
        })
    }

    /// Finds that the large tiles stay on the edge that the player is building along.
    fn edge(&self) -> Option<Contrast> {
        let home: Vec<Cell> = home_lane(self.board)?.cells(self.board.len()).collect();
        let largest_pulled = |legal_move: &LegalMove| {
            let pulled =
                legal_move.slide.paths.iter().filter(|path| home.contains(&path.from) && !home.contains(&path.to));
            pulled.max_by_key(|path| path.tile).copied().filter(|path| path.tile >= NOTABLE_TILE)
        };
        let pulled = largest_pulled(self.other).filter(|_| largest_pulled(self.best).is_none())?;
        let tile = pulled.tile;
        Some(Contrast {
            idea: Idea::KeepEdge,
            weight: tile,
            merit: tr!("{way} keeps {tile} against its edge.", way = self.best.label(), tile),
            fault: tr!("{way} pulls {tile} away, and a new tile may get behind it.", way = self.other.label(), tile),
            focus: vec![pulled.from],
        })
    }

    /// Finds that the edge with the highest tile is left full, so that it cannot shift.
    fn full_row(&self) -> Option<Contrast> {
        let home = home_lane(&self.best.board).filter(|_| highest(self.board) >= NOTABLE_TILE)?;
        let has_gap = home.tiles(&self.other.board).contains(&0);
        (home.is_locked(&self.best.board) && has_gap).then(|| Contrast {
            idea: Idea::FullRow,
            weight: (highest(self.board) / 16).clamp(NOTABLE_TILE / 2, 4 * NOTABLE_TILE),
            merit: tr!(
                "{way} leaves {lane} full, so you can slide along it without shifting it.",
                way = self.best.label(),
                lane = lane_name(home)
            ),
            fault: tr!("{way} leaves a gap in {lane}.", way = self.other.label(), lane = lane_name(home)),
            focus: home.cells(self.board.len()).collect(),
        })
    }

    /// Finds a merge that is larger than any that only the other move makes.
    fn largest_merge(&self) -> Option<Contrast> {
        let only_in = |one: &LegalMove, two: &LegalMove| one.made().filter(|&tile| two.makes(tile).is_none()).max();
        let tile = only_in(self.best, self.other).filter(|&tile| Some(tile) > only_in(self.other, self.best))?;
        let half = tile / 2;
        Some(Contrast {
            idea: Idea::MergeLargest,
            // Merging the smallest tiles matters only for the room that it makes.
            weight: if tile < NOTABLE_TILE { 2 } else { tile },
            merit: tr!("{way} merges two {half}s into {tile}.", way = self.best.label(), half, tile),
            fault: tr!("{way} does not merge the {half}s.", way = self.other.label(), half),
            focus: self.best.sources(&[self.best.makes(tile)?]),
        })
    }

    /// Finds that the same merge ends nearer to the highest tile.
    fn inward_merge(&self) -> Option<Contrast> {
        let largest = highest(&self.best.board);
        let tile = self.best.made().filter(|&tile| tile < largest && self.other.makes(tile).is_some()).max()?;
        let distance = |legal_move: &LegalMove| {
            let (row, column) = legal_move.makes(tile)?;
            highest_cells(&legal_move.board).iter().map(|to| to.0.abs_diff(row) + to.1.abs_diff(column)).min()
        };
        (distance(self.best)? < distance(self.other)?).then(|| Contrast {
            idea: Idea::MergeInward,
            weight: tile / 2,
            merit: tr!("{way} makes the new {tile} nearer to {largest}.", way = self.best.label(), tile, largest),
            fault: tr!("{way} makes its {tile} further from the large tiles.", way = self.other.label(), tile),
            focus: self.best.sources(self.best.makes(tile).as_slice()),
        })
    }

    /// Finds two equal tiles that are left ready to merge.
    fn line_up(&self) -> Option<Contrast> {
        let tile_of = |pair: &[Cell; 2]| tile_at(&self.best.board, pair[0]);
        let is_missed = |tile| !self.other.lines_up(tile) && self.other.makes(2 * tile).is_none();
        let pair = pairs(&self.best.board).into_iter().filter(|pair| is_missed(tile_of(pair))).max_by_key(tile_of)?;
        let tile = tile_of(&pair);
        Some(Contrast {
            idea: Idea::LineUp,
            weight: tile,
            merit: tr!("{way} leaves two {tile}s in line, ready to merge.", way = self.best.label(), tile),
            fault: tr!("{way} leaves no two {tile}s in line.", way = self.other.label(), tile),
            focus: self.best.sources(&pair),
        })
    }

    /// Finds that no small tile is left between two large ones.
    fn trap(&self) -> Option<Contrast> {
        let worst = |legal_move: &LegalMove| traps(&legal_move.board).into_iter().max_by_key(|trap| trap.lower_wall);
        let trap = worst(self.other).filter(|_| worst(self.best).is_none())?;
        let [tile, one, two] = [trap.cell, trap.walls[0], trap.walls[1]].map(|cell| tile_at(&self.other.board, cell));
        Some(Contrast {
            idea: Idea::TrappedTile,
            weight: trap.lower_wall,
            merit: tr!("{way} leaves no small tile trapped.", way = self.best.label()),
            fault: tr!(
                "{way} leaves a {tile} trapped between {one} and {two}.",
                way = self.other.label(),
                tile,
                one,
                two
            ),
            focus: self.other.sources(&[trap.cell, trap.walls[0], trap.walls[1]]),
        })
    }

    /// Finds that the chain of descending tiles from the highest one goes on further.
    fn longer_chain(&self) -> Option<Contrast> {
        let tiles = |board: &Board| chain(board).into_iter().map(|cell| tile_at(board, cell)).collect::<Vec<_>>();
        let (own, other) = (tiles(&self.best.board), tiles(&self.other.board));
        let shared = own.iter().zip(&other).take_while(|(one, two)| one == two).count();
        let (&link, &tile) = (own.get(shared.checked_sub(1)?)?, own.get(shared)?);
        // Where the other move has merged the tile, it has not left it out of the chain.
        let is_left_out = other.get(shared) < Some(&tile) && self.other.makes(2 * tile).is_none();
        (is_left_out && tile < link && tile > 2).then(|| Contrast {
            idea: Idea::BuildChain,
            weight: tile,
            merit: tr!("{way} leaves {tile} beside {link}, next in the chain.", way = self.best.label(), tile, link),
            fault: tr!("{way} breaks the chain between {link} and {tile}.", way = self.other.label(), link, tile),
            focus: self.best.sources(&chain(&self.best.board)[..=shared]),
        })
    }

    /// Finds a row or a column that is left in order of size.
    fn order(&self) -> Option<Contrast> {
        let side = self.board.len();
        let total = |board| Lane::all(side).map(|lane| lane.disorder(board)).fold(0, u64::saturating_add);
        let gain = total(&self.other.board).checked_sub(total(&self.best.board)).filter(|&gain| gain > 0)?;
        let spoiled = |lane: &Lane| lane.disorder(&self.other.board);
        let ordered = Lane::all(side).filter(|lane| lane.disorder(&self.best.board) == 0);
        let lane = ordered.max_by_key(spoiled).filter(|lane| spoiled(lane) > 0)?;
        let name = lane_name(lane);
        Some(Contrast {
            idea: Idea::KeepOrder,
            weight: gain.min(spoiled(&lane)),
            merit: tr!("{way} leaves {lane} in order of size.", way = self.best.label(), lane = name),
            fault: tr!("{way} leaves {lane} out of order.", way = self.other.label(), lane = name),
            focus: lane.cells(side).collect(),
        })
    }

    /// Finds that more cells are left empty.
    fn room(&self) -> Option<Contrast> {
        let (own, other) = (empty_cells(&self.best.board).len(), empty_cells(&self.other.board).len());
        (own > other).then(|| Contrast {
            idea: Idea::MakeRoom,
            weight: 5 * (own - other) as u64,
            merit: trn!(
                own,
                "{way} leaves {count} cell free.",
                "{way} leaves {count} cells free.",
                way = self.best.label()
            ),
            fault: trn!(
                other,
                "{way} leaves only {count} cell free.",
                "{way} leaves only {count} cells free.",
                way = self.other.label()
            ),
            focus: self.best.sources(&self.best.slide.merged),
        })
    }

    /// Finds that a merge which the other move makes now can still be made later.
    fn pair_can_wait(&self) -> Option<Contrast> {
        let waits = |&tile: &u64| self.best.makes(tile).is_none() && self.best.lines_up(tile / 2);
        let tile = self.other.made().filter(waits).max()?;
        let half = tile / 2;
        Some(Contrast {
            idea: Idea::PairCanWait,
            weight: 2,
            merit: tr!("After {way}, the two {half}s can still merge later.", way = self.best.label(), half),
            fault: tr!("{way} spends that merge of {half}s now.", way = self.other.label(), half),
            focus: self.other.sources(&[self.other.makes(tile)?]),
        })
    }

    /// Finds that more pairs are left ready to merge.
    fn more_pairs(&self) -> Option<Contrast> {
        let (own, other) = (pairs(&self.best.board), pairs(&self.other.board).len());
        (own.len() > other).then(|| Contrast {
            idea: Idea::MorePairs,
            weight: 2 * (own.len() - other) as u64,
            merit: trn!(
                own.len(),
                "{way} leaves {count} pair in line.",
                "{way} leaves {count} pairs in line.",
                way = self.best.label()
            ),
            fault: tr!("{way} leaves fewer pairs in line.", way = self.other.label()),
            focus: self.best.sources(own.as_flattened()),
        })
    }

    /// Finds that more tiles are left beside a tile of twice their size.
    fn similar_neighbours(&self) -> Option<Contrast> {
        let similar = |board: &Board| {
            let is_double = |cell, near| tile_at(board, cell) != 0 && tile_at(board, near) == 2 * tile_at(board, cell);
            cells(board)
                .map(|cell| neighbours(board, cell).filter(|&near| is_double(cell, near)).count())
                .sum::<usize>()
        };
        (similar(&self.best.board) > similar(&self.other.board)).then(|| Contrast {
            idea: Idea::SimilarNeighbours,
            weight: 1,
            merit: tr!("{way} leaves more tiles beside their double, ready for a chain.", way = self.best.label()),
            fault: tr!("{way} leaves fewer tiles beside their double.", way = self.other.label()),
            focus: Vec::new(),
        })
    }
}

fn lane_name(lane: Lane) -> String {
    match lane {
        Lane::Row(row) => tr!("2048" => "row {row}", row = row + 1),
        Lane::Column(column) => tr!("2048" => "column {column}", column = column + 1),
    }
}
