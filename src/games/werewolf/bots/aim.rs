//! What each target is worth to a seat, on a scale where 1 is the difference between a wolf and a friend.

use super::super::board::Goal;
use super::super::event::{Contest, Step};
use super::super::moves::{Act, Verb};
use super::super::players::Personality;
use super::super::record::{Check, Exit};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::Stance;
use super::mind::{EXPOSED, Mind, best};
use crate::rules::Seat;

const NEVER: f64 = -1.0;

impl Mind<'_> {
    /// The worth of a vote, a shot, a night's choice, or of passing instead.
    pub fn worth(&self, act: &Act) -> f64 {
        match *act {
            Act::Target(verb, seat) => self.worth_of_aim(verb, seat),
            Act::Save => self.worth_of_saving(),
            _ => self.worth_of_passing(),
        }
    }

    /// The best of the aims and the save that are open, and passing.
    pub fn best_act(&self) -> Act {
        let open = self.view.options().filter(|act| matches!(act, Act::Target(..) | Act::Save | Act::Pass));
        open.map(|act| (act, self.worth(act))).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Act::Pass, |it| it.0.clone())
    }

    pub fn worth_of_aim(&self, verb: Verb, seat: Seat) -> f64 {
        let (wolf, is_dear) = (self.belief.wolf[seat], seat == self.me || self.beloved().has(seat));
        match verb {
            Verb::Vote if matches!(self.view.step, Step::Ballot(Contest::Sheriff, _)) => {
                self.belief.seer[seat] + 0.5 * (1.0 - wolf) - self.hunch(seat)
            }
            Verb::Badge => self.worth_as_heir(seat),
            Verb::Guard | Verb::Dream => self.worth_guarding(seat),
            Verb::Check => self.worth_checking(seat),
            _ if is_dear => NEVER,
            Verb::Kill | Verb::Charm => self.worth_killing(seat),
            Verb::Vote => self.worth_exiling(seat),
            Verb::Shoot if !self.pack.is_empty() => 0.5 + self.worth_killing(seat),
            Verb::Poison | Verb::Shoot | Verb::Duel | Verb::Silence => wolf + self.hunch(seat) / 2.0,
        }
    }

    /// How sure a seat must be before it uses a power.
    fn worth_of_passing(&self) -> f64 {
        let nerve = match self.personality {
            Personality::Bold => -0.05,
            Personality::Wary => 0.05,
            _ => 0.0,
        };
        match (self.view.step, self.role) {
            (Step::Night, Role::Witch) if self.record.victim_on(self.view.day) == Some(self.me) => 0.42,
            (Step::Night, Role::Witch) => nerve + if self.view.day > 2 { 0.6 } else { 0.7 },
            (Step::Night, Role::Elder) => 0.3,
            (Step::Shooting(_), _) => 0.45 + nerve,
            (Step::Speech(..), _) => 0.52 + nerve,
            (Step::Badge, _) => 0.55,
            _ => NEVER / 2.0,
        }
    }

    fn worth_of_saving(&self) -> f64 {
        self.record
            .victim_on(self.view.day)
            .map_or(NEVER, |seat| if self.beloved().has(seat) { 2.0 } else { 1.25 - self.belief.wolf[seat] })
    }

    /// Whether a seat has spoken since every seer, and this seat too, made their claims.
    fn is_up_to_date(&self, speaker: Seat, seat: Seat) -> bool {
        let is_speaking = speaker == self.me && matches!(self.view.step, Step::Speech(..));
        let claimed_a_power = self.record.claims[seat].is_some_and(Role::is_special).then_some(&seat);
        let mut claimants = self.record.seers.iter().chain(claimed_a_power);
        is_speaking || claimants.all(|&claimant| self.record.heard_since_claim[claimant].has(speaker))
    }

    /// The share of the table that has called for this seat, each voice by how far it is trusted.
    fn clamour(&self, seat: Seat) -> f64 {
        let weighs_voices = self.is_hard && self.pack.is_empty();
        let voice = |by| if weighs_voices { 1.0 - self.belief.wolf[by] + self.belief.seer[by] } else { 1.0 };
        // Rival seers are bound to call for each other.
        let rivals = if self.record.seers.contains(&seat) { self.record.claimants(Role::Seer) } else { Seats::NONE };
        let callers = (self.callers(seat) - rivals).filter(|by| self.is_up_to_date(by, seat));
        callers.iter().map(voice).sum::<f64>() / self.others().iter().map(voice).sum::<f64>().max(1.0)
    }

    /// A seat likes to vote as it spoke, and as the seer that it sided with would, unless a claim has come since.
    fn consistency(&self, seat: Seat) -> f64 {
        let backing = self.record.said(self.me, Stance::Back).last().filter(|remark| remark.day == self.view.day);
        let backed = backing.map(|remark| remark.seat);
        let is_on_its_side = |check: &Check| backed.is_some_and(|seer| (check.seer == seer) != check.wolf);
        let is_accused_by_its_seer = self.record.checks_on(seat).any(|check| Some(check.seer) == backed && check.wolf);
        match () {
            () if self.record.checks_by(self.me).any(|check| check.seat == seat && check.wolf) => 0.3,
            () if !self.is_up_to_date(self.me, seat) => 0.0,
            () if backed == Some(seat) => -0.6,
            () if self.record.call(self.me, self.view.day) == Some(seat) => 0.12,
            () if is_accused_by_its_seer => 0.1,
            // Cleared by its seer, or else accused by a rival.
            () if self.record.checks_on(seat).any(is_on_its_side) => -0.4,
            () => 0.0,
        }
    }

    /// A power that nobody contests is not exiled on a mere suspicion.
    fn benefit_of_the_doubt(&self, seat: Seat) -> f64 {
        match self.record.claims[seat].filter(|&role| role.is_special() && self.record.claimants(role).len() == 1) {
            _ if self.belief.wolf[seat] > 0.85 => 0.0,
            Some(Role::Seer) => 0.6,
            Some(_) => 0.2,
            None => 0.0,
        }
    }

    fn worth_exiling(&self, seat: Seat) -> f64 {
        let herd = if self.personality == Personality::Follower { 0.7 } else { 0.45 };
        let suspicion = self.belief.wolf[seat] + self.hunch(seat) - self.benefit_of_the_doubt(seat);
        let in_good_faith = suspicion + herd * self.clamour(seat) + self.consistency(seat);
        if self.pack.is_empty() { in_good_faith } else { in_good_faith + self.pack_interest(seat) }
    }

    /// What a wolf adds to the vote that it would cast in good faith.
    fn pack_interest(&self, seat: Seat) -> f64 {
        let voters = self.view.alive - self.view.voteless;
        let (wolves, good) = ((voters & self.pack).len(), (voters - self.pack).len());
        if !self.pack.has(seat) {
            let with_the_pack = 0.2 * (self.callers(seat) & self.pack).len() as f64;
            let is_cleared = self.record.shown_good.has(seat) && wolves < good;
            return if self.is_hard {
                with_the_pack + 0.4 * self.table.wolf[seat] - f64::from(is_cleared)
            } else {
                0.0
            };
        }
        let is_doomed = self.table.wolf[seat] > EXPOSED || 3 * (self.callers(seat) - self.pack).len() > 2 * good;
        let needs_every_vote = wolves + 1 >= good;
        let is_worth_it =
            is_doomed && !self.is_exposed() || self.belief.wolf[seat] > 0.95 && !self.is_in_danger(self.me);
        let is_cover = self.is_hard && !needs_every_vote && is_worth_it;
        if is_cover { 0.2 } else { -1.5 }
    }

    /// For a wolf: the chance that a good seat has a power.
    pub fn chance_of_power(&self, seat: Seat) -> f64 {
        let role = |seat| self.view.role_of(seat).or(self.record.claims[seat]);
        let good = self.view.seats() - self.pack;
        let declared = good.filter(|it| role(it).is_some_and(Role::is_special)).len();
        let hidden = self.view.board.roles.iter().filter(|it| it.is_special()).count().saturating_sub(declared);
        match role(seat) {
            Some(role) if role.is_special() => 0.95,
            Some(_) => 0.1,
            None => (hidden as f64 / good.filter(|it| role(it).is_none()).len().max(1) as f64).min(1.0),
        }
    }

    /// Whether the special roles are nearer to being wiped out than the villagers.
    pub fn hunts_powers(&self) -> bool {
        let good = self.view.alive - self.pack;
        let powers: f64 = good.iter().map(|seat| self.chance_of_power(seat)).sum();
        self.view.board.goal != Goal::Side
            || powers <= good.len() as f64 - powers + 0.6
            || !self.view.board.has(Role::Villager)
    }

    fn worth_killing(&self, seat: Seat) -> f64 {
        let claim = self.view.role_of(seat).or(self.record.claims[seat]);
        if self.pack.has(seat) {
            return NEVER;
        }
        let whim = self.leaning(self.view.day.into(), seat);
        if !self.is_hard {
            return 0.5 * whim + if claim.is_some_and(Role::is_special) { 0.3 } else { 0.0 };
        }
        let power = self.chance_of_power(seat);
        let threat = match claim {
            // To kill a seer whom the table doubts would prove the rival false.
            Some(Role::Seer)
                if self.bluffer().is_some_and(|it| self.view.alive.has(it)) && self.table.seer[seat] < 0.6 =>
            {
                -0.3
            }
            Some(Role::Seer) if self.view.board.has(Role::Guard) && whim < 0.5 => -0.3,
            Some(Role::Seer) => 0.6,
            Some(Role::Witch) if self.record.said(seat, Stance::Poisoned).next().is_none() => 0.3,
            Some(Role::Guard | Role::Knight) => 0.2,
            Some(Role::Hunter) => -0.25,
            _ => 0.0,
        };
        0.6 * if self.hunts_powers() { power } else { 1.0 - power }
            + threat
            + 0.4 * (1.0 - self.table.wolf[seat])
            + 0.08 * whim
    }

    pub fn worth_checking(&self, seat: Seat) -> f64 {
        let (wolf, whim) = (self.belief.wolf[seat], self.leaning(self.view.day.into(), seat));
        let is_checked = self.record.private.seen.iter().any(|seen| seen.0 == seat)
            || self.record.checks_by(self.me).any(|check| check.seat == seat);
        let promised = self.view.step == Step::Night && self.record.flow(self.me, self.view.day) == Some(seat);
        match () {
            () if is_checked || self.record.shown_good.has(seat) => NEVER / 4.0,
            () if promised => 1.0,
            () if self.record.seers.contains(&seat) => 0.0,
            () if self.is_hard => 2.0 * wolf * (1.0 - wolf) + 0.2 * wolf + 0.03 * whim,
            () => 0.5 * whim,
        }
    }

    fn worth_guarding(&self, seat: Seat) -> f64 {
        // On the first night the witch will save, and a guard as well would kill.
        if self.view.day == 1 && self.view.board.has(Role::Witch) && self.view.board.guarded_and_saved_dies {
            return if seat == self.me { NEVER * 0.6 } else { NEVER * 0.7 };
        }
        let claims_power = self.record.claims[seat].is_some_and(Role::is_special) || self.beloved().has(seat);
        let value = 0.3 + 0.5 * self.belief.seer[seat] + if claims_power || seat == self.me { 0.25 } else { 0.0 };
        (1.0 - self.belief.wolf[seat]) * value + 0.1 * self.leaning(self.view.day.into(), seat)
    }

    fn worth_as_heir(&self, seat: Seat) -> f64 {
        // A known wolf's heir would be the next suspect.
        if self.is_hard && self.is_exposed() {
            return 0.0;
        }
        let died_in_the_night = self.record.exits[self.me] == Some((self.view.day, Exit::Night));
        let promised = died_in_the_night && self.record.flow(self.me, self.view.day) == Some(seat);
        let trust = if self.pack.has(seat) { 1.0 } else { 1.0 - self.belief.wolf[seat] };
        let for_the_pack = if !self.pack.is_empty() && !self.pack.has(seat) { -0.3 } else { 0.0 };
        trust * if promised { 2.0 } else { 1.0 } + 0.2 * self.belief.seer[seat] + for_the_pack
            - f64::from(self.view.voteless.has(seat))
    }

    pub fn best_aim(&self, verb: Verb, seats: Seats) -> Option<Seat> {
        best(seats, |seat| self.worth_of_aim(verb, seat))
    }
}
