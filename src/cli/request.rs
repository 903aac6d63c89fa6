//! Which game the command line asks for, and in which slot.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::output::Failure;
use super::progress::ProgressBar;
use super::{command, flag, value};
use crate::engine::{GameEntry, SeedSource, Session, Setup};
use crate::i18n::tr;
use crate::rules::{Assistance, BlobStore, OptionValues};
use crate::store::{Launch, Slot, Store};
use crate::tui::names_a_file;
use crate::ui::Size;

pub struct GameRequest {
    game: &'static dyn GameEntry,
    options: OptionValues,
    origin: SeedSource,
    afresh: bool,
    load: Option<PathBuf>,
    pub named_slot: Option<Slot>,
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Returns the day that `--date` gives, or else today.
fn chosen_day(matches: &ArgMatches) -> Result<Date, Failure> {
    let today = ZonedDateTime::now().date();
    match value::<Date>(matches, "date").copied().unwrap_or(today) {
        day if day > today => Err(Failure::Usage(tr!("{day} is in the future: today is {today}", day, today))),
        day => Ok(day),
    }
}

impl GameRequest {
    pub fn new(game: &'static dyn GameEntry, matches: &ArgMatches) -> Result<Self, Failure> {
        if flag(matches, "daily") && !game.info().daily {
            return Err(Failure::Usage(tr!("{game} has no daily game", game = game.info().name)));
        }
        let seed = value::<u64>(matches, "seed").map(|&seed| SeedSource::Seed(seed));
        let daily = flag(matches, "daily").then(|| chosen_day(matches)).transpose()?.map(SeedSource::Daily);
        let named_slot =
            value::<String>(matches, "slot").map(|name| Slot::named(name)).transpose().map_err(Failure::Usage)?;
        let (options, load) = (command::given_options(game, matches), value(matches, "load").cloned());
        // A daily game's options choose among that day's games, so they do not start one afresh.
        let afresh = flag(matches, "new") || seed.is_some() || (!options.is_empty() && daily.is_none());
        Ok(Self { game, options, origin: seed.or(daily).unwrap_or(SeedSource::Random), afresh, load, named_slot })
    }

    /// Starts or loads the game that was asked for, without looking at any slot.
    pub fn session(
        &self,
        store: &Store,
        blobs: &dyn BlobStore,
        room: Option<Size>,
    ) -> Result<Box<dyn Session>, Failure> {
        let Some(path) = &self.load else {
            let _progress = names_a_file(&self.options).then(ProgressBar::while_reading);
            return Ok(self.game.start(Setup::new(self.options.clone(), self.origin, blobs).in_room(room))?);
        };
        let mut copy = store.read_save(path, Some(self.game))?;
        let is_over = copy.outcome().is_some();
        let notes = copy.notes_mut();
        notes.renew_id();
        notes.help.insert(Assistance::Loaded);
        (notes.daily, notes.counted) = (None, is_over);
        Ok(copy)
    }

    pub fn launch(self, store: &Store, blobs: &dyn BlobStore, room: Option<Size>) -> Result<Launch, Failure> {
        let slot = match self.origin {
            SeedSource::Daily(day) => Slot::daily(day, &self.options),
            _ => self.named_slot.clone().unwrap_or(Slot::Own),
        };
        // Loading a slot's own file must not displace that same game.
        let loads = self.load.as_ref().is_some_and(|path| !is_same_file(path, &store.path_of(self.game, &slot)));
        Ok(match self.origin {
            _ if loads || self.afresh => Launch::with(self.session(store, blobs, room)?, slot),
            SeedSource::Daily(day) => Launch::daily_on(self.game, self.options, day),
            _ => Launch::resume(self.game, slot),
        })
    }
}
