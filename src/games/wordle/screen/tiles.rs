//! Drawing one tile, at each of the sizes that a window may have room for.

use crate::games::wordle::marks::Mark;
use crate::ui::{Appearance, Area, Ink, Rect, Size, Style, letters, width};

const LARGE: Size = letters::TILE;

/// The kind of characters that the tiles must hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Script {
    /// Only a to z, which can be drawn large.
    #[default]
    Latin,
    Narrow,
    Wide,
    /// Wide characters, each with its pinyin on the row above.
    Idioms,
}

/// What a tile looks like.
#[derive(Clone, Copy)]
pub enum TileState {
    /// The tile has no mark. Its outline and any letter have this style.
    Open(Style),
    /// The tile is seen from its edge, halfway through turning over.
    Turning,
    Marked(Mark),
}

/// A tile's size, and the distance from one tile to the next.
#[derive(Clone, Copy)]
pub struct Scale {
    tile: Size,
    pub pitch: Size,
    script: Script,
}

impl Scale {
    /// Lists the scales for a script, from the smallest.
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
            // Eight columns hold the longest syllable, `zhuang1`, and a space.
            Script::Idioms => &[[6, 1, 8, 2], [6, 1, 8, 3], [6, 3, 8, 4], [8, 3, 11, 4]],
        };
        let scale = |&[width, height, across, down]: &[i32; 4]| Self {
            tile: Size::new(width, height),
            pitch: Size::new(across, down),
            script,
        };
        sizes.iter().map(scale).collect()
    }

    /// Returns the size of a grid of tiles. The last tile of a row needs no gap after it, unless its syllable does.
    pub fn grid(self, columns: usize, rows: usize) -> Size {
        let last = if self.script == Script::Idioms { self.pitch.width } else { self.tile.width };
        Size::new(self.pitch.width * (columns as i32 - 1) + last, self.pitch.height * rows as i32)
    }

    /// Returns where a tile is within its row, which for an idiom begins with the pinyin.
    pub fn place(self, column: usize) -> Rect {
        let (x, y) = if self.script == Script::Idioms { ((self.pitch.width - self.tile.width) / 2, 1) } else { (0, 0) };
        Rect::of(self.tile).shifted(x + column as i32 * self.pitch.width, y)
    }

    /// Draws a tile. `letter` is in lower case, for the large font, and `capital` is how it is otherwise shown.
    pub fn draw(self, area: &mut Area, rect: Rect, [letter, capital]: [&str; 2], state: TileState) {
        let middle = rect.y + rect.height / 2;
        let style = match state {
            TileState::Turning => return area.fill(Rect { y: middle, height: 1, ..rect }, '━', Style::DIM),
            TileState::Open(style) => {
                if rect.height > 1 {
                    area.outline(rect, style);
                } else if letter.is_empty() {
                    area.fill(rect.inset(1, 0), if style == Style::BORDER { '·' } else { '_' }, style);
                }
                style
            }
            TileState::Marked(mark) => self.fill(area, rect, mark),
        };
        if !(self.has_large_letters(area.appearance()) && letters::draw(area, rect, letter, style)) {
            area.text(rect.x + (rect.width - width(capital)) / 2, middle, capital, style);
        }
        let [left, right] = match state {
            TileState::Marked(Mark::Correct) if area.appearance().marks() => ["[", "]"],
            TileState::Marked(Mark::Present) if area.appearance().marks() => ["(", ")"],
            _ => return,
        };
        let margin = if self.has_large_letters(area.appearance()) { 0 } else { (rect.width - 3) / 2 };
        area.text(rect.x + margin, middle, left, style);
        area.text(rect.right() - 1 - margin, middle, right, style);
    }

    /// Fills a tile with the colour of its mark, and returns the style for its letter.
    fn fill(self, area: &mut Area, rect: Rect, mark: Mark) -> Style {
        let appearance = area.appearance();
        let style =
            if appearance.colours == 0 && mark == Mark::Absent { Style::DIM } else { Style::fill(mark.hue()).bold() };
        if rect.height == 1 {
            area.fill(rect, ' ', style);
        } else if appearance.unicode() && appearance.colours > 0 {
            area.fill(rect, ' ', style);
            self.trim_edges(area, rect, Style::of(Ink::Edge(mark.hue())));
        } else {
            area.outline(rect, if mark == Mark::Absent { Style::BORDER } else { Style::text(mark.hue()) });
            area.fill(rect.inset(1, 1), ' ', style);
        }
        style
    }

    /// Draws a tile's edges in half blocks, to make gaps between tiles that have no whole row or column between them.
    fn trim_edges(self, area: &mut Area, rect: Rect, style: Style) {
        area.fill(Rect { y: rect.bottom() - 1, height: 1, ..rect }, '▀', style);
        // A large letter is an odd number of dots high, so its tile is too.
        if !self.has_large_letters(area.appearance()) {
            area.fill(Rect { height: 1, ..rect }, '▄', style);
        }
        if self.pitch.width == self.tile.width {
            for (y, [left, right]) in (rect.y..).zip([["▗", "▖"], ["▐", "▌"], ["▝", "▘"]]) {
                area.text(rect.x, y, left, style);
                area.text(rect.right() - 1, y, right, style);
            }
        }
    }

    fn has_large_letters(self, appearance: Appearance) -> bool {
        self.script == Script::Latin && self.tile == LARGE && letters::can_show(appearance)
    }
}

/// Returns the style of a marked part of a syllable. There is no room for brackets, so where colour is not enough a
/// right part is solid and one that belongs elsewhere is underlined.
pub fn sound_style(mark: Mark, appearance: Appearance) -> Style {
    match mark {
        Mark::Absent => Style::DIM,
        Mark::Present if appearance.marks() => Style::soft(mark.hue()).bold().underline(),
        Mark::Present | Mark::Correct => Style::fill(mark.hue()),
    }
}
