//! The menu's first row, which sums up the day, and the list of daily games beside it.

use crate::i18n::tr;
use crate::store::{Daily, Today};
use crate::tui::widgets::Row;
use crate::tui::wording;
use crate::ui::{Area, Hue, Line, Style};

pub fn row(today: &Today, label: String) -> Row {
    let mut left = Line::new(label, Style::DIM);
    for Daily { game, outcome, .. } in &today.dailies {
        left = if outcome.is_some() {
            left.and("■", Style::text(game.info().accent))
        } else {
            left.and("·", Style::DIM)
        };
    }
    let done = tr!("{done} of {all} done", done = today.dailies_done(), all = today.dailies.len());
    left = left.and(format!(" {done}"), Style::PLAIN);
    if today.streak > 0 {
        left = left.and(format!(" · {}", wording::days_in_a_row(today.streak)), Style::PLAIN);
    }
    let due = (today.practice_due > 0).then(|| tr!("{due} to practise", due = today.practice_due));
    Row { left, right: Line::new(due.unwrap_or_default(), Style::text(Hue::Yellow)) }
}

pub fn draw_dailies(today: &Today, area: &mut Area) {
    let about = tr!("One game of each kind a day, the same for everyone. A streak counts days played, won or lost.");
    let top = area.paragraph(0, &about.into()) + 1;
    for (y, daily) in (top..area.height()).zip(&today.dailies) {
        let (state, hue) = wording::daily_state(daily);
        let streak = (daily.streak > 0).then(|| format!("{} · ", wording::day_count(daily.streak)));
        let right = Line::new(streak.unwrap_or_default(), Style::DIM).and(state, Style::text(hue));
        Row { left: wording::game_name(daily.game.info()), right }.draw(area, y);
    }
}
