//! The form in which a host chooses a game and its options.

use super::guide::Guide;
use crate::engine::{GameEntry, OptionSpec};
use crate::games;
use crate::i18n::{Msg, msg, tr};
use crate::net::Plan;
use crate::rules::OptionValues;
use crate::tui::Context;
use crate::tui::help::Help;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Nav};
use crate::tui::widgets::{Form, FormEvent};
use crate::ui::Canvas;

const GAME: &str = "game";

pub struct HostForm {
    game: &'static dyn GameEntry,
    button: String,
    form: Form,
    guide: Guide,
}

pub enum HostFormEvent {
    Chosen(&'static dyn GameEntry, OptionValues),
    Go(Nav),
}

/// Returns the name under which the settings remember the options for hosting a game.
fn memory_of(game: &dyn GameEntry) -> String {
    // The first release hosted one game, and its options are stored under the bare word.
    let name = game.info().name;
    if name == games::HOSTED_BY_DEFAULT.info().name { "host".into() } else { format!("host {name}") }
}

impl HostForm {
    pub fn new(game: &'static dyn GameEntry, button: String, cx: &Context) -> Self {
        let choices: Vec<(&str, Msg)> = games::ALL.iter().map(|game| (game.info().name, game.info().title)).collect();
        let chooser = OptionSpec::choice(GAME, &choices, msg!("Game"), msg!("What to play together"));
        let chooser = OptionSpec { default: Some(game.info().name.into()), ..chooser };
        let options: Vec<OptionSpec> = [chooser].into_iter().chain(Plan::options_of(game)).collect();
        let help = tr!("The lobby shows the line that your friends join with. There you can open it to your network.");
        let values = cx.last_options(&memory_of(game), &options);
        let form = Form::new(vec![(button.clone(), help)], options, values);
        Self { game, button, guide: Guide::board(game, form.given(), cx), form }
    }

    pub fn report_error(&mut self, why: String) {
        self.form.error = Some(why);
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.guide.draw_with_form(canvas, &tr!("Host a game"), &self.form, cx);
    }

    pub fn input(&mut self, event: &Event, cx: &mut Context) -> HostFormEvent {
        match (self.form.input(event, cx), cx.menu_key(event)) {
            (FormEvent::Button(_), _) => {
                cx.remember_options(&memory_of(self.game), &self.form.options, &self.form.given());
                return HostFormEvent::Chosen(self.game, self.form.given());
            }
            (FormEvent::Changed(GAME), _) => {
                let game = self.form.value(GAME).and_then(games::find).unwrap_or(self.game);
                *self = Self::new(game, self.button.clone(), cx);
                self.form.select(GAME);
            }
            (FormEvent::Changed(_), _) => self.guide = Guide::board(self.game, self.form.given(), cx),
            (FormEvent::Ignored, Some(MenuKey::Back | MenuKey::Quit)) => return HostFormEvent::Go(Nav::Back),
            (FormEvent::Ignored, Some(MenuKey::Help)) => {
                return HostFormEvent::Go(Nav::to(Help::new(Some(self.game), cx)));
            }
            _ => {}
        }
        HostFormEvent::Go(Nav::Stay)
    }
}
