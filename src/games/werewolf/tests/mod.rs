mod boards;
mod bots;
mod coach;
mod line_mode;
mod moderator;
mod properties;
mod roles;
mod rules;
mod screen;
mod speech;

use super::Werewolf;
use super::moves::Move;
use super::role::Role;
use super::seats::NARRATOR;
use crate::engine::Game;
use crate::engine::conformance::{RandomPlay, Variant, start};
use crate::rules::{Dice, Rules, Seat, Viewer};

impl RandomPlay for Werewolf {
    const VARIANTS: &'static [Variant] = &[
        &[],
        &[("board", "cupid"), ("humans", "2,5,9"), ("bots", "easy")],
        &[("board", "six"), ("role", "wolf"), ("bots", "medium")],
    ];

    fn random_move(&self, dice: &mut Dice) -> String {
        let options: Vec<Move> = self.waiting().into_iter().flat_map(|waiting| waiting.options).collect();
        match (dice.pick(&options), dice.below(8)) {
            (Some(option), 0) => format!("{} say Hello, 狼", option.seat),
            (Some(option), 1 | 2) => Move::pass(option.seat).to_string(),
            (Some(option), 3..7) => option.to_string(),
            _ => format!("{} vote {}", dice.below(13), dice.below(13)),
        }
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        let mut other = self.clone();
        other.dice = Dice::new(dice.roll());
        let known = self.view(self.line_viewer()).roles;
        let idle = |&index: &usize| known[index].is_none() && !self.secrets.roles[index].is_wolf();
        let hidden: Vec<usize> = (0..known.len()).filter(idle).collect();
        if let (Some(&one), Some(&two)) = (dice.pick(&hidden), dice.pick(&hidden)) {
            other.secrets.roles.swap(one, two);
        }
        Some(other)
    }
}

/// Returns the move of whichever bot is next, or `None` if it is a person's turn or the game is over.
fn bot_move(game: &Werewolf, dice: &mut Dice) -> Option<Move> {
    let seat = game.bot_to_act()?;
    Some(Werewolf::bot(&game.view(Viewer::Seat(seat)), seat, dice).expect("a bot had no move"))
}

/// A game in which a test makes the moves of every seat.
struct Script(Werewolf);

impl Script {
    fn new(roles: &str, options: &[(&str, &str)]) -> Self {
        Self(start(&[&[("roles", roles), ("humans", "all")], options].concat(), 1).unwrap())
    }

    fn try_play(&mut self, text: &str) -> Result<(), String> {
        self.0.apply(&Move::parse(text).map_err(|why| why.to_string())?).map_err(|why| why.to_string())?;
        while self.0.bot_to_act() == Some(NARRATOR) {
            self.0.apply(&Move::parse("0 proceed").unwrap()).unwrap();
        }
        Ok(())
    }

    /// Makes each move, with `;` between, passing for the first seat that is waited for until it is open.
    fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(';') {
            let day = self.0.day;
            while let Err(why) = self.try_play(text) {
                assert!(self.0.day <= day + 1 && self.0.winner.is_none(), "{text}: {why}");
                self.pass();
            }
        }
        self
    }

    fn pass(&mut self) {
        self.try_play(&Move::timeout(self.0.waiting()[0].seat).to_string()).unwrap();
    }

    /// Has everyone pass until line mode's phase is this one.
    fn until(&mut self, phase: &str) -> &mut Self {
        for _ in 0..100 {
            if self.phase() == phase {
                return self;
            }
            self.pass();
        }
        panic!("{phase} never came");
    }

    fn refuses(&mut self, text: &str, why: &str) {
        let before = self.0.clone();
        let refusal = self.try_play(text).expect_err(text);
        assert!(refusal.contains(why), "{text}: {refusal}");
        assert_eq!(self.0, before);
    }

    /// Goes on to the next vote, in which everyone abstains but for these votes.
    fn vote(&mut self, votes: &str) -> &mut Self {
        self.until("vote").play(votes);
        let step = self.0.step();
        while self.0.step() == step && self.0.winner.is_none() {
            self.pass();
        }
        self
    }

    fn phase(&self) -> String {
        format!("{:?}", self.0.view(Viewer::Public).phase).to_lowercase()
    }

    fn dead(&self) -> Vec<u8> {
        (self.0.seats() - self.0.alive).iter().map(|seat| seat.0).collect()
    }

    fn awaited(&self) -> Vec<u8> {
        self.0.waiting().iter().map(|waiting| waiting.seat.0).collect()
    }

    fn log(&self, seat: u8) -> String {
        let lines = Werewolf::recap(&self.0.view(Viewer::Seat(Seat(seat)))).unwrap();
        lines.iter().map(|line| line.text() + "\n").collect()
    }
}

fn seat_of(game: &Werewolf, role: Role) -> Seat {
    game.seats().iter().find(|&seat| game.role(seat) == role).unwrap()
}
