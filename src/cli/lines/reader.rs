//! Lines from standard input, whatever bytes they hold.

use std::io::{self, BufRead, Read};

use crate::i18n::tr;

const LONGEST_LINE: usize = 64 << 10;

/// Trimmed lines that are not blank; an error for one that is too long.
pub struct Lines<Input> {
    input: Input,
}

impl Lines<io::StdinLock<'static>> {
    pub fn from_stdin() -> Self {
        Self { input: io::stdin().lock() }
    }
}

impl<Input: BufRead> Iterator for Lines<Input> {
    type Item = Result<String, String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut bytes = Vec::new();
            self.input
                .by_ref()
                .take(LONGEST_LINE as u64)
                .read_until(b'\n', &mut bytes)
                .ok()
                .filter(|&read| read > 0)?;
            if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
                self.input.skip_until(b'\n').ok()?;
                return Some(Err(tr!("That line is too long.")));
            }
            let text = String::from_utf8_lossy(&bytes);
            let line = text.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                return Some(Ok(line.to_owned()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blank_lines_are_skipped_and_a_huge_one_is_one_refusal() {
        let bytes = [b"\xef\xbb\xbf Left\r\n\n \t\n\xff\n", &*vec![b'x'; 200_000], b"\nup"].concat();
        let lines: Vec<_> = Lines { input: &bytes[..] }.map(Result::ok).collect();
        assert_eq!(lines, [Some("Left".into()), Some("\u{fffd}".into()), None, Some("up".into())]);
    }
}
