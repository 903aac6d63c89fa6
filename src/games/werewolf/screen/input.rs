//! Carries out keys and clicks.

use std::time::Duration;

use super::super::event::Channel;
use super::super::moves::{Act, MAX_TEXT, Mark, Move};
use super::super::rules::Werewolf;
use super::super::seats::{NARRATOR, Seats};
use super::super::view::View;
use super::draft::{Part, acts};
use super::grid::Grid;
use super::hand_over::HandOver;
use super::menu::{Answers, Effect, FIRST_ENTRY, Page, unnumbered};
use super::{Action, Panel, WerewolfScreen, reader};
use crate::engine::{Screen, ScreenInput, ScreenOutput, ScreenState};
use crate::i18n::tr;
use crate::rules::{Direction, Seat};
use crate::ui::{Button, Line, Style, clean};

fn ask_for_a_seat(out: &mut ScreenOutput) {
    out.say(Line::new(tr!("Pick a seat first, by its number or with the arrows."), Style::DIM));
}

fn refuse_seat(seat: Seat, out: &mut ScreenOutput) {
    out.say(Line::new(tr!("Seat {seat} cannot be chosen now.", seat), Style::DIM));
}

impl WerewolfScreen {
    /// Returns the page that the talk key opens, if anyone would hear.
    pub(super) fn talk_page(&self, view: &View) -> Option<Page> {
        match view.channel? {
            Channel::Pack if self.must_act(view) => Some(Page::PackTalk),
            Channel::Table => Some(Page::Typing),
            _ => (view.humans().len() > 1).then_some(Page::Typing),
        }
    }

    pub(super) fn apply(&mut self, effect: Effect, view: &View, out: &mut ScreenOutput) {
        let me = view.seat.unwrap_or(NARRATOR);
        let mut pages = std::mem::take(&mut self.pages);
        self.close_menus();
        self.cursor = None;
        match effect {
            // A speech from the coach replaces the player's own.
            Effect::Play(played @ Move { act: Act::Speak { .. }, .. }) => {
                self.draft.parts.clear();
                out.play(played);
            }
            Effect::Play(Move { seat, act }) => {
                self.draft.deliver(act).into_iter().for_each(|act| out.play(Move { seat, act }));
            }
            Effect::Say(parts) => {
                self.typed.clear();
                if self.is_drafting(view) {
                    self.draft.parts.extend(parts);
                } else {
                    for act in acts(&parts) {
                        out.play(Move { seat: me, act });
                    }
                }
            }
            Effect::Open(page) | Effect::Replace(page) => {
                pages.pop_if(|_| matches!(effect, Effect::Replace(_)));
                pages.push(page);
                self.pages = pages;
            }
            Effect::RemovePart(index) => drop(self.draft.parts.remove(index)),
            Effect::MovePartUp(index) => self.draft.parts.swap(index - 1, index),
            Effect::RetypePart(index) => {
                if let Part::Text(text) = self.draft.parts.remove(index) {
                    (self.typed, self.pages) = (text, vec![Page::Typing]);
                }
            }
            Effect::Close => self.typed.clear(),
        }
    }

    /// Takes the text that was typed, first asking what it meant if bots are listening.
    fn finish_typing(&mut self, view: &View, out: &mut ScreenOutput) {
        let (text, menus) = (self.typed.trim().to_owned(), self.menus(view));
        let is_for_people = view.humans().len() > 1 && menus.understood().is_empty();
        if text.is_empty() {
            self.pages.pop();
        } else if !view.has_bots() || view.channel == Some(Channel::Dead) {
            self.apply(Effect::Say(vec![Part::Text(text)]), view, out);
        } else if is_for_people && menus.room_left() > 0 {
            if self.is_drafting(view) {
                out.say(Line::new(tr!("(The bots will not understand this.)"), Style::DIM));
            }
            self.apply(Effect::Say(vec![Part::Text(text)]), view, out);
        } else {
            self.apply(Effect::Replace(Page::Typed), view, out);
        }
    }

    fn toggle(&mut self, pickable: Seats, out: &mut ScreenOutput) {
        self.is_cursor_typed = false;
        match self.cursor {
            Some(seat) if self.picked.has(seat) => self.picked = self.picked.without(seat),
            Some(seat) if pickable.has(seat) => self.picked.add(seat),
            Some(seat) => refuse_seat(seat, out),
            None => ask_for_a_seat(out),
        }
    }

    fn choose(&mut self, answers: Option<Answers>, view: &View, out: &mut ScreenOutput) {
        match answers {
            Some(Answers::List(entries)) => {
                if let Some(entry) = entries.into_iter().nth(self.selected) {
                    self.apply(entry.effect, view, out);
                }
            }
            Some(Answers::Seat(pick, seats)) => match self.cursor {
                Some(seat) if seats.has(seat) => self.apply(self.menus(view).pick_effect(pick, seat), view, out),
                Some(seat) => refuse_seat(seat, out),
                None => ask_for_a_seat(out),
            },
            // The last seat of a group needs no marking of its own.
            Some(Answers::Group(group, seats)) => {
                match self.cursor.filter(|_| self.is_cursor_typed || self.picked.is_empty()) {
                    Some(seat) if !seats.has(seat) => refuse_seat(seat, out),
                    None if self.picked.is_empty() => ask_for_a_seat(out),
                    last => {
                        let act = group.act(self.picked | last.into_iter().collect());
                        self.apply(Effect::Play(Move { seat: NARRATOR, act }), view, out);
                    }
                }
            }
            Some(Answers::Text) => self.finish_typing(view, out),
            None => self.hand_over.iter_mut().for_each(HandOver::close),
        }
    }

    fn move_cursor(&mut self, way: Direction, pickable: Seats, state: &ScreenState<Werewolf>) {
        let (view, sign) = (state.view, if matches!(way, Direction::Down | Direction::Right) { 1 } else { -1 });
        let (across, down) = Grid::new(self.layout(state.board, view).seats.size(), view.players.len()).strides();
        let stride = if matches!(way, Direction::Up | Direction::Down) { down } else { across };
        let count = view.players.len() as i32;
        let start = self.cursor.map_or(sign.min(0), |seat| i32::from(seat.0) - 1 + sign * stride);
        let mut onwards = (0..count).map(|step| Seat((start + sign * step).rem_euclid(count) as u8 + 1));
        (self.cursor, self.is_cursor_typed) = (onwards.find(|&seat| pickable.has(seat)), false);
    }

    fn arrow(&mut self, way: Direction, answers: Option<&Answers>, state: &ScreenState<Werewolf>) {
        let (view, is_forward) = (state.view, matches!(way, Direction::Down | Direction::Right));
        let is_vertical = matches!(way, Direction::Up | Direction::Down);
        let step = |index: usize, count: usize| (index + if is_forward { 1 } else { count.max(1) - 1 }) % count.max(1);
        match (self.panel, answers) {
            (Panel::Transcript(only), _) if !is_vertical => {
                let next = step(only.map_or(0, |seat| seat.0.into()), view.players.len() + 1);
                self.open(Panel::Transcript((next > 0).then_some(Seat(next as u8))), view);
            }
            (Panel::Seats, Some(Answers::List(entries))) if is_vertical => {
                self.selected = step(self.selected, entries.len());
            }
            (Panel::Seats, Some(Answers::Seat(_, seats) | Answers::Group(_, seats))) => {
                self.move_cursor(way, *seats, state);
            }
            (Panel::Seats, _) => self.move_cursor(way, view.seats(), state),
            _ => self.scroll_by(if is_forward { 1 } else { -1 }, state),
        }
    }

    fn scroll_by(&mut self, rows: isize, state: &ScreenState<Werewolf>) {
        let (most, rows) = match self.reader_rows(state.view, state.board.width) {
            Some(text) => (reader::max_scroll(&text, state.board.height - 1), rows),
            // The votes are scrolled back from the latest.
            None => (self.record.ballots.len().saturating_sub(1), -rows),
        };
        self.scroll = self.scroll.min(most).saturating_add_signed(rows).min(most);
    }

    fn type_digit(&mut self, digit: u8, answers: Option<Answers>, view: &View, out: &mut ScreenOutput) {
        if let (Some(Answers::List(entries)), Panel::Seats) = (&answers, self.panel) {
            if (1..=entries.len() - unnumbered(entries)).contains(&digit.into()) {
                self.selected = unnumbered(entries) + usize::from(digit) - 1;
                self.choose(answers, view, out);
            }
            return;
        }
        let teen = Some(Seat(10 + digit)).filter(|&seat| self.typed_one && view.seats().has(seat));
        let seat = teen.or(Some(Seat(digit)).filter(|&seat| view.seats().has(seat)));
        self.typed_one = digit == 1 && teen.is_none();
        if let Panel::Transcript(_) = self.panel {
            self.open(Panel::Transcript(seat), view);
        } else {
            (self.cursor, self.is_cursor_typed) = (seat.or(self.cursor), seat.is_some());
        }
    }

    fn type_text(&mut self, text: &str) {
        let room = MAX_TEXT.saturating_sub(self.typed.chars().count());
        self.typed.extend(clean(text).chars().take(room));
    }

    fn note(&self, view: &View, out: &mut ScreenOutput) {
        let Some(me) = view.own_seat() else { return };
        let Some(seat) = self.cursor else { return ask_for_a_seat(out) };
        let next = match view.note_on(seat) {
            None => Some(Mark::Wolf),
            Some(Mark::Wolf) => Some(Mark::Good),
            Some(Mark::Good) => Some(Mark::Special),
            Some(Mark::Special) => None,
        };
        out.play(Move { seat: me, act: Act::Note(seat, next) });
    }

    fn click(&mut self, button: Button, item: usize, state: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        let (view, answers) = (state.view, self.prompt(state).map(|prompt| prompt.answers));
        match (item.checked_sub(FIRST_ENTRY), &answers) {
            (Some(entry), Some(Answers::List(entries))) if entry < entries.len() => {
                self.selected = entry;
                self.choose(answers, view, out);
            }
            (None, _) if view.seats().has(Seat(item as u8)) => {
                let is_second_click = self.cursor.replace(Seat(item as u8)) == Some(Seat(item as u8));
                match answers {
                    _ if button == Button::Right && state.outcome.is_none() => self.note(view, out),
                    Some(Answers::Group(_, seats)) => self.toggle(seats, out),
                    Some(Answers::Seat(..)) if is_second_click => self.choose(answers, view, out),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Returns the panel that a key leads to from the present one, if it is a key for a panel.
    fn panel_after(&self, action: Action, is_over: bool) -> Option<Panel> {
        Some(match (action, self.panel) {
            (Action::Votes, Panel::Votes) if is_over => Panel::Story,
            (Action::Votes, Panel::Votes | Panel::Story)
            | (Action::Transcript, Panel::Transcript(_))
            | (Action::Glossary, Panel::Glossary)
            | (Action::Pass, Panel::Transcript(_) | Panel::Glossary) => Panel::Seats,
            (Action::Votes, _) => Panel::Votes,
            (Action::Transcript, _) => Panel::Transcript(self.cursor),
            (Action::Glossary, _) => Panel::Glossary,
            (Action::Choose | Action::Back, panel) if panel != Panel::Seats => Panel::Seats,
            _ => return None,
        })
    }

    fn press(&mut self, action: Action, state: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        let (view, answers) = (state.view, self.prompt(state).map(|prompt| prompt.answers));
        self.typed_one = false;
        if let Some(panel) = self.panel_after(action, state.outcome.is_some()) {
            return self.open(panel, view);
        }
        match (action, &answers) {
            (Action::Move(way), _) => self.arrow(way, answers.as_ref(), state),
            _ if state.outcome.is_some() || state.watching => {}
            (Action::Choose, None) if self.is_reading_tip => self.is_reading_tip = false,
            (Action::Choose, _) => self.choose(answers, view, out),
            // Passing would uncover every role in front of the player who is being shown theirs.
            (Action::Pass, _) if matches!(self.pages.last(), Some(Page::RoleHidden(_) | Page::RoleShown(_))) => {}
            (Action::Pass, Some(_)) if self.must_act(view) => {
                self.apply(Effect::Play(Move::pass(view.seat.unwrap_or(NARRATOR))), view, out);
            }
            (Action::Back, Some(Answers::Text)) => drop(self.typed.pop()),
            (Action::Back, _) if self.pages.is_empty() => drop(self.draft.parts.pop()),
            (Action::Back, _) => drop(self.escape()),
            (Action::Talk | Action::Edit, _) => {
                let edit = (!self.draft.parts.is_empty()).then_some(Page::Edit);
                let page = if action == Action::Talk { self.talk_page(view) } else { edit };
                if let Some(page) = page.filter(|page| !self.pages.contains(page)) {
                    self.panel = Panel::Seats;
                    self.apply(Effect::Open(page), view, out);
                }
            }
            (Action::OpenEyes, _) => self.hand_over.iter_mut().for_each(|hand_over| hand_over.open(view)),
            (Action::Hurry, Some(Answers::Group(_, seats))) => self.toggle(*seats, out),
            (Action::Hurry, _) => {
                (self.pause, self.panel, self.is_reading_tip) = (Duration::ZERO, Panel::Seats, false);
                self.timer = self.timer.map(|timer| timer.toggled(state.now));
            }
            (Action::Skip, None) if !state.is_remote => (self.is_skipping, self.is_reading_tip) = (true, false),
            (Action::Note, _) => self.note(view, out),
            _ => {}
        }
    }

    pub(super) fn handle(&mut self, input: ScreenInput<Action>, state: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        let answers = self.prompt(state).map(|prompt| prompt.answers);
        let is_typing = matches!(answers, Some(Answers::Text));
        match input {
            ScreenInput::Press(action) => self.press(action, state, out),
            ScreenInput::Typed(character) if is_typing => self.type_text(&character.to_string()),
            ScreenInput::Paste(text) if is_typing => self.type_text(&text),
            ScreenInput::Typed(digit @ '0'..='9') => self.type_digit(digit as u8 - b'0', answers, state.view, out),
            ScreenInput::Click(button, item) => self.click(button, item, state, out),
            ScreenInput::Wheel(rows) => self.scroll_by(rows as isize, state),
            ScreenInput::Interrupted => self.timer = self.timer.map(|timer| timer.paused(state.now)),
            _ => {}
        }
    }
}
