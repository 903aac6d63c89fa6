//! The field, its keys and its status rows.

mod camera;
mod guide;
mod halves;
mod paint;

use std::time::Duration;

pub use camera::field_that_fills;
use camera::{Camera, Scale, size_of};
use guide::Guide;

use super::rules::{Move, Snake, View};
use crate::engine::{Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, direction_bindings};
use crate::i18n::{clock, msg, thousands, tr};
use crate::rules::Direction;
use crate::ui::{Area, Arrangement, Binding, PaneNeeds, Size};

/// Of a larger field, so many cells around the head are enough to play by.
const LEAST_SHOWN: Size = Size::new(30, 30);

#[derive(Default)]
pub struct Garden {
    camera: Option<Camera>,
    guide: Option<Guide>,
}

impl Screen<Snake> for Garden {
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

    fn draw(&self, area: &mut Area, scene: &ScreenState<Snake>) {
        let route = self.guide.as_ref().map(|guide| guide.cells_ahead(scene.view)).unwrap_or_default();
        paint::field(area, Camera::following(scene.view, area.size(), self.camera), scene.view, route);
    }

    fn status(&self, scene: &ScreenState<Snake>) -> Vec<StatusRow> {
        let view = scene.view;
        vec![
            StatusRow::new(tr!("Score"), thousands(view.score)),
            StatusRow::best(&scene.stats),
            StatusRow::new(tr!("Length"), thousands(view.body.len())),
            StatusRow::new(tr!("Speed"), view.speed.to_string()),
            StatusRow::new(tr!("Time"), clock(Duration::from_millis(view.elapsed_ms))),
        ]
    }

    fn input(&mut self, cue: ScreenInput<Direction>, _: &ScreenState<Snake>, out: &mut ScreenOutput) {
        if let ScreenInput::Press(way) = cue {
            out.play(Move::Input(way));
        }
    }

    fn jumped(&mut self, _: &ScreenState<Snake>) {
        *self = Self::default();
    }

    /// A held or reversed key is no mistake to be told of.
    fn refused(&mut self, _: String, _: &ScreenState<Snake>, _: &mut ScreenOutput) {}

    fn hinted(&mut self, scene: &ScreenState<Snake>) {
        self.guide = Guide::from_hint(scene);
    }

    fn wake(&mut self, scene: &ScreenState<Snake>, _: &mut ScreenOutput) {
        self.camera = Some(Camera::following(scene.view, scene.board, self.camera));
        self.guide.take_if(|guide| guide.is_done(scene));
        if let Some(guide) = &mut self.guide {
            guide.keep_up(scene);
        }
    }
}
