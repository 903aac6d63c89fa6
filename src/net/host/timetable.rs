//! When each seat must have moved, and when a secret period may end.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::engine::{Period, SecretPeriod};
use crate::rules::{Person, Seat};

/// The length of a turn in a secret period, when people play with no time limit.
const UNTIMED_TURN: Duration = Duration::from_secs(20);
/// The longest turn in a secret period when only programs play, or when no person has anything to hide from another.
const BRIEF_TURN: Duration = Duration::from_secs(2);

/// The deadlines of one period of a game. A secret period, such as a Werewolf night, keeps to fixed times, so that its
/// length does not reveal who acted in it.
pub struct Timetable {
    period: Period,
    began: Instant,
    /// How long a turn lasts, or `None` for no limit.
    turn: Option<Duration>,
    /// The length of the turns in which a secret period's windows and length are measured.
    secret_turn: Duration,
    /// The seats that were asked to move when the period began, and so need not wait for their windows.
    asked: Vec<Seat>,
}

impl Timetable {
    pub fn new(period: Period, asked: Vec<Seat>, turn_seconds: u16, people: &[Person], now: Instant) -> Self {
        let turn = (turn_seconds > 0).then(|| Duration::from_secs(turn_seconds.into()));
        let may_be_a_person =
            |secret: &SecretPeriod| secret.suspects.iter().any(|seat| usize::from(seat.0) <= people.len());
        let must_hide = people.len() > 1 && period.secret.as_ref().is_some_and(may_be_a_person);
        let secret_turn = match (people.iter().any(|person| person.paced), must_hide) {
            (true, true) => turn.unwrap_or(UNTIMED_TURN),
            (true, false) => turn.unwrap_or(UNTIMED_TURN).min(BRIEF_TURN),
            (false, _) => turn.unwrap_or_default().min(BRIEF_TURN),
        };
        Self { period, began: now, turn, secret_turn, asked }
    }

    pub fn is_for(&self, period: &Period) -> bool {
        self.period.name == period.name
    }

    fn window(&self, seat: Seat) -> Option<&Range<f64>> {
        self.period.secret.as_ref()?.windows.get(usize::from(seat.0).checked_sub(1)?)
    }

    /// Returns when a seat may first be sent anything. If it were asked as soon as possible, the delay would show who
    /// acts before it.
    pub fn opens(&self, seat: Seat) -> Instant {
        let window = self.window(seat).filter(|_| !self.asked.contains(&seat));
        self.began + self.secret_turn.mul_f64(window.map_or(0.0, |window| window.start))
    }

    /// Returns when a person in this seat runs out of time, so that the host passes for them.
    pub fn deadline(&self, seat: Seat) -> Option<Instant> {
        Some(self.began + self.turn?.mul_f64(self.window(seat).map_or(1.0, |window| window.end)))
    }

    /// Returns the earliest end of a secret period.
    pub fn held_until(&self) -> Option<Instant> {
        Some(self.began + self.secret_turn.mul_f64(self.period.secret.as_ref()?.length))
    }
}
