//! The figure in docs/network.md.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::table::{Table, Wire, choice, play_until};

const MOVES: usize = 500;
const IDLE: usize = 200;

#[test]
#[ignore = "a measurement, not a check"]
fn how_soon_a_move_reaches_eighteen_seats() {
    let table = Table::open(
        "--players 18 --seed 1 --roles wolf,wolf,wolf,wolf,wolf,seer,witch,hunter,guard,villager,villager,villager,villager,villager,villager,villager,villager,villager",
    );
    let mut wires = table.seat_all(18);
    let mut idle = VecDeque::new();
    let mut times = Vec::new();
    while times.len() < MOVES {
        play_until(&mut wires, &[], |view| view["phase"] == "speeches");
        // The host closes them, so the oldest are replaced all the time.
        idle.drain(..idle.len().min(4));
        idle.extend((idle.len()..IDLE).map(|_| table.connect()));
        std::thread::sleep(Duration::from_millis(50));
        let (text, speaker) = wires.iter_mut().find_map(|wire| Some((choice(&wire.view, &[])?, wire))).unwrap();
        let sent = Instant::now();
        speaker.send(&json!({"type": "move", "move": text}));
        let lines: Vec<String> = wires.iter_mut().map(Wire::raw_line).collect();
        times.push(sent.elapsed());
        assert!(wires.iter_mut().zip(lines).all(|(wire, line)| wire.take_in(line)["type"] == "update"));
    }
    times.sort();
    let at = |percent: usize| times[(MOVES - 1) * percent / 100];
    println!("{MOVES} moves: median {:.1?}, 90% {:.1?}, 99% {:.1?}, worst {:.1?}", at(50), at(90), at(99), at(100));
}
