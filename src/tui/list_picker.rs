//! Chooses a word list without the command line: a recent one, an installed dictionary, or any file.

use std::path::{Path, PathBuf};

use super::Context;
use super::menu_keys::MenuKey;
use super::page::Event;
use super::widgets::{List, Picked, Row, Sheet};
use crate::engine::Job;
use crate::i18n::tr;
use crate::rules::{Effort, OptionValues};
use crate::ui::{Canvas, Hue, Key, Line, Style, clean};
use crate::words::{self, Alphabet};

/// The name under which the settings keep the recent lists, numbered from the latest.
const RECENT_MEMORY: &str = "recent lists";
const MOST_RECENT: usize = 5;
const LIST_COLUMNS: i32 = 40;

enum Source {
    Recent,
    /// An installed dictionary, with the name of its language.
    Installed(String),
    File,
    Folder,
}

struct Choice {
    source: Source,
    path: PathBuf,
}

/// How the selected list will be read, or why it cannot be.
type Reading = Result<Vec<String>, String>;

pub struct ListPicker {
    /// The recent lists and the installed dictionaries, and after them the contents of `folder`.
    choices: Vec<Choice>,
    fixed_count: usize,
    folder: PathBuf,
    list: List,
    /// The language that the form has been set to, if any.
    language: Option<Alphabet>,
    /// The list that is being read for the preview. Only one is read at a time, however fast the selection moves.
    job: Option<(PathBuf, Job<Reading>)>,
    reading: Option<(PathBuf, Reading)>,
}

pub enum PickerAnswer {
    Pending,
    Cancelled,
    Chose(String),
}

fn recent_lists(cx: &Context) -> Vec<String> {
    cx.settings().last_options.get(RECENT_MEMORY).into_iter().flat_map(|lists| lists.values().cloned()).collect()
}

/// Puts a list at the top of the recent ones.
pub fn remember_list(path: &str, cx: &mut Context) {
    let path = std::path::absolute(path).map_or_else(|_| path.to_owned(), |it| it.to_string_lossy().into_owned());
    let earlier = recent_lists(cx).into_iter().filter(|recent| *recent != path);
    let latest_first = std::iter::once(path.clone()).chain(earlier).take(MOST_RECENT);
    let lists: OptionValues = (1..).map(|number: u8| number.to_string()).zip(latest_first).collect();
    let _only_a_convenience =
        cx.change_settings(|it| drop(it.last_options.insert(RECENT_MEMORY.into(), lists.clone())));
}

fn file_name(path: &Path) -> String {
    clean(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// Lists a folder: its parent, its folders, and then its ordinary files. Hidden ones are left out.
fn contents_of(folder: &Path) -> impl Iterator<Item = Choice> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> = paths.filter(|path| !file_name(path).starts_with('.')).collect();
    paths.sort_by_cached_key(|path| (!path.is_dir(), file_name(path).to_lowercase()));
    let choice = |path: PathBuf| match path.metadata().ok()? {
        kind if kind.is_dir() => Some(Choice { source: Source::Folder, path }),
        kind => kind.is_file().then_some(Choice { source: Source::File, path }),
    };
    folder.parent().map(Path::to_owned).into_iter().chain(paths).filter_map(choice)
}

impl ListPicker {
    pub fn new(language: Option<Alphabet>, cx: &Context) -> Self {
        let recent = recent_lists(cx).into_iter().map(PathBuf::from).filter(|path| path.is_file());
        let mut choices: Vec<Choice> = recent.map(|path| Choice { source: Source::Recent, path }).collect();
        let installed = words::installed_dictionaries().into_iter();
        choices.extend(installed.map(|it| Choice { source: Source::Installed(it.language), path: it.path }));
        let (fixed_count, folder) = (choices.len(), std::env::current_dir().unwrap_or_default());
        choices.extend(contents_of(&folder));
        Self { choices, fixed_count, folder, list: List::default(), language, job: None, reading: None }
    }

    fn name_of(&self, Choice { source, path }: &Choice) -> String {
        match source {
            Source::Installed(language) => language.clone(),
            Source::Folder if Some(path.as_path()) == self.folder.parent() => "../".into(),
            Source::Folder => file_name(path) + "/",
            Source::Recent | Source::File => file_name(path),
        }
    }

    fn row(&self, index: usize) -> Row {
        let choice = &self.choices[index];
        let (style, note) = match choice.source {
            Source::Recent => (Style::BOLD, tr!("recent")),
            Source::Installed(_) => (Style::BOLD, file_name(&choice.path)),
            Source::Folder => (Style::text(Hue::Blue), String::new()),
            Source::File => (Style::PLAIN, String::new()),
        };
        Row::new(Line::new(self.name_of(choice), style), note)
    }

    fn selected_file(&self) -> Option<&PathBuf> {
        self.choices.get(self.list.selected).filter(|it| !matches!(it.source, Source::Folder)).map(|it| &it.path)
    }

    /// Takes the finished preview, and starts on the selected list if that is another.
    pub fn wake(&mut self, cx: &Context) {
        if let Some((path, reading)) = self.job.as_ref().and_then(|(path, job)| Some((path.clone(), job.take()?))) {
            (self.job, self.reading) = (None, Some((path, reading)));
        }
        let is_unread =
            |path: &&PathBuf| self.job.is_none() && self.reading.as_ref().is_none_or(|(read, _)| read != *path);
        if let Some(path) = self.selected_file().filter(is_unread).cloned() {
            let (file, language) = (path.clone(), self.language);
            self.job = Some((path, Job::spawn(&cx.wake, Effort::Normal, move |_| words::preview(&file, language))));
        }
    }

    pub fn input(&mut self, event: &Event, cx: &Context) -> PickerAnswer {
        // A letter goes to the next name that begins with it, so letters do not steer here.
        if let Some(letter) = event.pressed().and_then(Key::typed).filter(|letter| letter.is_alphanumeric()) {
            let begins = |&index: &usize| {
                self.name_of(&self.choices[index]).to_lowercase().starts_with(&letter.to_lowercase().to_string())
            };
            let mut later_first = (1..=self.choices.len()).map(|step| (self.list.selected + step) % self.choices.len());
            self.list.selected = later_first.find(begins).unwrap_or(self.list.selected);
            return PickerAnswer::Pending;
        }
        match (self.list.input(event, self.choices.len(), cx), self.selected_file()) {
            (Some(Picked::Chosen), Some(path)) => return PickerAnswer::Chose(path.to_string_lossy().into_owned()),
            (Some(Picked::Chosen), None) => {
                self.folder = self.choices.swap_remove(self.list.selected).path;
                self.choices.truncate(self.fixed_count);
                self.choices.extend(contents_of(&self.folder));
                self.list.selected = self.fixed_count.min(self.choices.len().saturating_sub(1));
            }
            (None, _) if cx.menu_key(event) == Some(MenuKey::Back) => return PickerAnswer::Cancelled,
            _ => {}
        }
        PickerAnswer::Pending
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let sheet = Sheet::new(cx.size);
        let (choices, preview) = Sheet::columns(sheet.body, LIST_COLUMNS);
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, choices, &tr!("Word lists"));
        self.list.draw(&mut area, 0..self.choices.len(), |index| self.row(index));
        let mut area = Sheet::pane(&mut window, preview, &tr!("Preview"));
        let path = self.choices.get(self.list.selected).map_or(&self.folder, |choice| &choice.path);
        let y = area.paragraph(0, &Line::new(clean(&path.to_string_lossy()), Style::DIM)) + 1;
        let lines: Vec<Line> = match self.reading.as_ref().filter(|(read, _)| read == path) {
            Some((_, Ok(lines))) => lines.iter().map(Line::from).collect(),
            Some((_, Err(why))) => vec![Line::new(why, Style::text(Hue::Red))],
            None => self.selected_file().map(|_| tr!("Reading…").into()).into_iter().collect(),
        };
        lines.iter().fold(y, |y, line| area.paragraph(y, line));
        let choose = if self.selected_file().is_some() { tr!("play") } else { tr!("open") };
        let hints = [
            cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")),
            cx.hint(&[MenuKey::Choose], choose),
            cx.hint(&[MenuKey::Back], tr!("back")),
        ];
        sheet.draw_keys(canvas, &hints);
    }
}
