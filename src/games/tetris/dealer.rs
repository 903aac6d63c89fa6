//! The order of the pieces: bag after shuffled bag of all seven.

use std::collections::VecDeque;
use std::fmt::{self, Write as _};

use serde::{Deserialize, Serialize};

use super::piece::Kind;
use crate::i18n::tr;
use crate::rules::{Dice, Masked};
use crate::ui::clean;

pub const PREVIEWS: usize = 5;

/// A list of pieces, which is written as their letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Queue(pub VecDeque<Kind>);

impl TryFrom<String> for Queue {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let not_a_piece = |letter: char| {
            tr!("\"{letter}\" is not a piece: they are I, O, T, S, Z, J and L", letter = clean(&letter.to_string()))
        };
        let letters = text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
        letters
            .map(|letter| Kind::from_letter(letter).ok_or_else(|| not_a_piece(letter)))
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

/// The source of a well's pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealer {
    queue: Masked<Queue>,
    dice: Dice,
    /// Set in the copy that a network player's machine holds, which knows the previews and nothing after them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    previews_only: bool,
}

impl Dealer {
    /// Makes a dealer that deals the pieces of `first` before any bag.
    pub fn new(first: Queue, dice: Dice) -> Self {
        Self { queue: Masked(first), dice, previews_only: false }
    }

    /// Returns a dealer that has only the pieces on show, and runs out after them.
    pub fn without_secrets(&self) -> Self {
        Self { queue: Masked(self.previews()), dice: Dice::new(0), previews_only: true }
    }

    /// Whether there is no piece to deal, which only a dealer without secrets comes to.
    pub fn has_run_out(&self) -> bool {
        self.queue.0.0.is_empty()
    }

    pub fn is_valid(&self) -> bool {
        self.previews_only || self.queue.0.0.len() >= PREVIEWS
    }

    /// Takes the next piece, first adding a bag if the previews would run short.
    pub fn deal(&mut self) -> Kind {
        loop {
            if (self.previews_only || self.queue.0.0.len() > PREVIEWS)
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
