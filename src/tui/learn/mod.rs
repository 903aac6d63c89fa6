//! The pages for lessons and practice.

mod lesson_list;
mod lesson_page;
mod practice_page;

pub use lesson_list::LessonList;
pub use lesson_page::LessonPage;
pub use practice_page::PracticePage;
