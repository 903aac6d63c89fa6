//! The rules: whose turn it is, which moves are legal, and when the game ends.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::board::{Board, Mark, Square};
use super::opponent::Level;
use crate::engine::Game;
use crate::i18n::tr;
use crate::rules::{AddressedEvent, Outcome, Rules, Seat, Viewer};

impl Mark {
    /// Returns the seat that plays this mark. X is always seat 1, whoever begins.
    pub fn seat(self) -> Seat {
        if self == Self::X { Seat(1) } else { Seat(2) }
    }
}

/// The whole position, as a save stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TicTacToe {
    pub(super) board: Board,
    pub(super) level: Level,
    pub(super) first: Mark,
    /// Whether the game is played over a network, where each person has only one mark.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_hosted: bool,
}

/// The position as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub board: Board,
    pub level: Level,
    /// The viewer's own mark, or `None` for a spectator and for two people at one keyboard.
    pub you: Option<Mark>,
    /// The player who must move, or `None` once the game is over.
    pub turn: Option<Mark>,
    pub winner: Option<Mark>,
    /// The squares of the winning line, or of both if one move made two.
    pub line: Vec<Square>,
}

impl View {
    pub fn is_computer(&self, mark: Mark) -> bool {
        mark == Mark::O && self.level != Level::Human
    }
}

/// The event of a player marking a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marked(pub Mark, pub Square);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotASquare,
    Taken(Square),
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotASquare => TicTacToe::INFO.moves.to_string(),
            Self::Taken(square) => tr!("Square {square} is taken.", square),
            Self::Over => tr!("tictactoe" => "The game is over."),
        })
    }
}

impl TicTacToe {
    /// Returns the player whose turn comes next, even if the game is over.
    pub(super) fn next_mark(self) -> Mark {
        if self.board.count(Mark::X) == self.board.count(Mark::O) { self.first } else { self.first.other() }
    }

    pub(super) fn turn(self) -> Option<Mark> {
        (!self.board.is_over()).then(|| self.next_mark())
    }
}

impl Rules for TicTacToe {
    type Move = Square;
    type Event = Marked;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Square, Refusal> {
        // An input method may give full-width digits.
        text.nfkc().collect::<String>().parse().ok().and_then(Square::new).ok_or(Refusal::NotASquare)
    }

    fn apply(&mut self, &square: &Square) -> Result<Vec<AddressedEvent<Marked>>, Refusal> {
        let mark = self.turn().ok_or(Refusal::Over)?;
        if self.board.at(square).is_some() {
            return Err(Refusal::Taken(square));
        }
        self.board = self.board.with(square, mark);
        Ok(vec![AddressedEvent::all(Marked(mark, square))])
    }

    fn view(&self, viewer: Viewer) -> View {
        let Self { board, level, .. } = *self;
        let has_own_mark = self.is_hosted || level != Level::Human;
        let is_in_line = |square: &Square| {
            board.at(*square).is_some_and(|mark| board.lines_of(mark).any(|line| line.contains(square)))
        };
        View {
            board,
            level,
            you: [Mark::X, Mark::O].into_iter().find(|mark| has_own_mark && viewer == Viewer::Seat(mark.seat())),
            turn: self.turn(),
            winner: board.winner(),
            line: Square::all().filter(is_in_line).collect(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.board.winner() {
            Some(Mark::X) => Some(Outcome::Won),
            Some(Mark::O) => Some(Outcome::Lost),
            None => self.board.is_over().then_some(Outcome::Draw),
        }
    }

    fn validate(&self) -> Result<(), String> {
        let lead = self.board.count(self.first).checked_sub(self.board.count(self.first.other()));
        let took_turns = matches!(lead, Some(0 | 1)) && !self.board.has_line(self.next_mark());
        took_turns.then_some(()).ok_or_else(|| "no game leads to this board".into())
    }

    fn bot_to_act(&self) -> Option<Seat> {
        (self.level != Level::Human && self.turn() == Some(Mark::O)).then_some(Mark::O.seat())
    }
}
