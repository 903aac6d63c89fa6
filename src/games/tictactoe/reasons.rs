//! What the coach says about a move. Every sentence is worked out from the board, so it is true of that move.

use super::board::{Board, Mark, Square};
use super::solver::{best_squares, losing_replies, score};
use crate::i18n::{list, percent, tr, trn};

/// The kind of reason for which a move is best. Lessons refer to these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    CompleteLine,
    Block,
    Fork,
    PrepareFork,
    StopFork,
    SafeSquare,
    SetTrap,
    HoldDraw,
}

impl Idea {
    /// Points the player to the idea without naming the square. `other` is their opponent.
    pub fn nudge(self, other: Mark) -> String {
        match self {
            Self::CompleteLine => tr!("You have two in a line."),
            Self::Block => tr!("Look at what {other} threatens.", other),
            Self::Fork => tr!("One square gives you two ways to win at once."),
            Self::PrepareFork => tr!("You can force a win. Plan a fork for your next move."),
            Self::StopFork => tr!("{other} is about to make two threats at once.", other),
            Self::SafeSquare => tr!("Most squares lose here. Think where {other} would go next.", other),
            Self::SetTrap => tr!("You cannot force a win, so give {other} a way to go wrong.", other),
            Self::HoldDraw => tr!("Neither side can force a win from here."),
        }
    }
}

/// The explanation of a good move.
pub struct Reason {
    pub idea: Idea,
    pub why: String,
    /// The marks on the board that the reason is about.
    pub focus: Vec<Square>,
}

/// A move that `mark` could make.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub board: Board,
    pub mark: Mark,
    pub square: Square,
    /// How often the move leads to a win, if the opponent is the classic computer, whose habits are known.
    pub beats_classic: Option<f64>,
}

impl Candidate {
    fn after(self) -> Board {
        self.board.with(self.square, self.mark)
    }

    /// Says what is right with this move, or what is wrong with it if `best` does better.
    pub fn explain(self, best: Square) -> String {
        let Self { board, mark, square, .. } = self;
        let (own, other) = (score(board, mark, square), mark.other());
        if own == score(board, mark, best) {
            self.merit().why
        } else if own > 0 {
            tr!("Square {square} wins too, but {best} wins sooner.", square, best)
        } else if let Some(at) = self.after().threats(other).first() {
            tr!("Square {square} lets {other} win at once, at {at}.", square, other, at)
        } else if own == 0 {
            tr!("Square {square} only draws, but {best} wins.", square, best)
        } else if let Some(at) =
            best_squares(self.after(), other).into_iter().find(|&at| self.after().is_fork(at, other))
        {
            tr!(
                "Square {square} loses: {other} then makes a fork at {at}, with two threats at once.",
                square,
                other,
                at
            )
        } else {
            tr!("Square {square} loses: {other} can then force a win, which {best} prevents.", square, other, best)
        }
    }

    /// Says what this move achieves, given that no other does better.
    pub fn merit(self) -> Reason {
        let Self { board, mark, square, .. } = self;
        let (other, own) = (mark.other(), score(board, mark, square));
        let blocks = board.threats(other).contains(&square);
        if self.after().has_line(mark) {
            let why = tr!("Square {square} makes three in a row.", square);
            Reason { idea: Idea::CompleteLine, why, focus: board.partners(square, mark, 2) }
        } else if own > 0 && board.is_fork(square, mark) {
            let why = tr!(
                "Square {square} makes a fork: it threatens to win at {squares}, and {other} can block only one.",
                square,
                squares = list(self.after().threats(mark)),
                other
            );
            Reason { idea: Idea::Fork, why, focus: board.partners(square, mark, 1) }
        } else if blocks {
            let why = if let Some(at) = self.after().threats(other).first() {
                tr!("Square {square} blocks one line, but {other} can still win at {at}.", square, other, at)
            } else {
                tr!("Square {square} blocks {other}, who has two in that line.", square, other)
            };
            Reason { idea: Idea::Block, why, focus: board.partners(square, other, 2) }
        } else if own > 0 {
            Reason { idea: Idea::PrepareFork, why: self.forced_win(), focus: board.squares_of(mark) }
        } else if own < 0 {
            let why = tr!("Every square loses unless {other} makes a mistake.", other);
            Reason { idea: Idea::StopFork, why, focus: board.squares_of(other) }
        } else {
            self.drawing_merit()
        }
    }

    fn forced_win(self) -> String {
        let (Self { mark, square, .. }, other) = (self, self.mark.other());
        let plan = self.after().threats(mark).first().and_then(|&block| {
            let blocked = self.after().with(block, other);
            Some((block, best_squares(blocked, mark).into_iter().find(|&fork| blocked.is_fork(fork, mark))?))
        });
        if let Some((block, fork)) = plan {
            tr!(
                "Square {square} forces {other} to block at {block}, and then {fork} makes a fork.",
                square,
                other,
                block,
                fork
            )
        } else {
            tr!("Square {square} prepares more forks than {other} can stop.", square, other)
        }
    }

    fn drawing_merit(self) -> Reason {
        let Self { board, mark, square, beats_classic } = self;
        let other = mark.other();
        let forks: Vec<Square> = board.free().filter(|&at| board.is_fork(at, other)).collect();
        let safe = board.free().filter(|&at| score(board, mark, at) == 0).count();
        let (losing, traps) = (board.free().count() - safe, losing_replies(board, mark, square));
        let (idea, why) = if losing > 0 && !forks.is_empty() {
            let forks = list(forks);
            let why = if let Some(block) = self.after().threats(mark).first() {
                tr!(
                    "{other} could make a fork at {forks}. Square {square} forces a block at {block} instead, which makes no fork.",
                    other,
                    forks,
                    square,
                    block
                )
            } else {
                tr!(
                    "{other} could make a fork at {forks}. After square {square}, no fork is left.",
                    other,
                    forks,
                    square
                )
            };
            (Idea::StopFork, why)
        } else if losing >= safe {
            let why = trn!(
                losing,
                "Square {square} is safe, while {count} other square lets {other} force a win.",
                "Square {square} is safe, while {count} other squares let {other} force a win.",
                square,
                other
            );
            (Idea::SafeSquare, why)
        } else if let Some(chance) = beats_classic.filter(|&chance| chance > 0.0) {
            let why = tr!(
                "Square {square} is safe, and leads to a trap that this computer falls into in {chance} of games.",
                square,
                chance = percent(chance)
            );
            (Idea::SetTrap, why)
        } else if traps > 0 {
            let why = trn!(
                traps,
                "Square {square} is safe, and {count} of the {replies} replies to it loses.",
                "Square {square} is safe, and {count} of the {replies} replies to it lose.",
                square,
                replies = self.after().free().count()
            );
            (Idea::SetTrap, why)
        } else {
            (Idea::HoldDraw, tr!("Square {square} keeps the draw, but sets no trap.", square))
        };
        let is_defence = matches!(idea, Idea::StopFork | Idea::SafeSquare);
        Reason { idea, why, focus: if is_defence { board.squares_of(other) } else { Vec::new() } }
    }
}
