//! What must hold for every game, tried by seeded random play.

mod hidden_numbers;
pub mod hosting;
pub mod lessons;
pub mod rules;
pub mod screen;
mod test_game;
mod timed_taps;

use super::typed_session::TypedSession;
use super::{Game, Registered, SeedSource, Session, Setup};
use crate::rules::{Dice, MemoryBlobStore};

/// One set of a game's options, each as its name and its value.
pub type Variant = &'static [(&'static str, &'static str)];

/// What the suite needs from a game, implemented among that game's tests.
pub trait RandomPlay: Game {
    /// Sets of options that between them reach every kind of board. The first is the standard one.
    const VARIANTS: &'static [Variant];
    /// The most moves to try in a game.
    const MOVES: usize = 60;

    /// Returns a move for a person to try, as text. It should usually be legal, but not always.
    fn random_move(&self, dice: &mut Dice) -> String;

    /// Returns a position that differs only in what [`Rules::line_viewer`](crate::rules::Rules::line_viewer) may not
    /// know, such as the dice or the answer; `None` if there is no other just now.
    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self>;
}

fn setup<'a>(options: &[(&str, &str)], seed: u64, blobs: &'a MemoryBlobStore) -> Setup<'a> {
    let options = options.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
    Setup::new(options, SeedSource::Seed(seed), blobs)
}

/// Deals the opening position for some options, or says why there is none.
pub fn start<G: Game>(options: &[(&str, &str)], seed: u64) -> Result<G, super::SetupError> {
    Ok(Registered::<G>::begin(setup(options, seed, &MemoryBlobStore::default()))?.position().clone())
}

/// Plays each variant at random, calling `check` before the first move and after each one.
fn play_at_random<G: RandomPlay>(seeds: u64, mut check: impl FnMut(&mut TypedSession<G>, &MemoryBlobStore, &mut Dice)) {
    for (options, seed) in G::VARIANTS.iter().flat_map(|options| (0..seeds).map(move |seed| (options, seed))) {
        let (blobs, mut dice) = (MemoryBlobStore::default(), Dice::stream(seed, "trial"));
        let mut local = Registered::<G>::begin(setup(options, seed, &blobs)).unwrap();
        check(&mut local, &blobs, &mut dice);
        for _ in 0..G::MOVES {
            if local.outcome().is_some() {
                break;
            }
            if local.is_bots_turn() {
                assert!(local.play_bot(), "a bot did not move in {:?}", local.position());
            } else {
                let (before, text) = (local.position().clone(), local.position().random_move(&mut dice));
                if local.play(&text).is_err() {
                    assert_eq!(*local.position(), before, "the refusal of {text:?} changed something");
                }
            }
            check(&mut local, &blobs, &mut dice);
        }
    }
}

macro_rules! suite {
    ($name:ident, $game:ty) => {
        mod $name {
            $crate::engine::conformance::suite!(@tests $game:
                rules::saves_read_back_at_any_step,
                rules::history_leads_to_the_position,
                rules::secrets_show_in_no_view_or_hint,
                rules::the_end_is_final_and_junk_is_refused,
                rules::tampered_saves_are_refused_or_playable,
                hosting::an_update_holds_no_secret_and_reads_back,
                hosting::a_tampered_update_is_refused_or_can_be_shown,
                lessons::every_lesson_is_passed_by_following_hints_and_can_be_failed,
                screen::it_describes_itself_within_bounds,
                screen::any_input_at_any_size_is_survived
            );
        }
    };
    (@tests $game:ty: $($module:ident::$test:ident),*) => {
        $(#[test]
        fn $test() {
            $crate::engine::conformance::$module::$test::<$game>();
        })*
    };
}

pub(crate) use suite;

suite!(ticks, super::timed_taps::TimedTaps);
suite!(seats, super::hidden_numbers::HiddenNumbers);
