//! Records what speakers say, and where they contradict themselves.

use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Reason, ReasonKind, Stance, Statement};
use super::Record;
use crate::rules::Seat;

/// A role that a seat says it has, and the circumstances in which it first said so.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub day: u16,
    pub by: Seat,
    pub role: Role,
    pub is_under_pressure: bool,
    pub is_last_words: bool,
}

/// A check that `seer` says it made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// The day on which it was reported.
    pub day: u16,
    pub seer: Seat,
    pub seat: Seat,
    pub wolf: bool,
    /// Whether it was reported by where the badge went, and not in words.
    pub is_by_badge: bool,
}

/// A stance that one seat took on another.
#[derive(Clone, Copy, Debug)]
pub struct Remark {
    pub day: u16,
    pub by: Seat,
    pub stance: Stance,
    pub seat: Seat,
    pub reason: Option<Reason>,
    pub is_last_words: bool,
}

/// A question about one seat, or else about the whole table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub day: u16,
    pub by: Seat,
    pub to: Seat,
    pub about: Option<Seat>,
}

/// A contradiction, an unanswered question or a broken word, as the reason that others may give against its seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub day: u16,
    pub by: Seat,
    pub reason: Reason,
}

/// One seat's turn to speak.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the speech")]
pub struct Turn {
    pub day: u16,
    pub by: Seat,
    /// Whether it said nothing at all.
    pub is_silent: bool,
    /// Whether it claimed a special role or gave an opinion of someone. Free text gets the benefit of the doubt.
    pub took_a_stand: bool,
    /// Whether it came on the first day before anyone had claimed seer, when there was little to talk about.
    pub is_uninformed: bool,
    /// Whether it answered a question.
    pub gave_an_answer: bool,
}

impl Record {
    /// Starts a seat's turn, unless it is already speaking.
    pub fn begin_turn(&mut self, by: Seat) {
        if self.current_turn.is_none_or(|turn| turn.by != by) {
            self.end_turn();
            let (day, is_uninformed) = (self.day, self.day == 1 && self.seers.is_empty());
            self.current_turn =
                Some(Turn { day, by, is_silent: true, took_a_stand: false, is_uninformed, gave_an_answer: false });
        }
    }

    /// Ends the turn that is being taken, if any. If it answered none of its questions, it has dodged them.
    pub fn end_turn(&mut self) {
        let Some(turn) = self.current_turn.take() else { return };
        for question in self.questions.extract_if(.., |question| question.to == turn.by).collect::<Vec<_>>() {
            // There is nothing left to say of a seat that has died, so any opinion will do instead.
            let is_moot = turn.took_a_stand && question.about.is_some_and(|seat| self.deaths[seat].is_some());
            if !turn.gave_an_answer && !is_moot {
                self.note_slip(turn.by, ReasonKind::Dodged.with(question.by));
            }
        }
        if self.deaths[turn.by].is_none() {
            self.turns.push(turn);
        }
        self.spoke.add(turn.by);
        self.spoke_today.add(turn.by);
        for claim in &self.claim_details {
            self.heard_since_claim[claim.by].add(turn.by);
        }
    }

    /// Notes that a person typed something. Bots cannot read it, so they do not call it silence or evasion.
    pub(super) fn hear_free_text(&mut self, by: Seat) {
        self.begin_turn(by);
        self.questions.retain(|question| question.to != by);
        if let Some(turn) = &mut self.current_turn {
            (turn.is_silent, turn.took_a_stand) = (false, true);
        }
    }

    /// Takes in one statement from the seat whose turn it is.
    pub fn hear_statement(&mut self, by: Seat, statement: Statement) {
        let (subject, is_stand) = match statement {
            Statement::Claim(role) => {
                self.hear_claim(by, role);
                (None, role.is_special())
            }
            Statement::Report { seat, wolf } => {
                self.hear_claim(by, Role::Seer);
                self.hear_report(by, seat, wolf);
                (Some(seat), true)
            }
            Statement::About(stance, seat, reason) => {
                self.hear_remark(by, stance, seat, reason);
                let is_stand = stance.is_attack() || stance.is_support();
                ((is_stand || matches!(stance, Stance::Undecided | Stance::Saved)).then_some(seat), is_stand)
            }
            Statement::Ask { seat, about } => {
                self.questions.retain(|question| (question.by, question.to, question.about) != (by, seat, about));
                self.questions.push(Question { day: self.day, by, to: seat, about });
                (None, false)
            }
            Statement::Unsure | Statement::Hide => (None, false),
        };
        let answered_before = self.answered.len();
        if let Some(subject) = subject {
            // On the first day, to be undecided is a fair answer to a question about the whole table.
            let is_opinion = is_stand || self.day == 1;
            let is_answer = |it: &mut Question| it.to == by && it.about.map_or(is_opinion, |about| about == subject);
            self.answered.extend(self.questions.extract_if(.., is_answer));
        }
        if let Some(turn) = &mut self.current_turn {
            turn.is_silent = false;
            turn.took_a_stand |= is_stand;
            turn.gave_an_answer |= self.answered.len() > answered_before;
        }
    }

    pub(super) fn note_slip(&mut self, by: Seat, reason: Reason) {
        if !self.slips.iter().any(|slip| (slip.by, slip.reason) == (by, reason)) {
            self.slips.push(Slip { day: self.day, by, reason });
        }
    }

    fn hear_claim(&mut self, by: Seat, role: Role) {
        match self.claims[by].replace(role) {
            Some(earlier) if earlier == role => return,
            Some(_) => self.note_slip(by, ReasonKind::ChangedClaim.alone()),
            None => {}
        }
        let (is_under_pressure, is_last_words) = (self.is_under_pressure(by), self.deaths[by].is_some());
        self.claim_details.retain(|claim| claim.by != by);
        self.claim_details.push(Claim { day: self.day, by, role, is_under_pressure, is_last_words });
        self.heard_since_claim[by] = Seats::NONE;
        self.seers.retain(|&seer| seer != by);
        self.checks.retain(|check| check.seer != by);
        if role == Role::Seer {
            self.seers.push(by);
            self.ever_claimed_seer.add(by);
            if self.spoke.has(by) || !self.ran.is_empty() && !self.ran.has(by) {
                self.late.add(by);
            }
        }
    }

    fn hear_report(&mut self, seer: Seat, seat: Seat, wolf: bool) {
        if self.reported(seer, wolf).has(seat) {
            return;
        }
        if self.reported(seer, !wolf).has(seat) {
            self.note_slip(seer, ReasonKind::ChangedCheck.with(seat));
        }
        self.checks.push(Check { day: self.day, seer, seat, wolf, is_by_badge: false });
        let (wolves, good) = (self.reported(seer, true), self.reported(seer, false));
        if (wolves | good).len() > self.day.into() || wolves.len() > self.pack_size {
            self.note_slip(seer, ReasonKind::ImpossibleReport.alone());
        }
        self.set_opinion(seer, seat, Some(!wolf));
    }

    fn hear_remark(&mut self, by: Seat, stance: Stance, seat: Seat, reason: Option<Reason>) {
        match stance {
            Stance::Saved | Stance::Poisoned => {
                self.hear_claim(by, Role::Witch);
                if self.is_impossible_potion(by, stance, seat) {
                    self.note_slip(by, ReasonKind::ImpossibleReport.alone());
                }
            }
            Stance::Flow => self.hear_claim(by, Role::Seer),
            Stance::Suspect | Stance::Call => {
                let is_support = |it: &Remark| it.by == by && it.seat == seat && it.stance.is_support();
                let supported_today = self.supported[by].has(seat) && self.said_today().any(is_support);
                if supported_today || self.reported(by, false).has(seat) {
                    self.note_slip(by, ReasonKind::TurnedOn.with(seat));
                }
                self.set_opinion(by, seat, Some(false));
            }
            Stance::Trust => self.set_opinion(by, seat, Some(true)),
            Stance::Back => {
                self.set_opinion(by, seat, Some(true));
                self.backed[by] = Some(seat);
            }
            Stance::Retract => self.set_opinion(by, seat, None),
            Stance::Switched => {
                self.unexplained_vote[by] = None;
                self.set_opinion(by, seat, Some(false));
            }
            _ => {}
        }
        self.remarks.push(Remark { day: self.day, by, stance, seat, reason, is_last_words: self.deaths[by].is_some() });
    }

    /// Notes that `by` now supports a seat, attacks it, or has no opinion of it.
    fn set_opinion(&mut self, by: Seat, seat: Seat, is_friendly: Option<bool>) {
        for (seats, is_held) in [(&mut self.supported[by], true), (&mut self.attacked[by], false)] {
            *seats = if is_friendly == Some(is_held) { seats.with(seat) } else { seats.without(seat) };
        }
        if is_friendly != Some(true) && self.backed[by] == Some(seat) {
            self.backed[by] = None;
        }
    }

    /// Says whether a report of a potion is a second use of it, or is ruled out by the deaths that were announced.
    fn is_impossible_potion(&self, by: Seat, potion: Stance, seat: Seat) -> bool {
        let are_deaths_known = self.potions_are_checkable && self.nights.len() == usize::from(self.day);
        let fits_a_night = |dead: &Seats| if potion == Stance::Saved { dead.is_empty() } else { dead.has(seat) };
        self.said(by, potion).any(|earlier| earlier.seat != seat)
            || are_deaths_known && !self.nights.iter().any(fits_a_night)
    }
}
