//! The menu's rows that lead to screens of their own.

use crate::app::network::{Foyer, Guide};
use crate::app::page::Nav;
use crate::app::saves::{self, Saves};
use crate::app::settings::SettingsPage;
use crate::app::stats::Statistics;
use crate::app::widgets::Row;
use crate::app::{Context, wording};
use crate::games;
use crate::games::kit::Title;
use crate::text::{Msg, msg, trn};
use crate::ui::Area;

/// No window has room for more.
const MOST_SAVES: usize = 40;

/// Some of what lies behind a door.
pub enum Glimpse {
    Rows(Vec<Row>),
    Guide(Guide),
}

pub struct Door {
    pub name: Msg,
    about: Msg,
    pub glimpse: fn(&Context) -> Glimpse,
    pub open: fn(&Context) -> Nav,
}

pub const DOORS: &[Door] = &[
    Door {
        name: msg!("Werewolf by network"),
        about: msg!(
            "Host a table or join one. Each friend plays from their own terminal, with bots in the empty seats."
        ),
        glimpse: |_| Glimpse::Guide(Guide::overview()),
        open: |cx| Nav::to(Foyer::new(cx)),
    },
    Door {
        name: msg!("Saves"),
        about: msg!("Every saved and finished game: continue it, watch it again, or review it with the coach."),
        glimpse: |cx| {
            Glimpse::Rows(cx.store.all_saves().iter().take(MOST_SAVES).map(|file| saves::row(file, cx)).collect())
        },
        open: |_| Nav::to(Saves::new(None)),
    },
    Door {
        name: msg!("Statistics"),
        about: msg!("Wins, streaks and records for each game and kind of board."),
        glimpse: |cx| Glimpse::Rows(games::ALL.iter().map(|&title| record_of(title, cx)).collect()),
        open: |cx| Nav::to(Statistics::new(cx)),
    },
    Door {
        name: msg!("Settings"),
        about: msg!("Theme, language, keys and more."),
        glimpse: |cx| Glimpse::Rows(SettingsPage::new(cx).values()),
        open: |cx| Nav::to(SettingsPage::new(cx)),
    },
];

fn record_of(title: &dyn Title, cx: &Context) -> Row {
    let total = cx.store.tally(title).total();
    let record = match (total.played, total.assisted) {
        (0, 0) => "–".into(),
        (0, assisted) => trn!(assisted, "{count} assisted game", "{count} assisted games"),
        _ => wording::record(&total),
    };
    Row::new(wording::game_name(title.about()), record)
}

impl Door {
    pub fn draw(&self, area: &mut Area, glimpse: Option<&Glimpse>) {
        let y = area.paragraph(0, &self.about.get().into());
        let mut below = area.part(area.rect().split_top(y + 1).1);
        match glimpse {
            Some(Glimpse::Rows(rows)) => (0..below.height()).zip(rows).for_each(|(y, row)| row.draw(&mut below, y)),
            Some(Glimpse::Guide(guide)) => guide.draw(&mut below),
            None => {}
        }
    }
}
