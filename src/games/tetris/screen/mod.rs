//! The well, its keys and its status rows.

mod keys;
mod paint;

use std::time::{Duration, Instant};

use keys::{AutoRepeat, DropGuard};
use paint::{Flash, Target};

use super::falling::TICKS_A_SECOND;
use super::field::RowSet;
use super::mode::Mode;
use super::moves::{Input, Move};
use super::rules::{Event, Tetris};
use super::view::View;
use crate::engine::{Animation, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow};
use crate::i18n::{clock, clock_hundredths, msg, thousands, tr};
use crate::ui::{Area, Arrangement, Binding, Line, PaneNeeds, Size, Style};

const FLASH_FRAME: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Well {
    repeat: AutoRepeat,
    guard: DropGuard,
    cleared: Option<Animation<RowSet>>,
    target: Option<Target>,
}

fn play(inputs: impl IntoIterator<Item = Input>, out: &mut ScreenOutput) {
    for input in inputs {
        out.play(Move::Input(input));
    }
}

/// Until the end these change in steps, so that a move redraws nothing but the piece.
fn time_rows(scene: &ScreenState<Tetris>) -> [StatusRow; 2] {
    let View { mode, totals, .. } = scene.view;
    let time_in_steps_of = |ticks| totals.time_in_steps_of(if scene.outcome.is_some() { 1 } else { ticks });
    let time = time_in_steps_of(mode.clock_step());
    let time_row = match mode.time_limit() {
        Some(limit) => StatusRow::new(tr!("Time left"), clock(limit.saturating_sub(time))),
        None if *mode == Mode::Sprint => StatusRow::new(tr!("Time"), clock_hundredths(time)),
        None => StatusRow::new(tr!("Time"), clock(time)),
    };
    let rate = totals.pieces_a_second(time_in_steps_of(TICKS_A_SECOND)).unwrap_or(0.0);
    [time_row, StatusRow::new(tr!("Pieces/s"), format!("{rate:.2}"))]
}

impl Screen<Tetris> for Well {
    type Action = Input;

    fn bindings() -> Vec<Binding<Input>> {
        let bind = |input: Input, keys, label, brief| Binding::new(input, input.word(), keys, label).brief(brief);
        vec![
            bind(Input::Left, "Left h a", msg!("Move left"), msg!("move")),
            bind(Input::Right, "Right l d", msg!("Move right"), msg!("move")),
            bind(Input::Cw, "Up x k w", msg!("Turn clockwise"), msg!("turn")),
            bind(Input::Ccw, "z", msg!("Turn anticlockwise"), msg!("turn back")),
            bind(Input::Down, "Down j s", msg!("Soft drop"), msg!("soft drop")),
            bind(Input::Hold, "c", msg!("Swap with the held piece"), msg!("hold")),
            bind(Input::Drop, "Space", msg!("Hard drop"), msg!("drop")),
        ]
    }

    fn needs(&self, _: &View) -> PaneNeeds {
        PaneNeeds {
            least: paint::LEAST,
            usual: paint::size(1),
            most: paint::most(),
            keys: Size::new(26, 5),
            prefers: Arrangement::AllBeside,
        }
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<Tetris>) {
        let flash = self.cleared.as_ref().and_then(|cleared| cleared.at(scene.now));
        paint::board(area, scene, flash.map(|(&rows, frame)| Flash { rows, frame }), self.target);
    }

    fn status(&self, scene: &ScreenState<Tetris>) -> Vec<StatusRow> {
        let View { mode, level, totals, .. } = scene.view;
        let goal = mode.line_goal().map(|goal| format!("/{goal}")).unwrap_or_default();
        let rows = [
            StatusRow {
                left: Line::from(mode.label().get()),
                right: Line::new(tr!("Level {level}", level), Style::BOLD),
            },
            StatusRow::new(tr!("Score"), thousands(totals.score)),
            StatusRow::best(&scene.stats),
            StatusRow::new(tr!("Lines"), thousands(totals.lines) + &goal),
        ];
        rows.into_iter().chain(time_rows(scene)).collect()
    }

    fn input(&mut self, cue: ScreenInput<Input>, scene: &ScreenState<Tetris>, out: &mut ScreenOutput) {
        match cue {
            ScreenInput::Press(input) if scene.display.key_releases => {
                self.cleared = None;
                self.repeat.press(input, scene.view, scene.display, scene.now);
                play([input], out);
            }
            ScreenInput::Press(input) => {
                self.cleared = None;
                play(self.guard.press(input, scene.now), out);
            }
            ScreenInput::Release(input) => self.repeat.release(input, scene.display, scene.now),
            ScreenInput::Interrupted => *self = Self { target: self.target, ..Self::default() },
            _ => {}
        }
    }

    fn observe(&mut self, events: &[Event], _: &View, scene: &ScreenState<Tetris>, _: &mut ScreenOutput) {
        for event in events {
            match *event {
                Event::Held => self.target = self.target.and_then(Target::after_hold),
                Event::Locked { cleared, .. } => {
                    self.cleared = (cleared != 0 && scene.display.animation)
                        .then(|| Animation::new(cleared, scene.now, Flash::FRAMES, FLASH_FRAME));
                    self.target = None;
                    self.guard.cancel();
                }
                Event::Scored(..) | Event::Level(_) => {}
            }
        }
    }

    fn jumped(&mut self, _: &ScreenState<Tetris>) {
        *self = Self::default();
    }

    /// A piece that stays still says it better.
    fn refused(&mut self, _: String, _: &ScreenState<Tetris>, _: &mut ScreenOutput) {}

    fn hinted(&mut self, scene: &ScreenState<Tetris>) {
        self.target = scene.hint.and_then(|hint| {
            let needs_hold = hint.moves.first() == Some(&Move::Input(Input::Hold));
            Some(Target { piece: scene.view.landing(&hint.moves)?, needs_hold })
        });
    }

    fn next_wake(&self, scene: &ScreenState<Tetris>) -> Option<Instant> {
        let next_frame = self.cleared.as_ref().and_then(|cleared| cleared.next_wake(scene.now));
        let keys = [self.repeat.next_due(scene.view), self.guard.next_due()];
        keys.into_iter().flatten().filter(|_| scene.outcome.is_none()).chain(next_frame).min()
    }

    fn wake(&mut self, scene: &ScreenState<Tetris>, out: &mut ScreenOutput) {
        if scene.outcome.is_none() {
            play(self.repeat.due(scene.view, scene.display, scene.now), out);
            play(self.guard.due(scene.now), out);
        }
    }
}
