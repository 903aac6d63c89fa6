//! The game's options.

use std::ops::RangeInclusive;

use super::idioms;
use super::marks::Mode;
use super::rules::{LENGTHS, TRIES};
use crate::engine::{FileOption, GameOptions, OptionKind, OptionReader, OptionSpec};
use crate::i18n::msg;
use crate::words::LanguageOption;

pub const USUAL_LENGTH: usize = 5;
pub const USUAL_TRIES: usize = 6;
pub const IDIOM_TRIES: usize = 10;

pub struct Options {
    /// The length, if the player gave one. Otherwise the answer or the list decides it.
    pub length: Option<usize>,
    pub tries: usize,
    pub mode: Mode,
    pub idioms: bool,
    pub solve: bool,
    pub any_word: bool,
    pub words: Option<FileOption>,
    pub language: String,
    pub guesses: Option<FileOption>,
    pub answer: Option<String>,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let number = |range: RangeInclusive<usize>| OptionKind::Number(*range.start() as i64..=*range.end() as i64);
        let flag = |name, label, help| OptionSpec::new(name, OptionKind::Flag, label, help);
        let file = |name, label, help| OptionSpec::new(name, OptionKind::File, label, help);

        let length_help = msg!("Letters in the word: 4 to 8, or 2 to 12 with --words");
        let length = OptionSpec::new("length", number(LENGTHS), msg!("Letters"), length_help);
        let length = OptionSpec { default: Some(USUAL_LENGTH.to_string()), ..length };
        let tries_help = msg!("Guesses allowed; idioms get 10 unless this is given");
        let tries = OptionSpec::new("tries", number(TRIES), msg!("Tries"), tries_help);
        let hard = flag("hard", msg!("Hard mode"), msg!("Letters that have been found must be used again"));
        let strict =
            flag("strict", msg!("Strict mode"), msg!("Every guess must be one that could still be the answer"));
        let idioms = flag(
            "idioms",
            msg!("Chinese idioms"),
            msg!("Guess an idiom of four characters, with its pinyin marked too"),
        );
        let solve = flag(
            "solve",
            msg!("Solver"),
            msg!("Help with a game played elsewhere: enter each guess and its colours, and see what is left"),
        );
        let any_word = flag("any-word", msg!("Any word"), msg!("Accept guesses that are in no list"));
        let words = file("words", msg!("Word list"), msg!("Take the answers from this word list"));
        let guesses = file("guesses", msg!("More guesses"), msg!("Also accept the words in this list"));
        let answer_help = msg!("A secret word, which the menu hides as a friend types it");
        let answer = OptionSpec::new("answer", OptionKind::Secret, msg!("A friend's word"), answer_help);

        Self {
            length: options.optional(length.default_with("idioms", idioms::LENGTH)),
            tries: options.value(tries.default_with("idioms", IDIOM_TRIES), USUAL_TRIES),
            mode: match (options.flag(hard), options.flag(strict)) {
                (_, true) => Mode::Strict,
                (true, false) => Mode::Hard,
                (false, false) => Mode::Normal,
            },
            idioms: options.flag(idioms),
            solve: options.flag(solve),
            any_word: options.flag(any_word),
            words: options.file(words),
            language: options.value(OptionSpec::words_lang(), LanguageOption::AUTOMATIC.to_owned()),
            guesses: options.file(guesses),
            answer: options.optional(answer.value_name("WORD").by_hand()),
        }
    }
}
