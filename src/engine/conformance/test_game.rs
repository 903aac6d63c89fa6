//! All that the two test-only games need besides their rules: each has one key, and one good move.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::super::{
    Ending, Game, GameInfo, Multiplayer, OptionSpec, Screen, ScreenInput, ScreenOutput, ScreenState, Setup, SetupError,
    StatusRow,
};
use crate::i18n::msg;
use crate::rules::{Advice, Coach, Dice, Outcome, Report, Rules, Seat, Thinking};
use crate::ui::{Area, Binding, Hue, Line, PaneNeeds, Size, Style};

pub trait TestGame: Rules<View: DeserializeOwned, Event: Serialize + DeserializeOwned> {
    const REAL_TIME: bool;

    fn deal(dice: Dice) -> Self;
    fn good_move(view: &Self::View) -> Self::Move;
}

#[derive(Default)]
pub struct Minimal;

impl<T: TestGame> Coach<T> for Minimal {
    fn advise(&mut self, view: &T::View, _: &Thinking) -> Option<Advice<T::Move>> {
        Some(Advice {
            moves: vec![T::good_move(view)],
            why: String::new(),
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }
}

impl<T: TestGame> Screen<T> for Minimal {
    type Action = ();

    fn bindings() -> Vec<Binding<()>> {
        vec![Binding::new((), "go", "Space", msg!("Go"))]
    }

    fn needs(&self, _: &T::View) -> PaneNeeds {
        let size = Size::new(20, 3);
        PaneNeeds::new(size, size, size)
    }

    fn draw(&self, area: &mut Area, state: &ScreenState<T>) {
        area.text(0, 0, &format!("{:?}", state.view), Style::PLAIN);
    }

    fn status(&self, _: &ScreenState<T>) -> Vec<StatusRow> {
        Vec::new()
    }

    fn input(&mut self, input: ScreenInput<()>, state: &ScreenState<T>, out: &mut ScreenOutput) {
        if input == ScreenInput::Press(()) {
            out.play(T::good_move(state.view));
        }
    }
}

impl<T: TestGame> Multiplayer for T {
    fn is_valid_view(_: &T::View) -> bool {
        true
    }
}

impl<T: TestGame> Game for T {
    type Screen = Minimal;
    type Coach = Minimal;

    const INFO: &'static GameInfo = &GameInfo {
        name: "toy",
        aliases: &[],
        title: msg!("Toy"),
        tagline: msg!("Toy"),
        rules: &[],
        moves: msg!("Toy"),
        accent: Hue::Grey,
        undo: false,
        clock: false,
        real_time: T::REAL_TIME,
        daily: false,
    };

    fn options() -> Vec<OptionSpec> {
        Vec::new()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        Ok(T::deal(setup.dice()))
    }

    fn bot(view: &T::View, _: Seat, _: &mut Dice) -> Option<T::Move> {
        Some(T::good_move(view))
    }

    fn narrate(event: &T::Event, _: &T::View) -> Option<Line> {
        Some(format!("{event:?}").into())
    }

    fn describe(view: &T::View) -> Vec<String> {
        vec![format!("{view:?}")]
    }

    fn summary(_: &T::View) -> String {
        String::new()
    }

    fn ending(_: &T::View, outcome: Outcome) -> Ending {
        Ending::new(format!("{outcome:?}"))
    }

    fn report(&self, _: Duration) -> Report {
        Report::default()
    }

    fn label(_: &str) -> Option<String> {
        None
    }
}
