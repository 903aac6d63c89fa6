//! Decides who may make statements, free text and notes, and who hears them.

use strum::IntoEnumIterator;

use super::super::event::{Channel, Event, Step};
use super::super::moves::{MAX_REMARKS, MAX_TEXT, Mark, Refusal};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Stance, Statement};
use super::Werewolf;
use crate::rules::Seat;
use crate::ui::clean;

/// Returns the form in which a statement may be made only once in a turn. Another reason does not make it new.
fn gist(statement: Statement) -> Statement {
    if let Statement::Ask { .. } = statement { statement } else { statement.without_reason() }
}

impl Werewolf {
    /// Returns the dead who have nothing left to do at the table, and so may hear the other dead.
    fn departed(&self) -> Seats {
        let lingering = self.agenda.iter().map(|step| match *step {
            Step::Speech(seat, super::SpeechKind::LastWords) => Seats::only(seat),
            Step::Shooting(dead) => dead,
            _ => Seats::NONE,
        });
        lingering.fold(self.seats() - self.alive - self.sheriff.into_iter().collect(), |departed, it| departed - it)
    }

    /// Says who would hear a seat if it spoke now, or `None` if it may not speak.
    pub(super) fn channel(&self, seat: Seat) -> Option<Channel> {
        match self.step() {
            _ if self.winner.is_some() => None,
            Step::Speech(speaker, _) if speaker == seat => Some(Channel::Table),
            Step::Night if self.alive.has(seat) && self.role(seat).is_wolf() => Some(Channel::Pack),
            _ => self.departed().has(seat).then_some(Channel::Dead),
        }
    }

    fn tell_channel(&mut self, channel: Channel, event: Event) {
        match channel {
            Channel::Table => self.announce(event),
            Channel::Pack => self.whisper(self.pack() & self.alive, event),
            Channel::Dead => self.whisper(self.departed(), event),
        }
    }

    pub(super) fn remarks_by(&self, seat: Seat) -> usize {
        self.secrets.remarks.iter().filter(|(speaker, _)| *speaker == seat).count()
    }

    /// Returns the seats on which a speaker may take this stance.
    fn subjects(&self, speaker: Seat, stance: Stance, channel: Channel) -> Seats {
        let (board, others) = (&self.board, self.alive.without(speaker));
        match (channel, stance) {
            (Channel::Table, Stance::Saved | Stance::Poisoned) if board.has(Role::Witch) => self.seats(),
            (Channel::Table, Stance::Flow) if board.has(Role::Seer) && board.sheriff => others,
            (Channel::Table, Stance::Back) if board.has(Role::Seer) => self.seats().without(speaker),
            (Channel::Table, Stance::Answer | Stance::Suspect | Stance::Trust | Stance::Call | Stance::Undecided) => {
                others
            }
            (Channel::Table, Stance::Agree | Stance::Disagree | Stance::Reply | Stance::Retract | Stance::Switched) => {
                self.seats().without(speaker)
            }
            (Channel::Pack, Stance::Propose) => self.possible_victims(),
            (Channel::Pack, Stance::Bluff) if board.has(Role::Seer) => self.alive & self.pack(),
            _ => Seats::NONE,
        }
    }

    fn may_state(&self, speaker: Seat, statement: Statement, channel: Channel) -> bool {
        let has_seer = self.board.has(Role::Seer);
        match statement {
            Statement::Claim(role) => channel == Channel::Table && self.board.has(role),
            Statement::Report { seat, .. } => {
                channel == Channel::Table && has_seer && self.seats().without(speaker).has(seat)
            }
            Statement::About(stance, seat, reason) => {
                let other = reason.and_then(|reason| reason.other);
                self.subjects(speaker, stance, channel).has(seat) && other.is_none_or(|other| self.seats().has(other))
            }
            Statement::Ask { seat, about } => {
                let has_topic = about.is_none_or(|about| self.seats().without(seat).has(about));
                channel == Channel::Table && self.alive.without(speaker).has(seat) && has_topic
            }
            Statement::Unsure => channel == Channel::Table,
            Statement::Hide => channel == Channel::Pack && has_seer,
        }
    }

    fn has_said(&self, seat: Seat, statement: Statement) -> bool {
        self.secrets.remarks.contains(&(seat, Some(gist(statement))))
    }

    /// Lists each statement that a seat may make now, without its reason or a question's topic.
    pub(super) fn statements_open(&self, speaker: Seat) -> impl Iterator<Item = Statement> {
        let channel = self.channel(speaker).filter(|_| self.remarks_by(speaker) < MAX_REMARKS);
        channel.into_iter().flat_map(move |channel| {
            let reports =
                self.seats().iter().flat_map(|seat| [true, false].map(|wolf| Statement::Report { seat, wolf }));
            let questions = self.alive.iter().map(|seat| Statement::Ask { seat, about: None });
            let plain = Role::ALL.map(Statement::Claim).into_iter().chain(reports).chain(questions);
            let plain = plain
                .chain([Statement::Unsure, Statement::Hide])
                .filter(move |&it| self.may_state(speaker, it, channel));
            let about = move |stance| {
                self.subjects(speaker, stance, channel).iter().map(move |it| Statement::about(stance, it))
            };
            plain.chain(Stance::iter().flat_map(about)).filter(move |&it| !self.has_said(speaker, it))
        })
    }

    /// Makes statements for a seat. `ends` says that a pass follows them, which only a speech at the table allows.
    pub(super) fn speak(&mut self, seat: Seat, statements: &[Statement], ends: bool) -> Result<(), Refusal> {
        if !self.awaited().has(seat) {
            return Err(Refusal::NotWaitedFor(seat));
        }
        let fits = |&channel: &Channel| statements.iter().all(|&statement| self.may_state(seat, statement, channel));
        let channel = self
            .channel(seat)
            .filter(fits)
            .filter(|&channel| channel == Channel::Table || !ends)
            .ok_or(Refusal::NotOpen)?;
        if self.remarks_by(seat) + statements.len() > MAX_REMARKS {
            return Err(Refusal::TooMuchTalk);
        }
        if statements.iter().any(|&statement| self.has_said(seat, statement)) {
            return Err(Refusal::Repeated);
        }
        self.secrets.remarks.extend(statements.iter().map(|&statement| (seat, Some(gist(statement)))));
        self.tell_statements(seat, channel, statements);
        Ok(())
    }

    fn tell_statements(&mut self, seat: Seat, channel: Channel, statements: &[Statement]) {
        // Whispers are not counted: the count would tell the table of them.
        self.speeches = self.speeches.wrapping_add((channel == Channel::Table).into());
        let wording = self.speeches.wrapping_add(if channel == Channel::Table { 0 } else { seat.0 });
        self.tell_channel(channel, Event::Spoke { seat, channel, statements: statements.into(), wording });
    }

    /// Tells the table that a speaker has passed, if it did so without a word.
    pub(super) fn note_silence(&mut self, seat: Seat) {
        if self.remarks_by(seat) == 0 {
            self.tell_statements(seat, Channel::Table, &[]);
        }
    }

    /// Passes on a person's free text.
    pub(super) fn say(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let channel = self.channel(seat).filter(|_| self.humans().has(seat)).ok_or(Refusal::NotWaitedFor(seat))?;
        if text.chars().count() > MAX_TEXT {
            return Err(Refusal::TooLong);
        }
        if self.remarks_by(seat) >= MAX_REMARKS {
            return Err(Refusal::TooMuchTalk);
        }
        self.secrets.remarks.push((seat, None));
        self.tell_channel(channel, Event::Said { seat, channel, text: clean(text).into() });
        Ok(())
    }

    /// Sets or clears a person's private note on a seat.
    pub(super) fn note(&mut self, seat: Seat, target: Seat, mark: Option<Mark>) -> Result<(), Refusal> {
        if !self.humans().has(seat) {
            return Err(Refusal::NotWaitedFor(seat));
        }
        if !self.seats().has(target) {
            return Err(Refusal::NoSuchSeat(target));
        }
        self.secrets.notes.retain(|&(owner, noted, _)| (owner, noted) != (seat, target));
        self.secrets.notes.extend(mark.map(|mark| (seat, target, mark)));
        Ok(())
    }
}
