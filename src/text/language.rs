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
        CHINESE.store(self == Self::Chinese, Ordering::Relaxed);
    }

    /// Runs `work` in this language, on this thread only.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = OVERRIDE.replace(Some(self));
        let result = work();
        OVERRIDE.set(outer);
        result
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
