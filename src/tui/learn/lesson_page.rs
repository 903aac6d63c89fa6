//! One lesson after another: each is explained, and then played. Practice positions are played on the same page.

use std::time::Instant;

use crate::engine::{GameEntry, Lesson, Session, SetupError};
use crate::i18n::{tr, translate};
use crate::rules::Outcome;
use crate::tui::Context;
use crate::tui::help::Help;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Interruption, Nav, Page};
use crate::tui::play::PlayPage;
use crate::tui::preview::Preview;
use crate::tui::widgets::{Sheet, padded};
use crate::ui::{Canvas, Hue, Line, Rect, Size, Style};

/// The widths to try for the explanation's pane, until one is wide enough to hold it.
const TEXT_WIDTHS: [i32; 3] = [38, 46, 54];

pub enum LessonPage {
    Explaining(Box<Explanation>),
    Lesson(Box<PlayPage>),
    Practice(Box<PlayPage>),
}

/// What is shown before a lesson: the technique and the goal, beside the position.
pub struct Explanation {
    session: Box<dyn Session>,
    title: String,
    paragraphs: Vec<Line>,
    preview: Option<Preview>,
}

pub(super) fn goal_line(lesson: &Lesson) -> Line {
    Line::new(tr!("Goal: "), Style::text(Hue::Cyan).bold()).and(translate(&lesson.goal), Style::PLAIN)
}

impl Explanation {
    /// Returns the sheet for the text and the keys, and the board's pane. That is empty if the text needs all the room.
    fn panes(&self, window: Size) -> (Sheet, Rect) {
        let sheet = Sheet::new(window);
        let holds_text = |&(Sheet { body: text, .. }, _): &(Sheet, Rect)| {
            let rows: usize = self.paragraphs.iter().map(|it| it.wrap(padded(text).width, 0).len() + 1).sum();
            rows as i32 - 1 <= padded(text).height
        };
        let mut choices = TEXT_WIDTHS.into_iter().map(|width| sheet.split_left(width.max(sheet.body.width * 2 / 5)));
        choices.find(holds_text).unwrap_or((sheet, Rect::default()))
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (beside_board, board) = self.panes(cx.size);
        let preview = self.preview.as_ref().filter(|preview| preview.fits());
        let sheet = if preview.is_some() { beside_board } else { Sheet::new(cx.size) };
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, sheet.body, &self.title);
        self.paragraphs.iter().fold(0, |y, paragraph| area.paragraph(y, paragraph) + 1);
        if let Some(preview) = preview {
            Sheet::pane(&mut window, board, self.session.game().info().title.get());
            preview.draw(&mut window, board.inset(1, 1));
        }
        sheet.draw_keys(canvas, &cx.page_hints([cx.hint(&[MenuKey::Choose], tr!("lesson" => "start"))]));
    }
}

impl LessonPage {
    pub fn new(game: &'static dyn GameEntry, lesson: &Lesson, cx: &Context) -> Result<Self, SetupError> {
        let (session, lessons) = (cx.store.start_lesson(game, lesson, false)?, game.lessons());
        let number = lessons.iter().take_while(|it| it.name != lesson.name).count() + 1;
        let paragraphs = vec![
            Line::new(translate(&lesson.title), Style::text(game.info().accent).bold()),
            translate(&lesson.explanation).into(),
            goal_line(lesson),
        ];
        let (title, preview) =
            (tr!("Lesson {number} of {all}", number, all = lessons.len()), Preview::new(session.branch(), cx));
        Ok(Self::Explaining(Box::new(Explanation { session, title, paragraphs, preview })))
    }

    pub fn practice(session: Box<dyn Session>, cx: &mut Context) -> Self {
        Self::Practice(Box::new(PlayPage::unsaved(session, cx)))
    }

    fn play_page(&self) -> Option<&PlayPage> {
        if let Self::Lesson(page) | Self::Practice(page) = self { Some(page) } else { None }
    }

    fn play_page_mut(&mut self) -> Option<&mut PlayPage> {
        if let Self::Lesson(page) | Self::Practice(page) = self { Some(page) } else { None }
    }

    /// Follows an ending: with the next practice position, the next lesson, or a failed lesson's explanation again.
    fn go_on(&mut self, cx: &mut Context) -> Nav {
        let Some(session) = self.play_page().and_then(|page| page.game.driver.session()) else { return Nav::Back };
        let next = if let Self::Practice(_) = self {
            session.another(&cx.store.blobs(), None).ok().map(|next| Self::practice(next, cx))
        } else {
            let is_earlier = |lesson: &Lesson| session.lesson().is_none_or(|it| it.name != lesson.name);
            let mut onward = session.game().lessons().into_iter().skip_while(is_earlier);
            let lesson = onward.nth(usize::from(session.outcome() == Some(Outcome::Won)));
            lesson.and_then(|lesson| Self::new(session.game(), &lesson, cx).ok())
        };
        next.map_or(Nav::Back, |next| {
            *self = next;
            Nav::Stay
        })
    }
}

impl Page for LessonPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match self {
            Self::Explaining(explanation) => explanation.draw(canvas, cx),
            Self::Lesson(page) | Self::Practice(page) => page.draw(canvas, cx),
        }
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match self {
            Self::Explaining(explanation) => match cx.menu_key(&event) {
                Some(MenuKey::Choose | MenuKey::Toggle) => {
                    *self = Self::Lesson(Box::new(PlayPage::unsaved(explanation.session.retry(), cx)));
                    Nav::Stay
                }
                Some(MenuKey::Help) => Nav::to(Help::new(Some(explanation.session.game()), cx)),
                Some(MenuKey::Back | MenuKey::Quit) => Nav::Back,
                _ => Nav::Stay,
            },
            Self::Lesson(page) | Self::Practice(page) => {
                let nav = page.input(event, cx);
                if page.is_done { self.go_on(cx) } else { nav }
            }
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if let Self::Explaining(explanation) = self {
            let room = explanation.panes(cx.size).1.inset(1, 1).size();
            explanation.preview.iter_mut().for_each(|preview| preview.fit(room, cx));
        }
        self.play_page_mut().map_or(Nav::Stay, |page| page.wake(cx))
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.play_page()?.deadline(cx)
    }

    fn shown(&mut self, cx: &mut Context) {
        self.play_page_mut().into_iter().for_each(|page| page.shown(cx));
    }

    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {
        self.play_page_mut().into_iter().for_each(|page| page.interrupt(why, cx));
    }

    fn wants_key_releases(&self) -> bool {
        self.play_page().is_some_and(Page::wants_key_releases)
    }
}
