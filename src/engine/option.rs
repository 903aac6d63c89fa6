//! A game's options, declared once for the command line, the menu and the man page.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::rules::OptionValues;

use crate::files::excerpt;
use crate::i18n::{Msg, list, thousands, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Flag,
    /// One of these values, each of which has a translated name.
    Choice(Vec<(String, String)>),
    Number(RangeInclusive<i64>),
    Text,
    /// Text that the menu hides as it is typed.
    Secret,
    File,
}

/// Where an option is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionPlace {
    Everywhere,
    /// It is on the command line, and in the menu while another option has this value.
    MenuWhen(&'static str, &'static str),
    CommandLine,
    Bench,
}

/// The declaration of one option.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the option")]
pub struct OptionSpec {
    /// The name on the command line, without its dashes.
    pub name: &'static str,
    /// The word that stands for the value in usage lines, such as `WxH`.
    pub value_name: &'static str,
    /// The name in the menu, of at most 18 columns.
    pub label: Msg,
    /// What the option does, in one sentence without its full stop.
    pub help: Msg,
    pub kind: OptionKind,
    pub default: Option<String>,
    /// A flag, and the default that this option has while that flag is on.
    pub default_with: Option<(&'static str, String)>,
    pub place: OptionPlace,
    /// Whether giving the option makes the game assisted. Such an option is not carried on to the next game.
    pub by_hand: bool,
    /// Whether the value gives the game away, so that no command for a friend may hold it.
    pub is_spoiler: bool,
    /// Whether a choice also takes other text, which the game then checks itself.
    pub open: bool,
    /// The value that the menu starts with, where that suits a newcomer better than the command line's default.
    pub menu_default: Option<String>,
    /// Whether the value is kept out of saves and settings, as a command to run must be.
    pub is_unsaved: bool,
    /// Gives translated sentences on one value, which the menu shows in place of `help` while it is chosen.
    pub note: fn(&str) -> Option<String>,
}

impl OptionSpec {
    pub fn new(name: &'static str, kind: OptionKind, label: Msg, help: Msg) -> Self {
        let value_name = match kind {
            OptionKind::Flag => "",
            OptionKind::Choice(_) => "NAME",
            OptionKind::Number(_) => "N",
            OptionKind::Text | OptionKind::Secret => "TEXT",
            OptionKind::File => "FILE",
        };
        Self {
            name,
            value_name,
            label,
            help,
            is_spoiler: kind == OptionKind::Secret,
            kind,
            default: None,
            default_with: None,
            place: OptionPlace::Everywhere,
            by_hand: false,
            open: false,
            menu_default: None,
            is_unsaved: false,
            note: |_| None,
        }
    }

    /// Makes an option that takes one of these values, each of which has a name for the menu.
    pub fn choice(name: &'static str, choices: &[(impl Display, Msg)], label: Msg, help: Msg) -> Self {
        let named = choices.iter().map(|(value, name)| (value.to_string(), name.to_string())).collect();
        let default = choices.first().map(|(value, _)| value.to_string());
        Self { default, ..Self::new(name, OptionKind::Choice(named), label, help) }
    }

    pub fn menu_default(self, value: impl Display) -> Self {
        Self { menu_default: Some(value.to_string()), ..self }
    }

    pub fn unsaved(self) -> Self {
        Self { is_unsaved: true, ..self }
    }

    pub fn default(self, value: impl Display) -> Self {
        Self { default: Some(value.to_string()), ..self }
    }

    pub fn default_with(self, flag: &'static str, value: impl Display) -> Self {
        Self { default_with: Some((flag, value.to_string())), ..self }
    }

    pub fn value_name(self, value_name: &'static str) -> Self {
        Self { value_name, ..self }
    }

    pub fn place(self, place: OptionPlace) -> Self {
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

    /// Returns a value in its stored form, or a sentence on why it will not do.
    pub fn check(&self, value: &str) -> Result<String, String> {
        let (name, given) = (self.name, excerpt(value));
        match &self.kind {
            OptionKind::Flag => Ok("true".into()),
            OptionKind::Choice(choices) => {
                match choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(value.trim())) {
                    Some((known, _)) => Ok(known.clone()),
                    None if self.open => Ok(value.to_owned()),
                    None => {
                        let choices = list(choices.iter().map(|(known, _)| known));
                        Err(tr!("--{name} is one of {choices}, not \"{given}\"", name, choices, given))
                    }
                }
            }
            OptionKind::Number(range) => match value.trim().parse::<i64>() {
                Ok(number) if range.contains(&number) => Ok(number.to_string()),
                _ => {
                    let (least, most) = (thousands(range.start()), thousands(range.end()));
                    Err(tr!("--{name} is a number from {least} to {most}, not \"{given}\"", name, least, most, given))
                }
            },
            OptionKind::Text | OptionKind::Secret | OptionKind::File => Ok(value.to_owned()),
        }
    }
}

/// A game's options, as a struct with a typed field for each.
pub trait GameOptions: Sized {
    /// Declares each option and takes its value in one call, so that its name and default are stated once.
    /// It must declare the same options whatever values it is given.
    fn read(options: &mut OptionReader) -> Self;

    /// Lists the options, in the order in which they are declared.
    fn specs() -> Vec<OptionSpec> {
        let mut reader = OptionReader { given: &OptionValues::new(), declared: Vec::new() };
        Self::read(&mut reader);
        reader.declared
    }

    /// Builds the options from values that [`OptionSpec::check`] has accepted.
    fn from_values(given: &OptionValues) -> Self {
        Self::read(&mut OptionReader { given, declared: Vec::new() })
    }
}

/// Collects a game's declarations of its options, and answers each with the value that the player gave.
pub struct OptionReader<'a> {
    given: &'a OptionValues,
    declared: Vec<OptionSpec>,
}

impl OptionReader<'_> {
    pub fn flag(&mut self, spec: OptionSpec) -> bool {
        self.optional::<String>(spec).is_some()
    }

    /// Declares an option that has a default, and returns its value.
    pub fn value<T: FromStr + Display>(&mut self, spec: OptionSpec, default: T) -> T {
        let special = spec.default_with.as_ref().filter(|(flag, _)| self.given.contains_key(*flag));
        let special = special.and_then(|(_, value)| value.parse().ok());
        self.optional(spec.default(&default)).or(special).unwrap_or(default)
    }

    /// Declares an option, and returns its value if the player gave one.
    pub fn optional<T: FromStr>(&mut self, spec: OptionSpec) -> Option<T> {
        let value = self.given.get(spec.name).and_then(|text| text.parse().ok());
        self.declared.push(spec);
        value
    }

    /// Declares an option that names a file, which [`Setup::read_file`](super::Setup::read_file) reads.
    pub fn file(&mut self, spec: OptionSpec) -> Option<FileOption> {
        let name = spec.name;
        self.optional(spec).map(|path| FileOption { name, path })
    }
}

/// The value of an option that names a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileOption {
    pub name: &'static str,
    pub path: String,
}
