//! The rules: an agenda of steps. Each step collects the choices of the seats that it waits for,
//! and is then closed in one place, which puts the steps that follow from it on the agenda.

mod day;
mod death;
mod legal;
mod moderator;
mod night;
mod talk;
mod views;

use std::collections::VecDeque;

use moderator::Moderation;
pub use moderator::SPEECH_SECONDS;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::event::{Cause, Event, SpeechKind, Step};
use super::moves::{Act, Mark, Move, Refusal};
use super::players::{Level, Player, tidy_name};
use super::role::{Role, Side};
use super::seats::{NARRATOR, Seats, at};
use super::statement::Statement;
use super::view::View;
use crate::rules::{AddressedEvent, Audience, Dice, Masked, Outcome, Rules, Seat, Viewer};

/// How well each side's bots play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    pub village: Level,
    pub wolves: Level,
}

/// The part of the position that not everyone may know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Secrets {
    /// Each seat's role, beginning with seat 1.
    pub roles: Vec<Role>,
    lovers: Seats,
    /// What has been chosen in this step.
    choices: Vec<Move>,
    /// What each seat has said in this step. `None` stands for a piece of free text.
    remarks: Vec<(Seat, Option<Statement>)>,
    /// The choices of the last night that was settled.
    last_night: Vec<Move>,
    victim: Option<Seat>,
    /// Who died in the night and how. They stay in the game until their deaths are announced.
    doomed: Vec<(Seat, Cause)>,
    antidote_spent: Seats,
    poison_spent: Seats,
    /// The dead hunters and wolf kings who may shoot.
    armed: Seats,
    /// The players' private notes: the writer, the seat noted, and the note.
    notes: Vec<(Seat, Seat, Mark)>,
    /// What the wolf beauties have chosen tonight. They also vote with the pack, and those votes are in `choices`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    charms: Vec<Move>,
    /// What the wolf beauties chose last night, which holds until the next dawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    last_charms: Vec<Move>,
    pub history: Vec<AddressedEvent<Event>>,
}

/// A game of Werewolf at one moment.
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
    /// The seats that ran for sheriff, and so have no vote in the election.
    ran: Seats,
    /// The seats that are still in the election.
    candidates: Seats,
    silenced: Seats,
    voteless: Seats,
    duelled: Seats,
    /// How many speeches the table has heard, wrapping. It varies their wording.
    speeches: u8,
    pub(super) winner: Option<Side>,
    pub(super) secrets: Masked<Secrets>,
    pub(super) dice: Dice,
    /// Whether each phase is explained to the player as it comes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_guided: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moderation: Option<Moderation>,
}

impl Werewolf {
    /// Starts a game at its first night. `roles` and `players` have one entry for each seat of the board.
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
            is_guided: false,
            moderation: None,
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

    /// Gives a seat to a person, before the first move. With a blank name it keeps the character's.
    pub fn seat_person(&mut self, seat: Seat, name: &str) {
        if let Some(player) = usize::from(seat.0).checked_sub(1).and_then(|index| self.players.get_mut(index)) {
            (player.name, player.human) = (tidy_name(name), true);
        }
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

    /// Returns the wolves, living and dead.
    fn pack(&self) -> Seats {
        self.seats().filter(|seat| self.role(seat).is_wolf())
    }

    /// Returns the lovers and Cupid if one lover is a wolf and the other is not, and otherwise nobody.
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
    fn schedule(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.agenda = steps.into_iter().chain(self.agenda.drain(..)).collect();
    }

    /// Whether a secret step has nothing left to wait for, so that the narrator may end it.
    fn is_ready(&self) -> bool {
        self.winner.is_none() && self.step().is_secret() && self.awaited().is_empty() && self.call().is_none()
    }

    fn open_step(&mut self) {
        match self.agenda.front().copied() {
            _ if self.winner.is_some() => {}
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
            Step::DeathReport => self.report_deaths(),
            Step::Order => self.begin_debate(choices.first()),
            Step::Speech(..) => choices.iter().for_each(|choice| self.close_speech(choice)),
            Step::Ballot(purpose, tied) => self.count_votes(purpose, tied, choices),
            Step::Shooting(_) => self.fire_shots(&choices),
            Step::Badge => choices.iter().for_each(|choice| self.pass_badge(choice)),
        }
        self.open_step();
    }

    fn choose(&mut self, played: &Move) -> Result<(), Refusal> {
        self.check_choice(played)?;
        if self.is_charm_choice(played) {
            self.choose_charm(played);
            return Ok(());
        }
        if let (Step::Speech(seat, _), Act::Pass) = (self.step(), &played.act)
            && !self.is_moderated()
        {
            self.note_silence(seat);
        }
        self.secrets.choices.push(played.clone());
        if self.step() == Step::Night {
            self.tell_night_choice(played);
        }
        Ok(())
    }

    fn time_out(&mut self, seat: Seat) -> Result<(), Refusal> {
        let act = if self.may_pass(seat) { Act::Pass } else { self.dream_at_random(seat)? };
        self.choose(&Move { seat, act })?;
        if self.step() == Step::Night && self.yet_to_charm().has(seat) {
            self.choose_charm(&Move::pass(seat));
        }
        Ok(())
    }

    fn make_for_seat(&mut self, played: &Move) -> Result<(), Refusal> {
        let seat = played.seat;
        match &played.act {
            _ if seat == NARRATOR => Err(Refusal::Unreadable),
            _ if !self.seats().has(seat) => Err(Refusal::NoSuchSeat(seat)),
            Act::Note(target, mark) => self.note(seat, *target, *mark),
            Act::Timeout => self.time_out(seat),
            Act::Say(text) => self.say(seat, text),
            Act::Speak { statements, ends } => {
                self.speak(seat, statements, *ends)?;
                if *ends { self.choose(&Move::pass(seat)) } else { Ok(()) }
            }
            _ => self.choose(played),
        }
    }

    fn make(&mut self, played: &Move) -> Result<(), Refusal> {
        if *played == Move::proceed() && self.is_ready() {
            self.close_step();
        } else if self.is_moderated() {
            // An entry is several seats' moves, so it is tried on a copy in case a later one is refused.
            let mut after = self.clone();
            after.make_moderated(played)?;
            *self = after;
        } else {
            self.make_for_seat(played)?;
        }
        while self.winner.is_none() && !self.step().is_secret() && self.awaited().is_empty() {
            self.close_step();
        }
        Ok(())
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
        self.view_for(viewer)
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
        let is_stuck = self.winner.is_none() && !self.is_ready() && self.awaited().is_empty() && self.call().is_none();
        let faults = [
            (dealt != self.board.roles || dealt.len() != self.players.len(), "the roles are not the board's"),
            (!(named - self.seats()).is_empty(), "a seat is not at the table"),
            (self.winner != self.decide(), "the winner is not the one that the living make"),
            (is_stuck, "nobody is waited for"),
            (
                self.moderation.as_ref().is_some_and(|it| !it.is_valid(self.seats())),
                "the moderator's settings are wrong",
            ),
        ];
        faults.iter().find(|(found, _)| *found).map_or(Ok(()), |(_, fault)| Err((*fault).into()))
    }

    fn line_viewer(&self) -> Viewer {
        self.humans().single().map_or(Viewer::Moderator, Viewer::Seat)
    }

    /// Several people at one keyboard begin with the narrator's view, which holds no secret.
    fn screen_viewer(&self) -> Viewer {
        if self.humans().len() > 1 && !self.is_moderated() { Viewer::Seat(NARRATOR) } else { self.line_viewer() }
    }

    /// Returns [`NARRATOR`] when a secret step is ready to end. A host can hold that move back, so that
    /// nights last as long whoever is alive.
    fn bot_to_act(&self) -> Option<Seat> {
        (self.awaited() - self.humans()).lowest().or_else(|| self.is_ready().then_some(NARRATOR))
    }
}
