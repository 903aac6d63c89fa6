//! The roles. To add one, give it an entry in `Role::info`, list its moves in `rules::legal`,
//! and carry out its power in `rules::night`, `rules::day` or `rules::death`.

use serde::{Deserialize, Serialize};

use crate::i18n::{Msg, msg};
use crate::ui::Hue;

/// A secret role. A board is sorted in this order before it is shuffled, so reordering these would change the deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Wolf,
    WhiteWolfKing,
    WolfKing,
    WolfBeauty,
    Villager,
    Seer,
    Witch,
    Hunter,
    Guard,
    Idiot,
    Cupid,
    Elder,
    Knight,
    Dreamweaver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Village,
    Wolves,
    Lovers,
}

/// The names and the description of a role.
pub struct RoleInfo {
    /// Its word in moves, and then the other names that it answers to.
    pub words: &'static [&'static str],
    /// The option that sets how many a board has.
    pub option: &'static str,
    pub name: Msg,
    /// An abbreviation, one or two columns wide.
    pub symbol: Msg,
    pub hue: Hue,
    pub power: Msg,
}

impl Role {
    pub const ALL: [Self; 14] = [
        Self::Wolf,
        Self::WhiteWolfKing,
        Self::WolfKing,
        Self::WolfBeauty,
        Self::Villager,
        Self::Seer,
        Self::Witch,
        Self::Hunter,
        Self::Guard,
        Self::Idiot,
        Self::Cupid,
        Self::Elder,
        Self::Knight,
        Self::Dreamweaver,
    ];

    #[rustfmt::skip]
    pub const fn info(self) -> RoleInfo {
        let (words, option, name, symbol, hue, power): (&[&str], _, _, _, _, _) = match self {
            Self::Wolf => (&["wolf", "werewolf", "狼人", "狼"], "werewolves", msg!("Wolf"), msg!("W"), Hue::Red,
                msg!("Each night the pack chooses a victim. By day, act innocent.")),
            Self::WhiteWolfKing => (&["whitewolfking", "白狼王"], "wolf-kings", msg!("White wolf king"), msg!("WW"), Hue::Red,
                msg!("A wolf who may explode on their turn to speak, and take a seat along.")),
            Self::WolfKing => (&["wolfking", "blackwolfking", "狼王", "黑狼王", "狼枪"], "black-wolf-kings", msg!("Wolf king"), msg!("WK"), Hue::Red,
                msg!("A wolf who may shoot a seat when exiled, shot or killed by the pack.")),
            Self::WolfBeauty => (&["wolfbeauty", "狼美人"], "wolf-beauties", msg!("Wolf beauty"), msg!("WB"), Hue::Red,
                msg!("A wolf who charms a seat each night. It dies too if she is exiled or shot.")),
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
            Self::Dreamweaver => (&["dreamweaver", "摄梦人", "攝夢人"], "dreamweavers", msg!("Dreamweaver"), msg!("D"), Hue::Pink,
                msg!("Each night, shields another seat. A seat chosen twice running dies.")),
        };
        RoleInfo { words, option, name, symbol, hue, power }
    }

    pub fn word(self) -> &'static str {
        self.info().words[0]
    }

    pub fn name(self) -> &'static str {
        self.info().name.get()
    }

    /// Returns a name of at most ten columns, for where a seat's name would go.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::WhiteWolfKing => msg!("White king").get(),
            Self::WolfBeauty => msg!("Beauty").get(),
            Self::Dreamweaver => msg!("Weaver").get(),
            _ => self.name(),
        }
    }

    /// Reads a role's name in English or Chinese, in any letter case, with or without spaces.
    pub fn parse(name: &str) -> Option<Self> {
        let name: String =
            name.to_lowercase().chars().filter(|it| !it.is_whitespace() && !"-_".contains(*it)).collect();
        Self::ALL.into_iter().find(|role| role.info().words.contains(&name.as_str()))
    }

    pub fn is_wolf(self) -> bool {
        matches!(self, Self::Wolf | Self::WhiteWolfKing | Self::WolfKing | Self::WolfBeauty)
    }

    /// Whether this is a good role with a power (神职).
    pub fn is_special(self) -> bool {
        !self.is_wolf() && self != Self::Villager
    }
}
