//! Draws trends as charts.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::i18n::tr;
use crate::tui::wording::Trend;
use crate::ui::{Area, Chart, Rect, Style, truncate, width};

/// A chart needs this many rows to have a heading, a line and dates. With fewer, the dates are left out.
const ROWS_WITH_DATES: i32 = 6;
const GAP: i32 = 3;

fn day_of(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).date().to_string()
}

fn draw_one(area: &mut Area, trend: &Trend, style: Style) {
    let values = trend.averages();
    let (least, most) = (values.iter().copied().fold(f64::MAX, f64::min), values.iter().copied().fold(0.0, f64::max));
    let [low, high] = [least, most].map(|value| trend.figure.format(value));
    let heading = match trend.window() {
        1 => trend.figure.label(),
        games => tr!("{label}, average of {games}", label = trend.figure.label(), games),
    };
    area.text(0, 0, &truncate(&heading, area.width()), Style::BOLD);
    let (plot, dates) = area.rect().split_top(area.height() - i32::from(area.height() >= ROWS_WITH_DATES));
    let (scale, plot) = plot.split_top(1).1.split_left(width(&low).max(width(&high)) + 1);
    let mut labels = area.part(Rect { width: scale.width - 1, ..scale });
    labels.text_right(0, if least < most { &high } else { "" }, Style::DIM);
    labels.text_right(scale.height - 1, &low, Style::DIM);
    Chart::line(&values, least..=most, style).draw(&mut area.part(plot));
    let mut dates = area.part(dates.split_left(scale.width).1);
    dates.text(0, 0, &day_of(trend.from), Style::DIM);
    dates.text_right(0, &day_of(trend.to), Style::DIM);
}

/// Draws the charts side by side.
pub fn draw(area: &mut Area, trends: &[Trend], style: Style) {
    let columns = (area.width() + GAP) / trends.len().max(1) as i32;
    for (index, trend) in (0..).zip(trends) {
        draw_one(&mut area.part(Rect::new(index * columns, 0, columns - GAP, area.height())), trend, style);
    }
}
