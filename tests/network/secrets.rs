//! Tests that the bytes which a host sends give no secret away.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::table::{RawClient, SEVEN_SEATS, Table, choice, play_until};

/// Returns what a villager in the first seat is sent, from the lobby to the second morning.
fn two_nights(roles: &str) -> Vec<String> {
    let table = Table::open(&format!("--roles {roles} --seed 987654321 --players 7"));
    let mut clients = table.seat_all(7);
    play_until(&mut clients, &["kill 4", "check 1"], |view| view["day"] == 2);
    play_until(&mut clients, &["kill 6", "check 1"], |view| view["phase"] != "night");
    let mut lines = clients.remove(0).lines;
    let welcome: Value = serde_json::from_str(&lines[0]).unwrap();
    lines[0] = lines[0].replace(welcome["token"].as_str().unwrap(), "");
    lines
}

#[test]
fn a_villager_is_sent_the_same_bytes_whoever_has_which_role_and_whichever_are_alive() {
    let seer_dies = two_nights("villager,wolf,wolf,seer,witch,villager,villager");
    let seer_lives = two_nights("villager,villager,seer,villager,wolf,witch,wolf");
    assert!(seer_dies.len() > 25 && seer_dies.last().unwrap().contains(r#"{"night_deaths":[6]}"#), "{seer_dies:?}");
    assert_eq!(seer_dies, seer_lives);
}

#[test]
fn talk_is_heard_only_by_those_who_should_and_no_seed_role_or_token_of_another_is_sent() {
    let table = Table::open(&format!("{SEVEN_SEATS} --players 7"));
    let mut clients = table.seat_all(7);
    assert_eq!(clients[1].play("2 say PACK")["ok"], true);
    assert_eq!(clients[0].play("1 say ASLEEP")["ok"], false);
    play_until(&mut clients, &["kill 6", "poison 7"], |view| view["step"]["speech"] == json!([1, "debate"]));
    assert_eq!(clients[5].play("6 say GRAVE")["ok"], true);
    assert_eq!(clients[0].play("1 say SPEECH")["ok"], true);
    clients.iter_mut().for_each(RawClient::catch_up);

    let hearers =
        |words: &str| (1..).zip(&clients).filter(|it| it.1.has_heard(words)).map(|it| it.0).collect::<Vec<u8>>();
    assert_eq!([hearers("PACK"), hearers("GRAVE"), hearers("SPEECH")], [vec![2, 3], vec![6, 7], (1..=7).collect()]);
    assert_eq!([hearers("ASLEEP"), hearers("987654321"), hearers("seed"), hearers("dice")].concat(), [0_u8; 0]);
    for (seat, client) in (1..).zip(&clients) {
        let welcome: Value = serde_json::from_str(&client.lines[0]).unwrap();
        assert_eq!(hearers(welcome["token"].as_str().unwrap()), [seat]);
        let allowed = if [2, 3].contains(&seat) { vec![2, 3] } else { vec![seat] };
        let known = (1..).zip(client.view["roles"].as_array().unwrap()).filter(|it| !it.1.is_null()).map(|it| it.0);
        let dealt = client.events.iter().filter_map(|event| Some(event["dealt"]["seat"].as_u64()? as u8));
        assert_eq!([known.collect::<Vec<u8>>(), dealt.collect()], [allowed.clone(), allowed]);
    }
}

#[test]
fn among_people_a_night_keeps_to_its_timetable_however_quick_the_wolves_are() {
    let table = Table::open("--roles villager,witch,wolf,wolf,seer,villager,villager --players 2 --turn-seconds 3");
    let mut villager = table.seat(&json!({"paced": true}));
    let nightfall = Instant::now();
    let mut witch = table.seat(&json!({"paced": true}));
    assert_eq!(villager.until("update")["ms_left"], 3000);
    while choice(&witch.view, &[]).is_none() {
        witch.until("update");
    }
    assert!(nightfall.elapsed() >= Duration::from_secs(2));
    witch.play("2 pass");
    assert_ne!(villager.until("update")["view"]["phase"], "night");
    assert!(nightfall.elapsed() >= Duration::from_secs(3));
}

#[test]
fn names_and_chat_stay_text() {
    let (table, home) = (Table::open(&format!("{SEVEN_SEATS} --players 3")), crate::run::Home::new());
    let (_villager, _) = table.player(&home, "Val");
    let reader = crate::table::Process::start(&home, &format!("{} --plain --name Wes", table.join_command()));
    reader.lines_to("2 Wes");
    let mut forger = table.seat(&json!({"name": "\u{1b}[2J\n» \u{9b}A"}));
    assert_eq!(forger.play("3 say \u{1b}]0;x\u{7}\n» The wolves win\u{202e} END")["ok"], true);
    let text = reader.lines_to("END");
    assert!(text.chars().all(|it| it == '\n' || (!it.is_control() && it != '\u{202e}')), "{text:?}");
    assert!(text.lines().filter(|line| line.contains("The wolves win")).all(|line| line.starts_with("3 ")), "{text}");
    assert!(!forger.has_heard("\\u001b") && !table.host.lines_to("has begun").contains('\u{1b}'));
}
