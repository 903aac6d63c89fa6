//! A test-only game of seats and secrets: three seats each peek at a hidden number of their own.

use serde::{Deserialize, Serialize};

use super::test_game::TestGame;
use super::{RandomPlay, Variant};
use crate::engine::conformance::screen::TestScreen;
use crate::rules::{AddressedEvent, Audience, Dice, Masked, Outcome, Rules, Seat, Viewer};

const SEATS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HiddenNumbers {
    numbers: Masked<[u64; SEATS as usize]>,
    peeks: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HiddenNumbersView {
    turn: u8,
    numbers: Vec<Option<u64>>,
}

impl Rules for HiddenNumbers {
    /// The seat that peeks.
    type Move = u8;
    type Event = u64;
    type View = HiddenNumbersView;
    type Refusal = &'static str;

    fn parse(text: &str) -> Result<u8, &'static str> {
        text.parse().map_err(|_| "not a seat")
    }

    fn apply(&mut self, &seat: &u8) -> Result<Vec<AddressedEvent<u64>>, &'static str> {
        let event =
            *self.numbers.get(usize::from(self.peeks)).filter(|_| seat == self.peeks + 1).ok_or("out of turn")?;
        self.peeks += 1;
        Ok(vec![AddressedEvent { to: Audience::Seats(vec![Seat(seat)]), event }])
    }

    fn view(&self, viewer: Viewer) -> HiddenNumbersView {
        let knows = |seat| seat <= self.peeks && Audience::Seats(vec![Seat(seat)]).includes(viewer);
        let numbers = (1..).zip(*self.numbers).map(|(seat, number)| knows(seat).then_some(number)).collect();
        HiddenNumbersView { turn: self.peeks + 1, numbers }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.peeks == SEATS).then_some(Outcome::Draw)
    }

    fn validate(&self) -> Result<(), String> {
        (self.peeks <= SEATS).then_some(()).ok_or_else(|| "too many peeks".into())
    }

    fn line_viewer(&self) -> Viewer {
        Viewer::Seat(Seat(2))
    }

    fn bot_to_act(&self) -> Option<Seat> {
        [0, 2].contains(&self.peeks).then(|| Seat(self.peeks + 1))
    }
}

impl TestGame for HiddenNumbers {
    const REAL_TIME: bool = false;

    fn deal(mut dice: Dice) -> Self {
        Self { numbers: Masked([dice.roll(), dice.roll(), dice.roll()]), peeks: 0 }
    }

    fn good_move(view: &HiddenNumbersView) -> u8 {
        view.turn
    }
}

impl RandomPlay for HiddenNumbers {
    const VARIANTS: &'static [Variant] = &[&[]];

    fn random_move(&self, dice: &mut Dice) -> String {
        (1 + dice.below(3)).to_string()
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self { numbers: Masked([dice.roll(), self.numbers[1], dice.roll()]), ..*self })
    }
}

#[test]
fn line_mode_hears_only_its_own_seat_and_a_save_shows_no_number() {
    let numbers = HiddenNumbers::deal(Dice::new(1)).numbers.map(|number| number.to_string());
    let mut session = TestScreen::new::<HiddenNumbers>(&[], 1).session().retry();
    assert!(session.play_bot() && session.play("2").is_ok() && session.play_bot());
    assert_eq!(session.take_log(), [numbers[1].clone()]);
    let save = session.snapshot().into_text().unwrap();
    assert!(numbers.iter().all(|number| !save.contains(number)));
}
