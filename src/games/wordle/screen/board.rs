//! The grid of tiles: the guesses so far, the row being typed, and the empty rows.

use std::cmp::Ordering;

use super::draft::Draft;
use super::tiles::{Scale, Script, TileState, sound_style};
use crate::engine::ScreenState;
use crate::games::wordle::idioms::reading;
use crate::games::wordle::marks::Marks;
use crate::games::wordle::row::Row;
use crate::games::wordle::rules::{View, Wordle};
use crate::ui::{Area, ClickTarget, Hue, Line, Rect, Size, Style, truncate};

pub const SUGGESTED: Style = Style::text(Hue::Cyan).bold();
pub const PLAYED: Style = Style::text(Hue::Orange).bold();
pub const REFUSED: Style = Style::text(Hue::Red).bold();
/// The rows under the grid, for a prompt, a refusal, the choices for pinyin or the answer's meaning.
pub const NOTE_ROWS: i32 = 2;
/// The idiom board has room for at least this many rows. It shrinks its tiles as more are needed.
const MIN_IDIOM_ROWS: usize = 4;

/// Returns the largest scale at which the rows that must be seen fit in `room`.
pub fn scale_for(script: Script, view: &View, room: Size) -> Scale {
    // Few idiom games use many of their ten tries, so the empty rows are not worth small tiles.
    let rows_in_use = (view.rows.len() + usize::from(!view.is_over())).max(MIN_IDIOM_ROWS).min(view.tries);
    let rows = if script == Script::Idioms { rows_in_use } else { view.tries };
    let scales = Scale::all(script);
    scales
        .iter()
        .copied()
        .rfind(|scale| scale.grid(view.length, rows).plus(0, NOTE_ROWS).fits_in(room))
        .unwrap_or(scales[0])
}

/// One frame of the grid.
pub struct Board<'a> {
    pub state: &'a ScreenState<'a, Wordle>,
    pub scale: Scale,
    pub draft: &'a Draft,
    /// The coach's word, which fills the row until the player types their own.
    pub suggestion: Option<&'a str>,
    pub is_refused: bool,
    /// The frame of the last guess's turning over. Each tile takes two frames, and is on its edge in the first.
    pub flip_frame: Option<usize>,
    /// How far the row being typed is shaken to the right.
    pub shake: i32,
}

impl Board<'_> {
    /// Draws as many of the latest rows as fit, centred with room for the note, and returns where they are.
    pub fn draw(&self, area: &mut Area) -> Rect {
        let (view, scale) = (self.state.view, self.scale);
        let shown = (((area.height() - NOTE_ROWS) / scale.pitch.height).max(1) as usize).min(view.tries);
        let first = (view.rows.len() + usize::from(!view.is_over())).min(view.tries).saturating_sub(shown);
        let size = scale.grid(view.length, shown);
        let grid = Rect { height: size.height, ..area.rect().centre(size.plus(0, NOTE_ROWS)) };
        let is_open = self.state.outcome.is_none() && self.flip_frame.is_none();
        for (y, index) in (grid.y..).step_by(scale.pitch.height as usize).zip(first..first + shown) {
            let shake = if index == view.rows.len() { self.shake } else { 0 };
            let mut area = area.part(Rect::new(grid.x + shake, y, grid.width, scale.pitch.height));
            match (view.rows.get(index), self.state.played, index.checked_sub(view.rows.len())) {
                (Some(row), ..) => {
                    self.draw_guess(&mut area, row, self.flip_frame.filter(|_| index + 1 == view.rows.len()));
                }
                (_, Some(played), Some(0)) => self.draw_word(&mut area, &played.word, PLAYED),
                (_, Some(played), Some(1)) if self.suggestion.is_some_and(|word| word != played.word) => {
                    self.draw_word(&mut area, self.suggestion.unwrap_or_default(), SUGGESTED);
                }
                (_, None, Some(0)) if is_open => self.draw_draft(&mut area),
                _ => self.draw_tiles(&mut area, "", |_| TileState::Open(Style::BORDER)),
            }
        }
        grid
    }

    fn draw_tiles(&self, area: &mut Area, word: &str, state_of: impl Fn(usize) -> TileState) {
        let lexicon = &self.state.view.lexicon;
        let tiles = lexicon.tiles(word);
        for place in 0..lexicon.length {
            let letter = tiles.get(place).map_or("", String::as_str);
            self.scale.draw(area, self.scale.place(place), [letter, &lexicon.capitals(letter)], state_of(place));
        }
    }

    fn draw_syllable(&self, area: &mut Area, place: usize, syllable: &Line) {
        let tile = self.scale.place(place);
        area.line(tile.x + (tile.width - syllable.width()) / 2, 0, syllable);
    }

    fn draw_guess(&self, area: &mut Area, row: &Row, flip_frame: Option<usize>) {
        let frame = flip_frame.unwrap_or(usize::MAX);
        self.draw_tiles(area, &row.word, |place| match frame.cmp(&(2 * place)) {
            Ordering::Less => TileState::Open(Style::BOLD),
            Ordering::Equal => TileState::Turning,
            Ordering::Greater => TileState::Marked(row.marks.0[place]),
        });
        let Some(sounds) = &row.sounds else { return };
        for (place, syllable) in sounds.pinyin.iter().enumerate().filter(|&(place, _)| frame > 2 * place) {
            let parts =
                [(syllable.initial, &sounds.initials), (syllable.rime, &sounds.finals), (syllable.tone, &sounds.tones)];
            let styled = |line: Line, (text, marks): (&str, &Marks)| {
                line.and(text, sound_style(marks.0[place], area.appearance()))
            };
            let line = parts.into_iter().fold(Line::default(), styled);
            self.draw_syllable(area, place, &line);
        }
    }

    /// Draws a word that has no marks, with its pinyin if it is an idiom.
    fn draw_word(&self, area: &mut Area, word: &str, style: Style) {
        self.draw_tiles(area, word, |_| TileState::Open(style));
        self.draw_plain_pinyin(area, word);
    }

    fn draw_plain_pinyin(&self, area: &mut Area, word: &str) {
        let lexicon = &self.state.view.lexicon;
        let syllables = lexicon.is_idioms().then(|| reading(&lexicon.folding().fold(word))).flatten();
        for (place, syllable) in syllables.into_iter().flatten().enumerate() {
            self.draw_syllable(area, place, &syllable.to_string().into());
        }
    }

    fn draw_draft(&self, area: &mut Area) {
        let (view, draft) = (self.state.view, self.draft);
        if let Some(word) = self.suggestion {
            return self.draw_word(area, word, SUGGESTED);
        }
        let typed = view.lexicon.tiles(draft.shown_word()).len();
        self.draw_tiles(area, draft.shown_word(), |place| match draft.marks.get(place) {
            Some(&mark) => TileState::Marked(mark),
            None if place < typed => TileState::Open(if self.is_refused { REFUSED } else { Style::BOLD }),
            None if self.state.focus.contains(&place) => TileState::Open(SUGGESTED),
            None => TileState::Open(Style::PLAIN),
        });
        if !draft.pinyin.is_empty() {
            let end = area.text(1, 0, &truncate(&draft.pinyin, area.width() - 2), Style::BOLD.underline());
            return area.caret(end, 0);
        }
        self.draw_plain_pinyin(area, &draft.word);
        let next = if draft.takes_marks(view) { draft.marks.len() } else { typed };
        if next < view.length && !self.state.watching {
            let tile = self.scale.place(next);
            area.caret(tile.x + (tile.width - 1) / 2, tile.y + tile.height / 2);
        }
        for place in (0..view.length).filter(|_| draft.takes_marks(view)) {
            area.click_target(self.scale.place(place), ClickTarget::Item(place));
        }
    }
}
