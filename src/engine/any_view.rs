//! What a player may know of a game, in a form that does not name the game's type.

use std::any::Any;

use serde_json::Value;

use super::{Ending, Game};
use crate::rules::Outcome;

/// A game as one player sees it now, and how it came to be so. A driver sends one after every change.
pub struct Change {
    pub kind: ChangeKind,
    /// How the game has ended for this player.
    pub outcome: Option<Outcome>,
    pub score: u64,
    pub view: Box<dyn AnyView>,
}

impl Change {
    /// Marks the change as one that no move explains.
    pub fn into_jump(self) -> Self {
        Self { kind: ChangeKind::Jump, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    /// Only time passed, or an opponent moved in real time. A hint is still good.
    Background,
    Move,
    /// The view is new without a move: the game was opened, undone or given up, or the viewer changed.
    Jump,
}

/// One player's view of any game, with the events that led to it.
pub trait AnyView: Any + Send {
    /// Returns the view as line mode prints it.
    fn json(&self) -> Value;
    /// Returns the sentences that open the log.
    fn preamble(&self) -> Vec<String>;
    /// Puts the events into sentences.
    fn narration(&self) -> Vec<String>;
    fn describe(&self) -> Vec<String>;
    /// Says what is different from an earlier view.
    fn describe_change(&self, before: &dyn AnyView) -> Vec<String>;
    fn grid(&self) -> Option<Vec<Vec<String>>>;
    fn ending(&self, outcome: Outcome) -> Ending;
}

pub(super) struct TypedView<G: Game> {
    pub view: G::View,
    pub events: Vec<G::Event>,
}

impl<G: Game> TypedView<G> {
    pub fn boxed(view: G::View, events: Vec<G::Event>) -> Box<dyn AnyView> {
        Box::new(Self { view, events })
    }

    /// Recovers the type of a view. Returns `None` for a view of another game.
    pub fn of(view: Box<dyn AnyView>) -> Option<Self> {
        (view as Box<dyn Any>).downcast().ok().map(|typed| *typed)
    }
}

impl<G: Game> AnyView for TypedView<G> {
    fn json(&self) -> Value {
        serde_json::to_value(&self.view).unwrap_or_default()
    }

    fn preamble(&self) -> Vec<String> {
        G::preamble(&self.view).iter().map(crate::ui::Line::text).collect()
    }

    fn narration(&self) -> Vec<String> {
        self.events.iter().filter_map(|event| G::narrate(event, &self.view)).map(|line| line.text()).collect()
    }

    fn describe(&self) -> Vec<String> {
        G::describe(&self.view)
    }

    fn describe_change(&self, before: &dyn AnyView) -> Vec<String> {
        match (before as &dyn Any).downcast_ref::<Self>() {
            Some(before) => G::describe_change(&before.view, &self.view),
            None => self.describe(),
        }
    }

    fn grid(&self) -> Option<Vec<Vec<String>>> {
        G::grid(&self.view)
    }

    fn ending(&self, outcome: Outcome) -> Ending {
        G::ending(&self.view, outcome)
    }
}
