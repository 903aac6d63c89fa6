mod idioms;
mod letters;
mod lists;
mod rules;
mod screen;
mod solver;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::rules::{View, Wordle};
use crate::engine::conformance::{RandomPlay, Variant, start};
use crate::rules::{Dice, Masked, Rules, Seat, Viewer};

impl RandomPlay for Wordle {
    const VARIANTS: &'static [Variant] = &[
        &[],
        &[("length", "4"), ("tries", "20"), ("strict", "")],
        &[("idioms", ""), ("hard", "")],
        &[("answer", "größenwahnes"), ("tries", "1")],
    ];
    const MOVES: usize = 12;

    fn random_move(&self, dice: &mut Dice) -> String {
        dice.pick(&self.lexicon.answers()).map_or_else(|| "ü".repeat(11 + dice.below(2)), |word| (*word).to_owned())
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        let others = (0..20).map(|_| Self { answer: Masked(self.random_move(dice)), ..self.clone() });
        others.filter(|other| other.validate().is_ok()).find(|other| view(other) == view(self))
    }
}

pub fn game(options: &[(&str, &str)]) -> Wordle {
    start(options, 1).unwrap()
}

pub fn view(game: &Wordle) -> View {
    game.view(Viewer::Seat(Seat::SOLO))
}

pub fn last_row(game: &Wordle) -> Value {
    json!(view(game).rows.last())
}

/// Makes a guess as a player does. The error is what they would read.
pub fn guess(game: &mut Wordle, text: &str) -> Result<(), String> {
    let played = Wordle::parse(text).and_then(|word| game.admit(word));
    played.and_then(|word| game.apply(&word)).map(drop).map_err(|refusal| refusal.to_string())
}

/// Returns a game after some guesses, with spaces between them.
pub fn played(options: &[(&str, &str)], guesses: &str) -> Wordle {
    let mut game = game(options);
    guesses.split_whitespace().for_each(|word| guess(&mut game, word).unwrap());
    game
}

/// A word list in a file.
pub struct List(NamedTempFile);

impl List {
    /// Makes a list of words that have spaces between them.
    pub fn of(words: &str) -> Self {
        Self::with_text(&words.replace(' ', "\n"))
    }

    pub fn with_text(text: &str) -> Self {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Self(file)
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }
}
