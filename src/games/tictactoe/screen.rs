//! The grid, its big marks and the tally.

use std::time::{Duration, Instant};

use super::board::{Mark, Square};
use super::opponent::Level;
use super::rules::{Marked, TicTacToe, View};
use super::{hue, turn_text};
use crate::engine::{Animation, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, direction_bindings};
use crate::i18n::{msg, thousands, tr};
use crate::rules::{Advice, Direction, Rules};
use crate::ui::{Area, Arrangement, Binding, Button, ClickTarget, Hue, Line, PaneNeeds, Rect, Size, Style};

/// The computer's mark shows this long after the player's, so that the eye catches it.
const REPLY_DELAY: Duration = Duration::from_millis(140);
/// The heights of a square. They are odd, so that a number sits in the middle.
const HEIGHTS: [i32; 6] = [1, 3, 5, 7, 9, 11];
/// For the line that says whose turn it is.
const CAPTION_ROWS: i32 = 2;
const HINT: Style = Style::soft(Hue::Green);

fn square_size(height: i32) -> Size {
    Size::new(2 * height + 3, height)
}

fn grid_size(height: i32) -> Size {
    Size::new(3 * square_size(height).width + 2, 3 * height + 2)
}

fn board_size(height: i32) -> Size {
    grid_size(height).plus(0, CAPTION_ROWS)
}

fn draw_mark(area: &mut Area, mark: Mark, style: Style) {
    area.fill(area.rect(), ' ', style);
    if area.height() == 1 {
        area.text_centred(0, &mark.to_string(), style.bold());
    } else if area.height() == 3 || !area.appearance().unicode() {
        let rows = match (mark, area.appearance().unicode()) {
            (Mark::X, true) => ["▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"],
            (Mark::O, true) => ["▄▀▀▀▄", "█   █", " ▀▀▀ "],
            (Mark::X, false) => ["\\ /", " X ", "/ \\"],
            (Mark::O, false) => [".-.", "|O|", "'-'"],
        };
        for (y, row) in (area.height() / 2 - 1..).zip(rows) {
            area.text_centred(y, row, style.bold());
        }
    } else {
        let (middle_x, middle_y) = (f64::from(area.width() - 1) / 2.0, f64::from(area.height()) - 0.5);
        // The mark's radius and the thickness of its strokes, in dots.
        let (radius, stroke) = (0.78 * f64::from(area.height()), 0.3 * f64::from(area.height()));
        area.dots(area.rect(), style, |x, y| {
            let (x, y) = ((f64::from(x) - middle_x).abs(), (f64::from(y) - middle_y).abs());
            match mark {
                Mark::X => (x - y).abs() < 0.65 * stroke && x.max(y) < radius + 0.2,
                Mark::O => (radius + 0.5 - stroke..radius + 0.5).contains(&libm::hypot(x, y)),
            }
        });
    }
}

fn draw_cursor(area: &mut Area, style: Style) {
    let (right, bottom) = (area.width() - 1, area.height() - 1);
    let corners = if bottom == 0 { ["[", "]", "[", "]"] } else { ["┏", "┓", "┗", "┛"] };
    for ((x, y), corner) in [(0, 0), (right, 0), (0, bottom), (right, bottom)].into_iter().zip(corners) {
        area.text(x, y, corner, style.bold());
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    Mark,
}

pub struct Grid {
    cursor: Square,
    /// The computer's last square, for the one frame in which it is yet to show.
    reply: Option<Animation<Square>>,
}

impl Default for Grid {
    fn default() -> Self {
        Self { cursor: Square::CENTRE, reply: None }
    }
}

impl Grid {
    fn draw_square(&self, area: &mut Area, square: Square, scene: &ScreenState<TicTacToe>) {
        let hidden = self.reply.as_ref().and_then(|reply| reply.at(scene.now)).map(|(&square, _)| square);
        let is_hinted = scene.hint.is_some_and(|hint| hint.moves.contains(&square));
        let middle = area.height() / 2;
        match scene.view.board.at(square).filter(|_| hidden != Some(square)) {
            Some(mark) if hidden.is_none() && scene.view.line.contains(&square) => {
                draw_mark(area, mark, Style::fill(hue(mark)));
            }
            Some(mark) => draw_mark(area, mark, Style::text(hue(mark))),
            None if is_hinted => {
                area.fill(area.rect(), ' ', HINT);
                area.text_centred(middle, &format!("▸{square}◂"), HINT.bold());
            }
            None if scene.outcome.is_none() || hidden.is_some() => {
                area.text_centred(middle, &square.to_string(), Style::DIM);
            }
            None => {}
        }
        if let Some(mark) =
            scene.view.turn.filter(|_| square == self.cursor && scene.outcome.is_none() && !scene.watching)
        {
            draw_cursor(area, if is_hinted { HINT } else { Style::text(hue(mark)) });
        }
        area.spot(area.rect(), ClickTarget::Item(square.number()));
    }

    fn play(&mut self, square: Option<Square>, view: &View, out: &mut ScreenOutput) {
        if let Some(square) = square.filter(|_| view.turn.is_some_and(|mark| !view.is_computer(mark))) {
            self.cursor = square;
            out.play(square);
        }
    }
}

impl Screen<TicTacToe> for Grid {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        let mut bindings = direction_bindings(Action::Step, msg!("move"));
        bindings.push(
            Binding::new(Action::Mark, "mark", "Enter Space", msg!("Mark the square"))
                .brief(msg!("tictactoe" => "mark")),
        );
        bindings
    }

    fn needs(&self, _: &View) -> PaneNeeds {
        let needs = PaneNeeds::new(board_size(1), board_size(5), board_size(HEIGHTS[HEIGHTS.len() - 1]).plus(6, 4));
        PaneNeeds { keys: Size::new(26, 5), prefers: Arrangement::AllBeside, ..needs }
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<TicTacToe>) {
        let height = HEIGHTS.into_iter().rfind(|&height| board_size(height).fits_in(area.size())).unwrap_or(1);
        let (board, size) = (area.rect().centre(board_size(height)), square_size(height));
        if let Some(mark) = scene.view.turn.filter(|_| scene.outcome.is_none()) {
            let turn = Line::new(turn_text(scene.view, mark), Style::text(hue(mark)));
            let with_keys = turn.clone().and(tr!(": press 1–9 or click"), Style::DIM);
            let has_room = with_keys.width() <= area.width() && !scene.watching;
            area.line_centred(board.bottom() - 1, if has_room { &with_keys } else { &turn });
        }
        let mut grid = area.part(board.split_top(grid_size(height).height).0);
        // Its outline falls outside the area, which leaves the four inner lines.
        grid.lattice(grid.rect().inset(-1, -1), size.plus(1, 1), Style::BORDER);
        for square in Square::all() {
            let (column, row) = square.place();
            let rect = Rect::of(size).shifted(column * (size.width + 1), row * (size.height + 1));
            self.draw_square(&mut grid.part(rect), square, scene);
        }
    }

    fn status(&self, scene: &ScreenState<TicTacToe>) -> Vec<StatusRow> {
        let (stats, level) = (&scene.stats, scene.view.level);
        let lost = stats.played.saturating_sub(stats.won).saturating_sub(stats.drawn);
        let tally = |mark: Mark, name: String, wins: u64| StatusRow {
            left: Line::new(format!("{mark} "), Style::text(hue(mark)).bold()).and(name, Style::DIM),
            right: Line::new(thousands(wins), Style::BOLD),
        };
        let (first, second) =
            if level == Level::Human { (tr!("wins"), tr!("wins")) } else { (tr!("You"), tr!("Computer")) };
        vec![
            StatusRow::new(tr!("Opponent"), level.label().get()),
            tally(Mark::X, first, stats.won),
            tally(Mark::O, second, lost),
            StatusRow::new(tr!("Draws"), thousands(stats.drawn)),
        ]
    }

    fn input(&mut self, cue: ScreenInput<Action>, scene: &ScreenState<TicTacToe>, out: &mut ScreenOutput) {
        self.reply = None;
        match cue {
            ScreenInput::Press(Action::Step(way)) => self.cursor = self.cursor.stepped(way.step()),
            ScreenInput::Press(Action::Mark) => self.play(Some(self.cursor), scene.view, out),
            ScreenInput::Typed(digit) => self.play(TicTacToe::parse(&digit.to_string()).ok(), scene.view, out),
            ScreenInput::Click(Button::Left, number) => self.play(Square::new(number), scene.view, out),
            _ => {}
        }
    }

    fn observe(&mut self, marks: &[Marked], _: &View, scene: &ScreenState<TicTacToe>, _: &mut ScreenOutput) {
        let reply = marks.last().filter(|marked| scene.display.animation && scene.view.is_computer(marked.0));
        self.reply = reply.map(|marked| Animation::new(marked.1, scene.now, 1, REPLY_DELAY));
    }

    fn jumped(&mut self, _: &ScreenState<TicTacToe>) {
        self.reply = None;
    }

    fn hinted(&mut self, scene: &ScreenState<TicTacToe>) {
        self.cursor = scene.hint.and_then(|hint| hint.moves.first().copied()).unwrap_or(self.cursor);
    }

    fn announce(advice: &Advice<Square>) -> String {
        tr!("Square {square}. {why}", square = advice.moves[0], why = advice.why)
    }

    fn next_wake(&self, scene: &ScreenState<TicTacToe>) -> Option<Instant> {
        self.reply.as_ref()?.next_wake(scene.now)
    }
}
