//! The page on which a game's options are chosen before it starts.

use super::Context;
use super::help::{Help, draw_rules};
use super::list_picker::{ListPicker, PickerAnswer, remember_list};
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::preview::Preview;
use super::widgets::{Form, FormEvent, Sheet, padded};
use crate::engine::{GameEntry, Job, OptionSpec, SeedSource, Session, Setup, SetupError};
use crate::i18n::tr;
use crate::rules::{Effort, MemoryBlobStore, OptionValues};
use crate::store::{Launch, Slot};
use crate::ui::{Canvas, Line, Rect, Size, Style};
use crate::words::LanguageOption;

const EXPLANATION_ROWS: i32 = 4;
const SAMPLE_SEED: u64 = 1;
/// The option by which the word games take a list.
const LIST_OPTION: &str = "words";

/// Whether any option names a file. A file may be large, or a pipe, so it is read only for the game itself.
pub fn names_a_file(options: &OptionValues) -> bool {
    options.values().any(|value| std::path::Path::new(value).exists())
}

pub struct NewGame {
    game: &'static dyn GameEntry,
    slot: Slot,
    form: Form,
    /// The board that the options would give.
    preview: Option<Preview>,
    picker: Option<ListPicker>,
    /// A game that is being made from a file, which may take a while.
    starting: Option<Job<Result<Box<dyn Session>, SetupError>>>,
}

/// Returns the room for the preview, which is below the explanation of the selected option.
fn preview_room(window: Size) -> Rect {
    Rect::of(padded(panes(window).1).size()).split_top(EXPLANATION_ROWS).1
}

fn panes(window: Size) -> (Rect, Rect) {
    Sheet::columns(Sheet::new(window).body, 40)
}

impl NewGame {
    pub fn new(game: &'static dyn GameEntry, slot: Slot, cx: &Context) -> Self {
        let (info, options) = (game.info(), game.options());
        let values = cx.last_options(info.name, &options);
        let mut buttons = vec![(tr!("Start"), tr!("{sentence}.", sentence = info.tagline))];
        if options.iter().any(|option| option.name == LIST_OPTION) {
            let help = tr!("Play in another language with an installed dictionary, or with a list of your own.");
            buttons.push((tr!("Choose a word list…"), help));
        }
        let form = Form::new(buttons, options, values);
        let mut page = Self { game, slot, form, preview: None, picker: None, starting: None };
        page.renew_preview(cx);
        page
    }

    fn renew_preview(&mut self, cx: &Context) {
        let values = self.form.given();
        // What is set by hand may be a secret, and a sample without it would be of another game.
        let is_special =
            |option: &OptionSpec| (option.by_hand || option.is_unsaved) && values.contains_key(option.name);
        let can_sample = !self.form.options.iter().any(is_special) && !names_a_file(&values);
        let blobs = MemoryBlobStore::default();
        let sample =
            || self.game.start(Setup::new(values, SeedSource::Seed(SAMPLE_SEED), &blobs).in_room(cx.room())).ok();
        self.preview = can_sample.then(sample).flatten().and_then(|game| Preview::new(game, cx));
    }

    fn start(&mut self, cx: &Context) {
        let (game, values, blobs, room) = (self.game, self.form.given(), cx.store.blobs(), cx.room());
        let is_slow = names_a_file(&values);
        let start = move || game.start(Setup::new(values, SeedSource::Random, &blobs).in_room(room));
        self.starting =
            Some(if is_slow { Job::spawn(&cx.wake, Effort::Normal, |_| start()) } else { Job::finished(start()) });
    }

    /// Goes to the game if it is ready, or says why it cannot start.
    fn finish_starting(&mut self, cx: &mut Context) -> Nav {
        let Some(started) = self.starting.as_ref().and_then(Job::take) else { return Nav::Stay };
        self.starting = None;
        match started {
            Ok(session) => {
                let values = self.form.given();
                cx.remember_options(self.game.info().name, &self.form.options, &values);
                values.get(LIST_OPTION).into_iter().for_each(|path| remember_list(path, cx));
                Nav::play(Launch::with(session, self.slot.clone()))
            }
            Err(why) => {
                self.form.error = Some(why.to_string());
                Nav::Stay
            }
        }
    }

    fn form_input(&mut self, event: &Event, cx: &Context) -> Nav {
        match (self.form.input(event, cx), cx.menu_key(event)) {
            (FormEvent::Button(0), _) => self.start(cx),
            (FormEvent::Button(_), _) => {
                let language =
                    self.form.value(LanguageOption::NAME).and_then(|code| LanguageOption::parse(code).ok()?);
                self.picker = Some(ListPicker::new(language, cx));
            }
            (FormEvent::Ignored, Some(MenuKey::Back | MenuKey::Quit)) => return Nav::Back,
            (FormEvent::Ignored, Some(MenuKey::Help)) => return Nav::to(Help::new(Some(self.game), cx)),
            (FormEvent::Changed(_), _) => self.renew_preview(cx),
            _ => {}
        }
        Nav::Stay
    }
}

impl Page for NewGame {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(picker) = &self.picker {
            return picker.draw(canvas, cx);
        }
        let (sheet, info) = (Sheet::new(cx.size), self.game.info());
        let (options, side) = panes(cx.size);
        let mut window = canvas.area();
        self.form.draw(&mut Sheet::pane(&mut window, options, info.title.get()));
        let mut area = Sheet::pane(&mut window, side, "");
        let busy = self.starting.as_ref().map(|_| Line::new(tr!("Reading…"), Style::BOLD));
        let y = area.paragraph(0, &busy.unwrap_or_else(|| self.form.explanation()));
        match &self.preview {
            _ if y > EXPLANATION_ROWS => {}
            Some(preview) if preview.fits() => preview.draw(&mut area, preview_room(cx.size)),
            _ => draw_rules(&mut area, EXPLANATION_ROWS + 1, info),
        }
        sheet.draw_keys(canvas, &self.form.hints(cx));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if self.starting.is_some() {
            self.starting.take_if(|_| cx.menu_key(&event) == Some(MenuKey::Back));
            return Nav::Stay;
        }
        match self.picker.as_mut().map(|picker| picker.input(&event, cx)) {
            Some(PickerAnswer::Pending) if cx.menu_key(&event) == Some(MenuKey::Help) => {
                return Nav::to(Help::new(Some(self.game), cx));
            }
            Some(PickerAnswer::Pending) => {}
            Some(PickerAnswer::Cancelled) => self.picker = None,
            Some(PickerAnswer::Chose(path)) => {
                (self.picker, self.preview) = (None, None);
                self.form.set_value(LIST_OPTION, path);
                self.start(cx);
            }
            None => match self.form_input(&event, cx) {
                Nav::Stay => {}
                elsewhere => return elsewhere,
            },
        }
        self.finish_starting(cx)
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.picker.iter_mut().for_each(|picker| picker.wake(cx));
        self.preview.iter_mut().for_each(|preview| preview.fit(preview_room(cx.size).size(), cx));
        self.finish_starting(cx)
    }
}
