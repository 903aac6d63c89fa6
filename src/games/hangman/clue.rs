//! Makes a clue of a definition.

use super::letters::Letters;
use crate::ui::char_width;
use crate::words::normalise;

const GAP: &str = "…";
/// The fewest letters that two words must share to count as related. Shorter runs are shared by chance.
const STEM: usize = 4;

/// Blanks out each word of a definition that is the answer, a part of it, or made from it.
pub(super) fn without_giveaways(definition: &str, answer: &str) -> String {
    let plain = |text: &str| Letters::default().keys(&normalise(text));
    let whole = plain(answer);
    let parts: Vec<Vec<char>> = answer.split([' ', '-']).map(plain).filter(|part| part.len() >= STEM).collect();
    let gives_away = |word: Vec<char>| {
        let is_answer = word.strip_suffix(&['s']).unwrap_or(&word) == whole || word == whole;
        is_answer || parts.iter().any(|part| are_related(&word, part))
    };
    // Chinese has no spaces between its words.
    let is_unspaced = answer.chars().any(|it| char_width(it) == 2);
    let characters: Vec<char> =
        if is_unspaced { definition.replace(answer, GAP) } else { definition.into() }.chars().collect();
    let kind = |it: &char| (it.is_alphabetic(), char_width(*it) == 2);
    let runs = characters.chunk_by(|a, b| kind(a) == kind(b)).map(String::from_iter);
    runs.map(|run| if gives_away(plain(&run)) { GAP.into() } else { run }).collect()
}

/// Whether one word seems to be made from the other, as baker is from bake and raincoat from rain.
fn are_related(a: &[char], b: &[char]) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    short.len() >= STEM && (shared >= STEM.max(short.len() - 3) || long.ends_with(short))
}
