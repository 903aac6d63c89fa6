//! The card that ends a game: its figures, how it compares with the player's best, and whether it counted.

use crate::engine::{GameEnd, RoomStatus, StatusRow};
use crate::i18n::tr;
use crate::tui::game_panes::draw_status_row;
use crate::tui::{standings, wording};
use crate::ui::{Canvas, KeyHint, Line, Panes, Rect, Size, Style, draw_key_hints, width};

/// The width of the card where it has to lie over the board.
const OVERLAY_COLUMNS: i32 = 56;
/// The rows for the keys on a card that lists them, with the blank row above.
const KEY_ROWS: i32 = 3;
/// An ending with more sentences than this tells a story, which goes in the log.
pub const MOST_SENTENCES: usize = 3;

pub struct ResultsCard<'a> {
    pub end: &'a GameEnd,
    pub room: Option<&'a RoomStatus>,
}

/// Breaks a command only before its options, with the backslashes that let a shell read it as one line.
pub fn wrap_command(command: &str, columns: i32) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for (index, part) in command.split(" --").enumerate() {
        let part = if index == 0 { part.to_owned() } else { format!("--{part}") };
        match rows.last_mut() {
            Some(row) if width(row) + width(&part) + 3 <= columns => *row = format!("{row} {part}"),
            Some(row) => {
                row.push_str(" \\");
                rows.push(part);
            }
            None => rows.push(part),
        }
    }
    rows
}

impl ResultsCard<'_> {
    pub fn command(&self) -> Option<&String> {
        self.end.command_for_a_friend.as_ref().or_else(|| self.room?.command.as_ref())
    }

    /// Returns the card's rows at this width, in groups that are set apart where there is room.
    fn sections(&self, columns: i32, with_chart: bool) -> Vec<Vec<StatusRow>> {
        let wrapped =
            |lines: Vec<Line>| lines.iter().flat_map(|line| line.wrap(columns, 0)).map(StatusRow::line).collect();
        let GameEnd { ending, recorded, not_counted, .. } = self.end;
        let not_counted = not_counted.iter().map(|why| Line::new(why, Style::DIM));
        let command = self.command().into_iter().flat_map(|command| {
            let rows = wrap_command(command, columns).into_iter().map(Line::from);
            std::iter::once(Line::new(tr!("For a friend:"), Style::DIM)).chain(rows)
        });
        let chart = ending.chart.as_ref().zip(recorded.as_ref()).filter(|(_, it)| with_chart && it.stats.won > 0);
        let sections = [
            ending
                .figures
                .iter()
                .cloned()
                .chain(recorded.iter().filter(|it| it.stats.top.len() > 1).map(|it| StatusRow::best(&it.stats)))
                .collect(),
            chart.map(|(chart, recorded)| chart.rows(&recorded.stats, columns)).unwrap_or_default(),
            self.room.map(standings::rows).unwrap_or_default(),
            wrapped(recorded.iter().filter_map(wording::comparison_with_best).chain(not_counted).collect()),
            wrapped(Some(ending.lines.clone()).filter(|lines| lines.len() <= MOST_SENTENCES).unwrap_or_default()),
            wrapped(command.collect()),
        ];
        sections.into_iter().filter(|section| !section.is_empty()).collect()
    }

    fn rows_within(&self, room: Size) -> Option<Vec<StatusRow>> {
        [true, false].into_iter().find_map(|with_chart| {
            let mut sections = self.sections(room.width, with_chart);
            let spare_rows = usize::try_from(room.height).ok()?.checked_sub(sections.iter().map(Vec::len).sum())?;
            sections.iter_mut().skip(1).take(spare_rows).for_each(|section| section.insert(0, StatusRow::default()));
            Some(sections.concat())
        })
    }

    /// Returns the column beside the board, if the card fits there, so that the last position stays in view.
    fn side_column(&self, panes: Panes) -> Option<Rect> {
        let (status, log) = panes.status.zip(panes.log).filter(|(status, log)| status.x == log.x)?;
        let column = Rect { height: log.bottom() - status.y, ..status };
        self.rows_within(column.inset(2, 1).size()).map(|_| column)
    }

    /// Whether the card lies over the board, and so must be dismissed to see that.
    pub fn covers_board(&self, panes: Panes) -> bool {
        self.side_column(panes).is_none()
    }

    /// Draws the card. Where the window has no pane for the keys, the card lists them at its foot.
    pub fn draw(&self, canvas: &mut Canvas, panes: Panes, keys: &[KeyHint]) {
        let mut window = canvas.area();
        let column = self.side_column(panes);
        let key_rows = if column.is_none() && panes.keys.is_none() { KEY_ROWS } else { 0 };
        let most = Size::new(OVERLAY_COLUMNS.min(window.width() - 4), window.height() - 2 - key_rows);
        let room = column.map_or(most, |column| column.inset(2, 1).size());
        let rows = self.rows_within(room).unwrap_or_else(|| self.sections(room.width, false).concat());
        if rows.is_empty() {
            return;
        }
        let frame =
            column.unwrap_or_else(|| window.rect().centre(Size::new(room.width + 4, rows.len() as i32 + 2 + key_rows)));
        window.fill(frame, ' ', Style::PLAIN);
        let hue = wording::outcome(self.end.outcome).1;
        window.framed(frame, &tr!("Result"), Style::text(hue).bold());
        let (figures, foot) = frame.inset(2, 1).split_top(frame.height - 2 - key_rows);
        (0..).zip(&rows).for_each(|(y, row)| draw_status_row(&mut window.part(figures), y, row));
        if key_rows > 0 {
            draw_key_hints(&mut window.part(foot.split_top(1).1), keys, hue);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_broken_only_before_an_option() {
        let command = "cursesgames mines --level expert --seed 986146783";
        assert_eq!(wrap_command(command, 26), ["cursesgames mines \\", "--level expert \\", "--seed 986146783"]);
        assert_eq!(wrap_command(command, 60), [command]);
    }
}
