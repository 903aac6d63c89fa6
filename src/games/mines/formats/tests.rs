//! Tests of reading boards in each format.

use super::super::grid::{Grid, Place};
use super::super::rules::Minesweeper;
use super::read_board;
use crate::engine::conformance::start;

const PLAIN: &str = "..*.\n....\n*...";
const REPLAY: &str = "RawVF_Version: Rev6\r\nPlayer: A: B\r\nWidth: 4\r\nHeight: 3\r\nMines: 2\r\nBoard:\r\n\
    00*0\r\n0000\r\n*000\r\nEvents:\r\n0.00 start\r\n0.00 lc 4 3 (56 40)\r\n0.01 lr 4 3 (56 40)\r\n";

#[test]
fn every_format_gives_the_same_board() {
    let plain = read_board(PLAIN).unwrap();
    assert_eq!((plain.grid, plain.layout.count(plain.grid), plain.first), (Grid::new(4, 3), 2, None));
    for (text, first) in [
        ("\n. . * .\r\n\r\n. . . .  \r\n* . . .\r\n", None),
        (".,.,*,.\r.,.,.,.\r*,.,.,.", None),
        ("\".\";\".\";\"*\";\".\"\n.\t.\t.\t.\n*...", None),
        ("01*1\n1211\n*100\n", None),
        (".1*1\n1211\n*1..", None),
        ("00*0\n0000\n*000", None),
        (REPLAY, Some(11)),
        ("4x3:3,2,u208\n", Some(11)),
        ("4x3n2:0,0,208", Some(0)),
        ("4x3:u208", None),
        ("https://example.org/js/mines.html#4x3%3A3%2C2%2Cu208", Some(11)),
    ] {
        let board = read_board(text).expect(text);
        assert_eq!((board.grid, &board.layout, board.first), (plain.grid, &plain.layout, first), "{text:?}");
    }
}

#[test]
fn a_masked_game_id_is_read_as_its_own_program_reads_it() {
    // Tatham's program made this ID for a board of 10 mines, whose first cell is always a blank.
    let board = read_board("9x9:6,5,mfc99eeccd155af7aaf068").unwrap();
    assert_eq!((board.layout.count(board.grid), board.first, board.layout.number(board.grid, 51)), (10, Some(51), 0));
}

#[test]
fn a_game_id_needs_no_file_and_marks_its_first_cell() {
    let game: Minesweeper = start(&[("layout", "4x3:3,2,u208")], 1).unwrap();
    assert_eq!((game.mines, game.seen().start_at), (2, Some(Place(3, 4))));
}

#[test]
fn a_bad_board_is_refused_with_its_fault() {
    for (text, fault) in [
        ("..\r\n.x", "line 2 has \"x\""),
        ("..\n...", "line 2 is 3 wide"),
        ("", "at least one"),
        (&".".repeat(201), "200×200"),
        (&".\n".repeat(201), "200×200"),
        ("\n010\n000", "line 2 has a 1 in column 2, but 0 mines"),
        (&REPLAY.replace("Mines: 2", "Mines: 3"), "\"Mines: 3\", but its board has 2"),
        (&REPLAY.replace("0000", "000"), "line 8 is 3 wide"),
        ("RawVF_Version: Rev5\nWidth: 4", "no line \"Board:\""),
        ("9x9n10#12345", "not its seed"),
        ("9x9:r10,u,0123", "open a cell"),
        ("4x3:0,0,m20", "3 hexadecimal digits"),
        ("4x3:0,0,m2é", "3 hexadecimal digits"),
        ("999x3:0,0,m20", "200×200"),
    ] {
        let why = read_board(text).unwrap_err();
        assert!(why.contains(fault), "{text:?}: {why}");
    }
}
