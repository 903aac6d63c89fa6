//! What the program adds to a game's screen: status rows, keys and the banner.

use super::coaching::PATIENCE;
use super::{Pacer, Play};
use crate::engine::{Command, StatusRow, Typing};
use crate::i18n::{clock, clock_hundredths, percent, tr};
use crate::rules::Rank;
use crate::store::Slot;
use crate::tui::Context;
use crate::tui::menu_keys::MenuKey;
use crate::tui::table::{Banner, Dressing};
use crate::ui::{Hue, KeyHint, Line, Style};

impl Play {
    pub(super) fn dressing(&self, cx: &Context) -> Dressing {
        let subtitle = (self.autosaver.slot != Slot::Own).then(|| self.autosaver.slot.label());
        let is_at_controls = self.autoplay.is_none();
        Dressing {
            subtitle,
            status: self.status_rows(cx),
            hints: self.hints(cx),
            is_at_controls,
            banner: self.banner(cx),
        }
    }

    pub(super) fn status_rows(&self, cx: &Context) -> Vec<StatusRow> {
        let notes = self.show.session().notes();
        let is_timed = || matches!(self.show.session().report().rank, Some(Rank::Millis(_)));
        let show_time = if self.is_over() && is_timed() { clock_hundredths } else { clock };
        let time = self.info.clock.then(|| StatusRow::new(tr!("Time"), show_time(notes.clock())));
        let progress = self.asked.filter(|&at| cx.now >= at + PATIENCE).and(self.show.thinking());
        let is_narrow = self.table.has_narrow_status();
        let state = match (&self.trouble, progress) {
            (Some(_), _) if is_narrow => StatusRow::line(Line::new(tr!("Not saved"), Style::text(Hue::Red).bold())),
            (Some(_), _) => StatusRow::line(Line::new(tr!("Not being saved"), Style::text(Hue::Red).bold())),
            (None, Some(progress)) => StatusRow::new(tr!("Thinking"), percent(progress)),
            (None, None) if notes.is_assisted() && is_narrow => StatusRow::line(Line::new(tr!("Assisted"), Style::DIM)),
            (None, None) if notes.is_assisted() => StatusRow::line(Line::new(tr!("Saved, assisted"), Style::DIM)),
            (None, None) => StatusRow::line(Line::new(tr!("Saved"), Style::DIM)),
        };
        time.into_iter().chain([state]).collect()
    }

    fn hints(&self, cx: &Context) -> Vec<KeyHint> {
        if self.autoplay.is_some() {
            return vec![
                cx.hint(&[MenuKey::More, MenuKey::Less], tr!("speed")),
                cx.hint(&[MenuKey::Toggle], tr!("take over")),
            ];
        }
        let typing = self.show.face().typing() != Typing::No;
        let is_over = self.announced.is_some();
        let (step, steps) = self.show.session().progress();
        let offered = |command| match command {
            Command::Undo => self.info.undo && (!is_over || self.show.session().can_undo()),
            Command::Redo => self.info.undo && step < steps,
            Command::Hint | Command::New => !is_over,
            _ => true,
        };
        let hint = |command, word| cx.commands.key_for(command, typing).map(|key| KeyHint::new(key, word));
        let look_back = if self.info.real_time { tr!("replay") } else { tr!("review") };
        let next_steps = [
            Some(cx.hint(&[MenuKey::Choose], tr!("new game"))),
            hint(Command::Review, look_back),
            hint(Command::Retry, tr!("try again")),
        ];
        next_steps.into_iter().flatten().filter(|_| is_over).chain(cx.commands.hints(typing, offered)).collect()
    }

    fn banner(&self, cx: &Context) -> Option<Banner> {
        if let Some(outcome) = self.show.session().outcome() {
            let headline = self.announced.and(self.show.face().ending())?.headline;
            return Some(Banner::of_ending(headline, outcome));
        }
        let text = match (&self.autoplay, self.pacer.filter(|_| self.popup.is_none())) {
            (Some(autoplay), _) => tr!("The coach plays, at {speed}", speed = autoplay.speed.label()),
            (None, Some(Pacer::Ready)) => tr!("Press a key to start"),
            (None, Some(Pacer::Held)) => tr!("Paused: press a key"),
            (None, pacer) => pacer?.beats_left(cx.now)?.to_string(),
        };
        Some(Banner { text, hue: self.info.accent })
    }
}
