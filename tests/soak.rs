//! Faults by the thousand. `make soak` runs these; they take minutes, and need Linux.
#![cfg(target_os = "linux")]

#[path = "support/pty.rs"]
mod pty;
#[path = "support/run.rs"]
mod run;

use std::fs;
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

#[test]
#[ignore = "for make soak"]
fn soak_a_thousand_kills_lose_nothing_older_than_200_ms() {
    let (home, mut dice, mut oldest_loss) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(1), Duration::ZERO);
    home.run("2048 --plain --size 8 --seed 1", "");
    for _ in 0..1000 {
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
    eprintln!("the oldest move lost was {oldest_loss:?} old");
    assert!(oldest_loss <= Duration::from_millis(200));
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
