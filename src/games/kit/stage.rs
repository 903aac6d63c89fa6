//! A screen with its keys and its log, behind a trait that does not name the game.

use std::time::{Duration, Instant};

use super::screen::Action;
use super::{Cue, Ending, Game, Moment, Outbox, Request, Scene, Screen, StatusRow, Typing};
use crate::play::{Advice, Viewer};
use crate::ui::{Area, Button, Key, KeyHint, Keymap, Log, Needs, Rebindings, Stroke};

/// What the player did, before the game's key bindings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    Key(Key, Stroke),
    Paste(String),
    Click(Button, usize),
    Wheel(i32),
    Interrupted,
}

/// Any game's screen. See [`Screen`] for what each part means.
pub trait Face {
    fn moment(&self) -> &Moment;
    fn moment_mut(&mut self) -> &mut Moment;
    fn log(&self) -> &Log;
    fn log_mut(&mut self) -> &mut Log;
    fn rebind(&mut self, own: Option<&Rebindings>);
    fn needs(&self) -> Needs;
    fn draw(&self, area: &mut Area);
    fn status(&self) -> Vec<StatusRow>;
    fn key_hints(&self) -> Vec<KeyHint>;
    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint]);
    fn ending(&self) -> Option<Ending>;
    fn typing(&self) -> Typing;
    fn is_help(&self, key: Key) -> bool;
    fn touch(&mut self, touch: Touch);
    fn escape(&mut self) -> bool;
    fn refused(&mut self, why: String);
    fn next_wake(&self) -> Option<Instant>;
    fn wake(&mut self);
    fn bot_delay(&self) -> Option<Duration>;
    fn take_requests(&mut self) -> Vec<Request>;
}

/// It is fed views and events, from a game on this machine or on another.
pub struct Stage<G: Game> {
    screen: G::Screen,
    keymap: Keymap<Action<G>>,
    log: Log,
    view: G::View,
    hint: Option<Advice<G::Move>>,
    moment: Moment,
    requests: Vec<Request>,
}

impl<G: Game> Stage<G> {
    pub fn new(view: G::View, moment: Moment) -> Self {
        let keymap = Keymap::new(G::Screen::bindings(), None);
        let (screen, log) = Default::default();
        let mut stage = Self { screen, keymap, log, view, hint: None, moment, requests: Vec::new() };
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

    fn scene(&self) -> Scene<'_, G> {
        Scene { view: &self.view, hint: self.hint.as_ref(), moment: &self.moment, keymap: &self.keymap }
    }

    fn act(&mut self, action: impl FnOnce(&mut G::Screen, &Scene<G>, &mut Outbox)) {
        let mut out = Outbox::default();
        let scene = Scene { view: &self.view, hint: self.hint.as_ref(), moment: &self.moment, keymap: &self.keymap };
        action(&mut self.screen, &scene, &mut out);
        self.requests.append(&mut out.requests);
        for line in out.lines {
            self.log.push_once(line);
        }
    }

    fn action_for(&self, key: Key) -> Option<Action<G>> {
        self.keymap.action(key).filter(|_| self.typing() == Typing::No || key.typed().is_none())
    }

    fn cue_for(&self, key: Key, stroke: Stroke) -> Option<Cue<Action<G>>> {
        match (self.action_for(key), stroke) {
            (Some(action), Stroke::Press) => Some(Cue::Press(action)),
            (Some(action), Stroke::Repeat) => Some(Cue::Repeat(action)),
            (Some(action), Stroke::Release) => Some(Cue::Release(action)),
            (None, Stroke::Release) => None,
            (None, _) => key.typed().map(Cue::Typed),
        }
    }
}

impl<G: Game> Face for Stage<G> {
    fn moment(&self) -> &Moment {
        &self.moment
    }

    fn moment_mut(&mut self) -> &mut Moment {
        &mut self.moment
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

    fn needs(&self) -> Needs {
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
        self.moment.outcome.map(|outcome| G::ending(&self.view, outcome))
    }

    fn typing(&self) -> Typing {
        if self.moment.outcome.is_some() { Typing::No } else { self.screen.typing(&self.view) }
    }

    fn is_help(&self, key: Key) -> bool {
        self.action_for(key).is_some_and(G::Screen::is_help)
    }

    fn touch(&mut self, touch: Touch) {
        let cue = match touch {
            Touch::Key(key, stroke) => self.cue_for(key, stroke),
            Touch::Paste(text) => Some(Cue::Paste(text)),
            Touch::Click(button, item) => Some(Cue::Click(button, item)),
            Touch::Wheel(rows) => Some(Cue::Wheel(rows)),
            Touch::Interrupted => Some(Cue::Interrupted),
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

    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
