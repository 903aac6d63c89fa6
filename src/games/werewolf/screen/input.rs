//! What keys and clicks do.

use std::time::Duration;

use super::super::event::Channel;
use super::super::moves::{Act, MAX_TEXT, Mark, Move};
use super::super::rules::Werewolf;
use super::super::view::View;
use super::cards::Grid;
use super::panels::FIRST_ENTRY;
use super::prompt::{Answers, Effect, Page, Pick};
use super::{Action, Sheet, Table, sheets};
use crate::engine::{Screen, ScreenInput, ScreenOutput, ScreenState};
use crate::i18n::tr;
use crate::rules::{Direction, Seat};
use crate::ui::{Button, Line, Style, clean};

fn play(act: Act, view: &View, out: &mut ScreenOutput) {
    if let Some(seat) = view.own_seat() {
        out.play(Move { seat, act });
    }
}

impl Table {
    /// Where the talk key leads, if anyone would hear.
    pub(super) fn talk_page(&self, view: &View) -> Option<Page> {
        match view.channel? {
            Channel::Pack if self.must_act(view) => Some(Page::Whisper),
            _ => (view.humans().len() > 1).then_some(Page::Text),
        }
    }

    fn carry_out(&mut self, effect: Effect, view: &View, out: &mut ScreenOutput) {
        (self.selected, self.typed_one) = (0, false);
        match effect {
            Effect::Open(page) => {
                self.cursor.take_if(|_| matches!(page, Page::Seats(Pick::Link(_))));
                self.pages.push(page);
            }
            Effect::Play(act) => {
                self.pages.clear();
                self.cursor = None;
                play(act, view, out);
            }
        }
    }

    fn choose(&mut self, answers: Option<Answers>, view: &View, out: &mut ScreenOutput) {
        match answers {
            Some(Answers::List(entries)) => {
                if let Some((_, effect)) = entries.into_iter().nth(self.selected) {
                    self.carry_out(effect, view, out);
                }
            }
            Some(Answers::Seats(pick, seats)) => match self.cursor {
                Some(seat) if seats.has(seat) => self.carry_out(pick.effect(seat), view, out),
                Some(seat) => out.say(Line::new(tr!("Seat {seat} cannot be chosen now.", seat), Style::DIM)),
                None => out.say(Line::new(tr!("Pick a seat first, by its number or with the arrows."), Style::DIM)),
            },
            Some(Answers::Text) if self.draft.trim().is_empty() => drop(self.pages.pop()),
            Some(Answers::Text) => {
                let text = std::mem::take(&mut self.draft);
                self.carry_out(Effect::Play(Act::Say(text)), view, out);
            }
            None => self.relay.iter_mut().for_each(super::Relay::close),
        }
    }

    fn steer(&mut self, way: Direction, answers: Option<&Answers>, scene: &ScreenState<Werewolf>) {
        let (view, forward) = (scene.view, matches!(way, Direction::Down | Direction::Right));
        let is_vertical = matches!(way, Direction::Up | Direction::Down);
        match (self.sheet, answers) {
            (Sheet::Votes, _) => self.scroll_by(if forward { -1 } else { 1 }, scene),
            (Sheet::Story, _) => self.scroll_by(if forward { 1 } else { -1 }, scene),
            (_, Some(Answers::List(entries))) if is_vertical => {
                let count = entries.len().max(1);
                self.selected = (self.selected + if forward { 1 } else { count - 1 }) % count;
            }
            _ => {
                let open = if let Some(Answers::Seats(_, seats)) = answers { *seats } else { view.seats() };
                let (count, (across, down)) =
                    (view.players.len() as i32, Grid::new(scene.board.plus(0, -1), view.players.len()).strides());
                let sign = if forward { 1 } else { -1 };
                let stride = if is_vertical { down } else { across };
                let start =
                    self.cursor.map_or(if forward { 0 } else { -1 }, |seat| i32::from(seat.0) - 1 + sign * stride);
                let onwards = (0..count).map(|step| Seat((start + sign * step).rem_euclid(count) as u8 + 1));
                self.cursor = onwards.into_iter().find(|&seat| open.has(seat));
            }
        }
    }

    fn scroll_by(&mut self, rows: isize, scene: &ScreenState<Werewolf>) {
        let most = match self.sheet {
            Sheet::Seats => 0,
            Sheet::Votes => self.record.polls.len().saturating_sub(1),
            Sheet::Story => {
                let rows = sheets::story_rows(scene.view, scene.board.width - 2).len();
                rows.saturating_sub((scene.board.height - 1).max(0) as usize)
            }
        };
        self.scroll = self.scroll.saturating_add_signed(rows).min(most);
    }

    fn type_digit(&mut self, digit: u8, answers: Option<Answers>, view: &View, out: &mut ScreenOutput) {
        if let Some(Answers::List(entries)) = &answers {
            if (1..=entries.len()).contains(&digit.into()) {
                self.selected = usize::from(digit) - 1;
                self.choose(answers, view, out);
            }
            return;
        }
        let teen = Some(Seat(10 + digit)).filter(|&seat| self.typed_one && view.seats().has(seat));
        self.typed_one = digit == 1 && teen.is_none();
        self.cursor = teen.or(Some(Seat(digit)).filter(|&seat| view.seats().has(seat))).or(self.cursor);
    }

    fn type_text(&mut self, text: &str) {
        let room = MAX_TEXT.saturating_sub(self.draft.chars().count());
        self.draft.extend(clean(text).chars().take(room));
    }

    fn note(&self, view: &View, out: &mut ScreenOutput) {
        let Some(seat) = self.cursor else {
            return out.say(Line::new(tr!("Pick a seat first, by its number or with the arrows."), Style::DIM));
        };
        let next = match view.note_on(seat) {
            None => Some(Mark::Wolf),
            Some(Mark::Wolf) => Some(Mark::Good),
            Some(Mark::Good) => Some(Mark::Special),
            Some(Mark::Special) => None,
        };
        play(Act::Note(seat, next), view, out);
    }

    fn click(
        &mut self,
        button: Button,
        item: usize,
        answers: Option<Answers>,
        scene: &ScreenState<Werewolf>,
        out: &mut ScreenOutput,
    ) {
        let view = scene.view;
        match (item.checked_sub(FIRST_ENTRY), &answers) {
            (Some(entry), Some(Answers::List(entries))) if entry < entries.len() => {
                self.selected = entry;
                self.choose(answers, view, out);
            }
            (None, _) if view.seats().has(Seat(item as u8)) => {
                let again = self.cursor.replace(Seat(item as u8)) == Some(Seat(item as u8));
                if button == Button::Right && scene.outcome.is_none() {
                    self.note(view, out);
                } else if again && matches!(answers, Some(Answers::Seats(..))) {
                    self.choose(answers, view, out);
                }
            }
            _ => {}
        }
    }

    fn press(
        &mut self,
        action: Action,
        answers: Option<Answers>,
        scene: &ScreenState<Werewolf>,
        out: &mut ScreenOutput,
    ) {
        let view = scene.view;
        self.typed_one = false;
        match action {
            Action::Move(way) => self.steer(way, answers.as_ref(), scene),
            Action::Sheet => (self.sheet, self.scroll) = (self.sheet.next(scene.outcome.is_some()), 0),
            _ if scene.outcome.is_some() || scene.watching => {}
            Action::Choose if self.sheet != Sheet::Seats => self.sheet = Sheet::Seats,
            Action::Choose => self.choose(answers, view, out),
            Action::Pass if answers.is_some() && self.must_act(view) => {
                self.carry_out(Effect::Play(Act::Pass), view, out);
            }
            Action::Pass => {}
            Action::Back if matches!(answers, Some(Answers::Text)) => drop(self.draft.pop()),
            Action::Back => drop(self.escape()),
            Action::Talk => {
                if let Some(page) = self.talk_page(view).filter(|page| !self.pages.contains(page)) {
                    self.carry_out(Effect::Open(page), view, out);
                }
            }
            Action::OpenEyes => self.relay.iter_mut().for_each(|relay| relay.open(view)),
            Action::Hurry => (self.pause, self.sheet) = (Duration::ZERO, Sheet::Seats),
            Action::Skip => self.skipping = answers.is_none() && !scene.is_remote,
            Action::Note => self.note(view, out),
        }
    }

    pub(super) fn take(&mut self, cue: ScreenInput<Action>, scene: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        let answers = self.prompt(scene).map(|prompt| prompt.answers);
        let is_typing = matches!(answers, Some(Answers::Text));
        match cue {
            ScreenInput::Press(action) => self.press(action, answers, scene, out),
            ScreenInput::Typed(character) if is_typing => self.type_text(&character.to_string()),
            ScreenInput::Paste(text) if is_typing => self.type_text(&text),
            ScreenInput::Typed(digit @ '0'..='9') => self.type_digit(digit as u8 - b'0', answers, scene.view, out),
            ScreenInput::Click(button, item) => self.click(button, item, answers, scene, out),
            ScreenInput::Wheel(rows) => {
                self.scroll_by(if self.sheet == Sheet::Votes { -rows } else { rows } as isize, scene)
            }
            _ => {}
        }
    }
}
