//! A test-only game of ticks: tap before each beat, whose length the dice choose.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::test_game::TestGame;
use super::{RandomPlay, Variant};
use crate::engine::conformance::screen::TestScreen;
use crate::rules::{AddressedEvent, Dice, Outcome, Pace, Rules, Viewer, parse_ticks};

const LONGEST_BEAT: u32 = 9;
const LIVES: u32 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedTaps {
    beat: Beat,
    dice: Dice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    due_in: u32,
    tapped: bool,
    missed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Tap,
    Tick(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap => f.write_str("tap"),
            Self::Tick(count) => write!(f, "tick {count}"),
        }
    }
}

impl Rules for TimedTaps {
    type Move = Move;
    type Event = ();
    type View = Beat;
    type Refusal = &'static str;

    fn parse(text: &str) -> Result<Move, &'static str> {
        parse_ticks(text).map(Move::Tick).or((text == "tap").then_some(Move::Tap)).ok_or("tap or tick")
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<()>>, &'static str> {
        let beat = &mut self.beat;
        match *played {
            _ if beat.missed == LIVES => return Err("over"),
            Move::Tap if beat.tapped => return Err("tapped already"),
            Move::Tap => beat.tapped = true,
            Move::Tick(mut count) => {
                while count >= beat.due_in && beat.missed < LIVES {
                    count -= beat.due_in;
                    beat.missed += u32::from(!std::mem::take(&mut beat.tapped));
                    beat.due_in = 1 + self.dice.below(LONGEST_BEAT as usize) as u32;
                }
                beat.due_in -= if beat.missed < LIVES { count } else { 0 };
            }
        }
        Ok(Vec::new())
    }

    fn view(&self, _: Viewer) -> Beat {
        self.beat.clone()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.beat.missed == LIVES).then_some(Outcome::Lost)
    }

    fn validate(&self) -> Result<(), String> {
        let sound = (1..=LONGEST_BEAT).contains(&self.beat.due_in) && self.beat.missed <= LIVES;
        sound.then_some(()).ok_or_else(|| "an impossible beat".into())
    }

    fn pace(&self) -> Option<Pace> {
        self.outcome().is_none().then_some(Pace { tick: Duration::from_millis(10), due_in: self.beat.due_in })
    }

    fn tick(count: u32) -> Option<Move> {
        Some(Move::Tick(count))
    }

    fn ticks_in(played: &Move) -> Option<u32> {
        if let Move::Tick(count) = *played { Some(count) } else { None }
    }
}

impl TestGame for TimedTaps {
    const REAL_TIME: bool = true;

    fn deal(dice: Dice) -> Self {
        Self { beat: Beat { due_in: LONGEST_BEAT, tapped: false, missed: 0 }, dice }
    }

    fn good_move(beat: &Beat) -> Move {
        if beat.tapped { Move::Tick(beat.due_in) } else { Move::Tap }
    }
}

impl RandomPlay for TimedTaps {
    const VARIANTS: &'static [Variant] = &[&[]];

    fn random_move(&self, dice: &mut Dice) -> String {
        (*dice.pick(&["tap", "tick", "tick 7"]).unwrap()).into()
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self { dice: Dice::new(dice.roll()), ..self.clone() })
    }
}

#[test]
fn ticks_are_one_step_and_a_replay_can_be_left_in_the_middle_of_it() {
    let mut game = TestScreen::new::<TimedTaps>(&[], 1);
    let session = game.session_mut();
    (0..12).for_each(|_| session.pass_ticks(1));
    assert_eq!(session.progress(), (1, 1));
    session.seek(0).unwrap();
    assert_eq!(session.replay_step(), Ok(Some(Duration::from_millis(90))));
    let mut branch = session.branch();
    branch.seek(1).unwrap();
    assert_eq!(branch.view().json(), session.view().json());
}
