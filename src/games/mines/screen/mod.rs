//! The minefield, with its cursor.

mod frame;
mod keys;
mod look;
mod window;

use std::time::{Duration, Instant};

use keys::Action;
use look::Look;
use window::Window;

use super::board::{Board, Tile};
use super::coach::{self, Odds, chance_text};
use super::grid::{Cell, Place};
use super::moves::{Event, Verb};
use super::rules::Minesweeper;
use super::view::View;
use crate::engine::{Animation, Game, Job, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow};
use crate::i18n::{thousands, tr};
use crate::rules::{Direction, Effort, Outcome};
use crate::ui::{Area, Binding, Button, ClickTarget, Hue, Ink, Line, PaneNeeds, Rect, Style};

const ACCENT: Hue = Minesweeper::INFO.accent;
const JUMP: isize = 5;
const WHEEL_ROWS: isize = 3;
/// Cells kept in view beyond the cursor, enough to read the numbers that bear on it.
const SCROLL_MARGIN: usize = 2;
/// An opening is worth a line of the log from this many cells up.
const NOTABLE_OPENING: usize = 10;
const FRAME: Duration = Duration::from_millis(34);
const RIPPLE_FRAMES: u32 = 3;

/// An opening, or the mines at the end, spreading out from the cell that was played.
struct Ripple {
    before: Board,
    centre: Cell,
    reach: usize,
}

impl Ripple {
    /// What a cell still shows, if the ripple has yet to reach it.
    fn tile_ahead(&self, cell: Cell, frame: u32) -> Option<Tile> {
        let radius = self.reach * (frame as usize + 1) / (RIPPLE_FRAMES as usize + 1);
        (self.before.grid().distance(self.centre, cell) > radius).then(|| self.before[cell])
    }
}

/// The old odds stay up while new ones are worked out, so that the board does not flash.
#[derive(Default)]
struct Shading {
    odds: Option<Odds>,
    job: Option<Job<Option<Odds>>>,
}

#[derive(Default)]
pub struct Minefield {
    cursor: Cell,
    /// The row and column at the top left of a board that scrolls, once it has been shown.
    corner: Option<(usize, usize)>,
    /// The mouse placed the cursor, so the board must not slide away from under it.
    is_pointed: bool,
    ripple: Option<Animation<Ripple>>,
    shading: Option<Shading>,
    /// The cells that the hint reasons from.
    evidence: Vec<Cell>,
}

fn hinted_cell(scene: &ScreenState<Minesweeper>) -> Option<Cell> {
    scene.view.grid().cell(scene.hint?.moves.first()?.place)
}

impl Minefield {
    fn window(&self, scene: &ScreenState<Minesweeper>) -> Window {
        let from = |corner| Window::new(scene.view.grid(), scene.board, corner);
        let margin = if self.is_pointed { 0 } else { SCROLL_MARGIN };
        from(match self.corner {
            Some(corner) => from(corner).corner_showing(self.cursor, margin),
            None => from((0, 0)).corner_centring(self.cursor),
        })
    }

    fn go_to(&mut self, cell: Cell) {
        (self.cursor, self.is_pointed) = (cell, false);
    }

    fn shift(&mut self, view: &View, way: Direction, cells: isize) {
        let (grid, (right, down)) = (view.grid(), way.step());
        let Place(row, column) = grid.place(self.cursor);
        let moved = |at: usize, step: i32, last| at.saturating_add_signed(step as isize * cells).clamp(1, last);
        let place = Place(moved(row, down, grid.height), moved(column, right, grid.width));
        self.go_to(grid.cell(place).unwrap_or(self.cursor));
    }

    /// Goes to the first cell that could be opened, trying `steps` on in reading order and round.
    fn seek(&mut self, view: &View, steps: impl Iterator<Item = usize>) {
        let mut cells = steps.map(|step| (self.cursor + step) % view.grid().area());
        let found = cells.find(|&cell| view.board[cell].can_open());
        self.go_to(found.unwrap_or(self.cursor));
    }

    fn act(&mut self, action: Action, scene: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        let view = scene.view;
        let (place, is_covered) = (view.grid().place(self.cursor), view.board[self.cursor].is_covered());
        match action {
            Action::Step(way) => self.shift(view, way, 1),
            Action::Jump(way) => self.shift(view, way, JUMP),
            Action::NextCovered => self.seek(view, 1..view.grid().area()),
            Action::PreviousCovered => self.seek(view, (1..view.grid().area()).rev()),
            _ if scene.outcome.is_some() => {}
            Action::Open if is_covered => out.play(Verb::Open.at(place)),
            // A stray press on a finished number is no mistake worth a message.
            Action::Open if view.board.openable_around(self.cursor).is_empty() => {}
            Action::Open => out.play(Verb::Chord.at(place)),
            Action::Flag | Action::Mark if !is_covered => {}
            Action::Flag => out.play(Verb::Flag.at(place)),
            Action::Mark => out.play(Verb::Mark.at(place)),
            Action::Shade if self.shading.take().is_some() => {}
            Action::Shade => {
                self.shading = Some(Shading::default());
                self.reshade(scene);
                out.say(Line::new(tr!("Chances of a mine: ○ is safe, and ✱ is certain."), Style::DIM));
            }
        }
    }

    /// Items are the cells, and after them the same cells again as places to scroll to.
    fn click(&mut self, button: Button, item: usize, scene: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        let area = scene.view.grid().area();
        (self.cursor, self.is_pointed) = (item % area, true);
        match button {
            _ if item >= area => {}
            Button::Right => self.act(Action::Flag, scene, out),
            Button::Middle if scene.view.board[item].is_covered() => self.act(Action::Mark, scene, out),
            Button::Left | Button::Middle => self.act(Action::Open, scene, out),
        }
    }

    fn scroll(&mut self, rows: isize, scene: &ScreenState<Minesweeper>) {
        let before = self.window(scene);
        let corner = (before.rows.start.saturating_add_signed(rows), before.columns.start);
        let (grid, after) = (scene.view.grid(), Window::new(scene.view.grid(), scene.board, corner));
        let row = (self.cursor / grid.width).clamp(after.rows.start, after.rows.end - 1);
        (self.corner, self.cursor, self.is_pointed) = (Some(corner), row * grid.width + self.cursor % grid.width, true);
    }

    fn reshade(&mut self, scene: &ScreenState<Minesweeper>) {
        if let Some(shading) = &mut self.shading {
            let view = scene.view.clone();
            shading.job =
                scene.outcome.is_none().then(|| Job::spawn(&scene.wake, Effort::Normal, move |_| coach::odds(&view)));
        }
    }

    fn odds(&self, scene: &ScreenState<Minesweeper>) -> Option<&Odds> {
        self.shading.as_ref().filter(|_| scene.outcome.is_none())?.odds.as_ref()
    }

    fn look(&self, cell: Cell, is_slab: bool, scene: &ScreenState<Minesweeper>) -> Look {
        let (view, tile) = (scene.view, scene.view.board[cell]);
        let ripple = self.ripple.as_ref().and_then(|ripple| ripple.at(scene.now));
        if let Some(old) = ripple.and_then(|(ripple, frame)| ripple.tile_ahead(cell, frame)) {
            return Look::of_tile(old, is_slab);
        }
        let look = match self.odds(scene).map(|odds| odds.chances[cell]) {
            _ if tile.can_open() && view.start_at == Some(view.grid().place(cell)) => {
                Look::new("●", Style::fill(Hue::Green))
            }
            Some(chance) if tile.can_open() => {
                let touches_number = view.grid().around(cell).any(|near| !view.board[near].is_covered());
                Look::of_chance(chance, touches_number, is_slab)
            }
            Some(0.0) if tile == Tile::Flag => Look::wrong_flag(),
            _ => Look::of(view, cell, is_slab),
        };
        match tile {
            _ if scene.hint.is_none() => look,
            _ if hinted_cell(scene) == Some(cell) && tile.can_open() => Look::new("●", Style::fill(Hue::Green)),
            _ if !self.evidence.contains(&cell) => look,
            Tile::Open(_) => look.inked(Ink::Fill(Hue::Yellow)).underlined(),
            Tile::Flag => look,
            _ => Look::known_mine(is_slab),
        }
    }
}

impl Screen<Minesweeper> for Minefield {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        keys::bindings()
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        window::needs(view.grid())
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<Minesweeper>) {
        let (window, grid) = (self.window(scene), scene.view.grid());
        let cursor = Some(self.cursor).filter(|_| scene.outcome != Some(Outcome::Won));
        if window.is_ruled() {
            area.lattice(window.field, window.pitch, Style::BORDER);
        }
        frame::draw_labels(area, &window, grid, cursor);
        for (cell, tile) in window.tiles() {
            self.look(cell, window.is_ruled(), scene).draw(area, tile);
            // The lines below and to the right belong to the cell, so that no click is lost.
            area.spot(Rect { width: window.pitch.width, height: window.pitch.height, ..tile }, ClickTarget::Item(cell));
        }
        for (rect, arrow, cell) in frame::arrows(&window, grid) {
            area.text(rect.x, rect.y, arrow, Style::text(ACCENT));
            area.spot(rect, ClickTarget::Item(grid.area() + cell));
        }
        if let Some(cell) = cursor {
            frame::draw_cursor(area, window.tile(cell / grid.width, cell % grid.width), window.is_ruled());
        }
    }

    fn status(&self, scene: &ScreenState<Minesweeper>) -> Vec<StatusRow> {
        let view = scene.view;
        let mut rows = vec![StatusRow::line(Line::new(super::board_name(view), Style::text(ACCENT)))];
        if let (Some(Outcome::Won), Some(revealed)) = (scene.outcome, &view.revealed) {
            let rate = Some(revealed.least_clicks as f64 / scene.clock.as_secs_f64()).filter(|rate| rate.is_finite());
            rows.push(StatusRow::new("3BV", thousands(revealed.least_clicks)));
            rows.extend(rate.map(|rate| StatusRow::new("3BV/s", format!("{rate:.2}"))));
        } else {
            let Place(row, column) = view.grid().place(self.cursor);
            rows.push(StatusRow::new(tr!("Mines"), thousands(view.mines_left())));
            rows.push(StatusRow::new(tr!("To go"), thousands(view.to_open())));
            rows.push(StatusRow::new(tr!("Cell"), format!("{row},{column}")));
        }
        if let Some(odds) = self.odds(scene) {
            let about = if odds.ln_layouts.is_some() { "" } else { "~" };
            rows.push(StatusRow::new(tr!("Risk"), format!("{about}{}", chance_text(odds.chances[self.cursor]))));
        }
        rows.push(StatusRow::best(&scene.stats));
        rows
    }

    fn input(&mut self, cue: ScreenInput<Action>, scene: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        self.ripple = None;
        match cue {
            ScreenInput::Press(action) => self.act(action, scene, out),
            ScreenInput::Click(button, item) => self.click(button, item, scene, out),
            ScreenInput::Wheel(turns) => self.scroll(turns as isize * WHEEL_ROWS, scene),
            _ => {}
        }
    }

    fn observe(&mut self, events: &[Event], before: &View, scene: &ScreenState<Minesweeper>, out: &mut ScreenOutput) {
        let (view, centre) = (scene.view, scene.view.focus());
        // Keys that were typed ahead may have moved the cursor on from the player's own move.
        if scene.watching {
            self.go_to(centre);
        }
        self.ripple = None;
        if scene.display.animation {
            let changed = view.grid().cells().filter(|&it| view.board[it] != before.board[it] || view.shows_mine(it));
            let reach = changed.map(|cell| view.grid().distance(centre, cell)).max().filter(|&reach| reach > 1);
            let ripple = reach.map(|reach| Ripple { before: before.board.clone(), centre, reach });
            self.ripple = ripple.map(|ripple| Animation::new(ripple, scene.now, RIPPLE_FRAMES, FRAME));
        }
        if events.iter().any(|event| matches!(event, Event::Blown(_))) && !scene.watching {
            out.bell();
        }
        if view.board.opened() != before.board.opened() {
            self.reshade(scene);
        }
    }

    fn jumped(&mut self, scene: &ScreenState<Minesweeper>) {
        self.ripple = None;
        self.go_to(scene.view.focus());
        self.reshade(scene);
    }

    /// The cursor goes to the hint, so that following it takes one key.
    fn hinted(&mut self, scene: &ScreenState<Minesweeper>) {
        if let Some(cell) = hinted_cell(scene) {
            self.go_to(cell);
            self.evidence = coach::evidence(scene.view, cell);
        }
    }

    fn next_wake(&self, scene: &ScreenState<Minesweeper>) -> Option<Instant> {
        self.ripple.as_ref()?.next_wake(scene.now)
    }

    fn wake(&mut self, scene: &ScreenState<Minesweeper>, _: &mut ScreenOutput) {
        // Until the pane has a size, there is no telling what it shows.
        if scene.board.height > 0 {
            let window = self.window(scene);
            self.corner = Some((window.rows.start, window.columns.start));
        }
        if let Some(shading) = &mut self.shading
            && let Some(odds) = shading.job.as_ref().and_then(Job::take)
        {
            *shading = Shading { odds, job: None };
        }
    }

    /// Under a wide board the keyboard pane is one entry short, and the hint matters more than marks.
    fn offers(&self, action: Action, scene: &ScreenState<Minesweeper>) -> bool {
        scene.outcome.is_none() && (action != Action::Mark || scene.board != window::CLASSIC_WIDE)
    }

    fn is_help(action: Action) -> bool {
        action == Action::Shade
    }

    fn logs(event: &Event) -> bool {
        matches!(event, Event::Blown(_) | Event::Opened { cells: NOTABLE_OPENING.., .. })
    }
}
