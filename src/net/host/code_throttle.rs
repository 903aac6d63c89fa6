//! Slows down guesses at the room code.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_secs(1);
/// How long after a wrong code an address's answers are delayed. Even the right code is delayed, since a guesser could
/// otherwise take the lack of a quick answer for a refusal.
const SUSPECTED_FOR: Duration = Duration::from_secs(10);
const MOST_HELD_FROM_ONE: usize = 16;
const MOST_HELD: usize = 64;

/// What to do with a client that has presented a code.
#[derive(Debug, PartialEq, Eq)]
pub enum ThrottleAnswer<Client> {
    Admit(Client),
    /// The answer waits until [`CodeThrottle::release`] gives the client back.
    Held,
    /// The client is turned away, and learns nothing about the code.
    Busy(Client),
}

/// Delays the answers to an address that has sent a wrong code.
pub struct CodeThrottle<Client> {
    suspects: HashMap<IpAddr, Instant>,
    held: VecDeque<(Instant, IpAddr, Client)>,
}

impl<Client> CodeThrottle<Client> {
    pub fn new() -> Self {
        Self { suspects: HashMap::new(), held: VecDeque::new() }
    }

    pub fn ask(&mut self, client: Client, from: IpAddr, knows_code: bool, now: Instant) -> ThrottleAnswer<Client> {
        self.suspects.retain(|_, until| *until > now);
        if self.held.len() >= MOST_HELD || self.held.iter().filter(|held| held.1 == from).count() >= MOST_HELD_FROM_ONE
        {
            return ThrottleAnswer::Busy(client);
        }
        if !knows_code {
            self.suspects.insert(from, now + SUSPECTED_FOR);
        } else if !self.suspects.contains_key(&from) {
            return ThrottleAnswer::Admit(client);
        }
        self.held.push_back((now + DELAY, from, client));
        ThrottleAnswer::Held
    }

    pub fn held(&mut self) -> impl Iterator<Item = &mut Client> {
        self.held.iter_mut().map(|held| &mut held.2)
    }

    pub fn next_release(&self) -> Option<Instant> {
        self.held.front().map(|held| held.0)
    }

    /// Returns a client that has waited long enough to be answered.
    pub fn release(&mut self, now: Instant) -> Option<Client> {
        self.next_release().filter(|&due| due <= now).and_then(|_| self.held.pop_front()).map(|held| held.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_guesses_gets_sixteen_answers_a_second_and_others_are_not_delayed() {
        let (mut throttle, now) = (CodeThrottle::new(), Instant::now());
        let [guesser, friend] = [[127, 0, 0, 2], [127, 0, 0, 3]].map(IpAddr::from);
        assert_eq!(
            (0..99).filter(|&guess| throttle.ask(guess, guesser, guess == 5, now) == ThrottleAnswer::Held).count(),
            16
        );
        assert_eq!(throttle.ask(100, friend, true, now), ThrottleAnswer::Admit(100));
        assert_eq!(throttle.release(now), None);
        assert_eq!(std::iter::from_fn(|| throttle.release(now + DELAY)).count(), 16);
        assert_eq!(throttle.ask(101, guesser, true, now + SUSPECTED_FOR), ThrottleAnswer::Admit(101));
    }
}
