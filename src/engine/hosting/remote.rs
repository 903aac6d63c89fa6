//! A player's side: one seat's view of a game that is on another machine.

use serde_json::Value;

use super::{Hosted, SeatUpdate};
use crate::engine::local::{Coaching, hint_from};
use crate::engine::{Face, Hint, Job, ScreenContext, Stage};
use crate::rules::{Advice, Effort, Thinking};

pub trait Remote {
    /// Shows what has happened. `None`, with nothing changed, if it cannot be read.
    fn hear(&mut self, update: SeatUpdate) -> Option<()>;
    fn face(&self) -> &dyn Face;
    fn face_mut(&mut self) -> &mut dyn Face;

    /// Line mode's account of what has happened since the last call.
    fn take_log(&mut self) -> Vec<String>;
    fn view_json(&self) -> Value;
    fn describe(&self) -> Vec<String>;
    fn hint(&self, thinking: &Thinking) -> Option<Hint>;

    /// Sets the coach thinking on another thread.
    fn think(&mut self, effort: Effort);
    /// The coach's answer, once: advice, which the board then shows, or none to give.
    #[expect(clippy::option_option, reason = "not yet, no advice, or advice")]
    fn take_hint(&mut self) -> Option<Option<Hint>>;
}

pub(super) struct Following<G: Hosted> {
    stage: Stage<G>,
    view: G::View,
    /// How much of the history line mode has had.
    logged: usize,
    coach: Coaching<G>,
    job: Option<Job<Option<Advice<G::Move>>>>,
}

/// The view with all of its history, and the events that are new in it.
fn read<G: Hosted>(update: SeatUpdate, earlier: &[G::Event]) -> Option<(G::View, Vec<G::Event>)> {
    let mut view = serde_json::from_value(update.view).ok()?;
    let events: Vec<G::Event> = serde_json::from_value(Value::Array(update.events)).ok()?;
    *G::history(&mut view) = [earlier, &events].concat();
    G::is_sound(&view).then_some((view, events))
}

impl<G: Hosted> Following<G> {
    pub fn new(whole: SeatUpdate, context: ScreenContext) -> Option<Self> {
        let context = ScreenContext { outcome: whole.outcome, is_remote: true, ..context };
        let (view, _) = read::<G>(whole, &[])?;
        Some(Self { stage: Stage::new(view.clone(), context), view, logged: 0, coach: Coaching::default(), job: None })
    }
}

impl<G: Hosted> Remote for Following<G> {
    fn hear(&mut self, update: SeatUpdate) -> Option<()> {
        let outcome = update.outcome;
        let (view, events) = read::<G>(update, G::history(&mut self.view))?;
        self.job.take_if(|_| !events.is_empty());
        self.stage.context_mut().outcome = outcome;
        self.stage.advance(view.clone(), &events, events.is_empty());
        self.view = view;
        Some(())
    }

    fn face(&self) -> &dyn Face {
        &self.stage
    }

    fn face_mut(&mut self) -> &mut dyn Face {
        &mut self.stage
    }

    fn take_log(&mut self) -> Vec<String> {
        let unread: Vec<_> = G::history(&mut self.view).iter().skip(self.logged).cloned().collect();
        self.logged += unread.len();
        unread.iter().filter_map(|event| G::narrate(event, &self.view)).map(|line| line.text()).collect()
    }

    fn view_json(&self) -> Value {
        serde_json::to_value(&self.view).unwrap_or_default()
    }

    fn describe(&self) -> Vec<String> {
        G::describe(&self.view)
    }

    fn hint(&self, thinking: &Thinking) -> Option<Hint> {
        self.coach.adviser(self.view.clone())(thinking).as_ref().map(hint_from)
    }

    fn think(&mut self, effort: Effort) {
        self.job = Some(Job::spawn(&self.stage.context().wake, effort, self.coach.adviser(self.view.clone())));
    }

    fn take_hint(&mut self) -> Option<Option<Hint>> {
        let advice = self.job.as_ref()?.take()?;
        self.job = None;
        let hint = advice.as_ref().map(hint_from);
        if let Some(advice) = advice {
            self.stage.show_hint(advice);
        }
        Some(hint)
    }
}
