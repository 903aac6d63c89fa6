//! Reads a board file, in RON or in JSON as people type it (JSON5: comments, trailing commas, bare keys).

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Board, parse_role, wrong_size};
use crate::games::werewolf::seats::MAX_SEATS;
use crate::i18n::tr;
use crate::ui::{clean, truncate};

/// The longest board file, in KiB. A real one is under 1 KiB.
const MAX_KIB: usize = 1024;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", rename = "Board")]
struct BoardFile {
    /// A title for whoever reads the file. The game does not use it.
    #[serde(rename = "name")]
    _name: Option<String>,
    #[serde(deserialize_with = "role_counts")]
    roles: Vec<RoleCount>,
    #[serde(default)]
    win_conditions: WinConditions,
    sheriff: Option<bool>,
    seer_learns_role: Option<bool>,
    witch_saves_herself: Option<String>,
    guarded_and_saved_dies: Option<bool>,
    last_words: Option<bool>,
    reveal_roles: Option<bool>,
    charm_always_kills: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Role")]
struct RoleCount {
    name: String,
    count: u64,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct WinConditions {
    werewolf_win: Option<String>,
    good_win: Option<String>,
}

/// Reads the roles either as a list of names with counts, or as a map from name to count.
fn role_counts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<RoleCount>, D::Error> {
    struct ListOrMap;

    impl<'de> Visitor<'de> for ListOrMap {
        type Value = Vec<RoleCount>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of roles, or a map from role to count")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| list.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| map.next_entry().transpose());
            entries.map(|entry| entry.map(|(name, count)| RoleCount { name, count })).collect()
        }
    }

    deserializer.deserialize_any(ListOrMap)
}

/// Whether the text begins as JSON does, after any comments. RON begins with a parenthesis or a name.
fn is_json(mut text: &str) -> bool {
    loop {
        text = text.trim_start();
        let end = match text.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return text.starts_with(['{', '[']),
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}

fn deserialize(text: &str) -> Result<BoardFile, String> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let file = if is_json(text) {
        json5::from_str(text).map_err(|error| error.to_string())
    } else {
        let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        options.from_str(text).map_err(|error| error.to_string())
    };
    // The parsers' messages quote the file.
    file.map_err(|message| truncate(&clean(&message), 300))
}

/// Reads a setting whose value is one of the words in `known`.
fn setting<T: FromStr>(key: &str, text: Option<&str>, known: &str) -> Result<Option<T>, String> {
    let unknown =
        |given| tr!("{key} is one of {known}, not \"{given}\"", key, known, given = truncate(&clean(given), 40));
    text.map(|text| text.trim().parse().map_err(|_| unknown(text))).transpose()
}

/// The village's goal. There is only one, but files written for other programs state it.
#[derive(strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum VillageGoal {
    #[strum(serialize = "no-wolves", serialize = "所有狼人出局")]
    NoWolves,
}

impl Board {
    /// Reads a board file, and checks that the board can be played.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Err(tr!("it is empty"));
        }
        if text.len() > MAX_KIB * 1024 {
            return Err(tr!("a board file is at most {most} KiB", most = MAX_KIB));
        }
        let file = deserialize(text)?;
        let seats = file.roles.iter().fold(0_u64, |sum, entry| sum.saturating_add(entry.count));
        let mut roles = Vec::new();
        for entry in &file.roles {
            roles.extend(std::iter::repeat_n(parse_role(&entry.name)?, entry.count.min(MAX_SEATS as u64) as usize));
        }
        if seats > MAX_SEATS as u64 {
            return Err(wrong_size(seats));
        }
        let WinConditions { werewolf_win, good_win } = &file.win_conditions;
        setting::<VillageGoal>("goodWin", good_win.as_deref(), "no-wolves, 所有狼人出局")?;
        let goal = setting("werewolfWin", werewolf_win.as_deref(), "side, all, parity, 屠边, 屠城")?;
        let self_save =
            setting("witchSavesHerself", file.witch_saves_herself.as_deref(), "never, first-night, always")?;
        let usual = Self::of(roles);
        let board = Self {
            goal: goal.unwrap_or(usual.goal),
            sheriff: file.sheriff.unwrap_or(usual.sheriff),
            seer_learns_role: file.seer_learns_role.unwrap_or(usual.seer_learns_role),
            self_save: self_save.unwrap_or(usual.self_save),
            guarded_and_saved_dies: file.guarded_and_saved_dies.unwrap_or(usual.guarded_and_saved_dies),
            last_words: file.last_words.unwrap_or(usual.last_words),
            reveal_roles: file.reveal_roles.unwrap_or(usual.reveal_roles),
            charm_always_kills: file.charm_always_kills.unwrap_or(usual.charm_always_kills),
            ..usual
        };
        board.check().map(|()| board)
    }
}
