use proptest::prelude::*;

use super::{game, play, view};
use crate::engine::conformance::start;
use crate::files::decode;
use crate::games::tetris::Tetris;
use crate::games::tetris::layout::{Layout, to_fumen};

/// Four rows of six grey blocks on the left.
const FUMEN: &str = "v115@9gF8DeF8DeF8DeF8NeAgH";

fn rows_of(text: &[u8]) -> Result<Vec<String>, String> {
    Layout::parse(&decode(text)).map(|layout| layout.field.into())
}

#[test]
fn drawn_rows_are_read_however_they_were_saved() {
    for text in [
        &b"\xef\xbb\xbft.........\r\n\r\n ####.##### \r\n"[..],
        b"T,.,.,.,.,.,.,.,.,.\r#,#,#,#,.,#,#,#,#,#",
        b"2\nT_________\nXXXX_XXXXX\n",
        b"\r\n 4 \r\n__________\r\nT_________\r\nxxxx_GGGGG",
    ] {
        assert_eq!(rows_of(text).unwrap(), ["T.........", "####.#####"]);
    }
}

#[test]
fn a_fault_in_a_field_is_named() {
    for (text, fault) in [
        ("\n", "it has no rows of # and ."),
        ("4\n", "it has no rows of # and ."),
        ("\n####.####", "line 2: the row has 9 cells, not 10"),
        ("\n3\nXXXX_XXXX", "line 3: the row has 9 cells, not 10"),
        ("##########", "line 1: the row is already full"),
        ("####\x1b#####", "line 1: \"?\" is neither # nor ."),
        (&"#.........\n".repeat(41), "a field has at most 40 rows"),
        (&FUMEN[..14], "the fumen is damaged or cut short"),
        ("v110@7eEfUbAA", "the fumen is of version 110, and only v115 is read"),
    ] {
        assert_eq!(rows_of(text.as_bytes()), Err(fault.into()));
    }
}

#[test]
fn a_fumen_is_read_alone_or_from_a_link_and_only_its_first_page_counts() {
    for text in [
        FUMEN.to_owned(),
        format!("https://example.org/?{FUMEN}#english.js\n"),
        format!("https://example.org/#?d={}&page=1", FUMEN.replace('@', "%40").replace("Ne", "%3FNe")),
        FUMEN.replace("v115", "m115").replace("F8N", "?\r\nF8N"),
        format!("{FUMEN}vhBTJJ+NJ"),
    ] {
        assert_eq!(rows_of(text.as_bytes()).unwrap(), ["######...."; 4], "{text}");
    }
    assert_eq!(rows_of(b"v115@vhAAgH").unwrap(), [""; 0]);
}

#[test]
fn a_copied_position_starts_the_same_game() {
    let mut played = game("", "####.#####");
    play(&mut played, "wall-left, drop, hold, cw, drop");
    let (then, fumen) = (view(&played), to_fumen(&view(&played)));
    let now = view(&start::<Tetris>(&[("field", &fumen)], 9).unwrap());
    assert_eq!((now.field, now.falling, now.hold, now.next), (then.field, then.falling, then.hold, then.next));
}

proptest! {
    #![proptest_config(crate::seeded_cases(500))]

    #[test]
    fn a_damaged_fumen_is_refused_or_read_as_a_field_without_full_rows(at in 5..FUMEN.len(), junk in "[A-Za-z0-9+/é]{0,9}") {
        match Layout::parse(&format!("{}{junk}{}", &FUMEN[..at], &FUMEN[at + 1..])) {
            Ok(layout) => prop_assert!(layout.field.text(40).iter().all(|row| row.contains('.'))),
            Err(why) => prop_assert_eq!(why, "the fumen is damaged or cut short"),
        }
    }
}
