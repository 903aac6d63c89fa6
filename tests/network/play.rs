//! Tests of whole games over a network, and of coming back to one.

use std::time::Duration;

use serde_json::{Value, json};

use crate::run::Home;
use crate::table::{Process, SEVEN_SEATS, Table, choice, play_until};

fn play_to_the_end(player: &mut Process, mut object: Value) -> Value {
    while object["state"] == "playing" {
        object = match choice(&object["view"], &["kill", "vote", "check", "shoot"]) {
            Some(text) => player.answer_to(&text),
            None => player.object(|_| true),
        };
        assert_eq!(object["ok"], true, "{object}");
    }
    object
}

#[test]
fn twelve_clients_play_to_the_end() {
    let (mut table, home) = (Table::open("--players 12 --board standard --seed 3"), Home::new());
    let players: Vec<_> = (1..=12).map(|seat| table.player(&home, &format!("P{seat}"))).collect();
    let games = players
        .into_iter()
        .map(|(mut player, first)| std::thread::spawn(move || (play_to_the_end(&mut player, first), player.status())));
    let endings: Vec<_> = games.collect::<Vec<_>>().into_iter().map(|game| game.join().unwrap()).collect();
    let winner = &endings[0].0["view"]["winner"];
    for (seat, (ending, status)) in (1..).zip(&endings) {
        let view = &ending["view"];
        assert_eq!((&view["seat"], &view["winner"], *status), (&json!(seat), winner, Some(0)));
        assert_eq!(ending["state"] == "won", (view["role"] == "wolf") == (winner == "wolves"));
    }
    assert!(table.host.lines_to(" win").contains("“P12” has joined"));
    assert_eq!(table.host.status(), Some(0));
    let saves = table.home.run("saves", "").out;
    assert!(saves.contains("finished") && !saves.contains("hosted"), "{saves}");

    let mut files = std::fs::read_dir(table.home.join("saves/werewolf")).unwrap().map(|file| file.unwrap().path());
    let archived = files.find(|path| path.to_string_lossy().contains("finished-")).unwrap();
    assert!(!archived.to_string_lossy().ends_with("-again.ron"), "{}", archived.display());
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&archived.metadata().unwrap()) & 0o077,
        0,
        "others can read the code"
    );
    // The first release gave hosted games such names.
    std::fs::rename(&archived, archived.with_file_name("finished-old-again.ron")).unwrap();
    let listed: Value = serde_json::from_str(&table.home.run("saves --json", "").out).unwrap();
    assert!(listed.to_string().contains("old-again") && !listed.to_string().contains("damaged"), "{listed}");
}

#[test]
fn a_lone_player_follows_hints_to_the_end_among_bots() {
    let (table, home) = (Table::open("--players 1 --board six --seed 1"), Home::new());
    let (mut player, mut object) = table.player(&home, "Ann");
    while object["state"] == "playing" {
        object =
            if choice(&object["view"], &[]).is_some() { player.answer_to("/hint") } else { player.object(|_| true) };
        if let Some(best) = object["hint"]["move"].as_str() {
            object = player.answer_to(best);
            assert_eq!(object["ok"], true, "{object}");
        }
    }
    assert_eq!(object["view"]["phase"], "over");
}

#[test]
fn the_same_command_gets_the_seat_and_its_history_back_and_the_same_name_does_not() {
    let (table, home) = (Table::open(&format!("{SEVEN_SEATS} --players 4")), Home::new());
    let _others = table.seat_all(3);
    let (mut seer, _) = table.player(&home, "Sam");
    seer.object(|object| object["view"]["role"] == "seer");
    let before = seer.answer_to("4 check 2");
    seer.kill();

    let command = format!("{} --json --name Sam", table.join_command());
    Home::new().run(&command, "").assert_fails(1, "none of its seats is yours");
    let (mut second, after) = table.player(&home, "Sam");
    assert_eq!(after["view"], before["view"]);
    assert!(after["log"].to_string().contains("2 Pat 2 is a wolf"), "{after}");

    // The seat can be reclaimed even while the old connection still seems to be alive.
    let (_third, again) = table.player(&home, "Sam");
    assert_eq!(again["view"]["seat"], 4);
    assert_eq!(second.status(), Some(1));
}

#[test]
fn a_bot_holds_the_seat_of_someone_who_has_dropped_out() {
    let table = Table::open(&format!("{SEVEN_SEATS} --players 2 --turn-seconds 1"));
    let mut clients = table.seat_all(2);
    drop(clients.pop());
    play_until(&mut clients, &[], |view| view["phase"] != "night");
    assert!(clients[0].has_heard(r#""change":"dropped""#));
}

#[test]
fn a_turn_that_runs_out_is_passed() {
    let table = Table::open(&format!("{SEVEN_SEATS} --players 2 --turn-seconds 1"));
    let mut wolf = table.seat_all(2).remove(1);
    assert!(wolf.has_heard(r#""ms_left":666"#), "{:?}", wolf.lines);
    wolf.until("timeout");
    assert_eq!(wolf.until("update")["events"][0], json!({"chose": "2 pass"}));
}

#[test]
fn a_killed_host_resumes_and_its_players_come_back() {
    let (mut table, home) = (Table::open(&format!("{SEVEN_SEATS} --players 2")), Home::new());
    let (mut villager, _) = table.player(&home, "Val");
    let (mut wolf, _) = table.player(&home, "Wes");
    wolf.object(|object| object["view"]["role"] == "wolf");
    assert_eq!(wolf.answer_to("2 say remember this")["ok"], true);
    let save = table.home.join("saves/werewolf/hosted-1.ron");
    while !std::fs::read_to_string(&save).is_ok_and(|text| text.contains("remember this")) {
        std::thread::sleep(Duration::from_millis(20));
    }
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&save.metadata().unwrap()) & 0o77, 0, "others can read the roles");
    villager.kill();

    assert_eq!(table.crash_and_restart(), format!("cursesgames {}", table.join_command()));
    wolf.object(|object| object["log"].to_string().contains("connection has dropped"));
    let wolfs = wolf.object(|object| object["log"].to_string().contains("remember this"));
    let (mut villager, villagers) = table.player(&home, "Val");
    let wolfs = std::thread::spawn(move || play_to_the_end(&mut wolf, wolfs));
    assert_ne!(play_to_the_end(&mut villager, villagers)["state"], wolfs.join().unwrap()["state"]);
}

#[test]
fn a_lobby_that_everyone_has_left_starts_afresh() {
    let table = Table::open("--players 2");
    table.seat(&json!({"name": "Early"})).send(&json!({"type": "chat", "text": "anyone?"}));
    table.host.lines_to("has left");
    let mut late = table.say_hello(&json!({"name": "Late"}));
    assert_eq!(
        late.until("people"),
        json!({"type": "people", "seat": 1, "people": [{"name": "Late", "present": true}]})
    );
    late.catch_up();
    assert!(late.view.is_null() && !late.has_heard("anyone?"));
}

#[test]
fn plain_mode_chats_and_plays_in_the_players_own_language() {
    let (table, home) = (Table::open(&format!("{SEVEN_SEATS} --players 2")), Home::new());
    let mut player = Process::start(&home, &format!("{} --plain --name 小明 --lang zh", table.join_command()));
    player.lines_to("1 小明");
    player.type_line("say 大家好");
    player.lines_to("1 小明: “大家好”");
    let _wolf = table.seat(&json!({}));
    player.lines_to("第1夜");
    player.type_line("2 pass");
    player.lines_to("你只能替 1 号行动");
    player.type_line("/quit");
    assert_eq!(player.status(), Some(0));
}

#[test]
fn a_quick_program_is_slowed_by_its_own_client_and_not_cut_off() {
    let table = Table::open("--players 2");
    let replies = Home::new().run(&format!("{} --json", table.join_command()), &"1 pass\n".repeat(240)).replies();
    assert_eq!(replies.iter().filter(|reply| reply["answer"] == true && reply["ok"] == false).count(), 240);
}

#[test]
fn wrong_calls_name_their_cause() {
    let (table, home) = (Table::open("--players 2"), Home::new());
    home.run("host --headless", "").assert_fails(2, "--players");
    home.run("host --headless --players 10", "").assert_fails(2, "9 seats");
    home.run("host --headless --players 2 --turn-seconds -1", "").assert_fails(2, "--turn-seconds");
    home.run(&format!("host --headless --players 2 --listen {}", table.address), "").assert_fails(1, &table.address);
}
