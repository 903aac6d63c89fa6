//! The chance that each seat is a wolf, and that each claimant is the seer: every possible pack is
//! weighed by how well it explains the record.

use super::super::board::Goal;
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::{BySeat, Seats};
use super::super::view::View;
use super::evidence::Evidence;
use crate::rules::Seat;

/// Log-odds are kept within this, so that no product overflows.
const STRONGEST: f64 = 12.0;
/// The odds that the pack has someone claim seer, and how much rarer a second such claim is.
const BLUFF: f64 = 2.5;
const SECOND_BLUFF: f64 = 0.06;
/// A good player who claims seer falsely, and a true seer who misreports.
const GOOD_LIAR: f64 = 0.008;
const MISREPORT: f64 = 0.002;
/// A true seer who has spoken without claiming.
const SHY_SEER: f64 = 0.04;
const LATE_SEER: f64 = 0.25;
/// How much likelier a false seer is than a true one to make a report: on a good seat "good",
/// on a good seat "wolf", on a wolf "good", and on a wolf "wolf".
const FALSE_REPORTS: [f64; 4] = [0.6, 0.5, 0.75, 0.15];

/// What a reasoner takes for certain. A wolf reasons from a pretended one, to talk like a villager.
#[derive(Clone, Default)]
pub struct Outlook {
    pub me: Option<Seat>,
    pub roles: BySeat<Option<Role>>,
    pub wolves: Seats,
    pub good: Seats,
    pub victims: Seats,
    pub poisoned: Option<Seat>,
}

impl Outlook {
    pub fn public(record: &Record) -> Self {
        Self { roles: record.shown.clone(), wolves: record.shown_wolves, good: record.shown_good, ..Self::default() }
    }

    /// All that a good seat knows.
    pub fn honest(view: &View, record: &Record) -> Self {
        let victims = record.private.victims.iter().map(|victim| victim.1).collect();
        let mut outlook = Self { me: view.seat, victims, poisoned: record.private.poisoned, ..Self::public(record) };
        for seat in view.seats().iter() {
            view.role_of(seat).into_iter().for_each(|role| outlook.assume(seat, role));
        }
        for &(seat, wolf) in &record.private.seen {
            if wolf { &mut outlook.wolves } else { &mut outlook.good }.add(seat);
        }
        outlook
    }

    pub fn assume(&mut self, seat: Seat, role: Role) {
        self.roles[seat] = Some(role);
        if role.is_wolf() { &mut self.wolves } else { &mut self.good }.add(seat);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Belief {
    pub wolf: BySeat<f64>,
    pub seer: BySeat<f64>,
}

/// A claim to be the seer, with its reports.
struct Story {
    seat: Seat,
    called_wolves: Seats,
    called_good: Seats,
    /// How well it fits a true seer before its reports are looked at; 0 if it cannot be one.
    merit: f64,
}

impl Story {
    /// Its weight as the truth, and as a lie, if these are the wolves.
    fn weigh(&self, pack: Seats, bluff: f64) -> (f64, f64) {
        let reports =
            [self.called_good - pack, self.called_wolves - pack, self.called_good & pack, self.called_wolves & pack];
        if pack.has(self.seat) {
            (
                0.0,
                reports.iter().zip(FALSE_REPORTS).fold(bluff, |weight, (it, odds)| weight * odds.powi(it.len() as i32)),
            )
        } else {
            let is_true = reports[1].is_empty() && reports[2].is_empty();
            (
                self.merit * if is_true { 1.0 } else { MISREPORT },
                GOOD_LIAR * 0.5_f64.powi(reports[0].len() as i32 + reports[3].len() as i32),
            )
        }
    }
}

struct Weighing<'a> {
    view: &'a View,
    /// [`Evidence`] as factors.
    alone: BySeat<f64>,
    together: BySeat<BySeat<f64>>,
    stories: Vec<Story>,
    claimants: Seats,
    /// Who might be a seer that has not come out: those not heard yet, and those who have been.
    unheard: Seats,
    shy: Seats,
    bluff: f64,
    several_seers: bool,
    total: f64,
    sums: Belief,
}

impl<'a> Weighing<'a> {
    fn new(view: &'a View, record: &Record, outlook: &Outlook, in_depth: bool) -> Self {
        let Evidence { mut alone, mut together, .. } = Evidence::of(view, record, outlook, in_depth);
        let factor =
            |odds: &mut f64| *odds = if *odds == 0.0 { 1.0 } else { libm::exp(odds.clamp(-STRONGEST, STRONGEST)) };
        for seat in view.seats().iter() {
            factor(&mut alone[seat]);
            view.seats().iter().for_each(|other| factor(&mut together[seat][other]));
        }
        let known = view.seats().filter(|seat| outlook.roles[seat] == Some(Role::Seer));
        let unknown = view.seats().filter(|seat| outlook.roles[seat].is_none());
        let possible = if known.len() < view.board.count(Role::Seer) { known | unknown } else { known };
        let story = |&seat: &Seat| {
            let called =
                |wolf| record.checks_by(seat).filter(|check| check.wolf == wolf).map(|check| check.seat).collect();
            let is_odd = record.late.has(seat) || record.checks_by(seat).count() > view.day.into();
            let merit = f64::from(possible.has(seat)) * if is_odd && in_depth { LATE_SEER } else { 1.0 };
            Story { seat, called_wolves: called(true), called_good: called(false), merit }
        };
        let claimants: Seats = record.seers.iter().copied().collect();
        // A seer runs for sheriff, so to stay out is as good as to have spoken.
        let passed_up = if record.ran.is_empty() { record.spoke } else { record.spoke | (view.seats() - record.ran) };
        Self {
            view,
            alone,
            together,
            stories: record.seers.iter().map(story).collect(),
            claimants,
            unheard: possible - claimants - (passed_up - known),
            shy: (possible - claimants) & (passed_up - known),
            bluff: BLUFF / view.board.wolves().max(1) as f64,
            several_seers: view.board.count(Role::Seer) > 1,
            total: 0.0,
            sums: Belief::default(),
        }
    }

    /// Weighs every pack made of `pack` and `more` of the `open` seats.
    fn visit(&mut self, pack: Seats, weight: f64, open: Seats, more: usize) {
        if more == 0 {
            return self.count(pack, weight);
        }
        let mut rest = open;
        for seat in open.iter().take((open.len() + 1).saturating_sub(more)) {
            rest = rest.without(seat);
            let with_others: f64 = pack.iter().map(|wolf| self.together[wolf.min(seat)][wolf.max(seat)]).product();
            self.visit(pack.with(seat), weight * self.alone[seat] * with_others, rest, more - 1);
        }
    }

    fn count(&mut self, pack: Seats, weight: f64) {
        let (living, alive) = ((pack & self.view.alive).len(), self.view.alive.len());
        let would_be_over = living == 0 || (self.view.board.goal == Goal::Parity && 2 * living >= alive);
        if would_be_over && self.view.winner.is_none() {
            return;
        }
        let weight = self.weigh_stories(pack, weight);
        self.total += weight;
        for seat in pack.iter() {
            self.sums.wolf[seat] += weight;
        }
    }

    /// Sums over who the seer is: one of the claimants, with the rest lying, or none of them.
    fn weigh_stories(&mut self, pack: Seats, weight: f64) -> f64 {
        if self.stories.is_empty() {
            return weight;
        }
        let bluffers = (self.claimants & pack).len() as i32;
        let (mut all_lies, mut truth_to_lie) =
            (weight * SECOND_BLUFF.powi((bluffers - 1).max(0)), BySeat::<f64>::default());
        for story in &self.stories {
            let (truth, lie) = story.weigh(pack, self.bluff);
            let lie = if self.several_seers { lie.max(truth) } else { lie };
            all_lies *= lie;
            truth_to_lie[story.seat] = truth / lie;
        }
        let hidden = (self.unheard - pack).len() as f64 + SHY_SEER * (self.shy - pack).len() as f64;
        self.claimants.iter().fold(all_lies * hidden, |sum, seat| {
            self.sums.seer[seat] += all_lies * truth_to_lie[seat];
            sum + all_lies * truth_to_lie[seat]
        })
    }
}

impl Belief {
    pub fn of(view: &View, record: &Record, outlook: &Outlook, in_depth: bool) -> Self {
        let mut weighing = Weighing::new(view, record, outlook, in_depth);
        let open = view.seats() - outlook.wolves - outlook.good;
        let more = view.board.wolves().saturating_sub(outlook.wolves.len());
        weighing.visit(outlook.wolves, 1.0, open, more);
        let Weighing { total, mut sums, .. } = weighing;
        for seat in view.seats().iter() {
            // A pretended outlook may leave no pack possible.
            (sums.wolf[seat], sums.seer[seat]) = if total.is_normal() {
                (sums.wolf[seat] / total, sums.seer[seat] / total)
            } else {
                (if open.has(seat) { 0.5 } else { f64::from(outlook.wolves.has(seat)) }, 0.0)
            };
        }
        sums
    }
}
