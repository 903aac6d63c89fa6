//! Tiles that slide.

use std::time::{Duration, Instant};

use super::rules::{Cell, GOAL, Slide, Twenty48, View, highest};
use crate::engine::{Animation, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, direction_bindings};
use crate::i18n::{msg, thousands, tr};
use crate::rules::{Advice, Direction};
use crate::ui::{Area, Binding, Hue, Ink, PaneNeeds, Rect, Size, Style, digits};

/// A new highest tile is worth a word from this one up.
pub(super) const NOTABLE_TILE: u64 = 64;
const FRAME: Duration = Duration::from_millis(34);
/// Frames with the tiles on their way; one more has them arrived, the merged ones swollen.
const SLIDING_FRAMES: u32 = 2;

/// A tile this high has its number in big digits, if they fit across it.
const BIG_DIGITS_FROM: i32 = 7;
/// With the gap after it.
const BIG_DIGIT_WIDTH: i32 = 4;

/// A tile's size, and the distance from one tile to the next.
#[derive(Clone, Copy)]
struct Scale {
    tile: Size,
    pitch: Size,
}

/// From the smallest. Heights are odd, so that a number sits in the middle.
const SCALES: [Scale; 7] = [
    Scale { tile: Size::new(4, 1), pitch: Size::new(5, 1) },
    Scale { tile: Size::new(5, 1), pitch: Size::new(6, 2) },
    Scale { tile: Size::new(6, 3), pitch: Size::new(7, 3) },
    Scale { tile: Size::new(8, 3), pitch: Size::new(10, 4) },
    Scale { tile: Size::new(12, 5), pitch: Size::new(14, 6) },
    Scale { tile: Size::new(17, 7), pitch: Size::new(19, 8) },
    Scale { tile: Size::new(21, 9), pitch: Size::new(23, 10) },
];

impl Scale {
    /// With a margin at the sides, where a hint's arrows go.
    fn board(self, side: usize) -> Size {
        let gaps = side as i32 - 1;
        self.tile.plus(self.pitch.width * gaps + 2, self.pitch.height * gaps)
    }

    fn largest_in(room: Size, side: usize) -> Self {
        SCALES.into_iter().rfind(|scale| scale.board(side).fits_in(room)).unwrap_or(SCALES[0])
    }

    fn place(self, (row, column): Cell) -> Rect {
        Rect::of(self.tile).shifted(1 + column as i32 * self.pitch.width, row as i32 * self.pitch.height)
    }
}

/// The number, or in `1k`s, `M`s or as a power where that is too wide.
pub(super) fn tile_text(tile: u64, columns: i32) -> String {
    let fits = |&(shift, unit): &(u32, &str)| (tile >> shift).max(1).ilog10() as i32 + (unit.len() as i32) < columns;
    match [(0, ""), (10, "k"), (20, "M")].into_iter().find(fits) {
        Some((shift, unit)) => format!("{}{unit}", tile >> shift),
        None => format!("2^{}", tile.trailing_zeros()),
    }
}

fn draw_tile(area: &mut Area, scale: Scale, rect: Rect, tile: u64) {
    let heat = tile.trailing_zeros() as u8 - 1;
    let style = Style::of(Ink::Ramp(heat));
    area.fill(rect, ' ', style);
    // With no row between them, two equal tiles would look like one.
    if rect.height > 1 && scale.pitch.height == rect.height {
        for (y, edge) in [(rect.y, '▄'), (rect.bottom() - 1, '▀')] {
            area.fill(Rect { y, height: 1, ..rect }, edge, Style::of(Ink::RampEdge(heat)));
        }
    }
    let text = tile_text(tile, rect.width);
    if rect.height >= BIG_DIGITS_FROM
        && BIG_DIGIT_WIDTH * text.len() as i32 <= rect.width
        && area.appearance().unicode()
    {
        digits::draw(&mut area.part(rect.inset(0, (rect.height - digits::HEIGHT) / 2)), &text, style);
        // In the corner too, as on a playing card, so that it can still be read aloud or copied.
        area.text(rect.x + 1, rect.y, &text, style);
    } else {
        area.part(rect).text_centred(rect.height / 2, &text, style);
    }
}

#[derive(Default)]
pub struct Tiles {
    motion: Option<Animation<Slide>>,
    /// The last move made 2048.
    just_won: bool,
}

impl Tiles {
    fn draw_tiles(&self, area: &mut Area, scale: Scale, scene: &ScreenState<Twenty48>) {
        let motion = self.motion.as_ref().and_then(|motion| motion.at(scene.now));
        let sliding = motion.filter(|&(_, frame)| frame < SLIDING_FRAMES);
        for (row, tiles) in scene.view.board.iter().enumerate() {
            for (column, &tile) in tiles.iter().enumerate() {
                let rect = scale.place((row, column));
                if tile == 0 || sliding.is_some() {
                    // Uncoloured, since switching colour for each dot is a tenth of what a move sends.
                    area.part(rect).text_centred(rect.height / 2, "·", Style::PLAIN);
                } else {
                    let swollen = motion.is_some_and(|(slide, _)| slide.merged.contains(&(row, column)));
                    draw_tile(area, scale, rect.inset(-i32::from(swollen), 0), tile);
                }
            }
        }
        let Some((slide, frame)) = sliding else { return };
        for trip in &slide.trips {
            let (from, to) = (scale.place(trip.from), scale.place(trip.to));
            let part = |distance: i32| distance * (frame + 1) as i32 / (SLIDING_FRAMES + 1) as i32;
            draw_tile(area, scale, from.shifted(part(to.x - from.x), part(to.y - from.y)), trip.tile);
        }
    }
}

/// Arrows along the edge that the coach would slide towards.
fn draw_hint(area: &mut Area, board: Rect, scale: Scale, side: usize, way: Direction) {
    for index in 0..side {
        let tile = scale.place((index, index)).shifted(board.x, board.y);
        let (x, y) = (tile.x + (tile.width - 1) / 2, tile.y + tile.height / 2);
        let (x, y, arrow) = match way {
            Direction::Left => ((board.x - 1).max(0), y, "◀"),
            Direction::Right => (board.right().min(area.width() - 1), y, "▶"),
            Direction::Up if board.y > 0 => (x, board.y - 1, "▲"),
            Direction::Down if board.bottom() < area.height() => (x, board.bottom(), "▼"),
            Direction::Up => (board.x, y, "▲"),
            Direction::Down => (board.x, y, "▼"),
        };
        area.text(x, y, arrow, Style::text(Hue::Cyan).bold());
    }
}

impl Screen<Twenty48> for Tiles {
    type Action = Direction;

    fn bindings() -> Vec<Binding<Direction>> {
        direction_bindings(|way| way, msg!("slide"))
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        let side = view.board.len();
        let usual = Scale::largest_in(Size::new(54, 17), side).board(side);
        PaneNeeds::new(SCALES[0].board(side), usual, SCALES[SCALES.len() - 1].board(side).plus(6, 2))
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<Twenty48>) {
        let side = scene.view.board.len();
        let scale = Scale::largest_in(area.size(), side);
        let board = area.rect().centre(scale.board(side));
        self.draw_tiles(&mut area.part(board), scale, scene);
        if let Some(&way) = scene.hint.and_then(|hint| hint.moves.first()) {
            draw_hint(area, board, scale, side, way);
        }
        if self.just_won && scene.outcome.is_none() {
            let banner = format!(" ★ {} ★ ", tr!("You win! Play on for more"));
            area.text_centred((board.y - 1).max(0), &banner, Style::fill(Hue::Green).bold());
        }
    }

    fn status(&self, scene: &ScreenState<Twenty48>) -> Vec<StatusRow> {
        let view = scene.view;
        let won = (highest(&view.board) >= GOAL).then(|| StatusRow::new(tr!("2048" => "Won"), "★"));
        let rows = [
            StatusRow::new(tr!("Score"), thousands(view.score)),
            StatusRow::best(&scene.stats),
            StatusRow::new(tr!("Moves"), thousands(view.moves)),
        ];
        rows.into_iter().chain(won).collect()
    }

    fn input(&mut self, cue: ScreenInput<Direction>, _: &ScreenState<Twenty48>, out: &mut ScreenOutput) {
        self.motion = None;
        if let ScreenInput::Press(way) = cue {
            out.play(way);
        }
    }

    fn observe(&mut self, slides: &[Slide], _: &View, scene: &ScreenState<Twenty48>, _: &mut ScreenOutput) {
        self.just_won = slides.iter().any(|slide| slide.record == Some(GOAL));
        let shown = slides.last().filter(|_| scene.display.animation);
        let frames = |slide: &Slide| SLIDING_FRAMES + u32::from(!slide.merged.is_empty());
        self.motion = shown.map(|slide| Animation::new(slide.clone(), scene.now, frames(slide), FRAME));
    }

    fn jumped(&mut self, _: &ScreenState<Twenty48>) {
        *self = Self::default();
    }

    /// A board that stays still says it better.
    fn refused(&mut self, _: String, _: &ScreenState<Twenty48>, _: &mut ScreenOutput) {}

    fn announce(advice: &Advice<Direction>) -> String {
        tr!("{way}. {why}", way = advice.moves[0].label(), why = advice.why)
    }

    fn next_wake(&self, scene: &ScreenState<Twenty48>) -> Option<Instant> {
        self.motion.as_ref()?.next_wake(scene.now)
    }

    fn logs(slide: &Slide) -> bool {
        slide.points >= NOTABLE_TILE
    }
}
