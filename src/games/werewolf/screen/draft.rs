//! A speech that the player is putting together and has not delivered yet.

use super::super::moves::Act;
use super::super::statement::Statement;
use super::super::text::speech_text;
use super::super::view::View;
use crate::i18n::tr;
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Statement(Statement),
    Text(String),
}

impl Part {
    fn statement(&self) -> Option<Statement> {
        if let Self::Statement(statement) = self { Some(*statement) } else { None }
    }
}

/// Turns parts into the acts that say them, with neighbouring statements in one act.
pub fn acts(parts: &[Part]) -> Vec<Act> {
    let runs = parts.chunk_by(|a, b| a.statement().and(b.statement()).is_some());
    let acts = runs.map(|run| match run {
        [Part::Text(text)] => Act::Say(text.clone()),
        _ => Act::Speak { statements: run.iter().filter_map(Part::statement).collect(), ends: false },
    });
    acts.collect()
}

/// Writes parts out in the words that the table would hear.
pub fn wording(parts: &[Part], view: &View, speaker: Seat) -> String {
    let sentences = acts(parts).into_iter().map(|act| match act {
        Act::Speak { statements, .. } => speech_text(view, speaker, &statements, None),
        Act::Say(text) => format!("“{text}”"),
        _ => String::new(),
    });
    sentences.reduce(|before, after| tr!("{before} {after}", before, after)).unwrap_or_default()
}

#[derive(Debug, Default)]
pub struct Draft {
    pub parts: Vec<Part>,
}

impl Draft {
    /// Whether the draft makes this statement already, with any reason.
    pub fn has(&self, statement: Statement) -> bool {
        self.parts.iter().filter_map(Part::statement).any(|made| match (made, statement) {
            (Statement::Ask { .. }, Statement::Ask { .. }) => made == statement,
            _ => made.without_reason() == statement.without_reason(),
        })
    }

    /// Empties the draft, and returns the acts that deliver it and then end the turn with `closing`.
    pub fn deliver(&mut self, closing: Act) -> Vec<Act> {
        let mut acts = acts(&std::mem::take(&mut self.parts));
        match acts.last_mut() {
            Some(Act::Speak { ends, .. }) if closing == Act::Pass => *ends = true,
            _ => acts.push(closing),
        }
        acts
    }
}
