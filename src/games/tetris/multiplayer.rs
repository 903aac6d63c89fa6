//! Tetris over a network: each player has one versus well, and the host passes their attacks on.

use super::coach::choose_placement;
use super::event::{Event, WellEvent};
use super::field::Block;
use super::garbage::random_hole;
use super::moves::{Input, Move};
use super::opponent::Difficulty;
use super::options::NETWORK_OPPONENT;
use super::piece::{ROWS, VISIBLE_ROWS};
use super::rules::Tetris;
use super::view::View;
use crate::engine::{Hosting, Multiplayer, Progress};
use crate::rules::{Dice, Seat};

/// The level of the bots that fill empty places.
const BOT_LEVEL: Difficulty = Difficulty::Medium;

impl Multiplayer for Tetris {
    const HOSTING: Hosting = Hosting::Duel;
    const HOSTED_OPTIONS: &[(&str, &str)] = &[("mode", "versus"), ("opponent", NETWORK_OPPONENT)];
    const LOCAL_OPTIONS: &[&str] = &["mode", "lines", "garbage", "opponent", "opponent-command", "rounds"];

    fn is_valid_view(view: &View) -> bool {
        view.is_valid()
    }

    fn progress(&self) -> Progress {
        let picture = (0..VISIBLE_ROWS).rev().map(|y| self.well.field.row(y).map(Block::hue).into()).collect();
        Progress { figure: "attack", value: self.well.figures.0.attack, picture }
    }

    fn without_secrets(&self) -> Option<Self> {
        let mut copy = self.clone();
        copy.well.dealer = self.well.dealer.without_secrets();
        // Cheese and a match have dice of their own, and neither is ever hosted.
        (self.versus.is_none() && self.well.cheese.is_none()).then_some(copy)
    }

    fn attack(event: &Event) -> u32 {
        if let Event::Own(WellEvent::Attacked(rows)) = *event { rows } else { 0 }
    }

    fn garbage(rows: u32, dice: &mut Dice) -> Option<Move> {
        Some(Move::Garbage { rows: rows.clamp(1, ROWS as u32) as u8, hole: random_hole(dice) })
    }

    fn race_bot(view: &View, dice: &mut Dice) -> Vec<Move> {
        let inputs = choose_placement(view, BOT_LEVEL, dice).unwrap_or_else(|| vec![Input::Drop]);
        inputs.into_iter().map(Move::Input).chain([Move::Tick(BOT_LEVEL.ticks_a_piece())]).collect()
    }

    fn is_move_of(&self, seat: Seat, played: &Move) -> bool {
        seat == Seat::SOLO && matches!(played, Move::Input(_) | Move::Repeat(_) | Move::Tick(_))
    }
}
