//! The real binary without a terminal: line mode, and the commands that print.

#[path = "support/run.rs"]
mod run;

use std::fs;
use std::io::{BufRead, BufReader, Write};

use run::{Home, games};
use serde_json::json;

#[test]
fn json_answers_each_line_that_is_not_blank_and_stores_nothing() {
    let home = Home::new();
    let input = "  LEFT \r\n\nsideways\n/UNDO\n/redo\n/hint\n/help\n/nothing\n/quit\nleft\n";
    let replies = home.run("2048 --json --lang zh --effort fast --board 2,2,0/0,0,0/0,0,0", input).replies();
    let accepted: Vec<_> = replies.iter().map(|reply| reply["ok"] == true).collect();
    assert_eq!(accepted, [true, true, false, true, true, true, true, false, true]);
    assert_eq!((&replies[1]["score"], &replies[1]["log"]), (&json!(4), &json!(["Left +4"])));
    assert_eq!(replies[2]["error"], "A move is left, right, up or down.");
    assert_eq!(replies[3]["view"], replies[0]["view"]);
    assert!([2, 4, 5].iter().all(|&at| replies[at]["view"] == replies[1]["view"]));
    assert!(replies[5]["hint"]["move"].is_string() && replies[5]["hint"]["why"].is_string());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn json_is_flushed_at_once_and_a_closed_pipe_is_no_failure() {
    let home = Home::new();
    let mut child = home.command("2048 --json --slot a --seed 1").spawn().unwrap();
    let (mut stdin, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(stdin, "left").unwrap();
    assert!(lines.nth(1).unwrap().unwrap().contains(r#""moves":1"#));
    drop(lines);
    writeln!(stdin, "up").unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    assert_eq!(home.run("2048 --json --slot a", "").last()["view"]["moves"], 2);
}

#[test]
fn every_game_resumes_in_its_slot_and_from_a_file_and_speaks_plainly() {
    for game in &games() {
        let home = Home::new();
        home.run(&format!("{game} --json --slot a --seed 3"), "").replies();
        let view = home.follow_hints(&format!("{game} --slot a"), 2);
        assert_eq!(home.run(&format!("{game} --json --slot a"), "/save My Game.ron").last()["view"], view, "{game}");
        fs::rename(home.join("My Game.ron"), home.join("copy.ron")).unwrap();
        assert_eq!(home.run(&format!("{game} --json --load copy.ron"), "").last()["view"], view, "{game}");

        for language in ["en", "zh"] {
            let plain = home
                .run(&format!("{game} --plain --lang {language} --effort fast"), "/help\n/hint\n\u{1b}[2J\n/giveup");
            assert!(
                plain.status == 0 && plain.out.contains("--seed") && !plain.out.contains('\u{1b}'),
                "{}",
                plain.out
            );
        }
        assert_eq!(home.run("stats --json", "").last()[game]["assisted"], 2, "{game}");
    }
}

#[test]
fn a_seed_or_a_day_gives_everyone_the_same_game() {
    for (game, choice) in games().iter().flat_map(|game| [(game, "--seed 9"), (game, "--daily")]) {
        let play = || Home::new().run(&format!("{game} --json {choice}"), "/giveup");
        if choice == "--daily" && play().status != 0 {
            play().assert_fails(2, "no daily game");
        } else {
            assert_eq!(play().replies(), play().replies(), "{game} {choice}");
        }
    }
}

#[test]
fn options_start_afresh_and_shelve_the_unfinished_game() {
    let home = Home::new();
    home.run("2048 --plain --seed 1", "left");
    assert!(home.run("2048 --plain --size 5", "").out.contains("kept among the saves"));
    let saves = home.run("saves --json", "").last();
    let listed: Vec<_> = saves.as_array().unwrap().iter().map(|save| [&save["kind"], &save["state"]]).collect();
    assert_eq!(listed, [["auto", "playing"], ["shelved", "playing"]]);
    assert!(home.run("saves", "").out.contains("5×5"));
}

#[test]
fn a_loaded_game_is_assisted_and_its_file_is_left_alone() {
    let home = Home::new();
    home.run("2048 --json --seed 1", "left\n/save a.ron");
    let before = fs::read(home.join("a.ron")).unwrap();
    home.run("2048 --plain --load a.ron", "up\n/giveup");
    assert_eq!(fs::read(home.join("a.ron")).unwrap(), before);
    let statistics = home.run("stats 2048 --json", "").last();
    assert_eq!((&statistics["2048"]["played"], &statistics["2048"]["assisted"]), (&json!(0), &json!(1)));
}

#[test]
fn only_the_first_attempt_at_the_daily_game_counts() {
    let home = Home::new();
    home.run("2048 --plain --daily", "left\nup\nright\ndown");
    assert!(home.run("2048 --plain --daily", "/giveup").out.contains("as you left it"));
    home.run("2048 --plain --daily --new", "/giveup");
    let statistics = &home.run("stats --json", "").last()["2048"];
    assert_eq!([&statistics["played"], &statistics["assisted"], &statistics["daily_streak"]], [1, 1, 1]);
    assert!(home.run("stats", "").out.contains("1 day in a row"));
}

#[test]
fn the_same_deal_under_easier_rules_is_a_retry() {
    for (game, easier) in [("wordle", "--tries 8"), ("hangman", "--misses 9"), ("guess", "--tries 20")] {
        let home = Home::new();
        home.run(&format!("{game} --plain --seed 5"), "/giveup");
        assert_eq!(home.run(&format!("{game} --plain --new --seed 5 {easier}"), "/giveup").status, 0, "{game}");
        let statistics = &home.run("stats --json", "").last()[game];
        assert_eq!([&statistics["played"], &statistics["assisted"]], [1, 1], "{game}");
    }
}

#[test]
fn a_failure_is_one_line_that_names_its_cause() {
    let home = Home::new();
    home.run("2048 --json", "/save a.ron");
    fs::write(home.join("junk.ron"), b"\0\xff(((").unwrap();
    fs::File::create(home.join("huge.ron")).unwrap().set_len(65 << 20).unwrap();
    for (arguments, status, words) in [
        ("2048 --json --load absent.ron", 1, "absent.ron: no such file"),
        ("2048 --json --load junk.ron", 1, "junk.ron: it is damaged"),
        ("review huge.ron", 1, "huge.ron: it is larger than 64 MiB"),
        ("tetris --json --load a.ron", 1, "it is a save of 2048"),
        ("2048", 1, "--plain"),
        ("2048 --size 9", 2, "from 3 to 8"),
        ("2048 --plain --slot ../a", 2, "cannot name a save"),
        ("2048 --plain --theme drak", 2, "no theme"),
        ("--plain", 2, "needs a game"),
        ("bench 2048 --games 0", 2, "--games"),
        ("bench 2048 --games all", 2, "too many"),
    ] {
        home.run(arguments, "").assert_fails(status, words);
    }
    assert_eq!(home.run("chess", "").status, 2);
}

#[test]
fn a_review_finds_the_costly_move() {
    let home = Home::new();
    home.run("guess --json --answer 77", "1\n51\n77\n/save a.ron");
    let review = home.run("review a.ron --json", "").last();
    assert_eq!((&review["state"], &review["costliest"][0]["played"]), (&json!("won"), &json!("1")));
    assert!(home.run("review a.ron", "").out.contains("Move 1: 1 (mistake). Better"));
    home.run("review 2048", "").assert_fails(1, "no game of 2048");
    home.run("guess --plain --answer 77", "2\n77");
    assert!(home.run("review guess", "").out.contains("Move 1: 2 (mistake). Better"));
}

#[test]
fn bench_gives_the_same_figures_on_any_number_of_threads() {
    let figures =
        |threads| Home::new().run(&format!("bench guess --games 50 --seed 2 --json --threads {threads}"), "").last();
    let (one, three) = (figures(1), figures(3));
    assert_eq!((&one["won"], &one["figures"]), (&json!(50), &three["figures"]));
}
