//! Shows how the players of a game over a network are doing.

use super::game_panes::draw_status_row;
use super::wording;
use crate::engine::{Player, RoomStatus, Standing, StatusRow};
use crate::i18n::{list, tr, trn};
use crate::rules::Outcome;
use crate::ui::{Area, Hue, Line, Rect, Style};

/// A picture with more rows than this is drawn two rows to a line, in one colour.
const TALLEST_IN_COLOUR: usize = 10;

type Picture = [Vec<Option<Hue>>];

/// Whether a player has a result to be placed by. People who all failed are not put in an order.
fn has_succeeded(standing: &Standing) -> bool {
    standing.rank.is_some() || standing.outcome == Some(Outcome::Won)
}

/// Says who won a finished game.
pub fn headline(room: &RoomStatus) -> String {
    let winners = room.standings.iter().filter(|it| it.place == Some(1) && has_succeeded(it));
    let winners = list(winners.map(|standing| &standing.name));
    if winners.is_empty() { tr!("Nobody won.") } else { tr!("Winner: {winners}", winners) }
}

/// Returns a row for each person in the room, with their wins so far or a note that they are away.
pub fn running_score(room: &RoomStatus) -> Vec<StatusRow> {
    let row = |player: &Player| {
        let wins = if player.is_present { trn!(player.wins, "{count} win", "{count} wins") } else { tr!("away") };
        StatusRow::new(&player.name, wins)
    };
    room.players.iter().map(row).collect()
}

/// Returns a row for each player. Once the game is over they are in the order of their places.
pub fn rows(room: &RoomStatus) -> Vec<StatusRow> {
    let own_name = room.own_place.and_then(|place| room.players.get(place)).map(|player| &player.name);
    let has_anyone_succeeded = room.standings.iter().any(has_succeeded);
    let row = |standing: &Standing| {
        let style = if Some(&standing.name) == own_name { Style::text(Hue::Green).bold() } else { Style::PLAIN };
        let place =
            standing.place.filter(|_| has_anyone_succeeded).map(|place| format!("{place}. ")).unwrap_or_default();
        let hue = standing.outcome.map(|outcome| wording::outcome(outcome).1);
        let figure = Line::new(wording::standing(standing, room), hue.map_or(Style::DIM, Style::text));
        StatusRow { left: Line::new(place, Style::DIM).and(&standing.name, style), right: figure }
    };
    let mut standings: Vec<&Standing> = room.standings.iter().collect();
    standings.sort_by_key(|standing| standing.place);
    standings.into_iter().map(row).collect()
}

/// Returns the other players who have a picture, each with their name.
fn pictures(room: &RoomStatus) -> Vec<(&str, &Picture)> {
    let others = room.standings.iter().enumerate().filter(|&(place, _)| Some(place) != room.own_place);
    let pictures = others.filter_map(|(_, it)| Some((it.name.as_str(), &it.progress.as_ref()?.picture[..])));
    pictures.filter(|(_, picture)| !picture.is_empty()).collect()
}

fn picture_height(picture: &Picture) -> i32 {
    (if picture.len() > TALLEST_IN_COLOUR { picture.len().div_ceil(2) } else { picture.len() }) as i32
}

/// Returns the height in which [`draw`] can show everything.
pub fn height(room: &RoomStatus) -> i32 {
    let tallest = pictures(room).iter().map(|(_, picture)| picture_height(picture) + 1).max();
    room.standings.len() as i32 + tallest.unwrap_or(0)
}

/// Draws the rows, and below them the other players' pictures side by side. Where there is no room for both, the
/// pictures are kept.
pub fn draw(area: &mut Area, room: &RoomStatus) {
    let (rows, pictures) = (rows(room), pictures(room));
    let pictures_height = height(room) - rows.len() as i32;
    let pictures_height = if pictures_height <= area.height() { pictures_height } else { 0 };
    let (top, bottom) = area.rect().split_top((rows.len() as i32).min(area.height() - pictures_height));
    (0..).zip(&rows).for_each(|(y, row)| draw_status_row(&mut area.part(top), y, row));
    let pitch = ((bottom.width + 1) / pictures.len().max(1) as i32).min(16);
    for (index, (name, picture)) in (0..).zip(pictures).filter(|_| pictures_height > 0) {
        let mut column = area.part(Rect::new(bottom.x + index * pitch, bottom.y, pitch - 1, bottom.height));
        column.text(0, 0, name, Style::DIM);
        let below_name = column.rect().split_top(1).1;
        draw_picture(&mut column.part(below_name), picture);
    }
}

fn draw_picture(area: &mut Area, picture: &Picture) {
    let columns = picture.iter().map(Vec::len).max().unwrap_or(0) as i32;
    let cell = |x: i32, y: i32| *picture.get(y as usize)?.get(x as usize)?;
    if picture.len() > TALLEST_IN_COLOUR {
        // A well that is too wide for its column loses a few of its own.
        let shown = Rect::new(0, 0, columns.min(area.width()), picture_height(picture));
        return area.dots(shown, Style::soft(Hue::Grey), |x, y| cell(x * columns / shown.width.max(1), y).is_some());
    }
    let pitch = if 2 * columns - 1 <= area.width() { 2 } else { 1 };
    for (x, y) in (0..picture.len() as i32).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let (glyph, style) = match cell(x, y) {
            None => ("·", Style::DIM),
            Some(Hue::Grey) => ("□", Style::DIM),
            Some(Hue::Yellow) if area.appearance().marks() => ("+", Style::text(Hue::Yellow)),
            Some(hue) => ("■", Style::text(hue)),
        };
        area.text(x * pitch, y, glyph, style);
    }
}
