//! Tests that bad input harms only the client that sent it.

use std::io::Read;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::run::Home;
use crate::table::{SEVEN_SEATS, Table, play_until};

#[test]
fn a_wrong_code_is_refused_after_a_second() {
    let (table, began) = (Table::open("--players 2 --code secret"), Instant::now());
    assert_eq!(table.say_hello(&json!({"code": "guess"})).bye(), "wrong_code");
    assert!(began.elapsed() >= Duration::from_secs(1));
    Home::new().run(&format!("join {} --code guess --json", table.address), "").assert_fails(1, "wrong room code");
    assert_eq!(table.say_hello(&json!({"code": "SECRET"})).until("people")["seat"], 1);
}

#[test]
fn another_version_is_told_so_and_anything_else_is_not_let_in() {
    let table = Table::open("--players 1");
    let mut newer = table.say_hello(&json!({"version": 2}));
    assert_eq!(newer.bye(), "version");
    assert!(newer.has_heard("speaks version 1"));
    for first_line in [&b"GET / HTTP/1.1\r\n"[..], b"\xff\xfe\n", b"{\"type\": \"move\", \"move\": \"1 pass\"}\n"] {
        let mut stranger = table.connect();
        stranger.send_bytes(first_line);
        assert_eq!(stranger.bye(), "unreadable");
    }
    let _player = table.seat(&json!({}));
    assert_eq!(table.say_hello(&json!({"tokens": ["", "0"]})).bye(), "begun");
}

#[test]
fn a_move_for_another_seat_or_out_of_turn_changes_nothing() {
    let table = Table::open(&format!("{SEVEN_SEATS} --players 2"));
    let mut clients = table.seat_all(2);
    let before = clients[1].lines.len();
    for (text, why) in
        [("2 kill 4", "only for seat 1"), ("0 proceed", "only for seat 1"), ("1 vote 2", "turn"), ("", "A move is")]
    {
        let answer = clients[0].play(text);
        assert!(answer["ok"] == false && answer["error"].as_str().unwrap().contains(why), "{answer}");
    }
    clients[0].send_bytes(b"{\"type\": 7}\n");
    assert_eq!(clients[0].until("answer")["ok"], false);
    clients[1].catch_up();
    assert!(clients[1].lines[before..].iter().all(|line| !line.contains("chose\":\"2")));
    assert_eq!(clients[1].play("2 kill 4")["ok"], true);
}

#[test]
fn a_long_line_and_a_flood_are_cut_off_while_the_table_plays_on() {
    let table = Table::open(&format!("{SEVEN_SEATS} --players 7 --turn-seconds 30"));
    let mut clients = table.seat_all(7);
    let (mut flooder, mut rambler) = (clients.remove(6), clients.remove(5));
    rambler.send_bytes(format!("{:4096}\n", r#"{"type": "ping"}"#).as_bytes());
    rambler.until("pong");
    rambler.send_bytes(&[b'x'; 4097]);
    assert_eq!(rambler.bye(), "too_long");
    flooder.send_bytes(&b"\n".repeat(1000));
    assert_eq!(flooder.bye(), "flood");
    play_until(&mut clients, &[], |view| view["phase"] == "speeches");
}

#[test]
fn silent_connections_are_closed_and_keep_nobody_out() {
    let table = Table::open("--players 2");
    // A pause now and then keeps within the system's queue of connections that are not yet accepted.
    let connect = |count: u64| (std::thread::sleep(Duration::from_millis(count % 2)), table.connect()).1;
    let mut silent: Vec<_> = (0..200).map(connect).collect();
    let mut player = table.seat(&json!({}));
    assert_eq!(silent[0].stream.read(&mut [0]).unwrap_or(0), 0);
    silent[199].send_bytes(b"{\"type\":");
    assert_eq!(silent[199].bye(), "silent");
    player.catch_up();
}

#[test]
fn a_client_that_never_reads_holds_nobody_up() {
    let table = Table::open(&format!("{SEVEN_SEATS} --players 2 --turn-seconds 1"));
    let mut clients = vec![table.seat(&json!({}))];
    let _deaf_wolf = table.say_hello(&json!({}));
    play_until(&mut clients, &[], |view| view["day"] == 1 && view["phase"] != "night");
}

#[test]
fn someone_who_reconnects_to_the_lobby_replaces_their_old_connection() {
    let table = Table::open("--players 3");
    let mut first = table.say_hello(&json!({}));
    let token = first.until("welcome")["token"].take();
    let mut again = table.say_hello(&json!({"tokens": [token], "reconnecting": true}));
    assert_eq!(again.until("people")["people"].as_array().unwrap().len(), 1);
    assert_eq!(first.bye(), "replaced");
}
