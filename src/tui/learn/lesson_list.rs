//! The list of lessons: the games on the left, and one game's lessons on the right.

use std::collections::BTreeSet;

use super::lesson_page::goal_line;
use crate::engine::{GameEntry, Lesson};
use crate::games;
use crate::i18n::{tr, translate};
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Nav, Page};
use crate::tui::widgets::{List, Message, Picked, Row, Sheet};
use crate::tui::{Context, wording};
use crate::ui::{Area, Button, Canvas, Hue, Line, Style};

/// The click target of the first lesson. Those of the games come before it.
const FIRST_LESSON_ITEM: usize = 1000;

/// One game's lessons, and the names of those that have been passed.
struct Course {
    game: &'static dyn GameEntry,
    lessons: Vec<Lesson>,
    passed: BTreeSet<String>,
}

impl Course {
    fn row(&self) -> Row {
        let done = self.lessons.iter().filter(|lesson| self.passed.contains(&lesson.name)).count();
        Row::new(wording::game_name(self.game.info()), format!("{done}/{}", self.lessons.len()))
    }

    fn lesson_row(&self, index: usize) -> Row {
        let lesson = &self.lessons[index];
        let left = Line::new(format!("{:>2}. ", index + 1), Style::DIM).and(translate(&lesson.title), Style::PLAIN);
        Row {
            left,
            right: Line::new(if self.passed.contains(&lesson.name) { "✓" } else { "" }, Style::text(Hue::Green)),
        }
    }

    /// Returns the index of the first lesson that has not been passed.
    fn next_lesson(&self) -> usize {
        self.lessons.iter().position(|lesson| !self.passed.contains(&lesson.name)).unwrap_or(0)
    }
}

pub struct LessonList {
    courses: Vec<Course>,
    games: List,
    /// The selected lesson, while the keys act on the lessons and not on the games.
    lessons: Option<List>,
}

impl LessonList {
    pub fn new(cx: &Context) -> Self {
        let course = |&game: &&'static dyn GameEntry| Course {
            game,
            lessons: game.lessons(),
            passed: cx.store.learning(game).passed,
        };
        let courses = games::ALL.iter().map(course).filter(|course| !course.lessons.is_empty()).collect();
        Self { courses, games: List::default(), lessons: None }
    }

    /// Returns each game with how many of its lessons have been passed, for the menu's preview.
    pub fn progress(&self) -> Vec<Row> {
        self.courses.iter().map(Course::row).collect()
    }

    fn course(&self) -> &Course {
        &self.courses[self.games.selected]
    }

    fn start(&mut self, index: usize) -> Nav {
        let Some(lesson) = self.course().lessons.get(index).cloned() else { return Nav::Stay };
        self.lessons = Some(List { selected: index });
        Nav::Lesson(self.course().game, Box::new(lesson))
    }

    fn draw_lessons(&self, area: &mut Area) {
        let course = self.course();
        let lesson = &course.lessons[self.lessons.map_or_else(|| course.next_lesson(), |list| list.selected)];
        let (top, below) = area.rect().split_top((course.lessons.len() as i32).min(area.height() * 2 / 3));
        let list = List { selected: self.lessons.map_or(0, |list| FIRST_LESSON_ITEM + list.selected) };
        let items = FIRST_LESSON_ITEM..FIRST_LESSON_ITEM + course.lessons.len();
        list.draw(&mut area.part(top), items, |item| course.lesson_row(item - FIRST_LESSON_ITEM));
        let mut area = area.part(below.split_top(1).1);
        let heading = Line::new(translate(&lesson.title), Style::text(course.game.info().accent).bold());
        let mut y = 0;
        for paragraph in
            [heading, goal_line(lesson), Line::default(), Line::new(translate(&lesson.explanation), Style::DIM)]
        {
            if y + paragraph.wrap(area.width(), 0).len() as i32 > area.height() {
                break;
            }
            y = area.paragraph(y, &paragraph);
        }
    }
}

impl Page for LessonList {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let sheet = Sheet::new(cx.size);
        let (mut games, mut lessons) = Sheet::columns(sheet.body, 32);
        if lessons.is_empty() && self.lessons.is_some() {
            (games, lessons) = (lessons, games);
        }
        let mut window = canvas.area();
        let row = |index: usize| self.courses[index].row();
        self.games.draw(&mut Sheet::pane(&mut window, games, &tr!("Learn")), 0..self.courses.len(), row);
        self.draw_lessons(&mut Sheet::pane(&mut window, lessons, self.course().game.info().title.get()));
        let verb = if self.lessons.is_some() { tr!("lesson" => "start") } else { tr!("open") };
        let hints = [cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")), cx.hint(&[MenuKey::Choose], verb)];
        sheet.draw_keys(canvas, &cx.page_hints(hints));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let (count, key) = (self.course().lessons.len(), cx.menu_key(&event));
        match (&event, key, &mut self.lessons) {
            (&Event::Click(Button::Left, item @ FIRST_LESSON_ITEM..), ..) => {
                return self.start(item - FIRST_LESSON_ITEM);
            }
            (_, Some(MenuKey::Help), _) => {
                return Nav::to(Message::new(&[
                    tr!(
                        "Each game's lessons go from a first game to an expert's technique. A lesson explains one idea, and then sets a position with a goal."
                    ),
                    tr!("You may ask for hints. Lessons never count in your statistics."),
                ]));
            }
            (_, Some(MenuKey::Back | MenuKey::Quit), None) => return Nav::Back,
            (_, Some(MenuKey::Back | MenuKey::Quit | MenuKey::LEFT), _) => self.lessons = None,
            (Event::Key(..) | Event::Wheel(..), _, Some(lessons)) => {
                let (picked, index) = (lessons.input(&event, count, cx), lessons.selected);
                if picked == Some(Picked::Chosen) {
                    return self.start(index);
                }
            }
            (Event::Key(..) | Event::Wheel(..) | Event::Click(..), ..) => {
                let picked = self.games.input(&event, self.courses.len(), cx);
                let enters = picked == Some(Picked::Chosen) || key == Some(MenuKey::RIGHT);
                self.lessons = enters.then(|| List { selected: self.course().next_lesson() });
            }
            _ => {}
        }
        Nav::Stay
    }

    fn shown(&mut self, cx: &mut Context) {
        let course = &mut self.courses[self.games.selected];
        let passed = cx.store.learning(course.game).passed;
        if std::mem::replace(&mut course.passed, passed) != course.passed {
            self.lessons = self.lessons.map(|_| List { selected: course.next_lesson() });
        }
    }
}
