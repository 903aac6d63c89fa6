//! Hosting a table. It runs on threads of its own: the host's screen, if any, is one more guest.

mod door;
mod gate;
mod limits;
mod members;
mod plan;
mod round;
mod table;
mod timetable;

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use door::{Door, Hall, Peer, PeerId};
use limits::Limits;
pub use plan::Plan;
use table::Table;

use super::Invitation;
use super::address::{from_afar, from_here};
use super::protocol::{FromClient, Garbled, Hello, Reason};
use crate::engine::{SetupError, thinker};
use crate::files::cause_of;
use crate::games::HOSTED;
use crate::i18n::tr;
use crate::store::Store;

/// Readers wait when this much is unread, so that no flood can fill the memory.
const MOST_MAIL: usize = 256;

enum Mail {
    Knock(Peer, Hello),
    Line(PeerId, Result<FromClient, Garbled>),
    /// With the limit that it broke, if any.
    Gone(PeerId, Option<Reason>),
    Start,
    Listening(Vec<String>),
    Close,
}

/// A sentence for whoever is hosting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    News(String),
    Trouble(String),
}

/// Dropping it closes the table, and saves the game.
pub struct Host {
    code: String,
    /// The name under which the person at the host's screen has their seat.
    pub name: Option<String>,
    pub is_resumed: bool,
    /// Disconnected once the table has closed.
    pub reports: mpsc::Receiver<Report>,
    /// The first is never closed; a second is on a network.
    doors: Vec<Door>,
    hall: Arc<Hall>,
    mail: mpsc::SyncSender<Mail>,
    thread: Option<JoinHandle<Result<(), String>>>,
}

impl Host {
    pub fn open(plan: &Plan, store: &Store) -> Result<Self, SetupError> {
        Self::open_within(Limits::default(), plan, store)
    }

    fn open_within(limits: Limits, plan: &Plan, store: &Store) -> Result<Self, SetupError> {
        let (session, mut reservation) = plan.session(store)?;
        let mut room = plan.room(session.as_ref())?;
        let game = HOSTED.preside(session).ok_or_else(|| SetupError::Failure(tr!("that game cannot be hosted")))?;
        let seats = game.seat_count();
        if let Some(players) = plan.players.filter(|&players| players > seats) {
            return Err(SetupError::Usage(tr!(
                "this board has {seats} seats, too few for {players} people",
                seats,
                players
            )));
        }
        let ((mail, inbox), (reporter, reports)) = (mpsc::sync_channel(MOST_MAIL), mpsc::sync_channel(MOST_MAIL));
        for notice in reservation.take_notices() {
            let _room_for_it = reporter.try_send(Report::Trouble(notice));
        }
        let (code, name, is_resumed) = (room.code.clone(), room.host.clone(), !room.people.is_empty());
        let hall = Arc::new(Hall::new(limits));
        let mut host = Self { code, name, is_resumed, reports, doors: Vec::new(), hall, mail, thread: None };
        host.listen(plan, &room.addresses)?;
        room.addresses = host.addresses();
        let table = Table::new(game, room, plan.players, limits, reservation, reporter);
        let spawned = thinker().spawn(move || table.run(&inbox));
        host.thread = Some(spawned.map_err(|error| SetupError::Failure(cause_of(&error)))?);
        Ok(host)
    }

    fn open_door(&mut self, address: SocketAddr) -> Result<(), String> {
        let fault = |error| tr!("cannot listen on {address}: {cause}", address, cause = cause_of(&error));
        self.doors.push(Door::open(address, &self.hall, &self.mail).map_err(fault)?);
        Ok(())
    }

    fn listen(&mut self, plan: &Plan, saved: &[String]) -> Result<(), SetupError> {
        let mut saved = saved.iter().filter_map(|address| address.parse::<SocketAddr>().ok());
        let mut opened = Err(String::new());
        for address in plan.addresses(saved.next())? {
            opened = opened.or_else(|_| self.open_door(address));
        }
        opened.map_err(SetupError::Failure)?;
        if let Some(Err(why)) = saved.next().filter(|_| plan.listen.is_none()).map(|network| self.open_door(network)) {
            log::warn!("{why}");
        }
        Ok(())
    }

    fn addresses(&self) -> Vec<String> {
        self.doors.iter().map(|door| door.address.to_string()).collect()
    }

    fn post(&self, mail: Mail) {
        let _closed_already = self.mail.send(mail);
    }

    /// For the other players.
    pub fn invitation(&self) -> Invitation {
        Invitation { address: from_afar(self.doors[self.doors.len() - 1].address).to_string(), code: self.code.clone() }
    }

    /// For the host's own screen.
    pub fn own_invitation(&self) -> Invitation {
        Invitation { address: from_here(self.doors[0].address).to_string(), code: self.code.clone() }
    }

    /// The address at which other machines can join, if they can.
    pub fn network(&self) -> Option<IpAddr> {
        self.doors.iter().map(|door| door.address.ip()).rfind(|ip| !ip.is_loopback())
    }

    /// Whether it was not opened on a network, and so can be put on one and taken off again.
    pub fn can_choose_network(&self) -> bool {
        self.doors[0].address.ip().is_loopback()
    }

    /// Listens on one of this machine's [`local_networks`](super::local_networks) too, or on none.
    pub fn choose_network(&mut self, network: Option<IpAddr>) -> Result<(), String> {
        self.doors.truncate(1);
        let port = self.doors[0].address.port();
        let opened = network.map_or(Ok(()), |ip| self.open_door(SocketAddr::new(ip, port)));
        self.post(Mail::Listening(self.addresses()));
        opened
    }

    /// Begins the game with those who have joined.
    pub fn start(&self) {
        self.post(Mail::Start);
    }

    /// Closes the table from any thread.
    pub fn closer(&self) -> impl FnOnce() + Send + use<> {
        let mail = self.mail.clone();
        move || drop(mail.send(Mail::Close))
    }

    /// Closes the table if it is still open. The error is a sentence on why the game was not saved.
    pub fn close(&mut self) -> Result<(), String> {
        let Some(thread) = self.thread.take() else { return Ok(()) };
        self.post(Mail::Close);
        let saved = thread.join().unwrap_or_else(|_| Err(tr!("the table failed")));
        self.hall.drain();
        saved.map_err(|why| tr!("The game was not saved: {why}", why))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _nobody_to_tell = self.close();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::ScreenContext;
    use crate::net::{Guest, News, Standing};

    fn lobby_of_six(limits: Limits) -> (Host, Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::locate(Some(folder.path())).unwrap();
        let plan =
            Plan { options: [("board".into(), "six".into())].into(), host: Some("Hal".into()), ..Plan::default() };
        (Host::open_within(limits, &plan, &store).unwrap(), store, folder)
    }

    /// Returns once the guest has been let in or turned away.
    fn join(invitation: Invitation, store: &Store) -> Guest {
        let mut guest = Guest::join(invitation, "Gus", false, store.clone(), ScreenContext::default());
        while guest.standing == Standing::Connecting {
            guest.news();
            std::thread::sleep(Duration::from_millis(1));
        }
        guest
    }

    #[test]
    fn people_of_one_name_get_seats_of_their_own_until_the_table_is_full() {
        let (host, store, _folder) = lobby_of_six(Limits::default());
        let guests: Vec<Guest> = (0..7).map(|_| join(host.invitation(), &store)).collect();
        assert_eq!(guests.iter().map(|guest| guest.company.seat.0).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 0]);
        assert_eq!(guests[6].standing, Standing::Ended("The table is full.".into()));
    }

    fn answer_to_chat(guest: &mut Guest) -> Result<(), String> {
        guest.chat("hello").unwrap();
        loop {
            match guest.news() {
                Some(News::Answer(answer)) => return answer,
                Some(_) => {}
                None => std::thread::sleep(Duration::from_millis(1)),
            }
            assert_eq!(guest.standing, Standing::Connected);
        }
    }

    #[test]
    fn someone_who_chats_too_fast_is_refused_and_the_others_are_not() {
        let limits = Limits { chat_at_once: 2, chat_interval: Duration::from_secs(3600), ..Limits::default() };
        let (host, store, _folder) = lobby_of_six(limits);
        let [mut talker, mut other] = [(); 2].map(|()| join(host.invitation(), &store));
        let answers = [(); 3].map(|()| answer_to_chat(&mut talker));
        assert_eq!(answers, [Ok(()), Ok(()), Err("Let the others get a word in.".into())]);
        assert_eq!(answer_to_chat(&mut other), Ok(()));
    }

    /// Only Linux has a second loopback address, to stand for a network's.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_second_address_is_opened_and_closed_again() {
        let (mut host, store, _folder) = lobby_of_six(Limits::default());
        host.choose_network(Some([127, 0, 0, 2].into())).unwrap();
        let invitation = host.invitation();
        assert!(invitation.address.starts_with("127.0.0.2:"));
        assert_eq!(join(invitation.clone(), &store).standing, Standing::Connected);
        host.choose_network(None).unwrap();
        assert!(matches!(join(invitation, &store).standing, Standing::Ended(why) if why.contains("refused")));
        assert_eq!(join(host.invitation(), &store).standing, Standing::Connected);
    }
}
