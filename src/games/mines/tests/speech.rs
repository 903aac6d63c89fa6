//! Tests of how the board is read aloud.

use super::super::rules::Minesweeper;
use crate::engine::Game;

#[test]
fn the_board_is_told_with_runs_of_cells_and_of_rows_compressed() {
    let game = Minesweeper::drawn("......../......../...oo*../*.......").after("flag 3 6");
    let told = Minesweeper::describe(&game.seen());
    assert_eq!(told[1], "Rows 1 to 2: all hidden.");
    assert_eq!(told[2], "Row 3: columns 1 to 3 hidden; columns 4 to 8 read blank, 1, flag, hidden, hidden.");
    assert_eq!(Minesweeper::grid(&game.seen()).unwrap()[2][4..6], ["1", "flag"]);
}

#[test]
fn a_move_is_told_by_what_it_showed() {
    let game = Minesweeper::drawn("..*./..../..*.");
    for (played, told) in [
        ("flag 1 3", "Mines left: 1. Cells to open: 10."),
        ("open 2 2", "It shows 2."),
        ("open 1 1", "New numbers. Row 1: column 2 is 1. Row 2: column 2 is 2. Row 3: column 2 is 1."),
    ] {
        assert_eq!(Minesweeper::describe_change(&game.seen(), &game.clone().after(played).seen())[0], told);
    }
}
