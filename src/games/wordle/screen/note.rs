//! The two rows under the grid: a prompt, a refusal, the idioms that fit some pinyin, or the answer's meaning.

use super::board::{Board, PLAYED, REFUSED, SUGGESTED};
use super::draft::{CHOICES_PER_PAGE, Draft};
use crate::games::wordle::refusal::Refusal;
use crate::games::wordle::text;
use crate::i18n::tr;
use crate::ui::{Area, ClickTarget, Hue, Line, Rect, Size, Style};

/// The columns for one choice, such as `1 一心一意`, and a space.
const CHOICE_COLUMNS: i32 = 11;
const CHOICES_PER_ROW: i32 = 3;
/// The columns that the note needs.
pub const COLUMNS: i32 = CHOICE_COLUMNS * CHOICES_PER_ROW;

pub fn draw(area: &mut Area, board: &Board, refusal: Option<&str>) {
    if !board.draft.choices.is_empty() && refusal.is_none() {
        draw_choices(area, board.draft);
    } else if let Some(line) = sentence(board, refusal) {
        area.part(area.rect().inset(1, 0)).paragraph_centred(0, &line);
    }
}

fn sentence(board: &Board, refusal: Option<&str>) -> Option<Line> {
    let (state, draft) = (board.state, board.draft);
    let (view, capitals) = (state.view, |word| state.view.lexicon.capitals(word));
    let prompt = |text| Some(Line::new(text, Style::DIM));
    if let Some(played) = state.played {
        let line = Line::new(tr!("You played {word}.", word = capitals(&played.word)), PLAYED);
        let better = board.suggestion.filter(|&word| word != played.word);
        let better = better.map(|word| tr!("Better: {word}.", word = capitals(word)));
        Some(better.into_iter().fold(line, |line, better| line.and(" ", Style::PLAIN).and(better, SUGGESTED)))
    } else if board.flip_frame.is_some() {
        None
    } else if state.outcome.is_some() && view.lexicon.is_idioms() {
        text::answer_with_meaning(view)
    } else if state.outcome.is_some() {
        view.definition.as_deref().map(Line::from)
    } else if state.watching {
        None
    } else if let Some(why) = refusal {
        Some(Line::new(why, REFUSED))
    } else if !draft.pinyin.is_empty() {
        prompt(Refusal::NoSuchPinyin.to_string())
    } else if draft.takes_marks(view) {
        prompt(tr!("Type its colours (G, Y or -) or click the tiles, then Enter."))
    } else if board.suggestion.is_some() && view.solver.is_some() {
        Some(Line::new(tr!("Enter takes this word, or type the one that you played."), Style::text(Hue::Cyan)))
    } else if board.suggestion.is_some() {
        Some(Line::new(tr!("Enter plays the hint."), Style::text(Hue::Cyan)))
    } else if view.solver.is_some() {
        prompt(tr!("Type the word that you played."))
    } else if !view.rows.is_empty() {
        None
    } else if view.lexicon.is_idioms() {
        prompt(tr!("Type an idiom, in characters or in pinyin, then Enter."))
    } else {
        prompt(tr!("Type a guess, then Enter."))
    }
}

/// Draws a page of the idioms that fit the typed pinyin. A digit or a click picks one, and `›` shows that more follow.
fn draw_choices(area: &mut Area, draft: &Draft) {
    let mut area = area.part(Rect { y: 0, ..area.rect().centre(Size::new(COLUMNS, area.height())) });
    let page = draft.choices.iter().enumerate().skip(draft.page_start()).take(CHOICES_PER_PAGE);
    for (slot, (index, idiom)) in (0..).zip(page) {
        let (x, y) = (slot % CHOICES_PER_ROW * CHOICE_COLUMNS, slot / CHOICES_PER_ROW);
        let style = if index == draft.selected { Style::fill(Hue::Cyan) } else { Style::PLAIN };
        area.line(x, y, &Line::new(format!("{} ", slot + 1), Style::DIM).and(idiom, style));
        area.click_target(Rect::new(x, y, CHOICE_COLUMNS, 1), ClickTarget::Item(index));
    }
    if draft.choices.len() > draft.page_start() + CHOICES_PER_PAGE {
        area.text(COLUMNS - 1, 1, "›", Style::DIM);
    }
}
