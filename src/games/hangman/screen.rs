//! The gallows, the blanks and a keyboard.

use super::blanks::{Blanks, Scale};
use super::gallows::{Figure, Gallows};
use super::letters::keys;
use super::rules::{Event, Hangman, Move, View};
use crate::engine::{Game, KeyCap, LetterKeys, Screen, ScreenInput, ScreenOutput, ScreenState, StatusRow, Typing};
use crate::i18n::{msg, tr};
use crate::rules::Outcome;
use crate::ui::{Area, Binding, Hue, KeyHint, Line, PaneNeeds, Rect, Size, Style, clean, letters, width};
use crate::words::{LONGEST_PHRASE, capital, capitals, normalise};

const LEAST_WIDTH: i32 = 28;
const USUAL: Size = Size::new(48, 17);
const MOST: Size = Size::new(104, 32);
const TALLY_WIDTH: i32 = 16;
/// A clue in longer rows is hard to read.
const CLUE_WIDTH: i32 = 64;

/// From the most generous, with the rows kept under the word for the prompt and the clue.
const PLANS: [(Gallows, Scale, i32); 8] = [
    (Gallows::Large, Scale::Large, 5),
    (Gallows::Large, Scale::Tiles, 5),
    (Gallows::Large, Scale::Ruled, 4),
    (Gallows::Medium, Scale::Tiles, 5),
    (Gallows::Medium, Scale::Ruled, 3),
    (Gallows::Medium, Scale::Tight, 3),
    (Gallows::Small, Scale::Tight, 3),
    (Gallows::Small, Scale::Tight, 1),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Word,
    Erase,
    Clue,
}

#[derive(Default)]
pub struct Scaffold {
    /// The whole word, while it is being typed.
    typed: Option<String>,
    last: Option<Event>,
    complaint: Option<String>,
}

fn hinted_letter(scene: &ScreenState<Hangman>) -> Option<char> {
    if let Move::Letter(letter) = scene.hint?.moves.first()? { Some(*letter) } else { None }
}

/// The topic, the misses left and what has missed, beside the gallows.
fn draw_tally(area: &mut Area, view: &View) {
    let roomy = i32::from(area.height() > 6);
    let mut y = area.paragraph(0, &Line::new(view.source.title(), Style::text(Hangman::INFO.accent).bold()));
    y = area.paragraph(y, &Line::new(view.length_in_words(), Style::DIM)) + roomy;
    let spacing = if 2 * view.most_misses() as i32 <= area.width() * (1 + roomy) { " " } else { "" };
    let lives = Line::new(format!("♥{spacing}").repeat(view.misses_left), Style::text(Hue::Red));
    y = area.paragraph(y, &lives.and(format!("·{spacing}").repeat(view.misses), Style::DIM)) + roomy;
    area.paragraph(y, &Line::new(capitals(&view.missed.join(" ")), Style::DIM));
}

/// Where the word will be centred once it is all typed, or else so that its end shows.
fn draw_typed(area: &mut Area, typed: &str, view: &View) {
    let (label, accent) = (tr!("Whole word: "), Style::text(Hangman::INFO.accent).bold());
    let line = Line::new(&label, accent).and(capitals(typed), Style::BOLD);
    let room = line.width().max(width(&label) + width(&view.word)) + 1;
    let end = area.line(((area.width() - room) / 2).max(0).min(area.width() - line.width() - 1), 0, &line);
    area.caret(end, 0);
}

impl Scaffold {
    /// One row for what is being typed or the hint, and under it a note.
    fn draw_footer(&self, area: &mut Area, scene: &ScreenState<Hangman>) {
        let typed = self.typed.as_deref().filter(|_| scene.outcome.is_none());
        if let Some(typed) = typed {
            draw_typed(area, typed, scene.view);
        } else if let Some(letter) = hinted_letter(scene) {
            let advice = tr!("Try {letter}", letter = capital(letter));
            area.text_centred(0, &format!(" {advice} "), Style::fill(Hue::Cyan).bold());
        } else if scene.view.wide && scene.outcome.is_none() {
            // An input method opens at the cursor.
            area.caret(area.width() / 2, 0);
        }
        if let Some(note) = self.note(scene) {
            let top = i32::from(typed.is_some() || scene.hint.is_some() || area.height() > 3);
            let columns = (area.width() - 2).min(CLUE_WIDTH);
            let rect = Rect::new((area.width() - columns) / 2, 0, columns, area.height());
            area.part(rect).paragraph_centred(top, &note);
        }
    }

    fn note(&self, scene: &ScreenState<Hangman>) -> Option<Line> {
        let view = scene.view;
        if let Some(complaint) = self.complaint.as_ref().filter(|_| scene.outcome.is_none()) {
            Some(Line::new(complaint, Style::text(Hue::Red).bold()))
        } else if let Some(text) = view.definition.as_ref().or(view.clue.as_ref()) {
            Some(text.into())
        } else if scene.watching || scene.outcome.is_some() {
            None
        } else if self.typed.is_some() {
            Some(Line::new(tr!("Enter guesses it, and Esc goes back."), Style::DIM))
        } else {
            (view.tried.is_empty() && scene.hint.is_none())
                .then(|| Line::new(tr!("Type a letter to guess it."), Style::DIM))
        }
    }

    fn complain(&mut self, why: String, out: &mut ScreenOutput) {
        out.complain(&why);
        self.complaint = Some(why);
    }

    fn type_text(&mut self, text: &str) {
        let typed = self.typed.get_or_insert_default();
        let room = LONGEST_PHRASE.saturating_sub(typed.chars().count());
        typed.extend(clean(text).chars().take(room));
    }

    /// A slip of the fingers that changes the length costs no miss.
    fn submit(&mut self, typed: String, view: &View, out: &mut ScreenOutput) {
        let (given, wanted) = (keys(&normalise(&typed)).count(), view.letters());
        if given == wanted {
            out.play(typed);
        } else if !typed.trim().is_empty() {
            self.complain(tr!("The word has {wanted} letters, not {given}.", wanted, given), out);
            self.typed = Some(typed);
        }
    }
}

impl Screen<Hangman> for Scaffold {
    type Action = Action;

    fn bindings() -> Vec<Binding<Action>> {
        vec![
            Binding::new(Action::Word, "word", "Enter", msg!("Start or finish guessing the whole word"))
                .brief(msg!("whole word")),
            Binding::new(Action::Erase, "erase", "Backspace", msg!("Erase a letter of the whole word")),
            Binding::new(Action::Clue, "clue", "Ctrl-D F2", msg!("Show the definition as a clue")).brief(msg!("clue")),
        ]
    }

    fn needs(&self, view: &View) -> PaneNeeds {
        let word = Blanks::new(view, Scale::Tight, LEAST_WIDTH - 2).height();
        let least = Size::new(LEAST_WIDTH, Gallows::Small.size().height + word + 2);
        PaneNeeds {
            keys: LetterKeys::NEEDS,
            ..PaneNeeds::new(least, Size::new(USUAL.width, USUAL.height.max(least.height)), MOST)
        }
    }

    fn draw(&self, area: &mut Area, scene: &ScreenState<Hangman>) {
        let (view, room) = (scene.view, area.size());
        let laid_out = |(gallows, scale, footer): (Gallows, Scale, i32)| {
            let blanks = Blanks::new(view, scale, room.width - 2);
            let size = gallows.size().plus(TALLY_WIDTH + 2, 1 + blanks.height() + footer);
            let fits = size.fits_in(room) && (scale == Scale::Tight || blanks.reads_well(view));
            (fits, gallows, blanks, size.height)
        };
        let has_large_letters =
            letters::can_show(area.appearance()) && view.alphabet.is_ascii() && !view.alphabet.is_empty();
        let plans = PLANS.into_iter().filter(|&(_, scale, _)| scale != Scale::Large || has_large_letters);
        let fitting = plans.map(laid_out).find(|plan| plan.0);
        let (_, gallows, blanks, height) = fitting.unwrap_or_else(|| laid_out(PLANS[PLANS.len() - 1]));

        let (drawing, gap) = (gallows.size(), 2 + 2 * gallows as i32);
        let (_, below_margin) = area.rect().split_top((room.height - height) / 2);
        let (top, rest) = below_margin.split_top(drawing.height);
        let (picture, tally) = top.centre(drawing.plus(gap + TALLY_WIDTH, 0)).split_left(drawing.width + gap);
        let won = scene.outcome == Some(Outcome::Won);
        let figure = if won { Figure::Freed } else { Figure::after(view.misses, view.most_misses()) };
        gallows.draw(
            &mut area.part(picture),
            figure,
            matches!(self.last, Some(Event::Letter(_, 0) | Event::WrongWord(_))),
        );
        draw_tally(&mut area.part(tally.split_top(gallows as i32).1), view);

        let (word, footer) = rest.split_top(1).1.split_top(blanks.height());
        blanks.draw(&mut area.part(word), |key| {
            won || matches!(self.last, Some(Event::Letter(letter, _)) if letter == key)
        });
        self.draw_footer(&mut area.part(footer.split_top(i32::from(footer.height > 4)).1), scene);
    }

    fn status(&self, scene: &ScreenState<Hangman>) -> Vec<StatusRow> {
        let (view, stats) = (scene.view, &scene.stats);
        vec![
            StatusRow::new(tr!("Misses"), format!("{}/{}", view.misses, view.most_misses())),
            StatusRow::won(stats),
            StatusRow::streak(stats),
        ]
    }

    fn input(&mut self, cue: ScreenInput<Action>, scene: &ScreenState<Hangman>, out: &mut ScreenOutput) {
        self.complaint = None;
        match cue {
            _ if scene.outcome.is_some() => {}
            ScreenInput::Typed(character) if self.typed.is_some() => self.type_text(&character.to_string()),
            ScreenInput::Typed(' ') => self.complain(tr!("Spaces are shown already."), out),
            ScreenInput::Typed(character) => out.play(character),
            ScreenInput::Paste(text) if self.typed.is_none() && text.trim().chars().count() == 1 => out.play(text),
            ScreenInput::Paste(text) => self.type_text(text.trim()),
            ScreenInput::Press(Action::Word) => match self.typed.take() {
                Some(typed) => self.submit(typed, scene.view, out),
                None => self.typed = Some(String::new()),
            },
            ScreenInput::Press(Action::Erase) => drop(self.typed.take_if(|typed| typed.pop().is_none())),
            ScreenInput::Press(Action::Clue) => out.play(Move::Clue),
            _ => {}
        }
    }

    fn observe(&mut self, events: &[Event], _: &View, _: &ScreenState<Hangman>, _: &mut ScreenOutput) {
        (self.last, self.complaint) = (events.last().cloned(), None);
    }

    fn jumped(&mut self, _: &ScreenState<Hangman>) {
        *self = Self::default();
    }

    fn refused(&mut self, why: String, _: &ScreenState<Hangman>, out: &mut ScreenOutput) {
        self.complain(why, out);
    }

    fn hinted(&mut self, _: &ScreenState<Hangman>) {
        self.complaint = None;
    }

    fn typing(&self, _: &View) -> Typing {
        Typing::Letters
    }

    fn escape(&mut self) -> bool {
        self.complaint = None;
        self.typed.take().is_some()
    }

    fn offers(&self, action: Action, scene: &ScreenState<Hangman>) -> bool {
        scene.outcome.is_none() && (action != Action::Clue || (scene.view.has_clue && scene.view.clue.is_none()))
    }

    fn is_help(action: Action) -> bool {
        action == Action::Clue
    }

    fn draw_keys(&self, area: &mut Area, hints: &[KeyHint], scene: &ScreenState<Hangman>) {
        let (view, hinted) = (scene.view, hinted_letter(scene));
        let cap = |letter| match view.tried_letters().any(|tried| tried == letter) {
            true if keys(&view.word).any(|key| key == letter) => KeyCap::Right,
            true => KeyCap::Absent,
            false if hinted == Some(letter) => KeyCap::Marked(Style::fill(Hue::Cyan).bold(), ['>', '<']),
            false => KeyCap::Untried,
        };
        let letters = view.alphabet.chars().chain(view.tried_letters()).chain(hinted);
        LetterKeys::new(letters, scene.display.layout).draw(area, hints, Hangman::INFO.accent, cap);
    }
}
