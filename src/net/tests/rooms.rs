//! Tests of lobbies, races, rematches and restarts.

use std::time::{Duration, Instant};

use super::relay::{Passing, Relay};
use super::{Client, TestRoom, plan};
use crate::engine::{Pacer, Request};
use crate::games;
use crate::net::host::Limits;
use crate::net::{Host, Plan};
use crate::rules::{OptionValues, Outcome};

fn places(client: &mut Client) -> Vec<(String, usize)> {
    client.wait_until(|client| client.room().is_finished);
    client.room().standings.iter().map(|standing| (standing.name.clone(), standing.place.unwrap())).collect()
}

#[test]
fn people_of_one_name_are_told_apart_until_the_table_is_full() {
    let room = TestRoom::open(plan("tictactoe", &[]));
    let [_first, second, third] = [(); 3].map(|()| room.join("Gus"));
    assert_eq!(second.room().players.iter().map(|player| &player.name[..]).collect::<Vec<_>>(), ["Gus", "Gus 2"]);
    assert!(third.has_ended_with("The table is full."));
}

#[test]
fn someone_who_chats_too_fast_is_refused_and_the_others_are_not() {
    let limits = Limits { chat_at_once: 2, chat_interval: Duration::from_secs(3600), ..Limits::default() };
    let room = TestRoom::open_within(limits, plan("werewolf", &[]));
    let (mut talker, mut other) = (room.join("Ann"), room.join("Bob"));
    let answers = [(); 3].map(|()| talker.ask(Request::Chat("hello".into())));
    assert_eq!(answers, [Ok(()), Ok(()), Err("Let the others get a word in.".into())]);
    assert_eq!(other.ask(Request::Chat("hello".into())), Ok(()));
}

/// Only Linux has a second loopback address, to stand for a network's.
#[cfg(target_os = "linux")]
#[test]
fn a_second_address_is_opened_and_closed_again() {
    use crate::engine::Connection;

    let mut room = TestRoom::open(plan("werewolf", &[]));
    room.host.choose_address(Some([127, 0, 0, 2].into())).unwrap();
    let address = room.host.invitation().address;
    assert!(address.starts_with("127.0.0.2:"));
    assert_eq!(room.join("Ann").room().connection, Connection::Connected);
    room.host.choose_address(None).unwrap();
    assert!(room.join_through(&address, "Bob", false).has_ended_with("refused"));
    assert_eq!(room.join("Cat").room().connection, Connection::Connected);
}

#[test]
fn an_evening_has_a_race_then_another_game_and_a_running_score() {
    let mut room = TestRoom::open(plan("wordle", &[("answer", "crane")]));
    let [mut ann, mut bob, mut cat] = room.start(["Ann", "Bob", "Cat"]);
    bob.play("react").unwrap();
    ann.wait_until(|ann| {
        ann.room().standings.get(1).and_then(|it| it.progress.as_ref()).is_some_and(|it| it.value == 1)
    });
    assert!(!format!("{:?}", ann.room().standings).to_lowercase().contains("react"));
    (ann.play("crane").and(bob.play("crane")).and(cat.ask(Request::GiveUp))).unwrap();
    assert_eq!(places(&mut bob), [("Ann".into(), 1), ("Bob".into(), 2), ("Cat".into(), 3)]);

    room.host.remove(2);
    cat.wait_until(|cat| cat.has_ended_with("removed"));
    room.host.change_game(games::find("tictactoe").unwrap(), OptionValues::new(), &room.store).unwrap();
    room.host.start();
    for client in [&mut ann, &mut bob] {
        client.wait_until(|client| client.view.as_ref().is_some_and(|view| view["board"] == "........."));
    }
    assert!(bob.play("5").is_err(), "it is not his turn");
    for (turn, square) in ["1", "4", "2", "5", "9", "6"].into_iter().enumerate() {
        [&mut ann, &mut bob][turn % 2].play(square).unwrap();
    }
    assert_eq!(places(&mut ann), [("Ann".into(), 2), ("Bob".into(), 1)]);
    assert_eq!(ann.room().players.iter().map(|player| player.wins).collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn a_race_goes_on_after_its_host_restarts_even_if_another_game_came_between() {
    let mut room = TestRoom::open(plan("guess", &[("answer", "7")]));
    let [mut ann, _bob] = room.start(["Ann", "Bob"]);
    ann.play("50").unwrap();
    room.host.close().unwrap();
    ann.wait_until(|ann| ann.has_ended_with("closed"));
    let first_code = room.host.invitation().code;
    room.host = Host::open(Plan { afresh: true, ..plan("guess", &[]) }, &room.store).unwrap();
    let _other_game = room.start(["Cat"]);
    room.host.close().unwrap();

    room.host = Host::open(Plan { code: Some(first_code), ..plan("guess", &[]) }, &room.store).unwrap();
    assert!(room.host.is_resumed);
    let (mut ann, mut bob) = (room.join("Ann"), room.join("Bob"));
    assert_eq!(ann.view.as_ref().unwrap()["guesses"].as_array().unwrap().len(), 1);
    ann.play("7").and(bob.play("7")).unwrap();
    assert_eq!(places(&mut ann), [("Ann".into(), 2), ("Bob".into(), 1)]);
}

#[test]
fn tetris_answers_keys_at_once_through_a_slow_link_and_the_host_agrees() {
    let room = TestRoom::open(plan("tetris", &[]));
    let relay = Relay::to(room.host.invitation().address, |line: &mut Passing| {
        let (jitter, stall) = (line.number as u64 * 37 % 60, if line.number % 12 == 11 { 600 } else { 0 });
        line.delay = Duration::from_millis(120 + jitter + stall);
    });
    let mut ann = room.join_through(&relay.address, "Ann", true);
    let [mut bob] = room.start(["Bob"]);
    ann.wait_until(|ann| ann.driver.status(Instant::now()).pacer.is_some_and(Pacer::is_running));
    for text in ["left", "left", "cw", "drop", "right", "right", "right", "drop"] {
        // No time passes for this driver between the key and the look, so nothing can have come from the host.
        let (before, now) = (ann.view.clone(), Instant::now());
        ann.driver.request(Request::Move(text.into()), now);
        ann.poll(now);
        assert_ne!(ann.view, before, "{text}");
    }
    let filled = |client: &Client| -> usize {
        let picture = client.room().standings.first().and_then(|it| it.progress.as_ref()).map(|it| &it.picture);
        picture.into_iter().flatten().flatten().flatten().count()
    };
    ann.wait_until(|ann| filled(ann) == 8);
    assert!(bob.play("garbage 4 1").is_err(), "only the host sends garbage");
    while bob.play("drop").is_ok() && bob.outcome.is_none() {}
    assert_eq!(places(&mut ann), [("Ann".into(), 1), ("Bob".into(), 2)]);
    assert_eq!(ann.outcome, Some(Outcome::Won));
}

#[test]
fn a_bot_fills_an_empty_seat_in_tetris_and_plays() {
    let room = TestRoom::open(plan("tetris", &[("seats", "2")]));
    let [mut ann] = room.start(["Ann"]);
    let has_placed = |client: &Client| {
        let bot = client.room().standings.get(1).and_then(|it| it.progress.as_ref());
        bot.is_some_and(|progress| progress.picture.iter().flatten().any(Option::is_some))
    };
    ann.wait_until(has_placed);
    ann.ask(Request::GiveUp).unwrap();
    assert_eq!(places(&mut ann), [("Ann".into(), 2), ("Bot 1".into(), 1)]);
}
