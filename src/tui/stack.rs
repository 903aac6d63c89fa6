//! The stack of open pages, with the menu at the bottom. It does not use the terminal, so tests can drive it.

use std::time::Instant;

use super::context::Effect;
use super::home::Home;
use super::learn::LessonPage;
use super::network::{FriendsPage, RoomPage, Visit};
use super::page::{Event, Interruption, Nav, Page};
use super::play::PlayPage;
use super::replay::Replay;
use super::widgets::Message;
use super::{Context, ExitMessages};
use crate::engine::{Command, GameEntry, Lesson, Session, SetupError};
use crate::store::Launch;
use crate::term::TerminalEvent;
use crate::ui::{Button, Canvas, ClickTarget, ClickTargets, Input, KeyPhase, MouseAction, Point};

/// What the program shows first.
pub enum Opening {
    Menu,
    Game(Launch),
    Replay(Box<dyn Session>),
    Room(Visit),
    Lesson(&'static dyn GameEntry, Box<Lesson>),
    Practice(Box<dyn Session>),
}

pub struct Stack {
    pub context: Context,
    pages: Vec<Box<dyn Page>>,
    /// What could be clicked in the last frame.
    click_targets: ClickTargets,
}

impl Stack {
    pub fn new(mut context: Context, opening: Opening) -> Result<Self, SetupError> {
        let mut pages: Vec<Box<dyn Page>> = vec![Box::new(Home::default())];
        match opening {
            Opening::Menu => {}
            Opening::Game(launch) => pages.push(Box::new(PlayPage::open(launch, &mut context)?)),
            Opening::Room(visit) => pages.push(Box::new(RoomPage::new(visit, true, &context))),
            Opening::Lesson(game, lesson) => pages.push(Box::new(LessonPage::new(game, &lesson, &context)?)),
            Opening::Practice(session) => pages.push(Box::new(LessonPage::practice(session, &mut context))),
            Opening::Replay(session) => {
                pages.push(Box::new(Replay::new(session.as_ref(), &context).map_err(SetupError::Failure)?));
            }
        }
        let mut stack = Self { context, pages, click_targets: ClickTargets::default() };
        stack.on_top(|page, cx| page.shown(cx));
        Ok(stack)
    }

    pub fn is_running(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn exit_messages(mut self) -> ExitMessages {
        std::mem::take(&mut self.context.exit_messages)
    }

    fn on_top<T>(&mut self, action: impl FnOnce(&mut dyn Page, &mut Context) -> T) -> Option<T> {
        self.pages.last_mut().map(|page| action(page.as_mut(), &mut self.context))
    }

    pub fn wake(&mut self) {
        while let Some(nav) = self.on_top(|page, cx| page.wake(cx)).filter(|nav| !matches!(nav, Nav::Stay)) {
            self.go(nav);
        }
    }

    pub fn after_frame(&mut self) {
        self.on_top(|page, cx| page.after_frame(cx));
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.pages.last()?.deadline(&self.context)
    }

    pub fn wants_key_releases(&self) -> bool {
        self.pages.last().is_some_and(|page| page.wants_key_releases())
    }

    pub fn draw(&mut self) -> Canvas {
        let mut canvas = Canvas::new(self.context.size, self.context.appearance());
        let lowest = self.pages.iter().rposition(|page| !page.is_overlay()).unwrap_or(0);
        for page in self.pages.iter().skip(lowest) {
            page.draw(&mut canvas, &self.context);
        }
        self.click_targets = canvas.take_click_targets();
        canvas
    }

    pub fn handle(&mut self, event: TerminalEvent) {
        match event {
            TerminalEvent::Input(input) => self.input(input),
            TerminalEvent::Focus(false) => drop(self.on_top(|page, cx| page.interrupt(Interruption::LostFocus, cx))),
            TerminalEvent::Focus(true) => self.on_top(|page, cx| page.shown(cx)).unwrap_or_default(),
            TerminalEvent::Resized => self.wake(),
            TerminalEvent::Suspend => self.suspend(),
            TerminalEvent::Quit => self.go(Nav::Quit),
        }
    }

    fn suspend(&mut self) {
        self.on_top(|page, cx| page.interrupt(Interruption::Hidden, cx));
        self.context.effects.push(Effect::Suspend);
    }

    fn item_at(&self, point: Point) -> Option<usize> {
        if let Some(ClickTarget::Item(item)) = self.click_targets.at(point) { Some(item) } else { None }
    }

    fn input(&mut self, input: Input) {
        let event = match input {
            Input::Key(key, phase) => Event::Key(key, phase),
            Input::Paste(text) => Event::Paste(text),
            Input::Mouse(MouseAction::WheelUp, point) => Event::Wheel(-1, point),
            Input::Mouse(MouseAction::WheelDown, point) => Event::Wheel(1, point),
            Input::Mouse(MouseAction::Drag(button), point) => Event::Drag(button, self.item_at(point)),
            Input::Mouse(MouseAction::Release(button), point) => Event::MouseUp(button, self.item_at(point)),
            Input::Mouse(MouseAction::Click(button), point) => match (self.click_targets.at(point), button) {
                (Some(ClickTarget::Item(item)), _) => Event::Click(button, item),
                (Some(ClickTarget::Key(key)), Button::Left) => {
                    self.input(Input::Key(key, KeyPhase::Press));
                    Event::Key(key, KeyPhase::Release)
                }
                _ => return,
            },
        };
        // These work on every screen, so a key that might be text is never one of them.
        let key = event.pressed().filter(|key| key.typed().is_none());
        match key.and_then(|key| self.context.commands.action(key)) {
            Some(Command::Interrupt) => self.go(Nav::Quit),
            Some(Command::Suspend) => self.suspend(),
            Some(Command::Redraw) => self.context.effects.push(Effect::Repaint),
            _ => {
                let nav = self.on_top(|page, cx| page.input(event, cx));
                self.go(nav.unwrap_or(Nav::Stay));
            }
        }
    }

    fn go(&mut self, nav: Nav) {
        match nav {
            Nav::Stay => return,
            Nav::Push(page) => {
                self.on_top(|page, cx| page.interrupt(Interruption::Hidden, cx));
                self.pages.push(page);
            }
            Nav::Lesson(game, lesson) => {
                return self.go(Nav::or_tell(LessonPage::new(game, &lesson, &self.context).map(Nav::to)));
            }
            Nav::Friends => return self.go(Nav::to(FriendsPage::new(&self.context))),
            Nav::Back => self.close_down_to(self.pages.len().saturating_sub(1)),
            Nav::Quit => self.close_down_to(0),
            Nav::Play(launch) => {
                // The other pages close first, so that the slot is free.
                self.close_down_to(1);
                self.on_top(|page, cx| page.interrupt(Interruption::Hidden, cx));
                match PlayPage::open(*launch, &mut self.context) {
                    Ok(play) => self.pages.push(Box::new(play)),
                    Err(why) => self.pages.push(Box::new(Message::new(&[why.to_string()]))),
                }
            }
        }
        self.click_targets = ClickTargets::default();
        self.on_top(|page, cx| page.shown(cx));
    }

    fn close_down_to(&mut self, depth: usize) {
        for page in self.pages.split_off(depth.min(self.pages.len())).into_iter().rev() {
            page.close(&mut self.context);
        }
    }
}

/// Closes every page, so that a game is saved even while a panic unwinds.
impl Drop for Stack {
    fn drop(&mut self) {
        self.close_down_to(0);
    }
}
