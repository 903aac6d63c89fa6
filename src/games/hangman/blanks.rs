//! The row of blanks, wrapped to the board and as large as it allows.

use super::letters::{BLANK, cells, key_of};
use super::rules::View;
use crate::ui::{Area, Hue, Ink, Rect, Size, Style, letters};
use crate::words::capitals;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// `C _ T`
    Tight,
    /// Letters over rules.
    Ruled,
    Tiles,
    /// Tiles with big letters.
    Large,
}

/// One place of the word.
#[derive(Clone, Copy)]
struct Slot<'a> {
    cell: &'a str,
    /// It was never found, and is shown because the game is over.
    told: bool,
}

pub(super) struct Blanks<'a> {
    scale: Scale,
    /// Of one place, without the gap after it.
    place: Size,
    rows: Vec<Vec<Slot<'a>>>,
}

impl<'a> Blanks<'a> {
    pub fn new(view: &'a View, scale: Scale, columns: i32) -> Self {
        let place = match scale {
            Scale::Tight => Size::new(1, 1),
            Scale::Ruled => Size::new(3, 2),
            Scale::Tiles => Size::new(5, 3),
            Scale::Large => letters::TILE,
        }
        .plus(i32::from(view.wide), 0);
        let whole = cells(view.answer.as_ref().unwrap_or(&view.word));
        let slot = |(shown, cell): (&str, &'a str)| Slot { cell, told: shown != cell };
        let slots: Vec<Slot> = cells(&view.word).zip(whole).map(slot).collect();
        Self { scale, place, rows: wrap(&slots, ((columns + 1) / (place.width + 1)).max(1) as usize) }
    }

    /// Whether no word had to be broken, and the rows are few enough to read as one phrase.
    pub fn reads_well(&self, view: &View) -> bool {
        let longest = view.word.split_inclusive('-').flat_map(|part| part.split(' ')).map(|it| cells(it).count()).max();
        self.rows.len() <= 2 && self.rows.iter().map(Vec::len).max() >= longest
    }

    fn pitch(&self) -> Size {
        self.place.plus(1, i32::from(matches!(self.scale, Scale::Tiles | Scale::Large)))
    }

    pub fn height(&self) -> i32 {
        (self.rows.len() as i32 - 1) * self.pitch().height + self.place.height
    }

    /// Letters that `is_bright` picks are those just found, or all on a win.
    pub fn draw(&self, area: &mut Area, is_bright: impl Fn(char) -> bool) {
        let pitch = self.pitch();
        for (row, slots) in (0..).zip(&self.rows) {
            let left = (area.width() + 1 - slots.len() as i32 * pitch.width) / 2;
            for (column, &slot) in (0..).zip(slots) {
                let rect = Rect::of(self.place).shifted(left + column * pitch.width, row * pitch.height);
                self.draw_slot(&mut area.part(rect), slot, key_of(slot.cell).is_some_and(&is_bright));
            }
        }
    }

    fn draw_slot(&self, area: &mut Area, Slot { cell, told }: Slot, bright: bool) {
        let (is_blank, whole) = (cell.starts_with(BLANK), area.rect());
        let middle = (whole.height - 1) / 2;
        if !is_blank && key_of(cell).is_none() {
            return area.text_centred(middle, cell, Style::BOLD);
        }
        let hue = if told { Some(Hue::Red) } else { bright.then_some(Hue::Green) };
        let mut style = hue.map_or(Style::BOLD, |hue| Style::text(hue).bold());
        match self.scale {
            Scale::Tight if is_blank => area.fill(whole, BLANK, Style::PLAIN),
            Scale::Tight => {}
            Scale::Ruled => area.fill(whole.split_top(1).1, '─', if is_blank { Style::PLAIN } else { Style::BORDER }),
            Scale::Tiles | Scale::Large if is_blank || told => {
                area.outline(whole, if told { style } else { Style::DIM });
            }
            Scale::Tiles | Scale::Large => {
                style = Style::fill(Hue::Green).bold();
                area.fill(whole, ' ', style);
                if self.scale == Scale::Large {
                    area.fill(whole.split_top(whole.height - 1).1, '▀', Style::of(Ink::Edge(Hue::Green)));
                }
            }
        }
        let is_drawn = is_blank || (self.scale == Scale::Large && letters::draw(area, whole, cell, style));
        // What was never found stays in lower case, so that it shows without colour.
        if !is_drawn {
            area.text_centred(middle, &if told { cell.to_owned() } else { capitals(cell) }, style);
        }
    }
}

/// Breaks at spaces and after hyphens, and inside a word only if it is longer than a row.
fn wrap<'a>(mut slots: &[Slot<'a>], in_a_row: usize) -> Vec<Vec<Slot<'a>>> {
    let mut rows = Vec::new();
    while slots.len() > in_a_row {
        let can_break = |&at: &usize| slots[at].cell == " " || slots[at - 1].cell == "-";
        let (row, rest) = slots.split_at((1..=in_a_row).rfind(can_break).unwrap_or(in_a_row));
        rows.push(row.to_vec());
        slots = &rest[usize::from(rest[0].cell == " ")..];
    }
    rows.push(slots.to_vec());
    rows
}
