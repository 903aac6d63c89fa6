//! Reads and writes the settings file, `config.ron`, which players may edit.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, atomic, check_format, settings_comments};
use crate::engine::{DisplaySettings, FORMAT};
use crate::files::{cause_of, decode, fault_in, is_absent, read_file};
use crate::i18n::tr;
use crate::rules::{Effort, OptionValues};
use crate::ui::{Appearance, Glyphs, KeyboardLayout, Palette, Rebindings};

/// The contents of the settings file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "they are the switches in the file")]
pub struct Settings {
    format: u32,
    pub theme: String,
    pub language: String,
    pub ascii: bool,
    /// Whether the terminal draws East Asian ambiguous-width characters two columns wide.
    pub ambiguous_wide: bool,
    pub animation: bool,
    pub bell: bool,
    pub mouse: bool,
    pub keyboard: KeyboardLayout,
    /// How long a key is held before it repeats (delayed auto shift).
    pub das_ms: u16,
    /// The time between repeats of a held key (auto repeat rate).
    pub arr_ms: u16,
    /// How many times faster than gravity a soft drop is. Zero drops all the way at once.
    pub soft_drop: u16,
    /// How long after one hard drop a second one is ignored.
    pub repeat_drop_guard_ms: u16,
    /// How long a hard drop is ignored after a piece has locked by itself.
    pub lock_drop_guard_ms: u16,
    /// Whether the first hint or undo of a game takes a second press.
    pub confirm_help: bool,
    pub effort: Effort,
    /// Whether `--plain` gives the whole board after every move, and not only what changed.
    pub repeat_board: bool,
    /// The player's own keys, by group: `common`, `menus` or a game's name.
    pub keys: BTreeMap<String, Rebindings>,
    /// The options that each game was last started with from the menu.
    pub last_options: BTreeMap<String, OptionValues>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            theme: "auto".into(),
            language: "auto".into(),
            ascii: false,
            ambiguous_wide: false,
            animation: true,
            bell: false,
            mouse: true,
            keyboard: KeyboardLayout::Qwerty,
            das_ms: 170,
            arr_ms: 30,
            soft_drop: 20,
            repeat_drop_guard_ms: 100,
            lock_drop_guard_ms: 60,
            confirm_help: true,
            effort: Effort::Normal,
            repeat_board: false,
            keys: BTreeMap::new(),
            last_options: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Returns what screens may draw with, given the characters and colours in use.
    pub fn appearance(&self, glyphs: Glyphs, palette: &Palette) -> Appearance {
        let glyphs = if self.ambiguous_wide && glyphs != Glyphs::Ascii { Glyphs::Unambiguous } else { glyphs };
        Appearance::new(glyphs, palette.colours()).with_marks(palette.marks())
    }

    /// Returns the settings that a game's screen needs, on a terminal that does or does not report key releases.
    pub fn display(&self, key_releases: bool) -> DisplaySettings {
        let time = |milliseconds: u16| Duration::from_millis(milliseconds.into());
        DisplaySettings {
            animation: self.animation,
            layout: self.keyboard,
            key_releases,
            das: time(self.das_ms),
            arr: time(self.arr_ms),
            soft_drop: self.soft_drop.into(),
            repeat_drop_guard: time(self.repeat_drop_guard_ms),
            lock_drop_guard: time(self.lock_drop_guard_ms),
        }
    }
}

/// Decodes a file and converts its line ends to `\n`, the only one that ends a RON comment.
pub(super) fn text_of(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// Parses RON that a person wrote, in which `Some(…)` may be left out. The error names the line.
pub(super) fn parse_lenient<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let parsed = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text);
    parsed.map_err(|error| tr!("line {line}: {why}", line = error.span.end.line, why = error.code))
}

/// The settings in use, together with the file that they are saved in.
pub struct Preferences {
    pub settings: Settings,
    /// What is wrong with the file. While this is set, the file is never overwritten.
    pub error: Option<String>,
    path: PathBuf,
    text: String,
}

impl Preferences {
    fn read(path: PathBuf) -> Self {
        let text = match read_file(&path) {
            Ok(bytes) => Ok(text_of(&bytes)),
            Err(error) if is_absent(&error) => Ok(String::new()),
            Err(error) => Err(cause_of(&error)),
        };
        let is_blank = |text: &str| text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with("//"));
        let parsed =
            text.clone().and_then(|text| if is_blank(&text) { Ok(Settings::default()) } else { parse_lenient(&text) });
        let error = match &parsed {
            Ok(settings) => check_format(settings.format).err(),
            Err(why) => Some(why.clone()),
        };
        let error = error.map(|why| fault_in(&path, why));
        Self { settings: parsed.unwrap_or_default(), error, path, text: text.unwrap_or_default() }
    }

    /// Records that a value is well formed but wrong. The error names the first line that has `culprit` in quotes.
    pub fn report_error(&mut self, culprit: &str, why: &str) {
        let quoted = format!("\"{}\"", culprit.to_lowercase());
        let holds_it = |line: &str| !line.trim().starts_with("//") && line.to_lowercase().contains(&quoted);
        let line = self.text.lines().position(holds_it).unwrap_or(0) + 1;
        self.error.get_or_insert_with(|| fault_in(&self.path, tr!("line {line}: {why}", line, why)));
    }

    /// Applies a change to the settings in use and to the file. The file is read again first, since another window may
    /// have written it.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) -> Result<(), String> {
        change(&mut self.settings);
        let on_disk = Self::read(self.path.clone());
        if let Some(error) = self.error.clone().or(on_disk.error) {
            return Err(error);
        }
        let mut changed = on_disk.settings.clone();
        change(&mut changed);
        if changed == on_disk.settings && !on_disk.text.is_empty() {
            return Ok(());
        }
        let written = settings_comments::write(&changed, &on_disk.text)
            .and_then(|text| atomic::write(&self.path, text.as_bytes()));
        written.map_err(|error| fault_in(&self.path, cause_of(&error)))
    }

    pub fn path(&self) -> &std::path::Path {
        &self.path
    }
}

impl Store {
    pub fn preferences(&self) -> Preferences {
        Preferences::read(self.config.join("config.ron"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{ColourDepth, Theme};

    #[test]
    fn marks_are_for_the_themes_and_terminals_that_need_them() {
        let marks = |theme, depth| {
            let palette = Palette::new(Theme::built_in(theme, None).unwrap(), depth, None);
            Settings::default().appearance(Glyphs::Unicode, &palette).marks()
        };
        let marked: Vec<_> = Theme::built_in_names().filter(|theme| marks(theme, ColourDepth::Full)).collect();
        assert_eq!(marked, ["colour-blind", "high-contrast", "monochrome"]);
        assert!(marks("dark", ColourDepth::None) && !marks("dark", ColourDepth::Eight));
    }
}
