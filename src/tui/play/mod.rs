//! The page on which a game is played, whether it is on this machine or on a host.

mod coaching;
mod frame;
mod input;
mod pause;
mod record_pane;
mod results_card;

use std::time::Instant;

use pause::Popup;
use results_card::{MOST_SENTENCES, ResultsCard};

use super::context::Effect;
use super::game_panes::GamePanes;
use super::page::{Event, Interruption, Nav, Page};
use super::{Context, Group, wording};
use crate::engine::{
    AnyScreen, Driver, GameEnd, GameEntry, LocalDriver, Pacer, RawInput, Request, ScreenRequest, Session, SetupError,
    ShownGame, Speed, Status, Timing, Update,
};
use crate::i18n::tr;
use crate::store::{Launch, Opened, Slot};
use crate::ui::{Canvas, Hue, Key, Line, Log, Rect, Style};

pub struct PlayPage {
    pub game: ShownGame,
    /// The game whose screen is showing.
    entry: Option<&'static dyn GameEntry>,
    /// The slot that the game is saved in, if it is saved on this machine.
    slot: Option<Slot>,
    panes: GamePanes,
    /// Where the player's record is shown, if the window is tall enough.
    record_pane: Option<Rect>,
    popup: Option<Popup>,
    /// Chat and notices, which a lobby shows while there is no game on the screen.
    pub messages: Log,
    /// Sentences for the top of the menu, such as what leaving will do.
    pub menu_notes: Vec<String>,
    /// Whether the player has asked to go on from a finished game that is not this page's to replace.
    pub is_done: bool,

    /// When the coach was asked for a hint.
    hint_asked: Option<Instant>,
    /// The key whose second press will make the game assisted, and the line in the log that says so.
    awaits_confirmation: Option<(Key, Line)>,
    /// When the last key was pressed, if it was a letter typed into the game.
    typed_at: Option<Instant>,
    /// Whether the last key copied something for a friend.
    has_just_copied: bool,

    end: Option<Box<GameEnd>>,
    /// When the results card appeared, which is once the last animation is over.
    end_shown: Option<Instant>,
    is_card_dismissed: bool,
}

impl PlayPage {
    pub fn new(driver: Box<dyn Driver>, cx: &Context) -> Self {
        Self {
            game: ShownGame::new(driver, cx.screen_context()),
            entry: None,
            slot: None,
            panes: GamePanes::default(),
            record_pane: None,
            popup: None,
            messages: Log::default(),
            menu_notes: Vec::new(),
            is_done: false,
            hint_asked: None,
            awaits_confirmation: None,
            typed_at: None,
            has_just_copied: false,
            end: None,
            end_shown: None,
            is_card_dismissed: false,
        }
    }

    /// Opens a game in its slot, where it is saved as it is played.
    pub fn open(launch: Launch, cx: &mut Context) -> Result<Self, SetupError> {
        let Opened { session, autosaver, resumed, notices, was_unreadable } =
            cx.store.open(launch, Some(cx.room()), cx.wake.clone())?;
        let greeting = (resumed && !session.is_untouched())
            .then(|| tr!("Last played: {when}", when = wording::when(session.notes().last_played)));
        let (slot, stats) = (autosaver.slot.clone(), cx.stats_for(session.as_ref()));
        let timing = Timing::Live(cx.wake.clone());
        let driver = LocalDriver::new(session, Some(Box::new(autosaver)), timing, cx.settings().effort, cx.now);
        let popup = was_unreadable.then(|| Popup::rescue(&notices, resumed));
        let mut page = Self { slot: Some(slot), popup, ..Self::new(Box::new(driver), cx) };
        page.game.context.stats = stats;
        page.receive(cx);
        greeting.into_iter().chain(notices).for_each(|line| page.say(Line::new(line, Style::DIM)));
        Ok(page)
    }

    /// Opens a game that is not saved and sets no record, such as a lesson.
    pub fn unsaved(session: Box<dyn Session>, cx: &mut Context) -> Self {
        let driver = LocalDriver::new(session, None, Timing::Live(cx.wake.clone()), cx.settings().effort, cx.now);
        let mut page = Self::new(Box::new(driver), cx);
        page.receive(cx);
        page
    }

    pub fn screen(&self) -> Option<&dyn AnyScreen> {
        self.game.screen.as_deref()
    }

    fn status(&self, cx: &Context) -> Status {
        self.game.driver.status(cx.now)
    }

    pub fn request(&mut self, request: Request, cx: &Context) {
        self.game.driver.request(request, cx.now);
    }

    fn say(&mut self, line: impl Into<Line>) {
        match &mut self.game.screen {
            Some(screen) => screen.log_mut().push_once(line.into()),
            None => self.messages.push_once(line.into()),
        }
    }

    pub fn is_over(&self) -> bool {
        self.screen().is_some_and(|screen| screen.context().outcome.is_some())
    }

    /// Whether the player can see the board and act on it.
    fn is_visible(&self) -> bool {
        self.popup.is_none() && self.panes.panes.is_some()
    }

    fn card(&self) -> Option<ResultsCard<'_>> {
        let end = self.end.as_deref().filter(|_| self.end_shown.is_some())?;
        Some(ResultsCard { end, room: self.game.driver.room() })
    }

    fn arrange(&mut self, cx: &Context) {
        let (status, extra_rows) = (self.status(cx), self.status_rows(cx).len());
        let room = self.game.driver.room();
        let Some(screen) = &mut self.game.screen else { return };
        self.panes.arrange(screen.as_mut(), extra_rows, cx);
        // At a table of many seats, the log holds what they say and needs all its room.
        let is_recorded = |session: &dyn Session| session.is_recorded() && session.seat_count() <= 2;
        let has_record = self.slot.is_some() && self.game.driver.session().is_some_and(is_recorded);
        self.record_pane = self.panes.panes.as_mut().filter(|_| has_record).and_then(|panes| {
            let (log, record) = record_pane::split_log(panes.log?)?;
            panes.log = Some(log);
            Some(record)
        });
        let context = screen.context_mut();
        (context.clock, context.is_remote) = (status.clock, room.is_some());
        context.turn_ends = room.and_then(|room| room.turn_ends);
        context.watching = status.autoplay.is_some() || room.is_some_and(|room| !room.can_move());
        context.display.animation &= status.autoplay.is_none_or(Speed::allows_animation);
    }

    /// Takes every update that the driver has, and does what the screen asks of the terminal.
    pub fn receive(&mut self, cx: &mut Context) {
        while let Some(update) = self.game.next_update(cx.now, self.is_visible()) {
            match update {
                Update::Opened => {
                    (self.entry, self.is_done) = (self.game.driver.game(), false);
                    self.shown(cx);
                    self.arrange(cx);
                }
                Update::Closed => (self.end, self.end_shown, self.popup) = (None, None, None),
                Update::Hint(hint) => self.receive_hint(hint, cx),
                Update::Ended(end) => (self.end, self.end_shown, self.is_card_dismissed) = (Some(end), None, false),
                Update::Message(line) => {
                    self.game.screen.iter_mut().for_each(|screen| screen.log_mut().push(line.clone()));
                    self.messages.push(line);
                }
                Update::Answer(Err(why)) => self.messages.push_once(Line::new(why, Style::DIM)),
                Update::Changed(_) | Update::Answer(Ok(())) | Update::RoomChanged => {}
            }
        }
    }

    fn serve_screen(&mut self, cx: &mut Context) -> Nav {
        for request in std::mem::take(&mut self.game.screen_requests) {
            match request {
                ScreenRequest::Bell => cx.effects.extend(cx.preferences.settings.bell.then_some(Effect::Bell)),
                ScreenRequest::Copy(text) => cx
                    .effects
                    .push(Effect::Copy(self.shared_text().filter(|all| all.starts_with(&text)).unwrap_or(text))),
                ScreenRequest::NewGame if self.game.driver.session().is_some() => {
                    return self.choose(pause::Choice::New, cx);
                }
                ScreenRequest::NewGame | ScreenRequest::Play(_) => {}
            }
        }
        Nav::Stay
    }

    /// Returns the finished game's text to share, which also says whether the player had help.
    fn shared_text(&self) -> Option<String> {
        self.end.as_ref()?.ending.share.clone()
    }

    /// Shows the results card once the game is over and its screen has come to rest.
    fn show_ending(&mut self, cx: &mut Context) {
        if !self.is_over() {
            (self.end, self.end_shown) = (None, None);
        }
        let Some((end, screen)) = self.end.as_deref().zip(self.game.screen.as_mut()) else { return };
        if self.end_shown.is_some() || screen.next_wake().is_some() {
            return;
        }
        self.end_shown = Some(cx.now);
        if let Some(recorded) = &end.recorded {
            screen.context_mut().stats = recorded.stats.clone();
        }
        if end.ending.lines.len() > MOST_SENTENCES {
            end.ending.lines.iter().for_each(|line| screen.log_mut().push(line.clone()));
        }
        cx.exit_messages.share = self.shared_text().or(cx.exit_messages.share.take());
    }

    /// Stops time where it can be stopped, and saves.
    fn pause(&mut self, cx: &mut Context) {
        self.game.input(RawInput::Interrupted);
        self.receive(cx);
        self.request(Request::Pause, cx);
    }
}

impl Page for PlayPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some((entry, screen)) = self.entry.zip(self.screen()) {
            self.panes.draw(canvas, entry.info(), screen, self.additions(cx));
            self.draw_room(canvas, cx);
            if let Some(pane) = self.record_pane {
                record_pane::draw(&mut canvas.area(), pane, entry, &screen.context().stats);
            }
        }
        if let Some((card, panes)) = self.card().zip(self.panes.panes).filter(|_| !self.is_card_dismissed) {
            card.draw(canvas, panes, &self.key_hints(cx));
        }
        self.popup.iter().for_each(|popup| popup.draw(canvas));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        // The key acts on the present, so whatever was due before it comes first.
        self.receive(cx);
        self.has_just_copied &= event.pressed().is_none();
        let nav = if self.popup.is_some() { self.answer_popup(&event, cx) } else { self.take_input(event, cx) };
        self.receive(cx);
        if matches!(nav, Nav::Stay) { self.serve_screen(cx) } else { nav }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if self.panes.window != cx.size {
            self.arrange(cx);
            if self.panes.panes.is_none() {
                self.pause(cx);
            }
        }
        self.receive(cx);
        self.game.screen.iter_mut().for_each(|screen| screen.wake());
        self.receive(cx);
        for notice in std::mem::take(&mut cx.notices) {
            self.say(Line::new(notice, Style::text(Hue::Red)));
        }
        self.show_ending(cx);
        self.arrange(cx);
        self.serve_screen(cx)
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.game.deadline(cx.now)
    }

    fn shown(&mut self, cx: &mut Context) {
        if let Some((entry, screen)) = self.entry.zip(self.game.screen.as_mut()) {
            screen.rebind(Some(&Group::Game(entry).rebindings(&cx.settings().keys)));
        }
    }

    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {
        if why == Interruption::Hidden || self.status(cx).pacer.is_some_and(Pacer::is_under_way) {
            self.pause(cx);
        }
    }

    fn close(mut self: Box<Self>, cx: &mut Context) {
        self.receive(cx);
        cx.exit_messages.share = self.shared_text().filter(|_| self.is_over()).or(cx.exit_messages.share.take());
        if let Err(why) = self.game.driver.close(cx.now) {
            cx.report_unsaved(why);
        }
    }

    fn wants_key_releases(&self) -> bool {
        self.entry.is_some_and(|entry| entry.info().real_time) && self.popup.is_none()
    }
}
