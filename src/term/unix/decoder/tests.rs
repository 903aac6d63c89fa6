//! Tests that the bytes of real terminals decode to the right events, however they are split.

use proptest::prelude::*;

use super::*;
use crate::term::held::HeldKeys;
use crate::ui::{Button, Key, KeyPhase, MouseAction, Point, Shade};

fn decode(bytes: &[u8]) -> Vec<Message> {
    let mut decoder = Decoder::default();
    let mut messages = decoder.feed(bytes);
    messages.extend(decoder.give_up());
    with_keys_tracked(messages)
}

/// Passes key reports through `HeldKeys`, as the console does.
fn with_keys_tracked(messages: Vec<Message>) -> Vec<Message> {
    let mut held = HeldKeys::default();
    let track = |message| match message {
        Message::Key { physical, key, phase } => held.report(physical, key, phase).map(Message::Event),
        other => Some(other),
    };
    messages.into_iter().filter_map(track).collect()
}

fn input(input: Input) -> Message {
    Message::Event(TerminalEvent::Input(input))
}

fn key_event(name: &str, phase: KeyPhase) -> Message {
    input(Input::Key(name.parse().unwrap(), phase))
}

fn presses(names: &str) -> Vec<Message> {
    names.split_whitespace().map(|name| key_event(name, KeyPhase::Press)).collect()
}

#[test]
fn keys_of_common_terminals() {
    let cases: [(&[u8], &str); 10] = [
        (b"a \r\n\t\x7f\x08", "a Space Enter Enter Tab Backspace Backspace"),
        (b"\x03\x1a\x0c", "Ctrl-C Ctrl-Z Ctrl-L"),
        (b"\x1b[A\x1bOB\x1b[1;5C\x1b[1;2D\x1b[1;3C", "Up Down Ctrl-Right Shift-Left Alt-Right"),
        (b"\x1b[1~\x1b[8~\x1b[5~\x1b[3~\x1b[Z", "Home End PgUp Delete Shift-Tab"),
        (b"\x1bOP\x1b[[B\x1b[15~", "F1 F2 F5"),
        (b"\x1b[a\x1bOd\x1bOM", "Shift-Up Ctrl-Left Enter"),
        (b"\x1bx\x1b\x7f", "Alt-x Alt-Backspace"),
        (b"\x1b", "Esc"),
        (b"\x1b\x1b\x1b[A", "Esc Esc Up"),
        ("é狼".as_bytes(), "é 狼"),
    ];
    for (bytes, names) in cases {
        assert_eq!(decode(bytes), presses(names), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_capital_carries_no_shift() {
    let capital = || input(Input::Key(Key::char('A'), KeyPhase::Press));
    assert_eq!(decode(b"A\x1b[97:65;2u\x1b[97;2u"), [capital(), capital(), capital()]);
}

#[test]
fn kitty_repeats_and_releases() {
    let expected =
        [key_event("Left", KeyPhase::Repeat), key_event("Left", KeyPhase::Release), key_event("x", KeyPhase::Release)];
    assert_eq!(decode(b"\x1b[1;1:2D\x1b[1;1:3D\x1b[120;1:3u"), expected);
    assert_eq!(decode(b"\x1b[27u\x1b[99;5u\x1b[47:63;2u\x1b[57441;2u\x1b[113;9u"), presses("Esc Ctrl-C ? Shift"));
}

#[test]
fn a_key_is_released_under_the_name_that_it_was_pressed_with() {
    let cases: [(&str, &str); 7] = [
        ("\x1b[D\x1b[1;5:3D", "Left"),
        ("\x1b[1;129D\x1b[1;137:3D", "Left"),
        ("\x1b[97u\x1b[97;9:3u", "a"),
        ("\x1b[47u\x1b[47:63;2:3u", "/"),
        ("\x1b[97u\x1b[1092::97;1:3u", "a"),
        ("\x1b[57447;2u\x1b[57447;1:3u", "Shift"),
        ("\x1b[P\x1b[1;3:3P", "F1"),
    ];
    for (bytes, name) in cases {
        let expected = [KeyPhase::Press, KeyPhase::Release].map(|phase| key_event(name, phase));
        assert_eq!(decode(bytes.as_bytes()), expected, "{bytes:?}");
    }
}

#[test]
fn the_base_layout_key_names_shortcuts_and_accompanies_letters() {
    assert_eq!(decode(b"\x1b[1089::99;5u\x1b[1089;5u\x1b[113::97u"), presses("Ctrl-C Ctrl-C q"));
    let thai = Key { base: Some('a'), ..Key::char('ฟ') };
    assert_eq!(decode(b"\x1b[3615::97u"), [input(Input::Key(thai, KeyPhase::Press))]);
}

#[test]
fn clicks_and_the_wheel() {
    let at = |action, x, y| input(Input::Mouse(action, Point { x, y }));
    let drag = [MouseAction::Click, MouseAction::Drag, MouseAction::Release].map(|it| at(it(Button::Left), 299, 1));
    assert_eq!(decode(b"\x1b[<0;300;2M\x1b[<32;300;2M\x1b[<0;300;2m\x1b[<35;1;1M"), drag);
    assert_eq!(decode(b"\x1b[M\x22\x21\xff"), [at(MouseAction::Click(Button::Right), 0, 222)]);
    assert_eq!(decode(b"\x1b[<65;1;1M\x1b[<66;1;1M"), [at(MouseAction::WheelDown, 0, 0)]);
    assert_eq!(decode(b"\x1b[<0;0;0M\x1b[<0;1;00m\x1b[32;+0;1M"), []);
}

#[test]
fn answers_are_not_keys() {
    let answers = b"\x1b]11;rgb:ffff/ffff/dddd\x1b\\\x1b[?0u\x1b[?62;22c\x1b]11;rgb:00/2b/36\x07\x1b[O";
    let (light, dark) = (Message::Background(Shade::Light), Message::Background(Shade::Dark));
    let blurred = Message::Event(TerminalEvent::Focus(false));
    assert_eq!(decode(answers), [light, Message::KittyFlags(0), Message::DeviceAttributes, dark, blurred]);
}

#[test]
fn a_paste_is_text_and_is_bounded() {
    let pasted = |text: &str| input(Input::Paste(text.to_owned()));
    assert_eq!(decode(b"\x1b[200~q\r\x1b[2\xffx\x1b[201~q"), [pasted("q\n\x1b[2x"), key_event("q", KeyPhase::Press)]);
    assert_eq!(decode(&[PASTE_START, &[b'a'; 9000], PASTE_END].concat()), [pasted(&"a".repeat(LONGEST_PASTE))]);
    assert_eq!(decode(b"\x1b[200~cut"), [pasted("cut")]);
}

#[test]
fn damage_costs_no_later_key() {
    assert_eq!(decode(b"\xffa\xe7\x8bb\x1b[1;\x1b[A\x1b]11;x\x1b[B\x1b[1\x03"), presses("a b Up Down Ctrl-C"));
    assert_eq!(decode(&[b"\x1b[", &[b'1'; 900][..], b"~a"].concat()), presses("a"));
}

#[test]
fn only_a_lone_escape_is_given_up_quickly() {
    let timeout = |bytes: &[u8]| {
        let mut decoder = Decoder::default();
        decoder.feed(bytes);
        decoder.timeout(Duration::ZERO)
    };
    assert_eq!([b"a", b"\x1b", b"\xe7"].map(|it| timeout(it)), [None, Some(Duration::ZERO), Some(SEQUENCE_TIME)]);
}

fn terminal_noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces =
        ["\x1b", "\x1b[", "\x1b[<", "\x1b]11;rgb:", "\x1b[200~", "\x1b[201~", "0", "1;", ":3", "M", "u", "~", "/"];
    let piece = prop::sample::select(pieces.to_vec()).prop_map(|piece| piece.as_bytes().to_vec());
    prop::collection::vec(prop_oneof![3 => piece, 1 => any::<u8>().prop_map(|byte| vec![byte])], 0..40)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::seeded_cases(500))]

    #[test]
    fn how_bytes_are_split_makes_no_difference(bytes in terminal_noise(), size in 1..8_usize) {
        let mut decoder = Decoder::default();
        let mut messages: Vec<_> = bytes.chunks(size).flat_map(|chunk| decoder.feed(chunk)).collect();
        messages.extend(decoder.give_up());
        prop_assert_eq!(with_keys_tracked(messages), decode(&bytes));
    }

    #[test]
    fn after_any_noise_and_a_pause_keys_are_read(bytes in terminal_noise()) {
        let mut decoder = Decoder::default();
        decoder.feed(&bytes);
        decoder.give_up();
        prop_assert_eq!(with_keys_tracked(decoder.feed(b"q\x1b[A")), presses("q Up"));
    }
}
