//! What the record says of who the wolves are, as log-odds for each seat and each pair of seats.

use super::super::event::Contest;
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::{BySeat, Seats};
use super::super::statement::Stance;
use super::super::view::View;
use super::belief::Outlook;
use crate::rules::Seat;

/// How much likelier it is that one seat does something to another, than if both were good.
#[derive(Clone, Copy)]
struct Tell {
    wolf_to_good: f64,
    good_to_wolf: f64,
    wolf_to_wolf: f64,
}

const fn tell(wolf_to_good: f64, good_to_wolf: f64, wolf_to_wolf: f64) -> Tell {
    Tell { wolf_to_good, good_to_wolf, wolf_to_wolf }
}

const EXILE_VOTE: Tell = tell(0.45, 0.15, -0.8);
const SHERIFF_VOTE: Tell = tell(-0.5, -0.2, 0.6);
const ATTACK: Tell = tell(0.1, 0.05, -0.45);
const SUPPORT: Tell = tell(-0.3, -0.1, 0.35);
const BADGE: Tell = tell(-0.7, -0.5, 0.7);
/// Wolves seldom attack their own.
const SAVE: Tell = tell(0.0, -2.8, 0.0);
/// Two claims to one role: good players rarely lie, and wolves rarely contest each other.
const RIVALRY: Tell = tell(3.5, 3.5, 1.5);
const KILLED_AT_NIGHT: f64 = -3.2;
/// Of two who die in one night, a seer is more likely to be the one that the wolves chose.
const LIKELIER_VICTIM: f64 = -1.2;
/// How much of a vote's meaning an ordinary player takes in.
const PASSING_HEED: f64 = 0.2;
const LIE_ABOUT_A_ROLE: f64 = 4.5;
/// The odds of a wolf making a claim, for each seat that might yet be its true holder.
const FALSE_CLAIM: f64 = 0.12;

#[derive(Default)]
pub struct Evidence {
    me: Option<Seat>,
    pub alone: BySeat<f64>,
    /// Added where both are wolves; the lower seat first.
    pub together: BySeat<BySeat<f64>>,
}

impl Evidence {
    /// Unless `in_depth`, votes count for little and opinions for nothing.
    pub fn of(view: &View, record: &Record, outlook: &Outlook, in_depth: bool) -> Self {
        let mut evidence = Self { me: outlook.me, ..Self::default() };
        evidence.weigh_claims(view, record, outlook);
        evidence.weigh_nights(record, outlook);
        evidence.weigh_votes(record, if in_depth { 1.0 } else { PASSING_HEED });
        if in_depth {
            evidence.weigh_opinions(record);
        }
        evidence
    }

    /// What a reasoner did itself is no evidence for its own beliefs.
    fn add_conduct(&mut self, by: Seat, to: Seat, tell: Tell) {
        if Some(by) != self.me {
            self.add(by, to, tell);
        }
    }

    fn add(&mut self, by: Seat, to: Seat, tell: Tell) {
        if by != to {
            self.alone[by] += tell.wolf_to_good;
            self.alone[to] += tell.good_to_wolf;
            self.together[by.min(to)][by.max(to)] += tell.wolf_to_wolf - tell.wolf_to_good - tell.good_to_wolf;
        }
    }

    fn weigh_claims(&mut self, view: &View, record: &Record, outlook: &Outlook) {
        for role in view.board.kinds().filter(|&role| role != Role::Seer && role != Role::Villager) {
            let holders = view.seats().filter(|seat| outlook.roles[seat] == Some(role));
            let claimants = record.claimants(role) - holders;
            let vacancies = view.board.count(role).saturating_sub(holders.len());
            for seat in claimants.iter() {
                if role.is_wolf() || vacancies == 0 {
                    self.alone[seat] += LIE_ABOUT_A_ROLE;
                } else if claimants.len() <= vacancies {
                    let unheard = view.seats() - record.heard_since_claim[seat] - outlook.wolves;
                    let might_hold = unheard.filter(|it| record.claims[it].is_none() && outlook.roles[it].is_none());
                    self.alone[seat] += libm::log(FALSE_CLAIM * (might_hold.len() as f64 + 0.4));
                } else {
                    claimants.iter().filter(|&rival| rival > seat).for_each(|rival| self.add(seat, rival, RIVALRY));
                }
            }
        }
        let mut saves: Vec<_> = record.remarks.iter().filter(|it| it.stance == Stance::Saved).collect();
        saves.dedup_by_key(|remark| remark.by);
        for remark in saves {
            self.add(remark.by, remark.seat, SAVE);
        }
    }

    fn weigh_nights(&mut self, record: &Record, outlook: &Outlook) {
        let said_poisoned = record.remarks.iter().filter(|it| it.stance == Stance::Poisoned).map(|it| it.seat);
        let poisoned: Seats = said_poisoned.chain(outlook.poisoned).collect();
        let mut victims = outlook.victims;
        for &dead in &record.nights {
            match Vec::from(dead - poisoned)[..] {
                [victim] => victims.add(victim),
                [one, other] => {
                    self.together[one][other] += KILLED_AT_NIGHT;
                    let seers = dead.iter().filter(|seat| record.seers.contains(seat));
                    seers.for_each(|seer| self.alone[seer] += LIKELIER_VICTIM);
                }
                _ => {}
            }
        }
        for victim in victims.iter() {
            self.alone[victim] += KILLED_AT_NIGHT;
        }
    }

    fn weigh_votes(&mut self, record: &Record, heed: f64) {
        for poll in &record.polls {
            let full = if poll.contest == Contest::Sheriff { SHERIFF_VOTE } else { EXILE_VOTE };
            let heeded = tell(heed * full.wolf_to_good, heed * full.good_to_wolf, heed * full.wolf_to_wolf);
            for (by, to) in poll.votes.iter().filter_map(|&(voter, choice)| Some((voter, choice?))) {
                self.add_conduct(by, to, heeded);
            }
        }
    }

    fn weigh_opinions(&mut self, record: &Record) {
        // Saying a thing again adds nothing, and what a seer says follows from the checks.
        let (mut attacked, mut supported) = (BySeat::<Seats>::default(), BySeat::<Seats>::default());
        for remark in
            record.remarks.iter().filter(|it| !(record.seers.contains(&it.by) && record.seers.contains(&it.seat)))
        {
            let (done, tell) = match remark.stance {
                Stance::Suspect | Stance::Call => (&mut attacked[remark.by], ATTACK),
                Stance::Trust | Stance::Back => (&mut supported[remark.by], SUPPORT),
                _ => continue,
            };
            if !done.has(remark.seat) {
                done.add(remark.seat);
                self.add_conduct(remark.by, remark.seat, tell);
            }
        }
        record.badges.iter().for_each(|&(from, to)| self.add_conduct(from, to.unwrap_or(from), BADGE));
    }
}
