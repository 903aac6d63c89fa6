//! A board: which roles are dealt, and the points on which tables differ.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::role::Role;
use super::seats::MAX_SEATS;
use crate::i18n::{Msg, list, msg, tr};
use crate::ui::clean;

pub const SIZES: RangeInclusive<usize> = 5..=MAX_SEATS;
pub const CUSTOM: &str = "custom";
/// Tables of this size elect a sheriff unless their board says otherwise.
const SHERIFF_FROM: usize = 12;

/// Each built-in board's name, title and file. The first is the default.
pub const BUILT_IN: [(&str, Msg, &str); 11] = [
    ("nine", msg!("Nine seats"), include_str!("../../../data/werewolf/nine.ron")),
    ("six", msg!("Six seats"), include_str!("../../../data/werewolf/six.ron")),
    ("basic", msg!("Basic (9)"), include_str!("../../../data/werewolf/basic.ron")),
    ("standard", msg!("Standard (12)"), include_str!("../../../data/werewolf/standard.ron")),
    ("guard", msg!("Guard (12)"), include_str!("../../../data/werewolf/guard.ron")),
    ("knight", msg!("Knight (12)"), include_str!("../../../data/werewolf/knight.ron")),
    ("cupid", msg!("Cupid (12)"), include_str!("../../../data/werewolf/cupid.ron")),
    ("elder", msg!("Elder (12)"), include_str!("../../../data/werewolf/elder.ron")),
    ("wolfking", msg!("Wolf king (12)"), include_str!("../../../data/werewolf/wolfking.ron")),
    ("wolfbeauty", msg!("Wolf beauty (12)"), include_str!("../../../data/werewolf/wolfbeauty.ron")),
    ("dreamweaver", msg!("Dreamweaver (12)"), include_str!("../../../data/werewolf/dreamweaver.ron")),
];

/// What the wolves must do to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Kill all the villagers or all the special roles (屠边).
    Side,
    /// Kill everyone (屠城).
    All,
    Parity,
}

impl Goal {
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim().to_lowercase().as_str() {
            "side" | "屠边" | "所有神职或所有平民出局" | "所有平民或所有神职出局" => {
                Some(Self::Side)
            }
            "all" | "屠城" | "所有好人出局" | "所有神职和所有平民出局" => Some(Self::All),
            "parity" | "狼人数量不少于好人" => Some(Self::Parity),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SelfSave {
    Never,
    First,
    Always,
}

impl SelfSave {
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim().to_lowercase().as_str() {
            "never" => Some(Self::Never),
            "first-night" => Some(Self::First),
            "always" => Some(Self::Always),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent settings")]
pub struct Board {
    /// A built-in board's name, or [`CUSTOM`].
    pub name: String,
    /// One for each seat, sorted, so that their order tells nothing.
    pub roles: Vec<Role>,
    pub goal: Goal,
    pub sheriff: bool,
    pub seer_learns_role: bool,
    pub self_save: SelfSave,
    pub guarded_and_saved_dies: bool,
    pub last_words: bool,
    pub reveal_roles: bool,
    /// Whether the charmed seat follows the wolf beauty in every death, and not only in an exile or a shot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub charm_always_kills: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", rename = "Board")]
struct File {
    /// For the file's reader.
    #[serde(rename = "name")]
    _name: Option<String>,
    roles: Vec<Entry>,
    #[serde(default)]
    win_conditions: Conditions,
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
struct Entry {
    name: String,
    count: u64,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", rename = "WinConditions")]
struct Conditions {
    werewolf_win: Option<String>,
    good_win: Option<String>,
}

pub fn parse_role(name: &str) -> Result<Role, String> {
    let known = || list(Role::ALL.map(Role::word));
    Role::parse(name)
        .ok_or_else(|| tr!("\"{name}\" is not a role: they are {known}", name = clean(name), known = known()))
}

fn setting<T>(key: &str, text: Option<&str>, parse: fn(&str) -> Option<T>, known: &str) -> Result<Option<T>, String> {
    let unknown = |given| tr!("{key} is one of {known}, not \"{given}\"", key, known, given = clean(given));
    text.map(|text| parse(text).ok_or_else(|| unknown(text))).transpose()
}

fn wrong_size(seats: u64) -> String {
    tr!("a board has {least} to {most} seats, not {seats}", least = SIZES.start(), most = SIZES.end(), seats)
}

impl Board {
    /// These roles under the usual settings.
    pub fn of(mut roles: Vec<Role>) -> Self {
        roles.sort();
        Self {
            name: CUSTOM.into(),
            sheriff: roles.len() >= SHERIFF_FROM,
            roles,
            goal: Goal::Side,
            seer_learns_role: false,
            self_save: SelfSave::Never,
            guarded_and_saved_dies: true,
            last_words: true,
            reveal_roles: false,
            charm_always_kills: false,
        }
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (name, _, text) = BUILT_IN.iter().find(|(known, ..)| *known == name)?;
        Some(Self { name: (*name).into(), ..Self::parse(text).ok()? })
    }

    /// Reads a board file, in JSON or RON.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Err(tr!("it is empty"));
        }
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let file: File = if text.trim_start().starts_with(['{', '[']) {
            serde_json::from_str(text).map_err(|error| error.to_string())?
        } else {
            let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
            options.from_str(text).map_err(|error| error.to_string())?
        };
        let seats = file.roles.iter().fold(0_u64, |sum, entry| sum.saturating_add(entry.count));
        let mut roles = Vec::new();
        for entry in &file.roles {
            roles.extend(std::iter::repeat_n(parse_role(&entry.name)?, entry.count.min(MAX_SEATS as u64) as usize));
        }
        if seats > MAX_SEATS as u64 {
            return Err(wrong_size(seats));
        }
        let Conditions { werewolf_win, good_win } = &file.win_conditions;
        let no_wolves =
            |text: &str| ["no-wolves", "所有狼人出局"].contains(&&*text.trim().to_lowercase()).then_some(());
        setting("goodWin", good_win.as_deref(), no_wolves, "no-wolves, 所有狼人出局")?;
        let goal = setting("werewolfWin", werewolf_win.as_deref(), Goal::parse, "side, all, parity, 屠边, 屠城")?;
        let herself = file.witch_saves_herself.as_deref();
        let self_save = setting("witchSavesHerself", herself, SelfSave::parse, "never, first-night, always")?;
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

    /// Says why the board cannot be played, if it cannot.
    pub fn check(&self) -> Result<(), String> {
        if !SIZES.contains(&self.roles.len()) {
            Err(wrong_size(self.roles.len() as u64))
        } else if self.wolves() == 0 {
            Err(tr!("a board needs at least one wolf"))
        } else if self.goal_is_met(&self.roles) {
            Err(tr!("the wolves would have won at the deal: the board needs more good roles"))
        } else if self.count(Role::Cupid) > 1 {
            Err(tr!("a board has at most one cupid"))
        } else {
            Ok(())
        }
    }

    pub fn count(&self, role: Role) -> usize {
        self.roles.iter().filter(|&&it| it == role).count()
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub fn wolves(&self) -> usize {
        self.roles.iter().filter(|role| role.is_wolf()).count()
    }

    /// Each role that is dealt, once.
    pub fn kinds(&self) -> impl Iterator<Item = Role> {
        Role::ALL.into_iter().filter(|&role| self.has(role))
    }

    /// Whether the wolves have done what they must, with only these roles alive.
    pub fn goal_is_met(&self, living: &[Role]) -> bool {
        let wolves = living.iter().filter(|role| role.is_wolf()).count();
        let wiped_out =
            |kind: fn(Role) -> bool| self.roles.iter().copied().any(kind) && !living.iter().copied().any(kind);
        wolves == living.len()
            || match self.goal {
                Goal::Side => wiped_out(Role::is_special) || wiped_out(|role| role == Role::Villager),
                Goal::All => false,
                Goal::Parity => 2 * wolves >= living.len(),
            }
    }

    pub fn title(name: &str) -> Option<String> {
        let built_in = BUILT_IN.iter().find(|(known, ..)| *known == name).map(|(_, title, _)| title.to_string());
        built_in.or_else(|| (name == CUSTOM).then(|| tr!("Your own")))
    }
}
