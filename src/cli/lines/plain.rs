//! Line mode's reply for people: a few sentences, written to be read aloud.

use std::time::Instant;

use super::conversation::Conversation;
use crate::engine::GameEntry;
use crate::engine::{ChangeKind, GameEnd, Hint, RoomStatus, Session, Standing};
use crate::i18n::{list, tr, translate, trn};
use crate::tui::wording;
use crate::ui::{Line, clean};

fn standing_sentence(standing: &Standing, room: &RoomStatus) -> String {
    let (name, result) = (&standing.name, wording::standing(standing, room));
    if let Some(place) = standing.place {
        tr!("Place {place}: {name}, {result}.", place, name, result)
    } else {
        tr!("{name}: {result}.", name, result)
    }
}

fn end_sentences(end: &GameEnd) -> impl Iterator<Item = String> {
    let figures = end.ending.figures.iter().filter(|row| row.right.width() > 0);
    let figures =
        Some(list(figures.map(|row| format!("{} {}", row.left.text(), row.right.text())))).filter(|it| !it.is_empty());
    let record = end.recorded.as_ref().and_then(wording::comparison_with_best);
    let command = end.command_for_a_friend.as_ref().map(|command| format!("{} {command}", tr!("For a friend:")));
    std::iter::once(end.ending.headline.clone())
        .chain(figures.map(|sentence| tr!("{sentence}.", sentence)))
        .chain(record.iter().chain(&end.ending.lines).map(Line::text).collect::<Vec<_>>())
        .chain(end.ending.share.iter().flat_map(|share| share.lines()).map(str::to_owned))
        .chain(command)
}

impl Conversation {
    /// Describes the whole position, with how the other players are doing.
    pub fn describe_position(&self) -> Vec<String> {
        let own = self.view.as_ref().map(|view| view.describe());
        let Some(room) = self.driver.room() else { return own.unwrap_or_default() };
        let lobby = || {
            let names = list((1..).zip(&room.players).map(|(seat, player)| format!("{seat} {}", player.name)));
            vec![if let Some(place) = room.own_place {
                tr!("In the lobby: {names}. You are in seat {seat}.", names, seat = place + 1)
            } else {
                tr!("You are watching {names}.", names)
            }]
        };
        let others = room.standings.iter().map(|standing| standing_sentence(standing, room));
        own.unwrap_or_else(lobby).into_iter().chain(others).collect()
    }

    fn introduction(&self) -> Vec<String> {
        let Some(info) = self.driver.game().map(GameEntry::info) else { return Vec::new() };
        let mut lines = vec![tr!("{game}. {moves}", game = info.title, moves = info.moves), self.command_list()];
        if let Some(lesson) = self.driver.session().and_then(Session::lesson) {
            lines.extend([translate(&lesson.explanation), tr!("Goal: ") + &translate(&lesson.goal)]);
        }
        if let Some(room) = self.driver.room() {
            lines.extend(room.description.iter().map(Line::text));
            lines.extend(self.view.is_none().then(|| tr!("To chat in the lobby: say TEXT.")));
        }
        lines
    }

    fn hint_sentences(hint: &Hint) -> Vec<String> {
        std::iter::once(tr!("Hint: {best}. {why}", best = hint.moves[0], why = hint.why))
            .chain(hint.other_choices(|moves| moves.join(" ")))
            .collect()
    }

    /// Describes the position if it is new, and otherwise only what has changed in it.
    fn position_news(&self) -> Vec<String> {
        match (&self.news.change, &self.view) {
            (Some((kind, Some(before))), Some(view)) if *kind != ChangeKind::Jump => {
                if self.repeats_board {
                    view.describe()
                } else {
                    view.describe_change(before.as_ref())
                }
            }
            (Some(_), Some(view)) => view.describe(),
            _ if self.news.is_introduction => self.describe_position(),
            _ => Vec::new(),
        }
    }

    /// Tells of the players who have just finished, and gives the places at the end.
    fn standings_news(&self, room: &RoomStatus) -> Vec<String> {
        let is_new = |&(index, now): &(usize, &Standing)| {
            let before = self.spoken_standings.get(index).map_or((None, None), |it| (it.outcome, it.place));
            (now.outcome, now.place) != before
        };
        let mut news: Vec<&Standing> = room.standings.iter().enumerate().filter(is_new).map(|(_, it)| it).collect();
        news.sort_by_key(|standing| standing.place);
        let command = room.command.iter().filter(|_| room.is_finished && !news.is_empty());
        let command = command.map(|command| format!("{} {command}", tr!("For a friend:")));
        news.iter().map(|standing| standing_sentence(standing, room)).chain(command).collect()
    }

    pub fn plain_reply(&self, now: Instant) -> String {
        let (news, room) = (&self.news, self.driver.room());
        let mut lines = if news.is_introduction { self.introduction() } else { Vec::new() };
        lines.extend(news.error.iter().chain(&news.log).cloned());
        lines.extend(news.hint.iter().flat_map(Self::hint_sentences));
        let position = self.position_news();
        let seconds_left = room.and_then(|room| room.seconds_left(now)).filter(|_| !position.is_empty());
        lines.extend(position);
        lines.extend(seconds_left.map(|left| trn!(left, "{count} second left.", "{count} seconds left.")));
        lines.extend(news.end.iter().flat_map(|end| end_sentences(end)));
        lines.extend(room.iter().flat_map(|room| self.standings_news(room)));
        lines.iter().map(|line| clean(line) + "\n").collect()
    }
}
