//! What the page adds around a game's screen: status rows, keys, the banner, and the other players.

use std::time::Duration;

use super::PlayPage;
use crate::engine::{Command, Connection, Pacer, Session, StatusRow, Typing};
use crate::i18n::{clock, clock_hundredths, list, percent, tr, translate};
use crate::store::Slot;
use crate::tui::game_panes::{Additions, Banner};
use crate::tui::menu_keys::MenuKey;
use crate::tui::{Context, standings};
use crate::ui::{Canvas, Hue, KeyHint, Line, Rect, Style};

/// With no more than this left of a turn, its clock is red.
const HURRY_SECONDS: u64 = 10;

impl PlayPage {
    pub(super) fn additions(&self, cx: &Context) -> Additions {
        let status = self.status(cx);
        let lesson = self.game.driver.session().and_then(|session| session.lesson());
        let slot = self.slot.as_ref().filter(|&slot| *slot != Slot::Own).map(Slot::label);
        let watching = self.game.driver.room().filter(|room| room.own_place.is_none()).map(|_| tr!("watching"));
        let has_clock = self.entry.is_some_and(|entry| entry.info().clock || entry.info().real_time);
        let is_held = status.pacer == Some(Pacer::Held) && status.autoplay.is_none();
        Additions {
            subtitle: lesson.map(|lesson| translate(&lesson.title)).or(slot).or(watching),
            pinned: lesson.map(|it| {
                Line::new(tr!("Goal: "), Style::text(Hue::Cyan).bold()).and(translate(&it.goal), Style::PLAIN)
            }),
            status: self.status_rows(cx),
            hints: self.key_hints(cx),
            is_at_controls: status.autoplay.is_none()
                && self.game.driver.room().is_none_or(|room| room.own_place.is_some()),
            is_board_hidden: has_clock && status.can_pause && !self.is_over() && (self.popup.is_some() || is_held),
            banner: self.banner(cx),
        }
    }

    pub(super) fn status_rows(&self, cx: &Context) -> Vec<StatusRow> {
        let (status, room) = (self.status(cx), self.game.driver.room());
        let shows_clock =
            |entry: &&dyn crate::engine::GameEntry| entry.info().clock && room.is_none_or(|it| it.is_race);
        let time = self.entry.filter(shows_clock).map(|entry| {
            let show_time = if self.is_over() && entry.is_timed() && room.is_none() { clock_hundredths } else { clock };
            StatusRow::new(tr!("Time"), show_time(status.clock))
        });
        let is_narrow = self.panes.has_narrow_status();
        let note = |text, style| Some(StatusRow::line(Line::new(text, style)));
        let state = match (status.is_saved.filter(|_| self.slot.is_some()), status.thinking) {
            (Some(false), _) if is_narrow => note(tr!("Not saved"), Style::text(Hue::Red).bold()),
            (Some(false), _) => note(tr!("Not being saved"), Style::text(Hue::Red).bold()),
            (_, Some(progress)) => Some(StatusRow::new(tr!("Thinking"), percent(progress))),
            (Some(true), None) if status.is_assisted && is_narrow => note(tr!("Assisted"), Style::DIM),
            (Some(true), None) if status.is_assisted => note(tr!("Saved, assisted"), Style::DIM),
            (Some(true), None) => note(tr!("Saved"), Style::DIM),
            (None, None) => None,
        };
        let away = (1..).zip(room.iter().flat_map(|room| &room.players)).filter(|(_, player)| !player.is_present);
        let away = Some(list::<usize>(away.map(|(seat, _)| seat))).filter(|seats| !seats.is_empty() && !self.is_over());
        let limit = self.game.driver.session().and_then(Session::lesson_limit);
        let limit = limit.map(|(used, most)| StatusRow::new(tr!("Limit"), format!("{used}/{most}")));
        let people = match room.filter(|room| room.is_match() && !room.is_race) {
            Some(room) => standings::running_score(room),
            None => away.map(|seats| StatusRow::new(tr!("Seats away"), seats)).into_iter().collect(),
        };
        limit.or(time).into_iter().chain(state).chain(people).collect()
    }

    pub(super) fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let status = self.status(cx);
        if status.autoplay.is_some() {
            return vec![
                cx.hint(&[MenuKey::More, MenuKey::Less], tr!("speed")),
                cx.hint(&[MenuKey::Toggle], tr!("take over")),
            ];
        }
        let typing = self.screen().is_some_and(|screen| screen.typing() != Typing::No);
        let (is_over, session) = (self.end_shown.is_some(), self.game.driver.session());
        let offered = |command| match command {
            Command::Undo => status.allows_undo && (!is_over || status.can_undo),
            Command::Redo => status.can_redo,
            Command::Hint => !is_over && status.allows_hints,
            Command::New => !is_over && self.slot.is_some(),
            Command::Quit => is_over || status.can_pause,
            _ => true,
        };
        let hint = |command, word| cx.commands.key_for(command, typing).map(|key| KeyHint::new(key, word));
        let look_back = if self.can_review() { tr!("review") } else { tr!("replay") };
        let next_steps = [
            Some(cx.hint(&[MenuKey::Choose], if self.slot.is_some() { tr!("new game") } else { tr!("go on") })),
            self.slot.as_ref().and(hint(Command::Review, look_back)),
            self.text_to_copy().and(hint(Command::Share, tr!("share"))),
            session.and(hint(Command::Retry, tr!("try again"))),
        ];
        let is_finished = is_over || self.game.driver.room().is_some_and(|room| room.is_finished);
        next_steps.into_iter().flatten().filter(|_| is_finished).chain(cx.commands.hints(typing, offered)).collect()
    }

    fn banner(&self, cx: &Context) -> Option<Banner> {
        if self.has_just_copied {
            return Some(Banner { text: tr!("Copied, if your terminal allows it."), hue: Hue::Cyan });
        }
        if self.is_over() {
            let end = self.end.as_ref().filter(|_| self.end_shown.is_some())?;
            return Some(Banner::of_ending(end.ending.headline.clone(), end.outcome));
        }
        let (status, room) = (self.status(cx), self.game.driver.room());
        let text = match (status.autoplay, status.pacer.filter(|_| self.popup.is_none()), room) {
            (.., Some(room)) if room.is_finished => standings::headline(room),
            (.., Some(room)) if room.connection != Connection::Connected => {
                let is_trying = room.connection == Connection::Reconnecting;
                let text = if is_trying { tr!("Reconnecting…") } else { tr!("Not connected") };
                return Some(Banner { text, hue: Hue::Red });
            }
            (Some(speed), ..) => tr!("The coach plays, at {speed}", speed = speed.label()),
            (_, Some(Pacer::Ready), _) => tr!("Press a key to start"),
            (_, Some(Pacer::Held), _) => tr!("Paused: press a key"),
            (_, pacer, _) => pacer?.beats_left(cx.now)?.to_string(),
        };
        Some(Banner { text, hue: self.entry?.info().accent })
    }

    /// Draws the turn's clock on the board's top border, which is there however small the window. In a race, draws the
    /// other players in place of the log.
    pub(super) fn draw_room(&self, canvas: &mut Canvas, cx: &Context) {
        let Some((room, panes)) = self.game.driver.room().zip(self.panes.panes) else { return };
        let mut window = canvas.area();
        if let Some(left) = room.seconds_left(cx.now) {
            let text = tr!(" {time} left ", time = clock(Duration::from_secs(left)));
            let style = if left <= HURRY_SECONDS { Style::fill(Hue::Red) } else { Style::PLAIN };
            window.part(panes.board.inset(2, 0)).text_right(0, &text, style.bold());
        }
        // The results card has the standings too, and the keys beside it must stay in view.
        let has_card = self.card().is_some() && !self.is_card_dismissed;
        let Some(log) = panes.log.filter(|_| room.is_race && !room.standings.is_empty() && !has_card) else { return };
        let wanted = standings::height(room) + 2;
        let keys = panes.keys.filter(|keys| keys.x == log.x && keys.width == log.width && wanted > log.height);
        let pane = keys.map_or(log, |keys| Rect { height: keys.bottom() - log.y, ..log });
        window.fill(pane, ' ', Style::PLAIN);
        window.framed(pane, &tr!("Players"), Style::DIM);
        let (top, below) = pane.inset(2, 1).split_top(standings::height(room).min(pane.height - 2));
        standings::draw(&mut window.part(top), room);
        // What is left of the log still says why a move was refused.
        if let Some(screen) = self.screen() {
            screen.log().draw(&mut window.part(below.split_top(1).1));
        }
    }
}
