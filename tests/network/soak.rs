//! A race whose host is killed again and again. `make soak` runs it.

use std::time::Duration;

use crate::run::Home;
use crate::table::Table;

/// The longest that a move may take to reach the disk, with a margin.
const TIME_TO_SAVE: Duration = Duration::from_millis(300);

#[test]
#[ignore = "for make soak"]
fn soak_kills_of_a_host_lose_nothing_of_a_race() {
    let (mut table, home) = (Table::open("2048 --size 8 --players 2"), Home::new());
    let join = |table: &Table| {
        let players = ["Ann", "Bob"].map(|name| table.player(&home, name));
        players.map(|(player, first)| {
            let has_board = |object: &serde_json::Value| object["view"]["board"].is_array();
            let object = if has_board(&first) { first } else { player.object(has_board) };
            (player, object["view"]["board"].clone())
        })
    };
    let mut players = join(&table);
    for direction in ["left", "up", "right", "down"].into_iter().cycle().take(100) {
        let boards = players.each_mut().map(|(player, _)| player.answer_to(direction)["view"]["board"].clone());
        std::thread::sleep(TIME_TO_SAVE);
        table.host.kill();
        drop(players);
        table.crash_and_restart();
        players = join(&table);
        assert_eq!(players.each_ref().map(|(_, board)| board.clone()), boards);
    }
}
