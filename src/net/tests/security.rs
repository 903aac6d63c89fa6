//! Tests of what someone between a client and a host can and cannot do.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;

use serde_json::{Value, json};

use super::relay::{Passing, Relay};
use super::{Client, TestRoom, plan};
use crate::engine::{Connection, Request};
use crate::net::{Invitation, JoinRequest, Plan};

#[test]
fn a_recording_holds_no_code_name_role_or_chat() {
    let room = TestRoom::open(plan("werewolf", &[]));
    let relay = Relay::to(room.host.invitation().address, |_| ());
    let mut client = room.join_through(&relay.address, "Annabella", false);
    client.ask(Request::Chat("meet at noon".into())).unwrap();
    room.host.start();
    client.wait_until(|client| client.view.is_some());
    let recording = String::from_utf8(relay.recording.lock().unwrap().clone()).unwrap();
    assert!(client.room().is_encrypted && recording.len() > 2000);
    for secret in [&room.host.invitation().code, "Annabella", "meet at noon", "villager", "\"seat\""] {
        assert!(!recording.contains(secret), "{secret}");
    }
}

#[test]
fn a_changed_or_replayed_line_ends_that_connection_and_nothing_else() {
    let change: fn(&mut Vec<u8>) = |line| line[4] = if line[4] == b'A' { b'B' } else { b'A' };
    let replay: fn(&mut Vec<u8>) = |line| *line = line.repeat(2);
    for (tamper, is_from_host) in [(change, false), (replay, false), (change, true), (replay, true)] {
        let room = TestRoom::open(plan("guess", &[("answer", "7")]));
        // The client's first move is its third line, and the host's tenth comes after the game has begun.
        let relay = Relay::to(room.host.invitation().address, move |line: &mut Passing| {
            if (line.connection, line.is_from_host, line.number) == (0, is_from_host, if is_from_host { 9 } else { 2 })
            {
                tamper(&mut line.bytes);
            }
        });
        let mut ann = room.join_through(&relay.address, "Ann", false);
        let [mut bob] = room.start(["Bob"]);
        ann.wait_until(|ann| ann.view.is_some() || ann.room().connection != Connection::Connected);
        let _lost_or_not = ann.play("50");
        ann.wait_until(|ann| ann.messages.iter().any(|message| message.contains("is back")));
        assert_eq!((ann.play("7"), bob.play("7")), (Ok(()), Ok(())));
        assert!(ann.view.unwrap()["guesses"].as_array().unwrap().len() <= 2, "a move was made twice");
    }
}

#[test]
fn a_wrong_code_is_refused_by_name() {
    let room = TestRoom::open(plan("werewolf", &[]));
    let invitation = Invitation { code: "V2-AAAA-AAAA".into(), ..room.host.invitation() };
    assert!(
        Client::join(JoinRequest { invitation, ..room.join_request("Ann") }, &room.store, false)
            .has_ended_with("wrong room code")
    );
}

/// Plays the part of a host of version 1, which sends `afterwards` once it has let someone in. Returns its address and
/// each hello that it is sent.
fn old_host(afterwards: String) -> (String, mpsc::Receiver<Value>) {
    let (listener, (sender, hellos)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        let mut open = Vec::new();
        for mut stream in listener.incoming().flatten() {
            let hello: Value = serde_json::from_str(&BufReader::new(&stream).lines().next().unwrap().unwrap()).unwrap();
            let is_welcome = hello["version"] == 1;
            let replies = if is_welcome {
                let welcome = json!({"type": "welcome", "version": 1, "game": "werewolf", "token": "abc", "begun": false,
                    "seats": 9, "starts_at": null, "turn_seconds": 60, "table": null});
                vec![welcome, json!({"type": "people", "seat": 1, "people": [{"name": "Ann", "present": true}]})]
            } else {
                vec![json!({"type": "bye", "reason": "version", "text": "no"})]
            };
            sender.send(hello).unwrap();
            for reply in &replies {
                writeln!(stream, "{reply}").unwrap();
            }
            if is_welcome {
                stream.write_all(afterwards.as_bytes()).unwrap();
            }
            open.push(stream);
        }
    });
    (address, hellos)
}

#[test]
fn an_old_host_is_joined_in_the_clear_but_never_with_a_generated_code() {
    let (room, (address, hellos)) = (TestRoom::open(plan("werewolf", &[])), old_host(String::new()));
    assert!(room.join_through(&address, "Ann", false).has_ended_with("encrypted"));
    assert_eq!(hellos.try_iter().map(|hello| hello["version"].clone()).collect::<Vec<_>>(), [2]);

    let invitation = Invitation { address, code: "K7MQ2X".into() };
    let client = Client::join(JoinRequest { invitation, ..room.join_request("Ann") }, &room.store, false);
    assert!(!client.room().is_encrypted && client.messages[0].contains("not encrypted"));
    assert_eq!(hellos.try_iter().last().unwrap()["code"], "K7MQ2X");
}

#[test]
fn a_burst_of_updates_reaches_a_screen_merged_and_with_every_event() {
    const BURST: usize = 5000;
    let room = TestRoom::open(plan("werewolf", &[]));
    let [player] = room.start(["Ann"]);
    let mut view = player.view.unwrap();
    let event = view["history"].as_array_mut().unwrap().drain(..).next().unwrap();
    let update = json!({"type": "update", "view": view, "events": [event], "outcome": null, "ms_left": null});
    let (address, _hellos) = old_host(format!("{update}\n").repeat(BURST));

    let invitation = Invitation { address, code: "K7MQ2X".into() };
    let mut client = Client::join(JoinRequest { invitation, ..room.join_request("Ann") }, &room.store, true);
    client.wait_until(|it| it.view.as_ref().is_some_and(|view| view["history"].as_array().unwrap().len() == BURST));
    assert!(client.changes < BURST);
}

#[test]
fn an_old_client_is_marked_or_refused_as_the_room_requires() {
    let say_hello = |room: &TestRoom| {
        let Invitation { address, code } = room.host.invitation();
        let mut stream = TcpStream::connect(address).unwrap();
        writeln!(stream, "{}", json!({"type": "hello", "version": 1, "code": code, "name": "Old"})).unwrap();
        let reply: Value = serde_json::from_str(&BufReader::new(&stream).lines().next().unwrap().unwrap()).unwrap();
        (reply, stream)
    };
    let room = TestRoom::open(plan("werewolf", &[]));
    let (welcome, _stream) = say_hello(&room);
    let marks: Vec<bool> = room.join("New").room().players.iter().map(|player| player.is_encrypted).collect();
    assert_eq!((&welcome["version"], marks), (&json!(1), vec![false, true]));

    let strict = TestRoom::open(Plan { is_encrypted_only: true, ..plan("werewolf", &[]) });
    assert_eq!(say_hello(&strict).0["reason"], "unencrypted");
    assert_eq!(say_hello(&TestRoom::open(plan("wordle", &[]))).0["reason"], "version");
}

#[test]
fn a_spectator_of_werewolf_sees_no_role_and_cannot_speak() {
    let room = TestRoom::open(plan("werewolf", &[]));
    let mut spectator = room.watch();
    let _players = room.start(["Ann"]);
    spectator.wait_until(|spectator| spectator.view.is_some());
    assert!(spectator.view.as_ref().unwrap()["roles"].as_array().unwrap().iter().all(Value::is_null));
    assert!(spectator.ask(Request::Chat("3 is a wolf".into())).is_err() && spectator.play("1 say hello").is_err());
}
