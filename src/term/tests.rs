//! Tests of the terminal. Each test runs itself again as a child process on a pseudo-terminal. The child uses a
//! `Terminal`, and the parent checks what it does.

use std::io::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ui::{Appearance, Glyphs, Hue, Ink, Key, KeyPhase, Paint, Point, Rect, Style, Theme};

#[path = "../../tests/support/pty.rs"]
mod pty;
use pty::{Launch, Pty};

const IS_CHILD: &str = "CURSESGAMES_TEST_COPY";
/// The sequence by which the child marks a checkpoint. It sets the window title, which shows nowhere on the screen.
const READY: &str = "\x1b]0;ready\x07";
const SIZE: Size = Size::new(40, 12);
const HUES: [Hue; 8] = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Blue, Hue::Purple, Hue::Pink, Hue::Grey];

/// In the child, runs `play` and exits. In the parent, returns the command that starts the child.
fn child_that(play: impl FnOnce(Terminal)) -> Launch {
    if env::var_os(IS_CHILD).is_some() {
        play(Terminal::open().unwrap());
        std::process::exit(0);
    }
    let test = std::thread::current().name().unwrap().to_owned();
    let arguments = [&test, "--exact", "--nocapture", "--color=never"];
    Launch::new(env::current_exe().unwrap()).args(arguments).env(IS_CHILD, "1")
}

/// Tells the parent to look at the screen, and waits for it to press Enter.
fn checkpoint(terminal: &mut Terminal) {
    std::io::stdout().write_all(READY.as_bytes()).and_then(|()| std::io::stdout().flush()).unwrap();
    let enter = TerminalEvent::Input(Input::Key(Key::new(crate::ui::Code::Enter), KeyPhase::Press));
    while !terminal.wait(None).iter().any(|event| [&enter, &TerminalEvent::Quit].contains(&event)) {}
}

fn wait_for_checkpoint(child: &mut Pty, count: usize) {
    child.wait_until("a checkpoint", |child| child.output.matches(READY).count() >= count);
}

fn palette(theme: &str, depth: ColourDepth) -> Palette {
    Palette::new(Theme::built_in(theme, None).unwrap(), depth, None)
}

fn blank() -> Canvas {
    Canvas::new(SIZE, Appearance::new(Glyphs::Unicode, 256))
}

/// Returns frames that each differ a little from the last, as panes come and go and the theme changes.
fn frames(depth: ColourDepth) -> impl Iterator<Item = (Canvas, Palette)> {
    let (mut dice, mut canvas) = (Xoshiro256PlusPlus::seed_from_u64(1), blank());
    let panes = [Rect::new(4, 1, 12, 8), Rect::new(20, 0, 20, 6), Rect::new(16, 8, 24, 4)];
    (0..120).map(move |number| {
        canvas.panes = panes[..number / 10 % 4].to_vec();
        for _ in 0..6 {
            let [hue, other] = [(); 2].map(|()| HUES[dice.random_range(0..HUES.len())]);
            let inks = [Ink::Plain, Ink::Dim, Ink::Text(hue), Ink::Fill(hue), Ink::Halves(hue, other)];
            let [bold, underline, reverse] = [(); 3].map(|()| dice.random_ratio(1, 6));
            let style = Style { ink: inks[dice.random_range(0..inks.len())], bold, underline, reverse };
            let text = ["    ", "  2   ", "狼人", "100%s", "─┐", " · ·"][dice.random_range(0..6)];
            // Text starts at even columns, as the panes' edges do, so that no wide character lies across an edge.
            canvas.area().text(
                2 * dice.random_range(0..SIZE.width / 2),
                dice.random_range(0..SIZE.height),
                text,
                style,
            );
        }
        canvas.caret = (number % 3 == 0).then_some(Point { x: 7, y: 5 });
        (canvas.clone(), palette(["dark", "high-contrast", "light"][number / 45], depth))
    })
}

fn assert_shows(child: &Pty, frame: &Canvas, palette: &Palette) {
    assert_eq!(child.screen(), frame.text());
    let cursor = child.terminal.cursor();
    assert_eq!(cursor.visible.then_some(Point { x: cursor.col as i32, y: cursor.row as i32 }), frame.caret);
    for (y, row) in (0..).zip(child.terminal.screen().visible_rows()) {
        for (x, (shown, cell)) in row.cells().iter().zip(frame.row(y)).enumerate() {
            let number = |colour| if let Some(avt::Color::Indexed(number)) = colour { Some(number) } else { None };
            let pen = shown.pen();
            let (text, background) = (number(pen.foreground()), number(pen.background()));
            let shown = Paint {
                text,
                background,
                bold: pen.is_bold(),
                underline: pen.is_underline(),
                reverse: pen.is_inverse(),
            };
            let visible = |paint| if cell.characters().eq([' ']) { runs::visible_on_space(paint) } else { paint };
            assert!(
                cell.is_right_half() || visible(shown) == visible(palette.paint(cell.style())),
                "{x},{y}: {shown:?}"
            );
        }
    }
}

/// Shows each frame on a terminal of this kind, checks every cell of it, and returns the output.
fn watch<Frames: Iterator<Item = (Canvas, Palette)>>(
    kind: &str,
    depth: ColourDepth,
    frames: fn(ColourDepth) -> Frames,
) -> String {
    let launch = child_that(|mut terminal| {
        for (frame, palette) in frames(terminal.abilities().depth) {
            terminal.show(frame, &palette);
            checkpoint(&mut terminal);
        }
    });
    let mut child = launch.env("TERM", kind).size(SIZE.width as u16, SIZE.height as u16).start();
    for (count, (frame, palette)) in (1..).zip(frames(depth)) {
        wait_for_checkpoint(&mut child, count);
        assert_shows(&child, &frame, &palette);
        child.press("Enter");
    }
    assert!(child.wait_for_exit().success());
    std::mem::take(&mut child.output)
}

#[test]
fn the_screen_always_shows_the_frame_and_is_cleared_only_once() {
    for (kind, depth) in
        [("xterm-256color", ColourDepth::Full), ("xterm", ColourDepth::Eight), ("screen", ColourDepth::Eight)]
    {
        let output = watch(kind, depth, frames);
        assert_eq!(output.matches("\x1b[2J").chain(output.matches("\x1b[H\x1b[J")).count(), 1, "{kind}");
    }
}

#[test]
fn spent_colour_pairs_are_defined_anew() {
    unsafe extern "C" {
        static mut COLOR_PAIRS: std::ffi::c_int;
    }
    watch("xterm", ColourDepth::Eight, |depth| {
        HUES.into_iter().map(move |upper| {
            // SAFETY: a plain number that curses only reads. No real terminal has so few.
            unsafe { COLOR_PAIRS = 12 };
            let mut canvas = blank();
            for (x, lower) in (0..).zip(HUES) {
                canvas.area().text(x, 0, "▀", Style::of(Ink::Halves(upper, lower)));
            }
            (canvas, palette("dark", depth))
        })
    });
}

fn assert_panic_is_readable(launch: Launch) {
    let mut child = launch.with_kitty_flags(15).start();
    wait_for_checkpoint(&mut child, 1);
    child.press("Enter").wait_for_exit();
    assert!(child.output.contains("\x1b[>15u"));
    child.assert_left_as_found();
    assert!(child.screen().contains("\nthe sky fell\n"), "{}", child.screen());
}

fn wait_for_kitty_detection(terminal: &mut Terminal) {
    while !terminal.abilities().key_releases {
        terminal.wait(None);
    }
}

fn switch_everything_on(terminal: &mut Terminal) {
    wait_for_kitty_detection(terminal);
    checkpoint(terminal);
    terminal.set_mouse(true);
    terminal.set_key_releases(true);
    frames(ColourDepth::Full).take(2).for_each(|(frame, palette)| terminal.show(frame, &palette));
}

#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    assert_panic_is_readable(child_that(|mut terminal| {
        switch_everything_on(&mut terminal);
        panic!("the sky fell");
    }));
}

#[test]
fn a_panic_on_another_thread_asks_to_quit_and_is_printed_afterwards() {
    assert_panic_is_readable(child_that(|mut terminal| {
        switch_everything_on(&mut terminal);
        std::thread::spawn(|| panic!("the sky fell"));
        while !terminal.wait(None).contains(&TerminalEvent::Quit) {}
    }));
}

#[test]
fn answers_change_the_abilities_and_a_waker_ends_a_wait() {
    let launch = child_that(|mut terminal| {
        wait_for_kitty_detection(&mut terminal);
        checkpoint(&mut terminal);
        let expected =
            Abilities { depth: ColourDepth::Full, unicode: true, shade: Some(Shade::Light), key_releases: true };
        assert_eq!(terminal.abilities(), expected);
        let waker = terminal.waker();
        std::thread::spawn(move || waker.wake());
        assert_eq!(terminal.wait(None), []);
        terminal.copy("狼");
    });
    let launch = launch.answering("\x1b]11;?", "\x1b]11;rgb:ffff/ffff/ffff\x07").with_kitty_flags(15);
    let mut child = launch.env("COLORFGBG", "15;0").start();
    wait_for_checkpoint(&mut child, 1);
    assert!(child.press("Enter").wait_for_exit().success(), "{}", child.screen());
    assert!(child.output.contains("\x1b]52;c;54u8\x07"));
}

#[test]
fn key_releases_are_trusted_only_if_the_terminal_has_the_flags_for_them() {
    let launch = child_that(|mut terminal| {
        checkpoint(&mut terminal);
        assert!(!terminal.abilities().key_releases);
    });
    // This is what Zellij answers, whatever flags it has been asked for.
    let mut child = launch.answering("\x1b[?u", "\x1b[?1u").start();
    wait_for_checkpoint(&mut child, 1);
    assert!(child.wait_for_output("\x1b[<u").press("Enter").wait_for_exit().success(), "{}", child.screen());
}

#[test]
fn no_key_stays_held_after_a_modifier_or_a_loss_of_focus() {
    let launch = child_that(|mut terminal| {
        switch_everything_on(&mut terminal);
        let mut keys = Vec::new();
        while keys.len() < 4 {
            for event in terminal.wait(None) {
                if let TerminalEvent::Input(Input::Key(key, phase)) = event {
                    keys.push(format!("{key} {phase:?}"));
                }
            }
        }
        assert_eq!(keys, ["Left Press", "Left Release", "Shift Press", "Shift Release"]);
    });
    let mut child = launch.with_kitty_flags(15).start();
    wait_for_checkpoint(&mut child, 1);
    child.press("Enter").wait_until("key releases", |child| child.is_kitty_on());
    child.send("\x1b[D\x1b[1;9:3D\x1b[57441;2u").press("Blur");
    assert!(child.wait_for_exit().success(), "{}", child.screen());
}

#[test]
fn bengali_and_tamil_vowel_signs_reach_the_screen() {
    const WORDS: [&str; 2] = ["বাংলা", "காலை"];
    let launch = child_that(|mut terminal| {
        let mut canvas = blank();
        canvas.area().text(0, 0, &WORDS.join("|"), Style::PLAIN);
        terminal.show(canvas, &palette("dark", ColourDepth::Full));
    });
    let mut child = launch.start();
    assert!(child.wait_for_exit().success());
    assert!(child.output.contains(&WORDS.join("|")), "{:?}", child.output);
}

/// A mark to which curses gives a column and we do not would be overwritten by the next character.
#[cfg(target_env = "gnu")]
#[test]
fn no_indic_letter_or_mark_has_a_column_in_curses_but_none_on_the_canvas() {
    unsafe extern "C" {
        fn wcwidth(character: u32) -> std::ffi::c_int;
    }
    let launch = child_that(|_terminal| {
        // SAFETY: takes only a number.
        let is_lost = |&it: &char| crate::ui::char_width(it) == 0 && unsafe { wcwidth(it.into()) } > 0;
        assert_eq!(('\u{900}'..='\u{10ff}').chain('\u{1700}'..='\u{1cff}').filter(is_lost).collect::<String>(), "");
    });
    let mut child = launch.start();
    assert!(child.wait_for_exit().success(), "{:?}", child.output);
}
