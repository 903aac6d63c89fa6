//! What is shown beside each network form: how it works, what will be played, or how to join.

use crate::engine::GameEntry;
use crate::i18n::tr;
use crate::net::{Invitation, Plan};
use crate::rules::OptionValues;
use crate::tui::Context;
use crate::tui::new_game::names_a_file;
use crate::tui::widgets::{ACCENT, Form, Sheet};
use crate::ui::{Area, Canvas, Hue, Line, Style, width};

const HANGING_INDENT: i32 = 3;
const FORM_COLUMNS: i32 = 42;
/// The height that a form's pane needs, with its border, for the longest explanation beside it.
const LEAST_FORM_ROWS: i32 = 7;
const LEAST_GUIDE_ROWS: i32 = 6;

#[derive(Default)]
pub struct Guide {
    pub title: String,
    paragraphs: Vec<Line>,
    /// Shorter paragraphs, for a pane that is too small for the others.
    brief: Option<Vec<Line>>,
}

fn example() -> Invitation {
    Invitation { address: "192.168.1.5:7653".into(), code: "V2-K7MQ-2XAB".into() }
}

fn indented(text: impl std::fmt::Display, style: Style) -> Line {
    Line::from("   ").and(text.to_string(), style)
}

fn example_line() -> Line {
    indented(example(), Style::text(Hue::Yellow).bold())
}

impl Guide {
    pub fn overview() -> Self {
        let step =
            |number: u8, text| Line::new(format!("{number}  "), Style::text(ACCENT).bold()).and(text, Style::PLAIN);
        let paragraphs = vec![
            step(1, tr!("One of you hosts a game. Its lobby shows a line like this:")),
            example_line(),
            Line::default(),
            step(2, tr!("The others run that line in their own terminals, or paste it under Join a game.")),
            Line::default(),
            step(3, tr!("The host starts: Werewolf, tic-tac-toe, Tetris versus, or a race on one deal.")),
            Line::default(),
            Line::new(tr!("The connection is encrypted, and the room code is its key."), Style::DIM),
        ];
        Self { title: tr!("How it works"), paragraphs, brief: None }
    }

    pub fn joining() -> Self {
        let (Invitation { address, code }, line) = (example(), example().to_string());
        // The line is ASCII, so its bytes are its columns.
        let label = |before: String, part: &str, name: String| {
            let gap = line.find(part).unwrap_or(0).saturating_sub(width(&before) as usize);
            format!("{before}{}↑ {name}", " ".repeat(gap))
        };
        let labels = label(label(String::new(), &address, tr!("Address")), &code, tr!("Room code"));
        let paragraphs = vec![
            tr!("The host's lobby shows a line like this. Paste all of it here, or fill in its two parts.").into(),
            Line::default(),
            example_line(),
            indented(labels, Style::text(ACCENT)),
            Line::default(),
            tr!("If you drop out or quit, join again under the same name to get your seat back.").into(),
        ];
        Self { title: tr!("The join line"), paragraphs, brief: None }
    }

    /// Describes the game that these options would give.
    pub fn board(game: &'static dyn GameEntry, options: OptionValues, cx: &Context) -> Self {
        let names_a_file = names_a_file(&options);
        let plan = Plan { options, ..Plan::new(game, cx.network) };
        let description = |in_full| {
            if names_a_file {
                return vec![tr!("The file is read when the lobby opens.").into()];
            }
            plan.describe(in_full).unwrap_or_else(|why| vec![Line::new(why.to_string(), Style::text(Hue::Red))])
        };
        Self { title: tr!("Game"), paragraphs: description(true), brief: Some(description(false)) }
    }

    /// Draws a whole page: a form, the explanation of its selected row, and this guide. The guide is below both, or
    /// else beside a long form.
    pub fn draw_with_form(&self, canvas: &mut Canvas, title: &str, form: &Form, cx: &Context) {
        let sheet = Sheet::new(cx.size);
        let (top, below) = sheet.body.split_top((form.rows() as i32 + 2).max(LEAST_FORM_ROWS));
        let is_below = below.height >= LEAST_GUIDE_ROWS && top.height <= LEAST_FORM_ROWS + 1;
        let (form_pane, side) = Sheet::columns(if is_below { top } else { sheet.body }, FORM_COLUMNS);
        let has_room = side.height >= LEAST_FORM_ROWS + LEAST_GUIDE_ROWS;
        let (explanation, beside) = side.split_top(if has_room { LEAST_FORM_ROWS } else { side.height });
        let mut window = canvas.area();
        form.draw(&mut Sheet::pane(&mut window, form_pane, title));
        Sheet::pane(&mut window, explanation, "").paragraph(0, &form.explanation());
        self.draw(&mut Sheet::pane(&mut window, if is_below { below } else { beside }, &self.title));
        sheet.draw_keys(canvas, &form.hints(cx));
    }

    pub fn draw(&self, area: &mut Area) {
        let wrapped = |paragraphs: &[Line]| -> Vec<Line> {
            // A paragraph of several spans begins with a number, a name or a margin.
            let indent = |paragraph: &Line| if paragraph.spans().len() > 1 { HANGING_INDENT } else { 0 };
            paragraphs.iter().flat_map(|paragraph| paragraph.wrap(area.width(), indent(paragraph))).collect()
        };
        let rows = match (wrapped(&self.paragraphs), &self.brief) {
            (rows, Some(brief)) if rows.len() as i32 > area.height() => wrapped(brief),
            (rows, _) => rows,
        };
        for (y, row) in (0..area.height()).zip(&rows) {
            area.line(0, y, row);
        }
    }
}
