//! A match between two wells: passing attacks across, the bot's pace, and rounds.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, Queue};
use super::event::{Event, Refusal, WellEvent};
use super::falling::TICKS_A_SECOND;
use super::garbage::random_hole;
use super::mode::Speed;
use super::moves::Move;
use super::opponent::{BotFailure, Opponent};
use super::view::MatchView;
use super::well::Well;
use crate::rules::{Dice, Outcome};

pub const MAX_ROUNDS: u8 = 9;
/// The length of the break between rounds. An input ends it early, so that line mode need not wait.
pub const BREAK_TICKS: u32 = 4 * TICKS_A_SECOND;

/// The opponent's well and the state of the match. The first player's well is passed in, since every mode has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    opponent: Opponent,
    pub(super) well: Well,
    rounds: u8,
    round: u8,
    wins: [u8; 2],
    starts_in: u32,
    /// The ticks that have passed and that the bot has not yet spent on pieces.
    bot_ticks: u32,
    bot_failure: Option<BotFailure>,
    /// Deals the later rounds. It is apart from `hole_dice`, so that the pieces do not depend on the play.
    deal_dice: Dice,
    hole_dice: Dice,
}

impl Match {
    /// Starts a match of at most `rounds` rounds, in which the opponent has a copy of the first player's well.
    pub fn new(opponent: Opponent, rounds: u8, first: &Well, seed: u64) -> Self {
        let speed = if opponent == Opponent::Human { first.speed } else { Speed::Still };
        Self {
            opponent,
            well: Well { speed, ..first.clone() },
            rounds,
            round: 1,
            wins: [0, 0],
            starts_in: 0,
            bot_ticks: 0,
            bot_failure: None,
            deal_dice: Dice::stream(seed, "rounds"),
            hole_dice: Dice::stream(seed, "holes"),
        }
    }

    /// Returns how the match stands for the first player.
    pub fn view(&self) -> MatchView {
        let Self { opponent, rounds, round, wins, starts_in, bot_failure, .. } = *self;
        MatchView { against: opponent, rounds, round, wins, starts_in, bot_failure }
    }

    /// Returns how the match ended for the first player. A well stays topped out only after the last round.
    pub fn outcome(&self, first: &Well) -> Option<Outcome> {
        if self.bot_failure.is_some() {
            return Some(Outcome::Draw);
        }
        first.topped_out().or(self.well.topped_out()).map(|_| outcome_of(self.wins[0].cmp(&self.wins[1])))
    }

    /// Returns the ticks until the bot must place a piece, or `None` against a person.
    fn bot_due_in(&self) -> Option<u32> {
        self.opponent.ticks_a_piece().map(|ticks| ticks.saturating_sub(self.bot_ticks))
    }

    pub fn is_bot_due(&self) -> bool {
        self.bot_due_in() == Some(0)
    }

    /// Returns the ticks until either well, the bot or the countdown to a round needs attention.
    pub fn due_in(&self, first: &Well) -> Option<u32> {
        if self.starts_in > 0 {
            return Some((self.starts_in - 1) % TICKS_A_SECOND + 1);
        }
        [first.due_in(), self.well.due_in(), self.bot_due_in().filter(|&ticks| ticks > 0)].into_iter().flatten().min()
    }

    pub fn pass_tick(&mut self, first: &mut Well) -> Vec<Event> {
        if self.starts_in > 0 {
            self.starts_in -= 1;
            return Vec::new();
        }
        self.bot_ticks = self.bot_ticks.saturating_add(1);
        let (own, other) = (first.pass_tick(), self.well.pass_tick());
        self.finish_move(first, own, other)
    }

    /// Makes any move but ticks.
    pub fn apply(&mut self, first: &mut Well, played: Move) -> Result<Vec<Event>, Refusal> {
        let (own, other) = match (played, self.opponent) {
            (Move::Input(input), _) => (first.press(input)?, Vec::new()),
            (Move::Repeat(input), _) => (first.repeat(input)?, Vec::new()),
            (Move::SecondInput(input), Opponent::Human) => (Vec::new(), self.well.press(input)?),
            (Move::SecondRepeat(input), Opponent::Human) => (Vec::new(), self.well.repeat(input)?),
            (Move::Place(placement), _) if placement.round < self.round => return Ok(Vec::new()),
            (Move::Place(placement), _) if placement.round == self.round && self.is_bot_due() => {
                let events = self.well.place(placement).ok_or(Refusal::NotInThisGame)?;
                self.bot_ticks -= self.opponent.ticks_a_piece().unwrap_or_default();
                (Vec::new(), events)
            }
            (Move::BotFailed(why), Opponent::External(_)) => {
                self.bot_failure = Some(why);
                return Ok(vec![Event::BotFailed(why)]);
            }
            _ => return Err(Refusal::NotInThisGame),
        };
        self.starts_in = 0;
        Ok(self.finish_move(first, own, other))
    }

    /// Delivers each well's attacks to the other, and ends the round if either has topped out.
    fn finish_move(&mut self, first: &mut Well, own: Vec<WellEvent>, other: Vec<WellEvent>) -> Vec<Event> {
        let sent = deliver(&own, &mut self.well, &mut self.hole_dice);
        let received = deliver(&other, first, &mut self.hole_dice);
        let own = own.into_iter().chain(received).map(Event::Own);
        let other = other.into_iter().chain(sent).map(Event::Opponent);
        own.chain(other).chain(self.end_round(first)).collect()
    }

    fn end_round(&mut self, first: &mut Well) -> Option<Event> {
        first.topped_out().or(self.well.topped_out())?;
        let survived = [first.topped_out().is_none(), self.well.topped_out().is_none()];
        self.wins = [0, 1].map(|player| self.wins[player] + u8::from(survived[player]));
        let rounds_left = self.rounds - self.round;
        if rounds_left > 0 && self.wins[0].abs_diff(self.wins[1]) <= rounds_left {
            let dealer = Dealer::new(Queue::default(), Dice::new(self.deal_dice.roll()));
            first.start_round(dealer.clone());
            self.well.start_round(dealer);
            (self.round, self.starts_in, self.bot_ticks) = (self.round + 1, BREAK_TICKS, 0);
        }
        Some(Event::RoundEnded { outcome: outcome_of(survived[0].cmp(&survived[1])), wins: self.wins })
    }

    /// Checks a match that was read from a file. The error names the fault.
    pub fn validate(&self) -> Result<(), String> {
        let won = u32::from(self.wins[0]) + u32::from(self.wins[1]);
        if self.rounds > MAX_ROUNDS || !(1..=self.rounds).contains(&self.round) || won > self.round.into() {
            Err("an impossible round".into())
        } else if self.starts_in > BREAK_TICKS {
            Err("too long a break between rounds".into())
        } else {
            self.well.validate()
        }
    }
}

/// Hands the attack among one well's events, if there is one, to the other well.
fn deliver(events: &[WellEvent], target: &mut Well, dice: &mut Dice) -> Option<WellEvent> {
    let rows =
        events.iter().find_map(|event| if let WellEvent::Attacked(rows) = *event { Some(rows) } else { None })?;
    Some(target.receive_garbage(rows, random_hole(dice)))
}

fn outcome_of(first_against_second: Ordering) -> Outcome {
    match first_against_second {
        Ordering::Greater => Outcome::Won,
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Lost,
    }
}
