//! Snake's screen: the field, its keys and its status rows.

mod body;
mod camera;
mod guide;
mod halves;
mod paint;

use std::time::Duration;

pub use camera::field_that_fills;
use camera::{Camera, Scale, size_of};
use guide::Guide;

use super::field::Cell;
use super::rules::{Event, Move, Snake};
use super::view::View;
use crate::engine::{Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, direction_bindings};
use crate::i18n::{clock, msg, percent, thousands, tr};
use crate::rules::Direction;
use crate::ui::{Area, Arrangement, Binding, Hue, PaneNeeds, Size};

/// How many cells around the head are enough to play by, on a field too large for the window.
const LEAST_SHOWN: Size = Size::new(30, 30);

const BODY: Hue = Hue::Green;
const HEAD: Hue = Hue::Yellow;
const FOOD: Hue = Hue::Red;
const CRASH: Hue = Hue::Red;
const WALL: Hue = Hue::Grey;
const ROUTE: Hue = Hue::Cyan;
/// A blank that is text to curses. Unlike a space it keeps its text colour, so the whole snake is sent in one paint.
const BLANK: char = '\u{a0}';

/// What a hint or a review says about a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    /// The coach's way goes through it.
    Route,
    /// A step onto it loses the game.
    Danger,
    /// The hint's reason is about it.
    Focus,
    /// The player went through it.
    Played,
}

impl Mark {
    fn glyph(self) -> char {
        match self {
            Self::Route => '○',
            Self::Danger => '✗',
            Self::Focus => '!',
            Self::Played => '•',
        }
    }

    fn hue(self) -> Hue {
        match self {
            Self::Route => ROUTE,
            Self::Danger => CRASH,
            Self::Focus => Hue::Yellow,
            Self::Played => Hue::Orange,
        }
    }
}

#[derive(Default)]
pub struct SnakeScreen {
    camera: Option<Camera>,
    guide: Option<Guide>,
}

impl Screen<Snake> for SnakeScreen {
    type Action = Direction;

    fn bindings() -> Vec<Binding<Direction>> {
        direction_bindings(|way| way, msg!("snake" => "turn"))
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        let field = size_of(view.field);
        let least = Scale::HALF.room_for(field.min(LEAST_SHOWN));
        let needs = PaneNeeds::new(least, Scale::USUAL.room_for(field), Scale::LARGEST.room_for(field));
        PaneNeeds { prefers: Arrangement::AllBeside, ..needs }
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<Snake>) {
        let view = state.view;
        // Once the way is drawn, the nudge has done its job.
        let focus = state.focus.iter().filter(|_| state.hint.is_none()).filter_map(|&it| view.field.cells().nth(it));
        let played = view.cells_ahead(state.played.and_then(Move::ticks).unwrap_or(0) as usize);
        let marks: Vec<(Cell, Mark)> = (focus.map(|cell| (cell, Mark::Focus)))
            .chain(self.guide.iter().flat_map(|guide| guide.marks(view)))
            .chain(played.into_iter().map(|cell| (cell, Mark::Played)))
            .collect();
        paint::field(area, Camera::following(view, area.size(), self.camera), view, &marks);
    }

    fn status(&self, state: &ScreenState<Snake>) -> Vec<StatusRow> {
        let view = state.view;
        vec![
            StatusRow::new(tr!("Score"), thousands(view.score)),
            StatusRow::best(&state.stats),
            StatusRow::new(tr!("Length"), thousands(view.body.len())),
            StatusRow::new(tr!("snake" => "Filled"), percent(view.filled())),
            StatusRow::new(tr!("Speed"), view.speed.to_string()),
            StatusRow::new(tr!("Time"), clock(Duration::from_millis(view.elapsed_ms))),
        ]
    }

    fn input(&mut self, input: ScreenInput<Direction>, _: &ScreenState<Snake>, out: &mut ScreenOutput) {
        if let ScreenInput::Press(way) = input {
            out.play(Move::Input(way));
        }
    }

    fn jumped(&mut self, _: &ScreenState<Snake>) {
        *self = Self::default();
    }

    /// Says nothing, because a held or reversed key is no mistake.
    fn refused(&mut self, _: String, _: &ScreenState<Snake>, _: &mut ScreenOutput) {}

    fn logs(event: &Event) -> bool {
        !matches!(event, Event::Ate { .. })
    }

    fn hinted(&mut self, state: &ScreenState<Snake>) {
        self.guide = Guide::from_hint(state);
    }

    fn wake(&mut self, state: &ScreenState<Snake>, _: &mut ScreenOutput) {
        self.camera = Some(Camera::following(state.view, state.board, self.camera));
        self.guide.take_if(|guide| guide.is_done(state));
        if let Some(guide) = &mut self.guide {
            guide.update(state);
        }
    }
}
