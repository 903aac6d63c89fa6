//! Prints clap's help and errors, translating the few phrases that clap has only in English.

use std::io::Write;

use super::output::write;
use crate::i18n::{Language, Msg, msg};

const PHRASES: &[Msg] = &[
    msg!("Usage:"),
    msg!("Commands:"),
    msg!("Options:"),
    msg!("Arguments:"),
    msg!("Print this message or the help of the given subcommand(s)"),
    msg!("Print help"),
    msg!("Print version"),
    msg!("[possible values:"),
    msg!("[default:"),
    msg!("[alias:"),
    msg!("For more information, try '--help'."),
    msg!("error: unexpected argument"),
    msg!("error: unrecognized subcommand"),
    msg!("error: invalid value"),
    msg!("error: the following required arguments were not provided:"),
    msg!("tip: a similar argument exists:"),
    msg!("tip: a similar subcommand exists:"),
    msg!("' found"),
    msg!("' for '"),
];

/// Prints the help or the error, and returns the exit status.
pub fn print(message: &clap::Error) -> u8 {
    if Language::current() == Language::ENGLISH {
        let _closed_pipe = message.print();
        return message.exit_code() as u8;
    }
    let translate = |text: String, phrase: &Msg| text.replace(Language::ENGLISH.during(|| phrase.get()), phrase.get());
    let text = PHRASES.iter().fold(message.render().to_string(), translate);
    if message.use_stderr() {
        // There is nowhere to report a failure to write an error.
        let _ = std::io::stderr().write_all(text.as_bytes());
    } else {
        let _closed_pipe = write(&text);
    }
    message.exit_code() as u8
}
