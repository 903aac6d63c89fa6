//! The table as one seat sees it: alone, over a network, or in turn at one keyboard.

mod cards;
mod input;
mod panels;
mod prompt;
mod relay;
mod sheets;

use std::time::Duration;

use cards::Seating;
use prompt::{Answers, Effect, Page, Prompt, first_prompt};
use relay::Relay;

use super::bots;
use super::event::{Channel, Event, Step};
use super::moves::{Act, Move};
use super::record::Record;
use super::rules::Werewolf;
use super::seats::{BySeat, NARRATOR};
use super::view::{Phase, View};
use super::words::{narrate, numbers, who};
use crate::engine::{Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, Typing, direction_bindings};
use crate::i18n::{msg, tr};
use crate::rules::{Direction, Seat, Viewer};
use crate::ui::{Area, Arrangement, Binding, Hue, KeyHint, Line, PaneNeeds, Size, Style, draw_key_hints};

/// The time given to read a move's lines: a start, so much a column, and at most.
const GLANCE: Duration = Duration::from_millis(700);
const COLUMN: Duration = Duration::from_millis(32);
const LONGEST_PAUSE: Duration = Duration::from_secs(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Choose,
    Pass,
    Back,
    Talk,
    OpenEyes,
    Hurry,
    Skip,
    Note,
    Sheet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Sheet {
    #[default]
    Seats,
    Votes,
    Story,
}

impl Sheet {
    fn next(self, is_over: bool) -> Self {
        match self {
            Self::Seats => Self::Votes,
            Self::Votes if is_over => Self::Story,
            _ => Self::Seats,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Seats => tr!("seats"),
            Self::Votes => tr!("votes"),
            Self::Story => tr!("true story"),
        }
    }
}

#[derive(Default)]
pub struct Table {
    /// Of the view on show.
    record: Record,
    /// For several people at one keyboard.
    relay: Option<Relay>,
    sheet: Sheet,
    scroll: usize,
    cursor: Option<Seat>,
    /// The last key was the digit 1, which a second digit makes a seat from 10 up.
    typed_one: bool,
    pages: Vec<Page>,
    selected: usize,
    draft: String,
    /// The time to read the last move, before a bot makes the next.
    pause: Duration,
    /// No pauses until the player's next turn.
    skipping: bool,
    odds: Option<BySeat<f64>>,
}

pub(super) fn reading_time(events: &[Event], view: &View) -> Duration {
    let is_own = |event: &&Event| matches!(event, Event::Spoke { seat, .. } if Some(*seat) == view.seat);
    let lines = events.iter().filter(|event| !is_own(event)).filter_map(|event| narrate(event, view));
    let columns: i32 = lines.map(|line| line.width()).sum();
    // A move that is not heard takes no time, or the length of a night would count those awake in it.
    if events.is_empty() { Duration::ZERO } else { (GLANCE + COLUMN * columns as u32).min(LONGEST_PAUSE) }
}

impl Table {
    fn must_act(&self, view: &View) -> bool {
        view.must_act() && self.relay.as_ref().is_none_or(|relay| relay.lets_act(view))
    }

    fn is_private(&self) -> bool {
        self.relay.as_ref().is_some_and(Relay::is_private)
    }

    /// Whom the curtain is down for.
    fn called(&self, scene: &ScreenState<Werewolf>) -> Option<Seat> {
        self.relay.as_ref()?.called(scene.view).filter(|_| !scene.watching && scene.outcome.is_none())
    }

    fn prompt(&self, scene: &ScreenState<Werewolf>) -> Option<Prompt> {
        let view = scene.view;
        if scene.watching || scene.outcome.is_some() {
            return None;
        }
        if let Some(page) = self.pages.last() {
            return Some(page.prompt(view, &self.record));
        }
        let mut prompt = first_prompt(view, &self.record).filter(|_| self.must_act(view))?;
        if let (Answers::List(entries), Some(Move { act, .. })) = (&mut prompt.answers, advised(scene))
            && !entries.iter().any(|entry| entry.1 == Effect::Play(act.clone()))
        {
            entries.push((tr!("Follow the hint"), Effect::Play(act.clone())));
        }
        Some(prompt)
    }

    /// What the table is doing, where the player has no question to answer.
    fn doing(&self, scene: &ScreenState<Werewolf>) -> String {
        let view = scene.view;
        match (self.called(scene), view.step, view.awaited.single()) {
            _ if self.sheet == Sheet::Votes => tr!("Whom each voted for; – is an abstention"),
            _ if scene.outcome.is_some() => String::new(),
            (Some(seat), ..) => tr!("{who}: open your eyes", who = who(view, seat)),
            _ if self.is_private() => tr!("Nothing more to do. Close your eyes."),
            (_, Step::Night, _) => tr!("The village sleeps"),
            (_, Step::Speech(seat, _), _) => tr!("{who} speaks", who = who(view, seat)),
            (.., Some(seat)) => tr!("Waiting for {who}", who = who(view, seat)),
            _ if view.awaited.is_empty() => tr!("The dead take their leave"),
            _ => tr!("Waiting for {who}", who = numbers(view.awaited)),
        }
    }

    /// Two keys do something else away from the seats, and are named for that.
    fn reworded(&self, hint: &KeyHint, scene: &ScreenState<Werewolf>) -> KeyHint {
        let word = match &hint.word {
            word if *word == Sheet::Votes.name() => self.sheet.next(scene.outcome.is_some()).name(),
            word if *word == tr!("seat") && self.sheet == Sheet::Story => tr!("scroll"),
            word => word.clone(),
        };
        KeyHint { keys: hint.keys.clone(), word }
    }

    fn forget_menus(&mut self) {
        (self.pages, self.selected, self.typed_one) = Default::default();
    }

    fn catch_up(&mut self, view: &View) {
        self.record = Record::of(view);
        self.odds = None;
        if view.seat == Some(NARRATOR) {
            self.relay.get_or_insert_default();
        }
        self.relay.iter_mut().for_each(|relay| relay.follow(view));
    }
}

/// The view knows nothing of giving up.
fn phase(scene: &ScreenState<Werewolf>) -> Phase {
    if scene.outcome.is_some() { Phase::Over } else { scene.view.phase }
}

fn parting_advice(scene: &ScreenState<Werewolf>) -> String {
    if scene.is_remote {
        tr!("You are out, but can still win with your side.")
    } else {
        tr!("You are out, but can still win with your side. Watch, or skip ahead.")
    }
}

fn advised<'a>(scene: &ScreenState<'a, Werewolf>) -> Option<&'a Move> {
    scene.hint?.moves.first()
}

impl Screen<Werewolf> for Table {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        let bind = |action, name, keys, label, brief| Binding::new(action, name, keys, label).brief(brief);
        let own = [
            bind(
                Action::Choose,
                "choose",
                "Enter",
                msg!("Confirm the seat or entry; digits pick one too"),
                msg!("confirm"),
            ),
            bind(Action::Pass, "pass", "p", msg!("Pass: finish a speech, abstain, or do nothing"), msg!("pass")),
            bind(Action::Back, "back", "Backspace", msg!("Go back in the menu"), msg!("back")),
            bind(Action::Talk, "talk", "t", msg!("Talk: to the pack, the dead, or in your own words"), msg!("talk")),
            bind(
                Action::OpenEyes,
                "open-eyes",
                "o",
                msg!("Open your eyes, when handed the keyboard"),
                msg!("open eyes"),
            ),
            bind(Action::Hurry, "hurry", "Space", msg!("Hurry to the next speech"), msg!("next")),
            bind(
                Action::Skip,
                "skip",
                "f",
                msg!("Skip to your next turn, or to the end once dead"),
                msg!("skip ahead"),
            ),
            bind(Action::Sheet, "votes", "v", msg!("Show every vote, and at the end the true story"), msg!("votes")),
            bind(Action::Note, "note", "n", msg!("Note a seat as a wolf, good or a power"), msg!("note")),
        ];
        direction_bindings(Action::Move, msg!("seat")).into_iter().chain(own).collect()
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        // The narrower lets the usual boards be shown beside the menus and the review.
        let least = Size::new(if view.players.len() <= 12 { 36 } else { 44 }, 10);
        PaneNeeds { prefers: Arrangement::LogBelow, ..PaneNeeds::new(least, Size::new(52, 10), Size::new(84, 16)) }
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<Werewolf>) {
        let (view, prompt) = (scene.view, self.prompt(scene));
        let (sky, ground) = area.rect().split_top(1);
        if self.sheet == Sheet::Votes {
            return sheets::draw_votes(area, view, &self.record, self.scroll);
        }
        let call = if prompt.is_some() && self.must_act(view) { tr!("Your turn") } else { String::new() };
        sheets::draw_sky(&mut area.part(sky), view, phase(scene), &call);
        let mut area = area.part(ground);
        if self.sheet == Sheet::Story {
            sheets::draw_story(&mut area, view, self.scroll);
        } else if let Some(seat) = self.called(scene) {
            sheets::draw_curtain(&mut area, view, seat, &scene.key_name(Action::OpenEyes));
        } else {
            let targets =
                prompt.and_then(|it| if let Answers::Seats(_, seats) = it.answers { Some(seats) } else { None });
            let (odds, advised) = (self.odds.as_ref(), advised(scene).and_then(|advised| advised.act.target()));
            Seating { view, record: &self.record, cursor: self.cursor, targets, odds, advised }.draw(&mut area);
        }
    }

    fn status(&self, scene: &ScreenState<Werewolf>) -> Vec<StatusRow> {
        panels::status(scene.view, phase(scene), &self.record)
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint], scene: &ScreenState<Werewolf>) {
        let prompt = self.prompt(scene);
        let heading = match &prompt {
            Some(prompt) => Line::new(&prompt.question, Style::text(Hue::Yellow).bold()),
            None => Line::new(self.doing(scene), Style::BOLD),
        };
        let top = if heading.width() > 0 { area.paragraph(0, &heading) } else { 0 };
        let (_, rest) = area.rect().split_top(top);
        let (body, _) = rest.split_top((rest.height - 1).max(1));
        let used = match prompt.map(|prompt| prompt.answers) {
            Some(Answers::List(entries)) => panels::draw_entries(&mut area.part(body), &entries, self.selected),
            Some(Answers::Text) => panels::draw_draft(&mut area.part(body), &self.draft),
            _ => 0,
        };
        let gap = i32::from(
            top > 0 && rest.height - used > hints.len().min(3) as i32 && (used > 0 || rest.height > hints.len() as i32),
        );
        let hints: Vec<KeyHint> = hints.iter().map(|hint| self.reworded(hint, scene)).collect();
        draw_key_hints(&mut area.part(rest.split_top(used + gap).1), &hints, Hue::Purple);
    }

    fn input(&mut self, cue: ScreenInput<Action>, scene: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        self.take(cue, scene, out);
    }

    fn observe(&mut self, events: &[Event], before: &View, scene: &ScreenState<Werewolf>, out: &mut ScreenOutput) {
        let (view, was_asked) = (scene.view, self.must_act(before));
        self.catch_up(view);
        let is_new_step = (before.day, before.step) != (view.day, view.step);
        let is_new_turn = self.must_act(view) && (is_new_step || !was_asked);
        let is_typing = self.pages.last() == Some(&Page::Text) && view.channel == before.channel && !is_new_turn;
        if !is_typing && (is_new_step || self.must_act(view) != was_asked) {
            self.forget_menus();
        }
        if is_new_turn {
            (self.skipping, self.cursor, self.sheet) = (false, None, Sheet::Seats);
        }
        // Another person's move, or a note, must not cut short the time to read.
        if !events.is_empty() || view.notes == before.notes {
            self.pause = reading_time(events, view);
        }
        // Not at death itself: last words, a shot or the badge may come first.
        let is_out = view.channel == Some(Channel::Dead) && before.channel != view.channel;
        if is_out && self.relay.is_none() && !scene.watching {
            self.skipping = false;
            out.say(Line::new(parting_advice(scene), Style::BOLD));
        }
        let night_falls = events.iter().any(|event| matches!(event, Event::Nightfall { .. }));
        // At one keyboard a bell for a turn would tell the room who has one.
        if !scene.watching && !self.skipping && (night_falls || is_new_turn && self.relay.is_none()) {
            out.bell();
        }
    }

    fn jumped(&mut self, scene: &ScreenState<Werewolf>) {
        // After a secret turn, the time left for reading would tell how much there was to read.
        let pause = if self.relay.is_some() && !scene.view.step.is_secret() { self.pause } else { 3 * GLANCE };
        *self = Self { relay: self.relay.take(), pause, ..Self::default() };
        self.catch_up(scene.view);
    }

    fn hinted(&mut self, scene: &ScreenState<Werewolf>) {
        self.forget_menus();
        self.odds = bots::odds(scene.view);
        let Some(Move { act, .. }) = advised(scene) else { return };
        self.cursor = if let Act::Link(first, _) = act { Some(*first) } else { act.target() };
        if let Some(Prompt { answers: Answers::List(entries), .. }) = self.prompt(scene) {
            self.selected = entries.iter().position(|entry| entry.1 == Effect::Play(act.clone())).unwrap_or(0);
        }
    }

    fn typing(&self, _: &View) -> Typing {
        if self.pages.last() == Some(&Page::Text) { Typing::FreeText } else { Typing::No }
    }

    fn escape(&mut self) -> bool {
        self.selected = 0;
        std::mem::take(&mut self.sheet) != Sheet::Seats || self.pages.pop().is_some()
    }

    fn offers(&self, action: Action, scene: &ScreenState<Werewolf>) -> bool {
        let (view, answers) = (scene.view, self.prompt(scene).map(|prompt| prompt.answers));
        let (is_on, is_called) = (scene.outcome.is_none() && !scene.watching, self.called(scene).is_some());
        let is_idle = is_on && answers.is_none() && !is_called && !self.is_private();
        let is_typing = matches!(answers, Some(Answers::Text));
        match action {
            Action::Move(_) if self.sheet != Sheet::Seats => self.sheet == Sheet::Story,
            Action::Move(_) => matches!(answers, Some(Answers::Seats(..))),
            Action::Choose => answers.is_some() || is_on && self.is_private(),
            Action::Pass => answers.is_some() && self.pages.is_empty() && view.may(&Act::Pass),
            Action::Back => !self.pages.is_empty() && !is_typing,
            Action::Talk => is_on && self.pages.is_empty() && self.talk_page(view).is_some(),
            Action::OpenEyes => is_called,
            Action::Hurry | Action::Skip => is_idle && !scene.is_remote,
            Action::Note => is_on && view.own_seat().is_some() && self.pages.is_empty(),
            Action::Sheet => self.pages.is_empty(),
        }
    }

    fn viewer(&self) -> Option<Viewer> {
        self.relay.as_ref().map(Relay::viewer)
    }

    fn bot_delay(&self, scene: &ScreenState<Werewolf>) -> Option<Duration> {
        let view = scene.view;
        match self.relay.as_ref() {
            Some(relay) if relay.is_private() => None,
            Some(relay) if view.step.is_secret() && relay.called(view).is_some() => {
                (!view.ready).then_some(Duration::ZERO)
            }
            _ if self.skipping || self.must_act(view) => Some(Duration::ZERO),
            // The table waits while its votes are being read.
            _ => (self.sheet == Sheet::Seats).then_some(self.pause),
        }
    }
}
