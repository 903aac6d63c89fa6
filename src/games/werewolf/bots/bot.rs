//! One seat's reading of the table, from which its moves and its words both follow.

use std::cell::OnceCell;

use super::super::players::{Personality, Player};
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::{Seats, at};
use super::super::statement::Statement;
use super::super::view::View;
use super::model::{Attention, Belief, Evidence, Knowledge, Weights};
use crate::rules::{Dice, Seat};

/// A wolf whom the table suspects more than this has no cover left.
pub const EXPOSED: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Medium,
    Hard,
    /// It plays as a hard bot does, but without hunches, and without the tactics that cost more than they gain.
    Coach,
}

/// What a private roll of the dice decides. See [`Bot::roll`].
#[derive(Clone, Copy)]
pub enum Topic {
    Hunch,
    WolfStyle,
    FalseSeer,
    FalseRole,
    /// The choice of a target tonight or today.
    Target(u16),
    Tactic(u8),
}

#[derive(Clone)]
pub struct Bot<'a> {
    pub view: &'a View,
    weights: &'a Weights,
    /// The record of the game, including the statements in `speech`.
    pub record: Record,
    pub me: Seat,
    pub role: Role,
    pub personality: Personality,
    pub skill: Skill,
    /// The wolves, living and dead, if this is one of them.
    pub pack: Seats,
    /// The statements that it has so far decided to make in this move.
    pub speech: Vec<Statement>,
    belief: OnceCell<Belief>,
    public_belief: OnceCell<Belief>,
}

impl<'a> Bot<'a> {
    /// Reads the table from a player's view. Returns `None` for any other view.
    pub fn new(view: &'a View, weights: &'a Weights, skill: Skill) -> Option<Self> {
        let (me, role) = (view.own_seat()?, view.role?);
        Some(Self {
            view,
            weights,
            record: Record::of(view),
            me,
            role,
            personality: at(&view.players, me)?.personality(),
            skill,
            pack: view.seats().filter(|seat| role.is_wolf() && view.role_of(seat).is_some_and(Role::is_wolf)),
            speech: Vec::new(),
            belief: OnceCell::new(),
            public_belief: OnceCell::new(),
        })
    }

    fn weigh(&self, knowledge: &Knowledge) -> Belief {
        let attention = if self.is_hard() { Attention::Full } else { Attention::ClaimsOnly };
        Evidence::of(self.view, &self.record, knowledge, attention).belief(self.weights)
    }

    /// Returns what it believes. For a wolf, this is what the good player that it poses as would believe.
    pub fn belief(&self) -> &Belief {
        self.belief.get_or_init(|| {
            self.weigh(&if self.is_wolf() {
                self.pretended_knowledge()
            } else {
                Knowledge::private(self.view, &self.record)
            })
        })
    }

    /// Returns what an onlooker would believe.
    pub fn public_belief(&self) -> &Belief {
        self.public_belief.get_or_init(|| self.weigh(&Knowledge::public(&self.record)))
    }

    /// Forgets its beliefs, so that they are worked out again from the record as it now stands.
    pub fn reconsider(&mut self) {
        (self.belief, self.public_belief) = Default::default();
    }

    /// Makes up the knowledge of the good player that this wolf poses as.
    fn pretended_knowledge(&self) -> Knowledge {
        let mut knowledge = Knowledge { observer: Some(self.me), ..Knowledge::public(&self.record) };
        let pose = self.record.claims[self.me].filter(|role| !role.is_wolf()).unwrap_or(Role::Villager);
        knowledge.assume_role(self.me, pose);
        for check in self.record.checks_by(self.me) {
            knowledge.assume_side(check.seat, check.wolf);
        }
        if let Some(seer) = self.seer_to_side_with().filter(|_| pose != Role::Seer) {
            knowledge.assume_role(seer, Role::Seer);
        }
        knowledge
    }

    pub fn is_wolf(&self) -> bool {
        self.role.is_wolf()
    }

    /// Says whether it weighs votes and opinions, and plans its play.
    pub fn is_hard(&self) -> bool {
        self.skill != Skill::Medium
    }

    /// Returns the other living seats.
    pub fn others(&self) -> Seats {
        self.view.alive.without(self.me)
    }

    /// Returns the lover whose death would kill this seat. For Cupid, it returns both lovers.
    pub fn lovers_to_protect(&self) -> Seats {
        self.record.private.lovers.without(self.me)
    }

    pub fn personality_of(&self, seat: Seat) -> Option<Personality> {
        at(&self.view.players, seat).map(Player::personality)
    }

    /// Gives a number from 0 to 1 that is the same all game for this bot, topic and seat. A bot has no memory, so this
    /// is how it keeps to one plan, and how its votes come to agree with its words.
    pub fn roll(&self, topic: Topic, seat: Seat) -> f64 {
        let topic = match topic {
            Topic::Hunch => 0,
            Topic::WolfStyle => 1,
            Topic::FalseSeer => 2,
            Topic::FalseRole => 3,
            Topic::Tactic(tactic) => 4 + u64::from(tactic),
            Topic::Target(day) => 256 + u64::from(day),
        };
        let characters = self.view.players.iter().map(|player| player.character);
        let parts = characters.chain([self.me.0, seat.0]);
        Dice::new(parts.fold(topic, |sum, part| sum.wrapping_mul(1_000_003).wrapping_add(part.into()))).fraction()
    }

    /// Gives a roll that breaks ties between today's targets.
    pub fn tie_breaker(&self, seat: Seat) -> f64 {
        self.roll(Topic::Target(self.view.day), seat)
    }

    /// Gives what personality adds to its suspicion of a seat. It is about 0 on average.
    pub fn hunch(&self, seat: Seat) -> f64 {
        let is_stubborn = self.personality == Personality::Stubborn;
        let strength = match self.skill {
            Skill::Medium => 0.3,
            Skill::Hard => 0.05,
            Skill::Coach => return 1e-4 * self.roll(Topic::Hunch, seat),
        };
        let grudge = if is_stubborn && self.record.attacked[seat].has(self.me) { 0.4 } else { 0.0 };
        strength * if is_stubborn { 1.6 } else { 1.0 } * (self.roll(Topic::Hunch, seat) - 0.5 + grudge)
    }

    /// Gives the average chance that another living seat is a wolf, against which a seat looks good or bad.
    pub fn usual_suspicion(&self) -> f64 {
        self.others().iter().map(|seat| self.belief().wolf[seat]).sum::<f64>() / self.others().len().max(1) as f64
    }

    /// Says whether this is a wolf that the table has seen through.
    pub fn is_exposed(&self) -> bool {
        self.is_wolf() && self.public_belief().wolf[self.me] > EXPOSED
    }
}

/// Returns the seat with the highest value.
pub fn best(seats: Seats, value: impl Fn(Seat) -> f64) -> Option<Seat> {
    seats.iter().map(|seat| (seat, value(seat))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, _)| seat)
}
