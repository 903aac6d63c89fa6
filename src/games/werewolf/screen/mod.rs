//! The seats, and a list of the moves that are open.

use super::moves::Move;
use super::rules::Werewolf;
use super::view::View;
use super::words;
use crate::games::kit::{Cue, Outbox, Scene, Screen, StatusRow};
use crate::text::msg;
use crate::ui::{Area, Arrangement, Binding, Needs, Size, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Next,
    Choose,
}

#[derive(Default)]
pub struct Table {
    cursor: usize,
}

impl Table {
    fn chosen<'a>(&self, view: &'a View) -> Option<&'a Move> {
        let options = &view.waiting.first()?.options;
        options.iter().rev().cycle().nth(self.cursor)
    }
}

impl Screen<Werewolf> for Table {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        vec![
            Binding::new(Action::Next, "down", "Down", msg!("Down")).brief(msg!("next")),
            Binding::new(Action::Choose, "choose", "Enter", msg!("Choose")).brief(msg!("choose")),
        ]
    }

    fn needs(&self, _: &View) -> Needs {
        let size = Size::new(52, 10);
        Needs { prefers: Arrangement::LogBelow, ..Needs::new(size, size, size) }
    }

    fn draw(&self, area: &mut Area, scene: &Scene<Werewolf>) {
        for (index, seat) in (0..).zip(scene.view.seats().iter()) {
            let style = if scene.view.alive.has(seat) { Style::BOLD } else { Style::DIM };
            area.text(index / 9 * 26, index % 9, &words::who(scene.view, seat), style);
        }
        area.text(0, 9, &self.chosen(scene.view).map(ToString::to_string).unwrap_or_default(), Style::PLAIN);
    }

    fn status(&self, scene: &Scene<Werewolf>) -> Vec<StatusRow> {
        vec![StatusRow::new(words::time_of_day(scene.view), words::step_name(scene.view))]
    }

    fn input(&mut self, cue: Cue<Action>, scene: &Scene<Werewolf>, out: &mut Outbox) {
        match (cue, self.chosen(scene.view)) {
            (Cue::Press(Action::Next), _) => self.cursor += 1,
            (Cue::Press(Action::Choose), Some(chosen)) => {
                out.play(chosen);
                self.cursor = 0;
            }
            _ => {}
        }
    }
}
