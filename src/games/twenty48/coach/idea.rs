//! The ideas that the coach explains its moves with.

use crate::i18n::tr;

/// A kind of reason for a move. Its name in kebab case is what line mode and lessons know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    OnlyMove,
    StayAlive,
    KeepCorner,
    RegainCorner,
    AvoidLift,
    KeepEdge,
    FullRow,
    MergeLargest,
    MergeInward,
    LineUp,
    PairCanWait,
    TrappedTile,
    BuildChain,
    KeepOrder,
    MakeRoom,
    MorePairs,
    SimilarNeighbours,
    /// No feature of the two boards favours the best move, which only the search can tell apart.
    LookAhead,
}

impl Idea {
    /// Returns a sentence that points to the idea without naming the move.
    pub fn nudge(self) -> String {
        match self {
            Self::OnlyMove => tr!("Only one move slides anything."),
            Self::StayAlive => tr!("The board is nearly full. Which move still leaves a merge after the new tile?"),
            Self::KeepCorner => tr!("Keep your largest tile in its corner."),
            Self::RegainCorner => tr!("Your largest tile can reach a corner."),
            Self::AvoidLift => tr!("Think of the move after this one: will there be one that keeps the corner?"),
            Self::KeepEdge => tr!("Keep your large tiles against their edge."),
            Self::FullRow => tr!("Look at the edge that holds your largest tile. Full, it cannot shift."),
            Self::MergeLargest => tr!("Look for the largest merge."),
            Self::MergeInward => tr!("A pair can merge in two directions. Merge it towards your largest tile."),
            Self::LineUp => tr!("Get two equal tiles in line for the next move."),
            Self::PairCanWait => tr!("A merge that will still be there next move need not be made now."),
            Self::TrappedTile => tr!("Do not leave a small tile between two large ones."),
            Self::BuildChain => tr!("Put each tile beside the next larger one, so that they merge in a chain."),
            Self::KeepOrder => tr!("Which move leaves the rows and columns running from large tiles to small?"),
            Self::MakeRoom => tr!("Which move frees the most cells?"),
            Self::MorePairs => tr!("Which move leaves the most pairs in line?"),
            Self::SimilarNeighbours => tr!("Keep tiles of a similar size together."),
            Self::LookAhead => tr!("No simple rule decides this one. Picture the board after each move."),
        }
    }
}
