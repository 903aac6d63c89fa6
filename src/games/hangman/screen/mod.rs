//! Hangman's screen: its keys, its animations, and the prompt under the word.

mod blanks;
mod board;
pub(super) mod gallows;

use std::time::{Duration, Instant};

use super::letters::BLANK;
use super::moves::{Event, Move};
use super::rules::Hangman;
use super::view::View;
use crate::engine::{Animation, KeyCap, LetterKeys, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, Typing};
use crate::i18n::{msg, tr};
use crate::rules::Outcome;
use crate::ui::{Area, Binding, Hue, KeyHint, Line, PaneNeeds, Rect, Size, Style, clean, width};
use crate::words::LONGEST_PHRASE;
use blanks::Emphasis;
pub(super) use board::ACCENT;
use board::Board;

const USUAL: Size = Size::new(48, 15);
const MOST: Size = Size::new(104, 32);
/// The widest that a clue is drawn, since longer rows are hard to read.
const CLUE_WIDTH: i32 = 64;
const FRAME_TIME: Duration = Duration::from_millis(40);
/// The sideways steps of a word that shakes.
const SHAKE: [i32; 3] = [1, -1, 1];
const ADVISED: Style = Style::fill(Hue::Cyan).bold();
const PLAYED: Style = Style::fill(Hue::Orange).bold();

type State<'a> = ScreenState<'a, Hangman>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Word,
    Erase,
    Clue,
}

enum Effect {
    /// The tiles at these places turn over, one after another.
    Turn(Vec<usize>),
    Shake,
}

/// A word of a round that has just ended. It stays on the board until a key is pressed, so that it can be read.
struct FinishedWord {
    view: View,
    solved: bool,
}

#[derive(Default)]
pub struct HangmanScreen {
    /// The whole word, while it is being typed.
    typed: Option<String>,
    last_event: Option<Event>,
    /// Why the last key did nothing.
    error: Option<String>,
    animation: Option<Animation<Effect>>,
    finished: Option<FinishedWord>,
}

fn letter_of(played: Option<&Move>) -> Option<char> {
    if let Move::Letter(letter) = played? { Some(*letter) } else { None }
}

/// Draws the whole word as it is typed: where it will be centred once it is complete, or else so that its end shows.
fn draw_typed(area: &mut Area, typed: &str, view: &View) {
    let (label, accent) = (tr!("Whole word: "), Style::text(ACCENT).bold());
    let line = Line::new(&label, accent).and(view.capitals(typed), Style::BOLD);
    let room = line.width().max(width(&label) + width(&view.word)) + 1;
    let end = area.line(((area.width() - room) / 2).max(0).min(area.width() - line.width() - 1), 0, &line);
    area.caret(end, 0);
}

/// Words the hint, and in a review the move that was played beside it.
fn advice_line(state: &State) -> Option<Line> {
    let name = |played: &Move| state.view.capitals(&played.to_string());
    let advised = state.hint.and_then(|hint| hint.moves.first()).filter(|&advised| Some(advised) != state.played);
    match (state.played.map(name), advised.map(name)) {
        (None, advised) => Some(Line::new(format!(" {} ", tr!("Try {letter}", letter = advised?)), ADVISED)),
        (Some(guess), advised) => {
            let line = Line::new(format!(" {} ", tr!("You tried {guess}", guess)), PLAYED);
            let better = advised.map(|letter| format!(" {} ", tr!("{letter} was better", letter)));
            Some(better.into_iter().fold(line, |line, better| line.and("  ", Style::PLAIN).and(better, ADVISED)))
        }
    }
}

impl FinishedWord {
    /// Completes the view from before a word's last move, which the events of that move describe.
    fn new(before: &View, events: &[Event]) -> Option<Self> {
        let [last_guess, Event::NextWord(attempt)] = events else { return None };
        let mut view =
            View { answer: Some(attempt.word.clone()), definition: attempt.definition.clone(), ..before.clone() };
        let guess = match last_guess {
            Event::Letter(letter, _) => Some(letter.to_string()),
            Event::WrongWord(word) => Some(word.clone()),
            _ => None,
        };
        view.tried.extend(guess.clone());
        if attempt.solved {
            view.word = view.letters().on_board(&attempt.word).into_owned();
        } else {
            (view.misses, view.misses_left) = (view.most_misses(), 0);
            view.missed.extend(guess);
        }
        Some(Self { view, solved: attempt.solved })
    }
}

impl HangmanScreen {
    /// Returns the view that is on the board.
    fn shown<'a>(&'a self, state: &State<'a>) -> &'a View {
        self.finished.as_ref().map_or(state.view, |finished| &finished.view)
    }

    /// Draws one row for what is being typed or advised, and under it a note.
    fn draw_footer(&self, area: &mut Area, state: &State) {
        let prompt = match &self.finished {
            Some(FinishedWord { solved: true, .. }) => {
                Some(Line::new(tr!("Press Enter for the next word."), Style::DIM))
            }
            Some(_) => Some(Line::new(tr!("This word will come back. Press Enter."), Style::DIM)),
            None => advice_line(state),
        };
        let typed = self.typed.as_deref().filter(|_| state.outcome.is_none());
        if let Some(typed) = typed {
            draw_typed(area, typed, state.view);
        } else if let Some(prompt) = &prompt {
            area.line_centred(0, prompt);
        } else if state.view.wide && state.outcome.is_none() {
            // An input method opens at the cursor.
            area.caret(area.width() / 2, 0);
        }
        if let Some(note) = self.note(state) {
            let top = i32::from(typed.is_some() || prompt.is_some() || area.height() > 3);
            let columns = (area.width() - 2).min(CLUE_WIDTH);
            let rect = Rect::new((area.width() - columns) / 2, 0, columns, area.height());
            area.part(rect).paragraph_centred(top, &note);
        }
    }

    fn note(&self, state: &State) -> Option<Line> {
        let view = self.shown(state);
        if let Some(error) = self.error.as_ref().filter(|_| state.outcome.is_none()) {
            Some(Line::new(error, Style::text(Hue::Red).bold()))
        } else if let Some(text) = view.definition.as_ref().or(view.clue.as_ref()) {
            Some(text.into())
        } else if state.watching || state.outcome.is_some() {
            None
        } else if self.typed.is_some() {
            Some(Line::new(tr!("Enter guesses it, and Esc goes back."), Style::DIM))
        } else {
            (view.tried.is_empty() && state.hint.is_none())
                .then(|| Line::new(tr!("Type a letter to guess it."), Style::DIM))
        }
    }

    fn animate(&mut self, effect: Effect, frames: usize, state: &State) {
        self.animation = state.display.animation.then(|| Animation::new(effect, state.now, frames as u32, FRAME_TIME));
    }

    fn report_error(&mut self, why: String, state: &State, out: &mut ScreenOutput) {
        out.report_error(&why);
        self.error = Some(why);
        self.animate(Effect::Shake, SHAKE.len(), state);
    }

    fn type_text(&mut self, text: &str) {
        let typed = self.typed.get_or_insert_default();
        let room = LONGEST_PHRASE.saturating_sub(typed.chars().count());
        typed.extend(clean(text).chars().take(room));
    }

    /// Guesses the whole word, unless its length is wrong: a slip of the fingers should not cost a miss.
    fn submit(&mut self, typed: String, state: &State, out: &mut ScreenOutput) {
        let view = state.view;
        let (given, wanted) = (view.letters().keys(&view.language.normalise(&typed)).len(), view.length());
        if given == wanted {
            out.play(typed);
        } else if !typed.trim().is_empty() {
            self.report_error(tr!("The word has {wanted} letters, not {given}.", wanted, given), state, out);
            self.typed = Some(typed);
        }
    }
}

impl Screen<Hangman> for HangmanScreen {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        vec![
            Binding::new(Action::Word, "word", "Enter", msg!("Start or finish guessing the whole word"))
                .brief(msg!("whole word")),
            Binding::new(Action::Erase, "erase", "Backspace", msg!("Erase a letter of the whole word")),
            Binding::new(Action::Clue, "clue", "Ctrl-D F2", msg!("Show the definition as a clue")).brief(msg!("clue")),
        ]
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        let least = board::least_size(view);
        let usual = Size::new(USUAL.width, USUAL.height.max(least.height));
        PaneNeeds { keys: LetterKeys::NEEDS, ..PaneNeeds::new(least, usual, MOST) }
    }

    fn draw(&self, area: &mut Area, state: &State) {
        let (view, effect) = (self.shown(state), self.animation.as_ref().and_then(|it| it.at(state.now)));
        let is_won = self.finished.as_ref().map_or(state.outcome == Some(Outcome::Won), |finished| finished.solved);
        let has_just_missed = matches!(self.last_event, Some(Event::Letter(_, 0) | Event::WrongWord(_)));
        let shake = if let Some((Effect::Shake, frame)) = effect { SHAKE[frame as usize] } else { 0 };
        let keys = view.letters().pattern(&view.word);
        let emphasis = |place: usize| match effect {
            Some((Effect::Turn(places), frame)) if places[frame as usize] == place => Emphasis::Turning,
            Some((Effect::Turn(places), frame)) if places[frame as usize..].contains(&place) => Emphasis::Waiting,
            _ if is_won || matches!(self.last_event, Some(Event::Letter(key, _)) if keys.get(place) == Some(&key)) => {
                Emphasis::Fresh
            }
            _ if state.focus.contains(&place) => Emphasis::Focus,
            _ => Emphasis::None,
        };
        let footer = Board { view, is_won, has_just_missed, shake }.draw(area, emphasis);
        self.draw_footer(&mut area.part(footer), state);
    }

    fn status(&self, state: &State) -> Vec<StatusRow> {
        let view = self.shown(state);
        let misses = StatusRow::new(tr!("Misses"), format!("{}/{}", view.misses, view.most_misses()));
        match &state.view.round {
            Some(round) => vec![
                misses,
                StatusRow::new(tr!("Words found"), format!("{}/{}", round.done, round.total)),
                StatusRow::new(tr!("Words missed"), round.missed_count.to_string()),
            ],
            None => vec![misses, StatusRow::won(&state.stats), StatusRow::streak(&state.stats)],
        }
    }

    fn input(&mut self, input: ScreenInput<Action>, state: &State, out: &mut ScreenOutput) {
        if !matches!(input, ScreenInput::Typed(_) | ScreenInput::Paste(_) | ScreenInput::Press(_)) {
            return;
        }
        (self.error, self.animation) = (None, None);
        match input {
            // The key only moves on, since the player has not seen the next word yet.
            _ if self.finished.take().is_some() || state.outcome.is_some() => {}
            ScreenInput::Typed(character) if self.typed.is_some() => self.type_text(&character.to_string()),
            ScreenInput::Typed(' ') => self.report_error(tr!("Spaces are shown already."), state, out),
            ScreenInput::Typed(character) => out.play(character),
            ScreenInput::Paste(text) if self.typed.is_none() && text.trim().chars().count() == 1 => out.play(text),
            ScreenInput::Paste(text) => self.type_text(text.trim()),
            ScreenInput::Press(Action::Word) => match self.typed.take() {
                Some(typed) => self.submit(typed, state, out),
                None => self.typed = Some(String::new()),
            },
            ScreenInput::Press(Action::Erase) => drop(self.typed.take_if(|typed| typed.pop().is_none())),
            ScreenInput::Press(Action::Clue) => out.play(Move::Clue),
            _ => {}
        }
    }

    fn observe(&mut self, events: &[Event], before: &View, state: &State, _: &mut ScreenOutput) {
        self.finished = FinishedWord::new(before, events);
        (self.last_event, self.error, self.animation) = (events.first().cloned(), None, None);
        let (was, is) = (before.letters().pattern(&before.word), before.letters().pattern(&self.shown(state).word));
        let found: Vec<usize> =
            (0..was.len().min(is.len())).filter(|&at| was[at] == BLANK && is[at] != BLANK).collect();
        if !found.is_empty() {
            let frames = found.len();
            self.animate(Effect::Turn(found), frames, state);
        }
    }

    fn jumped(&mut self, _: &State) {
        *self = Self::default();
    }

    fn refused(&mut self, why: String, state: &State, out: &mut ScreenOutput) {
        self.report_error(why, state, out);
    }

    fn hinted(&mut self, _: &State) {
        (self.error, self.finished) = (None, None);
    }

    fn next_wake(&self, state: &State) -> Option<Instant> {
        self.animation.as_ref()?.next_wake(state.now)
    }

    fn wake(&mut self, state: &State, _: &mut ScreenOutput) {
        // A nudge and giving up are both about the next word.
        if state.outcome.is_some() || !state.focus.is_empty() {
            self.finished = None;
        }
    }

    fn typing(&self, _: &View) -> Typing {
        Typing::Letters
    }

    fn escape(&mut self) -> bool {
        self.error = None;
        self.typed.take().is_some()
    }

    fn offers(&self, action: Action, state: &State) -> bool {
        let has_clue = state.view.has_clue && state.view.clue.is_none() && !state.is_remote;
        state.outcome.is_none() && (action != Action::Clue || has_clue)
    }

    fn is_help(action: Action) -> bool {
        action == Action::Clue
    }

    /// The board shows every guess, so the log keeps only the clue and the words of a round.
    fn logs(event: &Event) -> bool {
        matches!(event, Event::Clue(_) | Event::NextWord(_))
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint], state: &State) {
        let view = self.shown(state);
        let (found, advised) = (view.letters().keys(&view.word), letter_of(state.hint.and_then(|it| it.moves.first())));
        let rated =
            state.hint.iter().flat_map(|hint| &hint.options).filter_map(|option| letter_of(option.moves.first()));
        let rated: Vec<char> = rated.collect();
        let cap = |letter| match view.tried_letters().any(|tried| tried == letter) {
            true if found.contains(&letter) => KeyCap::Right,
            true => KeyCap::Absent,
            false if letter_of(state.played) == Some(letter) => KeyCap::Marked(PLAYED, ['*', '*']),
            false if advised == Some(letter) => KeyCap::Marked(ADVISED, ['>', '<']),
            false if rated.contains(&letter) => KeyCap::Marked(Style::soft(Hue::Cyan).bold(), ['.', '.']),
            false => KeyCap::Untried,
        };
        let letters = view.alphabet.chars().chain(view.tried_letters()).chain(advised);
        let rows = view.language.keyboard(letters, state.display.layout);
        LetterKeys::from_rows(rows, view.language).draw(area, hints, ACCENT, cap);
    }
}
