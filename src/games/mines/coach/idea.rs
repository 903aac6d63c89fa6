//! The ideas that the coach explains its moves with.

use crate::i18n::tr;

/// A kind of reason for a move, from the easiest to the hardest. Its name in kebab case is what line mode and lessons
/// know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    FirstCell,
    FullNumber,
    Chord,
    Subset,
    OneTwo,
    Overlap,
    Reduction,
    OneTwoOne,
    OneTwoTwoOne,
    Contradiction,
    MineCount,
    FiftyFifty,
    BestGuess,
}

impl Idea {
    /// Returns a sentence that points to the idea without naming the move.
    pub fn nudge(self) -> String {
        match self {
            Self::FirstCell => tr!("Nothing is known yet, so just pick a cell."),
            Self::FullNumber => {
                tr!("Find a number whose covered cells must all be mines, and then another that those mines complete.")
            }
            Self::Chord => tr!("Find a number that has all its flags, and chord it."),
            Self::Subset => tr!("Find a number whose covered cells all touch a second number too."),
            Self::OneTwo => tr!("Look for a 1 and a 2 that share cells."),
            Self::Overlap => tr!("Compare two numbers: how many mines can the cells that they share hold?"),
            Self::Reduction => tr!("Take the known mines off the numbers, then compare two of them."),
            Self::OneTwoOne => tr!("Look for a 1-2-1 along a wall of covered cells."),
            Self::OneTwoTwoOne => tr!("Look for a 1-2-2-1 along a wall of covered cells."),
            Self::Contradiction => tr!("Suppose that a cell is a mine, and follow the numbers until one breaks."),
            Self::MineCount => tr!("Count the mines that are left."),
            Self::FiftyFifty => tr!("Some guesses can never be avoided, and are best made at once."),
            Self::BestGuess => tr!("No cell is certain. Look for a low risk that will also tell you something."),
        }
    }
}
