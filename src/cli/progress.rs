//! A progress bar for long commands. It is drawn on standard error, and only if that is a terminal.

use std::fmt::Write;
use std::time::Duration;

use indicatif::{ProgressFinish, ProgressState, ProgressStyle};

use crate::i18n::{clock, percent, thousands, tr};

/// A bar with a count and the time left. It is erased when it is dropped.
pub struct ProgressBar(indicatif::ProgressBar);

impl ProgressBar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("[{bar:24}] {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = indicatif::ProgressBar::no_length().with_style(style.progress_chars("=> "));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// Says that a file is being read, and for how long, once that has taken long enough to notice.
    pub fn while_reading() -> Self {
        const DELAY: Duration = Duration::from_millis(500);
        let reading = tr!("Reading…");
        let say = move |state: &ProgressState, out: &mut dyn Write| {
            if state.elapsed() >= DELAY {
                let _only_a_courtesy = write!(out, "{reading} {}", clock(state.elapsed()));
            }
        };
        let style = ProgressStyle::with_template("{reading}").unwrap_or_else(|_| ProgressStyle::default_spinner());
        let bar = indicatif::ProgressBar::no_length().with_style(style.with_key("reading", say));
        bar.enable_steady_tick(DELAY / 2);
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
