//! Draws the word as a row of tiles, wrapped to the board and as large as that allows.

use super::super::letters::{BLANK, NOT_A_LETTER, cells};
use super::super::view::View;
use crate::ui::{Area, Hue, Ink, Rect, Size, Style, letters};

/// What is drawn between the syllables of a Korean word.
const SYLLABLE_BREAK: &str = "·";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// One column for each letter: `C _ T`.
    Tight,
    /// Letters over short rules.
    Ruled,
    /// Tiles three columns wide, which need colour and half blocks.
    Narrow,
    Tiles,
    /// Tiles with big letters.
    Large,
}

/// How one place of the word is to be drawn just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Emphasis {
    None,
    /// Its letter has just been found, or the word is won.
    Fresh,
    /// Its tile is edge-on, in the middle of turning over.
    Turning,
    /// Its letter is found, but its tile has not begun to turn.
    Waiting,
    /// A hint points at it.
    Focus,
}

/// One place of the word.
#[derive(Clone)]
struct Slot {
    /// Its index in the view's word, which a syllable break does not have.
    place: Option<usize>,
    text: String,
    is_letter: bool,
    /// Whether its letter was never found, and shows only because the game is over.
    is_revealed: bool,
}

pub(super) struct Blanks<'a> {
    view: &'a View,
    scale: Scale,
    /// The size of one tile, without the gap after it.
    tile: Size,
    rows: Vec<Vec<Slot>>,
}

impl<'a> Blanks<'a> {
    pub fn new(view: &'a View, scale: Scale, columns: i32) -> Self {
        let tile = match scale {
            Scale::Tight => Size::new(1, 1),
            Scale::Ruled => Size::new(3, 2),
            Scale::Narrow => Size::new(3, 3),
            Scale::Tiles => Size::new(5, 3),
            Scale::Large => letters::TILE,
        }
        .plus(i32::from(view.wide), 0);
        Self { view, scale, tile, rows: wrap(&slots(view), ((columns + 1) / (tile.width + 1)).max(1) as usize) }
    }

    /// Whether no word had to be broken, and the rows are few enough to read as one phrase.
    pub fn reads_well(&self) -> bool {
        let is_whole = |rows: &[Vec<Slot>]| {
            let (Some(last), Some(next)) = (rows[0].last(), rows[1].first()) else { return true };
            !last.is_letter || last.place.map(|place| place + 1) != next.place || !self.view.syllables.is_empty()
        };
        self.rows.len() <= 2 && self.rows.windows(2).all(is_whole)
    }

    fn pitch(&self) -> Size {
        self.tile.plus(1, i32::from(matches!(self.scale, Scale::Tiles | Scale::Large)))
    }

    pub fn height(&self) -> i32 {
        (self.rows.len() as i32 - 1) * self.pitch().height + self.tile.height
    }

    /// Draws the word, asking `emphasis` about each of its places.
    pub fn draw(&self, area: &mut Area, emphasis: impl Fn(usize) -> Emphasis) {
        let pitch = self.pitch();
        for (row, slots) in (0..).zip(&self.rows) {
            let left = (area.width() + 1 - slots.len() as i32 * pitch.width) / 2;
            for (column, slot) in (0..).zip(slots) {
                let rect = Rect::of(self.tile).shifted(left + column * pitch.width, row * pitch.height);
                self.draw_slot(&mut area.part(rect), slot, slot.place.map_or(Emphasis::None, &emphasis));
            }
        }
    }

    fn draw_slot(&self, area: &mut Area, slot: &Slot, emphasis: Emphasis) {
        let (whole, middle) = (area.rect(), (area.height() - 1) / 2);
        if !slot.is_letter {
            area.text_centred(middle, &slot.text, Style::BOLD);
        } else if emphasis == Emphasis::Turning {
            area.fill(Rect::new(0, middle, whole.width, 1), '━', Style::text(Hue::Green));
        } else if slot.text.starts_with(BLANK) || emphasis == Emphasis::Waiting {
            self.draw_blank(area, emphasis == Emphasis::Focus);
        } else {
            let hue = if slot.is_revealed { Hue::Red } else { Hue::Green };
            let style = self.draw_tile(area, hue, slot.is_revealed, emphasis == Emphasis::Fresh);
            if self.scale != Scale::Large || !letters::draw(area, whole, &slot.text, style) {
                // Where colour is not enough, a letter that was never found shows by being in lower case.
                let is_small = slot.is_revealed && area.appearance().marks();
                area.text_centred(
                    middle,
                    &if is_small { slot.text.clone() } else { self.view.capitals(&slot.text) },
                    style,
                );
            }
        }
    }

    fn draw_blank(&self, area: &mut Area, is_focused: bool) {
        let (whole, focus) = (area.rect(), Style::text(Hue::Cyan).bold());
        match self.scale {
            Scale::Tight => area.fill(whole, BLANK, if is_focused { focus.reverse() } else { Style::PLAIN }),
            Scale::Ruled => area.fill(whole.split_top(1).1, '─', if is_focused { focus } else { Style::PLAIN }),
            _ => area.outline(whole, if is_focused { focus } else { Style::DIM }),
        }
        if is_focused && self.scale != Scale::Tight {
            area.text_centred((whole.height - 1) / 2, "?", focus);
        }
    }

    /// Draws what is behind a letter, and returns the style for the letter.
    fn draw_tile(&self, area: &mut Area, hue: Hue, is_revealed: bool, is_fresh: bool) -> Style {
        let (whole, edge) = (area.rect(), Style::of(Ink::Edge(hue)));
        let bare = if is_revealed || is_fresh { Style::text(hue).bold() } else { Style::BOLD };
        match self.scale {
            Scale::Tight => return bare,
            Scale::Ruled => {
                area.fill(whole.split_top(1).1, '─', Style::BORDER);
                return bare;
            }
            _ if is_revealed => {
                area.outline(whole, bare);
                return bare;
            }
            _ => area.fill(whole, ' ', Style::fill(hue).bold()),
        }
        // Half blocks make a small tile square, and centre a big letter.
        if self.scale == Scale::Narrow {
            area.fill(whole.split_top(1).0, '▄', edge);
        }
        if self.scale != Scale::Tiles {
            area.fill(whole.split_top(whole.height - 1).1, '▀', edge);
        }
        Style::fill(hue).bold()
    }
}

fn slots(view: &View) -> Vec<Slot> {
    let whole = view.answer.as_ref().map_or(view.word.as_str().into(), |answer| view.letters().on_board(answer));
    let places = cells(&view.word).zip(cells(&whole)).zip(view.letters().pattern(&view.word)).enumerate();
    let mut slots: Vec<Slot> = places
        .map(|(place, ((shown, text), key))| Slot {
            place: Some(place),
            text: text.to_owned(),
            is_letter: key != NOT_A_LETTER,
            is_revealed: shown != text,
        })
        .collect();
    let mut end = slots.len();
    for places in view.syllables.iter().skip(1).rev() {
        end = end.saturating_sub(*places);
        if end > 0 && slots[end - 1].is_letter && slots.get(end).is_some_and(|slot| slot.is_letter) {
            slots.insert(end, Slot { place: None, text: SYLLABLE_BREAK.into(), is_letter: false, is_revealed: false });
        }
    }
    slots
}

/// Breaks a row at spaces, between syllables and after hyphens, and inside a word only if it is longer than a row.
fn wrap(mut slots: &[Slot], in_a_row: usize) -> Vec<Vec<Slot>> {
    let is_gap = |slot: &Slot| slot.text == " " || slot.place.is_none();
    let mut rows = Vec::new();
    while slots.len() > in_a_row {
        let can_break = |&at: &usize| is_gap(&slots[at]) || slots[at - 1].text == "-";
        let (row, rest) = slots.split_at((1..=in_a_row).rfind(can_break).unwrap_or(in_a_row));
        rows.push(row.to_vec());
        slots = &rest[usize::from(is_gap(&rest[0]))..];
    }
    rows.push(slots.to_vec());
    rows
}
