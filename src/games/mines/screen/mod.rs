//! The Minesweeper screen: the board, its cursor, and the keys and mouse that play on it.

mod coaching;
mod frame;
mod keys;
mod look;
mod mouse;
mod ripple;
mod status;
mod viewport;

use std::time::Instant;

use coaching::{coached, hinted_cell, played_cell};
use keys::Action;
use look::CellLook;
use mouse::Press;
use ripple::Ripple;
use viewport::Viewport;

use super::board::Tile;
use super::coach::{self, Odds};
use super::grid::{Cell, Place};
use super::moves::{Event, Move, MoveKind};
use super::rules::Minesweeper;
use super::view::View;
use crate::engine::{Animation, Game, Job, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow};
use crate::i18n::{clock, percent, tr};
use crate::rules::{Direction, Effort, Outcome};
use crate::ui::{Area, Binding, Button, ClickTarget, Hue, Line, PaneNeeds, Rect, Style};

const ACCENT: Hue = Minesweeper::INFO.accent;
const JUMP: isize = 5;
const WHEEL_ROWS: isize = 3;
/// How many cells are kept in view beyond the cursor, which is enough to read the numbers that bear on it.
const SCROLL_MARGIN: usize = 2;
/// The log notes the time whenever another of this many equal parts of the board has been cleared.
const SPLITS: f64 = 4.0;

/// The chances of a mine that shade the board. The old ones stay up while new ones are worked out, so that the board
/// does not flash.
#[derive(Default)]
struct Shading {
    odds: Option<Odds>,
    job: Option<Job<Option<Odds>>>,
}

#[derive(Default)]
pub struct MinesweeperScreen {
    cursor: Cell,
    /// The row and column at the top left of a board that scrolls, once it has been shown.
    corner: Option<(usize, usize)>,
    /// Whether the mouse placed the cursor, in which case the board must not slide away from under it.
    is_placed_by_mouse: bool,
    ripple: Option<Animation<Ripple>>,
    shading: Option<Shading>,
    press: Option<Press>,
    /// The clicks that have changed nothing since the last move. The next move carries them to the rules.
    wasted: u16,
    /// The wasted clicks that the last move carried, which are counted again if it is refused.
    wasted_sent: u16,
    /// The first cell of the coach's focus, once the board has been scrolled to it.
    focus_shown: Option<Cell>,
}

impl MinesweeperScreen {
    fn viewport(&self, state: &ScreenState<Minesweeper>) -> Viewport {
        let from = |corner| Viewport::new(state.view.grid(), state.board, corner);
        let margin = if self.is_placed_by_mouse { 0 } else { SCROLL_MARGIN };
        from(match (self.corner, played_cell(state)) {
            (Some(corner), None) => from(corner).corner_showing(self.cursor, margin),
            (_, played) => from((0, 0)).corner_centring(played.unwrap_or(self.cursor)),
        })
    }

    fn go_to(&mut self, cell: Cell) {
        (self.cursor, self.is_placed_by_mouse) = (cell, false);
    }

    fn move_cursor(&mut self, view: &View, way: Direction, cells: isize) {
        let (grid, (right, down)) = (view.grid(), way.step());
        let Place(row, column) = grid.place(self.cursor);
        let moved = |at: usize, step: i32, last| at.saturating_add_signed(step as isize * cells).clamp(1, last);
        let place = Place(moved(row, down, grid.height), moved(column, right, grid.width));
        self.go_to(grid.cell(place).unwrap_or(self.cursor));
    }

    /// Moves to the first cell that could be opened, trying each of `steps` on in reading order and wrapping at the
    /// end.
    fn go_to_unopened(&mut self, view: &View, steps: impl Iterator<Item = usize>) {
        let mut cells = steps.map(|step| (self.cursor + step) % view.grid().area());
        let found = cells.find(|&cell| view.board[cell].can_open());
        self.go_to(found.unwrap_or(self.cursor));
    }

    fn act(&mut self, action: Action, state: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        let view = state.view;
        let is_covered = view.board[self.cursor].is_covered();
        match action {
            Action::Step(way) => self.move_cursor(view, way, 1),
            Action::Jump(way) => self.move_cursor(view, way, JUMP),
            Action::NextCovered => self.go_to_unopened(view, 1..view.grid().area()),
            Action::PreviousCovered => self.go_to_unopened(view, (1..view.grid().area()).rev()),
            _ if state.outcome.is_some() => {}
            Action::Open => self.play(if is_covered { MoveKind::Open } else { MoveKind::Chord }, view, out),
            Action::Flag => self.play(MoveKind::Flag, view, out),
            Action::Mark => self.play(MoveKind::Mark, view, out),
            Action::Shade if state.is_remote => {}
            Action::Shade if self.shading.is_some() => self.shading = None,
            Action::Shade => {
                self.shading = Some(Shading::default());
                self.update_shading(state);
                out.say(Line::new(tr!("Chances of a mine: ○ is safe, and ✱ is certain."), Style::DIM));
            }
        }
    }

    /// Makes a move at the cursor, or counts a wasted click if it plainly does nothing there.
    fn play(&mut self, kind: MoveKind, view: &View, out: &mut ScreenOutput) {
        let is_covered = view.board[self.cursor].is_covered();
        let has_effect = match kind {
            MoveKind::Chord => !is_covered && !view.board.openable_around(self.cursor).is_empty(),
            _ => is_covered,
        };
        if has_effect {
            self.wasted_sent = std::mem::take(&mut self.wasted);
            out.play(Move { wasted: self.wasted_sent, ..kind.at(view.grid().place(self.cursor)) });
        } else {
            self.wasted = self.wasted.saturating_add(1);
        }
    }

    /// Handles a button going down. The items are the cells, and then the same cells again as places to scroll to.
    fn button_down(&mut self, button: Button, item: usize, state: &ScreenState<Minesweeper>) {
        let area = state.view.grid().area();
        (self.cursor, self.is_placed_by_mouse) = (item % area, true);
        self.press = (item < area && state.outcome.is_none()).then(|| Press::new(button, item, self.press));
    }

    fn button_up(&mut self, item: Option<usize>, state: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        if let Some(press) = self.press.take().filter(|press| item == Some(press.cell) && state.outcome.is_none()) {
            self.play(press.kind(&state.view.board), state.view, out);
        }
    }

    fn scroll(&mut self, rows: isize, state: &ScreenState<Minesweeper>) {
        let before = self.viewport(state);
        let corner = (before.rows.start.saturating_add_signed(rows), before.columns.start);
        let (grid, after) = (state.view.grid(), Viewport::new(state.view.grid(), state.board, corner));
        let row = (self.cursor / grid.width).clamp(after.rows.start, after.rows.end - 1);
        (self.corner, self.cursor, self.is_placed_by_mouse) =
            (Some(corner), row * grid.width + self.cursor % grid.width, true);
    }

    /// Starts working out the chances again, if the board is being shaded.
    fn update_shading(&mut self, state: &ScreenState<Minesweeper>) {
        if let Some(shading) = &mut self.shading {
            let view = state.view.clone();
            shading.job =
                state.outcome.is_none().then(|| Job::spawn(&state.wake, Effort::Normal, move |_| coach::odds(&view)));
        }
    }

    fn odds(&self, state: &ScreenState<Minesweeper>) -> Option<&Odds> {
        let odds = self.shading.as_ref()?.odds.as_ref()?;
        (state.outcome.is_none() && odds.chances.len() == state.view.grid().area()).then_some(odds)
    }

    fn look(&self, cell: Cell, is_large: bool, state: &ScreenState<Minesweeper>) -> CellLook {
        let (view, tile) = (state.view, state.view.board[cell]);
        let ripple = self.ripple.as_ref().and_then(|ripple| ripple.at(state.now));
        if let Some(old) = ripple.and_then(|(ripple, frame)| ripple.tile_ahead(cell, frame)) {
            return CellLook::of_tile(old, is_large);
        }
        if self.press.is_some_and(|press| press.holds_down(&view.board, cell)) {
            return CellLook::pressed();
        }
        let look = match self.odds(state).map(|odds| odds.chances[cell]) {
            _ if tile.can_open() && view.start_at == Some(view.grid().place(cell)) => CellLook::recommended(),
            Some(chance) if tile.can_open() => {
                let touches_number = view.grid().around(cell).any(|near| !view.board[near].is_covered());
                CellLook::of_chance(chance, touches_number, is_large)
            }
            Some(0.0) if tile == Tile::Flag => CellLook::wrong_flag(),
            _ => CellLook::of(view, cell, is_large),
        };
        coached(look, cell, is_large, state)
    }
}

impl Screen<Minesweeper> for MinesweeperScreen {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        keys::bindings()
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        viewport::needs(view.grid())
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<Minesweeper>) {
        let (viewport, grid) = (self.viewport(state), state.view.grid());
        let cursor = Some(self.cursor).filter(|_| state.outcome != Some(Outcome::Won) && state.played.is_none());
        if viewport.has_lines() {
            area.grid_lines(viewport.field, viewport.pitch, Style::BORDER);
        }
        frame::draw_labels(area, &viewport, grid, cursor);
        for (cell, rect) in viewport.cell_rects() {
            self.look(cell, viewport.has_lines(), state).draw(area, rect);
            // The lines below and to the right belong to the cell, so that no click is lost.
            area.click_target(
                Rect { width: viewport.pitch.width, height: viewport.pitch.height, ..rect },
                ClickTarget::Item(cell),
            );
        }
        for (rect, arrow, cell) in frame::arrows(&viewport, grid) {
            area.text(rect.x, rect.y, arrow, Style::text(ACCENT));
            area.click_target(rect, ClickTarget::Item(grid.area() + cell));
        }
        if let Some(cell) = cursor {
            let (row, column) = grid.row_and_column(cell);
            frame::draw_cursor(area, viewport.cell_rect(row, column), viewport.has_lines());
        }
    }

    fn status(&self, state: &ScreenState<Minesweeper>) -> Vec<StatusRow> {
        status::rows(state, self.cursor, self.wasted, self.odds(state))
    }

    fn input(&mut self, input: ScreenInput<Action>, state: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        self.ripple = None;
        match input {
            ScreenInput::Click(button, item) => self.button_down(button, item, state),
            ScreenInput::Drag(_, item) => {
                self.press = self.press.map(|press| press.dragged_to(item));
            }
            ScreenInput::MouseUp(_, item) => self.button_up(item, state, out),
            ScreenInput::Press(action) => {
                self.press = None;
                self.act(action, state, out);
            }
            ScreenInput::Wheel(turns) => {
                self.press = None;
                self.scroll(turns as isize * WHEEL_ROWS, state);
            }
            _ => self.press = None,
        }
    }

    fn refused(&mut self, why: String, _: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        self.wasted = self.wasted.saturating_add(std::mem::take(&mut self.wasted_sent)).saturating_add(1);
        out.say(Line::new(why, Style::DIM));
    }

    fn observe(&mut self, events: &[Event], before: &View, state: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        let (view, centre) = (state.view, state.view.focus());
        // Only a faulty host could change the size of the board.
        if view.grid() != before.grid() {
            return self.jumped(state);
        }
        let split = |view: &View| (view.cleared() * SPLITS).floor();
        if split(view) > split(before) && !before.board.is_unopened() && view.revealed.is_none() && !state.watching {
            out.say(tr!("{share} cleared in {time}.", share = percent(view.cleared()), time = clock(state.clock)));
        }
        // Keys that were typed ahead may have moved the cursor on from the player's own move.
        if state.watching {
            self.go_to(centre);
        }
        self.ripple = state.display.animation.then(|| Ripple::start(&before.board, view, state.now)).flatten();
        if events.iter().any(|event| matches!(event, Event::Exploded(_))) && !state.watching {
            out.bell();
        }
        if view.board.opened() != before.board.opened() {
            self.update_shading(state);
        }
    }

    fn jumped(&mut self, state: &ScreenState<Minesweeper>) {
        (self.ripple, self.press, self.wasted) = (None, None, 0);
        self.go_to(state.view.focus());
        self.update_shading(state);
    }

    /// The cursor goes to the hint, so that following it takes one key.
    fn hinted(&mut self, state: &ScreenState<Minesweeper>) {
        if let Some(cell) = hinted_cell(state) {
            self.go_to(cell);
        }
    }

    fn next_wake(&self, state: &ScreenState<Minesweeper>) -> Option<Instant> {
        self.ripple.as_ref()?.next_wake(state.now)
    }

    fn wake(&mut self, state: &ScreenState<Minesweeper>, _: &mut ScreenOutput) {
        // A nudge takes the cursor to its first number, which may be out of view.
        let focus = state.focus.first().copied();
        if let Some(cell) = focus.filter(|_| focus != self.focus_shown && state.hint.is_none()) {
            self.go_to(cell);
        }
        self.focus_shown = focus;
        // Until the pane has a size, there is no telling what it shows.
        if state.board.height > 0 {
            let viewport = self.viewport(state);
            self.corner = Some((viewport.rows.start, viewport.columns.start));
        }
        if let Some(shading) = &mut self.shading
            && let Some(odds) = shading.job.as_ref().and_then(Job::take)
        {
            *shading = Shading { odds, job: None };
        }
    }

    /// Under a wide board the keyboard pane is one entry short, and the hint matters more than marks.
    fn offers(&self, action: Action, state: &ScreenState<Minesweeper>) -> bool {
        state.outcome.is_none()
            && match action {
                Action::Mark => state.board != viewport::CLASSIC_WIDE,
                Action::Flag => !state.view.no_flags,
                Action::Shade => !state.is_remote,
                _ => true,
            }
    }

    fn is_help(action: Action) -> bool {
        action == Action::Shade
    }

    fn logs(event: &Event) -> bool {
        matches!(event, Event::Exploded(_))
    }
}
