//! Turns a file into text, whichever encoding its editor chose.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, EUC_KR, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::read::excerpt;
use crate::i18n::tr;

/// The detector is slow, so it is given only this much.
const SAMPLE_BYTES: usize = 1 << 16;
/// With fewer bytes outside ASCII than this, the detector cannot tell Chinese from Japanese or Korean.
const FEW_BYTES: usize = 32;

/// Decodes a file in the encoding that [`detect_encoding`] finds.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    detect_encoding(bytes).decode(bytes).0
}

/// Finds a file's encoding: by its byte-order mark, or else UTF-16 or UTF-8 if it fits, or else the detector's answer.
pub fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| unmarked_utf16(&bytes[..bytes.len().min(SAMPLE_BYTES)]))
        .unwrap_or_else(|| if is_mostly_utf8(bytes) { UTF_8 } else { ask_detector(bytes) })
}

/// Gives the detector the first lines that are not plain ASCII.
fn ask_detector(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let is_short = sample.iter().filter(|byte| !byte.is_ascii()).count() < FEW_BYTES;
    if is_short && [EUC_JP, EUC_KR].contains(&guess) { GBK } else { guess }
}

/// Recognises UTF-16 by the zero byte that every ASCII character, and so every line's end, has on the same side.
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

/// Whether all but a stray byte or two is UTF-8. A line pasted in from another file should not garble the rest.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    sound >= 8 * broken
}

/// Converts text in the named encoding to UTF-8 with a byte-order mark, which [`decode`] then reads without guessing.
pub fn transcode(bytes: &[u8], name: &str) -> Result<Vec<u8>, String> {
    let encoding = Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or_else(|| tr!("there is no encoding called \"{name}\"", name = excerpt(name)))?;
    Ok(format!("\u{feff}{}", encoding.decode_with_bom_removal(bytes).0).into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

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
