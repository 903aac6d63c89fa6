//! A session on a screen.

use super::local::{Local, hint_from};
use super::{Face, Game, Hint, Job, Screen, ScreenContext, Session, Stage};
use crate::rules::{Advice, Effort, Viewer};

pub trait Show {
    fn session(&self) -> &dyn Session;
    fn session_mut(&mut self) -> &mut dyn Session;
    fn face(&self) -> &dyn Face;
    fn face_mut(&mut self) -> &mut dyn Face;
    /// Brings the face up to date with the session. Call it after changing either.
    fn sync(&mut self);

    /// Shows a move on the board, as a hint would.
    fn point_out(&mut self, text: &str);
    /// Sets the coach thinking on another thread. A move other than ticks cancels that.
    fn think(&mut self, effort: Effort);
    fn stop_thinking(&mut self);
    /// From 0 to 1, while the coach thinks.
    fn thinking(&self) -> Option<f64>;
    /// The coach's answer, once: advice, which the board then shows if `on_board`, or none to give.
    #[expect(clippy::option_option, reason = "not yet, no advice, or advice")]
    fn take_hint(&mut self, on_board: bool) -> Option<Option<Hint>>;
}

pub(super) struct Staged<G: Game> {
    local: Local<G>,
    stage: Stage<G>,
    viewer: Viewer,
    shown_revision: u64,
    job: Option<Job<Option<Advice<G::Move>>>>,
}

impl<G: Game> Staged<G> {
    pub fn new(mut local: Local<G>, context: ScreenContext) -> Self {
        local.news = super::local::News::default();
        let viewer = local.position().screen_viewer();
        let context = ScreenContext { outcome: local.outcome(), clock: local.notes.clock(), ..context };
        let stage = Stage::new(local.view(viewer), context);
        let mut staged = Self { shown_revision: local.revision(), local, stage, viewer, job: None };
        staged.sync();
        staged
    }
}

impl<G: Game> Show for Staged<G> {
    fn session(&self) -> &dyn Session {
        &self.local
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.local
    }

    fn face(&self) -> &dyn Face {
        &self.stage
    }

    fn face_mut(&mut self) -> &mut dyn Face {
        &mut self.stage
    }

    fn sync(&mut self) {
        let context = self.stage.context_mut();
        (context.outcome, context.clock) = (self.local.outcome(), self.local.notes.clock());
        if std::mem::replace(&mut self.shown_revision, self.local.revision()) != self.local.revision() {
            let news = std::mem::take(&mut self.local.news);
            self.job.take_if(|_| news.moved || news.jumped);
            let view = self.local.view(self.viewer);
            if news.jumped {
                self.stage.jump(view);
            } else {
                let heard = news.events.into_iter().filter(|told| told.to.includes(self.viewer));
                self.stage.advance(view, &heard.map(|told| told.event).collect::<Vec<_>>(), !news.moved);
            }
        }
        let wanted = self.stage.viewer().unwrap_or_else(|| self.local.position().screen_viewer());
        if std::mem::replace(&mut self.viewer, wanted) != wanted {
            self.job = None;
            self.stage.jump(self.local.view(wanted));
        }
    }

    fn point_out(&mut self, text: &str) {
        if let Ok(best) = G::parse(text) {
            self.stage.show_hint(Advice {
                moves: vec![best],
                why: String::new(),
                idea: "",
                nudge: String::new(),
                focus: Vec::new(),
                options: Vec::new(),
            });
        }
    }

    fn think(&mut self, effort: Effort) {
        self.job = Some(Job::spawn(&self.stage.context().wake, effort, self.local.adviser(self.viewer)));
    }

    fn stop_thinking(&mut self) {
        self.job = None;
    }

    fn thinking(&self) -> Option<f64> {
        self.job.as_ref().map(Job::progress)
    }

    fn take_hint(&mut self, on_board: bool) -> Option<Option<Hint>> {
        let advice = self.job.as_ref()?.take()?;
        self.job = None;
        let hint = advice.as_ref().map(|advice| Hint { why: G::Screen::announce(advice), ..hint_from(advice) });
        if let Some(advice) = advice.filter(|_| on_board) {
            self.stage.show_hint(advice);
        }
        Some(hint)
    }
}
