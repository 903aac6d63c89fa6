//! The menus in which a speech is put together and edited.

use super::super::draft::{Part, wording};
use super::{Effect, Entry, Menus, Page, Pick, Prompt};
use crate::games::werewolf::facts::facts;
use crate::games::werewolf::free_text::recognise;
use crate::games::werewolf::moves::{Act, Verb};
use crate::games::werewolf::record::Question;
use crate::games::werewolf::statement::{Reason, ReasonKind, Stance, Statement};
use crate::games::werewolf::text::{number, reason_clause, who};
use crate::i18n::tr;
use crate::rules::Seat;

pub(super) fn pack_entries() -> Vec<Entry> {
    vec![
        Entry::pick(tr!("Propose a victim"), Pick::About(Stance::Propose)),
        Entry::pick(tr!("Who claims seer"), Pick::About(Stance::Bluff)),
        Entry::state(tr!("Nobody claims seer"), Statement::Hide),
        Entry::open(tr!("Type something"), Page::Typing),
    ]
}

impl Menus<'_> {
    /// Whether the draft gives an opinion that answers a question.
    fn draft_answers(&self, question: Question) -> bool {
        self.draft.parts.iter().any(|part| match part {
            Part::Statement(Statement::Ask { .. }) | Part::Text(_) => false,
            Part::Statement(statement) => {
                question.about.is_none_or(|it| it == self.me() || statement.subject() == Some(it))
            }
        })
    }

    pub(super) fn speech_prompt(&self) -> Prompt {
        let unanswered = self.record.open_questions(self.me()).filter(|question| !self.draft_answers(**question));
        let answers = unanswered.take(2).map(|question| {
            let by = number(question.by);
            let label = if let Some(about) = question.about {
                tr!("Answer {by} about {about}", by, about = number(about))
            } else {
                tr!("Answer {by}", by)
            };
            Entry::open(label, Page::Answer(question.about))
        });
        let is_empty = self.draft.parts.is_empty();
        let entries = [
            Entry::pick(tr!("Suspect"), Pick::About(Stance::Suspect)),
            Entry::pick(tr!("Trust"), Pick::About(Stance::Trust)),
            Entry::pick(tr!("Call for a vote"), Pick::About(Stance::Call)),
            Entry::pick(tr!("Side with a seer"), Pick::About(Stance::Back)),
            Entry::open(tr!("Claim a role"), Page::Claim),
            Entry::pick(tr!("Report a check"), Pick::Reported),
            Entry::open(self.more_label(), Page::More),
            Entry::new(if is_empty { tr!("Finish") } else { tr!("Deliver the speech") }, self.play(Act::Pass)),
            Entry::pick(tr!("Ask a question"), Pick::Asked),
        ];
        let question = if is_empty { tr!("Your turn to speak") } else { tr!("Anything else?") };
        self.list(question, answers.chain(entries).collect())
    }

    /// Names the power that is behind the "More" entry, so that it is not overlooked.
    fn more_label(&self) -> String {
        if self.view.may(&Act::Withdraw) {
            tr!("Withdraw, more…")
        } else if self.view.may(&Act::Explode(None)) {
            tr!("Explode, more…")
        } else if self.view.targets(Verb::Duel).is_empty() {
            tr!("More…")
        } else {
            tr!("Duel, more…")
        }
    }

    pub(super) fn more_entries(&self) -> Vec<Entry> {
        vec![
            Entry::pick(tr!("Answer an accuser"), Pick::About(Stance::Answer)),
            Entry::pick(tr!("Report a save"), Pick::About(Stance::Saved)),
            Entry::pick(tr!("Report a poisoning"), Pick::About(Stance::Poisoned)),
            Entry::pick(tr!("Name your next check"), Pick::About(Stance::Flow)),
            Entry::state(tr!("Nothing to go on"), Statement::Unsure),
            Entry::open(tr!("Type something"), Page::Typing),
            Entry::new(tr!("Withdraw"), self.play(Act::Withdraw)),
            Entry::pick(tr!("Duel"), Pick::Target(self.me(), Verb::Duel)),
            Entry::open(tr!("Explode"), Page::Explode(self.me())),
            Entry::pick(tr!("Take back an opinion"), Pick::About(Stance::Retract)),
            Entry::open(tr!("Edit the speech"), Page::Edit),
        ]
    }

    pub(super) fn claim_entries(&self) -> Vec<Entry> {
        let roles = self.view.board.kinds().filter(|role| !role.is_wolf());
        roles.map(|role| Entry::state(role.name().into(), Statement::Claim(role))).collect()
    }

    pub(super) fn finding_prompt(&self, seat: Seat) -> Prompt {
        let entry = |(label, wolf)| Entry::state(label, Statement::Report { seat, wolf });
        let entries = [(tr!("Good"), false), (tr!("A wolf"), true)].map(entry);
        self.list(tr!("What is {seat}?", seat = number(seat)), entries.into())
    }

    pub(super) fn reason_entries(&self, stance: Stance, seat: Seat) -> Vec<Entry> {
        let (speaker, mut known) = (self.me(), facts(self.record, self.view, seat));
        // Fellow voters would swamp the list, and nobody says that their own supporters look like a pack.
        let is_sayable =
            |reason: Reason| reason.kind != ReasonKind::VotedWith && reason != ReasonKind::BetterBacked.with(speaker);
        known.retain(|&reason| reason.kind.suits(stance.is_hostile()) && is_sayable(reason));
        let entry = |reason| {
            Entry::state(reason_clause(speaker, stance, seat, reason, 0), Statement::About(stance, seat, Some(reason)))
        };
        let bare = Entry::state(tr!("Give no reason"), Statement::about(stance, seat));
        [bare].into_iter().chain(known.into_iter().chain([ReasonKind::Hunch.alone()]).map(entry)).collect()
    }

    pub(super) fn question_prompt(&self, seat: Seat) -> Prompt {
        let entries = vec![
            Entry::state(tr!("About the whole table"), Statement::Ask { seat, about: None }),
            Entry::pick(tr!("About one seat"), Pick::Topic(seat)),
        ];
        self.list(tr!("What do you ask {who}?", who = who(self.view, seat)), entries)
    }

    pub(super) fn answer_entries(&self, about: Option<Seat>) -> Vec<Entry> {
        match about.filter(|&seat| seat != self.me()) {
            Some(seat) => {
                let opinions = [
                    (tr!("Suspect"), Stance::Suspect),
                    (tr!("Trust"), Stance::Trust),
                    (tr!("Side with a seer"), Stance::Back),
                ];
                let suits = |stance| stance != Stance::Back || self.record.seers.contains(&seat);
                let open =
                    opinions.into_iter().filter(|&(_, it)| suits(it) && self.may_state(Statement::about(it, seat)));
                let undecided = Entry::state(tr!("I cannot tell"), Statement::about(Stance::Undecided, seat));
                open.map(|(label, stance)| Entry::open(label, Page::Reason(stance, seat))).chain([undecided]).collect()
            }
            None => vec![
                Entry::pick(tr!("Suspect"), Pick::About(Stance::Suspect)),
                Entry::pick(tr!("Trust"), Pick::About(Stance::Trust)),
                Entry::open(tr!("Claim a role"), Page::Claim),
                Entry::state(tr!("Nothing to go on"), Statement::Unsure),
            ],
        }
    }

    /// Lists the statements that the typed text seems to make, and that can be made now.
    pub fn understood(&self) -> Vec<Part> {
        let statements = recognise(self.typed, &self.view.names()).into_iter();
        statements.filter(|&statement| self.may_state(statement)).map(Part::Statement).collect()
    }

    pub(super) fn typed_prompt(&self) -> Prompt {
        let (understood, text) = (self.understood(), vec![Part::Text(self.typed.trim().to_owned())]);
        let retype = Entry::new(tr!("Type it differently"), Effect::Replace(Page::Typing));
        if understood.is_empty() {
            let anyway = Entry::new(tr!("Say it anyway"), Effect::Say(text));
            let entries = vec![retype, anyway, Entry::new(tr!("Use the menu"), Effect::Close)];
            return self.list(tr!("The bots will not understand that. Try “3 is a wolf” or “I am the seer”."), entries);
        }
        let question = tr!("Do you mean: “{speech}”", speech = wording(&understood, self.view, self.me()));
        let both = Entry::new(tr!("Yes, and add my words"), Effect::Say([understood.clone(), text.clone()].concat()));
        let mut entries = vec![Entry::new(tr!("Yes, say that"), Effect::Say(understood))];
        entries.extend((self.view.humans().len() > 1).then_some(both));
        entries.extend([retype, Entry::new(tr!("Only my words"), Effect::Say(text))]);
        self.list(question, entries)
    }

    pub(super) fn part_entries(&self) -> Vec<Entry> {
        let label = |part| wording(std::slice::from_ref(part), self.view, self.me());
        self.draft
            .parts
            .iter()
            .enumerate()
            .map(|(index, part)| Entry::open(label(part), Page::EditPart(index)))
            .collect()
    }

    pub(super) fn edit_part_prompt(&self, index: usize) -> Prompt {
        let part = self.draft.parts.get(index..=index).unwrap_or_default();
        let mut entries = vec![Entry::new(tr!("werewolf" => "Remove it"), Effect::RemovePart(index))];
        entries.extend((index > 0).then(|| Entry::new(tr!("Say it earlier"), Effect::MovePartUp(index))));
        if let [Part::Text(_)] = part {
            entries.push(Entry::new(tr!("Type it differently"), Effect::RetypePart(index)));
        }
        self.list(wording(part, self.view, self.me()), entries)
    }
}
