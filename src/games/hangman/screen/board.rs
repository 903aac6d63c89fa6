//! Lays out and draws the gallows, the tally beside it and the word under them.

use super::super::view::View;
use super::blanks::{Blanks, Emphasis, Scale};
use super::gallows::{Figure, Gallows};
use crate::ui::{Area, Hue, Line, Rect, Size, Style, letters};

pub const ACCENT: Hue = Hue::Pink;
const LEAST_WIDTH: i32 = 28;
const TALLY_WIDTH: i32 = 16;

/// The layouts from the most generous on, each with the rows that it keeps under the word for the prompt and the clue.
const LAYOUTS: [(Gallows, Scale, i32); 13] = [
    (Gallows::Large, Scale::Large, 5),
    (Gallows::Large, Scale::Tiles, 5),
    (Gallows::Large, Scale::Narrow, 4),
    (Gallows::Large, Scale::Ruled, 4),
    (Gallows::Medium, Scale::Tiles, 3),
    (Gallows::Medium, Scale::Narrow, 3),
    (Gallows::Medium, Scale::Tiles, 2),
    (Gallows::Medium, Scale::Narrow, 2),
    (Gallows::Small, Scale::Narrow, 3),
    (Gallows::Medium, Scale::Ruled, 3),
    (Gallows::Medium, Scale::Tight, 3),
    (Gallows::Small, Scale::Tight, 3),
    (Gallows::Small, Scale::Tight, 1),
];

/// What is to be drawn of one word.
pub(super) struct Board<'a> {
    pub view: &'a View,
    pub is_won: bool,
    /// Whether the last move was a miss, so that the newest part of the figure stands out.
    pub has_just_missed: bool,
    /// How many columns the word is moved aside while it shakes.
    pub shake: i32,
}

pub(super) fn least_size(view: &View) -> Size {
    Size::new(LEAST_WIDTH, Gallows::Small.size().height + Blanks::new(view, Scale::Tight, LEAST_WIDTH - 2).height() + 2)
}

impl Board<'_> {
    /// Draws the board, and returns the part of the area that is left under the word.
    pub fn draw(&self, area: &mut Area, emphasis: impl Fn(usize) -> Emphasis) -> Rect {
        let (view, room) = (self.view, area.size());
        let laid_out = |(gallows, scale, footer): (Gallows, Scale, i32)| {
            let blanks = Blanks::new(view, scale, room.width - 2);
            let size = gallows.size().plus(TALLY_WIDTH + 2, 1 + blanks.height() + footer);
            let fits = size.fits_in(room) && (scale == Scale::Tight || blanks.reads_well());
            (fits, gallows, blanks, size.height)
        };
        let has_blocks = letters::can_show(area.appearance());
        let can_draw = |scale| match scale {
            Scale::Large => {
                has_blocks && view.alphabet.is_ascii() && !view.alphabet.is_empty() && view.language.is_none()
            }
            Scale::Narrow => has_blocks,
            _ => true,
        };
        let fitting = LAYOUTS.into_iter().filter(|layout| can_draw(layout.1)).map(laid_out).find(|layout| layout.0);
        let (_, gallows, blanks, height) = fitting.unwrap_or_else(|| laid_out(LAYOUTS[LAYOUTS.len() - 1]));

        let (drawing, gap) = (gallows.size(), 2 + 2 * gallows as i32);
        let (_, below_margin) = area.rect().split_top((room.height - height) / 2);
        let (top, rest) = below_margin.split_top(drawing.height);
        let (picture, tally) = top.centre(drawing.plus(gap + TALLY_WIDTH, 0)).split_left(drawing.width + gap);
        let figure = if self.is_won { Figure::Freed } else { Figure::after(view.misses, view.most_misses()) };
        gallows.draw(&mut area.part(picture), figure, self.has_just_missed);
        draw_tally(&mut area.part(tally.split_top(gallows as i32).1), view);

        let (word, footer) = rest.split_top(1).1.split_top(blanks.height());
        blanks.draw(&mut area.part(word.shifted(self.shake, 0)), emphasis);
        footer.split_top(i32::from(footer.height > 4)).1
    }
}

/// Draws the topic, the misses that are left and the guesses that have missed.
fn draw_tally(area: &mut Area, view: &View) {
    let roomy = i32::from(area.height() > 6);
    let mut y = area.paragraph(0, &Line::new(view.source.title(), Style::text(ACCENT).bold()));
    y = area.paragraph(y, &Line::new(view.length_in_words(), Style::DIM)) + roomy;
    let spacing = if 2 * view.most_misses() as i32 <= area.width() * (1 + roomy) { " " } else { "" };
    let lives = Line::new(format!("♥{spacing}").repeat(view.misses_left), Style::text(Hue::Red));
    y = area.paragraph(y, &lives.and(format!("·{spacing}").repeat(view.misses), Style::DIM)) + roomy;
    area.paragraph(y, &Line::new(view.capitals(&view.missed.join(" ")), Style::DIM));
}
