//! Keys, status, and the trail that a hint lays.

use std::time::Duration;

use super::field::Cell;
use super::picture::{Camera, Scale, size_of};
use super::rules::{Event, Move, Snake, View};
use crate::games::kit::{Cue, Outbox, Scene, Screen, StatusRow, direction_bindings};
use crate::play::Direction;
use crate::text::{clock, msg, thousands, tr};
use crate::ui::{Area, Arrangement, Binding, Needs, Size};

/// Of a larger field, so many cells around the head are enough to play by.
const LEAST_SHOWN: Size = Size::new(30, 30);

#[derive(Default)]
pub struct Garden {
    camera: Option<Camera>,
    /// The coach's way, from the next cell on. It stays for as long as the snake keeps to it.
    route: Vec<Cell>,
}

/// The cells that some moves lead through.
fn trace(view: &View, moves: &[Move]) -> Vec<Cell> {
    let (mut head, mut heading, mut route) = (view.head(), view.facing(), Vec::new());
    for &played in moves {
        match played {
            Move::Input(way) => heading = way,
            Move::Tick(count) => route.extend((0..count).map_while(|_| {
                head = view.field.step(head, heading)?;
                Some(head)
            })),
        }
    }
    route
}

impl Screen<Snake> for Garden {
    type Action = Direction;

    fn bindings() -> Vec<Binding<Direction>> {
        direction_bindings(|way| way, msg!("turn"))
    }

    fn needs(&self, view: &View) -> Needs {
        let field = size_of(view.field);
        let least = Scale::HALF.room_for(field.min(LEAST_SHOWN));
        let needs = Needs::new(least, Scale::USUAL.room_for(field), Scale::LARGEST.room_for(field));
        Needs { prefers: Arrangement::AllBeside, ..needs }
    }

    fn draw(&self, area: &mut Area, scene: &Scene<Snake>) {
        Camera::following(scene.view, area.size(), self.camera).draw(area, scene.view, &self.route);
    }

    fn status(&self, scene: &Scene<Snake>) -> Vec<StatusRow> {
        let view = scene.view;
        vec![
            StatusRow::new(tr!("Score"), thousands(view.score)),
            StatusRow::best(&scene.standing),
            StatusRow::new(tr!("Length"), thousands(view.body.len())),
            StatusRow::new(tr!("Speed"), view.speed.to_string()),
            StatusRow::new(tr!("Time"), clock(Duration::from_millis(view.elapsed_ms))),
        ]
    }

    fn input(&mut self, cue: Cue<Direction>, _: &Scene<Snake>, out: &mut Outbox) {
        if let Cue::Press(way) = cue {
            out.play(Move::Input(way));
        }
    }

    fn observe(&mut self, _: &[Event], before: &View, scene: &Scene<Snake>, _: &mut Outbox) {
        let steps = scene.view.steps.saturating_sub(before.steps) as usize;
        let is_kept_to = steps == 0 || self.route.get(steps - 1) == Some(&scene.view.head());
        self.route.drain(..if is_kept_to { steps } else { self.route.len() });
    }

    fn jumped(&mut self, _: &Scene<Snake>) {
        *self = Self::default();
    }

    /// A held or reversed key is no mistake to be told of.
    fn refused(&mut self, _: String, _: &Scene<Snake>, _: &mut Outbox) {}

    fn hinted(&mut self, scene: &Scene<Snake>) {
        self.route = scene.hint.map(|hint| trace(scene.view, &hint.moves)).unwrap_or_default();
    }

    fn wake(&mut self, scene: &Scene<Snake>, _: &mut Outbox) {
        self.camera = Some(Camera::following(scene.view, scene.board, self.camera));
    }
}
