//! A game's options, before it starts.

use super::Context;
use super::help::{Help, draw_rules};
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::preview::Preview;
use super::widgets::{Form, FormEvent, Sheet, padded};
use crate::engine::{GameEntry, SeedSource, Setup};
use crate::i18n::tr;
use crate::rules::{MemoryBlobStore, OptionValues};
use crate::store::{Launch, Slot};
use crate::ui::{Canvas, Rect, Size};

const EXPLANATION_ROWS: i32 = 4;
const SAMPLE_SEED: u64 = 1;

/// The options that carry on to another game.
fn lasting(title: &dyn GameEntry, mut options: OptionValues) -> OptionValues {
    let declared = title.options();
    options.retain(|name, _| declared.iter().any(|option| option.name == name && !option.by_hand));
    options
}

/// A file may be large, or a pipe, so it is read only for the game itself, and not for a preview.
pub fn names_a_file(options: &OptionValues) -> bool {
    options.values().any(|value| std::path::Path::new(value).exists())
}

pub struct NewGame {
    title: &'static dyn GameEntry,
    slot: Slot,
    form: Form,
    /// The board that the options would give.
    preview: Option<Preview>,
}

/// Below the explanation of the selected option.
fn preview_room(window: Size) -> Rect {
    Rect::of(padded(panes(window).1).size()).split_top(EXPLANATION_ROWS).1
}

fn panes(window: Size) -> (Rect, Rect) {
    Sheet::columns(Sheet::new(window).body, 40)
}

impl NewGame {
    pub fn new(title: &'static dyn GameEntry, slot: Slot, cx: &Context) -> Self {
        let info = title.info();
        let last = cx.last_options(info.name, &title.options());
        let buttons = vec![(tr!("Start"), tr!("{sentence}.", sentence = info.pitch))];
        let mut page = Self { title, slot, form: Form::new(buttons, title.options(), last), preview: None };
        page.renew_preview(cx);
        page
    }

    fn renew_preview(&mut self, cx: &Context) {
        let options = self.form.given();
        // What is set by hand may be a secret, and a sample without it would be of another game.
        let can_sample = lasting(self.title, options.clone()) == options && !names_a_file(&options);
        let blobs = MemoryBlobStore::default();
        let sample =
            || self.title.start(Setup::new(options, SeedSource::Seed(SAMPLE_SEED), &blobs).in_room(cx.room())).ok();
        self.preview = can_sample.then(sample).flatten().and_then(|game| Preview::new(game, cx));
    }

    fn start(&mut self, cx: &mut Context) -> Nav {
        let options = self.form.given();
        match self.title.start(Setup::new(options.clone(), SeedSource::Random, &cx.store.blobs()).in_room(cx.room())) {
            Ok(session) => {
                cx.remember_options(self.title.info().name, &self.form.options, &options);
                Nav::play(Launch::with(session, self.slot.clone()))
            }
            Err(why) => {
                self.form.complaint = Some(why.to_string());
                Nav::Stay
            }
        }
    }
}

impl Page for NewGame {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (sheet, info) = (Sheet::new(cx.size), self.title.info());
        let (options, side) = panes(cx.size);
        let mut window = canvas.area();
        self.form.draw(&mut Sheet::pane(&mut window, options, info.title.get()));
        let mut area = Sheet::pane(&mut window, side, "");
        let y = area.paragraph(0, &self.form.explanation());
        match &self.preview {
            _ if y > EXPLANATION_ROWS => {}
            Some(preview) if preview.fits() => preview.draw(&mut area, preview_room(cx.size)),
            _ => draw_rules(&mut area, EXPLANATION_ROWS + 1, info),
        }
        sheet.draw_keys(canvas, &self.form.hints(cx));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.form.input(&event, cx), cx.menu_key(&event)) {
            (FormEvent::Button(_), _) => self.start(cx),
            (FormEvent::Ignored, Some(MenuKey::Back | MenuKey::Quit)) => Nav::Back,
            (FormEvent::Ignored, Some(MenuKey::Help)) => Nav::to(Help::new(Some(self.title), cx)),
            (FormEvent::Changed(_), _) => {
                self.renew_preview(cx);
                Nav::Stay
            }
            _ => Nav::Stay,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.preview.iter_mut().for_each(|preview| preview.fit(preview_room(cx.size).size(), cx));
        Nav::Stay
    }
}
