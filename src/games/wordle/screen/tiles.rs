//! Tiles, at each size.

use crate::games::wordle::marks::Mark;
use crate::games::wordle::row::Sounds;
use crate::ui::{Area, Hue, Ink, Line, Rect, Size, Style, letters, width};
use crate::words::capitals;

/// Columns for the longest syllable, `zhuang1`, and a space.
const SYLLABLE_WIDTH: i32 = 8;
const LARGE: Size = letters::TILE;

/// What the tiles must hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Script {
    /// Only a to z, which can be drawn large.
    #[default]
    Latin,
    Narrow,
    Wide,
    /// Wide, with pinyin above.
    Idioms,
}

/// A tile's size, and the distance from one tile to the next.
#[derive(Clone, Copy)]
pub struct Scale {
    tile: Size,
    pub pitch: Size,
    script: Script,
}

impl Scale {
    /// From the smallest.
    pub fn all(script: Script) -> Vec<Self> {
        let sizes: &[[i32; 4]] = match script {
            Script::Latin | Script::Narrow => &[
                [3, 1, 3, 1],
                [3, 1, 4, 1],
                [3, 1, 4, 2],
                [5, 3, 5, 3],
                [5, 3, 6, 3],
                [LARGE.width, LARGE.height, LARGE.width + 1, LARGE.height],
            ],
            Script::Wide => &[[4, 1, 4, 1], [4, 1, 5, 1], [4, 1, 6, 2], [6, 3, 6, 3], [6, 3, 7, 3], [10, 5, 11, 5]],
            Script::Idioms => &[[4, 1, SYLLABLE_WIDTH, 2], [4, 1, SYLLABLE_WIDTH, 3], [6, 3, SYLLABLE_WIDTH + 2, 4]],
        };
        let scale = |&[width, height, across, down]: &[i32; 4]| Self {
            tile: Size::new(width, height),
            pitch: Size::new(across, down),
            script,
        };
        sizes.iter().map(scale).collect()
    }

    /// The last tile needs no gap after it, unless its syllable does.
    pub fn grid(self, columns: usize, rows: usize) -> Size {
        let last = if self.script == Script::Idioms { self.pitch.width } else { self.tile.width };
        Size::new(self.pitch.width * (columns as i32 - 1) + last, self.pitch.height * rows as i32)
    }

    pub fn place(self, row: usize, column: usize) -> Rect {
        let (x, y) = if self.script == Script::Idioms { ((self.pitch.width - self.tile.width) / 2, 1) } else { (0, 0) };
        Rect::of(self.tile).shifted(x + column as i32 * self.pitch.width, y + row as i32 * self.pitch.height)
    }

    /// A tile that is not marked: empty, or with a letter that has been typed or suggested.
    pub fn draw_open(self, area: &mut Area, rect: Rect, letter: &str, style: Style) {
        if rect.height > 1 {
            area.outline(rect, style);
        } else if letter.is_empty() {
            area.fill(rect.inset(1, 0), if style == Style::BORDER { '·' } else { '_' }, style);
        }
        self.draw_letter(area, rect, letter, style);
    }

    pub fn draw_marked(self, area: &mut Area, rect: Rect, letter: &str, mark: Mark) {
        let looks = area.appearance();
        let style = if looks.colours == 0 && mark == Mark::Absent { Style::DIM } else { Style::fill(hue(mark)).bold() };
        if rect.height == 1 {
            area.fill(rect, ' ', style);
        } else if looks.unicode() && looks.colours > 0 {
            area.fill(rect, ' ', style);
            self.trim_edges(area, rect, Style::of(Ink::Edge(hue(mark))));
        } else {
            area.outline(rect, if mark == Mark::Absent { Style::BORDER } else { Style::text(hue(mark)) });
            area.fill(rect.inset(1, 1), ' ', style);
        }
        self.draw_letter(area, rect, letter, style);
        let [left, right] = match mark {
            Mark::Correct => ["[", "]"],
            Mark::Present => ["(", ")"],
            Mark::Absent => return,
        };
        let (margin, y) =
            (if self.has_large_letters(area) { 0 } else { (rect.width - 3) / 2 }, rect.y + rect.height / 2);
        area.text(rect.x + margin, y, left, style);
        area.text(rect.right() - 1 - margin, y, right, style);
    }

    /// Half blocks make the gaps between tiles that have no whole row or column to spare.
    fn trim_edges(self, area: &mut Area, rect: Rect, style: Style) {
        area.fill(Rect { y: rect.bottom() - 1, height: 1, ..rect }, '▀', style);
        // A large letter is an odd number of dots high, so its tile is too.
        if !self.has_large_letters(area) {
            area.fill(Rect { height: 1, ..rect }, '▄', style);
        }
        if self.pitch.width == self.tile.width {
            for (y, [left, right]) in (rect.y..).zip([["▗", "▖"], ["▐", "▌"], ["▝", "▘"]]) {
                area.text(rect.x, y, left, style);
                area.text(rect.right() - 1, y, right, style);
            }
        }
    }

    fn has_large_letters(self, area: &Area) -> bool {
        self.script == Script::Latin && self.tile == LARGE && letters::can_show(area.appearance())
    }

    fn draw_letter(self, area: &mut Area, rect: Rect, letter: &str, style: Style) {
        if !(self.has_large_letters(area) && letters::draw(area, rect, letter, style)) {
            let letter = capitals(letter);
            area.text(rect.x + (rect.width - width(&letter)) / 2, rect.y + rect.height / 2, &letter, style);
        }
    }
}

fn hue(mark: Mark) -> Hue {
    match mark {
        Mark::Absent => Hue::Grey,
        Mark::Present => Hue::Yellow,
        Mark::Correct => Hue::Green,
    }
}

/// For text with no room for brackets: solid, underlined or plain, which need no colour.
pub fn mark_style(mark: Mark) -> Style {
    match mark {
        Mark::Absent => Style::DIM,
        Mark::Present => Style::soft(Hue::Yellow).bold().underline(),
        Mark::Correct => Style::fill(Hue::Green),
    }
}

/// Above a tile, in three marked parts.
pub fn draw_syllable(area: &mut Area, tile: Rect, sounds: &Sounds, place: usize) {
    let syllable = sounds.pinyin[place];
    let parts = [(syllable.initial, &sounds.initials), (syllable.rime, &sounds.finals), (syllable.tone, &sounds.tones)];
    let line =
        parts.into_iter().fold(Line::default(), |line, (text, marks)| line.and(text, mark_style(marks.0[place])));
    area.line(tile.x + (tile.width - line.width()) / 2, tile.y - 1, &line);
}
