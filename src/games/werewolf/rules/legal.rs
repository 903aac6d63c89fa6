//! Who is waited for, and what each may do.

use super::super::board::SelfSave;
use super::super::event::{BallotPurpose, SpeechKind, Step};
use super::super::moves::{Act, Move, Refusal, SpeechOrder, Verb};
use super::super::role::Role;
use super::super::seats::Seats;
use super::Werewolf;
use crate::rules::Seat;

fn acts_on(verb: Verb, targets: Seats) -> Vec<Act> {
    targets.iter().map(|target| Act::Target(verb, target)).collect()
}

impl Werewolf {
    /// Returns the seats that have made their choice in this step.
    pub(super) fn chosen(&self) -> Seats {
        self.secrets.choices.iter().map(|choice| choice.seat).collect()
    }

    /// Returns the seats that must act before the game can go on, whether people or bots.
    pub(in super::super) fn awaited(&self) -> Seats {
        // A wolf beauty who has voted with the pack still has her charm to choose.
        let charmers = if self.step() == Step::Night { self.yet_to_charm() & self.chosen() } else { Seats::NONE };
        let contested = self.candidates.len() > 1;
        let called = match self.step() {
            _ if self.winner.is_some() => Seats::NONE,
            Step::Night => self.awake(),
            Step::Nomination => self.alive,
            Step::Order => self.alive & self.sheriff.into_iter().collect(),
            Step::Speech(seat, SpeechKind::LastWords) => Seats::only(seat),
            Step::Speech(_, SpeechKind::Campaign) | Step::Ballot(BallotPurpose::Sheriff, _) if !contested => {
                Seats::NONE
            }
            Step::Speech(seat, SpeechKind::Campaign | SpeechKind::Tie(BallotPurpose::Sheriff)) => {
                Seats::only(seat) & self.candidates
            }
            Step::Speech(seat, _) => Seats::only(seat) & (self.alive - self.silenced),
            Step::Ballot(BallotPurpose::Sheriff, _) => self.alive - self.ran,
            Step::Ballot(BallotPurpose::Exile, tied) => self.alive - self.voteless - tied,
            Step::Shooting(dead) => dead & self.secrets.armed,
            Step::Badge => self.sheriff.into_iter().collect::<Seats>() - self.alive,
            Step::DeathReport => Seats::NONE,
        };
        ((called & self.seats()) - self.chosen()) | charmers
    }

    pub(super) fn may_pass(&self, seat: Seat) -> bool {
        self.step() != Step::Night || self.role(seat) != Role::Dreamweaver
    }

    /// Returns the seats that the pack may attack.
    pub(super) fn possible_victims(&self) -> Seats {
        self.alive - self.holding(Role::WolfBeauty)
    }

    /// Lists what a seat that is waited for may do, other than talk and pass.
    pub(super) fn acts_open(&self, seat: Seat) -> Vec<Act> {
        match self.step() {
            Step::Night => self.night_acts(seat),
            Step::Nomination => vec![Act::Run],
            Step::Order => [SpeechOrder::Up, SpeechOrder::Down].map(Act::Order).into(),
            Step::Speech(_, SpeechKind::LastWords) | Step::DeathReport => Vec::new(),
            Step::Speech(_, kind) => self.speaker_acts(seat, kind),
            Step::Ballot(BallotPurpose::Sheriff, _) => acts_on(Verb::Vote, self.candidates),
            Step::Ballot(BallotPurpose::Exile, tied) => {
                acts_on(Verb::Vote, if tied.is_empty() { self.alive } else { tied & self.alive })
            }
            Step::Shooting(_) => acts_on(Verb::Shoot, self.alive),
            Step::Badge => acts_on(Verb::Badge, self.alive),
        }
    }

    fn night_acts(&self, seat: Seat) -> Vec<Act> {
        let fresh = self.alive - self.chosen_last_night(seat).into_iter().collect();
        match self.role(seat) {
            Role::Cupid => {
                let above = |one| self.alive.iter().filter(move |&other| other > one).map(move |it| Act::Link(one, it));
                self.alive.iter().flat_map(above).collect()
            }
            Role::Guard => acts_on(Verb::Guard, fresh),
            Role::Wolf | Role::WhiteWolfKing | Role::WolfKing => acts_on(Verb::Kill, self.possible_victims()),
            Role::WolfBeauty => {
                let victims = if self.chosen().has(seat) { Seats::NONE } else { self.possible_victims() };
                let others = self.alive.without(seat) - self.charmed_by(seat).into_iter().collect();
                let charmable = if self.yet_to_charm().has(seat) { others } else { Seats::NONE };
                [acts_on(Verb::Kill, victims), acts_on(Verb::Charm, charmable)].concat()
            }
            Role::Dreamweaver => acts_on(Verb::Dream, self.alive.without(seat)),
            Role::Witch => {
                let targets = if self.secrets.poison_spent.has(seat) { Seats::NONE } else { self.alive };
                self.may_save(seat).then_some(Act::Save).into_iter().chain(acts_on(Verb::Poison, targets)).collect()
            }
            Role::Seer => acts_on(Verb::Check, self.alive.without(seat)),
            Role::Elder => acts_on(Verb::Silence, fresh),
            Role::Villager | Role::Hunter | Role::Idiot | Role::Knight => Vec::new(),
        }
    }

    /// Returns the seat that a wolf beauty charmed last night.
    pub(super) fn charmed_by(&self, beauty: Seat) -> Option<Seat> {
        self.secrets.last_charms.iter().find(|choice| choice.seat == beauty)?.act.target()
    }

    pub(super) fn chosen_last_night(&self, seat: Seat) -> Option<Seat> {
        self.secrets.last_night.iter().find(|choice| choice.seat == seat)?.act.target()
    }

    fn may_save(&self, witch: Seat) -> bool {
        let herself = match self.board.self_save {
            SelfSave::Never => false,
            SelfSave::First => self.day == 1,
            SelfSave::Always => true,
        };
        !self.secrets.antidote_spent.has(witch) && self.secrets.victim.is_some_and(|it| it != witch || herself)
    }

    pub(super) fn speaker_acts(&self, seat: Seat, kind: SpeechKind) -> Vec<Act> {
        let others = self.alive.without(seat);
        let electing = matches!(kind, SpeechKind::Campaign | SpeechKind::Tie(BallotPurpose::Sheriff));
        let powers = match self.role(seat) {
            Role::Wolf | Role::WolfKing => vec![Act::Explode(None)],
            Role::WhiteWolfKing => others.iter().map(Some).chain([None]).map(Act::Explode).collect(),
            Role::Knight if !electing && !self.duelled.has(seat) => acts_on(Verb::Duel, others),
            _ => Vec::new(),
        };
        electing.then_some(Act::Withdraw).into_iter().chain(powers).collect()
    }

    pub(super) fn check_choice(&self, Move { seat, act }: &Move) -> Result<(), Refusal> {
        if !self.awaited().has(*seat) {
            return Err(Refusal::NotWaitedFor(*seat));
        }
        if *act == Act::Pass && self.may_pass(*seat) || self.acts_open(*seat).contains(act) {
            return Ok(());
        }
        let at_night = (self.step() == Step::Night).then(|| self.role(*seat));
        let attacked = self.secrets.victim == Some(*seat) && !self.secrets.antidote_spent.has(*seat);
        Err(match (act, act.target(), at_night) {
            (_, Some(target), _) if !self.seats().has(target) => Refusal::NoSuchSeat(target),
            (_, Some(target), _) if !self.alive.has(target) => Refusal::Dead(target),
            (Act::Target(Verb::Guard, target), _, Some(Role::Guard))
            | (Act::Target(Verb::Silence, target), _, Some(Role::Elder)) => Refusal::TwiceRunning(*target),
            (Act::Target(Verb::Charm, target), ..) if at_night.is_some() && self.charmed_by(*seat) == Some(*target) => {
                Refusal::TwiceRunning(*target)
            }
            (Act::Target(Verb::Kill, target), _, Some(role))
                if role.is_wolf() && !self.possible_victims().has(*target) =>
            {
                Refusal::BeautyAttacked
            }
            (Act::Explode(_), ..) if self.role(*seat) == Role::WolfBeauty => Refusal::BeautyExplodes,
            (Act::Pass | Act::Target(Verb::Dream, _), _, Some(Role::Dreamweaver)) => Refusal::MustDream,
            (Act::Save, _, Some(Role::Witch)) if attacked => Refusal::SelfSave,
            _ => Refusal::NotOpen,
        })
    }
}
