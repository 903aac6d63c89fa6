//! The game's options: who plays O, and who begins.

use strum::{Display, EnumString, VariantArray};

use super::opponent::Level;
use crate::engine::{GameOptions, OptionReader, OptionSpec};
use crate::i18n::msg;

#[derive(Clone, Copy, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum FirstPlayer {
    Me,
    Computer,
    #[strum(serialize = "toss")]
    Random,
}

pub struct Options {
    pub level: Level,
    pub first: FirstPlayer,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let levels: Vec<_> = Level::VARIANTS.iter().map(|&level| (level, level.label())).collect();
        let level_help = msg!("How well the computer plays, or human for two players");
        let level = OptionSpec::choice("level", &levels, msg!("Opponent"), level_help)
            .note(|name| name.parse().ok().map(Level::note));
        let firsts = [
            (FirstPlayer::Me, msg!("You (X)")),
            (FirstPlayer::Computer, msg!("Opponent (O)")),
            (FirstPlayer::Random, msg!("Toss a coin")),
        ];
        let first = OptionSpec::choice("first", &firsts, msg!("First move"), msg!("Who begins"));
        Self { level: options.value(level, Level::Classic), first: options.value(first, FirstPlayer::Me) }
    }
}
