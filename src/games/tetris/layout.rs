//! Positions that come from outside and go there: drawn rows, solvers' fields, and fumens.
//!
//! A fumen is the text in which Tetris players share diagrams. It starts with `v115@`, and holds one or more pages.

use fumen::{CellColor, Fumen};

use super::dealer::Queue;
use super::field::{Block, Field};
use super::piece::Kind;
use super::view::View;
use crate::i18n::tr;

const FUMEN_DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const FUMEN_CELLS: usize = 240;
/// More than a first page can take, even with the longest comment and with every digit escaped in a link.
const FUMEN_PAGE_CHARS: usize = 20_000;
/// What the comment of a quiz starts with. It goes on `[hold](current)next`.
const QUIZ: &str = "#Q=";
const COLOURS: [(Block, CellColor); 9] = [
    (Block::Empty, CellColor::Empty),
    (Block::Garbage, CellColor::Grey),
    (Block::Of(Kind::I), CellColor::I),
    (Block::Of(Kind::O), CellColor::O),
    (Block::Of(Kind::T), CellColor::T),
    (Block::Of(Kind::S), CellColor::S),
    (Block::Of(Kind::Z), CellColor::Z),
    (Block::Of(Kind::J), CellColor::J),
    (Block::Of(Kind::L), CellColor::L),
];

/// What `--field` sets up. Only a fumen can name pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub field: Field,
    pub hold: Option<Kind>,
    /// The pieces to deal first.
    pub queue: Queue,
}

impl Layout {
    /// Reads text in any of the three forms. The error is a translated phrase.
    pub fn parse(text: &str) -> Result<Self, String> {
        match find_fumen(text) {
            Some(("115", data)) => read_fumen(data).ok_or_else(|| tr!("the fumen is damaged or cut short")),
            Some((version, _)) => Err(tr!("the fumen is of version {version}, and only v115 is read", version)),
            None => read_rows(text).map(|field| Self { field, ..Self::default() }),
        }
    }
}

pub fn holds_fumen(text: &str) -> bool {
    find_fumen(text).is_some()
}

/// Finds a fumen, which may be part of a link, and returns its version and everything after the `@`.
fn find_fumen(text: &str) -> Option<(&'static str, &str)> {
    let data = |version| ["@", "%40"].into_iter().find_map(|at| Some(text.split_once(&format!("{version}{at}"))?.1));
    ["115", "110", "105"].into_iter().find_map(|version| Some((version, data(version)?)))
}

/// Reads drawn rows. A solver's file begins with the number of lines to clear, which is skipped.
fn read_rows(text: &str) -> Result<Field, String> {
    let is_filler = |letter: char| letter.is_whitespace() || ",;\"\u{feff}".contains(letter);
    let (blank, content) = text.split_at(text.len() - text.trim_start_matches(is_filler).len());
    let (first, rest) = content.split_at(content.find(['\n', '\r']).unwrap_or(content.len()));
    let first = first.trim_end_matches(is_filler);
    let is_height = first.len() <= 2 && first.parse::<u8>().is_ok();
    let rows = if is_height { rest } else { content };
    if rows.chars().all(is_filler) {
        return Err(tr!("it has no rows of # and ."));
    }
    // The blank lines stay, so that an error names the right line.
    Field::parse(&[blank, rows].concat())
}

fn read_fumen(data: &str) -> Option<Layout> {
    let data: String = data.chars().filter(|letter| !letter.is_whitespace()).take(FUMEN_PAGE_CHARS).collect();
    let escapes = [("%2B", "+"), ("%2b", "+"), ("%2F", "/"), ("%2f", "/"), ("%3F", ""), ("%3f", ""), ("?", "")];
    let data = escapes.into_iter().fold(data, |data, (escape, plain)| data.replace(escape, plain));
    let page = Fumen::decode(&first_page(&data)?).ok()?.pages.into_iter().next()?;
    let block = |colour| COLOURS.iter().find(|pair| pair.1 == colour).map_or(Block::Empty, |pair| pair.0);
    let (hold, queue) = page.comment.as_deref().and_then(read_quiz).unwrap_or_default();
    Some(Layout { field: Field::from_rows(page.field.map(|row| row.map(block)).into()), hold, queue })
}

/// Returns a fumen of only the first page's field and comment, with its cells checked. The `fumen` crate can panic on
/// a cell or a piece that is out of range, so it is given nothing else.
fn first_page(data: &str) -> Option<String> {
    let number = |at: usize, digits: usize| {
        data.get(at..at + digits)?.chars().rev().try_fold(0, |sum, digit| Some(64 * sum + FUMEN_DIGITS.find(digit)?))
    };
    // The field is runs of equal cells, each its colour plus 8 and its length. An empty field has one digit more.
    let (mut end, mut cells) = (0, 0);
    while cells < FUMEN_CELLS {
        let run = number(end, 2).filter(|run| run / FUMEN_CELLS >= 8)?;
        (end, cells) = (end + 2, cells + run % FUMEN_CELLS + 1);
    }
    end += usize::from(data.starts_with("vh"));
    // Three digits follow for the piece and the flags, and then any comment, in five digits to four characters.
    let has_comment = (number(end, 3)? / (32 * FUMEN_CELLS)) & 8 != 0;
    let field = data.get(..end)?;
    if !has_comment {
        return Some(format!("v115@{field}AAA"));
    }
    let comment = data.get(end + 3..end + 5 + 5 * number(end + 3, 2)?.div_ceil(4))?;
    Some(format!("v115@{field}AAP{comment}"))
}

fn read_quiz(comment: &str) -> Option<(Option<Kind>, Queue)> {
    let (hold, pieces) = comment.strip_prefix(QUIZ)?.strip_prefix('[')?.split_once("](")?;
    let queue = pieces.chars().filter(|&letter| letter != ')').map_while(Kind::from_letter).collect();
    Some((hold.chars().find_map(Kind::from_letter), Queue(queue)))
}

/// Writes a position as a fumen, with the held, falling and next pieces as a quiz.
pub fn to_fumen(view: &View) -> String {
    let colour = |block| COLOURS.iter().find(|pair| pair.0 == block).map_or(CellColor::Empty, |pair| pair.1);
    let hold: String = view.hold.map(Kind::letter).into_iter().collect();
    let mut fumen = Fumen::default();
    let page = fumen.add_page();
    page.field = std::array::from_fn(|y| view.field.row(y as i32).map(colour));
    page.comment = Some(format!("{QUIZ}[{hold}]({}){}", view.falling.piece.kind.letter(), view.next));
    fumen.encode()
}
