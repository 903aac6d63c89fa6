//! One entry point to every reader of outside bytes, for `make fuzz`. Nothing here may panic or hang.

use std::path::Path;
use std::sync::LazyLock;
use std::time::Instant;
use std::{fs, io};

use jiff::civil::Date;

use crate::engine::{AnyScreen, GameEntry, OptionKind, Playback, ScreenContext, SeedSource, Session, Setup, Update};
use crate::files::decode;
use crate::games;
use crate::net::RoomView;
use crate::rules::{BlobStore, Effort, Fingerprint, MemoryBlobStore, OptionValues};
use crate::store::Store;
use crate::ui::{Appearance, Canvas, ColourDepth, Glyphs, Hue, Palette, Style};
use crate::words::ListFile;

static FOLDER: LazyLock<Option<tempfile::TempDir>> = LazyLock::new(|| tempfile::tempdir().ok());

/// Gives `bytes` to the reader with this name. Returns whether there is one.
#[must_use]
pub fn read(reader: &str, bytes: &[u8]) -> bool {
    let Some((folder, Ok(store))) = FOLDER.as_ref().map(|it| (it.path(), Store::locate(Some(it.path())))) else {
        return false;
    };
    match reader {
        "saves" => store.parse_save(&decode(bytes), None).into_iter().for_each(look_at),
        "settings" if write(folder, "config.ron", bytes) => crate::tui::validate_settings(&mut store.preferences()),
        "results" if write(folder, "results/2048.jsonl", bytes) => drop(store.today(Date::MAX, &[])),
        "learning" if write(folder, "learning/2048.json", bytes) => {
            let _words = (store.practice_due(Date::MAX), store.why_no_practice(None), store.start_practice(None));
        }
        "dictionaries" => read_dictionary(folder, bytes),
        "tbp" => {
            for command in games::ALL.iter().flat_map(|entry| entry.commands()) {
                let _refused = (command.run)(&mut &*bytes, &mut io::sink(), Effort::Fast);
            }
        }
        "themes" if write(folder, "themes/a.ron", bytes) => {
            let palette = Palette::new(store.theme("a", None).unwrap_or_default(), ColourDepth::Full, None);
            palette.paint(Style::fill(Hue::Red));
        }
        "files" => games::ALL.iter().for_each(|&entry| start_from_files(entry, bytes)),
        "moves" => play_lines(&String::from_utf8_lossy(bytes)),
        "network" => drop(crate::net::protocol::parse(bytes)),
        "host" => hear_host(bytes),
        "handshake" => crate::net::fuzz_handshake(&String::from_utf8_lossy(bytes)),
        "terminal" => crate::term::decode_for_fuzzing(bytes),
        _ => return false,
    }
    true
}

/// Writes a file within `folder`, and returns whether that worked.
fn write(folder: &Path, name: &str, bytes: &[u8]) -> bool {
    let path = folder.join(name);
    path.parent().is_some_and(|parent| fs::create_dir_all(parent).is_ok()) && fs::write(path, bytes).is_ok()
}

/// Reads a Hunspell dictionary. Its `.aff` file comes before the first `@`, and its `.dic` file after it.
fn read_dictionary(folder: &Path, bytes: &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'@');
    if ["a.aff", "a.dic"].iter().all(|name| write(folder, name, parts.next().unwrap_or_default()))
        && let Ok(list) = ListFile::open(&folder.join("a.dic"), None, None)
    {
        let _words = (list.notices(), list.inflection_fault());
    }
}

/// Gives the bytes to each option that can name a file: word lists, boards, layouts, mazes and fields.
fn start_from_files(entry: &dyn GameEntry, bytes: &[u8]) {
    let (blobs, fingerprint) = (MemoryBlobStore::default(), Fingerprint::of(bytes));
    blobs.put(fingerprint.as_str(), bytes);
    for option in entry.options().iter().filter(|option| option.kind == OptionKind::File || option.open) {
        let mut setup = Setup::new([(option.name.into(), "absent.txt".into())].into(), SeedSource::Seed(1), &blobs);
        setup.kept.insert(option.name.into(), fingerprint.clone());
        entry.start(setup).into_iter().for_each(look_at);
    }
}

/// Plays a game whose name and options are on the first line, and whose moves are on the others.
fn play_lines(text: &str) {
    let mut lines = text.lines();
    let mut words = lines.next().unwrap_or_default().split(' ');
    let Some(entry) = words.next().and_then(games::find) else { return };
    let mut options: OptionValues =
        words.filter_map(|word| word.split_once('=')).map(|(name, value)| (name.into(), value.into())).collect();
    // The fuzzer may neither open real files nor run commands.
    let declared = entry.options();
    options.retain(|name, value| {
        let may_be_file = declared.iter().any(|it| it.name == name && (it.kind == OptionKind::File || it.open));
        let is_command = declared.iter().any(|it| it.name == name && it.is_unsaved);
        !is_command && (!may_be_file || value.bytes().all(|byte| byte.is_ascii_lowercase()))
    });
    let Ok(mut session) = entry.start(Setup::new(options, SeedSource::Seed(1), &MemoryBlobStore::default())) else {
        return;
    };
    for line in lines {
        while session.play_bot() {}
        let _refused = if line == "/undo" { session.undo() } else { session.play(line) };
    }
    let saved = session.snapshot().into_text().unwrap_or_default();
    assert_eq!(entry.load(&saved, &MemoryBlobStore::default()).err(), None, "what was written cannot be read");
    look_at(session);
}

fn look_at(mut session: Box<dyn Session>) {
    let _words =
        (session.view().json(), session.view().describe(), session.summary(), session.ending(), session.report());
    session.pass_ticks(100);
    let _perhaps = (session.play_bot(), session.branch().seek(0));
    if let Some(mut playback) = Playback::new(session, ScreenContext::default()) {
        draw(playback.screen.as_mut());
    }
}

fn draw(screen: &mut dyn AnyScreen) {
    let board = screen.needs().least;
    screen.context_mut().board = board;
    screen.wake();
    screen.draw(&mut Canvas::new(board, Appearance::new(Glyphs::Unicode, 256)).area());
    let _words = (screen.status(), screen.ending());
}

/// Reads lines as a client reads them from a host, and shows whatever they lead to.
fn hear_host(bytes: &[u8]) {
    let (mut room, mut screen) = (RoomView::default(), None::<Box<dyn AnyScreen>>);
    for message in bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()) {
        room.handle(message, Instant::now());
        for update in std::mem::take(&mut room.updates) {
            match (update, &mut screen) {
                (Update::Changed(change), shown) => {
                    let _words =
                        (change.view.json(), change.view.narration(), change.view.describe(), change.view.grid());
                    match shown {
                        Some(screen) => screen.show(change),
                        None => screen = room.entry.and_then(|game| game.open_screen(change, ScreenContext::default())),
                    }
                }
                (Update::Closed, _) => screen = None,
                _ => {}
            }
        }
        if let Some(screen) = &mut screen {
            draw(screen.as_mut());
        }
        let _refused = room.game.as_mut().map(|game| game.play_ahead("tick 60"));
    }
}

#[test]
fn what_the_fuzzer_starts_from_or_once_found_breaks_nothing() {
    let readers = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/cases")).unwrap();
    for reader in readers.map(Result::unwrap) {
        for case in fs::read_dir(reader.path()).unwrap() {
            assert!(read(reader.file_name().to_str().unwrap(), &fs::read(case.unwrap().path()).unwrap()));
        }
    }
}
