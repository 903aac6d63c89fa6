//! A screen with its keys and its log, behind a trait that does not name the game.

use std::time::{Duration, Instant};

use super::screen::Action;
use super::{
    Ending, Game, Screen, ScreenContext, ScreenInput, ScreenOutput, ScreenRequest, ScreenState, StatusRow, Typing,
};
use crate::rules::{Advice, Viewer};
use crate::ui::{Area, Button, Key, KeyHint, KeyPhase, Keymap, Log, PaneNeeds, Rebindings};

/// What the player did, before the game's key bindings.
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

/// Any game's screen. See [`Screen`] for what each part means.
pub trait Face {
    fn context(&self) -> &ScreenContext;
    fn context_mut(&mut self) -> &mut ScreenContext;
    fn log(&self) -> &Log;
    fn log_mut(&mut self) -> &mut Log;
    fn rebind(&mut self, own: Option<&Rebindings>);
    fn needs(&self) -> PaneNeeds;
    fn draw(&self, area: &mut Area);
    fn status(&self) -> Vec<StatusRow>;
    fn key_hints(&self) -> Vec<KeyHint>;
    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint]);
    fn ending(&self) -> Option<Ending>;
    fn typing(&self) -> Typing;
    fn is_help(&self, key: Key) -> bool;
    fn touch(&mut self, touch: RawInput);
    fn escape(&mut self) -> bool;
    fn refused(&mut self, why: String);
    fn next_wake(&self) -> Option<Instant>;
    fn wake(&mut self);
    fn bot_delay(&self) -> Option<Duration>;
    fn take_requests(&mut self) -> Vec<ScreenRequest>;
}

/// It is fed views and events, from a game on this machine or on another.
pub struct Stage<G: Game> {
    screen: G::Screen,
    keymap: Keymap<Action<G>>,
    log: Log,
    view: G::View,
    hint: Option<Advice<G::Move>>,
    context: ScreenContext,
    requests: Vec<ScreenRequest>,
}

impl<G: Game> Stage<G> {
    pub fn new(view: G::View, context: ScreenContext) -> Self {
        let keymap = Keymap::new(G::Screen::bindings(), None);
        let (screen, log) = Default::default();
        let mut stage = Self { screen, keymap, log, view, hint: None, context, requests: Vec::new() };
        stage.start_afresh();
        for line in G::preamble(&stage.view) {
            stage.log.push(line);
        }
        stage
    }

    pub fn viewer(&self) -> Option<Viewer> {
        self.screen.viewer()
    }

    /// Shows the result of moves. A hint outlives mere ticks.
    pub fn advance(&mut self, view: G::View, events: &[G::Event], only_ticks: bool) {
        let before = std::mem::replace(&mut self.view, view);
        self.hint.take_if(|_| !only_ticks);
        for line in events.iter().filter(|it| G::Screen::logs(it)).filter_map(|it| G::narrate(it, &self.view)) {
            self.log.push(line);
        }
        self.act(|screen, scene, out| screen.observe(events, &before, scene, out));
    }

    pub fn jump(&mut self, view: G::View) {
        self.view = view;
        self.start_afresh();
    }

    pub fn show_hint(&mut self, advice: Advice<G::Move>) {
        self.hint = Some(advice);
        self.act(|screen, scene, _| screen.hinted(scene));
    }

    fn start_afresh(&mut self) {
        self.hint = None;
        if let Some(lines) = G::recap(&self.view) {
            self.log = Log::default();
            for line in lines {
                self.log.push(line);
            }
        }
        self.act(|screen, scene, _| screen.jumped(scene));
    }

    fn scene(&self) -> ScreenState<'_, G> {
        ScreenState {
            view: &self.view,
            hint: self.hint.as_ref(),
            focus: self.hint.as_ref().map_or(&[], |it| &it.focus),
            played: None,
            context: &self.context,
            keymap: &self.keymap,
        }
    }

    fn act(&mut self, action: impl FnOnce(&mut G::Screen, &ScreenState<G>, &mut ScreenOutput)) {
        let mut out = ScreenOutput::default();
        let scene = ScreenState {
            view: &self.view,
            hint: self.hint.as_ref(),
            focus: self.hint.as_ref().map_or(&[], |it| &it.focus),
            played: None,
            context: &self.context,
            keymap: &self.keymap,
        };
        action(&mut self.screen, &scene, &mut out);
        self.requests.append(&mut out.requests);
        for line in out.lines {
            self.log.push_once(line);
        }
    }

    fn action_for(&self, key: Key) -> Option<Action<G>> {
        self.keymap.action(key).filter(|_| self.typing() == Typing::No || key.typed().is_none())
    }

    fn cue_for(&self, key: Key, stroke: KeyPhase) -> Option<ScreenInput<Action<G>>> {
        match (self.action_for(key), stroke) {
            (Some(action), KeyPhase::Press) => Some(ScreenInput::Press(action)),
            (Some(action), KeyPhase::Repeat) => Some(ScreenInput::Repeat(action)),
            (Some(action), KeyPhase::Release) => Some(ScreenInput::Release(action)),
            (None, KeyPhase::Release) => None,
            (None, _) => key.typed().map(ScreenInput::Typed),
        }
    }
}

impl<G: Game> Face for Stage<G> {
    fn context(&self) -> &ScreenContext {
        &self.context
    }

    fn context_mut(&mut self) -> &mut ScreenContext {
        &mut self.context
    }

    fn log(&self) -> &Log {
        &self.log
    }

    fn log_mut(&mut self) -> &mut Log {
        &mut self.log
    }

    fn rebind(&mut self, own: Option<&Rebindings>) {
        self.keymap = Keymap::new(G::Screen::bindings(), own);
    }

    fn needs(&self) -> PaneNeeds {
        self.screen.needs(&self.view)
    }

    fn draw(&self, area: &mut Area) {
        self.screen.draw(area, &self.scene());
    }

    fn status(&self) -> Vec<StatusRow> {
        self.screen.status(&self.scene())
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        self.keymap.hints(self.typing() != Typing::No, |action| self.screen.offers(action, &self.scene()))
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint]) {
        self.screen.draw_keys(area, hints, &self.scene());
    }

    fn ending(&self) -> Option<Ending> {
        self.context.outcome.map(|outcome| G::ending(&self.view, outcome))
    }

    fn typing(&self) -> Typing {
        if self.context.outcome.is_some() { Typing::No } else { self.screen.typing(&self.view) }
    }

    fn is_help(&self, key: Key) -> bool {
        self.action_for(key).is_some_and(G::Screen::is_help)
    }

    fn touch(&mut self, touch: RawInput) {
        let cue = match touch {
            RawInput::Key(key, stroke) => self.cue_for(key, stroke),
            RawInput::Paste(text) => Some(ScreenInput::Paste(text)),
            RawInput::Click(button, item) => Some(ScreenInput::Click(button, item)),
            RawInput::Drag(button, item) => Some(ScreenInput::Drag(button, item)),
            RawInput::MouseUp(button, item) => Some(ScreenInput::MouseUp(button, item)),
            RawInput::Wheel(rows) => Some(ScreenInput::Wheel(rows)),
            RawInput::Interrupted => Some(ScreenInput::Interrupted),
        };
        if let Some(cue) = cue {
            self.act(|screen, scene, out| screen.input(cue, scene, out));
        }
    }

    fn escape(&mut self) -> bool {
        self.screen.escape()
    }

    fn refused(&mut self, why: String) {
        self.act(|screen, scene, out| screen.refused(why, scene, out));
    }

    fn next_wake(&self) -> Option<Instant> {
        self.screen.next_wake(&self.scene())
    }

    fn wake(&mut self) {
        self.act(G::Screen::wake);
    }

    fn bot_delay(&self) -> Option<Duration> {
        self.screen.bot_delay(&self.scene())
    }

    fn take_requests(&mut self) -> Vec<ScreenRequest> {
        std::mem::take(&mut self.requests)
    }
}
