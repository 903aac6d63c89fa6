//! The number being typed, the last reply, and the number line.

use super::line::{self, NumberLine};
use super::reply_line;
use super::rules::{Guess, Try, View};
use super::span::LARGEST;
use crate::engine::{Game, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow};
use crate::i18n::{msg, thousands, tr, trn};
use crate::rules::{Outcome, Rules};
use crate::ui::{Area, Binding, Button, Hue, Line, PaneNeeds, Rect, Size, Style, digits, truncate};

const ACCENT: Hue = Guess::INFO.accent;
const LEAST: Size = Size::new(26, 7);
const MOST: Size = Size::new(104, 27);
const MARGIN: i32 = 2;
/// The rows of everything but the digits, without and with blank rows between.
const TIGHT_ROWS: i32 = 3 + line::HEIGHT;
const AIRY_ROWS: i32 = TIGHT_ROWS + 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Less,
    More,
    Guess,
    Erase,
}

#[derive(Default)]
pub struct Keypad {
    /// Digits, perhaps after a minus.
    typed: String,
    /// The number was not typed but offered, so a digit starts afresh.
    is_offered: bool,
    refusal: Option<String>,
}

fn number_line(view: &View, board: Size) -> NumberLine {
    NumberLine { range: view.range, columns: board.width.min(MOST.width) - 2 * MARGIN }
}

fn tries_line(view: &View, columns: i32) -> Line {
    let words = trn!(view.tries_left, "{count} try left", "{count} tries left");
    let style = if view.tries_left == 1 { Style::text(Hue::Red).bold() } else { Style::text(ACCENT) };
    let pips = Line::new("● ".repeat(view.tries_left as usize), style).and("○ ".repeat(view.guesses.len()), Style::DIM);
    let line = pips.and(format!(" {words}"), Style::DIM);
    if line.width() <= columns { line } else { Line::new(words, style) }
}

impl Keypad {
    fn number(&self) -> Option<i64> {
        self.typed.parse().ok()
    }

    fn shows_hint(&self, scene: &ScreenState<Guess>) -> bool {
        self.is_offered && scene.hint.is_some_and(|hint| hint.moves.first().copied() == self.number())
    }

    fn offer(&mut self, number: i64) {
        (self.typed, self.is_offered) = (number.to_string(), true);
    }

    /// From nothing, a step starts at the end that it leads away from.
    fn step(&mut self, by: i64, view: &View) {
        let start = if by > 0 { view.left.low } else { view.left.high };
        self.offer(self.number().map_or(start, |number| (number + by).clamp(view.left.low, view.left.high)));
    }

    fn type_in(&mut self, letter: char, view: &View) {
        let digit = Guess::parse(&letter.to_string()).ok().filter(|digit| (0..10).contains(digit));
        let is_minus = letter == '-' && view.range.low < 0;
        if (digit.is_some() || is_minus) && std::mem::take(&mut self.is_offered) {
            self.typed.clear();
        }
        match digit {
            Some(digit) if self.typed.trim_start_matches('-').len() <= LARGEST.ilog10() as usize => {
                self.typed += &digit.to_string();
            }
            None if is_minus && self.typed.is_empty() => self.typed.push('-'),
            None if !", ".contains(letter) => self.refusal = Some(tr!("Type a number, then press Enter.")),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str) {
        match Guess::parse(text.trim()) {
            Ok(number) => self.offer(number.clamp(-LARGEST - 1, LARGEST + 1)),
            Err(why) => self.refusal = Some(why.to_string()),
        }
    }

    /// What stands in big digits.
    fn display(&self, scene: &ScreenState<Guess>) -> (String, Style) {
        match (scene.view.answer, self.number()) {
            (Some(answer), _) => {
                let hue = if scene.outcome == Some(Outcome::Won) { Hue::Green } else { Hue::Red };
                (thousands(answer), Style::text(hue))
            }
            (None, Some(number)) if self.shows_hint(scene) => (thousands(number), Style::text(Hue::Cyan)),
            (None, Some(number)) if scene.view.left.contains(number) => (thousands(number), Style::text(ACCENT)),
            (None, Some(number)) => (thousands(number), Style::PLAIN),
            (None, None) if self.typed.is_empty() => ("?".into(), Style::BORDER),
            (None, None) => (self.typed.clone(), Style::PLAIN),
        }
    }

    fn message(&self, scene: &ScreenState<Guess>, columns: i32) -> Line {
        match (&self.refusal, scene.view.guesses.last()) {
            (Some(why), _) => Line::new(truncate(why, columns), Style::text(Hue::Red).bold()),
            _ if self.shows_hint(scene) && !scene.watching && scene.outcome.is_none() => {
                Line::new(tr!("Enter plays the hint."), Style::text(Hue::Cyan))
            }
            (None, Some(&last)) => reply_line(last),
            (None, None) if scene.outcome.is_some() || scene.watching => Line::default(),
            (None, None) => Line::new(truncate(&tr!("Type a number, then press Enter."), columns), Style::DIM),
        }
    }
}

impl Screen<Guess> for Keypad {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        vec![
            Binding::new(Action::Guess, "guess", "Enter", msg!("Guess the number typed")).brief(msg!("guess")),
            Binding::new(Action::Erase, "erase", "Backspace Delete", msg!("Erase a digit")).brief(msg!("erase")),
            Binding::new(Action::Less, "less", "Left Down h j a s", msg!("One less")).brief(msg!("adjust")),
            Binding::new(Action::More, "more", "Right Up l k d w", msg!("One more")).brief(msg!("adjust")),
        ]
    }

    fn needs(&self, _: &View) -> PaneNeeds {
        PaneNeeds::new(LEAST, Size::new(44, AIRY_ROWS + 2 * digits::HEIGHT), MOST)
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<Guess>) {
        let (view, number_line) = (scene.view, number_line(scene.view, area.size()));
        let gap = i32::from(area.height() >= AIRY_ROWS + digits::HEIGHT);
        let other_rows = if gap == 1 { AIRY_ROWS } else { TIGHT_ROWS };
        let digit_rows = ((area.height() - other_rows) / digits::HEIGHT * digits::HEIGHT).clamp(1, 4 * digits::HEIGHT);
        let mut area = area.centred(Size::new(number_line.columns + 2 * MARGIN, other_rows + digit_rows));
        area.text_centred(0, &tr!("The number is from {range}", range = view.range), Style::DIM);
        let (digits_rect, (text, style)) = (Rect::new(0, 1 + gap, area.width(), digit_rows), self.display(scene));
        digits::draw(&mut area.part(digits_rect), &text, style);
        area.line_centred(digits_rect.bottom(), &self.message(scene, area.width()));
        let line_rect = Rect::new(MARGIN, digits_rect.bottom() + 1 + gap, number_line.columns, line::HEIGHT);
        let pointer = view.answer.or(self.number()).map(|number| (number, style));
        number_line.draw(&mut area.part(line_rect), view.left, pointer, ACCENT);
        area.line_centred(line_rect.bottom() + gap, &tries_line(view, area.width()));
    }

    fn status(&self, scene: &ScreenState<Guess>) -> Vec<StatusRow> {
        let view = scene.view;
        vec![
            StatusRow::new(tr!("guess" => "Tries"), format!("{}/{}", view.guesses.len(), view.tries())),
            StatusRow::new(tr!("Numbers left"), thousands(view.left.len())),
            StatusRow::best(&scene.stats),
            StatusRow::streak(&scene.stats),
        ]
    }

    fn input(&mut self, cue: ScreenInput<Action>, scene: &ScreenState<Guess>, out: &mut ScreenOutput) {
        let view = scene.view;
        self.refusal = None;
        match cue {
            _ if scene.outcome.is_some() => {}
            ScreenInput::Typed(letter) => self.type_in(letter, view),
            ScreenInput::Paste(text) => self.paste(&text),
            ScreenInput::Press(Action::Less) => self.step(-1, view),
            ScreenInput::Press(Action::More) => self.step(1, view),
            ScreenInput::Wheel(down) => self.step(-i64::from(down), view),
            ScreenInput::Press(Action::Erase) => (_, self.is_offered) = (self.typed.pop(), false),
            ScreenInput::Press(Action::Guess) if !self.typed.is_empty() => out.play(std::mem::take(&mut self.typed)),
            ScreenInput::Click(Button::Left, column) => {
                let number =
                    number_line(view, scene.board).number_at(column as i32).clamp(view.left.low, view.left.high);
                // A column stands for several numbers, so the first click only shows which.
                if self.number() == Some(number) { out.play(number) } else { self.offer(number) }
            }
            _ => {}
        }
    }

    fn observe(&mut self, _: &[Try], _: &View, _: &ScreenState<Guess>, _: &mut ScreenOutput) {
        *self = Self::default();
    }

    fn jumped(&mut self, _: &ScreenState<Guess>) {
        *self = Self::default();
    }

    fn refused(&mut self, why: String, _: &ScreenState<Guess>, out: &mut ScreenOutput) {
        out.complain(&why);
        self.refusal = Some(why);
    }

    fn hinted(&mut self, scene: &ScreenState<Guess>) {
        if let Some(&number) = scene.hint.and_then(|hint| hint.moves.first()) {
            self.offer(number);
            self.refusal = None;
        }
    }
}
