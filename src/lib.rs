//! Nine games for the terminal. The library exports only what the binary needs.

mod cli;
mod engine;
mod files;
#[cfg(any(fuzzing, all(test, unix)))]
pub mod fuzzing;
mod games;
mod i18n;
mod net;
mod rules;
mod store;
mod term;
mod tui;
mod ui;
mod words;

pub use cli::run;

/// Property tests that give the same cases on every run, and leave no files behind.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}
