//! Statements, free text and notes: who may make them, and who hears.

use super::super::event::{Channel, Event, Step};
use super::super::moves::{MAX_REMARKS, MAX_TEXT, Mark, Refusal};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Stance, Statement};
use super::Werewolf;
use crate::rules::Seat;
use crate::ui::clean;

const STANCES: [Stance; 10] = [
    Stance::Saved,
    Stance::Poisoned,
    Stance::Flow,
    Stance::Back,
    Stance::Answer,
    Stance::Suspect,
    Stance::Trust,
    Stance::Call,
    Stance::Propose,
    Stance::Bluff,
];

impl Werewolf {
    /// The dead who have nothing left to do at the table, and so may hear the others.
    fn ghosts(&self) -> Seats {
        let lingering = self.agenda.iter().map(|step| match *step {
            Step::Speech(seat, super::SpeechKind::LastWords) => Seats::only(seat),
            Step::Shooting(dead) => dead,
            _ => Seats::NONE,
        });
        lingering.fold(self.seats() - self.alive - self.sheriff.into_iter().collect(), |ghosts, it| ghosts - it)
    }

    pub(super) fn channel(&self, seat: Seat) -> Option<Channel> {
        match self.step() {
            _ if self.winner.is_some() => None,
            Step::Speech(speaker, _) if speaker == seat => Some(Channel::Table),
            Step::Night if self.alive.has(seat) && self.role(seat).is_wolf() => Some(Channel::Pack),
            _ => self.ghosts().has(seat).then_some(Channel::Dead),
        }
    }

    fn tell_channel(&mut self, channel: Channel, event: Event) {
        match channel {
            Channel::Table => self.announce(event),
            Channel::Pack => self.whisper(self.pack() & self.alive, event),
            Channel::Dead => self.whisper(self.ghosts(), event),
        }
    }

    pub(super) fn remarks_by(&self, seat: Seat) -> usize {
        self.secrets.remarks.iter().filter(|(speaker, _)| *speaker == seat).count()
    }

    fn subjects(&self, speaker: Seat, stance: Stance, channel: Channel) -> Seats {
        let (board, others) = (&self.board, self.alive.without(speaker));
        match (channel, stance) {
            (Channel::Table, Stance::Saved | Stance::Poisoned) if board.has(Role::Witch) => self.seats(),
            (Channel::Table, Stance::Flow) if board.has(Role::Seer) && board.sheriff => others,
            (Channel::Table, Stance::Back) if board.has(Role::Seer) => self.seats().without(speaker),
            (Channel::Table, Stance::Answer | Stance::Suspect | Stance::Trust | Stance::Call) => others,
            (Channel::Pack, Stance::Propose) => self.possible_victims(),
            (Channel::Pack, Stance::Bluff) if board.has(Role::Seer) => self.alive & self.pack(),
            _ => Seats::NONE,
        }
    }

    fn fits(&self, speaker: Seat, statement: Statement, channel: Channel) -> bool {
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
            Statement::Unsure => channel == Channel::Table,
            Statement::Hide => channel == Channel::Pack && has_seer,
        }
    }

    fn has_said(&self, seat: Seat, statement: Statement) -> bool {
        self.secrets.remarks.contains(&(seat, Some(statement.without_reason())))
    }

    /// Each statement that a seat may make now, without a reason.
    pub(super) fn statements_open(&self, speaker: Seat) -> impl Iterator<Item = Statement> {
        let channel = self.channel(speaker).filter(|_| self.remarks_by(speaker) < MAX_REMARKS);
        channel.into_iter().flat_map(move |channel| {
            let reports =
                self.seats().iter().flat_map(|seat| [true, false].map(|wolf| Statement::Report { seat, wolf }));
            let plain = Role::ALL.map(Statement::Claim).into_iter().chain(reports);
            let plain =
                plain.chain([Statement::Unsure, Statement::Hide]).filter(move |&it| self.fits(speaker, it, channel));
            let about = move |stance| {
                self.subjects(speaker, stance, channel).iter().map(move |it| Statement::about(stance, it))
            };
            plain.chain(STANCES.into_iter().flat_map(about)).filter(move |&it| !self.has_said(speaker, it))
        })
    }

    pub(super) fn speak(&mut self, seat: Seat, statements: &[Statement], ends: bool) -> Result<(), Refusal> {
        if !self.awaited().has(seat) {
            return Err(Refusal::NotWaitedFor(seat));
        }
        let fits = |&channel: &Channel| statements.iter().all(|&statement| self.fits(seat, statement, channel));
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
        self.secrets.remarks.extend(statements.iter().map(|statement| (seat, Some(statement.without_reason()))));
        self.tell_statements(seat, channel, statements);
        Ok(())
    }

    fn tell_statements(&mut self, seat: Seat, channel: Channel, statements: &[Statement]) {
        // Whispers are not counted: the count would tell the table of them.
        self.speeches = self.speeches.wrapping_add((channel == Channel::Table).into());
        let wording = self.speeches.wrapping_add(if channel == Channel::Table { 0 } else { seat.0 });
        self.tell_channel(channel, Event::Spoke { seat, channel, statements: statements.into(), wording });
    }

    /// A speaker has passed; if without a word, the table is told so.
    pub(super) fn note_silence(&mut self, seat: Seat) {
        if self.remarks_by(seat) == 0 {
            self.tell_statements(seat, Channel::Table, &[]);
        }
    }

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
