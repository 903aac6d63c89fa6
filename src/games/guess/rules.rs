//! The rules: a secret number, and a reply of too low, too high or right to each guess.

use std::cmp::Ordering;
use std::fmt;
use std::num::{IntErrorKind, ParseIntError};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::range::{LARGEST, Range};
use crate::i18n::{thousands, tr};
use crate::rules::{AddressedEvent, Masked, Outcome, Rules, Viewer};

pub const MAX_TRIES: u32 = 1000;

/// The whole position, as a save stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub(super) range: Range,
    /// How many guesses are allowed in all.
    pub(super) tries: u32,
    pub(super) guesses: Vec<i64>,
    pub(super) answer: Masked<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Low,
    High,
    Right,
}

/// A guess with its reply. It is also the event that each move produces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub guess: i64,
    pub reply: Reply,
}

impl Try {
    /// Returns the part of `left` that agrees with this reply.
    pub fn narrow(self, left: Range) -> Range {
        match self.reply {
            Reply::Low => Range { low: left.low.max(self.guess + 1), ..left },
            Reply::High => Range { high: left.high.min(self.guess - 1), ..left },
            Reply::Right => Range::single(self.guess),
        }
    }
}

/// What the player may know. The screen and the coach are given this, and never the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The numbers that could still be the answer.
    #[serde(flatten)]
    pub left: Range,
    pub tries_left: u32,
    /// The numbers that were possible at the start.
    pub range: Range,
    pub guesses: Vec<Try>,
    /// The secret number, which is shown once the game is over.
    pub answer: Option<i64>,
}

impl View {
    /// Returns how many guesses are allowed in all.
    pub fn tries(&self) -> u32 {
        self.guesses.len() as u32 + self.tries_left
    }
}

/// The reason why a guess was not accepted. A refused guess uses no try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotANumber,
    Enormous,
    OutOfRange(Range),
    RuledOut(Range),
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotANumber => tr!("That is not a whole number."),
            Self::Enormous => tr!("That number is far out of range."),
            Self::OutOfRange(range) => tr!("Out of range: guess {range}.", range),
            Self::RuledOut(left) => tr!("Already ruled out: guess {left}.", left),
            Self::Over => tr!("guess" => "The game is over."),
        })
    }
}

impl Guess {
    fn reply_to(&self, guess: i64) -> Try {
        let reply = match guess.cmp(&self.answer) {
            Ordering::Less => Reply::Low,
            Ordering::Greater => Reply::High,
            Ordering::Equal => Reply::Right,
        };
        Try { guess, reply }
    }

    /// Returns the numbers that could still be the answer.
    pub(super) fn left(&self) -> Range {
        self.guesses.iter().fold(self.range, |left, &guess| self.reply_to(guess).narrow(left))
    }
}

impl Rules for Guess {
    type Move = i64;
    type Event = Try;
    type View = View;
    type Refusal = Refusal;

    /// Reads a whole number. It accepts full-width digits, and commas where they mark thousands.
    fn parse(text: &str) -> Result<i64, Refusal> {
        let text = text.nfkc().collect::<String>().replace('−', "-");
        let number = text.replace(',', "").parse().map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Refusal::Enormous,
            _ => Refusal::NotANumber,
        })?;
        if text.contains(',') && text != thousands(number) { Err(Refusal::NotANumber) } else { Ok(number) }
    }

    fn apply(&mut self, &guess: &i64) -> Result<Vec<AddressedEvent<Try>>, Refusal> {
        if self.outcome().is_some() {
            Err(Refusal::Over)
        } else if !self.range.contains(guess) {
            Err(Refusal::OutOfRange(self.range))
        } else if !self.left().contains(guess) {
            Err(Refusal::RuledOut(self.left()))
        } else {
            self.guesses.push(guess);
            Ok(vec![AddressedEvent::all(self.reply_to(guess))])
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            left: self.left(),
            tries_left: self.tries - self.guesses.len() as u32,
            range: self.range,
            guesses: self.guesses.iter().map(|&guess| self.reply_to(guess)).collect(),
            answer: (viewer == Viewer::Moderator || self.outcome().is_some()).then_some(*self.answer),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.guesses.contains(&self.answer) {
            Some(Outcome::Won)
        } else {
            (self.guesses.len() == self.tries as usize).then_some(Outcome::Lost)
        }
    }

    fn validate(&self) -> Result<(), String> {
        if self.range.low < -LARGEST || self.range.high > LARGEST || !self.range.contains(*self.answer) {
            Err("an impossible range".into())
        } else if !(1..=MAX_TRIES).contains(&self.tries) || self.guesses.len() > self.tries as usize {
            Err("an impossible number of tries".into())
        } else if !self.guesses.iter().all(|&guess| self.range.contains(guess)) {
            Err("a guess is out of range".into())
        } else {
            Ok(())
        }
    }
}
