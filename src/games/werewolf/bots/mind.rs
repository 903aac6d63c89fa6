//! One seat's reading of the table, from which its moves and its words both follow.

use super::super::players::Personality;
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::{Seats, at};
use super::super::statement::Stance;
use super::super::view::View;
use super::belief::{Belief, Outlook};
use crate::rules::{Dice, Seat};

/// A packmate whom the table believes less than this is not worth standing by.
const LOST_CAUSE: f64 = 0.12;
/// A wolf whom the table suspects more than this has no cover left.
pub const EXPOSED: f64 = 0.75;

pub struct Mind<'a> {
    pub view: &'a View,
    pub record: Record,
    pub me: Seat,
    pub role: Role,
    pub personality: Personality,
    pub is_hard: bool,
    /// The wolves, if this is one of them.
    pub pack: Seats,
    /// What it believes; for a wolf, what it pretends to.
    pub belief: Belief,
    /// For a wolf, what an onlooker would believe; otherwise the same as `belief`.
    pub table: Belief,
}

impl<'a> Mind<'a> {
    pub fn new(view: &'a View, is_hard: bool) -> Option<Self> {
        let (me, role, record) = (view.own_seat()?, view.role?, Record::of(view));
        let pack = view.seats().filter(|seat| role.is_wolf() && view.role_of(seat).is_some_and(Role::is_wolf));
        let outlook = if role.is_wolf() { Outlook::public(&record) } else { Outlook::honest(view, &record) };
        let table = Belief::of(view, &record, &outlook, is_hard);
        let personality = at(&view.players, me)?.personality();
        let mut mind = Self { view, record, me, role, personality, is_hard, pack, belief: table.clone(), table };
        mind.pretend();
        Some(mind)
    }

    /// A wolf takes up the beliefs of the good player that it poses as.
    pub fn pretend(&mut self) {
        if !self.role.is_wolf() || self.record.shown_wolves.has(self.me) {
            return;
        }
        let mut outlook = Outlook { me: Some(self.me), ..Outlook::public(&self.record) };
        let pose = self.record.claims[self.me].filter(|role| !role.is_wolf());
        outlook.assume(self.me, pose.unwrap_or(Role::Villager));
        if let Some(seer) =
            self.seer_to_back().filter(|&seer| pose != Some(Role::Seer) && outlook.roles[seer].is_none())
        {
            outlook.assume(seer, Role::Seer);
        }
        self.belief = Belief::of(self.view, &self.record, &outlook, self.is_hard);
    }

    /// Most wolves stand by the pack's false seer (冲锋); a wary one sides with the true seer (倒钩).
    fn seer_to_back(&self) -> Option<Seat> {
        let bluffer = self.bluffer()?;
        let accuses_me = |seer| self.record.checks_by(seer).any(|check| check.seat == self.me && check.wolf);
        let Some(seer) = self.true_seer().filter(|&seer| self.is_hard && !accuses_me(seer)) else {
            return Some(bluffer);
        };
        let vouches_for_me = self.record.checks_by(bluffer).any(|check| check.seat == self.me && !check.wolf);
        let first_wary =
            self.pack.without(bluffer).iter().find(|&seat| self.personality_of(seat) == Some(Personality::Wary));
        let has_sided = self.record.said(self.me, Stance::Back).any(|remark| remark.seat == seer);
        let takes_cover = has_sided || first_wary == Some(self.me) && !vouches_for_me;
        Some(if takes_cover || self.table.seer[bluffer] < LOST_CAUSE { seer } else { bluffer })
    }

    pub fn personality_of(&self, seat: Seat) -> Option<Personality> {
        Some(at(&self.view.players, seat)?.personality())
    }

    /// The packmate who claims seer.
    pub fn bluffer(&self) -> Option<Seat> {
        self.record.seers.iter().copied().find(|&seat| self.pack.has(seat))
    }

    /// For a wolf: the claimant who is not of the pack.
    pub fn true_seer(&self) -> Option<Seat> {
        let claimants = self.record.seers.iter().copied().filter(|&seat| !self.pack.has(seat)).collect();
        best(claimants, |seat| self.table.seer[seat])
    }

    pub fn others(&self) -> Seats {
        self.view.alive.without(self.me)
    }

    /// The lover whose death would be this seat's; for Cupid, both.
    pub fn beloved(&self) -> Seats {
        self.record.private.lovers.without(self.me)
    }

    /// A leaning from 0 to 1 that stays the same all game, so that words and votes agree.
    pub fn leaning(&self, topic: u64, seat: Seat) -> f64 {
        let cast =
            self.view.players.iter().fold(topic, |sum, it| sum.wrapping_mul(31).wrapping_add(it.character.into()));
        Dice::new(cast.wrapping_mul(1024).wrapping_add(u64::from(self.me.0) * 32 + u64::from(seat.0))).fraction()
    }

    /// What personality adds to a suspicion, about 0 on average.
    pub fn hunch(&self, seat: Seat) -> f64 {
        let is_stubborn = self.personality == Personality::Stubborn;
        let strength = if self.is_hard { 0.05 } else { 0.3 } * if is_stubborn { 1.6 } else { 1.0 };
        let grudge = is_stubborn && self.accusers(0).has(seat);
        strength * (self.leaning(0, seat) - 0.5 + if grudge { 0.4 } else { 0.0 })
    }

    /// Those who have spoken against this seat, from a day on.
    pub fn accusers(&self, since: u16) -> Seats {
        let against = self.record.remarks.iter().filter(|it| it.seat == self.me && it.day >= since);
        against.filter(|it| matches!(it.stance, Stance::Suspect | Stance::Call)).map(|it| it.by).collect()
    }

    /// Whether the table has seen through this wolf.
    pub fn is_exposed(&self) -> bool {
        !self.pack.is_empty() && self.table.wolf[self.me] > EXPOSED
    }

    /// The other living seats that have called for a vote on this one today.
    pub fn callers(&self, seat: Seat) -> Seats {
        self.others().filter(|by| self.record.call(by, self.view.day) == Some(seat))
    }

    /// Whether today's vote looks like going against this seat.
    pub fn is_in_danger(&self, seat: Seat) -> bool {
        let against = self.callers(seat).len();
        let named = self.record.checks_on(seat).any(|check| check.wolf && self.view.alive.has(check.seer));
        named || against >= 2 && self.view.alive.iter().all(|other| self.callers(other).len() <= against)
    }
}

/// The seat with the highest value.
pub fn best(seats: Seats, value: impl Fn(Seat) -> f64) -> Option<Seat> {
    seats.iter().map(|seat| (seat, value(seat))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(seat, _)| seat)
}
