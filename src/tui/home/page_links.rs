//! The menu's rows that open another page.

use jiff::ZonedDateTime;

use crate::engine::GameEntry;
use crate::games;
use crate::i18n::{Msg, msg, tr, trn};
use crate::tui::learn::{LessonList, PracticePage};
use crate::tui::network::{FriendsPage, Guide};
use crate::tui::page::Nav;
use crate::tui::saves::{self, Saves};
use crate::tui::settings::SettingsPage;
use crate::tui::stats::StatisticsPage;
use crate::tui::widgets::Row;
use crate::tui::{Context, wording};
use crate::ui::Area;

/// The most saves to read for the preview. No window has room for more.
const MOST_SAVES: usize = 40;

/// A part of a page, which the menu shows beside the row that opens it.
pub enum PagePreview {
    Rows(Vec<Row>),
    Guide(Guide),
}

pub struct PageLink {
    pub name: Msg,
    description: Msg,
    pub preview: fn(&Context) -> PagePreview,
    pub open: fn(&Context) -> Nav,
}

pub const PAGE_LINKS: &[PageLink] = &[
    PageLink {
        name: msg!("Learn"),
        description: msg!("Short lessons in every game, from a first game to an expert's technique."),
        preview: |cx| PagePreview::Rows(LessonList::new(cx).progress()),
        open: |cx| Nav::to(LessonList::new(cx)),
    },
    PageLink {
        name: msg!("Practice"),
        description: msg!("Play again the positions in which you went wrong in your own games."),
        preview: |cx| PagePreview::Rows(games::ALL.iter().filter_map(|&game| practice_row(game, cx)).collect()),
        open: |_| Nav::to(PracticePage::default()),
    },
    PageLink {
        name: msg!("Play with friends"),
        description: msg!("Host any game or join one. Each friend plays from their own terminal."),
        preview: |_| PagePreview::Guide(Guide::overview()),
        open: |cx| Nav::to(FriendsPage::new(cx)),
    },
    PageLink {
        name: msg!("Saves"),
        description: msg!("Every saved and finished game: continue it, watch it again, or review it with the coach."),
        preview: |cx| {
            PagePreview::Rows(cx.store.all_saves().iter().take(MOST_SAVES).map(|file| saves::row(file, cx)).collect())
        },
        open: |_| Nav::to(Saves::new(None)),
    },
    PageLink {
        name: msg!("Statistics"),
        description: msg!("Wins, streaks and records for each game and kind of board."),
        preview: |cx| PagePreview::Rows(games::ALL.iter().map(|&game| record_row(game, cx)).collect()),
        open: |cx| Nav::to(StatisticsPage::new(cx)),
    },
    PageLink {
        name: msg!("Settings"),
        description: msg!("Theme, language, keys and more."),
        preview: |cx| PagePreview::Rows(SettingsPage::new(cx).values()),
        open: |cx| Nav::to(SettingsPage::new(cx)),
    },
];

fn practice_row(game: &dyn GameEntry, cx: &Context) -> Option<Row> {
    let learning = cx.store.learning(game);
    let state = match learning.count_due(ZonedDateTime::now().date()) {
        0 => tr!("next on {day}", day = learning.next_due()?),
        due => tr!("{due} to practise", due),
    };
    Some(Row::new(wording::game_name(game.info()), state))
}

fn record_row(game: &dyn GameEntry, cx: &Context) -> Row {
    let total = cx.store.statistics(game).total();
    let record = match (total.played, total.assisted) {
        (0, 0) => "–".into(),
        (0, assisted) => trn!(assisted, "{count} assisted game", "{count} assisted games"),
        _ => wording::record(&total),
    };
    Row::new(wording::game_name(game.info()), record)
}

impl PageLink {
    pub fn draw(&self, area: &mut Area, preview: Option<&PagePreview>) {
        let y = area.paragraph(0, &self.description.get().into());
        let mut below = area.part(area.rect().split_top(y + 1).1);
        match preview {
            Some(PagePreview::Rows(rows)) => (0..below.height()).zip(rows).for_each(|(y, row)| row.draw(&mut below, y)),
            Some(PagePreview::Guide(guide)) => guide.draw(&mut below),
            None => {}
        }
    }
}
