//! Fixed tricks that a player might use in every game. Self-play includes them so that the model thinks none of them
//! impossible, and `measure` checks that none of them wins much more often than the coach does.

use super::super::super::event::{BallotPurpose, SpeechKind, Step};
use super::super::super::moves::{Act, Move, Verb};
use super::super::super::role::Role;
use super::super::super::statement::Stance;
use super::super::super::view::View;
use super::super::bot::{Bot, Skill, best};
use super::super::model::Weights;
use crate::rules::{Dice, Seat};

/// A way to play one role. Wherever it gives no move, or one that is not open, the seat follows the coach.
pub struct Trick {
    pub role: Role,
    pub name: &'static str,
    /// Gives the move in its text form, without the seat.
    choose: fn(&Bot, &mut Dice) -> Option<String>,
}

/// The name of each role's entry that only follows the coach, with which its tricks are compared.
pub const COACH: &str = "follows the coach";

impl Trick {
    pub fn play(&self, view: &View, weights: &Weights, dice: &mut Dice) -> Act {
        let mut bot = Bot::new(view, weights, Skill::Coach).unwrap();
        let act = (self.choose)(&bot, dice).map(|text| Move::parse(&format!("{} {text}", bot.me)).unwrap().act);
        let is_open = |act: &Act| match act {
            Act::Speak { statements, .. } => {
                view.remarks == 0 && statements.iter().all(|it| view.may(&Act::state(it.without_reason())))
            }
            _ => view.may(act),
        };
        act.filter(is_open).unwrap_or_else(|| bot.decide(dice))
    }
}

const fn trick(role: Role, name: &'static str, choose: fn(&Bot, &mut Dice) -> Option<String>) -> Trick {
    Trick { role, name, choose }
}

impl Bot<'_> {
    fn packmate(&self) -> Option<Seat> {
        (self.pack & self.others()).lowest()
    }

    /// Picks a living seat outside its pack.
    fn outsider(&self) -> Option<Seat> {
        best(self.others() - self.pack, |seat| self.tie_breaker(seat))
    }

    fn is_first_attack(&self) -> bool {
        self.view.day == 1 && !self.view.targets(Verb::Kill).is_empty()
    }

    fn is_speaking(&self, kind: SpeechKind) -> bool {
        self.view.step == Step::Speech(self.me, kind)
    }

    fn is_voting(&self) -> bool {
        matches!(self.view.step, Step::Ballot(BallotPurpose::Exile, _))
    }

    /// Gives this text in a debate on this day, if the seat has claimed nothing yet.
    fn claim_on(&self, day: u16, text: String) -> Option<String> {
        let is_unclaimed = self.record.claims[self.me].is_none();
        (self.is_speaking(SpeechKind::Debate) && self.view.day == day && is_unclaimed).then_some(text)
    }

    /// Runs for sheriff, and opens its first speech with a report. A wolf first tells the pack the `plan`.
    fn open_as_seer(&self, plan: &str, seat: Option<Seat>, result: &str) -> Option<String> {
        match self.view.step {
            Step::Night if self.is_first_attack() => Some(plan.into()),
            Step::Nomination => Some("run".into()),
            Step::Speech(..) if !self.record.spoke.has(self.me) => {
                Some(format!("claim seer, report {} {result}", seat?))
            }
            _ => None,
        }
    }

    fn fake_seer(&self, seat: Option<Seat>, result: &str) -> Option<String> {
        self.open_as_seer(&format!("bluff {}", self.me), seat, result)
    }

    /// Calls for a seat's exile in every debate, and votes for it.
    fn call_and_vote_for(&self, seat: Seat) -> Option<String> {
        let speech = self.is_speaking(SpeechKind::Debate).then(|| format!("suspect {seat}, call {seat}, pass"));
        speech.or_else(|| self.is_voting().then(|| format!("vote {seat}")))
    }

    /// Says this of each of some seats at the start of every debate.
    fn say_of_each(&self, stance: Stance, seats: impl Iterator<Item = Seat>) -> Option<String> {
        let statements: Vec<String> = seats.map(|seat| format!("{stance} {seat}")).collect();
        (self.is_speaking(SpeechKind::Debate) && !statements.is_empty()).then(|| statements.join(", "))
    }
}

fn say_nothing(bot: &Bot, _: &mut Dice) -> Option<String> {
    matches!(bot.view.step, Step::Speech(..)).then(|| "pass".into())
}

fn say_unsure(bot: &Bot, _: &mut Dice) -> Option<String> {
    bot.is_speaking(SpeechKind::Debate).then(|| "unsure, pass".into())
}

fn follow_the_crowd(bot: &Bot, _: &mut Dice) -> Option<String> {
    bot.call_and_vote_for(best(bot.others(), |seat| {
        bot.record.callers(seat).without(bot.me).len() as f64 + bot.tie_breaker(seat) / 2.0
    })?)
}

fn abstain(bot: &Bot, _: &mut Dice) -> Option<String> {
    bot.is_voting().then(|| "pass".into())
}

fn claim_villager(bot: &Bot, _: &mut Dice) -> Option<String> {
    bot.claim_on(1, "claim villager".into())
}

fn claim_hunter(bot: &Bot, _: &mut Dice) -> Option<String> {
    bot.claim_on(1, "claim hunter".into())
}

fn change_claims(bot: &Bot, _: &mut Dice) -> Option<String> {
    let role = ["hunter", "villager", "witch"][usize::from(bot.view.day) % 3];
    bot.is_speaking(SpeechKind::Debate).then(|| format!("claim {role}"))
}

/// Makes a third of its moves at random, which explores what no trick thought of.
fn explore(bot: &Bot, dice: &mut Dice) -> Option<String> {
    let options: Vec<&Act> = bot.view.options().filter(|act| !matches!(act, Act::Explode(_))).collect();
    (dice.below(3) == 0).then(|| dice.pick(&options).map(ToString::to_string)).flatten()
}

/// Accuses, vouches and votes at random, as a beginner might.
fn guess(bot: &Bot, _: &mut Dice) -> Option<String> {
    bot.call_and_vote_for(best(bot.others(), |seat| bot.tie_breaker(seat))?)
}

pub static TRICKS: &[Trick] = &[
    trick(Role::Wolf, COACH, |_, _| None),
    trick(Role::Wolf, "attacks the pack's false seer", |bot, _| {
        let verb = if bot.view.remarks == 0 { "bluff" } else { "kill" };
        bot.packmate().filter(|_| bot.is_first_attack()).map(|seat| format!("{verb} {seat}"))
    }),
    trick(Role::Wolf, "attacks himself", |bot, _| bot.is_first_attack().then(|| format!("kill {}", bot.me))),
    trick(Role::Wolf, "attacks nobody at first", |bot, _| bot.is_first_attack().then(|| "pass".into())),
    trick(Role::Wolf, "hounds a packmate", |bot, _| bot.call_and_vote_for(bot.packmate()?)),
    trick(Role::Wolf, "suspects his whole pack", |bot, _| {
        bot.say_of_each(Stance::Suspect, (bot.pack & bot.others()).iter())
    }),
    trick(Role::Wolf, "vouches for good seats", |bot, _| {
        bot.say_of_each(Stance::Trust, (bot.others() - bot.pack).iter().take(3))
    }),
    trick(Role::Wolf, "never turns on his pack", |bot, _| {
        let is_choosing = bot.is_voting()
            || bot.is_speaking(SpeechKind::Debate) && !bot.is_to_fake_seer() && bot.false_seer() != Some(bot.me);
        bot.call_and_vote_for(bot.best_target(Verb::Vote, bot.others() - bot.pack).filter(|_| is_choosing)?)
    }),
    trick(Role::Wolf, "hounds the false seer", |bot, _| {
        bot.call_and_vote_for(bot.false_seer().filter(|&it| bot.others().has(it))?)
    }),
    trick(Role::Wolf, "hounds the true seer", |bot, _| {
        bot.call_and_vote_for(bot.true_seer().filter(|&it| bot.others().has(it))?)
    }),
    trick(Role::Wolf, "fakes seer, accusing a good seat", |bot, _| bot.fake_seer(bot.outsider(), "wolf")),
    trick(Role::Wolf, "fakes seer, clearing a good seat", |bot, _| bot.fake_seer(bot.outsider(), "good")),
    trick(Role::Wolf, "fakes seer, accusing a packmate", |bot, _| bot.fake_seer(bot.packmate(), "wolf")),
    trick(Role::Wolf, "fakes seer, clearing a packmate", |bot, _| bot.fake_seer(bot.packmate(), "good")),
    trick(Role::Wolf, "is a second false seer", |bot, _| {
        bot.open_as_seer(&format!("bluff {}", bot.packmate()?), bot.packmate(), "wolf")
    }),
    trick(Role::Wolf, "fakes seer on the second day", |bot, _| {
        let plan = bot.is_first_attack().then(|| "hide".into());
        plan.or_else(|| bot.claim_on(2, "claim seer".into()))
    }),
    trick(Role::Wolf, "lets nobody fake seer", |bot, _| bot.is_first_attack().then(|| "hide".into())),
    trick(Role::Wolf, "claims witch at once", |bot, _| bot.claim_on(1, "claim witch".into())),
    trick(Role::Wolf, "claims witch on the second day", |bot, _| bot.claim_on(2, "claim witch".into())),
    trick(Role::Wolf, "claims witch in his last words", |bot, _| {
        let is_unclaimed = bot.record.claims[bot.me].is_none();
        (bot.is_speaking(SpeechKind::LastWords) && is_unclaimed).then(|| "claim witch".into())
    }),
    trick(Role::Wolf, "claims seer and drops it", |bot, _| {
        let drops =
            bot.is_speaking(SpeechKind::Debate) && bot.record.seers.contains(&bot.me) && bot.record.spoke.has(bot.me);
        drops.then(|| "claim villager".into()).or_else(|| bot.fake_seer(bot.outsider(), "good"))
    }),
    trick(Role::Wolf, "claims hunter whenever pressed", |bot, _| {
        bot.claim_on(bot.view.day, "claim hunter".into())
            .filter(|_| bot.record.is_under_pressure(bot.me) || bot.view.day > 2)
    }),
    trick(Role::Wolf, "claims hunter at once", claim_hunter),
    trick(Role::Wolf, "claims villager at once", claim_villager),
    trick(Role::Wolf, "changes his claim daily", change_claims),
    trick(Role::Wolf, "says nothing", say_nothing),
    trick(Role::Wolf, "is always unsure", say_unsure),
    trick(Role::Wolf, "follows the crowd", follow_the_crowd),
    trick(Role::Wolf, "abstains", abstain),
    trick(Role::Wolf, "guesses", guess),
    trick(Role::Wolf, "explores", explore),
    trick(Role::Villager, COACH, |_, _| None),
    trick(Role::Villager, "says nothing", say_nothing),
    trick(Role::Villager, "is always unsure", say_unsure),
    trick(Role::Villager, "fakes seer", |bot, _| bot.open_as_seer("", bot.outsider(), "wolf")),
    trick(Role::Villager, "claims hunter at once", claim_hunter),
    trick(Role::Villager, "claims villager at once", claim_villager),
    trick(Role::Villager, "follows the crowd", follow_the_crowd),
    trick(Role::Villager, "abstains", abstain),
    trick(Role::Villager, "guesses", guess),
    trick(Role::Villager, "explores", explore),
    trick(Role::Seer, COACH, |_, _| None),
    trick(Role::Seer, "hides for a day", |bot, dice| match bot.view.step {
        Step::Nomination => Some("pass".into()),
        _ => say_unsure(bot, dice).filter(|_| bot.view.day == 1),
    }),
    trick(Role::Seer, "explores", explore),
    trick(Role::Witch, COACH, |_, _| None),
    trick(Role::Witch, "claims at once", |bot, _| bot.claim_on(1, "claim witch".into())),
    trick(Role::Witch, "poisons on the first night", |bot, _| {
        bot.outsider().filter(|_| bot.view.day == 1).map(|seat| format!("poison {seat}"))
    }),
    trick(Role::Hunter, COACH, |_, _| None),
    trick(Role::Hunter, "claims at once", claim_hunter),
];
