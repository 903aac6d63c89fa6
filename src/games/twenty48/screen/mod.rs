//! The 2048 screen: tiles that slide in a tray, with the coach's ratings around it.

mod tray;

use std::time::{Duration, Instant};

pub use tray::tile_text;
use tray::{SCALES, Scale};

use super::rules::{GOAL, Slide, Twenty48, View, cells, highest, slide};
use super::shape::NOTABLE_TILE;
use crate::engine::{Animation, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, direction_bindings};
use crate::i18n::{msg, percent, thousands, tr};
use crate::rules::Direction;
use crate::ui::{Area, Binding, Hue, Line, PaneNeeds, Rect, Size, Style, width};

const FRAME: Duration = Duration::from_millis(34);
/// How many frames show the tiles on their way. After a merge one more frame shows the merged tiles enlarged.
const SLIDING_FRAMES: u32 = 2;
/// The largest board pane that leaves room for the other three panes in an 80×24 window.
const CLASSIC_ROOM: Size = Size::new(54, 22);
/// The largest board pane that also leaves room for the keys below it.
const ROOM_ABOVE_KEYS: Size = Size::new(54, 17);
const HINT_HUE: Hue = Hue::Cyan;

#[derive(Default)]
pub struct Twenty48Screen {
    animation: Option<Animation<Slide>>,
    /// The points that the last move added.
    gain: u64,
    /// Whether the last move made 2048.
    just_won: bool,
}

impl Twenty48Screen {
    fn draw_tiles(&self, area: &mut Area, scale: Scale, state: &ScreenState<Twenty48>) {
        let (board, animation) =
            (&state.view.board, self.animation.as_ref().and_then(|animation| animation.at(state.now)));
        if let Some((slide, frame)) = animation.filter(|&(_, frame)| frame < SLIDING_FRAMES) {
            for path in &slide.paths {
                let (from, to) = (scale.place(path.from), scale.place(path.to));
                let part = |distance: i32| distance * (frame + 1) as i32 / (SLIDING_FRAMES + 1) as i32;
                scale.draw_tile(area, from.shifted(part(to.x - from.x), part(to.y - from.y)), path.tile);
            }
            return;
        }
        for (row, column) in cells(board).filter(|&(row, column)| board[row][column] != 0) {
            let is_enlarged = animation.is_some_and(|(slide, _)| slide.merged.contains(&(row, column)));
            scale.draw_tile(area, scale.place((row, column)).inset(-i32::from(is_enlarged), 0), board[row][column]);
        }
    }
}

/// Labels each side of the tray with the rating of the move towards it. The coach's move and, in a review, the
/// player's move stand out by colour and by a word.
fn draw_ratings(area: &mut Area, tray: Rect, scale: Scale, state: &ScreenState<Twenty48>) {
    let best = state.hint.and_then(|hint| hint.moves.first());
    for way in Direction::ALL {
        let rated = state.hint.and_then(|hint| hint.options.iter().find(|option| option.moves == [way]));
        let (text, hue) = match rated {
            _ if best == Some(&way) => (tr!("2048" => "best"), HINT_HUE),
            _ if state.played == Some(&way) => (tr!("2048" => "played"), Hue::Pink),
            // Rounding must not make a move look as good as the best.
            Some(rated) if scale.has_row_gaps() => (percent(rated.value.min(0.99)), Hue::Grey),
            _ => continue,
        };
        let arrow = match way {
            Direction::Left => "◀",
            Direction::Down => "▼",
            Direction::Up => "▲",
            Direction::Right => "▶",
        };
        let label = match way {
            _ if !scale.has_row_gaps() => arrow.to_owned(),
            Direction::Right => format!(" {text} {arrow} "),
            _ => format!(" {arrow} {text} "),
        };
        let middle_row = tray.y + scale.pitch().height * (state.view.board.len() / 2) as i32;
        // Without gaps between rows, the only free place at the top and bottom is between two columns.
        let between_columns = scale.pitch().width * (state.view.board.len() / 2) as i32;
        let middle_column =
            tray.x + if scale.has_row_gaps() { (tray.width - width(&label)) / 2 } else { between_columns };
        let (x, y) = match way {
            Direction::Left => (tray.x, middle_row),
            Direction::Right => (tray.right() - width(&label), middle_row),
            Direction::Up => (middle_column, tray.y),
            Direction::Down => (middle_column, tray.bottom() - 1),
        };
        area.text(x, y, &label, Style::fill(hue).bold());
    }
}

impl Screen<Twenty48> for Twenty48Screen {
    type Action = Direction;

    fn bindings() -> Vec<Binding<Direction>> {
        direction_bindings(|way| way, msg!("slide"))
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        let side = view.board.len();
        // On the smaller boards, larger tiles are not worth taking the keys from under the board.
        let room = if side <= 4 { ROOM_ABOVE_KEYS } else { CLASSIC_ROOM };
        let usual = Scale::largest_in(room, side).tray(side);
        PaneNeeds::new(SCALES[0].tray(side), usual, SCALES[SCALES.len() - 1].tray(side).plus(6, 2))
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<Twenty48>) {
        let side = state.view.board.len();
        let scale = Scale::largest_in(area.size(), side);
        let tray = area.rect().centre(scale.tray(side));
        let mut inside = area.part(tray);
        scale.draw_tray(&mut inside, side);
        self.draw_tiles(&mut inside, scale, state);
        for &cell in state.focus {
            scale.draw_focus(&mut inside, (cell / side, cell % side), HINT_HUE);
        }
        if self.just_won && state.outcome.is_none() {
            let banner = format!(" ★ {} ★ ", tr!("You win! Play on for more"));
            area.text_centred(tray.y, &banner, Style::fill(Hue::Green).bold());
        }
        draw_ratings(area, tray, scale, state);
    }

    fn status(&self, state: &ScreenState<Twenty48>) -> Vec<StatusRow> {
        let view = state.view;
        let gain = if self.gain == 0 { String::new() } else { format!("+{} ", thousands(self.gain)) };
        let score = Line::new(gain, Style::text(Hue::Green)).and(thousands(view.score), Style::BOLD);
        let rows = [
            StatusRow { right: score, ..StatusRow::new(tr!("Score"), "") },
            StatusRow::best(&state.stats),
            StatusRow::new(tr!("Moves"), thousands(view.moves)),
        ];
        let won = (highest(&view.board) >= GOAL).then(|| StatusRow::new(tr!("2048" => "Won"), "★"));
        rows.into_iter().chain(won).collect()
    }

    fn input(&mut self, input: ScreenInput<Direction>, _: &ScreenState<Twenty48>, out: &mut ScreenOutput) {
        self.animation = None;
        if let ScreenInput::Press(way) = input {
            out.play(way);
        }
    }

    fn observe(&mut self, slides: &[Slide], before: &View, state: &ScreenState<Twenty48>, _: &mut ScreenOutput) {
        self.just_won = slides.iter().any(|slide| slide.new_highest == Some(GOAL));
        self.gain = slides.last().map_or(0, |slide| slide.points);
        // An event from another machine may not fit the board, so the paths are worked out afresh.
        let shown = slides.last().filter(|_| state.display.animation).and_then(|last| slide(&before.board, last.way));
        let frames = |slide: &Slide| SLIDING_FRAMES + u32::from(!slide.merged.is_empty());
        self.animation = shown.map(|(_, slide)| Animation::new(slide.clone(), state.now, frames(&slide), FRAME));
    }

    fn jumped(&mut self, _: &ScreenState<Twenty48>) {
        *self = Self::default();
    }

    /// A refused move needs no message, because the board visibly stays still.
    fn refused(&mut self, _: String, _: &ScreenState<Twenty48>, _: &mut ScreenOutput) {}

    fn next_wake(&self, state: &ScreenState<Twenty48>) -> Option<Instant> {
        self.animation.as_ref()?.next_wake(state.now)
    }

    /// Logs only the move on which each large tile was first made, since the board shows everything else.
    fn logs(slide: &Slide) -> bool {
        slide.new_highest >= Some(NOTABLE_TILE)
    }
}
