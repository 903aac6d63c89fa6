//! The [`Session`] of a game whose position is on this machine.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use jiff::Timestamp;

use super::session::Reviewer;
use super::show::Staged;
use super::{Ending, Game, GameEntry, Hint, Registered, Review, ScreenContext, Session, Show, Snapshot};
use crate::i18n::tr;
use crate::rules::{
    AddressedEvent, Advice, Assistance, Coach, Dice, Diverged, GameResult, Mover, Notes, OptionValues, Outcome, Pace,
    Playthrough, Report, Seat, Step, Thinking, Viewer,
};

/// What has changed since a screen or line mode last looked.
pub(super) struct News<Event> {
    pub events: Vec<AddressedEvent<Event>>,
    /// A move other than ticks was made.
    pub moved: bool,
    pub jumped: bool,
}

impl<Event> Default for News<Event> {
    fn default() -> Self {
        Self { events: Vec::new(), moved: false, jumped: false }
    }
}

/// A coach that is built at its first use, and keeps its caches.
pub(super) struct Coaching<G: Game>(Arc<Mutex<Option<G::Coach>>>);

impl<G: Game> Default for Coaching<G> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<G: Game> Coaching<G> {
    /// Work for any thread.
    pub fn adviser(&self, view: G::View) -> impl FnOnce(&Thinking) -> Option<Advice<G::Move>> + Send + use<G> {
        let coach = Arc::clone(&self.0);
        move |thinking| {
            let mut coach = coach.lock().unwrap_or_else(PoisonError::into_inner);
            coach.get_or_insert_default().advise(&view, thinking).filter(|advice| !advice.moves.is_empty())
        }
    }
}

pub(super) struct Local<G: Game> {
    pub playthrough: Playthrough<G>,
    pub notes: Notes,
    pub news: News<G::Event>,
    coach: Coaching<G>,
    revision: u64,
    /// Line mode has had the preamble.
    introduced: bool,
}

/// A bot's move, from dice that depend on the seed and the step alone.
pub(super) fn bot_move<G: Game>(position: &G, seed: u64, step: usize) -> Option<G::Move> {
    bot_move_at(position, position.bot_to_act()?, seed, step)
}

pub(super) fn bot_move_at<G: Game>(position: &G, seat: Seat, seed: u64, step: usize) -> Option<G::Move> {
    G::bot(&position.view(Viewer::Seat(seat)), seat, &mut Dice::stream(seed, &format!("bots {step}")))
}

pub(super) fn hint_from<Move: std::fmt::Display>(advice: &Advice<Move>) -> Hint {
    Hint { moves: advice.moves.iter().map(ToString::to_string).collect(), why: advice.why.clone() }
}

fn unreachable_step(_: Diverged) -> String {
    tr!("The earlier moves were made under other rules, and cannot be replayed.")
}

impl<G: Game> Local<G> {
    pub fn new(playthrough: Playthrough<G>, notes: Notes) -> Self {
        Self { playthrough, notes, news: News::default(), coach: Coaching::default(), revision: 0, introduced: false }
    }

    pub fn position(&self) -> &G {
        self.playthrough.position()
    }

    /// Giving up lays the secrets open.
    pub fn view(&self, viewer: Viewer) -> G::View {
        self.position().view(if self.notes.gave_up { Viewer::Moderator } else { viewer })
    }

    fn line_view(&self) -> G::View {
        self.view(self.position().line_viewer())
    }

    pub fn adviser(&self, viewer: Viewer) -> impl FnOnce(&Thinking) -> Option<Advice<G::Move>> + Send + use<G> {
        self.coach.adviser(self.position().view(viewer))
    }

    pub fn make(&mut self, proposed: G::Move, by: Mover) -> Result<(), String> {
        if self.notes.gave_up {
            return Err(tr!("engine" => "The game is over."));
        }
        let (is_help, is_ticks) = (G::is_help(&proposed), G::ticks_in(&proposed).is_some());
        let events = self.playthrough.play(proposed, by).map_err(|refusal| refusal.to_string())?;
        self.notes.help.extend(is_help.then_some(Assistance::Hint));
        self.tell(events, !is_ticks);
        Ok(())
    }

    fn tell(&mut self, events: Vec<AddressedEvent<G::Event>>, moved: bool) {
        self.news.events.extend(events);
        self.news.moved |= moved;
        self.revision += 1;
    }

    fn note_jump(&mut self) {
        self.news = News { jumped: true, ..News::default() };
        self.revision += 1;
    }

    fn take_back(&mut self, target: Option<usize>, nothing_to_do: String) -> Result<(), String> {
        if !G::INFO.undo {
            return Err(tr!("This game has no undo."));
        }
        if self.notes.gave_up {
            return Err(tr!("engine" => "The game is over."));
        }
        self.seek(target.ok_or(nothing_to_do)?)?;
        self.notes.help.insert(Assistance::Undo);
        Ok(())
    }

    fn offshoot(&self, playthrough: Playthrough<G>, clock_ms: u64) -> Box<dyn Session> {
        let help = [Assistance::Retry].into();
        let mut notes = Notes { clock_ms, daily: None, help, gave_up: false, counted: false, ..self.notes.clone() };
        notes.renew_id();
        notes.room = None;
        Box::new(Self::new(playthrough, notes))
    }
}

impl<G: Game> Session for Local<G> {
    fn title(&self) -> &'static dyn GameEntry {
        &Registered::<G>::NEW
    }

    fn notes(&self) -> &Notes {
        &self.notes
    }

    fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    fn options_to_share(&self) -> OptionValues {
        (*self.notes.options).clone().into_iter().chain(self.position().settled_options()).collect()
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.playthrough, &self.notes)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.notes.gave_up { Some(Outcome::Lost) } else { self.position().outcome() }
    }

    fn score(&self) -> u64 {
        self.position().score()
    }

    fn report(&self) -> Report {
        self.position().report(self.notes.clock())
    }

    fn take_finish(&mut self) -> Option<GameResult> {
        let outcome = self.outcome().filter(|_| !self.notes.counted)?;
        self.notes.counted = true;
        let Notes { clock_ms, daily, .. } = self.notes;
        let (id, assisted) = (self.notes.id.clone(), self.notes.is_assisted());
        Some(GameResult { id, ended: Timestamp::now(), outcome, clock_ms, assisted, daily, report: self.report() })
    }

    fn is_untouched(&self) -> bool {
        // Someone who has listened to bots for a while has a game to come back to, without having moved.
        self.outcome().is_none() && matches!(self.playthrough.steps(), [] | [Step { by: Mover::Bot, .. }])
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        self.make(G::parse(text.trim()).map_err(|refusal| refusal.to_string())?, Mover::Player)
    }

    fn give_up(&mut self) {
        if self.outcome().is_none() {
            self.playthrough.drop_future();
            self.notes.gave_up = true;
            self.note_jump();
        }
    }

    fn undo(&mut self) -> Result<(), String> {
        self.take_back(self.playthrough.undo_target(), tr!("There is nothing to undo."))
    }

    fn redo(&mut self) -> Result<(), String> {
        self.take_back(self.playthrough.redo_target(), tr!("There is nothing to redo."))
    }

    fn can_undo(&self) -> bool {
        G::INFO.undo && !self.notes.gave_up && self.playthrough.undo_target().is_some()
    }

    fn is_bots_turn(&self) -> bool {
        !self.notes.gave_up && self.position().bot_to_act().is_some()
    }

    fn play_bot(&mut self) -> bool {
        let Some(chosen) = bot_move(self.position(), *self.notes.seed, self.playthrough.cursor()) else { return false };
        self.make(chosen, Mover::Bot).inspect_err(|why| log::error!("a bot's move was refused: {why}")).is_ok()
    }

    fn pace(&self) -> Option<Pace> {
        self.position().pace().filter(|_| !self.notes.gave_up)
    }

    fn pass_ticks(&mut self, count: u32) {
        if let Some(Err(why)) = G::tick(count).map(|ticks| self.make(ticks, Mover::Player)) {
            log::debug!("time did not pass: {why}");
        }
    }

    fn ticks_in(&self, text: &str) -> Option<u32> {
        G::ticks_in(&G::parse(text).ok()?)
    }

    fn progress(&self) -> (usize, usize) {
        (self.playthrough.cursor(), self.playthrough.steps().len())
    }

    fn seek(&mut self, step: usize) -> Result<(), String> {
        self.playthrough.seek(step).map_err(unreachable_step)?;
        self.note_jump();
        Ok(())
    }

    fn replay_step(&mut self) -> Result<Duration, String> {
        let (events, time) = self.playthrough.step_forward().map_err(unreachable_step)?;
        self.tell(events, time.is_zero());
        Ok(time)
    }

    fn retry(&self) -> Box<dyn Session> {
        self.offshoot(Playthrough::new(self.playthrough.start().retry(self.position())), 0)
    }

    fn branch(&self) -> Box<dyn Session> {
        let mut playthrough = self.playthrough.clone();
        playthrough.drop_future();
        self.offshoot(playthrough, self.notes.clock_ms)
    }

    fn hint(&mut self, thinking: &Thinking) -> Option<Hint> {
        let adviser = self.outcome().is_none().then(|| self.adviser(self.position().line_viewer()))?;
        let advice = adviser(thinking)?;
        self.notes.help.insert(Assistance::Hint);
        Some(hint_from(&advice))
    }

    fn reviewer(&self) -> Reviewer {
        let start = self.playthrough.start().clone();
        let steps = self.playthrough.steps()[..self.playthrough.cursor()].to_vec();
        Box::new(move |thinking| Review::of(start, &steps, thinking))
    }

    fn take_log(&mut self) -> Vec<String> {
        let (viewer, view) = (self.position().line_viewer(), self.line_view());
        let heard = std::mem::take(&mut self.news).events.into_iter().filter(|told| told.to.includes(viewer));
        let preamble = if std::mem::replace(&mut self.introduced, true) { Vec::new() } else { G::preamble(&view) };
        let told = heard.filter_map(|told| G::narrate(&told.event, &view));
        preamble.into_iter().chain(told).map(|line| line.text()).collect()
    }

    fn view_json(&self) -> serde_json::Value {
        serde_json::to_value(self.line_view()).unwrap_or_default()
    }

    fn describe(&self) -> Vec<String> {
        G::describe(&self.line_view())
    }

    fn summary(&self) -> String {
        G::summary(&self.position().view(self.position().screen_viewer()))
    }

    fn ending(&self) -> Option<Ending> {
        self.outcome().map(|outcome| G::ending(&self.line_view(), outcome))
    }

    fn show(self: Box<Self>, context: ScreenContext) -> Box<dyn Show> {
        Box::new(Staged::new(*self, context))
    }
}
