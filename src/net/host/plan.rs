//! The table that a host asks for, and whether a saved one is that table.

use std::net::SocketAddr;

use crate::engine::{OptionKind, OptionSpec, SeedSource, Session, Setup, SetupError};
use crate::games::HOSTED;
use crate::i18n::{msg, tr};
use crate::net::address::{DEFAULT_PORT, LOOPBACK, resolve};
use crate::net::invitation::{folded, random_code};
use crate::rules::{Dice, MemoryBlobStore, OptionValues, Room};
use crate::store::{Reservation, Store};
use crate::ui::Line;

const DEFAULT_TURN_SECONDS: u16 = 60;
const TURN_SECONDS: &str = "turn-seconds";

/// An unfinished table that fits all that is given here is resumed, so the same command does it.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub afresh: bool,
    /// Those of [`Plan::options`] that were given.
    pub options: OptionValues,
    pub seed: Option<u64>,
    pub code: Option<String>,
    pub listen: Option<String>,
    /// The game begins when this many people have joined.
    pub players: Option<usize>,
    /// The name of the person at the host's own screen; `None` if there is no screen.
    pub host: Option<String>,
}

fn turn_option() -> OptionSpec {
    let help = msg!("Seconds for each turn, after which it is passed; 0 for no limit");
    OptionSpec::new(TURN_SECONDS, OptionKind::Number(0..=3600), msg!("Seconds a turn"), help)
        .default(DEFAULT_TURN_SECONDS)
}

impl Plan {
    /// The time limit, and the game's own.
    pub fn options() -> Vec<OptionSpec> {
        [turn_option()].into_iter().chain(HOSTED.table_options()).collect()
    }

    fn game_options(&self) -> OptionValues {
        self.options.clone().into_iter().filter(|(name, _)| name != TURN_SECONDS).collect()
    }

    /// What a new table would play, briefly or in full, or why there can be no such table.
    pub fn billing(&self, in_full: bool) -> Result<Vec<Line>, SetupError> {
        let sample =
            HOSTED.title().start(Setup::new(self.game_options(), SeedSource::Seed(0), &MemoryBlobStore::default()))?;
        Ok(HOSTED.preside(sample).map(|game| HOSTED.billing(game.poster(), in_full)).unwrap_or_default())
    }

    fn fits(&self, saved: &dyn Session) -> bool {
        let notes = saved.notes();
        let is_as_saved = |(name, value): (&String, &String)| {
            notes.options.get(name).is_some_and(|saved| saved.trim().eq_ignore_ascii_case(value.trim()))
        };
        let fits_room = |room: &Room| {
            !room.people.is_empty()
                && self.code.as_ref().is_none_or(|code| folded(code) == folded(&room.code))
                && self.players.is_none_or(|players| players == room.people.len())
                && (self.host.is_none() || room.host.is_some())
        };
        !self.afresh
            && self.seed.is_none_or(|seed| seed == *notes.seed)
            && self.game_options().iter().all(is_as_saved)
            && notes.room.as_deref().is_some_and(fits_room)
    }

    fn saved(&self, store: &Store) -> Option<(Box<dyn Session>, Reservation)> {
        store.unfinished_table(HOSTED.title(), |saved| self.fits(saved))
    }

    /// Where the game stands that this would resume.
    pub fn would_resume(&self, store: &Store) -> Option<String> {
        self.saved(store).map(|(saved, _)| saved.summary())
    }

    pub(super) fn session(&self, store: &Store) -> Result<(Box<dyn Session>, Reservation), SetupError> {
        if let Some(saved) = self.saved(store) {
            return Ok(saved);
        }
        if self.host.is_none() && self.players.is_none() {
            return Err(SetupError::Usage(tr!("there is no game to resume, so --headless needs --players N")));
        }
        // A seed of the usual length could be found from the bots' names, and with it every role.
        let origin = SeedSource::Seed(self.seed.unwrap_or_else(Dice::entropy));
        let session = HOSTED.title().start(Setup::new(self.game_options(), origin, &store.blobs()))?;
        Ok((session, store.reserve_table(HOSTED.title())))
    }

    pub(super) fn room(&self, session: &dyn Session) -> Result<Room, SetupError> {
        let new = || Room {
            code: self.code.clone().unwrap_or_else(random_code),
            addresses: Vec::new(),
            turn_seconds: DEFAULT_TURN_SECONDS,
            host: self.host.clone(),
            people: Vec::new(),
        };
        let room = session.notes().room.as_deref().cloned().unwrap_or_else(new);
        let given = self.options.get(TURN_SECONDS).map(|seconds| turn_option().check(seconds));
        let given = given.transpose().map_err(SetupError::Usage)?.and_then(|seconds| seconds.parse().ok());
        Ok(Room { turn_seconds: given.unwrap_or(room.turn_seconds), ..room })
    }

    /// Where to listen: on the first of these that is free. Tests leave the usual port alone.
    pub(super) fn addresses(&self, saved: Option<SocketAddr>) -> Result<Vec<SocketAddr>, SetupError> {
        let usual = saved.unwrap_or(SocketAddr::new(LOOPBACK, if cfg!(test) { 0 } else { DEFAULT_PORT }));
        let given = self.listen.as_deref().map(resolve).transpose().map_err(SetupError::Usage)?;
        Ok(match (given.and_then(|found| found.first().copied()), saved) {
            (Some(any), Some(saved)) if any.port() == 0 => vec![SocketAddr::new(any.ip(), saved.port()), any],
            (Some(given), _) => vec![given],
            (None, _) => vec![usual, SocketAddr::new(usual.ip(), 0), SocketAddr::new(LOOPBACK, 0)],
        })
    }
}
