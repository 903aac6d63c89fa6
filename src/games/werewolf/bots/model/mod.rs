//! The model by which bots judge who the wolves are.
//!
//! A guess at the truth is a pack of wolves together with a true seer among the seats that claim to be one, or none.
//! Each clue adds a fitted weight to each guess, according to what its seats are in that guess. A guess is as likely
//! as the exponential of its total, and every guess that the observer's knowledge allows is counted.

pub mod clue;
mod evidence;
mod knowledge;
pub mod weights;

use clue::Clue;
pub use evidence::Attention;
pub use knowledge::Knowledge;
pub use weights::Weights;
use weights::{Class, Row, cell};

use super::super::board::Goal;
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::{BySeat, Seats};
use super::super::view::View;
use crate::rules::Seat;

/// The chance that each seat is a wolf, and that each seat which claims to be the seer is one.
#[derive(Clone, Debug, Default)]
pub struct Belief {
    pub wolf: BySeat<f64>,
    pub seer: BySeat<f64>,
}

/// One observer's clues, and the limits on its guesses.
#[derive(Clone)]
pub struct Evidence {
    pub clues: Vec<Clue>,
    seats: Seats,
    alive: Seats,
    wolves: Seats,
    good: Seats,
    pack_size: usize,
    /// The numbers of living wolves with which the game would still be going on.
    living_wolves: std::ops::RangeInclusive<usize>,
    /// Each possible set of claimants who are true seers. A set is empty or has one seat, unless the board has
    /// several seers. Then there is only one set, and any of its seats that is good counts as a seer.
    seer_cases: Vec<Seats>,
    has_one_seer: bool,
}

/// The summed weights of all the guesses that have the same seers.
#[derive(Clone, Default)]
pub struct Case {
    pub seers: Seats,
    pub total: f64,
    /// The part of the total in which a seat is a wolf.
    pub wolf: BySeat<f64>,
    /// The part of the total in which two seats are both wolves. Each pair is counted under one of its two orders.
    pub both_wolves: BySeat<BySeat<f64>>,
}

impl Case {
    /// Gives the class that a seat has in this case if it is not a wolf.
    pub fn class_if_good(&self, seat: Seat) -> Class {
        if self.seers.has(seat) { Class::Seer } else { Class::Good }
    }
}

impl Evidence {
    pub fn of(view: &View, record: &Record, knowledge: &Knowledge, attention: Attention) -> Self {
        let (board, claimants) = (&view.board, record.claimants(Role::Seer));
        let known_seers = view.seats().filter(|seat| knowledge.roles[seat] == Some(Role::Seer));
        let has_one_seer = board.count(Role::Seer) == 1;
        let seer_cases = if !has_one_seer {
            vec![claimants]
        } else if known_seers.is_empty() {
            let possible = (claimants - knowledge.wolves).filter(|seat| knowledge.roles[seat].is_none());
            possible.iter().map(Seats::only).chain([Seats::NONE]).collect()
        } else {
            vec![known_seers & claimants]
        };
        let alive = view.alive.len();
        let needs_both_kinds = board.has(Role::Villager) && board.roles.iter().any(|role| role.is_special());
        let living_wolves = match board.goal {
            _ if view.winner.is_some() => 0..=alive,
            // Lovers of two sides keep a game going that would otherwise be over.
            _ if board.has(Role::Cupid) => 1..=alive,
            Goal::Parity => 1..=alive.saturating_sub(1) / 2,
            Goal::Side if needs_both_kinds => 1..=alive.saturating_sub(2),
            Goal::Side | Goal::All => 1..=alive.saturating_sub(1),
        };
        Self {
            clues: evidence::clues(view, record, knowledge, attention),
            seats: view.seats(),
            alive: view.alive,
            wolves: knowledge.wolves,
            good: knowledge.good,
            pack_size: board.wolves(),
            living_wolves,
            seer_cases,
            has_one_seer,
        }
    }

    /// Weighs every guess, and sums the weights for each case of who the seer is.
    pub fn cases(&self, weights: &Weights) -> Vec<Case> {
        let rows: Vec<Row> = self.clues.iter().map(|&clue| weights.of(clue)).collect();
        self.seer_cases.iter().map(|&seers| self.weigh_case(seers, &rows)).collect()
    }

    fn weigh_case(&self, seers: Seats, rows: &[Row]) -> Case {
        let mut sum = PackSum {
            evidence: self,
            alone: BySeat::default(),
            together: BySeat::default(),
            case: Case { seers, ..Case::default() },
        };
        let mut all_good = 0.0;
        for (&Clue { actor, target, .. }, row) in self.clues.iter().zip(rows) {
            let (good_actor, good_target) = (sum.case.class_if_good(actor), sum.case.class_if_good(target));
            let neither = row[cell(good_actor, good_target)];
            let (only_actor, only_target) = (row[cell(Class::Wolf, good_target)], row[cell(good_actor, Class::Wolf)]);
            all_good += neither;
            sum.alone[actor] += only_actor - neither;
            sum.alone[target] += only_target - neither;
            sum.together[actor.min(target)][actor.max(target)] +=
                row[cell(Class::Wolf, Class::Wolf)] - only_actor - only_target + neither;
        }
        for seat in self.seats.iter() {
            sum.alone[seat] = libm::exp(sum.alone[seat]);
            for other in self.seats.iter().filter(|&other| other > seat) {
                let factor = libm::exp(sum.together[seat][other]);
                (sum.together[seat][other], sum.together[other][seat]) = (factor, factor);
            }
        }
        let good = if self.has_one_seer { self.good | seers } else { self.good };
        sum.case.total = sum.add_packs(Seats::NONE, libm::exp(all_good), self.seats - self.wolves - good);
        sum.case
    }

    pub fn belief(&self, weights: &Weights) -> Belief {
        let (cases, mut belief) = (self.cases(weights), Belief::default());
        let total: f64 = cases.iter().map(|case| case.total).sum();
        for seat in self.seats.iter() {
            if total.is_normal() {
                belief.wolf[seat] = cases.iter().map(|case| case.wolf[seat]).sum::<f64>() / total;
                let as_seer = cases.iter().filter(|case| case.seers.has(seat));
                belief.seer[seat] = as_seer.map(|case| case.total - case.wolf[seat]).sum::<f64>() / total;
            } else if !self.good.has(seat) {
                // Pretended knowledge can leave no pack possible.
                belief.wolf[seat] = if self.wolves.has(seat) { 1.0 } else { 0.5 };
            }
        }
        belief
    }
}

/// Sums the weights of all the packs in one case.
struct PackSum<'a> {
    evidence: &'a Evidence,
    /// The factor by which a pack's weight grows when it includes a seat.
    alone: BySeat<f64>,
    /// The further factor for including both of two seats.
    together: BySeat<BySeat<f64>>,
    case: Case,
}

impl PackSum<'_> {
    /// Counts every way to complete `pack`, which has this `weight`, with the known wolves and then `open` seats.
    /// Returns the sum of their weights.
    fn add_packs(&mut self, pack: Seats, weight: f64, mut open: Seats) -> f64 {
        let evidence = self.evidence;
        if let Some(known) = (evidence.wolves - pack).lowest() {
            return self.add_packs_with(known, pack, weight, open);
        }
        let missing = evidence.pack_size.saturating_sub(pack.len());
        if missing == 0 {
            return if evidence.living_wolves.contains(&(pack & evidence.alive).len()) { weight } else { 0.0 };
        }
        let mut total = 0.0;
        while let Some(seat) = open.lowest().filter(|_| open.len() >= missing) {
            open = open.without(seat);
            total += self.add_packs_with(seat, pack, weight, open);
        }
        total
    }

    fn add_packs_with(&mut self, seat: Seat, pack: Seats, weight: f64, open: Seats) -> f64 {
        let mut weight = weight * self.alone[seat];
        for wolf in pack.iter() {
            weight *= self.together[seat][wolf];
        }
        let total = self.add_packs(pack.with(seat), weight, open);
        self.case.wolf[seat] += total;
        for wolf in pack.iter() {
            self.case.both_wolves[seat][wolf] += total;
        }
        total
    }
}
