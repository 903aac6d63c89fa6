//! A board: which roles are dealt, and the points on which tables differ.

mod file;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::EnumString;

use super::role::Role;
use super::seats::MAX_SEATS;
use crate::i18n::{Msg, list, msg, tr};
use crate::ui::{clean, truncate};

pub const SIZES: RangeInclusive<usize> = 5..=MAX_SEATS;
pub const CUSTOM: &str = "custom";
/// Tables of this size elect a sheriff unless their board says otherwise.
const SHERIFF_FROM: usize = 12;

/// Each built-in board's name, title and file. The first is the default.
pub const BUILT_IN: [(&str, Msg, &str); 11] = [
    ("nine", msg!("Nine seats"), include_str!("../../../../data/werewolf/nine.ron")),
    ("six", msg!("Six seats"), include_str!("../../../../data/werewolf/six.ron")),
    ("basic", msg!("Basic (9)"), include_str!("../../../../data/werewolf/basic.ron")),
    ("standard", msg!("Standard (12)"), include_str!("../../../../data/werewolf/standard.ron")),
    ("guard", msg!("Guard (12)"), include_str!("../../../../data/werewolf/guard.ron")),
    ("knight", msg!("Knight (12)"), include_str!("../../../../data/werewolf/knight.ron")),
    ("cupid", msg!("Cupid (12)"), include_str!("../../../../data/werewolf/cupid.ron")),
    ("elder", msg!("Elder (12)"), include_str!("../../../../data/werewolf/elder.ron")),
    ("wolfking", msg!("Wolf king (12)"), include_str!("../../../../data/werewolf/wolfking.ron")),
    ("wolfbeauty", msg!("Wolf beauty (12)"), include_str!("../../../../data/werewolf/wolfbeauty.ron")),
    ("dreamweaver", msg!("Dreamweaver (12)"), include_str!("../../../../data/werewolf/dreamweaver.ron")),
];

/// What the wolves must do to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
pub enum Goal {
    /// Kill all the villagers or all the special roles (屠边).
    #[strum(serialize = "side", serialize = "屠边")]
    #[strum(serialize = "所有神职或所有平民出局", serialize = "所有平民或所有神职出局")]
    Side,
    /// Kill everyone (屠城).
    #[strum(serialize = "all", serialize = "屠城")]
    #[strum(serialize = "所有好人出局", serialize = "所有神职和所有平民出局")]
    All,
    /// Be as many as everyone else.
    #[strum(serialize = "parity", serialize = "狼人数量不少于好人")]
    Parity,
}

/// When the witch may use her antidote on herself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
pub enum SelfSave {
    Never,
    #[strum(serialize = "first-night")]
    First,
    Always,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent settings")]
pub struct Board {
    /// A built-in board's name, or [`CUSTOM`].
    pub name: String,
    /// One role for each seat. They are sorted, so that their order tells nothing.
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

/// Reads a role's name as a board file or `--roles` gives it, in the singular or the plural.
pub fn parse_role(name: &str) -> Result<Role, String> {
    let lower = name.to_lowercase();
    let singulars = [("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y")];
    let role = singulars.iter().find_map(|(plural, one)| Role::parse(&(lower.strip_suffix(plural)?.to_owned() + one)));
    role.ok_or_else(|| {
        let (name, known) = (truncate(&clean(name), 40), list(Role::ALL.map(Role::word)));
        tr!("\"{name}\" is not a role: they are {known}", name, known)
    })
}

fn wrong_size(seats: u64) -> String {
    tr!("a board has {least} to {most} seats, not {seats}", least = SIZES.start(), most = SIZES.end(), seats)
}

impl Board {
    /// Makes a board of these roles, with the usual settings.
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

    /// Lists each role that is dealt, once.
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
