//! A game in the registry. This is where its type is erased.

use std::marker::PhantomData;

use jiff::Timestamp;

use super::local::Local;
use super::{
    Bench, BenchPlan, Game, GameInfo, OptionSpec, Screen, SeedSource, Session, Setup, SetupError, Showcase, save,
};
use crate::rules::{Assistance, BlobStore, Masked, MemoryBlobStore, Notes, Playthrough};
use crate::ui::{Binding, clean};

pub trait GameEntry: Sync {
    fn info(&self) -> &'static GameInfo;
    fn options(&self) -> Vec<OptionSpec>;
    fn bindings(&self) -> Vec<Binding<()>>;
    /// A key from one of the game's reports, as players read it.
    fn label(&self, key: &str) -> String;
    fn start(&self, setup: Setup) -> Result<Box<dyn Session>, SetupError>;
    /// `None` if its options or one of its moves is refused.
    fn showcase(&self) -> Option<Box<dyn Session>>;
    /// Reads the text of a save. The error says what is wrong with it.
    fn load(&self, text: &str, blobs: &dyn BlobStore) -> Result<Box<dyn Session>, String>;
    fn bench(&self, setup: Setup, plan: &BenchPlan) -> Result<Bench, SetupError>;
}

pub struct Registered<G>(PhantomData<fn() -> G>);

impl<G: Game> Registered<G> {
    pub const NEW: Self = Self(PhantomData);

    pub(super) fn begin(mut setup: Setup) -> Result<Local<G>, SetupError> {
        setup.declare(Self::NEW.options())?;
        let start = G::start(&mut setup)?;
        for file in setup.files.values() {
            setup.blobs.put(file.fingerprint.as_str(), &file.bytes);
        }
        let mut notes = Notes {
            id: String::new(),
            last_played: Timestamp::now(),
            clock_ms: 0,
            seed: Masked(setup.seed),
            help: setup.is_by_hand().then_some(Assistance::SetUpByHand).into_iter().collect(),
            daily: if let SeedSource::Daily(day) = setup.origin { Some(day) } else { None },
            files: setup.files.into_iter().map(|(option, file)| (option, file.fingerprint)).collect(),
            options: Masked(setup.options),
            gave_up: false,
            counted: false,
            room: None,
        };
        notes.renew_id();
        Ok(Local::new(Playthrough::new(start), notes))
    }
}

impl<G: Game> GameEntry for Registered<G> {
    fn info(&self) -> &'static GameInfo {
        G::INFO
    }

    fn options(&self) -> Vec<OptionSpec> {
        G::options().into_iter().chain([super::setup::encoding_option()]).collect()
    }

    fn bindings(&self) -> Vec<Binding<()>> {
        G::Screen::bindings().into_iter().map(|binding| binding.with_action(())).collect()
    }

    fn label(&self, key: &str) -> String {
        clean(&G::label(key).unwrap_or_else(|| key.to_owned()))
    }

    fn start(&self, setup: Setup) -> Result<Box<dyn Session>, SetupError> {
        Ok(Box::new(Self::begin(setup)?))
    }

    fn showcase(&self) -> Option<Box<dyn Session>> {
        let Showcase { seed, options, moves } = G::SHOWCASE;
        let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let mut game = self.start(Setup::new(options, SeedSource::Seed(seed), &MemoryBlobStore::default())).ok()?;
        for played in moves.split_terminator(';') {
            game.play(played).ok()?;
            while game.play_bot() {}
        }
        Some(game)
    }

    fn load(&self, text: &str, blobs: &dyn BlobStore) -> Result<Box<dyn Session>, String> {
        let (playthrough, notes) = save::read::<G>(text, blobs)?;
        Ok(Box::new(Local::new(playthrough, notes)))
    }

    fn bench(&self, mut setup: Setup, plan: &BenchPlan) -> Result<Bench, SetupError> {
        setup.declare(Self::NEW.options())?;
        setup.bench = true;
        Bench::run::<G>(setup, plan)
    }
}
