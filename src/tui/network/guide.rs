//! What is shown beside each network form: how it works, what will be played, or how to join.

use crate::i18n::tr;
use crate::net::{Invitation, Plan};
use crate::rules::OptionValues;
use crate::tui::new_game::names_a_file;
use crate::tui::widgets::ACCENT;
use crate::ui::{Area, Hue, Line, Style, width};

const HANGING_INDENT: i32 = 3;

#[derive(Default)]
pub struct Guide {
    pub title: String,
    paragraphs: Vec<Line>,
    /// For a pane too small for those.
    brief: Option<Vec<Line>>,
}

fn example() -> Invitation {
    Invitation { address: "192.168.1.5:7653".into(), code: "K7MQ2X".into() }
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
            step(1, tr!("One of you hosts a table. Its lobby shows a line like this:")),
            example_line(),
            Line::default(),
            step(2, tr!("The others run that line in their own terminals, or paste it under Join a table.")),
            Line::default(),
            step(3, tr!("The host starts the game, and bots take the empty seats.")),
            Line::default(),
            Line::new(tr!("Traffic is not encrypted: play on a network that you trust, or through ssh."), Style::DIM),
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

    /// The table that these options would give.
    pub fn board(options: OptionValues) -> Self {
        let names_a_file = names_a_file(&options);
        let plan = Plan { options, ..Plan::default() };
        let billing = |in_full| {
            if names_a_file {
                return vec![tr!("The file is read when the lobby opens.").into()];
            }
            plan.billing(in_full).unwrap_or_else(|why| vec![Line::new(why.to_string(), Style::text(Hue::Red))])
        };
        Self { title: tr!("Board"), paragraphs: billing(true), brief: Some(billing(false)) }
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
