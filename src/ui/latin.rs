//! Finds the ASCII character that shares a key with a character of another script.

use unicode_normalization::UnicodeNormalization;

/// The rows of letters on a US keyboard, from the top.
pub const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// The three rows of letter keys in the usual layout of each script, in the order of QWERTY's keys.
/// A space stands for a key that types no single letter.
const OTHER_SCRIPTS: [[&str; 3]; 7] = [
    // Russian, then the letters in which Ukrainian and Belarusian differ from it.
    ["йцукенгшщз", "фывапролд", "ячсмить"],
    ["        ў", " і", ""],
    // Greek.
    [" ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
    // Hebrew.
    ["  קראטוןםפ", "שדגכעיחלך", "זסבהנמצ"],
    // Arabic, then the letters in which Persian differs from it.
    ["ضصثقفغعهخح", "شسيبلاتنم", "ئءؤر ىة"],
    ["", "  ی", "ظطز ذدپ"],
    // Korean.
    ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"],
];

/// Returns the ASCII character on the key that types this lower-case character, if that is known.
pub fn on_same_key(character: char) -> Option<char> {
    // A Chinese or Japanese input method types these full-width forms.
    if matches!(character, '\u{3000}' | '！'..='～') {
        return character.nfkc().next();
    }
    let rows = OTHER_SCRIPTS.iter().flat_map(|rows| rows.iter().zip(QWERTY));
    let mut pairs = rows.flat_map(|(row, latin)| row.chars().zip(latin.chars()));
    pairs.find(|&(other, _)| other == character && other != ' ').map(|(_, latin)| latin)
}
