//! The moves of a game, and their packed form in a save.

use std::fmt::{Display, Write as _};

use super::Rules;

const SEPARATOR: char = ';';
const BOT_MARK: char = '~';
const ESCAPE: char = '^';
const LINE_BYTES: usize = 80;

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Player,
    Bot,
}

/// One move in a game's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<Move> {
    pub played: Move,
    pub by: Mover,
}

/// Joins moves into lines of a readable length: `left;up;~5;`.
pub fn pack<Move: Display>(steps: &[Step<Move>]) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut text) = (String::new(), String::new());
    for step in steps {
        text.clear();
        let _ = write!(text, "{}", step.played);
        line.extend((step.by == Mover::Bot).then_some(BOT_MARK));
        for character in text.chars() {
            line.extend([SEPARATOR, BOT_MARK, ESCAPE].contains(&character).then_some(ESCAPE));
            line.push(character);
        }
        line.push(SEPARATOR);
        if line.len() >= LINE_BYTES {
            lines.push(std::mem::take(&mut line));
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// Reads the lines that [`pack`] writes. The error names the move that is wrong.
pub fn unpack<R: Rules>(lines: &[String]) -> Result<Vec<Step<R::Move>>, String> {
    let mut steps = Vec::new();
    let mut characters = lines.iter().flat_map(|line| line.chars());
    let (mut text, mut by) = (String::new(), Mover::Player);
    while let Some(character) = characters.next() {
        match character {
            ESCAPE => text.extend(characters.next()),
            BOT_MARK => by = Mover::Bot,
            SEPARATOR => {
                let played = R::parse(&text).map_err(|why| format!("move {}: {why}", steps.len() + 1))?;
                steps.push(Step { played, by });
                text.clear();
                by = Mover::Player;
            }
            _ => text.push(character),
        }
    }
    if text.is_empty() { Ok(steps) } else { Err("the last move is cut short".into()) }
}
