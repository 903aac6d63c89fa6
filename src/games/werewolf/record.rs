//! A view's history, sorted into what was claimed, voted and learnt. Screens and bots both read it.

use super::event::{Channel, Contest, Event, Votes};
use super::moves::{Act, Move, Verb};
use super::role::Role;
use super::seats::{BySeat, Seats};
use super::statement::{Reason, Stance, Statement};
use super::view::View;
use crate::rules::Seat;

/// A check that `seer` says they made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub seer: Seat,
    pub seat: Seat,
    pub wolf: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Remark {
    pub day: u16,
    pub by: Seat,
    pub stance: Stance,
    pub seat: Seat,
    pub reason: Option<Reason>,
}

#[derive(Clone, Debug)]
pub struct Poll {
    pub day: u16,
    pub contest: Contest,
    pub votes: Votes,
}

impl Poll {
    /// `None` if the seat had no vote.
    #[expect(clippy::option_option, reason = "no vote, an abstention, or a choice")]
    pub fn choice_of(&self, voter: Seat) -> Option<Option<Seat>> {
        self.votes.iter().find(|vote| vote.0 == voter).map(|vote| vote.1)
    }
}

/// How a seat died, as far as the table knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Night,
    Exile,
    Other,
}

/// What the wolves have agreed about claiming seer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Bluff(Seat),
    Hide,
}

/// What only the viewer, or their pack, knows.
#[derive(Clone, Debug, Default)]
pub struct Private {
    /// The seer's checks in order, and whether each found a wolf.
    pub seen: Vec<(Seat, bool)>,
    /// The wolves' victims, by night.
    pub victims: Vec<(u16, Seat)>,
    pub saved: Option<Seat>,
    pub poisoned: Option<Seat>,
    pub lovers: Seats,
    pub plan: Option<Plan>,
    /// Tonight's latest proposal, and tonight's votes.
    pub proposal: Option<Seat>,
    pub pointed: Vec<Option<Seat>>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    day: u16,
    /// Each seat's latest claim.
    pub claims: BySeat<Option<Role>>,
    /// Those who claim to be the seer, in the order that they came out.
    pub seers: Vec<Seat>,
    /// Those who claimed seer only after a speech without it.
    pub late: Seats,
    /// For a claim, those who have since had a turn in which to contest it.
    pub heard_since_claim: BySeat<Seats>,
    pub checks: Vec<Check>,
    pub remarks: Vec<Remark>,
    pub polls: Vec<Poll>,
    /// Each night's dead.
    pub nights: Vec<Seats>,
    pub exits: BySeat<Option<(u16, Exit)>>,
    /// Each hand that the badge passed from, and to.
    pub badges: Vec<(Seat, Seat)>,
    pub ran: Seats,
    /// Those in the latest tie.
    pub tied: Seats,
    pub spoke: Seats,
    pub spoke_today: Seats,
    /// What the moderator has shown to everyone.
    pub shown: BySeat<Option<Role>>,
    pub shown_wolves: Seats,
    pub shown_good: Seats,
    pub private: Private,
}

impl Record {
    pub fn of(view: &View) -> Self {
        let mut record = Self::default();
        for event in &view.history {
            record.hear_in_private(event, view);
            record.hear(event);
        }
        record
    }

    fn hear_in_private(&mut self, event: &Event, view: &View) {
        let private = &mut self.private;
        match *event {
            Event::Nightfall { .. } => (private.proposal, private.pointed) = (None, Vec::new()),
            Event::Checked { seat, wolf, .. } => private.seen.push((seat, wolf)),
            Event::Victim(Some(seat)) => private.victims.push((self.day, seat)),
            Event::Linked { lovers } => private.lovers = lovers.iter().map(|lover| lover.0).collect(),
            Event::Chose(Move { seat, ref act }) => match *act {
                Act::Save => private.saved = private.victims.last().map(|victim| victim.1),
                Act::Target(Verb::Poison, target) => private.poisoned = Some(target),
                Act::Target(Verb::Charm, _) => {}
                Act::Link(one, other) => private.lovers = Seats::only(one).with(other),
                _ if view.role_of(seat).is_some_and(Role::is_wolf) => private.pointed.push(act.target()),
                _ => {}
            },
            Event::Spoke { channel: Channel::Pack, ref statements, .. } => {
                for statement in statements.iter() {
                    match *statement {
                        Statement::About(Stance::Propose, seat, _) => private.proposal = Some(seat),
                        Statement::About(Stance::Bluff, seat, _) => private.plan = Some(Plan::Bluff(seat)),
                        _ => private.plan = Some(Plan::Hide),
                    }
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, event: &Event) {
        if !matches!(event, Event::Dealt { .. } | Event::Linked { .. } | Event::Checked { .. }) {
            for (seat, role) in event.roles_shown().into_iter().flatten() {
                self.shown[seat] = Some(role);
                self.show_side(seat, role.is_wolf());
            }
        }
        match *event {
            Event::Nightfall { day } => (self.day, self.spoke_today) = (day, Seats::NONE),
            Event::Nominated(seats) => self.ran = seats,
            Event::Tied(seats) => self.tied = seats,
            Event::Elected(_) => self.spoke_today = Seats::NONE,
            Event::NightDeaths(dead) => {
                self.nights.push(dead);
                dead.iter().for_each(|seat| self.leave(seat, Exit::Night));
            }
            Event::Spoke { seat, channel: Channel::Table, ref statements, .. } => self.hear_speech(seat, statements),
            Event::Ballot { contest, ref votes, .. } => {
                self.polls.push(Poll { day: self.day, contest, votes: votes.clone() });
            }
            Event::Exiled(Some(seat)) => self.leave(seat, Exit::Exile),
            Event::Shot { target: seat, .. }
            | Event::Fired { target: seat, .. }
            | Event::CharmedDied { seat, .. }
            | Event::LoverDied(seat) => self.leave(seat, Exit::Other),
            Event::Duelled { knight, target, wolf } => {
                self.show_side(target, wolf);
                self.leave(if wolf { target } else { knight }, Exit::Other);
            }
            Event::Exploded { seat, taken, .. } => {
                taken.into_iter().chain([seat]).for_each(|it| self.leave(it, Exit::Other));
            }
            Event::Badge { from, to } => self.hear_badge(from, to),
            _ => {}
        }
    }

    fn show_side(&mut self, seat: Seat, wolf: bool) {
        if wolf { &mut self.shown_wolves } else { &mut self.shown_good }.add(seat);
    }

    fn leave(&mut self, seat: Seat, exit: Exit) {
        self.exits[seat] = Some((self.day, exit));
    }

    fn hear_speech(&mut self, by: Seat, statements: &[Statement]) {
        for &statement in statements {
            match statement {
                Statement::Claim(role) => self.claim(by, role),
                Statement::Report { seat, wolf } => {
                    self.claim(by, Role::Seer);
                    self.add_check(Check { seer: by, seat, wolf });
                }
                Statement::About(stance, seat, reason) => {
                    match stance {
                        Stance::Saved | Stance::Poisoned => self.claim(by, Role::Witch),
                        Stance::Flow => self.claim(by, Role::Seer),
                        _ => {}
                    }
                    self.remarks.push(Remark { day: self.day, by, stance, seat, reason });
                }
                Statement::Unsure | Statement::Hide => {}
            }
        }
        self.spoke.add(by);
        self.spoke_today.add(by);
        for seat in Seats::ALL.iter() {
            self.heard_since_claim[seat].add(by);
        }
    }

    pub fn claim(&mut self, by: Seat, role: Role) {
        if self.claims[by].replace(role) == Some(role) {
            return;
        }
        self.heard_since_claim[by] = Seats::NONE;
        self.seers.retain(|&seer| seer != by);
        self.checks.retain(|check| check.seer != by);
        if role == Role::Seer {
            self.seers.push(by);
            if self.spoke.has(by) && (self.day > 1 || !self.spoke_today.has(by)) {
                self.late.add(by);
            }
        }
    }

    pub fn add_check(&mut self, check: Check) {
        if !self.checks.contains(&check) {
            self.checks.push(check);
        }
    }

    /// A seer who dies in the night tells their last check by where the badge goes.
    fn hear_badge(&mut self, from: Seat, to: Option<Seat>) {
        self.badges.extend(to.map(|to| (from, to)));
        let told_by_badge = self.exits[from] == Some((self.day, Exit::Night)) && self.seers.contains(&from);
        if let Some(seat) = self.flow(from, self.day).filter(|&seat| told_by_badge && self.exits[seat].is_none()) {
            self.add_check(Check { seer: from, seat, wolf: to != Some(seat) });
        }
    }

    /// Whom `seer` promised to check in this night.
    pub fn flow(&self, seer: Seat, night: u16) -> Option<Seat> {
        self.said(seer, Stance::Flow).filter(|remark| night.checked_sub(1) == Some(remark.day)).last().map(|it| it.seat)
    }

    pub fn said(&self, by: Seat, stance: Stance) -> impl Iterator<Item = &Remark> {
        self.remarks.iter().filter(move |remark| remark.by == by && remark.stance == stance)
    }

    /// The seat that `by` last called for a vote on, on this day.
    pub fn call(&self, by: Seat, day: u16) -> Option<Seat> {
        self.said(by, Stance::Call).filter(|remark| remark.day == day).last().map(|remark| remark.seat)
    }

    /// Whom the wolves attack in this night, if the viewer has been told.
    pub fn victim_on(&self, night: u16) -> Option<Seat> {
        self.private.victims.last().filter(|victim| victim.0 == night).map(|victim| victim.1)
    }

    pub fn checks_by(&self, seer: Seat) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.seer == seer)
    }

    pub fn checks_on(&self, seat: Seat) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.seat == seat)
    }

    pub fn claimants(&self, role: Role) -> Seats {
        Seats::ALL.filter(|seat| self.claims[seat] == Some(role))
    }

    /// Those who died alone in a night, which is nearly always the wolves' doing.
    pub fn sole_victims(&self) -> Seats {
        self.nights.iter().filter_map(|dead| dead.single()).collect()
    }
}
