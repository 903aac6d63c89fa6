//! One program for all the readers, since each would take minutes to link. `READER` chooses.
#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| assert!(cursesgames::fuzzing::read(&READER, bytes), "no such READER"));
