//! The order of the pieces: bag after shuffled bag of all seven.

use std::collections::VecDeque;
use std::fmt::{self, Write as _};

use serde::{Deserialize, Serialize};

use super::piece::Kind;
use crate::i18n::tr;
use crate::rules::{Dice, Masked};
use crate::ui::clean;

pub const PREVIEWS: usize = 5;

/// Pieces in order, written as their letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Queue(pub VecDeque<Kind>);

impl TryFrom<String> for Queue {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let stranger = |letter: char| {
            tr!("\"{letter}\" is not a piece: they are I, O, T, S, Z, J and L", letter = clean(&letter.to_string()))
        };
        let letters = text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
        letters
            .map(|letter| Kind::from_letter(letter).ok_or_else(|| stranger(letter)))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|kind| f.write_char(kind.letter()))
    }
}

impl From<Queue> for String {
    fn from(queue: Queue) -> Self {
        queue.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealer {
    queue: Masked<Queue>,
    dice: Dice,
}

impl Dealer {
    /// Deals `first` before any bag.
    pub fn new(first: Queue, dice: Dice) -> Self {
        Self { queue: Masked(first), dice }
    }

    /// Leaves enough behind for the previews.
    pub fn deal(&mut self) -> Kind {
        loop {
            if self.queue.0.0.len() > PREVIEWS
                && let Some(kind) = self.queue.0.0.pop_front()
            {
                return kind;
            }
            let mut bag = Kind::ALL;
            self.dice.shuffle(&mut bag);
            self.queue.0.0.extend(bag);
        }
    }

    pub fn previews(&self) -> Queue {
        Queue(self.queue.0.0.iter().copied().take(PREVIEWS).collect())
    }
}
