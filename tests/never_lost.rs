//! Tests that a game is saved however the program ends, with the real binary on a real pseudo-terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;
#[path = "support/run.rs"]
mod run;

use std::fs;
use std::io::{BufRead, BufReader, Write};

use pty::{Launch, Pty, Signal};
use run::Home;

const GAME: &str = "2048 --seed 1 --no-animation";
/// Three moves that are all legal with that seed.
const MOVES: &str = "Left Up Right";

fn wait_for_moves(game: &mut Pty, moves: usize) -> &mut Pty {
    let shows =
        |row: &str| row.split_once("Moves").is_some_and(|(_, rest)| rest.trim_matches([' ', '│']) == moves.to_string());
    game.wait_until(&format!("{moves} moves"), |pty| pty.screen().lines().any(shows))
}

#[test]
fn the_game_is_waiting_after_any_ending_with_its_undo_history() {
    let endings: [fn(&mut Pty) -> &mut Pty; 7] = [
        Pty::hang_up,
        |game| game.press("q"),
        |game| game.press("Ctrl-C"),
        |game| game.signal(Signal::HUP),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::INT),
        |game| game.signal(Signal::QUIT),
    ];
    for end in endings {
        let home = Home::new();
        let mut game = Launch::game(home.path(), GAME).start();
        end(wait_for_moves(game.wait_for("Score").press(MOVES), 3)).wait_for_exit();

        let mut menu = Launch::game(home.path(), "").start();
        wait_for_moves(menu.wait_for("Continue").press("Enter"), 3).resize(120, 40).press("u u u u");
        wait_for_moves(&mut menu, 0);
    }
}

#[test]
fn a_move_is_saved_without_waiting_for_another_and_outlives_a_kill() {
    let home = Home::new();
    let mut game = Launch::game(home.path(), GAME).start();
    let is_saved =
        |_: &mut Pty| fs::read_to_string(home.join("saves/2048/auto.ron")).is_ok_and(|it| it.contains("cursor: 3"));
    game.wait_for("Score").press(MOVES).wait_until("the save", is_saved).signal(Signal::KILL).wait_for_exit();
    wait_for_moves(&mut Launch::game(home.path(), "2048").start(), 3);
}

#[test]
fn a_real_time_game_resumes_paused() {
    let home = Home::new();
    let mut game = Launch::game(home.path(), "tetris --seed 1").start();
    game.wait_for("Press a key").press("Left Space");
    let has_scored = |row: &str| row.split_once("Score").is_some_and(|(_, rest)| rest.trim_matches([' ', '│']) != "0");
    game.wait_until("a score", |pty| pty.screen().lines().any(has_scored)).hang_up().wait_for_exit();
    assert!(Launch::game(home.path(), "tetris").start().wait_for("Paused").screen().lines().any(has_scored));
}

#[test]
fn a_second_window_plays_on_a_copy_and_both_games_are_kept() {
    let home = Home::new();
    let mut first = Launch::game(home.path(), GAME).start();
    wait_for_moves(first.wait_for("Score").press(MOVES), 3);
    let mut second = Launch::game(home.path(), "2048").start();
    second.wait_for("2048 · copy 1").press("Down Left q").wait_for_exit();
    first.press("q").wait_for_exit();
    assert_eq!(home.run("saves --json", "").last().as_array().unwrap().len(), 2);
}

#[test]
fn play_goes_on_and_says_so_when_nothing_can_be_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Launch::game(file.path(), GAME).start();
    wait_for_moves(game.wait_for("Not being saved").press(MOVES), 3).press("q");
    assert_eq!(game.wait_for_exit().exit_code(), 1);
    game.wait_for("was not saved");
}

#[test]
fn a_pasted_megabyte_is_no_move() {
    let home = Home::new();
    let mut game = Launch::game(home.path(), GAME).start();
    game.wait_for("Score").send(&format!("\x1b[200~{}\x1b[201~", "asdq".repeat(1 << 18))).press(MOVES);
    wait_for_moves(&mut game, 3);
}

#[test]
fn line_mode_saves_when_it_is_told_to_end() {
    let home = Home::new();
    let mut child = home.command("2048 --json --slot a --seed 1").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"left\nup\nright\n").unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    replies.nth(3).unwrap().unwrap();
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), Signal::TERM).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(home.run("2048 --json --slot a", "").last()["view"]["moves"], 3);
}
