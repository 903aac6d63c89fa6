//! How fast a replay or autoplay goes.

use std::time::Duration;

use crate::i18n::tr;

/// The speeds on offer, in quarters of the natural pace.
const QUARTERS: [u32; 8] = [1, 2, 4, 8, 16, 64, 256, 4096];
const NATURAL: usize = 2;
/// How long a turn takes at the natural pace.
const TURN: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self(NATURAL)
    }
}

impl Speed {
    pub fn change(&mut self, steps: isize) {
        self.0 = self.0.saturating_add_signed(steps).min(QUARTERS.len() - 1);
    }

    pub fn scale(self, natural: Duration) -> Duration {
        natural * 4 / QUARTERS[self.0]
    }

    pub fn turn(self) -> Duration {
        self.scale(TURN)
    }

    /// Whether this is slow enough for animation. At higher speeds, one animation would not end before the next began.
    pub fn allows_animation(self) -> bool {
        self.0 <= NATURAL + 2
    }

    pub fn label(self) -> String {
        tr!("{times}×", times = f64::from(QUARTERS[self.0]) / 4.0)
    }
}
