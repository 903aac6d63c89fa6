//! A game's options, declared once for the command line, the menu and the man page.

use std::ops::RangeInclusive;

use crate::text::{Msg, clean, list, thousands, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Flag,
    /// Values, each with its translated name.
    Choice(Vec<(String, String)>),
    Number(RangeInclusive<i64>),
    Text,
    /// Text that the menu hides as it is typed.
    Secret,
    File,
}

/// Where an option is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Everywhere,
    /// On the command line, and in the menu while another option has this value.
    MenuWhen(&'static str, &'static str),
    CommandLine,
    Bench,
}

#[derive(Clone, Debug)]
pub struct Opt {
    /// Without its dashes.
    pub name: &'static str,
    /// Stands for the value in usage lines: `WxH`.
    pub value_name: &'static str,
    /// In the menu: at most 18 columns.
    pub label: Msg,
    /// One sentence, without its full stop.
    pub help: Msg,
    pub kind: Kind,
    pub default: Option<String>,
    /// A flag, and what the menu shows as the default while that is on. The game itself must agree.
    pub default_with: Option<(&'static str, String)>,
    pub place: Place,
    /// Giving it makes the game assisted, and it is not carried on to the next game.
    pub by_hand: bool,
    /// Its value gives the game away, so no command for a friend may hold it.
    pub is_spoiler: bool,
    /// A choice that also takes other text, which the game then checks itself.
    pub open: bool,
    /// Translated sentences on one value, which the menu shows in place of `help` while it is chosen.
    pub note: fn(&str) -> Option<String>,
}

impl Opt {
    pub fn new(name: &'static str, kind: Kind, label: Msg, help: Msg) -> Self {
        let value_name = match kind {
            Kind::Flag => "",
            Kind::Choice(_) => "NAME",
            Kind::Number(_) => "N",
            Kind::Text | Kind::Secret => "TEXT",
            Kind::File => "FILE",
        };
        Self {
            name,
            value_name,
            label,
            help,
            is_spoiler: kind == Kind::Secret,
            kind,
            default: None,
            default_with: None,
            place: Place::Everywhere,
            by_hand: false,
            open: false,
            note: |_| None,
        }
    }

    /// A choice whose default is the first.
    pub fn choice(name: &'static str, choices: &[(&str, Msg)], label: Msg, help: Msg) -> Self {
        let named = choices.iter().map(|(value, name)| ((*value).to_owned(), name.to_string())).collect();
        let default = choices.first().map(|(value, _)| (*value).to_owned());
        Self { default, ..Self::new(name, Kind::Choice(named), label, help) }
    }

    pub fn default(self, value: impl std::fmt::Display) -> Self {
        Self { default: Some(value.to_string()), ..self }
    }

    pub fn default_with(self, flag: &'static str, value: impl std::fmt::Display) -> Self {
        Self { default_with: Some((flag, value.to_string())), ..self }
    }

    pub fn value_name(self, value_name: &'static str) -> Self {
        Self { value_name, ..self }
    }

    pub fn place(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub fn by_hand(self) -> Self {
        Self { by_hand: true, ..self }
    }

    pub fn spoiler(self) -> Self {
        Self { is_spoiler: true, ..self }
    }

    pub fn open(self) -> Self {
        Self { open: true, ..self }
    }

    pub fn note(self, note: fn(&str) -> Option<String>) -> Self {
        Self { note, ..self }
    }

    /// The value in its stored form, or a sentence on why it will not do.
    pub fn check(&self, value: &str) -> Result<String, String> {
        let (name, given) = (self.name, clean(value));
        match &self.kind {
            Kind::Flag => Ok("true".into()),
            Kind::Choice(choices) => match choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(value.trim())) {
                Some((known, _)) => Ok(known.clone()),
                None if self.open => Ok(value.to_owned()),
                None => {
                    let choices = list(choices.iter().map(|(known, _)| known));
                    Err(tr!("--{name} is one of {choices}, not \"{given}\"", name, choices, given))
                }
            },
            Kind::Number(range) => match value.trim().parse::<i64>() {
                Ok(number) if range.contains(&number) => Ok(number.to_string()),
                _ => {
                    let (least, most) = (thousands(range.start()), thousands(range.end()));
                    Err(tr!("--{name} is a number from {least} to {most}, not \"{given}\"", name, least, most, given))
                }
            },
            Kind::Text | Kind::Secret | Kind::File => Ok(value.to_owned()),
        }
    }
}
