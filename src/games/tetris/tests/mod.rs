mod coach;
mod rules;
mod screen;

use super::Tetris;
use super::dealer::{Dealer, Queue};
use super::field::Field;
use super::mode::Mode;
use super::moves::Input;
use super::view::{View, rows_and_columns};
use crate::engine::Game;
use crate::engine::conformance::{RandomPlay, Variant};
use crate::rules::{Dice, Rules, Viewer};

impl RandomPlay for Tetris {
    const VARIANTS: &'static [Variant] =
        &[&[], &[("mode", "sprint"), ("queue", "TSZ")], &[("mode", "ultra"), ("level", "20")]];

    fn random_move(&self, dice: &mut Dice) -> String {
        match dice.below(4) {
            0 => format!("tick {}", 1 + dice.below(70)),
            _ => dice.pick(Input::ALL).unwrap().word().into(),
        }
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        let mut other = self.clone();
        other.dealer = Dealer::new(self.dealer.previews(), Dice::new(dice.roll()));
        Some(other)
    }
}

/// `rows` are the bottom ones, with spaces between.
fn game_at(mode: Mode, level: u64, queue: &str, rows: &str) -> Tetris {
    let dealer = Dealer::new(Queue::try_from(queue.to_owned()).unwrap(), Dice::new(1));
    Tetris::new(mode, level, Field::parse(&rows.replace(' ', "\n")).unwrap(), dealer)
}

fn game(queue: &str, rows: &str) -> Tetris {
    game_at(Mode::Marathon, 1, queue, rows)
}

/// Plays moves such as `cw, left*3, tick 30`, none of which may be refused, and returns the log.
fn play(game: &mut Tetris, moves: &str) -> Vec<String> {
    let mut log = Vec::new();
    for text in moves.split(", ") {
        let (text, times) = text.split_once('*').map_or((text, 1), |(text, times)| (text, times.parse().unwrap()));
        for _ in 0..times {
            let events = game.apply(&Tetris::parse(text).unwrap()).unwrap_or_else(|why| panic!("{text}: {why}"));
            log.extend(events.iter().filter_map(|told| Tetris::narrate(&told.event, &view(game))).map(|it| it.text()));
        }
    }
    log
}

fn view(game: &Tetris) -> View {
    game.view(Viewer::Public)
}

fn cells(game: &Tetris) -> [[i32; 2]; 4] {
    rows_and_columns(game.falling.piece)
}
