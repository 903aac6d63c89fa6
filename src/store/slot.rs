//! The kinds of save, which are told apart by their file names.

use jiff::civil::Date;

use crate::i18n::tr;
use crate::rules::{Fingerprint, OptionValues};
use crate::ui::clean;

const LONGEST_NAME: usize = 40;

/// The place of one save among a game's saves. Each slot is one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The slot that a game is played in unless the player names another.
    Own,
    Named(String),
    /// A daily game, named by its date and a fingerprint of any options.
    Daily(String),
    /// A spare slot, for when another process has the one that was asked for.
    Copy(u32),
    /// A game that is hosted over a network.
    Hosted(u32),
    /// An unfinished game that a new one displaced, named by its id.
    Shelved(String),
    /// A finished game, named by its id.
    Finished(String),
    /// A save that was damaged, or from a newer release. It is never written or pruned.
    SetAside(String),
}

impl Slot {
    /// Makes the slot that a player has named. The error says what a name may be.
    pub fn named(name: &str) -> Result<Self, String> {
        let name = name.trim();
        let is_safe = |character: char| character.is_alphanumeric() || " -_.,+'()".contains(character);
        if (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(is_safe) {
            return Ok(Self::Named(name.into()));
        }
        let (name, most) = (crate::files::excerpt(name), LONGEST_NAME);
        Err(tr!("\"{name}\" cannot name a save: use up to {most} letters, digits, spaces and hyphens", name, most))
    }

    pub fn daily(day: Date, options: &OptionValues) -> Self {
        if options.is_empty() {
            return Self::Daily(day.to_string());
        }
        let described: String = options.iter().flat_map(|(name, value)| [name, "=", value, "\n"]).collect();
        Self::Daily(format!("{day}-{}", &Fingerprint::of(described.as_bytes()).as_str()[..6]))
    }

    /// Whether a game is played in this slot at this keyboard, rather than only kept or hosted there.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Own | Self::Named(_) | Self::Daily(_) | Self::Copy(_))
    }

    /// Returns the word that begins the slot's file name. It is never translated.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Own => "auto",
            Self::Named(_) => "slot",
            Self::Daily(_) => "daily",
            Self::Copy(_) => "copy",
            Self::Hosted(_) => "hosted",
            Self::Shelved(_) => "shelved",
            Self::Finished(_) => "finished",
            Self::SetAside(_) => "aside",
        }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Own => tr!("current"),
            Self::Named(name) => clean(name),
            Self::Daily(_) => tr!("daily"),
            Self::Copy(number) => tr!("copy {number}", number),
            Self::Hosted(_) => tr!("hosted"),
            Self::Shelved(_) => tr!("shelved"),
            Self::Finished(_) => tr!("finished"),
            Self::SetAside(_) => tr!("set aside"),
        }
    }

    /// Returns the name of the slot's lock. A lock file cannot safely be removed, so a daily game uses only its day of
    /// the month, and the locks do not pile up.
    pub(super) fn lock_name(&self) -> String {
        match self {
            Self::Daily(name) => format!("daily-{}", name.get("YYYY-MM-".len()..).unwrap_or_default()),
            _ => self.file_name(),
        }
    }

    pub(super) fn file_name(&self) -> String {
        match self {
            Self::Own => "auto.ron".into(),
            Self::Copy(number) | Self::Hosted(number) => format!("{}-{number}.ron", self.kind()),
            Self::Named(rest)
            | Self::Daily(rest)
            | Self::Shelved(rest)
            | Self::Finished(rest)
            | Self::SetAside(rest) => {
                format!("{}-{rest}.ron", self.kind())
            }
        }
    }

    pub(super) fn of_file(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(".ron")?;
        let (kind, rest) = stem.split_once('-').unwrap_or((stem, ""));
        let candidates =
            [Self::Named, Self::Daily, Self::Shelved, Self::Finished, Self::SetAside].map(|make| make(rest.into()));
        let numbered = rest.parse().into_iter().flat_map(|number| [Self::Copy(number), Self::Hosted(number)]);
        let mut slots = candidates.into_iter().chain([Self::Own]).chain(numbered);
        slots.find(|slot| slot.kind() == kind && slot.file_name() == name)
    }
}
