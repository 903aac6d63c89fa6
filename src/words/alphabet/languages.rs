//! The languages that have a name and a keyboard layout here. Any other language code works too.

use crate::i18n::{Msg, msg};

#[derive(Debug)]
pub struct KnownLanguage {
    /// The ISO 639 code.
    pub code: &'static str,
    pub name: Msg,
    /// The names of its lists in `/usr/share/dict`, separated by spaces. The first is its name in English.
    pub file_names: &'static str,
    /// The usual keyboard's three rows, separated by spaces. Each letter on it is a letter of its own, and where the
    /// real keyboard composes such a letter, it is added to the end of a row. Empty for the player's own Latin layout.
    pub keyboard: &'static str,
}

const fn language(code: &'static str, name: Msg, file_names: &'static str, keyboard: &'static str) -> KnownLanguage {
    KnownLanguage { code, name, file_names, keyboard }
}

pub static LANGUAGES: [KnownLanguage; 36] = [
    language("ar", msg!("Arabic"), "arabic", "ضصثقفغعهخحجد شسيبلاتنمكط ذرزوظ"),
    language("be", msg!("Belarusian"), "belarusian", "йцукенгшўзх фывапролджэ ячсмітьбю"),
    language("bg", msg!("Bulgarian"), "bulgarian", "явертъуиопч асдфгхйклшщ зьцжбнмю"),
    language("ca", msg!("Catalan"), "catalan", ""),
    language("hr", msg!("Croatian"), "croatian", "qwertzuiopšđ asdfghjklčćž yxcvbnm"),
    language("cs", msg!("Czech"), "czech", "qwertzuiopř asdfghjklšč yxcvbnmž"),
    language("da", msg!("Danish"), "danish", "qwertyuiopå asdfghjklæø zxcvbnm"),
    language("nl", msg!("Dutch"), "dutch nederlands", ""),
    language("en", msg!("word list" => "English"), "english american-english british-english canadian-english", ""),
    language("eo", msg!("Esperanto"), "esperanto", "qwertyuiopĝŭ asdfghjklĥĵ zxcvbnmĉŝ"),
    language("et", msg!("Estonian"), "estonian", "qwertyuiopüõ asdfghjklöä zxcvbnmšž"),
    language("fi", msg!("Finnish"), "finnish", "qwertyuiopå asdfghjklöä zxcvbnm"),
    language("fr", msg!("French"), "french", "azertyuiop qsdfghjklm wxcvbn"),
    language("de", msg!("German"), "german ngerman ogerman swiss", "qwertzuiopü asdfghjklöä yxcvbnm"),
    language("el", msg!("Greek"), "greek", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"),
    language("he", msg!("Hebrew"), "hebrew", "קראטופ שדגכעיחל זסבהנמצת"),
    language("hu", msg!("Hungarian"), "hungarian", "qwertzuiopö asdfghjklü yxcvbnm"),
    language("is", msg!("Icelandic"), "icelandic", "qwertyuiopðöá asdfghjklæéíó zxcvbnmþúý"),
    language("it", msg!("Italian"), "italian", ""),
    language("ja", msg!("Japanese"), "japanese", ""),
    language("ko", msg!("Korean"), "korean", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣㅒ ㅋㅌㅊㅍㅠㅜㅡㅖ"),
    language("lv", msg!("Latvian"), "latvian", ""),
    language("lt", msg!("Lithuanian"), "lithuanian", ""),
    language("nb", msg!("Norwegian"), "norwegian bokmaal norsk", "qwertyuiopå asdfghjkløæ zxcvbnm"),
    language("nn", msg!("Nynorsk"), "nynorsk", "qwertyuiopå asdfghjkløæ zxcvbnm"),
    language("pl", msg!("Polish"), "polish", "qwertyuiopęó asdfghjkląśł zxcvbnmżźćń"),
    language("pt", msg!("Portuguese"), "portuguese brazilian", ""),
    language("ro", msg!("Romanian"), "romanian", "qwertyuiopăî asdfghjklșț zxcvbnmâ"),
    language("ru", msg!("Russian"), "russian", "йцукенгшщзхъ фывапролджэ ячсмитьбю"),
    language("sk", msg!("Slovak"), "slovak", "qwertzuiopäô asdfghjklšč yxcvbnmřž"),
    language("sl", msg!("Slovenian"), "slovenian", "qwertzuiopšđ asdfghjklčćž yxcvbnm"),
    language("es", msg!("Spanish"), "spanish", "qwertyuiop asdfghjklñ zxcvbnm"),
    language("sv", msg!("Swedish"), "swedish svenska", "qwertyuiopå asdfghjklöä zxcvbnm"),
    language("tr", msg!("Turkish"), "turkish", "qwertyuıopğü asdfghjklşi zxcvbnmöç"),
    language("uk", msg!("Ukrainian"), "ukrainian", "йцукенгшщзхї фівапролджє ячсмитьбюґ"),
    language("vi", msg!("Vietnamese"), "vietnamese", "qwertyuiopươ asdfghjklăâđ zxcvbnmêô"),
];

/// The sizes in which some lists of `/usr/share/dict` come, as endings of their names.
const SIZES: [&str; 4] = ["-small", "-large", "-huge", "-insane"];

impl KnownLanguage {
    pub fn with_code(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.code == code)
    }

    /// Finds a language by its English name or the name of one of its lists, in lower case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = SIZES.iter().find_map(|size| name.strip_suffix(size)).unwrap_or(name);
        LANGUAGES.iter().find(|language| language.file_names.split(' ').any(|known| known == name))
    }
}
