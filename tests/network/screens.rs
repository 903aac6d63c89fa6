//! Tests of the lobby and of a hosted game on real pseudo-terminals.

use crate::pty::Launch;
use crate::run::Home;

#[test]
fn a_host_and_a_guest_chat_start_leave_and_come_back() {
    let (home, guests_home) = (Home::new(), Home::new());
    let command = "host --listen 127.0.0.1:0 --name Hal --roles villager,wolf,wolf,seer,witch,villager,villager";
    let mut host = Launch::game(home.path(), command).start();
    let screen = host.wait_for("1 Hal").screen();
    let line = screen.lines().find_map(|row| row.split_once("cursesgames ")).unwrap().1.trim_matches([' ', '│']);
    let join = format!("{line} --name Gus");

    let mut guest = Launch::game(guests_home.path(), &join).start();
    guest.wait_for("2 Gus").send("quick? hello\r");
    host.wait_for("2 Gus: “quick? hello”").click_on("Start the game").wait_for("The village sleeps").wait_for(" left ");
    guest
        .wait_for("In your pack")
        .press("t 4")
        .send("quiet\r")
        .wait_for("2 Gus, to the pack: “quiet”")
        .press("Ctrl-C")
        .wait_for_exit();
    host.wait_for("“Gus” has dropped out").wait_for("Seats away");

    let mut guest = Launch::game(guests_home.path(), &join).start();
    guest.wait_for("“Gus” is back");
    assert!(host.press("q").wait_for("the table closes").press("q").wait_for_exit().success());
    assert!(
        !guest.wait_for("The host has closed the table").wait_for("Back to the board").screen().contains("Your turn")
    );

    let mut host = Launch::game(home.path(), "").start();
    host.click_on("Play with friends").click_on("Resume hosting").wait_for("You are 1 Hal");
}

#[test]
fn a_host_who_is_alone_is_not_offered_the_keys_that_hurry_bots() {
    let home = Home::new();
    let mut host =
        Launch::game(home.path(), "host --listen 127.0.0.1:0 --roles villager,wolf,seer,witch,villager").start();
    let screen =
        host.wait_for("(you)").click_on("Start the game").wait_for("The village sleeps").wait_for("votes").screen();
    assert!(!screen.contains("skip ahead"), "{screen}");
}

#[test]
fn a_refusal_ends_the_program_with_one_line() {
    let (table, home) = (crate::table::Table::open("--players 2"), Home::new());
    let mut guest = Launch::game(home.path(), &format!("join {} --code wrong", table.address)).start();
    assert_eq!(guest.wait_for_exit().exit_code(), 1);
    guest.wait_for("cursesgames: That is the wrong room code.");
}
