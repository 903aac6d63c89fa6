//! A box over a screen, with some words and some choices.

use super::{ACCENT, List, Picked, Row};
use crate::i18n::tr;
use crate::tui::Context;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Nav, Page};
use crate::ui::{Area, Canvas, Key, Line, Rect, Size, Style, width};

const NARROWEST: i32 = 32;
const WIDEST: i32 = 64;

pub enum Answer<Choice> {
    Pending,
    Dismissed,
    Chose(Choice),
}

pub struct Dialog<Choice> {
    title: String,
    paragraphs: Vec<String>,
    /// The choices, each with its label and with the key that does the same outside the dialog, which works here too.
    choices: Vec<(Choice, String, Option<Key>)>,
    list: List,
}

impl<Choice: Copy> Dialog<Choice> {
    pub fn new(title: String, paragraphs: &[String]) -> Self {
        Self { title, paragraphs: paragraphs.to_vec(), choices: Vec::new(), list: List::default() }
    }

    pub fn choice(self, choice: Choice, label: String) -> Self {
        self.keyed_choice(choice, label, None)
    }

    pub fn keyed_choice(mut self, choice: Choice, label: String, key: Option<Key>) -> Self {
        self.choices.push((choice, label, key));
        self
    }

    pub fn input(&mut self, event: &Event, cx: &Context) -> Answer<Choice> {
        let pressed = event.pressed().map(Key::folded);
        if let Some(&(choice, ..)) = self.choices.iter().find(|(.., key)| key.is_some() && *key == pressed) {
            return Answer::Chose(choice);
        }
        match self.list.input(event, self.choices.len(), cx) {
            Some(Picked::Chosen | Picked::Clicked) => Answer::Chose(self.choices[self.list.selected].0),
            _ if matches!(cx.menu_key(event), Some(MenuKey::Back | MenuKey::Quit)) => Answer::Dismissed,
            _ => Answer::Pending,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, self.choices.len() as i32, |area| {
            let row = |index: usize| {
                Row::new(&self.choices[index].1, self.choices[index].2.map(Key::symbol).unwrap_or_default())
            };
            self.list.draw(area, 0..self.choices.len(), row);
        });
    }

    /// Draws the dialog with `rows` of something else below its words, in place of the choices.
    pub fn draw_with(&self, canvas: &mut Canvas, rows: i32, draw_rows: impl FnOnce(&mut Area)) {
        canvas.cover();
        let mut window = canvas.area();
        let widest = self.paragraphs.iter().map(|text| width(text)).max().unwrap_or(0);
        let columns = widest.clamp(NARROWEST, WIDEST).min(window.width() - 6);
        let spaced = |text: &String| Line::from(text).wrap(columns, 0).into_iter().chain([Line::default()]);
        let words: Vec<Line> = self.paragraphs.iter().flat_map(spaced).collect();
        let frame = window.rect().centre(Size::new(columns + 6, words.len() as i32 + rows + 4));
        window.fill(frame, ' ', Style::PLAIN);
        window.framed(frame, &self.title, Style::text(ACCENT).bold());
        let inside = frame.inset(3, if frame.height < rows + 4 { 1 } else { 2 });
        let (top, bottom): (Rect, Rect) = inside.split_top(inside.height - rows);
        for (y, line) in (0..).zip(&words) {
            window.part(top).line(0, y, line);
        }
        draw_rows(&mut window.part(bottom));
    }
}

/// A page that only says something.
pub struct Message(Dialog<()>);

impl Message {
    pub fn new(paragraphs: &[String]) -> Self {
        Self(Dialog::new(String::new(), paragraphs).choice((), tr!("OK")))
    }
}

impl Page for Message {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.0.draw(canvas);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if let Answer::Pending = self.0.input(&event, cx) { Nav::Stay } else { Nav::Back }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
