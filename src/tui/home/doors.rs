//! The menu's rows that lead to screens of their own.

use crate::engine::GameEntry;
use crate::games;
use crate::i18n::{Msg, msg, trn};
use crate::tui::network::{FriendsPage, Guide};
use crate::tui::page::Nav;
use crate::tui::saves::{self, Saves};
use crate::tui::settings::SettingsPage;
use crate::tui::stats::Statistics;
use crate::tui::widgets::Row;
use crate::tui::{Context, wording};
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
    info: Msg,
    pub glimpse: fn(&Context) -> Glimpse,
    pub open: fn(&Context) -> Nav,
}

pub const DOORS: &[Door] = &[
    Door {
        name: msg!("Play with friends"),
        info: msg!("Host any game or join one. Each friend plays from their own terminal."),
        glimpse: |_| Glimpse::Guide(Guide::overview()),
        open: |cx| Nav::to(FriendsPage::new(cx)),
    },
    Door {
        name: msg!("Saves"),
        info: msg!("Every saved and finished game: continue it, watch it again, or review it with the coach."),
        glimpse: |cx| {
            Glimpse::Rows(cx.store.all_saves().iter().take(MOST_SAVES).map(|file| saves::row(file, cx)).collect())
        },
        open: |_| Nav::to(Saves::new(None)),
    },
    Door {
        name: msg!("Statistics"),
        info: msg!("Wins, streaks and records for each game and kind of board."),
        glimpse: |cx| Glimpse::Rows(games::ALL.iter().map(|&title| record_of(title, cx)).collect()),
        open: |cx| Nav::to(Statistics::new(cx)),
    },
    Door {
        name: msg!("Settings"),
        info: msg!("Theme, language, keys and more."),
        glimpse: |cx| Glimpse::Rows(SettingsPage::new(cx).values()),
        open: |cx| Nav::to(SettingsPage::new(cx)),
    },
];

fn record_of(title: &dyn GameEntry, cx: &Context) -> Row {
    let total = cx.store.statistics(title).total();
    let record = match (total.played, total.assisted) {
        (0, 0) => "–".into(),
        (0, assisted) => trn!(assisted, "{count} assisted game", "{count} assisted games"),
        _ => wording::record(&total),
    };
    Row::new(wording::game_name(title.info()), record)
}

impl Door {
    pub fn draw(&self, area: &mut Area, glimpse: Option<&Glimpse>) {
        let y = area.paragraph(0, &self.info.get().into());
        let mut below = area.part(area.rect().split_top(y + 1).1);
        match glimpse {
            Some(Glimpse::Rows(rows)) => (0..below.height()).zip(rows).for_each(|(y, row)| row.draw(&mut below, y)),
            Some(Glimpse::Guide(guide)) => guide.draw(&mut below),
            None => {}
        }
    }
}
