//! Tetris in full screen: its keys, and what it remembers between frames.

mod actions;
mod board;
mod effects;
mod keys;
mod sides;
mod status;
mod well;

use std::time::Instant;

use actions::Action;
use board::{Board, RoundEnd};
use effects::{Effects, Target};
use keys::Controls;
use status::TALL_BOARD;

use super::event::{Event, WellEvent};
use super::figures::Split;
use super::layout::to_fumen;
use super::mode::Mode;
use super::moves::{Input, Move};
use super::rules::Tetris;
use super::view::View;
use super::wording::split_text;
use crate::engine::{Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow};
use crate::i18n::tr;
use crate::ui::{Area, Binding, Line, PaneNeeds, Style};

/// Each array has the first player's part, and then the opponent's.
#[derive(Default)]
pub struct TetrisScreen {
    controls: [Controls; 2],
    effects: [Effects; 2],
    /// The coach's place for the piece. It outlasts the hint, which goes with the next move.
    target: Option<Target>,
    round_end: Option<RoundEnd>,
}

/// Returns the view of the well that a player at this keyboard controls.
fn controlled_view(view: &View, player: usize) -> Option<&View> {
    if player == 0 { Some(view) } else { view.opponent.as_deref().filter(|_| view.is_against_human()) }
}

/// Whether keys move pieces now. Between rounds they do not, or the last keys of one would spoil the next.
fn is_in_play(state: &ScreenState<Tetris>) -> bool {
    state.outcome.is_none() && state.view.versus.is_none_or(|versus| versus.starts_in == 0)
}

/// With other people in the game, one brushed key must not end it for them.
fn can_restart(state: &ScreenState<Tetris>) -> bool {
    !state.is_remote && (state.outcome.is_some() || !state.view.is_against_human())
}

fn play(moves: Vec<Move>, player: usize, out: &mut ScreenOutput) {
    for played in moves {
        out.play(if player == 0 { played } else { played.by_second_player() });
    }
}

impl TetrisScreen {
    fn press(&mut self, player: usize, input: Input, state: &ScreenState<Tetris>, out: &mut ScreenOutput) {
        let Some(view) = controlled_view(state.view, player) else { return };
        self.effects[player].flash = None;
        let moves = self.controls[player].press(input, view, state.display, state.now);
        if is_in_play(state) {
            play(moves, player, out);
        }
    }

    fn observe_well(&mut self, player: usize, event: &WellEvent, state: &ScreenState<Tetris>) {
        let view = state.view.opponent.as_deref().filter(|_| player == 1).unwrap_or(state.view);
        self.effects[player].observe(event, view, state.display.animation, state.now);
        match *event {
            WellEvent::Held if player == 0 => self.target = self.target.and_then(Target::after_hold),
            WellEvent::Locked { by_itself, .. } => {
                self.controls[player].piece_locked(by_itself, state.now);
                self.target.take_if(|_| player == 0);
            }
            _ => {}
        }
    }
}

impl Screen<Tetris> for TetrisScreen {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        actions::bindings()
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        board::needs(view)
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<Tetris>) {
        let target = self.target.or_else(|| Target::of(state.hint?, state.view));
        Board { state, effects: &self.effects, target, round_end: self.round_end.as_ref() }.draw(area);
    }

    fn status(&self, state: &ScreenState<Tetris>) -> Vec<StatusRow> {
        status::rows(state, self.effects[0].locked_at)
    }

    fn input(&mut self, input: ScreenInput<Action>, state: &ScreenState<Tetris>, out: &mut ScreenOutput) {
        match input {
            ScreenInput::Press(Action::Play(input)) => self.press(0, input, state, out),
            ScreenInput::Press(Action::PlaySecond(input)) => self.press(1, input, state, out),
            ScreenInput::Release(Action::Play(input)) => self.controls[0].release(input, state.display, state.now),
            ScreenInput::Release(Action::PlaySecond(input)) => {
                self.controls[1].release(input, state.display, state.now);
            }
            ScreenInput::Press(Action::Restart) if can_restart(state) => out.new_game(),
            ScreenInput::Press(Action::CopyFumen) => {
                // Not every terminal lets a program reach the clipboard, so the log has it too.
                let fumen = to_fumen(state.view);
                out.say(tr!("Copied as a fumen: {fumen}", fumen));
                out.copy(fumen);
            }
            ScreenInput::Interrupted => self.controls = Default::default(),
            _ => {}
        }
    }

    fn observe(&mut self, events: &[Event], before: &View, state: &ScreenState<Tetris>, out: &mut ScreenOutput) {
        for event in events {
            match *event {
                Event::Own(ref event) => self.observe_well(0, event, state),
                Event::Opponent(ref event) => self.observe_well(1, event, state),
                Event::Split { lines, ticks } => {
                    let (difference, style) =
                        status::against_best(Split { lines, ticks }, &state.stats).unwrap_or_default();
                    out.say(Line::new(split_text(lines, ticks) + " ", Style::PLAIN).and(difference, style));
                }
                Event::RoundEnded { outcome, .. } => {
                    self.round_end = Some(RoundEnd { view: before.clone(), outcome });
                    (self.effects, self.target) = Default::default();
                }
                Event::BotFailed(_) => {}
            }
        }
    }

    fn jumped(&mut self, state: &ScreenState<Tetris>) {
        *self = Self::default();
        self.effects[0].locked_at = state.view.totals.ticks;
    }

    /// Says nothing, since the player can see that the piece did not move.
    fn refused(&mut self, _: String, _: &ScreenState<Tetris>, _: &mut ScreenOutput) {}

    fn hinted(&mut self, state: &ScreenState<Tetris>) {
        self.target = state.hint.and_then(|advice| Target::of(advice, state.view));
    }

    fn next_wake(&self, state: &ScreenState<Tetris>) -> Option<Instant> {
        let frames = self.effects.iter().filter_map(|effects| effects.flash.as_ref()?.next_wake(state.now));
        let keys = (0..2).filter_map(|player| self.controls[player].next_due(controlled_view(state.view, player)?));
        keys.filter(|_| is_in_play(state)).chain(frames).min()
    }

    fn wake(&mut self, state: &ScreenState<Tetris>, out: &mut ScreenOutput) {
        for (player, controls) in self.controls.iter_mut().enumerate().filter(|_| is_in_play(state)) {
            if let Some(view) = controlled_view(state.view, player) {
                play(controls.due(view, state.display, state.now), player, out);
            }
        }
    }

    fn offers(&self, action: Action, state: &ScreenState<Tetris>) -> bool {
        let has_room = state.board.height >= TALL_BOARD && state.view.opponent.is_none();
        match action {
            Action::Restart => {
                can_restart(state) && (has_room || state.view.mode.is_race() || state.view.mode == Mode::Ultra)
            }
            Action::Play(Input::WallLeft | Input::WallRight | Input::Sonic) if !has_room => false,
            _ => state.outcome.is_none(),
        }
    }

    /// Leaves out what the board already shows, and a split, which `observe` logs beside the best time.
    fn logs(event: &Event) -> bool {
        match event {
            Event::Own(WellEvent::Scored(award, _)) => award.is_notable(),
            Event::Own(WellEvent::GarbageArrived(_) | WellEvent::GarbageRose(_)) | Event::Split { .. } => false,
            _ => true,
        }
    }
}
