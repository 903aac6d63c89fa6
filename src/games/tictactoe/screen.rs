//! The screen: the grid with its large marks, and the tally of wins.

use std::time::{Duration, Instant};

use super::board::{Mark, Square};
use super::coach::{DRAW_VALUE, WIN_VALUE};
use super::opponent::Level;
use super::rules::{Marked, TicTacToe, View};
use super::text::{self, hue};
use crate::engine::{Animation, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, direction_bindings};
use crate::i18n::{msg, thousands, tr};
use crate::rules::{Direction, Rules};
use crate::ui::{Area, Arrangement, Binding, Button, ClickTarget, Hue, Line, PaneNeeds, Rect, Size, Style};

/// The computer's mark shows this long after the player's, so that the eye catches it.
const REPLY_DELAY: Duration = Duration::from_millis(140);
/// The heights that a square can have. They are odd, so that a number sits in the middle.
const HEIGHTS: [i32; 6] = [1, 3, 5, 7, 9, 11];
/// The rows under the grid, for saying whose turn it is.
const CAPTION_ROWS: i32 = 2;
const HINT: Style = Style::soft(Hue::Green);
const PLAYED: Style = Style::soft(Hue::Red);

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

pub struct TicTacToeScreen {
    cursor: Square,
    /// The square that the computer has just taken. It is hidden while this animation lasts.
    reply: Option<Animation<Square>>,
}

impl Default for TicTacToeScreen {
    fn default() -> Self {
        Self { cursor: Square::CENTRE, reply: None }
    }
}

/// Returns whether the person at this keyboard may move now.
fn is_own_turn(state: &ScreenState<TicTacToe>) -> bool {
    let view = state.view;
    view.turn.is_some_and(|mark| view.you.map_or(!state.is_remote, |you| you == mark))
}

/// Draws a free square: its number, with the coach's rating of it and a note if it was played or is advised.
fn draw_free_square(area: &mut Area, square: Square, state: &ScreenState<TicTacToe>) {
    let is_advised = state.hint.is_some_and(|hint| hint.moves.contains(&square));
    let is_played = state.played == Some(&square);
    let (number, background) = match (is_advised, is_played) {
        (true, _) => (format!("▸{square}◂"), Some(HINT)),
        (false, true) => (format!("({square})"), Some(PLAYED)),
        (false, false) => (square.to_string(), None),
    };
    let option = state.hint.and_then(|hint| hint.options.iter().find(|option| option.moves == [square]));
    let rating = option.map(|option| match option.value {
        WIN_VALUE.. => (tr!("tictactoe" => "wins"), '+', Hue::Green),
        DRAW_VALUE.. => (tr!("tictactoe" => "draws"), '=', Hue::Yellow),
        _ => (tr!("tictactoe" => "loses"), '-', Hue::Red),
    });
    area.fill(area.rect(), ' ', background.unwrap_or_default());
    let (middle, number_style) = (area.height() / 2, background.map_or(Style::DIM, Style::bold));
    match rating {
        // A square of one row has no room for a word, so the rating is a sign after the number.
        Some((_, sign, hue)) if middle == 0 && background.is_none() => {
            area.text_centred(middle, &format!(" {number}{sign}"), Style::text(hue));
        }
        Some((word, _, hue)) => {
            area.text_centred(middle, &number, number_style);
            area.text_centred(middle + 1, &word, background.unwrap_or(Style::text(hue)));
        }
        None => area.text_centred(middle, &number, number_style),
    }
    if is_played {
        area.text_centred(middle - 1, &tr!("tictactoe" => "played"), background.unwrap_or_default());
    }
}

impl TicTacToeScreen {
    fn draw_square(&self, area: &mut Area, square: Square, state: &ScreenState<TicTacToe>) {
        let hidden = self.reply.as_ref().and_then(|reply| reply.at(state.now)).map(|(&square, _)| square);
        match state.view.board.at(square).filter(|_| hidden != Some(square)) {
            Some(mark) if hidden.is_none() && state.view.line.contains(&square) => {
                draw_mark(area, mark, Style::fill(hue(mark)));
            }
            Some(mark) if state.focus.contains(&square.number()) => {
                // Fewer than 256 colours have no tints.
                let has_tints = area.appearance().colours >= 256;
                draw_mark(area, mark, if has_tints { Style::soft(hue(mark)) } else { Style::fill(hue(mark)) });
            }
            Some(mark) => draw_mark(area, mark, Style::text(hue(mark))),
            None if state.outcome.is_none() || hidden.is_some() => draw_free_square(area, square, state),
            None => {}
        }
        let shows_cursor = square == self.cursor && state.outcome.is_none() && !state.watching;
        if let Some(mark) = state.view.turn.filter(|_| shows_cursor) {
            let is_advised = state.hint.is_some_and(|hint| hint.moves.contains(&square));
            draw_cursor(area, if is_advised { HINT } else { Style::text(hue(mark)) });
        }
        area.click_target(area.rect(), ClickTarget::Item(square.number()));
    }

    fn play(&mut self, square: Option<Square>, state: &ScreenState<TicTacToe>, out: &mut ScreenOutput) {
        if let Some(square) = square.filter(|_| is_own_turn(state)) {
            self.cursor = square;
            out.play(square);
        }
    }
}

impl Screen<TicTacToe> for TicTacToeScreen {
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

    fn draw(&self, area: &mut Area, state: &ScreenState<TicTacToe>) {
        let height = HEIGHTS.into_iter().rfind(|&height| board_size(height).fits_in(area.size())).unwrap_or(1);
        let (board, size) = (area.rect().centre(board_size(height)), square_size(height));
        if let Some(mark) = state.view.turn.filter(|_| state.outcome.is_none()) {
            let turn = Line::new(text::turn(state.view, mark), Style::text(hue(mark)));
            let with_keys = turn.clone().and(tr!(": press 1–9 or click"), Style::DIM);
            let has_room = with_keys.width() <= area.width() && !state.watching && is_own_turn(state);
            area.line_centred(board.bottom() - 1, if has_room { &with_keys } else { &turn });
        }
        let mut grid = area.part(board.split_top(grid_size(height).height).0);
        // The grid's outline falls outside the area, which leaves only the four inner lines.
        grid.grid_lines(grid.rect().inset(-1, -1), size.plus(1, 1), Style::BORDER);
        for square in Square::all() {
            let (column, row) = square.place();
            let rect = Rect::of(size).shifted(column * (size.width + 1), row * (size.height + 1));
            self.draw_square(&mut grid.part(rect), square, state);
        }
    }

    fn status(&self, state: &ScreenState<TicTacToe>) -> Vec<StatusRow> {
        // In a room, the page shows the players' names and their running score.
        if state.is_remote {
            return state.view.you.map(|mark| StatusRow::new(tr!("Your mark"), mark.to_string())).into_iter().collect();
        }
        let (stats, level) = (&state.stats, state.view.level);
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

    fn input(&mut self, input: ScreenInput<Action>, state: &ScreenState<TicTacToe>, out: &mut ScreenOutput) {
        self.reply = None;
        match input {
            ScreenInput::Press(Action::Step(way)) => self.cursor = self.cursor.stepped(way.step()),
            ScreenInput::Press(Action::Mark) => self.play(Some(self.cursor), state, out),
            ScreenInput::Typed(digit) => self.play(TicTacToe::parse(&digit.to_string()).ok(), state, out),
            ScreenInput::Click(Button::Left, number) => self.play(Square::new(number), state, out),
            _ => {}
        }
    }

    fn observe(&mut self, marks: &[Marked], _: &View, state: &ScreenState<TicTacToe>, _: &mut ScreenOutput) {
        let reply = marks.last().filter(|marked| state.display.animation && state.view.is_computer(marked.0));
        self.reply = reply.map(|marked| Animation::new(marked.1, state.now, 1, REPLY_DELAY));
    }

    fn jumped(&mut self, _: &ScreenState<TicTacToe>) {
        self.reply = None;
    }

    fn hinted(&mut self, state: &ScreenState<TicTacToe>) {
        self.cursor = state.hint.and_then(|hint| hint.moves.first().copied()).unwrap_or(self.cursor);
    }

    fn next_wake(&self, state: &ScreenState<TicTacToe>) -> Option<Instant> {
        self.reply.as_ref()?.next_wake(state.now)
    }
}
