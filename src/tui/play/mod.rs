//! The screen where a game is played.

mod coaching;
mod dress;
mod input;
mod pacer;
mod pause;
mod stopwatch;

use std::time::{Duration, Instant};

use coaching::Autoplay;
use pacer::Pacer;
use pause::Popup;
use stopwatch::Stopwatch;

use super::page::{Event, Interruption, Nav, Page};
use super::table::Table;
use super::{Context, wording};
use crate::engine::{GameInfo, RawInput, SetupError, Show};
use crate::i18n::tr;
use crate::rules::{GameResult, Statistics};
use crate::store::{Autosaver, Launch, Opened};
use crate::ui::{Canvas, Hue, Key, Line, Style};

/// A real-time game changes all the time, so it is saved at this interval, and at every pause.
const REAL_TIME_SAVES: Duration = Duration::from_millis(1700);
/// Bots move for no longer than this between looks at the keyboard.
const BUSY_LIMIT: Duration = Duration::from_millis(30);

pub struct Play {
    show: Box<dyn Show>,
    info: &'static GameInfo,
    autosaver: Autosaver,
    /// The revision that the keeper last got, and when.
    kept: Option<(u64, Instant)>,
    trouble: Option<String>,
    table: Table,
    stopwatch: Stopwatch,
    /// For a real-time game.
    pacer: Option<Pacer>,
    popup: Option<Popup>,
    autoplay: Option<Autoplay>,
    /// When the coach was asked for a hint.
    asked: Option<Instant>,
    /// The key whose second press will make the game assisted, and the line in the log that says so.
    armed: Option<(Key, Line)>,
    last_move: Instant,
    /// When the last key was pressed, if it was a letter typed into the game.
    typed_at: Option<Instant>,
    /// This game's result, from when it is handed in until it is announced.
    finish: Option<GameResult>,
    /// When the ending was announced.
    announced: Option<Instant>,
}

impl Play {
    pub fn open(launch: Launch, cx: &mut Context) -> Result<Self, SetupError> {
        let Opened { session, autosaver, resumed, notices, was_unreadable } =
            cx.store.open(launch, Some(cx.room()), cx.wake.clone())?;
        let (info, is_untouched) = (session.title().info(), session.is_untouched());
        let greeting = (resumed && !is_untouched)
            .then(|| tr!("Last played: {when}", when = wording::when(session.notes().last_played)));
        let mut play = Self {
            show: cx.stage(session, false),
            info,
            autosaver,
            kept: None,
            trouble: None,
            table: Table::new(info),
            stopwatch: Stopwatch::default(),
            pacer: info.real_time.then_some(if is_untouched { Pacer::Ready } else { Pacer::Held }),
            popup: was_unreadable.then(|| Popup::rescue(&notices, resumed)),
            autoplay: None,
            asked: None,
            armed: None,
            last_move: cx.now,
            typed_at: None,
            finish: None,
            announced: None,
        };
        for line in greeting.into_iter().chain(notices) {
            play.say(Line::new(line, Style::DIM));
        }
        play.arrange(cx);
        Ok(play)
    }

    fn say(&mut self, line: impl Into<Line>) {
        self.show.face_mut().log_mut().push_once(line.into());
    }

    fn is_over(&self) -> bool {
        self.show.session().outcome().is_some()
    }

    /// Whether the player can see the board and act on it.
    fn is_live(&self) -> bool {
        self.popup.is_none() && self.table.panes.is_some()
    }

    fn arrange(&mut self, cx: &Context) {
        let extra_rows = self.status_rows(cx).len();
        self.table.arrange(self.show.face_mut(), extra_rows, cx);
        let context = self.show.face_mut().context_mut();
        context.watching = self.autoplay.is_some();
        context.display.animation &= self.autoplay.as_ref().is_none_or(|it| it.speed.allows_animation());
    }

    /// Brings the clock and a real-time game up to now, so that a key acts on the present.
    fn catch_up(&mut self, cx: &mut Context) {
        self.show.face_mut().context_mut().now = cx.now;
        self.show.session_mut().notes_mut().add_time(self.stopwatch.lap(cx.now));
        while let Some(ticks) =
            self.pacer.as_mut().and_then(|pacer| pacer.take_ticks(self.show.session().pace()?, cx.now))
        {
            self.show.session_mut().pass_ticks(ticks);
            self.serve(cx);
        }
    }

    /// Shows the screen what has changed, and does what it then asks, until it asks nothing.
    fn serve(&mut self, cx: &mut Context) {
        loop {
            self.show.sync();
            let requests = self.show.face_mut().take_requests();
            if requests.is_empty() {
                return;
            }
            for request in requests {
                match cx.grant(request).map(|text| self.show.session_mut().play(&text)) {
                    Some(Ok(())) => self.last_move = cx.now,
                    Some(Err(why)) => self.show.face_mut().refused(why),
                    None => {}
                }
                self.show.sync();
            }
        }
    }

    fn next_bot_move(&self) -> Option<Instant> {
        let delay = (self.is_live() && self.show.session().is_bots_turn()).then(|| self.show.face().bot_delay())??;
        Some(self.last_move + self.autoplay.as_ref().map_or(delay, |it| it.speed.scale(delay)))
    }

    fn let_bots_move(&mut self, cx: &mut Context) {
        let began = Instant::now();
        while self.next_bot_move().is_some_and(|due| due <= cx.now) && began.elapsed() < BUSY_LIMIT {
            let moved = self.show.session_mut().play_bot();
            // A bot that cannot move is tried again later, rather than at once for ever.
            self.last_move = if moved { cx.now } else { cx.now + Duration::from_secs(1) };
            self.serve(cx);
        }
    }

    /// Stops time, and saves.
    fn pause(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        self.stopwatch.stop();
        self.stop_coach();
        self.pacer.iter_mut().for_each(Pacer::hold);
        self.show.face_mut().touch(RawInput::Interrupted);
        self.serve(cx);
        self.keep(cx);
    }

    fn keep(&mut self, cx: &Context) {
        self.kept = Some((self.show.session().revision(), cx.now));
        // Read before the result is handed in, so that it is not counted twice.
        let statistics = (self.is_over() && !self.show.session().notes().counted)
            .then(|| cx.store.statistics(self.show.session().title()));
        if let Some((finish, statistics)) = self.autosaver.keep(self.show.session_mut()).zip(statistics) {
            self.count(finish, statistics);
        }
    }

    fn count(&mut self, finish: GameResult, mut statistics: Statistics) {
        statistics.add(finish.clone());
        self.show.face_mut().context_mut().stats = statistics.tables.remove(&finish.report.table).unwrap_or_default();
        self.finish = Some(finish);
    }

    fn announce_ending(&mut self, cx: &mut Context) {
        if !self.is_over() {
            self.announced = None;
            return;
        }
        if !self.show.session().notes().counted {
            self.keep(cx);
        }
        if self.announced.is_some() || self.show.face().next_wake().is_some() {
            return;
        }
        self.announced = Some(cx.now);
        self.stop_coach();
        let ending = self.show.face().ending().unwrap_or_default();
        cx.farewell.share = ending.share.or(cx.farewell.share.take());
        let command = wording::for_a_friend(self.show.session());
        let stats = &self.show.face().context().stats;
        let place = self.finish.take().and_then(|finish| stats.top.iter().position(|it| it.id == finish.id));
        let record = place.filter(|_| stats.played > 1).map(|place| match place + 1 {
            1 => Line::new(tr!("A new record!"), Style::text(Hue::Yellow).bold()),
            place => tr!("Number {place} in your top ten.", place).into(),
        });
        for line in command.into_iter().chain(ending.lines).chain(record) {
            self.show.face_mut().log_mut().push(line);
        }
    }

    fn tell_of_trouble(&mut self, cx: &mut Context) {
        let trouble = self.autosaver.trouble();
        if trouble != self.trouble {
            cx.notices.extend(trouble.iter().map(|why| tr!("menus" => "The game is not being saved: {why}", why)));
            self.trouble = trouble;
        }
        for notice in std::mem::take(&mut cx.notices) {
            self.say(Line::new(notice, Style::text(Hue::Red)));
        }
    }

    fn is_time_passing(&self) -> bool {
        let has_begun = self.pacer.map_or(!self.show.session().is_untouched(), Pacer::is_running);
        self.is_live() && !self.is_over() && (has_begun || self.autoplay.is_some())
    }
}

impl Page for Play {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.table.draw(canvas, self.show.face(), self.dressing(cx));
        if let Some(popup) = &self.popup {
            popup.draw(canvas);
        }
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        self.catch_up(cx);
        let nav = if self.popup.is_some() { self.answer_popup(&event, cx) } else { self.take_input(event, cx) };
        self.serve(cx);
        self.let_bots_move(cx);
        nav
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if self.table.window != cx.size {
            self.arrange(cx);
        }
        if self.table.panes.is_none() && self.stopwatch.is_running() {
            self.pause(cx);
        }
        self.catch_up(cx);
        self.show.face_mut().wake();
        self.serve(cx);
        self.let_bots_move(cx);
        self.attend_to_coach(cx);
        self.announce_ending(cx);
        self.tell_of_trouble(cx);
        self.stopwatch.run_if(self.is_time_passing(), cx.now);
        self.arrange(cx);
        Nav::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let session = self.show.session();
        let next_second = self.stopwatch.next_second(session.notes().clock_ms).filter(|_| self.info.clock);
        let next_tick = self.pacer.and_then(|pacer| pacer.deadline(session.pace()?, cx.now));
        let unsaved = self.kept.filter(|&(revision, _)| revision != session.revision());
        let next_save = unsaved.map(|(_, at)| at + REAL_TIME_SAVES);
        let deadlines = [
            next_second,
            next_tick,
            next_save,
            self.next_bot_move(),
            self.coach_deadline(cx),
            self.show.face().next_wake(),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn after_frame(&mut self, cx: &mut Context) {
        let is_due = |at: Instant| !self.info.real_time || self.is_over() || cx.now >= at + REAL_TIME_SAVES;
        if self.kept.is_none_or(|(revision, at)| revision != self.show.session().revision() && is_due(at)) {
            self.keep(cx);
        }
    }

    fn shown(&mut self, cx: &mut Context) {
        self.show.face_mut().rebind(cx.settings().keys.get(self.info.name));
    }

    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {
        if why == Interruption::Hidden || self.pacer.is_some_and(Pacer::is_under_way) {
            self.pause(cx);
        }
    }

    fn close(mut self: Box<Self>, cx: &mut Context) {
        self.show.session_mut().notes_mut().add_time(self.stopwatch.lap(cx.now));
        let share = self.show.session().ending().and_then(|ending| ending.share);
        cx.farewell.share = share.or(cx.farewell.share.take());
        if let Err(why) = self.autosaver.close(self.show.session_mut()) {
            let trouble = tr!("menus" => "The game was not saved: {why}", why);
            cx.notices.push(trouble.clone());
            cx.farewell.trouble = Some(trouble);
        }
    }

    fn wants_key_releases(&self) -> bool {
        self.info.real_time && self.popup.is_none()
    }
}
