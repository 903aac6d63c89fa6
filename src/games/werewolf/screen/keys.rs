//! The key bindings, and the keyboard pane with its question and menu.

use super::super::event::Step;
use super::super::moves::Act;
use super::super::rules::Werewolf;
use super::super::text::{numbers, who};
use super::cards::speaker;
use super::menu::{Answers, Prompt, draw_entries, draw_typed};
use super::{Action, Panel, WerewolfScreen};
use crate::engine::{ScreenState, direction_bindings};
use crate::i18n::{msg, tr};
use crate::ui::{Area, Binding, Hue, KeyHint, Line, Style, draw_key_hints};

#[rustfmt::skip]
pub fn bindings() -> Vec<Binding<Action>> {
    let own = [
        (Action::Choose, "choose", "Enter", msg!("Confirm the seat or entry; digits pick one too"), msg!("confirm")),
        (Action::Pass, "pass", "p", msg!("Pass: deliver your speech, abstain, or do nothing"), msg!("pass")),
        (Action::Back, "back", "Backspace", msg!("Go back in the menu, or remove the end of your draft"), msg!("back")),
        (Action::Talk, "talk", "t", msg!("Talk: to the pack, the dead, or in your own words"), msg!("talk")),
        (Action::Edit, "edit", "e", msg!("Edit the draft of your speech"), msg!("werewolf" => "edit")),
        (Action::OpenEyes, "open-eyes", "o", msg!("Open your eyes, when handed the keyboard"), msg!("open eyes")),
        (Action::Hurry, "hurry", "Space", msg!("Go on; as moderator, mark a seat or pause the timer"), msg!("next")),
        (Action::Skip, "skip", "f", msg!("Skip to your next turn, or to the end once dead"), msg!("skip ahead")),
        (Action::Votes, "votes", "v", msg!("Show every vote, and at the end the true story"), msg!("votes")),
        (Action::Transcript, "transcript", "c", msg!("Read the whole conversation, or one seat's part"), msg!("transcript")),
        (Action::Glossary, "glossary", "g", msg!("Look up the roles, terms and marks"), msg!("glossary")),
        (Action::Note, "note", "n", msg!("Note a seat as a wolf, good or a power"), msg!("note")),
    ];
    let own = own.map(|(action, name, keys, label, brief)| Binding::new(action, name, keys, label).brief(brief));
    direction_bindings(Action::Move, msg!("seat")).into_iter().chain(own).collect()
}

impl WerewolfScreen {
    /// Says what the table is doing, for when the player has no question to answer.
    fn activity(&self, state: &ScreenState<Werewolf>) -> String {
        let view = state.view;
        match (self.panel, self.called(state), speaker(view)) {
            (Panel::Votes, ..) => tr!("Whom each voted for; – is an abstention"),
            (Panel::Transcript(_), ..) => tr!("Left, right or a number picks a seat"),
            _ if state.outcome.is_some() || self.panel != Panel::Seats => String::new(),
            (_, Some(seat), _) => tr!("{who}: open your eyes", who = who(view, seat)),
            _ if self.is_private() => tr!("Nothing more to do. Close your eyes."),
            _ if self.is_reading_tip => tr!("Press {key} to go on", key = state.key_name(Action::Hurry)),
            _ if view.step == Step::Night => tr!("The village sleeps"),
            (.., Some(seat)) => tr!("{who} speaks", who = who(view, seat)),
            _ if view.awaited.is_empty() => tr!("Waiting for any shot"),
            _ => tr!(
                "Waiting for {who}",
                who = view.awaited.single().map_or_else(|| numbers(view.awaited), |it| who(view, it))
            ),
        }
    }

    /// Renames the keys that do something else in the present panel or question.
    fn reworded(&self, hint: &KeyHint, answers: Option<&Answers>, state: &ScreenState<Werewolf>) -> KeyHint {
        let is = |usual: String| hint.word == usual;
        let word = match self.panel {
            Panel::Votes if is(tr!("votes")) && state.outcome.is_some() => tr!("true story"),
            Panel::Votes | Panel::Story if is(tr!("votes")) => tr!("seats"),
            Panel::Transcript(_) if is(tr!("transcript")) => tr!("seats"),
            Panel::Glossary if is(tr!("glossary")) => tr!("seats"),
            _ if is(tr!("seat")) && self.panel != Panel::Seats => tr!("scroll"),
            _ if is(tr!("next")) && matches!(answers, Some(Answers::Group(..))) => tr!("werewolf" => "mark"),
            _ if is(tr!("next")) && self.timer.is_some() => tr!("werewolf" => "timer"),
            _ if is(tr!("pass")) && !self.draft.parts.is_empty() => tr!("deliver"),
            _ => hint.word.clone(),
        };
        KeyHint { keys: hint.keys.clone(), word }
    }

    /// Returns the prompt, unless a panel is in front of the seats that it is about.
    fn shown_prompt(&self, state: &ScreenState<Werewolf>) -> Option<Prompt> {
        self.prompt(state).filter(|_| self.panel == Panel::Seats)
    }

    pub(super) fn draw_key_pane(&self, area: &mut Area, hints: &[KeyHint], state: &ScreenState<Werewolf>) {
        let prompt = self.shown_prompt(state);
        let answers = prompt.as_ref().map(|prompt| &prompt.answers);
        let heading = match (&prompt, answers) {
            // The banner says that it is the player's turn to speak, so the heading can give way to the menu.
            (_, Some(Answers::List(entries)))
                if self.is_drafting(state.view)
                    && self.pages.is_empty()
                    && entries.len() as i32 + 2 > area.height() =>
            {
                Line::default()
            }
            (Some(prompt), _) => Line::new(&prompt.question, Style::text(Hue::Yellow).bold()),
            _ => Line::new(self.activity(state), Style::BOLD),
        };
        // A long question leaves room for its first answers.
        let rows = heading.wrap(area.width(), 0);
        let top = if heading.width() > 0 { (rows.len() as i32).min((area.height() - 3).max(2)) } else { 0 };
        for (y, row) in (0..top).zip(&rows) {
            area.line(0, y, row);
        }
        let (_, rest) = area.rect().split_top(top);
        let (body, _) = rest.split_top((rest.height - 1).max(1));
        let used = match answers {
            Some(Answers::List(entries)) => draw_entries(&mut area.part(body), entries, self.selected),
            Some(Answers::Text) => draw_typed(&mut area.part(body), &self.typed),
            _ => 0,
        };
        let has_room = rest.height - used > hints.len().min(3) as i32 && (used > 0 || rest.height > hints.len() as i32);
        let mut hints: Vec<KeyHint> = hints.iter().map(|hint| self.reworded(hint, answers, state)).collect();
        if state.view.moderator.is_some() && self.panel == Panel::Seats {
            // A small pane drops the later hints, and these are the ones that a moderator could not guess.
            let first = [tr!("werewolf" => "mark"), tr!("undo"), tr!("pass"), tr!("werewolf" => "timer")];
            hints.sort_by_key(|hint| first.iter().position(|word| *word == hint.word).unwrap_or(first.len()));
        }
        draw_key_hints(&mut area.part(rest.split_top(used + i32::from(top > 0 && has_room)).1), &hints, Hue::Purple);
    }

    /// Whether an action does anything now that is worth a place in the keyboard pane.
    pub(super) fn is_offered(&self, action: Action, state: &ScreenState<Werewolf>) -> bool {
        let (view, answers) = (state.view, self.shown_prompt(state).map(|prompt| prompt.answers));
        let is_on = state.outcome.is_none() && !state.watching && self.panel == Panel::Seats;
        let (is_called, is_at_top) = (self.called(state).is_some(), self.pages.is_empty());
        let is_idle = is_on && answers.is_none() && !is_called && !self.is_private() && !state.is_remote;
        match action {
            Action::Move(_) if self.panel != Panel::Seats => self.panel != Panel::Votes,
            Action::Move(_) => matches!(answers, Some(Answers::Seat(..) | Answers::Group(..))),
            Action::Choose => answers.is_some() || is_on && self.is_private(),
            Action::Pass => answers.is_some() && is_at_top && view.may(&Act::Pass),
            Action::Back => !is_at_top && !matches!(answers, Some(Answers::Text)),
            Action::Talk => is_on && is_at_top && self.talk_page(view).is_some(),
            Action::Edit => is_on && is_at_top && !self.draft.parts.is_empty(),
            Action::OpenEyes => is_called,
            Action::Hurry => is_idle || is_on && self.timer.is_some() || matches!(answers, Some(Answers::Group(..))),
            Action::Skip => is_idle,
            Action::Note => is_on && view.own_seat().is_some() && is_at_top,
            Action::Votes | Action::Transcript | Action::Glossary => is_at_top || self.panel != Panel::Seats,
        }
    }
}
