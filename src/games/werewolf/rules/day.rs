//! The day: the election, the debate and the vote.

use super::super::event::{BallotPurpose, Cause, Event, SpeechKind, Step, Votes, half_votes};
use super::super::moves::{Act, Move, SpeechOrder, Verb};
use super::super::role::Role;
use super::super::seats::{NARRATOR, Seats};
use super::Werewolf;
use crate::rules::Seat;

impl Werewolf {
    fn hold_round(&mut self, speakers: Vec<Seat>, kind: SpeechKind, ballot: Step) {
        self.schedule(speakers.into_iter().map(|seat| Step::Speech(seat, kind)).chain([ballot]));
    }

    fn at_random(&mut self, seats: Seats) -> Seat {
        self.dice.pick(&Vec::from(seats)).copied().unwrap_or(NARRATOR)
    }

    pub(super) fn close_nomination(&mut self, choices: &[Move]) {
        self.ran = choices.iter().filter(|choice| choice.act == Act::Run).map(|choice| choice.seat).collect();
        self.candidates = self.ran;
        self.announce(Event::Nominated(self.ran));
        let last = self.at_random(self.ran);
        self.hold_round(self.ran.after(last), SpeechKind::Campaign, Step::Ballot(BallotPurpose::Sheriff, Seats::NONE));
    }

    /// Schedules the day's speeches and its vote. A sheriff speaks last. Without one the speeches begin beside
    /// the night's dead, or at random.
    pub(super) fn begin_debate(&mut self, choice: Option<&Move>) {
        let way = if let Some(Move { act: Act::Order(way), .. }) = choice { *way } else { SpeechOrder::Up };
        let news = self.secrets.history.iter().rev().find_map(|told| match told.event {
            Event::NightDeaths(dead) => Some(dead),
            _ => None,
        });
        let pivot = self.sheriff.or_else(|| news?.lowest()).unwrap_or_else(|| self.at_random(self.alive));
        let mut speakers = self.alive.without(pivot).after(pivot);
        if way == SpeechOrder::Down {
            speakers.reverse();
        }
        speakers.extend(Some(pivot).filter(|&seat| self.alive.has(seat)));
        if let Some(&first) = speakers.first() {
            self.announce(Event::Order { first, way });
        }
        self.hold_round(speakers, SpeechKind::Debate, Step::Ballot(BallotPurpose::Exile, Seats::NONE));
    }

    pub(super) fn close_speech(&mut self, &Move { seat, ref act }: &Move) {
        match *act {
            Act::Withdraw => {
                self.candidates = self.candidates.without(seat);
                self.announce(Event::Withdrew(seat));
            }
            Act::Target(Verb::Duel, target) => self.duel(seat, target),
            Act::Explode(taken) => self.explode(seat, taken),
            _ => {}
        }
    }

    fn duel(&mut self, knight: Seat, target: Seat) {
        self.duelled.add(knight);
        let wolf = self.role(target).is_wolf();
        self.announce(Event::Duelled { knight, target, wolf });
        if wolf {
            self.agenda.clear();
        }
        let dead = self.kill(&[(if wolf { target } else { knight }, Cause::Duel)]);
        self.follow_deaths(dead, true);
    }

    /// Kills an exploding wolf and ends the day. During the election it also costs the table its badge, and the
    /// night's deaths are announced at once.
    fn explode(&mut self, seat: Seat, taken: Option<Seat>) {
        self.announce(Event::Exploded { seat, role: self.role(seat), taken });
        let electing = self.agenda.contains(&Step::DeathReport);
        self.agenda.clear();
        let dead = self.kill(&taken.into_iter().chain([seat]).map(|it| (it, Cause::Explosion)).collect::<Vec<_>>());
        if electing {
            self.elect(None);
            self.report_deaths();
        }
        self.follow_deaths(dead, true);
    }

    pub(super) fn count_votes(&mut self, purpose: BallotPurpose, tied: Seats, mut choices: Vec<Move>) {
        if purpose == BallotPurpose::Sheriff && self.candidates.len() <= 1 {
            return self.elect(self.candidates.single());
        }
        choices.sort_by_key(|choice| choice.seat);
        let votes: Votes = choices.iter().map(|choice| (choice.seat, choice.act.target())).collect();
        let weight = |seat| half_votes(&votes, self.sheriff, seat);
        let most = self.alive.iter().map(weight).max().unwrap_or(0);
        let leaders = self.alive.filter(|seat| most > 0 && weight(seat) == most);
        if !votes.is_empty() {
            self.announce(Event::Ballot { purpose, votes, sheriff: self.sheriff });
        }
        if leaders.len() > 1 && tied.is_empty() {
            self.announce(Event::Tied(leaders));
            self.candidates = self.candidates & leaders;
            return self.hold_round(leaders.into(), SpeechKind::Tie(purpose), Step::Ballot(purpose, leaders));
        }
        match purpose {
            BallotPurpose::Sheriff => self.elect(leaders.single()),
            BallotPurpose::Exile => self.exile(leaders.single()),
        }
    }

    fn elect(&mut self, sheriff: Option<Seat>) {
        (self.sheriff, self.candidates) = (sheriff, Seats::NONE);
        self.announce(Event::Elected(sheriff));
    }

    fn exile(&mut self, chosen: Option<Seat>) {
        if let Some(idiot) = chosen.filter(|&seat| self.role(seat) == Role::Idiot && !self.voteless.has(seat)) {
            self.voteless.add(idiot);
            return self.announce(Event::IdiotSpared(idiot));
        }
        self.announce(Event::Exiled(chosen));
        let dead = self.kill(chosen.map(|seat| (seat, Cause::Exile)).as_slice());
        self.follow_deaths(dead, true);
    }
}
