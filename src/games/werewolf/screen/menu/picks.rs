//! The questions that are answered by picking one seat.

use super::super::draft::Part;
use super::{Answers, Effect, Menus, Page, Pick, Prompt};
use crate::games::werewolf::moves::{Act, Move, Verb};
use crate::games::werewolf::seats::Seats;
use crate::games::werewolf::statement::{Stance, Statement};
use crate::games::werewolf::text::{question, who};
use crate::i18n::tr;
use crate::rules::Seat;

fn stance_question(stance: Stance) -> String {
    match stance {
        Stance::Propose => tr!("Whom should the pack kill?"),
        Stance::Call => tr!("Who should be exiled?"),
        Stance::Saved => tr!("Whom do you say you saved?"),
        Stance::Poisoned => tr!("Whom do you say you poisoned?"),
        Stance::Flow => tr!("Whom will you check tonight?"),
        Stance::Back => tr!("Who is the true seer?"),
        Stance::Answer => tr!("Whom do you answer?"),
        Stance::Suspect => tr!("Whom do you suspect?"),
        Stance::Trust => tr!("Whom do you trust?"),
        Stance::Bluff => tr!("Who should claim seer?"),
        _ => tr!("About whom?"),
    }
}

impl Menus<'_> {
    /// Returns what picking a seat does.
    pub fn pick_effect(&self, pick: Pick, seat: Seat) -> Effect {
        let state = |statement| Effect::Say(vec![Part::Statement(statement)]);
        match pick {
            Pick::Target(mover, verb) => Effect::Play(Move { seat: mover, act: Act::Target(verb, seat) }),
            Pick::Taken(king) => Effect::Play(Move { seat: king, act: Act::Explode(Some(seat)) }),
            Pick::Lover(None) => Effect::Open(Page::Pick(Pick::Lover(Some(seat)))),
            Pick::Lover(Some(first)) => self.play(Act::link(first, seat)),
            Pick::Reported => Effect::Open(Page::Finding(seat)),
            Pick::About(stance @ (Stance::Back | Stance::Answer | Stance::Suspect | Stance::Trust)) => {
                Effect::Open(Page::Reason(stance, seat))
            }
            Pick::About(stance) => state(Statement::about(stance, seat)),
            Pick::Asked => Effect::Open(Page::Question(seat)),
            Pick::Topic(asked) => state(Statement::Ask { seat: asked, about: Some(seat) }),
            Pick::VotedFor => Effect::Open(Page::Voters(seat)),
            Pick::Exploder => Effect::Open(Page::Explode(seat)),
            Pick::Duellist => Effect::Open(Page::Pick(Pick::Target(seat, Verb::Duel))),
            Pick::Withdrawer => Effect::Play(Move { seat, act: Act::Withdraw }),
        }
    }

    /// Returns the seats that can be picked.
    pub(super) fn seats_for(&self, pick: Pick) -> Seats {
        let view = self.view;
        view.seats().filter(|seat| match pick {
            Pick::Lover(None) => view.alive.has(seat),
            Pick::Reported => [true, false].into_iter().all(|wolf| self.may_state(Statement::Report { seat, wolf })),
            Pick::About(stance) => self.may_state(Statement::about(stance, seat)),
            Pick::Asked => self.room_left() > 0 && view.may_state(self.me(), Statement::Ask { seat, about: None }),
            Pick::VotedFor => view.options().any(|act| matches!(act, Act::Votes(target, _) if *target == seat)),
            _ => self.is_open(&self.pick_effect(pick, seat)),
        })
    }

    pub(super) fn pick_prompt(&self, pick: Pick) -> Prompt {
        let question = match pick {
            Pick::Target(_, verb) if self.view.moderator.is_none() => question(verb, self.view.step),
            Pick::Target(..) | Pick::Taken(_) if self.view.moderator.is_some() => tr!("Which seat is chosen?"),
            Pick::Target(..) | Pick::Taken(_) => tr!("Whom do you take along?"),
            Pick::Lover(None) => tr!("Who is the first lover?"),
            Pick::Lover(Some(first)) => tr!("Who is to love {who}?", who = who(self.view, first)),
            Pick::Reported => tr!("Whom do you say you checked?"),
            Pick::About(stance) => stance_question(stance),
            Pick::Asked => tr!("Whom do you ask?"),
            Pick::Topic(_) => tr!("About whom?"),
            Pick::VotedFor => tr!("Who gets votes?"),
            Pick::Exploder | Pick::Duellist | Pick::Withdrawer => tr!("Who does?"),
        };
        Prompt { question, answers: Answers::Seat(pick, self.seats_for(pick)) }
    }
}
