//! The driver of a game that is on a host.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::connection::{ConnectionEvent, JoinRequest, connect};
use super::outbox::{Outbox, unreachable_host};
use super::protocol::{FromClient, FromHost};
use super::room_view::RoomView;
use crate::engine::{
    Attention, ChangeKind, Connection, Driver, GameEntry, HintJob, Pacer, Request, RoomStatus, Session, Status, Timing,
    Update, Waker,
};
use crate::i18n::tr;
use crate::rules::{Effort, Thinking};
use crate::store::Store;
use crate::ui::{Hue, Style};

/// Moves that were played ahead are sent together, no more often than this, to keep within the host's limit on lines.
const BATCH_INTERVAL: Duration = Duration::from_millis(40);
const MOST_MOVES_IN_A_BATCH: usize = 100;
/// Messages are read for no longer than this before the front end may look at the keyboard again.
const BUSY_LIMIT: Duration = Duration::from_millis(20);
/// The most updates in a row that are merged into one.
const MOST_MERGED: usize = 1024;

/// Plays a game that a host runs: it sends the player's requests, and turns the host's messages into updates.
pub struct RemoteDriver {
    events: mpsc::Receiver<ConnectionEvent>,
    /// An event that was read while looking for updates to merge, and has not been handled yet.
    read_ahead: Option<ConnectionEvent>,
    /// The sending side of the connection, or `None` while there is no connection.
    outbox: Option<Outbox>,
    room: RoomView,
    timing: Timing,
    effort: Effort,
    /// How many lines the host has not answered yet.
    unanswered: usize,
    /// When the front end began polling without a break.
    busy_since: Option<Instant>,
    /// Whether polling stopped with more to read, so that the keyboard could be looked at.
    has_backlog: bool,
    hint_job: Option<HintJob>,

    /// The timer of a real-time game, whose ticks this machine counts. Other games have none.
    pacer: Option<Pacer>,
    /// The moves that were played ahead and are not sent yet, and when the last ones were.
    batch: Vec<String>,
    batch_sent: Instant,
    /// When this game was first shown, and when it ended.
    began: Instant,
    ended: Option<Instant>,
}

impl RemoteDriver {
    /// Starts connecting, and returns at once. `waker` is called whenever there is something to poll.
    pub fn join(join_request: JoinRequest, store: Store, waker: Waker, timing: Timing, effort: Effort) -> Self {
        Self {
            events: connect(join_request, store, waker),
            read_ahead: None,
            outbox: None,
            room: RoomView::default(),
            timing,
            effort,
            unanswered: 0,
            busy_since: None,
            has_backlog: false,
            hint_job: None,
            pacer: None,
            batch: Vec::new(),
            batch_sent: Instant::now(),
            began: Instant::now(),
            ended: None,
        }
    }

    fn is_live(&self) -> bool {
        matches!(self.timing, Timing::Live(_))
    }

    fn answer(&mut self, result: Result<(), String>) {
        self.room.updates.push_back(Update::Answer(result));
    }

    /// Sends a line that the host will answer.
    fn ask_host(&mut self, message: &FromClient) {
        let sent = match (&self.room.status.connection, &self.outbox) {
            (Connection::Ended(why), _) => Err(why.clone()),
            (_, Some(outbox)) => outbox.send(message),
            (_, None) => Err(unreachable_host()),
        };
        match sent {
            Ok(()) => self.unanswered += 1,
            refused => self.answer(refused),
        }
    }

    /// Makes a move on this machine's copy of a real-time game, and queues it for the host.
    fn play_ahead(&mut self, text: String) -> Result<(), String> {
        let game = self.room.game.as_mut().filter(|_| self.outbox.is_some()).ok_or_else(unreachable_host)?;
        self.room.updates.push_back(Update::Changed(game.play_ahead(&text)?));
        self.batch.push(text);
        Ok(())
    }

    fn pass_ticks(&mut self, now: Instant) {
        while let Some((pacer, game)) = self.pacer.as_mut().zip(self.room.game.as_ref())
            && let Some(ticks) = game.pace().and_then(|pace| game.ticks(pacer.take_ticks(pace, now)?))
        {
            if self.play_ahead(ticks).is_err() {
                break;
            }
        }
    }

    fn send_batch(&mut self, now: Instant) {
        for moves in std::mem::take(&mut self.batch).chunks(MOST_MOVES_IN_A_BATCH) {
            let message = FromClient::Moves { round: self.room.round, moves: moves.to_vec() };
            let _the_reader_reports_it = self.outbox.as_ref().map(|outbox| outbox.send(&message));
        }
        self.batch_sent = now;
    }

    /// Returns the connection's next event. For a screen, updates that have piled up are merged, since only the last is
    /// drawn.
    fn next_event(&mut self) -> Option<ConnectionEvent> {
        let mut event = self.read_ahead.take().or_else(|| self.events.try_recv().ok())?;
        if !self.is_live() {
            return Some(event);
        }
        for _ in 0..MOST_MERGED {
            let ConnectionEvent::Message(FromHost::Update { update: earlier, .. }) = &mut event else { break };
            match self.events.try_recv().ok() {
                Some(ConnectionEvent::Message(FromHost::Update { mut update, ms_left })) => {
                    earlier.events.append(&mut update.events);
                    update.events = std::mem::take(&mut earlier.events);
                    event = ConnectionEvent::Message(FromHost::Update { update, ms_left });
                }
                other => {
                    self.read_ahead = other;
                    break;
                }
            }
        }
        Some(event)
    }

    fn lose_connection(&mut self) {
        (self.outbox, self.pacer, self.batch) = (None, None, Vec::new());
        for _ in 0..std::mem::take(&mut self.unanswered) {
            self.answer(Err(tr!("The connection dropped, so that line may be lost.")));
        }
    }

    fn handle(&mut self, event: ConnectionEvent, now: Instant) {
        match event {
            ConnectionEvent::Connected(outbox) => {
                if !outbox.is_encrypted && self.room.entry.is_none() {
                    let warning = tr!("The host has an old release, so this connection is not encrypted.");
                    self.room.notify(warning, Style::text(Hue::Yellow));
                }
                self.room.status.is_encrypted = outbox.is_encrypted;
                self.outbox = Some(outbox);
            }
            ConnectionEvent::Message(FromHost::Answer { .. }) if self.unanswered == 0 => {}
            ConnectionEvent::Message(message) => {
                self.unanswered -= usize::from(matches!(message, FromHost::Answer { .. }));
                self.room.handle(message, now);
            }
            ConnectionEvent::Lost => {
                if std::mem::replace(&mut self.room.status.connection, Connection::Reconnecting)
                    == Connection::Connected
                {
                    self.room.notify(tr!("The connection has dropped. Trying again…"), Style::text(Hue::Red));
                }
                self.lose_connection();
            }
            ConnectionEvent::Warning(why) => self.room.notify(why, Style::text(Hue::Red)),
            ConnectionEvent::Ended(why) => {
                self.unanswered = 0;
                self.lose_connection();
                self.room.end(why);
            }
        }
    }

    /// Keeps the clock, the ticks and the coach in step with an update that is about to be returned.
    fn track_update(&mut self, update: &Update, now: Instant) {
        let Update::Changed(change) = update else { return };
        if change.kind != ChangeKind::Background {
            self.hint_job = None;
        }
        if change.kind == ChangeKind::Jump {
            let is_real_time = self.is_live() && self.room.game.as_ref().is_some_and(|game| game.pace().is_some());
            (self.pacer, self.batch) = (is_real_time.then(|| Pacer::counting_down(now)), Vec::new());
            (self.began, self.ended) = (now, None);
        }
        self.ended = change.outcome.and(self.ended.or(Some(now)));
    }

    fn allows_hints(&self) -> bool {
        let status = &self.room.status;
        !status.is_match() && status.own_place.is_some() && self.room.game.is_some() && !self.room.has_game_ended
    }
}

impl Driver for RemoteDriver {
    fn game(&self) -> Option<&'static dyn GameEntry> {
        self.room.entry
    }

    fn request(&mut self, request: Request, now: Instant) {
        self.pass_ticks(now);
        match request {
            Request::Move(text) if self.pacer.is_some() && !self.room.has_game_ended => {
                let result = self.play_ahead(text);
                self.answer(result);
            }
            Request::Move(text) => self.ask_host(&FromClient::Move { r#move: text }),
            Request::Chat(text) => self.ask_host(&FromClient::Chat { text }),
            Request::GiveUp => {
                self.send_batch(now);
                self.ask_host(&FromClient::GiveUp);
            }
            Request::Undo | Request::Redo => self.answer(Err(tr!("There is no undo in a game with other people."))),
            Request::Hint => {
                match self.room.game.as_ref().filter(|_| self.allows_hints()).and_then(|it| it.hint_task()) {
                    Some(task) => {
                        self.hint_job = Some(HintJob::start(task, Thinking::new(self.effort), &self.timing, now));
                    }
                    None if self.room.status.is_match() => {
                        self.room
                            .updates
                            .push_back(Update::Hint(Err(tr!("There is no help in a match against friends."))));
                    }
                    None => self.room.updates.push_back(Update::Hint(Err(HintJob::no_advice()))),
                }
            }
            Request::StopCoach => self.hint_job = None,
            // These are ignored, because a game with other people cannot be paused or played by the coach.
            Request::Autoplay(_) | Request::NoteAssistance(_) | Request::Pause | Request::Resume => {}
        }
    }

    fn poll(&mut self, now: Instant, _: Attention) -> Option<Update> {
        if self.room.updates.is_empty() {
            self.pass_ticks(now);
            if let Some(answer) = self.hint_job.as_ref().and_then(HintJob::take) {
                self.hint_job = None;
                self.room.updates.push_back(Update::Hint(answer));
            }
        }
        let busy_since = *self.busy_since.get_or_insert_with(Instant::now);
        while self.room.updates.is_empty() && !matches!(self.room.status.connection, Connection::Ended(_)) {
            self.has_backlog = self.is_live() && busy_since.elapsed() > BUSY_LIMIT;
            let Some(event) = (!self.has_backlog).then(|| self.next_event()).flatten() else { break };
            self.handle(event, now);
        }
        let update = self.room.updates.pop_front();
        match &update {
            Some(update) => self.track_update(update, now),
            None => self.busy_since = None,
        }
        if update.is_none() && !self.batch.is_empty() && now >= self.batch_sent + BATCH_INTERVAL {
            self.send_batch(now);
        }
        update
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let status = &self.room.status;
        let turn = status.seconds_left(now).zip(status.turn_ends);
        let is_timing = status.is_race && self.room.game.is_some() && self.ended.is_none();
        let deadlines = [
            self.has_backlog.then_some(now),
            self.pacer.and_then(|pacer| pacer.deadline(self.room.game.as_ref()?.pace()?, now)),
            (!self.batch.is_empty()).then(|| self.batch_sent + BATCH_INTERVAL),
            turn.and_then(|(left, end)| end.checked_sub(Duration::from_secs(left - 1))),
            is_timing
                .then(|| self.began + Duration::from_secs(now.saturating_duration_since(self.began).as_secs() + 1)),
            self.hint_job.as_ref().map(|_| HintJob::deadline(now)),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn status(&self, now: Instant) -> Status {
        let is_racing = self.room.status.is_race && self.room.game.is_some() && !self.room.has_game_ended;
        Status {
            clock: self.ended.unwrap_or(now).saturating_duration_since(self.began),
            pacer: self.pacer,
            thinking: self.hint_job.as_ref().and_then(|job| job.progress(now)),
            is_hint_pending: self.hint_job.is_some(),
            allows_hints: self.allows_hints(),
            can_give_up: is_racing,
            ..Status::default()
        }
    }

    fn session(&self) -> Option<&dyn Session> {
        None
    }

    fn room(&self) -> Option<&RoomStatus> {
        Some(&self.room.status)
    }

    fn close(&mut self, now: Instant) -> Result<(), String> {
        self.send_batch(now);
        self.outbox = None;
        Ok(())
    }
}
