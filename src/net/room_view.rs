//! What one player knows of a room, built up from the host's messages. It has no socket and no thread.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use strum::VariantArray;

use super::names::tidy_name;
use super::protocol::{self, Attendee, FromHost, People, Welcome};
use crate::engine::{
    Connection, GameEnd, GameEntry, Player, Progress, RemoteGame, RoomStatus, SeatUpdate, Standing, Update,
};
use crate::games;
use crate::i18n::{tr, trn};
use crate::ui::{Hue, Line, Style, clean, truncate};

/// The longest turn that a client shows, whatever the host says.
const LONGEST_TURN: Duration = Duration::from_secs(3 * 3600);
/// The most people that a host can make a client draw.
const MOST_PEOPLE: usize = 64;
/// The most rows and columns of a player's picture that a host can make a client draw.
const LARGEST_PICTURE: usize = 40;

/// A client's copy of the state of a room.
#[derive(Default)]
pub struct RoomView {
    pub status: RoomStatus,
    /// The game that the room is playing, or will play next.
    pub entry: Option<&'static dyn GameEntry>,
    pub round: u32,
    /// The game that this player is being shown. It outlasts its ending, until the next one begins.
    pub game: Option<Box<dyn RemoteGame>>,
    pub has_game_ended: bool,
    /// Whether the next update starts a game afresh, rather than following on from the last.
    expects_first_update: bool,
    /// What the front end has not been told yet.
    pub updates: VecDeque<Update>,
}

fn shown_name(name: &str) -> String {
    tidy_name(name).unwrap_or_else(|| "?".into())
}

fn describe_room(entry: &dyn GameEntry, welcome: &mut Welcome) -> Vec<Line> {
    let start = welcome.starts_at.map_or_else(
        || tr!("The host starts the game."),
        |people| trn!(people, "It begins with {count} person.", "It begins when {count} people are here."),
    );
    if let Some(race) = &welcome.race {
        let board = Line::new(truncate(&entry.label(&race.board), 60), Style::BOLD);
        return vec![
            board,
            Line::new(tr!("Everyone gets the same deal, with no hints or undo. {start}", start), Style::DIM),
        ];
    }
    let turns = match welcome.turn_seconds {
        0 => tr!("Turns have no time limit."),
        seconds => trn!(seconds, "A turn lasts {count} second.", "A turn lasts {count} seconds."),
    };
    let terms = Line::new(tr!("{turns} {start} Bots take the empty seats.", turns, start), Style::DIM);
    [entry.describe_setup(welcome.table.take(), false), vec![terms]].concat()
}

fn read_standing(standing: &protocol::Standing) -> Standing {
    let hue = |cell: char| Hue::VARIANTS.get(cell.to_digit(10)? as usize).copied();
    let row = |row: &String| row.chars().take(LARGEST_PICTURE).map(hue).collect();
    let picture = standing.picture.iter().take(LARGEST_PICTURE).map(row).collect();
    let progress = Progress { figure: truncate(&clean(&standing.figure), 40), value: standing.value, picture };
    Standing {
        name: shown_name(&standing.name),
        progress: Some(progress).filter(|progress| !progress.figure.is_empty()),
        outcome: standing.outcome,
        rank: standing.rank,
        place: standing.place,
    }
}

impl RoomView {
    pub fn notify(&mut self, text: String, style: Style) {
        self.updates.push_back(Update::Message(Line::new("» ", Style::DIM).and(text, style)));
    }

    pub fn end(&mut self, why: String) {
        self.status.connection = Connection::Ended(why);
        self.updates.push_back(Update::RoomChanged);
    }

    /// Handles one message. The host should have cleaned all text already, but it is not trusted to have done so.
    pub fn handle(&mut self, message: FromHost, now: Instant) {
        match message {
            FromHost::Welcome(welcome) => self.handle_welcome(welcome),
            FromHost::People(people) => self.handle_people(people),
            FromHost::Notice { name, change } => self.notify(change.sentence(&shown_name(&name)), Style::DIM),
            FromHost::Chat { seat, name, text } => {
                let place = usize::from(seat.0).checked_sub(1);
                let hue = if place.is_some() && place == self.status.own_place { Hue::Green } else { Hue::Cyan };
                let mark = if place.is_some() { seat.to_string() } else { tr!("(watching)") };
                let speaker = Line::new(format!("{mark} {}: ", shown_name(&name)), Style::text(hue).bold());
                let text: String = clean(&text).chars().take(protocol::LONGEST_CHAT).collect();
                self.updates.push_back(Update::Message(speaker.and(format!("“{text}”"), Style::PLAIN)));
            }
            FromHost::Update { update, ms_left } => {
                self.status.turn_ends = ms_left.map(|left| now + Duration::from_millis(left).min(LONGEST_TURN));
                if self.handle_update(update).is_none() {
                    self.end(tr!("The host's game cannot be read."));
                }
            }
            FromHost::Standings { players, finished, command } => {
                self.status.standings = players.iter().take(MOST_PEOPLE).map(read_standing).collect();
                self.status.command = command.map(|command| truncate(&clean(&command), 400));
                (self.status.is_finished, self.status.has_begun) = (finished, !finished);
                self.status.standings_game = self.entry;
                self.status.connection = Connection::Connected;
                self.updates.push_back(Update::RoomChanged);
            }
            FromHost::Answer { ok: true, .. } => self.updates.push_back(Update::Answer(Ok(()))),
            FromHost::Answer { error, .. } => {
                self.updates.push_back(Update::Answer(Err(truncate(&clean(&error.unwrap_or_default()), 400))));
            }
            FromHost::Timeout => self.notify(tr!("Your time ran out, so you passed."), Style::text(Hue::Yellow)),
            FromHost::Pong | FromHost::Bye { .. } | FromHost::Unknown => {}
        }
    }

    fn handle_welcome(&mut self, mut welcome: Welcome) {
        let Some(entry) = games::find(&welcome.game) else {
            return self.end(tr!("The host's game is not in this release."));
        };
        if !welcome.begun && !self.has_game_ended && !self.status.is_finished && self.game.take().is_some() {
            self.updates.push_back(Update::Closed);
        }
        self.status.description = describe_room(entry, &mut welcome);
        self.status.seats = welcome.seats.min(MOST_PEOPLE);
        self.status.seats_with_bots = welcome.race.as_ref().map_or(welcome.seats, |race| race.bots_up_to);
        (self.status.is_race, self.status.has_begun) = (welcome.race.is_some(), welcome.begun);
        self.status.turn_ends = None;
        (self.entry, self.round, self.expects_first_update) = (Some(entry), welcome.round, true);
    }

    fn handle_people(&mut self, People { seat, players: people, spectators }: People) {
        let player = |Attendee { name, present, unencrypted, wins }| Player {
            name: shown_name(&name),
            is_present: present,
            is_encrypted: !unencrypted,
            wins: wins.map_or(0, u32::from),
        };
        self.status.players = people.into_iter().take(MOST_PEOPLE).map(player).collect();
        self.status.spectators = spectators.iter().take(MOST_PEOPLE).map(|name| shown_name(name)).collect();
        self.status.own_place = usize::from(seat.0).checked_sub(1);
        // Someone who has come back is not shown a lobby on the way to their game.
        if self.entry.is_some() && !(self.expects_first_update && self.status.has_begun) {
            self.status.connection = Connection::Connected;
            self.updates.push_back(Update::RoomChanged);
        }
    }

    fn handle_update(&mut self, update: SeatUpdate) -> Option<()> {
        if std::mem::take(&mut self.expects_first_update) {
            self.updates.extend(self.game.replace(self.entry?.remote_game()).map(|_| Update::Closed));
            (self.status.has_begun, self.status.is_finished, self.has_game_ended) = (true, false, false);
            (self.status.standings, self.status.command) = (Vec::new(), None);
        }
        let change = self.game.as_mut()?.receive(update)?;
        self.status.connection = Connection::Connected;
        let ended = change.outcome.filter(|_| !self.has_game_ended).map(|outcome| GameEnd {
            outcome,
            ending: change.view.ending(outcome),
            recorded: None,
            not_counted: None,
            command_for_a_friend: None,
        });
        self.has_game_ended |= ended.is_some();
        self.updates.push_back(Update::Changed(change));
        self.updates.extend(ended.map(|end| Update::Ended(Box::new(end))));
        Some(())
    }
}
