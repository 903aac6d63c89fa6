//! The grid: typing into it, and revealing its marks.

mod keys;
mod status;
mod tiles;

use std::time::{Duration, Instant};

use keys::{Alphabet, SOUNDS_SIZE};
use tiles::Scale;
pub use tiles::mark_style;

use super::idioms::reading;
use super::letters::{length_of, letters};
use super::lexicon::Lexicon;
use super::refusal::Refusal;
use super::row::Row;
use super::rules::{View, Wordle};
use super::telling;
use crate::engine::{Animation, Game, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, Typing};
use crate::i18n::{msg, tr};
use crate::ui::{
    Area, Arrangement, Binding, Hue, KeyHint, KeyboardLayout, Line, PaneNeeds, Rect, Size, Style, draw_key_hints,
};
use crate::words::normalise;

/// Between one tile's turning over and the next's.
const FLIP: Duration = Duration::from_millis(60);
/// Below the grid: a prompt, a complaint or the definition.
const NOTE_ROWS: i32 = 2;
const NOTE_COLUMNS: i32 = 33;
/// The board's room at 80×24, beside a keyboard whose keys touch.
const USUAL_ROOM: Size = Size::new(43, 22);
/// The columns that the board and the keyboard share at 80×24.
const SHARED_COLUMNS: i32 = 74;
const HINT_ROWS: i32 = 2;
/// A small window shows at least this many of the latest rows.
const ROWS_LEAST: usize = 6;
/// More characters than any word has.
const PASTE_MOST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Guess,
    Erase,
    Clear,
    Share,
}

#[derive(Default)]
pub struct Grid {
    draft: String,
    complaint: Option<String>,
    /// The last row's turning over, until it is logged.
    revealing: Option<Animation<()>>,
    alphabet: Alphabet,
    /// What the alphabet was gathered from.
    lexicon: Option<Lexicon>,
}

impl Grid {
    /// How many of the last row's tiles have turned, while some have not.
    fn turned(&self, scene: &ScreenState<Wordle>) -> Option<usize> {
        self.revealing.as_ref()?.at(scene.now).map(|((), frame)| frame as usize + 1)
    }

    /// The rows that have been revealed in full.
    fn revealed<'a>(&self, view: &'a View) -> &'a [Row] {
        &view.rows[..view.rows.len().saturating_sub(usize::from(self.revealing.is_some()))]
    }

    fn shows_ending(&self, view: &View) -> bool {
        view.answer.is_some() && self.revealing.is_none()
    }

    fn finish_revealing(&mut self, view: &View, out: &mut ScreenOutput) {
        if let Some(row) = self.revealing.take().and(view.rows.last()) {
            out.say(telling::logged(row));
        }
    }

    fn type_in(&mut self, character: char, view: &View) {
        let longer = normalise(&format!("{}{character}", self.draft));
        if view.lexicon.is_idioms() && reading(&longer).is_none() {
            self.complaint = Some(Refusal::NotAnIdiom.to_string());
        } else if length_of(&longer).is_some_and(|length| length <= view.length) {
            self.draft = longer;
        }
    }

    fn scale_for(&self, view: &View, room: Size) -> Scale {
        let scales = Scale::all(self.alphabet.script);
        let fits = |scale: &Scale| scale.grid(view.length, view.tries).plus(0, NOTE_ROWS).fits_in(room);
        scales.iter().copied().rfind(fits).unwrap_or(scales[0])
    }

    fn draw_guess(area: &mut Area, scale: Scale, at: usize, row: &Row, turned: usize) {
        for (place, letter) in letters(&row.word).into_iter().enumerate() {
            let rect = scale.place(at, place);
            if place >= turned {
                scale.draw_open(area, rect, letter, Style::BOLD);
                continue;
            }
            scale.draw_marked(area, rect, letter, row.marks.0[place]);
            if let Some(sounds) = &row.sounds {
                tiles::draw_syllable(area, rect, sounds, place);
            }
        }
    }

    /// The row being typed, or in it the coach's word until the player types their own.
    fn draw_draft(&self, area: &mut Area, scale: Scale, at: usize, scene: &ScreenState<Wordle>) {
        let (word, style) = match (self.suggestion(scene), &self.complaint) {
            (Some(word), _) => (word, Style::text(Hue::Cyan).bold()),
            (None, Some(_)) => (self.draft.as_str(), Style::text(Hue::Red).bold()),
            (None, None) => (self.draft.as_str(), Style::BOLD),
        };
        let letters = letters(word);
        for place in 0..scene.view.length {
            let (letter, style) = letters.get(place).map_or(("", Style::PLAIN), |&letter| (letter, style));
            scale.draw_open(area, scale.place(at, place), letter, style);
        }
        if letters.len() < scene.view.length && !scene.watching {
            let next = scale.place(at, letters.len());
            area.caret(next.x + (next.width - 1) / 2, next.y + next.height / 2);
        }
    }

    fn suggestion<'a>(&self, scene: &ScreenState<'a, Wordle>) -> Option<&'a str> {
        scene.hint.filter(|_| self.draft.is_empty())?.moves.first().map(String::as_str)
    }

    fn note(&self, scene: &ScreenState<Wordle>) -> Option<Line> {
        let view = scene.view;
        if self.shows_ending(view) && view.lexicon.is_idioms() {
            telling::gloss(view)
        } else if self.shows_ending(view) {
            view.definition.as_deref().map(Line::from)
        } else if scene.watching {
            None
        } else if let Some(complaint) = &self.complaint {
            Some(Line::new(complaint, Style::text(Hue::Red).bold()))
        } else if self.suggestion(scene).is_some() {
            Some(Line::new(tr!("Enter plays the hint."), Style::text(Hue::Cyan)))
        } else {
            view.rows.is_empty().then(|| Line::new(tr!("Type a guess, then Enter."), Style::DIM))
        }
    }

    /// The keyboard's own size, given the columns that the board would like.
    fn keyboard_size(&self, view: &View, board_width: i32) -> Size {
        if view.lexicon.is_idioms() {
            return SOUNDS_SIZE;
        }
        let keyboard = self.alphabet.keyboard(&[], KeyboardLayout::Qwerty);
        let room = SHARED_COLUMNS - board_width;
        let size = keyboard.size_in(Size::new(room, 3));
        Size::new(size.width.max(SOUNDS_SIZE.width.min(room)), size.height + 1)
    }
}

impl Screen<Wordle> for Grid {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        vec![
            Binding::new(Action::Guess, "guess", "Enter", msg!("Make the guess")),
            Binding::new(Action::Erase, "erase", "Backspace", msg!("Erase a letter")),
            Binding::new(Action::Clear, "clear", "Ctrl-W Delete", msg!("Erase the row")),
            Binding::new(Action::Share, "share", "c Ctrl-Y", msg!("Copy the grid of a finished game"))
                .brief(msg!("copy grid")),
        ]
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        let scales = Scale::all(self.alphabet.script);
        let board = |scale: Scale, rows| scale.grid(view.length, rows).plus(0, NOTE_ROWS);
        let roomy = |size: Size| Size::new(size.width.max(NOTE_COLUMNS), size.height);
        let least = board(scales[0], view.tries.min(ROWS_LEAST));
        let usual = board(self.scale_for(view, USUAL_ROOM), view.tries);
        // In a narrow window the keyboard goes below, and is worth more than tall tiles.
        let height = usual.height.min(2 * view.tries as i32 + NOTE_ROWS).min(USUAL_ROOM.height);
        let usual = roomy(Size::new(usual.width, height));
        let most = roomy(board(scales[scales.len() - 1], view.tries).plus(8, 3));
        let keys = self.keyboard_size(view, usual.width).plus(0, HINT_ROWS);
        let keys = if self.shows_ending(view) { Size::new(keys.width, HINT_ROWS + 1) } else { keys };
        PaneNeeds { least, usual, most, keys, prefers: Arrangement::AllBeside }
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<Wordle>) {
        let (view, scale) = (scene.view, self.scale_for(scene.view, area.size()));
        let shown = (((area.height() - NOTE_ROWS) / scale.pitch.height).max(1) as usize).min(view.tries);
        let first = (view.rows.len() + 1).min(view.tries).saturating_sub(shown);
        let size = scale.grid(view.length, shown);
        let rect = Rect { height: size.height, ..area.rect().centre(size.plus(0, NOTE_ROWS)) };
        let mut grid = area.part(rect);
        for (at, index) in (first..first + shown).enumerate() {
            if let Some(row) = view.rows.get(index) {
                let turned = self.turned(scene).filter(|_| index + 1 == view.rows.len());
                Self::draw_guess(&mut grid, scale, at, row, turned.unwrap_or(view.length));
            } else if index == self.revealed(view).len() && scene.outcome.is_none() {
                self.draw_draft(&mut grid, scale, at, scene);
            } else {
                (0..view.length)
                    .for_each(|place| scale.draw_open(&mut grid, scale.place(at, place), "", Style::BORDER));
            }
        }
        if let Some(note) = self.note(scene) {
            area.part(area.rect().inset(1, 0)).paragraph_centred(rect.bottom(), &note);
        }
    }

    fn status(&self, scene: &ScreenState<Wordle>) -> Vec<StatusRow> {
        if self.shows_ending(scene.view) {
            status::at_end(scene.view, &scene.stats)
        } else {
            status::in_play(scene.view, self.revealed(scene.view).len(), &scene.stats)
        }
    }

    fn input(&mut self, cue: ScreenInput<Action>, scene: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        self.finish_revealing(scene.view, out);
        self.complaint = None;
        match (cue, scene.outcome) {
            (ScreenInput::Press(Action::Share), Some(_)) => {
                out.copy(telling::share(scene.view));
                out.say(tr!("The grid is copied, if the terminal allows it."));
            }
            (_, Some(_)) => {}
            (ScreenInput::Typed(character), _) => self.type_in(character, scene.view),
            (ScreenInput::Paste(text), _) => {
                let word = text.split_whitespace().next().unwrap_or_default();
                word.chars().take(PASTE_MOST).for_each(|character| self.type_in(character, scene.view));
            }
            (ScreenInput::Press(Action::Erase), _) => {
                let last = letters(&self.draft).last().map_or(0, |letter| letter.len());
                self.draft.truncate(self.draft.len() - last);
            }
            (ScreenInput::Press(Action::Clear), _) => self.draft.clear(),
            (ScreenInput::Press(Action::Guess), _) => match self.suggestion(scene) {
                Some(word) => out.play(word),
                None if self.draft.is_empty() => {}
                None => out.play(&self.draft),
            },
            _ => {}
        }
    }

    fn observe(&mut self, _: &[Row], before: &View, scene: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        self.finish_revealing(before, out);
        let flips = Animation::new((), scene.now, scene.view.length as u32 - 1, FLIP);
        (self.draft, self.complaint, self.revealing) = (String::new(), None, Some(flips));
        if !scene.display.animation {
            self.finish_revealing(scene.view, out);
        }
    }

    fn jumped(&mut self, scene: &ScreenState<Wordle>) {
        (self.draft, self.complaint, self.revealing) = (String::new(), None, None);
        if self.lexicon.as_ref() != Some(&scene.view.lexicon) {
            self.alphabet = Alphabet::of(&scene.view.lexicon);
            self.lexicon = Some(scene.view.lexicon.clone());
        }
    }

    fn refused(&mut self, why: String, _: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        out.complain(&why);
        self.complaint = Some(why);
    }

    fn hinted(&mut self, _: &ScreenState<Wordle>) {
        (self.draft, self.complaint) = (String::new(), None);
    }

    fn next_wake(&self, scene: &ScreenState<Wordle>) -> Option<Instant> {
        Some(self.revealing.as_ref()?.next_wake(scene.now).unwrap_or(scene.now))
    }

    fn wake(&mut self, scene: &ScreenState<Wordle>, out: &mut ScreenOutput) {
        if self.turned(scene).is_none() {
            self.finish_revealing(scene.view, out);
        }
    }

    fn typing(&self, _: &View) -> Typing {
        Typing::Letters
    }

    fn offers(&self, _: Action, scene: &ScreenState<Wordle>) -> bool {
        self.shows_ending(scene.view)
    }

    /// A guess is logged once it has been revealed.
    fn logs(_: &Row) -> bool {
        false
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint], scene: &ScreenState<Wordle>) {
        let rows = self.revealed(scene.view);
        let used = if self.shows_ending(scene.view) {
            0
        } else if scene.view.lexicon.is_idioms() {
            keys::draw_sounds(area, rows)
        } else {
            let keyboard = self.alphabet.keyboard(rows, scene.display.layout);
            let size = keyboard.size_in(Size::new(area.width(), 3));
            keyboard.draw_keys(&mut area.part(Rect { y: 0, ..area.rect().centre(size) }), |it| keys::cap(rows, it));
            size.height + i32::from(area.height() > size.height + HINT_ROWS)
        };
        draw_key_hints(&mut area.part(area.rect().split_top(used).1), hints, Wordle::INFO.accent);
    }
}
