//! Measures how soon a move reaches every seat, for the figure in docs/network.md.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::table::{RawClient, Table, choice, play_until};

const MOVES: usize = 500;
const IDLE: usize = 200;

#[test]
#[ignore = "a measurement, not a check"]
fn how_soon_a_move_reaches_eighteen_seats() {
    let table = Table::open(
        "--players 18 --seed 1 --roles wolf,wolf,wolf,wolf,wolf,seer,witch,hunter,guard,villager,villager,villager,villager,villager,villager,villager,villager,villager",
    );
    let mut clients = table.seat_all(18);
    let mut idle = VecDeque::new();
    let mut times = Vec::new();
    while times.len() < MOVES {
        play_until(&mut clients, &[], |view| view["phase"] == "speeches");
        // The host closes idle connections, so the oldest are replaced all the time.
        idle.drain(..idle.len().min(4));
        idle.extend((idle.len()..IDLE).map(|_| table.connect()));
        std::thread::sleep(Duration::from_millis(50));
        let (text, speaker) = clients.iter_mut().find_map(|client| Some((choice(&client.view, &[])?, client))).unwrap();
        let sent = Instant::now();
        speaker.send(&json!({"type": "move", "move": text}));
        let lines: Vec<String> = clients.iter_mut().map(RawClient::raw_line).collect();
        times.push(sent.elapsed());
        assert!(clients.iter_mut().zip(lines).all(|(client, line)| client.record(line)["type"] == "update"));
    }
    times.sort();
    let at = |percent: usize| times[(MOVES - 1) * percent / 100];
    println!("{MOVES} moves: median {:.1?}, 90% {:.1?}, 99% {:.1?}, worst {:.1?}", at(50), at(90), at(99), at(100));
}
