//! The screen: it takes the player's typing, and lays out the grid with what is around it.

mod board;
mod draft;
mod keys;
mod note;
mod panel;
mod status;
mod tiles;

use std::time::{Duration, Instant};

use board::{Board, NOTE_ROWS, scale_for};
use draft::Draft;
use keys::SOUNDS_SIZE;
use panel::Narrowing;
use tiles::Scale;

use super::coach::WordleCoach;
use super::row::Row;
use super::rules::{Guess, View, Wordle};
use super::text;
use crate::engine::{Animation, Game, Job, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, Typing};
use crate::i18n::{msg, tr};
use crate::rules::{Advice, Coach, Effort};
use crate::ui::{
    Area, Arrangement, Binding, Button, KeyHint, KeyboardLayout, Line, PaneNeeds, Rect, Size, Style, draw_key_hints,
};

const FRAME: Duration = Duration::from_millis(35);
/// How far a refused row is moved to the right in each frame of its shake.
const SHAKE: [i32; 5] = [-1, 1, -1, 1, 0];
/// The board's room at 80×24, beside a keyboard whose keys touch.
const USUAL_ROOM: Size = Size::new(43, 22);
/// The columns that the board and the keyboard share at 80×24.
const SHARED_COLUMNS: i32 = 74;
const KEYBOARD_ROWS: i32 = 5;
const HINT_ROWS: i32 = 2;
/// A small window shows at least this many of the latest rows.
const MIN_ROWS: usize = 6;
/// The columns between the grid and the panel, and on either side of the two.
const GAP: i32 = 4;
/// The most characters taken from a paste, which is more than any guess has.
const MAX_PASTE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Guess,
    Erase,
    Clear,
    PreviousChoice,
    NextChoice,
    Share,
}

#[derive(Default)]
pub struct WordleScreen {
    draft: Draft,
    /// The guess that is waiting for its marks, which over a network come later than the key.
    sent: Option<Draft>,
    refusal: Option<String>,
    /// The last row's turning over. The rest of the screen does not show its marks until this is taken.
    flip: Option<Animation<()>>,
    shake: Option<Animation<()>>,
    /// The words that are left, worked out once for this position if the panel shows them.
    narrowing: Option<Narrowing>,
    /// In the solver, the coach's work on this position, and then its result.
    solving: Option<Job<Option<Advice<Guess>>>>,
    solution: Option<Advice<Guess>>,
}

/// Returns whether the words that are left may be shown. In an ordinary game they are help, which must be asked for.
fn shows_words_left(state: &ScreenState<Wordle>) -> bool {
    state.view.solver.is_some() || state.hint.is_some() || state.outcome.is_some() || state.watching
}

/// Divides the board's pane between the grid and, if there is room for it, the panel.
fn layout(view: &View, pane: Size) -> (Scale, Rect, Option<Rect>) {
    let scale = scale_for(keys::script(view), view, pane);
    let grid_width = scale.grid(view.length, 1).width.max(note::COLUMNS) + 2;
    let panel_width = (pane.width - grid_width - GAP).min(panel::MAX_COLUMNS);
    if panel_width < panel::MIN_COLUMNS {
        return (scale, Rect::of(pane), None);
    }
    let (grid, rest) =
        Rect::of(pane).centre(Size::new(grid_width + GAP + panel_width, pane.height)).split_left(grid_width);
    (scale, grid, Some(Rect { width: panel_width, ..rest.shifted(GAP - 1, 0) }))
}

impl WordleScreen {
    /// Returns the rows whose marks have been shown in full.
    fn revealed<'a>(&self, view: &'a View) -> &'a [Row] {
        &view.rows[..view.rows.len().saturating_sub(usize::from(self.flip.is_some()))]
    }

    fn shows_ending(&self, view: &View) -> bool {
        view.is_over() && self.flip.is_none()
    }

    /// Ends the turning of the last row, and logs what the board cannot show: what the word means.
    fn finish_flip(&mut self, view: &View, out: &mut ScreenOutput) {
        let Some(row) = self.flip.take().and(view.rows.last()) else { return };
        if let Some(meaning) = view.lexicon.definition(&row.word).filter(|_| view.solver.is_none() && !view.is_solved())
        {
            out.say(text::with_meaning(&row.word, &meaning, &view.lexicon));
        }
    }

    /// Forgets everything about the last position, and in the solver starts looking for the best guess in this one.
    fn start_position(&mut self, state: &ScreenState<Wordle>) {
        let is_solving = state.view.solver.is_some() && state.outcome.is_none() && !state.watching;
        let solving = is_solving.then(|| {
            let view = state.view.clone();
            Job::spawn(&state.wake, Effort::Normal, move |thinking| WordleCoach::default().advise(&view, thinking))
        });
        *self = Self { solving, ..Self::default() };
    }

    /// Returns the coach's word, if there is one and the player has not begun their own.
    fn suggestion<'a>(&'a self, state: &'a ScreenState<Wordle>) -> Option<&'a str> {
        let advice = state.hint.or(self.solution.as_ref()).filter(|_| self.draft.is_empty() && self.sent.is_none())?;
        advice.moves.first().map(|guess| guess.word.as_str())
    }

    fn type_in(&mut self, character: char, view: &View) {
        self.refusal = self.draft.type_in(character, view).err().map(|why| why.to_string());
    }

    fn submit(&mut self, state: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        if let Some(word) = self.suggestion(state) {
            self.draft = Draft::of(word);
            if state.view.solver.is_some() {
                return;
            }
        }
        if !self.draft.is_empty() {
            out.play(self.draft.guess());
            self.sent = Some(std::mem::take(&mut self.draft));
        }
    }

    /// Returns the size of the keyboard, given the columns that the board would like.
    fn keyboard_size(view: &View, board_width: i32) -> Size {
        if view.lexicon.is_idioms() {
            return SOUNDS_SIZE;
        }
        let room = Size::new(SHARED_COLUMNS - board_width, KEYBOARD_ROWS);
        let size = keys::keyboard(view, &[], KeyboardLayout::Qwerty).size_in(room);
        Size::new(size.width.max(SOUNDS_SIZE.width.min(room.width)), size.height + 1)
    }
}

impl Screen<Wordle> for WordleScreen {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        vec![
            Binding::new(Action::Guess, "guess", "Enter", msg!("Make the guess")),
            Binding::new(Action::Erase, "erase", "Backspace", msg!("Erase a letter")),
            Binding::new(Action::Clear, "clear", "Ctrl-W Delete", msg!("Erase the row")),
            Binding::new(Action::PreviousChoice, "previous", "Left Up", msg!("Previous idiom for the pinyin"))
                .brief(msg!("wordle" => "choose")),
            Binding::new(Action::NextChoice, "next", "Right Down", msg!("Next idiom for the pinyin"))
                .brief(msg!("wordle" => "choose")),
            Binding::new(Action::Share, "share", "c", msg!("Copy the grid of a finished game"))
                .brief(msg!("copy grid")),
        ]
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        let (script, with_note) =
            (keys::script(view), |size: Size| Size::new(size.width.max(note::COLUMNS), size.height));
        let scales = Scale::all(script);
        let board = |scale: Scale, rows| scale.grid(view.length, rows).plus(0, NOTE_ROWS);
        let least = board(scales[0], view.tries.min(MIN_ROWS));
        let usual =
            board(if view.lexicon.is_idioms() { scales[0] } else { scale_for(script, view, USUAL_ROOM) }, view.tries);
        // In a narrow window the keyboard goes below the board, and is worth more than tall tiles.
        let height = usual.height.min(2 * view.tries as i32 + NOTE_ROWS).min(USUAL_ROOM.height);
        let usual = with_note(Size::new(usual.width, height));
        let most = with_note(board(scales[scales.len() - 1], view.tries)).plus(panel::MAX_COLUMNS + 3 * GAP, 3);
        let keys = Self::keyboard_size(view, usual.width).plus(0, HINT_ROWS);
        let keys = if self.shows_ending(view) { Size::new(keys.width, HINT_ROWS + 1) } else { keys };
        PaneNeeds { least, usual, most, keys, prefers: Arrangement::AllBeside }
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<Wordle>) {
        let (scale, grid_rect, panel_rect) = layout(state.view, area.size());
        let frame = |animation: &Option<Animation<()>>| Some(animation.as_ref()?.at(state.now)?.1 as usize);
        let board = Board {
            state,
            scale,
            draft: self.sent.as_ref().filter(|_| self.draft.is_empty()).unwrap_or(&self.draft),
            suggestion: self.suggestion(state),
            is_refused: self.refusal.is_some(),
            flip_frame: frame(&self.flip),
            shake: frame(&self.shake).map_or(0, |frame| SHAKE[frame]),
        };
        let mut grid_area = area.part(grid_rect);
        let grid = board.draw(&mut grid_area);
        note::draw(&mut grid_area.part(grid_area.rect().split_top(grid.bottom()).1), &board, self.refusal.as_deref());
        if let Some(rect) = panel_rect {
            let mut area = area.part(Rect { y: grid.y, height: grid.height + NOTE_ROWS, ..rect });
            match &self.narrowing {
                Some(narrowing) if shows_words_left(state) => narrowing.draw(&mut area, state.view),
                _ if state.view.solver.is_none() => panel::draw_record(&mut area, state),
                _ => {}
            }
        }
    }

    fn status(&self, state: &ScreenState<Wordle>) -> Vec<StatusRow> {
        match &state.view.solver {
            Some(solver) => status::in_solver(state.view, solver, self.solution.as_ref()),
            None if self.shows_ending(state.view) => status::at_end(state.view, &state.stats),
            None => status::in_play(state.view, self.revealed(state.view).len(), &state.stats),
        }
    }

    fn input(&mut self, input: ScreenInput<Action>, state: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        let view = state.view;
        if matches!(input, ScreenInput::Drag(..) | ScreenInput::MouseUp(..)) {
            return;
        }
        self.finish_flip(view, out);
        (self.refusal, self.shake) = (None, None);
        match input {
            ScreenInput::Press(Action::Share) if state.outcome.is_some() && view.solver.is_none() => {
                out.copy(text::share(view));
                out.say(tr!("The grid is copied, if the terminal allows it."));
            }
            _ if state.outcome.is_some() => {}
            ScreenInput::Typed(character) => self.type_in(character, view),
            ScreenInput::Paste(text) => {
                let takes_phrases = view.solver.is_some() || view.lexicon.is_idioms();
                let text = if takes_phrases { text.lines().next() } else { text.split_whitespace().next() };
                text.unwrap_or_default()
                    .trim()
                    .chars()
                    .take(MAX_PASTE)
                    .for_each(|character| self.type_in(character, view));
            }
            ScreenInput::Click(Button::Left, place) if self.draft.takes_marks(view) => {
                self.draft.cycle_mark(place, view);
            }
            ScreenInput::Click(Button::Left, choice) => self.draft.choose(choice),
            ScreenInput::Press(Action::Erase) => self.draft.erase(view),
            ScreenInput::Press(Action::Clear) => self.draft = Draft::default(),
            ScreenInput::Press(Action::PreviousChoice) => self.draft.select_by(-1),
            ScreenInput::Press(Action::NextChoice) => self.draft.select_by(1),
            ScreenInput::Press(Action::Guess) => self.submit(state, out),
            _ => {}
        }
    }

    fn observe(&mut self, _: &[Row], before: &View, state: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        self.finish_flip(before, out);
        // What was typed while the marks were on their way is the start of the next guess.
        let typed_ahead = self.sent.take().map(|_| std::mem::take(&mut self.draft)).unwrap_or_default();
        self.start_position(state);
        (self.draft, self.flip) =
            (typed_ahead, Some(Animation::new((), state.now, 2 * state.view.length as u32 - 1, FRAME)));
        if !state.display.animation || state.view.solver.is_some() {
            self.finish_flip(state.view, out);
        }
    }

    fn jumped(&mut self, state: &ScreenState<Wordle>) {
        self.start_position(state);
    }

    fn refused(&mut self, why: String, state: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        // A refusal that is too long for the note is worth the room in the log.
        if Line::from(why.as_str()).wrap(note::COLUMNS, 0).len() > NOTE_ROWS as usize {
            out.say(Line::new(&why, Style::DIM));
        }
        out.bell();
        self.draft = self.sent.take().unwrap_or_else(|| self.draft.clone());
        self.shake = state.display.animation.then(|| Animation::new((), state.now, SHAKE.len() as u32, FRAME));
        self.refusal = Some(why);
    }

    fn hinted(&mut self, _: &ScreenState<Wordle>) {
        (self.draft, self.sent, self.refusal) = (Draft::default(), None, None);
    }

    fn next_wake(&self, state: &ScreenState<Wordle>) -> Option<Instant> {
        let flip = self.flip.as_ref().map(|flip| flip.next_wake(state.now).unwrap_or(state.now));
        flip.or_else(|| self.shake.as_ref()?.next_wake(state.now))
    }

    fn wake(&mut self, state: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        if self.flip.as_ref().is_some_and(|flip| flip.at(state.now).is_none()) {
            self.finish_flip(state.view, out);
        }
        if let Some(advice) = self.solving.as_ref().and_then(Job::take).flatten() {
            out.say(advice.why.as_str());
            self.solution = Some(advice);
        }
        let is_needed = self.narrowing.is_none() && self.flip.is_none() && shows_words_left(state);
        if is_needed && layout(state.view, state.board).2.is_some() {
            self.narrowing = Some(Narrowing::of(state.view));
        }
    }

    fn typing(&self, _: &View) -> Typing {
        Typing::Letters
    }

    fn offers(&self, action: Action, state: &ScreenState<Wordle>) -> bool {
        match action {
            Action::Share => self.shows_ending(state.view) && state.view.solver.is_none(),
            _ => self.draft.choices.len() > 1,
        }
    }

    /// The board shows each guess, so the log does not repeat it.
    fn logs(_: &Row) -> bool {
        false
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint], state: &ScreenState<Wordle>) {
        let rows = self.revealed(state.view);
        let used = if self.shows_ending(state.view) {
            0
        } else if state.view.lexicon.is_idioms() {
            keys::draw_sounds(area, rows)
        } else {
            let keyboard = keys::keyboard(state.view, rows, state.display.layout);
            let size = keyboard.size_in(area.size().plus(0, -HINT_ROWS));
            keyboard.draw_keys(&mut area.part(area.rect().split_top(size.height).0), |letter| keys::cap(rows, letter));
            size.height + i32::from(area.height() > size.height + HINT_ROWS)
        };
        draw_key_hints(&mut area.part(area.rect().split_top(used).1), hints, Wordle::INFO.accent);
    }
}
