//! Reads the files that players write, and says what is wrong with one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::i18n::tr;
use crate::ui::clean;

/// No larger file is read, and none is written.
pub const MAX_FILE_BYTES: usize = 64 << 20;
/// The most characters of an input that a message quotes, and the most of a path or a cause in [`fault_in`].
const LONGEST_EXCERPT: usize = 60;
const LONGEST_FAULT: usize = 300;

/// Reads a file or a pipe. A regular file that is too large is refused unread.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let stated = file.metadata().map_or(0, |metadata| metadata.len());
    let limit = MAX_FILE_BYTES as u64;
    let mut bytes = Vec::new();
    if stated <= limit {
        bytes.reserve(stated as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if stated > limit || bytes.len() > MAX_FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Whether the failure was only that there is no such file.
pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Makes one line that names a file and what is wrong with it. A cause that quotes a huge input loses its middle.
pub fn fault_in(path: impl AsRef<Path>, cause: impl std::fmt::Display) -> String {
    let [path, cause] = [path.as_ref().display().to_string(), cause.to_string()];
    format!("{}: {}", shorten(&path, LONGEST_FAULT), shorten(&cause, LONGEST_FAULT))
}

/// Makes an input fit to be quoted in a message: short, and without control characters.
pub fn excerpt(input: &str) -> String {
    shorten(input, LONGEST_EXCERPT)
}

/// Cleans a text, and keeps only its two ends if it has more than `most` characters.
fn shorten(text: &str, most: usize) -> String {
    let mut starts = text.char_indices().map(|(at, _)| at);
    match (starts.nth(most * 2 / 3), starts.nth_back(most / 3 - 1)) {
        (Some(head), Some(tail)) => clean(&format!("{}…{}", &text[..head], &text[tail..])),
        _ => clean(text),
    }
}

/// Gives the cause of a failure in plain words, without the system's error number.
pub fn cause_of(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("no such file"),
        io::ErrorKind::PermissionDenied => tr!("permission denied"),
        io::ErrorKind::IsADirectory => tr!("it is a directory"),
        io::ErrorKind::FileTooLarge if error.raw_os_error().is_none() => tr!("it is larger than 64 MiB"),
        io::ErrorKind::StorageFull => tr!("the disk is full"),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_quotes_only_the_ends_of_a_huge_input() {
        let fault = fault_in("list.txt", format!("\"\u{202e}{}\" is not a word", "é".repeat(100_000)));
        assert!(fault.starts_with("list.txt: \"?é") && fault.ends_with("é\" is not a word"), "{fault}");
        assert!(fault.chars().count() < 320);
        assert_eq!(excerpt(&"a".repeat(60)), "a".repeat(60));
    }

    #[test]
    fn a_huge_file_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
        assert_eq!(cause_of(&read_file(file.path()).unwrap_err()), "it is larger than 64 MiB");
    }
}
