//! The page that lists the saves, with a preview of the selected one.

use std::cell::OnceCell;

use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::preview::Preview;
use super::replay::Replay;
use super::review::ReviewPage;
use super::widgets::{Answer, Dialog, List, Picked, Row, Sheet, padded};
use super::{Context, wording};
use crate::engine::{GameEntry, Session};
use crate::i18n::{clock, tr};
use crate::store::{Begin, Launch, SaveFile, Slot};
use crate::ui::{Area, Canvas, Hue, Line, Rect, Size, Style};

const HEADER_ROWS: i32 = 3;

pub struct Saves {
    only: Option<&'static dyn GameEntry>,
    files: Vec<SaveFile>,
    /// The row of each file. One is made when it is first seen, since there may be a thousand.
    rows: Vec<OnceCell<Row>>,
    list: List,
    /// The index of the file that was read last, with its preview or the reason that it has none.
    read: Option<(usize, Result<Preview, String>)>,
    deleting: Option<Dialog<bool>>,
    /// Why a folder of saves cannot be read, if one cannot.
    folder_fault: Option<String>,
}

fn panes(window: Size) -> (Rect, Rect) {
    Sheet::columns(Sheet::new(window).body, 40)
}

/// Makes a save's row in a list. Only a finished game is read, to say how it ended.
pub fn row(SaveFile { entry, slot, modified, path }: &SaveFile, cx: &Context) -> Row {
    let finished = matches!(slot, Slot::Finished(_)).then(|| cx.store.read_save(path, None).ok()).flatten();
    let outcome = finished.as_ref().and_then(|game| game.outcome());
    let (state, style) =
        outcome.map(wording::outcome).map_or((slot.label(), Style::DIM), |(word, hue)| (word, Style::text(hue)));
    let when = finished.map(|game| game.notes().last_played).or(jiff::Timestamp::try_from(*modified).ok());
    let when = when.map(wording::when).unwrap_or_default();
    Row::new(wording::game_name(entry.info()).and(format!(" {state}"), style), when)
}

fn draw_header(area: &mut Area, game: &dyn Session) {
    let (state, hue) = game.outcome().map_or_else(|| (tr!("unfinished"), Hue::Cyan), wording::outcome);
    let assisted = if game.notes().is_assisted() { tr!(", assisted") } else { String::new() };
    area.line(0, 0, &Line::new(game.summary(), Style::BOLD).truncated(area.width()));
    area.line(
        0,
        1,
        &Line::new(state, Style::text(hue)).and(format!("{assisted} · {}", clock(game.notes().clock())), Style::DIM),
    );
}

impl Saves {
    pub fn new(only: Option<&'static dyn GameEntry>) -> Self {
        Self {
            only,
            files: Vec::new(),
            rows: Vec::new(),
            list: List::default(),
            read: None,
            deleting: None,
            folder_fault: None,
        }
    }

    fn read_selected(&mut self, cx: &Context) {
        if self.read.as_ref().is_none_or(|(index, _)| *index != self.list.selected) {
            let read = |file: &SaveFile| {
                cx.store
                    .read_save(&file.path, None)
                    .map_err(|why| why.to_string())
                    .and_then(|game| Preview::of_save(game, cx).ok_or_else(String::new))
            };
            self.read = self.files.get(self.list.selected).map(|file| (self.list.selected, read(file)));
        }
    }

    fn game(&self) -> Option<&dyn Session> {
        Some(self.read.as_ref()?.1.as_ref().ok()?.session())
    }

    fn open(&self, cx: &Context) -> Result<Nav, String> {
        let file = &self.files[self.list.selected];
        match self.game() {
            Some(game) if game.outcome().is_some() => Replay::new(game, cx).map(Nav::to),
            Some(game) if game.notes().room.is_some() && !file.slot.is_live() => Ok(Nav::Friends),
            _ if file.slot.is_live() => Ok(Nav::play(Launch::resume(file.entry, file.slot.clone()))),
            _ => {
                let game = cx.store.read_save(&file.path, None).map_err(|why| why.to_string())?;
                Ok(Nav::play(Launch {
                    entry: game.game(),
                    slot: Slot::Own,
                    begin: Begin::Unshelve(game, file.clone()),
                }))
            }
        }
    }

    fn answer(&mut self, answer: &Answer<bool>, cx: &mut Context) -> Nav {
        self.deleting.take_if(|_| !matches!(answer, Answer::Pending));
        let Answer::Chose(true) = answer else { return Nav::Stay };
        let deleted = self.files.get(self.list.selected).map_or(Ok(()), |file| cx.store.delete(file));
        self.shown(cx);
        Nav::or_tell(deleted.map(|()| Nav::Stay))
    }
}

impl Page for Saves {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (list, detail) = panes(cx.size);
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, list, &tr!("Saves"));
        self.list.draw(&mut area, 0..self.files.len(), |index| {
            self.rows[index].get_or_init(|| row(&self.files[index], cx)).clone()
        });
        if let Some(why) = &self.folder_fault {
            area.paragraph(self.files.len().min(3) as i32, &Line::new(why, Style::text(Hue::Red)));
        } else if self.files.is_empty() {
            area.paragraph(0, &Line::new(tr!("Nothing yet. Every game is saved as you play it."), Style::DIM));
        }
        let mut area = Sheet::pane(&mut window, detail, "");
        match self.read.as_ref().map(|(_, read)| read) {
            Some(Ok(preview)) => {
                draw_header(&mut area, preview.session());
                let room = area.rect().split_top(HEADER_ROWS).1;
                preview.draw(&mut area, room);
            }
            Some(Err(why)) => drop(area.paragraph(0, &Line::new(why, Style::text(Hue::Red)))),
            None => {}
        }
        let mut hints = Vec::new();
        if let Some(game) = self.game() {
            let is_over = game.outcome().is_some();
            hints.extend((!is_over).then(|| cx.hint(&[MenuKey::Choose], tr!("continue"))));
            let replay = cx.hint(&[if is_over { MenuKey::Choose } else { MenuKey::Replay }], tr!("replay"));
            hints.extend((!game.is_clock_stopped()).then_some(replay));
            hints.extend(ReviewPage::suits(game).then(|| cx.hint(&[MenuKey::Review], tr!("review"))));
        }
        hints.extend(self.read.as_ref().map(|_| cx.hint(&[MenuKey::Delete], tr!("delete"))));
        hints.push(cx.hint(&[MenuKey::Back], tr!("back")));
        Sheet::new(cx.size).draw_keys(canvas, &hints);
        self.deleting.iter().for_each(|dialog| dialog.draw(canvas));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if let Some(answer) = self.deleting.as_mut().map(|dialog| dialog.input(&event, cx)) {
            return self.answer(&answer, cx);
        }
        self.read_selected(cx);
        match (self.list.input(&event, self.files.len(), cx), cx.menu_key(&event), self.game()) {
            (Some(Picked::Chosen), ..) => return Nav::or_tell(self.open(cx)),
            (_, Some(MenuKey::Replay), Some(game)) if !game.is_clock_stopped() => {
                return Nav::or_tell(Replay::new(game, cx).map(Nav::to));
            }
            (_, Some(MenuKey::Review), Some(game)) if ReviewPage::suits(game) => {
                return Nav::or_tell(ReviewPage::new(game, cx).map(Nav::to));
            }
            (_, Some(MenuKey::Back | MenuKey::Quit), _) => return Nav::Back,
            (_, Some(MenuKey::Delete), _) if !self.files.is_empty() => {
                let dialog =
                    Dialog::new(tr!("Delete"), &[tr!("Delete this save for good? Your statistics stay as they are.")]);
                self.deleting = Some(dialog.choice(false, tr!("Keep it")).choice(true, tr!("Delete")));
            }
            _ => {}
        }
        Nav::Stay
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.read_selected(cx);
        if let Some((_, Ok(preview))) = &mut self.read {
            preview.fit(padded(panes(cx.size).1).split_top(HEADER_ROWS).1.size(), cx);
        }
        Nav::Stay
    }

    fn shown(&mut self, cx: &mut Context) {
        (self.files, self.folder_fault) = (cx.store.all_saves(), cx.store.unreadable_folder());
        self.files.retain(|file| self.only.is_none_or(|only| only.info().name == file.entry.info().name));
        self.list.selected = self.list.selected.min(self.files.len().saturating_sub(1));
        (self.rows, self.read) = (vec![OnceCell::new(); self.files.len()], None);
    }
}
