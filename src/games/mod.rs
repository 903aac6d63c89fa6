//! The games, and the registry that lists them. Nothing outside this module knows one game from another.

mod guess;
mod hangman;
mod mines;
mod snake;
mod tetris;
mod tictactoe;
mod twenty48;
mod werewolf;
mod wordle;

use crate::engine::{GameEntry, Registered};

/// Lists the games in the menu's order, and puts each of them through the conformance suite.
macro_rules! registry {
    ($($folder:ident::$game:ident,)*) => {
        pub static ALL: &[&dyn GameEntry] = &[$(&Registered::<$folder::$game>::NEW),*];

        #[cfg(test)]
        mod conformance {
            $(crate::engine::conformance::suite!($folder, crate::games::$folder::$game);)*
        }
    };
}

registry! {
    twenty48::Twenty48,
    mines::Minesweeper,
    wordle::Wordle,
    hangman::Hangman,
    guess::Guess,
    tictactoe::TicTacToe,
    snake::Snake,
    tetris::Tetris,
    werewolf::Werewolf,
}

/// The game that `cursesgames host` means when it is given none.
pub static HOSTED_BY_DEFAULT: &dyn GameEntry = &Registered::<werewolf::Werewolf>::NEW;

/// The game in which the handling settings can be tried.
pub static FOR_HANDLING: &dyn GameEntry = &Registered::<tetris::Tetris>::NEW;

/// Finds a game by its name or an alias, in any letter case.
pub fn find(name: &str) -> Option<&'static dyn GameEntry> {
    ALL.iter().copied().find(|entry| entry.info().names().any(|known| known.eq_ignore_ascii_case(name)))
}
