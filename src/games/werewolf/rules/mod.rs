//! The rules: an agenda of steps. Each step collects the choices of the seats that it waits for,
//! and is then closed in one place, which puts the steps that follow from it on the agenda.

mod day;
mod death;
mod legal;
mod night;
mod talk;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::event::{Cause, Event, SpeechKind, Step};
use super::moves::{Act, Mark, Move, Refusal, Verb};
use super::players::{Level, Player, tidy_name};
use super::role::{Role, Side};
use super::seats::{NARRATOR, Seats, at};
use super::statement::Statement;
use super::view::{Phase, View, Waiting};
use crate::rules::{AddressedEvent, Audience, Dice, Masked, Outcome, Rules, Seat, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    pub village: Level,
    pub wolves: Level,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Secrets {
    /// By seat.
    pub roles: Vec<Role>,
    lovers: Seats,
    /// What has been chosen in this step.
    choices: Vec<Move>,
    /// What has been said in this step; `None` for free text.
    remarks: Vec<(Seat, Option<Statement>)>,
    last_night: Vec<Move>,
    victim: Option<Seat>,
    /// The night's dead, until they are told.
    doomed: Vec<(Seat, Cause)>,
    antidote_spent: Seats,
    poison_spent: Seats,
    /// Dead hunters who have their shot.
    armed: Seats,
    /// Who noted what of whom.
    notes: Vec<(Seat, Seat, Mark)>,
    /// What the wolf beauties have chosen tonight. They also vote with the pack, and those votes are in `choices`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    charms: Vec<Move>,
    /// What the wolf beauties chose last night, which holds until the next dawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    last_charms: Vec<Move>,
    pub history: Vec<AddressedEvent<Event>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Werewolf {
    pub(super) board: Board,
    pub(super) players: Vec<Player>,
    levels: Levels,
    pub(super) day: u16,
    /// The present step, and then the rest of the day's. When it runs out, night falls.
    agenda: VecDeque<Step>,
    pub(super) alive: Seats,
    sheriff: Option<Seat>,
    /// Those who ran for sheriff, and those of them still standing.
    ran: Seats,
    candidates: Seats,
    silenced: Seats,
    voteless: Seats,
    duelled: Seats,
    /// How many speeches the table has heard, wrapping. It varies their wording.
    speeches: u8,
    pub(super) winner: Option<Side>,
    pub(super) secrets: Masked<Secrets>,
    pub(super) dice: Dice,
}

impl Werewolf {
    /// `roles` and `players` are by seat, and as many as the board has.
    pub(super) fn deal(board: Board, roles: Vec<Role>, players: Vec<Player>, levels: Levels, dice: Dice) -> Self {
        let none = Seats::NONE;
        let mut game = Self {
            alive: Seats::first(roles.len()),
            secrets: Masked(Secrets { roles, ..Secrets::default() }),
            board,
            players,
            levels,
            day: 0,
            agenda: VecDeque::new(),
            sheriff: None,
            ran: none,
            candidates: none,
            silenced: none,
            voteless: none,
            duelled: none,
            speeches: 0,
            winner: None,
            dice,
        };
        for seat in game.seats().iter() {
            let role = game.role(seat);
            game.whisper(if role.is_wolf() { game.pack() } else { Seats::only(seat) }, Event::Dealt { seat, role });
        }
        game.open_step();
        game
    }

    pub fn seats(&self) -> Seats {
        Seats::first(self.players.len())
    }

    pub fn humans(&self) -> Seats {
        self.seats().filter(|seat| at(&self.players, seat).is_some_and(|player| player.human))
    }

    /// Gives a seat to a person, before the first move. A blank name leaves the seat its own.
    pub fn seat_person(&mut self, seat: Seat, name: &str) {
        if let Some(player) = usize::from(seat.0).checked_sub(1).and_then(|index| self.players.get_mut(index)) {
            (player.name, player.human) = (tidy_name(name), true);
        }
    }

    /// Every seat that is waited for, person or bot, in the night's order, with its options.
    /// In a secret step this is itself a secret.
    pub fn waiting(&self) -> Vec<Waiting> {
        let mut seats: Vec<Seat> = self.awaited().into();
        if self.step() == Step::Night {
            seats.sort_by_key(|&seat| night::ORDER.iter().position(|&role| role == self.role(seat)));
        }
        seats.into_iter().map(|seat| self.waiting_for(seat)).collect()
    }

    fn waiting_for(&self, seat: Seat) -> Waiting {
        let statements = self.statements_open(seat).map(Act::state);
        let acts = self.acts_open(seat).into_iter().chain(statements).chain(self.may_pass(seat).then_some(Act::Pass));
        Waiting { seat, options: acts.map(|act| Move { seat, act }).collect() }
    }

    pub fn step(&self) -> Step {
        self.agenda.front().copied().unwrap_or(Step::Night)
    }

    pub(super) fn role(&self, seat: Seat) -> Role {
        at(&self.secrets.roles, seat).copied().unwrap_or(Role::Villager)
    }

    fn holding(&self, role: Role) -> Seats {
        self.seats().filter(|seat| self.role(seat) == role)
    }

    /// The wolves, living and dead.
    fn pack(&self) -> Seats {
        self.seats().filter(|seat| self.role(seat).is_wolf())
    }

    /// A wolf and a non-wolf who are lovers, with Cupid; otherwise nobody.
    fn third_side(&self) -> Seats {
        let lovers = self.secrets.lovers;
        if (lovers & self.pack()).len() == 1 { lovers | self.holding(Role::Cupid) } else { Seats::NONE }
    }

    pub fn side(&self, seat: Seat) -> Side {
        if self.third_side().has(seat) {
            Side::Lovers
        } else if self.role(seat).is_wolf() {
            Side::Wolves
        } else {
            Side::Village
        }
    }

    fn announce(&mut self, event: Event) {
        self.secrets.history.push(AddressedEvent::all(event));
    }

    fn whisper(&mut self, to: Seats, event: Event) {
        self.secrets.history.push(AddressedEvent { to: Audience::Seats(to.into()), event });
    }

    /// Puts steps at the head of the agenda, in their order.
    fn next(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.agenda = steps.into_iter().chain(self.agenda.drain(..)).collect();
    }

    fn is_ready(&self) -> bool {
        self.winner.is_none() && self.step().is_secret() && self.awaited().is_empty()
    }

    fn open_step(&mut self) {
        match self.agenda.front().copied() {
            None => self.fall_night(),
            Some(step @ (Step::Nomination | Step::Ballot(..) | Step::Speech(_, SpeechKind::LastWords)))
                if !self.awaited().is_empty() =>
            {
                self.announce(Event::Began(step));
            }
            Some(_) => {}
        }
    }

    fn close_step(&mut self) {
        let choices = std::mem::take(&mut self.secrets.choices);
        self.secrets.remarks.clear();
        match self.agenda.pop_front().unwrap_or(Step::Night) {
            Step::Night => self.settle_night(choices),
            Step::Nomination => self.close_nomination(&choices),
            Step::DeathReport => self.tell_news(),
            Step::Order => self.begin_debate(choices.first()),
            Step::Speech(..) => choices.iter().for_each(|choice| self.close_speech(choice)),
            Step::Ballot(contest, tied) => self.count_votes(contest, tied, choices),
            Step::Shooting(_) => self.fire_shots(&choices),
            Step::Badge => choices.iter().for_each(|choice| self.pass_badge(choice)),
        }
        if self.winner.is_none() {
            self.open_step();
        }
    }

    fn choose(&mut self, played: &Move) -> Result<(), Refusal> {
        self.check_choice(played)?;
        if self.is_charm_choice(played) {
            self.choose_charm(played);
            return Ok(());
        }
        if let (Step::Speech(seat, _), Act::Pass) = (self.step(), &played.act) {
            self.note_silence(seat);
        }
        self.secrets.choices.push(played.clone());
        match (self.step(), &played.act) {
            (Step::Night, _) => self.tell_night_choice(played),
            // A knight who is wrong dies; either way the turn is over.
            (_, Act::Target(Verb::Duel, _)) => self.duelled.add(played.seat),
            _ => {}
        }
        Ok(())
    }

    fn time_out(&mut self, seat: Seat) -> Result<(), Refusal> {
        let act = if self.may_pass(seat) { Act::Pass } else { self.dream_by_lot(seat)? };
        self.choose(&Move { seat, act })?;
        if self.step() == Step::Night && self.yet_to_charm().has(seat) {
            self.choose_charm(&Move::pass(seat));
        }
        Ok(())
    }

    fn make(&mut self, played: &Move) -> Result<(), Refusal> {
        let seat = played.seat;
        match &played.act {
            Act::Proceed if seat == NARRATOR && self.is_ready() => self.close_step(),
            _ if !self.seats().has(seat) => return Err(Refusal::NoSuchSeat(seat)),
            Act::Note(target, mark) => self.note(seat, *target, *mark)?,
            Act::Timeout => self.time_out(seat)?,
            Act::Say(text) => self.say(seat, text)?,
            Act::Speak { statements, ends } => {
                self.speak(seat, statements, *ends)?;
                if *ends {
                    self.choose(&Move::pass(seat))?;
                }
            }
            _ => self.choose(played)?,
        }
        while self.winner.is_none() && !self.step().is_secret() && self.awaited().is_empty() {
            self.close_step();
        }
        Ok(())
    }

    fn known_roles(&self, history: &[Event], everything: bool) -> Vec<Option<Role>> {
        let shown: Seats = history.iter().flat_map(Event::roles_shown).flatten().map(|(seat, _)| seat).collect();
        self.seats().iter().map(|seat| (everything || shown.has(seat)).then(|| self.role(seat))).collect()
    }
}

impl Rules for Werewolf {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Move, Refusal> {
        Move::parse(text)
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<Event>>, Refusal> {
        if self.winner.is_some() {
            return Err(Refusal::Over);
        }
        let told_before = self.secrets.history.len();
        self.make(played)?;
        Ok(self.secrets.history[told_before..].to_vec())
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        let own = seat.filter(|&seat| self.seats().has(seat));
        let (step, awaited, told) = (self.step(), self.awaited(), &self.secrets.history);
        let everything = viewer == Viewer::Moderator || self.winner.is_some();
        let history: Vec<Event> = told.iter().filter(|it| it.to.includes(viewer)).map(|it| it.event.clone()).collect();
        let deeds =
            told.iter().map(|it| &it.event).filter(|it| !matches!(it, Event::Spoke { .. } | Event::Said { .. }));
        let (waiting, turns) = if viewer == Viewer::Moderator {
            let people = self.waiting().into_iter().filter(|it| self.humans().has(it.seat));
            people.map(|it| (self.view(Viewer::Seat(it.seat)), it)).map(|(view, it)| (it, view)).unzip()
        } else {
            (own.filter(|&seat| awaited.has(seat)).map(|seat| self.waiting_for(seat)).into_iter().collect(), Vec::new())
        };
        let role = own.map(|seat| self.role(seat));
        View {
            seat,
            role,
            day: self.day,
            phase: if self.winner.is_some() { Phase::Over } else { step.into() },
            step,
            alive: self.alive,
            winner: self.winner,
            waiting,
            awaited: if step.is_secret() { Seats::NONE } else { awaited },
            ready: seat == Some(NARRATOR) && self.is_ready(),
            channel: own.and_then(|seat| self.channel(seat)),
            remarks: own.map_or(0, |seat| self.remarks_by(seat)),
            sheriff: self.sheriff,
            candidates: self.candidates,
            silenced: self.silenced,
            voteless: self.voteless,
            board: self.board.clone(),
            players: self.players.clone(),
            roles: self.known_roles(&history, everything),
            notes: self.secrets.notes.iter().filter(|it| Some(it.0) == own).map(|it| (it.1, it.2)).collect(),
            level: if role.is_some_and(Role::is_wolf) { self.levels.wolves } else { self.levels.village },
            history,
            story: if everything && viewer != Viewer::Moderator { deeds.cloned().collect() } else { Vec::new() },
            turns,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let side = self.humans().single().map_or(Side::Village, |seat| self.side(seat));
        self.winner.map(|winner| if winner == side { Outcome::Won } else { Outcome::Lost })
    }

    fn validate(&self) -> Result<(), String> {
        self.board.check()?;
        let mut dealt = self.secrets.roles.clone();
        dealt.sort();
        let named = self.alive | self.ran | self.candidates | self.secrets.lovers | self.sheriff.into_iter().collect();
        let faults = [
            (dealt != self.board.roles || dealt.len() != self.players.len(), "the roles are not the board's"),
            (!(named - self.seats()).is_empty(), "a seat is not at the table"),
            (self.winner != self.decide(), "the winner is not the one that the living make"),
            (self.winner.is_none() && !self.is_ready() && self.awaited().is_empty(), "nobody is waited for"),
        ];
        faults.iter().find(|(found, _)| *found).map_or(Ok(()), |(_, fault)| Err((*fault).into()))
    }

    fn line_viewer(&self) -> Viewer {
        self.humans().single().map_or(Viewer::Moderator, Viewer::Seat)
    }

    /// Several people at one keyboard begin with the narrator's view, which holds no secret.
    fn screen_viewer(&self) -> Viewer {
        if self.humans().len() > 1 { Viewer::Seat(NARRATOR) } else { self.line_viewer() }
    }

    /// [`NARRATOR`] when a secret step is ready to end. A host can hold that move back, so that
    /// nights last as long whoever is alive.
    fn bot_to_act(&self) -> Option<Seat> {
        (self.awaited() - self.humans()).lowest().or_else(|| self.is_ready().then_some(NARRATOR))
    }
}
