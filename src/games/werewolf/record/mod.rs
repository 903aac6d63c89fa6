//! A view's history, sorted into what was claimed, said, voted and learnt. Screens and bots both read it.

mod private;
mod speeches;

pub use private::{Plan, Private};
pub use speeches::{Check, Claim, Question, Remark, Slip, Turn};

use super::event::{BallotPurpose, Channel, Event, Step, Votes};
use super::role::Role;
use super::seats::{BySeat, Seats};
use super::statement::{ReasonKind, Stance};
use super::view::View;
use crate::rules::Seat;

/// One round of voting.
#[derive(Clone, Debug)]
pub struct Ballot {
    pub day: u16,
    pub purpose: BallotPurpose,
    pub votes: Votes,
}

impl Ballot {
    /// Returns a seat's choice, which is `Some(None)` if it abstained and `None` if it had no vote.
    #[expect(clippy::option_option, reason = "no vote, an abstention, or a choice")]
    pub fn choice_of(&self, voter: Seat) -> Option<Option<Seat>> {
        self.votes.iter().find(|vote| vote.0 == voter).map(|vote| vote.1)
    }

    pub fn voters_for(&self, seat: Seat) -> Seats {
        self.votes.iter().filter(|vote| vote.1 == Some(seat)).map(|vote| vote.0).collect()
    }

    /// Returns a seat that nobody had more voters than.
    pub fn leader(&self) -> Option<Seat> {
        let targets: Seats = self.votes.iter().filter_map(|vote| vote.1).collect();
        targets.iter().max_by_key(|&seat| self.voters_for(seat).len())
    }
}

/// How a seat died, as far as the table knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Night,
    Exile,
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    day: u16,
    /// The number of wolves on the board.
    pack_size: usize,
    /// Whether the board has one witch and nothing else that prevents or adds a death, so that the nights' deaths
    /// show what she can have done.
    potions_are_checkable: bool,
    /// Each seat's latest claim.
    pub claims: BySeat<Option<Role>>,
    /// The circumstances of each seat's latest claim, in the order that the claims were made.
    claim_details: Vec<Claim>,
    /// The seats that claim to be the seer, in the order that they came out.
    pub seers: Vec<Seat>,
    /// The seats that have claimed seer, whether or not they still do.
    pub ever_claimed_seer: Seats,
    /// The seats that claimed seer only after a speech without the claim, or after staying out of the election.
    pub late: Seats,
    /// For each seat's claim, the seats that have since had a turn in which to contest it.
    pub heard_since_claim: BySeat<Seats>,
    pub checks: Vec<Check>,
    pub remarks: Vec<Remark>,
    /// For each seat, the seats that its latest opinion of was friendly.
    pub supported: BySeat<Seats>,
    /// For each seat, the seats that its latest opinion of was hostile.
    pub attacked: BySeat<Seats>,
    /// The seer that each seat last sided with, in a speech or in the election.
    pub backed: BySeat<Option<Seat>>,
    /// For each seat whose last vote went against its words, the seat that it voted for, until it says why.
    pub unexplained_vote: BySeat<Option<Seat>>,
    /// The questions that wait for an answer.
    questions: Vec<Question>,
    pub answered: Vec<Question>,
    pub slips: Vec<Slip>,
    /// Each finished turn to speak, other than last words.
    pub turns: Vec<Turn>,
    /// The turn that is being taken.
    pub current_turn: Option<Turn>,
    pub ballots: Vec<Ballot>,
    /// Each night's dead.
    pub nights: Vec<Seats>,
    /// The day on which each dead seat died, and how.
    pub deaths: BySeat<Option<(u16, Death)>>,
    /// Each seat that shot, charmed or exploded another to death, with its victim.
    pub taken_along: Vec<(Seat, Seat)>,
    /// Each sheriff who has died, with the heir unless the badge was destroyed.
    pub badges: Vec<(Seat, Option<Seat>)>,
    /// The seats that ran for sheriff.
    pub ran: Seats,
    /// The seats in the latest tie.
    pub tied: Seats,
    /// The seats that have finished a turn to speak.
    pub spoke: Seats,
    /// The seats that have finished a turn in this round of speeches.
    pub spoke_today: Seats,
    /// The roles that the moderator has shown to everyone.
    pub shown: BySeat<Option<Role>>,
    pub shown_wolves: Seats,
    pub shown_good: Seats,
    pub private: Private,
}

impl Record {
    pub fn of(view: &View) -> Self {
        let board = &view.board;
        let potions_are_checkable =
            board.count(Role::Witch) == 1 && !board.has(Role::Guard) && !board.has(Role::Dreamweaver);
        let mut record = Self { pack_size: board.wolves(), potions_are_checkable, ..Self::default() };
        for event in &view.history {
            record.private.hear(event, record.day, view);
            record.hear(event);
        }
        let is_speaking = |turn: &Turn| matches!(view.step, Step::Speech(speaker, _) if speaker == turn.by);
        if !record.current_turn.as_ref().is_some_and(is_speaking) {
            record.end_turn();
        }
        record
    }

    fn hear(&mut self, event: &Event) {
        match *event {
            Event::Spoke { seat, channel: Channel::Table, ref statements, .. } => {
                self.begin_turn(seat);
                return statements.iter().for_each(|&statement| self.hear_statement(seat, statement));
            }
            Event::Said { seat, channel: Channel::Table, .. } => return self.hear_free_text(seat),
            Event::Spoke { .. }
            | Event::Said { .. }
            | Event::Dealt { .. }
            | Event::Linked { .. }
            | Event::Checked { .. } => return,
            _ => self.end_turn(),
        }
        for (seat, role) in event.roles_shown().into_iter().flatten() {
            self.shown[seat] = Some(role);
            self.show_side(seat, role.is_wolf());
        }
        match *event {
            Event::Nightfall { day } => (self.day, self.spoke_today) = (day, Seats::NONE),
            Event::Nominated(seats) => self.ran = seats,
            Event::Tied(seats) => self.tied = seats,
            Event::Elected(_) => self.spoke_today = Seats::NONE,
            Event::NightDeaths(dead) => {
                self.nights.push(dead);
                dead.iter().for_each(|seat| self.leave(seat, Death::Night));
            }
            Event::Ballot { purpose, ref votes, .. } => self.hear_ballot(purpose, votes),
            Event::Exiled(Some(seat)) => self.leave(seat, Death::Exile),
            Event::Shot { hunter: by, target: seat }
            | Event::Fired { shooter: by, target: seat }
            | Event::CharmedDied { beauty: by, seat } => self.take_along(by, seat),
            Event::LoverDied(seat) => self.leave(seat, Death::Other),
            Event::Duelled { knight, target, wolf } => {
                self.show_side(target, wolf);
                self.leave(if wolf { target } else { knight }, Death::Other);
            }
            Event::Exploded { seat, taken, .. } => {
                self.leave(seat, Death::Other);
                if let Some(taken) = taken {
                    self.take_along(seat, taken);
                }
            }
            Event::Badge { from, to } => self.hear_badge(from, to),
            _ => {}
        }
    }

    fn show_side(&mut self, seat: Seat, wolf: bool) {
        if wolf { &mut self.shown_wolves } else { &mut self.shown_good }.add(seat);
    }

    fn leave(&mut self, seat: Seat, death: Death) {
        self.deaths[seat] = Some((self.day, death));
    }

    fn take_along(&mut self, by: Seat, seat: Seat) {
        self.taken_along.push((by, seat));
        self.leave(seat, Death::Other);
    }

    fn hear_ballot(&mut self, purpose: BallotPurpose, votes: &Votes) {
        let is_second_round =
            self.ballots.last().is_some_and(|ballot| ballot.day == self.day && ballot.purpose == purpose);
        for &(voter, choice) in votes.iter() {
            if purpose == BallotPurpose::Sheriff {
                if let Some(seer) = choice.filter(|seat| self.seers.contains(seat)) {
                    self.backed[voter] = Some(seer);
                }
                continue;
            }
            let is_open = |seat| self.deaths[seat].is_none() && (!is_second_round || self.tied.has(seat));
            let broken_call = self.call(voter, self.day).filter(|&called| is_open(called) && Some(called) != choice);
            if let Some(called) = broken_call {
                self.note_slip(voter, ReasonKind::BrokeCall.with(called));
            }
            if broken_call.is_some() || choice.is_some_and(|seat| self.supported[voter].has(seat)) {
                self.unexplained_vote[voter] = choice;
            }
        }
        self.ballots.push(Ballot { day: self.day, purpose, votes: votes.clone() });
    }

    /// Notes where the badge went. A seer who dies in the night reports that night's check in this way.
    fn hear_badge(&mut self, from: Seat, to: Option<Seat>) {
        self.badges.push((from, to));
        if let Some(seat) = self.badge_flow_due(from) {
            self.checks.push(Check { day: self.day, seer: from, seat, wolf: to != Some(seat), is_by_badge: true });
        }
    }

    /// Returns the seat that the table will take for good if this dead sheriff gives it the badge, and otherwise
    /// for a wolf.
    pub fn badge_flow_due(&self, sheriff: Seat) -> Option<Seat> {
        let is_due = self.deaths[sheriff] == Some((self.day, Death::Night)) && self.seers.contains(&sheriff);
        let is_unreported = |seat| self.checks_by(sheriff).all(|check| check.seat != seat);
        self.flow(sheriff, self.day).filter(|&seat| is_due && self.deaths[seat].is_none() && is_unreported(seat))
    }

    /// Returns the seat that `seer` promised to check in this night.
    pub fn flow(&self, seer: Seat, night: u16) -> Option<Seat> {
        self.said(seer, Stance::Flow).filter(|remark| night.checked_sub(1) == Some(remark.day)).last().map(|it| it.seat)
    }

    /// Lists the remarks in which `by` took this stance.
    pub fn said(&self, by: Seat, stance: Stance) -> impl Iterator<Item = &Remark> {
        self.remarks.iter().filter(move |remark| remark.by == by && remark.stance == stance)
    }

    /// Lists today's remarks, the latest first.
    pub fn said_today(&self) -> impl Iterator<Item = &Remark> + Clone {
        self.remarks.iter().rev().take_while(|remark| remark.day == self.day)
    }

    /// Returns the seat whose exile `by` last called for on this day.
    pub fn call(&self, by: Seat, day: u16) -> Option<Seat> {
        let mut that_day = self.remarks.iter().rev().skip_while(|it| it.day > day).take_while(|it| it.day == day);
        that_day.find(|remark| remark.by == by && remark.stance == Stance::Call).map(|remark| remark.seat)
    }

    /// Returns the seats whose latest call today was for this seat's exile.
    pub fn callers(&self, seat: Seat) -> Seats {
        let (mut heard, mut callers) = (Seats::NONE, Seats::NONE);
        for remark in self.said_today().filter(|remark| remark.stance == Stance::Call) {
            if remark.seat == seat && !heard.has(remark.by) {
                callers.add(remark.by);
            }
            heard.add(remark.by);
        }
        callers
    }

    /// Returns the seats that have suspected this seat or called for its exile today.
    pub fn accusers(&self, seat: Seat) -> Seats {
        self.said_today().filter(|it| it.seat == seat && it.stance.is_attack()).map(|it| it.by).collect()
    }

    /// Says whether a seat looks like being exiled today: a living claimant has reported it as a wolf, or it has
    /// two calls or three accusers against it, and nobody has more calls.
    pub fn is_under_pressure(&self, seat: Seat) -> bool {
        let calls = self.callers(seat).len();
        let is_pushed = calls >= 2 || self.accusers(seat).len() >= 3;
        self.checks_on(seat).any(|check| check.wolf && self.deaths[check.seer].is_none())
            || is_pushed && self.said_today().all(|remark| self.callers(remark.seat).len() <= calls)
    }

    /// Returns the seat that the wolves attack in this night, if the viewer has been told.
    pub fn victim_on(&self, night: u16) -> Option<Seat> {
        self.private.victims.last().filter(|victim| victim.0 == night).map(|victim| victim.1)
    }

    pub fn checks_by(&self, seer: Seat) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.seer == seer)
    }

    pub fn checks_on(&self, seat: Seat) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.seat == seat)
    }

    /// Returns the seats that `seer` has reported as wolves, or else as good.
    pub fn reported(&self, seer: Seat, wolf: bool) -> Seats {
        self.checks_by(seer).filter(|check| check.wolf == wolf).map(|check| check.seat).collect()
    }

    pub fn claimants(&self, role: Role) -> Seats {
        self.standing_claims().filter(|claim| claim.role == role).map(|claim| claim.by).collect()
    }

    /// Lists each seat's latest claim, in the order that they were made.
    pub fn standing_claims(&self) -> impl Iterator<Item = &Claim> {
        self.claim_details.iter()
    }

    pub fn claim_of(&self, seat: Seat) -> Option<&Claim> {
        self.standing_claims().find(|claim| claim.by == seat)
    }

    /// Lists the questions that a seat has been asked and has not yet answered.
    pub fn open_questions(&self, seat: Seat) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(move |question| question.to == seat)
    }

    /// Returns the seats that died alone in a night, which is nearly always the wolves' doing.
    pub fn sole_victims(&self) -> Seats {
        self.nights.iter().filter_map(|dead| dead.single()).collect()
    }
}
