//! Turns the record of a game into clues.

use super::super::super::event::BallotPurpose;
use super::super::super::record::{Ballot, Claim, Death, Record};
use super::super::super::role::Role;
use super::super::super::seats::{BySeat, Seats};
use super::super::super::statement::{ReasonKind, Stance};
use super::super::super::view::View;
use super::clue::{Clue, Kind, NOBODY, Tag, Tags};
use super::knowledge::Knowledge;
use crate::rules::Seat;

/// How much of the record an observer takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// It notices claims, reports, contradictions and deaths.
    ClaimsOnly,
    /// It also weighs every vote and opinion.
    Full,
}

/// Lists the clues that an observer with this knowledge finds in the record.
pub fn clues(view: &View, record: &Record, knowledge: &Knowledge, attention: Attention) -> Vec<Clue> {
    let seers = record.seers.iter().copied().collect();
    let mut finder = ClueFinder { view, record, knowledge, seers, clues: Vec::with_capacity(256) };
    finder.find_in_seer_claims();
    finder.find_in_other_claims();
    finder.find_in_slips();
    finder.find_in_nights();
    finder.find_in_deaths();
    if attention == Attention::Full {
        finder.find_in_ballots();
        finder.find_in_opinions();
    }
    finder.clues
}

struct ClueFinder<'a> {
    view: &'a View,
    record: &'a Record,
    knowledge: &'a Knowledge,
    /// The seats that claim to be the seer.
    seers: Seats,
    clues: Vec<Clue>,
}

impl ClueFinder<'_> {
    fn add(&mut self, kind: Kind, tags: Tags, actor: Seat, target: Seat) {
        if actor != target {
            let tags = tags.with(Tag::Always, true).with(Tag::SheriffBoard, self.view.board.sheriff);
            self.clues.push(Clue { kind, tags, actor, target });
        }
    }

    /// Adds a clue about what a seat chose to do, unless that seat is the observer.
    fn add_conduct(&mut self, kind: Kind, tags: Tags, actor: Seat, target: Seat) {
        if Some(actor) != self.knowledge.observer {
            self.add(kind, tags.with(Tag::BySeer, self.seers.has(actor)), actor, target);
        }
    }

    /// Adds a clue that is too rare in self-play for its circumstances to be weighed.
    fn add_slip(&mut self, kind: Kind, actor: Seat) {
        if Some(actor) != self.knowledge.observer {
            self.clues.push(Clue { kind, tags: Tags::NONE.with(Tag::Always, true), actor, target: NOBODY });
        }
    }

    fn day_tags(&self, day: u16) -> Tags {
        Tags::NONE.with(Tag::FirstDay, day == 1).with(Tag::Today, day == self.view.day)
    }

    /// Describes the target of a vote or an opinion as it stood on that day.
    fn target_tags(&self, day: u16, target: Seat) -> Tags {
        let reported = |wolf| self.record.checks_on(target).any(|check| check.day <= day && check.wolf == wolf);
        let claim = self.record.claim_of(target).filter(|claim| claim.day <= day).map(|claim| claim.role);
        self.day_tags(day)
            .with(Tag::OnSeer, claim == Some(Role::Seer))
            .with(Tag::OnPower, claim.is_some_and(|role| role.is_special() && role != Role::Seer))
            .with(Tag::OnReportedWolf, reported(true))
            .with(Tag::OnReportedGood, reported(false))
    }

    fn claim_tags(&self, claim: Claim) -> Tags {
        let (record, knowledge) = (self.record, self.knowledge);
        let is_contested = record.claimants(claim.role).len() > self.view.board.count(claim.role);
        let unheard = (self.view.seats() - record.heard_since_claim[claim.by] - knowledge.wolves).without(claim.by);
        let unheard = unheard.filter(|seat| record.claims[seat].is_none() && knowledge.roles[seat].is_none()).len();
        self.day_tags(claim.day)
            .with(Tag::Contested, is_contested)
            .with(Tag::FewUnheard, !is_contested && (1..=2).contains(&unheard))
            .with(Tag::ManyUnheard, !is_contested && unheard > 2)
            .with(Tag::UnderPressure, claim.is_under_pressure)
            .with(Tag::LastWords, claim.is_last_words)
    }

    fn find_in_seer_claims(&mut self) {
        let record = self.record;
        for (order, claim) in record.seers.iter().filter_map(|&seer| record.claim_of(seer)).enumerate() {
            let seer = claim.by;
            let tags = self.claim_tags(*claim).with(Tag::First, order == 0).with(Tag::Late, record.late.has(seer));
            self.add(Kind::ClaimedSeer, tags, seer, NOBODY);
            for &earlier in &record.seers[..order] {
                self.add(Kind::ContestedSeer, self.day_tags(claim.day), seer, earlier);
            }
            let is_contested = record.seers.len() > 1;
            for check in record.checks_by(seer) {
                let was_dead = record.deaths[check.seat]
                    .is_some_and(|(day, death)| day < check.day || day == check.day && death == Death::Night);
                let tags = Tags::NONE
                    .with(Tag::FirstDay, check.day == 1)
                    .with(Tag::Contested, is_contested)
                    .with(Tag::OnSeer, self.seers.has(check.seat))
                    .with(Tag::OnDead, was_dead)
                    .with(Tag::ByBadge, check.is_by_badge);
                self.add(if check.wolf { Kind::ReportedWolf } else { Kind::ReportedGood }, tags, seer, check.seat);
            }
            let last_night_alive = match record.deaths[seer] {
                Some((day, Death::Night)) => day.saturating_sub(1),
                Some((day, _)) => day,
                None => record.nights.len() as u16,
            };
            for night in (claim.day..last_night_alive).take(3) {
                let tags = Tags::NONE.with(Tag::First, night == claim.day).with(Tag::Contested, is_contested);
                self.add(Kind::SurvivedAsSeer, tags, seer, NOBODY);
            }
        }
    }

    /// Says whether the observer knows that a claim is false.
    fn is_refuted(&self, claim: Claim) -> bool {
        let roles = &self.knowledge.roles;
        let holders = self.view.seats().without(claim.by).filter(|seat| roles[seat] == Some(claim.role));
        let was_exiled = matches!(self.record.deaths[claim.by], Some((_, Death::Exile)));
        claim.role.is_wolf()
            || holders.len() >= self.view.board.count(claim.role)
            || claim.role == Role::Idiot && was_exiled && roles[claim.by].is_none()
    }

    fn find_in_other_claims(&mut self) {
        let record = self.record;
        let claims: Vec<Claim> = record.standing_claims().filter(|claim| claim.role != Role::Seer).copied().collect();
        for (order, &claim) in claims.iter().enumerate() {
            let tags = self.claim_tags(claim);
            if self.is_refuted(claim) {
                self.add(Kind::ClaimedFalsely, Tags::NONE, claim.by, NOBODY);
            } else if claim.role == Role::Villager {
                self.add(Kind::ClaimedVillager, tags, claim.by, NOBODY);
            } else {
                let tags =
                    tags.with(Tag::ByWitch, claim.role == Role::Witch).with(Tag::ByHunter, claim.role == Role::Hunter);
                self.add(Kind::ClaimedPower, tags, claim.by, NOBODY);
                let rivals = claims[..order].iter().filter(|earlier| earlier.role == claim.role);
                for rival in rivals.skip(self.view.board.count(claim.role).saturating_sub(1)) {
                    self.add(Kind::ContestedPower, Tags::NONE, claim.by, rival.by);
                }
            }
        }
        let witches = record.claimants(Role::Witch);
        for witch in witches.iter() {
            for (stance, kind) in [(Stance::Saved, Kind::ReportedSave), (Stance::Poisoned, Kind::ReportedPoison)] {
                if let Some(remark) = record.said(witch, stance).next() {
                    let tags = Tags::NONE
                        .with(Tag::Contested, witches.len() > 1)
                        .with(Tag::OnSeer, self.seers.has(remark.seat));
                    self.add_conduct(kind, tags, witch, remark.seat);
                }
            }
        }
    }

    fn find_in_slips(&mut self) {
        for slip in &self.record.slips {
            let was_seer = self.record.ever_claimed_seer.has(slip.by) && !self.seers.has(slip.by);
            let kind = match slip.reason.kind {
                ReasonKind::ChangedClaim if was_seer => Kind::DroppedSeerClaim,
                ReasonKind::ChangedClaim => Kind::ChangedClaim,
                ReasonKind::TurnedOn => Kind::ReversedOpinion,
                ReasonKind::Dodged => Kind::DodgedQuestion,
                ReasonKind::BrokeCall => Kind::BrokeCall,
                _ => Kind::ReportedImpossibly,
            };
            self.add_slip(kind, slip.by);
        }
    }

    fn find_in_nights(&mut self) {
        let (record, knowledge) = (self.record, self.knowledge);
        let said_poisoned: Seats =
            record.remarks.iter().filter(|remark| remark.stance == Stance::Poisoned).map(|it| it.seat).collect();
        let seers = self.seers;
        let tags = |night, seat| Tags::NONE.with(Tag::FirstDay, night == 1).with(Tag::BySeer, seers.has(seat));
        for &(night, seat) in &knowledge.attacked {
            self.add(Kind::WasAttacked, tags(night, seat), seat, NOBODY);
        }
        for (night, &dead) in (1..=u16::MAX).zip(&record.nights) {
            let dead = dead - knowledge.poisoned.into_iter().collect();
            for seat in dead.iter().filter(|&seat| !knowledge.attacked.contains(&(night, seat))) {
                let tags = tags(night, seat)
                    .with(Tag::NotAlone, dead.len() > 1)
                    .with(Tag::SaidPoisoned, knowledge.poisoned.is_none() && said_poisoned.has(seat));
                self.add(Kind::DiedAtNight, tags, seat, NOBODY);
                for other in dead.iter().filter(|&other| other > seat) {
                    self.add(Kind::DiedTogether, Tags::NONE, seat, other);
                }
            }
        }
    }

    fn find_in_deaths(&mut self) {
        let record = self.record;
        for seat in self.view.seats().iter() {
            if let Some((day, Death::Exile)) = record.deaths[seat] {
                self.add(Kind::WasExiled, Tags::NONE.with(Tag::FirstDay, day == 1), seat, NOBODY);
            }
        }
        for &(actor, target) in &record.taken_along {
            let tags =
                self.target_tags(self.view.day, target).with(Tag::ByHunter, record.claims[actor] == Some(Role::Hunter));
            self.add_conduct(Kind::TookAlong, tags, actor, target);
        }
        for &(from, to) in &record.badges {
            let kind = if to.is_some() { Kind::PassedBadge } else { Kind::DestroyedBadge };
            self.add_conduct(kind, Tags::NONE, from, to.unwrap_or(NOBODY));
        }
    }

    fn find_in_ballots(&mut self) {
        for seat in (self.record.ran - self.record.ever_claimed_seer).iter() {
            self.add_conduct(Kind::Ran, Tags::NONE, seat, NOBODY);
        }
        for ballot in &self.record.ballots {
            let leader = ballot.leader();
            for &(voter, choice) in ballot.votes.iter() {
                let Some(target) = choice else {
                    self.add_conduct(Kind::Abstained, Tags::NONE, voter, NOBODY);
                    continue;
                };
                let tags = self.target_tags(ballot.day, target).with(Tag::WithMajority, choice == leader);
                if ballot.purpose == BallotPurpose::Sheriff {
                    self.add_conduct(Kind::VotedForSheriff, tags, voter, target);
                } else {
                    self.add_conduct(Kind::VotedToExile, tags, voter, target);
                    self.find_allies(ballot, voter, target, choice == leader);
                }
            }
        }
    }

    /// Finds whom a vote to exile `target` lined its voter up with.
    fn find_allies(&mut self, ballot: &Ballot, voter: Seat, target: Seat, is_with_majority: bool) {
        let tags = Tags::NONE.with(Tag::FirstDay, ballot.day == 1);
        for check in self.record.checks_on(target).filter(|check| check.wolf && check.day <= ballot.day) {
            self.add_conduct(Kind::FollowedCheck, tags, voter, check.seer);
        }
        if !is_with_majority {
            let allies = ballot.voters_for(target) - self.knowledge.observer.into_iter().collect();
            for ally in allies.iter().filter(|&ally| ally > voter) {
                self.add_conduct(Kind::VotedTogether, tags, voter, ally);
            }
        }
    }

    fn find_in_opinions(&mut self) {
        // An opinion counts once, however often it is repeated.
        let mut counted: [BySeat<Seats>; 3] = Default::default();
        let mut named = [Seats::NONE; 3];
        for remark in &self.record.remarks {
            let (kind, index) = match remark.stance {
                Stance::Suspect | Stance::Call => (Kind::Accused, 0),
                Stance::Trust => (Kind::Trusted, 1),
                Stance::Back => (Kind::Backed, 2),
                _ => continue,
            };
            if !counted[index][remark.by].has(remark.seat) {
                let tags = self
                    .target_tags(remark.day, remark.seat)
                    .with(Tag::First, !named[index].has(remark.seat))
                    .with(Tag::LastWords, remark.is_last_words);
                self.add_conduct(kind, tags, remark.by, remark.seat);
                counted[index][remark.by].add(remark.seat);
                named[index].add(remark.seat);
            }
        }
        for turn in self.record.turns.iter().filter(|turn| !turn.took_a_stand) {
            if turn.is_silent && !turn.is_uninformed {
                self.add_slip(Kind::StayedSilent, turn.by);
                continue;
            }
            let tags = Tags::NONE.with(Tag::FirstDay, turn.day == 1).with(Tag::Uninformed, turn.is_uninformed);
            self.add_conduct(Kind::TookNoStand, tags, turn.by, NOBODY);
        }
    }
}
