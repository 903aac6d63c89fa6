//! The night: choices are collected, and settled together at dawn.

use super::super::event::{Cause, Event, Step};
use super::super::moves::{Act, Move, Refusal, Verb};
use super::super::role::Role;
use super::super::seats::Seats;
use super::Werewolf;
use crate::rules::Seat;

fn targets_of<'a>(choices: impl IntoIterator<Item = &'a Move>, verb: Verb) -> Seats {
    let with_verb = choices.into_iter().filter(|choice| matches!(choice.act, Act::Target(it, _) if it == verb));
    with_verb.filter_map(|choice| choice.act.target()).collect()
}

impl Werewolf {
    pub(super) fn fall_night(&mut self) {
        self.day = self.day.saturating_add(1);
        self.silenced = Seats::NONE;
        self.moderation.iter_mut().for_each(|moderation| moderation.calls_done = 0);
        self.agenda.push_back(Step::Night);
        self.announce(Event::Nightfall { day: self.day });
    }

    /// Returns the seats that may choose now. Roles wait only for what they must know: everyone for Cupid,
    /// and a witch with her antidote for the wolves.
    pub(super) fn awake(&self) -> Seats {
        let (yet_to_choose, secrets) = (self.alive - self.chosen(), &self.secrets);
        let cupid = self.holding(Role::Cupid) & yet_to_choose;
        if self.day == 1 && !cupid.is_empty() {
            return cupid;
        }
        let (pack, people) = (self.pack() & yet_to_choose, self.humans());
        // Once a bot has proposed a victim, the bots wait to hear the people in the pack.
        let proposed = secrets.remarks.iter().any(|&(seat, _)| !people.has(seat));
        let wolves = if proposed && pack.overlaps(people) { pack & people } else { pack };
        let others = yet_to_choose.filter(|seat| match self.role(seat) {
            Role::Guard | Role::Dreamweaver | Role::Seer | Role::Elder => true,
            Role::Witch if secrets.antidote_spent.has(seat) => !secrets.poison_spent.has(seat),
            Role::Witch => pack.is_empty(),
            _ => false,
        });
        wolves | others
    }

    /// Returns the living wolf beauties who have not yet charmed a seat tonight, or declined to.
    pub(super) fn yet_to_charm(&self) -> Seats {
        let done: Seats = self.secrets.charms.iter().map(|choice| choice.seat).collect();
        (self.holding(Role::WolfBeauty) & self.alive) - done
    }

    /// Whether a legal move settles a wolf beauty's charm. Her first pass is her vote in the pack.
    pub(super) fn is_charm_choice(&self, played: &Move) -> bool {
        matches!(played.act, Act::Target(Verb::Charm, _)) || self.chosen().has(played.seat)
    }

    pub(super) fn choose_charm(&mut self, played: &Move) {
        self.secrets.charms.push(played.clone());
        if played.act != Act::Pass {
            self.whisper(Seats::only(played.seat), Event::Chose(played.clone()));
        }
    }

    /// Chooses for a dreamweaver whose time has run out. It avoids last night's seat, which would die.
    pub(super) fn dream_at_random(&mut self, weaver: Seat) -> Result<Act, Refusal> {
        if !self.awaited().has(weaver) {
            return Err(Refusal::NotWaitedFor(weaver));
        }
        let last = self.chosen_last_night(weaver);
        let safe = self.alive.without(weaver) - last.into_iter().collect();
        let target = self.dice.pick(&Vec::from(safe)).copied().or(last).ok_or(Refusal::MustDream)?;
        Ok(Act::Target(Verb::Dream, target))
    }

    pub(super) fn tell_night_choice(&mut self, played: &Move) {
        let (seat, pack) = (played.seat, self.pack() & self.alive);
        self.whisper(if pack.has(seat) { pack } else { Seats::only(seat) }, Event::Chose(played.clone()));
        match played.act {
            Act::Link(one, other) => {
                self.secrets.lovers = Seats::only(one).with(other);
                let lovers = [one, other].map(|lover| (lover, self.role(lover)));
                self.whisper(self.secrets.lovers, Event::Linked { lovers });
            }
            Act::Target(Verb::Check, target) => {
                let found = self.role(target);
                let role = self.board.seer_learns_role.then_some(found);
                self.whisper(Seats::only(seat), Event::Checked { seat: target, wolf: found.is_wolf(), role });
            }
            _ if pack.has(seat) && (pack - self.chosen()).is_empty() => {
                self.secrets.victim = self.pack_choice(pack);
                let witches = (self.holding(Role::Witch) & self.alive) - self.secrets.antidote_spent;
                self.whisper(pack | witches, Event::Victim(self.secrets.victim));
            }
            _ => {}
        }
    }

    /// Picks the pack's victim: the seat with the most votes, then the most people's votes, and then by the dice.
    fn pack_choice(&mut self, pack: Seats) -> Option<Seat> {
        let (people, choices) = (self.humans(), &self.secrets.choices);
        let support = |victim: Option<Seat>| {
            let voters: Seats = choices.iter().filter(|it| it.act.target() == victim).map(|it| it.seat).collect();
            ((voters & pack).len(), (voters & pack & people).len())
        };
        let mut victims: Vec<_> = self.alive.iter().map(Some).chain([None]).collect();
        let most = victims.iter().map(|&victim| support(victim)).max();
        victims.retain(|&victim| Some(support(victim)) == most);
        self.dice.pick(&victims).copied().flatten()
    }

    /// Lists who dies of tonight's choices, in seat order. A seat with several causes gets one that forbids a shot.
    pub(super) fn night_deaths(&self, choices: &[Move]) -> Vec<(Seat, Cause)> {
        let (saved, guarded) = (choices.iter().any(|it| it.act == Act::Save), targets_of(choices, Verb::Guard));
        let dies = |&victim: &Seat| match (saved, guarded.has(victim)) {
            (true, true) => self.board.guarded_and_saved_dies,
            (saved, guarded) => !saved && !guarded,
        };
        let dreaming = targets_of(choices, Verb::Dream);
        let killed = self.secrets.victim.iter().copied().filter(dies).collect::<Seats>() - dreaming;
        let poisoned = targets_of(choices, Verb::Poison) - dreaming;
        let lovers = self.secrets.lovers & self.alive;
        let (mut dead, mut dreamt, mut charmed) = (killed | poisoned, Seats::NONE, Seats::NONE);
        // One death can bring about another, so this goes round until there are no more.
        loop {
            let is_fatal = |it: &&Move| dead.has(it.seat) || self.chosen_last_night(it.seat) == it.act.target();
            dreamt = dreamt | targets_of(choices.iter().filter(is_fatal), Verb::Dream);
            if self.board.charm_always_kills {
                charmed = targets_of(self.secrets.charms.iter().filter(|it| dead.has(it.seat)), Verb::Charm) - dreaming;
            }
            let more = (dreamt | charmed | if lovers.overlaps(dead) { lovers } else { Seats::NONE }) - dead;
            if more.is_empty() {
                break;
            }
            dead = dead | more;
        }
        let causes =
            [(dreamt, Cause::Dream), (poisoned, Cause::Poison), (charmed, Cause::Charm), (killed, Cause::Wolves)];
        let cause = |seat| causes.iter().find(|(seats, _)| seats.has(seat)).map_or(Cause::Love, |&(_, cause)| cause);
        dead.iter().map(|seat| (seat, cause(seat))).collect()
    }

    pub(super) fn settle_night(&mut self, choices: Vec<Move>) {
        for choice in &choices {
            match choice.act {
                Act::Save => self.secrets.antidote_spent.add(choice.seat),
                Act::Target(Verb::Poison, _) => self.secrets.poison_spent.add(choice.seat),
                _ => {}
            }
        }
        let deaths = self.night_deaths(&choices);
        let dead: Seats = deaths.iter().map(|&(seat, _)| seat).collect();
        for (seat, cause) in deaths {
            self.secrets.doomed.push((seat, cause));
            self.whisper(Seats::NONE, Event::DiedAtNight { seat, cause });
        }
        (self.secrets.victim, self.secrets.last_night) = (None, choices);
        self.secrets.last_charms = std::mem::take(&mut self.secrets.charms);
        self.announce(Event::Dawn { day: self.day });
        let elects = self.day == 1 && self.board.sheriff && self.winner_among(self.alive - dead).is_none();
        self.schedule(elects.then_some(Step::Nomination).into_iter().chain([Step::DeathReport, Step::Order]));
    }

    pub(super) fn report_deaths(&mut self) {
        let mut doomed = std::mem::take(&mut self.secrets.doomed);
        doomed.retain(|&(seat, _)| self.alive.has(seat));
        let dead = doomed.iter().map(|&(seat, _)| seat).collect();
        self.announce(Event::NightDeaths(dead));
        for (seat, cause) in doomed {
            self.remove(seat, cause);
        }
        self.silenced = targets_of(&self.secrets.last_night, Verb::Silence) & self.alive;
        for seat in self.silenced.iter() {
            self.announce(Event::Silenced(seat));
        }
        self.follow_deaths(dead, self.day == 1);
    }
}
