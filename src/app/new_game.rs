//! A game's options, before it starts.

use super::Context;
use super::help::Help;
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::widgets::{Form, FormEvent, Sheet};
use crate::games::kit::{Origin, Session, Setup, SetupError, Title};
use crate::play::Options;
use crate::store::{Launch, Slot};
use crate::text::tr;
use crate::ui::{Canvas, Line, Style};

/// The options that carry on to another game.
fn lasting(title: &dyn Title, mut options: Options) -> Options {
    let declared = title.options();
    options.retain(|name, _| declared.iter().any(|option| option.name == name && !option.by_hand));
    options
}

/// A new game of the same kind.
pub fn another_like(session: &dyn Session, cx: &Context) -> Result<Box<dyn Session>, SetupError> {
    let (title, notes, shelf) = (session.title(), session.notes(), cx.store.shelf());
    let mut setup = Setup::new(lasting(title, (*notes.options).clone()), Origin::Random, &shelf).in_room(cx.room());
    setup.kept.clone_from(&notes.files);
    title.start(setup)
}

pub struct NewGame {
    title: &'static dyn Title,
    slot: Slot,
    form: Form,
}

impl NewGame {
    pub fn new(title: &'static dyn Title, slot: Slot, cx: &Context) -> Self {
        let about = title.about();
        let last = cx.settings().last_options.get(about.name).cloned().unwrap_or_default();
        let buttons = vec![(tr!("Start"), tr!("{sentence}.", sentence = about.pitch))];
        Self { title, slot, form: Form::new(buttons, title.options(), last) }
    }

    fn start(&mut self, cx: &mut Context) -> Nav {
        let options = self.form.given();
        match self.title.start(Setup::new(options.clone(), Origin::Random, &cx.store.shelf()).in_room(cx.room())) {
            Ok(session) => {
                let (name, options) = (self.title.about().name, lasting(self.title, options));
                if cx.settings().last_options.get(name).map_or(!options.is_empty(), |last| *last != options) {
                    let _only_a_convenience =
                        cx.change_settings(|it| drop(it.last_options.insert(name.into(), options.clone())));
                }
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
        let (sheet, about) = (Sheet::new(cx.size), self.title.about());
        let (options, side) = Sheet::columns(sheet.body, 44);
        let mut window = canvas.area();
        self.form.draw(&mut Sheet::pane(&mut window, options, about.title.get()));
        let mut area = Sheet::pane(&mut window, side, "");
        let y = area.paragraph(0, &self.form.explanation()).max(4);
        about.rules.iter().take(1).fold(y, |y, rule| area.paragraph(y + 1, &Line::new(rule.get(), Style::DIM)));
        sheet.draw_keys(canvas, &self.form.hints(cx));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.form.input(&event, cx), cx.menu_key(&event)) {
            (FormEvent::Button(_), _) => self.start(cx),
            (FormEvent::Ignored, Some(MenuKey::Back | MenuKey::Quit)) => Nav::Back,
            (FormEvent::Ignored, Some(MenuKey::Help)) => Nav::to(Help::new(Some(self.title), cx)),
            _ => Nav::Stay,
        }
    }
}
