//! The way into practice. It waits while the coach looks for mistakes, and says when there are none.

use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use super::lesson_page::LessonPage;
use crate::i18n::{percent, tr};
use crate::tui::background_review::BackgroundReview;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Interruption, Nav, Page};
use crate::tui::widgets::{ACCENT, Message, Sheet};
use crate::tui::{Context, wording};
use crate::ui::{Canvas, Hue, Line, Style, bar};

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct PracticePage {
    review: BackgroundReview,
    due: usize,
    /// What to say while nothing is due.
    why_none: String,
    /// Whether a position has been played. Only the first one starts without a key.
    has_started: bool,
}

impl PracticePage {
    fn refresh(&mut self, cx: &Context) {
        self.due = cx.store.practice_due(ZonedDateTime::now().date());
        self.why_none = cx.store.why_no_practice(None);
    }

    fn start(&mut self, cx: &mut Context) -> Nav {
        let session = cx.store.start_practice(None);
        self.has_started = true;
        self.refresh(cx);
        session.map_or(Nav::Stay, |session| Nav::to(LessonPage::practice(session, cx)))
    }
}

impl Page for PracticePage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let sheet = Sheet::new(cx.size);
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, sheet.body, &tr!("Practice"));
        let mut y = 0;
        if self.due > 0 {
            y = area.paragraph(y, &Line::new(wording::practice_due(self.due), Style::BOLD)) + 1;
        }
        if let Some(progress) = self.review.progress() {
            let share = percent(progress);
            y = area.paragraph(y, &tr!("The coach is looking for mistakes in your games: {share}", share).into());
            area.text(0, y, &bar(progress, area.width()), Style::text(ACCENT));
        } else if let BackgroundReview::Failed(why) = &self.review {
            area.paragraph(y, &Line::new(why, Style::text(Hue::Red)));
        } else if self.due == 0 {
            area.paragraph(y, &self.why_none.as_str().into());
        }
        let start = (self.due > 0).then(|| cx.hint(&[MenuKey::Choose], tr!("lesson" => "start")));
        sheet.draw_keys(canvas, &cx.page_hints(start));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match cx.menu_key(&event) {
            Some(MenuKey::Choose | MenuKey::Toggle) if self.due > 0 => self.start(cx),
            Some(MenuKey::Help) => Nav::to(Message::new(&[
                tr!(
                    "Practice sets the positions in which you went wrong in your finished games. Any move about as good as the coach's passes."
                ),
                tr!(
                    "A position that you miss, or need a hint for, comes back the next day. It then comes back after 3, 7 and 21 days, as long as you pass it."
                ),
            ])),
            Some(MenuKey::Choose | MenuKey::Back | MenuKey::Quit) => Nav::Back,
            _ => Nav::Stay,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if self.review.wake(cx) {
            self.refresh(cx);
        }
        if self.due > 0 && !self.has_started { self.start(cx) } else { Nav::Stay }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.review.progress().map(|_| cx.now + PROGRESS_EVERY)
    }

    fn shown(&mut self, cx: &mut Context) {
        self.refresh(cx);
        self.review.start_at(cx.now);
    }

    fn interrupt(&mut self, why: Interruption, _: &mut Context) {
        if why == Interruption::Hidden {
            self.review = BackgroundReview::Stopped;
        }
    }
}
