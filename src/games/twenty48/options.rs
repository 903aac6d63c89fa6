//! The options of 2048, and the opening position that they give.

use super::rules::{Board, SIDES, Twenty48, check_board};
use crate::engine::{GameOptions, OptionKind, OptionPlace, OptionReader, OptionSpec, Setup, SetupError};
use crate::i18n::{msg, tr};
use crate::ui::{clean, truncate};

const STANDARD_SIDE: usize = 4;
/// The most columns of a bad tile that an error repeats.
const LONGEST_ECHO: i32 = 20;

pub struct Options {
    /// The number of tiles along a side, if the player gave one.
    side: Option<usize>,
    /// The opening tiles as they were typed.
    board: Option<String>,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let sides = OptionKind::Number(*SIDES.start() as i64..=*SIDES.end() as i64);
        let size = OptionSpec::new("size", sides, msg!("Size"), msg!("Tiles along each side"));
        let help = msg!("Start from these tiles, such as 2,2,0/0,4,0/0,0,0");
        let board = OptionSpec::new("board", OptionKind::Text, msg!("2048" => "Board"), help);
        Self {
            side: options.optional(OptionSpec { default: Some(STANDARD_SIDE.to_string()), ..size }),
            board: options.optional(board.value_name("ROWS").place(OptionPlace::CommandLine).by_hand()),
        }
    }
}

pub fn start(setup: &Setup) -> Result<Twenty48, SetupError> {
    let options: Options = setup.options();
    let side = options.side.unwrap_or(STANDARD_SIDE);
    let mut game = Twenty48 { board: vec![vec![0; side]; side], score: 0, moves: 0, dice: setup.dice() };
    let Some(text) = options.board else {
        game.add_tile();
        game.add_tile();
        return Ok(game);
    };
    game.board = parse_board(&text).map_err(|why| SetupError::Usage(format!("--board: {why}")))?;
    if options.side.is_some_and(|side| side != game.board.len()) {
        return Err(SetupError::Usage(tr!("--board is not of the size that --size gives")));
    }
    Ok(game)
}

/// Reads a board with `/` between its rows and `,` between tiles. The error is a translated phrase.
pub fn parse_board(text: &str) -> Result<Board, String> {
    let parse_tile = |text: &str| {
        text.trim().parse().map_err(|_| {
            let tile = format!("\"{}\"", truncate(&clean(text), LONGEST_ECHO));
            tr!("{tile} is not a tile: they are 2, 4, 8 and so on", tile)
        })
    };
    let rows = text.trim().trim_end_matches('/').split('/');
    let board = rows.map(|row| row.split(',').map(parse_tile).collect()).collect::<Result<_, _>>()?;
    check_board(&board).map(|()| board)
}
