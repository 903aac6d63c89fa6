//! The man pages that are installed say what the program does.

#[path = "support/run.rs"]
mod run;

use run::{Home, games};

const PAGES: [(&str, &str); 2] =
    [("en", include_str!("../man/cursesgames.6")), ("zh", include_str!("../man/zh_CN/cursesgames.6"))];

#[test]
fn the_pages_are_current() {
    for (language, page) in PAGES {
        let printed = Home::new().run(&format!("man --lang {language}"), "").out;
        assert!(printed == page.replace("\r\n", "\n"), "the {language} man page is stale: run make man");
    }
}

#[test]
fn every_command_and_flag_is_in_both_pages() {
    let home = Home::new();
    let help = |command: &str| home.run(&format!("{command} --help"), "").out;
    let overview = help("");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|it| !["", "help"].contains(it))
        .collect();
    assert!(games().iter().all(|game| commands.contains(&game.as_str())));

    let helps: String =
        commands.iter().map(|it| help(it)).chain(games().iter().map(|game| help(&format!("bench {game}")))).collect();
    let words = helps.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
    for name in words.filter(|word| word.starts_with("--") && *word != "--help").chain(commands.iter().copied()) {
        for (language, page) in PAGES {
            assert!(page.contains(&name.replace('-', r"\-")), "the {language} man page lacks {name}");
        }
    }
}

#[test]
fn completions_know_each_games_own_options() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Home::new().run(&format!("completions {shell}"), "").out;
        assert!(["tetris", "idioms", "games"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn make_install_reads_a_tilde_that_the_shell_left_alone() {
    let (home, program) = (Home::new(), env!("CARGO_BIN_EXE_cursesgames"));
    let mut make = std::process::Command::new("make");
    make.args(["-s", "-o", program, "install", "PREFIX=~/.local", &format!("PROGRAM={program}")]);
    assert!(make.env("HOME", home.path()).env_remove("MAKEFLAGS").status().unwrap().success());
    assert!(
        home.join(".local/bin/cursesgames").is_file() && home.join(".local/share/man/man6/cursesgames.6").is_file()
    );
}
