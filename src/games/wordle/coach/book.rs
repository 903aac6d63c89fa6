//! The openings for the built-in lists, which take too long to search for a hint.
//!
//! `cargo test --profile tune --lib write_the_opening_book -- --ignored` searches them again.

use crate::games::wordle::lexicon::BuiltIn;
use crate::games::wordle::rules::View;

/// Each line has a list's name, and then its opening in normal, hard and strict mode.
const OPENINGS: &str = include_str!("openings.txt");
/// With fewer tries, another opening may win more often.
const MIN_TRIES: usize = 3;

fn list_name(view: &View) -> Option<String> {
    match view.lexicon.built_in {
        _ if view.lexicon.has_player_lists() => None,
        BuiltIn::English => Some(format!("english-{}", view.length)),
        BuiltIn::Idioms => Some("idioms".into()),
        BuiltIn::Nothing => None,
    }
}

pub fn opening(view: &View) -> Option<&'static str> {
    let name = list_name(view).filter(|_| view.tries >= MIN_TRIES)?;
    let line = OPENINGS.lines().find_map(|line| line.strip_prefix(&name))?;
    line.split_whitespace().nth(view.mode as usize)
}

#[cfg(test)]
mod tests {
    use super::super::vocabulary::{Puzzle, Vocabulary};
    use super::*;
    use crate::games::wordle::marks::Mode;
    use crate::games::wordle::tests::{game, view};
    use crate::rules::{Effort, Thinking};
    use crate::words::english::is_familiar;

    const MODES: [Mode; 3] = [Mode::Normal, Mode::Hard, Mode::Strict];

    fn built_in_games() -> Vec<View> {
        let options = ["4", "5", "6", "7", "8"].map(|length| ("length", length)).into_iter().chain([("idioms", "")]);
        options.map(|option| view(&game(&[option]))).collect()
    }

    #[test]
    fn every_built_in_list_has_familiar_openings() {
        for view in built_in_games() {
            let words = [view.lexicon.answers(), view.lexicon.suggestions()].concat();
            for mode in MODES {
                let opening = opening(&View { mode, ..view.clone() }).unwrap();
                assert!(words.contains(&opening) && (view.lexicon.is_idioms() || is_familiar(opening)), "{opening}");
            }
        }
    }

    #[test]
    #[ignore = "takes minutes, and rewrites openings.txt"]
    fn write_the_opening_book() {
        // An opening that is safe in deep play may lose a game in normal play.
        let thinking = Thinking::new(Effort::Normal);
        let line = |view: View| {
            let vocabulary = Vocabulary::of(&view.lexicon);
            let best = MODES.map(|mode| {
                let puzzle = Puzzle::new(&vocabulary, &[], mode, view.tries);
                vocabulary.text(super::super::opening::search(&puzzle, Effort::Deep, &thinking))
            });
            format!("{} {}\n", list_name(&view).unwrap(), best.join(" "))
        };
        let book: String = built_in_games().into_iter().map(line).collect();
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/wordle/coach/openings.txt"), book).unwrap();
    }
}
