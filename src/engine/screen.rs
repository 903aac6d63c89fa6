//! The trait that a game's screen implements. A screen is given views and events, never the position.

use std::ops::Deref;
use std::time::{Duration, Instant};

use super::{StatusRow, Waker};
use crate::rules::{Advice, Outcome, Rules, TableStats, Viewer};
use crate::ui::{Area, Binding, Button, Hue, KeyHint, KeyboardLayout, Line, PaneNeeds, Size, Style, draw_key_hints};

/// What the player did, after the key bindings have been applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenInput<Action> {
    Press(Action),
    /// A held key repeated. This and `Release` come only in a real-time game, while [`DisplaySettings::key_releases`]
    /// holds.
    Repeat(Action),
    Release(Action),
    /// A character that is text just now, or is bound to nothing.
    Typed(char),
    Paste(String),
    /// A button went down on a `ClickTarget::Item` that this screen drew.
    Click(Button, usize),
    /// The pointer moved while a button was down. It is now over this item, or over none.
    Drag(Button, Option<usize>),
    /// A button was released over this item, or over none. `Click` came when it went down.
    MouseUp(Button, Option<usize>),
    /// The wheel turned over the board. Positive is downwards.
    Wheel(i32),
    /// The game was paused, so no key is held any more.
    Interrupted,
}

/// Whether characters are text, and so not commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    No,
    /// Every character is text, but for the help key.
    Letters,
    FreeText,
}

/// The player's settings that concern a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DisplaySettings {
    pub animation: bool,
    pub layout: KeyboardLayout,
    /// Whether the terminal reports when a key is let go, so `das` and `arr` are in use.
    pub key_releases: bool,
    /// How long a key is held before it repeats.
    pub das: Duration,
    /// The time between repeats; zero is all the way at once.
    pub arr: Duration,
    /// How many times faster than gravity a soft drop is. Zero means all the way at once.
    pub soft_drop: u32,
    /// How long after one hard drop a second one is ignored.
    pub repeat_drop_guard: Duration,
    /// How long a hard drop is ignored after a piece has locked by itself.
    pub lock_drop_guard: Duration,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self {
            animation: false,
            layout: KeyboardLayout::Qwerty,
            key_releases: false,
            das: Duration::ZERO,
            arr: Duration::ZERO,
            soft_drop: 20,
            repeat_drop_guard: Duration::from_millis(100),
            lock_drop_guard: Duration::ZERO,
        }
    }
}

/// What a screen may know besides its view.
#[derive(Clone)]
pub struct ScreenContext {
    pub now: Instant,
    /// The time played.
    pub clock: Duration,
    /// How the game ended, once it is over or has been given up.
    pub outcome: Option<Outcome>,
    /// The player's record on this kind of board; it includes this game once that has ended.
    pub stats: TableStats,
    pub display: DisplaySettings,
    /// The game's own colour.
    pub accent: Hue,
    /// The size of the area that [`Screen::draw`] is given.
    pub board: Size,
    /// Whether the player is not at the controls, as in a replay, a preview or autoplay.
    pub watching: bool,
    /// Whether the game is on a host. The host then sets the pace, and [`Screen::bot_delay`] has no effect.
    pub is_remote: bool,
    /// When the host will stop waiting for this player's move, in a network game with a time limit.
    pub turn_ends: Option<Instant>,
    /// Wakes the event loop when work on another thread is done. Pass it to [`Job::spawn`](super::Job::spawn).
    pub wake: Waker,
}

impl Default for ScreenContext {
    fn default() -> Self {
        Self {
            now: Instant::now(),
            clock: Duration::ZERO,
            outcome: None,
            stats: TableStats::default(),
            display: DisplaySettings::default(),
            accent: Hue::Grey,
            turn_ends: None,
            board: Size::default(),
            watching: false,
            is_remote: false,
            wake: Waker::default(),
        }
    }
}

/// Everything that a screen draws from. It dereferences to the [`ScreenContext`].
pub struct ScreenState<'a, G: Rules> {
    pub view: &'a G::View,
    /// The coach's advice, until the next move other than a tick.
    pub hint: Option<&'a Advice<G::Move>>,
    /// The [`Advice::focus`] to highlight. It is set from the nudge on, while `hint` is still `None`.
    pub focus: &'a [usize],
    /// In a review, the move that the player made in this position. `hint` then holds the better one.
    pub played: Option<&'a G::Move>,
    pub(super) context: &'a ScreenContext,
    /// The screen's bindings with the player's own keys, in the order of [`Screen::bindings`].
    pub(super) keys: &'a [Binding<()>],
}

impl<G: Rules> Deref for ScreenState<'_, G> {
    type Target = ScreenContext;

    fn deref(&self) -> &ScreenContext {
        self.context
    }
}

/// What a screen asks of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenRequest {
    /// A move in its text form. If the rules refuse it, [`Screen::refused`] hears why.
    Play(String),
    /// Rings the bell, if the player's settings allow.
    Bell,
    Copy(String),
    /// Starts another game like this one.
    NewGame,
}

/// Collects what a screen asks for while it handles an input or a change.
#[derive(Debug, Default)]
pub struct ScreenOutput {
    pub(super) requests: Vec<ScreenRequest>,
    pub(super) lines: Vec<Line>,
}

impl ScreenOutput {
    pub fn play(&mut self, played: impl std::fmt::Display) {
        self.requests.push(ScreenRequest::Play(played.to_string()));
    }

    /// Adds a line to the log, unless it is the newest already.
    pub fn say(&mut self, line: impl Into<Line>) {
        self.lines.push(line.into());
    }

    pub fn bell(&mut self) {
        self.requests.push(ScreenRequest::Bell);
    }

    /// Tells why the player's input did nothing.
    pub fn report_error(&mut self, why: &str) {
        self.say(Line::new(why, Style::DIM));
        self.bell();
    }

    pub fn new_game(&mut self) {
        self.requests.push(ScreenRequest::NewGame);
    }

    pub fn copy(&mut self, text: String) {
        self.requests.push(ScreenRequest::Copy(text));
    }
}

/// Draws one game's board and status, and turns keys and clicks into moves. The program draws the frames, the log, the
/// clock, the pause and the banner at the end, and handles every [`Command`](super::Command). Once the game is over it
/// takes Enter too.
#[expect(unused_variables, reason = "the names document the defaults")]
pub trait Screen<G: Rules>: Default + 'static {
    type Action: Copy + PartialEq + 'static;

    fn bindings() -> Vec<Binding<Self::Action>>;

    fn needs(&self, view: &G::View) -> PaneNeeds;

    /// Draws inside the board pane, which is at least [`PaneNeeds::least`].
    fn draw(&self, area: &mut Area, state: &ScreenState<G>);

    /// Returns the rows of the status pane. The pane may be as narrow as 12 columns, and then a row's left text is cut
    /// short.
    fn status(&self, state: &ScreenState<G>) -> Vec<StatusRow>;

    fn input(&mut self, input: ScreenInput<Self::Action>, state: &ScreenState<G>, out: &mut ScreenOutput);

    /// Is called when moves have been made, by anyone, since the view was `before`.
    fn observe(&mut self, events: &[G::Event], before: &G::View, state: &ScreenState<G>, out: &mut ScreenOutput) {}

    /// Is called when the view is new without a move: the game was opened, undone or sought, or the viewer changed.
    fn jumped(&mut self, state: &ScreenState<G>) {}

    fn refused(&mut self, why: String, state: &ScreenState<G>, out: &mut ScreenOutput) {
        out.say(Line::new(why, Style::DIM));
    }

    /// Returns a hint's words for the log. They should name the move, which line mode prints by itself.
    fn announce(advice: &Advice<G::Move>) -> String {
        advice.why.clone()
    }

    /// Is called when [`ScreenState::hint`] has just been set.
    fn hinted(&mut self, state: &ScreenState<G>) {}

    /// Returns when the screen next changes by itself. The ending is announced once this is `None`.
    fn next_wake(&self, state: &ScreenState<G>) -> Option<Instant> {
        None
    }

    /// Is called before every frame, and so at `next_wake` and when a job has finished.
    fn wake(&mut self, state: &ScreenState<G>, out: &mut ScreenOutput) {}

    /// Says whether characters are text just now. It is not asked once the game is over.
    fn typing(&self, view: &G::View) -> Typing {
        Typing::No
    }

    /// Is called when Esc is pressed. Returns whether that closed something of the screen's own.
    fn escape(&mut self) -> bool {
        false
    }

    /// Whether an action is worth a place in the keyboard pane now.
    fn offers(&self, action: Self::Action, state: &ScreenState<G>) -> bool {
        state.outcome.is_none()
    }

    /// Whether an action makes the game assisted, and so takes a second press the first time.
    fn is_help(action: Self::Action) -> bool {
        false
    }

    /// Whether an event goes in the log pane. Line mode tells them all.
    fn logs(event: &G::Event) -> bool {
        true
    }

    /// Draws inside the keyboard pane. `hints` are the screen's offers, then the program's.
    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint], state: &ScreenState<G>) {
        draw_key_hints(area, hints, state.accent);
    }

    /// Returns whose view to show, where people take turns at one keyboard. With `None` the rules decide.
    fn viewer(&self) -> Option<Viewer> {
        None
    }

    /// Returns how long after the last move a bot makes its own. `None` holds the bots.
    fn bot_delay(&self, state: &ScreenState<G>) -> Option<Duration> {
        Some(Duration::ZERO)
    }
}
