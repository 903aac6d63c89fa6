//! A field in which one line of text is typed.

use crate::tui::page::Event;
use crate::ui::{Area, Code, Key, Rect, Style, char_width, clean};

const LONGEST: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Typing,
    Done,
    Cancelled,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub text: String,
    pub is_hidden: bool,
}

impl Field {
    pub fn input(&mut self, event: &Event) -> Edit {
        let mut add = |text: &str| {
            let room = LONGEST.saturating_sub(self.text.chars().count());
            self.text.extend(clean(text).chars().take(room));
        };
        match (event, event.pressed()) {
            (Event::Paste(text), _) => add(text.trim()),
            (_, Some(Key { code: Code::Enter, .. })) => return Edit::Done,
            (_, Some(Key { code: Code::Esc, .. })) => return Edit::Cancelled,
            (_, Some(Key { code: Code::Backspace, .. })) => drop(self.text.pop()),
            (_, Some(key)) if key == Key::ctrl('u') => self.text.clear(),
            (_, key) => add(&key.and_then(Key::typed).map(String::from).unwrap_or_default()),
        }
        Edit::Typing
    }

    /// Draws as much of the end of the text as fits.
    pub fn draw(&self, area: &mut Area) {
        let mut room = area.width() - 1;
        let shown = self.text.chars().rev().map(|character| if self.is_hidden { '•' } else { character });
        let fitting: Vec<char> = shown
            .take_while(|&character| {
                room -= char_width(character);
                room >= 0
            })
            .collect();
        let style = Style::PLAIN.underline();
        area.fill(Rect::new(0, 0, area.width(), 1), ' ', style);
        let end = area.text(0, 0, &fitting.into_iter().rev().collect::<String>(), style);
        area.caret(end, 0);
    }
}
