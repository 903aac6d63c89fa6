//! Turning a file into text, whichever encoding its editor chose.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::i18n::tr;
use crate::ui::clean;

const SAMPLE_BYTES: usize = 1 << 16;
/// With fewer bytes outside ASCII than this, statistics of letter pairs often guess wrong.
const ENOUGH_EVIDENCE: usize = 400;
const WESTERN_SIGNS: &str = "\u{a0}\u{ad}‘’‚“”„«»–—…•·°€£§©®™¿¡×½´";

/// Text by its byte-order mark, or else as UTF-8, or else in the old encoding that it looks like.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess(bytes), |(encoding, _)| encoding);
    encoding.decode(bytes).0
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = unmarked_utf16(&bytes[..bytes.len().min(SAMPLE_BYTES)]) {
        return encoding;
    }
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let sample = telling_lines(bytes);
    let is_short = sample.iter().filter(|byte| !byte.is_ascii()).count() < ENOUGH_EVIDENCE;
    if is_short && looks_western(&sample) {
        WINDOWS_1252
    } else if is_short && looks_chinese(&sample) {
        GBK
    } else {
        let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        detector.guess(None, chardetng::Utf8Detection::Deny)
    }
}

/// In UTF-16 every ASCII character, and so every line's end, has a zero byte on the same side.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let units = || sample.chunks_exact(2);
    let fits = |low: usize| {
        let line_ends = units().filter(|unit| matches!((unit[low], unit[1 - low]), (b'\n' | b'\r', 0))).count();
        let bare_line_ends = units().filter(|unit| unit.contains(&b'\n') && !unit.contains(&0)).count();
        line_ends > bare_line_ends || units().all(|unit| unit[low] != 0 && unit[1 - low] == 0)
    };
    let low = (0..2).find(|&low| !sample.is_empty() && sample.len().is_multiple_of(2) && fits(low))?;
    Some([UTF_16LE, UTF_16BE][low])
}

/// A line pasted in from another file should not garble all the rest.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    sound >= 8 * broken
}

/// The first lines that are not plain ASCII.
fn telling_lines(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_ascii());
    lines.flatten().copied().take(SAMPLE_BYTES).collect()
}

/// Western accents come one or two at a time among plain letters, where other scripts come in runs.
fn looks_western(sample: &[u8]) -> bool {
    let runs: Vec<&[u8]> = sample.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).collect();
    let mut balance = 0;
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| !run[0].is_ascii()) {
        let before = index.checked_sub(1).and_then(|index| runs[index].last());
        let after = runs.get(index + 1).and_then(|run| run.first());
        let in_a_word = before.into_iter().chain(after).any(u8::is_ascii_alphabetic);
        balance += if run.len() == 1 || (run.len() <= 3 && in_a_word) { 1 } else { -1 } * run.len() as i64;
    }
    let is_usual = |it: char| it.is_ascii() || it.is_alphabetic() || WESTERN_SIGNS.contains(it);
    balance > 0 && WINDOWS_1252.decode_without_bom_handling(sample).0.chars().all(is_usual)
}

/// GBK keeps its punctuation and its commoner characters under the first bytes A1 to D7.
fn looks_chinese(sample: &[u8]) -> bool {
    let (mut bytes, mut balance) = (sample.iter(), 0);
    while let Some(first) = bytes.find(|byte| !byte.is_ascii()) {
        let is_common = bytes.next().is_some_and(|&second| second >= 0xa1) && (0xa1..=0xd7).contains(first);
        balance += if is_common { 1 } else { -1 };
    }
    balance > 0 && !GBK.decode_without_bom_handling(sample).1
}

/// Converts text in the named encoding to UTF-8 with a byte-order mark, which [`decode`] then reads without guessing.
pub fn transcode(bytes: &[u8], name: &str) -> Result<Vec<u8>, String> {
    let encoding = Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or_else(|| tr!("there is no encoding called \"{name}\"", name = clean(name)))?;
    Ok(format!("\u{feff}{}", encoding.decode_with_bom_removal(bytes).0).into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251};

    #[test]
    fn byte_order_marks_are_read_and_dropped() {
        assert_eq!(decode(b"\xef\xbb\xbfab"), "ab");
        assert_eq!(decode(b"\xff\xfea\0b\0"), "ab");
    }

    #[test]
    fn utf16_needs_no_mark() {
        for text in ["apple\r\nberry", "一心一意\n画蛇添足\n", "слово\nкнига\n"] {
            assert_eq!(decode(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), text);
            assert_eq!(decode(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), text);
        }
        assert_eq!(decode(b"apple\nbe\0ry\nlemon\n"), "apple\nbe\0ry\nlemon\n");
    }

    #[test]
    fn short_files_in_old_encodings_are_told_apart() {
        let western =
            ["café", "größe\nsüßes", "niño\nseñal\n", "ÉCOLE", "ação", "où\nà\n", "apple\u{a0}\n", "cœur;l’été"];
        let chinese =
            ["苹果", "狗", "dog,狗\n", "一心一意\n画蛇添足", "中华人民好\r\n", "T恤\n衬衫", "apple,苹果；水果"];
        let others = [
            (WINDOWS_1251, "мама\nпапа\nшкола\n"),
            (WINDOWS_1250, "żółty\nksiążka\nmiłość\nłąka\n"),
            (SHIFT_JIS, "さくら\nありがとう\n"),
        ];
        let cases = western.map(|text| (WINDOWS_1252, text)).into_iter().chain(chinese.map(|text| (GBK, text)));
        for (encoding, text) in cases.chain(others) {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }

    #[test]
    fn evidence_is_found_however_late_and_one_bad_byte_spoils_only_itself() {
        let late = "plain\n".repeat(SAMPLE_BYTES / 4) + "苹果\n";
        assert!(decode(&GBK.encode(&late).0).ends_with("苹果\n"));
        assert_eq!(decode(&["größe süße ".as_bytes(), b"caf\xe9"].concat()), "größe süße caf\u{fffd}");
    }
}
