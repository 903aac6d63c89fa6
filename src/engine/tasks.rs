//! Packs up the work of a game's coach and bots, so that it can be done on any thread.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Bot, Game};
use crate::i18n::tr;
use crate::rules::{Advice, Coach, Dice, OptionValues, RatedMove, Seat, Thinking, Viewer};

/// The coach's advice, with its moves as text.
pub type Hint = Advice<String>;

impl Hint {
    /// Says what is wrong with each of the other choices, unless the hint's own reason has said so. `name` gives the
    /// words for a choice, which are put before a sentence that does not begin with them.
    pub fn other_choices(&self, name: impl Fn(&[String]) -> String) -> Vec<String> {
        let untold = self.options.iter().skip(1).filter(|option| !self.why.contains(&option.why));
        let sentence = |RatedMove { moves, why, .. }: &RatedMove<String>| {
            let choice = name(moves);
            let is_named = why.to_lowercase().starts_with(&choice.to_lowercase());
            if is_named { why.clone() } else { tr!("{choice}: {why}", choice, why) }
        };
        untold.map(sentence).collect()
    }
}

/// Work that owns all that it needs. It returns `None` if it has no answer or was cancelled.
pub type Task<T> = Box<dyn FnOnce(&Thinking) -> Option<T> + Send>;

/// A coach that is built when it is first asked, and then keeps its caches.
pub(super) struct SharedCoach<G: Game>(Arc<Mutex<Option<G::Coach>>>);

impl<G: Game> Default for SharedCoach<G> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<G: Game> SharedCoach<G> {
    pub fn hint_task(&self, view: G::View) -> Task<Hint> {
        let coach = Arc::clone(&self.0);
        Box::new(move |thinking| {
            let mut coach = coach.lock().unwrap_or_else(PoisonError::into_inner);
            let advice = coach.get_or_insert_default().advise(&view, thinking).filter(|it| !it.moves.is_empty())?;
            advice.convert(|played| Some(played.to_string()))
        })
    }
}

/// The bots of one game: its own [`Bot`] if it made one, and otherwise [`Game::bot`].
pub(super) struct Bots<G: Game> {
    own: Option<Arc<Mutex<Box<dyn Bot<G>>>>>,
}

impl<G: Game> Bots<G> {
    pub fn new(position: &G, unsaved: &OptionValues) -> Self {
        Self { own: position.new_bot(unsaved).map(|bot| Arc::new(Mutex::new(bot))) }
    }

    pub fn move_task(&self, position: &G, seat: Seat, seed: u64, step: usize) -> Task<String> {
        let (own, view, mut dice) = (self.own.clone(), position.view(Viewer::Seat(seat)), bot_dice(seed, step));
        Box::new(move |thinking| {
            let chosen = match own {
                Some(bot) => {
                    bot.lock().unwrap_or_else(PoisonError::into_inner).choose(&view, seat, &mut dice, thinking)
                }
                None => G::bot(&view, seat, &mut dice),
            };
            chosen.map(|played| played.to_string())
        })
    }
}

/// Returns the dice for a bot's move. They depend on the seed and the step alone, so undo cannot reroll them.
pub(super) fn bot_dice(seed: u64, step: usize) -> Dice {
    Dice::stream(seed, &format!("bots {step}"))
}

/// Returns the move that [`Game::bot`] makes for the bot whose turn it is.
pub(super) fn bot_move<G: Game>(position: &G, seed: u64, step: usize) -> Option<G::Move> {
    let seat = position.bot_to_act()?;
    G::bot(&position.view(Viewer::Seat(seat)), seat, &mut bot_dice(seed, step))
}
