//! The room that a host asks for, and whether a saved game is that room's.

use std::net::SocketAddr;

use crate::engine::{GameEntry, OptionKind, OptionSpec, SeedSource, Session, Setup, SetupError};
use crate::i18n::{msg, tr};
use crate::net::Network;
use crate::net::address::LOOPBACK;
use crate::net::invitation::{normalise_code, random_code, random_number};
use crate::rules::{MemoryBlobStore, OptionValues, Room};
use crate::store::{Reservation, Store};
use crate::ui::Line;

const DEFAULT_TURN_SECONDS: u16 = 60;
const TURN_SECONDS: &str = "turn-seconds";
const SEATS: &str = "seats";
/// The most players in a race, and in one where they attack each other.
const RACE_SEATS: usize = 8;
const DUEL_SEATS: usize = 4;

/// The settings that a host asks for. If an unfinished game fits all of them it is resumed, so running the same command
/// again resumes the game.
#[derive(Clone)]
pub struct Plan {
    pub game: &'static dyn GameEntry,
    /// The values that were given for [`Plan::options_of`] the game.
    pub options: OptionValues,
    /// Whether to start a new game even if there is one to resume.
    pub afresh: bool,
    pub seed: Option<u64>,
    pub code: Option<String>,
    /// The address to listen on, as it was typed.
    pub listen: Option<String>,
    /// The game begins when this many people have joined.
    pub players: Option<usize>,
    /// The name of the person at the host's own screen, or `None` if there is no screen.
    pub host: Option<String>,
    /// The room closes after this many games. With `None` it stays open until the host leaves.
    pub rounds: Option<u32>,
    pub is_encrypted_only: bool,
    pub network: Network,
}

/// The game that a room will play next, dealt and with a slot to be saved in.
pub struct NextGame {
    pub plan: Plan,
    pub session: Box<dyn Session>,
    pub reservation: Reservation,
}

impl NextGame {
    pub fn is_race(&self) -> bool {
        self.session.seat_count() == 1
    }

    /// Returns how many people can play.
    pub fn seats(&self) -> usize {
        match self.session.seat_count() {
            1 if self.session.is_duel() => DUEL_SEATS,
            1 => RACE_SEATS,
            seats => seats,
        }
    }
}

fn turn_option() -> OptionSpec {
    let help = msg!("Seconds for each turn, after which it is passed; 0 for no limit");
    let spec = OptionSpec::new(TURN_SECONDS, OptionKind::Number(0..=3600), msg!("Seconds a turn"), help);
    OptionSpec { default: Some(DEFAULT_TURN_SECONDS.to_string()), ..spec }
}

fn seats_option() -> OptionSpec {
    let help = msg!("Add bots until there are this many players");
    OptionSpec::new(SEATS, OptionKind::Number(2..=DUEL_SEATS as i64), msg!("Fill with bots to"), help)
}

impl Plan {
    pub fn new(game: &'static dyn GameEntry, network: Network) -> Self {
        Self {
            game,
            options: OptionValues::new(),
            afresh: false,
            seed: None,
            code: None,
            listen: None,
            players: None,
            host: None,
            rounds: None,
            is_encrypted_only: false,
            network,
        }
    }

    /// Lists the options of the room itself that only some games have.
    pub fn room_options() -> [OptionSpec; 2] {
        [turn_option(), seats_option()]
    }

    /// Lists what a host may choose for a game: a time limit or bots where those apply, and the game's own options.
    pub fn options_of(game: &dyn GameEntry) -> Vec<OptionSpec> {
        let own = match game.hosting() {
            crate::engine::Hosting::Table => Some(turn_option()),
            crate::engine::Hosting::Duel => Some(seats_option()),
            crate::engine::Hosting::Race => None,
        };
        own.into_iter().chain(game.hosted_options()).collect()
    }

    fn game_options(&self) -> OptionValues {
        let given =
            self.options.clone().into_iter().filter(|(name, _)| ![TURN_SECONDS, SEATS].contains(&name.as_str()));
        given.chain(self.game.fixed_hosted_options()).collect()
    }

    fn number<T: std::str::FromStr>(&self, option: &OptionSpec) -> Result<Option<T>, SetupError> {
        let checked = self.options.get(option.name).map(|value| option.check(value));
        Ok(checked.transpose().map_err(SetupError::Usage)?.and_then(|value| value.parse().ok()))
    }

    /// Returns the time limit that was asked for, if one was.
    pub(super) fn turn_seconds(&self) -> Result<Option<u16>, SetupError> {
        self.number(&turn_option())
    }

    /// Returns the number of players up to which bots are added.
    pub(super) fn bots_up_to(&self) -> Result<usize, SetupError> {
        Ok(self.number(&seats_option())?.unwrap_or(0))
    }

    /// Describes what a new room would play, briefly or in full, or says why there can be no such room.
    pub fn describe(&self, in_full: bool) -> Result<Vec<Line>, SetupError> {
        let blobs = MemoryBlobStore::default();
        let sample = self.game.start(Setup::new(self.game_options(), SeedSource::Seed(0), &blobs))?;
        let lines = self.game.describe_setup(sample.public_opening(), in_full);
        Ok(if lines.is_empty() { vec![self.game.label(&sample.report().table).into()] } else { lines })
    }

    /// Whether a saved game agrees with everything that the plan asks for.
    fn fits(&self, saved: &dyn Session) -> bool {
        let notes = saved.notes();
        let is_as_saved = |(name, value): (&String, &String)| {
            notes.options.get(name).is_some_and(|saved| saved.trim().eq_ignore_ascii_case(value.trim()))
        };
        let fits_room = |room: &Room| {
            let people = room.people.iter().filter(|person| !person.is_bot()).count();
            people > 0
                && self.code.as_ref().is_none_or(|code| normalise_code(code) == normalise_code(&room.code))
                && self.players.is_none_or(|players| players == people)
                && (self.host.is_none() || room.host.is_some())
        };
        !self.afresh
            && self.seed.is_none_or(|seed| seed == *notes.seed)
            && self.game_options().iter().all(is_as_saved)
            && notes.room.as_deref().is_some_and(fits_room)
    }

    fn saved(&self, store: &Store) -> Option<(Box<dyn Session>, Reservation)> {
        store.unfinished_hosted_game(self.game, |saved| self.fits(saved))
    }

    /// Returns the unfinished game that this plan would resume.
    pub fn would_resume(&self, store: &Store) -> Option<Box<dyn Session>> {
        self.saved(store).map(|(saved, _)| saved)
    }

    /// Finds the game to resume, or else deals a new one.
    pub(super) fn first_game(&self, store: &Store) -> Result<NextGame, SetupError> {
        if let Some((session, reservation)) = self.saved(store) {
            return Ok(NextGame { plan: self.clone(), session, reservation });
        }
        if self.host.is_none() && self.players.is_none() {
            return Err(SetupError::Usage(tr!("there is no game to resume, so --headless needs --players N")));
        }
        self.deal(store)
    }

    /// Starts a new game, and reserves a slot for it.
    pub(super) fn deal(&self, store: &Store) -> Result<NextGame, SetupError> {
        let _checked = (self.turn_seconds()?, self.bots_up_to()?);
        // A seed of the usual length could be found from what the players see, and with it every secret.
        let random = random_number().map_err(SetupError::Failure)?;
        let origin = SeedSource::Seed(self.seed.unwrap_or(random));
        let session = self.game.start(Setup::new(self.game_options(), origin, &store.blobs()))?;
        Ok(NextGame { plan: self.clone(), session, reservation: store.reserve_hosted_slot(self.game) })
    }

    /// Returns the room's settings: those saved with the game, or new ones.
    pub(super) fn room(&self, session: &dyn Session) -> Result<Room, SetupError> {
        let generated = random_code().map_err(SetupError::Failure)?;
        let room = session.notes().room.as_deref().cloned().unwrap_or_else(|| Room {
            code: self.code.clone().unwrap_or(generated),
            addresses: Vec::new(),
            turn_seconds: DEFAULT_TURN_SECONDS,
            host: self.host.clone(),
            people: Vec::new(),
            encrypted_only: false,
        });
        let turn_seconds = self.turn_seconds()?.unwrap_or(room.turn_seconds);
        Ok(Room { turn_seconds, encrypted_only: room.encrypted_only || self.is_encrypted_only, ..room })
    }

    /// Lists where to listen. The first of these that is free is used.
    pub(super) fn addresses(&self, saved: Option<SocketAddr>) -> Result<Vec<SocketAddr>, SetupError> {
        let usual = saved.unwrap_or(SocketAddr::new(LOOPBACK, self.network.usual_port()));
        let given = self.listen.as_deref().map(|text| self.network.resolve(text));
        let given = given.transpose().map_err(SetupError::Usage)?;
        Ok(match (given.and_then(|found| found.first().copied()), saved) {
            (Some(any), Some(saved)) if any.port() == 0 => vec![SocketAddr::new(any.ip(), saved.port()), any],
            (Some(given), _) => vec![given],
            (None, _) => vec![usual, SocketAddr::new(usual.ip(), 0), SocketAddr::new(LOOPBACK, 0)],
        })
    }
}
