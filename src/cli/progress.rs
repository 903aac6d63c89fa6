//! A progress bar for long commands. It is drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressFinish, ProgressStyle};

use crate::i18n::{clock, percent, thousands, tr};

/// A bar with a count and the time left. It is erased when it is dropped.
pub struct ProgressBar(indicatif::ProgressBar);

impl ProgressBar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("[{bar:24}] {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = indicatif::ProgressBar::no_length().with_style(style.progress_chars("=> "));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, done: usize, of: usize) {
        self.0.update(|state| {
            state.set_len(of as u64);
            state.set_pos(done as u64);
        });
        self.0.set_message(tr!(
            "{done} of {of} ({share}), about {left} left",
            done = thousands(done),
            of = thousands(of),
            share = percent(done as f64 / of.max(1) as f64),
            left = clock(self.0.eta())
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_says_how_much_is_done() {
        let bar = ProgressBar::new();
        bar.0.set_draw_target(indicatif::ProgressDrawTarget::hidden());
        bar.show(500, 2000);
        assert!(bar.0.message().starts_with("500 of 2,000 (25%), about "), "{}", bar.0.message());
    }
}
