//! A game's screen together with its keys and its log, in a form that does not name the game's type.

use std::time::{Duration, Instant};

use super::any_view::TypedView;
use super::game::Action;
use super::{
    Change, ChangeKind, Ending, Game, Hint, Screen, ScreenContext, ScreenInput, ScreenOutput, ScreenRequest,
    ScreenState, StatusRow, Typing,
};
use crate::rules::{Advice, Viewer};
use crate::ui::{Area, Binding, Button, Key, KeyHint, KeyPhase, Keymap, Log, PaneNeeds, Rebindings};

/// What the player did, before the game's key bindings are applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RawInput {
    Key(Key, KeyPhase),
    Paste(String),
    Click(Button, usize),
    Drag(Button, Option<usize>),
    MouseUp(Button, Option<usize>),
    Wheel(i32),
    Interrupted,
}

/// The screen of any game. See [`Screen`] for what each part means.
pub trait AnyScreen {
    fn context(&self) -> &ScreenContext;
    fn context_mut(&mut self) -> &mut ScreenContext;
    fn log(&self) -> &Log;
    fn log_mut(&mut self) -> &mut Log;
    /// Applies the player's own choice of keys.
    fn rebind(&mut self, own: Option<&Rebindings>);

    fn show(&mut self, change: Change);
    /// Highlights what a hint is about, and keeps its move back until [`AnyScreen::show_hint`].
    fn show_nudge(&mut self, hint: &Hint);
    /// Returns the hint whose nudge is showing. The next move discards it.
    fn nudged_hint(&self) -> Option<Hint>;
    /// Shows a hint's move on the board, and returns the words that go with it.
    fn show_hint(&mut self, hint: &Hint) -> String;
    /// Marks the move that the player made here, for a review.
    fn show_played(&mut self, played: &str);
    /// Puts a move that could be made here into a few translated words.
    fn caption(&self, played: &str) -> String;

    fn needs(&self) -> PaneNeeds;
    fn draw(&self, area: &mut Area);
    fn status(&self) -> Vec<StatusRow>;
    fn key_hints(&self) -> Vec<KeyHint>;
    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint]);
    fn ending(&self) -> Option<Ending>;

    fn typing(&self) -> Typing;
    fn is_bound(&self, key: Key) -> bool;
    fn is_help(&self, key: Key) -> bool;
    fn input(&mut self, input: RawInput);
    fn escape(&mut self) -> bool;
    fn refused(&mut self, why: String);
    fn next_wake(&self) -> Option<Instant>;
    fn wake(&mut self);
    fn viewer(&self) -> Option<Viewer>;
    fn bot_delay(&self) -> Option<Duration>;
    fn take_requests(&mut self) -> Vec<ScreenRequest>;
}

pub(super) struct TypedScreen<G: Game> {
    screen: G::Screen,
    shown: Shown<G>,
    log: Log,
    requests: Vec<ScreenRequest>,
}

/// Everything that a [`ScreenState`] borrows.
struct Shown<G: Game> {
    view: G::View,
    hint: Option<Advice<G::Move>>,
    /// Whether only the nudge of `hint` has been given so far.
    is_nudge: bool,
    played: Option<G::Move>,
    context: ScreenContext,
    keymap: Keymap<Action<G>>,
    /// The same bindings, without their actions.
    keys: Vec<Binding<()>>,
}

impl<G: Game> Shown<G> {
    fn state(&self) -> ScreenState<'_, G> {
        ScreenState {
            view: &self.view,
            hint: self.hint.as_ref().filter(|_| !self.is_nudge),
            focus: self.hint.as_ref().map_or(&[], |hint| &hint.focus),
            played: self.played.as_ref(),
            context: &self.context,
            keys: &self.keys,
        }
    }
}

impl<G: Game> TypedScreen<G> {
    pub fn new(first: Change, context: ScreenContext) -> Option<Self> {
        let shown = Shown {
            view: TypedView::<G>::of(first.view)?.view,
            hint: None,
            is_nudge: false,
            played: None,
            context: ScreenContext { outcome: first.outcome, accent: G::INFO.accent, ..context },
            keymap: Keymap::new(G::Screen::bindings(), None),
            keys: Vec::new(),
        };
        let mut typed = Self { screen: G::Screen::default(), shown, log: Log::default(), requests: Vec::new() };
        typed.rebind(None);
        typed.jump();
        for line in G::preamble(&typed.shown.view) {
            typed.log.push(line);
        }
        Some(typed)
    }

    fn jump(&mut self) {
        if let Some(lines) = G::recap(&self.shown.view) {
            self.log = Log::default();
            for line in lines {
                self.log.push(line);
            }
        }
        self.act(|screen, state, _| screen.jumped(state));
    }

    /// Calls one of the screen's methods, and collects what it asks for.
    fn act(&mut self, action: impl FnOnce(&mut G::Screen, &ScreenState<G>, &mut ScreenOutput)) {
        let mut out = ScreenOutput::default();
        action(&mut self.screen, &self.shown.state(), &mut out);
        self.requests.append(&mut out.requests);
        out.lines.into_iter().for_each(|line| self.log.push_once(line));
    }

    fn set_hint(&mut self, hint: &Hint, is_nudge: bool) {
        (self.shown.hint, self.shown.is_nudge) = (hint.clone().convert(|text| G::parse(&text).ok()), is_nudge);
    }

    fn action_for(&self, key: Key) -> Option<Action<G>> {
        self.shown.keymap.action(key).filter(|_| self.typing() == Typing::No || key.typed().is_none())
    }

    fn key_input(&self, key: Key, phase: KeyPhase) -> Option<ScreenInput<Action<G>>> {
        match (self.action_for(key), phase) {
            (Some(action), KeyPhase::Press) => Some(ScreenInput::Press(action)),
            (Some(action), KeyPhase::Repeat) => Some(ScreenInput::Repeat(action)),
            (Some(action), KeyPhase::Release) => Some(ScreenInput::Release(action)),
            (None, KeyPhase::Release) => None,
            (None, _) => key.typed().map(ScreenInput::Typed),
        }
    }
}

impl<G: Game> AnyScreen for TypedScreen<G> {
    fn context(&self) -> &ScreenContext {
        &self.shown.context
    }

    fn context_mut(&mut self) -> &mut ScreenContext {
        &mut self.shown.context
    }

    fn log(&self) -> &Log {
        &self.log
    }

    fn log_mut(&mut self) -> &mut Log {
        &mut self.log
    }

    fn rebind(&mut self, own: Option<&Rebindings>) {
        self.shown.keymap = Keymap::new(G::Screen::bindings(), own);
        self.shown.keys = self.shown.keymap.bindings.iter().map(|binding| binding.clone().with_action(())).collect();
    }

    fn show(&mut self, change: Change) {
        let Some(TypedView { view, events }) = TypedView::<G>::of(change.view) else { return };
        let before = std::mem::replace(&mut self.shown.view, view);
        self.shown.context.outcome = change.outcome;
        if change.kind != ChangeKind::Background {
            (self.shown.hint, self.shown.played) = (None, None);
        }
        if change.kind == ChangeKind::Jump {
            return self.jump();
        }
        let logged = events.iter().filter(|event| G::Screen::logs(event));
        logged.filter_map(|event| G::narrate(event, &self.shown.view)).for_each(|line| self.log.push(line));
        self.act(|screen, state, out| screen.observe(&events, &before, state, out));
    }

    fn show_nudge(&mut self, hint: &Hint) {
        self.set_hint(hint, true);
    }

    fn nudged_hint(&self) -> Option<Hint> {
        self.shown.hint.clone().filter(|_| self.shown.is_nudge)?.convert(|played| Some(played.to_string()))
    }

    fn show_hint(&mut self, hint: &Hint) -> String {
        self.set_hint(hint, false);
        self.act(|screen, state, _| screen.hinted(state));
        self.shown.hint.as_ref().map(G::Screen::announce).unwrap_or_default()
    }

    fn show_played(&mut self, played: &str) {
        self.shown.played = G::parse(played).ok();
    }

    fn caption(&self, played: &str) -> String {
        G::parse(played).map_or_else(|_| played.to_owned(), |played| G::caption(&played, &self.shown.view))
    }

    fn needs(&self) -> PaneNeeds {
        self.screen.needs(&self.shown.view)
    }

    fn draw(&self, area: &mut Area) {
        self.screen.draw(area, &self.shown.state());
    }

    fn status(&self) -> Vec<StatusRow> {
        let mut rows = self.screen.status(&self.shown.state());
        // A game with other people counts in no statistics.
        let ScreenContext { is_remote, stats, .. } = self.context();
        let records = [StatusRow::best, StatusRow::won, StatusRow::streak];
        rows.retain(|row| !is_remote || records.iter().all(|record| record(stats) != *row));
        rows
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        self.shown.keymap.hints(self.typing() != Typing::No, |action| self.screen.offers(action, &self.shown.state()))
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint]) {
        self.screen.draw_keys(area, hints, &self.shown.state());
    }

    fn ending(&self) -> Option<Ending> {
        self.context().outcome.map(|outcome| G::ending(&self.shown.view, outcome))
    }

    fn typing(&self) -> Typing {
        if self.context().outcome.is_some() { Typing::No } else { self.screen.typing(&self.shown.view) }
    }

    fn is_bound(&self, key: Key) -> bool {
        self.action_for(key).is_some()
    }

    fn is_help(&self, key: Key) -> bool {
        self.action_for(key).is_some_and(G::Screen::is_help)
    }

    fn input(&mut self, input: RawInput) {
        let input = match input {
            RawInput::Key(key, phase) => self.key_input(key, phase),
            RawInput::Paste(text) => Some(ScreenInput::Paste(text)),
            RawInput::Click(button, item) => Some(ScreenInput::Click(button, item)),
            RawInput::Drag(button, item) => Some(ScreenInput::Drag(button, item)),
            RawInput::MouseUp(button, item) => Some(ScreenInput::MouseUp(button, item)),
            RawInput::Wheel(rows) => Some(ScreenInput::Wheel(rows)),
            RawInput::Interrupted => Some(ScreenInput::Interrupted),
        };
        if let Some(input) = input {
            self.act(|screen, state, out| screen.input(input, state, out));
        }
    }

    fn escape(&mut self) -> bool {
        self.screen.escape()
    }

    fn refused(&mut self, why: String) {
        self.act(|screen, state, out| screen.refused(why, state, out));
    }

    fn next_wake(&self) -> Option<Instant> {
        self.screen.next_wake(&self.shown.state())
    }

    fn wake(&mut self) {
        self.act(G::Screen::wake);
    }

    fn viewer(&self) -> Option<Viewer> {
        self.screen.viewer()
    }

    fn bot_delay(&self) -> Option<Duration> {
        self.screen.bot_delay(&self.shown.state())
    }

    fn take_requests(&mut self) -> Vec<ScreenRequest> {
        std::mem::take(&mut self.requests)
    }
}
