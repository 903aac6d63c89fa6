mod coach;
mod finesse;
mod layout;
mod modes;
mod rules;
mod screen;
mod versus;

use super::Tetris;
use super::dealer::{Dealer, Queue};
use super::field::Field;
use super::mode::Mode;
use super::moves::Input;
use super::view::{View, rows_and_columns};
use super::well::Well;
use crate::engine::Game;
use crate::engine::conformance::{RandomPlay, Variant};
use crate::rules::{Dice, Rules, Viewer};

impl RandomPlay for Tetris {
    const VARIANTS: &'static [Variant] = &[
        &[],
        &[("mode", "sprint"), ("queue", "TSZ")],
        &[("mode", "ultra"), ("level", "20")],
        &[("mode", "cheese")],
        &[("mode", "practice")],
        &[("opponent", "easy")],
        &[("opponent", "human")],
    ];

    fn random_move(&self, dice: &mut Dice) -> String {
        let input = dice.pick(Input::ALL).unwrap();
        match dice.below(12) {
            0..3 => format!("tick {}", 1 + dice.below(70)),
            3 => "drop".into(),
            4 if input.can_repeat() => format!("held {input}"),
            5 => format!("p2 {input}"),
            _ => input.to_string(),
        }
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        let mut other = self.clone();
        other.well.dealer = Dealer::new(self.well.dealer.previews(), Dice::new(dice.roll()));
        Some(other)
    }
}

/// Reads the bottom rows of a field, written with spaces between them.
fn field(rows: &str) -> Field {
    Field::parse(&rows.replace(' ', "\n")).unwrap()
}

fn game_at(mode: Mode, level: u64, queue: &str, rows: &str) -> Tetris {
    let dealer = Dealer::new(Queue::try_from(queue.to_owned()).unwrap(), Dice::new(1));
    Tetris::new(mode, Well::new(field(rows), dealer, mode.speed(level)))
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
            log.extend(events.iter().filter_map(|it| Tetris::narrate(&it.event, &view(game))).map(|it| it.text()));
        }
    }
    log
}

fn view(game: &Tetris) -> View {
    game.view(Viewer::Public)
}

fn cells(game: &Tetris) -> [[i32; 2]; 4] {
    rows_and_columns(game.well.falling.piece)
}
