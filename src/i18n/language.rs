//! The languages that the program speaks, and which of them is in use.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::catalog::Catalog;
use super::{list, tr};

/// Each language's tag, its name in that language, and its PO file. A new translation needs one line here.
const LANGUAGES: &[(&str, &str, Option<&str>)] =
    &[("en", "English", None), ("zh", "简体中文", Some(include_str!("../../po/zh.po")))];

/// The index in [`LANGUAGES`] of the whole program's language.
static SELECTED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// The language of the work that [`Language::during`] is running on this thread.
    static SCOPED: Cell<Option<Language>> = const { Cell::new(None) };
}

/// One of the languages that the program has been translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const CHINESE: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Returns the language's own name for itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// Returns the language's translations, which are parsed when they are first needed.
    pub(super) fn catalog(self) -> Option<&'static Catalog> {
        static CATALOGS: [OnceLock<Option<Catalog>>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];
        CATALOGS[self.0].get_or_init(|| Catalog::parse(LANGUAGES[self.0].2?, self.tag())).as_ref()
    }

    pub fn current() -> Self {
        SCOPED.get().unwrap_or_else(|| Self(SELECTED.load(Ordering::Relaxed)))
    }

    /// Makes this the language of the whole program or, inside [`Language::during`], of the rest of that work.
    pub fn select(self) {
        if SCOPED.get().is_some() {
            SCOPED.set(Some(self));
        } else {
            SELECTED.store(self.0, Ordering::Relaxed);
        }
    }

    /// Runs `work` in this language, on this thread only.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let _scope = self.scope();
        work()
    }

    /// Makes this the language of this thread until the returned value is dropped.
    pub fn scope(self) -> LanguageScope {
        LanguageScope { outer: SCOPED.replace(Some(self)) }
    }

    /// Returns the language that the locale asks for, reading its variables in gettext's order.
    pub fn of_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let preferred = set("LANGUAGE").filter(|_| locale.as_ref().is_some_and(|name| name != "C" && name != "POSIX"));
        let tags = preferred.or(locale).or_else(sys_locale::get_locale).unwrap_or_default();
        tags.split(':').find_map(Self::from_tag).unwrap_or(Self::ENGLISH)
    }

    /// Changes to English if the terminal has only ASCII and the current language needs more. Returns why it did.
    pub fn fit_to_terminal(has_unicode: bool) -> Option<String> {
        let wanted = Self::current();
        if has_unicode || LANGUAGES[wanted.0].2.is_none_or(str::is_ascii) {
            return None;
        }
        Self::ENGLISH.select();
        Some(tr!("Using English: \"{tag}\" needs a UTF-8 locale, such as LC_ALL=C.UTF-8.", tag = wanted.tag()))
    }

    /// Lists the values of the language setting for a message: `auto, en, zh`.
    pub fn choices() -> String {
        list(["auto"].into_iter().chain(Self::all().map(Self::tag)))
    }

    /// Reads a setting, which is `auto` or a tag.
    pub fn choose(setting: &str) -> Option<Self> {
        if setting.eq_ignore_ascii_case("auto") { Some(Self::of_locale()) } else { Self::from_tag(setting) }
    }

    /// Reads a tag or a locale name, such as `en`, `zh-Hans` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['_', '-', '.', ':']).next()?;
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }
}

/// Restores a thread's earlier language when it is dropped.
pub struct LanguageScope {
    outer: Option<Language>,
}

impl Drop for LanguageScope {
    fn drop(&mut self) {
        SCOPED.set(self.outer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_gives_way_to_english_only_without_unicode() {
        let _scope = Language::CHINESE.scope();
        assert_eq!((Language::fit_to_terminal(true), Language::current()), (None, Language::CHINESE));
        assert!(Language::fit_to_terminal(false).unwrap().starts_with("Using English: \"zh\" needs a UTF-8 locale"));
        assert_eq!((Language::fit_to_terminal(false), Language::current()), (None, Language::ENGLISH));
    }
}
