//! Keeps track of the keys that are down, so that none stays held.

use std::collections::BTreeMap;

use super::TerminalEvent;
use crate::ui::{Input, Key, KeyPhase};

/// The keys that are down, each under a number that identifies its place on the keyboard.
///
/// A terminal names a release by the modifiers that are held at that moment, so `a` can come up as `Ctrl-A`.
/// Here a repeat or a release always gets the name that the press had.
#[derive(Default)]
pub struct HeldKeys(BTreeMap<u32, Key>);

impl HeldKeys {
    /// Records a report, and returns the event for it. `key` is `None` if the report names no key that we use.
    pub fn report(&mut self, physical: u32, key: Option<Key>, phase: KeyPhase) -> Option<TerminalEvent> {
        let key = match phase {
            KeyPhase::Press => {
                self.0.insert(physical, key?);
                key?
            }
            KeyPhase::Repeat => {
                let key = self.0.get(&physical).copied().or(key)?;
                *self.0.entry(physical).or_insert(key)
            }
            KeyPhase::Release => self.0.remove(&physical).or(key)?,
        };
        Some(TerminalEvent::Input(Input::Key(key, phase)))
    }

    #[cfg(windows)]
    pub fn contains(&self, physical: u32) -> bool {
        self.0.contains_key(&physical)
    }

    /// Releases every key, for when the real releases will go to another window or will not be reported.
    pub fn release_all(&mut self) -> Vec<TerminalEvent> {
        let keys = std::mem::take(&mut self.0).into_values();
        keys.map(|key| TerminalEvent::Input(Input::Key(key, KeyPhase::Release))).collect()
    }
}
