//! The ideas that the coach teaches. Each is a way to compare two placements, with the words for the comparison.

use strum::{IntoStaticStr, VariantArray};

use super::choice::{Choice, StackFacts, columns};
use super::lookahead::state::Effect;
use super::planner::Planner;
use crate::games::tetris::falling::Spin;
use crate::games::tetris::piece::Kind;
use crate::i18n::{tr, trn};

/// From this height on, getting the stack down is a reason in itself.
const HIGH_STACK: i32 = 12;

/// A reason to prefer one placement to another. The weightiest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    Survive,
    PerfectClear,
    TSpin,
    Tetris,
    CancelGarbage,
    Downstack,
    NoHoles,
    TSlot,
    KeepLow,
    BackToBack,
    UncoverHole,
    KeepWell,
    Hold,
    Flat,
    Previews,
}

fn is_t_spin(effect: &Effect) -> bool {
    effect.clear.spin == Spin::Full && effect.clear.lines > 0
}

fn planned_attack(choice: &Choice) -> u32 {
    choice.plan.iter().map(|effect| effect.attack).sum()
}

/// Compares the placements that can be made in one position.
pub struct Comparer<'a> {
    planner: &'a Planner,
    before: StackFacts,
}

impl<'a> Comparer<'a> {
    pub fn new(planner: &'a Planner) -> Self {
        Self { planner, before: StackFacts::of(&planner.state) }
    }

    /// Returns the weightiest idea by which `better` beats every one of `others`.
    pub fn deciding_idea(&self, better: &Choice, others: &[&Choice]) -> Option<Idea> {
        let beats_all = |&idea: &Idea| others.iter().all(|other| self.merit(idea, better) > self.merit(idea, other));
        Idea::VARIANTS.iter().copied().find(beats_all).filter(|_| !others.is_empty())
    }

    /// Measures how well a choice follows an idea. All choices are equal by an idea that does not apply here.
    fn merit(&self, idea: Idea, choice: &Choice) -> i32 {
        let (before, after, clear) = (&self.before, &choice.stack, choice.effect.clear);
        let wants_attack = self.planner.goal.wants_attack();
        let only_if = |applies: bool, merit: i32| if applies { merit } else { 0 };
        match idea {
            Idea::Survive => (!choice.is_fatal()).into(),
            Idea::PerfectClear => choice.leads_to_perfect_clear().into(),
            Idea::TSpin => only_if(is_t_spin(&choice.effect), clear.lines as i32),
            Idea::Tetris => (clear.lines == 4).into(),
            Idea::CancelGarbage => choice.effect.attack.min(self.planner.state.incoming.into()) as i32,
            Idea::Downstack => before.holes.saturating_sub(after.holes) as i32,
            Idea::NoHoles => (after.holes <= before.holes).into(),
            Idea::TSlot => only_if(wants_attack, after.slot.is_some().into()),
            Idea::KeepLow => only_if(before.top >= HIGH_STACK, -after.top),
            Idea::BackToBack => {
                only_if(wants_attack && self.planner.state.back_to_back, choice.state.back_to_back.into())
            }
            Idea::UncoverHole => only_if(before.holes > 0, (after.cover <= before.cover).into()),
            Idea::KeepWell => only_if(wants_attack && before.shape.ready_rows > 0, self.keeps_well(choice).into()),
            Idea::Hold => only_if(wants_attack, matches!(choice.state.spare, Kind::T | Kind::I).into()),
            Idea::Flat => -after.shape.bumpiness,
            Idea::Previews => only_if(wants_attack, planned_attack(choice) as i32),
        }
    }

    fn keeps_well(&self, choice: &Choice) -> bool {
        choice.placement.piece.cells().iter().all(|&(x, _)| x as usize != self.before.shape.well)
    }

    /// Says what is right about a choice that beats others by this idea.
    pub fn praise(&self, idea: Idea, choice: &Choice) -> String {
        let Choice { stack, effect, .. } = choice;
        match idea {
            Idea::Survive => tr!("It leaves room for the pieces that follow."),
            Idea::PerfectClear => match choice.pieces_until(|effect| effect.clear.is_perfect) {
                Some(0) | None => tr!("It is a perfect clear."),
                Some(pieces) => {
                    trn!(
                        pieces,
                        "A perfect clear follows in {count} piece.",
                        "A perfect clear follows in {count} pieces."
                    )
                }
            },
            Idea::TSpin => trn!(
                effect.clear.lines,
                "Turning it in last makes a T-spin that clears {count} line.",
                "Turning it in last makes a T-spin that clears {count} lines."
            ),
            Idea::Tetris => tr!("It clears four lines at once."),
            Idea::CancelGarbage => trn!(
                self.merit(idea, choice) as u32,
                "Its attack cancels {count} row of the waiting garbage.",
                "Its attack cancels {count} rows of the waiting garbage."
            ),
            Idea::Downstack => {
                trn!(self.merit(idea, choice) as u32, "It gets rid of {count} hole.", "It gets rid of {count} holes.")
            }
            Idea::NoHoles => tr!("It makes no new hole."),
            Idea::TSlot => {
                let columns = stack.slot.map(|slot| columns(slot.piece)).unwrap_or_default();
                tr!("It leaves a slot for a T-spin in {columns}.", columns)
            }
            Idea::KeepLow => tr!("The stack is high, and this keeps it down to {rows} rows.", rows = stack.top),
            Idea::BackToBack => tr!("It keeps your back-to-back bonus."),
            Idea::UncoverHole => tr!("It adds nothing on top of the hole that you must dig to next."),
            Idea::KeepWell => tr!("It keeps column {well} open for a Tetris.", well = self.before.shape.well + 1),
            Idea::Hold if choice.state.spare == Kind::T => tr!("It saves the T for a T-spin."),
            Idea::Hold => tr!("It saves the I for a Tetris."),
            Idea::Flat => tr!("It leaves a flatter top, on which more pieces fit."),
            Idea::Previews => trn!(
                planned_attack(choice),
                "It suits the next pieces, which can then make {count} line of attack.",
                "It suits the next pieces, which can then make {count} lines of attack."
            ),
        }
    }

    /// Says what is wrong with a choice that another beats by this idea.
    pub fn fault(&self, idea: Idea, choice: &Choice) -> String {
        match idea {
            Idea::Survive => tr!("It lets the stack reach the top."),
            Idea::PerfectClear => tr!("It passes up a perfect clear."),
            Idea::TSpin if is_t_spin(&choice.effect) => tr!("It is a smaller T-spin."),
            Idea::TSpin => tr!("It passes up a T-spin that is ready."),
            Idea::Tetris => tr!("It passes up a Tetris that is ready."),
            Idea::CancelGarbage => tr!("It leaves more of the garbage waiting."),
            Idea::Downstack | Idea::NoHoles if choice.stack.holes > self.before.holes => {
                trn!(
                    choice.stack.holes - self.before.holes,
                    "It makes {count} new hole.",
                    "It makes {count} new holes."
                )
            }
            Idea::Downstack | Idea::NoHoles => tr!("It leaves a hole that could be removed now."),
            Idea::TSlot if self.before.slot.is_some() => tr!("It gives up the slot for a T-spin."),
            Idea::TSlot => tr!("It builds no slot for a T-spin."),
            Idea::KeepLow => tr!("It leaves the stack {rows} rows high.", rows = choice.stack.top),
            Idea::BackToBack => tr!("Its small clear ends your back-to-back bonus."),
            Idea::UncoverHole => tr!("It leaves more blocks over the hole that you must dig to next."),
            Idea::KeepWell => tr!("It goes into the well in column {well}.", well = self.before.shape.well + 1),
            Idea::Hold => tr!("It spends a piece that is worth keeping in hold."),
            Idea::Flat => tr!("It leaves a bumpier top."),
            Idea::Previews => tr!("The next pieces make less attack after it."),
        }
    }
}

impl Idea {
    /// Says what to look for, without giving the placement away.
    pub fn nudge(self) -> String {
        match self {
            Self::Survive => tr!("You are close to the top. Keep the middle columns low."),
            Self::PerfectClear => tr!("The pieces in sight can empty the whole field."),
            Self::TSpin => tr!("Look for a gap that a T can only be turned into."),
            Self::Tetris => tr!("Four rows are ready. Which piece clears them all?"),
            Self::CancelGarbage => tr!("Garbage is waiting, and an attack would cancel it."),
            Self::Downstack => tr!("You can open a hole by clearing a line, or fill one from the side."),
            Self::NoHoles => tr!("Find a place where the piece leaves no gap under it."),
            Self::TSlot => tr!("Think of a T-spin: it needs a T-shaped gap with a roof over one side."),
            Self::KeepLow => tr!("The stack is high. Safety now matters more than big clears."),
            Self::BackToBack => tr!("A plain clear of one to three lines would end your back-to-back bonus."),
            Self::UncoverHole => tr!("Find your highest hole, and do not build over it."),
            Self::KeepWell => tr!("Leave your lowest column open for an I."),
            Self::Hold => tr!("One of your two pieces is worth more later than now."),
            Self::Flat => tr!("Fill a dip, and leave the top as flat as you can."),
            Self::Previews => tr!("Look at the next pieces, and leave a place for each."),
        }
    }
}
