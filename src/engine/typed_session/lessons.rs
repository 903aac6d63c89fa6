//! The part of a session that plays a lesson, or a practice position from one of the player's own games.

use std::sync::{Arc, Mutex, PoisonError};

use super::TypedSession;
use crate::engine::lesson::{LessonResult, measure};
use crate::engine::tasks::Task;
use crate::engine::{Ending, Game, Hint, Lesson, LessonTracker, MistakeSize};
use crate::i18n::{join_sentences, tr};
use crate::rules::{Assistance, Coach, Mover, Outcome, Step, Thinking, Verdict, Viewer};
use crate::ui::Line;

/// A practice move passes if it gives away less than this share of what the original mistake did.
const TOLERATED_SHARE: f64 = 0.25;

/// One try at a lesson or a practice position.
pub(super) struct Attempt<G: Game> {
    pub lesson: Lesson,
    /// The number of steps that set the position up.
    pub first_step: usize,
    practice: Option<Practice<G>>,
    pub tracker: Option<Arc<dyn LessonTracker>>,
    /// What the tracker said when the attempt ended.
    remarks: Vec<String>,
}

/// The state of a practice position, which the first move that the coach judges decides.
struct Practice<G: Game> {
    /// What the move in the original game gave away.
    original_cost: f64,
    /// The moves that hints have given. They always pass, whatever the effort that found them.
    hinted: Arc<Mutex<Vec<String>>>,
    /// The coach's verdict on the deciding move, with the caption of the better move if it did not pass.
    verdict: Option<(Verdict<G::Move>, Option<String>)>,
}

impl<G: Game> Practice<G> {
    fn new(original_cost: f64) -> Self {
        Self { original_cost, hinted: Arc::default(), verdict: None }
    }

    fn accepts(&self, played: &G::Move, cost: f64) -> bool {
        let is_played = |text: &String| G::parse(text).is_ok_and(|hinted| G::spoken(&hinted) == G::spoken(played));
        match MistakeSize::of(cost) {
            None => true,
            Some(MistakeSize::Small) if cost < TOLERATED_SHARE * self.original_cost => true,
            Some(_) => self.hinted.lock().unwrap_or_else(PoisonError::into_inner).iter().any(is_played),
        }
    }

    fn result(&self, outcome: Option<Outcome>) -> Option<LessonResult> {
        match (&self.verdict, outcome) {
            (Some((verdict, Some(best))), _) => {
                let reason = tr!("Better was {best}. {why}", best, why = verdict.why);
                let caveat = tr!("A move is judged by what you could know, not by how it turned out.");
                Some(Err(join_sentences([reason, caveat])))
            }
            (Some(_), _) | (None, Some(Outcome::Won)) => Some(Ok(())),
            (None, Some(_)) => Some(Err(tr!("The game ended before the goal was reached."))),
            (None, None) => None,
        }
    }
}

impl<G: Game> TypedSession<G> {
    /// Makes a lesson's goal decide how the game ends from this position on.
    pub fn begin_lesson(&mut self, lesson: Lesson) {
        self.begin_attempt(lesson, None, None);
    }

    fn begin_attempt(&mut self, lesson: Lesson, original_cost: Option<f64>, tracker: Option<Arc<dyn LessonTracker>>) {
        let (first_step, practice) = (self.playthrough.cursor(), original_cost.map(Practice::new));
        self.attempt = Some(Attempt { lesson, first_step, practice, tracker, remarks: Vec::new() });
        self.notes.help.insert(Assistance::SetUpByHand);
        self.notes.counted = true;
        self.note_jump();
    }

    /// Returns a copy of the game as it was after `step` steps, unless its moves cannot be replayed.
    fn copy_at(&self, step: usize) -> Option<Self> {
        let mut playthrough = self.playthrough.clone();
        playthrough.seek(step).ok()?;
        playthrough.drop_future();
        Some(self.copy_with(playthrough, 0))
    }

    pub(super) fn practice_at(&self, step: usize, cost: f64) -> Option<Self> {
        let mistake = self.playthrough.steps().get(step).filter(|it| it.by == Mover::Player)?;
        let mut copy = self.copy_at(step)?;
        let played = G::caption(&mistake.played, &copy.position().view(copy.position().line_viewer()));
        let lesson = Lesson {
            name: "practice".into(),
            title: tr!("Practice"),
            goal: tr!("Find a better move than {played}.", played),
            explanation: tr!("This position is from one of your own games, in which you made a mistake here."),
            ..Lesson::default()
        };
        copy.begin_attempt(lesson, Some(cost), None);
        Some(copy)
    }

    /// Returns the lesson or the practice position from its start again, if this game is one.
    pub(super) fn next_attempt(&self) -> Option<Self> {
        let Attempt { lesson, first_step, practice, tracker, .. } = self.attempt.as_ref()?;
        let mut again = self.copy_at(*first_step)?;
        again.begin_attempt(lesson.clone(), practice.as_ref().map(|it| it.original_cost), tracker.clone());
        Some(again)
    }

    /// Returns the number of steps that set up a lesson, which is 0 in any other game.
    pub(super) fn first_step(&self) -> usize {
        self.attempt.as_ref().map_or(0, |attempt| attempt.first_step)
    }

    /// Counts the moves that the player has made in the lesson.
    fn lesson_moves(&self) -> usize {
        let steps = self.playthrough.steps().get(self.first_step()..self.playthrough.cursor()).unwrap_or_default();
        let is_own_move = |step: &&Step<G::Move>| step.by == Mover::Player && G::ticks_in(&step.played).is_none();
        steps.iter().filter(is_own_move).count()
    }

    pub fn lesson_result(&self) -> Option<LessonResult> {
        match self.attempt.as_ref()? {
            Attempt { practice: Some(practice), .. } => practice.result(self.position().outcome()),
            Attempt { lesson, .. } => lesson.result(self.position(), self.lesson_moves()),
        }
    }

    pub(super) fn limit_used(&self) -> Option<(u32, u32)> {
        let (name, most) = &self.attempt.as_ref().filter(|it| it.practice.is_none())?.lesson.limit;
        Some((measure(self.position(), self.lesson_moves(), name)? as u32, *most))
    }

    /// Returns what the player sees before a move that practice will judge.
    pub(super) fn view_to_judge(&self, by: Mover) -> Option<(Viewer, G::View)> {
        self.attempt.as_ref()?.practice.as_ref().filter(|_| by == Mover::Player)?;
        let viewer = self.position().line_viewer();
        Some((viewer, self.position().view(viewer)))
    }

    /// Has the coach judge the move just made in a practice position.
    pub(super) fn judge_practice(&mut self, viewer: Viewer, before: &G::View) {
        let after = self.position().view(viewer);
        let practice = self.attempt.as_mut().and_then(|attempt| attempt.practice.as_mut());
        let Some((practice, Step { played, .. })) = practice.zip(self.playthrough.steps().last()) else { return };
        if let Some(verdict) = G::Coach::default().judge(before, played, &after, &Thinking::default()) {
            let better = (!practice.accepts(played, verdict.cost)).then(|| G::caption(&verdict.best, before));
            practice.verdict = Some((verdict, better));
        }
    }

    /// Makes the work of finding a hint also note its move, if this is a practice position.
    pub(super) fn noting_hint(&self, task: Task<Hint>) -> Task<Hint> {
        let Some(practice) = self.attempt.as_ref().and_then(|attempt| attempt.practice.as_ref()) else { return task };
        let hinted = Arc::clone(&practice.hinted);
        Box::new(move |thinking| {
            let hint = task(thinking)?;
            hinted.lock().unwrap_or_else(PoisonError::into_inner).extend(hint.moves.iter().cloned());
            Some(hint)
        })
    }

    /// Tells the tracker if the attempt has ended. Call it after each change; an attempt that has ended has no more.
    pub(super) fn track_ending(&mut self) {
        let result = self.lesson_result();
        let was_helped = [Assistance::Hint, Assistance::Autoplay].iter().any(|help| self.notes.help.contains(help));
        let Some(attempt) = self.attempt.as_mut().filter(|_| result.is_some() || self.notes.gave_up) else { return };
        if let Some(tracker) = &attempt.tracker {
            attempt.remarks = tracker.record(result == Some(Ok(())), was_helped);
        }
    }

    /// Words the ending of a lesson or a practice position that is over, if this game is one.
    pub(super) fn lesson_ending(&self) -> Option<Ending> {
        let attempt = self.attempt.as_ref()?;
        let verdict = attempt.practice.as_ref().and_then(|practice| practice.verdict.as_ref());
        let (headline, sentence) = match (self.lesson_result(), verdict) {
            (Some(Ok(())), Some((verdict, _))) if MistakeSize::of(verdict.cost).is_none() => {
                (tr!("Passed"), verdict.why.clone())
            }
            (Some(Ok(())), _) => (tr!("Passed"), tr!("You reached the goal.")),
            (Some(Err(why)), _) => (tr!("Not passed"), why),
            (None, _) => (tr!("Not passed"), tr!("You gave up.")),
        };
        let lines = std::iter::once(&sentence).chain(&attempt.remarks).map(Line::from).collect();
        Some(Ending { lines, ..Ending::new(headline) })
    }
}
