//! The screen: the number being typed, the last reply, and the number line.

use super::coach::FOCUS_ON_ENDS;
use super::number_line::{self, NumberLine};
use super::range::LARGEST;
use super::rules::{Guess, Try, View};
use super::text::reply_line;
use crate::engine::{Game, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow};
use crate::i18n::{msg, thousands, tr, trn};
use crate::rules::{Outcome, Rules};
use crate::ui::{Area, Binding, Button, Hue, Line, PaneNeeds, Rect, Size, Style, digits};

const ACCENT: Hue = Guess::INFO.accent;
const LEAST: Size = Size::new(26, 7);
const MOST: Size = Size::new(104, SPACED_ROWS + MAX_DIGIT_ROWS + MAX_HISTORY_ROWS);
const HINT: Style = Style::text(Hue::Cyan);
const PLAYED: Style = Style::text(Hue::Orange).bold();
const MAX_DIGIT_ROWS: i32 = 4 * digits::HEIGHT;
const MAX_HISTORY_ROWS: i32 = 11;
const MARGIN: i32 = 2;
/// The rows that everything but the digits and the history takes, without and with blank rows between.
const TIGHT_ROWS: i32 = 3 + number_line::HEIGHT;
const SPACED_ROWS: i32 = TIGHT_ROWS + 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Less,
    More,
    Guess,
    Erase,
}

#[derive(Default)]
pub struct GuessScreen {
    /// The digits typed so far, perhaps after a minus sign.
    typed: String,
    /// Whether the number came from a hint, a click or an arrow key. The next digit then replaces it.
    is_offered: bool,
    /// Why the last input did nothing. It is shown until the next input.
    refusal: Option<String>,
}

fn number_line(view: &View, board: Size) -> NumberLine {
    NumberLine { range: view.range, columns: board.width.min(MOST.width) - 2 * MARGIN }
}

/// Shows the tries as filled and empty dots, or only in words if the dots do not fit.
fn tries_line(view: &View, columns: i32) -> Line {
    let words = trn!(view.tries_left, "{count} try left", "{count} tries left");
    let style = if view.tries_left == 1 { Style::text(Hue::Red).bold() } else { Style::text(ACCENT) };
    let pips = Line::new("● ".repeat(view.tries_left as usize), style).and("○ ".repeat(view.guesses.len()), Style::DIM);
    let line = pips.and(format!(" {words}"), Style::DIM);
    if line.width() <= columns { line } else { Line::new(words, style) }
}

/// Draws a bar for what was left after each of the latest guesses, so that the range can be seen closing in.
fn draw_history(area: &mut Area, line: NumberLine, view: &View) {
    let ranges = view.guesses.iter().scan(view.range, |left, tried| {
        *left = tried.narrow(*left);
        Some(*left)
    });
    for (y, left) in (0..).zip(ranges.skip(view.guesses.len().saturating_sub(area.height() as usize))) {
        area.fill(Rect::new(0, y, line.columns, 1), '·', Style::BORDER);
        line.draw_thin_bar(area, y, left, Style::text(ACCENT));
    }
}

impl GuessScreen {
    fn number(&self) -> Option<i64> {
        self.typed.parse().ok()
    }

    fn shows_hint(&self, state: &ScreenState<Guess>) -> bool {
        self.is_offered && state.hint.is_some_and(|hint| hint.moves.first().copied() == self.number())
    }

    fn offer(&mut self, number: i64) {
        (self.typed, self.is_offered) = (number.to_string(), true);
    }

    /// Adds `by` to the number. With no number yet, going up starts at the lowest one left, and going down at the
    /// highest.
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

    /// Returns the text for the big digits: the answer at the end, and otherwise what has been typed.
    fn big_number(&self, state: &ScreenState<Guess>) -> (String, Style) {
        match (state.view.answer, self.number()) {
            (Some(answer), _) => {
                let hue = if state.outcome == Some(Outcome::Won) { Hue::Green } else { Hue::Red };
                (thousands(answer), Style::text(hue))
            }
            (None, Some(number)) if self.shows_hint(state) => (thousands(number), HINT),
            (None, Some(number)) if state.view.left.contains(number) => (thousands(number), Style::text(ACCENT)),
            (None, Some(number)) => (thousands(number), Style::PLAIN),
            (None, None) if self.typed.is_empty() => ("?".into(), Style::BORDER),
            (None, None) => (self.typed.clone(), Style::PLAIN),
        }
    }

    /// Returns the sentence under the big number.
    fn message(&self, state: &ScreenState<Guess>) -> Line {
        let is_playing = !state.watching && state.outcome.is_none();
        match (&self.refusal, state.played, state.view.guesses.last()) {
            (Some(why), ..) => Line::new(why, Style::text(Hue::Red).bold()),
            (_, Some(&played), _) => Line::new(tr!("◇ You guessed {guess}", guess = thousands(played)), PLAYED),
            _ if is_playing && self.shows_hint(state) => Line::new(tr!("Enter plays the hint."), HINT),
            (.., Some(&last)) => reply_line(last),
            _ if is_playing => Line::new(tr!("Type a number, then press Enter."), Style::DIM),
            _ => Line::default(),
        }
    }

    /// Draws the number line, with markers for the guesses that the coach has rated, for the guess under review,
    /// and in `pointer_style` for the big number.
    fn draw_number_line(&self, area: &mut Area, line: NumberLine, pointer_style: Style, state: &ScreenState<Guess>) {
        let label_style =
            if state.focus.contains(&FOCUS_ON_ENDS) { Style::fill(Hue::Cyan) } else { Style::text(ACCENT) };
        line.draw(area, state.view.left, ACCENT, label_style.bold());
        for option in state.hint.iter().flat_map(|hint| &hint.options) {
            let (marker, hue) = match option.value {
                0.99.. => ("+", Hue::Green),
                0.9.. => ("~", Hue::Yellow),
                _ => ("×", Hue::Red),
            };
            line.point_at(area, option.moves[0], marker, Style::text(hue));
        }
        if let Some(&played) = state.played {
            line.point_at(area, played, "◇", PLAYED);
        }
        if let Some(number) = state.view.answer.or(self.number()) {
            line.point_at(area, number, "▼", pointer_style);
        }
    }
}

impl Screen<Guess> for GuessScreen {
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
        PaneNeeds::new(LEAST, Size::new(44, SPACED_ROWS + 2 * digits::HEIGHT), MOST)
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<Guess>) {
        let (view, line) = (state.view, number_line(state.view, area.size()));
        let gap = i32::from(area.height() >= SPACED_ROWS + digits::HEIGHT);
        let other_rows = if gap == 1 { SPACED_ROWS } else { TIGHT_ROWS };
        let digit_rows = ((area.height() - other_rows) / digits::HEIGHT * digits::HEIGHT).clamp(1, MAX_DIGIT_ROWS);
        let history_rows = (area.height() - other_rows - MAX_DIGIT_ROWS).clamp(0, MAX_HISTORY_ROWS);
        let mut area = area.centred(Size::new(line.columns + 2 * MARGIN, other_rows + digit_rows + history_rows));
        area.text_centred(0, &tr!("The number is from {range}", range = view.range), Style::DIM);
        let (digits_rect, (text, style)) = (Rect::new(0, 1 + gap, area.width(), digit_rows), self.big_number(state));
        digits::draw(&mut area.part(digits_rect), &text, style);
        area.line_centred(digits_rect.bottom(), &self.message(state).truncated(area.width()));
        let line_rect = Rect::new(MARGIN, digits_rect.bottom() + 1 + gap, line.columns, number_line::HEIGHT);
        self.draw_number_line(&mut area.part(line_rect), line, style, state);
        let tries_row = line_rect.bottom() + gap;
        area.line_centred(tries_row, &tries_line(view, area.width()));
        draw_history(&mut area.part(Rect::new(MARGIN, tries_row + 2, line.columns, history_rows - 1)), line, view);
    }

    fn status(&self, state: &ScreenState<Guess>) -> Vec<StatusRow> {
        let view = state.view;
        vec![
            StatusRow::new(tr!("guess" => "Tries"), format!("{}/{}", view.guesses.len(), view.tries())),
            StatusRow::new(tr!("Numbers left"), thousands(view.left.len())),
            StatusRow::best(&state.stats),
            StatusRow::streak(&state.stats),
        ]
    }

    fn input(&mut self, input: ScreenInput<Action>, state: &ScreenState<Guess>, out: &mut ScreenOutput) {
        let view = state.view;
        self.refusal = None;
        match input {
            _ if state.outcome.is_some() => {}
            ScreenInput::Typed(letter) => self.type_in(letter, view),
            ScreenInput::Paste(text) => self.paste(&text),
            ScreenInput::Press(Action::Less) => self.step(-1, view),
            ScreenInput::Press(Action::More) => self.step(1, view),
            ScreenInput::Wheel(down) => self.step(-i64::from(down), view),
            ScreenInput::Press(Action::Erase) => {
                self.typed.pop();
                self.is_offered = false;
            }
            ScreenInput::Press(Action::Guess) if !self.typed.is_empty() => out.play(std::mem::take(&mut self.typed)),
            ScreenInput::Click(Button::Left, column) => {
                let number =
                    number_line(view, state.board).number_at(column as i32).clamp(view.left.low, view.left.high);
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
        out.report_error(&why);
        self.refusal = Some(why);
    }

    fn hinted(&mut self, state: &ScreenState<Guess>) {
        if let Some(&number) = state.hint.and_then(|hint| hint.moves.first()) {
            self.offer(number);
            self.refusal = None;
        }
    }
}
