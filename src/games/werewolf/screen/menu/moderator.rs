//! The menus of the person who runs a game at a real table.

use super::{Answers, Effect, Entry, Group, Menus, Page, Pick, Prompt};
use crate::games::werewolf::calls::Call;
use crate::games::werewolf::event::Step;
use crate::games::werewolf::moves::Act;
use crate::games::werewolf::role::Role;
use crate::games::werewolf::seats::{NARRATOR, Seats};
use crate::games::werewolf::text::{Script, who};
use crate::i18n::tr;
use crate::rules::Seat;

impl Menus<'_> {
    pub(super) fn moderator_prompt(&self) -> Option<Prompt> {
        let (view, moderator) = (self.view, self.view.moderator.as_ref()?);
        let question = Script::of(view, false)?.question;
        let pass = |label| Entry::new(label, self.play(Act::Pass));
        let answers = match (moderator.call, view.step, view.options().next()?) {
            (Some(Call::Deal), ..) => {
                let show = Entry::open(tr!("Show each player their role"), Page::RoleHidden(Seat(1)));
                Answers::List(vec![show, pass(tr!("Begin the night"))])
            }
            (Some(Call::Cards(role)), ..) => {
                Answers::Group(Group::Cards(role), view.seats().filter(|seat| view.role_of(seat).is_none()))
            }
            _ if moderator.actors.is_empty() => Answers::List(vec![pass(tr!("werewolf" => "Go on"))]),
            (Some(Call::Choice(Role::Witch)), ..) => return Some(self.potions(question)),
            (_, Step::Order, _) => return Some(self.speech_orders(question)),
            (_, Step::Nomination, _) => Answers::Group(Group::Candidates, moderator.actors),
            (_, Step::Ballot(..), _) => self.pick_prompt(Pick::VotedFor).answers,
            (_, Step::Speech(..), _) => {
                let entries = vec![
                    pass(tr!("End this speech")),
                    Entry::pick(tr!("A wolf explodes"), Pick::Exploder),
                    Entry::pick(tr!("The knight duels"), Pick::Duellist),
                    Entry::pick(tr!("Someone withdraws"), Pick::Withdrawer),
                ];
                return Some(self.list(question, entries));
            }
            (.., Act::Link(..)) => return Some(self.pick_prompt(Pick::Lover(None))),
            (.., Act::Target(verb, _)) => self.pick_prompt(Pick::Target(NARRATOR, *verb)).answers,
            _ => Answers::List(vec![pass(tr!("werewolf" => "Go on"))]),
        };
        Some(Prompt { question, answers })
    }

    pub(super) fn voters_prompt(&self, target: Seat) -> Prompt {
        let voters = self.view.moderator.as_ref().map_or(Seats::NONE, |moderator| moderator.actors);
        let question = tr!("Who votes for {who}?", who = who(self.view, target));
        Prompt { question, answers: Answers::Group(Group::VotersFor(target), voters) }
    }

    /// Returns a step of showing the roles. A cover comes between one player's role and whatever is shown next.
    pub(super) fn role_showing_prompt(&self, page: Page) -> Prompt {
        let (question, entry) = match page {
            Page::RoleHidden(seat) => {
                (who(self.view, seat), Entry::new(tr!("Show the role"), Effect::Replace(Page::RoleShown(seat))))
            }
            Page::RoleShown(seat) => {
                let next = self.view.seats().iter().find(|&next| next > seat).map_or(Page::RolesDone, Page::RoleHidden);
                (who(self.view, seat), Entry::new(tr!("werewolf" => "Hide it"), Effect::Replace(next)))
            }
            _ => (tr!("Go on when you are ready."), Entry::new(tr!("Begin the night"), self.play(Act::Pass))),
        };
        self.list(question, vec![entry])
    }
}
