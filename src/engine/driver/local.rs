//! The driver of a game on this machine. It owns the session, its bots, its clock, its coach and its saving.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::autoplay::Autoplay;
use super::saving::SaveSchedule;
use super::stopwatch::Stopwatch;
use super::{Attention, Driver, GameEnd, HintJob, Pacer, Recorded, Request, RoomStatus, Saver, Status, Timing, Update};
use crate::engine::{ChangeKind, GameEntry, Job, Session};
use crate::i18n::tr;
use crate::rules::{Assistance, Effort, Thinking, Viewer};
use crate::ui::{Hue, Line, Style};

/// Bots and autoplay move for no longer than this before the front end may look at the keyboard again.
const BUSY_LIMIT: Duration = Duration::from_millis(30);
/// A bot that cannot move is tried again after this, rather than at once for ever.
const BOT_RETRY: Duration = Duration::from_secs(1);

pub struct LocalDriver {
    session: Box<dyn Session>,
    timing: Timing,
    effort: Effort,
    updates: VecDeque<Update>,
    attention: Attention,
    /// The viewer and the revision of the last change that was sent.
    sent: Option<(Viewer, u64)>,
    /// When the front end began polling without a break.
    busy_since: Option<Instant>,

    stopwatch: Stopwatch,
    /// `Some` in a real-time game whose ticks follow the clock.
    pacer: Option<Pacer>,
    last_move: Instant,
    /// When a bot that could not move may be asked again.
    bot_retry: Option<Instant>,
    /// A bot of a real-time game, thinking on another thread.
    bot_job: Option<Job<Option<String>>>,
    hint_job: Option<HintJob>,
    autoplay: Option<Autoplay>,

    saver: Option<Box<dyn Saver>>,
    schedule: SaveSchedule,
    /// This game's result, from when it is recorded until the ending is sent.
    recorded: Option<Recorded>,
    has_told_ending: bool,
    has_told_assisted: bool,
}

impl LocalDriver {
    /// Without a `saver`, nothing is stored.
    pub fn new(
        session: Box<dyn Session>,
        saver: Option<Box<dyn Saver>>,
        timing: Timing,
        effort: Effort,
        now: Instant,
    ) -> Self {
        let is_ticked = session.pace().is_some() && matches!(timing, Timing::Live(_));
        let pacer = is_ticked.then(|| match (session.is_untouched(), session.starts_with_countdown()) {
            (true, true) => Pacer::counting_down(now),
            (true, false) => Pacer::Ready,
            (false, _) => Pacer::Held,
        });
        Self {
            // Someone who resumes an assisted game was told when it became so.
            has_told_assisted: session.notes().is_assisted() && !session.is_untouched(),
            session,
            timing,
            effort,
            updates: VecDeque::new(),
            attention: Attention::IMMEDIATE,
            sent: None,
            busy_since: None,
            stopwatch: Stopwatch::default(),
            pacer,
            last_move: now,
            bot_retry: None,
            bot_job: None,
            hint_job: None,
            autoplay: None,
            saver,
            schedule: SaveSchedule::default(),
            recorded: None,
            has_told_ending: false,
        }
    }

    fn is_over(&self) -> bool {
        self.session.outcome().is_some()
    }

    fn viewer(&self) -> Viewer {
        match self.timing {
            Timing::Live(_) => self.attention.viewer.unwrap_or_else(|| self.session.screen_viewer()),
            Timing::Stepped => self.session.line_viewer(),
        }
    }

    /// Queues a change if the game or its viewer is not as it was last sent. Returns whether it did.
    fn send_change(&mut self) -> bool {
        let (viewer, revision) = (self.viewer(), self.session.revision());
        let viewer = match self.sent {
            Some(sent) if sent == (viewer, revision) => return false,
            // A screen is shown a move as the viewer who watched it, before it passes to the next one.
            Some((watcher, sent)) if sent != revision && matches!(self.timing, Timing::Live(_)) => watcher,
            _ => viewer,
        };
        let mut change = self.session.take_change(viewer);
        if self.sent.replace((viewer, revision)).is_none_or(|(_, sent)| sent == revision) {
            change.kind = ChangeKind::Jump;
        }
        self.hint_job.take_if(|_| change.kind != ChangeKind::Background);
        self.bot_job.take_if(|_| change.kind == ChangeKind::Jump);
        self.updates.push_back(Update::Changed(change));
        true
    }

    /// Brings the clock and a real-time game up to now, so that a move acts on the present.
    fn catch_up(&mut self, now: Instant) {
        self.session.notes_mut().add_time(self.stopwatch.lap(now));
        while let Some(ticks) = self.pacer.as_mut().and_then(|pacer| pacer.take_ticks(self.session.pace()?, now)) {
            self.session.pass_ticks(ticks);
            self.send_change();
        }
    }

    /// Makes a move. Many ticks pass in stretches, so that a bot can move between them as it would on a screen.
    fn play(&mut self, text: &str) -> Result<(), String> {
        let Some(mut ticks) = self.session.ticks_in(text).filter(|_| self.session.pace().is_some()) else {
            return self.session.play(text);
        };
        while let Some(stretch) = self.session.pace().map(|pace| pace.due_in.min(ticks)).filter(|&it| it > 0) {
            self.session.pass_ticks(stretch);
            ticks -= stretch;
            while self.session.play_bot() {}
        }
        Ok(())
    }

    fn answer(&mut self, result: Result<(), String>, now: Instant) {
        if result.is_ok() {
            (self.last_move, self.bot_retry) = (now, None);
        }
        self.send_change();
        self.updates.push_back(Update::Answer(result));
    }

    /// Whether the player could move now, so that the coach has something to advise on.
    fn is_players_turn(&self) -> bool {
        !self.is_over() && (!self.session.is_bots_turn() || self.session.pace().is_some())
    }

    fn ask_coach(&mut self, now: Instant) {
        let mut thinking = Thinking::new(self.effort);
        thinking.moves_only = self.autoplay.is_some();
        self.hint_job = Some(HintJob::start(self.session.hint_task(self.viewer()), thinking, &self.timing, now));
    }

    fn stop_coach(&mut self) {
        (self.hint_job, self.autoplay) = (None, None);
    }

    fn note_assistance(&mut self, assistance: Assistance, now: Instant) {
        if self.session.notes_mut().help.insert(assistance) {
            self.save(now);
        }
    }

    /// Takes the coach's answer if it is ready, and makes autoplay's next move. Returns whether anything happened.
    fn run_coach(&mut self, now: Instant) -> bool {
        if let Some(answer) = self.hint_job.as_ref().and_then(HintJob::take) {
            self.hint_job = None;
            match (answer, &mut self.autoplay) {
                (Ok(hint), Some(autoplay)) => autoplay.set_plan(hint.moves, self.session.as_ref()),
                (answer, _) => {
                    self.stop_coach();
                    if answer.is_ok() {
                        self.note_assistance(Assistance::Hint, now);
                        self.tell_if_assisted();
                    }
                    self.updates.push_back(Update::Hint(answer));
                }
            }
            return true;
        }
        let Some(autoplay) = self.autoplay.as_mut().filter(|_| self.attention.is_visible) else { return false };
        let played = autoplay.play_if_due(self.session.as_mut(), now);
        let needs_plan = autoplay.needs_plan();
        match &played {
            Ok(true) => self.last_move = now,
            Ok(false) if needs_plan && self.hint_job.is_none() && self.is_players_turn() => self.ask_coach(now),
            Ok(false) => {}
            Err(why) => {
                self.stop_coach();
                self.updates.push_back(Update::Hint(Err(why.clone())));
            }
        }
        played != Ok(false)
    }

    fn next_bot_move(&self) -> Option<Instant> {
        let is_held = self.pacer.is_some_and(|pacer| !pacer.is_running()) && self.autoplay.is_none();
        let may_move = self.attention.is_visible && !is_held && self.bot_job.is_none() && self.session.is_bots_turn();
        let delay = self.attention.bot_delay.filter(|_| may_move)?;
        let due = self.last_move + self.autoplay.as_ref().map_or(delay, |autoplay| autoplay.speed.scale(delay));
        Some(due.max(self.bot_retry.unwrap_or(due)))
    }

    /// Lets a bot move if it is due. In a real-time game it thinks on another thread. Returns whether one moved.
    fn run_bot(&mut self, now: Instant) -> bool {
        let is_due = self.next_bot_move().is_some_and(|due| due <= now);
        let has_moved = match (self.bot_job.as_ref().and_then(Job::take), &self.timing) {
            (Some(chosen), _) => {
                self.bot_job = None;
                chosen.is_some_and(|text| self.session.play_for_bot(&text))
            }
            (None, _) if !is_due => return false,
            (None, Timing::Live(waker)) if self.pacer.is_some() => {
                self.bot_job = self.session.bot_task().map(|task| Job::spawn(waker, self.effort, task));
                return false;
            }
            (None, _) => self.session.play_bot(),
        };
        (self.last_move, self.bot_retry) = (now, (!has_moved).then(|| now + BOT_RETRY));
        has_moved
    }

    fn save(&mut self, now: Instant) {
        self.schedule.note_saved(self.session.as_ref(), now);
        let recorded = self.saver.as_mut().and_then(|saver| saver.save(self.session.as_mut()));
        self.recorded = recorded.or(self.recorded.take());
    }

    fn next_save(&self, now: Instant) -> Option<Instant> {
        let is_ticking = self.pacer.is_some() && !self.is_over();
        self.schedule.due(self.session.as_ref(), is_ticking, now).filter(|_| self.saver.is_some())
    }

    /// Tells the player, once, that the game has lost its place in the records.
    fn tell_if_assisted(&mut self) {
        let notes = self.session.notes();
        let Some(reason) = notes.help.first().filter(|_| self.saver.is_some() && !notes.counted) else { return };
        if self.session.is_recorded() && !std::mem::replace(&mut self.has_told_assisted, true) {
            self.updates.push_back(Update::Message(Line::new(reason.explanation(), Style::DIM)));
        }
    }

    /// Sends the ending, once each time that the game ends.
    fn tell_if_ended(&mut self, now: Instant) {
        let is_over = self.is_over();
        if std::mem::replace(&mut self.has_told_ending, is_over) || !is_over {
            return;
        }
        self.stop_coach();
        self.save(now);
        let (Some(outcome), Some(mut ending)) = (self.session.outcome(), self.session.ending()) else { return };
        let recorded = self.recorded.take();
        // Help that was taken after the first ending does not change how that one counted.
        let assistance =
            self.session.notes().help.first().filter(|_| self.session.lesson().is_none() && self.session.is_recorded());
        if let Some(share) = ending.share.as_mut().filter(|_| assistance.is_some()) {
            *share = format!("{share}\n{}", tr!("(with help)"));
        }
        let not_counted = assistance.map(|reason| reason.explanation());
        let command_for_a_friend = self.session.command_for_a_friend();
        let end = GameEnd { outcome, ending, recorded, not_counted, command_for_a_friend };
        self.updates.push_back(Update::Ended(Box::new(end)));
    }

    /// Does the next thing that is due. Returns whether there may be more to do.
    fn advance(&mut self, now: Instant) -> bool {
        self.catch_up(now);
        if self.send_change() {
            return true;
        }
        self.tell_if_assisted();
        self.tell_if_ended(now);
        let busy_for = self.busy_since.get_or_insert_with(Instant::now).elapsed();
        let has_time = busy_for < BUSY_LIMIT || matches!(self.timing, Timing::Stepped);
        if has_time && (self.run_bot(now) || self.run_coach(now)) {
            return true;
        }
        if self.next_save(now).is_some_and(|due| due <= now) {
            self.save(now);
        }
        let failure = self.saver.as_mut().and_then(|saver| saver.take_new_failure());
        self.updates.extend(failure.map(|why| Update::Message(Line::new(why, Style::text(Hue::Red)))));
        !self.updates.is_empty()
    }

    fn is_clock_running(&self) -> bool {
        let has_begun = self.pacer.map_or(!self.session.is_untouched(), Pacer::is_running);
        self.attention.is_visible && !self.is_over() && (has_begun || self.autoplay.is_some())
    }
}

impl Driver for LocalDriver {
    fn game(&self) -> Option<&'static dyn GameEntry> {
        Some(self.session.game())
    }

    fn request(&mut self, request: Request, now: Instant) {
        self.catch_up(now);
        match request {
            Request::Move(text) => {
                let result = self.play(&text);
                self.answer(result, now);
            }
            Request::Undo | Request::Redo => {
                let result = if request == Request::Undo { self.session.undo() } else { self.session.redo() };
                self.answer(result, now);
            }
            Request::GiveUp if self.is_over() => self.answer(Err(tr!("The game is over.")), now),
            Request::GiveUp => {
                self.session.give_up();
                self.answer(Ok(()), now);
            }
            Request::Chat(_) => self.answer(Err(tr!("There is nobody to chat with.")), now),
            Request::Hint if self.is_players_turn() => self.ask_coach(now),
            Request::Hint if self.is_over() => self.updates.push_back(Update::Hint(Err(tr!("The game is over.")))),
            Request::Hint => self.updates.push_back(Update::Hint(Err(HintJob::no_advice()))),
            Request::Autoplay(_) if self.is_over() => {}
            Request::Autoplay(speed) => {
                self.hint_job.take_if(|_| self.autoplay.is_none());
                self.autoplay.get_or_insert_with(|| Autoplay::new(speed, now)).speed = speed;
                // The coach's plan includes the ticks, so the clock must not add its own.
                self.pacer = self.pacer.map(|_| Pacer::Held);
                self.note_assistance(Assistance::Autoplay, now);
            }
            Request::StopCoach => self.stop_coach(),
            Request::NoteAssistance(assistance) => self.note_assistance(assistance, now),
            Request::Pause => {
                self.stopwatch.stop();
                self.stop_coach();
                self.pacer.iter_mut().for_each(Pacer::hold);
                self.save(now);
            }
            Request::Resume => self.pacer.iter_mut().for_each(|pacer| pacer.resume(now)),
        }
    }

    fn poll(&mut self, now: Instant, attention: Attention) -> Option<Update> {
        self.attention = attention;
        while self.updates.is_empty() && self.advance(now) {}
        if self.updates.is_empty() {
            self.busy_since = None;
            self.stopwatch.run_if(self.is_clock_running(), now);
        }
        self.updates.pop_front()
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let session = self.session.as_ref();
        let autoplay = self.autoplay.as_ref().filter(|_| self.attention.is_visible);
        let is_without_plan = |autoplay: &Autoplay| autoplay.needs_plan() && self.hint_job.is_none();
        let deadlines = [
            self.stopwatch.next_second(session.notes().clock_ms).filter(|_| session.game().info().clock),
            self.pacer.and_then(|pacer| pacer.deadline(session.pace()?, now)),
            self.next_save(now),
            self.next_bot_move(),
            autoplay.and_then(|autoplay| autoplay.due(session)),
            (autoplay.is_some_and(is_without_plan) && self.is_players_turn()).then_some(now),
            (self.hint_job.is_some() || self.bot_job.is_some()).then(|| HintJob::deadline(now)),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn status(&self, now: Instant) -> Status {
        let (session, notes) = (self.session.as_ref(), self.session.notes());
        let (step, steps) = session.progress();
        let hint_job = self.hint_job.as_ref().filter(|_| self.autoplay.is_none());
        Status {
            clock: notes.clock(),
            pacer: self.pacer,
            thinking: hint_job.and_then(|job| job.progress(now)),
            is_hint_pending: hint_job.is_some(),
            autoplay: self.autoplay.as_ref().map(|autoplay| autoplay.speed),
            allows_hints: true,
            allows_undo: session.allows_undo(),
            can_undo: session.can_undo(),
            can_redo: session.allows_undo() && step < steps,
            can_give_up: !self.is_over(),
            can_pause: true,
            can_lose_record: !notes.is_assisted() && !notes.counted && session.is_recorded(),
            is_assisted: notes.is_assisted() && session.is_recorded(),
            is_saved: self.saver.as_ref().map(|saver| !saver.is_failing()),
        }
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(self.session.as_ref())
    }

    fn room(&self) -> Option<&RoomStatus> {
        None
    }

    fn close(&mut self, now: Instant) -> Result<(), String> {
        self.session.notes_mut().add_time(self.stopwatch.lap(now));
        self.saver.take().map_or(Ok(()), |mut saver| saver.close(self.session.as_mut()))
    }
}
