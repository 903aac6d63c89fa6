//! The part of a record that only the viewer, or the viewer's pack, knows.

use super::super::event::{Channel, Event};
use super::super::moves::{Act, Move, Verb};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Stance, Statement};
use super::super::view::View;
use crate::rules::Seat;

/// What the wolves have agreed about claiming seer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Bluff(Seat),
    Hide,
}

#[derive(Clone, Debug, Default)]
pub struct Private {
    /// The seer's checks in order, and whether each found a wolf.
    pub seen: Vec<(Seat, bool)>,
    /// The wolves' victims, each with its night.
    pub victims: Vec<(u16, Seat)>,
    pub saved: Option<Seat>,
    pub poisoned: Option<Seat>,
    /// The seat that the dreamweaver last chose.
    pub dreamed: Option<Seat>,
    /// The seat that the wolf beauty last charmed.
    pub charmed: Option<Seat>,
    pub lovers: Seats,
    pub plan: Option<Plan>,
    /// The victim that a wolf last proposed tonight.
    pub proposal: Option<Seat>,
    /// The wolves' votes so far tonight. `None` is a vote to attack nobody.
    pub pointed: Vec<Option<Seat>>,
}

impl Private {
    /// Takes in one event of the viewer's history, from this night or the day after it.
    pub(super) fn hear(&mut self, event: &Event, night: u16, view: &View) {
        match *event {
            Event::Nightfall { .. } => (self.proposal, self.pointed) = (None, Vec::new()),
            Event::Checked { seat, wolf, .. } => self.seen.push((seat, wolf)),
            Event::Victim(Some(seat)) => self.victims.push((night, seat)),
            Event::Linked { lovers } => self.lovers = lovers.iter().map(|lover| lover.0).collect(),
            Event::Chose(Move { seat, ref act }) => match *act {
                Act::Save => self.saved = self.victims.last().map(|victim| victim.1),
                Act::Target(Verb::Poison, target) => self.poisoned = Some(target),
                Act::Target(Verb::Dream, target) => self.dreamed = Some(target),
                Act::Target(Verb::Charm, target) => self.charmed = Some(target),
                Act::Link(one, other) => self.lovers = Seats::only(one).with(other),
                _ if view.role_of(seat).is_some_and(Role::is_wolf) => self.pointed.push(act.target()),
                _ => {}
            },
            Event::Spoke { channel: Channel::Pack, ref statements, .. } => {
                for statement in statements.iter() {
                    match *statement {
                        Statement::About(Stance::Propose, seat, _) => self.proposal = Some(seat),
                        Statement::About(Stance::Bluff, seat, _) => self.plan = Some(Plan::Bluff(seat)),
                        _ => self.plan = Some(Plan::Hide),
                    }
                }
            }
            _ => {}
        }
    }
}
