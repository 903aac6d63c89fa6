//! The roles. A new one is an entry in `Role::card`, and its power in `rules::offers` and
//! in `rules::night` or `rules::day`.

use serde::{Deserialize, Serialize};

use crate::i18n::{Msg, msg};
use crate::ui::Hue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Wolf,
    WhiteWolfKing,
    Villager,
    Seer,
    Witch,
    Hunter,
    Guard,
    Idiot,
    Cupid,
    Elder,
    Knight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Village,
    Wolves,
    Lovers,
}

pub struct Card {
    /// Its word in moves, and then the other names that it answers to.
    pub words: &'static [&'static str],
    /// The option that sets how many a board has.
    pub option: &'static str,
    pub name: Msg,
    /// One or two columns.
    pub symbol: Msg,
    pub hue: Hue,
    pub power: Msg,
}

impl Role {
    pub const ALL: [Self; 11] = [
        Self::Wolf,
        Self::WhiteWolfKing,
        Self::Villager,
        Self::Seer,
        Self::Witch,
        Self::Hunter,
        Self::Guard,
        Self::Idiot,
        Self::Cupid,
        Self::Elder,
        Self::Knight,
    ];

    #[rustfmt::skip]
    pub const fn card(self) -> Card {
        let (words, option, name, symbol, hue, power): (&[&str], _, _, _, _, _) = match self {
            Self::Wolf => (&["wolf", "werewolf", "狼人", "狼"], "werewolves", msg!("Wolf"), msg!("W"), Hue::Red,
                msg!("Each night the pack chooses a victim. By day, act innocent.")),
            Self::WhiteWolfKing => (&["whitewolfking", "白狼王"], "wolf-kings", msg!("Wolf king"), msg!("WK"), Hue::Red,
                msg!("A wolf who may explode on their turn to speak, and take a seat along.")),
            Self::Villager => (&["villager", "村民", "平民", "民"], "villagers", msg!("Villager"), msg!("V"), Hue::Green,
                msg!("No power but a voice and a vote.")),
            Self::Seer => (&["seer", "prophet", "预言家", "預言家"], "seers", msg!("Seer"), msg!("S"), Hue::Cyan,
                msg!("Each night, learns whether one seat is a wolf.")),
            Self::Witch => (&["witch", "女巫"], "witches", msg!("Witch"), msg!("Wi"), Hue::Purple,
                msg!("Has one antidote and one poison, and may use one of them in a night.")),
            Self::Hunter => (&["hunter", "猎人", "獵人"], "hunters", msg!("Hunter"), msg!("H"), Hue::Orange,
                msg!("May shoot a seat on dying, unless by poison or for love.")),
            Self::Guard => (&["guard", "守卫", "守衛"], "guards", msg!("Guard"), msg!("G"), Hue::Blue,
                msg!("Each night, protects a seat from the wolves, never the same twice running.")),
            Self::Idiot => (&["idiot", "白痴", "白癡"], "idiots", msg!("Idiot"), msg!("I"), Hue::Yellow,
                msg!("Survives one exile, and has no vote after it.")),
            Self::Cupid => (&["cupid", "丘比特"], "cupids", msg!("Cupid"), msg!("C"), Hue::Pink,
                msg!("On the first night, links two lovers, who die together.")),
            Self::Elder => (&["elder", "禁言长老", "长老", "禁言長老"], "elders", msg!("Elder"), msg!("E"), Hue::Blue,
                msg!("Each night, silences a seat for a day, never the same twice running.")),
            Self::Knight => (&["knight", "骑士", "騎士"], "knights", msg!("Knight"), msg!("K"), Hue::Yellow,
                msg!("May duel once, on their turn to speak: a wolf dies, or else the knight does.")),
        };
        Card { words, option, name, symbol, hue, power }
    }

    pub fn word(self) -> &'static str {
        self.card().words[0]
    }

    pub fn name(self) -> &'static str {
        self.card().name.get()
    }

    /// In English or Chinese, in any letter case, with or without spaces.
    pub fn parse(name: &str) -> Option<Self> {
        let name: String =
            name.to_lowercase().chars().filter(|it| !it.is_whitespace() && !"-_".contains(*it)).collect();
        Self::ALL.into_iter().find(|role| role.card().words.contains(&name.as_str()))
    }

    pub fn is_wolf(self) -> bool {
        matches!(self, Self::Wolf | Self::WhiteWolfKing)
    }

    /// A good role with a power (神职).
    pub fn is_special(self) -> bool {
        !self.is_wolf() && self != Self::Villager
    }
}
