//! Draws what stands beside a well: the held piece, the previews, the name of the last clear and the rates.

use super::well::Grid;
use crate::engine::StatusRow;
use crate::games::tetris::piece::{Kind, Piece};
use crate::games::tetris::scoring::Award;
use crate::games::tetris::view::View;
use crate::i18n::tr;
use crate::ui::{Area, Hue, Line, Rect, Size, Style};

/// Draws a piece as it will appear, centred in two rows of cells that begin at `y`.
fn draw_sample(area: &mut Area, y: i32, scale: i32, kind: Kind, is_available: bool) {
    let piece = Piece::new(kind);
    let (left, right) = piece.span();
    let size = Size::new(2 * scale * (right + 1 - left), 2 * scale);
    let rect = Rect::new(0, y, area.width(), size.height).centre(size);
    let (character, style) = if is_available { (' ', Style::fill(kind.hue())) } else { ('▒', Style::DIM) };
    Grid { area: area.part(rect), scale }.fill(piece.shifted(-left, -piece.bottom()).cells(), character, style);
}

/// A column beside a well, which is filled from the top down.
pub struct Side<'a> {
    pub area: Area<'a>,
    pub scale: i32,
    /// The blank rows under each heading and each part.
    pub spacing: i32,
    /// The next free row.
    pub y: i32,
}

impl Side<'_> {
    fn heading(&mut self, text: &str, style: Style) {
        self.area.text_centred(self.y, text, style);
        self.y += 1 + self.spacing;
    }

    pub fn hold(&mut self, view: &View, is_advised: bool) {
        if is_advised {
            self.heading(&format!("▸{}◂", tr!("Hold")), Style::text(Hue::Cyan).bold());
        } else {
            self.heading(&tr!("Hold"), Style::DIM);
        }
        if let Some(kind) = view.hold {
            draw_sample(&mut self.area, self.y, self.scale, kind, view.can_hold);
        }
        self.y += 2 * self.scale + 2 * self.spacing;
    }

    pub fn previews(&mut self, view: &View) {
        self.heading(&tr!("Next"), Style::DIM);
        for &kind in &view.next.0 {
            draw_sample(&mut self.area, self.y, self.scale, kind, true);
            self.y += 3 * self.scale;
        }
        self.y -= self.scale;
    }

    /// Names the last clear. Back-to-back is shown dimly for as long as the next clear could earn it.
    pub fn awards(&mut self, view: &View, awards: &[Award]) {
        if view.totals.back_to_back {
            let is_earned = awards.iter().any(|award| matches!(award, Award::Clear { back_to_back: true, .. }));
            let text = if self.area.width() < 14 { tr!("B2B") } else { tr!("Back-to-back") };
            self.words(&text, if is_earned { Style::text(Hue::Yellow).bold() } else { Style::DIM });
        }
        for &award in awards {
            let (award, style) = match award {
                Award::Clear { .. } if !award.is_notable() => (award, Style::BOLD),
                Award::Clear { lines, spin, .. } => {
                    let hue = if lines == 4 { Kind::I.hue() } else { Kind::T.hue() };
                    (Award::Clear { lines, spin, back_to_back: false }, Style::text(hue).bold())
                }
                Award::Combo(_) => (award, Style::text(Hue::Green).bold()),
                Award::PerfectClear { .. } => (award, Style::text(Hue::Yellow).bold()),
            };
            self.words(&award.to_string(), style);
        }
    }

    /// Draws figures at the foot of the column, each with its value under its name.
    pub fn figures(&mut self, figures: &[StatusRow]) {
        let mut lines = Vec::new();
        for figure in figures {
            lines.extend((self.scale > 1).then(Line::default));
            lines.extend(figure.left.wrap(self.area.width(), 0));
            lines.push(figure.right.clone());
        }
        for (y, line) in (self.area.height() - lines.len() as i32..).zip(&lines) {
            self.area.line_centred(y, line);
        }
    }

    fn words(&mut self, text: &str, style: Style) {
        for line in Line::new(text, style).wrap(self.area.width(), 0) {
            self.area.line_centred(self.y, &line);
            self.y += 1;
        }
    }
}
