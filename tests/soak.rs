//! Faults by the thousand. `make soak` runs these; they take minutes, and need Linux.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "this is a test")]

#[path = "support/pty.rs"]
mod pty;
#[path = "support/run.rs"]
mod run;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::time::{Duration, Instant};

use pty::{Launch, Pty, Signal};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use run::Home;

fn number_after(text: &str, label: &str) -> Option<u64> {
    let rest = text.split_once(label)?.1.trim_start();
    rest.split([' ', '\n', '│']).next()?.replace(',', "").parse().ok()
}

fn moves_shown(game: &Pty) -> u64 {
    number_after(&game.screen(), "Moves").unwrap_or(0)
}

/// Kills a game of 2048 at random moments, and returns the age of the oldest move that was lost.
fn kill_repeatedly(seed: u64, kills: u32) -> Duration {
    let (home, mut dice, mut oldest_loss) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(seed), Duration::ZERO);
    home.run("2048 --plain --size 8 --seed 1", "");
    for _ in 0..kills {
        let mut game = Launch::game(home.path(), "2048 --no-animation").start();
        let (began, life) = (Instant::now(), Duration::from_millis(dice.random_range(0..400)));
        let mut seen = Vec::new();
        while began.elapsed() < life {
            game.press(["Left", "Up", "Right", "Down"][dice.random_range(0..4)]).settle(Duration::from_millis(4));
            seen.push((moves_shown(&game), Instant::now()));
        }
        let killed = Instant::now();
        game.signal(Signal::KILL).wait_for_exit();

        let saves = home.run("saves --json", "").last();
        assert_eq!((saves.as_array().unwrap().len(), &saves[0]["state"]), (1, &"playing".into()), "{saves}");
        let kept = number_after(&fs::read_to_string(home.join("saves/2048/auto.ron")).unwrap(), "cursor:").unwrap();
        let first_lost = seen.iter().find(|(moves, _)| *moves > kept);
        oldest_loss = oldest_loss.max(first_lost.map_or(Duration::ZERO, |(_, shown)| killed - *shown));
    }
    oldest_loss
}

#[test]
#[ignore = "for make soak"]
fn soak_a_thousand_kills_lose_nothing_older_than_200_ms() {
    let rounds = std::env::var("SOAK_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let oldest_loss = std::thread::scope(|scope| {
        let in_turn = |first: u64| move || (0..rounds).map(|round| kill_repeatedly(first + 4 * round, 250)).max();
        [0, 1, 2, 3].map(|first| scope.spawn(in_turn(first))).map(|thread| thread.join().unwrap()).into_iter().max()
    });
    eprintln!("the oldest move lost was {oldest_loss:?} old");
    assert!(oldest_loss.flatten().unwrap() <= Duration::from_millis(200));
}

/// Runs line mode on some input, and kills it within 30 ms of its first reply.
fn kill_during(home: &Home, arguments: &str, input: &str, dice: &mut Xoshiro256PlusPlus) {
    let mut child = home.command(arguments).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{input}").unwrap();
    std::thread::sleep(Duration::from_micros(dice.random_range(0..30_000)));
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
#[ignore = "for make soak"]
fn soak_kills_lose_no_passed_lesson_and_no_practice() {
    let (home, mut dice) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(3));
    let passing_moves = "left\nleft\nleft";
    home.run("learn 2048 merge --json", passing_moves);
    for _ in 0..300 {
        kill_during(&home, "learn 2048 merge --json", &format!("{passing_moves}\n/new\n").repeat(9), &mut dice);
        assert_eq!(home.run("learn 2048 --json", "").last()[0]["done"], true);

        home.run("guess --plain --new --answer 77", "1\n77");
        kill_during(&home, "practice guess --json", "2\n/new", &mut dice);
        home.run("practice guess --json", "2");
        let progress = fs::read(home.join("learning/guess.json")).unwrap();
        let progress: serde_json::Value = serde_json::from_slice(&progress).unwrap();
        assert!(!progress["positions"].as_array().unwrap().is_empty() && !home.join("learning/guess.damaged").exists());
    }
}

#[test]
#[ignore = "for make soak"]
fn soak_kills_damage_no_save_of_a_moderator_a_maze_a_round_or_versus() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(4);
    let games = [
        ("werewolf --moderator", "pass"),
        ("snake --maze rooms --foods 3 --wrap", "tick"),
        ("hangman --round 9", "e"),
        ("tetris --opponent easy", "tick 9"),
    ];
    for (arguments, one_move) in games {
        for _ in 0..20 {
            let home = Home::new();
            home.run(&format!("{arguments} --json --slot a"), one_move).replies();
            let resume = format!("{} --json --slot a", arguments.split(' ').next().unwrap());
            for _ in 0..5 {
                kill_during(&home, &resume, &format!("{one_move}\n").repeat(3), &mut dice);
                let saves = home.run("saves --json", "").last();
                assert!(saves[0].is_object() && !saves.to_string().contains("damaged"), "{saves}");
            }
        }
    }
}

#[test]
#[ignore = "for make soak"]
fn soak_kills_lose_under_two_seconds_of_tetris() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..30 {
        let (home, life) = (Home::new(), dice.random_range(2000..5000));
        let mut game = Launch::game(home.path(), "tetris").start();
        game.wait_for("Press a key").press("Left");
        std::thread::sleep(Duration::from_millis(life));
        game.signal(Signal::KILL).wait_for_exit();
        let kept = number_after(&fs::read_to_string(home.join("saves/tetris/auto.ron")).unwrap(), "clock_ms:").unwrap();
        assert!(life.saturating_sub(kept) <= 2000, "{kept} ms were kept of {life}");
    }
}

#[test]
#[ignore = "for make soak"]
fn soak_a_full_disk_harms_no_save_and_saving_resumes_when_it_clears() {
    let home = Home::new();
    let on_a_small_disk =
        r#"exec unshare -rm sh -c 'mount -t tmpfs -o size=128k none "$CURSESGAMES_DIR" && exec "$@"' sh "$@""#;
    let mut game = Launch::game(home.path(), "2048 --size 8 --seed 1").in_shell(on_a_small_disk).start();
    let disk = format!("/proc/{}/root{}", game.wait_for("Moves").process_id(), home.path().display());
    let saved = || number_after(&fs::read_to_string(format!("{disk}/saves/2048/auto.ron")).ok()?, "cursor:");
    game.press("Left Up").wait_until("a save", |_| saved() == Some(2));

    assert!(fs::write(format!("{disk}/filler"), vec![0; 1 << 20]).is_err());
    game.press("Right Down").wait_for("Not being saved").wait_until("the moves", |game| moves_shown(game) == 4);
    assert_eq!(saved(), Some(2));
    fs::remove_file(format!("{disk}/filler")).unwrap();
    game.press("Left").wait_until("a save", |_| saved() == Some(5)).wait_for("Saved");
}

#[test]
#[ignore = "for make soak"]
fn soak_eight_copies_at_once_lose_no_game_and_no_result() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                for _ in 0..25 {
                    assert_eq!(home.run("2048 --plain --seed 1", "left\nup").status, 0);
                    assert_eq!(home.run("2048 --plain --new", "/giveup").status, 0);
                }
            });
        }
    });
    let saves = home.run("saves --json", "").last();
    assert_eq!(saves.as_array().unwrap().iter().filter(|save| save["state"] == "playing").count(), 200);
    assert_eq!(home.run("stats --json", "").last()["2048"]["played"], 200);
}
