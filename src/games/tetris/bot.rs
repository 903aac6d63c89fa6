//! Turns what a bot decides into a move of the match.

use super::coach::choose_placement;
use super::moves::{Input, Move, Placement};
use super::opponent::{BotFailure, Opponent};
use super::rules::Tetris;
use super::scoring::Totals;
use super::tbp::ExternalBot;
use super::view::View;
use crate::engine::Bot;
use crate::rules::{Dice, Seat, Thinking};

/// Returns the move that has the same effect as these inputs, or `None` if they do not place a piece.
fn placement(view: &View, inputs: &[Input]) -> Option<Move> {
    let moves: Vec<Move> = inputs.iter().copied().map(Move::Input).collect();
    let dropped = view.dropped(&moves)?;
    Some(Move::Place(Placement {
        round: view.versus?.round,
        holds: inputs.contains(&Input::Hold),
        facing: dropped.piece.facing,
        x: dropped.piece.x as i8,
        y: dropped.piece.y as i8,
        arrival: dropped.arrival(),
    }))
}

/// Chooses the next piece's place for one of our own bots. For an outside bot, this is asked only when there is no
/// [`ExternalOpponent`], which means that the match was resumed without its command.
pub fn built_in_move(view: &View, dice: &mut Dice) -> Option<Move> {
    match view.versus?.against {
        Opponent::Bot(level) => {
            // A bot that finds no way to survive still has to lock its piece.
            let inputs = choose_placement(view, level, dice).unwrap_or_else(|| vec![Input::Drop]);
            placement(view, &inputs)
        }
        Opponent::External(_) => Some(Move::BotFailed(BotFailure::NoCommand)),
        Opponent::Human => None,
    }
}

/// The program that `--opponent-command` names. It is started when its first move is due.
pub struct ExternalOpponent {
    command: String,
    program: Option<ExternalBot>,
    /// The round of the last move, and how many pieces the bot had placed before that round.
    round: (u8, u64),
}

impl ExternalOpponent {
    pub fn new(command: String) -> Self {
        Self { command, program: None, round: (1, 0) }
    }

    fn ask(&mut self, view: &View, thinking: &Thinking) -> Result<Move, BotFailure> {
        let mut program = self.program.take().map_or_else(|| ExternalBot::start(&self.command), Ok)?;
        if let Some(versus) = view.versus.filter(|versus| versus.round != self.round.0) {
            self.round = (versus.round, view.totals.pieces);
        }
        // The protocol tells a bot what is left in the bag, which follows from the pieces placed in this round.
        let totals = Totals { pieces: view.totals.pieces.saturating_sub(self.round.1), ..view.totals };
        let inputs = program.choose(&View { totals, ..view.clone() }, thinking)?;
        self.program = Some(program);
        placement(view, &inputs).ok_or(BotFailure::IllegalMove)
    }
}

impl Bot<Tetris> for ExternalOpponent {
    fn choose(&mut self, view: &View, _: Seat, _: &mut Dice, thinking: &Thinking) -> Option<Move> {
        let chosen = self.ask(view, thinking).unwrap_or_else(Move::BotFailed);
        (!thinking.is_cancelled()).then_some(chosen)
    }
}
