//! The tools that fit the model's weights by self-play and measure the result. They are ignored tests:
//! `docs/games/werewolf-bots.md` has the commands.

mod fit;
mod measure;
mod tricks;

use tricks::Trick;

use super::super::board::Board;
use super::super::moves::Move;
use super::super::players::{CHARACTERS, Level, Player};
use super::super::rules::{Levels, Werewolf};
use super::super::view::View;
use super::model::Weights;
use crate::rules::{Dice, Rules, Seat, Viewer};

/// The file of weights, from the root of the repository.
const WEIGHTS_FILE: &str = "src/games/werewolf/bots/model/weights.csv";

/// Reads the weights as they are on disk, so that a new fit can be measured without building again.
fn weights_on_disk() -> Weights {
    Weights::parse(&std::fs::read_to_string(WEIGHTS_FILE).unwrap()).unwrap()
}

/// Reads a number from an environment variable.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// A game among hard bots, in which one seat may play a trick instead.
struct SelfPlay {
    game: Werewolf,
    trickster: Option<(Seat, &'static Trick)>,
    dice: Dice,
}

impl SelfPlay {
    /// Deals a game. The trick is given to a seat with its role, if the board has one.
    fn new(board: &Board, trick: Option<&'static Trick>, seed: u64) -> Self {
        let mut dice = Dice::stream(seed, "self-play");
        let (mut roles, mut characters) = (board.roles.clone(), (0..CHARACTERS.len() as u8).collect::<Vec<_>>());
        dice.shuffle(&mut roles);
        dice.shuffle(&mut characters);
        let players = characters[..roles.len()].iter().map(|&character| Player { name: None, character, human: false });
        let levels = Levels { village: Level::Hard, wolves: Level::Hard };
        let mut game = Werewolf::deal(board.clone(), roles, players.collect(), levels, Dice::new(seed));
        let trickster = trick.and_then(|trick| {
            let holders = game.seats().filter(|seat| game.role(seat) == trick.role);
            Some((*dice.pick(&Vec::from(holders))?, trick))
        });
        if let Some((seat, _)) = trickster {
            game.seat_person(seat, "");
        }
        Self { game, trickster, dice }
    }

    /// Plays the game to its end, showing `watch` the view from which each move is made.
    fn play(&mut self, weights: &Weights, mut watch: impl FnMut(&Werewolf, &View)) {
        while self.game.winner.is_none() {
            let bot = self.game.bot_to_act();
            let seat = bot.or(self.trickster.map(|it| it.0)).unwrap();
            let view = self.game.view(Viewer::Seat(seat));
            watch(&self.game, &view);
            let played = match self.trickster.filter(|_| bot.is_none()) {
                Some((_, trick)) => Move { seat, act: trick.play(&view, weights, &mut self.dice) },
                None => super::choose_with(weights, &view, seat, &mut self.dice).unwrap(),
            };
            self.game.apply(&played).unwrap_or_else(|why| panic!("{played}: {why}"));
        }
    }

    /// Says whether the seat that played the trick won, if there was one.
    fn trick_won(&self) -> Option<bool> {
        self.trickster.map(|(seat, _)| self.game.winner == Some(self.game.side(seat)))
    }
}
