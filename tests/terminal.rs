//! The real binary on a real pseudo-terminal: how it takes the terminal, and how it gives it back.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

#[path = "support/pty.rs"]
mod pty;

use std::path::Path;
use std::time::Duration;

use pty::{Launch, Pty, Signal};
use tempfile::{TempDir, tempdir};

const NEW_GAME: &str = "2048 --seed 1 --board 512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
const KITTY_QUERY: &str = "\x1b[?u";
const KITTY_ON: &str = "\x1b[>15u";
/// A script that runs the program with job control, as at a prompt. It waits for Enter before `fg`.
const STOP_AND_CONTINUE: &str = r#"set -m; "$@"; echo "at the prompt"; read line; fg"#;
/// A script that shows what input the shell is given once the program has gone.
const THEN_READ_A_LINE: &str = r#""$@"; echo gone; read line; echo "read <$line>""#;

fn new_game() -> (TempDir, Launch) {
    let home = tempdir().unwrap();
    let launch = Launch::game(home.path(), NEW_GAME);
    (home, launch)
}

#[track_caller]
fn make_1024(launch: Launch) -> Pty {
    let mut game = launch.start();
    game.wait_for("512").press("Left").wait_for("1024");
    game
}

#[track_caller]
fn quit(game: &mut Pty) {
    assert!(game.press("Ctrl-C").wait_for_exit().success(), "{}", game.screen());
    game.assert_left_as_found();
}

#[track_caller]
fn assert_resumes(home: &Path) {
    Launch::game(home, "2048").start().wait_for("1024");
}

fn erasures(game: &Pty) -> usize {
    ["\x1b[2J", "\x1b[H\x1b[J", "\x1bc"].iter().map(|erasure| game.output.matches(erasure).count()).sum()
}

/// Whether a pane has both its lower corners.
fn has_frame(game: &Pty) -> bool {
    game.screen().lines().any(|row| row.trim_start().starts_with('└') && row.ends_with('┘'))
}

fn colours(game: &Pty) -> Vec<u8> {
    let cells = game.terminal.screen().visible_rows().flat_map(|row| row.cells().iter());
    let colours = cells.flat_map(|cell| [cell.pen().foreground(), cell.pen().background()]);
    colours.filter_map(|colour| if let avt::Color::Indexed(number) = colour? { Some(number) } else { None }).collect()
}

#[test]
fn quitting_by_key_saves_and_restores_the_terminal() {
    for key in ["q", "Ctrl-C"] {
        let (home, launch) = new_game();
        let mut game = make_1024(launch);
        assert!(game.press(key).wait_for_exit().success());
        game.assert_left_as_found();
        assert_resumes(home.path());
    }
}

#[test]
fn signals_save_and_restore_the_terminal() {
    for signal in [Signal::TERM, Signal::QUIT, Signal::INT, Signal::HUP] {
        let (home, launch) = new_game();
        let mut game = make_1024(launch);
        assert_eq!(game.signal(signal).wait_for_exit().signal(), None, "{signal:?}");
        game.assert_left_as_found();
        assert_resumes(home.path());
    }
}

#[test]
fn a_closed_window_saves_and_exits_even_with_no_signal() {
    // The shell leads the session, so only it is signalled, and it does not pass that on.
    for script in [r#"exec "$@""#, r#"trap : HUP; "$@"; exit $?"#] {
        let (home, launch) = new_game();
        assert!(make_1024(launch.in_shell(script)).hang_up().wait_for_exit().success(), "{script}");
        assert_resumes(home.path());
    }
}

#[test]
fn ctrl_z_restores_the_terminal_and_fg_takes_it_again_at_its_new_size() {
    let (_home, launch) = new_game();
    let mut game = make_1024(launch.in_shell(STOP_AND_CONTINUE));
    game.press("Ctrl-Z").wait_for("at the prompt").assert_left_as_found();
    game.resize(120, 40).press("Enter");
    game.wait_until("a wider frame", |game| game.screen().lines().any(|row| row.chars().count() > 80));
    game.press("Ctrl-U").wait_for("assisted");
    quit(&mut game);
}

#[test]
fn a_stopped_game_can_be_killed() {
    let (home, launch) = new_game();
    let mut game = make_1024(launch.in_shell(r#"set -m; "$@"; kill %1; bg; wait; echo "it has gone""#));
    game.press("Ctrl-Z").wait_for("it has gone").assert_left_as_found();
    assert_resumes(home.path());
}

#[test]
fn with_no_shell_to_continue_it_ctrl_z_does_not_strand_the_player() {
    let (_home, launch) = new_game();
    let mut game = make_1024(launch);
    game.output.clear();
    game.press("Ctrl-Z").wait_for_output("\x1b[?1049h").wait_for("1024");
    quit(&mut game);
}

#[test]
fn the_kitty_protocol_is_off_whenever_the_shell_has_the_terminal() {
    let home = tempdir().unwrap();
    let mut game = start_tetris_with_key_releases(Launch::game(home.path(), "tetris").in_shell(STOP_AND_CONTINUE));
    game.send("\x1b[122;5u").wait_for("at the prompt").assert_left_as_found();
    assert!(game.output.rfind("\x1b[<u") < game.output.rfind("\x1b[?1049l"), "off on the screen where it was on");
    game.output.clear();
    game.press("Enter").wait_for_output(KITTY_ON);
    quit(&mut game);
}

#[track_caller]
fn start_tetris_with_key_releases(launch: Launch) -> Pty {
    let mut game = launch.with_kitty_flags(15).start();
    // The first time that the protocol is on, it is only being tried.
    game.wait_for("Hold").press("Left").wait_until("key releases", |game| game.output.matches(KITTY_ON).count() > 1);
    game
}

#[test]
fn ctrl_c_works_on_a_cyrillic_layout_and_its_late_release_does_not_reach_the_shell() {
    let home = tempdir().unwrap();
    let mut game = start_tetris_with_key_releases(Launch::game(home.path(), "tetris").in_shell(THEN_READ_A_LINE));
    game.output.clear();
    game.stop_answering().send("\x1b[1089::99;5u").wait_for_output("\x1b[<u").wait_for_output("\x1b[c");
    // On a slow enough machine the program has rightly given up waiting.
    if !game.output.contains("\x1b[?1049l") {
        game.send("\x1b[1089::99;5:3u\x1b[?62c");
    }
    game.wait_for("gone").press("Enter").wait_for("read <>");
}

#[test]
fn russian_and_full_width_letters_act_as_the_latin_ones_on_their_keys() {
    for (left, quit) in [("ф", "й"), ("ａ", "ｑ")] {
        let (_home, launch) = new_game();
        assert!(launch.start().wait_for("512").send(left).wait_for("1024").send(quit).wait_for_exit().success());
    }
}

#[test]
fn a_word_game_takes_letters_as_typed() {
    let home = tempdir().unwrap();
    let words = home.path().join("words.txt");
    std::fs::write(&words, "война\nйогин\nмысль\n").unwrap();
    let mut game = Launch::game(home.path(), "wordle --seed 1 --words").args([words]).start();
    let count = |game: &Pty| game.screen().matches('Й').count();
    game.wait_until("the keyboard", |game| count(game) > 0).send("йййй").wait_until("letters", |game| count(game) >= 4);
}

#[test]
fn with_wide_symbols_set_nothing_of_ambiguous_width_is_sent() {
    use unicode_width::UnicodeWidthChar;
    let (home, launch) = new_game();
    std::fs::write(home.path().join("config.ron"), "(ambiguous_wide: true)").unwrap();
    let game = make_1024(launch.args(["--lang", "zh"]));
    assert!(!game.output.is_ascii() && game.output.chars().all(|it| it.width() == it.width_cjk()), "{}", game.screen());
}

#[test]
fn the_first_known_language_in_the_list_is_used() {
    let (_home, launch) = new_game();
    launch.env("LANG", "en_US.UTF-8").env("LANGUAGE", "fr:zh_CN").start().wait_for("菜单");
}

#[test]
fn a_signal_saves_and_exits_although_the_terminal_has_stopped_reading() {
    for signal in [Signal::TERM, Signal::HUP] {
        let (home, launch) = new_game();
        let mut game = launch.start();
        game.wait_for("512").stop_reading().press("Ctrl-L").settle(Duration::from_millis(100)).press("Left");
        assert!(game.settle(Duration::from_millis(100)).signal(signal).wait_for_exit().success());
        game.assert_line_settings_restored();
        assert_resumes(home.path());
    }
}

#[test]
fn a_signal_ends_line_mode_and_a_headless_host_although_their_output_is_blocked() {
    for arguments in ["2048 --plain", "host --headless --players 1 --listen 127.0.0.1:0"] {
        let home = tempdir().unwrap();
        let mut game = Launch::game(home.path(), arguments).in_shell(r#"read line; exec "$@""#).start();
        game.stop_reading().press("Enter");
        // A signal that comes before the handler is installed kills the program, which proves nothing.
        #[cfg(target_os = "linux")]
        game.wait_until("the signal handler", |game| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", game.process_id())).unwrap();
            let caught =
                status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigCgt:")?.trim(), 16).ok());
            caught.unwrap() & 1 << (Signal::TERM.as_raw() - 1) != 0
        });
        assert!(game.settle(Duration::from_millis(300)).signal(Signal::TERM).wait_for_exit().success(), "{arguments}");
    }
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for (arguments, left) in [("", "Left"), ("--plain", "left Enter")] {
        let (_home, launch) = new_game();
        let mut game = launch.args(arguments.split_whitespace()).in_shell(r#"trap "" HUP; exec "$@""#).start();
        game.wait_for("512").signal(Signal::HUP).settle(Duration::from_millis(200));
        assert!(game.press(left).wait_for("1024").signal(Signal::TERM).wait_for_exit().success());
    }
}

#[test]
fn input_can_be_redirected_from_dev_tty() {
    let (_home, launch) = new_game();
    quit(&mut make_1024(launch.in_shell(r#"exec "$@" < /dev/tty"#)));
}

#[test]
fn the_kitty_protocol_is_not_used_unless_detected() {
    let home = tempdir().unwrap();
    let mut game = Launch::game(home.path(), "tetris").start();
    quit(game.wait_for("Hold").press("Left"));
    assert!(!game.output.contains(KITTY_ON));
}

#[test]
fn a_late_answer_does_not_reach_the_shell() {
    let (_home, launch) = new_game();
    let mut game = launch.never_answering().in_shell(THEN_READ_A_LINE).start();
    game.wait_for_output(KITTY_QUERY).press("Ctrl-C").settle(Duration::from_millis(20));
    // On a slow enough machine the program has rightly given up waiting.
    if !game.output.contains("\x1b[?1049l") {
        game.send("\x1b]11;rgb:0/0/0\x07\x1b[?62c");
    }
    game.wait_for("gone").press("Enter").wait_for("read <>");
}

#[test]
fn any_size_works_at_any_moment() {
    let (_home, launch) = new_game();
    let mut game = launch.size(1, 1).start();
    game.wait_for_output(KITTY_QUERY).resize(80, 24).wait_for("512").press("Left").wait_for("1024");
    for (columns, rows) in [(1, 1), (400, 120), (2, 120), (400, 1), (39, 11), (81, 25), (3, 2)] {
        game.output.clear();
        game.resize(columns, rows).wait_until("a repaint", |game| erasures(game) > 0);
    }
    game.resize(400, 120).wait_for("Score").resize(80, 24).wait_until("a frame", |game| has_frame(game));
    quit(game.wait_for("1024"));
}

#[test]
fn exported_lines_and_columns_do_not_pin_the_size() {
    let (_home, launch) = new_game();
    let launch = launch.size(120, 40).env("LINES", "10").env("COLUMNS", "30");
    let is_tall = |game: &mut Pty| has_frame(game) && game.screen().trim_end().lines().count() > 24;
    let mut game = launch.in_shell(STOP_AND_CONTINUE).start();
    game.wait_until("a tall frame", is_tall).press("Ctrl-Z").wait_for("at the prompt");
    game.press("Enter").wait_until("a tall frame again", is_tall);
}

/// A frame that arrives in pieces can be seen half drawn.
#[cfg(target_os = "linux")]
#[test]
fn a_move_is_sent_in_one_write() {
    let (_home, launch) = new_game();
    let mut game = launch.args(["--no-animation"]).start();
    let writes = |game: &Pty| {
        let figures = std::fs::read_to_string(format!("/proc/{0}/task/{0}/io", game.process_id())).unwrap();
        figures.lines().find_map(|line| line.strip_prefix("syscw: ")?.parse::<u32>().ok()).unwrap()
    };
    let before = writes(game.wait_for("menu"));
    let count = writes(game.press("Left").wait_for("1024")) - before;
    // The first frame's last write may be counted late, and the clock may have ticked.
    assert!(count <= 3, "{count} writes");
}

#[test]
fn only_ctrl_l_erases_the_screen() {
    let (_home, launch) = new_game();
    let mut game = make_1024(launch);
    game.press("Esc").wait_for("Resume").press("Esc F1").wait_for("slides every tile").press("Esc Down Right Ctrl-U");
    quit(game.press("Ctrl-L").wait_until("a repaint", |game| erasures(game) > 1));
    assert_eq!(erasures(&game), 2, "once at the start, and once when asked");
}

#[test]
fn each_kind_of_terminal_gets_the_colours_that_it_has() {
    let kinds = [
        ("xterm-256color", 16..=255),
        ("tmux-256color", 16..=255),
        ("no-such-terminal", 16..=255),
        ("xterm", 1..=7),
        ("screen", 1..=7),
        ("linux", 1..=7),
        ("vt100", 0..=0),
    ];
    for (kind, highest) in kinds {
        let (_home, launch) = new_game();
        let mut game = make_1024(launch.env("TERM", kind));
        game.wait_until("a frame", |game| has_frame(game));
        assert!(highest.contains(&colours(&game).into_iter().max().unwrap_or(0)), "{kind}");
        quit(&mut game);
        let prints_queries = matches!(kind, "linux" | "vt100");
        assert_eq!(game.output.contains("\x1b]11;?"), !prints_queries, "{kind}");
    }
}

#[test]
fn no_color_is_honoured() {
    let (_home, launch) = new_game();
    assert_eq!(colours(&make_1024(launch.env("NO_COLOR", "1"))), []);
}

#[test]
fn an_unusable_terminal_gets_one_line_that_points_to_line_mode() {
    type Spoil = fn(Launch) -> Launch;
    let spoilers: [(Spoil, &str); 4] = [
        (|launch| launch.without_env("TERM"), "TERM is not set"),
        (|launch| launch.env("TERM", "dumb"), "TERM=dumb"),
        (|launch| launch.in_shell(r#""$@" < /dev/null"#), "not a terminal"),
        (|launch| launch.in_shell(r#""$@" > /dev/null"#), "not a terminal"),
    ];
    for (spoil, cause) in spoilers {
        let (_home, launch) = new_game();
        let mut game = spoil(launch).start();
        assert_eq!(game.wait_for_exit().exit_code(), 1);
        let message = &game.output;
        assert!(message.contains(cause) && message.contains("--plain") && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn unicode_is_used_only_where_the_locale_names_it() {
    let locales =
        [("LANG", "C", false), ("LANG", "xx_XX", false), ("LANG", "xx_XX.UTF-8", true), ("LC_TIME", "xx_XX", true)];
    for (variable, locale, unicode) in locales {
        let (_home, launch) = new_game();
        let game = make_1024(launch.env(variable, locale));
        assert_eq!(game.screen().contains('┌'), unicode, "{variable}={locale}\n{}", game.screen());
        assert_eq!(game.output.is_ascii(), !unicode, "{variable}={locale}");
    }
}

#[test]
fn it_needs_no_home_and_takes_any_name_for_its_data_directory() {
    let (home, launch) = new_game();
    let odd = home.path().join("my games").join("存档 1");
    quit(&mut make_1024(launch.without_env("HOME").env("CURSESGAMES_DIR", &odd)));
    assert_resumes(&odd);
}

#[test]
fn output_piped_into_head_ends_quietly() {
    let home = tempdir().unwrap();
    for arguments in ["man", "notices", "completions bash", "--help", "2048 --json", "2048 --plain"] {
        // The input is endless, and the pipe is closed before or soon after the first line.
        let script = r#"while echo /help; do :; done | "$@" | head -n 1 > /dev/null; echo end"#;
        let mut game = Launch::game(home.path(), arguments).in_shell(script).start();
        game.wait_for_exit();
        assert_eq!(game.output.trim(), "end", "{arguments}");
    }
}

#[test]
fn a_language_that_the_locale_cannot_show_is_replaced_by_english_with_a_reason() {
    let (_home, launch) = new_game();
    launch.env("LANG", "C").env("LC_ALL", "C").args(["--lang", "zh"]).start().wait_for("Using English");
}
