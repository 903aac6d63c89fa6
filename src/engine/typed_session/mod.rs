//! The one implementation of [`Session`], which is generic over the game.

mod lessons;
mod seating;

use std::sync::Arc;
use std::time::Duration;

use lessons::Attempt;

use super::any_view::TypedView;
use super::save::Saved;
use super::tasks::{Bots, SharedCoach, Task};
use super::{
    AnyView, Change, ChangeKind, Ending, Game, GameEntry, Hint, Lesson, LessonTracker, OptionKind, Review, SeedSource,
    Session, Setup, SetupError, Snapshot, StatusRow,
};
use crate::i18n::tr;
use crate::rules::{
    AddressedEvent, Assistance, BlobStore, Diverged, GameResult, Mover, Notes, OptionValues, Outcome, Pace,
    Playthrough, Report, Step, Viewer,
};
use crate::ui::{Size, clean};

pub(super) struct TypedSession<G: Game> {
    game: &'static dyn GameEntry,
    pub playthrough: Playthrough<G>,
    pub notes: Notes,
    /// The clock at each step, in milliseconds. Only a game that is [`Game::IS_TIMED`] keeps these.
    step_times: Vec<u64>,
    /// The lesson or the practice position being played.
    attempt: Option<Attempt<G>>,
    coach: SharedCoach<G>,
    bots: Bots<G>,
    /// The values of the options that are never stored.
    unsaved: OptionValues,
    revision: u64,
    /// The events since the last [`Session::take_change`], and the greatest kind of change among them.
    events: Vec<AddressedEvent<G::Event>>,
    change_kind: ChangeKind,
}

fn unreachable_step(_: Diverged) -> String {
    tr!("The earlier moves were made under other rules, and cannot be replayed.")
}

impl<G: Game> TypedSession<G> {
    pub fn new(game: &'static dyn GameEntry, saved: Saved<G>, unsaved: OptionValues) -> Self {
        let Saved { playthrough, notes, step_times } = saved;
        Self {
            game,
            bots: Bots::new(playthrough.position(), &unsaved),
            playthrough,
            notes,
            step_times,
            attempt: None,
            coach: SharedCoach::default(),
            unsaved,
            revision: 0,
            events: Vec::new(),
            change_kind: ChangeKind::Background,
        }
    }

    pub fn position(&self) -> &G {
        self.playthrough.position()
    }

    /// Returns what a viewer sees. After giving up, the player sees everything.
    fn view_of(&self, viewer: Viewer) -> G::View {
        if self.notes.gave_up {
            G::view_after_giving_up(self.position().view(Viewer::Moderator))
        } else {
            self.position().view(viewer)
        }
    }

    /// Whether something other than the rules has ended the game.
    fn is_stopped(&self) -> bool {
        self.notes.gave_up || self.lesson_result().is_some()
    }

    fn make_move(&mut self, proposed: G::Move, by: Mover) -> Result<(), String> {
        if self.is_stopped() {
            return Err(tr!("The game is over."));
        }
        let is_help = G::is_help(&proposed);
        let is_background = G::ticks_in(&proposed).is_some() || (by == Mover::Bot && self.pace().is_some());
        let to_judge = self.view_to_judge(by);
        let events = self.playthrough.play(proposed, by).map_err(|refusal| refusal.to_string())?;
        self.notes.help.extend(is_help.then_some(Assistance::Hint));
        if G::IS_TIMED {
            self.step_times.truncate(self.playthrough.cursor() - 1);
            self.step_times.resize(self.playthrough.cursor(), self.notes.clock_ms);
        }
        self.note_change(events, if is_background { ChangeKind::Background } else { ChangeKind::Move });
        if let Some((viewer, before)) = to_judge {
            self.judge_practice(viewer, &before);
        }
        self.track_ending();
        Ok(())
    }

    fn note_change(&mut self, events: Vec<AddressedEvent<G::Event>>, kind: ChangeKind) {
        self.events.extend(events);
        self.change_kind = self.change_kind.max(kind);
        self.revision += 1;
    }

    fn note_jump(&mut self) {
        self.events.clear();
        self.note_change(Vec::new(), ChangeKind::Jump);
    }

    fn go_to(&mut self, target: Option<usize>, nothing_to_do: String) -> Result<(), String> {
        if !self.allows_undo() {
            return Err(tr!("This game has no undo."));
        }
        if self.notes.gave_up {
            return Err(tr!("The game is over."));
        }
        self.seek(target.ok_or(nothing_to_do)?)?;
        self.notes.help.insert(Assistance::Undo);
        Ok(())
    }

    /// Makes an assisted game of its own, with this game's seed and options.
    fn copy_with(&self, playthrough: Playthrough<G>, clock_ms: u64) -> Self {
        let help = [Assistance::Retry].into();
        let mut notes =
            Notes { clock_ms, daily: None, help, gave_up: false, counted: false, room: None, ..self.notes.clone() };
        notes.renew_id();
        let step_times = self.step_times.iter().copied().take(playthrough.cursor()).collect();
        Self::new(self.game, Saved { playthrough, notes, step_times }, self.unsaved.clone())
    }

    /// Returns the rows of the results card that only the clock can tell.
    fn timed_figures(&self) -> Vec<StatusRow> {
        let figures = self.report().figures;
        let row = |&key: &&str| Some(StatusRow::new(self.game.label(key), format!("{:.2}", figures.get(key)?)));
        G::TIMED_FIGURES.iter().filter_map(row).collect()
    }
}

impl<G: Game> Session for TypedSession<G> {
    fn game(&self) -> &'static dyn GameEntry {
        self.game
    }

    fn notes(&self) -> &Notes {
        &self.notes
    }

    fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.attempt.as_ref().map(|attempt| &attempt.lesson)
    }

    fn lesson_limit(&self) -> Option<(u32, u32)> {
        self.limit_used()
    }

    fn track(&mut self, tracker: Arc<dyn LessonTracker>) {
        if let Some(attempt) = &mut self.attempt {
            attempt.tracker = Some(tracker);
        }
    }

    fn practice(&self, step: usize, cost: f64) -> Option<Box<dyn Session>> {
        Some(Box::new(self.practice_at(step, cost)?))
    }

    fn command_for_a_friend(&self) -> Option<String> {
        let declared = self.game.options();
        let is_spoiled =
            declared.iter().any(|option| option.is_spoiler && self.notes.options.contains_key(option.name));
        if is_spoiled || self.attempt.is_some() || !self.position().is_recorded() {
            return None;
        }
        let options: OptionValues =
            (*self.notes.options).clone().into_iter().chain(self.position().settled_options()).collect();
        let mut words = vec!["cursesgames".to_owned(), G::INFO.name.to_owned()];
        for (name, value) in options {
            words.push(format!("--{name}"));
            if !declared.iter().any(|option| option.name == name && option.kind == OptionKind::Flag) {
                words.push(shlex::try_quote(&clean(&value)).ok()?.into_owned());
            }
        }
        Some(format!("{} --seed {}", clean(&words.join(" ")), *self.notes.seed))
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.playthrough, &self.notes, &self.step_times)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.lesson_result() {
            Some(Ok(())) => Some(Outcome::Won),
            None if self.notes.gave_up && self.attempt.is_none() && self.is_win_secured() => Some(Outcome::Won),
            None if !self.notes.gave_up => self.position().outcome(),
            _ => Some(Outcome::Lost),
        }
    }

    fn ending(&self) -> Option<Ending> {
        let outcome = self.outcome()?;
        self.lesson_ending().or_else(|| {
            let mut ending = self.view().ending(outcome);
            ending.figures.extend(self.timed_figures());
            Some(ending)
        })
    }

    fn score(&self) -> u64 {
        self.position().score()
    }

    fn report(&self) -> Report {
        self.position().report(self.notes.clock())
    }

    fn summary(&self) -> String {
        G::summary(&self.view_of(self.screen_viewer()))
    }

    fn take_result(&mut self) -> Option<GameResult> {
        let outcome = self.outcome().filter(|_| !self.notes.counted)?;
        self.notes.counted = true;
        self.is_recorded().then(|| GameResult::new(&self.notes, outcome, self.report()))
    }

    fn is_recorded(&self) -> bool {
        self.position().is_recorded()
    }

    fn is_win_secured(&self) -> bool {
        self.position().is_win_secured()
    }

    fn remember(&self, blobs: &dyn BlobStore) {
        self.position().remember(blobs);
    }

    fn is_untouched(&self) -> bool {
        // Someone who has listened to bots for a while has a game to come back to, without having moved.
        let steps = self.playthrough.steps().get(self.first_step()..).unwrap_or_default();
        self.outcome().is_none() && matches!(steps, [] | [Step { by: Mover::Bot, .. }])
    }

    fn line_viewer(&self) -> Viewer {
        self.position().line_viewer()
    }

    fn screen_viewer(&self) -> Viewer {
        self.position().screen_viewer()
    }

    fn view(&self) -> Box<dyn AnyView> {
        TypedView::<G>::boxed(self.view_of(self.line_viewer()), Vec::new())
    }

    fn take_change(&mut self, viewer: Viewer) -> Change {
        let heard = self.events.drain(..).filter(|told| told.to.includes(viewer)).map(|told| told.event).collect();
        Change {
            kind: std::mem::replace(&mut self.change_kind, ChangeKind::Background),
            outcome: self.outcome(),
            score: self.score(),
            view: TypedView::<G>::boxed(self.view_of(viewer), heard),
        }
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        self.make_move(G::parse(text.trim()).map_err(|refusal| refusal.to_string())?, Mover::Player)
    }

    fn give_up(&mut self) {
        if self.outcome().is_none() {
            self.playthrough.drop_future();
            self.notes.gave_up = true;
            self.note_jump();
            self.track_ending();
        }
    }

    fn allows_undo(&self) -> bool {
        self.position().allows_undo() && self.attempt.is_none()
    }

    fn can_undo(&self) -> bool {
        self.allows_undo() && !self.notes.gave_up && self.playthrough.undo_target().is_some()
    }

    fn undo(&mut self) -> Result<(), String> {
        self.go_to(self.playthrough.undo_target(), tr!("There is nothing to undo."))
    }

    fn redo(&mut self) -> Result<(), String> {
        self.go_to(self.playthrough.redo_target(), tr!("There is nothing to redo."))
    }

    fn is_bots_turn(&self) -> bool {
        self.position().bot_to_act().is_some() && !self.is_stopped()
    }

    fn bot_task(&self) -> Option<Task<String>> {
        let seat = self.position().bot_to_act().filter(|_| !self.is_stopped())?;
        Some(self.bots.move_task(self.position(), seat, *self.notes.seed, self.playthrough.cursor()))
    }

    fn play_for_bot(&mut self, text: &str) -> bool {
        let made =
            G::parse(text).map_err(|refusal| refusal.to_string()).and_then(|played| self.make_move(played, Mover::Bot));
        made.inspect_err(|why| log::error!("a bot's move was refused: {why}")).is_ok()
    }

    fn pace(&self) -> Option<Pace> {
        self.position().pace().filter(|_| !self.is_stopped())
    }

    fn starts_with_countdown(&self) -> bool {
        self.position().starts_with_countdown()
    }

    fn pass_ticks(&mut self, count: u32) {
        if let Some(Err(why)) = G::tick(count).map(|ticks| self.make_move(ticks, Mover::Player)) {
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

    fn replay_step(&mut self) -> Result<Option<Duration>, String> {
        let (step, is_real_time) = (self.playthrough.cursor(), self.pace().is_some());
        let (events, ticked) = self.playthrough.step_forward().map_err(unreachable_step)?;
        self.note_change(events, if ticked.is_zero() { ChangeKind::Move } else { ChangeKind::Background });
        let pause = self.step_times.get(step).zip(self.step_times.get(step + 1));
        let pause = pause.map(|(&at, &next)| Duration::from_millis(next.saturating_sub(at)));
        Ok(is_real_time.then_some(ticked).or(pause))
    }

    fn retry(&self) -> Box<dyn Session> {
        let from_the_deal = || self.copy_with(Playthrough::new(self.playthrough.start().retry(self.position())), 0);
        Box::new(self.next_attempt().unwrap_or_else(from_the_deal))
    }

    fn another(&self, blobs: &dyn BlobStore, room: Option<Size>) -> Result<Box<dyn Session>, SetupError> {
        if let Some(attempt) = &self.attempt {
            let next = attempt.tracker.as_ref().and_then(|tracker| tracker.next());
            return next.unwrap_or_else(|| Ok(self.retry()));
        }
        let lasting = self.game.options().into_iter().filter(|option| !option.by_hand);
        let given = |name: &str| self.notes.options.get(name).or(self.unsaved.get(name)).cloned();
        let options = lasting.filter_map(|option| Some((option.name.to_owned(), given(option.name)?))).collect();
        let mut setup = Setup::new(options, SeedSource::Random, blobs).in_room(room);
        setup.kept.clone_from(&self.notes.files);
        self.game.start(setup)
    }

    fn branch(&self) -> Box<dyn Session> {
        let mut playthrough = self.playthrough.clone();
        playthrough.drop_future();
        Box::new(self.copy_with(playthrough, self.notes.clock_ms))
    }

    fn hint_task(&self, viewer: Viewer) -> Task<Hint> {
        self.noting_hint(self.coach.hint_task(self.position().view(viewer)))
    }

    fn review_task(&self) -> Task<Review> {
        let start = self.playthrough.start().clone();
        let steps = self.playthrough.steps()[..self.playthrough.cursor()].to_vec();
        let (first_step, gave_up) = (self.first_step(), self.notes.gave_up);
        let outcome = self.outcome().filter(|_| self.attempt.is_none());
        Box::new(move |thinking| Some(Review { outcome, gave_up, ..Review::of(start, &steps, first_step, thinking)? }))
    }
}
