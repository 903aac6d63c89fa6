//! Which language the program speaks.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

static CHINESE: AtomicBool = AtomicBool::new(false);

thread_local! {
    static OVERRIDE: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub fn current() -> Self {
        let chosen = if CHINESE.load(Ordering::Relaxed) { Self::Chinese } else { Self::English };
        OVERRIDE.get().unwrap_or(chosen)
    }

    /// Makes this the language of every thread.
    pub fn select(self) {
        // Tests share a process, and must not change one another's language.
        if cfg!(test) {
            OVERRIDE.set(Some(self));
        } else {
            CHINESE.store(self == Self::Chinese, Ordering::Relaxed);
        }
    }

    /// Runs `work` in this language, on this thread only.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = OVERRIDE.replace(Some(self));
        let result = work();
        OVERRIDE.set(outer);
        result
    }

    /// By the first of the locale's variables that is set, as gettext does.
    pub fn of_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let preferred = set("LANGUAGE").filter(|_| locale.as_ref().is_some_and(|name| name != "C" && name != "POSIX"));
        preferred
            .or(locale)
            .or_else(sys_locale::get_locale)
            .and_then(|tag| Self::from_tag(&tag))
            .unwrap_or(Self::English)
    }

    /// Reads a setting: `auto`, or a tag.
    pub fn choose(setting: &str) -> Option<Self> {
        if setting.eq_ignore_ascii_case("auto") { Some(Self::of_locale()) } else { Self::from_tag(setting) }
    }

    /// Reads a tag or a locale name, such as `en`, `zh-Hans` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['_', '-', '.', ':']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }
}
