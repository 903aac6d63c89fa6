//! The games, and the registry that lists them. Nothing outside this module knows one from another.

pub mod kit;

use kit::Title;

/// Declares each game's folder, lists the games in the menu's order, and puts each through the conformance suite.
/// rustfmt cannot find a module that a macro declares, so `make fmt` names the folders to it.
macro_rules! registry {
    ($($folder:ident::$game:ident,)*) => {
        $(mod $folder;)*

        pub static ALL: &[&dyn Title] = &[$(&kit::Listed::<$folder::$game>::NEW),*];

        #[cfg(test)]
        mod conformance {
            $(super::kit::conformance::suite!($folder, crate::games::$folder::$game);)*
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

/// The game that is played over a network.
pub static HOSTED: &dyn kit::Venue = &kit::Listed::<werewolf::Werewolf>::NEW;

/// By its name or an alias, in any letter case.
pub fn find(name: &str) -> Option<&'static dyn Title> {
    ALL.iter().copied().find(|title| title.about().names().any(|known| known.eq_ignore_ascii_case(name)))
}
