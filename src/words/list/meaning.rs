//! Makes a one-line definition of a meaning, without the phonetics, which would spell out the word.

use super::is_text;
use crate::ui::char_width;
use crate::words::spelling::single_spaced;

const LONGEST_DEFINITION: usize = 400;
/// The abbreviations of parts of speech, which dictionaries end with a full stop.
const PARTS_OF_SPEECH: [&str; 22] = [
    "n", "v", "vt", "vi", "a", "ad", "adj", "adv", "art", "aux", "conj", "int", "interj", "num", "prep", "pron", "pl",
    "abbr", "det", "phr", "modal", "excl",
];
const PARTS_OF_SPEECH_IN_FULL: [&str; 5] = ["noun", "verb", "adjective", "adverb", "exclamation"];
/// What says whose pronunciation follows.
const ACCENTS: [&str; 8] = ["英", "美", "UK", "US", "BrE", "AmE", "NAmE", "英音"];

/// Returns the definition, or `None` for a blank or a count.
pub(super) fn clean(meaning: &str) -> Option<String> {
    if !is_text(meaning) {
        return None;
    }
    let end = meaning.char_indices().nth(LONGEST_DEFINITION).map_or(meaning.len(), |(end, _)| end);
    let definition = single_spaced(&crate::ui::clean(&without_phonetics(&meaning[..end])));
    let definition = definition.trim_start_matches([',', ';', ':', '-', '–', ' ']);
    is_text(definition).then(|| definition.to_owned())
}

/// Removes what is in square brackets or between slashes, if it has phonetic signs or comes before the meaning itself.
pub(super) fn without_phonetics(meaning: &str) -> String {
    let (mut kept, mut rest) = (String::new(), meaning);
    while let Some(start) = rest.find(['[', '/', '［']) {
        let (before, from_opening) = rest.split_at(start);
        kept += before;
        let opening = from_opening.chars().next().unwrap_or_default();
        rest = &from_opening[opening.len_utf8()..];
        let closing: &[char] = if opening == '/' { &['/'] } else { &[']', '］'] };
        let label = ACCENTS.iter().find_map(|accent| kept.trim_end().strip_suffix(accent)).unwrap_or(&kept);
        let comes_first = !is_text(after_part_of_speech(label.trim()).unwrap_or(label));
        match rest.split_once(closing) {
            Some((inside, after)) if is_phonetic(inside, comes_first, opening == '/' && !comes_first) => {
                kept.truncate(label.len());
                rest = after;
            }
            _ => kept.push(opening),
        }
    }
    kept + rest
}

/// Whether the inside of brackets is a pronunciation. Some have only plain letters, as `[mend]` does.
fn is_phonetic(inside: &str, comes_first: bool, needs_proof: bool) -> bool {
    let is_chinese = inside.contains(|it| char_width(it) == 2 && it.is_alphabetic());
    let has_shared_signs = inside.contains(['ə', 'ә', 'æ', 'ð', 'θ', 'ŋ']) && !needs_proof;
    let is_label = inside.len() == 1 || inside.contains('.');
    !is_chinese && (has_phonetic_signs(inside) || has_shared_signs || (comes_first && !is_label))
}

/// Whether a text has signs that belong to the phonetic alphabet and to no language's spelling.
pub(super) fn has_phonetic_signs(text: &str) -> bool {
    text.contains(['ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʌ', 'ɒ', 'ɑ', 'ɜ', 'ɚ', 'ʃ', 'ʒ', 'ʁ'])
}

/// Returns what follows a part of speech such as `vt.`, if the text begins with one.
pub(super) fn after_part_of_speech(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_lowercase());
    let name = &text[..text.len() - rest.len()];
    if PARTS_OF_SPEECH_IN_FULL.contains(&name) {
        // These are ordinary words too, so they count only before a note or another script.
        return rest.trim_start().starts_with(|it: char| it == '(' || char_width(it) == 2).then_some(rest);
    }
    rest.strip_prefix(['.', '．']).filter(|rest| PARTS_OF_SPEECH.contains(&name) && !rest.starts_with("m."))
}
