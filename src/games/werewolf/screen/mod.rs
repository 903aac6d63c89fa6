//! Werewolf's screen: for one player, for several at one keyboard, over a network, or for a moderator.

mod board;
mod cards;
mod draft;
mod grid;
mod hand_over;
mod input;
mod keys;
mod menu;
mod reader;
mod seat_facts;
mod status;
mod summary;
mod timer;
mod votes;

use std::time::{Duration, Instant};

use draft::{Draft, Part};
use hand_over::HandOver;
use menu::{Answers, Effect, Entry, Menus, Page, Prompt};
use timer::Timer;

use super::bots;
use super::event::{Channel, Event, Step};
use super::moves::{Act, Move};
use super::record::Record;
use super::rules::Werewolf;
use super::seats::{BySeat, NARRATOR, Seats};
use super::text::{narrate, new_tips};
use super::view::{Phase, View};
use crate::engine::{Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, Typing};
use crate::i18n::tr;
use crate::rules::{Direction, Seat, Viewer};
use crate::ui::{Area, Arrangement, Binding, KeyHint, Line, PaneNeeds, Size, Style};

/// The time given for reading a move's lines is this, and [`TIME_PER_COLUMN`] for each of their columns.
const MIN_PAUSE: Duration = Duration::from_millis(700);
const TIME_PER_COLUMN: Duration = Duration::from_millis(32);
const MAX_PAUSE: Duration = Duration::from_secs(7);
/// A draft is delivered this long before the host's time limit, so that it arrives in time.
const DELIVERY_MARGIN: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Choose,
    Pass,
    Back,
    Talk,
    Edit,
    OpenEyes,
    Hurry,
    Skip,
    Note,
    Votes,
    Transcript,
    Glossary,
}

/// What the board pane shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Panel {
    #[default]
    Seats,
    Votes,
    Story,
    /// The whole transcript, or only one seat's part of it.
    Transcript(Option<Seat>),
    Glossary,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent pieces of state")]
pub struct WerewolfScreen {
    /// The claims and votes in the view that is being shown.
    record: Record,
    /// It is set when several people share one keyboard.
    hand_over: Option<HandOver>,
    panel: Panel,
    /// How far the panel is scrolled. Anything past its end means the end.
    scroll: usize,
    /// The lines of the transcript, while that panel is open.
    transcript: Vec<Line>,
    cursor: Option<Seat>,
    /// Whether the cursor was last moved by typing a seat's number.
    is_cursor_typed: bool,
    /// Whether the last key was the digit 1, which a second digit makes into a seat from 10 up.
    typed_one: bool,
    /// The seats marked so far, where the moderator is asked for several.
    picked: Seats,
    /// The open menus, with the one in front last.
    pages: Vec<Page>,
    /// The index of the highlighted entry in the menu in front.
    selected: usize,
    /// The free text that is being typed.
    typed: String,
    draft: Draft,
    /// The time to read the last move, before a bot makes the next.
    pause: Duration,
    /// Whether the bots move without pauses until the player's next turn.
    is_skipping: bool,
    /// Whether the bots are held until the player has read an explanation in a guided game.
    is_reading_tip: bool,
    /// The moderator's countdown, during a speech.
    timer: Option<Timer>,
    /// The coach's chance that each seat is a wolf, after a hint.
    odds: Option<BySeat<f64>>,
}

/// Returns how long the viewer needs to read these events.
pub(super) fn reading_time(events: &[Event], view: &View) -> Duration {
    let is_own = |event: &&Event| matches!(event, Event::Spoke { seat, .. } if Some(*seat) == view.seat);
    let lines = events.iter().filter(|event| !is_own(event)).filter_map(|event| narrate(event, view));
    let columns: i32 = lines.map(|line| line.width()).sum();
    // A move that is not heard takes no time, or the length of a night would count those awake in it.
    if events.is_empty() { Duration::ZERO } else { (MIN_PAUSE + TIME_PER_COLUMN * columns as u32).min(MAX_PAUSE) }
}

/// Returns the phase to show, which is the last one as soon as the game has an outcome.
fn phase(state: &ScreenState<Werewolf>) -> Phase {
    if state.outcome.is_some() { Phase::Over } else { state.view.phase }
}

fn advised<'a>(state: &ScreenState<'a, Werewolf>) -> Option<&'a Move> {
    state.hint?.moves.first()
}

impl WerewolfScreen {
    fn must_act(&self, view: &View) -> bool {
        view.must_act() && self.hand_over.as_ref().is_none_or(|hand_over| hand_over.lets_act(view))
    }

    /// Whether it is the player's turn to speak to the table, so that what they say goes into the draft.
    fn is_drafting(&self, view: &View) -> bool {
        view.channel == Some(Channel::Table) && self.must_act(view)
    }

    /// Whether one of the people at a shared keyboard is looking at their own secrets.
    fn is_private(&self) -> bool {
        self.hand_over.as_ref().is_some_and(HandOver::is_private)
    }

    /// Returns whom a shared keyboard is waiting to be passed to.
    fn called(&self, state: &ScreenState<Werewolf>) -> Option<Seat> {
        self.hand_over.as_ref()?.called(state.view).filter(|_| !state.watching && state.outcome.is_none())
    }

    fn menus<'a>(&'a self, view: &'a View) -> Menus<'a> {
        Menus { view, record: &self.record, draft: &self.draft, typed: &self.typed }
    }

    fn prompt(&self, state: &ScreenState<Werewolf>) -> Option<Prompt> {
        if state.watching || state.outcome.is_some() {
            return None;
        }
        let menus = self.menus(state.view);
        if let Some(&page) = self.pages.last() {
            return Some(menus.prompt(page));
        }
        let mut prompt = menus.first_prompt().filter(|_| self.must_act(state.view))?;
        if let (Answers::List(entries), Some(advised)) = (&mut prompt.answers, advised(state)) {
            let effect = Effect::Play(advised.clone());
            if !entries.iter().any(|entry| entry.effect == effect) {
                entries.push(Entry::new(tr!("Follow the hint"), effect));
            }
        }
        Some(prompt)
    }

    fn close_menus(&mut self) {
        (self.pages, self.selected, self.picked, self.typed_one, self.is_cursor_typed) = Default::default();
    }

    /// Shows a panel from its start, or the transcript from its end.
    fn open(&mut self, panel: Panel, view: &View) {
        (self.panel, self.scroll) = (panel, 0);
        if let Panel::Transcript(only) = panel {
            (self.transcript, self.scroll) = (reader::transcript(view, only), usize::MAX);
        }
    }

    fn catch_up(&mut self, view: &View) {
        (self.record, self.odds) = (Record::of(view), None);
        if view.seat == Some(NARRATOR) {
            self.hand_over.get_or_insert_default();
        }
        self.hand_over.iter_mut().for_each(|hand_over| hand_over.follow(view));
        if let Panel::Transcript(only) = self.panel {
            self.transcript = reader::transcript(view, only);
        }
    }

    fn restart_timer(&mut self, state: &ScreenState<Werewolf>) {
        let is_timed = matches!(state.view.step, Step::Speech(..)) && phase(state) != Phase::Over && !state.watching;
        let seconds = state.view.moderator.as_ref().filter(|_| is_timed).map(|moderator| moderator.speech_seconds);
        self.timer = seconds.map(|seconds| Timer::Running(state.now + Duration::from_secs(seconds.into())));
    }

    /// Returns when an unfinished speech must be delivered, if there is one and the host has a time limit.
    fn delivery_time(&self, state: &ScreenState<Werewolf>) -> Option<Instant> {
        let has_words = !self.draft.parts.is_empty() || !self.typed.trim().is_empty();
        state.turn_ends.filter(|_| has_words && self.is_drafting(state.view))?.checked_sub(DELIVERY_MARGIN)
    }

    /// Tells a player who has just left the game what they can still do.
    fn note_death(&mut self, before: &View, state: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        // This is not at death itself, since last words, a shot or the badge may come first.
        let is_out = state.view.channel == Some(Channel::Dead) && before.channel != state.view.channel;
        if is_out && self.hand_over.is_none() && !state.watching {
            self.is_skipping = false;
            let advice = if state.is_remote {
                tr!("You are out, but can still win with your side.")
            } else {
                tr!("You are out, but can still win with your side. Watch, or skip ahead.")
            };
            out.say(Line::new(advice, Style::BOLD));
        }
    }
}

impl Screen<Werewolf> for WerewolfScreen {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        keys::bindings()
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        // The narrower lets the usual boards be shown beside the menus and the review.
        let least = Size::new(if view.players.len() <= 12 { 36 } else { 44 }, 10);
        let (prefers, usual, most) = match self.panel {
            Panel::Transcript(_) | Panel::Glossary => (Arrangement::AllBeside, least, Size::new(110, 56)),
            _ if view.moderator.is_some() => {
                let height = if view.players.len() <= 12 { 14 } else { 15 };
                (Arrangement::LogBelow, Size::new(52, height), Size::new(126, 26))
            }
            _ => (Arrangement::LogBelow, Size::new(52, 10), Size::new(126, 20)),
        };
        PaneNeeds { prefers, ..PaneNeeds::new(least, usual, most) }
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<Werewolf>) {
        self.draw_board(area, state);
    }

    fn status(&self, state: &ScreenState<Werewolf>) -> Vec<StatusRow> {
        let glossary = state.view.guided.then(|| StatusRow::new(tr!("Glossary"), state.key_name(Action::Glossary)));
        status::status(state.view, phase(state), &self.record).into_iter().chain(glossary).collect()
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint], state: &ScreenState<Werewolf>) {
        self.draw_key_pane(area, hints, state);
    }

    fn input(&mut self, input: ScreenInput<Action>, state: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        self.handle(input, state, out);
    }

    fn observe(&mut self, events: &[Event], before: &View, state: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        let (view, had_to_act) = (state.view, self.must_act(before));
        self.catch_up(view);
        let is_new_step = (before.day, before.step) != (view.day, view.step);
        let is_new_turn = self.must_act(view) && (is_new_step || !had_to_act);
        let is_typing = self.pages.last() == Some(&Page::Typing) && view.channel == before.channel && !is_new_turn;
        if !is_typing && (is_new_step || self.must_act(view) != had_to_act) {
            self.close_menus();
            self.typed.clear();
        }
        if is_new_step {
            self.draft.parts.clear();
            self.restart_timer(state);
        }
        if is_new_turn {
            (self.is_skipping, self.cursor, self.panel) = (false, None, Panel::Seats);
        }
        // Another person's move, or a note, must not cut short the time to read.
        if !events.is_empty() || view.notes == before.notes {
            self.pause = reading_time(events, view);
        }
        let tips = if state.watching { Vec::new() } else { new_tips(before, view) };
        self.is_reading_tip = !tips.is_empty() && !self.is_skipping && !self.must_act(view);
        for tip in tips {
            out.say(tip);
        }
        self.note_death(before, state, out);
        let night_falls = events.iter().any(|event| matches!(event, Event::Nightfall { .. }));
        // At one keyboard a bell for a turn would tell the room who has one.
        let rings = night_falls || is_new_turn && self.hand_over.is_none();
        if rings && !state.watching && !self.is_skipping && view.moderator.is_none() {
            out.bell();
        }
    }

    fn jumped(&mut self, state: &ScreenState<Werewolf>) {
        let view = state.view;
        // After a secret turn, the time left for reading would tell how much there was to read.
        let pause = if self.hand_over.is_some() && !view.step.is_secret() { self.pause } else { 3 * MIN_PAUSE };
        let is_reading_tip = view.guided && (view.day, view.phase) == (1, Phase::Night) && !view.must_act();
        *self = Self { hand_over: self.hand_over.take(), pause, is_reading_tip, ..Self::default() };
        self.catch_up(view);
        self.restart_timer(state);
    }

    fn hinted(&mut self, state: &ScreenState<Werewolf>) {
        self.close_menus();
        (self.odds, self.panel) = (bots::odds(state.view), Panel::Seats);
        let Some(advised) = advised(state) else { return };
        self.cursor = if let Act::Link(first, _) = advised.act { Some(first) } else { advised.act.target() };
        if let Some(Prompt { answers: Answers::List(entries), .. }) = self.prompt(state) {
            self.selected = entries.iter().position(|entry| entry.effect == Effect::Play(advised.clone())).unwrap_or(0);
        }
    }

    fn next_wake(&self, state: &ScreenState<Werewolf>) -> Option<Instant> {
        let tick = self.timer.and_then(|timer| timer.next_change(state.now));
        tick.or(self.delivery_time(state)).filter(|_| state.outcome.is_none())
    }

    fn wake(&mut self, state: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        self.timer.take_if(|_| state.outcome.is_some() || state.watching);
        if self.timer.as_mut().is_some_and(|timer| timer.runs_out(state.now)) {
            out.bell();
        }
        if let Some(seat) = state.view.seat.filter(|_| self.delivery_time(state).is_some_and(|time| time <= state.now))
        {
            let has_room = self.menus(state.view).room_left() > 0;
            let typed = std::mem::take(&mut self.typed).trim().to_owned();
            self.draft.parts.extend((has_room && !typed.is_empty()).then_some(Part::Text(typed)));
            self.apply(Effect::Play(Move::pass(seat)), state.view, out);
        }
    }

    fn typing(&self, _: &View) -> Typing {
        if self.pages.last() == Some(&Page::Typing) { Typing::FreeText } else { Typing::No }
    }

    fn escape(&mut self) -> bool {
        if std::mem::take(&mut self.panel) != Panel::Seats {
            return true;
        }
        (self.selected, self.picked) = Default::default();
        match self.pages.pop() {
            // A player is looking, so the roles on the seats stay covered.
            Some(Page::RoleShown(seat)) => self.pages.push(Page::RoleHidden(seat)),
            // Text that the player backed out of must not be delivered when time runs out.
            Some(Page::Typing | Page::Typed) => self.typed.clear(),
            closed => return closed.is_some(),
        }
        true
    }

    fn offers(&self, action: Action, state: &ScreenState<Werewolf>) -> bool {
        self.is_offered(action, state)
    }

    fn viewer(&self) -> Option<Viewer> {
        self.hand_over.as_ref().map(HandOver::viewer)
    }

    fn bot_delay(&self, state: &ScreenState<Werewolf>) -> Option<Duration> {
        let view = state.view;
        match self.hand_over.as_ref() {
            Some(hand_over) if hand_over.is_private() => None,
            Some(hand_over) if view.step.is_secret() && hand_over.called(view).is_some() => {
                (!view.ready).then_some(Duration::ZERO)
            }
            _ if self.is_skipping || self.must_act(view) || view.moderator.is_some() => Some(Duration::ZERO),
            _ if self.is_reading_tip && !state.watching => None,
            // The table waits while another panel is being read.
            _ => (self.panel == Panel::Seats).then_some(self.pause),
        }
    }
}
