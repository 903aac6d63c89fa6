//! The review of a finished game: the board at each move, with the coach's verdict on it.

mod layout;
mod text_pane;

use std::time::{Duration, Instant};

use layout::Layout;
use text_pane::{FIRST_KEY_MOVE_ITEM, TextPane};

use super::Context;
use super::game_panes::draw_too_small;
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::replay::play_on;
use super::widgets::{ACCENT, List, Message, Sheet};
use crate::engine::{Job, JudgedMove, Lesson, Playback, Review, Session};
use crate::i18n::{percent, tr};
use crate::ui::{Button, Canvas, Key, KeyHint, Style, bar, draw_key_hints};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub struct ReviewPage {
    /// The coach's work, until it is done. Leaving the page cancels it.
    job: Option<Job<Option<Review>>>,
    review: Review,
    list: List,
    playback: Playback,
    layout: Layout,
}

fn help() -> Message {
    Message::new(&[
        tr!(
            "The coach compares each of your moves with its own, knowing only what you knew. A mistake is a move that lowered your chances, whatever came of it. Bad luck is a good move that turned out badly."
        ),
        tr!(
            "The board shows the position before the selected move, with your move and the better one. The chart shows the whole game: the higher a dot, the worse the mistake."
        ),
    ])
}

impl ReviewPage {
    /// Whether a game can be reviewed. While it can go on, a review would be a hint that did not count as help.
    pub fn suits(session: &dyn Session) -> bool {
        session.outcome().is_some()
    }

    pub fn new(session: &dyn Session, cx: &Context) -> Result<Self, String> {
        let job = Some(Job::spawn(&cx.wake, cx.settings().effort, session.review_task()));
        let playback = cx.playback(session.branch()).ok_or_else(String::new)?;
        Ok(Self { job, review: Review::default(), list: List::default(), playback, layout: Layout::default() })
    }

    fn selected(&self) -> Option<&JudgedMove> {
        self.review.moves.get(self.list.selected)
    }

    fn lesson(&self) -> Option<&Lesson> {
        self.review.lesson_for(self.selected()?)
    }

    /// Selects the next mistake or the previous one, going round at either end of the game.
    fn jump_to_mistake(&mut self, is_forward: bool) {
        let (moves, now) = (&self.review.moves, self.list.selected);
        let round_trip = (now + 1..moves.len()).chain(0..now);
        let mut mistakes = round_trip.filter(|&index| moves[index].mistake().is_some());
        self.list.selected = if is_forward { mistakes.next() } else { mistakes.next_back() }.unwrap_or(now);
    }

    /// Selects the key move at this place among them, going round after the last.
    fn select_key_move(&mut self, place: usize) {
        self.list.selected = self.review.key_moves().into_iter().cycle().nth(place).unwrap_or(self.list.selected);
    }

    /// Takes the board to the position before the selected move, and marks the two moves on it.
    fn show_selected(&mut self) {
        if let Some(judged) = self.review.moves.get(self.list.selected)
            && judged.step != self.playback.session().progress().0
            && self.playback.seek(judged.step).is_ok()
            && judged.captions.is_some()
        {
            self.playback.compare(&judged.played, judged.mistake().map_or(&judged.played, |_| &judged.best));
        }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let (has_moves, has_mistakes) = (self.selected().is_some(), !self.review.costliest(1).is_empty());
        let hints = [
            has_mistakes.then(|| cx.hint(&[MenuKey::LEFT, MenuKey::RIGHT], tr!("mistakes"))),
            has_moves.then(|| cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move"))),
            has_moves.then(|| cx.hint(&[MenuKey::Choose], tr!("play on"))),
            (self.review.key_moves().len() > 1).then(|| cx.hint(&[MenuKey::Toggle], tr!("key moves"))),
            self.lesson().map(|_| cx.hint(&[MenuKey::Lesson], tr!("lesson"))),
        ];
        cx.page_hints(hints.into_iter().flatten())
    }
}

impl Page for ReviewPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (Layout { board, text, keys }, screen) = (self.layout, &self.playback.screen);
        let (mut window, info) = (canvas.area(), self.playback.session().game().info());
        if !screen.needs().least_window().fits_in(cx.size) {
            return draw_too_small(&mut window, screen.needs().least_window());
        }
        window.pane(board, info.title.get(), Style::text(info.accent).bold()).unclickable(|area| screen.draw(area));
        let mut area = Sheet::pane(&mut window, text, &tr!("Review"));
        if let Some(job) = &self.job {
            let y = area.paragraph(0, &tr!("The coach is thinking: {share}", share = percent(job.progress())).into());
            area.text(0, y, &bar(job.progress(), area.width()), Style::text(ACCENT));
        } else {
            let lesson_key = cx.menu_keys.key_for(MenuKey::Lesson, false).map(Key::symbol).unwrap_or_default();
            TextPane { review: &self.review, list: self.list, lesson_key }.draw(&mut area);
        }
        let mut area = if keys.height > 1 { Sheet::pane(&mut window, keys, "") } else { window.part(keys.inset(2, 0)) };
        draw_key_hints(&mut area, &self.key_hints(cx), ACCENT);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (&event, cx.menu_key(&event)) {
            (&Event::Click(Button::Left, item @ FIRST_KEY_MOVE_ITEM..), _) => {
                self.select_key_move(item - FIRST_KEY_MOVE_ITEM);
            }
            (_, Some(MenuKey::Toggle)) => {
                let place = self.review.key_moves().iter().position(|&index| index == self.list.selected);
                self.select_key_move(place.map_or(0, |place| place + 1));
            }
            (_, Some(way @ (MenuKey::LEFT | MenuKey::RIGHT))) => self.jump_to_mistake(way == MenuKey::RIGHT),
            (_, Some(MenuKey::Choose)) if self.selected().is_some() => {
                self.show_selected();
                return play_on(self.playback.session());
            }
            (_, Some(MenuKey::Lesson)) => {
                let game = self.playback.session().game();
                return self.lesson().map_or(Nav::Stay, |lesson| Nav::Lesson(game, Box::new(lesson.clone())));
            }
            (_, Some(MenuKey::Help)) => return Nav::to(help()),
            (_, Some(MenuKey::Back | MenuKey::Quit)) => return Nav::Back,
            _ => {
                self.list.input(&event, self.review.moves.len(), cx);
            }
        }
        Nav::Stay
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if let Some(review) = self.job.as_ref().and_then(Job::take) {
            (self.job, self.review) = (None, review.unwrap_or_default());
            self.list.selected = self.review.moves.len().saturating_sub(1);
            self.select_key_move(0);
        }
        self.show_selected();
        self.layout = Layout::new(cx.size, &self.playback.screen.needs());
        let context = self.playback.screen.context_mut();
        (context.board, context.now) = (self.layout.board.inset(1, 1).size(), cx.now);
        context.display.animation = false;
        self.playback.wake();
        Nav::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.job.as_ref().map(|_| cx.now + PROGRESS_EVERY)
    }
}
