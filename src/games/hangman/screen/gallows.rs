//! The drawings of the gallows, in three sizes.

use crate::ui::{Area, Hue, Size, Style, width};

/// The line that comes between two drawings in their files.
const BREAK: &str = "%";
const LAST: usize = 7;
const FREED: &str = include_str!("../../../../data/gallows/freed.txt");
const STAGES: [&str; 3] = [
    include_str!("../../../../data/gallows/small.txt"),
    include_str!("../../../../data/gallows/medium.txt"),
    include_str!("../../../../data/gallows/large.txt"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gallows {
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A stage of the drawing, from 0 for the bare gallows to 7 for the loss.
    Stage(usize),
    Freed,
}

impl Figure {
    /// Picks the stage for a number of misses. However many are allowed, the first shows, and only the last completes it.
    pub fn after(misses: usize, most: usize) -> Self {
        Self::Stage(if misses >= most { LAST } else { (misses * LAST).div_ceil(most).min(LAST - 1) })
    }
}

fn drawing(file: &'static str, index: usize) -> Vec<&'static str> {
    let lines: Vec<&str> = file.lines().collect();
    lines.split(|&line| line == BREAK).nth(index).unwrap_or_default().to_vec()
}

impl Gallows {
    pub fn lines(self, figure: Figure) -> Vec<&'static str> {
        match figure {
            Figure::Stage(stage) => drawing(STAGES[self as usize], stage),
            Figure::Freed => drawing(FREED, self as usize),
        }
    }

    pub fn size(self) -> Size {
        let lines = self.lines(Figure::Stage(LAST));
        Size::new(lines.iter().map(|line| width(line)).max().unwrap_or(0), lines.len() as i32)
    }

    /// Draws the figure over the bare gallows. If `fresh`, its newest part stands out.
    pub fn draw(self, area: &mut Area, figure: Figure, fresh: bool) {
        let danger = Style::text(Hue::Red).bold();
        let layers = match figure {
            Figure::Freed => vec![(figure, Style::text(Hue::Green).bold())],
            Figure::Stage(stage @ 1..LAST) if fresh => vec![(figure, danger), (Figure::Stage(stage - 1), Style::BOLD)],
            Figure::Stage(stage) => vec![(figure, if stage == LAST { danger } else { Style::BOLD })],
        };
        for (figure, style) in layers.into_iter().chain([(Figure::Stage(0), Style::text(Hue::Orange))]) {
            for (y, line) in (0..).zip(self.lines(figure)) {
                for (x, stroke) in (0..).zip(line.chars()).filter(|&(_, stroke)| stroke != ' ') {
                    area.text(x, y, stroke.encode_utf8(&mut [0; 4]), style);
                }
            }
        }
    }
}
