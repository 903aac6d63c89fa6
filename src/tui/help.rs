//! The help page, which gives a game's rules and keys.

use unicode_segmentation::UnicodeSegmentation;

use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::widgets::{ACCENT, Sheet, padded};
use super::{Context, Group};
use crate::engine::{GameEntry, GameInfo, Typing};
use crate::i18n::tr;
use crate::ui::{Area, Canvas, Line, Size, Style, pad, width};

pub struct Help {
    title: String,
    /// The paragraphs of the page, each with the indent of its later rows.
    paragraphs: Vec<(Line, i32)>,
    scrolled: usize,
}

fn key_table(group: Group, heading: String, hidden: &[&str], typing: Typing, cx: &Context) -> Vec<(Line, i32)> {
    let mut bindings = group.bindings(&cx.settings().keys);
    for binding in bindings.iter_mut().filter(|_| typing != Typing::No) {
        binding.keys.retain(|&key| cx.command_for(key, typing).is_some());
    }
    bindings.retain(|binding| !hidden.contains(&binding.name) && !binding.keys.is_empty());
    let keys: Vec<String> =
        bindings.iter().map(|it| it.keys.iter().map(|key| key.symbol()).collect::<Vec<_>>().join(" ")).collect();
    let indent = keys.iter().map(|keys| width(keys)).max().unwrap_or(0).clamp(12, 24) + 2;
    let rows = bindings.iter().zip(keys).map(|(binding, keys)| {
        Line::new(pad(&format!("{keys} "), indent), Style::text(ACCENT).bold()).and(binding.label.get(), Style::PLAIN)
    });
    [Line::new(heading, Style::BOLD)]
        .into_iter()
        .chain(rows)
        .chain([Line::default()])
        .map(|line| (line, indent))
        .collect()
}

/// Draws as many whole sentences of a game's rules as fit below row `y`.
pub fn draw_rules(area: &mut Area, mut y: i32, info: &GameInfo) {
    for rule in info.rules.iter().map(|rule| rule.get()) {
        let mut beginnings = rule
            .split_sentence_bound_indices()
            .map(|(at, sentence)| &rule[..at + sentence.len()])
            .collect::<Vec<_>>()
            .into_iter()
            .rev();
        let fits = |text: &&str| y + Line::from(*text).wrap(area.width(), 0).len() as i32 <= area.height();
        let Some(text) = beginnings.find(fits) else { return };
        y = area.paragraph(y, &Line::new(text, Style::DIM)) + 1;
        if text.len() < rule.len() {
            return;
        }
    }
}

impl Help {
    /// Makes the help for a game, or with `None` for the program.
    pub fn new(game: Option<&'static dyn GameEntry>, cx: &Context) -> Self {
        let prose = |texts: Vec<String>| {
            texts.into_iter().flat_map(|text| [(Line::from(text), 0), (Line::default(), 0)]).collect()
        };
        let records = tr!(
            "Every game is saved as you play. One with a hint, an undo or autoplay is counted apart as assisted, and sets no record."
        );
        let (title, parts): (String, Vec<Vec<(Line, i32)>>) = if let Some(game) = game {
            let info = game.info();
            let hidden: &[&str] = if info.undo { &[] } else { &["undo", "redo"] };
            let own_keys = key_table(Group::Game(game), tr!("Keys"), &[], Typing::No, cx);
            // Where letters are guesses, they are not commands.
            let typing =
                game.showcase().and_then(|game| cx.playback(game)).map_or(Typing::No, |shown| shown.screen.typing());
            let common_keys = key_table(Group::Common, Group::Common.label(), hidden, typing, cx);
            let rules = prose(info.rules.iter().map(ToString::to_string).collect());
            (info.title.to_string(), vec![rules, own_keys, common_keys, prose(vec![records])])
        } else {
            let daily = tr!(
                "Each day has one game of each kind that is the same for everyone. Only your first attempt at it counts."
            );
            let tables =
                [Group::Menus, Group::Common].map(|group| key_table(group, group.label(), &[], Typing::No, cx));
            (tr!("Help"), [prose(vec![records, daily])].into_iter().chain(tables).collect())
        };
        Self { title, paragraphs: parts.concat(), scrolled: 0 }
    }

    /// Returns the wrapped rows, and how far they can be scrolled.
    fn rows(&self, window: Size) -> (Vec<Line>, usize) {
        let room = padded(Sheet::new(window).body);
        let wrap = |(line, indent): &(Line, i32)| line.wrap(room.width.min(90), (*indent).min(room.width / 2));
        let rows: Vec<Line> = self.paragraphs.iter().flat_map(wrap).collect();
        let most = rows.len().saturating_sub(room.height as usize + 1);
        (rows, most)
    }
}

impl Page for Help {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (sheet, (rows, most)) = (Sheet::new(cx.size), self.rows(cx.size));
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, sheet.body, &self.title);
        for (y, row) in (0..area.height()).zip(rows.iter().skip(self.scrolled.min(most))) {
            area.line(0, y, row);
        }
        if self.scrolled < most {
            let more = format!(" ↓ {} ", tr!("more"));
            window.text(sheet.body.right() - 2 - width(&more), sheet.body.bottom() - 1, &more, Style::text(ACCENT));
        }
        let scroll = cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("scroll"));
        sheet.draw_keys(
            canvas,
            &[scroll, cx.hint(&[MenuKey::Toggle], tr!("next page")), cx.hint(&[MenuKey::Back], tr!("back"))],
        );
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let (most, page) = (self.rows(cx.size).1, (padded(Sheet::new(cx.size).body).height - 1).max(1) as isize);
        let rows = match (&event, cx.menu_key(&event)) {
            (&Event::Wheel(rows, _), _) => 3 * rows as isize,
            (_, Some(MenuKey::UP)) => -1,
            (_, Some(MenuKey::DOWN)) => 1,
            (_, Some(MenuKey::PageUp)) => -page,
            (_, Some(MenuKey::PageDown | MenuKey::Toggle)) => page,
            (_, Some(MenuKey::First)) => isize::MIN,
            (_, Some(MenuKey::Last)) => isize::MAX,
            (_, Some(MenuKey::Back | MenuKey::Quit | MenuKey::Help | MenuKey::Choose)) => return Nav::Back,
            _ => 0,
        };
        self.scrolled = self.scrolled.min(most).saturating_add_signed(rows).min(most);
        Nav::Stay
    }
}
